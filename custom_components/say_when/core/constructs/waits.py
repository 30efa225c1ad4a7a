"""Letting time pass, and waiting for something."""

from collections.abc import Sequence

from ..grounding.scope import Scope
from ..grounding.targets import things_of
from ..model.meaning import Group, Leaf
from ..model.plan import Do, Restore, Step, Wait, WaitFor, stands_alone
from ..model.values import VAGUE
from .construct import Construct, Field, declare, flag
from .lowering import refuse, sense, triggers_of
from .timeline import Timeline

AFTER = Field("after", "duration", "how long after the step before, or after the trigger", "delay")
THEN = flag("then", "only once the timed step before it has ended")


CAPTION = Field("caption", "text", "the words on its button, if they were given")
ON_TAP = (
    flag("on_tap", "taken when a button of the notification before it is tapped"),
    flag("same_button", "by the same button as the step before"),
    CAPTION,
    flag("if_not", "taken when the answer to ask_first() is no, or with `after`, when there is none"),
)


def length_of(scope: Scope, leaf: Leaf, slot: str, code: str) -> int:
    """Return one of a leaf's durations, asking for it if it was left vague."""
    seconds: int | None = getattr(leaf, slot)
    if seconds == VAGUE or (seconds is None and leaf.role == "wait"):
        scope.count("plan_gap", leaf)
        things = things_of(scope, leaf) if leaf.role == "action" else ()
        scope.note("critical", code, "duration", leaf, slot, words=leaf.said, about=things)
        return 1
    return seconds or 0


def _adds_to(step: Step, begun: Sequence[Step]) -> bool:
    """Return whether a step gives things only settings that they have not just been given."""
    given = {name for own in begun if isinstance(own, Do) for name, _ in own.settings}
    return isinstance(step, Do) and step.command in (None, "on") and given.isdisjoint(dict(step.settings))


def begin(scope: Scope, leaf: Leaf, line: Timeline, steps: Sequence[Step]) -> None:
    """Put an act's steps on a timeline, when its words say that it begins."""
    delay = length_of(scope, leaf, "delay", "how_long_wait")
    touched = {step.things for step in steps if isinstance(step, Do | Restore)}
    own = [(at, step) for at, step in line.entries if isinstance(step, Do | Restore) and step.things in touched]
    ends = [(at, step) for at, step in own if at > line.now]
    # What is said of the same things afterwards takes the place of undoing them, unless it only adds to how they are.
    begun = [step for at, step in own if at <= line.now]
    follows = (
        "then" in leaf.flags
        or (leaf.duration and not delay)
        or not all(_adds_to(s, [] if delay else begun) for s in steps)
    )
    ends = [(at, step) for at, step in ends if follows or line.now + delay >= at or (leaf.duration and delay)]
    if delay:
        line.now += delay
    elif "then" in leaf.flags or ends:
        line.now = max(line.now, line.busy_until)
    line.entries = [entry for entry in line.entries if entry not in ends]
    line.add(steps)


def _wait(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    if (most := leaf.get("up_to") or 0) > (least := max(leaf.duration or 0, 0)):
        line.block(Wait(least, most - least))
    elif "random" in leaf.flags:
        line.block(Wait(0, length_of(scope, leaf, "duration", "how_long_at_most")))
    else:
        line.now += length_of(scope, leaf, "duration", "how_long_wait")


def _wait_for(scope: Scope, node: Group, line: Timeline) -> None:
    for guarded in (
        own for own in node["any"] if (found := sense(scope, own)).guards or any(map(stands_alone, found.triggers))
    ):
        refuse(scope, "not_supported", guarded)
    line.block(WaitFor(triggers_of(scope, node["any"])))


declare(
    Construct(
        "wait",
        "Let time pass.",
        ("steps",),
        (
            Field("length", "duration", slot="duration"),
            Field("up_to", "duration", "by chance, from `length` to this"),
            flag("random", "by chance, up to `length`"),
        ),
        Leaf("wait"),
        lay=_wait,
    ),
    Construct(
        "wait_for",
        "Go on only when one of these next happens.",
        ("steps",),
        (Field("any", "triggers", required=True),),
        lay=_wait_for,
    ),
)
