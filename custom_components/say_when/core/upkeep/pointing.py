"""Finds the automation that some words point at, once a reader has said that they do."""

from ..dialogue.state import UpkeepRequest
from ..existing.catalogue import Catalogue
from ..reading.ranking import Context
from .finding import SURELY, Finder, closest
from .inquiries import inquiry_about
from .sentence import Sentence


def _targets(words: str, catalogue: Catalogue, context: Context) -> tuple[tuple[str, ...], bool]:
    """Return the automations that have all that the words call them by, and whether the words say no more."""
    sentence = Sentence(words, context)
    finder = Finder(sentence, only_describes=True)
    if not finder.words:
        return (catalogue.latest,) if catalogue.latest else (), True
    ranked = finder.ranked([entry for entry in catalogue.visible if finder.names(entry) or finder.describes(entry)])
    if called := [(score, entry) for score, entry in ranked if finder.names(entry) or finder.is_called(entry)]:
        return closest(called), True
    known = not any("unknown" in span for span in sentence.spans)
    return closest(ranked), bool(ranked) and known and ranked[0][0] >= SURELY


def upkeep_about(kind: str, words: str, text: str, catalogue: Catalogue, context: Context) -> UpkeepRequest:
    """Return the upkeep request of a turn whose kind is known. Which automation it means is asked, if in doubt."""
    if kind in ("list", "why", "why_not") and (found := inquiry_about(kind, Sentence(text, context), catalogue)):
        return found
    targets, sure = _targets(words, catalogue, context)
    if kind == "undo":
        return UpkeepRequest(kind, text, targets=targets if sure and len(targets) == 1 else ())
    return UpkeepRequest("edit" if kind == "change" else kind, text, targets=targets, unsure=not sure)
