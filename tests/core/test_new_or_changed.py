"""A request is for a new automation, unless its words say otherwise and point at one that is there."""

from unittest.mock import patch

import pytest

from custom_components.say_when.core.upkeep import routing

from .talk import among


def automation(alias, trigger, *actions):
    return {"alias": alias, "triggers": [trigger], "actions": list(actions)}


def at(time):
    return {"trigger": "time", "at": time}


def turns_on(entity_id):
    return {"trigger": "state", "entity_id": entity_id, "to": "on"}


def do(action, *entity_ids):
    return {"action": action, "target": {"entity_id": list(entity_ids)}}


LOW = {"trigger": "numeric_state", "entity_id": ["sensor.car_battery", "sensor.front_lock_battery"], "below": 20}
HOME = [
    automation(
        "Fire",
        turns_on("binary_sensor.kitchen_smoke"),
        do("lock.unlock", "lock.front_door", "lock.back_door"),
        do("light.turn_on", "light.entryway", "light.chandelier"),
    ),
    automation("Kitchen glow", at("19:00:00"), do("light.turn_on", "light.kitchen_ceiling")),
    automation("Porch on", at("18:00:00"), do("light.turn_on", "light.porch")),
    automation("Porch off", at("23:00:00"), do("light.turn_off", "light.porch")),
    automation(
        "Low battery alert", LOW, {"action": "persistent_notification.create", "data": {"message": "Charge it"}}
    ),
    automation(
        "Gate light",
        turns_on("binary_sensor.side_gate"),
        do("light.turn_on", "light.floodlight"),
        {"delay": {"minutes": 2}},
        do("light.turn_off", "light.floodlight"),
    ),
]


@pytest.mark.parametrize(
    "text",
    [
        "at 11 pm lock both doors, turn off the chandelier, and if any windows are open tell me which ones",
        "notify me if the car battery goes above 90% and include the level in the message",
        "on the last day of every month remind me at 8 am to change the water filter",
        "if the nursery gets too warm kill the space heater",
        "remind me to move the bins",
        "remind me to take the battery out",
        "set up an automation for the chandelier",
        "check at 9 pm whether the car battery is above 50% and text me if it isn't",
        "I keep forgetting the filter. On the last Sunday of every month tell me at 9 am to rinse it.",
        "turn on the porch light in the morning",
        "tell me when the washer is not running anymore",
    ],
)
def test_a_request_that_asks_for_no_change_is_new(text):
    dialogue = among(HOME, text)
    assert (dialogue.upkeep, dialogue.is_open) == (None, True), dialogue.speech


def test_a_plain_request_is_not_tried_as_a_change():
    with patch.object(routing, "edited") as edited, patch.object(routing.Finder, "ranked") as ranked:
        assert (
            among(HOME, "turn on the entryway light and the chandelier when the front door opens").status == "proposed"
        )
    assert (edited.called, ranked.called) == (False, False)


@pytest.mark.parametrize("text", ["delete the garage light automation", "move the garage light automation to 9 pm"])
def test_one_that_is_not_there_is_not_stood_in_for(text):
    assert among(HOME, text).speech.startswith("I can't find an automation like that.")


def test_taking_one_thing_out_keeps_the_rest():
    change = among(HOME, "remove the front door lock battery from the low battery alert").change
    assert (change.kind, change.after["triggers"][0]["entity_id"]) == ("change", ["sensor.car_battery"])


@pytest.mark.parametrize("text", ["pause all the automations that control lights", "delete the porch automations"])
def test_several_are_never_taken_for_one(text):
    dialogue = among(HOME, text)
    assert (dialogue.status, dialogue.change.kind) == ("proposed", "several")
    assert all(part.name in dialogue.speech for part in dialogue.change.parts)


@pytest.mark.parametrize("reply", ["Neither, it's a new one", "make a new one", "no, this is a separate automation"])
def test_an_overlap_is_offered_and_a_new_one_can_always_be_had(reply):
    text = "when the side gate opens turn on the floodlight for 10 minutes"
    assert [option.label for option in among(HOME, text).questions[0].options] == [
        'change "Gate light"',
        "make a new one",
    ]
    assert among(HOME, text, "change it").change.after["actions"][1] == {"delay": {"minutes": 10}}
    fresh = among(HOME, text, reply)
    assert (fresh.status, fresh.change) == ("proposed", None)


def test_an_automation_is_chosen_by_its_name_before_its_devices():
    alike = [automation("Porch lamp", at("18:00:00"), do("light.turn_on", "light.entryway")), *HOME[3:4]]
    alike[1] = alike[1] | {"alias": "Late"}
    chosen = among(alike, "move the light automation to 9 pm", "the porch one")
    assert chosen.change.name == "Porch lamp"


def test_a_new_one_is_among_the_automations_to_choose_from():
    turns = ["change the porch automation to 9 pm"]
    assert among(HOME, *turns).questions[0].options[-1].label == "make a new one"
    assert among(HOME, *turns, "Neither, it's a new one").upkeep is None
    assert among(HOME, *turns, "neither").status == "cancelled"


def test_a_ban_on_what_an_automation_does_may_be_a_change_to_it():
    locking = {
        "alias": "Evening bolt",
        "triggers": [{"trigger": "time", "at": "21:00:00"}],
        "actions": [{"action": "lock.lock", "target": {"entity_id": "lock.back_door"}}],
    }
    asked = among([locking], "never lock the back door when Mia is home")
    assert (asked.status, asked.questions[0].about.code) == ("asking", "edit_or_new")


def test_a_request_with_a_word_for_deleting_in_it_deletes_nothing():
    school = automation("Sunday to Thursday wind down", at("21:30:00"), do("light.turn_off", "light.chandelier"))
    dialogue = among(
        [school | {"conditions": [{"condition": "time", "weekday": ["sun", "mon", "tue", "wed", "thu"]}]}],
        "Bin day is Thursday and we've missed it two weeks running. Every Wednesday at 8 pm, send Jordan "
        '"bins out please", or send it to me if he\'s not home. Whoever gets it, turn the floodlight on for 10 minutes '
        "so they can see the path.",
    )
    assert "deleted" not in dialogue.speech
