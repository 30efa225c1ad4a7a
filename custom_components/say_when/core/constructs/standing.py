"""What must never be, or always: enforced from both sides, the device and the situation."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.people import people_of
from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.meaning import Group, Leaf, leaves_in
from ..model.plan import At, Do, Fact, Is, Rule, Step, Tell, Trigger, Window
from .construct import Construct, Field, declare
from .halves import ending
from .lowering import conjuncts, is_fleeting, lay_out, sense
from .states import held_for


def _enforced(scope: Scope, leaf: Leaf, begins: Sequence[Trigger], facts: tuple[Fact, ...]) -> list[Rule]:
    things = things_of(scope, leaf)
    held = held_for(scope, leaf, things)
    rules = []
    for kind in dict.fromkeys(scope.thing(entity_id).kind for entity_id in things):
        ids = tuple(entity_id for entity_id in things if scope.thing(entity_id).kind is kind)
        command = kind.command_for(leaf.verb)
        state = kind.state_for(leaf.verb) or kind.state_for(kind.commands[command].state if command else None)
        if state is None or leaf.amounts or leaf.color:
            scope.problem("cannot_tell", leaf, about=ids[:1])
            return []
        unwanted: Trigger | None = Is(ids, state, held=held)
        if "never" in leaf.flags:
            command = kind.commands[command].opposite if command else None
        else:
            unwanted = ending(scope, Is(ids, state, every=True))
        if not isinstance(unwanted, Is):
            scope.problem("cannot_tell", leaf, about=ids[:1])
            return []
        step: Step = Do(ids, command) if command else Tell(people_of(scope, replace(leaf, people=("me",))))
        conditions = (*facts, *([] if held else [unwanted])) if begins else facts
        # A clock time is over at once, so there is no situation for the thing to change in.
        watched = [] if begins and not (facts or held) else [unwanted]
        rules.append(Rule((*watched, *([] if held else begins)), conditions, (step,)))
    return rules


def _rules(scope: Scope, node: Group) -> list[Rule]:
    senses = [sense(scope, own) for own in node["during"]]
    begins = [t for s in senses for t in ((At(s.fact.start),) if isinstance(s.fact, Window) else s.triggers)]
    lasting = [s.fact for s in senses if not is_fleeting(scope, s.fact)]
    facts = tuple(dict.fromkeys(fact for own in lasting for fact in conjuncts(own)))
    acts = [leaf.flagged(node.head) for leaf in leaves_in(*node["be"])]
    remedy = lay_out(scope, node["remedy"])
    rules = [rule for leaf in acts for rule in _enforced(scope, leaf, begins, facts)]
    return [replace(rule, steps=tuple(dict.fromkeys((*rule.steps, *remedy)))) for rule in rules]


_FIELDS = (
    Field(
        "be", "steps", "a do() whose verb is the state, with no values; `lasting` is for how long on end", required=True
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
