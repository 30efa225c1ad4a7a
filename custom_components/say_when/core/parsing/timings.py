"""Times and options may be said anywhere within a clause; this lifts them out as clauses of their own."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.clause import Clause
from ..model.span import Span, at, quote
from .segments import Frame

_AROUND = (
    "det", "prep", "filler", "be", "it", "only", "also", "again", "still", "ask", "modal", "automatic", "automation",
    "check", "aux", "repeats", "always", "have", "not", "never", "repeat", "instead", "otherwise", "both_ways",
)  # fmt: skip
_OPTIONS = ("also", "automatic", "automation", "repeats", "again", "repeat", "instead")


def read_timing(run: Sequence[Span], rest: Sequence[Span]) -> Frame | None:
    """Read a run that says when or how often, and nothing else."""
    timed = any("time" in span for span in run)
    last = max((span.start for span in run if "time" in span), default=-1)
    lengths = [span for span in rest if span.has("dur", "delay")]
    for position, span in enumerate(rest):
        if span.has("partly", "moot", "directs"):
            return None
        clock_word = (timed and span.has("unclear", "become", "arrive") and "it" in rest[0]) or span.has("clock_word")
        stand_in = span.has("do", "happen") and (
            at(rest, position + 1).has("it", "not") or at(rest, position - 1).has("it")
        )
        if not (
            span in lengths or clock_word or stand_in or (span.has(*_AROUND) and not span.has("noun", "everything"))
        ):
            return None
    if len(lengths) > 1 or any(span.has("not", "never") and span.start > last for span in rest):
        return None  # a "not" with no time after it denies something else
    flags = frozenset(tag for tag in _OPTIONS for span in rest if tag in span)
    if any("be" in span for span in rest) or any("stated" in span for span in run):
        flags |= {"stated"}
    if any(span.has("do", "happen") for span in rest):
        flags |= {"same"}
    if lengths and "delay" in lengths[0]:
        return Frame(Clause("wait", duration=lengths[0].get("delay"), flags=flags), ("timing",))
    duration = lengths[0].get("dur") if lengths else None
    return Frame(Clause("option", duration=duration, flags=flags), ("timing",) if len(run) > len(rest) else ())


def _lifted(text: str, span: Span, negated: bool) -> Clause:
    said = quote(text, [span])
    if "time" in span:
        return Clause("time", said=said, timing=span.get("time"), negated=negated)
    flag = next(
        tag for tag in ("cooldown", "single", "which", "report", "reverse", "earliest", "latest") if tag in span
    )
    return Clause("option", said=said, flags=frozenset({flag}), duration=span.get("cooldown"))


def _is_moment(clause: Clause) -> bool:
    return clause.timing is not None and clause.timing.kind == "at"


def lift(text: str, host: Clause, run: Sequence[Span], lifted: Sequence[Span]) -> tuple[Clause, ...]:
    """Return a clause together with the times and options said within it, in the order of saying."""
    if not lifted:
        return (host,)
    alone = host.role == "option"
    first = next((span.start for span in run if span not in lifted and not span.has("filler", "only")), run[-1].end)
    before: list[Clause] = []
    after: list[Clause] = []
    for span in lifted:
        refused = alone and any(s.has("not", "never") for s in run if s.start < span.start)
        clause = _lifted(text, span, refused != (alone and host.mark in ("unless", "except")))
        # In "at 7 open the blinds at 9 close them" the second time may begin another rule.
        second = span.start > first and _is_moment(clause) and any(map(_is_moment, before))
        clause = replace(clause, flags=clause.flags | (host.flags & {"also"})) if alone else clause
        (before if alone or span.start < first else after).append(
            clause if alone or second else replace(clause, flags=clause.flags | {"within"})
        )
    if not before:
        return (host, *after)
    link = host.flags & {"sentence", "comma", "otherwise", "colon", "joined", "again", "instead", "stated", "rather"}
    before[0] = replace(before[0], joint=host.joint, mark=host.mark, flags=before[0].flags | link)
    host = replace(host, joint=None, flags=host.flags - (link - {"again", "instead"}))
    if alone and host.duration is None and not host.flags - {"again", "instead", "also"}:
        return tuple(before)
    return (*before, replace(host, mark=None) if alone else host, *after)
