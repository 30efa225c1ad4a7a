"""What takes steps back."""

from collections.abc import Sequence

from ..grounding.scope import Scope
from ..model.plan import Do, Ids, Kept, Remember, Restore, Step, walk


def undo(scope: Scope, steps: Sequence[Step]) -> list[Step]:
    """Return the steps that take back what some steps did."""
    undone: dict[Ids, Step] = {}
    for step in (own for s in walk(tuple(steps)) for own in (walk(s.like) if isinstance(s, Kept) else (s,))):
        if not isinstance(step, Do) or undone.get(step.things) == step:
            continue
        kind, settings = scope.thing(step.things[0]).kind, dict(step.settings)
        starts = any(kind.settings[name].starts for name in settings)
        command = step.command or ((kind.command_for("on") or kind.command_for("open")) if starts else None)
        opposite = kind.commands[command].opposite if command else None
        if opposite and not ("position" in settings and settings["position"] == 0):
            undone[step.things] = Do(step.things, opposite)
        elif settings:
            undone.setdefault(step.things, Restore(step.things))
    return list(undone.values())


def remembering(steps: Sequence[Step]) -> list[Step]:
    """Put a note of how things stand in front of steps that restore them."""
    things = [entity_id for step in walk(tuple(steps)) if isinstance(step, Restore) for entity_id in step.things]
    return [Remember(tuple(dict.fromkeys(things))), *steps] if things else list(steps)
