"""The edits on a meaning. An answer, a correction and a change to a saved automation are all made of these."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .meaning import Group, Node, nodes_in, rebuilt


class NoSuchNodeError(LookupError):
    """An edit names a node that the meaning does not have, or one that can hold nothing."""


@dataclass(frozen=True, slots=True)
class Set:
    """Give a node other fields. What it holds stays."""

    to: Node


@dataclass(frozen=True, slots=True)
class Add:
    """Put a node into a place of a group: last, or in front of another."""

    into: int
    place: str
    node: Node
    before: int | None = None


@dataclass(frozen=True, slots=True)
class Remove:
    """Take a node out."""

    id: int


@dataclass(frozen=True, slots=True)
class Replace:
    """Put other nodes in the place of one. They may hold it, which is how a step is put under a condition."""

    id: int
    nodes: tuple[Node, ...]


type Edit = Set | Add | Remove | Replace


def _in_place_of(node: Node, edit: Edit) -> tuple[Node, ...]:
    match edit:
        case Set(to):
            return (replace(to, places=node.places) if isinstance(to, Group) and isinstance(node, Group) else to,)
        case Add(into, place, new, before):
            if not isinstance(node, Group):
                raise NoSuchNodeError(into)
            held = node[place]
            position = next((n for n, own in enumerate(held) if own.id == before), len(held))
            return (node.holding(place, (*held[:position], new, *held[position:])),)
        case Remove():
            return ()
        case Replace(_, nodes):
            return nodes


def _edited(meaning: Group, edit: Edit) -> Group:
    target = edit.to.id if isinstance(edit, Set) else edit.into if isinstance(edit, Add) else edit.id
    if all(node.id != target for node in nodes_in(meaning)):
        raise NoSuchNodeError(target)
    above = Group("", (("", (meaning,)),), id=-1)
    roots = rebuilt(above, lambda node: _in_place_of(node, edit) if node.id == target else (node,))[""]
    if len(roots) != 1 or not isinstance(roots[0], Group) or roots[0].head != meaning.head:
        raise NoSuchNodeError(target)
    return roots[0]


def with_edits(meaning: Group, edits: Iterable[Edit]) -> Group:
    """Return a meaning as some edits leave it. A group that has lost all it held goes too."""
    for edit in edits:
        meaning = _edited(meaning, edit)
    return rebuilt(meaning, lambda node: () if isinstance(node, Group) and not node.places else (node,))
