"""The whole of a meaning: its rules, and the remarks beside them."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.ambiguity import Severity, Wants
from ..model.making import Filled
from ..model.meaning import Group, Leaf, leaves_in
from ..model.plan import Branch, Dates, Do, Now, Plan, Restore, Rule, WaitFor, made_by, stands_alone, walk
from ..model.values import Clock
from .canonical import canonical
from .chance import left_to_chance
from .construct import THING, Construct, Field, declare
from .days import is_one_off
from .flaws import note_flaws
from .lowering import lower_rules
from .motion_lights import as_motion_lights
from .timings import of_kind, timing_of
from .undoing import remembering, undo


def _restored(rule: Rule, resumes: bool) -> set[str]:
    """Return what a rule puts back without having changed it itself."""
    first = next((n for n, step in enumerate(rule.steps) if isinstance(step, Restore)), 0)
    backs = (s for s in rule.steps if isinstance(s, Restore) or (resumes and isinstance(s, Do) and s.command == "play"))
    things = {entity_id for step in backs for entity_id in step.things}
    return things if things.isdisjoint(_changed_by(replace(rule, steps=rule.steps[:first]))) else set()


def _ends_a_one_off(scope: Scope, last: Rule, rule: Rule) -> bool:
    if rule.conditions:
        return False
    dated = any(isinstance(fact, Dates) and fact.first == fact.last for fact in last.conditions)
    return bool(scope.once) or Now() in last.triggers or (dated and set(rule.steps) <= set(undo(scope, last.steps)))


def _joined(scope: Scope, rules: Sequence[Rule]) -> list[Rule]:
    """Make one run of two halves where the second only makes sense after the first: restoring, resuming, a one-off."""
    joined: list[Rule] = []
    resumes = any(leaf.verb == "resume" for leaf in scope.leaves)
    only_last = resumes or any("last_change" in leaf.flags for leaf in scope.leaves)
    for rule in rules:
        things = _restored(rule, resumes)
        if joined and (things or _ends_a_one_off(scope, joined[-1], rule)):
            # Each rule that changes them waits for the end, and the note of the first to run is the one that is kept.
            changing = [n for n, own in enumerate(joined) if not things.isdisjoint(_changed_by(own)) and not only_last]
            rest = (Branch(rule.conditions, rule.steps),) if rule.conditions else rule.steps
            for n in changing or [len(joined) - 1]:
                joined[n] = replace(joined[n], steps=(*joined[n].steps, WaitFor(rule.triggers), *rest))
        elif (
            joined
            and (joined[-1].steps, joined[-1].conditions) == (rule.steps, rule.conditions)
            and not any(map(stands_alone, (*rule.triggers, *joined[-1].triggers)))
        ):
            joined[-1] = replace(joined[-1], triggers=tuple(dict.fromkeys(joined[-1].triggers + rule.triggers)))
        else:
            joined.append(rule)
    actions = [leaf for leaf in scope.leaves if leaf.role == "action"]
    if actions and any(rule.steps and isinstance(rule.steps[0], Restore) for rule in joined):
        scope.problem("nothing_to_restore", actions[-1])
    return [replace(rule, steps=tuple(remembering(rule.steps))) for rule in joined]


def _changed_by(rule: Rule) -> set[str]:
    return {entity_id for step in walk(rule.steps) if isinstance(step, Do) for entity_id in step.things}


def _note_reminders(scope: Scope, used: Sequence[Leaf]) -> None:
    """Take a message at a clock time as a one-off, and ask what a bare reminder is about."""
    acts, states = [leaf for leaf in used if leaf.acts], [leaf for leaf in used if leaf.role == "state"]
    bare = [leaf for leaf in acts if "remind" in leaf.flags and not (leaf.text or leaf.other)]
    # Where a device is watched or acted on, that is what it reminds of.
    bare = [leaf for leaf in bare if "on_tap" not in leaf.flags]
    if bare and all(leaf.people for leaf in states) and all(leaf.role == "message" for leaf in acts):
        scope.note("critical", "what_message", "text", bare[0], "text")
    times = [leaf for leaf in used if leaf.timing]
    clocks, days = [leaf for leaf in of_kind(times, "at") if timing_of(leaf).start], of_kind(times, "days")
    said = any(
        t.more or timing_of(t).repeats is not None or timing_of(t).kind not in ("at", "part", "days") for t in times
    )
    if scope.once is not None or said or states or {leaf.head for leaf in acts} != {"notify"} or len(clocks) != 1:
        return
    if isinstance(timing_of(clocks[0]).start, Clock) and not (days and len(timing_of(days[0]).days) > 1):
        severity: Severity = "important" if any(leaf.text or "remind" in leaf.flags for leaf in acts) else "optional"
        scope.note(severity, "once", "choice", clocks[0], "repeats", choices=("once", "weekly" if days else "daily"))
        scope.once = True


def _note_remarks(scope: Scope, meaning: Group, used: Sequence[Leaf]) -> None:
    remarks = leaves_in(*meaning["remarks"])
    for leaf in remarks:
        if leaf.head in ("unclear", "unsupported"):
            scope.problem("not_understood" if leaf.head == "unclear" else "not_supported", leaf)
    if not any(leaf.acts or leaf.head == "saved" for leaf in used):
        words = next((leaf.ref.said for leaf in remarks if leaf.role == "topic" and leaf.ref), "")
        scope.note("critical", "action_for" if words else "action", "action", None, "action", words=words)


def lowered(scope: Scope, meaning: Group) -> Plan:
    """Return the plan for a meaning. What is open in it is noted in the scope."""
    used = leaves_in(*meaning["rules"])
    scope.leaves = sorted(leaves_in(meaning), key=lambda leaf: abs(leaf.id))
    scope.once = True if meaning.get("once") else False if meaning.get("every_time") else None
    scope.rules, scope.days = [], None
    _note_reminders(scope, used)
    lower_rules(scope, meaning["rules"] or [Group("rule")])
    rules = as_motion_lights(scope, _joined(scope, [own for rule in scope.rules for own in left_to_chance(rule)]))
    _note_remarks(scope, meaning, used)
    note_flaws(scope, rules)
    made = made_by(Plan(tuple(rules)))
    if made and (len(rules) > 1 or rules[0].conditions or rules[0].triggers[1:]):
        scope.problem("not_alone", next(leaf for leaf in used if leaf.head in ("called", "blueprint")))
    if not all(rule.triggers and rule.steps for rule in rules) and not (scope.has_holes or isinstance(made, Filled)):
        missing: Wants = "action" if all(rule.triggers for rule in rules) else "trigger"
        scope.note("critical", missing, missing, None, missing)
    rules = [canonical(scope.home, rule) for rule in rules]
    single = bool(scope.once) or any(Now() in rule.triggers for rule in rules)
    # Beside a rule that repeats, a dated one is kept to its day by its condition alone.
    dated = all(any(isinstance(fact, Dates) for fact in rule.conditions) for rule in rules)
    timed = [leaf for leaf in used if leaf.timing]
    once = (single and len(rules) == 1) or (dated and (any(map(is_one_off, timed)) or not timed) and bool(rules))
    if single and not once and used:
        scope.problem("not_understood", next((leaf for leaf in used if leaf.acts), used[0]))
    return Plan(tuple(rules), once)


declare(
    Construct(
        "automation",
        "One request.",
        (),
        (
            Field("rules", "rules"),
            Field("once", "flag", '"next time", "just once"'),
            Field("every_time", "flag", 'said to be a routine: "every Wednesday", "daily", "always"'),
            Field("remarks", "remarks"),
        ),
    ),
    Construct(
        "background", "Words that change nothing: a greeting, a title, a reason.", ("remarks",), leaf=Leaf("aside")
    ),
    Construct("topic", "A thing that is named with nothing to do to it.", ("remarks",), (THING,), Leaf("topic")),
    Construct("unclear", "Words that may matter and make no sense.", ("remarks",), leaf=Leaf("unknown")),
    Construct(
        "unsupported", "Words that are clear, and that nothing here can express.", ("remarks",), leaf=Leaf("unknown")
    ),
)
