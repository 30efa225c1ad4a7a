"""The home's automations, read once each."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ..model.change import Change
from ..model.home import Home
from ..model.plan import Do, Is, Kept, Level, Plan, Rule, Trigger
from .configs import Config, Names, tidy
from .effects import Effect, effects_of
from .parts import Part, parts_of
from .plans import read_plan, understood
from .unguarded import unguarded

_WORD = re.compile(r"\w+(?:\.\w+)?")
_SEARCHED = ("person", "zone", "tag")
"""The domains whose things a config can mean without naming them."""


def differences(old: Home, new: Home) -> set[str] | None:
    """Return the words by which a config can mean something else in a new home. None if any config can."""
    pairs = ((old.things.get(i), new.things.get(i)) for i in old.things.keys() | new.things.keys())
    things = [thing for pair in pairs if pair[0] != pair[1] for thing in pair if thing]
    otherwise = replace(old, things=new.things, areas=new.areas, shared_names=new.shared_names) != new
    if otherwise or any(thing.domain in _SEARCHED for thing in things):
        return None
    if old.areas != new.areas:
        return {"floor_id", "label_id", *(differences(replace(old, areas=new.areas), new) or ())}
    placed = ("all", "floor_id", "label_id", "namespace")  # the last is in every report
    return {word for thing in things for word in (thing.id, thing.area, thing.device, *placed) if word}


def singly[T](parts: Sequence[T]) -> set[T]:
    """Return triggers or steps one thing at a time, so that it does not matter how they were grouped."""
    return {
        replace(part, things=(entity_id,)) if entity_id else part  # type: ignore[type-var]
        for part in parts
        for entity_id in (part.things if isinstance(part, Is | Level | Do) and not getattr(part, "every", 0) else ("",))
    }


class Existing:
    """One automation. Nothing in it is changed: an edit makes another."""

    def __init__(self, entity_id: str, name: str, config: Mapping[str, Any], names: Names) -> None:
        """Read it."""
        self.entity_id, self.name, self.names = entity_id, name, names
        self.config: Config = tidy(config)
        self._effects: list[Effect] | None = None
        self.bare = self.config
        """The config without its safeguards. The plan and the parts are of this."""
        try:
            self.bare = unguarded(self.config)
            self.plan: Plan = understood(read_plan(self.bare, names))
            self.parts: list[Part] = parts_of(self.bare, names)
        except AttributeError, LookupError, TypeError, ValueError:
            # Home Assistant also lists an automation that it has rejected, whose config can be of any shape.
            self.plan, self.parts = Plan((Rule((Kept("{}"),), (), (Kept("{}"),)),)), []
        self.things = frozenset(entity_id for part in self.parts for entity_id in part.things)
        self.acts_on = self.things_in("actions")

    def things_in(self, section: str) -> frozenset[str]:
        """Return the things that its triggers, conditions or actions name."""
        return frozenset(entity_id for part in self.parts if part.section == section for entity_id in part.things)

    @cached_property
    def watches(self) -> frozenset[str]:
        """Return the things that can set it off."""
        return self.things_in("triggers")

    @property
    def effects(self) -> list[Effect]:
        """Return all that it may do. What its scripts and scenes hold can change without its being read again."""
        if self._effects is not None:
            return self._effects
        effects = effects_of(self.config, self.names)
        if not any(own.thing.startswith(("script.", "scene.", "group.")) or own.via for own in effects):
            self._effects = effects
        return effects

    @cached_property
    def occasions(self) -> frozenset[Trigger]:
        """Return its triggers, one thing at a time."""
        return frozenset(source for rule in self.plan.rules for source in singly(rule.triggers))

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(_WORD.findall(str(self.config)))

    def carried_over(self, names: Names, changed: set[str]) -> Existing | None:
        """Return it for a new snapshot of the home, unless what has changed there calls for reading it again."""
        renamed = any(names.entity_id_of(word) in changed for word in self._words if len(word) == 32)
        if renamed or not (changed.isdisjoint(self._words) and changed.isdisjoint(self.things)):
            return None
        own = copy(self)
        own.names = names
        return own

    def with_config(self, config: Config) -> Existing:
        """Return it as it would be with another config."""
        return Existing(self.entity_id, str(config.get("alias", self.name)), config, self.names)


@dataclass(frozen=True, slots=True)
class Topic:
    """What the conversation was last about."""

    kind: str = ""
    """The kind of inquiry that was answered."""
    automations: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    more: tuple[str, ...] = ()
    """What is still to be told, a turn's worth at a time."""
    detail: str = ""
    """The answer to "which condition?"."""
    offers: tuple[str, ...] = ()
    """The ids of the findings or suggestions that were told, in their order."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    """The automations as they stand, for one speaker."""

    entries: Sequence[Existing] = ()
    off: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    """Those that the speaker may not be told about."""
    latest: str | None = None
    """The one that the conversation was last about."""
    undoable: Sequence[Change] = ()
    """What the speaker could take back, the latest last."""
    redoable: Sequence[Change] = ()
    topic: Topic = Topic()

    @property
    def visible(self) -> list[Existing]:
        """Return those that the speaker may be told about."""
        return [entry for entry in self.entries if entry.entity_id not in self.hidden]
