"""Rooms to clean, to-do lists, and other automations."""

from dataclasses import replace

from ..grounding.places import place_named
from ..grounding.scope import Scope
from ..grounding.targets import one_of
from ..grounding.titles import best_named
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Do, Govern, Rooms, Step
from .construct import THING, Construct, Field, declare, flag
from .timeline import Timeline
from .undoing import undo
from .waits import AFTER, ON_TAP, THEN, begin, length_of


def _cleaning(scope: Scope, leaf: Leaf) -> list[Step]:
    vacuums, rooms = set(scope.index.of_domain("vacuum")), leaf.other or Ref()
    if not vacuums or (place := place_named(scope, rooms.terms)) is None or place.sort == "label":
        scope.problem("no_room" if vacuums else "no_vacuum", leaf, rooms.said if vacuums else "")
        return []
    areas = [
        area.id for area in scope.home.areas.values() if (area.floor if place.sort == "floor" else area.id) in place.ids
    ]
    able = {entity_id for entity_id in vacuums if not set(areas).isdisjoint(scope.thing(entity_id).handles)}
    if (vacuum := one_of(scope, leaf, "ref", vacuums if leaf.ref and leaf.ref.named else able or vacuums)) is None:
        return []
    if not place.ids:
        return [Do((vacuum,), "start")]
    if vacuum not in able:
        scope.problem("lacks.rooms", leaf, about=(vacuum,), detail=rooms.said)
    return [Do((vacuum,), None, (("rooms", Rooms(tuple(own for own in areas if own in scope.thing(vacuum).handles))),))]


def _listing(scope: Scope, leaf: Leaf) -> list[Step]:
    setting, needs = ("done", "update") if "done" in leaf.flags else ("item", "add")
    if not (lists := {i for i in scope.index.of_domain("todo") if needs in scope.thing(i).can}):
        scope.problem("no_list", leaf)
        return []
    if not leaf.text:
        scope.note("critical", "what_item", "text", leaf, "text")
    found, text = one_of(scope, leaf, "ref", lists), leaf.text or ""
    return [Do((found,), None, ((setting, text[:1].upper() + text[1:]),))] if found and text else []


def _govern(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    names = dict(scope.speaker.shelf.automations)
    # "And turn it back on in the morning" has no name of its own.
    named = next((own for own in (leaf, *scope.leaves) if own.head == leaf.head and own.text), leaf)
    found = best_named(scope.index.pack, named.text or "", names)
    if not names:
        scope.problem("no_automations", leaf)
    elif len(found) != 1:
        choices = [names[key] for key in found or names]
        scope.note("critical", "which_automation", "choice", named, "text", words=named.text or "", choices=choices)
    steps: list[Step] = [Govern(key, leaf.verb or "run", names[key]) for key in found if len(found) == 1]
    begin(scope, leaf, line, steps)
    if lasts := length_of(
        scope, replace(leaf, role="wait", duration=leaf.duration or 0), "duration", "how_long_action"
    ):
        line.add(undo(scope, steps), lasts)


declare(
    Construct(
        "clean",
        "Send a vacuum to a room. For several rooms, one of these for each.",
        ("steps",),
        (THING, Field("room", "thing", slot="other", required=True), AFTER, THEN, *ON_TAP),
        Leaf("action"),
        lay=lambda scope, leaf, line: begin(scope, leaf, line, _cleaning(scope, leaf)),
    ),
    Construct(
        "list_item",
        "Add to a to-do list, or tick off.",
        ("steps",),
        (THING, Field("text", "text", slot="text"), flag("done"), AFTER, THEN, *ON_TAP),
        Leaf("action"),
        lay=lambda scope, leaf, line: begin(scope, leaf, line, _listing(scope, leaf)),
        derives=True,
    ),
    Construct(
        "other_automation",
        "Run another automation, or switch it on or off.",
        ("steps",),
        (
            Field("name", "text", slot="text"),
            Field("verb", "word", slot="verb", words=("run", "on", "off")),
            Field("lasting", "duration", "it is undone after this long", "duration"),
            AFTER,
            THEN,
            *ON_TAP,
        ),
        Leaf("action"),
        lay=_govern,
        derives=True,
    ),
)
