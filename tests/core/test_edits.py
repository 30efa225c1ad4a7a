"""Edits on a meaning, whether a model writes them or the parser's corrections come to them."""

import pytest

from custom_components.say_when.core.assisted.turns import begun
from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.existing.catalogue import Catalogue
from custom_components.say_when.core.model.edits import Add, NoSuchNodeError, Remove, with_edits
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.notation.mentions import Spoken
from custom_components.say_when.core.notation.reader import read_turn
from tests.yardstick.offline import context_of

from .trees import DOOR, GUESTS, HOME, do, meaning_of, read_back, reading_of

# automation 1, rule 2, door 3, unless 4, guests 5, porch light 6, reading lamp 7
DRAFT = f"rule(when=[{DOOR}], only_if=[unless({GUESTS})], do=[{do('on', 'porch light')}, {do('on', 'reading lamp')}])"
BOTH = "turn on the Porch Light and the Reading Lamp."


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ('set(3, held="5m")', f"When the Pantry Door has been open for 5 minutes, if Guest Mode is off, {BOTH}"),
        ("remove(5)", f"When the Pantry Door opens, {BOTH}"),
        (f'remove(4)\nadd(2, "only_if", {HOME})', f"When the Pantry Door opens, if Jordan is home, {BOTH}"),
        (
            f"remove(4)\nreplace(7, branch(only_if=[{HOME}], do=[keep(7)]))",
            "When the Pantry Door opens, turn on the Porch Light and if Jordan is home, turn on the Reading Lamp.",
        ),
        (
            'remove(4)\nadd(2, "do", wait(length="1m"), before=7)',
            "When the Pantry Door opens, turn on the Porch Light, then wait 1 minute, then turn on the Reading Lamp.",
        ),
        (
            "remove(4)\nremove(7)\nset(2, reverse=True)",
            "When the Pantry Door opens, turn on the Porch Light. "
            "When the Pantry Door closes, turn off the Porch Light.",
        ),
    ],
)
def test_an_edit_changes_only_what_it_names(edits, expected):
    draft = meaning_of(DRAFT)
    turn = read_turn(edits, Spoken(context_of("house").search), draft)
    assert read_back(reading_of(with_edits(draft, turn.edits))) == expected


@pytest.mark.parametrize("edit", [Remove(99), Remove(1), Add(3, "do", meaning_of(DRAFT))])
def test_an_edit_with_no_place_is_refused(edit):
    with pytest.raises(NoSuchNodeError):
        with_edits(meaning_of(DRAFT), [edit])


REQUEST = "if Jordan is home light the porch when the pantry door opens, and the lamp whatever happens"
READING = """automation(rule(
    when=[state("when the pantry door opens", is_="open", thing=thing("pantry door", kind="door"))],
    do=[
        branch(
            only_if=[presence("if Jordan is home", who="Jordan")],
            do=[do("light the porch", verb="on", thing=thing("porch", kind="light"))],
        ),
        do("and the lamp whatever happens", verb="on", thing=thing("lamp", kind="lamp")),
    ],
))"""


@pytest.mark.parametrize(
    ("remark", "opening"),
    [
        ("only on weekdays", "When the Pantry Door opens on weekdays, if Jordan"),
        ("unless guest mode is on", "When the Pantry Door opens, if Guest Mode is off, if Jordan"),
        ("or when the side gate opens", "When the Pantry Door opens or when the Side Gate opens, if Jordan"),
    ],
)
def test_the_parser_answers_and_corrects_a_tree_without_losing_its_scope(remark, opening):
    context = context_of("house")
    dialogue = begun(READING, engine.start(REQUEST, context, Settings()), context, Catalogue(), False)
    for text in ("the reading lamp", remark):
        dialogue = engine.reply(dialogue, text, context)
    assert dialogue.summary == f"{opening} is home, turn on the Porch Light; either way, turn on the Reading Lamp."


def test_one_answer_holds_for_each_mention_in_the_same_words():
    context, lamp = context_of("house"), 'thing=thing("lamp", kind="lamp")'
    when, off = f'state("once the lamp is lit", is_="on", held="vague", {lamp})', f'do("kill it", verb="off", {lamp})'
    own = engine.start("once the lamp is lit, kill it", context, Settings())
    dialogue = begun(f"automation(rule(when=[{when}], do=[{off}]))", own, context, Catalogue(), False)
    for answer in ("the desk lamp, sorry, I mean the reading lamp", "5 minutes"):
        dialogue = engine.reply(dialogue, answer, context)
    assert dialogue.summary == "When the Reading Lamp has been on for 5 minutes, turn off the Reading Lamp."


@pytest.mark.parametrize(
    ("level", "answer", "expected"),
    [
        ('compare="above", values=75, or_setpoint=True', "the set one", "the set temperature of"),
        ('compare="above", values=75, or_setpoint=True', "measured", "the temperature of"),
        ('compare="outside"', "between 65 and 75", "goes outside 65 °F to 75 °F"),
    ],
)
def test_an_open_reading_is_settled_by_the_answer(level, answer, expected):
    context, request = context_of("house"), "mind the upstairs thermostat, 75, and tell me"
    thing = 'measure="temperature", thing=thing("upstairs thermostat", kind="thermostat")'
    source = f'automation(rule(when=[level("{request}", {level}, {thing})], do=[notify("tell me")]))'
    dialogue = begun(source, engine.start(request, context, Settings()), context, Catalogue(), False)
    assert expected in engine.reply(dialogue, answer, context).summary
