"""Builders for numbers, amounts and lengths of time."""

from dataclasses import replace

from ..model.span import Span
from ..model.values import DAY, HOUR, VAGUE, Amount, Timing
from .builders import INVALID, Arguments, Captures, Tags, builder


@builder
def _number(_: Captures, arguments: Arguments) -> Tags:
    return {"num": float(arguments["value"])}


@builder
def _scale(found: Captures, arguments: Arguments) -> Tags:
    factor, value = float(arguments["by"]), found["n"].get("num")
    product = (1 if value is None else value) * factor
    return {"num": product} | ({"round": True, "military": f"{product // 100:.0f}:00"} if factor > 1 else {})


@builder
def _add(found: Captures, arguments: Arguments) -> Tags:
    return {"num": found["n"].get("num") + (found["m"].get("num") or float(arguments.get("plus", 0)))}


@builder
def _decimal(found: Captures, _: Arguments) -> Tags:
    return {"num": float(f"{int(found['n'].get('num'))}.{abs(int(found['m'].get('num')))}")}


@builder
def _minus(found: Captures, _: Arguments) -> Tags:
    # "Drops 5 below zero" and "drops below zero" differ only by the number before.
    return {"amount": Amount(-found["n"].get("num"), found["u"].get("unit") or "°")}


@builder
def _freezing(*_: object) -> Tags:
    return {"amount": Amount(0, "°C")}


@builder
def _amount(found: Captures, _: Arguments) -> Tags:
    value, unit = found["n"].get("num"), found["u"].get("unit")
    return {"count": int(value)} if unit == "times" else {"amount": Amount(value, unit)}


@builder
def _count(_: Captures, arguments: Arguments) -> Tags:
    return {"count": int(arguments["value"])}


def _quantity(span: Span) -> Amount:
    return span.get("amount") or Amount(span.get("num"))


@builder
def _range(found: Captures, _: Arguments) -> Tags:
    low, high = _quantity(found["a"]), _quantity(found["b"])
    amounts = (replace(low, unit=low.unit or high.unit), replace(high, unit=high.unit or low.unit))
    return {"range": amounts, "compare": found["w"].get("compare") or "between"}


@builder
def _bound(found: Captures, _: Arguments) -> Tags:
    return {"amount": _quantity(found["n"]), "compare": "at_least" if "or_more" in found["w"] else "at_most"}


@builder
def _duration(found: Captures, arguments: Arguments) -> Tags:
    unit = found["u"].get("span") or found.pack.phrases[found["u"].words]["short_span"]
    count = found["n"].get("num")
    seconds = round(int(unit) * (1 if count is None else count) * float(arguments.get("share", 1)))
    return {"dur": seconds} if 0 < seconds <= 366 * DAY else INVALID


@builder
def _length(_: Captures, arguments: Arguments) -> Tags:
    return {"dur": int(arguments["seconds"])}


@builder
def _lengthen(found: Captures, _: Arguments) -> Tags:
    first, second = found["d"].get("dur"), found["e"].get("dur")
    if second is None:
        return {"dur": first + (HOUR if first >= HOUR else 60) // 2}
    return {"dur": first + second} if second < first and first % 60 == 0 else None


def _seconds(span: Span) -> int:
    return int(span.get("dur") or span.get("span") or DAY)


@builder
def _next_days(found: Captures, _: Arguments) -> Tags:
    days, rest = divmod(_seconds(found["d"]), DAY)
    return None if rest else {"time": Timing("day", count=days, repeats=True)}


@builder
def _cooldown(found: Captures, _: Arguments) -> Tags:
    return {"cooldown": _seconds(found["d"])}


@builder
def _every(found: Captures, arguments: Arguments) -> Tags:
    return {
        "time": Timing(
            "every",
            count=int(arguments.get("seconds") or _seconds(found["d"])),
            loose=found.run[0].get("hourly") == "sharp",
        )
    }


@builder
def _vague(found: Captures, _: Arguments) -> Tags:
    return {"dur": VAGUE} | ({"delay": VAGUE} if "after" in found.pack.phrases.get(found["d"].words[:1], ()) else {})


@builder
def _lasting(found: Captures, _: Arguments) -> Tags:
    return {**found["d"].tags, "lasting": True}


@builder
def _delay(found: Captures, _: Arguments) -> Tags:
    return {"delay": found["d"].get("dur")}


@builder
def _when_held(found: Captures, _: Arguments) -> Tags:
    return {"mark": "when", "held": found["d"].get("dur"), "lacking": "without" in found.run[-1]}


@builder
def _lead(found: Captures, _: Arguments) -> Tags:
    seconds = found["d"].get("dur")
    return {"mark": "before" if "before" in found["w"] else "after", "lead": seconds}


@builder
def _later(found: Captures, _: Arguments) -> Tags:
    return {"time": Timing("in", count=found["d"].get("dur"))}
