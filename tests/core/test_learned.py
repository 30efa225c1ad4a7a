"""What marks are made into, and how the two readers are chosen between. No weights have a part in these."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from custom_components.say_when.core.dialogue.engine import may_save_unattended
from custom_components.say_when.core.learned.clauses import clauses_in
from custom_components.say_when.core.learned.names import names_in
from custom_components.say_when.core.learned.plausibility import plausibility
from custom_components.say_when.core.model.memory import Case, Recall
from tests.core.marked import context_with, draft_of, hold, marker_of
from tests.yardstick.offline import context_of
from training.brackets import parsed

LABELLED = yaml.safe_load(Path(__file__).with_name("labelled.yaml").read_text(encoding="utf-8"))
STRANGE = "{do:on Gladden [light the porch light]} {when:open whensoever [door the back door] swings ajar}"
ITS_SUMMARY = "When the Back Door opens, turn on the Porch Light."
ON_OPENING = "when the back door opens, turn on the porch light at 50% and tell me"
AT_SEVEN = "turn on the porch light at 7 pm on weekdays"


def text(line):
    return parsed(line).text


@pytest.mark.parametrize(("line", "reply"), LABELLED)
def test_labels_become_a_meaning(line, reply):
    dialogue = draft_of(line)
    assert (dialogue.summary or dialogue.speech) == reply


def test_wording_that_the_rules_lack_is_read_and_never_saved_unattended():
    assert hold(context_with(None), text(STRANGE)).status != "proposed"
    dialogue = hold(context_with(marker_of(STRANGE)), text(STRANGE))
    assert (dialogue.status, dialogue.summary, dialogue.helped) == ("proposed", ITS_SUMMARY, False)
    assert not may_save_unattended(dialogue)


def test_a_plain_request_costs_no_pass():
    def marker(*_):
        pytest.fail("the network was asked")

    assert hold(context_with(marker), "turn on the porch light at sunset on weekdays").status == "proposed"


def test_a_weak_reading_is_put_to_the_speaker_first():
    context = context_with(marker_of((STRANGE, 0.2)))
    asked = hold(context, text(STRANGE))
    assert ([q.about.code for q in asked.questions], ITS_SUMMARY in asked.speech) == (["weak"], True)
    agreed = hold(context, text(STRANGE), "yes")
    assert (agreed.summary, agreed.speech) == (ITS_SUMMARY, "Good. Shall I save it?")
    assert hold(context, text(STRANGE), "yes", "yes").status == "agreed"
    assert hold(context, text(STRANGE), "no").speech.startswith("All right, let's start again.")


def test_a_weak_reading_is_put_once_its_holes_are_filled():
    line = STRANGE.replace("[light the porch light]", "[lamp the lamp]")
    context = context_with(marker_of((line, 0.2)))
    assert hold(context, text(line)).questions[0].about.code == "which"
    assert hold(context, text(line), "the desk lamp").questions[0].about.code == "weak"


def test_the_next_reading_follows_one_that_is_turned_down():
    other = STRANGE.replace("{do:on", "{do:set.color")
    context = context_with(
        marker_of(
            (STRANGE.replace("porch light", "reading lamp"), 0.4), (other.replace("porch light", "reading lamp"), 0.3)
        )
    )
    said = text(STRANGE).replace("porch light", "reading lamp")
    assert hold(context, said, "no").speech == "Which colour?"
    assert "set the Reading Lamp to blue. Is that what you mean?" in hold(context, said, "no", "blue").speech


def test_a_fault_behind_a_question_counts():
    line = "{never:on [fan The fan] should never be on [for for more than 2 hours] at time}"
    meant = "When the Master Bedroom Fan has been on for 2 hours, turn off the Master Bedroom Fan."
    assert hold(context_with(None), text(line), "the bedroom one").summary != meant
    assert hold(context_with(marker_of(line)), text(line), "the bedroom one").summary == meant


def test_a_value_that_comes_as_an_afterthought_is_asked_about():
    line = f"{STRANGE.replace('porch light]', 'porch light] at [value 40%]')}. Actually make that 60%"
    assert draft_of(line).account.doubts


def test_readings_that_one_answer_makes_whole_are_both_offered():
    line = STRANGE.replace("[light the porch light]", "[fan the fan]")
    context = context_with(marker_of((line, 0.4), (line.replace("{do:on", "{do:toggle"), 0.3)))
    asked = hold(context, text(line), "the bedroom one")
    assert [option.label for option in asked.questions[0].options] == [
        "turn on the Master Bedroom Fan", "toggle the Master Bedroom Fan", "None of these",
    ]  # fmt: skip
    assert "toggle" in hold(context, text(line), "the bedroom one", "the second").summary


def test_close_readings_are_both_offered():
    context = context_with(marker_of((STRANGE, 0.45), (STRANGE.replace("do:on", "do:off"), 0.4)))
    labels = [option.label for option in hold(context, text(STRANGE)).questions[0].options]
    assert labels == ["turn on the Porch Light", "turn off the Porch Light", "None of these"]
    assert hold(context, text(STRANGE), "the second one").summary == ITS_SUMMARY.replace(" on ", " off ")
    assert hold(context, text(STRANGE), "neither").speech.startswith("All right, let's start again.")


def test_a_reading_that_makes_no_sense_in_the_home_loses_to_a_less_likely_one():
    context = context_with(marker_of((STRANGE.replace("do:on", "do:lock"), 0.6), (STRANGE, 0.3)))
    assert ITS_SUMMARY in hold(context, text(STRANGE)).speech


@pytest.mark.parametrize(("review", "status"), [(None, "proposed"), ("reported", "asking")])
def test_what_was_agreed_to_is_not_doubted_again(review, status):
    case = Case(
        "1", "me", "en", "", text(STRANGE), "", success=0.8, summary=ITS_SUMMARY, shape="learned", review=review
    )
    context = replace(context_with(marker_of((STRANGE, 0.2))), recall=Recall(cases=[case]))
    assert hold(context, text(STRANGE)).status == status


def test_an_ordinary_command_is_passed_on():
    context = context_with(marker_of("=command keep the porch light on"))
    assert hold(context, "turn on the porch light").status == "passed_on"


@pytest.mark.parametrize(
    ("request_", "reply", "summary"),
    [
        (
            "tell me when the office gets hot",
            "[oops 75, or no,] [value 78] suits my old bones, {if:time and workdays alone count}",
            "When the Office Temperature goes above 78 °F on weekdays, notify Alex.",
        ),
        (
            ON_OPENING,
            "{do:notify.drop spare me the buzzing of a message}",
            "When the Back Door opens, set the Porch Light to 50%.",
        ),
        (
            ON_OPENING,
            "{if:time and [about the light] solely matters after sunset}",
            "When the Back Door opens, if it is between sunset and sunrise, set the Porch Light to 50%; "
            "either way, notify Alex.",
        ),
        (
            AT_SEVEN,
            "{do:off.also@light and thereafter snuff it} {when:time at 11 pm}",
            "At 7 pm on weekdays, turn on the Porch Light. At 11 pm on weekdays, turn off the Porch Light.",
        ),
        (
            "turn on the porch light at 7 pm on Mondays and Tuesdays",
            "{if:time Sunday} suits us better than [old Tuesday]",
            "At 7 pm on Mondays and Sundays, turn on the Porch Light.",
        ),
        (
            "at 7 pm every day turn off the kitchen lights",
            "{do:off.drop spare [pendant the island pendants]}",
            "At 7 pm every day, turn off the Kitchen Ceiling and the Under Cabinet Lights.",
        ),
        (
            "tell me when the back door is left open",
            "[oops ten minutes? heavens no, say] [for four]",
            "When the Back Door has been open for 4 minutes, notify Alex.",
        ),
        (
            "tell me when the back door is left open",
            '[for 3 minutes], and it ought to read "[text shut the fridge]"',
            'When the Back Door has been open for 3 minutes, send Alex "shut the fridge".',
        ),
        (
            ON_OPENING,
            "I never notice it there. Pick [lamp the office desk lamp]",
            "When the Back Door opens, set the Office Desk Lamp to 50% and notify Alex.",
        ),
        (
            ON_OPENING,
            "[who Jordan] looks after that, so it goes to [who Jordan] and not [me me]",
            "When the Back Door opens, set the Porch Light to 50% and notify Jordan.",
        ),
        (
            ON_OPENING,
            "my eyes want it [by 20%] brighter",
            "When the Back Door opens, set the Porch Light to 70% and notify Alex.",
        ),
        (
            "tell me when the back door has been open for 10 minutes",
            "the groceries need [for an extra 5 minutes] most days",
            "When the Back Door has been open for 15 minutes, notify Alex.",
        ),
        (
            "tell me when the back door has been open for 10 minutes",
            "[old 10] lets the flies in. [value 4]",
            "When the Back Door has been open for 4 minutes, notify Alex.",
        ),
        (
            "turn on the porch light at 7 pm",
            "we leave before dawn as well, so {when:time 5 am} suits",
            "At 7 pm and at 5 am every day, turn on the Porch Light.",
        ),
        (
            "when the office temperature goes above 80 turn on the office desk lamp at 30%",
            "over [value 85], and at [value full] blast, my eyes being what they are",
            "When the Office Temperature goes above 85 °F, set the Office Desk Lamp to 100%.",
        ),
        (
            "tell me when the office temperature goes above 80",
            "{when:detect@presence only if it stays up there [for for 20 minutes]}, as the sun plays tricks",
            "When the Office Temperature has been above 80 °F for 20 minutes, notify Alex.",
        ),
        (
            "tell me when the office temperature goes above 80",
            "knock [by a degree] off",
            "When the Office Temperature goes above 79 °F, notify Alex.",
        ),
        (
            "turn on the porch light at 7 pm",
            "bring it forward [for ten minutes], the bulb takes ages to warm up",
            "At 6:50 pm every day, turn on the Porch Light.",
        ),
        (
            "tell me when Mia gets to school",
            "that should go to [who Jordan], not [old me]",
            "When Mia arrives at School, notify Jordan.",
        ),
        (
            "turn on the porch light at 7 pm and off at 10 pm",
            "the dog comes in late these days, {until:time let it burn till 11 pm}",
            "At 7 pm every day, turn on the Porch Light. At 11 pm every day, turn off the Porch Light.",
        ),
    ],
)
def test_a_reply_edits_the_draft(request_, reply, summary):
    line = f"=reply {reply}"
    assert hold(context_with(None), request_, text(line)).summary != summary
    assert hold(context_with(marker_of(line)), request_, text(line)).summary == summary


def test_an_unsure_edit_is_put_to_the_speaker():
    line = "=reply {do:notify.drop spare me the buzzing of a message}"
    asked = hold(context_with(marker_of((line, 0.4))), ON_OPENING, text(line))
    assert [question.about.code for question in asked.questions] == ["weak"]


@pytest.mark.parametrize(
    ("request_", "reply", "summary"),
    [
        (
            AT_SEVEN,
            "that is too soon for us, {when:time make it 8 pm}",
            "At 8 pm on weekdays, turn on the Porch Light.",
        ),
        (
            "turn off the porch light at 7 pm",
            "{do:on.also and [lamp the office desk lamp] too}",
            "At 7 pm every day, turn off the Porch Light and the Office Desk Lamp.",
        ),
        (
            "at 7 pm every day turn off the kitchen lights",
            "leave out [pendant+ the island pendants]",
            "At 7 pm every day, turn off the Kitchen Ceiling and the Under Cabinet Lights.",
        ),
        (AT_SEVEN, "{unless:time not just on weekdays}", "At 7 pm every day, turn on the Porch Light."),
    ],
)
def test_the_words_around_a_mark_can_overrule_it(request_, reply, summary):
    line = f"=reply {reply}"
    dialogue = hold(context_with(marker_of(line)), request_, text(line))
    assert (dialogue.status, dialogue.summary) == ("proposed", summary)


def test_both_readings_of_a_remark_are_offered_if_the_readers_differ():
    request_, line = (
        "at 7 pm every day turn off the kitchen lights",
        "=reply {do:off.drop [pendant+ the island pendants] can stay on}",
    )
    context = context_with(marker_of(line))
    (asked,) = hold(context, request_, text(line)).questions
    assert (asked.about.code, len(asked.options)) == ("reading", 3)
    for said in (asked.options[1].label, asked.options[1].label.replace(" and", ", and") + "."):
        chosen = hold(context, request_, text(line), said)
        assert chosen.summary == "At 7 pm every day, turn off the Kitchen Ceiling and the Under Cabinet Lights."


def test_marks_that_say_the_same_add_up():
    lines = (
        "=reply {do:notify.drop spare me the buzzing} though",
        "=reply {do:notify.drop spare me the buzzing though}",
    )
    context = context_with(marker_of(*((line, 0.48) for line in lines)))
    assert hold(context, ON_OPENING, text(lines[0])).summary == "When the Back Door opens, set the Porch Light to 50%."


def test_an_answer_can_turn_the_side_of_a_threshold():
    line = "=reply I fret once it is above [value 80], what with the orchids"
    dialogue = hold(context_with(marker_of(line)), "tell me when the office gets cold", text(line))
    assert dialogue.summary == "When the Office Temperature goes above 80 °F, notify Alex."


def test_a_reading_that_could_change_nothing_loses():
    words = "{do:on Gladden [light the porch light]} {when:%s whensoever [%s the back door] swings ajar}"
    futile = "{do:on Gladden [light the porch light]} {when:on@light whensoever} the back door swings ajar"
    dialogue = hold(context_with(marker_of((futile, 0.6), (words % ("open", "door"), 0.39))), text(futile))
    assert ITS_SUMMARY in dialogue.speech


def test_a_day_that_a_correction_passes_over_is_asked_about():
    dialogue = hold(context_with(None), AT_SEVEN, "take out Monday and put in Sunday")
    assert [(asked.about.code, asked.about.words) for asked in dialogue.questions] == [("left_out", "put in Sunday")]


@pytest.mark.parametrize(
    "reply",
    [
        "{until:off@light whoa, douse} {when:time at 9 pm}",
        "{do:lock whoa, bolt [lock the back door]} sooner than [old the gewgaw]",
        "whoa, not [lamp the office desk lamp], {if:time and Sundays}",
    ],
)
def test_marks_that_contradict_themselves_edit_nothing(reply):
    line = f"=reply {reply}"
    plain, learned = (hold(context_with(marker), AT_SEVEN, text(line)) for marker in (None, marker_of(line)))
    assert learned.speech == plain.speech


def test_a_reply_that_fits_two_nodes_edits_neither():
    request_, line = (
        "at 7 pm set the porch light to 50% and the hallway light to 30%",
        "=reply bah, [value 10%] suffices",
    )
    plain, learned = (hold(context_with(marker), request_, text(line)) for marker in (None, marker_of(line)))
    assert learned.speech == plain.speech


@pytest.mark.parametrize(
    ("line", "doubted"),
    [
        ("{when:clear when no [gas gas] is detected}", False),
        ("{when:detect when no [gas gas] is detected}", True),
        ("{do:arm disarm [alarm the alarm]}", True),
        ("{do:on turn [lamp the lamp]} and {do:on [fan the fan] on}", True),
        ("{do:on turn [lamp the lamp] and [fan the fan] on}", False),
        ("{when:time when it suits}", True),
        ("{when:sometime when it suits}", False),
    ],
)
def test_marks_that_the_words_contradict_are_doubted(line, doubted):
    assert (plausibility(clauses_in(parsed(line), context_of("house").search)) < 0.5) == doubted


def test_whole_names_are_found():
    said = "Dim the office desk lamp when Mia shuts the back door"
    found = names_in(said, context_of("house").search.index)
    assert [said[start:end] for start, end in found] == ["office desk lamp", "back door"]


def test_the_rules_can_add_to_a_learned_draft():
    line = "{do:on Gladden [light the porch light]} {unless:on barring [mode guest mode]} {if:time on Mondays}"
    dialogue = hold(context_with(marker_of(line)), text(line), "at 7 pm", "and lock the back door too")
    assert dialogue.summary == (
        "At 7 pm on Mondays, if Guest Mode is off, turn on the Porch Light and lock the Back Door."
    )


@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize(
    "line",
    [
        "=reply [value 85] for the office and [value 75] for the nursery",
        "=reply [value 75] for the nursery and [value 85] for the office",
    ],
)
def test_each_threshold_goes_to_the_thing_that_it_is_said_of(line, marked):
    context = context_with(marker_of(line) if marked else None)
    dialogue = hold(context, "alert me when the office or the nursery is too hot", text(line))
    assert dialogue.summary == (
        "When the Office Temperature goes above 85 °F or when the Nursery Temperature goes above 75 °F, notify Alex."
    )


def test_a_plug_is_the_fan_of_a_room_that_has_no_other():
    line = "{when:above when [temperature the den] is over [value 26]} {do:on [fan the fan] goes on}"
    assert "turn on the Desk Fan" in draft_of(line, "messy").summary
