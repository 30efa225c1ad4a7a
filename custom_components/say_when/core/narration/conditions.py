"""An automation's conditions in words."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ..existing.configs import Config, Names, kind_of, listed, number_in, seconds_in
from ..existing.plans import as_condition
from ..existing.senses import read_condition
from ..existing.written_here import fact_in
from ..model.plan import Fact, negate
from ..model.values import Sun
from ..output.facts import WEEKDAYS
from ..output.words import Wording
from .claims import ALWAYS, Claim, UnreadableError, all_of, settled
from .fields import Fields
from .naming import ENTITY_ID, Subject, raw_state
from .terms import Known
from .times import holding_at
from .values import Values

MALFORMED = (ArithmeticError, UnreadableError, AttributeError, LookupError, TypeError, ValueError)
"""Home Assistant also lists an automation that it has rejected, whose config can be of any shape."""
_HELPER = re.compile(r"input_(?:select|text|number|boolean|datetime)\.\w+")
# The types of device triggers and conditions that are not the very state that they stand for.
_DEVICE_STATES = {"opened": "open", "turned_on": "on", "turned_off": "off", "enters": "home"}
_OWN_STATES = (
    "cover", "lock", "alarm_control_panel", "media_player", "vacuum", "light", "switch", "fan", "remote", "humidifier",
    "device_tracker",
)  # fmt: skip
_PLAIN_TYPES = (
    "on", "off", "open", "closed", "opening", "closing", "locked", "unlocked", "jammed", "playing", "paused", "idle",
    "cleaning", "docked", "home", "not_home", "disarmed", "triggered", "arming", "armed_away", "armed_home",
    "armed_night", "armed_vacation",
)  # fmt: skip


def device_state(domain: str, sort: str) -> str | None:
    """Return the state that a device's trigger or condition stands for, if it is one."""
    sort = sort.removeprefix("is_")
    if domain == "binary_sensor":
        negative = sort.startswith(("no_", "not_")) or sort in ("off", "turned_off")
        return None if sort == "changed_states" else "on" if negative == sort.endswith("locked") else "off"
    sort = _DEVICE_STATES.get(sort, sort)
    return sort if domain in _OWN_STATES and sort in _PLAIN_TYPES else None


class Conditions(Values):
    """Puts conditions into words, and notes whether any had none."""

    def __init__(self, names: Names, wording: Wording) -> None:
        """Start with nothing left unsaid."""
        super().__init__(names, wording)
        self.complete = True
        self.buttons: dict[str, str] = {}
        """The captions of the notification buttons that have been sent, by their ids."""
        self.was_trigger: Callable[[Sequence[str]], Claim] = lambda _: settled(False)
        """Returns that the run was set off by a trigger with one of some ids."""

    def unsaid(self, section: str, node: Any) -> str:
        """Admit that a part cannot be put into words."""
        self.complete, things = False, self.names.anywhere(node)
        about = self.pack.say("unknown.about", things=self.wording.names(things)) if things else ""
        return self.pack.say(f"unknown.{section}", about=about)

    def is_enabled(self, node: Any) -> bool:
        """Return whether a trigger, condition or action counts. A blueprint may decide that by a template."""
        try:
            enabled = (
                self.truth(self.read(node.get("enabled", True)), rendered=True).settled
                if isinstance(node, dict)
                else True
            )
        except UnreadableError:
            enabled = None
        self.complete &= enabled is not None
        return enabled is not False

    def all_hold(self, nodes: Any) -> Claim:
        """Return that some conditions all hold."""
        return all_of(self.pack, (self.condition(own) for own in listed(nodes) if self.is_enabled(own)))

    def condition(self, node: Any) -> Claim:
        """Return that a condition holds."""
        try:
            fields = Fields(long := as_condition(node))
            claim = self._condition(str(fields.take("condition")), fields, long)
            fields.finish()
        except MALFORMED:
            return Claim(self.unsaid("condition", node), self.unsaid("denial", node))
        return claim

    def _condition(self, kind: str, fields: Fields, node: Config) -> Claim:
        if kind in ("and", "or", "not"):
            each = [self.condition(own) for own in listed(fields.take("conditions")) if self.is_enabled(own)]
            return self.together(each, kind == "and").unless(kind == "not") if each else settled(kind != "or")
        if kind == "trigger":
            return self.was_trigger([str(own) for own in listed(node.get("id"))])
        if kind == "template":
            return self.template(fields.take("value_template"))
        if kind in ("time", "sun"):
            return self._time(fields, kind)
        if kind == "state":
            return self._in_state(fields)
        if kind == "numeric_state":
            return self._numeric(fields)
        if kind == "zone":
            fields.open("options")
            return self._in_zones(self.ids(fields.take("entity_id")), self.ids(fields.take("zone")))
        return self._of_device(fields) if kind == "device" else self._for_a_purpose(fields, node)

    def _fact(self, fact: Fact) -> Claim:
        return Claim(self.wording.fact(fact), self.wording.fact(negate(fact)))

    def template(self, text: Any) -> Claim:
        """Return that a template comes out as true."""
        own = fact_in(self.wording.home, text)
        return self._fact(own) if own else self.truth(self.read(text), rendered=True)

    def _edge(self, fields: Fields, side: str, kind: str) -> str | None:
        value, offset = fields.take(side), fields.take(f"{side}_offset")
        if value is None:
            return None
        if kind == "sun":
            return self.sun(value, offset)
        return self.time(value)

    def sun(self, event: str, offset: Any, sign: int = 1) -> str:
        """Return sunrise or sunset, moved."""
        if (seconds := seconds_in(offset or 0)) is None or event not in ("sunrise", "sunset"):
            raise UnreadableError
        return self.wording.point(Sun(event, sign * seconds))

    def time(self, value: Any) -> str:
        """Return a time of day, or the one that a helper holds."""
        if isinstance(term := self.read(value), Known) and ENTITY_ID.fullmatch(str(term.value)):
            return self.say("time_of", name=self.entity(term.value))
        if not isinstance(term, Known):
            return self.noun(term)
        if (seconds := seconds_in(term.value)) is None:
            raise UnreadableError
        return self.clock(seconds)

    def days(self, value: Any) -> frozenset[int]:
        """Return the weekdays that a time trigger or condition is limited to."""
        return frozenset(map(WEEKDAYS.index, listed(value))) if value is not None else frozenset(range(7))

    def _time(self, fields: Fields, kind: str) -> Claim:
        fields.open("options")
        events = fields.left.get("after"), fields.left.get("before")
        start, end = self._edge(fields, "after", kind), self._edge(fields, "before", kind)
        if kind == "sun" and start and end and events[0] == events[1]:
            hours = all_of(
                self.pack,
                (
                    self.claim("it_is", time=self.say(side, time=own))
                    for side, own in (("after", start), ("before", end))
                ),
            )
        elif start and end:
            hours = self.claim("it_is", time=self.pack.say("fact.window", start=start, end=end))
        else:
            hours = (
                self.claim("it_is", time=self.say("after" if start else "before", time=start or end))
                if start or end
                else ALWAYS
            )
        return all_of(self.pack, (hours, holding_at(self, "weekday", self.days(fields.take("weekday")))))

    def state_of(self, entity_id: str, attribute: str | None) -> Subject:
        """Return an entity, or one of its attributes, as what is in a state."""
        subject = self.subject(entity_id)
        return Subject(self.attribute(subject, attribute)) if attribute else subject

    def _in_state(self, fields: Fields) -> Claim:
        ids, attribute, held = (
            self.ids(fields.take("entity_id")),
            fields.take("attribute"),
            self.duration(fields.take("for")),
        )
        values, every = listed(fields.take("state")), fields.take("match") != "any"
        if attribute or any(_HELPER.fullmatch(str(own)) for own in values):
            states = [
                self.say("state", name=self.entity(own)) if _HELPER.fullmatch(str(own)) else self.known(own)
                for own in values
            ]
            return self.each([self.being_any(self.state_of(own, attribute), states, held) for own in ids], every)
        return self.each([self.in_states(self.subject(own), list(map(raw_state, values)), held) for own in ids], every)

    def _numeric(self, fields: Fields) -> Claim:
        claims = []
        for entity_id in self.ids(fields.take("entity_id")):
            subject, unit = self.measured(fields, entity_id)
            edges = number_in(fields.left.get("above")), number_in(fields.left.get("below"))
            counts = entity_id == "zone.home" and edges in ((0, None), (None, 1))
            claims.append(
                self.nobody_home().unless(edges[0] == 0) if counts else self.being(subject, self.bounds(fields, unit))
            )
        fields.take("above", "below", "attribute", "value_template")
        return self.each(claims, every=True)

    def _in_zones(self, people: Sequence[str], zones: Sequence[str]) -> Claim:
        places = [
            self.say("whereabouts.in") if own == "zone.home" else self.say("whereabouts.zone", zone=self.entity(own))
            for own in zones
        ]
        return self.each([self.being_any(self.subject(own), places) for own in people], every=True)

    def _of_device(self, fields: Fields) -> Claim:
        domain, sort, device = fields.take("domain"), fields.take("type"), fields.take("device_id")
        if domain == "sensor":
            return self._numeric(fields)
        if state := device_state(domain, sort):
            fields.left["state"] = state
            return self._in_state(fields)
        subject = self.subject(own) if (own := fields.take("entity_id")) else Subject(self.device(device))
        if (key := sort.removeprefix("is_")) in fields or key.removeprefix("selected_") in fields:
            value = fields.take(key, key.removeprefix("selected_"))
            return self.being(
                Subject(self.attribute(subject, key)), self.known(value), self.duration(fields.take("for"))
            )
        if "above" in fields or "below" in fields:
            claim = self.being(Subject(self.attribute(subject, key)), self.bounds(fields, self.unit(subject.like, key)))
            fields.take("above", "below")
            return claim
        raise UnreadableError

    def options(self, fields: Fields, domain: str, key: str) -> list[str]:
        """Return whatever fields are left, each by the name that its integration gives it."""
        each = []
        for name in list(fields.left):
            label = self.directory.phrase(self.pack.code, domain, f"{key}.fields.{name}.name") or self.wording.term(
                name
            )
            if (value := fields.take(name)) in (None, {}, []):
                continue
            if re.search(r"code$|token|passw|secret|key$|^pin$|webhook|^url$", name):
                each.append(self.say("withheld", field=label))
            else:
                each.append(
                    self.say(
                        "setting",
                        field=label,
                        value=self.duration(value) if name == "for" else self.bracketed(self.read(value)),
                    )
                )
        return each

    def purpose(self, fields: Fields, kind: str, section: str) -> tuple[str, str]:
        """Return the name of a purpose-specific trigger or condition, and what it is aimed at, with its options."""
        domain, _, name = kind.partition(".")
        if not (title := self.directory.phrase(self.pack.code, domain, f"{section}.{name}.name")):
            raise UnreadableError
        aimed = self.pack.listed(self.targets(fields, domain))
        fields.open("options")
        options = ", ".join(self.options(fields, domain, f"{section}.{name}"))
        return self.quoted(title), (self.say("aimed", things=aimed) if aimed else "") + (
            f" ({options})" if options else ""
        )

    def _for_a_purpose(self, fields: Fields, node: Config) -> Claim:
        plain = node.get("options", {}).keys() <= {"for", "behavior"} and [*node.get("target", ())] in (
            [],
            ["entity_id"],
        )
        if plain and (facts := read_condition(self.names, node)):
            fields.take("target", "options")
            return self.each([self._fact(own) for own in facts], every=True)
        title, details = self.purpose(fields, kind_of(node, "conditions"), "conditions")
        return self.claim("purpose", title=title, details=details)
