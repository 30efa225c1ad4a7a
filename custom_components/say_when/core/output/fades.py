"""Fades in steps, for what cannot make a transition by itself, or not such a long one."""

from dataclasses import replace

from ..model.home import Home, Thing
from ..model.plan import Do, faded
from .commands import call, commands
from .facts import Config, duration, number, template
from .patterns import Pattern

_LONGEST_TRANSITION = 6553
_MOST_STEPS = 30
ON_THE_WAY = Pattern(
    "{{ [fade_from + (fade_to - fade_from) * repeat.index / «steps», «least»] | max | round(«digits») }}"
)


def is_stepped(home: Home, step: Do) -> bool:
    """Return whether a step is a fade that takes its automation's time."""
    seconds, things = dict(step.settings).get("transition"), [home.things[entity_id] for entity_id in step.things]
    if not isinstance(seconds, int | float) or not all(faded(thing, step) for thing in things):
        return False
    return seconds > _LONGEST_TRANSITION or any("transition" not in thing.can for thing in things)


def _fade(home: Home, thing: Thing, step: Do) -> Config:
    settings = dict(step.settings)
    (name, end), seconds = faded(thing, step) or ("", 0), round(float(str(settings.pop("transition"))))
    setting, light, steps = thing.kind.settings[name], thing.kind.id == "light", max(min(_MOST_STEPS, seconds), 1)
    start = f"{{{{ state_attr('{thing.id}', '{setting.held_in}') | float(0){' / 2.55' * light} }}}}"
    level = ON_THE_WAY.filled(steps=steps, least=int(light), digits=0 if setting.scale == 1 else 2)
    *before, setting_it = commands(home, Do((thing.id,), None, tuple((settings | {name: end}).items())))
    setting_it["data"][setting.field] = level
    # A light that is switched off meanwhile stays off.
    still_on = [template(f"is_state('{thing.id}', 'on') or (repeat.first and fade_to > fade_from)")] * light
    move = {"if": still_on, "then": [setting_it]} if light else setting_it
    sequence = [
        *before,
        {"variables": {"fade_from": start, "fade_to": number(end * setting.scale)}},
        {"repeat": {"count": steps, "sequence": [move, {"delay": duration(round(seconds / steps))}]}},
    ]
    return {"sequence": [*sequence, *([call("light.turn_off", [thing.id])] if light and not end else [])]}


def fades(home: Home, step: Do) -> list[Config]:
    """Return an action for each thing of a fade in steps. They are to run side by side."""
    return [_fade(home, home.things[entity_id], replace(step, things=(entity_id,))) for entity_id in step.things]
