"""An automation's triggers in words, and what its templates can know of the one that fired."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..existing.configs import Config, ids_in, kind_of, listed, number_in, seconds_in
from ..existing.senses import read_trigger
from ..model.reports import words_in
from ..output.facts import ABSENT
from .claims import ALWAYS, Claim, UnreadableError, settled
from .conditions import MALFORMED, Conditions, device_state
from .fields import Fields
from .naming import Subject, raw_state
from .terms import NOW, Data, Entity, Holder, Instant, Known, Noun, OneOf, Term

type Numbered = Sequence[tuple[str, Config]]
"""Triggers, each with its id."""
_TAPS = {"mobile_app_notification_action": "action", "ios.notification_action_fired": "actionName"}
_SOURCES = {
    "event": "event", "payload": "message", "payload_json": "message", "topic": "topic", "json": "request",
    "data": "request", "query": "request", "calendar_event": "calendar", "slots": "sentence", "sentence": "sentence",
    "tag_id": "tag",
}  # fmt: skip
_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def numbered(nodes: Sequence[Any]) -> list[tuple[str, Config]]:
    """Return triggers with their ids, out of any lists within the list."""

    def flat(own: Sequence[Any]) -> Iterator[Config]:
        for node in own:
            yield from (
                flat(listed(node["triggers"]))
                if isinstance(node, dict) and "triggers" in node
                else [node if isinstance(node, dict) else {}]
            )

    return [(str(node.get("id", position)), node) for position, node in enumerate(flat(nodes))]


class Triggers(Conditions):
    """Puts triggers into words."""

    def trigger(self, node: Config) -> tuple[str, bool]:
        """Return a trigger, and whether that is a clause to follow "when" rather than a time."""
        try:
            fields = Fields(node)
            words, is_clause = self._trigger(str(fields.take("trigger", "platform")), fields, node)
            fields.finish()
        except MALFORMED:
            return self.unsaid("trigger", node), False
        return format(words), is_clause

    def when(self, nodes: Sequence[Config]) -> str:
        """Return some triggers, any of which sets a run off."""
        each = dict.fromkeys(map(self.trigger, nodes))
        timed = all(kind_of(node, "triggers") in ("time", "sun") for node in nodes)
        return self.pack.listed(
            [self.pack.say("when.fact", fact=words) if clause else words for words, clause in each],
            "and" if timed else "or",
        )

    def _trigger(self, kind: str, fields: Fields, node: Config) -> tuple[str, bool]:
        if kind in ("time", "sun", "time_pattern", "calendar"):
            fields.open("options")
            return {"time": self._at, "sun": self._at_sun, "time_pattern": self._beat, "calendar": self._calendar}[
                kind
            ](fields), False
        if "." in kind:
            return self._with_a_purpose(fields, node), False
        readers = {
            "state": self._changes, "numeric_state": self._crosses, "template": self._comes_true, "zone": self._moves,
            "event": self._event, "device": self._by_device, "mqtt": self._message,
        }  # fmt: skip
        fields.open("options")
        return readers[kind](fields) if kind in readers else self._other(kind, fields), True

    def _at(self, fields: Fields) -> str:
        each = []
        for own in listed(fields.take("at")):
            time, offset = (
                (self.time(own["entity_id"]), seconds_in(own.get("offset", 0)))
                if isinstance(own, dict)
                else (self.time(own), 0)
            )
            if offset is None:
                raise UnreadableError
            side = "time.after" if offset > 0 else "time.before"
            each.append(
                self.pack.say(side, length=self.length(abs(offset)), event=time)
                if offset
                else self.pack.say("when.at", time=time)
            )
        days = self.days(fields.take("weekday"))
        return self.pack.listed(each) + (f" {self.wording.weekdays(days)}" if len(days) < 7 else "")

    def _at_sun(self, fields: Fields) -> str:
        offset = fields.take("offset")
        words = self.sun(fields.take("event"), offset)
        return words if seconds_in(offset or 0) else self.pack.say("when.at_sun", time=words)

    def _beat(self, fields: Fields) -> str:
        given = {unit: str(own) for unit in _UNITS if (own := fields.take(unit)) is not None}
        # Home Assistant takes a larger unit that is left out as any, and a smaller one as 0.
        smallest = min(_UNITS[unit] for unit in given)
        hours, minutes, seconds = (
            given.get(unit, "*" if size > smallest else "0").replace("*", "/1").replace("/1/", "/")
            for unit, size in _UNITS.items()
        )
        for size, step, larger, smaller in (
            (1, seconds, (hours, minutes), ()),
            (60, minutes, (hours,), (seconds,)),
            (3600, hours, (), (minutes, seconds)),
        ):
            if step.startswith("/") and set(larger) <= {"/1"} and all(own.isdecimal() for own in smaller):
                every = self.pack.say("when.every", length=self.wording.interval(int(step[1:]) * size))
                past = sum(int(own) * unit for own, unit in zip(smaller[::-1], (1, 60), strict=False))
                return self.say("beat_past", every=every, length=self.length(past)) if past else every
        if hours.isdecimal() and seconds.isdecimal():
            if minutes.isdecimal():
                return self.pack.say("when.at", time=self.clock(int(hours) * 3600 + int(minutes) * 60 + int(seconds)))
            every = self.pack.say("when.every", length=self.wording.interval(int(minutes[1:]) * 60))
            start, end = (self.clock(hour * 3600) for hour in (int(hours), int(hours) + 1))
            return f"{every} {self.pack.say('fact.window', start=start, end=end)}"
        raise UnreadableError

    def _calendar(self, fields: Fields) -> str:
        fact = self.say(
            f"calendar_{fields.take('event') or 'start'}", name=self.either(self.ids(fields.take("entity_id"))).words
        )
        if (offset := seconds_in(fields.take("offset") or 0)) is None:
            raise UnreadableError
        return (
            self.say("later_than" if offset > 0 else "ahead_of", length=self.length(abs(offset)), fact=fact)
            if offset
            else self.pack.say("when.fact", fact=fact)
        )

    def _changes(self, fields: Fields) -> str:
        ids, attribute, held = (
            self.ids(fields.take("entity_id")),
            fields.take("attribute"),
            self.duration(fields.take("for")),
        )
        subject = self.either(ids)
        if attribute:
            subject = Subject(self.attribute(subject, attribute))
        to, origins, not_to, not_from = (
            [
                str(own).lower() if attribute and isinstance(own, bool) else raw_state(own)
                for own in listed(fields.take(key))
            ]
            for key in ("to", "from", "not_to", "not_from")
        )
        if ids == ["zone.home"] and (to or origins) == ["0"]:
            words = (
                self.nobody_home(held).so
                if to
                else self.say("someone_held", length=held)
                if held
                else self.say("someone_arrives")
            )
        elif to:
            words = self.in_states(subject, to, held).so if held else self.becoming(subject, to)
        elif origins:
            words = self.say(
                "left_held" if held else "no_longer",
                name=subject.words,
                state=self.adjective(subject.like, origins),
                length=held,
            )
        else:
            words = self.say(
                "steady"
                if held
                else "pressed"
                if subject.like.startswith(("event.", "input_button.", "button."))
                else "changes",
                name=subject.words,
                length=held,
            )
        if to and origins and not self.goes_without_saying(origins, to):
            words = self.say("coming_from", change=words, state=self.adjective(subject.like, origins))
        for key, states in (("not_to", not_to), ("not_from", not_from)):
            if set(states) - set(ABSENT):
                words = self.say(key, change=words, state=self.adjective(subject.like, states))
        return words

    def _crosses(self, fields: Fields) -> str:
        ids, held = self.ids(fields.take("entity_id")), self.duration(fields.take("for"))
        each = [self.measured(fields, own) for own in ids]
        state = self.bounds(fields, each[0][1] if len({unit for _, unit in each}) == 1 else None)
        edges = [number_in(fields.left.get(side)) for side in ("above", "below")]
        both = "above" in fields and "below" in fields
        fields.take("above", "below", "attribute", "value_template")
        if ids == ["zone.home"] and edges in ([0, None], [None, 1]):
            return (
                self.nobody_home(held).so
                if edges[1]
                else self.say("someone_held", length=held)
                if held
                else self.say("someone_arrives")
            )
        subject = each[0][0] if len(each) == 1 else Subject(self.pack.listed([own.words for own, _ in each], "or"))
        return (
            self.being(subject, state, held).so
            if held
            else self.say("gets" if both else "goes", name=subject.words, state=state)
        )

    def _comes_true(self, fields: Fields) -> str:
        claim, held = self.template(fields.take("value_template")), self.duration(fields.take("for"))
        if claim.settled is not None:
            return self.say("never_comes")
        words = f"({claim.so})" if claim.joint else claim.so
        return self.say("true_for", claim=words, length=held) if held else words

    def _moves(self, fields: Fields) -> str:
        people, zone = self.either(self.ids(fields.take("entity_id"))), self.ids(fields.take("zone"))[0]
        key = f"{'out' if fields.take('event') == 'leave' else 'in'}_{'home' if zone == 'zone.home' else 'zone'}"
        return f"{people.words} {self.pack.say(f'people.goes.{key}', zone=self.entity(zone))}"

    def _event(self, fields: Fields) -> str:
        sorts, data = (
            [str(own) for own in listed(fields.take("event_type"))],
            Fields(fields.take("event_data") or {}, ()),
        )
        domain, _, change = sorts[0].partition(".")
        if len(sorts) == 1 and domain == "timer" and change and "entity_id" in data:
            words = self.say(f"timer.{change}", name=self.either(self.ids(data.take("entity_id"))).words)
        elif len(sorts) == 1 and sorts[0] in _TAPS:
            button = data.take(_TAPS[sorts[0]])
            words = (
                self.say("tapped", button=self.noun(self.read(self.buttons.get(button, button))))
                if button
                else self.say("any_tapped")
            )
        else:
            sender = data.take("device_id")
            words = self.say(
                "event_from" if sender else "event",
                event=self.pack.listed([*map(self.quoted, sorts)], "or"),
                device=sender and self.device(self.ids(sender)[0]),
            )
        details = [
            self.say("field", field=key.replace("_", " "), value=self.noun(self.read(value)))
            for key, value in data.left.items()
        ]
        details += [self.say("by_user")] if fields.take("context") else []
        return self.say("event_with", event=words, details=self.pack.listed(details)) if details else words

    def _by_device(self, fields: Fields) -> str:
        domain, sort, device = fields.take("domain"), str(fields.take("type")), fields.take("device_id")
        fields.take("discovery_id")
        if "above" in fields or "below" in fields:
            if domain != "sensor":
                fields.left["attribute"] = sort.removesuffix("_changed").replace("position", "current_position")
            return self._crosses(fields)
        if "zone" in fields:
            fields.left["event"] = "leave" if sort == "leaves" else "enter"
            return self._moves(fields)
        if "entity_id" in fields and (
            (state := device_state(domain, sort))
            or sort in ("changed_states", "hvac_mode_changed", "current_option_changed", "pressed")
        ):
            fields.left |= {"to": state} if state else {}
            return self._changes(fields)
        name = self.entity(own) if (own := fields.take("entity_id")) else self.device(device)
        subtype = fields.take("subtype")
        report = subtype if sort == "action" and subtype else sort.removeprefix("remote_").removeprefix("button_")
        words = self.say("reports", name=name, report=self.quoted(words_in(str(report))))
        words = (
            self.say("on_button", report=words, button=self.quoted(words_in(str(subtype))))
            if subtype and sort not in ("action", subtype)
            else words
        )
        details = self.options(fields, domain, "device_automation")
        return self.say("event_with", event=words, details=self.pack.listed(details)) if details else words

    def _message(self, fields: Fields) -> str:
        fields.take("qos", "encoding")
        words, payload, template = (
            self.say("mqtt", topic=self.noun(self.read(fields.take("topic")))),
            fields.take("payload"),
            fields.take("value_template"),
        )
        if payload is None:
            return words
        self.variables |= dict.fromkeys(("value", "value_json"), Data(self.say("sources.message")))
        test = self.compare("eq", self.read(template or "{{ value }}"), self.read(payload))
        return self.say("mqtt_where", message=words, claim=test.so)

    def _other(self, kind: str, fields: Fields) -> str:
        if kind == "homeassistant":
            return self.say(f"home_assistant.{fields.take('event')}")
        if kind == "webhook":
            fields.take("webhook_id", "allowed_methods", "local_only")
            return self.say("webhook")
        if kind == "conversation":
            return self.say("said", words=self.pack.listed([*map(self.quoted, listed(fields.take("command")))], "or"))
        if kind == "tag":
            ids = [str(own) for own in listed(fields.take("tag_id"))]
            tags = {
                handle: thing.name
                for thing in self.wording.home.things.values()
                if thing.domain == "tag"
                for handle in thing.handles
            }
            words = self.say("scanned", tag=self.pack.listed([self.quoted(tags.get(own, own)) for own in ids], "or"))
            readers = [self.device(own) for own in ids_in(fields.take("device_id"))]
            return self.say("scanned_by", scan=words, device=self.pack.listed(readers, "or")) if readers else words
        raise UnreadableError

    def _with_a_purpose(self, fields: Fields, node: Config) -> str:
        kind, options = kind_of(node, "triggers"), node.get("options", {})
        plain = [*node.get("target", ())] in ([], ["entity_id"]) and not re.search("mode_changed|_first", kind)
        known = options.keys() <= {"for", "behavior", "zone", "event_type", "offset", "offset_type"} or (
            kind.endswith("crossed_threshold")
            and options.get("threshold", {}).get("type") in ("above", "below")
            and "number" in options["threshold"].get("value", {})
            and options.get("behavior") in (None, "each", "any")
        )
        if plain and known and (triggers := read_trigger(self.names, node)):
            fields.take("target", "options")
            return self.wording.triggers(triggers)
        title, details = self.purpose(fields, kind, "triggers")
        return self.say("purpose_trigger", title=title, details=details)

    def fired_among(self, triggers: Numbered, ids: Sequence[str], key: str = "fired") -> Claim:
        """Return that, of some triggers, it was one with certain ids that fired."""
        meant = [node for own, node in triggers if own in ids]
        if not meant or len(meant) == len(triggers):
            return settled(meant)
        return self.claim(key, when=self.quoted(self.when(meant)))

    def _by_trigger(self, triggers: Numbered, values: Sequence[Any], key: str, present: Claim) -> Term:
        """Return a value that goes by which trigger fired, if any has."""

        def is_among(wanted: Sequence[Any]) -> Claim:
            meant = [own for own, value in zip(triggers, values, strict=True) if value in wanted]
            if not meant or len(meant) == len(triggers):
                return present if meant else settled(False)
            return self.claim(key, when=self.quoted(self.when([node for _, node in meant])))

        each = [self.known(own) for own in dict.fromkeys(values)]
        if len(each) == 1 and present.settled:
            return Known(values[0])
        return OneOf(self.say("by_trigger", values=self.pack.listed(each, "or")), is_among)

    def _as_it_was(self, entity: Entity) -> Holder:
        """Return the state that set a run off, once the entity may have moved on."""

        def look_up(key: str) -> Term:
            term = self.member(entity, Known(key))
            if key in ("name", "friendly_name", "entity_id", "object_id", "domain", "context"):
                return term
            if isinstance(term, Entity) and term.part == "attributes":
                return self._as_it_was(term)
            words = self.say("at_trigger", value=self.noun(term))
            return Instant(words) if isinstance(term, Instant) else Noun(words, self.unit_of(term))

        return Holder(look_up, ALWAYS)

    def trigger_variable(self, triggers: Numbered, key: str = "fired", present: Claim = ALWAYS) -> Holder:
        """Return `trigger` as templates see it."""
        nodes = [node for _, node in triggers]
        kinds = [kind_of(node, "triggers") for node in nodes]

        def look_up(name: str) -> Term:
            if name in ("id", "platform", "idx") or (
                name == "event" and set(kinds) <= {"sun", "calendar", "zone", "homeassistant"}
            ):
                values = {
                    "id": [own for own, _ in triggers],
                    "platform": kinds,
                    "idx": [str(n) for n in range(len(nodes))],
                    "event": [node.get("event", "start") for node in nodes],
                }[name]
                return self._by_trigger(triggers, values, key, present)
            if name in ("to_state", "from_state", "entity_id"):
                ids = list(
                    dict.fromkeys(
                        self.resolved(own)
                        for node in nodes
                        for held in (node, node.get("target", {}))
                        for own in ids_in(held.get("entity_id"))
                    )
                )
                subject = (
                    self.subject(ids[0])
                    if len(ids) == 1
                    else Subject(self.say("changed_one"), self.either(ids).like if ids else "")
                )
                stale = self.waited or any("for" in node and "to" not in node for node in nodes)
                entity = Entity(subject, before=name == "from_state")
                return self._as_it_was(entity) if stale and name == "to_state" else entity
            if name in _SOURCES:
                return Data(self.say(f"sources.{_SOURCES[name]}"))
            if name == "now":
                return Instant(NOW)
            return Noun(self.say("attribute", name=self.say("sources.trigger"), attribute=self.wording.term(name)))

        return Holder(look_up, present)
