"""Which of a plan's contents some words are the source of."""

import re
from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import permutations
from typing import Any

from rapidfuzz import fuzz, process

from ..grounding.quantities import in_unit, measured_by
from ..model.mention import Term
from ..model.span import Span
from ..model.values import DAY, HOUR, NOON, VAGUE, WEEK, Amount, Clock, Point, Timing, elapsed
from ..reading.ranking import Context
from ..tagging.tokens import name_keys
from .contents import Contents, Item, of_sort

type Items = set[Item]
_NO_LIMIT: Items = {("has", "no limit")}
# Other verbs fit too many states and commands for their absence to show anything.
_TELLING_VERBS = {
    "on": (), "off": (), "open": ("on",), "close": ("off",), "lock": (), "unlock": (), "arm": (), "disarm": (),
    "flash": (), "toggle": (), "pause": (), "mute": (),
}  # fmt: skip
_CONSTRUCTS = {
    "away": "presence", "tell": "message", "which": "message", "report": "message", "otherwise": "alternative",
    "partly": "level", "stepwise": "level", "single": "once", "cooldown": "limit", "ord": "choice",
}  # fmt: skip
_SORTS = {
    "number": ("num", "amount", "range", "level", "white", "count"),
    "length": ("dur", "delay", "lead", "held"),
    "color": ("color",),
    "clock": ("time",),
}
_SAME_WORD = 80
"""How alike two forms of one word are, at least. A message is often put in another person or mood than it was said."""


def sort_of(span: Span) -> str | None:
    """Return which sort of value a span gives, if any."""
    timing = span.get("time")
    if "one" in span or (timing is not None and timing.kind != "at"):
        return None
    return next((sort for sort, tags in _SORTS.items() if span.has(*tags)), None)


class Sources:
    """Looks words up in some contents."""

    def __init__(self, contents: Contents, context: Context, relative: bool = False) -> None:
        """With `relative`, the contents are those before and after a change, and a value may be the step between."""
        self.contents, self.search, self.index = contents, context.search, context.search.index
        self.things: set[str] = of_sort(contents, "thing") & self.index.home.things.keys()
        self._asked_at, self._relative, self._speaker = context.asked_at, relative, context.speaker.person
        self._readers: dict[str, Callable[[Any], Items | None]] = {
            "noun": lambda term: None if term.soft else self._term(term),
            "id": lambda entity_id: self._any("sun") if entity_id == "sun.sun" else self._things({entity_id}),
            "person": lambda person: self._things({person}) or self._term(Term((person,))),
            "measure": lambda measure: self._concept(measure) or self._any("sun"),
            "vague": lambda _: self._any("number") or self._concept("battery") or None,
            "weather": lambda _: self._concept("weather") or self._concept("leak"),
            "time": self._timing,
            "num": lambda value: self._amount(Amount(value)) or self._term(Term((f"{value:g}",))),
            "level": lambda value: self._amount(Amount(float(value))) or (_NO_LIMIT if value == "100" else set()),
            "white": lambda value: self._held("number", [float(value)]) or self._any("color"),
            "count": lambda count: self._held("number", [count]) or self._held("verb", ["press"]),
            "range": lambda amounts: set[Item]().union(*map(self._amount, amounts)),
            "cooldown": self._length,
            "negative": lambda _: self._held("number", [0]),
            "color": lambda _: self._any("color"),
            "who": lambda who: self._things({self._speaker}) if who == "me" and self._speaker else None,
            "choice": lambda option: self._held("option", [option.casefold()]),
            "option": lambda option: self._held("option", [option]) or self._held("verb", ["press"]),
            "clock_word": lambda _: self._any("clock", "sun", "length"),
            "quote": lambda _: self._any("text"),
            **dict.fromkeys(("amount", "bare"), self._amount),
            **dict.fromkeys(("dur", "delay", "lead", "held"), self._length),
        }

    def _held(self, sort: str, values: Iterable[object]) -> Items:
        return {(sort, value) for value in values} & self.contents

    def _any(self, *sorts: str) -> Items:
        return {item for item in self.contents if item[0] in sorts}

    def _near(self, sort: str, values: Iterable[float], slack: float) -> Items:
        return {item for value in values for item in self._any(sort) if abs(item[1] - value) <= slack}

    def _apart(self, sort: str, step: float) -> Items:
        pairs = permutations(self._any(sort), 2) if self._relative else ()
        return {item for pair in pairs if step in (gap := pair[0][1] - pair[1][1], gap % DAY) for item in pair}

    def _moved(self) -> Items:
        several = any(len(self._any(sort)) > 1 for sort in _SORTS)
        return {("has", "moved")} if self._relative and several else set()

    @cached_property
    def _groups(self) -> dict[str, set[str]]:
        """Return what stands in the plan for each group: a group may be taken as its members."""
        groups = (self.index.home.things[entity_id] for entity_id in self.index.groups)
        return {group.id: inside for group in groups if (inside := self.things.intersection(group.members))}

    @cached_property
    def _written(self) -> list[str]:
        """Return the words of its messages, and of the parts that are only known as they are written."""
        texts = (str(text).replace("_", " ") for _, text in self._any("text", "source"))
        return sorted({key for text in texts for key in name_keys(text, self.index.pack)})

    def _things(self, found: AbstractSet[str]) -> Items:
        inside = (members for group, members in self._groups.items() if group in found)
        return self._held("thing", (self.things & found).union(*inside))

    def _term(self, term: Term) -> Items:
        return self._things(self.search.reach(term))

    def _concept(self, concept: str) -> Items:
        return self._term(Term((), concept))

    def _length(self, seconds: int) -> Items:
        if seconds == VAGUE:
            return self._any("length")
        due = elapsed(self._asked_at, seconds)
        waits = self._any("length") if self._held("sum", [seconds]) else self._held("length", [seconds])
        return (
            waits
            | self._apart("length", seconds)
            | self._apart("clock", seconds)
            | self._near("clock", [due.hour * HOUR + due.minute * 60 + due.second], 60)
        )

    def _point(self, point: Point | None) -> Items:
        if isinstance(point, Clock):
            return self._held("clock", [point.seconds % DAY, *([] if point.sure else [point.seconds + NOON])])
        found = self._held("sun", [point.event]) if point else set()
        return found and found | self._held("length", [abs(point.offset) if point else 0])

    def _amount(self, amount: Amount) -> Items:
        home = self.index.home
        units = {home.temperature_unit, *(home.things[entity_id].unit for entity_id in self.things)}
        values = {amount.value, *(v for unit in units if (v := in_unit(home, amount, unit)) is not None)}
        # A thermostat is set in half degrees, and "close it 30%" leaves 70% open.
        found = self._near("number", values, 0.25) | self._apart("number", amount.value)
        found = found or (self._held("number", [100 - amount.value]) if self._held("has", ["position"]) else set())
        if amount.unit is not None:
            measure = measured_by(amount)
            return found | (self._concept(measure) if found and measure else set())
        hours, minutes = divmod(amount.value if amount.value >= 100 else round(amount.value * 100), 100)
        clock = Clock(int(hours * HOUR + minutes * 60) % NOON, sure=False)
        return found | self._held("length", [amount.value * size for size in (1, 60, HOUR)]) | self._point(clock)

    def _timing(self, timing: Timing) -> Items:
        if timing.kind in ("in", "every"):
            return self._length(timing.count) | (self._any("clock") if timing.kind == "every" else set())
        if timing.start is None:
            if timing.kind == "days" and timing.days == WEEK:
                return _NO_LIMIT
            return self._held("has", ["calendar", "once"]) | (
                self._any("clock", "sun") if timing.kind == "part" else set()
            )
        start = self._point(timing.start)
        if timing.end is not None:
            # "Every hour from 9 to 5" is kept as each of those times.
            return start | self._point(timing.end) or (self._any("clock") if len(self._any("clock")) > 2 else set())
        # "After 10 pm" has its other end by convention.
        return start and start | (self._any("clock", "sun") if timing.kind != "at" else set())

    def _verb(self, span: Span) -> Items | None:
        verb = span.get("verb")
        if verb in _TELLING_VERBS:
            found = self._held("verb", (verb, *_TELLING_VERBS[verb]))
        elif verb == "dim":
            found = self._held("has", ["level"])
        elif "hint" in span:
            people = self._held("has", ["presence"] if span.get("hint") == "presence" else [])
            return self._concept(span.get("hint")) | people
        else:
            return self._held("verb", [verb]) or None
        return found and found | (self._concept(span.get("hint")) if "hint" in span else set())

    def _is_written(self, word: str) -> bool:
        word = self.index.pack.singular(word)
        return process.extractOne(word, self._written, scorer=fuzz.ratio, score_cutoff=_SAME_WORD) is not None

    def of(self, span: Span) -> Items | None:
        """Return what a span is the source of, in any of its senses; None if it has no sense that could be traced."""
        found = [self._readers[tag](value) for tag, value in span.tags.items() if tag in self._readers]
        found += [self._held("has", [construct]) for tag, construct in _CONSTRUCTS.items() if tag in span]
        found += [self._verb(span)] if span.has("verb", "hint") else []
        found += [set()] if span.has("unknown", "unclear") else []
        found += [self._held("has", ["any time"])] if span.has("time", "dur", "delay") else []
        # "From 20" is tagged as a time, whatever it is.
        found += (
            [self._held("number", [float(span.words[-1])])] if "time" in span and span.words[-1].isdecimal() else []
        )
        found += [self._moved()] if "shift" in self.index.pack.cues.get(span.words, {}) and found else []
        traced = [items for items in found if items is not None]
        if traced and not any(traced) and all(map(self._is_written, span.words)):
            return self._any("text", "source")
        return set[Item]().union(*traced) if traced else None

    def has_figures(self, span: Span) -> bool:
        """Return whether the figures of a span are held as any sort of value: "2p" may be a price or a time."""
        return bool(each := self._figures(span)) and all(each)

    def _figures(self, span: Span) -> list[Items]:
        figures = map(float, re.findall(r"\d+(?:\.\d+)?", " ".join(span.words)))
        return [self._amount(Amount(figure)) | self._held("date", [figure]) for figure in figures]

    def evidence_in(self, spans: Sequence[Span]) -> Items:
        """Return what some words show to be meant. An ability shows nothing, and a side entity must be named."""
        if any(span.has("everything", "anywhere") for span in spans):
            found = self._any("thing")
        else:
            found = self._things(
                self.index.of_nature("motion", "presence") if any("who" in s for s in spans) else set()
            )
        terms = [span.get("noun") for span in spans if "noun" in span]
        found = found.union(*filter(None, map(self.of, spans)), *map(self._term, terms))
        found = found.union(*(items for span in spans if "amount" in span for items in self._figures(span)))
        said = {word for term in terms for word in term.words}
        concepts = {term.concept for term in terms} | {span.get(tag) for span in spans for tag in ("measure", "hint")}
        own = self.index.of_nature(*filter(None, concepts)) | {span.get("id") for span in spans}
        aside = {
            i for i in (self.things & self.index.secondary) - own if not any(map(said.issuperset, self.index.names[i]))
        }
        return found - self._held("thing", aside)

    def lacks(self, span: Span) -> bool:
        """Return whether there are values or things of the sort that a span gives, but not that one."""
        if (timing := span.get("time")) and timing.kind == "days":
            return bool(self._any("day")) and not self._held("day", timing.days)
        if self.of(span):
            return False
        if "tell" in span:
            return True
        if sort := sort_of(span):
            return "num" in span or bool(self._any(sort, *(["sun"] if sort == "clock" else [])))
        named = self.search.reach(span.get("noun")) if "noun" in span and "person" not in span else ()
        domains = {entity_id.partition(".")[0] for entity_id in self.things}
        return any(i.partition(".")[0] in domains for i in named) or (span.has("person", "who") and "person" in domains)

    @property
    def reaches_speaker(self) -> bool:
        """Return whether the speaker, or something of theirs, has a part wherever people do."""
        owners = self.things | {self.index.home.things[entity_id].owner for entity_id in self.things}
        return self._speaker is None or self._speaker in owners or owners.isdisjoint(self.index.home.people)
