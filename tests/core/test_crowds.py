"""What a turn does for each automation, or for each of many namesakes, is counted here. The benchmark times it."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from custom_components.say_when.core.existing.configs import Names
from custom_components.say_when.core.grounding import lookup
from custom_components.say_when.core.tagging import index as indexing
from custom_components.say_when.core.upkeep.sentence import Sentence
from tests.core.talk import among
from tests.yardstick.offline import index_of


def with_namesakes(count):
    home = index_of("house").home
    lamp = replace(home.things["light.porch"], name="Lamp", aliases=(), area=None)
    lamps = {f"light.lamp_{n}": replace(lamp, id=f"light.lamp_{n}") for n in range(count)}
    return replace(home, things={**home.things, **lamps})


def on_the_porch(count):
    step = {"action": "light.turn_on", "target": {"entity_id": "light.porch"}}
    return [
        {"alias": f"Number {n}", "triggers": [{"trigger": "time", "at": f"19:{n:02}"}], "actions": [step]}
        for n in range(count)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "why did the light turn on",
        "why didn't the lights turn on",
        "which automations use the lights",
        "delete the light automation",
    ],
)
def test_more_automations_on_one_light_take_no_more_looking_up(text):
    def looked_at(count):
        with patch.object(lookup, "once_each", wraps=lookup.once_each) as once_each:
            assert len(among(on_the_porch(count), text).upkeep.targets) > 1
        return sum(len(call.args[1]) for call in once_each.call_args_list)

    assert 0 < looked_at(5) == looked_at(50)


def test_the_values_in_a_sentence_are_read_once_for_all_automations():
    def read(count):
        with patch.object(Sentence, "leading", autospec=True, side_effect=Sentence.leading) as leading:
            assert among(on_the_porch(count), "why did the porch light turn on at 7 pm").upkeep.targets
        return leading.call_count

    assert 0 < read(5) == read(50)


def test_the_home_is_gone_through_once_for_any_number_of_rooms():
    class Things(dict):
        passes = 0

        def __iter__(self):
            self.passes += 1
            return super().__iter__()

        def values(self):
            self.passes += 1
            return super().values()

    home = index_of("house").home
    names = Names(replace(home, things=Things(home.things)), lambda _: None)
    lights = [thing for thing in home.things.values() if thing.domain == "light" and not thing.secondary]
    for areas in zip(home.areas, reversed(list(home.areas)), strict=True):
        there = tuple(light.id for light in lights if light.area in areas)
        assert names.targets({"target": {"area_id": list(areas)}}, "light") == (there or None)
    assert names.home.things.passes == 1


def test_namesakes_are_not_each_compared_with_all_the_others():
    index = indexing.Index(with_namesakes(100), index_of("house").pack)
    lamps = {f"light.lamp_{n}" for n in range(100)}
    with patch.object(lookup, "min", wraps=min, create=True) as least:
        assert set(lookup.once_each(index, lamps)) == lamps
    assert sum(len(call.args[0]) for call in least.call_args_list) <= len(lamps)


def test_a_name_that_many_things_share_is_read_once():
    def read(count):
        home, pack = with_namesakes(count), index_of("house").pack
        with patch.object(indexing, "concepts_in", wraps=indexing.concepts_in) as concepts_in:
            assert f"light.lamp_{count - 1}" in indexing.Index(home, pack).of_nature("light")
        return concepts_in.call_count

    assert read(1) == read(100)
