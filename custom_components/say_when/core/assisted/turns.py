"""Takes a model's reading of a turn. It meets the same grounding and account as any other."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..account.ledger import Account
from ..account.omissions import Heard
from ..account.sources import sort_of
from ..bridge.revisions import clauses_of, with_plain_times
from ..dialogue import engine
from ..dialogue.accounting import answering
from ..dialogue.answering import TYPED
from ..dialogue.answers import spans_of
from ..dialogue.remarks import steering_in
from ..dialogue.rounds import advance
from ..dialogue.state import Answer, Dialogue
from ..existing.catalogue import Catalogue
from ..model.edits import with_edits
from ..model.meaning import Group, leaves_in
from ..model.span import Stretch, blanked
from ..notation.mentions import Spoken
from ..notation.reader import Turn, Word, read_turn
from ..notation.values import NotationError
from ..reading.ranking import Context
from ..upkeep.engine import begun_as
from ..upkeep.pointing import upkeep_about
from ..upkeep.redrafting import concluded, without_habits
from ..upkeep.routing import overlap_in
from ..upkeep.sentence import Sentence
from .prompt import draft_of


def _found(text: str, quotations: Iterable[str]) -> tuple[Stretch, ...]:
    """Return where some words stand in a text, each time that they do."""
    patterns = (r"\W+".join(map(re.escape, re.findall(r"\w+", words))) for words in quotations)
    return tuple(
        found.span() for own in patterns if own for found in re.finditer(rf"(?<!\w){own}(?!\w)\S*", text, re.I)
    )


def _heard(text: str, turn: Turn, context: Context) -> Heard:
    sourced = _found(text, turn.used)
    background = tuple(own for own in _found(text, turn.background) if own not in sourced)
    rest = blanked(re.sub(r"\s", "_", text), *sourced, *background)
    idle = tuple(found.span() for found in re.finditer(r"\S+", rest))
    words = [(a, b) for a, b in idle if any("unknown" in s or sort_of(s) for s in spans_of(text[a:b], context))]
    return Heard(
        text, tuple(words), steering_in(text, context.search.index.pack), sourced=sourced, background=background
    )


def _with_one_gap(meaning: Group) -> Group:
    """Gather what cannot be done into one remark, so that it costs one question."""
    gaps = [leaf for leaf in leaves_in(*meaning["remarks"]) if leaf.head == "unsupported"]
    whole = [replace(gaps[0], said=" … ".join(leaf.said for leaf in gaps))] if gaps else []
    return meaning.holding("remarks", [*(node for node in meaning["remarks"] if node not in gaps), *whole])


def _with_meaning(dialogue: Dialogue, meaning: Group, account: Account) -> Dialogue:
    # What the read-back is to quote as not understood needs no second mention.
    unread = [leaf.said for leaf in leaves_in(*meaning["remarks"]) if leaf.role == "unknown"]
    meaning = _with_one_gap(with_plain_times(meaning))
    return replace(
        dialogue, draft=meaning, clauses=clauses_of(meaning), account=account.quoting(*unread), helped=True, rivals=(),
        shape="", lessons=(), questions=(), stalls=0,
    )  # fmt: skip


def begun(source: str, own: Dialogue, context: Context, catalogue: Catalogue, may_pass_on: bool) -> Dialogue:
    """Return the dialogue that a model's reading of a first turn begins. Raises NotationError."""
    return begun_by(read_turn(source, Spoken(context.search, own.request)), own, context, catalogue, may_pass_on)


def _about_saved(word: Word, own: Dialogue, context: Context, catalogue: Catalogue) -> Dialogue:
    with context.search.effort.bounded():
        upkeep = upkeep_about(word.what[0], " ".join(word.what[1:]), own.request, catalogue, context)
        if own.upkeep and not upkeep.targets:
            return own
        return begun_as(upkeep, replace(own, helped=True), context, catalogue) or own


def begun_by(turn: Turn, own: Dialogue, context: Context, catalogue: Catalogue, may_pass_on: bool) -> Dialogue:
    """Return the dialogue that a first turn begins."""
    if turn.meaning is None:
        if turn.edits or not turn.words:
            raise NotationError("there is no draft to edit")
        if turn.words[0].head == "existing":
            return _about_saved(turn.words[0], own, context, catalogue)
        commands = turn.words[0].head == "command" and may_pass_on
        # Acting now cannot be taken back, so what may hold a time or a condition is never passed on.
        unknown = own.status == "declined" and not own.clauses
        return replace(own, status="passed_on") if commands and unknown else own
    meaning = turn.meaning
    blank = Dialogue(own.request, own.asked_at, own.settings, earlier=own.earlier, found=own.found, doubted=own.doubted)
    with context.search.effort.bounded():
        account = Account().hearing(_heard(own.request, turn, context))
        fresh = advance(_with_meaning(blank, meaning, account), context)
        offer = overlap_in(Sentence(own.request, context), fresh, catalogue)
        return (offer and begun_as(replace(offer, instead=fresh), fresh, context, catalogue)) or fresh


def _spoken_to(word: Word, before: Dialogue, context: Context) -> Dialogue | None:
    """Carry out a word to the dialogue, or a choice. Agreeing to a proposal is never left to a model."""
    if word.head == "choose":
        labels = [option.label for asked in before.questions for option in asked.options]
        if not word.what or not set(word.what) <= set(labels):
            raise NotationError("choose() takes the labels of options")
        options = [option for asked in before.questions for option in asked.options if option.label in word.what]
        things = [entity_id for option in options for entity_id in option.things]
        return engine.reply(before, " , ".join(things) if len(options) > 1 else options[0].label, context)
    if word.head != "reply" or (before.status == "proposed" and word.what[0] in ("yes", "decide")):
        return engine.stay(before, context.search.index.pack.say("assisted.say_ok") * (word.head == "reply"), context)
    phrase = next(words for words, tags in context.search.index.pack.commands.items() if list(tags) == [word.what[0]])
    return engine.reply(before, " ".join(phrase), context)


def turn_on(source: str, before: Dialogue, text: str, context: Context) -> Turn:
    """Return a model's reading of a turn about a dialogue's draft. Raises NotationError."""
    draft = draft_of(before)
    leaves = leaves_in(draft) if draft else []
    chosen = {i for leaf in leaves for ref in (leaf.ref, leaf.other) if ref for i in ref.picked}
    chosen |= {person for leaf in leaves for person in leaf.people}
    said = " . ".join(
        [before.request, *(answer.words for answer in before.answers), *(own.text or "" for own in leaves), text]
    )
    return read_turn(source, Spoken(context.search, said, frozenset(chosen)), draft)


def continued(source: str, before: Dialogue, text: str, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Return the dialogue as a model's reading of a later turn leaves it; None for a new request."""
    turn, context = turn_on(source, before, text, context), without_habits(context) if before.upkeep else context
    if turn.meaning is not None or any(word.head == "existing" for word in turn.words):
        return None
    if turn.edits and before.reading:
        return concluded(edited_by(turn, before, text, context), catalogue, context)
    with context.search.effort.bounded():
        after = _spoken_to(turn.words[0], before, context) if turn.words else engine.unplaced(before, text, context)
        return after and concluded(after, catalogue, context)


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
            _with_meaning(before, meaning, account.hearing(heard)),
            answers=(*before.answers, Answer(text, TYPED, (-1, "", ""))),
            shares=(float("critical" in answered), float("important" in answered)),
            round=0 if before.status == "proposed" else before.round,
        )
        return advance(after, context, improved=True)
