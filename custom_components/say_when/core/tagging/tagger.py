"""Tags a request. Where words may be either part of a name or ordinary words, both taggings are kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Any

from ..language.pack import Words
from ..model.mention import Term
from ..model.span import Span, at
from .grammar import rewrite
from .index import NONE, Index, Search
from .spelling import mend
from .tokens import key_of, tokenize

_MOST_DISPUTES = 3
_STEPS_A_SPAN = 5
_GLUE = ("det", "prep", "joint", "particle", "be", "mark", "who", "not", "it", "have", "half", "modal")


@dataclass(frozen=True, slots=True)
class Tagging:
    """One way to tag the text."""

    spans: list[Span]
    literal_names: int


@dataclass(frozen=True, slots=True)
class _Run:
    """Tokens that may be read as a name, or as one of a thing's own options."""

    start: int
    end: int
    option: str | None = None


class _Tagger:
    def __init__(self, text: str, index: Index) -> None:
        self.index, self.pack = index, index.pack
        self.tokens = list(mend(text, tokenize(text, self.pack), index))
        self.keys = tuple(key_of(token, self.pack) for token in self.tokens)

    def _longest(self, start: int, limit: int) -> tuple[int, dict[str, Any], str | None]:
        """Return the end of the longest known phrase, its tags, and its concept if it is an everyday name."""
        best: tuple[int, dict[str, Any], str | None] = (start + 1, {}, None)
        if self.keys[start] in self.index.people:
            ends = (end for end in range(limit, start + 1, -1) if self.keys[start:end] in self.index.full_names)
            if end := next(ends, 0):
                return end, {}, None
        if "piece" in self.tokens[start]:
            return start + 1, {"literal": True}, self.pack.nouns.get(self.keys[start : start + 1])
        words: Words = ()
        for end in range(start + 1, limit + 1):
            words, keys = words + self.tokens[end - 1].words, self.keys[start:end]
            if "piece" in self.tokens[end - 1] or not any(map(self.pack.begins_something, (words, keys))):
                break
            bounds = not self.pack.phrases.get(words, {}).keys().isdisjoint(("or_more", "or_less"))
            if bounds and len(words) > 1 and "num" in at(self.tokens, end):
                continue  # "below 5 or above 9"
            goes_on = "joint" not in at(self.tokens, end) and end < len(self.tokens)
            if goes_on and "both_ways" in self.pack.phrases.get(words, {}) and not self._copies_or_blinks():
                continue  # "when the light goes on and off when it goes off"
            if words in self.pack.phrases or keys in self.pack.nouns:
                best = (end, dict(self.pack.phrases.get(words, {})), self.pack.nouns.get(keys))
        return best

    def _copies_or_blinks(self) -> bool:
        tags = [self.pack.phrases.get(token.words, {}) for token in self.tokens]
        return any("follow" in found or found.get("verb") == "flash" for found in tags)

    def _span(self, start: int, end: int, tags: dict[str, Any], concept: str | None) -> Span:
        first, last, keys = self.tokens[start], self.tokens[end - 1], self.keys[start:end]
        own = {tag: value for tag, value in last.tags.items() if end - start == 1 or tag == "possessive"}
        if "literal" in tags:
            own = {tag: True for tag in ("possessive", "respelled", "continues") if tag in own}
        in_home = "word" in first and keys[0] in self.index.by_word and tags.keys() <= {"aside", "unclear"}
        if concept or "literal" in tags or in_home:
            tags["noun"] = Term(keys, concept, soft=concept in self.pack.groups["soft"])
            if "plural" in last if self.pack.script.plurals else keys[-1] != last.words[-1] and "num" not in last:
                tags["plural"] = True
        person = self.index.people.get(keys[0]) if end - start == 1 else self.index.full_names.get(keys)
        if person and "literal" not in tags:
            tags = {"person": person, "noun": Term(keys)}
            known = self.index.home.things.get(person)
            name = self.pack.script.plain(known.name if known else person).split()
            own |= {"possessive": True} if last.words[-1][:-1] in name else {}  # "Sams", with no apostrophe
        if "noun" in tags and concept is None and keys[0] in self.index.area_words:
            tags["room_name"] = True
        if not tags and "word" in own:
            tags["unknown"] = True
        words = tuple(word for token in self.tokens[start:end] for word in token.words)
        return Span(first.start, last.end, words, own | tags)

    def _literal(self, run: _Run) -> Iterator[Span]:
        if run.option is not None:
            yield Span(self.tokens[run.start].start, self.tokens[run.end - 1].end, ("",), {"choice": run.option})
            return
        position = run.start
        while position < run.end:
            ends = (e for e in range(run.end, position, -1) if self.keys[position:e] in self.pack.nouns)
            end = next(ends, position + 1)
            yield self._span(position, end, {"literal": True}, self.pack.nouns.get(self.keys[position:end]))
            position = end

    def tag(self, runs: Sequence[_Run]) -> list[Span]:
        """Tag every token, taking some runs literally."""
        spans: list[Span] = []
        position = 0
        for run in (*runs, _Run(len(self.tokens), len(self.tokens))):
            while position < run.start:
                end, tags, concept = self._longest(position, run.start)
                spans.append(self._span(position, end, tags, concept))
                position = end
            spans += self._literal(run)
            position = run.end
        return spans

    def _tags(self, position: int) -> Span:
        token = at(self.tokens, position)
        return (
            token if "piece" in token else replace(token, tags={**token.tags, **self.pack.phrases.get(token.words, {})})
        )

    def _belong_together(self, position: int) -> bool:
        """Return whether a token and the next could both be said of one thing."""
        first, second = self._tags(position), self._tags(position + 1)
        pair = (self.keys[position], self.keys[position + 1])
        if "num" in first or "num" in second:
            measured = "num" in second and self._tags(position + 2).has("unit", "span", "half")
            return pair in self.index.numbered and not measured
        if (
            first.has(*_GLUE)
            or second.has(*_GLUE)
            or (
                second.has("verb")
                and second.has("form")
                and pair[1:] not in self.pack.nouns
                and not self.index.with_word(pair[0]) & self.index.with_word(pair[1]) - self.index.secondary
            )
        ):
            return False
        concept = self.pack.nouns.get(pair[1:], "")
        things = self.index.with_word(pair[0])
        return not things.isdisjoint(self.index.with_word(pair[1])) or not things.isdisjoint(
            self.index.by_nature.get(concept, NONE)
        )

    def _name_runs(self) -> Iterator[_Run]:
        index, keys, start = self.index, self.keys, 0
        while start < len(keys):
            ends = range(min(len(keys), start + index.longest_name), start, -1)
            end = next((e for e in ends if keys[start:e] in index.by_name or keys[start:e] in index.areas), start)
            unnamed = keys[start:end] in index.by_name and all(
                index.home.things[i].kind.id in ("sun", "person") for i in index.by_name[keys[start:end]]
            )
            if keys[start:end] in index.full_names and unnamed and end - start > 1:
                owned = end < len(keys) and self._belong_together(end - 1)
                yield from [_Run(start, end + 1)] if owned else []
                start = end + owned
                continue
            if end - start == 1 and (unnamed or "home" in self._tags(start)):
                end = start
            whole = end
            end = max(end, start + 1)
            while end < len(keys) and self._belong_together(end - 1):
                end += 1
            if whole > start or end - start > 1:
                yield _Run(start, end)
            start = end

    def _option_runs(self) -> Iterator[_Run]:
        for start in range(len(self.keys)):
            for end in range(start + 1, min(start + 4, len(self.keys)) + 1):
                others = {*self.keys[:start], *self.keys[end:]}
                for entity_id, option in self.index.by_option.get(self.keys[start:end], {}).items():
                    is_select = self.index.home.things[entity_id].kind.id == "select"
                    known = self._tags(start).has("verb", "particle") and not is_select
                    if not known and any(not others.isdisjoint(name) for name in self.index.names[entity_id]):
                        yield _Run(start, end, option)
                        break

    def disputes(self, plain: Sequence[Span]) -> list[_Run]:
        """Return the runs that the plain tagging reads as something other than a name."""
        found = list(self._option_runs())
        for run in self._name_runs():
            start, end = self.tokens[run.start].start, self.tokens[run.end - 1].end
            inside = [span for span in plain if span.start < end and span.end > start]
            whole = self.keys[run.start : run.end] in self.index.by_name
            if not whole and "compare" in inside[-1] and inside[-1].start > start:
                continue  # in "motion outside of 9 to 5" the "outside" is no place
            owned = whole and any("person" in span for span in inside[1:])  # "Lamp Sam"
            if owned or any(
                "noun" not in s or s.start < start or s.end > end or s.has("part", "days", "sun") for s in inside
            ):
                found.append(run)
        return found


def tag(text: str, index: Index) -> list[Tagging]:
    """Return the ways to tag a text, the plainest first."""
    tagger = _Tagger(text, index)
    plain = tagger.tag(())
    disputes = tagger.disputes(plain)
    choices: list[Sequence[_Run]] = [
        chosen for size in range(1, _MOST_DISPUTES + 1) for chosen in combinations(disputes[:_MOST_DISPUTES], size)
    ]
    # Beyond that many, the later ones are taken as names throughout.
    later = [run for run in disputes[_MOST_DISPUTES:] if run.option is None]
    taggings = [Tagging(rewrite(plain, index.pack), 0)]
    for chosen in choices:
        runs = sorted((*chosen, *later), key=lambda run: run.start)
        if all(a.end <= b.start for a, b in pairwise(runs)):
            taggings.append(Tagging(rewrite(tagger.tag(runs), index.pack), len(runs)))
    return taggings


def taggings_of(text: str, search: Search) -> list[Tagging]:
    """Return the ways to tag a text, which are worked out once a turn."""

    def work() -> list[Tagging]:
        taggings = tag(text, search.index)
        search.effort.spend(_STEPS_A_SPAN * sum(len(tagging.spans) + 3 for tagging in taggings))
        return taggings

    return search.once((tag, text), work)
