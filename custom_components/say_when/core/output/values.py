"""Names, times and numbers in words."""

import math
import re
from collections.abc import Sequence
from datetime import date

from ..language.pack import Pack
from ..language.script import first_applied, rules_of
from ..model.home import Home
from ..model.values import DAY, HOUR, WEEK, Clock, MonthDay, Point
from .facts import number

_MOST_NAMED = 6


class Values:
    """Puts the small parts of a plan into words."""

    def __init__(self, pack: Pack, home: Home, today: date, brief: bool = False) -> None:
        """Speak one language of one home. `brief` cuts long lists short, for speech."""
        self.pack, self.home, self.today, self.brief = pack, home, today, brief

    def _concept(self, word: str) -> str | None:
        return self.pack.nouns.get((self.pack.singular(self.pack.script.plain(word)),))

    def label(self, entity_id: str) -> str:
        """Return a name that tells a thing from its namesakes."""
        thing = self.home.things[entity_id]
        area = self.home.areas.get(thing.area or "")
        concept = self._concept(thing.name)
        generic = concept in (*thing.kind.concepts, "lamp", thing.device_class or "lamp")
        unplaced = area is not None and area.names[0].casefold() not in thing.name.casefold()
        if (
            area
            and unplaced
            and (thing.name in self.home.shared_names or (generic and thing.kind.id in ("light", "sensor")))
        ):
            return self.pack.say("name.placed", name=thing.name, area=area.names[0])
        return thing.name

    def name(self, entity_id: str) -> str:
        """Return a thing's name as it stands in a sentence."""
        thing, label = self.home.things[entity_id], self.label(entity_id)
        words = label.lower().split()
        if thing.kind.id in ("scene", "script") and self._concept(words[-1]) not in ("scene", "script"):
            return self.pack.say(f"name.{thing.kind.id}", name=label)
        if self.pack.entry("genders"):
            gender = None if thing.kind.id in ("person", "zone") else self._gender(thing.name)
            return self.pack.say(f"name.{gender}", name=label) if gender else label
        ordinary = any(word in self.pack.dictionary or (word,) in self.pack.nouns for word in words)
        bare = thing.kind.id in ("person", "zone", "toggle", "select") or "'" in words[0] or not ordinary
        return label if bare else self.pack.say("name.the", name=label)

    def _head(self, name: str) -> str:
        """Return the first word of a name that is no room."""
        rooms = {room.lower() for area in self.home.areas.values() for room in area.names}
        return next((word for word in name.lower().split() if word not in rooms), name.lower())

    def _gender(self, name: str) -> str | None:
        head = self._head(name)
        if self.pack.is_plural(head):
            return "plural"
        return next(
            (g for g, ending in self.pack.entry("genders").items() if re.search(ending, head, re.VERBOSE)), None
        )

    def agreeing(self, entity_id: str, text: str) -> str:
        """Make the verb after a name that is plural agree with it."""
        name, own = self.name(entity_id), self.home.things[entity_id].name
        word = self._head(own) if self.pack.entry("genders") else own.lower().rpartition(" ")[2]
        known = word in self.pack.dictionary or self.pack.script.plurals
        if not (text.startswith(f"{name} ") and self.pack.is_plural(word) and known):
            return text
        return f"{name} {first_applied(rules_of(self.pack.entry('plural')), text.removeprefix(f'{name} '))}"

    def term(self, word: str) -> str:
        """Return one of Home Assistant's or our own names for a setting, a mode or a part of the day."""
        return str(self.pack.entry("terms").get(word) or word.replace("_", " "))

    def names(self, ids: Sequence[str], joint: str = "and") -> str:
        """Return a list of names."""
        if self.brief and len(ids) > _MOST_NAMED:
            rest = self.pack.say("name.more", count=len(ids) - 3)
            return self.pack.listed([*map(self.name, ids[:3]), rest], joint)
        return self.pack.listed([self.name(entity_id) for entity_id in ids], joint)

    def sentence(self, text: str) -> str:
        """Return words as a sentence."""
        return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")

    def length(self, seconds: int) -> str:
        """Return a length of time."""
        counts = {
            "day": seconds // DAY,
            "hour": seconds % DAY // HOUR,
            "minute": seconds % HOUR // 60,
            "second": seconds % 60,
        }
        parts = [
            self.pack.say(f"length.{unit}.{'one' if n == 1 else 'many'}", count=n) for unit, n in counts.items() if n
        ]
        return self.pack.joined(parts, " ")

    def interval(self, seconds: int) -> str:
        """Return a length as it is said after "every": "hour" rather than "1 hour"."""
        unit = {DAY: "day", HOUR: "hour", 60: "minute", 1: "second"}.get(seconds)
        return self.pack.say(f"length.{unit}.each") if unit else self.length(seconds)

    def point(self, point: Point) -> str:
        """Return a time of day, with no preposition."""
        if not isinstance(point, Clock):
            event = self.pack.say(f"time.{point.event}")
            side = "after" if point.offset > 0 else "before"
            return (
                self.pack.say(f"time.{side}", length=self.length(abs(point.offset)), event=event)
                if point.offset
                else event
            )
        hour, minute = point.seconds // HOUR, point.seconds % HOUR // 60
        form = (
            f"time.at_{hour}"
            if not minute and self.pack.entry(f"time.at_{hour}")
            else "time.clock"
            if minute
            else "time.hour"
        )
        return self.pack.say(
            form,
            hour=hour % 12 or 12,
            hour24=hour,
            minute=f"{minute:02}",
            half=next(name for end, name in self.pack.entry("time.halves").items() if hour < int(end)),
        ).strip()

    def weekdays(self, days: frozenset[int]) -> str:
        """Return some days of the week."""
        if named := self.pack.entry("days.sets").get("".join(map(str, sorted(days)))):
            return str(named)
        names = self.pack.entry("days.names")
        if len(days) == len(WEEK) - 1:
            return self.pack.say("days.except", day=names[min(WEEK - days)])
        return self.pack.say("days.on", days=self.pack.listed([names[day] for day in sorted(days)]))

    def month_day(self, day: MonthDay) -> str:
        """Return a day of the year."""
        return self.pack.say("date.day", day=day[1], month=self.pack.entry("date.months")[day[0] - 1])

    def date(self, day: date) -> str:
        """Return one day, by its nearness if it is near."""
        ahead = (day - self.today).days
        if ahead in (0, 1):
            return self.pack.say("date.tomorrow" if ahead else "date.today")
        year = f" {day.year}" if ahead > 360 else ""
        return self.pack.say("date.on", day=self.month_day((day.month, day.day)) + year)

    def color(self, rgb: tuple[int, int, int]) -> str:
        """Return the name of the colour that is nearest."""
        name = min(self.home.colors, key=lambda name: math.dist(self.home.colors[name], rgb))
        return str(self.pack.entry(f"colors.{name}") or name)

    def quantity(self, value: float, unit: str | None) -> str:
        """Return a number with its unit."""
        spoken, digits = (
            self.pack.entry("units").get(unit or ""),
            str(number(value)).replace(".", self.pack.script.decimal),
        )
        return str(spoken).format(value=digits) if spoken else f"{digits} {unit or ''}".strip()
