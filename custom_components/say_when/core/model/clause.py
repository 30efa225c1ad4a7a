"""What the parser cuts a request into, before the bridge arranges it as a meaning."""

from dataclasses import dataclass

from .meaning import Leaf


@dataclass(frozen=True, slots=True)
class Clause(Leaf):
    """A leaf, with the words that tie it to its neighbours."""

    joint: str | None = None
    """What ties it to the clause before: and, or, but, then, otherwise, comma, arrow or stop."""
    mark: str | None = None
    """What subordinates it: when, if, only, unless, while, until, after, before or except."""
    ignored: tuple[str, ...] = ()
    """Words that were passed over as harmless; the read-back admits them."""
    leftover: str | None = None
    """Words that could change the meaning and were not understood."""
