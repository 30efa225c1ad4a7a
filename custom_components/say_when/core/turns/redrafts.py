"""Changes a saved automation by edits: a reader is given that one as the draft."""

from dataclasses import dataclass, replace

from ..dialogue import engine
from ..dialogue.remarks import command_in
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from ..notation.reader import Turn
from ..reading.ranking import Context
from ..upkeep.accounting import contents_in, pointing_in
from ..upkeep.finding import naming
from ..upkeep.outcomes import base_of
from ..upkeep.redrafting import as_draft, concluded, without_habits
from ..upkeep.sentence import Sentence
from .doubt import MOST_WORDS, is_aside
from .taking import begun_by, edited_by

_VALUES = ("clock", "length", "number", "color")


def _is_plain(own: Dialogue, upkeep: UpkeepRequest, entry: Existing, context: Context) -> bool:
    """Return whether the rules used every word of a short turn, and for one value or for the whole."""
    if own.status != "proposed" or own.change is None or own.assumptions or len(upkeep.text.split()) > MOST_WORDS:
        return False
    if own.change.after is None:
        return upkeep.kind == "remark"
    before, after = contents_in(base_of(upkeep, entry)), contents_in(entry.with_config(own.change.after))
    gone, new = ([sort for sort, _ in items if sort != "sum"] for items in (before - after, after - before))
    sentence = Sentence(upkeep.text, context, naming(upkeep.text, entry, context))
    rest = (span for span in sentence.spans if not any(cue.start <= span.start < cue.end for cue in sentence.cues))
    # In "so that it wraps up at 11" the time is not the one that is there.
    strange = any(
        "unknown" in span or ("verb" in span and "noun" not in span and ("verb", span.get("verb")) not in before)
        for span in rest
    )
    # "It should never be above 80" may as well be a new request.
    says_so = upkeep.kind == "remark" or bool(sentence.find("amend", "swap", "noun", "old"))
    return says_so and gone == new and len(new) == 1 and new[0] in _VALUES and not strange


def _request(own: Dialogue | None, before: Dialogue | None, text: str, context: Context) -> UpkeepRequest | None:
    """Return the change that a turn asks for, once it is known of which automation."""
    found = own.upkeep if own and own.upkeep and own.upkeep.chosen else None
    found = found if found and found.kind.startswith(("edit", "remark")) else None
    if before is None or before.upkeep is None or before.upkeep.chosen is None:
        return found
    if is_aside(before, own) or command_in(text, context.search.index.pack):
        return None
    if engine.to_a_question(before, text, context):
        return None
    if before.change is None:
        return found and replace(found, text=f"{found.text} . {text}")
    if found and found is not before.upkeep:
        return found
    if before.change.kind != "change":
        return None
    after, target = before.change.after, before.change.entity_id
    return UpkeepRequest("remark", text, targets=(target,), base=after, chosen=target) if after else None


@dataclass(frozen=True, slots=True)
class Redraft:
    """A turn about one saved automation, which is to be read as edits."""

    draft: Dialogue
    entry: Existing
    text: str
    own: Dialogue | None
    """What the rules made of the turn."""
    before: Dialogue | None

    def taken(self, turn: Turn, context: Context, catalogue: Catalogue) -> Dialogue | None:
        """Return the dialogue that a reading leads to; None for a new request in mid-dialogue."""
        own, before = self.own, self.before
        if turn.meaning is None and turn.edits:
            pointing = pointing_in(self.text, self.entry, context)
            edited = edited_by(turn, self.draft, self.text, without_habits(context), pointing)
            with context.search.effort.bounded():
                after = concluded(replace(edited, answers=edited.answers[1:]), catalogue, context)
            failed = after.status == "declined" and before is not None and before.status == "proposed"
            return engine.stay(before, after.speech, context) if before and failed else after
        if before is None and own is not None:
            return begun_by(turn, own, context, catalogue, may_pass_on=False) if turn.meaning or turn.words else own
        # Whoever has just picked the automation to change has said that it is no new request.
        return None if turn.meaning and before and before.change else own


def redraft_for(
    own: Dialogue | None, before: Dialogue | None, text: str, context: Context, catalogue: Catalogue
) -> Redraft | None:
    """Return what is to be read as edits, if a turn changes a known automation in a way that is not plain."""
    upkeep, dialogue = _request(own, before, text, context), own or before
    entry = next((entry for entry in catalogue.visible if upkeep and entry.entity_id == upkeep.chosen), None)
    if upkeep is None or entry is None or dialogue is None:
        return None
    if own and own.upkeep and own.change is not (before and before.change) and _is_plain(own, upkeep, entry, context):
        return None
    draft = as_draft(dialogue, upkeep, entry, context)
    return Redraft(draft, entry, upkeep.text, own, before) if draft else None
