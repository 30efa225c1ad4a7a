"""Keeps the account from turn to turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..model.span import stretches_of
from ..reading.ranking import Context
from ..tagging.tagger import taggings_of
from .contents import Contents, Item
from .omissions import Heard, Omission, omissions_in
from .sources import Sources


@dataclass(frozen=True, slots=True)
class Account:
    """What has been said, held against what has been made of it."""

    pending: tuple[Heard, ...] = ()
    """The turns that wait for a result with no hole in it."""
    earlier: Contents = frozenset()
    """What the drafts so far have held. Words that went into one are not lost when it is corrected."""
    evidenced: Contents = frozenset()
    omissions: tuple[Omission, ...] = ()
    """What was left out without the speaker's agreeing to that."""
    rewordings: tuple[str, ...] = ()
    """Words that have been said another way since. If the result still lacks them, that is read back."""

    @property
    def doubts(self) -> list[str]:
        """Return the words that were left out and might limit the rule."""
        return [omission.words for omission in self.omissions if omission.limits]

    def hearing(self, heard: Heard) -> Account:
        """Return it with one more turn."""
        return replace(self, pending=(*self.pending, heard))

    def quoting(self, *quotations: str) -> Account:
        """Return it once some words have been put to the speaker, whose answer takes their place."""
        return replace(
            self,
            pending=tuple(replace(h, settled=h.settled + stretches_of(h.text, quotations)) for h in self.pending),
        )

    def granting(self, items: Iterable[Item]) -> Account:
        """Return it with contents that need no words: those of an answer, of the context, or that were there before."""
        items = frozenset(items)
        return replace(self, earlier=self.earlier | items, evidenced=self.evidenced | items)

    def drafting(self, contents: Contents) -> Account:
        """Return it after a draft that still has a hole."""
        return replace(self, earlier=self.earlier | contents)

    def settled(self, contents: Contents, context: Context) -> Account:
        """Hold the waiting turns against a whole result."""
        sources = Sources(contents | self.earlier, context, relative=bool(self.earlier))
        spans = [s for h in self.pending for tagging in taggings_of(h.text, context.search) for s in tagging.spans]
        evidenced, now = self.evidenced | sources.evidence_in(spans), Sources(contents, context)
        lacking = [w for w in self.rewordings if any(o.limits for o in omissions_in([Heard(w)], sources, now))]
        found = (*(Omission(words, limits=False) for words in lacking), *omissions_in(self.pending, sources, now))
        omissions = tuple(dict.fromkeys((*self.omissions, *found)))
        return Account((), sources.contents, evidenced, omissions)

    def doubting(self, words: str) -> Account:
        """Return it with a whole turn that was meant to change something, and did not."""
        return replace(self, omissions=(*self.omissions, Omission(words, limits=True)))

    def without_doubts(self) -> Account:
        """Return it once the speaker has agreed to leave the doubtful words out."""
        return replace(self, omissions=tuple(omission for omission in self.omissions if not omission.limits))

    def reworded(self) -> Account:
        """Return it once the speaker has put the doubtful words another way."""
        return replace(self.without_doubts(), rewordings=(*self.rewordings, *self.doubts))
