"""Names, times and numbers in words."""

import math
from collections.abc import Sequence
from datetime import date

from ..language.pack import Pack
from ..model.home import Home
from ..model.values import DAY, HOUR, WEEK, Clock, MonthDay, Point
from .facts import number

_MOST_NAMED = 6


class Values:
    """Puts the small parts of a plan into words."""

    def __init__(self, pack: Pack, home: Home, today: date, brief: bool = False) -> None:
        """Speak one language of one home. `brief` cuts long lists short, for speech."""
        self.pack, self.home, self.today, self.brief = pack, home, today, brief

    def label(self, entity_id: str) -> str:
        """Return a name that tells a thing from its namesakes."""
        thing = self.home.things[entity_id]
        area = self.home.areas.get(thing.area or "")
        concept = self.pack.nouns.get((self.pack.singular(thing.name.lower()),))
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
        if thing.kind.id in ("scene", "script") and self.pack.nouns.get((words[-1],)) not in ("scene", "script"):
            return self.pack.say(f"name.{thing.kind.id}", name=label)
        ordinary = any(word in self.pack.dictionary or (word,) in self.pack.nouns for word in words)
        bare = thing.kind.id in ("person", "zone", "toggle", "select") or "'" in words[0] or not ordinary
        return label if bare else self.pack.say("name.the", name=label)

    def agreeing(self, entity_id: str, text: str) -> str:
        """Make the verb after a name that is plural agree with it."""
        name = self.name(entity_id)
        last, (verb, _, rest) = (
            self.home.things[entity_id].name.lower().rpartition(" ")[2],
            text.removeprefix(f"{name} ").partition(" "),
        )
        if not text.startswith(f"{name} ") or self.pack.singular(last) == last or last not in self.pack.dictionary:
            return text
        return f"{name} {self.pack.entry('plural').get(verb) or self.pack.singular(verb)} {rest}".strip()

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
        return " ".join(
            self.pack.say(f"length.{unit}.{'one' if n == 1 else 'many'}", count=n) for unit, n in counts.items() if n
        )

    def interval(self, seconds: int) -> str:
        """Return a length as it is said after "every": "hour" rather than "1 hour"."""
        length = self.length(seconds)
        return length.removeprefix("1 ") if length.count(" ") == 1 else length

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
            half=self.pack.say("time.pm" if hour >= 12 else "time.am"),
        )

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
        spoken = self.pack.entry("units").get(unit or "")
        return str(spoken).format(value=number(value)) if spoken else f"{number(value)} {unit or ''}".strip()
