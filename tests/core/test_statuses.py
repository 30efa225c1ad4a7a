"""Things whose states have names of their own, and names as programs write them. No weights have a part in these."""

from copy import copy
from dataclasses import replace
from functools import cache

import pytest

from custom_components.say_when.core.grounding.statuses import status_among
from custom_components.say_when.core.model.kinds import kind_of
from custom_components.say_when.core.tagging.index import Index, Search
from tests.core.marked import hold, marker_of
from tests.yardstick.offline import context_of
from training.brackets import parsed

ADDED = [
    ("sensor.pollen", "Garden Pollen", None, ("low", "high", "very_high")),
    ("sensor.bin", "Compost Caddy", None, ("empty", "half", "brimming")),
    ("binary_sensor.attic_heat", "Attic Heat", "heat", ()),
    ("binary_sensor.boiler_co", "Boiler CO", "carbon_monoxide", ()),
    ("switch.porch_pir", "Porch Light Motion Sensor", None, ()),
    ("input_select.chime", "Chime Mode", None, ("off", "soft", "shrill")),
]


@cache
def index():
    own = context_of("house").search.index
    like = own.home.things["sensor.washer"]
    added = {
        key: replace(
            like,
            id=key,
            name=name,
            device_class=sort,
            options=options,
            area=None,
            kind=kind_of(key.split(".")[0], sort),
        )
        for key, name, sort, options in ADDED
    }
    return Index(replace(own.home, things={**own.home.things, **added}), own.pack)


def say(*turns, marker=None):
    own = copy(index())
    own.marker = marker
    return hold(replace(context_of("house"), search=Search(own)), *turns)


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("tell me when the garden pollen is high", "When the Garden Pollen changes to high, notify Alex."),
        ("at 9 pm every day switch the chime mode off", "At 9 pm every day, set Chime Mode to off."),
        ("at 9 pm every day setChimeMode to soft", "At 9 pm every day, set Chime Mode to soft."),
    ],
)
def test_a_status_is_named_by_its_own_word(text, summary):
    assert say(text).summary == summary


@pytest.mark.parametrize(("words", "status"), [("very high", "very_high"), ("high", "high"), ("low or high", None)])
def test_words_name_one_status_at_most(words, status):
    assert status_among(words, ADDED[0][-1]) == status


@pytest.mark.parametrize(("side", "word", "change"), [("above", "hot", "on"), ("below", "cool", "off")])
def test_a_sensor_of_heat_needs_no_threshold(side, word, change):
    line = f"{{do:notify tell [me me]}} {{when:{side} when [temperature the attic heat sensor] is {word}}}"
    assert say(parsed(line).text, marker=marker_of(line)).summary == f"When the Attic Heat turns {change}, notify Alex."


def test_statuses_are_offered_where_none_fits():
    text = "tell me when the compost caddy starts"
    assert say(text).speech.endswith('do you mean by "when the compost caddy starts": empty, half or brimming?')
    assert say(text, "brimming").summary == "When the Compost Caddy changes to brimming, notify Alex."
    assert say(text, "not empty").status == "asking"


def test_settings_are_offered_where_none_fits():
    text = "at 9 pm every day set the chime mode to eco"
    assert [option.label for option in say(text).questions[0].options] == ["off", "soft", "shrill"]
    assert say(text, "the second one").summary == "At 9 pm every day, set Chime Mode to soft."


def test_an_alarm_that_only_says_yes_or_no_can_be_high():
    assert say("tell me when the boiler CO is high").summary == "When the Boiler CO is triggered, urgently notify Alex."


def test_the_switch_of_a_lights_sensor_is_no_light():
    assert "switch.porch_pir" in index().of_nature("switch") - index().of_nature("light")
