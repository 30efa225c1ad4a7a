"""What must never be, or always: enforced from both sides, the device and the situation."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.people import people_of
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.meaning import Group, Leaf
from ..model.plan import At, Do, Fact, Ids, Is, Rule, Step, Tell, Trigger, Window
from .construct import Construct, Field, declare
from .days import is_about_days
from .halves import ending
from .lowering import checks, conjuncts, is_fleeting, lay_out, refuse, sense
from .states import held_for, state_of


def _breach(scope: Scope, leaf: Leaf, ids: Ids) -> tuple[Is, Sequence[Step]] | None:
    """Return the state that breaks the rule for things of one kind, and the steps that mend it."""
    kind, held, never = scope.thing(ids[0]).kind, held_for(scope, leaf, ids), "never" in leaf.flags
    command = kind.command_for(leaf.verb or ("on" if never else None))
    state = kind.state_for(leaf.verb) or kind.state_for(kind.commands[command].state if command else None)
    if leaf.amounts or leaf.color or leaf.delay or (held and not never):
        return None
    if leaf.option:
        fact = state_of(scope, replace(leaf, verb=None), scope.thing(ids[0]))
        named = replace(fact, things=ids) if isinstance(fact, Is) else None
    else:
        named = Is(ids, state) if state else None
    if named is None:
        return None
    if never:
        opposite = kind.commands[command].opposite if command else None
        return replace(named, held=held), [Do(ids, opposite)] if opposite else []
    unwanted = ending(scope, replace(named, every=True))
    steps = lay_out(scope, [leaf]) if leaf.option else [Do(ids, command)] if command else []
    return (unwanted, steps) if isinstance(unwanted, Is) else None


def _enforced(scope: Scope, leaf: Leaf, begins: Sequence[Trigger], facts: tuple[Fact, ...]) -> list[Rule]:
    things, rules = things_of(scope, leaf), []
    held_for(scope, leaf, things)
    for kind in dict.fromkeys(scope.thing(entity_id).kind for entity_id in things):
        ids = tuple(entity_id for entity_id in things if scope.thing(entity_id).kind is kind)
        if (breach := _breach(scope, leaf, ids)) is None:
            scope.problem("cannot_tell", leaf, about=ids[:1])
            return []
        unwanted, steps = breach
        conditions = (*facts, *([] if unwanted.held else [unwanted])) if begins else facts
        # A clock time is over at once, so there is no situation for the thing to change in.
        watched = [] if begins and not (facts or unwanted.held) else [unwanted]
        steps = steps or [Tell(people_of(scope, replace(leaf, people=("me",))))]
        rules.append(Rule((*watched, *([] if unwanted.held else begins)), conditions, tuple(steps)))
    return rules


def _rules(scope: Scope, node: Group) -> list[Rule]:
    senses = [sense(scope, own) for own in node["during"] if not is_about_days(own)]
    guards = [fact for found in senses for fact in found.guards]
    begins = [t for s in senses for t in ((At(s.fact.start),) if isinstance(s.fact, Window) else s.triggers)]
    lasting = [s.fact for s in senses if not is_fleeting(scope, s.fact)]
    facts = tuple(dict.fromkeys(fact for own in (*lasting, *guards) for fact in conjuncts(own)))
    days = [own for own in node["during"] if isinstance(own, Leaf) and is_about_days(own)]
    facts += checks(scope, days)
    acts = [own.flagged(node.head) for own in node["be"] if isinstance(own, Leaf) and own.head == "do"]
    for other in (own for own in node["be"] if own.head != "do"):
        refuse(scope, "not_supported", other)
    remedy = lay_out(scope, node["remedy"])
    rules = [rule for leaf in acts for rule in _enforced(scope, leaf, begins, facts)]
    return [replace(rule, steps=tuple(dict.fromkeys((*rule.steps, *remedy)))) for rule in rules]


_FIELDS = (
    Field(
        "be",
        "steps",
        "a do() whose verb or option is the state, with no values; `lasting` is for how long on end",
        required=True,
    ),
    Field("during", "conditions", "the situation"),
    Field("remedy", "steps", "what else is done when it is broken"),
)
declare(
    Construct(
        "never",
        "Things must not be in a state. They are taken out of it whenever they get into it or the situation begins; "
        "if they cannot be, the speaker is told.",
        ("rules",),
        _FIELDS,
        rules=_rules,
    ),
    Construct("always", "Things are kept in a state, in the same way.", ("rules",), _FIELDS, rules=_rules),
)
