"""A rule: when, only if, do, and how that ends."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.abilities import ADJUSTING
from ..grounding.scope import Scope
from ..model.making import Called
from ..model.meaning import Group, Leaf, Node, group, leaves_in, nodes_in
from ..model.plan import (
    At,
    Branch,
    Do,
    Fact,
    Is,
    Level,
    Not,
    Now,
    Rested,
    Rule,
    Step,
    Tell,
    Trigger,
    Window,
    stands_alone,
)
from ..model.values import VAGUE, Timing
from .beats import ticking
from .cheapest import runs_a_programme
from .construct import Construct, Field, Sense, declare
from .days import is_about_days, on_days
from .halves import ending, ends_of, second_half, unless_over
from .holding import held_instead
from .lowering import checks, is_tapped, lay_out, lower_rules, refuse, sense
from .timings import of_kind, timing_of
from .undoing import undo

_UNDONE = {"off": "on", "goes_off": "on", "close": "open", "lock": "unlock"}


def _acts(node: Group) -> list[Leaf]:
    return [leaf for leaf in leaves_in(*node["do"]) if leaf.acts]


def _counted_from_now(scope: Scope, node: Group) -> Group:
    """Read "after 20 minutes" where there is no trigger to count from."""
    if any(place != "do" for place, _ in node.places) or len(_acts(node)) != len(node["do"]) or not node["do"]:
        return node
    first, *rest = _acts(node)
    if (seconds := (first.duration if first.role == "wait" else first.delay) or 0) <= 0:
        return node
    if not rest and first.verb in _UNDONE and scope.once is False:
        # "They keep leaving it on; turn it off after 20 minutes" is about every time that it is on.
        return group("never", be=[replace(first, verb=_UNDONE[first.verb], duration=seconds, delay=None)])
    if not rest and first.verb in _UNDONE and scope.once is None:
        scope.note("critical", "once_or_always", "choice", first, "standing", choices=("once", "always"))
    # Counted from now, a delay is a time of day, which outlasts a restart.
    due = Leaf("time", first.id, first.said, "from_now", timing=Timing("in", count=seconds))
    return group("rule", when=[due], do=[*([] if first.role == "wait" else [replace(first, delay=None)]), *rest])


def _unprompted(scope: Scope, node: Group) -> tuple[Trigger, ...]:
    """Return the trigger of a rule that names none, or ask for it."""
    acts = _acts(node)
    if days := of_kind(leaves_in(*node["only_if"]), "days", "day", "date", "monthdays"):
        scope.note("critical", "what_time", "time", days[0], "added_time", words=days[0].said)
    elif (
        any(own["until"] for own in nodes_in(node) if isinstance(own, Group))
        or any(leaf.duration for leaf in acts if leaf.role == "action" and leaf.verb != "flash")
    ) and scope.once is not False:
        scope.note("optional", "now", "trigger", None, "trigger")
        return (Now(),)
    elif any(VAGUE in (leaf.delay, leaf.duration) for leaf in acts) and scope.once is not False:
        return (Now(),)
    else:
        scope.note("critical", "trigger", "trigger", None, "trigger")
    return ()


def _undoes_at_once(rule: Rule) -> bool:
    """Return whether a rule does nothing but switch a thing off the moment that it is switched on."""
    match rule:
        case Rule((Is(things, "on", held=0, negated=False),), (), (Do(same, "off"),)):
            return set(things) == set(same)
    return False


def _outline(scope: Scope, node: Group, occasion: Sense, facts: tuple[Fact, ...]) -> Rule:
    scope.causes, scope.guards = occasion.triggers, occasion.guards
    steps = lay_out(scope, node["do"])
    if any(isinstance(source, Called) for source in occasion.triggers):
        return Rule(occasion.triggers, (), (Branch(facts, steps),) if facts else steps)
    if len(steps) == 1 and isinstance(only := steps[0], Branch) and not only.otherwise:
        facts, steps = (*facts, *only.facts), only.then
    actions = [leaf for leaf in _acts(node) if leaf.role == "action"]
    triggers, steps = held_instead(scope, actions, occasion.triggers, steps)
    rule = Rule(triggers, (*occasion.guards, *facts), steps)
    if _undoes_at_once(rule) and (states := [leaf for leaf in leaves_in(*node["when"]) if leaf.head == "state"]):
        scope.note("critical", "how_long_state", "duration", states[0], "duration", words=states[0].said)
    for fact in rule.conditions:
        if isinstance(fact, Is | Level) and fact.held and rule.triggers == (replace(fact, held=0),):
            # "When it opens, if it is open for 10 minutes" can only mean that it stays open that long.
            rule = Rule((fact,), tuple(other for other in rule.conditions if other != fact), rule.steps)
    return rule


def _alternatives(nodes: Sequence[Node]) -> list[Node]:
    """Return triggers one by one. "In the morning" is only a hint where a time has been given as well."""
    each = [
        n
        for own in nodes
        for n in (_alternatives(own["of"]) if isinstance(own, Group) and own.head == "any_of" else [own])
    ]
    clocks = [own for own in each if isinstance(own, Leaf) and own.head == "at"]
    vague = [own for own in clocks if timing_of(own).start is None]
    return [own for own in each if own not in vague or len(vague) == len(clocks)]


def _occasions(scope: Scope, nodes: Sequence[Node]) -> list[Sense]:
    """Return some triggers, gathered by what must hold when they fire."""
    gathered: dict[tuple[Fact, ...], tuple[Trigger, ...]] = {}
    alone: list[Sense] = []
    for node in _alternatives(nodes):
        found = sense(scope, node)
        # "All the doors and windows are shut" fires for each kind on its own.
        guards = found.guards or ((found.fact,) if isinstance(found.fact, Not) else ())
        if any(map(stands_alone, found.triggers)):
            alone += [Sense((source,), guards=found.guards) for source in found.triggers]
        elif found.triggers:
            gathered[guards] = tuple(dict.fromkeys((*gathered.get(guards, ()), *found.triggers)))
        elif found.fact:
            refuse(scope, "not_supported", node)
    return [Sense(triggers, guards=guards) for guards, triggers in gathered.items()] + alone


def _endings(scope: Scope, node: Group, whole: Rule, back: Sequence[Step]) -> list[Rule]:
    """Return the halves for a rule's "until"."""
    about, nodes = (
        leaves_in(*node["until"])[0],
        [n.flagged("until") if isinstance(n, Leaf) else n for n in node["until"]],
    )
    timed = [n for n in nodes if not (isinstance(n, Leaf) and n.head == "at" and timing_of(n).start is None)]
    # The first half has used up "not yet today".
    return [
        replace(rule, conditions=tuple(fact for fact in occasion.guards if not isinstance(fact, Rested)))
        for occasion in _occasions(scope, timed)
        for rule in second_half(scope, about, whole, occasion.triggers, back)
    ]


def _withdrawing(scope: Scope, node: Group, rule: Rule) -> list[Rule]:
    """Return the half that takes a notification away when what it told of is over."""
    back = [step for step in undo(scope, rule.steps) if isinstance(step, Tell)]
    told = [source for source in rule.triggers if ending(scope, source)] or [
        f for f in rule.conditions if isinstance(f, Is | Level)
    ]
    if not back:
        return []
    return second_half(
        scope, _acts(node)[0], replace(rule, triggers=tuple(told) or rule.triggers, conditions=()), None, back
    )


def _in_their_places(scope: Scope, node: Group) -> Group:
    """Return a rule with what was said as a trigger or an ending, and is none, where it belongs."""
    ahead = [own for own in node["when"] if own.head == "forecast"]
    if len(ahead) < len(node["when"]):
        node = node.holding("when", [own for own in node["when"] if own not in ahead]).holding(
            "only_if", [*node["only_if"], *ahead]
        )
    whens, acts = leaves_in(*node["when"]), _acts(node)
    lets_go = node.get("reverse") or any(own.option == "release" for own in leaves_in(*node["until"]))
    if lets_go and acts and all(own.option == "hold" for own in whens) and all(own.verb in ADJUSTING for own in acts):
        steps = [own.flagged("while_held", "by") if isinstance(own, Leaf) else own for own in node["do"]]
        return node.holding("do", steps).holding("until", []).having("reverse", None)
    if [own.head for own in node["when"]] == ["cheapest"] and not node["until"] and not whens[0].negated:
        lasting = next((own.duration for own in acts if own.head == "do" and own.duration), None)
        if lasting and not whens[0].duration:
            # "Run it for 3 hours when power is cheapest"
            whens[0] = replace(whens[0], duration=lasting)
            node = node.holding("when", whens).holding(
                "do", [replace(own, duration=None) if isinstance(own, Leaf) else own for own in node["do"]]
            )
        runs = any(own.head == "do" and not own.duration for own in _acts(node))
        return node.having("reverse", (runs and (whens[0].duration is not None or not runs_a_programme(scope))) or None)
    return node


def _ended(scope: Scope, node: Group, starts: list[Rule]) -> tuple[list[Rule], list[Rule]]:
    """Return a rule's first halves, and the halves that end them."""
    if not _acts(node) or not (node["until"] or node["at_end"] or node.get("reverse")):
        return starts, [end for rule in starts for end in _withdrawing(scope, node, rule)]
    triggers = tuple(source for rule in starts for source in rule.triggers)
    whole = replace(starts[0], triggers=triggers, steps=tuple(dict.fromkeys(s for rule in starts for s in rule.steps)))
    back, about = lay_out(scope, node["at_end"]), _acts(node)[0]
    if node["until"]:
        ends = ends_of(scope, node["until"])[0]
        return [unless_over(rule, ends) for rule in starts], _endings(scope, node, whole, back)
    stretches = [own for own in node["when"] if isinstance(own, Leaf) and own.timing and own.head != "at"]
    if len(stretches) < len(node["when"]) or not stretches:
        return starts, second_half(scope, about, whole, None, back)
    if whole.steps and not (back or undo(scope, whole.steps)):
        scope.note("critical", "what_time", "time", stretches[0], "timing", words=stretches[0].said)
        return starts, []
    windows = [fact for own in stretches if isinstance(fact := sense(scope, own).fact, Window)]
    return starts, second_half(scope, about, whole, [At(window.end) for window in windows], back)


def _on_a_beat(scope: Scope, node: Group, facts: tuple[Fact, ...]) -> tuple[list[Rule], list[Rule]]:
    """Return the rule for "every so often", which runs for as long as its "until" has not come."""
    triggers, facts = ticking(scope, leaves_in(*node["when"])[0], facts)
    ends, meanwhile = ends_of(scope, node["until"])
    if (ends and len(meanwhile) < len(node["until"])) or (
        (node.get("reverse") or node["at_end"]) and not node["until"]
    ):
        refuse(scope, "not_supported", (*node["until"], *node["when"])[0])
    rule = Rule(triggers, (*facts, *meanwhile), lay_out(scope, node["do"]))
    return [rule], _endings(scope, node, rule, lay_out(scope, node["at_end"])) if node["at_end"] and ends else []


def _strands(node: Group) -> list[Group]:
    """Return a rule as two where a repeat is to run beside a step that lasts, since one run does a thing at a time."""
    steps = node["do"]
    cut = next((n for n, own in enumerate(steps) if own.head == "repeat"), 0)
    if any(map(is_tapped, steps)):
        cut = next((n for n, own in enumerate(steps) if own.head == "notify"), 0)
    before = leaves_in(*steps[:cut])
    lasts = any(leaf.head == "do" and leaf.duration and "gradual" not in leaf.flags for leaf in before)
    if (
        not lasts
        or any(own.head in ("wait", "wait_for") for own in nodes_in(*steps[:cut]))
        or any(b.delay for b in before)
    ):
        return [node]
    return [node.holding("do", steps[:cut]), node.holding("do", steps[cut:])]


def _rules(scope: Scope, node: Group) -> list[Rule]:
    node = _counted_from_now(scope, node)
    if node.head != "rule":
        lower_rules(scope, [node])
        return []
    node = _in_their_places(scope, node)
    if not (node.get("reverse") or node["at_end"] or node["until"]):
        # Nobody but the speaker knows when "at night" is, where it is no stretch.
        node = node.holding("when", [replace(n, head="at") if n.head == "part_of_day" else n for n in node["when"]])
    days = [own for own in node["only_if"] if isinstance(own, Leaf) and is_about_days(own)]
    facts = checks(scope, [own for own in node["only_if"] if own not in days])
    days += of_kind(leaves_in(*node["when"]), "in")
    if [own.head for own in node["when"]] == ["every"]:
        return on_days(scope, days, *_on_a_beat(scope, node, facts))
    occasions = _occasions(scope, node["when"]) or [Sense(() if node["when"] else _unprompted(scope, node))]
    starts = [_outline(scope, strand, occasion, facts) for occasion in occasions for strand in _strands(node)]
    return on_days(scope, days, *_ended(scope, node, starts))


def _provided(scope: Scope, node: Group) -> list[Rule]:
    first = len(scope.rules)
    # Days go to each rule, so that what it ends after midnight ends a day later.
    plain = all(own.head == "rule" and not any(map(is_about_days, nodes_in(own))) for own in node["rules"])
    days = [own for own in node["only_if"] if plain and is_about_days(own)]
    lower_rules(
        scope,
        [r.holding("only_if", [*r["only_if"], *days]) if isinstance(r, Group) and days else r for r in node["rules"]],
    )
    scope.times = [leaf for leaf in leaves_in(*node["only_if"]) if leaf.timing]
    facts = checks(scope, [own for own in node["only_if"] if own not in days])
    scope.rules[first:] = [replace(rule, conditions=(*rule.conditions, *facts)) for rule in scope.rules[first:]]
    return []


declare(
    Construct(
        "rule",
        "When any of `when` happens and all of `only_if` are so, take the steps. What is missing is asked for.",
        ("rules",),
        (
            Field("when", "triggers"),
            Field("only_if", "conditions", "they do not hold up the ending"),
            Field("do", "steps"),
            Field("until", "triggers", "then what was done is undone"),
            Field("reverse", "flag", 'it is undone when `when` stops being so: "while", "and vice versa"'),
            Field("at_end", "steps", "done at the end in place of undoing"),
        ),
        rules=_rules,
    ),
    Construct(
        "provided",
        "Conditions on several rules, and on their endings.",
        ("rules",),
        (Field("only_if", "conditions", required=True), Field("rules", "rules", required=True)),
        rules=_provided,
    ),
)
