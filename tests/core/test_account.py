"""Every word is accounted for, and everything in a result has evidence, in every kind of turn."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.say_when.core.account.contents import contents_of
from custom_components.say_when.core.account.ledger import Account
from custom_components.say_when.core.account.omissions import Heard, Omission
from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.model.plan import At, Do, Plan, Rule, Wait
from custom_components.say_when.core.model.values import HOUR, Clock
from tests.yardstick.offline import context_of

from .talk import among, talk

PORCH = {
    "alias": "Evening porch",
    "triggers": [{"trigger": "time", "at": "19:00:00"}],
    "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}],
}
PANTRY = {
    "alias": "Pantry alert",
    "triggers": [{"trigger": "state", "entity_id": "binary_sensor.pantry_door", "to": "on", "for": {"minutes": 5}}],
    "actions": [{"action": "persistent_notification.create", "data": {"message": "Shut it"}}],
}
# The remark is added to the last turn.
DIALOGUES = [
    ("turn on the porch light at sunset",),
    ("when the front door opens turn on the entryway light",),
    ("notify me when the nursery goes above 78",),
    ("at 10 pm turn off all the lights",),
    ("if the pantry door is open for 5 minutes tell Jordan",),
    ("turn on the porch light in the evening", "7 pm"),
    ("turn on the lamp at 7 pm", "the reading lamp"),
    ("when the nursery gets hot notify me", "78"),
    ("when the front door opens turn on the entryway light for a while", "10 minutes"),
    ("turn on the chandelier", "when the side gate opens"),
    ("when the side gate opens", "turn on the chandelier"),
    ("turn on the porch light at 7 am", "make it 8"),
    ("turn on the porch light at 7 am", "also notify me"),
    ("change the Evening porch automation to 8 pm",),
    ("make the pantry alert wait 10 minutes",),
    ("pause the Evening porch automation",),
    ("change the time of the Evening porch automation", "9 pm"),
    ("change the Evening porch automation to 8 pm", "no, 8:30"),
]
SITUATIONS = [
    "Mia {} home",
    "guest mode {} on",
    "the alarm {} armed",
    "it {} dark outside",
    "the garage door {} closed",
]
OCCASIONS = ["weekends", "Mondays", "the winter", "school nights", "vacation mode", "rainy days"]
REMARKS = st.one_of(
    st.builds(str.format, st.sampled_from(SITUATIONS), st.sampled_from(["has to be", "must be", "can't be", "is"])),
    st.builds(
        str.format,
        st.sampled_from(["only if {}", "unless {}", "that is for when {}", "no point if {}", "I assume {}"]),
        st.sampled_from([situation.format("is") for situation in SITUATIONS]),
    ),
    st.builds(
        str.format,
        st.sampled_from(["{} are an exception", "not on {}", "{} don't count", "I mean this for {}", "{} only"]),
        st.sampled_from(OCCASIONS),
    ),
    st.sampled_from(
        [
            "the kitchen ceiling can stay",
            "40% is plenty",
            "two minutes is enough",
            "Mia is in bed by 9 pm",
            "once a day will do",
            "we are away in August",
            "the porch light must be off",
            "my phone needs to be charging",
        ]
    ),
)


def ending(turns):
    """The dialogue after some turns, and after a yes to "Do you mean this?", which comes before the account."""
    dialogue = among([PORCH, PANTRY], *turns, may_pass_on=False)
    return ending([*turns, "yes"]) if len(dialogue.rivals) == 1 else dialogue


def words_of(text):
    return set(re.findall("[a-z0-9]+", text.casefold()))


def result_of(dialogue):
    return dialogue.change or (dialogue.reading and dialogue.reading.plan)


@settings(max_examples=600)
@given(st.sampled_from(DIALOGUES), REMARKS, st.sampled_from(["{}. {}", "{}, {}", "{}, but {}", "{} - {}.", "{} ({})"]))
def test_a_limiting_remark_alters_the_result_or_is_quoted_back(turns, remark, joint):
    plain, limited = ending(turns), ending((*turns[:-1], joint.format(turns[-1], remark)))
    assert plain.status == "proposed"
    if result_of(limited) == result_of(plain):
        refused = [asked.about.about for asked in limited.questions if asked.about.wants == "rephrase"]
        quoted = " ".join([*limited.speech.split('"')[1::2], *(i for ids in refused for i in ids)])
        telling = words_of(remark) - {"is", "the", "on", "for", "if", "when"}
        assert telling & words_of(quoted), limited.speech
        assert not engine.may_save_unattended(limited)


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (["when the side gate opens turn on the porch light. Mia must be out."], "Mia must be out"),
        (["at 6 am open the office blinds so that they end up at 25%"], "so that they end up at 25%"),
        (["switch the porch light off after the last driveway motion"], "last"),
        (["at 6 am toggle the porch light three times"], "three times"),
        (["when the freezer temperature ≠ 0 notify me"], "≠"),
        (["at 6 am turn on the chandelier and don't notify me"], "don't notify me"),
        (["at 6 am turn on the chandelier and don't open the garage door"], "don't open the garage door"),
        (["turn on the porch light at 7 am", "the neighbours would mind that"], "the neighbours would mind that"),
        (["change the Evening porch automation to 9 pm, I need to be home"], "I need to be home"),
        (["change the Evening porch automation to 9 pm, guest mode must be on"], "guest mode must be on"),
    ],
)
def test_words_that_might_limit_are_asked_about_before_anything_can_be_saved(turns, words):
    asked = ending(turns)
    assert (asked.status, asked.questions[0].about.wants) == ("asking", "rephrase")
    assert f'"{words}"' in asked.speech
    assert [ending([*turns, *["yes"] * count]).status for count in (1, 2)] == ["proposed", "agreed"]


@pytest.mark.parametrize("reply", ["8 minutes", "for 8 minutes"])
@pytest.mark.parametrize(
    "text",
    ["if the side gate is open for 8{} switch on the chandelier", "at sunset run the bedroom fan for 8{}"],
)
def test_a_length_with_no_unit_is_asked_about_and_completed_where_it_stands(text, reply):
    assert '"8"' in talk(text.format("")).questions[0].text
    assert talk(text.format(""), reply).summary == talk(text.format(" minutes")).summary


@pytest.mark.parametrize(
    ("reply", "summary"),
    [
        ("just once", "At 12:25 pm today, turn off the Space Heater."),
        ("from now", "At 12:25 pm today, turn off the Space Heater."),
        ("every time", "When the Space Heater has been on for 25 minutes, turn off the Space Heater."),
        (
            "no, when it's on for 25 minutes",
            "When the Space Heater has been on for 25 minutes, turn off the Space Heater.",
        ),
        ("not every time", None),
    ],
)
def test_a_delay_with_nothing_to_count_from_is_asked_about(reply, summary):
    text = "shut off the space heater after 25 minutes"
    assert [option.label for option in talk(text).questions[0].options] == ["Just once", "Every time"]
    assert talk(text, reply).summary == summary


def test_words_that_are_put_another_way_go_into_the_plan():
    turns = ["when the side gate opens turn on the porch light. It must be dark out.", "only after dark"]
    assert "between sunset and sunrise" in talk(*turns).summary
    assert "left out" not in talk(*turns).speech
    assert 'I left out "It must be dark out".' in talk(turns[0], "only on Mondays").speech


@pytest.mark.parametrize(
    ("turns", "summary"),
    [
        (["{}, but the garage door has to be closed", "a condition"], "if the Garage Door is closed, turn on the"),
        (["{}. Guest mode must be off.", "it's a condition"], "if Guest Mode is off, turn on the"),
        (["{}", "the back door must be locked", "only if the back door is locked"], "if the Back Door is locked"),
        (["{}. Guest mode must be on.", "something to do"], "Porch Light and turn on Guest Mode"),
    ],
)
def test_how_something_must_be_is_not_taken_for_an_order(turns, summary):
    turns = [turn.format("turn on the porch light at 7 pm") for turn in turns]
    assert talk(*turns[:-1]).speech.endswith("a condition, or something to do?")
    assert summary in talk(*turns).speech


def test_background_is_read_back_without_a_question_and_courtesy_is_not():
    told = talk("turn on the porch light at sunset because the steps get slippery")
    assert (told.status, engine.may_save_unattended(told)) == ("proposed", False)
    assert 'I left out "because the steps get slippery".' in told.speech
    polite = talk("Hi! Could you please turn on the porch light at sunset? Thanks")
    assert (polite.assumptions, engine.may_save_unattended(polite)) == ((), True)


@pytest.mark.parametrize(
    ("turns", "summary"),
    [
        (
            ["turn on the porch light in the morning", "6 am unless guest mode is on"],
            "At 6 am every day, if Guest Mode is off, turn on the Porch Light.",
        ),
        (
            ["at 6 am turn on the porch light for a bit", "not 20 minutes, 30"],
            "At 6 am every day, turn on the Porch Light, then wait 30 minutes, then turn off the Porch Light.",
        ),
        (
            ["at 6 am change the colour of the night light", "green, sorry, orange"],
            "At 6 am every day, set the Night Light to orange.",
        ),
        (
            ["unlock the back door at 6 am", "no, lock the front door instead"],
            "At 6 am every day, lock the Front Door.",
        ),
        (
            ["turn on the porch light at 6 am", "no, turn off the chandelier instead"],
            "At 6 am every day, turn off the Chandelier.",
        ),
    ],
)
def test_all_of_a_reply_counts_and_its_last_word_stands(turns, summary):
    assert talk(*turns).speech == f"{summary} Shall I save it?"


def test_a_value_that_is_only_refused_is_no_answer():
    assert talk("at 6 am turn on the porch light for a bit", "not 20 minutes").status == "asking"


@pytest.mark.parametrize(
    ("home", "text", "offered"),
    [
        ("house", "at 9 am charge the scooter", ("switch.ev_charger",)),
        ("flat", "at 7 pm set it to 20", None),
        ("house", "text me whenever the humidity changes", None),
        ("gadgets", "tell me once the dryer has finished", None),
    ],
)
def test_a_thing_that_nobody_named_is_only_offered(home, text, offered):
    dialogue = talk(text, home=home)
    assert dialogue.status == "asking"
    if offered:
        assert dialogue.questions[0].about.candidates == offered
        assert offered[0] in str(talk(text, "yes", home=home).reading.plan)
        assert offered[0] not in str(talk(text, "no", home=home).reading.plan)


def test_the_account_needs_no_reader():
    context = context_of("house")
    plan = Plan(
        (Rule((At(Clock(19 * HOUR)),), (), (Do(("light.porch",), "on"), Wait(60), Do(("lock.front_door",), "lock"))),)
    )
    contents = contents_of(plan, context.search.index.home)
    account = Account().hearing(Heard("turn on the porch light at 7 pm at 30%")).settled(contents, context)
    assert account.omissions == (Omission("30%", limits=True),)
    assert {("thing", "lock.front_door"), ("length", 60)} <= contents - account.evidenced
    assert {("thing", "light.porch"), ("clock", 19 * HOUR)} <= account.evidenced


def test_a_value_that_no_words_gave_is_read_back_as_assumed():
    context, dialogue = context_of("house"), talk("turn on the porch light at 7 pm")
    invented = replace(dialogue.clauses[0], duration=600)
    again = engine.advance(replace(dialogue, clauses=(invented, *dialogue.clauses[1:])), context)
    assert "I assumed 10 minutes." in again.speech
    assert not engine.may_save_unattended(again)
