"""The times and conditions of what goes on for as long as a situation does."""

from ..grounding.scope import Scope
from ..model.meaning import Group
from ..model.plan import At, Rule, Window
from .construct import CONSTRUCTS, Construct, Field, Situation, declare
from .halves import ending
from .lowering import LASTING, checks, refuse


def _throughout(scope: Scope, node: Group) -> list[Rule]:
    facts = checks(scope, node["during"])
    begins = tuple(At(f.start) if isinstance(f, Window) else f for f in facts if isinstance(f, (Window, *LASTING)))
    ends = (
        At(f.end) if isinstance(f, Window) else ending(scope, f) for f in facts if isinstance(f, (Window, *LASTING))
    )
    situation, rules = Situation(facts, begins, tuple(filter(None, ends))), []
    for own in node["rules"]:
        if keep := CONSTRUCTS[own.head].keeps:
            rules += keep(scope, own, situation)
        else:
            refuse(scope, "not_supported", own)
    return rules


declare(
    Construct(
        "throughout",
        "The times and conditions of keep_within() and simulate_presence().",
        ("rules",),
        (Field("during", "conditions"), Field("rules", "rules", required=True)),
        rules=_throughout,
    )
)
