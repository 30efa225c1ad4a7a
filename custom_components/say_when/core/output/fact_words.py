"""States, readings and times in plain words."""

from collections.abc import Sequence
from datetime import date, timedelta

from ..model.outlook import Cheapest, Forecast
from ..model.places import LOW, OFFLINE, WAITING, Matching
from ..model.plan import (
    CALENDAR,
    AnyOf,
    ByHand,
    Dates,
    Days,
    Exceeds,
    Fact,
    Is,
    Kept,
    Level,
    Located,
    MonthDays,
    Not,
    NotYet,
    Recurring,
    Rested,
    Season,
    Tapped,
    Unrecorded,
    Weekdays,
    Window,
)
from ..model.reports import PRESS_COUNTS, button_of, event_types_for, press_style, releases, words_in
from ..model.values import DAY, HOUR, SUNRISE, SUNSET, Clock
from .facts import HOME
from .values import Values

_WEEKS_OF_A_MONTH = [frozenset(range(first, first + 7)) for first in (1, 8, 15, 22, -7)]


class FactWords(Values):
    """Puts facts into words, as happening or as being so."""

    def _press(self, fact: Is) -> str:
        """Name a way of pressing if the event types are just those for it, and else the event types."""
        style = next((style for style, count in PRESS_COUNTS.items() if count == fact.presses), None)
        offered, own = self.home.things[fact.things[0]].options, press_style(fact.options[0])
        button = button_of(fact.options[0])
        several = len(set(map(button_of, offered)) - {""}) > 1 and all(button_of(own) == button for own in fact.options)
        offered = tuple(own for own in offered if not several or button_of(own) == button)
        style = "release" if fact.options == releases(offered) else style
        style = own if own and set(fact.options) == set(event_types_for(own, offered)) else style
        options = self.pack.listed([words_in(option) for option in fact.options], "or")
        words = self.pack.say(f"presses.{style or 'other'}", option=options)
        return self.pack.say("presses.of_button", press=words, button=button) if several and style else words

    def _state_words(self, fact: Is) -> list[str]:
        """Return a state as a change and as an adjective."""
        kind = self.home.things[fact.things[0]].kind
        if fact.state in ("option", "preset"):
            option = self.pack.listed([self.term(option) for option in fact.options], "or")
            return [form.format(option=option) for form in self.pack.entry("states.option")]
        if fact.state == "press" and fact.options and len(self.home.things[fact.things[0]].options) > 1:
            return [self._press(fact)] * 2
        found: list[str] = self.pack.entry(f"states.{kind.id}.{fact.state}") or self.pack.entry(
            f"states.any.{fact.state}"
        )
        return found

    def _is(self, fact: Is, moment: bool, name: str | None) -> str:
        change, adjective = self._state_words(fact)
        if self.home.things[fact.things[0]].kind.id == "weather":
            name = self.pack.say("fact.the_weather" if fact.state == "change" else "fact.weather")
        several = len(fact.things) > 1 and fact.every and name is None
        name = name or self.names(fact.things, "and" if fact.every else "or")
        form = "held" if fact.held > 0 else "is"
        if fact.held < 0:
            return self.pack.say("fact.ahead", name=name, change=change, length=self.length(-fact.held))
        if moment and form == "is" and not (fact.negated or several):
            return f"{name} {change}"
        key = f"fact.{form}{'_all' if several else ''}{'_not' if fact.negated else ''}"
        return self.pack.say(key, name=name, state=adjective, length=self.length(fact.held))

    def _level(self, fact: Level, moment: bool, name: str | None) -> str:
        thing = self.home.things[fact.things[0]]
        unit = (
            "°"
            if thing.kind.id == "sun"
            else (
                (self.home.temperature_unit if "temperature" in fact.attribute else None)
                if fact.attribute
                else thing.unit
            )
        )
        low, high = (None if v is None else self.quantity(v, unit) for v in (fact.above, fact.below))
        if low and high:
            side = (("between", "outside"), ("exactly", "other_than"))[low == high][fact.negated]
        else:
            side = (
                ("at_least" if fact.inclusive != fact.negated else "above")
                if bool(low) != fact.negated
                else ("at_most" if fact.inclusive != fact.negated else "below")
            )
        state = self.pack.say(f"level.{side}", low=low, high=high, value=low or high)
        name = name or self.names(fact.things, "or")
        own = (key for key, attribute in thing.kind.readings.items() if attribute == fact.attribute)
        measure = next(own, (fact.attribute or "").removeprefix("current_"))
        name = self.pack.say("fact.the_sun") if thing.kind.id == "sun" else name
        name = self.pack.say("level.of", name=name, measure=self.term(measure)) if fact.attribute else name
        key = (
            "fact.held"
            if fact.held
            else (f"level.goes.{side}" if side in ("above", "below", "outside") else "level.gets")
            if moment
            else "fact.is"
        )
        return self.pack.say(key, name=name, state=state, length=self.length(fact.held))

    def _located(self, fact: Located, moment: bool, name: str | None) -> str:
        place = "home" if fact.zone == HOME else "zone"
        everyone = len(fact.people) > 1 and self.home.people == set(fact.people)
        side = "out" if fact.negated else "in"
        if everyone and name is None:
            crowd = "first" if fact.first else "everyone" if fact.every else "someone"
            name = self.pack.say(f"people.{crowd}")
            if fact.every and fact.negated and (fact.held or not moment):
                name, side = self.pack.say("people.nobody"), "in"
        plural = "_all" if name is None and fact.every else ""
        form = "held" if fact.held else "goes" if moment else "is"
        name = name or self.names(fact.people, "and" if fact.every else "or")
        zone = "" if fact.zone == HOME else self.home.things[fact.zone].name
        verb = self.pack.say(f"people.{form}{plural}.{side}_{place}", zone=zone, length=self.length(fact.held))
        return f"{name} {verb}"

    def window(self, window: Window) -> str:
        """Return a stretch of the day."""
        if (window.start, window.end) in ((SUNSET, SUNRISE), (SUNRISE, SUNSET)):
            return self.pack.say("fact.night" if window.start == SUNSET else "fact.day")
        return self.pack.say("fact.window", start=self.point(window.start), end=self.point(window.end))

    def _calendar(self, fact: Days) -> str:
        match fact:
            case Weekdays(days):
                return self.weekdays(days)
            case Recurring(since, every, unit):
                key = f"date.every_{'weeks' if unit > 1 else 'days'}"
                week = self.today - timedelta(days=self.today.weekday())
                begins = self.month_day((since.month, since.day))
                return self.pack.say(
                    key + "_now" * (since in (week if unit > 1 else self.today,)), count=every, first=begins
                )
            case Season(spans):
                each = [
                    self.pack.say(
                        "date.span" if a != b else "date.yearly", first=self.month_day(a), last=self.month_day(b)
                    )
                    for a, b in spans
                ]
                return self.pack.listed(each)
            case MonthDays(days):
                spelled = {n: " ".join(words) for words, n in self.pack.ordinals.items()}
                each = [
                    self.pack.say("date.last" if day < 0 else "date.ordinal", day=day, word=spelled.get(day))
                    for day in sorted(days)
                ]
                return self.pack.say("date.monthly", days=self.pack.listed(each))
            case Dates(first, last, nights):
                if nights and first == self.today:
                    return self.pack.say("date.tonight")
                if last == date.max:
                    return self.pack.say("date.from", first=self.date(first))
                if first == last:
                    return self.date(first)
                form = "date.until" if first == self.today else "date.span"
                return self.pack.say(
                    form, first=self.month_day((first.month, first.day)), last=self.month_day((last.month, last.day))
                )

    def _forecast(self, fact: Forecast) -> str:
        say = self.pack.say
        span = (
            say(f"forecast.{fact.span}")
            if isinstance(fact.span, str)
            else say("forecast.hours", length=self.length(fact.span * HOUR))
        )
        if (value := fact.above if fact.above is not None else fact.below) is None:
            return say("forecast.weather", weather=self.term(fact.subject), span=span)
        sides = ("at_least", "above") if fact.above is not None else ("at_most", "below")
        unit = {"temperature": self.home.temperature_unit, "chance": "%", "humidity": "%"}.get(fact.subject)
        level = say(f"level.{sides[round(value, 1) != value]}", value=self.quantity(round(value, 1), unit))
        return say("forecast.reading", measure=self.term(fact.subject), level=level, span=span)

    def cheapest(self, fact: Cheapest) -> str:
        """Return the cheapest hours as a noun."""
        say, hours = self.pack.say, Window(Clock(fact.start), Clock(fact.end % DAY))
        words = say(
            "cheapest.hour" if fact.seconds == HOUR else "cheapest.together" if fact.together else "cheapest.hours",
            length=self.length(fact.seconds),
            name=self.name(fact.sensor),
        )
        return f"{words} {self.window(hours)}" if (fact.start, fact.end) != (0, DAY) else words

    def matching(self, sought: Matching, key: str) -> str:
        """Return what a report looks for."""
        say = self.pack.say
        if sought.state in (LOW, OFFLINE, WAITING):
            state = say(f"report.{sought.state}", value=self.quantity(sought.below or 0, "%"))
        else:
            state = self._state_words(Is(sought.things[:1], sought.state))[1] if sought.things else sought.state
        sorts = [self.pack.entry(f"report.sorts.{own}") or self.term(own) for own in sought.classes or sought.domains]
        things = self.pack.listed(list(dict.fromkeys(sorts)) or [say("report.sorts.device")])
        if sought.place.ids:
            things = say(
                f"name.in_{sought.place.sort}", name=things, place=self.pack.listed(sought.place.names(self.home))
            )
        things = say("report.of", things=self.names(sought.only)) if sought.only else things
        spared = [entity_id for entity_id in sought.spared if entity_id in self.home.things]
        return say(f"report.{key}", things=things, state=state) + (
            say("report.spared", things=self.names(spared)) if spared else ""
        )

    def _unrecorded(self, fact: Unrecorded) -> str:
        match fact:
            case Forecast():
                return self._forecast(fact)
            case Cheapest():
                return self.pack.say("cheapest.now", hours=self.cheapest(fact))
            case Matching():
                return self.matching(fact, "any")
            case ByHand(things, state, within):
                how = self._state_words(Is(things, state))[1] if state else ""
                key = f"fact.by_hand{'_state' * bool(state)}{'_within' * bool(within)}"
                return self.pack.say(key, name=self.names(things, "or"), state=how, length=self.length(within))
            case Tapped(label):
                return self.pack.say("fact.tapped", label=label)

    def unknown(self, section: str, part: Kept) -> str:
        """Return what can be said of a part that is not understood."""
        about = self.pack.say("unknown.about", things=self.names(part.things)) if part.things else ""
        return self.pack.say(f"unknown.{section}", about=about)

    def fact(self, fact: Fact, moment: bool = False, name: str | None = None) -> str:
        """Return a fact as a clause: as happening, or as being so."""
        match fact:
            case Is():
                text = self._is(fact, moment, name)
                return self.agreeing(fact.things[0], text) if len(fact.things) == 1 else text
            case Level():
                return self._level(fact, moment, name)
            case Located():
                return self._located(fact, moment, name)
            case Exceeds():
                margin = self.quantity(fact.margin, self.home.things[fact.higher].unit) + " " if fact.margin else ""
                state = self.pack.say("level.exceeds", margin=margin, other=self.name(fact.lower))
                key = f"fact.{'held' if fact.held else 'is'}{'_not' if fact.negated else ''}"
                return self.pack.say(key, name=self.name(fact.higher), state=state, length=self.length(fact.held))
            case NotYet():
                return self.pack.say(
                    "fact.not_yet", name=self.names(fact.fact.things, "or"), state=self._state_words(fact.fact)[1]
                )
            case Rested(seconds):
                return self.pack.say("fact.rested" if seconds else "fact.first", length=self.interval(seconds or 0))
            case AnyOf(facts):
                return self.pack.listed([self.fact(inner) for inner in facts], "or")
            case Not(facts):
                return self.pack.say("fact.not", facts=self.pack.listed([self.fact(inner) for inner in facts]))
            case Kept():
                return self.unknown("condition", fact)
            case Forecast() | Cheapest() | Matching() | ByHand() | Tapped():
                return self._unrecorded(fact)
            case Window():
                return self.pack.say("fact.time", time=self.window(fact))
            case _:
                return self.pack.say("fact.time", time=self._calendar(fact))

    def times(self, facts: Sequence[Fact]) -> list[str]:
        """Return the facts about hours and days. One weekday among seven dates is "the first Saturday"."""
        timed = [fact for fact in facts if isinstance(fact, (Window, *CALENDAR))]
        monthly = (f for f in timed if isinstance(f, MonthDays))
        week = next(
            (f for f in monthly if f.days == frozenset[int]().union(*(w for w in _WEEKS_OF_A_MONTH if w <= f.days))),
            None,
        )
        day = next((f for f in timed if isinstance(f, Weekdays) and len(f.days) == 1), None)
        both = [week, day] if week and day else []
        words = [self.window(f) if isinstance(f, Window) else self._calendar(f) for f in timed if f not in both]
        if week and day:
            each = zip(self.pack.entry("date.nths"), _WEEKS_OF_A_MONTH, strict=True)
            nth = self.pack.listed([word for word, days in each if days <= week.days])
            words.append(self.pack.say("date.nth", nth=nth, day=self.pack.entry("date.weekdays")[min(day.days)]))
        return words
