"""What a thing would do on hearing a leaf, whether it can, and whether that is risky."""

from dataclasses import dataclass, replace

from ..model.home import Thing
from ..model.meaning import Leaf
from ..model.plan import By, Do, Value
from ..model.reports import option_named, words_in
from ..model.values import STEPS, Amount
from ..tagging.index import concepts_in
from .quantities import difference_in, in_unit
from .risks import risky
from .scope import Scope

_WHITE = (255, 255, 255)
ADJUSTING = ("up", "down", "dim", "brighten")
_LOWERING = ("down", "dim", "close", "cool")
_KELVIN = (1500, 9000)


@dataclass(frozen=True, slots=True)
class Wish:
    """A leaf as one thing would take it."""

    command: str | None = None
    settings: tuple[tuple[str, Value], ...] = ()
    lacks: str | None = None
    """An ability that it would need."""
    open: str | None = None
    """A setting whose value was not given."""
    out_of_range: tuple[str, float, float] | None = None


def _setting_for(thing: Thing, leaf: Leaf, amount: Amount) -> str | None:
    settings = thing.kind.settings
    if amount.unit in ("white", "K") or (amount.unit is None and "kelvin" in settings and amount.value >= _KELVIN[0]):
        return "kelvin" if "kelvin" in settings else None
    name = leaf.measure if leaf.measure in settings and leaf.measure != "color" else next(iter(settings), None)
    unit = settings[name].unit if name else None
    fits = {"%": (None, "%", "level"), "°": (None, "°", "°C", "°F")}.get(unit or "", (amount.unit,))
    return name if amount.unit in fits and name not in ("option", "rooms", "item", "duration") else None


def _numbers(scope: Scope, leaf: Leaf, thing: Thing) -> Wish:
    settings: dict[str, Value] = {}
    for amount in leaf.amounts:
        name = _setting_for(thing, leaf, amount)
        if amount == Amount(100, "level") and "temperature" in thing.kind.settings and name is None:
            return Wish(open="temperature")
        if amount.unit == "times" or (amount == Amount(100, "level") and (name is None or not _has(thing, name))):
            continue  # "on full" is simply on, for a thing with no levels
        if amount == Amount(4000, "white") and "white" not in thing.can and "color" in thing.can:
            settings["color"] = _WHITE
            continue
        if name is None or not _has(thing, name):
            return Wish(lacks=name or ("kelvin" if amount.unit in ("white", "K") else "value"))
        unit = thing.kind.settings[name].unit
        value = in_unit(scope.home, amount, scope.home.temperature_unit) if unit == "°" else amount.value
        low, high = _KELVIN if name == "kelvin" else thing.limits or (0, 100)
        if value is None or not low <= value <= high:
            return Wish(out_of_range=(name, low, high))
        settings[name] = round(value * 2) / 2 if unit == "°" and value != amount.value else value
    return Wish(settings=tuple(settings.items()))


def _has(thing: Thing, setting: str) -> bool:
    needs = thing.kind.settings[setting].needs
    return needs is None or needs in thing.can or (needs == "white" and "color" in thing.can)


def _named_option(thing: Thing, option: str) -> tuple[str, str] | None:
    for name, offered in (
        ("option", thing.options),
        ("mode", thing.options),
        ("preset", thing.presets),
        ("source", thing.presets),
    ):
        found = option_named(option, offered) or (option_named("heat_cool", offered) if option == "auto" else None)
        if name in thing.kind.settings and found:
            return name, found
    return None


def _climate_mode(scope: Scope, leaf: Leaf, thing: Thing, has_temperature: bool) -> str | None:
    """Return the mode that "heat to 22" or "turn on the AC" also switches to."""
    if leaf.verb in ("heat", "cool"):
        return leaf.verb
    said = [t.concept for t in (leaf.ref.terms if leaf.ref else ()) if t.concept in ("heating", "cooling")]
    last = [t.concept for t in (leaf.ref.terms if leaf.ref else ())][-2:]
    if len(set(said)) > 1 or last in (["thermostat", "heating"], ["thermostat", "cooling"]):
        return "heat" if said[-1] == "heating" else "cool"  # "set the aircon to heat"
    # The read-back names the thing, so "it" must mean what its name would.
    own = {c for name in scope.index.names[thing.id][:1] for c, _ in concepts_in(name, scope.index.pack)}
    named = set(said) or (own if leaf.verb == "on" and len(own & {"heating", "cooling"}) == 1 else set())
    starts = leaf.verb in ("on", "start", "run") or (leaf.verb is None and leaf.duration is not None)
    if "cooling" in named and "cool" in thing.options and (starts or (has_temperature and leaf.verb is None)):
        return "cool"
    return "heat" if "heating" in named and "heat" in thing.options and starts else None


def _command(leaf: Leaf, thing: Thing, valued: bool) -> str | None:
    kind = thing.kind
    if kind.id == "alarm" and (leaf.verb in (None, "arm", "on")):
        return f"arm_{'night' if leaf.option == 'sleep' else leaf.option or 'away'}"
    if leaf.verb is None and not valued:
        implied = kind.command_for("press") or (kind.command_for("run") if kind.id == "script" else None)
        lasting = leaf.duration is not None or "lasting" in leaf.flags
        return implied or ((kind.command_for("on") or kind.command_for("open")) if lasting else None)
    command = kind.command_for(leaf.verb) or kind.command_for({"open": "on", "close": "off"}.get(leaf.verb or ""))
    needs = kind.commands[command].needs if command else None
    if needs and needs not in thing.can and "pause" in thing.can and command in ("stop", "off"):
        return "pause"
    return command


def _settings(scope: Scope, leaf: Leaf, thing: Thing) -> Wish:
    """Return the numbers, colour and options that a leaf gives one thing."""
    found = _numbers(scope, leaf, thing)
    if found.lacks or found.open or found.out_of_range:
        return found
    kind, settings = thing.kind, dict(found.settings)
    if leaf.color or leaf.measure == "color":
        if "color" not in thing.can and not (leaf.color is None and "kelvin" in settings):
            return Wish(lacks="color")
        if leaf.color:
            settings["color"] = scope.home.colors[leaf.color]
    if leaf.option and kind.id != "alarm" and not (kind.id in ("vacuum", "mower") and leaf.option == "home"):
        if (option := _named_option(thing, leaf.option)) is None:
            return Wish(lacks="option")
        settings[option[0]] = option[1]
    if kind.id == "climate" and (mode := _climate_mode(scope, leaf, thing, "temperature" in settings)):
        if mode not in thing.options:
            return Wish(lacks=mode)
        settings.setdefault("mode", mode)
    return Wish(settings=tuple(settings.items()))


def _moved(scope: Scope, leaf: Leaf, thing: Thing) -> Wish:
    """Return a change from what a setting is. With no amount, it is one step."""
    movable = [name for name, setting in thing.kind.settings.items() if setting.held_in]
    name = leaf.measure if leaf.measure in movable else next(iter(movable), None)
    steps = next((own.value for own in leaf.amounts if own.unit == STEPS), None)
    leaf = replace(leaf, amounts=()) if steps else leaf
    if name is None or not _has(thing, name) or (leaf.amounts and _setting_for(thing, leaf, leaf.amounts[0]) != name):
        return Wish(lacks=name if name and not _has(thing, name) else "value")
    setting = thing.kind.settings[name]
    by = leaf.amounts[0].value if leaf.amounts else setting.step * (steps or 1)
    if leaf.amounts and setting.unit == "°":
        by = difference_in(scope.home, leaf.amounts[0], scope.home.temperature_unit) or by
    if not by or (setting.unit == "%" and abs(by) > 100):
        return Wish(out_of_range=(name, 1, 100))
    return Wish(settings=((name, By(-abs(by) if leaf.verb in _LOWERING else by)),))


def _media(scope: Scope, leaf: Leaf, thing: Thing) -> tuple[str, str] | None:
    """Return how a player gets at a title: as one of its sources, or by searching."""
    pack = scope.index.pack

    def keys(name: str) -> set[str]:
        return {str(pack.numbers.get((word,), word)) for word in words_in(pack.script.plain(name)).split()}

    words = keys(title := leaf.get("media"))
    holding = [source for source in thing.presets if words and words <= keys(source)]
    if source := option_named(title, thing.presets) or (holding[0] if len(holding) == 1 else None):
        return "source", source
    return ("media", title) if not thing.can.isdisjoint(("search", "music_assistant")) else None


def wish(scope: Scope, leaf: Leaf, thing: Thing) -> Wish:
    """Return what a leaf asks of one thing."""
    if "by" in leaf.flags or (thing.kind.id == "number" and leaf.verb in ("up", "down") and not leaf.amounts):
        return _moved(scope, leaf, thing)
    if thing.kind.id == "timer" and (leaf.duration or 0) > 0 and thing.kind.command_for(leaf.verb or "on") == "start":
        return Wish(settings=(("duration", float(leaf.duration or 0)),))
    found = _plain_wish(scope, leaf, thing)
    if not leaf.get("media") or "media" not in thing.kind.settings or found.out_of_range:
        return found
    if (media := _media(scope, leaf, thing)) is None:
        return Wish(lacks="media")
    wakes = thing.kind.id == "tv" and "turn_on" in thing.can
    return Wish("on" if wakes else None, tuple(sorted((*found.settings, media))))


def _plain_wish(scope: Scope, leaf: Leaf, thing: Thing) -> Wish:
    found = _settings(scope, leaf, thing)
    if found.lacks or found.open or found.out_of_range:
        return found
    kind, settings = thing.kind, dict(found.settings)
    command = _command(leaf, thing, bool(settings))
    if kind.id in ("vacuum", "mower") and (
        leaf.option == "home" or (leaf.verb is None and leaf.flags & {"back", "home"})
    ):
        command = "dock"
    if kind.id == "climate" and command in ("on", "off") and f"turn_{command}" not in thing.can:
        modes = [mode for mode in thing.options if (mode == "off") == (command == "off")]
        command, settings = (None, {"mode": modes[0]} | settings) if modes else (command, settings)
    if command and (command not in kind.commands or kind.commands[command].needs not in (None, *thing.can)):
        return Wish(lacks="command")
    wanted = leaf.measure if leaf.measure in kind.settings else next(iter(kind.settings), None)
    adjusts = leaf.verb in ADJUSTING and kind.command_for(leaf.verb) in ("on", None)
    if (adjusts or (leaf.measure and leaf.verb != "off")) and not settings and not leaf.amounts:
        if wanted is None or not _has(thing, wanted):
            return Wish(lacks=wanted or ("brightness" if leaf.hint == "light" else "value"))
        return Wish(open=wanted)
    if leaf.verb in ("dim", "brighten") and settings.keys() == {"color"}:
        return Wish(open="brightness")
    if command is None and not settings and leaf.amounts:
        command = kind.command_for("on") or kind.command_for("open")
    if settings and (
        adjusts
        or any(kind.settings[name].starts for name in settings)
        or (kind.id == "climate" and "preset" in settings)
    ):
        command = command if command in ("off", "flash") else None
    return Wish(command, tuple(sorted(settings.items())))


def lacking(scope: Scope, leaf: Leaf, thing: Thing) -> bool:
    """Return whether a thing lacks an ability that a leaf needs."""
    return leaf.verb not in ("restore", "follow") and wish(scope, leaf, thing).lacks is not None


def is_risky(scope: Scope, leaf: Leaf, thing: Thing) -> bool:
    """Return whether doing as a leaf says to a thing is risky."""
    found = wish(scope, leaf, thing)
    return risky(scope.index, Do((thing.id,), found.command, found.settings))
