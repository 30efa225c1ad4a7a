"""Has the learned reader read the later turns, and the changes, that the rules are not sure of."""

from contextlib import suppress
from dataclasses import replace

from ..account.sources import sort_of
from ..dialogue import engine
from ..dialogue.drafts import spans_of
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue
from ..model.edits import NoSuchNodeError
from ..model.effort import TooMuchWorkError
from ..model.marks import Marked, Part
from ..model.span import blanked
from ..notation.values import NotationError
from ..reading.ranking import Context, is_doubtful
from ..turns.doubt import doubts_reply, is_aside
from ..turns.redrafts import redraft_for
from ..turns.taking import edited_by
from ..upkeep import engine as upkeep
from ..upkeep.redrafting import concluded, without_habits
from .calibration import calibrated
from .clauses import standing_text
from .editing import UnplacedError
from .reading import later_turn, markings_of
from .rivalry import beside_the_next_best

UNREAD = (UnplacedError, NotationError, NoSuchNodeError, TooMuchWorkError)
"""Why some marks may come to nothing."""
_LEAST_PROBABILITY, _TO_OVERRULE = 0.2, 0.5
"""How likely marks must be to be tried, and to be preferred to a reply that the rules have taken whole."""
_MOST_IN_A_PLAIN_REPLY, _FEWEST_IN_A_REASON = 7, 4
_POINTING = ("oops", "old", "about", "name")


def _kindless(marked: Marked) -> object:
    return [replace(own, kind=None) for own in marked.parts], [(own.name, own.start, own.end) for own in marked.slots]


def _marked(text: str, context: Context, replying: bool) -> Marked | None:
    """Return the marks of a turn, if it is surely one that edits."""
    markings = markings_of(text, context.search, replying)
    if not markings or markings[0].sort not in ("reply", "change"):
        return None
    # The draft tells what kind of thing is meant, so doubt about that does not count.
    share = sum(own.probability for own in markings if _kindless(own) == _kindless(markings[0]))
    return replace(markings[0], probability=share) if share >= _LEAST_PROBABILITY else None


def _has_chatter(marked: Marked) -> bool:
    """Return whether a reply holds what the rules mistake for more of the answer: a reason, or a second thought."""
    marks = [(own.start, own.end) for own in marked.parts] + [
        (s.start, s.end) for s in marked.slots if s.name != "oops"
    ]
    reasons = len(blanked(marked.text, *marks).split()) >= _FEWEST_IN_A_REASON
    return reasons or ". " in marked.text or any(slot.name == "oops" for slot in marked.slots)


def _drops_a_value(after: Dialogue, before: Dialogue, context: Context) -> bool:
    """Return whether a reply's new value or person was passed over. It may be the speaker's last word."""
    passed = (own.words for own in after.account.omissions if own not in before.account.omissions)
    given = {span.words for span in spans_of(before.enriched_request, context)}
    spans = (span for words in passed for span in spans_of(words, context))
    return any((sort_of(span) or "person" in span) and span.words not in given for span in spans)


def _with_unit(answer: str, marked: Marked, context: Context) -> str:
    """Return a bare number with the unit of the one that it corrects: "ten minutes, no, twelve"."""
    if [span.has("num") for span in spans_of(answer, context)] != [True]:
        return answer
    withdrawn = " ".join(marked.text[slot.start : slot.end] for slot in marked.slots if slot.name == "oops")
    valued = [withdrawn[span.start : span.end] for span in spans_of(withdrawn, context) if span.has("dur", "amount")]
    return f"{answer} {valued[-1].rpartition(' ')[2].lstrip('0123456789.,')}" if valued else answer


def _answer_in(marked: Marked, before: Dialogue) -> tuple[str, Marked]:
    """Return the words of a reply that answer the open questions, and the rest of it."""
    asked = [own.about for own in before.questions if own.about.wants not in ("trigger", "action")]
    if not asked:
        return "", marked

    def is_answer(part: Part) -> bool:
        wanted = (about for about in asked if about.wants == "time")
        return part.what == "time" and any(part.role != "if" or about.slot == "stretch" for about in wanted)

    parts = list(filter(is_answer, marked.parts))[:1]
    loose = [slot for slot in marked.loose if slot.name not in _POINTING]
    # A question takes one value. In "over 24, on low" the second is for the draft.
    values, wanted = [s for s in loose if s.name == "value"], sum(about.wants == "number" for about in asked)
    if wanted and not any(about.code == "which_range" for about in asked):
        loose = [slot for slot in loose if slot not in values[wanted:]]
    text, pieces = standing_text(marked), sorted([(p.start, p.end) for p in parts] + [(s.start, s.end) for s in loose])
    rest = replace(
        marked,
        parts=tuple(part for part in marked.parts if part not in parts),
        slots=tuple(slot for slot in marked.slots if slot not in loose),
    )
    return " and ".join(" ".join(text[start:end].split()) for start, end in pieces), rest


def _continued(marked: Marked, before: Dialogue, context: Context) -> Dialogue | None:
    """Take the answer in a reply as any answer is taken, and what rides along with it as edits."""
    answer, rest = _answer_in(marked, before)
    if answer:
        with context.search.effort.bounded():
            after = engine.reply(before, _with_unit(answer, marked, context), context)
        if after is None or len(after.answers) < len(before.answers) + 1:
            return None
        before = replace(after, status=before.status, round=before.round, questions=(), answers=before.answers)
    elif any(asked.about.wants not in ("trigger", "action") for asked in before.questions):
        return None
    turn = later_turn(rest, before, context.search, marked)
    if turn.edits and before.upkeep is None and is_doubtful([calibrated(marked.probability)], False, before.settings):
        before = replace(before, weak=True)
    return edited_by(turn, before, marked.text, context) if answer or turn.edits else None


def _is_stuck(dialogue: Dialogue) -> bool:
    problems = dialogue.reading.open("critical") if dialogue.reading else []
    return not dialogue.is_open or bool(dialogue.account.doubts) or any(about.wants == "rephrase" for about in problems)


def read_change(
    own: Dialogue | None, before: Dialogue | None, text: str, context: Context, catalogue: Catalogue
) -> Dialogue | None:
    """Return the dialogue after a turn about a saved automation. A whole change that the rules made stands."""
    made = own and own.change and own.change is not (before and before.change) and own.status == "proposed"
    if made and own and not own.account.doubts:
        return own
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            redraft = redraft_for(own, before, text, context, catalogue)
        if redraft and (marked := _marked(redraft.text, context, before is not None)):
            turn = later_turn(marked, redraft.draft, context.search, marked)
            after = redraft.taken(turn, context, catalogue) if turn.edits else None
            if after and after.status == "proposed" and after.change is not (before and before.change):
                return after
    return own


def _last_word(before: Dialogue, text: str, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Return the dialogue after an answer about a saved automation that corrects itself, less what it takes back."""
    if not any(asked.about.wants in ("time", "duration", "number") for asked in before.questions):
        return None
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            marked = _marked(text, context, replying=True)
        corrects = marked and marked.probability >= _TO_OVERRULE and any(s.name == "oops" for s in marked.slots)
        if marked and corrects and (answer := _answer_in(marked, before)[0]):
            return upkeep.reply(before, _with_unit(answer, marked, context), context, catalogue)
    return None


def _asks_anew(before: Dialogue, after: Dialogue) -> bool:
    """Return whether a remark has added something that must itself be asked about."""
    old = {clause.id for clause in before.clauses}
    return before.status == "proposed" and any(asked.about.node not in old for asked in after.questions)


def _after_reply(
    before: Dialogue, own: Dialogue | None, text: str, context: Context, catalogue: Catalogue
) -> Dialogue | None:
    if context.search.index.marker is None or len(text) > engine.MAX_CHARACTERS or (own and own.status == "agreed"):
        return own
    if before.upkeep and before.draft is None:
        own = _last_word(before, text, context, catalogue) or own
        return read_change(own, before, text, context, catalogue)
    if own and is_aside(before, own):
        return own
    taken = own is not None and len(own.answers) > len(before.answers)
    whole = own and taken and not _is_stuck(own) and set(own.account.omissions) <= set(before.account.omissions)
    whole = whole and own and not _asks_anew(before, own)
    chatty = (len(text.split()) > _MOST_IN_A_PLAIN_REPLY or ". " in text) and before.reading is not None
    if whole and not chatty:
        return own
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            doubted = (own and (chatty or _asks_anew(before, own))) or doubts_reply(
                before, own, text, context, known=True
            )
            marked = _marked(text, context, replying=True) if doubted else None
        if marked and (not whole or (marked.probability >= _TO_OVERRULE and _has_chatter(marked))):
            context = without_habits(context) if before.upkeep else context
            after = _continued(marked, before, context)
            same = after and own and after.reading and own.reading and after.reading.identity == own.reading.identity
            if after and not (_is_stuck(after) or _drops_a_value(after, before, context) or (same and whole)):
                return concluded(after, catalogue, context)
    return own


def read_later(
    before: Dialogue, own: Dialogue | None, text: str, context: Context, catalogue: Catalogue
) -> Dialogue | None:
    """Return the dialogue after a later turn, of which the rules have made `own`. None means a new request."""
    after = _after_reply(before, own, text, context, catalogue)
    with suppress(*UNREAD), context.search.effort.bounded():
        return after and beside_the_next_best(after, context)
    return after
