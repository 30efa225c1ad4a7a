"""Automations in the styles that people write, put into words."""

import pytest
from homeassistant.helpers import device_registry, entity_registry, floor_registry, label_registry
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .disk import load

DOOR = "{trigger: state, entity_id: binary_sensor.back_door, to: 'on'}"
LOCK = "{action: lock.lock, entity_id: lock.front}"
DESK = "{action: light.turn_on, entity_id: light.desk}"
KIT = "\"{{ is_state('person.kit', 'home') }}\""
NIGHT = "{or: [{condition: time, after: '22:00'}, {condition: time, before: '06:00'}]}"
UNPAUSED = "{trigger: state, entity_id: media_player.tv, from: paused, to: playing}"
SCRIPTS = """\
automation: !include automations.yaml
script:
  shut:
    alias: Shut up shop
    sequence: [{action: cover.close_cover, entity_id: cover.garage}, {action: script.inner}]
  inner:
    alias: Last round
    sequence: [{action: switch.turn_off, entity_id: switch.pump}]
  whisper:
    alias: Whisper
    sequence:
      - {action: notify.notify, data: {message: !secret words}}
      - {action: lock.unlock, entity_id: lock.front, data: {code: !secret code}}
"""


@pytest.fixture(autouse=True)
async def _things(home):
    home.add("input_datetime.wake", "Alarm Clock", None, "07:00:00", {"has_time": True, "has_date": False})
    home.add("media_player.tv", "TV", "Lounge", "paused")
    home.add("number.volume", "Chime Volume", None, "2")
    floor_registry.async_get(home.hass).async_create("Top Floor")
    label = label_registry.async_get(home.hass).async_create("Winter Party")
    entity_registry.async_get(home.hass).async_update_entity("light.porch", labels={label.label_id})
    home.record("notify.notify", "notify.family", "number.set_value", "feeder.dispense")
    described = {"name": "Dispense food", "fields": {"portions": {"name": "Portions"}}}
    async_set_service_schema(home.hass, "feeder", "dispense", described)


@pytest.fixture
async def scripts(home):
    home.file.with_name("secrets.yaml").write_text("words: Swordfish\ncode: 904417\n")
    home.file.with_name("configuration.yaml").write_text(SCRIPTS)
    assert await async_setup_component(home.hass, "script", {})
    await home.hass.services.async_call("script", "reload", blocking=True)


async def explain(home, **data):
    result = await home.call("explain", entity_id="automation.told", **data)
    return result["summary"], result["complete"]


async def told(home, when=DOOR, only="", do=LOCK, **data):
    await load(home, f"- {{id: t, alias: Told, triggers: [{when}], conditions: [{only}], actions: [{do}]}}")
    assert home.hass.states.is_state("automation.told", "on")
    return await explain(home, **data)


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (KIT, "Kit is home"),
        ("\"{{ states('weather.home') in ['rainy', 'snowy'] }}\"", "the Forecast is rainy or snowy"),
        (
            "\"{{ state_attr('light.desk', 'brightness') | int(0) > 100 }}\"",
            "the brightness (0 to 255) of the Desk Lamp is above 100",
        ),
        (
            "\"{{ states('sensor.wind') | float(0) <= 20 and not is_state('lock.front', 'locked') }}\"",
            "the Wind Speed is at most 20 km/h and the Front Door is not locked",
        ),
        ("'{{ now().hour >= 22 or now().hour < 6 }}'", "it is between 10 pm and 6 am"),
        (
            "'{{ (now() - states.binary_sensor.side_door.last_changed).total_seconds() > 600 }}'",
            "the last change of the Side Door was more than 10 minutes ago",
        ),
        ("{condition: time, after: input_datetime.wake}", "it is after the time of the Alarm Clock"),
        (NIGHT, "it is after 10 pm or it is before 6 am"),
        (f"{{not: [{NIGHT}]}}", "it is not after 10 pm and it is not before 6 am"),
    ],
)
async def test_conditions(home, condition, words):
    assert await told(home, only=condition) == (f"When the Back Door opens, if {words}, lock the Front Door.", True)


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        (
            "{trigger: event, event_type: doorbell, event_data: {button: front}}",
            'When the event "doorbell" comes with button "front"',
        ),
        ("{trigger: time, at: input_datetime.wake}", "At the time of the Alarm Clock every day"),
        (
            "{trigger: state, entity_id: weather.home, attribute: temperature}",
            "When the temperature of the Forecast changes",
        ),
        (
            "{platform: numeric_state, entity_id: weather.home, attribute: humidity, above: 80}",
            "When the humidity of the Forecast goes above 80%",
        ),
        (UNPAUSED, "When the TV starts playing after being paused"),
    ],
)
async def test_triggers(home, trigger, words):
    assert await told(home, when=trigger) == (f"{words}, lock the Front Door.", True)


STEPS = {
    "default notifier": (
        "{service: notify.notify, data: {message: Door open}}",
        'send the default notifier "Door open"',
    ),
    "other notifier": (
        "{action: notify.family, data: {title: Wind, message: \"It is {{ states('sensor.wind') }} km/h\"}}",
        'send the notifier "family" "It is [the Wind Speed] km/h" with the title "Wind"',
    ),
    "wait for a trigger": (
        f"{{wait_for_trigger: [{DOOR}], timeout: 120, continue_on_timeout: false}}, {LOCK}",
        "wait until the next time the Back Door opens (and stop if that takes over 2 minutes), "
        "then lock the Front Door",
    ),
    "templated value": (
        "{action: light.turn_on, entity_id: light.desk, "
        "data: {brightness_pct: \"{{ 20 if is_state('person.kit', 'home') else 80 }}\"}}",
        "set the Desk Lamp to (20% if Kit is home, otherwise 80%)",
    ),
    "repeat": (
        "{repeat: {count: 3, sequence: [{action: light.toggle, entity_id: light.desk}, {delay: 2}]}}",
        "3 times over: (toggle the Desk Lamp, then wait 2 seconds)",
    ),
    "repeat until": (
        f"{{repeat: {{until: {KIT}, sequence: [{LOCK}, {{delay: 60}}]}}}}",
        "again and again until Kit is home: (lock the Front Door, then wait 1 minute)",
    ),
    "number": ("{action: number.set_value, entity_id: number.volume, data: {value: 4}}", "set the Chime Volume to 4"),
    "automation": ("{action: automation.turn_off, entity_id: automation.told}", 'disable the automation "Told"'),
    "area": ("{action: light.turn_off, target: {area_id: office}}", "turn off the lights in the Office"),
    "floor": ("{action: light.turn_off, target: {floor_id: top_floor}}", "turn off the lights on Top Floor"),
    "label": (
        "{action: light.turn_off, target: {label_id: winter_party}}",
        "turn off the lights labelled Winter Party",
    ),
    "unknown action": (
        "{action: feeder.dispense, data: {portions: 2}}",
        'use the Feeder action "Dispense food" (Portions: 2)',
    ),
    "step after an if": (
        f"{{if: {KIT}, then: [{DESK}]}}, {LOCK}",
        "do this: if Kit is home, turn on the Desk Lamp. Either way, lock the Front Door",
    ),
    "branch that stops": (
        f"{{if: {KIT}, then: [{{stop: Kit is in}}]}}, {LOCK}",
        "do this: if Kit is home, stop there. Otherwise lock the Front Door",
    ),
    "scene.create": (
        f"{{action: scene.create, data: {{scene_id: before, snapshot_entities: [light.desk]}}}}, {LOCK}",
        'note the state of the Desk Lamp as the scene "before" and lock the Front Door',
    ),
    "no transition": ("{action: light.turn_on, entity_id: light.desk, data: {transition: 0}}", "turn on the Desk Lamp"),
    "transition": (
        "{action: light.turn_on, entity_id: light.desk, data: {transition: 5}}",
        "fade the Desk Lamp in over 5 seconds",
    ),
    "random pick": (
        "{variables: {pick: \"{{ ['light.desk', 'light.porch'] | random }}\"}}, "
        "{action: light.turn_on, target: {entity_id: '{{ pick }}'}}, {delay: 60}, "
        "{action: light.turn_off, target: {entity_id: '{{ pick }}'}}",
        'turn on (at random, the Desk Lamp or the Porch Light: picked once, as "pick"), then wait 1 minute, '
        'then turn off (at random, the Desk Lamp or the Porch Light: picked once, as "pick")',
    ),
    "read before a wait": (
        "{variables: {was: \"{{ states('light.desk') }}\"}}, {delay: 300}, "
        f"{{if: \"{{{{ was == 'off' }}}}\", then: [{LOCK}]}}",
        'wait 5 minutes, then if the state of the Desk Lamp as noted earlier is "off", lock the Front Door',
    ),
}


@pytest.mark.parametrize(("steps", "words"), STEPS.values(), ids=STEPS)
async def test_steps(home, steps, words):
    assert await told(home, do=steps) == (f"When the Back Door opens, {words}.", True)


async def test_a_device_trigger_and_action_in_legacy_keys(home):
    (entry := MockConfigEntry(domain="test")).add_to_hass(home.hass)
    devices = device_registry.async_get(home.hass)
    device = devices.async_get_or_create(config_entry_id=entry.entry_id, identifiers={("test", "plug")})
    pump = entity_registry.async_get(home.hass).async_update_entity("switch.pump", device_id=device.id)
    plug = f"domain: switch, device_id: {device.id}, entity_id: {pump.id}"
    trigger, action = f"{{platform: device, type: turned_on, {plug}}}", f"{{type: turn_off, {plug}}}"
    await load(home, f"- {{id: t, alias: Told, trigger: {trigger}, action: {action}}}")
    assert await explain(home) == ("When the Pool Pump turns on, turn off the Pool Pump.", True)


async def test_a_blueprint_is_told_with_its_inputs_and_defaults(home):
    path = home.file.parent / "blueprints/automation/timed.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        "blueprint: {name: Timed, domain: automation, input: {when: {default: '19:00:00'}, what: {}}}\n"
        "triggers: [{trigger: time, at: !input when}]\n"
        "actions: [{action: light.turn_on, target: {entity_id: !input what}}]\n"
    )
    await load(home, "- {id: t, alias: Told, use_blueprint: {path: timed.yaml, input: {what: light.porch}}}")
    assert await explain(home) == (
        'At 7 pm every day, turn on the Porch Light. It is made from the blueprint "Timed".',
        True,
    )


async def test_a_missing_blueprint_is_not_said_to_do_nothing(home):
    await load(home, "- {id: t, alias: Told, use_blueprint: {path: gone.yaml, input: {}}}")
    assert await explain(home) == (
        'It is made from the blueprint "gone.yaml", which could not be loaded. '
        "So it never runs, and I can't say what it would do.",
        False,
    )


async def test_a_long_one_gets_a_gist_first(home):
    steps = f"{DESK}, {{delay: 60}}, " * 8 + LOCK
    assert await told(home, do=steps) == (
        "In short: when the Back Door opens, it acts on the Desk Lamp and the Front Door. "
        f"In full: When the Back Door opens, {'turn on the Desk Lamp, then wait 1 minute, then ' * 8}"
        "lock the Front Door.",
        True,
    )


@pytest.mark.parametrize(
    ("step", "verb"), [("{action: script.shut}", "run"), ("{action: script.turn_on, entity_id: script.shut}", "start")]
)
async def test_the_scripts_that_it_calls_are_told_too(home, scripts, step, verb):
    assert await told(home, do=step) == (
        f"When the Back Door opens, {verb} the Shut up shop script. "
        "The Shut up shop script: Close the Garage Door and run the Last round script. "
        "The Last round script: Turn off the Pool Pump.",
        True,
    )


@pytest.mark.parametrize(
    "template",
    [
        "{{ (255 * sin(now().timestamp() / 600) ** 2) | int }}",
        "{% set n = namespace(t=0) %}{% for s in states.sensor %}{% set n.t = n.t + s.state | float(0) ** 2 %}"
        "{% endfor %}{{ n.t }}",
    ],
)
async def test_a_template_that_cannot_be_read_is_admitted_and_the_rest_is_told(home, template):
    step = f"{{action: light.turn_on, entity_id: light.desk, data: {{brightness: '{template}'}}}}"
    summary, complete = await told(home, do=f"{step}, {LOCK}")
    assert not complete
    assert "something about the Desk Lamp that I can't put into words" in summary and "lock the Front Door" in summary


async def test_an_intricate_template_is_not_claimed_complete(home):
    template = (
        "{% set wind = states('sensor.wind') | float(0) %}{% set kit = is_state('person.kit', 'home') %}"
        "{{ (wind > 10 and kit) or (wind > 30 and not kit and now().hour > 6) or is_state('lock.front', 'jammed') }}"
    )
    summary, complete = await told(home, only=f'"{template}"')
    assert not complete and "the Wind Speed is above 30 km/h" in summary
    assert summary.endswith("Its templates are intricate, so check these words against its YAML.")


@pytest.mark.parametrize(
    "steps",
    [
        "{action: script.whisper}",
        "{action: notify.notify, data: {message: !secret words}}, "
        "{action: lock.unlock, entity_id: lock.front, data: {code: !secret code}}",
    ],
)
async def test_a_secret_never_shows(home, scripts, steps):
    summary, _ = await told(home, do=steps)
    spoken = await home.say("what does the told automation do?")
    assert "unlock the Front Door" in summary and "When the Back Door opens" in spoken
    for words in (summary, spoken, (await explain(home, language="de"))[0]):
        assert "swordfish" not in words.lower() and "904417" not in words


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (
            {"only": "'{{ now().hour >= 22 or now().hour < 6 }}'"},
            "Wenn Back Door geöffnet wird, falls es zwischen 22 Uhr und 6 Uhr morgens ist: Front Door abschließen.",
        ),
        ({"when": UNPAUSED}, "Wenn der TV zu spielen beginnt und davor pausiert war: Front Door abschließen."),
        (
            {"do": STEPS["step after an if"][0]},
            "Wenn Back Door geöffnet wird – dann Folgendes: falls Kit zu Hause ist, Desk Lamp einschalten. "  # noqa: RUF001
            "Danach so oder so: Front Door abschließen.",
        ),
    ],
)
async def test_in_german(home, parts, words):
    assert await told(home, language="de", **parts) == (words, True)
