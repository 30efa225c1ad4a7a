"""What takes steps back."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.plan import By, Do, Govern, Ids, Kept, Remember, Restore, Step, Tell, walk


def undo(scope: Scope, steps: Sequence[Step]) -> list[Step]:
    """Return the steps that take back what some steps did."""
    undone: dict[Ids, Step] = {}
    for step in (own for s in walk(tuple(steps)) for own in (walk(s.like) if isinstance(s, Kept) else (s,))):
        if isinstance(step, Govern) and step.command != "run":
            undone[step.automation,] = replace(step, command="on" if step.command == "off" else "off")
        elif isinstance(step, Tell) and step.tagged:
            undone[step.to] = Tell(step.to, withdrawn=True)
        if not isinstance(step, Do) or undone.get(step.things) == step:
            continue
        kind, settings = scope.thing(step.things[0]).kind, dict(step.settings)
        moves = any(isinstance(value, By) for value in settings.values())
        starts = any(kind.settings[name].starts for name in settings) and not moves
        starts_as = "play" if settings.keys() & {"media", "source"} and kind.id != "tv" else "on"
        command = step.command or ((kind.command_for(starts_as) or kind.command_for("open")) if starts else None)
        opposite = kind.commands[command].opposite if command else None
        if opposite and not ("position" in settings and settings["position"] == 0):
            undone[step.things] = Do(step.things, opposite, place=step.place)
        elif settings:
            undone.setdefault(step.things, Restore(step.things))
    return list(undone.values())


def remembering(steps: Sequence[Step]) -> list[Step]:
    """Put a note of how things stand in front of steps that restore them."""
    things = [entity_id for step in walk(tuple(steps)) if isinstance(step, Restore) for entity_id in step.things]
    return [Remember(tuple(dict.fromkeys(things))), *steps] if things else list(steps)
