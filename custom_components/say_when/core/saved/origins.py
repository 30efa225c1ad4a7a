"""Where a node of a meaning came from in a saved automation. It goes with the node through every edit."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, cast

from ..existing.configs import Path
from ..model.meaning import Group, Leaf, Node, nodes_in

_KEY = "origin"


@dataclass(frozen=True, slots=True)
class Origin:
    """No construct has a field for it, so the notation never shows it."""

    section: str
    path: Path
    source: str = field(repr=False)
    """The config at that path, as JSON."""
    like: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    """What that config amounts to: a leaf was made for each."""
    position: int = 0
    """Which of those leaves this is."""
    leaf: Leaf | None = field(default=None, compare=False, repr=False)
    """The leaf as it was lifted."""

    @property
    def config(self) -> Any:
        """Return a copy of the config."""
        return json.loads(self.source)


def origin_of(node: Node) -> Origin | None:
    """Return where a node came from, unless it is new."""
    found: Origin | None = node.get(_KEY) if isinstance(node, Group) else dict(node.more).get(_KEY)
    return found


def from_origin[T: Node](node: T, origin: Origin | None) -> T:
    """Return a node that comes from somewhere else, or with None from nowhere."""
    if isinstance(node, Group):
        return cast("T", node.having(_KEY, origin))
    leaf = cast("Leaf", node)
    more = tuple(own for own in leaf.more if own[0] != _KEY)
    return cast("T", replace(leaf, more=(*more, (_KEY, origin)) if origin else more))


def is_untouched(leaf: Leaf) -> bool:
    """Return whether a leaf is as it was lifted."""
    origin = origin_of(leaf)
    return origin is not None and replace(from_origin(leaf, None), id=0) == origin.leaf


def is_new(node: Node) -> bool:
    """Return whether nothing in a node was saved before."""
    return not any(map(origin_of, nodes_in(node)))


class TangledError(Exception):
    """An edit cannot be written into an automation without changing something else."""
