"""Gets and sets a node's fields by their names in the notation."""

from dataclasses import replace
from typing import Any

from ..constructs.construct import CONSTRUCTS, Field
from ..constructs.times import timing_of
from ..model.meaning import Group, Node


def value_of(node: Node, own: Field) -> Any:
    """Return a field's value, or None if it has none."""
    if isinstance(node, Group):
        return node.get(own.name)
    if not own.slot:
        return dict(node.more).get(own.name)
    if own.slot == "flags":
        return own.means in node.flags or None
    holder, _, slot = own.slot.rpartition(".")
    value = getattr(node.timing if holder else node, slot)
    return (value == own.means or None) if own.sort == "flag" else value or None


def with_value(node: Node, own: Field, value: Any) -> Node:
    """Return a node with another value in a field, or with None or False for none."""
    value = None if value is False else value
    if isinstance(node, Group):
        return node.having(own.name, value)
    if not own.slot:
        more = dict(node.more) | {own.name: value}
        return replace(node, more=tuple((name, held) for name, held in more.items() if held is not None))
    if own.slot == "flags":
        return replace(node, flags=node.flags | {own.means} if value else node.flags - {own.means})
    holder, _, slot = own.slot.rpartition(".")
    blank = CONSTRUCTS[node.head].leaf
    assert blank is not None
    value = (
        getattr(blank.timing if holder else blank, slot)
        if value is None
        else own.means
        if own.sort == "flag"
        else value
    )
    return node.filled("timing", replace(timing_of(node), **{slot: value})) if holder else node.filled(slot, value)
