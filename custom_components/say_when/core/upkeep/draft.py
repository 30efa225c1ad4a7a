"""An automation while it is being changed, and the sentence that says how."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Existing
from ..existing.configs import Config, Path, at, holders, ids_in, is_template, section_key, tidy
from ..existing.parts import Part, parts_of
from ..grounding.lookup import narrow, words_of
from ..model.mention import Ref, Term
from ..model.plan import Ids, Tell
from ..output.facts import one_or_many
from ..reading.ranking import Context
from ..tagging.index import NONE, Found, Search
from .asking import Asker
from .sentence import Item, Sentence
from .slots import Slot, slots_in


def _called(search: Search, terms: tuple[Term, ...]) -> tuple[Found, tuple[str, ...], bool]:
    """Return the things whose whole name some words are, those names, and whether one is a place or a routine."""
    called = search.index.by_name.get(words_of(terms), NONE) if len(terms) > 1 else NONE
    things = [search.index.home.things[entity_id] for entity_id in called]
    return called, tuple({t.name for t in things}), any(t.kind.id in ("zone", "scene", "script") for t in things)


def _named_exactly(search: Search, ref: Ref) -> tuple[Found, tuple[str, ...]] | None:
    """Return the things of the whole home whose very name a mention is, and their names."""
    things = search.index.home.things
    best = narrow(search, ref, things.keys())
    named = best.exact and not all(map(search.index.is_place, ref.terms))
    return (set(best.things), tuple({things[entity_id].name for entity_id in best.things})) if named else None


def things_meant(ref: Ref, among: Collection[str], context: Context) -> Ids:
    """Return those of an automation's things that a mention means, unless it is the very name of another."""
    if ref.picked:
        return tuple(entity_id for entity_id in ref.picked if entity_id in among)
    # This is asked of every automation, so what the mention means in the whole home is worked out once.
    search, things = context.search, context.search.index.home.things
    called, names, abstract = search.once(("called", ref.terms), partial(_called, search, ref.terms))
    if called:
        # The front door's lock and its sensor go by one name.
        own = tuple(i for i in among if i in called or things[i].name.startswith(names))
        if own or not abstract:
            return tuple(i for i in own if i in called) or own
    own = narrow(search, ref, set(among)).things
    exact = search.once(("named exactly", ref), partial(_named_exactly, search, ref)) if own else None
    other = exact and not any(i in exact[0] or things[i].name.startswith(exact[1]) for i in own)
    return () if other else tuple(i for i in own if i in among)


class Draft:
    """The config is changed in place, one edit after another."""

    def __init__(self, existing: Existing, sentence: Sentence, asker: Asker) -> None:
        """Start from an automation as it is."""
        self.existing, self.sentence, self.asker, self.context = existing, sentence, asker, asker.context
        self.config: Config = tidy(existing.config)
        self.home, self.wording = existing.names.home, wording_for(asker.context)
        self._used: list[tuple[int, int]] = []

    @property
    def changed(self) -> bool:
        """Return whether any edit has been made."""
        return self.config != self.existing.config

    def parts(self, *sections: str) -> list[Part]:
        """Return the parts as they now are, of some sections or all."""
        return [part for part in parts_of(self.config, self.existing.names) if not sections or part.section in sections]

    def slots(self) -> list[Slot]:
        """Return the values as they now are."""
        return [slot for part in self.parts() for slot in slots_in(self.home, part)]

    def tells(self) -> list[Part]:
        """Return the actions that send or speak a message."""
        return [
            p
            for p in self.parts("actions")
            if any(isinstance(s, Tell) for s in p.like) or p.kind.startswith(("notify.", "tts."))
        ]

    def use(self, start: int, end: int) -> None:
        """Count a stretch of the sentence as dealt with."""
        self._used.append((start, end))

    def use_contrasts(self, since: int) -> None:
        """Count each "instead of …" after a position as dealt with."""
        for cue in self.sentence.find("old", within=(since, len(self.sentence.text))):
            self.use(cue.start, self.sentence.segment(cue.start)[1])

    def unuse(self, start: int, end: int) -> None:
        """Leave a stretch for a later edit after all."""
        self._used.remove((start, end))

    @property
    def used_up_to(self) -> int:
        """Return where the last stretch that has been dealt with ends."""
        return max((end for _, end in self._used), default=len(self.sentence.text))

    def is_used(self, position: int) -> bool:
        """Return whether the words at a position have been dealt with."""
        return any(start <= position < end for start, end in self._used)

    def items(self, *kinds: str) -> list[Item]:
        """Return what the sentence names that has not been dealt with."""
        sentence = self.sentence
        return [
            i for i in sentence.items if i.kind in kinds and not self.is_used(i.start) and not sentence.keeps(i.start)
        ]

    def present(self, item: Item, *sections: str) -> Ids:
        """Return the automation's own things or people that an item means."""
        among = {i for part in self.existing.parts if not sections or part.section in sections for i in part.things}
        if item.kind == "person":
            return tuple(person for person in self.people(item) if person in among)
        return things_meant(item.value, among, self.context) if item.kind == "thing" else ()

    def is_unheard_of(self, item: Item) -> bool:
        """Return whether an unknown word makes a mention one of something else: "the bilge pump"."""
        before = self.sentence.before(item.start)[-2:]
        qualified = item.kind == "thing" and len(before) == 2 and "det" in before[0] and "unknown" in before[1]
        return qualified and len(item.value.terms) == 1 and not self.present(item)

    def people(self, item: Item) -> Ids:
        """Return the people whom an item names."""
        if item.value in ("us", "everyone"):
            return tuple(sorted(self.home.people))
        lone = next(iter(self.home.people)) if len(self.home.people) == 1 else None
        person = (self.context.speaker.person or lone) if item.value == "me" else item.value
        if item.value == "them":
            person = next((i.value for i in self.sentence.items if "person" in i.span and i.start < item.start), None)
        return (str(person),) if person in self.home.things else ()

    def section(self, name: str) -> list[Any]:
        """Return the list of triggers, conditions or actions, adding it before the actions if there is none."""
        key = section_key(self.config, name)
        if key not in self.config:
            entries = list(self.config.items())
            position = [own for own, _ in entries].index(section_key(self.config, "actions"))
            self.config.clear()
            self.config.update([*entries[:position], (key, []), *entries[position:]])
        found: list[Any] = self.config[key]
        return found

    def insert(self, path: Path, nodes: Sequence[Config], after: bool = True) -> None:
        """Put some nodes next to the one at a path."""
        position = int(path[-1]) + after
        at(self.config, path[:-1])[position:position] = nodes

    def remove(self, parts: Sequence[Part]) -> None:
        """Take some parts out, with whatever they leave empty."""
        for part in sorted(parts, key=lambda own: [f"{step:>9}" for step in own.path], reverse=True):
            self._remove(part.path)

    def _remove(self, path: Path) -> None:
        siblings = at(self.config, path[:-1])
        del siblings[path[-1]]
        if siblings or len(path) == 2:
            return
        owner = path[:-3] if path[-3] == "repeat" else path[:-2]
        holder, key = at(self.config, path[:-2]), path[-2]
        if key in ("else", "default"):
            del holder[key]
        elif key == "if":
            at(self.config, owner[:-1])[owner[-1] : int(owner[-1]) + 1] = holder["then"]
        elif not (holder.get("else") or holder.get("default") or (key == "conditions" and "sequence" in holder)):
            # A branch with nothing to do still keeps the later ones from running.
            chosen = len(owner) > 2 and owner[-2] == "choose" and at(self.config, owner[:-2])
            exclusive = all(
                c.get("condition") == "trigger" for c in holder.get("conditions", []) if isinstance(c, dict)
            )
            if not chosen or (not chosen.get("default") and (exclusive or owner[-1] == len(chosen["choose"]) - 1)):
                self._remove(owner)

    def retarget(self, part: Part, old: Sequence[str], new: Sequence[str]) -> None:
        """Aim a part at other things in place of some that it has, or with none given, as well."""
        holder = next((held for held in holders(part.node) if "entity_id" in held), None)
        known = self.existing.names.targets(part.node, part.kind.partition(".")[0]) or ()
        if holder is None or is_template(holder["entity_id"]) or not set(old) <= set(ids_in(holder["entity_id"])):
            # An area, a device or "all" is spelled out, since only some of it is meant from now on.
            if not known:
                return
            for held in holders(part.node):
                for key in ("area_id", "device_id", "entity_id"):
                    held.pop(key, None)
            holder = part.node.setdefault("target", {})
            holder["entity_id"] = list(known)
        ids = [i for own in ids_in(holder["entity_id"]) for i in (new if own in old else (own,))] + (
            [] if old else [*new]
        )
        ids = list(dict.fromkeys(ids))
        holder["entity_id"] = ids if isinstance(holder["entity_id"], list) else one_or_many(ids)

    def said(self, start: int, end: int) -> str:
        """Return the user's own words for a stretch."""
        return self.sentence.whole[start:end].strip(" ,.!?")
