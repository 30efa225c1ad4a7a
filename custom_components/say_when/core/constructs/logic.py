"""And, or, unless, and the conditions that count from an earlier time."""

from collections.abc import Iterable

from ..grounding.scope import Scope
from ..model.meaning import Group, Leaf, Node
from ..model.plan import AnyOf, At, Fact, Is, NotYet, Rested, Window, jointly, negate
from ..model.values import DAY, VAGUE
from .construct import WHEN_OR_IF, Construct, Field, Sense, declare
from .lowering import LASTING, check, checks, conjuncts, is_fleeting, refuse, sense, triggers_of


def _facts(scope: Scope, nodes: Iterable[Node]) -> list[Fact]:
    return [fact for node in nodes if (fact := check(scope, node)) is not None]


def _sharing_a_hold(node: Group) -> Group:
    """Ask only once how long "for a while" is, where it is said of several states together."""
    held = [own for own in node["of"] if isinstance(own, Leaf) and own.role == "state" and own.duration]
    if len(held) < 2:
        return node
    length = held[0].duration if held[0].duration != VAGUE else None
    vague = [own for own in held[1:] if own.duration == VAGUE]
    return node.holding(
        "of", [own.filled("duration", length) if isinstance(own, Leaf) and own in vague else own for own in node["of"]]
    )


def _all_of(scope: Scope, node: Group) -> Sense:
    node = _sharing_a_hold(node)
    senses = [(own, sense(scope, own)) for own in node["of"]]
    fleeting = [own for own, s in senses if is_fleeting(scope, s.fact) or (s.fact is None and s.triggers)][:1]
    facts = checks(scope, [own for own in node["of"] if own not in fleeting])
    if fleeting:
        return Sense(triggers_of(scope, fleeting), None, True, facts)
    return Sense(triggers_of(scope, node["of"]), jointly(facts) if facts else None, guards=facts)


def _any_of(scope: Scope, node: Group) -> Sense:
    senses = [sense(scope, own) for own in node["of"]]
    triggers = triggers_of(scope, node["of"])
    if any(is_fleeting(scope, found.fact) or (found.fact is None and found.triggers) for found in senses):
        return Sense(triggers, None, True)
    facts = _facts(scope, node["of"])
    fact = facts[0] if len(facts) == 1 else AnyOf(tuple(facts)) if facts else None
    return Sense(triggers, fact, guards=(fact,) if fact and any(found.guards for found in senses) else ())


def _unless(scope: Scope, node: Group) -> Sense:
    facts = [negate(jointly(conjuncts(fact))) for fact in _facts(scope, node["of"])]
    triggers = tuple(At(f.start) if isinstance(f, Window) else f for f in facts if isinstance(f, (Window, *LASTING)))
    return Sense(triggers, jointly(facts) if facts else None, guards=tuple(facts) if len(facts) > 1 else ())


def _not_yet(scope: Scope, node: Group) -> Sense:
    facts: list[Fact] = []
    for own in node["of"]:
        fact = sense(scope, own).fact
        if isinstance(fact, Is) and not fact.negated:
            facts.append(NotYet(Is(fact.things, fact.state, fact.options)))
        elif fact is not None:
            refuse(scope, "not_supported", own)
    return Sense((), jointly(facts) if facts else None)


def _at_most(_: Scope, leaf: Leaf) -> Sense:
    return Sense((), Rested(leaf.duration if leaf.duration != DAY else None))


_OF = (Field("of", "conditions", required=True),)
declare(
    Construct("all_of", "All are so. As a trigger, whichever comes last sets it off.", WHEN_OR_IF, _OF, sense=_all_of),
    Construct("any_of", "At least one is so.", WHEN_OR_IF, _OF, sense=_any_of),
    Construct("unless", "None of these is so.", WHEN_OR_IF, _OF, sense=_unless),
    Construct("not_yet", "A state has not come about since midnight.", ("conditions",), _OF, sense=_not_yet),
    Construct(
        "at_most",
        "The automation has not run for this long; with no length, not yet today.",
        ("conditions",),
        (Field("once_in", "duration", slot="duration"),),
        Leaf("option"),
        sense=_at_most,
    ),
)
