"""The frame for reasons and small talk, which are ignored, and for words that are simply not understood."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..model.clause import Clause
from ..model.span import Span, at, quote
from ..model.values import Timing
from ..tagging.index import Search
from .segments import Frame, segments

_VALUES = ("num", "amount", "dur", "delay", "range", "id", "cooldown")
_SUBJECTS = ("det", "who", "it", "there", "person", "aside", "noun", "not")


def _has_value(span: Span) -> bool:
    timing = span.get("time")
    if timing is not None:
        return timing.kind not in ("part", "day", "season")
    return span.has(*_VALUES) and "one" not in span and span.get("dur") != -1


def _is_request(spans: Sequence[Span]) -> bool:
    """Return whether the words begin as an order, or ask for something to be done to a thing."""
    first = next((span for span in spans if not span.has("filler", "only", "also", "joint")), spans[0])
    ordered = first.has("verb", "do", "tell", "send", "never") and first.get("form") in ("base", None)
    asked = any(span.has("ask", "modal", "automation") for span in spans) and any(
        span.has("verb", "tell") for span in spans
    )
    if "who" in first:
        return False
    return (ordered and not first.has("noun", "aside")) or (asked and any(span.has("noun", "tell") for span in spans))


def _is_terse_order(spans: Sequence[Span]) -> bool:
    """Return whether the words could be an order with no verb to lead it: "all blinds up"."""
    told = any(span.has("be", "have", "aux", "who", "aside") or span.get("form") in ("third", "past") for span in spans)
    return not told and any("noun" in a and b.has("particle", "final") for a, b in pairwise(spans))


def _instructs(run: Sequence[Span]) -> bool:
    """Return whether words that follow a request still limit it or add to it, however chatty they sound."""
    first = next((span for span in run if not span.has("filler", "joint")), run[0])

    def some(*tags: str) -> bool:
        return any(span.has(*tags) for span in run)

    timed = any("time" in span for span in run)
    return (
        some("directs")
        or (some("moot") and (timed or some("mark", "noun", "long")))
        or (some("only") and timed)
        or ("also" in run[-1] and some("noun") and not some("who", "aside", "unknown"))
        or (some("level") and some("setting"))
        or ("not" in first and some("vague"))
        or ("unclear" in first and some("person", "noun") and len(run) < 4)
        or (some("modal") and "person" in first and some("home", "away"))
        or (some("modal") and "it" in first and some("particle") and (timed or some("again", "back")))
    )


def _waives(spans: Sequence[Span], start: int) -> bool:
    """Return whether the phrase before is only a time or a case, which "… that does not apply" would rule out."""
    stop = max((n for n in range(start - 1) if spans[n].get("joint") in ("stop", "comma")), default=None)
    lead = spans[stop + 1 : start] if stop is not None else ()
    return bool(lead) and ("mark" in lead[0] or all(span.has("time", "filler", "joint", "it") for span in lead))


def _day_of(run: Sequence[Span]) -> Timing | None:
    """Return the day that small talk is about, if it has one, says nothing against it, and has no other value."""
    days = [span for span in run if "time" in span and span.get("time").kind in ("day", "days", "date")]
    others = [span for span in run if span not in days]
    if len(days) != 1 or any(_has_value(s) or s.has("not", "never", "past", "mark") for s in others):
        return None
    return None if any(span.get("form") == "past" and "have" not in span for span in others) else days[0].get("time")


def _features(spans: Sequence[Span], reason: bool, cued: bool) -> list[str]:
    features = ["aside", *(["aside_reason"] if reason else []), *(["aside_cue"] if cued else [])]
    for span in spans:
        if _has_value(span):
            features.append("aside_value")
        elif "mark" in span:
            features.append("aside_connective")
        elif span.get("joint") in ("comma", "arrow", "then", "so", "but"):
            features.append("aside_comma")
        elif "unknown" in span:
            features.append("aside_unknown")
        elif "noun" in span:
            features.append("aside_name")
        elif span.has("verb", "tell", "vague", "weather", "time") and not span.has("prep"):
            features.append("aside_verb")
    return features + (["aside_request"] if _is_request(spans) else [])


def read_asides(
    text: str, spans: Sequence[Span], start: int, joint: str | None, mark: str | None, search: Search
) -> Iterator[tuple[int, Frame]]:
    """Yield where each aside from a position could end, and its frame."""
    first = spans[start]
    because = first.has("because", "since") or joint in ("so", "otherwise")
    purpose = "purpose" in first and start > 0 and not at(spans, start + 1).has("who", "particle", "num", "amount")
    opens_phrase = start == 0 or joint is not None
    # Dictation has no commas: "… at 2 pm the sun is awful".
    runs_on = not opens_phrase and (
        "aside" in first or (first.has("who", "it") and at(spans, start + 1).has("be", "modal", "unknown"))
    )
    for end in range(start + 1, len(spans) + 1):
        run, following = spans[start:end], at(spans, end)
        if run[-1].get("joint") == "stop":
            return
        search.effort.spend(1 + len(run) // 16)
        closes_phrase = not following.tags or following.has("joint", "because")
        if "joint" in run[-1] or not (closes_phrase or following.has("mark", "time", "after", "ask", "automation")):
            continue
        said = quote(text, run)
        if (
            not any(span.has("joint", "mark") for span in run)
            and (opens_phrase or mark)
            and closes_phrase | ("mark" in following)
        ):
            yield end, Frame(Clause("unknown", leftover=said), ("unknown", *["unknown_span"] * len(run)))
        if mark is not None or not (because or purpose or opens_phrase or runs_on):
            continue
        explains = (
            following.get("joint") == "so"
            or (
                "colon" in following
                and start == 0
                and any("unknown" in span for span in run)
                and not any(_has_value(span) or span.has("mark", "tell") for span in run)
            )
            or ("comma" in following and at(spans, end + 1).get("joint") == "so")
        )
        reason = (because or explains) and not (joint in ("so", "otherwise") and _is_request(run))
        cued = any("aside" in span for span in run)
        lead = next((span for span in run if not span.has("filler", "joint")), first)
        sentence = (start == 0 or joint == "stop") and (not following.tags or following.get("joint") == "stop")
        states = lead.has(*_SUBJECTS, "be") or lead.get("form") == "ing" or (sentence and not _is_request(run))
        if not (reason or cued or purpose or (states and len(run) > 1)) or (
            joint in ("and", "or", "then") and not (reason or cued)
        ):
            continue
        if not (closes_phrase or reason or purpose or cued):
            continue
        if "not" in run[-1] and len(run) < 3:
            continue  # a "not" with nothing to deny belongs to what follows
        moot = start > 0 and any("moot" in span for span in run)
        waives = moot and joint != "stop" and _waives(spans, start)
        if (moot and not closes_phrase) or (waives and joint is None):
            continue  # cut off from what it rules out, it would leave the opposite
        features = _features(run, reason, cued) + (["aside_purpose"] if purpose and not reason else [])
        features += ["aside_runs_on"] if runs_on else []
        features += ["aside_cut_short"] if not closes_phrase and not (reason or purpose) else []
        risky = any(_has_value(span) or span.get("mark") in ("if", "only", "unless", "except") for span in run)
        risky |= "aside_request" in features or (joint == "but" and not cued) or (start > 0 and _is_terse_order(run))
        risky |= (
            any(
                span.has("mark") or (span is run[0] and "only" in span) or (span.has("unclear") and "who" not in lead)
                for span in run
            )
            and not sentence
        )
        names = tuple(span for span in run if "noun" in span)
        # "…, only in holiday mode" and "…, not the kitchen" limit what went before.
        limits = any(span.has("not", "only") for span in run) and not any(span.has("who", "it", "be") for span in run)
        risky |= bool(start and names and limits)
        risky |= bool(start) and "not" in run[-1] and not any(span.has("verb", "unknown", "modal") for span in run)
        # What stands before an arrow is the trigger.
        risky |= following.get("joint") == "arrow" and ("colon" not in following or any("away" in span for span in run))
        ref = next(segments(text, run, search)).ref() if names else None
        doubted = (risky and not (reason or cued)) or (start > 0 and not (because or explains) and _instructs(run))
        doubted |= waives
        yield (
            end,
            Frame(
                Clause(
                    "aside",
                    ref=ref,
                    timing=_day_of(run) if start == 0 or because else None,
                    people=tuple(s.get("person") for s in run if "person" in s),
                    leftover=said if doubted else None,
                    flags=frozenset(
                        flag for flag, holds in (("habit", cued), ("purpose", purpose and not reason)) if holds
                    ),
                ),
                (*features, *(["leftover"] if doubted else [])),
            ),
        )
