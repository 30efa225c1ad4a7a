"""Times of day, and stretches between them."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Group, Leaf
from ..model.plan import At, Rested, Window, clock_at, negate
from ..model.values import (
    DAY_PARTS,
    HOUR,
    NOON,
    SUNRISE,
    SUNSET,
    VAGUE,
    Clock,
    Point,
    Sun,
    Timing,
    TimingKind,
    elapsed,
    roughly,
)
from .chance import by_chance
from .construct import NEGATED, WHEN_OR_IF, Construct, Field, Sense, declare, flag
from .lowering import triggers_of
from .timings import of_kind, timing_of

_MORNING = Clock(6 * HOUR)
_MIDNIGHT = Clock(0)


def settle(scope: Scope, leaf: Leaf, point: Point, peers: Sequence[Leaf]) -> Point:
    """Decide the half of the day for "at 7", from the words around it, or else ask."""
    if isinstance(point, Sun) or point.sure:
        return point
    for group in (peers, scope.leaves):
        said = (c for c in group if c.timing and c.timing.part and not c.negated)
        if group is not peers:  # "open at 7 and close in the evening" says nothing of the 7
            said = (c for c in said if not (c.id > leaf.id and "within" in c.flags and timing_of(c).kind == "part"))
        parts = sorted(said, key=lambda c: abs(c.id - leaf.id - 0.1))
        earlier = [c for c in of_kind(scope.leaves, "at", "window", "after") if c.id < leaf.id]
        if parts and (group is peers or not earlier):
            return point.nearest(DAY_PARTS[str(timing_of(parts[0]).part)].middle)
    if earlier and (known := timing_of(earlier[-1]).end or timing_of(earlier[-1]).start):
        before = roughly(settle(scope, earlier[-1], known, [c for c in scope.leaves if c.id < leaf.id]))
        alternative = (
            any(c.id > earlier[-1].id for c in of_kind(peers, "days")) and len(of_kind(scope.leaves, "days")) > 1
        )
        return point.nearest(before) if alternative else point.first_after(before)
    later = [
        t.start for c in scope.leaves if c.id > leaf.id and (t := c.timing) and t.kind in ("at", "until") and t.start
    ]
    if (
        later
        and (isinstance(later[0], Sun) or later[0].sure)
        and any(c.id > leaf.id and (c.acts or timing_of(c).kind == "until") for c in scope.leaves)
    ):
        return point.first_after(roughly(later[0]) - NOON - 1)
    today = any(timing_of(c).count == 0 for c in of_kind(peers, "day"))
    if today and point.seconds < scope.asked_at.hour * HOUR + scope.asked_at.minute * 60:
        return Clock(point.seconds + NOON)
    scope.note("critical", "half", "time", leaf, "timing", words=leaf.said, detail=str(point.seconds))
    return Clock(point.seconds)


def window_of(scope: Scope, leaf: Leaf, peers: Sequence[Leaf]) -> Window:
    """Return the stretch of the day that a leaf covers."""
    timing = timing_of(leaf)
    if timing.start is None:
        part = DAY_PARTS[str(timing.part)]
        return Window(part.start, part.end)
    start = settle(scope, leaf, timing.start, peers)
    if timing.end is not None:
        return Window(start, timing.end.first_after(roughly(start)) if isinstance(timing.end, Clock) else timing.end)
    if timing.kind in ("before", "until", "by"):
        return Window(
            SUNRISE
            if isinstance(start, Sun) and start.event == "sunset"
            else Clock(6 * HOUR)
            if start == _MIDNIGHT
            else _MIDNIGHT,
            start,
        )
    if isinstance(start, Sun):
        return Window(start, SUNRISE if start.event == "sunset" else SUNSET)
    return Window(start, _MORNING if start != _MORNING else _MIDNIGHT)


def stretch_sense(scope: Scope, leaf: Leaf, peers: Sequence[Leaf]) -> Sense:
    """Return a stretch of the day as a condition, noting the end that had to be assumed."""
    timing = timing_of(leaf)
    if (timing.start is None and timing.part is None) or (timing.kind == "window" and timing.end is None):
        code = "which_hours" if timing.kind == "window" else "what_time"
        scope.note("critical", code, "time", leaf, "stretch", words=leaf.said)
        return Sense()
    window = window_of(scope, leaf, peers)
    if timing.start is None:
        sunlit = isinstance(window.start, Sun)
        code = "part" if not sunlit else "dark" if window.start == SUNSET else "daylight"
        scope.note(
            "optional" if sunlit else "important",
            code,
            "choice" if sunlit else "time",
            leaf,
            "stretch",
            words=leaf.said,
            detail=str(timing.part),
        )
    return Sense((At(window.end if leaf.negated else window.start),), negate(window) if leaf.negated else window)


def _ahead_of(scope: Scope, leaf: Leaf, sun: Sun) -> Sense:
    """Return a moment some while before sunrise or sunset."""
    if leaf.delay == VAGUE:
        scope.note("critical", "how_long_before", "duration", leaf, "delay", words=leaf.said)
        return Sense(moment=True)
    return Sense((At(replace(sun, offset=sun.offset - (leaf.delay or 0))),), moment=True)


def point_sense(scope: Scope, leaf: Leaf, peers: Sequence[Leaf]) -> Sense:
    """Return a time of day as a trigger."""
    timing = timing_of(leaf)
    if timing.kind == "in" and timing.count > 0:
        due = elapsed(scope.asked_at, timing.count)
        return Sense((clock_at(due.hour * HOUR + due.minute * 60 + due.second),), moment=True)
    if timing.start is None:
        scope.note("critical", "what_time", "time", leaf, "timing", words=leaf.said)
        return Sense(moment=True)
    if isinstance(timing.start, Sun) and leaf.delay:
        return _ahead_of(scope, leaf, timing.start)
    point = settle(scope, leaf, timing.start, peers)
    random = "random" in leaf.flags or leaf.get("random_until")
    return Sense((by_chance(scope, leaf, point) if random else At(point),), moment=True)


def _later(scope: Scope, node: Group) -> Sense:
    triggers = triggers_of(scope, node["of"])
    return Sense(triggers, None, True, tuple(Window(t.point, _MIDNIGHT) for t in triggers if isinstance(t, At)))


def _earlier(scope: Scope, node: Group) -> Sense:
    return Sense(triggers_of(scope, node["of"]), None, True, (Rested(),))


def _point(scope: Scope, leaf: Leaf) -> Sense:
    return point_sense(scope, leaf, scope.times)


def _stretch(head: str, doc: str, kind: TimingKind, *own: Field) -> Construct:
    return Construct(
        head,
        doc,
        WHEN_OR_IF,
        (*own, NEGATED),
        Leaf("time", timing=Timing(kind)),
        sense=lambda scope, leaf: stretch_sense(scope, leaf, scope.times),
    )


_TIME = Field("time", "time", slot="timing.start")
_PART = Field("part", "word", slot="timing.part", words=tuple(DAY_PARTS))
_OF = (Field("of", "times", required=True),)
declare(
    Construct(
        "at",
        'A time of day. With no time ("in the morning", "at a set time") it is asked for.',
        ("triggers", "times"),
        (
            _TIME,
            _PART,
            Field("random_until", "time", "it is by chance, from `time` to this"),
            flag("random", "it is by chance, around `time`"),
            Field("give_or_take", "duration", slot="duration"),
        ),
        Leaf("time", timing=Timing("at")),
        sense=_point,
    ),
    Construct(
        "from_now",
        '"In 20 minutes", counted from now and not from a trigger.',
        ("triggers",),
        (Field("length", "duration", slot="timing.count", required=True),),
        Leaf("time", timing=Timing("in")),
        sense=_point,
    ),
    _stretch(
        "between",
        "A stretch of the day, which may cross midnight. As a trigger, its start. With no times they are asked for.",
        "window",
        replace(_TIME, name="start"),
        Field("end", "time", slot="timing.end"),
    ),
    _stretch("after", "From a time until the next morning.", "after", _TIME),
    _stretch("before", "From midnight until a time.", "before", _TIME),
    _stretch(
        "part_of_day", "Night is from sunset to sunrise, and day the rest.", "part", replace(_PART, required=True)
    ),
    Construct("later", '"At sunrise, but not before 7": the later of two times.', ("triggers",), _OF, sense=_later),
    Construct("earlier", "The earlier of two times of day.", ("triggers",), _OF, sense=_earlier),
)
