"""The check-up: what it finds, what it leaves alone, and its fixes."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done

from .disk import load, wait


def rule(alias, when, do, only=""):
    return f"- {{id: {alias.lower()}, alias: {alias}, triggers: [{when}], conditions: [{only}], actions: [{do}]}}\n"


def turns(entity_id, state):
    return f"{{trigger: state, entity_id: {entity_id}, to: '{state}'}}"


def step(action, entity_id):
    return f"{{action: {action}, entity_id: {entity_id}}}"


DOOR, SEVEN = turns("binary_sensor.back_door", "on"), "{trigger: time, at: '19:00:00'}"
ON, OFF = step("light.turn_on", "light.desk"), step("light.turn_off", "light.desk")
LOCK = step("lock.lock", "lock.front")
WATER = f"{step('valve.open_valve', 'valve.sprinklers')}, {{delay: 600}}, "
WATER += step("valve.close_valve", "valve.sprinklers")
RENAMED = rule("Evening", SEVEN, step("light.turn_on", "light.porch_old"))
GONE = rule("Feed", DOOR, f"{{action: feeder.dispense}}, {LOCK}")
FAULTS = {
    "renamed entity": (
        RENAMED,
        "dead_entity",
        '"Evening" uses light.porch_old, which no longer exists.',
        "Use the Porch Light in its place.",
        "At 7 pm every day, turn on the Porch Light.",
    ),
    "lost entity": (
        rule("Evening", SEVEN, step("light.turn_on", "[light.attic, light.desk]")),
        "dead_entity",
        '"Evening" uses light.attic, which no longer exists.',
        "Take light.attic out.",
        "At 7 pm every day, turn on the Desk Lamp.",
    ),
    "dead action": (
        GONE,
        "dead_action",
        '"Feed" calls feeder.dispense, which does not exist.',
        "Take that step out.",
        "When the Back Door opens, lock the Front Door.",
    ),
    "failed load": (
        rule("Typo", "{trigger: time, at: teatime}", ON),
        "failed_load",
        '"Typo" failed to load, so it never runs. Home Assistant says: ',
        "Delete it, unless you would rather mend it in the automation editor.",
        None,
    ),
    "error": (
        rule("Jam", turns("binary_sensor.side_door", "on"), f"{{action: blind.tilt}}, {LOCK}"),
        "error",
        '"Jam" ran today at noon, but stopped with an error: "Motor jammed".',
        "Have it carry on when that step fails.",
        None,
    ),
    "fight": (
        rule("Bright", SEVEN, ON) + rule("Dark", SEVEN, f"{OFF}, {LOCK}"),
        "fight",
        '"Bright" and "Dark" fight over the Desk Lamp: at 7 pm, one wants it on and the other off.',
        'Take the Desk Lamp out of "Dark".',
        "At 7 pm every day, lock the Front Door.",
    ),
    "overlap": (
        rule("Welcome", DOOR, f"{ON}, {LOCK}") + rule("Again", DOOR, ON),
        "overlap",
        '"Again" only repeats what "Welcome" does when the Back Door opens.',
        'Pause "Again".',
        None,
    ),
    "loop": (
        rule("Ping", turns("light.desk", "on"), OFF) + rule("Pong", turns("light.desk", "off"), ON),
        "loop",
        '"Ping" and "Pong" set each other off without end, through the Desk Lamp.',
        'Pause "Pong".',
        None,
    ),
    "restart": (
        rule("Water", SEVEN, WATER),
        "restart",
        '"Water" turns the Sprinklers off only after a wait. If Home Assistant restarts meanwhile, that never happens.',
        "Have it turn that off when Home Assistant starts.",
        "If Home Assistant restarts, it will also close the Sprinklers.",
    ),
}
KIT = "{{condition: state, entity_id: person.kit, state: {}}}".format
PORCH_ON, PORCH_OFF = step("light.turn_on", "light.porch"), step("light.turn_off", "light.porch")
INNOCENTS = [
    rule("In", SEVEN, ON, KIT("home")),
    rule("Out", SEVEN, OFF, KIT("not_home")),
    rule("Brief", DOOR, f"{PORCH_ON}, {{delay: 600}}, {PORCH_OFF}"),
    rule("Mirror", turns("light.reading", "on"), step("light.turn_on", "light.office_ceiling")),
    rule("Back", turns("light.office_ceiling", "on"), step("light.turn_on", "light.reading")),
    rule("Note", DOOR, "{action: scene.create, data: {scene_id: was, snapshot_entities: [light.desk]}}"),
    rule("Restore", turns("binary_sensor.back_door", "off"), step("scene.turn_on", "scene.was")),
    rule("Water", "{trigger: time, at: '06:00:00'}", WATER),
    rule("Backstop", "{trigger: homeassistant, event: start}", step("valve.close_valve", "valve.sprinklers")),
    rule("Spare", DOOR, f"{LOCK}, {{action: light.turn_on, entity_id: light.attic, enabled: false}}"),
    rule("Dropout", turns("binary_sensor.smoke", "on"), step("switch.turn_off", "switch.pump")),
    rule("Retired", SEVEN, step("light.turn_on", "light.cellar")),
]


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """The recorder's database must be ready before Home Assistant is."""


@pytest.fixture(autouse=True)
def _noon(freezer):
    freezer.move_to("2027-03-02 12:00:00-08:00")


async def findings(home, user=None, **data):
    return (await home.call("check_up", user, **data))["findings"]


async def kinds(home, user=None, **data):
    return [own["kind"] for own in await findings(home, user, **data)]


async def plant(home, file):
    """Load some automations, and open the side door in a home whose blind is jammed."""

    async def jam(call):
        raise HomeAssistantError("Motor jammed")

    home.hass.services.async_register("blind", "tilt", jam)
    await load(home, file)
    await home.put("binary_sensor.side_door", "on")


async def mend_and_undo(home, finding):
    """Return the read-back of a fix, having seen that it mends the fault, and that an undo brings that back."""
    before = home.file.read_text()
    session = await home.call("take_up", item_id=finding["id"])
    assert (session["status"], await findings(home)) == ("proposed", [finding])
    assert (await home.call("save", session_id=session["session_id"]))["status"] == "saved"
    assert await findings(home) == []
    await home.call("undo")
    assert home.file.read_text() == before
    assert [own["id"] for own in await findings(home)] == [finding["id"]]
    return session["speech"]


@pytest.mark.parametrize(("file", "kind", "text", "fix", "after"), FAULTS.values(), ids=FAULTS)
async def test_a_fault_is_found_and_its_fix_is_saved_and_undone(home, file, kind, text, fix, after):
    await plant(home, file)
    (finding,) = await findings(home)
    assert (finding["kind"], finding["text"][: len(text)], finding["fix"]) == (kind, text, fix)
    speech = await mend_and_undo(home, finding)
    assert speech.lower().startswith(f"i can {fix.lower()}")
    assert after is None or after in speech.partition("After: ")[2]


async def test_the_fix_for_an_error_is_read_back_and_lets_the_later_steps_run(home):
    await plant(home, FAULTS["error"][0])
    session = await home.call("take_up", item_id=(await findings(home))[0]["id"])
    await home.call("save", session_id=session["session_id"])
    await home.put("binary_sensor.side_door", "off")
    assert home.calls == []
    await home.put("binary_sensor.side_door", "on")
    assert home.calls == [("lock.lock", "lock.front")]
    assert "can't put into words" not in session["speech"]


async def test_one_that_a_forgotten_helper_has_stopped(recorder_mock, home, freezer):
    home.add("input_boolean.guests", "Guest Mode")
    await load(home, rule("Welcome", DOOR, ON, "{condition: state, entity_id: input_boolean.guests, state: 'off'}"))
    for day in range(10):
        await home.put("binary_sensor.back_door", "on")
        await home.put("binary_sensor.back_door", "off")
        await home.put("input_boolean.guests", "on" if day >= 4 else "off")
        await async_wait_recording_done(home.hass)
        assert day != 6 or await findings(home) == []
        freezer.tick(86400)
    (finding,) = await findings(home)
    assert (finding["kind"], finding["text"]) == (
        "stopped",
        '"Welcome" has not run for 6 days. It only goes on if Guest Mode is off, and Guest Mode has been left on.',
    )
    assert "After: When the Back Door opens, turn on the Desk Lamp." in await mend_and_undo(home, finding)


async def test_a_healthy_home_with_look_alikes_gets_no_findings(home, freezer):
    await load(home, "".join(INNOCENTS))
    await home.hass.services.async_call("automation", "turn_off", {"entity_id": "automation.retired"}, blocking=True)
    await home.put("switch.pump", "unavailable")
    await wait(home, freezer, hours=3)
    assert await home.call("check_up") == {"checked": len(INNOCENTS), "findings": []}
    assert await home.say("check my automations") == "I checked 12 automations, and found nothing wrong."
    freezer.tick(3 * 86400)
    (finding,) = await findings(home)
    assert finding["text"] == '"Dropout" uses the Pool Pump, which has been unavailable for 3 days.'


@pytest.mark.parametrize(
    ("language", "turns", "left"),
    [
        ("en", ["check my automations", "fix the first one", "yes"], ["dead_entity"]),
        ("en", ["check my automations", "fix the second one", "yes"], ["dead_action"]),
        ("en", ["check my automations", "fix them all", "yes"], []),
        ("en", ["check my automations", "fix them all", "no"], ["dead_action", "dead_entity"]),
        ("de", ["Prüfe meine Automationen", "Behebe das erste", "ja"], ["dead_entity"]),
    ],
)
async def test_by_voice(home, language, turns, left):
    await load(home, RENAMED + GONE)
    said = [await home.say(text, language=language) for text in turns]
    assert said[0].index("Feed") < said[0].index("Evening")
    assert await kinds(home) == left, said


async def test_one_automation_is_checked_alone(home):
    await load(home, RENAMED + GONE)
    assert await kinds(home, entity_id="automation.evening") == ["dead_entity"]


async def test_a_dismissal_survives_a_reload_until_it_is_restored(home):
    await load(home, RENAMED + GONE)
    first, second = await findings(home)
    await home.call("dismiss", item_id=first["id"])
    await home.configure()
    assert await findings(home) == [second]
    assert "Feed" not in await home.say("check my automations")
    assert await home.call("restore_dismissed") == {"restored": 1}
    await home.configure()
    assert await findings(home) == [first, second]


@pytest.mark.parametrize(
    ("action", "data", "key"),
    [
        ("take_up", {"item_id": "finding_0"}, "unknown_finding"),
        ("take_up", {"item_id": "suggestion_0"}, "unknown_finding"),
        ("dismiss", {"item_id": "nonsense"}, "unknown_finding"),
        ("check_up", {"entity_id": "automation.none"}, "unknown_automation"),
    ],
)
async def test_an_unknown_id_gives_a_translated_error(home, action, data, key):
    await load(home, GONE)
    with pytest.raises(ServiceValidationError, match=f"There is no .* {next(iter(data.values()))}") as raised:
        await home.call(action, **data)
    assert raised.value.translation_key == key


async def test_another_user_may_look_but_neither_mend_nor_dismiss(home, hass_read_only_user):
    await load(home, GONE)
    user = hass_read_only_user.id
    (finding,) = await findings(home, user)
    session = await home.call("take_up", user, item_id=finding["id"])
    session = await home.call("answer", user, session_id=session["session_id"], text="yes")
    assert session["speech"] == "I've kept it for an administrator to approve."
    for action, data in (("dismiss", {"item_id": finding["id"]}), ("restore_dismissed", {})):
        with pytest.raises(Unauthorized):
            await home.call(action, user, **data)
    await home.say("check my automations", user=user)
    assert await home.say("dismiss that", user=user) == "Only an administrator can dismiss that."
    assert (home.file.read_text(), await findings(home)) == (GONE, [finding])


async def test_nobody_is_told_of_an_automation_that_is_hidden_from_them(home, hass_read_only_user):
    await load(home, GONE)
    (finding,) = await findings(home)
    user = hass_read_only_user
    user.mock_policy({"entities": {"domains": {"light": True}}})
    assert await findings(home, user.id) == []
    with pytest.raises(ServiceValidationError):
        await home.call("take_up", user.id, item_id=finding["id"])
    async_expose_entity(home.hass, "conversation", "lock.front", False)
    assert "Feed" not in await home.say("check my automations", user=None)


async def test_over_the_websocket(home, hass_ws_client, hass_read_only_access_token):
    async def send(client, command, **data):
        await client.send_json_auto_id({"type": f"say_when/{command}", **data})
        reply = await client.receive_json()
        return reply["result"] if reply["success"] else reply["error"]

    await load(home, RENAMED + GONE)
    admin, other = await hass_ws_client(home.hass), await hass_ws_client(home.hass, hass_read_only_access_token)
    first, second = (own["id"] for own in (await send(admin, "check_up"))["findings"])
    assert (await send(other, "dismiss", item_id=first))["code"] == "unauthorized"
    assert await send(admin, "dismiss", item_id=first) == {"item_id": first}
    assert (await send(admin, "take_up", item_id=first))["translation_key"] == "unknown_finding"
    session = await send(admin, "take_up", item_id=second)
    assert (await send(admin, "save", session_id=session["session_id"]))["status"] == "saved"
    assert home.file.read_text() == RENAMED.replace("porch_old", "porch") + GONE
    assert await findings(home) == []
