"""Questions about the automations: how they stand, when they run, what they control, and why."""

import pytest
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

from .disk import load, talk, wait

FILE = """\
- id: porch
  alias: Porch evening
  triggers: [{trigger: time, at: "19:00:00"}]
  actions: [{action: light.turn_on, entity_id: light.porch}]
- id: pump
  alias: Pump night
  trigger: [{platform: time, at: "23:00:00"}]
  action: [{service: switch.turn_off, entity_id: switch.pump}]
- id: door
  alias: Door light
  triggers: [{trigger: state, entity_id: binary_sensor.back_door, to: "on"}]
  conditions:
    - {condition: state, entity_id: person.kit, state: home}
    - {condition: numeric_state, entity_id: sensor.wind, below: 20}
  actions: [{action: light.turn_on, entity_id: light.desk}]
- id: follow
  alias: Follower
  triggers: [{trigger: state, entity_id: light.desk, to: "on"}]
  actions: [{action: light.turn_on, entity_id: light.reading}]
- id: gale
  alias: Gale
  triggers: [{trigger: numeric_state, entity_id: sensor.wind, above: 3}]
  actions: [{action: cover.close_cover, entity_id: cover.garage}]
- id: side
  alias: Rule 7
  triggers: [{trigger: state, entity_id: binary_sensor.side_door, to: "on"}]
  actions: [{action: lock.lock, entity_id: lock.front}]
"""
WAYS = """\
automation: !include automations.yaml
scene: [{name: Dark, entities: {light.office_ceiling: "off"}}]
script: {shut: {alias: Shut up shop, sequence: [{action: light.turn_off, entity_id: light.office_ceiling}]}}
"""
UNRUN = '4 have never run: "Door light", "Follower", "Gale" and "Rule 7".'
PUMP_PAUSED = '"Pump night" is paused. It resumes on 5 March at midnight.'
SIDE = '"Rule 7": When the Side Door opens, lock the Front Door.'


@pytest.fixture(autouse=True)
def _tuesday_evening(freezer):
    freezer.move_to("2027-03-02 18:00:00-08:00")


@pytest.fixture(autouse=True)
async def _automations(_tuesday_evening, home):
    async def turn_on(call):
        for entity_id in call.data["entity_id"]:
            attributes = home.hass.states.get(entity_id).attributes
            home.hass.states.async_set(entity_id, "on", attributes, context=call.context)

    home.hass.services.async_register("light", "turn_on", turn_on)
    await load(home, FILE)


@pytest.fixture
async def morning(home, freezer):
    """Wednesday at 8 am, after both timed automations have run."""
    for hours in (1, 4, 9):
        await wait(home, freezer, hours=hours)
    return home


@pytest.fixture
async def paused(home):
    for text in ("pause the pump night automation until Friday", "pause the gale automation"):
        assert (await talk(home, text, "yes"))["status"] == "saved"
    return home


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("which automations are paused?", '2 are paused: "Pump night" (resumes on 5 March at midnight) and "Gale".'),
        ("is the porch evening automation on?", '"Porch evening" is on.'),
        ("is the gale automation on?", '"Gale" is paused, until you resume it.'),
        ("when does the pump night automation resume?", PUMP_PAUSED),
        ("is porch evening on?", '"Porch evening" is on.'),
        ("when does pump night resume?", PUMP_PAUSED),
        (
            "what will run tonight?",
            'I looked from today at 6 pm to tomorrow at 7 am. One is due: "Porch evening" at 7 pm. '
            "Others may be set off by sensors or people.",
        ),
    ],
)
async def test_with_some_paused(paused, question, answer):
    assert await paused.say(question) == answer


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("which automations are paused?", "No automation is paused."),
        ("which automations have never run?", UNRUN),
        ("which automations are unused?", UNRUN),
        ("which automations are broken?", "I checked 6 automations, and none is broken."),
        (
            "what ran last night?",
            "I looked from yesterday at 6 pm to today at 7 am. "
            '2 ran: "Porch evening" at 7 pm and "Pump night" at 11 pm.',
        ),
        ("did pump night run last night?", '"Pump night" ran yesterday at 11 pm.'),
        ("when does porch evening run next?", '"Porch evening" runs next today at 7 pm.'),
    ],
)
async def test_the_morning_after(morning, question, answer):
    assert await morning.say(question) == answer


@pytest.mark.parametrize(
    ("step", "way"),
    [
        ("{action: light.turn_off, target: {area_id: office}}", "the area Office"),
        ("{action: light.turn_off, entity_id: light.all}", "the House Lights"),
        ("{action: scene.turn_on, entity_id: scene.dark}", "the Dark scene"),
        ("{action: script.shut}", "the Shut up shop script"),
    ],
)
async def test_what_controls_a_thing_through_something_else(home, step, way):
    home.add("light.all", "House Lights", None, "off", {"entity_id": ["light.office_ceiling", "light.porch"]})
    home.file.with_name("configuration.yaml").write_text(WAYS)
    assert await async_setup_component(home.hass, "script", {})
    for domain in ("scene", "script"):
        await home.hass.services.async_call(domain, "reload", blocking=True)
    await load(home, f"- {{id: n, alias: Night, triggers: [{{trigger: time, at: '23:00'}}], actions: [{step}]}}")
    assert await home.say("what controls the office ceiling?") == (
        f'One automation controls the Office Ceiling. "Night" turns it off, through {way}, at 11 pm.'
    )
    assert await home.say("what controls the reading lamp?") == "No automation controls the Reading Lamp."


@pytest.mark.parametrize(
    ("language", "turns"),
    [
        (
            "en",
            {
                "why didn't the desk lamp come on?": '"Door light" was set off today at 6 pm, but it only goes on if '
                "the Wind Speed is below 20 km/h. The Wind Speed was 35 km/h.",
                "which condition?": "The condition was that the Wind Speed is below 20 km/h. "
                "The Wind Speed was 35 km/h.",
            },
        ),
        (
            "de",
            {
                "Warum ist Desk Lamp nicht angegangen?": "„Door light“ wurde heute um 18 Uhr ausgelöst, läuft aber nur "
                "weiter, wenn Wind Speed unter 20 km/h ist. Wind Speed war 35 km/h.",
                "Welche Bedingung?": "Die Bedingung war, dass Wind Speed unter 20 km/h ist. Wind Speed war 35 km/h.",
            },
        ),
    ],
)
async def test_why_not_names_the_condition_and_the_value_that_it_saw(home, language, turns):
    await home.put("sensor.wind", "35")
    await home.put("binary_sensor.back_door", "on")
    await home.put("sensor.wind", "8")
    assert {text: await home.say(text, language=language) for text in turns} == turns


@pytest.mark.parametrize(("days", "since"), [(0, "today"), (9, "2 March")])
async def test_why_not_says_that_the_trigger_never_came(home, freezer, days, since):
    freezer.tick(days * 86400)
    assert await home.say("why didn't the front door lock?") == (
        'I have no record of "Rule 7" being set off. It runs when the Side Door opens. '
        f"The Side Door has been closed since {since} at 6 pm."
    )


async def test_why_not_says_that_the_trigger_was_already_true(home):
    await home.put("sensor.wind", "9")
    assert await home.say("why didn't the garage door close?") == (
        'I have no record of "Gale" being set off. It runs when the Wind Speed goes above 3 km/h. '
        "The Wind Speed is already 9 km/h. "
        "It only counts as the reading crosses that line, so it would have to go back first."
    )


async def test_why_follows_the_chain(home):
    await home.put("binary_sensor.back_door", "on")
    await home.hass.async_block_till_done()
    assert await home.say("why is the reading lamp on?") == (
        '"Follower" turned the Reading Lamp on today at 6 pm. It runs when the Desk Lamp turns on. '
        'That in turn was done by "Door light", which runs when the Back Door opens.'
    )


async def test_why_blames_no_automation_for_what_someone_did(home, hass_admin_user):
    by_hand = Context(user_id=home.admin)
    await home.hass.services.async_call("light", "turn_on", {"entity_id": ["light.reading"]}, True, by_hand)
    assert await home.say("why is the reading lamp on?") == (
        "The Reading Lamp has been on since today at 6 pm. "
        f"It was last changed by {hass_admin_user.name}, and not by an automation."
    )


@pytest.mark.parametrize(
    ("first", "then", "answer"),
    [
        ("what does pump night do?", "when did it last run?", '"Pump night" last ran yesterday at 11 pm.'),
        ("what does pump night do?", "is it on?", '"Pump night" is on.'),
        (
            "what controls the porch light?",
            "what about the pool pump?",
            'One automation controls the Pool Pump. "Pump night" turns it off at 11 pm.',
        ),
    ],
)
async def test_follow_ups(morning, first, then, answer):
    await morning.say(first)
    assert await morning.say(then) == answer


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does the automation that locks the front door do?", SIDE),
        ("what does the side door automation do?", SIDE),
        ("explain the windy one", '"Gale": When the Wind Speed goes above 3 km/h, close the Garage Door.'),
        ("what does the aquarium automation do?", "I can't find an automation like that."),
    ],
)
async def test_one_is_found_by_description(home, question, answer):
    assert (await home.say(question)).startswith(answer)


async def test_one_is_found_by_the_words_with_which_it_was_asked_for(home):
    await home.create("water the sprinklers for 10 minutes at 6 am for the tomatoes")
    answer = await home.say("what does the tomato automation do?")
    assert answer.startswith('"Open Sprinklers at 6 am": At 6 am every day, open the Sprinklers')


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "Was ist letzte Nacht gelaufen?",
            "2 sind gelaufen: „Porch evening“ um 19 Uhr und „Pump night“ um 23 Uhr.",
        ),
        (
            "Welche Automationen sind noch nie gelaufen?",
            "4 sind noch nie gelaufen: „Door light“, „Follower“, „Gale“ und „Rule 7“.",
        ),
        ("Was steuert Porch Light?", "„Porch evening“ schaltet Porch Light ein, um 19 Uhr."),
    ],
)
async def test_in_german(morning, question, answer):
    assert (await morning.say(question, language="de")).endswith(answer)
