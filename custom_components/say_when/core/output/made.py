"""A plan as a scene, a script or the inputs of a blueprint."""

from collections.abc import Callable, Container

from ..model.home import Home, Thing
from ..model.making import Called, Filled, Given, Input
from ..model.plan import Do, Plan, Remember
from .facts import Config, clock, duration, number, one_or_many
from .messages import literal
from .steps import Actions
from .words import Wording

_IN_A_STATE = {
    "color": "rgb_color", "kelvin": "color_temp_kelvin", "mode": "state", "preset": "preset_mode", "option": "state",
    "source": "source",
}  # fmt: skip
"""Where a state shows the settings that have no `held_in`."""


def _as_state(thing: Thing, step: Do) -> Config:
    kind = thing.kind
    command = kind.commands.get(step.command or kind.command_for("on") or kind.command_for("open") or "")
    state = command.state if command and command.state in kind.states else None
    raw = kind.raw_states(state) if state else ()
    found: Config = {"state": state if state in raw or not raw else raw[0]}
    for name, value in step.settings:
        key = _IN_A_STATE.get(name) or kind.settings[name].held_in
        if key and isinstance(value, int | float):
            found[key] = round(value * 2.55) if name == "brightness" else number(value * kind.settings[name].scale)
        elif key:
            found[key] = list(value) if isinstance(value, tuple) else value
    return found


def scene(plan: Plan, made: Called, home: Home, scene_id: str, state_of: Callable[[str], Config]) -> Config:
    """Return an entry of scenes.yaml. `state_of` tells how a thing stands now."""
    entities: Config = {}
    for step in plan.rules[0].steps:
        for entity_id in step.things if isinstance(step, Remember | Do) else ():
            entities[entity_id] = (
                _as_state(home.things[entity_id], step) if isinstance(step, Do) else state_of(entity_id)
            )
    return {"id": scene_id, "name": made.name, "entities": entities}


def script(plan: Plan, made: Called, wording: Wording, script_id: str, request: str) -> Config:
    """Return an entry of scripts.yaml, with the key that it stands under as its id."""
    steps = Actions(wording.home, wording, plan.rules[0], f"say_when_{script_id}").of(plan.rules[0].steps)
    return {"id": script_id, "alias": made.name, "description": request, "sequence": steps, "mode": "restart"}


def _input(home: Home, wanted: Input, value: Given) -> object:
    match value:
        case (person, *_) if wanted.selector == "phone":
            return next(thing.device for thing in home.things.values() if thing.owner == person and thing.device)
        case tuple():
            return (
                {"entity_id": one_or_many(value)}
                if wanted.selector == "target"
                else list(value)
                if wanted.several
                else value[0]
            )
        case str():
            return literal(value) if wanted.selector == "text" else value
        case _ if wanted.selector in ("time", "duration"):
            return clock(int(value)) if wanted.selector == "time" else duration(int(value))
        case _:
            return number(value)


def from_blueprint(made: Filled, wording: Wording, automation_id: str, request: str, aliases: Container[str]) -> Config:
    """Return the automation that uses a blueprint."""
    things = [wording.label(value[0]) for _, value in made.inputs if isinstance(value, tuple)]
    names = (f"{made.blueprint.name}: {', '.join(things[:count])}".strip(": ") for count in range(1, len(things) + 2))
    alias = next((name for name in names if name not in aliases), f"{made.blueprint.name} ({automation_id[-4:]})")
    inputs = {wanted.key: _input(wording.home, wanted, value) for wanted, value in made.inputs}
    used = {"path": made.blueprint.path, "input": inputs}
    return {"id": automation_id, "alias": alias, "description": request, "use_blueprint": used}
