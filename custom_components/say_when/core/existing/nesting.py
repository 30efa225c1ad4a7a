"""Reaches the sequences of actions within an action."""

from collections.abc import Callable, Sequence
from typing import Any


def with_sequences(node: Any, change: Callable[[Sequence[Any]], list[Any]]) -> Any:
    """Return a copy of an action of a tidied config, with each sequence directly within it changed."""
    if not isinstance(node, dict):
        return node
    found = node | {key: change(node[key]) for key in ("sequence", "then", "else", "default") if key in node}
    if "repeat" in node:
        found["repeat"] = with_sequences(node["repeat"], change)
    return found | {
        key: [with_sequences(own, change) for own in node[key]] for key in ("choose", "parallel") if key in node
    }
