"""Scenes and scripts that are made by voice."""

from dataclasses import replace

from ..grounding.pools import Pool
from ..grounding.scope import Scope
from ..grounding.targets import ground
from ..model.making import Called
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Remember
from .construct import THING, Construct, Field, Sense, declare
from .timeline import Timeline

_OF_A_ROOM = ("light", "cover", "fan")
"""What a room's scene holds. A plug or a thermostat is only in one that names it."""
_NAMED = (*_OF_A_ROOM, "switch", "media_player", "climate", "humidifier", "input_boolean", "input_select")


def _called(scope: Scope, leaf: Leaf) -> Sense:
    name = (leaf.text or "").strip(" .")
    made = Called("script" if leaf.option == "script" else "scene", name[:1].upper() + name[1:])
    taken = [i for i in scope.index.of_domain(made.sort) if scope.thing(i).name.casefold() == name.casefold()]
    if taken or not any(map(str.isalnum, name)):
        scope.note("critical", "name_taken" if taken else "what_name", "text", leaf, "text", words=name)
    if made.sort == "scene":
        for step in (
            own
            for own in scope.leaves
            if own.acts and (own.head not in ("do", "as_it_is") or own.duration or own.delay)
        ):
            scope.problem("not_in_a_scene", step)
    return Sense((made,), moment=True)


def _as_it_is(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    index, ref = scope.index, leaf.ref or Ref()
    if not any(isinstance(cause, Called) and cause.sort == "scene" for cause in scope.causes):
        scope.problem("not_supported", leaf)
        return
    usable, in_room = (
        {i for i, thing in scope.home.things.items() if thing.domain in own} for own in (_NAMED, _OF_A_ROOM)
    )
    in_room = {
        i
        for i in in_room | (index.of_nature("light") & usable)
        if not scope.thing(i).kind.concepts & index.pack.groups["entrances"]
    }
    if not ref.named and not scope.speaker.area and ref.quantity != "all":
        scope.note(
            "critical",
            "which_things",
            "entity",
            leaf,
            "ref",
            candidates=scope.visible(sorted(in_room - index.secondary)),
        )
        return
    room = all(term.soft or index.is_place(term) for term in ref.terms) and not ref.picked
    ref = replace(
        ref,
        quantity="all" if room or ref.quantity == "many" else ref.quantity,
        place=ref.place if ref.named or ref.quantity == "all" else "here",
    )
    pool = Pool((in_room,), in_room) if room else Pool((usable,))
    things = ground(scope, Leaf("action", leaf.id, leaf.said, "do", verb="restore"), ref, pool, "ref")
    earlier = next((step.things for _, step in line.entries if isinstance(step, Remember)), ())
    line.entries = [entry for entry in line.entries if not isinstance(entry[1], Remember)]
    line.add([Remember(tuple(dict.fromkeys(earlier + things)))] if earlier + things else [])


declare(
    Construct(
        "called",
        "In place of a trigger: the rule's steps are saved as a scene or a script of this name.",
        ("triggers",),
        (
            Field("name", "text", slot="text"),
            Field("sort", "word", slot="option", words=("scene", "script"), required=True),
        ),
        Leaf("state"),
        sense=_called,
        derives=True,
    ),
    Construct(
        "as_it_is",
        "In a scene: some things, or a room, as they are now.",
        ("steps",),
        (THING,),
        Leaf("action"),
        lay=_as_it_is,
    ),
)
