"""Takes a model's reading of a turn. It meets the same grounding and account as any other."""

from ..dialogue import engine
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue
from ..model.meaning import leaves_in
from ..notation.mentions import Spoken
from ..notation.reader import Turn, Word, read_turn
from ..notation.values import NotationError
from ..reading.ranking import Context
from ..turns.redrafts import Redraft
from ..turns.taking import begun_by, draft_of, edited_by
from ..upkeep.redrafting import concluded, without_habits


def begun(source: str, own: Dialogue, context: Context, catalogue: Catalogue, may_pass_on: bool) -> Dialogue:
    """Return the dialogue that a model's reading of a first turn begins. Raises NotationError."""
    return begun_by(read_turn(source, Spoken(context.search, own.request)), own, context, catalogue, may_pass_on)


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


def changed(source: str, redraft: Redraft, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Return the dialogue that a model's reading of a turn about a saved automation leads to."""
    return redraft.taken(turn_on(source, redraft.draft, redraft.text, context), context, catalogue)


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
