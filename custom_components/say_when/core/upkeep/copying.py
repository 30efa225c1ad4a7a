"""Copies an automation for another room, thing or person."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import Config, data_of, holders, ids_in, is_template
from ..existing.effects import effects_of
from ..existing.replacing import UnfitError, replaced
from ..model.change import Change
from ..model.home import Thing
from ..tagging.index import Index
from .asking import Asker, RefusedError
from .draft import things_meant
from .finding import stems_of
from .qualifiers import conditions
from .sentence import Item, Sentence
from .swapping import can_stand_for

_WORDED = ("alias", "message", "title", "description")


def split_at_destination(sentence: Sentence) -> int:
    """Return where the words begin that say what the copy is for."""
    named = [item for item in sentence.items if item.kind == "thing" or "person" in item.span]
    links = [cue.start for cue in sentence.find("onto") if any(item.start >= cue.end for item in named)]
    firm = [cue.start for cue in sentence.find("onto") if cue.start in links and "weak" not in cue]
    nouns = [
        cue.end for cue in sentence.find("noun", "one", "told", "like") if any(start >= cue.end for start in links)
    ]
    after = [start for start in firm or links if start >= max(nouns[:1], default=0)]
    return (after or firm or links or [len(sentence.text)])[0]


def _room_of(entry: Existing, index: Index) -> str | None:
    """Return the room that an automation is mostly about."""
    rooms = Counter(
        index.area_of[own] for own in (*entry.watches, *entry.acts_on, *entry.acts_on) if own in index.area_of
    )
    return next((room for room, _ in rooms.most_common(1)), None)


def _alike(old: Thing, among: Sequence[Thing], index: Index) -> list[str]:
    """Return the things that are most like one: of its kind, and then by the words of their names."""
    fitting = [own for own in among if can_stand_for(own, old.id, old) and own.secondary == old.secondary]
    words = stems_of(old.name, index.pack)

    def likeness(own: Thing) -> tuple[bool, bool, bool, int]:
        natures = any(own.id in ids and old.id in ids for ids in index.by_nature.values())
        return (
            own.domain == old.domain or natures,
            natures,
            own.device_class == old.device_class,
            len(words & stems_of(own.name, index.pack)),
        )

    best = max(map(likeness, fitting), default=None)
    return [own.id for own in fitting if likeness(own) == best and (own.domain == old.domain or likeness(own)[1])]


def _reworded(node: Any, words: Mapping[str, str], rooms: Mapping[str, str], key: str = "") -> Any:
    if isinstance(node, dict):
        return {name: _reworded(value, words, rooms, name) for name, value in node.items()}
    if isinstance(node, list):
        return [_reworded(item, words, rooms, key) for item in node]
    if key in ("area_id", "scene_id"):
        return rooms.get(node, node)
    if key in _WORDED and isinstance(node, str) and words and not is_template(node):
        pattern = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
        return re.sub(rf"(?i)\b(?:{pattern})\b", lambda found: words.get(found[0].lower(), found[0]), node)
    return node


class _Copy:
    """What becomes of each of an automation's things and rooms."""

    def __init__(self, entry: Existing, asker: Asker) -> None:
        self.entry, self.asker, self.index, self.wording = (
            entry,
            asker,
            asker.context.search.index,
            wording_for(asker.context),
        )
        self.things = self.index.home.things
        self.own = [self.things[own] for own in entry.names.anywhere(entry.bare) if own in self.things]
        self.swaps: dict[str, str] = {}
        self.rooms: dict[str, str] = {}
        self.words: dict[str, str] = {}
        self.label = ""

    def _swap(self, old: Thing, new: str) -> None:
        self.swaps[old.id], self.words[old.name.lower()] = new, self.things[new].name
        # A person is told through their phone's action.
        self.swaps |= dict(zip(old.handles, self.things[new].handles, strict=False)) if old.domain == "person" else {}

    def _among(self, old: Thing, ids: Sequence[str], place: str, needed: bool) -> None:
        may_name = self.asker.context.speaker.may_name or bool
        found = _alike(old, [self.things[own] for own in ids if may_name(self.things[own])], self.index)
        if not found and needed:
            raise RefusedError(
                self.wording.pack.say("upkeep.no_counterpart", thing=self.wording.name(old.id), place=place)
            )
        if found:
            labels = [self.wording.label(own) for own in found]
            self._swap(
                old,
                found[self.asker.choose("counterpart", labels, thing=self.wording.name(old.id)) if found[1:] else 0],
            )

    def to_room(self, room: str, origin: str | None, needed: bool) -> None:
        """Take what is in one room from another."""
        if origin is None or origin == room or origin not in self.index.home.areas:
            return
        name, old_name = (self.index.home.areas[own].names[0] for own in (room, origin))
        self.rooms[origin], self.words[old_name.lower()], self.label = room, name, self.label or name
        for old in (own for own in self.own if self.index.area_of.get(own.id) == origin and own.id not in self.swaps):
            self._among(old, sorted(self.index.by_area[room]), name, needed)

    def to_person(self, person: str) -> None:
        """Take a person, and the things that bear their name, for another."""
        new = self.things[person].name
        named = [
            own
            for own in sorted(self.index.home.people - {person})
            if stems_of(self.things[own].name, self.index.pack)
            & stems_of(" ".join([self.entry.name, *(t.name for t in self.own)]), self.index.pack)
            or own in self.entry.things
        ]
        for old in (self.things[own] for own in named[:1]):
            self._swap(old, person)
            self.label = new
            theirs = self.index.with_word(self.index.names[old.id][0][0])
            for thing in (own for own in self.own if own.id in theirs and own.id not in self.swaps):
                self._among(thing, sorted(self.index.with_word(self.index.names[person][0][0])), new, needed=True)

    def to_thing(self, item: Item) -> bool:
        """Take a thing in the place of the one that is most like it. Returns whether there is one."""
        fitting = [
            own
            for own, thing in self.things.items()
            if own not in self.entry.things and any(can_stand_for(thing, old.id, old) for old in self.own)
        ]
        if not (ids := things_meant(item.value, fitting, self.asker.context)):
            return False
        new = self.things[ids[0] if len(ids) == 1 else self.asker.things(item.value.said, ids)[0]]
        left = [old for old in self.own if old.id not in self.swaps]
        olds = _alike(
            new, [old for old in left if old.id in self.entry.acts_on | self.entry.watches] or left, self.index
        ) or [old.id for old in left if can_stand_for(new, old.id, old)]
        if not olds:
            return False
        old = olds[self.asker.choose("old_thing", [self.wording.label(own) for own in olds]) if olds[1:] else 0]
        self._swap(self.things[old], new.id)
        self.label = self.label or new.name
        return True

    def config(self, taken: Sequence[str]) -> Config:
        """Return the copy."""
        source = self.entry.config
        # A scene in which it notes how things were must be its own.
        notes = [
            str(data_of(own.node).get("scene_id"))
            for own in effects_of(source, self.entry.names, deep=False)
            if own.action == "scene.create"
        ]
        scenes = {own: f"{own}_{len(taken)}" for own in notes}
        swaps = self.swaps | {f"scene.{old}": f"scene.{new}" for old, new in scenes.items()}
        swapped = replaced(self.entry.names, source, swaps) if swaps else source
        copy: Config = _reworded(swapped, self.words, self.rooms | scenes) | {"id": source.get("id")}
        if "id" not in source:
            del copy["id"]
        alias = str(copy.get("alias", self.entry.name))
        return copy | {"alias": f"{alias} ({self.label})" if alias in taken else alias}


def _aimed_rooms(node: Any) -> list[str]:
    if isinstance(node, dict):
        return [
            *(own for held in holders(node)[:1] for own in ids_in(held.get("area_id"))),
            *(own for value in node.values() for own in _aimed_rooms(value)),
        ]
    return [own for item in node for own in _aimed_rooms(item)] if isinstance(node, list) else []


def _is_a_place(item: Item, index: Index) -> bool:
    terms = item.value.terms
    return (
        all(index.is_place(term) or term.soft for term in terms)
        or tuple(word for term in terms for word in term.words) in index.areas
    )


def copy_of(entry: Existing, text: str, catalogue: Catalogue, asker: Asker) -> Change:
    """Return a copy of an automation, in which each thing of its room has its like in the other."""
    context, copy = asker.context, _Copy(entry, asker)
    index, say = context.search.index, context.search.index.pack.say

    def wanted(sentence: Sentence, start: int) -> list[Item]:
        return [
            i
            for i in sentence.items
            if i.start >= start and (i.kind == "thing" or "person" in i.span) and not sentence.leading(i, "old")
        ]

    if entry.entity_id in str(entry.config):
        raise RefusedError(say("upkeep.cannot_copy", name=entry.name))
    sentence = Sentence(text, context)
    start = split_at_destination(sentence)
    # What is to be otherwise in the copy, apart from where it is: "…, but turn it off", "…, only when Kit is home".
    verbs = [
        span.start
        for span in sentence.between(start, len(text))
        if "do" in span and sentence.last_before(span.start).has("joint")
    ]
    rest = min([*conditions(sentence, (start, len(text))), *verbs], default=len(text))
    asker.remarks += [say("upkeep.copy_left_out", words=text[rest:].strip(" .!?"))] if text[rest:] else []
    items = [item for item in wanted(sentence, start) if item.start < rest] or asker.open(
        "copy_for", "entity", lambda reply: wanted(Sentence(reply, context), 0) or None
    )
    origin, room = _room_of(entry, index) or next(iter(_aimed_rooms(entry.bare)), None), None
    for item in items:
        if item.kind == "person":
            copy.to_person(item.value) if item.value in index.home.things else None
        elif _is_a_place(item, index) or not copy.to_thing(item):
            rooms = Counter(
                index.area_of[own] for own in context.search.matching(item.value.terms) if own in index.area_of
            )
            room = room or next((own for own, _ in rooms.most_common(1)), None)
    # "The same for the bedroom lamp" goes by the bedroom's sensor too, if it has one.
    moved = {index.area_of.get(new) for old, new in copy.swaps.items() if index.area_of.get(old) == origin} - {None}
    if there := room or next(iter(moved), None):
        copy.to_room(there, origin, needed=room is not None)
    try:
        config = copy.config([own.name for own in catalogue.entries])
    except UnfitError as error:
        raise RefusedError(say("upkeep.too_tangled")) from error
    if not (copy.swaps or (copy.rooms.keys() & set(_aimed_rooms(entry.bare)))):
        raise RefusedError(say("upkeep.nothing_to_copy", name=entry.name))
    values = (
        i
        for i in sentence.items
        if start <= i.start < rest and i.kind in ("point", "length", "amount", "days", "window", "color")
    )
    asker.remarks += [say("upkeep.copy_left_out", words=text[item.start : item.end]) for item in values]
    return Change("copy", entry.entity_id, entry.name, entry.config, config)
