"""Commands and settings, as Home Assistant's actions."""

from collections.abc import Iterator, Sequence

from ..model.home import Home, Thing
from ..model.plan import By, Do, Rooms, Value
from .facts import Config, clock, number, one_or_many, template
from .messages import literal
from .patterns import Pattern

MOVED = Pattern("{{ [[«now» | float «sign» «by», «low»] | max, «high»] | min | round(2) }}")
IN_TURN = Pattern(
    """{% set scenes = «scenes» %}
{% set times = scenes | map('states') | map('as_timestamp', 0) | list %}
{{ scenes[(times.index(times | max) + 1) % scenes | count if times | max else 0] }}"""
)
AT_RANDOM = Pattern("{{ «things» | random }}")
SEARCH = "media_player.search_media"
HAS_RESULT = Pattern("found['«player»'].result | count > 0")
RESULT = Pattern("{{ found['«player»'].result[0].«key» }}")
SNAPSHOT = Pattern("/media/«camera»_{{ now().strftime('%Y%m%d_%H%M%S') }}.jpg")
SHUFFLE = "shuffle"
"""The command that toggles one of some things, chosen by chance."""
_FAR = 1e9


def call(action: str, ids: Sequence[str], data: Config | None = None) -> Config:
    """Return an action on some entities."""
    return {"action": action, "target": {"entity_id": one_or_many(ids)}} | ({"data": data} if data else {})


def moved(thing: Thing, name: str, by: float) -> tuple[str, Config]:
    """Return the action and its data that move one of a thing's settings."""
    setting = thing.kind.settings[name]
    if name == "brightness":
        return setting.action, {"brightness_step_pct": number(by)}
    if name == "speed":
        return "increase_speed" if by > 0 else "decrease_speed", {"percentage_step": round(abs(by))}
    now = f"states('{thing.id}')" if setting.held_in == "state" else f"state_attr('{thing.id}', '{setting.held_in}')"
    low, high = (number(own * setting.scale) for own in thing.limits or ((0, 100) if setting.unit else (-_FAR, _FAR)))
    text = MOVED.filled(now=now, sign="+" if by > 0 else "-", by=number(abs(by) * setting.scale), low=low, high=high)
    return setting.action, {setting.field: text}


def _set(thing: Thing, name: str, value: Value, command: str | None) -> tuple[str, Config]:
    setting = thing.kind.settings[name]
    action = "turn_off" if name == "transition" and command == "off" else setting.action
    match value:
        case By(amount):
            return moved(thing, name, amount)
        case Rooms(ids):
            return action, {setting.field: list(ids)}
        case tuple():
            return action, {setting.field: list(value)}
        case str():
            return action, {setting.field: literal(value)} | ({"status": "completed"} if name == "done" else {})
        case _:
            return action, {setting.field: clock(round(value)) if name == "duration" else number(value * setting.scale)}


def _playing(thing: Thing, words: str) -> list[Config]:
    if "music_assistant" in thing.can:
        return [call("music_assistant.play_media", [thing.id], {"media_id": literal(words)})]
    result = {key: RESULT.filled(player=thing.id, key=key) for key in ("media_content_id", "media_content_type")}
    return [
        call(SEARCH, [thing.id], {"search_query": literal(words)}) | {"response_variable": "found"},
        {
            "if": [template(HAS_RESULT.filled(player=thing.id))],
            "then": [call("media_player.play_media", [thing.id], result)],
        },
    ]


def _of_thing(thing: Thing, step: Do) -> Iterator[tuple[str, Config]]:
    calls: dict[str, Config] = {}
    if step.command:
        calls[thing.kind.commands[step.command].action] = dict(thing.kind.commands[step.command].data)
    if step.command == "snapshot":
        calls["snapshot"] = {"filename": SNAPSHOT.filled(camera=thing.id.partition(".")[2])}
    # A thermostat takes its mode first, as some refuse a temperature while they are off.
    for name, value in sorted(step.settings, key=lambda setting: setting[0] != "mode"):
        if name != "media":
            action, data = _set(thing, name, value, step.command)
            calls.setdefault(action, {}).update(data)
    return ((f"{thing.domain}.{action}", data) for action, data in calls.items())


def _aimed(home: Home, step: Do, action: str, ids: Sequence[str], data: Config) -> Config:
    """Return an action on a step's place, and on those of its things that only their names put there."""
    if step.place is None or list(ids) != list(step.things):
        return call(action, ids, data)
    there = set(step.place.targets(home, action.partition(".")[0]))
    target = {f"{step.place.sort}_id": one_or_many(step.place.ids)} if step.place.ids else {"entity_id": "all"}
    target |= {"entity_id": one_or_many(rest)} if (rest := [i for i in ids if i not in there]) else {}
    return call(action, ids, data) | {"target": target}


def commands(home: Home, step: Do) -> list[Config]:
    """Return the actions for a step. Things that are told the same share one."""
    things = [home.things[entity_id] for entity_id in step.things]
    if step.command == SHUFFLE:
        return [call("homeassistant.toggle", [AT_RANDOM.filled(things=list(step.things))])]
    if step.command in ("next", "previous") and things[0].domain == "scene":
        order = list(step.things)[:: 1 if step.command == "next" else -1]
        return [call("scene.turn_on", [IN_TURN.filled(scenes=order)])]
    shared: dict[str, tuple[str, list[str], Config]] = {}
    for thing in things:
        for action, data in _of_thing(thing, step):
            shared.setdefault(f"{action}{data}", (action, [], data))[1].append(thing.id)
    words = dict(step.settings).get("media")
    playing = [own for thing in things for own in _playing(thing, words)] if isinstance(words, str) else []
    return [_aimed(home, step, *own) for own in shared.values()] + playing
