"""Plans are generated, said in many ways, and must come back the same."""

from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.dialogue.rounds import wording_for
from custom_components.say_when.core.formulas.patterns import marked_in
from custom_components.say_when.core.model.plan import At, Do, Is, Level, Located, Plan, Rule, Tell, Weekdays
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.model.values import Clock, Sun
from custom_components.say_when.core.output.automation import as_yaml, automation
from custom_components.say_when.core.tagging.index import Index, Search
from tests.yardstick.offline import cases, context_for, context_of

from .talk import plan_of, talk

LIGHTS = {"light.porch": "porch light", "light.reading_lamp": "reading lamp", "light.chandelier": "chandelier"}
DOORS = {"binary_sensor.pantry_door": "pantry door", "binary_sensor.side_gate": "side gate"}


def said(meaning, *wordings, **fields):
    return st.sampled_from(wordings).map(lambda wording: (meaning, wording.format(**fields)))


def one_of(things):
    return st.sampled_from(sorted(things.items()))


def clock(hour, minute):
    return said(
        At(Clock((hour + 12) * 3600 + minute * 60)),
        "at {h}:{m} pm",
        "at {h}.{m}pm",
        "at {h24}:{m}",
        "at {h}:{m} in the evening",
        h=hour,
        m=minute,
        h24=hour + 12,
    )


def opening(door, held):
    if held:
        return said(
            Is((door[0],), "open", held=held * 60),
            "when the {d} has been open for {n} minutes",
            "if the {d} stays open {n} mins",
            "once the {d} is left open for more than {n} minutes",
            d=door[1],
            n=held,
        )
    return said(
        Is((door[0],), "open"),
        "when the {d} opens",
        "whenever someone opens the {d}",
        "as soon as the {d} is opened",
        d=door[1],
    )


def warmth(value):
    return said(
        Level(("sensor.nursery_temperature",), above=value),
        "when the nursery goes above {v} degrees",
        "if the nursery temperature rises past {v}",
        "when it gets warmer than {v} in the nursery",
        v=value,
    )


def dimming(light, level):
    return said(
        Do((light[0],), None, (("brightness", level),)),
        "set the {l} to {v}%",
        "dim the {l} to {v} percent",
        "put the {l} on at {v}%",
        "the {l} should go to {v}%",
        l=light[1],
        v=level,
    )


def switching(light, state):
    return said(
        Do((light[0],), state),
        "turn {s} the {l}",
        "switch the {l} {s}",
        "I want the {l} {s}",
        "the {l} should be turned {s}",
        l=light[1],
        s=state,
    )


NUMBERED_TRIGGERS = st.one_of(
    st.builds(clock, st.integers(5, 10), st.integers(10, 58)),
    st.builds(opening, one_of(DOORS), st.integers(2, 50)),
    st.builds(warmth, st.integers(60, 90)),
).flatmap(lambda strategy: strategy)
TRIGGERS = st.one_of(
    NUMBERED_TRIGGERS,
    one_of(DOORS).flatmap(lambda door: opening(door, 0)),
    said(At(Sun("sunset", -1800)), "half an hour before sunset", "30 minutes before sundown"),
    said(
        Located(("person.mia",), "zone.home"),
        "when Mia gets home",
        "as soon as Mia arrives home",
        "when Mia comes back",
    ),
)
STEPS = st.one_of(
    st.builds(dimming, one_of(LIGHTS), st.integers(2, 98)).flatmap(lambda strategy: strategy),
    st.builds(switching, one_of(LIGHTS), st.sampled_from(["on", "off"])).flatmap(lambda strategy: strategy),
    said(Tell(("person.jordan",)), "notify Jordan", "send Jordan a message", "let Jordan know"),
)
CONDITIONS = st.one_of(
    st.just((None, "")),
    said(Is(("input_boolean.guest_mode",), "on"), "only if guest mode is on", "as long as guest mode is on"),
    said(Weekdays(frozenset(range(5))), "on weekdays", "Monday to Friday", "except on weekends"),
)
ORDERS = st.sampled_from(["{t}, {s} {c}", "{s} {t} {c}", "{t} {s}, {c}", "{c}, {s} {t}"])
MANNERS = st.sampled_from(["{}", "please {}", "Hi! {}. Thanks", "um, {} please", "Create an automation: {}"])


def sentence(order, trigger, step, condition=""):
    return order.format(t=trigger, s=step, c=condition).strip(", ")


@given(TRIGGERS, STEPS, CONDITIONS, ORDERS, MANNERS)
def test_any_wording_order_and_manner_makes_the_same_plan(trigger, step, condition, order, manner):
    dialogue = talk(manner.format(sentence(order, trigger[1], step[1], condition[1])))
    assert dialogue.status == "proposed", dialogue.speech
    assert dialogue.reading.plan.rules == (Rule((trigger[0],), tuple(filter(None, condition[:1])), (step[0],)),)


@given(TRIGGERS, STEPS, CONDITIONS)
def test_the_read_back_of_a_generated_plan_makes_it_again(trigger, step, condition):
    plan = Plan((Rule((trigger[0],), tuple(filter(None, condition[:1])), (step[0],)),))
    assert plan_of(wording_for(context_of("house"), brief=False).summary(plan)) == plan


@given(NUMBERED_TRIGGERS, STEPS, ORDERS)
def test_a_changed_number_changes_the_plan(trigger, step, order):
    text = sentence(order, trigger[1], step[1])
    last = max(position for position, character in enumerate(text) if character.isdigit())
    changed = f"{text[:last]}{(int(text[last]) + 1) % 10}{text[last + 1 :]}"
    assert plan_of(changed) != plan_of(text) is not None


@given(TRIGGERS, STEPS, CONDITIONS, ORDERS, st.integers(0, 30))
@example((None, "at 5.10pm"), (None, "notify Jordan"), (None, ""), "{t} {s}, {c}", 2)
def test_an_added_not_changes_the_plan_or_raises_a_question(trigger, step, condition, order, place):
    words = sentence(order, trigger[1], step[1], condition[1]).split()
    before = plan_of(" ".join(words))
    words.insert(place % len(words), "not")
    assert plan_of(" ".join(words)) != before


@given(
    TRIGGERS,
    st.sampled_from(["Zorblax", "Night Owl", "Spot 7", "Up and Under", "Déjà Vu", "Old Faithful", "Sunday Best"]),
)
def test_any_name_finds_its_device(trigger, name):
    context = context_of("house")
    home = context.search.index.home
    things = {**home.things, "switch.pool_pump": replace(home.things["switch.pool_pump"], name=name)}
    context = replace(context, search=Search(Index(replace(home, things=things), context.search.index.pack)))
    plan = engine.readings_of(f"{trigger[1]}, turn on {name}", context)[0].plan
    assert plan.rules == (Rule((trigger[0],), (), (Do(("switch.pool_pump",), "on"),)),)


@pytest.mark.parametrize("name", sorted({case["set"] for case in cases() if "existing" not in case}))
def test_the_read_back_of_every_case_makes_the_same_plan(name):
    differing = []
    for case in cases(name):
        context = context_for(case)
        dialogue = engine.start(case["say"], context, Settings())
        parsers_own = not marked_in(case["say"], context.search.index).parts
        if parsers_own and dialogue.status == "proposed" and len(dialogue.summary) <= engine.MAX_CHARACTERS:
            again = engine.readings_of(dialogue.summary, context)[0]
            if again.plan != dialogue.reading.plan or again.open("critical"):
                differing.append(dialogue.summary)
    assert differing == []


REQUESTS = [case["say"] for case in cases("requests", "dialogue") if case["home"] in ("house", "flat")]
WORDS = sorted({word for request in REQUESTS for word in request.split()})
NOISE = st.one_of(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join), st.text(max_size=30))


@given(st.one_of(NOISE, st.sampled_from(REQUESTS)), st.lists(NOISE, max_size=3))
def test_fuzzed_dialogues_always_get_a_reply(request, replies):
    context = context_of("house")
    dialogue = engine.start(request, context, Settings())
    for reply in replies:
        if dialogue.is_open:
            dialogue = engine.reply(dialogue, reply, context) or engine.start(reply, context, Settings())
    assert dialogue.speech
    if dialogue.status == "proposed":
        assert as_yaml(automation(dialogue.reading.plan, wording_for(context), "id", request))
