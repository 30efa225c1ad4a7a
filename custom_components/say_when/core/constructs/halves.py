"""Rules that imply a second half: until, while, vice versa, following, and what must never be."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.people import people_of
from ..grounding.pools import Pool
from ..grounding.scope import Scope
from ..grounding.targets import ground, things_of
from ..model.clause import Clause
from ..model.plan import At, Do, Exceeds, Fact, Is, Level, Located, Now, Rule, Step, Tell, Trigger, Window, negate
from ..model.values import SUNRISE, SUNSET, Sun
from .facts import Sense, held_for
from .steps import undo


def ending(scope: Scope, trigger: Trigger) -> Trigger | None:
    """Return the trigger for the end of what another begins."""
    if isinstance(trigger, At) and isinstance(trigger.point, Sun):
        return At(SUNRISE if trigger.point.event == "sunset" else SUNSET)
    if not isinstance(trigger, Is | Level | Exceeds | Located):
        return None
    if isinstance(trigger, Is):
        kind = scope.thing(trigger.things[0]).kind
        status = kind.states.get(trigger.state)
        if kind.momentary:
            return None
        if status and status.opposite and not trigger.negated:
            return replace(trigger, state=status.opposite, held=0, every=len(trigger.things) > 1 and not trigger.every)
    turned = negate(replace(trigger, held=0))
    return turned if isinstance(turned, Is | Level | Exceeds | Located) else None


def second_half(
    scope: Scope, clause: Clause, first: Rule, triggers: Sequence[Trigger] | None = None, steps: Sequence[Step] = ()
) -> list[Rule]:
    """Return the rule that undoes another: at some triggers, or when its own stop being so."""
    ends = [ending(scope, trigger) for trigger in first.triggers] if triggers is None else list(triggers)
    back = tuple(steps or undo(scope, first.steps))
    if first.steps and (None in ends or not back):
        scope.problem("cannot_undo", clause)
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


def following(scope: Scope, clause: Clause, part: Sequence[Clause]) -> list[Rule]:
    """Return the two rules with which one thing follows another."""
    leader = clause.other or next((c.ref for c in part if c.role == "state" and c.ref and c.ref.named), None)
    switching = scope.index.of_kinds(
        frozenset(k for k in scope.index.by_kind if k.states.keys() & {"on", "open", "lock", "detect"})
    )
    if leader is None:
        scope.problem("not_understood", clause)
        return []
    sources = ground(scope, replace(clause, role="state", verb=None), leader, Pool((switching,)), "other")
    targets = things_of(scope, clause)
    if not sources or not targets:
        return []
    kind = scope.thing(sources[0]).kind
    state = next(name for name in ("on", "open", "lock", "detect") if name in kind.states)
    steps = []
    for target in targets:
        own = scope.thing(target).kind
        if (command := own.command_for(state) or own.command_for("on") or own.command_for("open")) is None:
            scope.problem("cannot_do", clause, about=(target,))
            return []
        steps.append(Do((target,), command))
    first = Rule((Is(sources, state),), (), tuple(steps))
    return [first, *second_half(scope, clause, first)]


def enforced(scope: Scope, clause: Clause, situation: Sequence[Sense], facts: tuple[Fact, ...]) -> list[Rule]:
    """Return the rule that keeps things out of a state, or in it: from both sides, the device and the situation."""
    things = things_of(scope, clause)
    held = held_for(scope, clause, things)
    rules = []
    for kind in dict.fromkeys(scope.thing(entity_id).kind for entity_id in things):
        ids = tuple(entity_id for entity_id in things if scope.thing(entity_id).kind is kind)
        command = kind.command_for(clause.verb)
        state = kind.state_for(clause.verb) or kind.state_for(kind.commands[command].state if command else None)
        if state is None or clause.amounts or clause.color:
            scope.problem("cannot_tell", clause, about=ids[:1])
            return []
        unwanted: Trigger | None = Is(ids, state, held=held)
        if "never" in clause.flags:
            command = kind.commands[command].opposite if command else None
        else:
            unwanted = ending(scope, Is(ids, state, every=True))
        if not isinstance(unwanted, Is):
            scope.problem("cannot_tell", clause, about=ids[:1])
            return []
        step: Step = Do(ids, command) if command else Tell(people_of(scope, replace(clause, people=("me",))))
        begins = [
            t
            for sense in situation
            for t in ((At(sense.fact.start),) if isinstance(sense.fact, Window) else sense.triggers)
        ]
        conditions = (*facts, *([] if held else [unwanted])) if begins else facts
        # A clock time is over at once, so there is no situation for the thing to change in.
        watched = [] if begins and not (facts or held) else [unwanted]
        rules.append(Rule((*watched, *([] if held else begins)), conditions, (step,)))
    return rules
