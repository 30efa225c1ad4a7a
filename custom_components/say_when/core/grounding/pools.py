"""Which things a leaf could be about, judging by its verb and values alone."""

from collections.abc import Callable
from dataclasses import dataclass

from ..model.home import Thing
from ..model.kinds import Kind
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.reports import option_named, status_meaning
from ..tagging.index import NONE, Found, Index
from .quantities import measure_of, suits

_WORKING = {"start": "run", "run": "run", "on": "run", "finish": "finish", "stop": "finish", "off": "finish"}
_IMPLIED = {
    "lock": "lock", "unlock": "lock", "arm": "alarm", "disarm": "alarm", "dock": "vacuum",
    "pause": "player", "play": "player", "mute": "player", "unmute": "player",
    "brightness": "light", "color": "light", "kelvin": "light", "volume": "player", "speed": "fan",
    "temperature": "thermostat", "position": "cover", "open": "cover", "close": "cover",
}  # fmt: skip
_EVERYTHING = ("light", "switch", "fan", "player", "tv", "humidifier", "dehumidifier")


@dataclass(frozen=True, slots=True)
class Pool:
    """The things that a leaf can be about."""

    tiers: tuple[Found, ...]
    """In order of preference: a washer's status is asked before its power."""
    implied: Found = NONE
    """What is meant when no kind of thing is named."""

    @property
    def usable(self) -> Found:
        """Return the things of every tier."""
        return self.tiers[0] if len(self.tiers) == 1 else set[str]().union(*self.tiers)


def _where(index: Index, test: Callable[[Kind], object]) -> Found:
    return index.of_kinds(frozenset(kind for kind in index.by_kind if test(kind)))


def _having(index: Index, found: Found, test: Callable[[Thing], object]) -> Found:
    return {entity_id for entity_id in found if test(index.home.things[entity_id])}


def option_meaning(index: Index, option: str) -> str | None:
    """Return the verb that one of a sensor's own options amounts to: "complete" is finishing."""
    if meaning := status_meaning(option):
        return meaning
    words = tuple(option.casefold().replace("_", " ").split())
    verb = index.pack.phrases.get(words, index.pack.phrases.get(words[-1:], {})).get("verb")
    return str(verb) if verb else None


def _implied_by(index: Index, leaf: Leaf) -> Found:
    units = {amount.unit for amount in leaf.amounts}
    setting = leaf.measure or ("color" if leaf.color or units & {"white", "K"} else None)
    setting = setting or ("temperature" if units & {"°", "°C", "°F"} or (leaf.option and leaf.acts) else None)
    concept = leaf.hint or _IMPLIED.get(leaf.verb or "") or _IMPLIED.get(setting or "")
    if concept is None:
        return NONE
    kin = (index.of_nature(c) for c in (concept, *index.pack.near.get(concept, ())))
    return next((found for found in kin if found), NONE) | (
        index.of_nature("motion", "presence") if concept in ("motion", "presence") else NONE
    )


def for_action(index: Index, leaf: Leaf) -> Pool:
    """Return what can be told to do as a leaf says."""
    verb, valued = leaf.verb, bool(leaf.amounts or leaf.color or leaf.option or leaf.measure)
    implied = _implied_by(index, leaf)
    if leaf.ref and leaf.ref.quantity == "all" and not leaf.ref.named:
        everything = _where(index, lambda kind: kind.id in _EVERYTHING) - index.of_nature(
            *index.pack.groups["essential"]
        )
        implied = implied or everything
    if "by" in leaf.flags and verb not in ("dim", "brighten"):
        return Pool((_where(index, lambda kind: any(own.held_in for own in kind.settings.values())),), implied)
    if verb in ("flash", "dim", "brighten"):
        return Pool((index.of_nature("light"),), implied)
    if verb in (None, "restore", "follow"):
        tiers = [_where(index, lambda kind: kind.settings)] if valued else []
        return Pool((*tiers, _where(index, lambda kind: kind.commands or kind.settings)), implied)
    tiers = [
        _where(
            index,
            lambda kind: (
                kind.command_for(verb)
                or (valued and kind.settings and verb in ("on", "up", "down", "start"))
                or (kind.id == "number" and verb in ("up", "down"))
            ),
        )
    ]
    if (
        leaf.ref
        and leaf.ref.quantity == "all"
        and verb in ("on", "off", "goes_off")
        and not any(
            index.of_nature(t.concept or "") for t in leaf.ref.terms if t.concept not in index.pack.groups["places"]
        )
    ):
        # "Everything downstairs" is what has a switch, and not the alarm or the water.
        everything = _where(index, lambda kind: kind.id in _EVERYTHING) - index.of_nature(
            *index.pack.groups["essential"]
        )
        return Pool((everything,), implied or everything)
    if valued:
        tiers.insert(0, tiers[0] & _where(index, lambda kind: kind.settings or kind.id == "alarm"))
    head = leaf.ref.terms[-1].concept if leaf.ref and leaf.ref.terms else None
    if verb in ("open", "close") and head in index.pack.groups["appliances"]:
        tiers.append(
            index.of_nature(str(head)) & _where(index, lambda kind: "on" in kind.commands)
        )  # "close the light"
    if "never" in leaf.flags:
        tiers.append(_where(index, lambda kind: kind.state_for(verb)))
    return Pool(tuple(tiers), implied)


def _for_level(index: Index, leaf: Leaf) -> Pool:
    measure = measure_of(index, leaf)
    sensors = _having(
        index,
        _where(index, lambda kind: kind.id in ("sensor", "number", "counter")),
        lambda thing: not thing.options and all(suits(index.home, amount, thing) for amount in leaf.amounts),
    )
    if measure is None:
        units = any(amount.unit for amount in leaf.amounts)
        likely = sensors if units or not leaf.amounts else sensors & index.of_nature("temperature")
        return Pool((likely, sensors), likely)
    kin = index.of_nature(measure) | index.by_implication.get(measure, NONE) | index.by_concept.get(measure, NONE)
    near = index.of_nature(*index.pack.near.get(measure, ()))
    own = sensors & index.of_nature(measure) or sensors & kin
    attributes = _where(index, lambda kind: measure in kind.readings)
    flags = _where(index, lambda kind: kind.id == "low_battery") if measure == "battery" else NONE
    return Pool((own, sensors & kin, sensors & near, attributes, flags), own or sensors & near or attributes)


def _is_about_updates(ref: Ref) -> bool:
    return ref.kind == "update" or any(term.concept == "update" for term in ref.terms) or bool(ref.picked)


def for_state(index: Index, leaf: Leaf) -> Pool:
    """Return what can be in the state that a leaf tells of."""
    verb = leaf.verb
    if leaf.compare:
        return _for_level(index, leaf)
    if leaf.people:
        rooms = _where(index, lambda kind: kind.id in ("motion", "occupancy"))
        return Pool((rooms, _where(index, lambda kind: kind.id == "doorbell")), rooms)
    chooses = _where(index, lambda kind: kind.id in ("select", "sensor", "event", "doorbell", "climate", "alarm"))
    if leaf.option and verb != "press":
        wanted = leaf.option
        offered = _having(index, chooses, lambda t: t.kind.id == "alarm" or option_named(wanted, t.options + t.presets))
        return Pool((offered,), offered & index.of_nature("alarm") if verb == "arm" else offered)
    able = _where(index, lambda kind: kind.state_for(verb))
    able -= (
        NONE
        if leaf.ref and _is_about_updates(leaf.ref)
        else index.of_kinds(k for k in index.by_kind if k.id == "update")
    )
    implied = _implied_by(index, leaf)
    if verb == "press":
        events = _where(index, lambda kind: kind.id in ("event", "doorbell", "tag"))
        return Pool((events, able), index.of_nature("button") & events)
    sensors = _where(index, lambda kind: kind.id == "sensor")
    if verb in ("offline", "online", "change"):
        # The state of the weather, or of a thermostat, is not its temperature.
        head = leaf.ref.terms[-1].concept if leaf.ref and leaf.ref.terms else None
        others = _where(index, lambda kind: kind.id != "sensor" and not (verb == "change" and head in kind.readings))
        others &= able
        return Pool((others & _where(index, lambda kind: kind.commands or kind.settings), others, able))
    statuses = _having(
        index,
        sensors,
        lambda t: t.options and (verb in _WORKING or any(option_meaning(index, o) == verb for o in t.options)),
    )
    if verb not in _WORKING:
        return Pool((able, statuses), implied & able)
    meters = sensors & index.of_nature("power")
    if verb in ("on", "off"):
        return Pool((able, statuses, meters), implied & able)
    plugs = able & _where(index, lambda kind: kind.id in ("switch", "light", "toggle"))
    # The leak sensor under a washer does not tell that it runs.
    detectors = able & _where(index, lambda kind: "detect" in kind.states)
    if verb == "finish":
        mute = (plugs | detectors | index.secondary) & {
            i for c in index.pack.groups["programmed"] for i in index.by_concept.get(c, NONE)
        }
        able, plugs = able - mute, plugs - mute
    indirect = (meters, plugs) if verb == "finish" else (plugs, meters)
    # Nor does a sensor that merely bears its name, where a meter can.
    unknown = able & _where(index, lambda kind: kind.id == "binary")
    return Pool(
        (statuses | (able - plugs - detectors - unknown), indirect[0], unknown, indirect[1], able), implied & able
    )


def for_speech(index: Index) -> Pool:
    """Return what can speak a message."""
    players = _where(index, lambda kind: kind.id in ("player", "tv")) if index.pack.code in index.home.voices else NONE
    able = _having(index, players, lambda thing: "play_media" in thing.can)
    screens = able & _where(index, lambda kind: kind.id == "tv")
    speakers = able - screens
    satellites = _where(index, lambda kind: kind.id == "satellite")
    return Pool((speakers, satellites, screens), speakers or satellites or screens)


def pool_of(index: Index, leaf: Leaf) -> Pool:
    """Return the pool for any leaf that names things."""
    if leaf.role == "message":
        return for_speech(index)
    return for_state(index, leaf) if leaf.role == "state" else for_action(index, leaf)
