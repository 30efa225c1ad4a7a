"""Ties clauses to their neighbours, where the network has marked one that says nothing alone."""

import re
from dataclasses import replace
from itertools import pairwise

from ..model.marks import ABOUT_A_THING, COMPARISONS, CROWDS, Marked, Part, Slot
from ..tagging.index import Search
from ..tagging.tagger import taggings_of

_ADDRESSEES = {"who", *CROWDS, "notifier"}
_EXTRAS = {"which", "picture", "urgent", "clears"}
_BARE_NUMBER = re.compile(r"\w+ (\d{1,3})\W*")
_MOVERS = {"thing", "someone"}
_ALL_WEEK = 7


def _holds(marked: Marked, part: Part) -> set[str]:
    """Return the names of a clause's slots, with a notifier as its own."""
    return {"notifier" if slot.kind == "notifier" else slot.name for slot in marked.slots if part.holds(slot)}


def _as_one(marked: Marked, first: Part, second: Part) -> str | None:
    """Return the class of the one action that two in a row are, if they are."""
    before, after = _holds(marked, first), _holds(marked, second)
    if "tap" in first.flags | second.flags or {first.role, second.role} - {"do", "always"}:
        return None
    match first.what, second.what:
        case "notify", "report" if before <= _ADDRESSEES and not first.flags and after.isdisjoint(_ADDRESSEES):
            return "report"
        case "notify", "notify" if after <= {"title", "thing"} and (second.flags & _EXTRAS or "title" in after):
            return "notify"
        case "on" | "set" | "up", "on" | "set" | "up" if "fade" in second.flags:
            return (
                "on" if before.isdisjoint(("value", "for")) and not ("thing" in before and "thing" in after) else None
            )
        case (_, "list" | "clean" | "save") | ("notify", "notify" | "report" | "ask") if (
            not before and " " not in marked.text[first.start : first.end].strip()
        ):
            return second.what  # a German verb, far from the rest of its clause
        case "report", "report" if "thing" not in before or "thing" not in after:
            return "report"
        case "keep", "keep" if "thing" not in after or "value" not in before or "value" not in after:
            return "keep"
        case what, "keep" if what in COMPARISONS and "value" not in before:
            return "keep"
        case ("on", "keep") | ("keep", "on") if "value" not in before or "value" not in after:
            # One has the device and the other the range, and no moment is named for the device.
            return None if any(part.role == "when" for part in marked.parts) else "keep"
    return None


def _renumbered(parts: list[Part], gone: int, heir: int) -> tuple[Part, ...]:
    """Return clauses as they are counted once an action is no longer one. `heir` is governed in its place."""

    def now(number: int) -> int:
        number = heir if number == gone else number
        return number - (number > gone)

    return tuple(replace(part, governs=part.governs and frozenset(map(now, part.governs))) for part in parts)


def _with_whole_actions(marked: Marked) -> Marked:
    actions = [part for part in marked.parts if part.is_action]
    for number, (first, second) in enumerate(pairwise(actions), 1):
        apart = any(p.role == "when" and p.governs and len(p.governs & {number, number + 1}) == 1 for p in marked.parts)
        if not apart and (what := _as_one(marked, first, second)):
            joined = {
                first: replace(first, role="do", what=what),
                second: replace(second, role="do", what=what, flags=second.flags | {"cont"}),
            }
            parts = _renumbered([joined.get(part, part) for part in marked.parts], number + 1, number)
            return _with_whole_actions(replace(marked, parts=parts))
    return marked


def _without_purpose(marked: Marked) -> Marked:
    """Take "make it look lived in" as the reason for what follows, if that says how."""
    actions = [part for part in marked.parts if part.is_action]
    if len(actions) < 2 or actions[0].what != "simulate" or _holds(marked, actions[0]) & {"thing", "room"}:
        return marked
    if not any("random" in part.flags for part in marked.parts):
        return marked
    timed = [part for part in marked.parts if part is not actions[0]]
    parts = [
        replace(part, role="if" if part.role in ("when", "while") else part.role, governs=None)
        if part.what != "time" and part.governs and 1 in part.governs
        else part
        for part in timed
    ]
    return replace(marked, parts=_renumbered(parts, 1, 2))


def _absorbed(marked: Marked, idle: list[Part], into: Part) -> Marked:
    """Return marks in which some clauses only go on with another, and add nothing to it."""
    flags = frozenset({"cont", "also"})
    parts = (Part(into.role, into.what, p.start, p.end, flags) if p in idle else p for p in marked.parts)
    slots = (slot for slot in marked.slots if not any(part.holds(slot) for part in idle))
    return replace(marked, parts=tuple(parts), slots=tuple(slots))


def _with_whole_report(marked: Marked) -> Marked:
    """Take "but not if they are all shut" as part of a report, which is only ever sent if there is something to say."""
    actions = [part for part in marked.parts if part.is_action]
    if [part.what for part in actions] != ["report"]:
        return marked
    kinds = {None, *(slot.kind for slot in marked.slots if actions[0].holds(slot))}

    def is_idle(part: Part) -> bool:
        own = [slot for slot in marked.slots if part.holds(slot)]
        alike = part.kind in kinds and all(slot.name == "thing" and slot.kind in kinds for slot in own)
        return part.role in ("if", "unless") and part.what in ABOUT_A_THING and part.start > actions[0].start and alike

    idle = [part for part in marked.parts if is_idle(part)]
    return _absorbed(marked, idle, actions[0])


def _with_whole_motion(marked: Marked, search: Search) -> Marked:
    """Take "unless there is motion again" and "the timer restarts" as said already: a motion light always does that."""
    motion = next((part for part in marked.parts if (part.role, part.what) == ("when", "detect")), None)
    ends = [part for part in marked.parts if part.what in ("off", "clear") or _holds(marked, part) & {"for", "after"}]
    if motion is None or not ends:
        return marked
    restarts = search.index.pack.signs["restart"].search(marked.text, ends[-1].end)
    later = (p for p in marked.parts if p.start > max(ends[-1].start, motion.start) and _holds(marked, p) <= _MOVERS)
    idle = [p for p in later if restarts or ((p.role, p.what) == ("unless", "detect") and not _holds(marked, p))]
    if any(
        slot.kind not in (None, "motion", "presence", "timer", "clock")
        for slot in marked.slots
        for p in idle
        if p.holds(slot)
    ):
        return marked
    return _absorbed(marked, idle, motion)


def _with_whole_fade(marked: Marked) -> Marked:
    """Take "dim it slowly until it is off" as fading out."""
    fades = [part for part in marked.parts if "fade" in part.flags and part.what == "down"]
    ends = [part for part in marked.parts if (part.role, part.what) == ("until", "off") and not _holds(marked, part)]
    if len(fades) != 1 or not ends:
        return marked
    out = replace(fades[0], what="off")
    return _absorbed(replace(marked, parts=tuple(out if part in fades else part for part in marked.parts)), ends, out)


def _with_its_means(marked: Marked) -> Marked:
    """Take "it must always be between 60 and 90" as a goal, where the background has a device to do it with."""
    actions = [part for part in marked.parts if part.is_action]
    if [(part.role, part.what) for part in actions] != [("always", "between")] or not any(s.kind for s in marked.loose):
        return marked
    parts = (replace(part, role="do", what="keep") if part in actions else part for part in marked.parts)
    return replace(marked, parts=tuple(parts))


def _with_one_automation(marked: Marked) -> Marked:
    """Take "and turn it back on" as said of the automation that was switched before."""
    parts, switched, named = list[Part](), False, {slot.kind for slot in marked.slots if slot.kind}
    for part in marked.parts:
        again = (
            switched
            and part.is_action
            and part.what in ("on", "off")
            and not _holds(marked, part)
            and part.kind not in named
        )
        flags = part.flags | {"enable" if part.what == "on" else "disable"}
        parts.append(replace(part, what="automation", flags=flags) if again else part)
        switched = parts[-1].what == "automation" if part.is_action else switched
    return replace(marked, parts=tuple(parts))


def _with_one_situation(marked: Marked) -> Marked:
    """Take a condition that opens a timetable as being for all of it: "while we are away, on at 8 and off at 11"."""
    whens = [part for part in marked.parts if part.role == "when"]
    if len(whens) < 2 or marked.parts[0].role != "if" or any(part.what != "time" for part in whens):
        return marked
    if sum(part.role == "if" for part in marked.parts) > 1:
        return marked
    return replace(marked, parts=(replace(marked.parts[0], governs=None), *marked.parts[1:]))


def _with_bare_values(marked: Marked) -> Marked:
    """Take "the lamp at 10" in a scene as a level: a scene has no times."""
    if all(part.what != "save" for part in marked.parts):
        return marked
    parts, slots = list[Part](), list(marked.slots)
    for part in marked.parts:
        bare = _BARE_NUMBER.fullmatch(marked.text, part.start, part.end) if part.what == "time" else None
        if bare and parts and parts[-1].is_action:
            parts[-1] = replace(parts[-1], end=part.end)
            slots.append(Slot("value", *bare.span(1)))
        else:
            parts.append(part)
    return replace(marked, parts=tuple(parts), slots=tuple(sorted(slots, key=lambda slot: slot.start)))


def _without_bare_joints(marked: Marked, search: Search) -> Marked:
    """Give an "and" that is marked as a trigger of its own to the trigger that follows it."""
    parts: list[Part] = []
    for part in marked.parts:
        last = parts[-1] if parts and parts[-1].role == part.role == "when" and not _holds(marked, parts[-1]) else None
        if last and all("joint" in span for span in taggings_of(marked.text[last.start : last.end], search)[0].spans):
            parts[-1] = replace(part, start=last.start)
        else:
            parts.append(part)
    return replace(marked, parts=tuple(parts))


def _unbroken(marked: Marked) -> Marked:
    """Mend a cut between two like clauses that runs through a slot. Holding a button is a trigger, however long."""
    parts: list[Part] = []
    for part in marked.parts:
        last = parts[-1] if parts else None
        if (
            last
            and last.what == part.what
            and not part.is_action
            and any(last.holds(s) and s.end > part.start for s in marked.slots)
        ):
            parts[-1] = replace(last, end=part.end, flags=last.flags | part.flags)
        else:
            parts.append(part)
    held = (replace(part, role="when") if (part.role, part.what) == ("while", "press") else part for part in parts)
    return replace(marked, parts=tuple(held))


def _with_whole_titles(marked: Marked) -> Marked:
    """Take a bare number right after a title as its last word: "Radio Two"."""
    slots: list[Slot] = []
    for slot in marked.slots:
        last = slots[-1] if slots else None
        bare = slot.name in ("by", "value") and marked.text[slot.start : slot.end].isalnum()
        if last and last.name == "media" and bare and marked.text[last.end : slot.start] == " ":
            slots[-1] = replace(last, end=slot.end)
        else:
            slots.append(slot)
    return replace(marked, slots=tuple(slots))


def _with_whole_cheapest(marked: Marked, search: Search) -> Marked:
    """Take "every night" and "between 1 and 6" as the stretch within which the cheapest hours lie."""
    own = [part for part in marked.parts if part.what == "cheapest"]
    if not own or len({part.governs for part in own}) > 1:
        return marked
    slots, spanned = list(marked.slots), any(slot.name == "span" for slot in marked.slots)
    for part in (part for part in marked.parts if part.what == "time" and part.role in ("when", "if")):
        spans = taggings_of(marked.text[part.start : part.end], search)[0].spans
        timings = [span.get("time") for span in spans if "time" in span]
        daily = [t for t in timings if t.kind == "days" and len(t.days) == _ALL_WEEK]
        stretches = [t for t in timings if t.kind in ("part", "window", "before", "by", "after")]
        if timings and len(daily) + len(stretches) == len(timings) and part.governs == own[0].governs:
            own.append(part)
            slots += [Slot("span", part.start, part.end)] if stretches and not spanned else []
    first, role = min(own, key=lambda part: part.start), own[0].role
    parts = (
        replace(part, role=role, what="cheapest", flags=part.flags | (set() if part is first else {"cont"}))
        if part in own
        else part
        for part in marked.parts
    )
    return replace(marked, parts=tuple(parts), slots=tuple(sorted(slots, key=lambda slot: slot.start)))


def joined(marked: Marked, search: Search) -> Marked:
    """Return a request's marks with such clauses made one."""
    if marked.sort != "request":
        return marked
    marked = _without_bare_joints(marked, search)
    steps = (_unbroken, _with_bare_values, _with_whole_titles, _with_whole_actions, _without_purpose, _with_its_means)
    for step in (
        *steps,
        _with_whole_report,
        _with_whole_fade,
        _with_one_automation,
        _with_one_situation,
    ):
        marked = step(marked)
    return _with_whole_cheapest(_with_whole_motion(marked, search), search)
