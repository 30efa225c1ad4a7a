"""Gives an automation's times, lengths, limits and settings their new values."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..dialogue.values import timings_in
from ..model.ambiguity import Ambiguity, Wants
from ..model.meaning import Leaf
from ..model.plan import Window
from ..model.span import NOTHING
from ..model.values import DAY, DAY_PARTS, HOUR, Clock, Point, Sun, Timing
from ..output.facts import condition
from .amending import put_triggers
from .asking import RefusedError
from .choosing import LEAST_KELVIN, VALUE_KINDS, actions_after, as_value, choose_slots, is_value, label
from .draft import Draft
from .sentence import Item, Sentence
from .slots import Slot, unit_of


def put(draft: Draft, slots: Sequence[Slot], value: Any) -> None:
    """Write a value, unless it is one that cannot be."""
    say, first = draft.sentence.pack.say, slots[0]
    if first.kind == "setting" and isinstance(value, float | int):
        thing = draft.home.things[first.part.things[0]]
        low, high = (LEAST_KELVIN, 9000) if first.name == "kelvin" else thing.limits or (0, 100)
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
                    any(p.commands & {"off", "close", "stop"} for p in actions_after(draft, s.part)),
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
    for item in draft.items(*VALUE_KINDS, "window", "range"):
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
    put_triggers(draft, [Leaf("time", head="at", timing=Timing("at", point))], like, adds)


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
    last = [item for item in new if sentence.segment(item.start) == sentence.segment(new[-1].start)]
    written: set[Slot] = set()
    for item in asked or (last if not draft.changed else []):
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
        struck = item.kind in ("point", "length") and not written and sentence.leading(item, "delete", "lifted")
        if not struck and (item not in asked or (item.kind == "amount" and item.value.unit == "level")):
            draft.use(item.start, item.end)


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
    watched = {i for item in draft.items("thing") if sentence.leading(item, "amend") for i in draft.present(item)}
    fitting = fitting or [slot for slot in slots if slot.kind == "limit" and watched.intersection(slot.part.things)]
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
        for item in reply.items(*VALUE_KINDS):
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
