"""The upkeep requests that look back: questions about the automations, and undo."""

from functools import cache

from ..dialogue.state import UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from .draft import things_meant
from .finding import LEAST_UNNAMED, MARGIN, Finder, closest
from .sentence import Sentence


def inquiry_about(kind: str, sentence: Sentence, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the inquiry that a sentence is, if it is about automations and not only about the home."""
    finder, context, text = Finder(sentence), sentence.context, sentence.whole
    ranked = finder.ranked(catalogue.visible)
    named, asks_why = any(finder.names(entry) for _, entry in ranked), kind.startswith("why")
    spoken_of = named or bool(sentence.find("noun", "told", "plural"))
    mentions = [item.value for item in sentence.items if item.kind == "thing"]
    if (
        kind == "explain"
        and not mentions
        and not ranked
        and catalogue.latest
        and any("it" in s for s in sentence.spans)
    ):
        return UpkeepRequest(kind, text, targets=(catalogue.latest,))
    if named or (kind == "explain" and spoken_of):
        return UpkeepRequest(kind if kind != "list" else "explain", text, targets=closest(ranked))
    if kind == "list" and spoken_of and all(item.kind == "person" for item in sentence.items):
        return UpkeepRequest(kind, text, targets=tuple(entry.entity_id for entry in catalogue.visible))
    # "What turns on the lamp?" is about what automations do; "what happens when …" also about what they watch.
    acts = asks_why or (not spoken_of and not any(span.has("mark", "happen") for span in sentence.spans))

    @cache
    def meant(entry: Existing) -> set[str]:
        return {i for ref in mentions for i in things_meant(ref, entry.acts_on if acts else entry.things, context)}

    by_things = mentions and not (spoken_of and asks_why)
    fitting = [(score, entry) for score, entry in ranked if (meant(entry) if by_things else score >= LEAST_UNNAMED)]
    known = any(ref.picked or context.search.matching(ref.terms) for ref in mentions)
    if not (spoken_of or (sentence.find("causes") and known) or (fitting and "showing" not in sentence.cues[0])):
        return None
    things = tuple(sorted({entity_id for _, entry in fitting for entity_id in meant(entry)}))
    targets = closest(fitting, 2 * MARGIN) if not spoken_of or asks_why else tuple(e.entity_id for _, e in fitting)
    return UpkeepRequest(kind if asks_why else "list", text, targets=targets, things=things)


def undo_in(sentence: Sentence, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the upkeep request of a sentence that asks to take a change back."""
    cue = next(iter(sentence.find("undo")), None)
    if cue is None:
        return None
    opens = [span.has("filler", "joint", "ask", "not") for span in sentence.before(cue.start)]
    regrets = bool(sentence.find("regret") and catalogue.undoable) and not any(
        item.kind in ("point", "length", "amount") for item in sentence.items
    )
    if not (all(opens) or regrets):
        return None
    bare = all(
        span.has("it", "det", "filler", "joint", "ask") for span in sentence.between(cue.end, len(sentence.text))
    )
    if not (regrets or sentence.find("last_change", "noun") or (bare and catalogue.undoable)):
        return None
    named = closest(Finder(sentence).ranked(catalogue.visible))
    return UpkeepRequest("undo", sentence.whole, targets=named if len(named) == 1 else ())
