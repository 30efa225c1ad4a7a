"""Keeps count of which keys of a trigger, condition or action have been put into words."""

from collections.abc import Mapping
from typing import Any

from .claims import UnreadableError

_SILENT = ("alias", "id", "note", "comment", "metadata", "enabled", "continue_on_error", "variables")


class Fields:
    """A key that nobody has taken makes the explanation incomplete."""

    def __init__(self, node: Mapping[str, Any], silent: tuple[str, ...] = _SILENT) -> None:
        """Start with every key left that could change what happens."""
        self.left = {key: value for key, value in node.items() if key not in silent}

    def __contains__(self, key: str) -> bool:
        """Return whether a key is left."""
        return key in self.left

    def take(self, *keys: str) -> Any:
        """Return the value under the first of some keys that has one, and count them all as told."""
        values = [self.left.pop(key, None) for key in keys]
        return next((value for value in values if value is not None), None)

    def open(self, key: str) -> None:
        """Put the keys of a nested mapping among its own."""
        if isinstance(self.left.get(key), dict):
            self.left |= self.left.pop(key)

    def finish(self) -> None:
        """Raise if anything is left."""
        if any(value not in (None, {}, []) for value in self.left.values()):
            raise UnreadableError
