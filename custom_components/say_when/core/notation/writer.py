"""Writes a meaning on one line."""

import json
from dataclasses import replace

from ..constructs.construct import CONSTRUCTS, PLACES, Field
from ..grounding.lookup import words_of
from ..model.meaning import Group, Leaf, Node
from ..model.mention import Ref
from .slots import value_of
from .values import CODECS


def _literal(value: object) -> str:
    return "True" if value is True else json.dumps(value, ensure_ascii=False)


def _thing(ref: Ref) -> str:
    words = " ".join(words_of(ref.terms))
    parts = [_literal(ref.said if len(ref.said.split()) <= len(words.split()) and ref.said else words)]
    which = "a" if ref.article and ref.quantity in ("one", "any") else ref.quantity
    given = {
        "kind": ref.kind,
        "which": which != "one" and which,
        "where": ref.place,
        "owner": ref.owner,
        "chosen": list(ref.picked),
    }
    parts += [f"{name}={_literal(value)}" for name, value in given.items() if value]
    parts += [f"without=[{', '.join(map(_thing, ref.without))}]"] if ref.without else []
    return f"thing({', '.join(parts)})"


def _field(node: Node, own: Field, labelled: bool) -> str | None:
    if isinstance(node, Group) and own.sort in PLACES:
        held = ", ".join(written(inner, labelled) for inner in node[own.name])
        return f"[{held}]" if held else None
    value = value_of(node, own)
    if isinstance(node, Leaf) and node.hint and own.name == "thing":
        value = replace(value or Ref(), kind=(value and value.kind) or node.hint)  # "it rings" is said of a doorbell
    if value is None:
        return None
    return (
        _thing(value) if own.sort == "thing" else _literal(CODECS[own.sort][1](value) if own.sort in CODECS else value)
    )


def written(node: Node, labelled: bool = False) -> str:
    """Return a node in the notation. With `labelled`, each node shows the id by which an edit can name it."""
    parts = [_literal(node.said)] if node.said else []
    parts += [f"id={node.id}"] if labelled else []
    values = ((own.name, _field(node, own, labelled)) for own in CONSTRUCTS[node.head].fields)
    return f"{node.head}({', '.join([*parts, *(f'{name}={value}' for name, value in values if value)])})"
