"""Has the learned reader read the later turns, and the changes, that the rules are not sure of."""

from contextlib import suppress
from dataclasses import replace

from ..account.sources import sort_of
from ..dialogue import engine
from ..dialogue.answering import option_for
from ..dialogue.drafts import spans_of
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue
from ..model.edits import NoSuchNodeError, Set
from ..model.effort import TooMuchWorkError
from ..model.marks import Marked
from ..model.meaning import Leaf
from ..model.values import VAGUE
from ..notation.values import NotationError
from ..reading.ranking import Context, is_doubtful
from ..turns.doubt import doubts_reply, is_aside
from ..turns.redrafts import redraft_for
from ..turns.taking import edited_by
from ..upkeep import engine as upkeep
from ..upkeep.redrafting import concluded, without_habits
from .calibration import calibrated
from .effects import effect_of, is_futile
from .pointing import UnplacedError
from .reading import later_turn
from .reply_marks import answer_in, has_chatter, marks_of
from .rivalry import beside_the_next_best, offering_both

UNREAD = (UnplacedError, NotationError, NoSuchNodeError, TooMuchWorkError)
"""Why some marks may come to nothing."""
_TO_OVERRULE = 0.5
"""How likely marks must be to be held against a reply that the rules have taken whole."""
_TO_CHANGE = 0.4
"""And to change a saved automation, which no question then doubts."""
_FEWEST_IN_A_REMARK, _MOST_IN_A_PLAIN_REPLY = 4, 7


def _drops_a_value(after: Dialogue, before: Dialogue, context: Context) -> bool:
    """Return whether a reply's new value or person was passed over. It may be the speaker's last word."""
    passed = (own.words for own in after.account.omissions if own not in before.account.omissions)
    given = {span.words for span in spans_of(before.enriched_request, context)}
    spans = (span for words in passed for span in spans_of(words, context) if span.get("dur") != VAGUE)
    return any((sort_of(span) or "person" in span) and span.words not in given for span in spans)


def _is_complete(dialogue: Dialogue) -> bool:
    """Return whether it has a reading in which nothing must still be asked."""
    return dialogue.reading is not None and not dialogue.reading.open("critical")


def _agree(own: Dialogue | None, after: Dialogue) -> bool:
    if not (own and own.reading and after.reading):
        return False
    whole = _is_complete(own) and _is_complete(after)
    return own.reading.identity == after.reading.identity or (
        whole and effect_of(own.reading.plan) == effect_of(after.reading.plan)
    )


def _continued(marked: Marked, before: Dialogue, own: Dialogue | None, context: Context) -> Dialogue | None:
    """Take the answer in a reply as any answer is taken, and what rides along with it as edits."""
    answer, rest = answer_in(marked, before, context)
    numbered = any(asked.about.wants == "number" for asked in before.questions)
    if answer:
        with context.search.effort.bounded():
            after = engine.reply(before, answer, context)
        if after is None or len(after.answers) < len(before.answers) + 1:
            return None
        before = replace(after, status=before.status, round=before.round, questions=(), answers=before.answers)
    elif any(asked.about.wants not in ("trigger", "action") for asked in before.questions):
        return None
    turn = later_turn(rest, before, context.search, marked)
    if not (answer or turn.edits):
        return None
    rewrites = any(isinstance(edit, Set) and isinstance(edit.to, Leaf) and edit.to.compare for edit in turn.edits)
    if numbered and rewrites and any(slot.name == "value" for slot in rest.loose):
        return None  # a second number is not for the threshold that the first has just given
    after = edited_by(turn, before, marked.text, context)
    unsure = is_doubtful([calibrated(marked.probability)], False, before.settings) and not _agree(own, after)
    if turn.edits and before.upkeep is None and unsure:
        return edited_by(turn, replace(before, weak=True), marked.text, context)
    return after


def _is_stuck(dialogue: Dialogue) -> bool:
    problems = dialogue.reading.open("critical") if dialogue.reading else []
    return not dialogue.is_open or bool(dialogue.account.doubts) or any(about.wants == "rephrase" for about in problems)


def read_change(
    own: Dialogue | None, before: Dialogue | None, text: str, context: Context, catalogue: Catalogue
) -> Dialogue | None:
    """Return the dialogue after a turn about a saved automation. A whole change that the rules made stands."""
    made = own and own.change and own.change is not (before and before.change) and own.status == "proposed"
    if (made and own and not own.account.doubts) or (before and any(q.about.wants == "text" for q in before.questions)):
        return own
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            redraft = redraft_for(own, before, text, context, catalogue)
        marked = redraft and marks_of(redraft.text, context, before is not None)
        if redraft and marked and marked.probability >= _TO_CHANGE:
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
            marked = marks_of(text, context, replying=True)
        corrects = marked and marked.probability >= _TO_OVERRULE and any(s.name == "oops" for s in marked.slots)
        if marked and corrects and (answer := answer_in(marked, before, context)[0]):
            return upkeep.reply(before, answer, context, catalogue)
    return None


def _asks_anew(before: Dialogue, after: Dialogue) -> bool:
    """Return whether a remark has added something that must itself be asked about."""
    old = {clause.id for clause in before.clauses}
    return before.status == "proposed" and any(asked.about.node not in old for asked in after.questions)


def _is_whole(own: Dialogue | None, before: Dialogue) -> bool:
    """Return whether the rules have found a place for every word of a reply."""
    if own is None or len(own.answers) <= len(before.answers) or _is_stuck(own) or _asks_anew(before, own):
        return False
    return set(own.account.omissions) <= set(before.account.omissions)


def _is_worth_marking(before: Dialogue, own: Dialogue | None, text: str, context: Context) -> bool:
    """Return whether a reply is more than a chosen option, or a short one that the rules have taken whole."""
    if any(option_for(text, asked, context) for asked in before.questions):
        return False
    words = len(text.split())
    wordy = words > _MOST_IN_A_PLAIN_REPLY or ". " in text
    wordy |= before.status == "proposed" and words >= _FEWEST_IN_A_REMARK
    if _is_whole(own, before):
        return wordy and before.reading is not None
    if own and ((wordy and before.reading) or _asks_anew(before, own)):
        return True
    return doubts_reply(before, own, text, context, known=True)


def _preferred(before: Dialogue, own: Dialogue | None, marked: Marked, context: Context) -> Dialogue | None:
    """Return the dialogue after a reply, by its marks or with both readings offered; None if the rules' stands."""
    whole, sure = _is_whole(own, before), marked.probability >= _TO_OVERRULE
    after = _continued(marked, before, own, context) if sure or not whole else None
    if after is None or _drops_a_value(after, before, context) or (after.reading and is_futile(after.reading.plan)):
        return None
    if _is_stuck(after):
        # Where both must ask about words that they left out, the network has at least not misplaced them.
        asks = after.is_open and _is_complete(after)
        return after if sure and asks and own and (_is_stuck(own) or _asks_anew(before, own)) else None
    if own is None or not whole:
        return after
    if _agree(own, after) or (before.status == "proposed" and not _is_complete(after)):
        return None
    if has_chatter(marked):
        return after
    both = (own, after)
    comparable = before.upkeep is None and all(map(_is_complete, both))
    return offering_both(own, both, context) if comparable else None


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
    with suppress(*UNREAD):
        with context.search.effort.bounded():
            marked = marks_of(text, context, replying=True) if _is_worth_marking(before, own, text, context) else None
        context = without_habits(context) if before.upkeep else context
        if marked and (after := _preferred(before, own, marked, context)):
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
