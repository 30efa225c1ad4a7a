"""Makes the leaves for what goes by a forecast, a price, the sun, a helper or chance."""

import re
from dataclasses import replace

from ..constructs.timings import timing_of
from ..model import marks
from ..model.meaning import Leaf
from ..model.span import Span
from ..model.values import HOUR, VAGUE, Amount, Clock, Sun, Timing
from .blanks import COMPARE, MEASURES, flags_of, leaf
from .clauses import Said
from .mentions import Mentions

_A_FEW_HOURS = 3 * HOUR
_OVERHEAD = 90
_DAWN = Clock(7 * HOUR)
SUN_MEASURES = ("elevation", "azimuth")


def _about(said: Said) -> list[Span]:
    """Return the words for the time that a clause is about."""
    return said.spans_in("span") or said.wording()


def _timings(spans: list[Span]) -> list[Timing]:
    return [span.get("time") for span in spans if "time" in span]


def forecast_in(said: Said) -> Leaf:
    """Return the weather, or the reading, that is to come."""
    what, timings = said.part.what, _timings(_about(said))
    hours = said.length("span") or said.length("for")
    nights = any(own.part in ("night", "evening", "bedtime") for own in timings)
    days = max((own.count for own in timings if own.kind == "day"), default=0)
    if days > 1 or any(
        own.kind in ("date", "season") or (own.kind == "days" and len(own.days) < 7)
        for own in timings
        if said.named("span")
    ):
        return leaf("unsupported", said)
    dated = any(own.kind in ("day", "part") for own in timings)
    days = days or bool(said.search.index.pack.signs["next_day"].search(said.text))
    span = "tomorrow" if days else "tonight" if nights else "today" if dated else None
    awhile = any("dur" in own for own in _about(said))
    own = leaf("forecast", said, span=span, amounts=said.amounts("value"))
    own = replace(own, duration=None if span else hours if hours != VAGUE else _A_FEW_HOURS if awhile else None)
    if what in marks.WEATHERS:
        return replace(own, verb=what)
    if what not in marks.COMPARISONS:
        return leaf("unsupported", said)
    kinds = [*(slot.kind for slot in said.named("thing")), said.part.kind]
    if not own.amounts and any("freezing" in span for span in said.spans(said.words)):
        return replace(own, verb="frost")
    rain = any(span.get("weather") == "rain" for span in said.spans(said.words))
    measure = next((kind for kind in kinds if kind in MEASURES), None)
    return replace(own, compare=COMPARE.get(what, what), measure=measure, verb="rain" if rain else None)


def cheapest_in(said: Said, mentions: Mentions) -> Leaf:
    """Return the cheapest hours, and the stretch of the day within which they lie."""
    start = end = None
    for timing in _timings(_about(said)):
        point = timing.start.nearest(4 * HOUR) if isinstance(timing.start, Clock) else timing.start
        if timing.kind == "window":
            start, end = (
                point,
                timing.end.first_after(point.seconds)
                if isinstance(timing.end, Clock) and isinstance(point, Clock)
                else timing.end,
            )
        elif timing.kind == "after":
            start = timing.start
        elif point or timing.part == "night":
            end = point or end or _DAWN
    lengths = (span.get("dur") or int(span.get("span") or 0) for span in said.wording())
    counted = [round(own.value * HOUR) for own in said.amounts("for")]
    length = next((own for own in (said.length("for"), *counted, *lengths) if own and own != VAGUE), None)
    together = (
        any("stay" in span and span.words[1:] for span in said.spans(said.text))
        or any("stay" in span for span in said.spans(said.words))
        or not said.search.index.pack.groups["unbroken"].isdisjoint(
            said.search.index.pack.script.plain(said.words).split()
        )
    )
    together &= not said.search.index.pack.signs["apart"].search(said.text)
    ref = mentions.things(said)[0] if said.named("thing") else None
    named = (
        ref
        if ref and any(term.concept not in ("price", "electricity", "power", "energy") for term in ref.terms)
        else None
    )
    return leaf("cheapest", said, ref=named, duration=length, start=start, end=end, flags=flags_of(in_a_row=together))


def sun_in(said: Said) -> Leaf:
    """Return the sun's height or direction. "Below the horizon" turns a height round."""
    kinds = (*(slot.kind for slot in said.named("thing")), said.part.kind)
    high = any(own.value > _OVERHEAD for own in said.amounts("value"))
    measure = "azimuth" if high else next((kind for kind in kinds if kind in SUN_MEASURES), "elevation")
    under = any(span.get("verb") == "down" and "adj" in span for span in said.spans(said.words))
    amounts = tuple(Amount(-abs(own.value) if under else own.value) for own in said.amounts("value"))
    what = COMPARE.get(said.part.what, said.part.what) if said.part.what in marks.COMPARISONS else "reach"
    horizon = not amounts and any(
        "adj" in span and span.get("verb") in ("up", "down") for span in said.spans(said.words)
    )
    return leaf(
        "sun_position",
        said,
        measure=measure,
        compare=what,
        amounts=(Amount(0),) if horizon else amounts,
        option=None if amounts else said.whole("option") or said.words,
    )


def set_time_in(said: Said, mentions: Mentions) -> Leaf:
    """Return the time that a helper holds."""
    words = said.whole("thing")
    ref = replace(mentions.ref(said, words, None), kind=None) if words else None
    if ref and not said.search.matching(ref.terms):
        # Of "whatever my alarm is set to", the words that the language has for other things name nothing.
        phrases = said.search.index.pack.phrases
        ref = replace(ref, terms=tuple(t for t in ref.terms if t.words not in phrases or said.search.reach(t)))
    return leaf(
        "set_time",
        said,
        ref=ref,
        duration=said.length("for") or said.length("after"),
        flags=said.part.flags & {"before"},
    )


def by_chance(said: Said, own: Leaf) -> Leaf:
    """Return a time as one that is left to chance: within a stretch, or around a point."""
    timing = timing_of(own)
    if timing.start is None or timing.kind not in ("at", "window"):
        return own
    at = replace(own, head="at", timing=replace(timing, kind="at", end=None, through=False))
    either_way = next((span.get("dur") for span in said.spans(said.words) if "dur" in span), None)
    if timing.end is None and not either_way and isinstance(sun := timing.start, Sun) and sun.offset:
        first, last = sorted((0, sun.offset))
        return replace(at, timing=Timing("at", Sun(sun.event, first))).filled("random_until", Sun(sun.event, last))
    return at.filled("random_until", timing.end) if timing.end else replace(at, duration=either_way).flagged("random")


def random_wait(said: Said, slot: str) -> Leaf:
    """Return a wait of some length by chance: "5 to 15 minutes", "up to half an hour"."""
    words = said.whole(slot) or ""
    # Each end by itself, as the grammar takes "5 to 15" for a time.
    first = next(
        (span.get("num") for word in re.findall(r"\w+", words) for span in said.spans(word) if "num" in span), 0
    )
    tails = (words[found.start() :] for found in re.finditer(r"\w+", words))
    lengths = [own for tail in tails for span in said.spans(tail) if (own := span.get("dur") or 0) > 0]
    if not lengths:
        return leaf("wait", said).flagged("random")
    most = max(lengths)
    unit = next(size for size in (HOUR, 60, 1) if most % size == 0)
    least = lengths[0] if lengths[0] < most else round(first * unit)
    return (
        leaf("wait", said, duration=least, up_to=most)
        if 0 < least < most
        else leaf("wait", said, duration=most).flagged("random")
    )
