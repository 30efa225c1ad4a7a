"""What a template does to its terms: attributes, arithmetic, filters and functions."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from ..existing.configs import number_in, seconds_in
from ..model.values import DAY
from ..output.facts import ABSENT
from .claims import Claim, UnreadableError, settled
from .naming import ENTITY_ID, Subject
from .phrases import Phrases
from .terms import (
    MIDNIGHT,
    NOW,
    Choice,
    Data,
    Elapsed,
    Entity,
    Holder,
    Instant,
    Items,
    Known,
    Noun,
    Periodic,
    Several,
    Term,
    Text,
)
from .times import part_shown_by, values_of

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "//": operator.floordiv,
    "%": operator.mod,
}  # fmt: skip
_STAMPS = ("last_changed", "last_updated", "last_reported", "last_triggered")
_OF_NOW: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "hour": ("hour", lambda now: now.hour), "minute": ("minute", lambda now: now.minute),
    "day": ("day", lambda now: now.day), "month": ("month", lambda now: now.month),
    "weekday": ("weekday", lambda now: now.weekday()), "isoweekday": ("weekday", lambda now: now.isoweekday()),
    "time": ("clock", lambda now: now.time()), "week": ("week", lambda now: now.isocalendar().week),
}  # fmt: skip
_CONVERTING: dict[str, Callable[[Any], Any]] = {
    "float": float, "int": lambda own: int(float(own)), "string": str, "list": list,
    "trim": lambda own: str(own).strip(), "strip": lambda own: own.strip(), "lower": lambda own: str(own).lower(),
    "upper": lambda own: str(own).upper(), "title": lambda own: str(own).title(),
    "capitalize": lambda own: str(own).capitalize(), "bool": lambda own: str(own).lower() in ("true", "yes", "on", "1"),
}  # fmt: skip
_SHAPING = ("round", "unique", "to_json", "tojson", "from_json", "safe", "as_local", "isoformat", "astimezone")
"""These change how a value looks, and not what it is."""
_TO_INSTANT = ("as_timestamp", "as_datetime", "timestamp", "strptime", "today_at")
_FORMATTING = ("strftime", "timestamp_custom", "timestamp_local")
_NAMED_BY_WORDS = ("abs", "first", "last", "sum", "average", "area_name", "area_id", "device_id", "distance", "slugify")
_TEXT_TESTS = ("startswith", "endswith", "search", "match", "regex_search", "regex_match")
_COMPARING = {
    "eq": "eq", "==": "eq", "equalto": "eq", "sameas": "eq", "ne": "ne", "!=": "ne", "in": "in", "gt": "gt", ">": "gt",
    "greaterthan": "gt", "ge": "gteq", ">=": "gteq", "lt": "lt", "<": "lt", "lessthan": "lt", "le": "lteq",
    "<=": "lteq",
}  # fmt: skip
_LISTING = ("area_entities", "label_entities", "device_entities", "integration_entities", "floor_entities")
_NAMING = ("entity_id", "name", "friendly_name", "attributes.friendly_name")
_MOST_KNOWN = 1e12


def text_in(term: Term) -> str:
    """Return a term that has to be plain text."""
    if not isinstance(term, Known) or isinstance(term.value, list | dict):
        raise UnreadableError
    return str(term.value)


class Operations(Phrases):
    """Each operation raises `UnreadableError` for what it does not know."""

    def subject_of(self, term: Term) -> Subject:
        """Return the entity whose id a term is."""
        if isinstance(term, Known):
            if not ENTITY_ID.fullmatch(text_in(term)):
                raise UnreadableError
            return self.subject(term.value)
        return term.subject if isinstance(term, Entity) and term.part == "object" else Subject(self.bracketed(term))

    def state(self, subject: Subject, before: bool = False) -> Term:
        """Return an entity's state. That of `sensor.time` is the clock."""
        if subject.like == "sensor.time":
            return self._formatted(Instant(NOW), "%H:%M")
        return Entity(subject, "state", before)

    def _of_entity(self, entity: Entity, key: str) -> Term:
        subject = entity.subject
        if key in _STAMPS:
            return Instant(self.say(f"stamps.{key}{'_before' * entity.before}", name=subject.words))
        if key in ("name", "friendly_name"):
            listed = self.directory.entity(subject.like)
            exact = listed and subject.words == self.entity(subject.like)
            return Known(listed.name) if listed and exact else Noun(self.say("name_of", name=subject.words))
        if entity.part == "attributes":
            words = self.attribute(subject, key)
            if key == "timestamp":
                return Instant(self.say("time_of", name=subject.words))
            return Noun(self.say("former_value", value=words) if entity.before else words, self.unit(subject.like, key))
        if key in ("state", "state_with_unit", "attributes", "entity_id"):
            part = {"attributes": "attributes", "entity_id": "object"}.get(key)
            return replace(entity, part=part) if part else self.state(subject, entity.before)
        if key == "context":
            return Holder(lambda own: Noun(self.say(f"context.{own}", name=subject.words)))
        if key in ("object_id", "domain"):
            return Noun(self.attribute(subject, key))
        raise UnreadableError

    def _of_instant(self, instant: Instant, key: str) -> Term:
        if instant.base == NOW and key in _OF_NOW:
            part, read = _OF_NOW[key]
            words = self.say(f"calendar_part.{part}")
            moved = timedelta(seconds=instant.offset)
            words = self.say("part_of", part=words, moment=self.noun(instant)) if moved else words
            return Periodic(part, values_of(part, lambda now: read(now + moved)), words)
        if key == "isocalendar" and instant == Instant(NOW):
            return Holder(lambda own: self._of_instant(instant, {"1": "week", "2": "isoweekday"}.get(own, own)))
        if key == "date" and instant == Instant(NOW):
            return Noun(self.say("calendar_part.date"))
        part = _OF_NOW[key][0] if key in _OF_NOW else key
        return Noun(self.say("part_of", part=self.say(f"calendar_part.{part}"), moment=self.noun(instant)))

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a wording. One that is not there is for something that has no words."""
        if self.pack.entry(f"told.{key}") is None:
            raise UnreadableError
        return super().say(key, **values)

    def member(self, term: Term, key: Term) -> Term:
        """Return an attribute or an item of a term."""
        if isinstance(term, Known) and not isinstance(key, Known):
            return self._looked_up(term, key)
        name = text_in(key)
        match term:
            case Known(value):
                assert isinstance(key, Known)
                return Known(value.get(key.value, value.get(name)) if isinstance(value, dict) else value[key.value])
            case Holder(look_up, _, fields):
                return fields[name] if name in fields else look_up(name)
            case Entity(part="object" | "attributes"):
                return self._of_entity(term, name)
            case Data(source, path):
                return term if (name, path) == ("data", ()) else Data(source, (*path, self._position(name)))
            case Instant():
                return self._of_instant(term, name)
            case Elapsed() if name in ("seconds", "days"):
                if name == "days":
                    return replace(term, unit=DAY, whole=True)
                if term.since.base in (NOW, MIDNIGHT):
                    return term
                return replace(term, since=replace(term.since, base=self.say("days_aside", value=term.since.base)))
            case Choice(claim, then, otherwise):
                return Choice(claim, self.member(then, key), self.member(otherwise, key))
            case Several() if name in ("0", "-1"):
                return self.apply("first" if name == "0" else "last", term, (), {})
            case Noun(words):
                return Data(words, (self._position(name),))
        raise UnreadableError

    def _position(self, key: str) -> str:
        if key.startswith("-"):
            return self.say("position_back", number=-int(key))
        return self.say("position", number=int(key) + 1) if key.isdecimal() else key.replace("_", " ")

    def _looked_up(self, table: Known, key: Term, otherwise: Term | None = None) -> Term:
        pairs = table.value.items() if isinstance(table.value, dict) else enumerate(table.value)
        cases = ", ".join(self.say("for_key", value=self.known(value), key=self.known(own)) for own, value in pairs)
        cases = self.say("cases", cases=cases, otherwise=self.noun(otherwise)) if otherwise else cases
        return Noun(self.say("looked_up", key=self.noun(key), cases=cases), sum_of="[]")

    def calculate(self, sign: str, left: Term, right: Term) -> Term:
        """Return a sum, a difference, a product or the like."""
        if isinstance(left, Claim) or isinstance(right, Claim):
            raise UnreadableError
        if sign == "%" and isinstance(left, Known) and isinstance(left.value, str):
            # This fills a value in, and divides nothing.
            if len(around := re.split(r"%[\d.]*[dfs]", left.value)) != 2:
                raise UnreadableError
            return Text((Known(around[0]), right, Known(around[1]))) if any(around) else right
        if sign != "+" and any(isinstance(own, Text | Items) for own in (left, right)):
            raise UnreadableError
        work, amount = ARITHMETIC[sign], right.value if isinstance(right, Known) else None
        seconds = amount.total_seconds() if isinstance(amount, timedelta) else number_in(amount)
        if isinstance(left, Known) and isinstance(right, Known):
            # Repeating or formatting a text could take any amount of memory.
            if (sign != "+" and isinstance(left.value, str | list)) or (sign == "*" and isinstance(amount, str | list)):
                raise UnreadableError
            if abs(number_in(result := work(left.value, amount)) or 0) > _MOST_KNOWN or len(str(result)) > 10_000:
                raise UnreadableError
            return Known(result)
        if isinstance(left, Periodic) and seconds is not None and not isinstance(left.values[0], str):
            words = self.say(f"sums.{sign}", left=left.words, right=self.noun(right))
            return Periodic(left.part, tuple(work(own, amount) for own in left.values), words)
        if isinstance(left, Instant) and seconds is not None and sign in "+-":
            return replace(left, offset=work(left.offset, seconds))
        if sign == "-" and (isinstance(left, Instant) or isinstance(right, Instant)) and not self._is_length(right):
            return Elapsed(self.instant(right), self.instant(left))
        if isinstance(left, Elapsed) and seconds and sign in ("/", "//"):
            return replace(left, unit=left.unit * seconds, whole=sign == "//")
        if sign == "+" and any(
            isinstance(own, Text) or (isinstance(own, Known) and isinstance(own.value, str)) for own in (left, right)
        ):
            return Text((left, right))
        unit = (self.unit_of(left) or self.unit_of(right)) if sign in "+-" else None
        plain = isinstance(left, Noun) and left.sum_of == sign
        first = self.noun(left) if plain else self.bracketed(left)
        return Noun(self.say(f"sums.{sign}", left=first, right=self.bracketed(right)), unit, sum_of=sign)

    @staticmethod
    def _is_length(term: Term) -> bool:
        return isinstance(term, Noun) and term.unit == "timedelta"

    def instant(self, term: Term) -> Instant:
        """Return the moment that a term gives."""
        if isinstance(term, Entity) and term.part == "state":
            return Instant(self.say("time_of", name=term.subject.words))
        return term if isinstance(term, Instant) else Instant(self.bracketed(term))

    def _formatted(self, term: Term, pattern: str) -> Term:
        instant, part = self.instant(term), part_shown_by(pattern)
        words = (
            self.say(f"calendar_part.{part}")
            if part
            else self.say("calendar_part.date" if "%H" not in pattern and "%I" not in pattern else "calendar_part.both")
        )
        if part and instant == Instant(NOW):
            return Periodic(part, values_of(part, lambda now: now.strftime(pattern)), words)
        if instant == Instant(NOW):
            return Noun(words)
        return Noun(
            self.noun(instant)
            if part in ("clock", None)
            else self.say("part_of", part=words, moment=self.noun(instant))
        )

    def several_of(self, term: Term) -> Several:
        """Return a list as things to be narrowed down."""
        if isinstance(term, Several):
            return term
        if isinstance(term, Holder) and isinstance(every := term.fields.get(""), Several):
            return every
        ids = (
            [term.value]
            if isinstance(term, Known) and isinstance(term.value, str)
            else term.value
            if isinstance(term, Known)
            else ()
        )
        if ids and all(isinstance(own, str) and ENTITY_ID.fullmatch(own) for own in ids):
            each = [
                self.say("members", name=self.entity(own)) if members else self.entity(own)
                for own in ids
                for members in [self.attribute_of(own, "entity_id")]
            ]
            like = (self.attribute_of(ids[0], "entity_id") or ids)[0]
            return Several(self.pack.listed(each), like)
        return Several(self.bracketed(term))

    def _narrowed(self, name: str, term: Term, given: Sequence[Term]) -> Several:
        group = self.several_of(term)
        item: Term = Entity(Subject(self.say("each_one"), group.like))
        path = [
            *(group.shown.split(".") if group.shown else ()),
            *(text_in(given[0]).split(".") if name.endswith("attr") else ()),
        ]
        for key in path:
            item = self.member(item, Known(key))
        test = given[name.endswith("attr") :]
        claim = self.test(text_in(test[0]), item, test[1:]) if test else self.truth(item)
        return replace(group, tests=(*group.tests, claim.unless(name.startswith("reject"))))

    def test(self, name: str, term: Term, given: Sequence[Term]) -> Claim:
        """Return that one of Jinja's tests passes."""
        if name in _COMPARING:
            return self.compare(_COMPARING[name], term, given[0])
        if name in ("none", "true", "false"):
            return self.compare("eq", term, Known({"none": None, "true": True, "false": False}[name]))
        if name in ("defined", "undefined"):
            there = settled(True) if isinstance(term, Known) else ~self.compare("eq", term, Known(None))
            return there.unless(name == "undefined")
        if name in ("odd", "even", "divisibleby"):
            return self.compare(
                "eq", self.calculate("%", term, given[0] if given else Known(2)), Known(int(name == "odd"))
            )
        if name in _TEXT_TESTS and isinstance(term, Known) and name.endswith("with"):
            return settled(getattr(str(term.value), name)(text_in(given[0])))
        if name in _TEXT_TESTS:
            return self.claim(name.removeprefix("regex_"), name=self.noun(term), text=self.noun(given[0]))
        if name in ("number", "is_number"):
            return self.claim("number", name=self.noun(term))
        if name == "contains":
            return self.compare("in", given[0], term)
        return self._of_state(name, term, given)

    def _of_state(self, name: str, term: Term, given: Sequence[Term]) -> Claim:
        subject = self.subject_of(term)
        if name == "is_state":
            several = isinstance(given[0], Known) and isinstance(given[0].value, list | tuple)
            return self.compare("in" if several else "eq", self.state(subject), given[0])
        if name == "is_state_attr":
            return self.compare("eq", self.member(Entity(subject, "attributes"), given[0]), given[1])
        if name == "has_value":
            return ~self.in_states(subject, ABSENT)
        raise UnreadableError

    def _converted(self, name: str, term: Term) -> Term:
        if isinstance(term, Known):
            return Known(_CONVERTING[name](term.value))
        if isinstance(term, Periodic):
            return replace(term, values=tuple(map(_CONVERTING[name], term.values)))
        return replace(term, whole=True) if name == "int" and isinstance(term, Elapsed) and term.unit > 1 else term

    def _extreme(self, name: str, items: Sequence[Term]) -> Term:
        if len(items) == 1 and isinstance(items[0], Items):
            items = items[0].items
        if len(items) == 1 and isinstance(items[0], Known):
            return Known((min if name == "min" else max)(items[0].value))
        return Noun(self.say(name, values=self.pack.listed([self.bracketed(own) for own in items])), sum_of=name)

    def _on_list(self, name: str, term: Term, given: Sequence[Term], named: Mapping[str, Term]) -> Term | None:
        if name in ("select", "reject", "selectattr", "rejectattr"):
            return self._narrowed(name, term, given)
        if name == "expand":
            ids = [own.value if isinstance(own, Known) else None for own in (term, *given)]
            return self.several_of(
                Known(ids)
                if given and all(isinstance(own, str) for own in ids)
                else Items((term, *given))
                if given
                else term
            )
        if name == "map":
            shown = (
                text_in(named["attribute"])
                if "attribute" in named
                else text_in(given[-1] if text_in(given[0]) == "state_attr" else given[0])
            )
            group = self.several_of(term)
            plain = shown in (
                _NAMING if "attribute" in named else (*_CONVERTING, *_SHAPING, "replace", "friendly_name")
            )
            return group if plain else replace(group, shown={"states": "state"}.get(shown, shown))
        if name == "sort" and not given:
            falling = self.truth(named.get("reverse", Known(False))).settled
            if falling is None:
                raise UnreadableError
            return replace(self.several_of(term), order=(text_in(named.get("attribute", Known(""))), falling))
        if name in ("count", "length"):
            return Known(len(term.value)) if isinstance(term, Known) else replace(self.several_of(term), counted=True)
        if name == "join":
            return (
                Known((text_in(given[0]) if given else "").join(map(str, term.value)))
                if isinstance(term, Known)
                else term
            )
        if name in ("min", "max"):
            if named:
                return self.apply("last" if name == "max" else "first", self.apply("sort", term, (), named), (), {})
            return self._extreme(name, (term, *given))
        if name == "random":
            each = (
                [self.known(own) for own in term.value]
                if isinstance(term, Known)
                else [self.noun(own) for own in term.items]
                if isinstance(term, Items)
                else [self.noun(term)]
            )
            return Noun(self.say("random", values=self.pack.listed(each, "or")), sum_of=name)
        return None

    def _on_time(self, name: str, term: Term, given: Sequence[Term]) -> Term | None:
        if name == "today_at" and isinstance(term, Known):
            return Instant(MIDNIGHT, seconds_in(term.value) or 0)
        if name in _TO_INSTANT:
            # The start of 1970 is what people fall back on for "never".
            return term if term == Known(0) else self.instant(term)
        if name in _FORMATTING:
            return self._formatted(term, text_in(given[0]) if given else "%Y %H")
        if name == "total_seconds":
            return Known(term.value.total_seconds()) if isinstance(term, Known) else term
        if name in ("relative_time", "time_since", "time_until"):
            return Noun(
                self.say("time_until" if name == "time_until" else "time_since", moment=self.noun(self.instant(term)))
            )
        if isinstance(term, Instant) and name in (*_OF_NOW, "date", "isocalendar") and not given:
            return self._of_instant(term, name)
        return None

    def apply(self, name: str, term: Term, given: Sequence[Term], named: Mapping[str, Term]) -> Term:
        """Return what a filter, a function or a method makes of its first argument."""
        if name in _CONVERTING:
            return self._converted(name, term)
        if name in _SHAPING:
            return (
                Known(round(term.value, *(own.value for own in given[:1] if isinstance(own, Known))))
                if name == "round" and isinstance(term, Known)
                else term
            )
        if name in ("default", "d"):
            return self.or_else(term, given[0]) if given else term
        if name == "replace" and len(given) == 2:
            old, new = map(text_in, given)
            if isinstance(term, Known) or not re.search(r"[^\W_]", old + new):
                return Known(str(term.value).replace(old, new, 100)) if isinstance(term, Known) else term
            return Noun(
                self.say(
                    "replaced" if new.strip() else "without",
                    value=self.noun(term),
                    old=self.quoted(old),
                    new=self.quoted(new),
                )
            )
        if name == "get":
            looks_up = isinstance(term, Known) and not isinstance(given[0], Known)
            found = (
                self._looked_up(term, *given) if isinstance(term, Known) and looks_up else self.member(term, given[0])
            )
            return self.or_else(found, given[1]) if given[1:] and not looks_up else found
        if name == "iif":
            return self.chosen(
                self.truth(term), given[0] if given else Known(True), given[1] if given[1:] else Known(False)
            )
        if name == "multiply":
            return self.calculate("*", term, given[0])
        if name == "states":
            return self.state(self.subject_of(term))
        if name == "state_attr":
            return self.member(Entity(self.subject_of(term), "attributes"), given[0])
        if name in _LISTING:
            return Several(self.say(f"listing.{name}", name=self.noun(term)))
        if name in ("first", "last") and isinstance(term, Several) and term.order:
            (key, falling), things = term.order, self.bracketed(replace(term, order=None, shown=""))
            end = "max" if falling == (name == "first") else "min"
            words = (
                self.say(f"{end}_by", things=things, key=self.wording.term(key))
                if key
                else self.say(end, values=self.bracketed(term))
            )
            return Data(words, (term.shown,)) if key and term.shown else Noun(words)
        if name in _NAMED_BY_WORDS and not given and not named:
            return Noun(
                self.say(f"of.{name}", value=self.bracketed(term)), self.unit_of(term) if name == "abs" else None
            )
        return (
            self._on_list(name, term, given, named) or self._on_time(name, term, given) or self.test(name, term, given)
        )

    def or_else(self, term: Term, fallback: Term) -> Term:
        """Return a value with its fallback. One for an entity that has dropped out goes unsaid."""
        if isinstance(term, Known):
            return fallback if term.value is None else term
        if isinstance(term, Data) and isinstance(fallback, Known) and fallback.value:
            return Noun(self.say("or_else", value=self.noun(term), fallback=self.noun(fallback)), sum_of="or")
        return term

    @staticmethod
    def chosen(claim: Claim, then: Term, otherwise: Term) -> Term:
        """Return one of two values."""
        if claim.settled is not None or then == otherwise:
            return then if claim.settled else otherwise
        return Choice(claim, then, otherwise)
