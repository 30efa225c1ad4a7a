from dataclasses import replace

import pytest
import yaml

from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.dialogue.picking import pick
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.tagging.index import Index, Search
from tests.yardstick.offline import HERE, context_of

from .talk import among, talk

TRANSCRIPTS = yaml.safe_load((HERE.parent / "core/transcripts.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("turns", "reply"), TRANSCRIPTS.items())
def test_transcripts(turns, reply):
    dialogue = talk(*turns.split(" // "))
    assert (dialogue.summary or dialogue.speech or dialogue.status) == reply


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("yes please", "agreed"),
        (" Yes, save it.", "agreed"),
        ("ok go ahead", "agreed"),
        ("ok wait", "proposed"),
        ("no", "proposed"),
        ("yes but only on Mondays", "proposed"),
        ("will it turn off again?", "proposed"),
        ("say that again", "proposed"),
        ("yes don't save it yet", "cancelled"),
        ("no, never mind", "cancelled"),
        ("start over", "asking"),
    ],
)
def test_only_a_yes_agrees(reply, status):
    assert talk("turn on the porch light at 7 pm", reply).status == status


@pytest.mark.parametrize("request_", ["turn on the lamp at 7 pm", "turn on the porch light at 7 pm"])
def test_nonsense_cannot_go_on_for_ever(request_):
    assert any(not talk(request_, *["flibbertigibbet"] * count).is_open for count in range(1, 7))


def test_a_request_past_the_limits_is_refused():
    assert "too long" in talk("turn on the porch light " * 50).speech
    assert "too many parts" in talk("on, " * 41).speech


def test_a_first_name_that_two_people_share_is_asked_about():
    context = context_of("house")
    home = context.search.index.home
    names = {"person.jordan": "Chris Green", "person.mia": "Chris White"}
    things = {**home.things, **{key: replace(home.things[key], name=name) for key, name in names.items()}}
    context = replace(context, search=Search(Index(replace(home, things=things), context.search.index.pack)))
    vague = engine.start("when Chris gets home turn on the porch light", context, Settings(), may_pass_on=True)
    assert set(vague.questions[0].about.candidates) == set(names)
    exact = engine.start("when Chris White gets home turn on the porch light", context, Settings(), may_pass_on=True)
    assert exact.summary == "When Chris White gets home, turn on the Porch Light."


@pytest.mark.parametrize("opening", [(), ("turn on the porch light at 7 pm",)])
def test_a_turn_with_too_many_readings_is_refused_and_the_draft_is_kept(opening):
    dialogue = among([], *opening, "night light " * 80)
    assert "too many parts" in dialogue.speech
    assert dialogue.status == ("proposed" if opening else "declined")


def test_my_phone_is_the_speakers_whatever_another_is_called():
    assert "Alex iPhone Battery Level" in talk("tell me when my phone battery is below 30%").summary


def test_a_floor_in_an_answer_is_no_plural():
    picked = pick("the upstairs lamp", ["light.alex_lamp", "light.jordan_lamp"], context_of("house"))
    assert not picked.settled


def test_a_remark_that_changes_nothing_is_asked_about():
    dialogue = talk(
        "tell me when the office is above 75", "no, that'll cost a fortune, put it back to what I had first"
    )
    assert dialogue.status == "asking"


def test_a_correction_may_follow_a_question():
    assert "all that it will do" in talk("turn on the porch light at 9 pm", "Did I say on?").speech
    assert "all that it will do" not in talk("turn on the porch light at 9 pm", "Did I say on? I meant off.").speech
