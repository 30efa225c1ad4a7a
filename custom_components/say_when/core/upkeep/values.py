"""Finds which of an automation's values a sentence changes, and to what."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..dialogue.answers import timings_in
from ..existing.parts import Part
from ..model.ambiguity import Ambiguity, Wants
from ..model.plan import At, Do, Weekdays, Window
from ..model.span import NOTHING
from ..model.values import DAY, DAY_PARTS, HOUR, NOON, Amount, Clock, Point, Sun, roughly
from ..output.facts import condition
from ..resolve.quantities import in_unit
from .asking import RefusedError
from .draft import Draft
from .sentence import Item, Sentence
from .slots import Slot, unit_of
from .triggers import put_triggers

_VALUES = ("point", "length", "amount", "color")
_KELVIN = 1500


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
        bare.unit == "K" or (bare.unit is None and bare.value >= _KELVIN and slot.kind == "setting")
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


def _following(draft: Draft, part: Part) -> list[Part]:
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
    led = [like for action in _following(draft, slot.part) for guard in action.guards for like in guard.like]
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
    following = _following(draft, slot.part)
    things = {*slot.part.things, *(entity_id for part in following for entity_id in part.things)}
    others = [
        i
        for i in draft.sentence.items
        if i.kind in _VALUES and item and i is not item and segment[0] <= i.start < segment[1]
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
            score += 4 * any(isinstance(f, At) and not apart(f.point, other.value) for f in _times_of(draft, slot))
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
    for cue in sentence.find("slot", "side"):
        score += 4 * weight(cue.start) * (cue.get("slot") in (slot.kind, slot.name))
        score += 3 * weight(cue.start) * ((cue.get("side"), slot.name) in (("start", "after"), ("end", "before")))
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


def put(draft: Draft, slots: Sequence[Slot], value: Any) -> None:
    """Write a value, unless it is one that cannot be."""
    say, first = draft.sentence.pack.say, slots[0]
    if first.kind == "setting" and isinstance(value, float | int):
        thing = draft.home.things[first.part.things[0]]
        low, high = (_KELVIN, 9000) if first.name == "kelvin" else thing.limits or (0, 100)
        if not low <= value <= high:
            raise RefusedError(say("upkeep.out_of_range", detail=first.name, low=f"{low:g}", high=f"{high:g}"))
    uneven = first.name == "every" and (
        DAY % value or (value < HOUR and HOUR % value) or value % unit_of(min(value, HOUR)) or value >= DAY
    )
    mixed = (
        first.kind == "point"
        and type(value) is not type(first.value)
        and (first.name != "at" or len(first.part.like) > 1)
    )
    if uneven or (first.kind == "length" and value <= 0) or (mixed and first.name == "at"):
        raise RefusedError(say("upkeep.too_tangled"))
    if mixed:
        _split_window(draft, first, value)
    for slot in slots if not mixed else ():
        slot.write(value)


def _split_window(draft: Draft, slot: Slot, point: Point) -> None:
    """Write a stretch afresh, where one end goes from the clock to the sun or back."""
    window = next(like for like in slot.part.like if isinstance(like, Window))
    new = condition(draft.home, replace(window, **{"start" if slot.name == "after" else "end": point}))
    days = [{"condition": "time", "weekday": slot.part.node["weekday"]}] if "weekday" in slot.part.node else []
    slot.part.node.clear()
    slot.part.node.update({"condition": "and", "conditions": [new, *days]} if days else new)


def _shift(draft: Draft, item: Item) -> bool:
    """Carry out "half an hour later" or "two degrees warmer"."""
    sentence = draft.sentence
    segment = sentence.segment(item.start)
    cue = sentence.trailing(item, "comparative") or sentence.leading(item, "comparative")
    cue = cue or next((c for c in sentence.find("comparative", within=(item.start, item.end))), None)
    if (
        sentence.leading(item, "to")
        or item.kind not in ("length", "amount")
        or not (cue or sentence.leading(item, "by"))
    ):
        return False
    cue = (
        cue
        if cue and "shift" in cue
        else next(iter(sentence.find("shift", within=segment) or sentence.find("shift")), None)
    )
    if cue is None:
        return False
    slots = [slot for slot in draft.slots() if slot.value is not None]
    points = [s for s in slots if s.kind == "point"] if item.kind == "length" else []
    others = [s for s in slots if s.kind != "point" and s.name != "color" and as_value(draft, item, s) is not None]
    if not (fitting := (points or others) if cue.get("of") == "point" else (others or points)):
        return False
    sign, every = int(cue.get("shift")), any(span.has("all", "everything") for span in sentence.between(*segment))
    chosen = (
        [s for s in fitting if s.name == "at"]
        if every and fitting is points
        else choose_slots(draft, fitting, item, bare=True)
    )
    if cue.get("of") == "length" and fitting is points:
        chosen = [
            max(
                points,
                key=lambda s: (
                    any(p.commands & {"off", "close", "stop"} for p in _following(draft, s.part)),
                    s.name == "before",
                ),
            )
        ]
    for slot in chosen:
        if isinstance(slot.value, Sun):
            put(draft, [slot], replace(slot.value, offset=slot.value.offset + sign * item.value))
        elif isinstance(slot.value, Clock):
            put(draft, [slot], Clock((slot.value.seconds + sign * item.value) % DAY))
        else:
            degrees = item.kind == "amount" and (slot.unit or "").startswith(
                "°"
            )  # a difference converts unlike a reading
            step = as_value(draft, item, slot) - (
                as_value(draft, replace(item, value=replace(item.value, value=0), span=NOTHING), slot) if degrees else 0
            )
            put(draft, [slot], slot.value + sign * step)
    return True


def values_in(draft: Draft) -> list[Item]:
    """Return the values that are named, with "from 7 to 8" as two if the first is one that is there."""
    found: list[Item] = []
    for item in draft.items(*_VALUES, "window", "range"):
        pair = draft.sentence.halves(item) if item.kind in ("window", "range", "point") else None
        if pair and pair[0].kind == "amount" and pair[1].kind == "amount" and pair[1].value.unit:
            pair = (
                replace(pair[0], value=replace(pair[0].value, unit=pair[0].value.unit or pair[1].value.unit)),
                pair[1],
            )
        if (
            pair
            and (item.kind != "point" or item.span.words[0].isdigit())
            and any(is_value(draft, pair[0], slot) for slot in draft.slots())
        ):
            found += pair
        elif item.kind == "window":
            found += [
                Item("point", item.start, item.start + 1, item.value.start),
                Item("point", item.end - 1, item.end, item.value.end),
            ]
        elif item.kind == "range":
            found += [Item("amount", item.start + n, item.start + n + 1, amount) for n, amount in enumerate(item.value)]
        else:
            found.append(item)
    return found


def _new_time(draft: Draft, item: Item, adds: bool) -> None:
    """Make a time one more trigger, or the trigger in place of one that is no time."""
    point = item.value
    if isinstance(point, Clock) and not point.sure:
        parts = [i.value.part for i in draft.sentence.items if i.kind == "part"]
        about = Ambiguity("half", "timing", "critical", "time", detail=str(point.seconds))
        half = DAY_PARTS[parts[-1]].middle if parts else draft.asker.about(about, lambda text: _half_in(text, draft))
        point = point.nearest(half)
    timed = [slot for slot in draft.slots() if slot.name == "at"]
    branching = any(part.kind == "trigger" for part in draft.parts("conditions"))
    like = [choose_slots(draft, timed, item, bare=True)[0].part] if timed and branching else []
    put_triggers(draft, [At(point)], like, adds)


def _half_in(text: str, draft: Draft) -> int | None:
    found = timings_in(text, draft.context)
    sure = [t.start.seconds for t in found if isinstance(t.start, Clock) and t.start.sure]
    return next(iter([*sure, *(DAY_PARTS[t.part].middle for t in found if t.part)]), None)


def change_values(draft: Draft) -> None:
    """Put each new value where it belongs."""
    sentence, items, slots = draft.sentence, values_in(draft), draft.slots()
    if scale := next(iter(sentence.find("scale")), None):
        lengths = [slot for slot in slots if slot.kind == "length" and slot.value]
        for slot in choose_slots(draft, lengths, None) if lengths else ():
            put(draft, [slot], round(slot.value * float(scale.get("scale"))))
            draft.use(scale.start, scale.end)
    for item in [item for item in items if not draft.is_used(item.start) and sentence.asks(item.start)]:
        if _shift(draft, item):
            draft.use(item.start, item.end)
    items = [item for item in items if not draft.is_used(item.start)]
    owned = {item: [slot for slot in slots if is_value(draft, item, slot)] for item in items}
    old = [
        i
        for i in items
        if owned[i] or sentence.trailing(i, "excess") or ((cue := sentence.leading(i, "old")) and cue.start < i.start)
    ]
    new = [item for item in items if item not in old]
    if not new and not draft.changed and len(old) > 1 and sentence.leading(old[-1], "to"):
        new = [old.pop()]
    asked = [item for item in new if sentence.asks(item.start)]
    written: set[Slot] = set()
    for item in asked or (new[-1:] if not draft.changed else []):
        free = [slot for slot in slots if slot not in written and as_value(draft, item, slot) is not None]
        cues = sentence.find("add", within=sentence.segment(item.start))
        adds = not old and any(
            not draft.is_used(c.end + 1)
            and not any(
                s.get("joint") == "and" for s in sentence.between(min(c.start, item.start), max(c.end, item.end))
            )
            for c in cues
        )
        if (
            item.kind == "point"
            and ((adds and item is asked[0]) or not free)
            and item.span.get("time")
            and item.span.get("time").kind == "at"
        ):
            _new_time(draft, item, adds or not sentence.find("swap", "amend"))
            draft.use(item.start, item.end)
            continue
        partners = sorted(
            (o for o in old if set(owned[o]) & set(free)),
            key=lambda o: (sentence.segment(o.start) != sentence.segment(item.start), abs(o.start - item.start)),
        )
        partner = next(
            (
                o
                for o in partners
                if o.kind == item.kind
                or (
                    "amount" in (o.kind, item.kind)
                    and (item.kind != "amount" or item.value.unit is None or o.kind == "amount")
                )
            ),
            None,
        )
        fitting = [slot for slot in owned[partner] if slot in free] if partner else free
        fitting = [
            slot
            for slot in fitting
            if slot.value is not None and (item.kind != "point" or slot.kind == "point" or "bare" in item.span)
        ] or fitting
        if item.span.get("time") and item.span.get("time").kind in ("after", "before", "until", "every"):
            side = {"until": "before"}.get(item.span.get("time").kind, item.span.get("time").kind)
            fitting = [slot for slot in fitting if slot.name == side] or fitting
        if not fitting or (
            item.kind == "amount"
            and item.value.unit == "level"
            and not sentence.leading(item, "to", "edit")
            and not sentence.trailing(item, "slot", "swap")
        ):
            continue
        if item.kind == "length" and all(slot.value is None for slot in fitting) and not _holds_for(draft, item):
            continue
        chosen = choose_slots(draft, fitting, item)
        put(draft, chosen, as_value(draft, item, chosen[0]))
        written |= set(chosen)
        old = [o for o in old if o is not partner]
        draft.use(item.start, item.end)
    for item in items:
        draft.use(item.start, item.end) if item not in asked or (
            item.kind == "amount" and item.value.unit == "level"
        ) else None


def _holds_for(draft: Draft, item: Item) -> bool:
    """Return whether a length is said of how long the trigger's state must last."""
    sentence = draft.sentence
    before = sentence.between(sentence.segment(item.start)[0], item.start)
    return any(span.has("mark", "stay", "perfect", "left", "only") for span in before)


def ask_value(draft: Draft) -> None:
    """Ask for the value where a sentence only says which is to change."""
    sentence = draft.sentence
    named = {cue.get("slot") or cue.get("of") for cue in sentence.find("slot", "shift")} - {"any"}
    slots = [slot for slot in draft.slots() if slot.value is not None and slot.name not in ("mode", "preset", "option")]
    fitting = [slot for slot in slots if named & {slot.kind, slot.name}]
    fitting = fitting or [
        s
        for s in slots
        if (s.kind == "length" and "point" in named) or (s.kind == "limit" and named & {"temperature", "point"})
    ]
    spans = sentence.spans
    if not fitting and (
        sentence.find("excess", "shift")
        or any(span.has("vague", "setting") or span.get("verb") in ("dim", "brighten") for span in spans)
    ):
        lengthy = any(span.has("long", "brief", "stay") for span in spans)
        timely = any("unclear" in span for span in spans)
        kinds = ("length",) if lengthy else ("point", "length", "limit") if timely else ("setting", "limit")
        fitting = next(
            (
                own
                for kind in kinds
                if (own := [s for s in slots if s.kind == kind and (s.name != "color" or "color" in named)])
            ),
            slots,
        )
    if not fitting:
        return
    chosen = choose_slots(draft, fitting, None)
    slot = chosen[0]
    wants: dict[str, Wants] = {"point": "time", "length": "duration"}

    def read(text: str) -> bool | None:
        reply = Draft(draft.existing, Sentence(text, draft.context), draft.asker)
        reply.config = draft.config
        for item in reply.items(*_VALUES):
            if _shift(reply, item):
                return True
            if (value := as_value(reply, item, slot)) is not None:
                parts = [i.value.part for i in reply.items("part")]
                put(
                    draft,
                    chosen,
                    item.value.nearest(DAY_PARTS[parts[0]].middle)
                    if parts and isinstance(item.value, Clock)
                    else value,
                )
                return True
        return None

    draft.asker.open(
        "new_value", wants.get(slot.kind, "color" if slot.name == "color" else "number"), read, old=label(draft, slot)
    )
