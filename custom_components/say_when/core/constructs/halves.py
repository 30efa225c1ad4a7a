"""The second half of a rule: what ends it, and what is then undone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Leaf, Node
from ..model.outlook import Cheapest
from ..model.plan import At, Exceeds, Fact, Is, Level, Located, Now, Rule, Step, Trigger, negate
from ..model.values import SUNRISE, SUNSET, Sun
from .lowering import is_fleeting, sense
from .presses import release_of
from .times import window_of
from .timings import timing_of
from .undoing import undo


def ending(scope: Scope, trigger: Trigger) -> Trigger | None:
    """Return the trigger for the end of what another begins."""
    if isinstance(trigger, At) and isinstance(trigger.point, Sun):
        return At(SUNRISE if trigger.point.event == "sunset" else SUNSET)
    if isinstance(trigger, Cheapest):
        return replace(trigger, edge="end")
    if not isinstance(trigger, Is | Level | Exceeds | Located):
        return None
    if isinstance(trigger, Is):
        kind = scope.thing(trigger.things[0]).kind
        status = kind.states.get(trigger.state)
        if kind.momentary:
            return release_of(scope, trigger)
        if status and status.opposite and not trigger.negated:
            return replace(trigger, state=status.opposite, held=0, every=len(trigger.things) > 1 and not trigger.every)
    turned = negate(replace(trigger, held=0))
    return turned if isinstance(turned, Is | Level | Exceeds | Located) else None


def second_half(
    scope: Scope, leaf: Leaf, first: Rule, triggers: Sequence[Trigger] | None = None, steps: Sequence[Step] = ()
) -> list[Rule]:
    """Return the rule that undoes another: at some triggers, or when its own stop being so."""
    ends = [ending(scope, trigger) for trigger in first.triggers] if triggers is None else list(triggers)
    back = tuple(steps or undo(scope, first.steps))
    if first.steps and (None in ends or not back):
        scope.problem("cannot_undo", leaf)
    found = tuple(trigger for trigger in ends if trigger is not None)
    # With "A or B" the end comes when neither holds any more.
    lasting = tuple(t for t in found if isinstance(t, Is | Level | Exceeds | Located))
    either = triggers is None and len(found) > 1 and not any(t in first.conditions for t in first.triggers)
    return [Rule(found, lasting if either else (), back)] if found and back else []


def unless_over(rule: Rule, ends: Sequence[Trigger]) -> Rule:
    """Keep a rule from starting what a reading is to end, while that reading is already past its value."""
    watched = {source.things for source in rule.triggers if isinstance(source, Level)}
    levels = [end for end in ends if isinstance(end, Level) and not end.held and end.things not in watched]
    return rule if Now() in rule.triggers else replace(rule, conditions=(*rule.conditions, *map(negate, levels)))


def ends_of(scope: Scope, nodes: Iterable[Node]) -> tuple[list[Trigger], list[Fact]]:
    """Return the triggers for an "until", and what holds up to then."""
    triggers: list[Trigger] = []
    meanwhile: list[Fact] = []
    for node in nodes:
        if isinstance(node, Leaf) and node.head == "at" and timing_of(node).start is None:
            scope.note("critical", "until_when", "time", node, "timing", words=node.said)
            continue
        found = sense(scope, node.flagged("until") if isinstance(node, Leaf) else node)
        triggers += found.triggers
        if isinstance(node, Leaf) and node.head == "at":
            meanwhile.append(
                window_of(scope, replace(node, timing=replace(timing_of(node), kind="until")), scope.times)
            )
        elif found.fact and not is_fleeting(scope, found.fact):
            meanwhile.append(negate(found.fact))
    return triggers, meanwhile
