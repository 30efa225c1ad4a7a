"""Any entity, device or place by its name, and its states in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..existing.configs import Names
from ..model.kinds import Kind, kind_of
from ..model.reports import words_in
from ..model.values import HOUR, Clock
from ..output.facts import ABSENT
from ..output.words import Wording
from .claims import Claim, all_of, any_of

ENTITY_ID = re.compile(r"[a-z_]+\.[a-z0-9_]+")
_TOKEN = re.compile(r"(?=[\w-]*\d)[\w-]{16,}|(?<=//)[^/@\s]+(?=@)|(?<=[?&])\S+=\S+")
_PRESENT = {"home": "in", "not_home": "out"}
_TWO_STATES = ({"on", "off"}, {"home", "not_home"}, {"above_horizon", "below_horizon"})


@dataclass(frozen=True, slots=True)
class Subject:
    """What a state is said of."""

    words: str
    like: str = ""
    """The entity that it is, or one that is of its kind."""


def raw_state(value: Any) -> str:
    """Return a state as Home Assistant has it. YAML reads a bare `on` as true."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


class Naming:
    """The small parts of an explanation."""

    def __init__(self, names: Names, wording: Wording) -> None:
        """Speak of one home."""
        self.names, self.wording, self.pack, self.directory = names, wording, wording.pack, names.directory
        self.discreet = False

    def say(self, key: str, /, **values: object) -> str:
        """Fill in one of the narration's wordings."""
        return self.pack.say(f"told.{key}", **values)

    def claim(self, key: str, /, **values: object) -> Claim:
        """Return the claim whose wording is at a key, with its denial at that key and `_not`."""
        return Claim(self.say(key, **values), self.say(f"{key}_not", **values))

    def quoted(self, text: object) -> str:
        """Return someone's own words."""
        words = " ".join(str(text).split())
        return self.pack.say("step.text", text=_TOKEN.sub("…", words) if self.discreet else words)

    def resolved(self, entity_id: str) -> str:
        """Return an entity id, also for the registry's own id."""
        return self.names.entity_id_of(entity_id) or entity_id

    def entity(self, entity_id: str) -> str:
        """Return an entity's name as it stands in a sentence."""
        entity_id = self.resolved(entity_id)
        domain, _, key = entity_id.partition(".")
        if domain == "sun" or entity_id == "zone.home":
            return self.say("the_sun" if domain == "sun" else "home")
        if entity_id in self.wording.home.things and domain != "group":
            return self.wording.name(entity_id)
        name = (listed := self.directory.entity(entity_id)) and listed.name
        if domain in ("automation", "scene", "script") or (domain == "group" and name):
            return self.say(f"named.{domain}", name=name or key.replace("_", " "))
        return name or self.directory.registered_name(entity_id) or entity_id

    def sort_of(self, domain: str) -> str:
        """Return what the entities of a domain are called."""
        key = "devices" if domain in ("", "homeassistant") else domain
        return self.say(
            f"domains.{key if self.pack.entry(f'told.domains.{key}') else 'other'}", domain=domain.replace("_", " ")
        )

    def subject(self, entity_id: str) -> Subject:
        """Return an entity as what a state is said of."""
        return Subject(self.entity(entity_id), self.resolved(entity_id))

    def either(self, ids: Sequence[str]) -> Subject:
        """Return any one of some entities."""
        alike = len({self._kind(self.resolved(own)) for own in ids}) == 1
        return Subject(self.pack.listed([self.entity(own) for own in ids], "or"), self.resolved(ids[0]) * alike)

    def device(self, device_id: str) -> str:
        """Return a device's name."""
        return self.directory.device(device_id) or self.say("gone_device")

    def attribute_of(self, entity_id: str, name: str) -> Any:
        """Return an attribute as it is now."""
        return listed.attributes.get(name) if (listed := self.directory.entity(entity_id)) else None

    def _kind(self, entity_id: str) -> Kind | None:
        if thing := self.wording.home.things.get(entity_id):
            return thing.kind
        if entity_id.startswith("group.") and (members := self.attribute_of(entity_id, "entity_id")):
            kinds = {thing.kind for own in members if (thing := self.wording.home.things.get(own))}
            return kinds.pop() if len(kinds) == 1 else None
        return kind_of(entity_id.partition(".")[0], self.attribute_of(entity_id, "device_class"))

    def unit(self, entity_id: str, attribute: str | None = None) -> str | None:
        """Return the unit of a state or an attribute, where that is known."""
        if attribute is None:
            thing = self.wording.home.things.get(entity_id)
            return thing.unit if thing else self.attribute_of(entity_id, "unit_of_measurement")
        if attribute in ("temperature", "current_temperature"):
            return self.wording.home.temperature_unit
        percent = attribute.endswith(("humidity", "position", "percentage", "battery_level"))
        return "°" if attribute in ("elevation", "azimuth") else "%" if percent else None

    def attribute(self, subject: Subject, name: str) -> str:
        """Return an attribute of something as a noun."""
        aimed = name == "temperature" and subject.like.startswith(("climate.", "water_heater."))
        words = self.pack.entry(f"told.scales.{name}") or self.wording.term("setpoint" if aimed else name)
        return self.say("attribute", name=subject.words, attribute=words)

    def length(self, seconds: float) -> str:
        """Return a length of time, however short."""
        if seconds == int(seconds) and seconds:
            return self.wording.length(int(seconds))
        return self.pack.say("length.second.many", count=self.wording.quantity(round(seconds, 3), None))

    def clock(self, seconds: int) -> str:
        """Return a time of day, with its seconds if it has any."""
        words = self.wording.point(Clock(seconds % (24 * HOUR) // 60 * 60))
        return self.say("past", length=self.length(seconds % 60), time=words) if seconds % 60 else words

    def _state(self, like: str, raw: str) -> list[str]:
        """Return one state as a change and as an adjective."""
        if exactly := self.pack.entry(f"told.exactly.{like.partition('.')[0]}.{raw}"):
            return list(exactly)
        kind, entry = self._kind(like), self.pack.entry
        if raw in ABSENT:
            return list(entry(f"told.states.{raw}"))
        states = kind.states.items() if kind else ()
        name = next((n for n, own in states if own.values == (raw,) and not (own.inverse or own.attribute)), raw)
        if kind and kind.id == "weather":
            word = self.wording.term(raw) if entry("genders") else raw  # in English, the terms are nouns
            return [self.pack.fill(form, {"option": word}) for form in entry("states.option")]
        own = kind and (name in kind.states) and entry(f"states.{kind.id}.{name}")
        plain = (kind and name in kind.states and name != "change") or raw in ("on", "off", "open")
        if kind and kind.id == "timer":
            own = entry(f"told.states.{raw}")
        option = words_in(raw) if kind and raw in kind.values else self.quoted(raw)
        return list(
            own
            or (plain and entry(f"states.any.{name}"))
            or [self.pack.fill(form, {"option": option}) for form in entry("states.option")]
        )

    def adjectives(self, like: str, states: Sequence[str]) -> list[str]:
        """Return some states, as each follows "is"."""
        return [
            self.say(f"whereabouts.{_PRESENT.get(raw, 'zone')}", zone=raw)
            if self._is_someone(like, states) and raw not in ABSENT
            else self._state(like, raw)[1]
            for raw in states
        ]

    def adjective(self, like: str, states: Sequence[str]) -> str:
        """Return any of some states."""
        return self.pack.listed(self.adjectives(like, states), "or")

    def neither(self, states: Sequence[str]) -> str:
        """Return none of some adjectives."""
        return self.say("neither", first=self.pack.joined(states[:-1], ", "), last=states[-1])

    def _is_someone(self, like: str, states: Sequence[str]) -> bool:
        return like.startswith(("person.", "device_tracker.")) or (
            like.startswith("group.") and not _PRESENT.keys().isdisjoint(states)
        )

    def _agreeing(self, subject: Subject, text: str) -> str:
        return self.wording.agreeing(subject.like, text) if subject.like in self.wording.home.things else text

    def being(self, subject: Subject, state: str, held: str = "") -> Claim:
        """Return that something is as an adjective says, and perhaps has been for some time."""
        key = "fact.held" if held else "fact.is"
        so, denied = (self.pack.say(own, name=subject.words, state=state, length=held) for own in (key, f"{key}_not"))
        return Claim(self._agreeing(subject, so), self._agreeing(subject, denied))

    def being_any(self, subject: Subject, states: Sequence[str], held: str = "") -> Claim:
        """Return that something is as one of some adjectives says. "Not A or B" could be heard two ways."""
        claim = self.being(subject, self.pack.listed(states, "or"), held)
        return Claim(claim.so, self.being(subject, self.neither(states)).so) if states[1:] and not held else claim

    def in_states(self, subject: Subject, states: Sequence[str], held: str = "") -> Claim:
        """Return that something is in one of some states."""
        if subject.like == "zone.home" and list(states) == ["0"]:
            return self.nobody_home(held)
        return self.being_any(subject, self.adjectives(subject.like, states), held)

    def nobody_home(self, held: str = "") -> Claim:
        """Return that the home's zone counts nobody."""
        return self.claim("nobody_held", length=held) if held else self.claim("nobody")

    def each(self, claims: Sequence[Claim], every: bool) -> Claim:
        """Return that all of some claims hold, or any."""
        return (all_of if every else any_of)(self.pack, claims)

    def becoming(self, subject: Subject, states: Sequence[str]) -> str:
        """Return that something goes into one of some states."""
        someone = self._is_someone(subject.like, states)
        changes = [
            self.pack.say(f"people.goes.{_PRESENT[raw]}_home" if raw in _PRESENT else "people.goes.in_zone", zone=raw)
            if someone and raw not in ABSENT
            else self._state(subject.like, raw)[0]
            for raw in states
        ]
        return self._agreeing(subject, f"{subject.words} {self.pack.listed(changes, 'or')}")

    @staticmethod
    def goes_without_saying(origins: Sequence[str], states: Sequence[str]) -> bool:
        """Return whether a change to some states can only come from the others, dropouts apart."""
        return {*origins, *states} in _TWO_STATES
