"""The meaning: what a person said, as a tree in which scope is structure. It is the only thing that a reader makes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, cast

from .mention import Ref
from .values import Amount, Timing

ALL_BUT = "all but "
"""Put before a person, among a leaf's people, it means everyone else."""


type Role = Literal["state", "action", "message", "time", "wait", "option", "topic", "aside", "unknown"]


@dataclass(frozen=True, slots=True)
class Leaf:
    """A state, an event, a time, an act or a remark. Its construct says which of these slots it uses."""

    role: Role
    id: int = 0
    said: str = ""
    """The words that it came from."""
    head: str = ""
    """The name of its construct."""
    ref: Ref | None = None
    other: Ref | None = None
    """What it is compared with, follows, or reports."""
    verb: str | None = None
    hint: str | None = None
    """The concept that the verb implies: "mow" is said of a mower."""
    negated: bool = False
    compare: str | None = None
    measure: str | None = None
    amounts: tuple[Amount, ...] = ()
    color: str | None = None
    option: str | None = None
    """A mode, a preset, a choice of a select, or a way of pressing."""
    duration: int | None = None
    delay: int | None = None
    people: tuple[str, ...] = ()
    """Person entity ids, or me, us, someone, nobody, everyone."""
    speaker: str | None = None
    """Who "I" is, where that had to be asked."""
    tracker: str | None = None
    """What tells that someone is home, where there is a choice."""
    text: str | None = None
    timing: Timing | None = None
    flags: frozenset[str] = frozenset()
    more: tuple[tuple[str, Any], ...] = ()
    """The fields of its construct that have no slot."""

    def filled(self, slot: str, value: Any) -> Self:
        """Return it with the slot that an ambiguity names filled in."""
        if hasattr(self, slot):
            return replace(self, **{slot: value})
        return replace(self, more=tuple(own for own in (dict(self.more) | {slot: value}).items() if own[1] is not None))

    def get(self, slot: str) -> Any:
        """Return what a slot, or a field that has none, holds."""
        return getattr(self, slot) if hasattr(self, slot) else dict(self.more).get(slot)

    def flagged(self, *flags: str) -> Self:
        """Return it with some more flags."""
        return replace(self, flags=self.flags.union(flags)) if flags else self

    @property
    def acts(self) -> bool:
        """Return whether it belongs among the things to do."""
        return self.role in ("action", "message", "wait")


@dataclass(frozen=True, slots=True)
class Group:
    """A node that holds others: a rule, a branch, a repeat, "and", "or", "unless"."""

    head: str
    places: tuple[tuple[str, tuple[Node, ...]], ...] = ()
    values: tuple[tuple[str, Any], ...] = ()
    id: int = 0
    said: str = ""

    def __getitem__(self, place: str) -> tuple[Node, ...]:
        """Return the nodes in one of its places."""
        return next((nodes for name, nodes in self.places if name == place), ())

    def get(self, name: str) -> Any:
        """Return one of its values, or None."""
        return next((value for own, value in self.values if own == name), None)

    def holding(self, place: str, nodes: Iterable[Node]) -> Group:
        """Return it with other nodes in one place."""
        places = dict(self.places) | {place: tuple(nodes)}
        return replace(self, places=tuple((name, held) for name, held in places.items() if held))

    def having(self, name: str, value: Any) -> Group:
        """Return it with another value, or with None for none."""
        values = dict(self.values) | {name: value}
        return replace(self, values=tuple((own, held) for own, held in values.items() if held is not None))


type Node = Leaf | Group


def group(head: str, **parts: Any) -> Group:
    """Return a group. Lists are its places, and anything else is a value."""
    places = tuple((name, tuple(held)) for name, held in parts.items() if isinstance(held, list) and held)
    values = tuple((name, held) for name, held in parts.items() if not isinstance(held, list) and held is not None)
    return Group(head, places, values)


def nodes_in(*nodes: Node) -> Iterator[Node]:
    """Yield some nodes and all within them, each before what it holds."""
    for node in nodes:
        yield node
        if isinstance(node, Group):
            for _, held in node.places:
                yield from nodes_in(*held)


def leaves_in(*nodes: Node) -> list[Leaf]:
    """Return the leaves of some nodes."""
    return [node for node in nodes_in(*nodes) if isinstance(node, Leaf)]


def rebuilt(node: Group, change: Callable[[Node], Iterable[Node]]) -> Group:
    """Return a group in which every node, from the leaves up, has given way to none, one or several."""
    for place, held in node.places:
        inner = (rebuilt(own, change) if isinstance(own, Group) else own for own in held)
        node = node.holding(place, [new for own in inner for new in change(own)])
    return node


def numbered[T: Node](node: T, ids: Iterator[int]) -> T:
    """Return a node in which each has an id of its own, in the order in which they are written."""
    own = replace(cast("Node", node), id=next(ids))
    if isinstance(own, Group):
        own = replace(own, places=tuple((name, tuple(numbered(n, ids) for n in held)) for name, held in own.places))
    return cast("T", own)
