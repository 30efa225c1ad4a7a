"""Conditions in words, each with its denial, so that "not" never has to be put in front of one."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..language.pack import Pack


class UnreadableError(Exception):
    """Some part of a config cannot be put into words."""


@dataclass(frozen=True, slots=True)
class Claim:
    """Something that is so or not."""

    so: str = ""
    denied: str = ""
    joint: str = ""
    """The "and" or "or" that joins its parts, if it has several."""
    settled: bool | None = None
    """How it always comes out, if it does."""
    times: tuple[str, frozenset[int]] | None = None
    """The part of the calendar that it is about, and which of its values make it so."""

    def __post_init__(self) -> None:
        """Fix the words in their first case, whatever they are put into."""
        object.__setattr__(self, "so", format(self.so))
        object.__setattr__(self, "denied", format(self.denied))

    def __invert__(self) -> Claim:
        """Return its denial."""
        joint = {"and": "or", "or": "and"}.get(self.joint, "")
        return Claim(self.denied, self.so, joint, None if self.settled is None else not self.settled)

    def unless(self, denied: bool) -> Claim:
        """Return it, or its denial."""
        return ~self if denied else self


ALWAYS, NEVER = Claim(settled=True), Claim(settled=False)


def settled(value: object) -> Claim:
    """Return the claim that always or never holds."""
    return ALWAYS if value else NEVER


def all_of(pack: Pack, claims: Iterable[Claim]) -> Claim:
    """Return that some claims all hold. One with "or" in it is bracketed."""
    left = list(dict.fromkeys(claim for claim in claims if claim.settled is not True))
    if NEVER in left or len(left) < 2:
        return NEVER if NEVER in left else next(iter(left), ALWAYS)
    so, denied = ([f"({words})" if c.joint == "or" else words for c, words in zip(left, side, strict=True)]
                  for side in ([c.so for c in left], [c.denied for c in left]))  # fmt: skip
    return Claim(pack.say("told.and").join(so), pack.say("told.or").join(denied), "and")


def any_of(pack: Pack, claims: Iterable[Claim]) -> Claim:
    """Return that at least one of some claims holds."""
    each = list(claims)
    return each[0] if len(each) == 1 else ~all_of(pack, (~claim for claim in each))
