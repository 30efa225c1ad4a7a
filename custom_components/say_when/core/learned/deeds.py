"""Makes the leaves for lists, rooms to clean, other automations, goals, scenes and blueprints."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from ..constructs.levels import LOWERERS, RAISERS
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.values import Amount
from .blanks import MEASURES, leaf
from .clauses import QUOTES, Said
from .mentions import Mentions


def name_in(said: Said) -> str | None:
    """Return the name that a clause gives, or picks something by."""
    name = said.whole("name") or _name_after_its_sort(said)
    # A German verb's last part may follow it: "leg eine Szene Kino an".
    first, _, last = name.rpartition(" ")
    return (first if first and said.search.index.pack.signs["separable"].fullmatch(last) else name).strip(
        QUOTES
    ) or None


def _name_after_its_sort(said: Said) -> str:
    """Return the capitalised words that follow "scene" or "script"."""
    sorts = (span for span in said.wording() if "noun" in span and span.get("noun").concept in ("scene", "script"))
    rest = next((said.unslotted[span.end :] for span in sorts), "")
    return " ".join(takewhile(lambda word: word[0].isupper(), re.split(r"[,.:;]|  ", rest)[0].split()))


def _names(said: Said) -> list[str]:
    """Return the names that a clause lists. With no "and" or comma between them, they are pieces of one."""
    slots = said.named("name")
    gaps = (said.text[first.end : second.start] for first, second in pairwise(slots))
    if slots and not any("joint" in span for gap in gaps for span in said.spans(gap)):
        return [said.text[slots[0].start : slots[-1].end].strip(QUOTES)]
    return [said.quoted(slot).strip(QUOTES) for slot in slots]


def _named(said: Said, mentions: Mentions, *kinds: str | None) -> list[Ref]:
    slots = (slot for slot in said.named("thing") if not kinds or slot.kind in kinds)
    return [mentions.ref(said, said.quoted(slot), slot.kind, slot.quantity) for slot in slots]


def _leeway(said: Said) -> Amount | None:
    """Return the 1 of "20, plus or minus 1"."""
    words = said.search.index.pack.signs["either_way"].pattern
    ends = (found.end() for found in re.finditer(rf"(?i)±|\+ ?/? ?-|{words}", said.text))
    spans = (span for end in ends for span in said.spans(said.text[end:])[:1])
    return next((span.get("amount") or Amount(span.get("num")) for span in spans if span.has("amount", "num")), None)


def _goals(said: Said, mentions: Mentions) -> list[Leaf]:
    measured = (*MEASURES, "sensor")
    readings, rooms = _named(said, mentions, *measured), said.named("room")
    devices: list[Ref | None] = [ref for ref in _named(said, mentions) if ref not in readings]
    aside = mentions.in_the_background()
    devices += [] if devices else [ref for ref in aside if ref.kind not in (*measured, None)][:1]
    readings = readings or [ref for ref in aside if ref.kind in measured]
    shares = any(own.unit == "%" for own in said.amounts("value"))
    if shares and not readings and len(devices) > 1 and not rooms:
        # Of "have the pump keep the pond at 60%", the pond is what is measured.
        readings, devices = [replace(devices[-1] or Ref(), kind="sensor")], devices[:-1]
    readings = [replace(own, kind="sensor") if shares and own.kind == "temperature" else own for own in readings]
    readings = [own for own in readings if own.terms] or readings
    if rooms:
        sensed = replace(said, slots=tuple(s for s in said.slots if s.name != "thing" or s.kind in measured))
        readings = mentions.things(replace(sensed, part=replace(said.part, kind=None)))
    spans = said.spans(said.words)
    sides = {span.get("compare") for span in spans} & {"above", "below", "at_least", "at_most"}
    side = ("above" if sides <= {"above", "at_least"} else "below") if len(sides) == 1 else None
    # "Don't let it get above 60"
    turned = side and any(span.has("not", "never") for span in said.wording())
    ref = next(iter(readings), None)
    measure = next((kind for kind in (ref and ref.kind, said.part.kind) if kind in RAISERS | LOWERERS), None)
    measure = None if shares and measure == "temperature" else measure
    own = leaf("keep_within", said, ref=ref, measure=measure, amounts=said.amounts("value"))
    if (leeway := _leeway(said)) and (aims := [aim for aim in own.amounts if abs(aim.value) != leeway.value]):
        own = replace(own, amounts=(aims[0], next((a for a in own.amounts if a not in aims), leeway))).flagged(
            "either_way"
        )
    elif leeway:
        return [leaf("unsupported", said)]  # it is to stay near another reading
    own = replace(own, compare=("below" if side == "above" else "above") if turned else side)
    return [replace(own, other=device) for device in devices or [None]]


def deeds_in(said: Said, mentions: Mentions) -> list[Leaf]:
    """Return the leaves for a clause that is no command and no message."""
    what, flags = said.part.what, said.part.flags
    first = next(iter(_named(said, mentions)), None)
    match what:
        case "list":
            texts: list[str | None] = [said.quoted(slot).strip(QUOTES) for slot in said.named("text")]
            todo = next(iter(_named(said, mentions, "todo")), None)
            return [leaf("list_item", said, ref=todo, text=text, flags=flags & {"done"}) for text in texts or [None]]
        case "clean":
            rooms = [mentions.ref(said, said.quoted(slot), None) for slot in said.named("room")]
            vacuum = next(iter(_named(said, mentions, "vacuum", "device")), None)
            return [leaf("clean", said, ref=vacuum, other=room) for room in rooms or [Ref()]]
        case "automation":
            verb = "on" if "enable" in flags else "off" if "disable" in flags else "run"
            names = _names(said) or [first.said if first else ""]
            return [
                leaf("other_automation", said, verb=verb, text=name or None, duration=said.length("for"))
                for name in names
            ]
        case "keep":
            return _goals(said, mentions)
        case "simulate":
            things: Sequence[Ref | None] = mentions.things(said) if said.named("thing", "room") else [None]
            return [leaf("simulate_presence", said, ref=ref) for ref in things]
    return [leaf("dismiss" if what == "dismiss" else "unsupported", said)]


def as_it_is(said: Said, mentions: Mentions) -> list[Leaf]:
    """Return the leaves for what a scene is to hold."""
    own = replace(said, part=replace(said.part, kind=None), slots=tuple(s for s in said.slots if s.kind != "scene"))
    things: Sequence[Ref | None] = mentions.things(own) if own.named("thing", "room", "here") else [None]
    return [leaf("as_it_is", said, ref=ref) for ref in things]


def _is_split(said: Said) -> bool:
    """Return whether what is marked as a name stands on both sides of the word "blueprint"."""
    gaps = (said.text[first.end : second.start] for first, second in pairwise(said.named("name")))
    return any(map(said.search.index.pack.signs["blueprint"].search, gaps))


def blueprint_in(said: Said, clauses: Sequence[Said], mentions: Mentions) -> list[Leaf]:
    """Return the leaves for a blueprint. Whatever any clause of the request gives is for its inputs."""
    whole = replace(said, slots=tuple(slot for own in clauses for slot in own.slots))
    things = [
        *_named(whole, mentions),
        *(mentions.ref(whole, whole.quoted(s), None) for s in whole.named("room", "zone")),
    ]
    times = (span.get("time").start for own in clauses for span in own.spans(own.words) if "time" in span)
    first = leaf(
        "blueprint",
        replace(said, words=" ".join(own.words for own in clauses)),
        text=next((said.quoted(slot) for slot in said.named("name")), None) if _is_split(said) else name_in(said),
        ref=next(iter(things), None),
        people=mentions.people(whole),
        duration=whole.length("for") or whole.length("after"),
        amounts=whole.amounts("value"),
        time=next(filter(None, times), None),
        message=whole.message,
    )
    return [first, *(leaf("blueprint", said, ref=ref) for ref in things[1:])]
