"""A template's terms as nouns, and as what is so or not."""

import operator
import re
from collections.abc import Callable
from datetime import time, timedelta
from functools import reduce
from typing import Any

from ..existing.configs import SEAL, number_in
from ..model.values import DAY
from .claims import ALWAYS, Claim, UnreadableError, all_of, any_of, settled
from .naming import ENTITY_ID, Naming, Subject, raw_state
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
    OneOf,
    Periodic,
    Several,
    Term,
    Text,
)
from .times import holding_at, values_of

TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq, "ne": operator.ne, "gt": operator.gt, "gteq": operator.ge, "lt": operator.lt,
    "lteq": operator.le, "in": lambda a, b: a in b, "notin": lambda a, b: a not in b,
}  # fmt: skip
_DENIES = {"ne": "eq", "notin": "in"}
_MIRRORED = {"gt": "lt", "lt": "gt", "gteq": "lteq", "lteq": "gteq", "eq": "eq"}
_OPPOSITE = {"gt": "lteq", "lt": "gteq", "gteq": "lt", "lteq": "gt"}
_SIDES = {"gt": "above", "lt": "below", "gteq": "at_least", "lteq": "at_most"}
_UNITS = {1: "seconds", 60: "minutes", 3600: "hours", DAY: "days"}
_LONGEST_RANGE = 60
_TRUE = ("true", "yes", "on", "enable", "1")
type Shown = Callable[[Any], str]


class Phrases(Naming):
    """Puts terms into words."""

    def known(self, value: Any, unit: str | None = None) -> str:
        """Return a plain value."""
        if isinstance(value, bool) or value is None or value in ("", [], {}):
            return self.say(f"value.{str(value).lower() if isinstance(value, bool) else 'none'}")
        if isinstance(value, timedelta):
            return self.length(value.total_seconds())
        if isinstance(value, int | float) or (unit is not None and number_in(value) is not None):
            return self.wording.quantity(round(float(value), 4), unit)
        if isinstance(value, list | tuple):
            return self.pack.listed([self.known(own, unit) for own in value])
        if isinstance(value, dict):
            return "(" + ", ".join(f"{self.wording.term(str(k))} {self.known(v)}" for k, v in value.items()) + ")"
        text = str(value).strip()
        if ENTITY_ID.fullmatch(text) and self.directory.entity(text):
            return self.entity(text)
        return (len(text) == 32 and self.directory.device(text)) or self.quoted(text)

    def _instant(self, instant: Instant) -> str:
        if instant.base == MIDNIGHT and 0 <= instant.offset < DAY:
            return self.clock(int(instant.offset))
        base = self.say(f"instant.{instant.base}") if instant.base in (NOW, MIDNIGHT) else instant.base
        side = "time.after" if instant.offset > 0 else "time.before"
        return self.pack.say(side, length=self.length(abs(instant.offset)), event=base) if instant.offset else base

    def several(self, group: Several) -> str:
        """Return some things, without saying that they are counted."""
        tests = all_of(self.pack, group.tests)
        words = self.say("where", things=group.words, claim=tests.so) if tests.settled is None else group.words
        if group.order and group.order[0]:
            words = self.say(
                "sorted_down" if group.order[1] else "sorted_up", things=words, key=self.wording.term(group.order[0])
            )
        return self.say("each_shown", things=words, attribute=self.wording.term(group.shown)) if group.shown else words

    def _choice(self, choice: Choice, shown: Shown | None) -> str:
        cases, term = [], choice
        last: Term = choice
        while isinstance(last, Choice):
            term, last = last, last.otherwise
            value = self.noun(term.then, shown)
            cases.append(
                self.say("case", value=f"({value})" if isinstance(term.then, Choice) else value, claim=term.claim.so)
            )
        cases += [self.noun(last, shown)] if last != Known("") else []
        return reduce(lambda first, other: self.say("cases", cases=first, otherwise=other), cases)

    def noun(self, term: Term, shown: Shown | None = None) -> str:
        """Return what a term stands for. `shown` words the plain values that it can come to."""
        match term:
            case Known(value):
                return (shown or self.known)(value)
            case Noun(words) | OneOf(words) | Periodic(words=words):
                return words
            case Entity(subject, "state", before):
                measured = self.unit(subject.like) and not before
                return subject.words if measured else self.say("former" if before else "state", name=subject.words)
            case Entity(subject):
                return subject.words
            case Data(source, path):
                return self.say("data", field=self.quoted(" ".join(path)), source=source) if path else source
            case Instant():
                return self._instant(term)
            case Elapsed(since, until, unit) if unit in _UNITS:
                key = "since" if until == Instant(NOW) else "until" if since == Instant(NOW) else "between"
                units = self.say(f"units.{_UNITS[int(unit)]}")
                return self.say(f"elapsed.{key}", units=units, since=self._instant(since), until=self._instant(until))
            case Several(counted=counted):
                return self.say("count", things=self.several(term)) if counted else self.several(term)
            case Choice():
                return self._choice(term, shown)
            case Text(parts):
                each = (str(own.value) if isinstance(own, Known) else f"[{self.noun(own)}]" for own in parts)
                return self.quoted("".join(each))
            case Items(items):
                return self.pack.listed([self.noun(own, shown) for own in items])
            case Claim():
                return self.say("whether", claim=term.so) if term.settled is None else self.known(term.settled)
        raise UnreadableError

    def bracketed(self, term: Term, shown: Shown | None = None) -> str:
        """Return a noun so that it is clear where it ends."""
        long = (
            isinstance(term, Choice)
            or (isinstance(term, Noun) and term.sum_of)
            or (isinstance(term, Several) and term.tests)
        )
        return f"({self.noun(term, shown)})" if long else self.noun(term, shown)

    def unit_of(self, term: Term) -> str | None:
        """Return what a term is measured in."""
        if isinstance(term, Entity) and term.part == "state":
            return self.unit(term.subject.like)
        return term.unit if isinstance(term, Noun) else None

    def together(self, claims: list[Claim], every: bool) -> Claim:
        """Join claims. Two about the same part of the calendar become one."""
        parts = {claim.times and claim.times[0] for claim in claims}
        if len(parts) == 1 and (part := parts.pop()):
            sets = [claim.times[1] for claim in claims if claim.times]
            return holding_at(self, part, frozenset.intersection(*sets) if every else frozenset.union(*sets))
        return self.each(claims, every)

    def _by_cases(self, choice: Choice, test: Callable[[Term], Claim]) -> Claim:
        then, otherwise = test(choice.then), test(choice.otherwise)
        if then == otherwise:
            return then
        # Where one case settles it, the other need not say that it is the other.
        first = then if otherwise is ALWAYS or otherwise.settled else all_of(self.pack, (choice.claim, then))
        second = otherwise if then.settled else all_of(self.pack, (~choice.claim, otherwise))
        return any_of(self.pack, (first, second))

    def truth(self, term: Term, rendered: bool = False) -> Claim:
        """Return that a term counts as true: to Jinja, or once it is `rendered` as a condition."""
        if rendered and isinstance(term, Holder | Several | Entity | Instant):
            raise UnreadableError  # as a condition it never passes, which is not what its author means
        match term:
            case Claim():
                return term
            case Known(value):
                return settled(value.strip().lower() in _TRUE if rendered and isinstance(value, str) else value)
            case Choice():
                return self._by_cases(term, lambda own: self.truth(own, rendered))
            case Several(words, tests=tests):
                test = all_of(self.pack, tests)
                return self.claim("any" if test.settled else "any_where", things=words, claim=test.so)
            case Holder(present=Claim() as present):
                return present
            case Entity(subject, "object", before):
                return self.claim("existed" if before else "exists", name=subject.words)
            case Periodic(part, values):
                return holding_at(self, part, frozenset(n for n, value in enumerate(values) if value))
            case Noun() | Data() | Instant() if not (isinstance(term, Noun) and term.sum_of):
                return self.claim("set", name=self.noun(term))
        raise UnreadableError

    def _since(self, test: str, since: Instant, until: Instant, seconds: float) -> Claim:
        """Return that the time from one moment to another is more or less than so much."""
        seconds += since.offset - until.offset
        if since.base == NOW or (since.base == MIDNIGHT and until.base != NOW):
            return self._since(_MIRRORED[test], Instant(until.base), Instant(since.base), -seconds)
        if until.base == NOW and since.base == MIDNIGHT:
            held = values_of("clock", lambda now: TESTS[test](now.hour * 3600 + now.minute * 60 + 1, seconds))
            return holding_at(self, "clock", frozenset(n for n, so in enumerate(held) if so))
        if test == "eq":
            raise UnreadableError
        less = test.startswith("lt")
        if until.base != NOW or not seconds:
            other = self._instant(Instant(until.base, -seconds))
            return self.claim("earlier", moment=since.base, other=other).unless(less)
        if seconds > 0:
            return self.claim("ago", moment=since.base, length=self.length(seconds)).unless(less)
        return self.claim("near", moment=since.base, length=self.length(-seconds)).unless(less)

    def _state_test(self, test: str, state: Entity, value: Any) -> Claim | None:
        values = value if test == "in" and isinstance(value, list | tuple) else [value] if test == "eq" else []
        if not values or not all(isinstance(own, str) for own in values):
            return None
        if state.before:
            each = self.adjectives(state.subject.like, values)
            claim = self.claim("was", name=state.subject.words, state=self.pack.listed(each, "or"))
            return (
                Claim(claim.so, self.say("was", name=state.subject.words, state=self.neither(each)))
                if each[1:]
                else claim
            )
        return self.in_states(state.subject, list(map(raw_state, values)))

    def _against_known(self, test: str, left: Term, value: Any) -> Claim | None:
        seconds = value.total_seconds() if isinstance(value, timedelta) else number_in(value)
        match left:
            case Known(own):
                return settled(TESTS[test](own, value))
            case Periodic(part, values):
                return holding_at(self, part, frozenset(n for n, own in enumerate(values) if TESTS[test](own, value)))
            case OneOf(_, is_among) if test == "eq" or (test == "in" and not isinstance(value, str)):
                return is_among([value] if test == "eq" else value)
            case Claim() if test == "eq" and str(value) in ("True", "False"):
                return left.unless(str(value) == "False")
            case Elapsed(since, until, unit, whole) if seconds is not None and test in _SIDES:
                return self._since(test, since, until, (seconds + (whole and test in ("gt", "lteq"))) * unit)
            case Several() if not left.counted and test == "eq" and value in ("", []):
                return ~self.truth(left)
            case Several(counted=True) if seconds is not None and test != "in":
                outcomes = [TESTS[test](count, seconds) for count in (0, 1, 2, 1e9)]
                if len(set(outcomes[1:])) == 1 and outcomes[0] != outcomes[1] and seconds <= 1:
                    return self.truth(left).unless(outcomes[0])
            case Entity(subject, "state") if subject.like == "zone.home" and seconds in (0, 1) and test != "in":
                if (empty := TESTS[test](0, seconds)) != TESTS[test](1, seconds) == TESTS[test](2, seconds):
                    return self.nobody_home().unless(not empty)
            case Entity(_, "state"):
                return self._state_test(test, left, value)
            case Holder() | Entity(_, "object") if value is None and test == "eq":
                return ~self.truth(left)
            case Noun() | Data() | Instant() if value is None and test == "eq":
                return self.claim("missing", name=self.noun(left))
        return None

    def compare(self, test: str, left: Term, right: Term) -> Claim:
        """Return that two terms compare as one of Jinja's operators says."""
        if test in _DENIES:
            return ~self.compare(_DENIES[test], left, right)
        if isinstance(left, Known) and not isinstance(right, Known) and test != "in":
            return self.compare(_MIRRORED[test], right, left)
        if isinstance(left, Choice) and isinstance(right, Known):
            return self._by_cases(left, lambda own: self.compare(test, own, right))
        if isinstance(left, Instant) and isinstance(right, Instant) and test in _SIDES:
            return self._since(test, right, left, 0)
        if isinstance(right, Known) and (claim := self._against_known(test, left, right.value)):
            return claim
        if test == "in" and isinstance(right, Items):
            return self.together([self.compare("eq", left, own) for own in right.items], False)
        if test == "in" and isinstance(right, Noun) and right.among is not None and len(right.among) <= _LONGEST_RANGE:
            return self.compare(test, left, Known(list(right.among)))
        if test in _SIDES and any(isinstance(own, Items | Text) for own in (left, right)):
            raise UnreadableError  # lists and texts are put in order piece by piece
        # "a or b" that is compared stands for a value, and not for whether either is set.
        if isinstance(left, Claim) != isinstance(right, Claim) or (isinstance(left, Claim) and test != "eq"):
            raise UnreadableError
        unit = self.unit_of(left)
        subject = Subject(self.bracketed(left))
        if test == "in" and isinstance(right, Known) and isinstance(right.value, list | tuple | dict):
            each = [self.known(own, unit) for own in right.value]
            return self.being_any(subject, each) if each else settled(False)
        other = self.bracketed(right, lambda value: self.known(value, unit))
        if test == "in":
            return self.claim("contains", whole=other, part=subject.words)
        if test == "eq":
            return (
                self.being(subject, other)
                if isinstance(right, Known)
                else self.claim("same", name=subject.words, other=other)
            )
        timed = isinstance(left, Periodic | Instant) or (isinstance(right, Known) and isinstance(right.value, time))
        sides = (
            self.say(f"{'later' if timed else 'side'}.{_SIDES[own]}", value=other) for own in (test, _OPPOSITE[test])
        )
        so, denied = (self.being(subject, side).so for side in sides)
        return Claim(so, denied)


def is_sealed(text: object) -> bool:
    """Return whether a text is a secret's seal."""
    return re.fullmatch(rf"(\{{\{{ )?{SEAL}( \}}\}})?", str(text)) is not None
