"""A mention is settled on evidence, and where that is thin the likeliest things are offered."""

from copy import copy
from dataclasses import replace

import pytest

from custom_components.say_when.core.bridge.revisions import clauses_of
from custom_components.say_when.core.dialogue.answers import answer
from custom_components.say_when.core.model.ambiguity import Ambiguity
from custom_components.say_when.core.model.reports import option_named
from custom_components.say_when.core.tagging.index import Search
from tests.yardstick.offline import context_of

from .trees import meaning_of, reading_of


def watching(trigger, home, context=None):
    return reading_of(meaning_of(f"rule(when=[{trigger}], do=[notify()])", home=home), home, context)


def state(words, kind, how='is_="on"'):
    return f'state({how}, thing=thing("{words}", kind="{kind}"))'


@pytest.mark.parametrize(
    ("home", "trigger", "meant"),
    [
        ("gadgets", state("tea urn", "switch"), "switch.tea_urn"),
        ("gadgets", state("side door", "door", 'is_="open"'), "binary_sensor.side_door"),
        ("gadgets", state("kitchen W", "light"), "light.kitchen_west"),
        (
            "gadgets",
            'presence("a person on the patio", who="someone", place=thing("patio"))',
            "binary_sensor.patio_person",
        ),
        ("house", state("mode", "mode", 'option="sleep"'), "input_select.house_mode"),
        ("house", state("washer", "washer", 'option="Running"'), "sensor.washer"),
        (
            "house",
            'level(compare="above", values=60, thing=thing("master bathroom", kind="humidity"))',
            "sensor.bathroom_humidity",
        ),
    ],
)
def test_a_clear_winner_is_taken(home, trigger, meant):
    reading = watching(trigger, home)
    assert (reading.plan.rules[0].triggers[0].things, reading.ambiguities) == ((meant,), ())


def test_a_word_that_names_nothing_is_passed_over_aloud():
    (assumed,) = watching(state("blasted pantry door", "door", 'is_="open"'), "house").ambiguities
    assert (assumed.severity, assumed.about) == ("optional", ("binary_sensor.pantry_door",))


@pytest.mark.parametrize(
    ("home", "trigger", "code"),
    [
        ("house", state("wall light", "light"), "missing"),
        ("house", state("attic door", "door", 'is_="open"'), "missing"),
        ("house", state("rabbit heater", "heater"), "missing"),
        ("house", 'level(compare="above", measure="humidity", values=60)', "which"),
        ("gadgets", state("tumble dryer", "dryer", 'is_="finish"'), "cannot_tell"),
    ],
)
def test_nothing_is_substituted(home, trigger, code):
    assert [about.code for about in watching(trigger, home).open("critical")] == [code]


def test_likeness_orders_what_is_offered_and_settles_nothing_alone():
    context = context_of("house")
    index = copy(context.search.index)
    index.likeness = lambda _, ids: {i: 0.9 if i == "sensor.nursery_humidity" else 0.1 for i in ids}
    trigger = 'level(compare="above", values=60, thing=thing("crib", kind="humidity"))'
    (asked,) = watching(trigger, "house", replace(context, search=Search(index))).open("critical")
    assert asked.candidates[0] == "sensor.nursery_humidity"


@pytest.mark.parametrize(
    ("word", "options", "meant"),
    [
        ("rinsing", ["wash", "rinse"], "rinse"),
        ("Delayed start", ["DelayedStart", "Run"], "DelayedStart"),
        ("heat", ["heat_cool", "off"], None),
        ("arm", ["armed", "off"], None),
    ],
)
def test_an_option_is_known_by_its_word(word, options, meant):
    assert option_named(word, options) == meant


def test_an_answer_that_better_fits_a_thing_not_offered_settles_neither():
    sensors = tuple(f"binary_sensor.{name}" for name in ("bed_occupancy", "office_occupancy", "bathroom_motion"))
    trigger = state("sensor", "presence", 'is_="detect"')
    clauses = clauses_of(meaning_of(f"rule(when=[{trigger}], do=[notify()])"))
    about = Ambiguity("which", "entity", "critical", "entity", clauses[0].id, "ref", candidates=sensors, offered=2)
    ref = answer("the master motion sensor", about, clauses, context_of("house"))[0].ref
    assert (ref.picked, ref.among) == ((), (sensors[2], sensors[0]))
