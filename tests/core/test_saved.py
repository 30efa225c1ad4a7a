"""A saved automation is lifted into a meaning, and the edits of that are written back in place."""

import json
import random
from copy import deepcopy

import pytest

from custom_components.say_when.core.existing.catalogue import Catalogue, Existing
from custom_components.say_when.core.existing.configs import Names, listed
from custom_components.say_when.core.existing.plans import read_plan, understood
from custom_components.say_when.core.model.edits import Remove, with_edits
from custom_components.say_when.core.model.meaning import Group, nodes_in
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.notation.mentions import Spoken
from custom_components.say_when.core.notation.reader import read_turn
from custom_components.say_when.core.notation.writer import written
from custom_components.say_when.core.saved.lifting import lifted
from custom_components.say_when.core.saved.origins import TangledError, origin_of
from custom_components.say_when.core.saved.writing import written_back
from custom_components.say_when.core.upkeep.engine import start
from tests.yardstick.offline import cases, context_of

from .talk import among

MOTION = {"trigger": "state", "entity_id": "binary_sensor.kitchen_motion", "to": "on"}
CLEAR = {"trigger": "state", "entity_id": "binary_sensor.kitchen_motion", "to": "off", "for": {"minutes": 5}}
SEVEN = {"trigger": "time", "at": "19:00:00"}
ON = {"action": "light.turn_on", "target": {"entity_id": "light.porch"}}
OFF = {"action": "light.turn_off", "target": {"entity_id": "light.porch"}}
GUESTS = {"condition": "state", "entity_id": "input_boolean.guest_mode", "state": "on"}
ODD = {"action": "rest_command.ping", "data": {"token": "hunter2", "when": "{{ now() }}"}}
WAIT = {"alias": "A while", "delay": "00:02:00"}
PUSH = {"action": "notify.mobile_app_alex_iphone", "data": {"message": "Hi", "data": {"image": "/a.png"}}}
UNTIL_CLEAR = 'add(2, "until", state(is_="clear", thing=thing("kitchen motion"), held="5m"))'
AT_ELEVEN = 'add(1, "rules", rule(when=[at(time="23:00")], do=[do(verb="lock", thing=thing("front door"))]))'


def automation(triggers, actions, conditions=None, **more):
    checks = {"conditions": listed(conditions)} if conditions else {}
    return {"alias": "Welcome", "triggers": listed(triggers), **checks, "actions": listed(actions), **more}


def option(name, *steps, checks=()):
    return {"conditions": [{"condition": "trigger", "id": name}, *checks], "sequence": list(steps)}


PAIR = automation([MOTION | {"id": "a"}, CLEAR | {"id": "b"}], {"choose": [option("a", ON), option("b", OFF)]})


def setting(home="house"):
    context = context_of(home)
    return Names(context.search.index.home, lambda _: None), context


def edited(config, source):
    names, context = setting()
    meaning, untouched = lifted(config, names, context), deepcopy(config)
    edits = read_turn(source, Spoken(context.search), meaning).edits
    after = written_back(with_edits(meaning, edits), config, names, context)
    assert config == untouched
    return after


def decorated(node, chance):
    """A config with names and switched-off parts strewn in."""
    if isinstance(node, list):
        each = [decorated(own, chance) for own in node]
        steps = each and all(isinstance(own, dict) and "action" in own for own in each)
        return [*each, ODD | {"enabled": False}] if steps and chance.random() < 0.2 else each
    if not isinstance(node, dict):
        return node
    named = node.keys() & {"trigger", "condition", "action", "if"} and chance.random() < 0.3
    return {key: decorated(value, chance) for key, value in node.items()} | ({"alias": "Mine"} if named else {})


def test_with_no_edit_every_automation_of_the_cases_comes_back_identical():
    chance, everything = random.Random(1), cases()
    found = {
        (case["home"], json.dumps(config, default=str)): config
        for case in everything
        for key in ("existing", "reference")
        for config in listed(case.get(key))
        if "use_blueprint" not in config
    }
    assert len(found) > 3000
    for (home, _), config in found.items():
        names, context = setting(home)
        bare = Existing("automation.a", "a", config, names).bare
        for own in (bare, bare | {key: decorated(bare[key], chance) for key in bare.keys() & {"triggers", "actions"}}):
            assert json.dumps(written_back(lifted(own, names, context), own, names, context)) == json.dumps(own)


def test_removing_one_message_or_unknown_step_takes_out_that_and_nothing_else():
    chance, tried = random.Random(2), 0
    for home, config in ((case["home"], own) for case in cases() for own in listed(case.get("existing"))):
        names, context = setting(home)
        bare = Existing("automation.a", "a", config, names).bare
        meaning = lifted(bare, names, context)
        lists = [n["do"] for n in nodes_in(meaning) if isinstance(n, Group) and len(n["do"]) > 1]
        steps = [
            leaf for own in lists for leaf in own if leaf.head in ("notify", "announce", "saved") and not leaf.flags
        ]
        if steps:
            leaf, tried = chance.choice(steps), tried + 1
            holder = expected = deepcopy(bare)
            for step in origin_of(leaf).path[:-1]:
                holder = holder[step]
            del holder[origin_of(leaf).path[-1]]
            assert written_back(with_edits(meaning, [Remove(leaf.id)]), bare, names, context) == expected
    assert tried > 20


def test_the_meaning_holds_words_and_no_yaml():
    secret = {"action": "notify.mobile_app_alex_iphone", "data": {"message": "The code is ⟦abcdefghijkl⟧"}}
    config = automation(MOTION, [ON, ODD, secret, GUESTS, OFF | {"enabled": False}])
    text = written(lifted(config, *setting()))
    assert 'do("turn on the Porch Light", verb="on"' in text
    assert all(words in text for words in ("can't put into words", "a secret", "go on only if", "switched off"))
    assert not any(raw in text for raw in ("hunter2", "rest_command", "{{", "⟦"))


def test_a_choice_by_trigger_is_a_rule_each():
    assert [rule.head for rule in lifted(PAIR, *setting())["rules"]] == ["rule", "rule"]


@pytest.mark.parametrize(
    ("before", "source", "changes"),
    [
        (MOTION | {"id": "m", "alias": "Moves"}, 'set(3, held="30m")', {"for": {"minutes": 30}}),
        (MOTION | {"from": "off"}, 'set(3, thing=thing("porch motion"))', {"entity_id": "binary_sensor.porch_motion"}),
        ({"platform": "time", "at": "19:00", "weekday": "mon"}, 'set(3, time="20:00")', {"at": "20:00:00"}),
        (
            {"trigger": "numeric_state", "entity_id": ["sensor.basement_humidity"], "above": "70"},
            'set(3, held="30m")',
            {"for": {"minutes": 30}},
        ),
    ],
)
def test_a_changed_trigger_changes_only_what_differs(before, source, changes):
    assert edited(automation(before, ODD), source) == automation(before | changes, ODD)


def test_a_from_that_would_rule_the_new_state_out_goes():
    (after,) = edited(automation(MOTION | {"from": "off"}, ON), 'set(3, is_="clear", held="5m")')["triggers"]
    assert after == CLEAR


def test_a_changed_action_keeps_its_other_keys_and_its_spelling():
    lamp = {"alias": "Glow", "action": "light.turn_on", "entity_id": ["light.reading_lamp"], "continue_on_error": True}
    after = edited(automation(SEVEN, lamp | {"data": {"brightness": 255}}), 'set(4, values="40 %")')
    assert after["actions"] == [lamp | {"data": {"brightness_pct": 40}}]


def test_a_message_keeps_its_extras_and_its_template():
    assert edited(automation(SEVEN, PUSH), 'set(4, text="Bye")')["actions"][0]["data"] == PUSH["data"] | {
        "message": "Bye"
    }
    own = PUSH | {"data": PUSH["data"] | {"message": "{{ now() }}"}}
    first, second = edited(automation(SEVEN, own), 'set(4, to=["Alex", "Jordan"])')["actions"]
    assert first == own
    assert (second["action"].startswith("notify.mobile_app_"), second["data"]) == (True, own["data"])


def test_hours_and_days_in_one_condition_are_changed_apart():
    hours = {"condition": "time", "after": "22:00", "before": "06:00"}
    config = automation(MOTION, ON, hours | {"weekday": ["mon"]})
    assert edited(config, "remove(5)")["conditions"] == [hours]
    assert edited(config, 'add(2, "only_if", weekdays(days=["sat"]))')["conditions"] == [
        hours | {"weekday": ["mon", "sat"]}
    ]


def test_an_ending_becomes_a_second_half_that_the_conditions_do_not_hold_up():
    after = edited(automation(MOTION, [ON, ODD], GUESTS, mode="single"), UNTIL_CLEAR)
    assert after["triggers"] == [MOTION | {"id": "kitchen_motion_on"}, CLEAR | {"id": "kitchen_motion_off"}]
    assert after["actions"] == [
        {"choose": [option("kitchen_motion_on", ON, ODD, checks=[GUESTS]), option("kitchen_motion_off", OFF)]}
    ]
    assert (after["conditions"], after["mode"]) == ([], "queued")


def test_with_a_restart_the_conditions_come_before_the_run():
    after = edited(automation(MOTION, [ON, WAIT, OFF], GUESTS, mode="restart"), UNTIL_CLEAR)
    assert (after["mode"], after["conditions"][0]["condition"]) == ("restart", "or")
    assert after["actions"] == [
        {"choose": [option("kitchen_motion_on", ON, WAIT, OFF), option("kitchen_motion_off", OFF)]}
    ]
    assert len(lifted(after, *setting())["rules"]) == 2


def test_a_new_trigger_joins_the_half_that_it_is_added_to():
    after = edited(PAIR, 'add(5, "when", at(time="19:00"))')
    assert after == PAIR | {"triggers": [*PAIR["triggers"], SEVEN | {"id": "b"}]}


def test_a_third_rule_is_one_more_option():
    after = edited(PAIR, AT_ELEVEN)
    assert after["actions"][0]["choose"][:2] == PAIR["actions"][0]["choose"]
    assert len(understood(read_plan(after, setting()[0])).rules) == 3


def test_a_step_that_comes_to_last_is_undone_beside_what_follows():
    lit = ON | {"alias": "Glow"}
    after = edited(automation(MOTION, [lit, PUSH]), 'set(4, lasting="5m")')
    assert (after["actions"], after["mode"]) == ([lit, PUSH, {"delay": {"minutes": 5}}, OFF], "restart")


def test_a_step_is_put_under_a_condition_as_it_is():
    source = 'replace(5, branch(only_if=[state(is_="on", thing=thing("guest mode"))], do=[keep(5)]))'
    assert edited(automation(SEVEN, [ON, ODD]), source)["actions"] == [ON, {"if": [GUESTS], "then": [ODD]}]


def test_a_check_that_the_trigger_has_lasted_is_its_hold():
    source = 'add(2, "only_if", state(is_="detect", thing=thing("kitchen motion"), held="1m"))'
    assert edited(automation(MOTION, ON), source) == automation(MOTION | {"for": {"minutes": 1}}, ON)


def test_a_trigger_that_is_known_by_its_position_stays_known():
    second = {"if": [{"condition": "trigger", "id": "1"}], "then": [OFF], "else": [ON]}
    assert edited(automation([MOTION, CLEAR], second), "remove(3)")["triggers"] == [CLEAR | {"id": "1"}]


@pytest.mark.parametrize(
    ("config", "source"),
    [
        (automation(MOTION, [PUSH, WAIT], mode="single"), AT_ELEVEN),
        (automation(MOTION, ON, variables={"who": "{{ trigger.to_state.name }}"}), AT_ELEVEN),
        (automation(MOTION, {"if": [{"condition": "trigger", "id": "0"}], "then": [ON]}), 'add(2, "when", startup())'),
        (automation(SEVEN | {"weekday": "mon"}, ON), 'set(3, time="sunset")'),
        (automation(SEVEN, [ON, ODD]), 'add(2, "when", keep(5))'),
        (automation(SEVEN, ON), "set(1, once=True)"),
    ],
)
def test_what_cannot_be_written_safely_is_refused(config, source):
    with pytest.raises(TangledError):
        edited(config, source)


@pytest.mark.parametrize(
    ("config", "words", "after"),
    [
        (
            automation(MOTION, ON),
            "also turn the light off after 5 minutes without motion",
            "turn on the Porch Light. When the Kitchen Motion has been clear for 5 minutes, turn off the Porch Light.",
        ),
        (automation(SEVEN, ON), "also turn it off at 11 pm", "Light. At 11 pm every day, turn off the Porch Light."),
        (automation(SEVEN, ON), "keep it on until midnight", "Light. At midnight every day, turn off the Porch Light."),
        (automation(SEVEN, [ON, ODD]), "only run if Jordan is home", "At 7 pm every day, if Jordan is home, turn on"),
        (
            automation(MOTION, ON),
            "only run if there is motion for 2 minutes",
            "detecting motion for 2 minutes, turn on",
        ),
    ],
)
def test_a_half_a_hold_or_a_condition_is_added_offline(config, words, after):
    assert after in among([config], f"the Welcome automation should {words}").speech.partition("After:")[2]


@pytest.mark.parametrize(
    "words", ["soll das Licht auch um 23 Uhr ausschalten", "soll das Licht auch ausschalten, wenn keine Bewegung ist"]
)
def test_a_half_is_added_in_german(words):
    names, context = setting("wohnung")
    things = names.home.things.values()
    sensor, light = (next(t.id for t in things if t.kind.id == kind) for kind in ("motion", "light"))
    config = automation(MOTION | {"entity_id": sensor}, ON | {"target": {"entity_id": light}})
    catalogue = Catalogue([Existing("automation.a", "Welcome", config, names)])
    change = start(f"Die Automation Welcome {words}", context, catalogue, Settings()).change
    assert [own["sequence"][0]["action"] for own in change.after["actions"][0]["choose"]] == [
        ON["action"],
        OFF["action"],
    ]


def test_a_new_condition_does_not_hold_up_a_saved_ending():
    after = among([PAIR], "the Welcome automation should only run if guest mode is on").change.after
    assert after == PAIR | {"actions": [{"choose": [option("a", ON, checks=[GUESTS]), option("b", OFF)]}]}


def test_a_stock_message_follows_a_swapped_device():
    door = {"trigger": "state", "entity_id": "binary_sensor.front_door", "to": "on"}
    stock, own = (PUSH | {"data": {"message": text}} for text in ("The Front Door is open.", "Front Door!"))
    change = among([automation(door, [stock, own])], "use the back door instead in the Welcome automation").change
    assert [call["data"]["message"] for call in change.after["actions"]] == ["The Back Door is open.", "Front Door!"]


@pytest.mark.parametrize(
    "text",
    [
        "remove the notification from the Welcome automation",
        'remove the notification from "Welcome"',
        "delete the announcement in the Welcome automation",
    ],
)
def test_removing_a_part_that_is_not_there_deletes_nothing(text):
    assert among([automation(SEVEN, ON)], text).change is None
