"""Lowers any node, through its construct: as a trigger, a condition, a step or a rule."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Leaf, Node, leaves_in
from ..model.plan import AnyOf, Exceeds, Fact, Is, Level, Located, Not, Step, Trigger, negate
from .construct import CONSTRUCTS, Sense, Situation
from .days import calendar_facts
from .timeline import Timeline, merged

LASTING = (Is, Level, Exceeds, Located)


def refuse(scope: Scope, code: str, node: Node) -> None:
    """Record that a node cannot be used as it stands."""
    leaves = leaves_in(node) or [Leaf("unknown", node.id, node.said)]
    scope.problem(code, leaves[0], node.said)


def sense(scope: Scope, node: Node) -> Sense:
    """Return what a state, an event or a time means in this home."""
    if lower := CONSTRUCTS[node.head].sense:
        return lower(scope, node)
    refuse(scope, "not_supported", node)
    return Sense()


def triggers_of(scope: Scope, nodes: Iterable[Node]) -> tuple[Trigger, ...]:
    """Return the triggers for any of some nodes."""
    return tuple(dict.fromkeys(source for node in nodes for source in sense(scope, node).triggers))


def is_fleeting(scope: Scope, fact: Fact | None) -> bool:
    """Return whether something only happens, and is never so."""
    return isinstance(fact, Is) and (scope.thing(fact.things[0]).kind.momentary or fact.state == "change")


def check(scope: Scope, node: Node) -> Fact | None:
    """Return a node as a condition; None if it is still open, or cannot be checked."""
    found = sense(scope, node.flagged("checked") if isinstance(node, Leaf) else node)
    fact = found.fact
    if is_fleeting(scope, fact) or (fact is None and found.triggers) or (isinstance(fact, Exceeds) and fact.held):
        refuse(scope, "two_moments", node)
        return None
    return replace(fact, first=False) if isinstance(fact, Located) else fact


def conjuncts(fact: Fact | None) -> tuple[Fact, ...]:
    """Return the facts that all hold exactly when one does."""
    match fact:
        case Not((Not(facts),)):
            return facts
        case Not((AnyOf(facts),)):
            return tuple(map(negate, facts))
    return () if fact is None else (fact,)


def checks(scope: Scope, nodes: Iterable[Node]) -> tuple[Fact, ...]:
    """Return the facts that must hold for all of some nodes."""
    nodes = list(nodes)
    # Days of the week add up: "on Mondays and on Fridays".
    weekly = [node for node in nodes if isinstance(node, Leaf) and node.head == "weekdays"]
    facts = (fact for node in nodes if node not in weekly for fact in conjuncts(check(scope, node)))
    return tuple(dict.fromkeys((*facts, *(calendar_facts(scope, weekly, None) if weekly else ()))))


def is_tapped(node: Node) -> bool:
    """Return whether a step is taken by a notification's button, and so is laid with that notification."""
    return isinstance(node, Leaf) and ("on_tap" in node.flags or node.head == "dismiss")


def lay(scope: Scope, node: Node, line: Timeline) -> None:
    """Put one step on a timeline."""
    scope.search.effort.spend(2)
    if lower := CONSTRUCTS["notify" if is_tapped(node) else node.head].lay:
        lower(scope, node, line)
    else:
        refuse(scope, "not_supported", node)


def lay_out(scope: Scope, nodes: Sequence[Node], pending: Sequence[tuple[int, Step]] = ()) -> tuple[Step, ...]:
    """Return the steps for some nodes in order, with the waits between and the undoing of what is timed."""
    if nodes and nodes[-1].head == "ask_first":
        # "Lock it, but ask me first"
        first = next((n for n, node in enumerate(nodes) if node.head not in ("notify", "wait")), 0)
        nodes = [*nodes[:first], nodes[-1], *nodes[first:-1]]
    line = Timeline(list(nodes), list(pending), busy_until=max((moment for moment, _ in pending), default=0))
    while line.coming:
        lay(scope, line.coming.pop(0), line)
    line.flush()
    return merged(scope.home, line.done)


def lower_rules(scope: Scope, nodes: Iterable[Node]) -> None:
    """Add the rules for some nodes to those that the scope has so far."""
    for node in nodes:
        scope.times = [leaf for leaf in leaves_in(node) if leaf.timing]
        if lower := CONSTRUCTS[node.head].rules:
            found = lower(scope, node)
            scope.rules += found
        elif keep := CONSTRUCTS[node.head].keeps:
            scope.rules += keep(scope, node, Situation())
        else:
            refuse(scope, "not_supported", node)
