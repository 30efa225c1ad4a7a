"""Reads a wait as a state that must last, where the steps act on the very thing that set the rule off."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import Do, Is, Step, Trigger, Wait
from .undoing import undo

type Outline = tuple[tuple[Trigger, ...], tuple[Step, ...]]


def _changes_nothing(scope: Scope, triggers: Sequence[Trigger], step: Step) -> bool:
    """Return whether a step puts a thing in the state that it has just been seen in."""
    if len(triggers) != 1 or not isinstance(seen := triggers[0], Is) or not isinstance(step, Do) or seen.negated:
        return False
    if len(step.things) != 1 or step != Do(seen.things, step.command):
        return False
    command = scope.thing(step.things[0]).kind.commands.get(step.command or "")
    return command is not None and command.state == seen.state


def _held(triggers: tuple[Trigger, ...], steps: tuple[Step, ...]) -> Outline:
    if not steps or not isinstance(wait := steps[0], Wait):
        return triggers, steps
    touched = {entity_id for step in steps[1:2] if isinstance(step, Do) for entity_id in step.things}
    if triggers and all(
        isinstance(t, Is) and not t.held and (touched & set(t.things) or t.state == "clear") for t in triggers
    ):
        return tuple(replace(t, held=wait.seconds) for t in triggers if isinstance(t, Is)), steps[1:]
    return triggers, steps


def held_instead(
    scope: Scope, actions: Sequence[Leaf], triggers: tuple[Trigger, ...], steps: tuple[Step, ...]
) -> Outline:
    """Return a rule's triggers and steps, with a leading wait made part of the triggers where that is meant."""
    if len(steps) > 2 and isinstance(steps[1], Wait) and _changes_nothing(scope, triggers, steps[0]):
        steps = steps[1:]
    triggers, steps = _held(triggers, steps)
    if len(steps) != 1 or not _changes_nothing(scope, triggers, steps[0]):
        return triggers, steps
    # "It should run 5 minutes after it is turned on" says when it stops.
    if getattr(triggers[0], "held", 0) and (actions[0].verb == "run" or "keep" in actions[0].flags):
        return triggers, tuple(undo(scope, steps))
    scope.problem("nothing_asked", actions[0])
    return triggers, steps
