"""Steps that are taken again and again."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Group, leaves_in
from ..model.plan import CALENDAR, Flash, Is, Repeat, Step, Window
from .beats import period_of
from .construct import Construct, Field, declare
from .halves import ending, ends_of
from .lowering import LASTING, checks, lay_out, refuse
from .timeline import Timeline


def _period(scope: Scope, node: Group, steps: Sequence[Step]) -> int:
    if beats := leaves_in(*node["every"]):
        return period_of(scope, beats[0])
    acts = [leaf for leaf in leaves_in(*node["do"]) if leaf.acts]
    seconds = (acts[-1].duration or 0) if acts else 0
    at_once = any(isinstance(step, Flash) for step in steps) or (
        node.get("times") and acts and acts[-1].role == "action"
    )
    if acts and seconds <= 0 and not at_once:
        scope.note("critical", "how_often", "duration", acts[-1], "duration")
    return seconds


def _lay(scope: Scope, node: Group, line: Timeline) -> None:
    steps, times = lay_out(scope, node["do"]), node.get("times")
    seconds = _period(scope, node, steps)
    ends, meanwhile = ends_of(scope, node["until"])
    watched = {entity_id for cause in scope.causes for entity_id in getattr(cause, "things", ())}
    # What set it off is looked at before each round. Anything else may come and go between two.
    stops = tuple(end for end in ends if isinstance(end, Is) and watched.isdisjoint(end.things))
    during = checks(scope, node["during"])
    if not node["until"] and all(isinstance(fact, (Window, *CALENDAR)) for fact in during):
        meanwhile = [replace(t, held=0) for t in scope.causes[:1] if isinstance(t, LASTING) and ending(scope, t)]
    facts = tuple(dict.fromkeys((*meanwhile, *during)))
    if not (facts or stops or times) and scope.causes:
        refuse(scope, "endless", (*node["every"], *node["do"], node)[0])
    line.block(Repeat(steps, max(seconds, 1), facts, times and int(times), stops))


declare(
    Construct(
        "repeat",
        "Take steps now and again at a beat. With no `until` or `during`, it stops when what set the rule off is over.",
        ("steps",),
        (
            Field("do", "steps", required=True),
            Field("every", "times", "one every()"),
            Field("until", "triggers"),
            Field("during", "conditions", 'checked before each round: "but not after 10 pm"'),
            Field("times", "number", 'how often at most; also for "twice"'),
        ),
        lay=_lay,
    )
)
