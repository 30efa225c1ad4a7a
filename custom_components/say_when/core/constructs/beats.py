"""Every so often."""

from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import At, Every, Fact, Trigger, Window, clock_at
from ..model.values import DAY, HOUR, Clock, Timing
from .construct import Construct, Field, Sense, declare
from .times import timing_of


def _times_of_day(seconds: int, window: Window | None, on_the_hour: bool) -> tuple[At, ...] | None:
    """Return each time of day for "every so often", if there are few enough to list."""
    if window is None:
        start, length = 0, DAY - 1
    elif isinstance(window.start, Clock) and isinstance(window.end, Clock):
        start, length = window.start.seconds, (window.end.seconds - window.start.seconds) % DAY
    else:
        return None
    times = range(start + (-start % HOUR if on_the_hour else 0), start + length + 1, seconds)
    return tuple(map(clock_at, times)) if len(times) <= 48 else None


def period_of(scope: Scope, leaf: Leaf) -> int:
    """Return the seconds between two beats, asking if they were left vague."""
    seconds = leaf.duration or timing_of(leaf).count
    if seconds <= 0:
        scope.note("critical", "how_often", "duration", leaf, "duration")
    return seconds if seconds > 0 else HOUR


def ticking(scope: Scope, leaf: Leaf, facts: tuple[Fact, ...]) -> tuple[tuple[Trigger, ...], tuple[Fact, ...]]:
    """Return the triggers for a beat, and those of a rule's conditions that they leave to be checked."""
    seconds, window = period_of(scope, leaf), next((fact for fact in facts if isinstance(fact, Window)), None)
    regular = (HOUR % seconds == 0 and (seconds % 60 == 0 or 60 % seconds == 0)) or (
        DAY % seconds == 0 and seconds % HOUR == 0 and seconds < DAY
    )
    listable = seconds < DAY and (window is not None or (not regular and DAY % seconds == 0))
    listed = _times_of_day(seconds, window, timing_of(leaf).loose) if listable else None
    if listed is None and not regular:
        scope.problem("uneven", leaf)
    return listed or (Every(seconds),), tuple(fact for fact in facts if not (listed and fact is window))


declare(
    Construct(
        "every",
        "A steady beat of less than a day.",
        ("triggers", "times"),
        (Field("period", "duration", slot="timing.count"), Field("on_the_hour", "flag", slot="timing.loose")),
        Leaf("time", timing=Timing("every")),
        sense=lambda scope, leaf: Sense(ticking(scope, leaf, ())[0], moment=True),
    )
)
