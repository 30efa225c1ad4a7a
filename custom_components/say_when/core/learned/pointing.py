"""Finds the nodes of a draft that the words of a later turn point to."""

from collections.abc import Mapping, Sequence

from ..constructs.timings import timing_of
from ..model.meaning import Group, Leaf, leaves_in
from ..model.mention import Ref
from ..model.plan import Ids
from ..model.values import Clock
from .clauses import Said
from .mentions import Mentions


class UnplacedError(ValueError):
    """Some words fit no node of the draft, or several."""


def only[T](found: Sequence[T]) -> T:
    """Return the one that was found, or raise UnplacedError."""
    if len(found) != 1:
        raise UnplacedError
    return found[0]


class Pointer:
    """Holds one turn against one draft."""

    def __init__(self, draft: Group, things: Mapping[int, Ids], clauses: Sequence[Said], loose: Said) -> None:
        """Take the draft, what each of its leaves is about, and the turn."""
        self.draft, self._things, self.clauses, self.loose = draft, things, clauses, loose
        self.mentions, self.leaves = Mentions(clauses, loose), leaves_in(*draft["rules"])

    @property
    def says_too(self) -> bool:
        """Return whether some phrase of the turn ends in "too" or "as well". That in "too early" adds nothing."""
        spans = self.loose.spans(self.loose.text)
        return any("also" in span and (n == len(spans) or "joint" in spans[n]) for n, span in enumerate(spans, 1))

    def things_of(self, leaf: Leaf) -> Ids:
        """Return the things that a leaf of the draft is about."""
        return self._things.get(leaf.id) or (leaf.ref.picked if leaf.ref else ())

    def besides(self, leaf: Leaf, ref: Ref | None) -> Ids:
        """Return the rest of a leaf's things, if a mention names only some of them."""
        named, things = self.loose.search.matching(ref.terms) if ref and ref.terms else None, self.things_of(leaf)
        rest = tuple(entity_id for entity_id in things if named and entity_id not in named)
        return rest if len(rest) < len(things) else ()

    def is_about(self, leaf: Leaf, ref: Ref | None) -> bool:
        """Return whether a mention names a leaf's things, or some of them."""
        if ref is None or not ref.terms:
            return False
        named = leaf.ref is not None and set(ref.terms) <= set(leaf.ref.terms)
        return named or not self.loose.search.matching(ref.terms).isdisjoint(self.things_of(leaf))

    def is_meant(self, leaf: Leaf, said: Said, words: str) -> bool:
        """Return whether some words point to a leaf: by its thing, a value of it, or what it does."""
        spans = said.spans(words)
        lengths = (seconds / unit for seconds in (leaf.duration, leaf.delay) if seconds for unit in (1, 60))
        numbers = {*(own.value for own in leaf.amounts), *lengths}
        if isinstance(start := timing_of(leaf).start, Clock):
            numbers |= {start.seconds / 3600, start.seconds / 3600 % 12}
        for span in spans:
            timing, amount = span.get("time"), span.get("amount")
            if timing and leaf.timing and (timing.days or timing.start) in (leaf.timing.days, leaf.timing.start):
                return True
            if (amount.value if amount else span.get("num") or span.get("dur") or -1) in numbers:
                return True
            if (leaf.role == "message" and span.has("tell", "send")) or span.get("person") in leaf.people:
                return True
            if leaf.head == "notify" and span.get("who") in (leaf.people or ("me",)):
                return True
        return self.is_about(leaf, self.mentions.ref(said, words, None))

    def pointed(self, found: Sequence[Leaf], said: Said, name: str) -> list[Leaf]:
        """Return those of some leaves that a slot points to; all of them, if there is no such slot."""
        words = said.whole(name) or self.loose.whole(name)
        meant = [leaf for leaf in found if words is None or self.is_meant(leaf, said, words)]
        return meant or (list(found) if name == "old" else [])
