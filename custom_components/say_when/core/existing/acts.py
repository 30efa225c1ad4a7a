"""What an action amounts to."""

from ..model.home import Home
from ..model.kinds import Kind
from ..model.plan import Do, Flash, Govern, Ids, Remember, Restore, Rooms, Step, Tell, Value, Wait
from ..output.commands import SEARCH
from ..output.forecasts import FETCH
from ..output.prices import FETCHES
from ..output.steps import BY_CHANCE, GOVERNING
from .configs import Config, Names, data_of, holders, ids_in, is_template, kind_of, listed, number_in, seconds_in
from .written_here import chosen_in, moves_in, swing_in, with_extras

_TELLING = ("notify.", "tts.", "persistent_notification.create", "assist_satellite.announce")
OWN_SCENE = "scene.say_when_"
SPELLINGS = {
    "brightness": ("brightness_pct", "brightness", "brightness_step", "brightness_step_pct"),
    "color": ("rgb_color", "color_name", "hs_color", "xy_color", "rgbw_color", "rgbww_color"),
    "kelvin": ("color_temp_kelvin", "kelvin", "color_temp"),
}
"""The fields under which a light's settings can be given."""


def switches_itself_off(node: Config) -> bool:
    """Return whether an action is the one with which a one-off ends."""
    return kind_of(node, "actions") == "automation.turn_off" and "this.entity_id" in str(node)


def is_message(node: Config) -> bool:
    """Return whether an action sends or speaks a message."""
    return kind_of(node, "actions").startswith(_TELLING)


def _value(home: Home, field: str, raw: object, scale: float) -> Value | None:
    if field in ("cleaning_area_id", "duration"):
        return Rooms(tuple(ids_in(raw))) if field != "duration" else (seconds := seconds_in(raw)) and float(seconds)
    if field in ("item", "media_id", "source"):
        return None if is_template(raw) else str(raw)
    if field == "color_name":
        return home.colors.get(str(raw).replace(" ", "").lower())
    if field == "rgb_color":
        channels = [int(n) for value in listed(raw) if (n := number_in(value)) is not None]
        return (channels[0], channels[1], channels[2]) if len(channels) == 3 else None
    if (number := number_in(raw)) is None:
        return raw if isinstance(raw, str) and not is_template(raw) and "_color" not in field else None
    if field == "color_temp" or "step" in field:
        return None
    return float(round(number / 2.55)) if field == "brightness" else round(number / scale, 2)


def _do(home: Home, kind: Kind, ids: Ids, action: str, data: Config) -> tuple[Step | None, bool]:
    if "flash" in data and kind.id == "light":
        return Flash(ids), True
    left, settings = dict(data), dict[str, Value]()
    for name, field, by in moves_in(home.things[ids[0]], action, data):
        settings[name] = by
        del left[field]
    if action == "snapshot" or (action == "update_item" and left.pop("status", None) != "completed"):
        return (Do(ids, action), True) if action in kind.commands else (None, False)
    for name, setting in kind.settings.items():
        fields = [field for field in SPELLINGS.get(name, (setting.field,)) if field in left]
        fits = (
            action == setting.action or name in ("transition", "mode") or (kind.id, action) == ("fan", "set_percentage")
        )
        if fields and fits and (value := _value(home, fields[0], data[fields[0]], setting.scale)) is not None:
            settings[name] = value
            del left[fields[0]]
    commands = (
        key
        for key, command in kind.commands.items()
        if action in (command.action, key) and all(data.get(field) == value for field, value in command.data)
    )
    command = next(commands, None)
    for field, _ in kind.commands[command].data if command else ():
        del left[field]
    if (command == "on" and settings.keys() - {"transition"}) or "duration" in settings:
        command = None
    return Do(ids, command, tuple(sorted(settings.items()))) if command or settings else None, not left


def _tell(names: Names, action: str, node: Config) -> Tell | None:
    home, data = names.home, data_of(node)
    text = None if is_template(data.get("message")) or not data.get("message") else str(data["message"])
    if action in ("persistent_notification.create", "notify.persistent_notification"):
        return Tell((), text=text)
    if action.startswith("tts.") or action == "assist_satellite.announce":
        players = tuple(ids_in(data.get("media_player_entity_id"))) or names.targets(node, "media_player")
        return Tell(players, True, text) if players and set(players) <= home.things.keys() else None
    if not action.startswith("notify."):
        return None
    handles = {
        action,
        *(f"entity:{i}" for held in (node, node.get("target", {})) for i in ids_in(held.get("entity_id"))),
    }
    handles |= {own for own, notifier in home.notifiers.items() if f"entity:{notifier}" in handles}
    people = tuple(
        p for p in sorted(home.people) if p in home.things and not handles.isdisjoint(home.things[p].handles)
    )
    others = (own.removeprefix("entity:") for own in sorted(handles))
    people = people or tuple(own for own in others if own in home.things and own.startswith("notify."))
    return Tell(people, text=text) if people else None


def read_action(names: Names, node: Config) -> tuple[list[Step], bool]:
    """Return the steps that an action with no others within it amounts to, and whether that is all of it."""
    home, action, data = names.home, kind_of(node, "actions"), data_of(node)
    domain, _, name = action.partition(".")
    if "delay" in node and (
        chance := BY_CHANCE.read(node["delay"].get("seconds") if isinstance(node["delay"], dict) else "")
    ):
        least, beyond = (int(number_in(chance[key]) or 0) for key in ("least", "beyond"))
        return ([Wait(least, beyond - least - 1)], True) if beyond > least else ([], False)
    if "delay" in node:
        return ([Wait(seconds)], True) if (seconds := seconds_in(node["delay"])) else ([], seconds == 0)
    if switches_itself_off(node) or node.keys() <= {"variables", "alias"}:
        return [], True
    if action in (FETCH, *FETCHES) and "response_variable" in node:
        return [], True
    if own := chosen_in(home, node) or swing_in(home, node):
        return [own], True
    if (command := next((key for key, known in GOVERNING.items() if known == action), None)) and not is_template(node):
        governed = [entity_id for held in holders(node) for entity_id in ids_in(held.get("entity_id"))]
        return [Govern(entity_id, command, names.name_of(entity_id)) for entity_id in governed], bool(governed)
    if action == "scene.create":
        return [Remember(names.anywhere(data))], True
    if action == "scene.turn_on" and OWN_SCENE in str(node):
        return [Restore(())], True
    if tell := _tell(names, action, node):
        return [with_extras(home, tell, data)], True
    ids = names.targets(node, domain)
    if action == SEARCH and node.get("response_variable") == "found":
        name, data = "play_media", {"media_id": data.get("search_query")}
    if "device_id" in node and "type" in node:
        name = str(node["type"])
        data = {
            k: v for k, v in node.items() if k not in ("device_id", "domain", "entity_id", "type", "alias", "metadata")
        }
    elif (direct := node.get("scene") or (domain == "script" and action)) in home.things:
        ids, name, data = (str(direct),), "turn_on", {}
    if ids is None:
        return [], False
    kinds = dict.fromkeys(home.things[entity_id].kind for entity_id in ids)
    found = [_do(home, kind, tuple(i for i in ids if home.things[i].kind is kind), name, data) for kind in kinds]
    return [step for step, _ in found if step], all(step and whole for step, whole in found)
