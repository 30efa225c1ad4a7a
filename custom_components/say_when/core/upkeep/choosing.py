"""Finds which of an automation's values some words are about."""

import math
from collections.abc import Sequence
from typing import Any

from ..dialogue.values import timings_in
from ..existing.parts import Part
from ..grounding.quantities import in_unit
from ..model.plan import At, Do, Weekdays, Window
from ..model.values import DAY, DAY_PARTS, HOUR, NOON, Amount, Clock, Point, Sun, roughly
from .draft import Draft
from .sentence import Item
from .slots import Slot, unit_of

VALUE_KINDS = ("point", "length", "amount", "color")
LEAST_KELVIN = 1500


def apart(first: Point, second: Point) -> int:
    """Return roughly how many seconds lie between two times of day."""
    cycle = DAY if getattr(first, "sure", True) and getattr(second, "sure", True) else NOON
    gap = (roughly(first) - roughly(second)) % cycle
    return min(gap, cycle - gap)


def as_value(draft: Draft, item: Item, slot: Slot) -> Any:
    """Return what an item would be in a slot, or None if it cannot go there."""
    digits = (
        [word for word in item.span.words if word.isdigit()]
        if item.kind == "point" and len(item.span.words) < 3 and item.span.words[-1:] and item.span.words[-1].isdigit()
        else []
    )
    bare = (
        item.value if item.kind == "amount" else item.span.get("bare") or (Amount(float(digits[0])) if digits else None)
    )
    if slot.kind == "point":
        loose = bare is not None and bare.unit is None and item.kind == "amount"
        said = timings_in(draft.sentence.text[item.start : item.end], draft.context) if loose else []
        point = item.value if item.kind == "point" else said[0].start if said else None
        return point.nearest(roughly(slot.value)) if isinstance(point, Clock) else point
    if slot.kind == "length":
        if bare is not None and bare.unit is None and slot.value and bare.value > 0:
            return round(bare.value * unit_of(slot.value))
        return item.value if item.kind == "length" else None
    if slot.name == "color":
        return draft.home.colors.get(item.value) if item.kind == "color" else None
    if bare is None or isinstance(slot.value, str) or slot.name in ("mode", "preset", "option"):
        return None
    if (slot.name == "kelvin") != (
        bare.unit == "K" or (bare.unit is None and bare.value >= LEAST_KELVIN and slot.kind == "setting")
    ):
        return None
    if bare.unit == "level":
        return bare.value if slot.unit == "%" and slot.kind == "setting" else None
    return in_unit(draft.home, bare, slot.unit) if slot.unit or not bare.unit else None


def is_value(draft: Draft, item: Item, slot: Slot) -> bool:
    """Return whether an item says the value that a slot has."""
    value = as_value(draft, item, slot) if slot.value is not None else None
    if isinstance(value, Sun) and isinstance(slot.value, Sun):
        return value == slot.value
    return value is not None and (value == slot.value or (slot.name == "brightness" and abs(value - slot.value) <= 1))


def actions_after(draft: Draft, part: Part) -> list[Part]:
    """Return the actions that a trigger, a condition or a delay leads to."""
    actions = draft.parts("actions")
    if part.section == "triggers" and not part.awaited:
        return [action for action in actions if action.follows(part)]
    if part.section == "conditions":
        return [a for a in actions if any(guard.path == part.path for guard in a.guards)] or actions
    later = [a for a in actions if a.path[: len(part.path) - 1] == part.path[:-1] and a.path > part.path and a.commands]
    return [part] if part.commands else later[:1]


def _times_of(draft: Draft, slot: Slot) -> list[Any]:
    """Return the times and days at which a slot matters."""
    own = [like for guard in slot.part.guards for like in guard.like]
    fired = [t for t in draft.parts("triggers") if slot.part.guards and slot.part.follows(t)]
    led = [like for action in actions_after(draft, slot.part) for guard in action.guards for like in guard.like]
    return [
        *own,
        *(like for part in fired for like in part.like),
        *(led if slot.name == "at" else ()),
        *([At(slot.value)] if slot.kind == "point" else []),
    ]


def _hint(draft: Draft, slot: Slot, item: Item | None) -> float:
    """Return how strongly the words around an item point to a slot."""
    sentence, score = draft.sentence, 0.0
    segment = sentence.segment(item.start) if item else (0, len(sentence.text))
    following = actions_after(draft, slot.part)
    things = {*slot.part.things, *(entity_id for part in following for entity_id in part.things)}
    others = [
        i
        for i in draft.sentence.items
        if i.kind in VALUE_KINDS and item and i is not item and segment[0] <= i.start < segment[1]
    ]
    # Of two values in one breath, each goes with the words that come before it.
    since = max(
        (
            s.end
            for s in sentence.between(segment[0], item.start if item else 0)
            if s.get("joint") == "and" and any(i.end <= s.start for i in others)
        ),
        default=segment[0],
    )
    upto = min(
        (
            s.start
            for s in sentence.between(item.end if item else 0, segment[1])
            if s.get("joint") == "and" and any(i.start >= s.end for i in others)
        ),
        default=segment[1],
    )

    def weight(position: int) -> float:
        return (
            0
            if sentence.keeps(position)
            else 1
            if since <= position < upto
            else 0.2
            if segment[0] <= position < segment[1]
            else 0.5
        )

    for other in sentence.items:
        if other.kind == "thing" and (meant := set(draft.present(other))):
            score += weight(other.start) * (2.5 * bool(meant & set(slot.part.things)) or 2 * bool(meant & things))
        elif other.kind == "part" and other.value.part in DAY_PARTS:
            middle = Clock(DAY_PARTS[other.value.part].middle)
            times = [f for f in _times_of(draft, slot) if isinstance(f, At | Window)]
            near = [
                apart(f.point, middle) < 5 * HOUR
                if isinstance(f, At)
                else (middle.seconds - roughly(f.start)) % DAY <= (roughly(f.end) - roughly(f.start)) % DAY
                for f in times
            ]
            score += weight(other.start) * (3 if any(near) else -3 if near else 0)
        elif other.kind == "days":
            score += (
                4
                * weight(other.start)
                * any(isinstance(f, Weekdays) and other.value <= f.days for f in _times_of(draft, slot))
            )
        elif other.kind == "point" and other is not item and slot.kind != "point":
            edges = [
                f.point if isinstance(f, At) else f.start for f in _times_of(draft, slot) if isinstance(f, At | Window)
            ]
            score += 4 * any(not apart(edge, other.value) for edge in edges)
    for span in sentence.spans:
        verbs = {
            draft.home.things[s.things[0]].kind.command_for(span.get("verb")) == (s.command or "on")
            for p in following
            for s in p.like
            if isinstance(s, Do)
        }
        if span.get("verb") and not any(cue.start <= span.start < cue.end for cue in sentence.find("shift")):
            score += 3 * weight(span.start) * (verbs == {True})
        if "led_by_on" in span and span.start == (item.start if item else -1):
            score += 2 * any("on" in part.commands for part in following)
        side = {"at_least": "above", "at_most": "below"}.get(span.get("compare"), span.get("compare"))
        score += 3 * weight(span.start) * (side == slot.name) + 2 * weight(span.start) * (
            slot.kind == "limit" and "mark" in span
        )
        score += (
            2
            * weight(span.start)
            * (slot.kind == "limit" and item is not None and "bare" in item.span and span is item.span)
        )
    ends = slot.name == "at" and any(part.commands & {"off", "close", "stop"} for part in following)
    timing = item.span.get("time") if item else None
    score += 5 * (ends and timing is not None and timing.kind in ("until", "before"))
    for cue in sentence.find("slot", "side"):
        score += 3 * weight(cue.start) * (slot.name == "at" and cue.get("side") == ("end" if ends else "start"))
        score += 4 * weight(cue.start) * (cue.get("slot") in (slot.kind, slot.name))
        score += 3 * weight(cue.start) * ((cue.get("side"), slot.name) in (("start", "after"), ("end", "before")))
    score -= 3 * (
        slot.kind == "point"
        and any(cue.get("of") == "any" for cue in sentence.find("shift"))
        and bool(item and item.kind == "amount")
    )
    return score + 0.5 * (slot.name in ("at", "delay", "for")) - 5 * (slot.name == "timeout")


def _distance(slot: Slot, value: Any) -> float:
    """Return how big a change would be; 1 is as big as is likely."""
    if slot.value is None or isinstance(value, tuple):
        return 1.5 if slot.value is None else 0
    if slot.kind == "point":
        return apart(slot.value, value) / (3 * HOUR)
    if slot.unit and slot.unit.startswith("°"):
        return float(abs(slot.value - value) / (6 if slot.unit == "°C" else 11))
    return abs(math.log((abs(value) + 1) / (abs(slot.value) + 1))) / 1.5


def label(draft: Draft, slot: Slot) -> str:
    """Return a slot in words."""
    wording = draft.wording
    if slot.kind == "point":
        return wording.pack.say(f"upkeep.slot.{slot.name}", value=wording.point(slot.value))
    if slot.kind == "length":
        return wording.pack.say(f"upkeep.slot.{slot.name}", value=wording.length(slot.value or 0))
    return wording.steps(slot.part.like) if slot.kind == "setting" else wording.fact(slot.part.like[0])


def choose_slots(draft: Draft, slots: Sequence[Slot], item: Item | None, bare: bool = False) -> list[Slot]:
    """Return the slot that is meant, with any that must keep the same value."""
    scores = {
        slot: _hint(draft, slot, item)
        - (2 * min(_distance(slot, as_value(draft, item, slot)), 2) if item and not bare else 0)
        for slot in slots
    }
    best = max(scores.values())
    close = [slot for slot in slots if scores[slot] > best - 1]
    groups: dict[object, list[Slot]] = {}
    for slot in close:
        alike = (
            slot.kind,
            slot.name,
            slot.value,
            slot.part.path[:-1] if slot.kind == "setting" and slot.value is None else None,
        )
        groups.setdefault(alike, []).append(slot)
    options = list(groups.values())
    chosen = (
        options[draft.asker.choose("value", [label(draft, group[0]) for group in options])]
        if len(options) > 1
        else options[0]
    )
    first = chosen[0]
    # A trigger's limit is often checked again in a condition.
    return [
        *chosen,
        *(
            s
            for s in slots
            if s not in chosen
            and s.kind == "limit"
            and (s.name, s.value, s.part.things) == (first.name, first.value, first.part.things)
        ),
    ]
