"""Takes a meaning, or edits to one. Whoever read them, they meet the same grounding and account."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from ..account.ledger import Account
from ..account.omissions import Heard
from ..account.sources import sort_of
from ..bridge.revisions import clauses_of, with_plain_times
from ..dialogue.accounting import answering
from ..dialogue.answering import TYPED
from ..dialogue.drafts import spans_of
from ..dialogue.remarks import steering_in
from ..dialogue.rounds import advance
from ..dialogue.state import Answer, Dialogue
from ..existing.catalogue import Catalogue
from ..model.edits import with_edits
from ..model.meaning import Group, Leaf, leaves_in, numbered
from ..model.span import Stretch, blanked
from ..notation.reader import Turn
from ..notation.values import NotationError
from ..reading.ranking import Context
from ..upkeep.engine import begun_as
from ..upkeep.pointing import upkeep_about
from ..upkeep.routing import overlap_in
from ..upkeep.sentence import Sentence


def draft_of(dialogue: Dialogue) -> Group | None:
    """Return the meaning that a reply edits, with an id for every node."""
    if dialogue.reading is None:
        return None
    meaning = dialogue.reading.meaning
    if dialogue.draft is None:
        # What the parser could not place is in no node yet, and must not be lost.
        unread = [about.words for about in dialogue.reading.open("critical") if about.code == "not_understood"]
        meaning = meaning.holding("remarks", [*meaning["remarks"], *(Leaf("unknown", 0, w, "unclear") for w in unread)])
    return numbered(meaning if meaning["rules"] else meaning.holding("rules", [Group("rule")]), count(1))


def _found(text: str, quotations: Iterable[str]) -> tuple[Stretch, ...]:
    """Return where some words stand in a text, each time that they do."""
    patterns = (r"\W+".join(map(re.escape, re.findall(r"\w+", words))) for words in quotations)
    return tuple(
        found.span() for own in patterns if own for found in re.finditer(rf"(?<!\w){own}(?!\w)\S*", text, re.I)
    )


def _heard(text: str, turn: Turn, context: Context) -> Heard:
    sourced = _found(text, turn.used)
    background = tuple(own for own in _found(text, turn.background) if own not in sourced)
    withdrawn = _found(text, turn.withdrawn)
    rest = blanked(re.sub(r"\s", "_", text), *sourced, *background, *withdrawn)
    idle = tuple(found.span() for found in re.finditer(r"\S+", rest))
    words = [(a, b) for a, b in idle if any("unknown" in s or sort_of(s) for s in spans_of(text[a:b], context))]
    steering = (*steering_in(text, context.search.index.pack), *withdrawn)
    return Heard(text, tuple(words), steering, sourced=sourced, background=background)


def _with_one_gap(meaning: Group) -> Group:
    """Gather what cannot be done into one remark, so that it costs one question."""
    gaps = [leaf for leaf in leaves_in(*meaning["remarks"]) if leaf.head == "unsupported"]
    whole = [replace(gaps[0], said=" … ".join(leaf.said for leaf in gaps))] if gaps else []
    return meaning.holding("remarks", [*(node for node in meaning["remarks"] if node not in gaps), *whole])


def _with_meaning(dialogue: Dialogue, meaning: Group, account: Account, by_model: bool) -> Dialogue:
    # What the read-back is to quote as not understood needs no second mention.
    unread = [leaf.said for leaf in leaves_in(*meaning["remarks"]) if leaf.role == "unknown"]
    meaning = _with_one_gap(with_plain_times(meaning))
    return replace(
        dialogue, draft=meaning, clauses=clauses_of(meaning), account=account.quoting(*unread), rivals=(), origins=(),
        helped=dialogue.helped or by_model, shape="", lessons=(), questions=(), stalls=0,
    )  # fmt: skip


def _about_saved(turn: Turn, own: Dialogue, context: Context, catalogue: Catalogue) -> Dialogue:
    word = turn.words[0]
    with context.search.effort.bounded():
        upkeep = upkeep_about(word.what[0], " ".join(word.what[1:]), own.request, catalogue, context)
        if own.upkeep and not upkeep.targets:
            return own
        return begun_as(upkeep, replace(own, helped=turn.by_model), context, catalogue) or own


def begun_by(turn: Turn, own: Dialogue, context: Context, catalogue: Catalogue, may_pass_on: bool) -> Dialogue:
    """Return the dialogue that a first turn begins."""
    if turn.meaning is None:
        if turn.edits or not turn.words:
            raise NotationError("there is no draft to edit")
        if turn.words[0].head == "existing":
            return _about_saved(turn, own, context, catalogue)
        commands = turn.words[0].head == "command" and may_pass_on
        # Acting now cannot be taken back, so what may hold a time or a condition is never passed on.
        unknown = own.status == "declined" and not own.clauses
        return replace(own, status="passed_on") if commands and unknown else own
    return offering_a_change(drafted(turn, own, context), context, catalogue)


def drafted(turn: Turn, own: Dialogue, context: Context) -> Dialogue:
    """Return a new dialogue about a turn's meaning."""
    assert turn.meaning is not None
    blank = Dialogue(own.request, own.asked_at, own.settings, earlier=own.earlier, found=own.found, doubted=own.doubted)
    with context.search.effort.bounded():
        account = Account().hearing(_heard(own.request, turn, context))
        return advance(_with_meaning(blank, turn.meaning, account, turn.by_model), context)


def offering_a_change(fresh: Dialogue, context: Context, catalogue: Catalogue) -> Dialogue:
    """Return a new dialogue as it is, or one that first asks whether a like automation is to be changed instead."""
    with context.search.effort.bounded():
        offer = overlap_in(Sentence(fresh.request, context), fresh, catalogue)
        return (offer and begun_as(replace(offer, instead=fresh), fresh, context, catalogue)) or fresh


def edited_by(turn: Turn, before: Dialogue, text: str, context: Context, pointing: Sequence[Stretch] = ()) -> Dialogue:
    """Return a dialogue with a turn's edits made. `pointing` holds the words that only say what is edited."""
    draft, heard = draft_of(before), _heard(text, turn, context)
    assert draft is not None
    leaves, heard = leaves_in(draft), replace(heard, steering=(*heard.steering, *pointing))
    with context.search.effort.bounded():
        meaning = with_edits(draft, turn.edits)
        kept = {leaf.id for leaf in leaves_in(meaning)}
        removed = [leaf.said for leaf in leaves if leaf.id not in kept]
        account = answering(before.account.reworded(), before.questions).quoting(*removed)
        answered = [asked.about.severity for asked in before.questions]
        after = replace(
            _with_meaning(before, meaning, account.hearing(heard), turn.by_model),
            answers=(*before.answers, Answer(text, TYPED, (-1, "", ""))),
            shares=(float("critical" in answered), float("important" in answered)),
            round=0 if before.status == "proposed" else before.round,
        )
        return advance(after, context, improved=True)
