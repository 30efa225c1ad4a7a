"""Letting time pass, and waiting for something."""

from collections.abc import Sequence

from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.meaning import Group, Leaf
from ..model.plan import Do, Restore, Step, WaitFor
from ..model.values import VAGUE
from .construct import Construct, Field, declare, flag
from .lowering import triggers_of
from .timeline import Timeline

AFTER = Field("after", "duration", "how long after the step before, or after the trigger", "delay")
THEN = flag("then", "only once the timed step before it has ended")


def length_of(scope: Scope, leaf: Leaf, slot: str, code: str) -> int:
    """Return one of a leaf's durations, asking for it if it was left vague."""
    seconds: int | None = getattr(leaf, slot)
    if seconds == VAGUE or (seconds is None and leaf.role == "wait"):
        scope.count("plan_gap", leaf)
        things = things_of(scope, leaf) if leaf.role == "action" else ()
        scope.note("critical", code, "duration", leaf, slot, words=leaf.said, about=things)
        return 1
    return seconds or 0


def begin(scope: Scope, leaf: Leaf, line: Timeline, steps: Sequence[Step]) -> None:
    """Put an act's steps on a timeline, when its words say that it begins."""
    delay = length_of(scope, leaf, "delay", "how_long_wait")
    touched = {step.things for step in steps if isinstance(step, Do | Restore)}
    # What is said of the same things afterwards takes the place of simply undoing them.
    ends = [e for e in line.entries if e[0] > line.now and isinstance(e[1], Do | Restore) and e[1].things in touched]
    if delay:
        line.now += delay
    elif "then" in leaf.flags or ends:
        line.now = max(line.now, line.busy_until)
    line.entries = [entry for entry in line.entries if entry not in ends]
    line.add(steps)


def _wait(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    line.now += length_of(scope, leaf, "duration", "how_long_wait")


def _wait_for(scope: Scope, node: Group, line: Timeline) -> None:
    line.block(WaitFor(triggers_of(scope, node["any"])))


declare(
    Construct(
        "wait", "Let time pass.", ("steps",), (Field("length", "duration", slot="duration"),), Leaf("wait"), lay=_wait
    ),
    Construct(
        "wait_for",
        "Go on only when one of these next happens.",
        ("steps",),
        (Field("any", "triggers", required=True),),
        lay=_wait_for,
    ),
)
