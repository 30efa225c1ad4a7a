"""Each construct becomes the plan that it says, and what cannot is asked about."""

from pathlib import Path

import pytest
import yaml

from custom_components.say_when.core.constructs.construct import CONSTRUCTS, Construct, Field, declare
from custom_components.say_when.core.model.meaning import Leaf
from custom_components.say_when.core.model.plan import Wait
from custom_components.say_when.core.notation.reference import reference

from .trees import DOOR, do, said

SCOPES = yaml.safe_load(Path(__file__).with_name("scopes.yaml").read_text(encoding="utf-8"))
PORCH = do("on", "porch light")


@pytest.mark.parametrize("name", SCOPES)
def test_scope_is_read_back_as_it_was_meant(name):
    assert said(SCOPES[name]["meaning"]) == SCOPES[name]["read_back"]


@pytest.mark.parametrize(
    ("meaning", "asked"),
    [
        (f"rule(do=[{PORCH}])", "trigger"),
        (f"rule(when=[{DOOR}])", "action"),
        (f'rule(when=[{DOOR}], do=[notify(picture=thing(kind="camera"))])', "no_camera"),
        (f'rule(when=[{DOOR}], do=[list_item(text="milk")])', "no_list"),
        (f'rule(when=[cheapest(length="2h")], do=[{PORCH}])', "no_prices"),
        (f"rule(when=[set_time()], do=[{PORCH}])", "which"),
        ('blueprint(name="motion light")', "no_blueprints"),
        (
            f'rule(when=[state(is_="on", thing=thing("porch light"))], do=[{do("off", "porch light")}])',
            "how_long_state",
        ),
        (f'rule(when=[part_of_day(part="night")], do=[{PORCH}])', "what_time"),
        (f"rule(when=[{DOOR}], only_if=[between()], do=[{PORCH}])", "which_hours"),
        (f'rule(when=[at(part="morning")], do=[{PORCH}])', "what_time"),
        (f'rule(when=[at(time="07:00?")], do=[{PORCH}])', "half"),
        (f"rule(when=[{DOOR}], do=[repeat(do=[notify()])])", "how_often"),
        (f"""rule(do=[{do("off", "porch light", 'after="20m"')}])""", "once_or_always"),
        (f'rule(when=[{DOOR}], only_if=[at(time="07:00")], do=[{PORCH}])', "two_moments"),
        (f'rule(when=[{DOOR}], do=[restore(thing=thing("porch light"))])', "nothing_to_restore"),
        (f'rule(when=[{DOOR}], do=[{PORCH}]), remarks=[unclear("blah")]', "not_understood"),
    ],
)
def test_a_hole_is_asked_about(meaning, asked):
    assert said(meaning) == [asked]


def test_one_declaration_adds_a_construct(monkeypatch):
    def lay(_scope, leaf, line):
        line.block(Wait(60 * dict(leaf.more)["cups"]))

    monkeypatch.setitem(CONSTRUCTS, "brew", None)  # so that it is taken out again
    declare(Construct("brew", "Wait a minute a cup.", ("steps",), (Field("cups", "number"),), Leaf("wait"), lay=lay))
    assert "- brew(cups: number) Wait a minute a cup." in reference()
    assert "wait 3 minutes, then turn on" in said(f"rule(when=[{DOOR}], do=[brew(cups=3), {PORCH}])")
