"""Finds the automations that a sentence means: by their names, or by what they do."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from ..existing.catalogue import Existing
from ..existing.configs import data_of
from ..language.pack import Pack, Words, load_pack
from ..model.plan import Do, Is, Level, Located, Tell, Weekdays, Window
from ..model.span import Span, at
from ..model.values import DAY_PARTS, HOUR, Clock, Sun
from ..output.facts import HOME
from ..reading.ranking import Context
from ..tagging.index import concepts_in
from ..tagging.tokens import key_of, name_keys, tokenize
from .choosing import apart
from .cues import cues_in
from .draft import things_meant
from .sentence import Item, Sentence
from .slots import slots_in

NAMED = 6.0
"""What it counts for that an automation's whole name is said."""
LEAST_UNNAMED = 2.0
"""How well an automation must fit a sentence that does not speak of one."""
SURELY = 4.5
MARGIN = 1.0
MOST_OFFERED = 12
_SO_CALLED = 2.5
_STEM = 5
_MOST_SLIPS = 2
_MOST_DESCRIBED = 300
_MOST_FOR_DESCRIPTION = 5.0
_ASKING = (
    "question",
    "all",
    "everything",
    "ask",
    "particle",
    "do",
    "verb",
    "only",
    "there",
    "time",
    "dur",
    "again",
    "back",
)
_SMALL = (
    "det",
    "prep",
    "joint",
    "be",
    "it",
    "who",
    "mark",
    "filler",
    "automation",
    "not",
    "have",
    "aux",
    "modal",
    "one",
)


@lru_cache(maxsize=8192)
def _keys(text: str, language: str) -> Words:
    return name_keys(text.replace("_", " "), load_pack(language))


def _telling(keys: Words, pack: Pack) -> set[str]:
    """Return the words that say something, cut to their stems."""
    return {
        key[:_STEM]
        for key in keys
        if not pack.phrases.get((key,), {}).keys() & set(_SMALL) and "noun" not in pack.cues.get((key,), {})
    }


@lru_cache(maxsize=4096)
def _stems(text: str, language: str) -> frozenset[str]:
    return frozenset(_telling(_keys(text, language), load_pack(language)))


def stems_of(text: str, pack: Pack) -> set[str]:
    """Return the stems of the words of a text that say something."""
    return set(_stems(text, pack.code))


def _alike(said: str, word: str) -> bool:
    return said == word or (len(word) > 4 and not said.isdigit() and OSA.distance(said, word, score_cutoff=1) <= 1)


def _tokens(text: str, pack: Pack) -> list[Span]:
    """Return the words of a text, those in quotes too."""
    unquoted = "".join(" " if char in '"“”„[]()' else char for char in text)
    tokens = tokenize(unquoted, pack)
    quotes = [token for token in tokens if "quote" in token]
    for token in quotes:
        unquoted = f"{unquoted[: token.start]} {unquoted[token.start + 1 : token.end - 1]} {unquoted[token.end :]}"
    return [token for token in (tokenize(unquoted, pack) if quotes else tokens) if token.get("joint") is None]


def _name_in(tokens: Sequence[Span], keys: Words, entry: Existing, pack: Pack) -> list[tuple[int, int]]:
    name = _keys(entry.name, pack.code)
    starts = (n for n in range(len(keys) - len(name) + 1) if name and all(map(_alike, keys[n:], name)))
    return [(tokens[n].start, tokens[n + len(name) - 1].end) for n in starts]


def _descriptions(text: str, pack: Pack, *tags: str) -> list[tuple[int, int]]:
    """Return the words between "the" and a cue: with "automation" itself, but without "alert", which says more."""
    cues, found = cues_in(text, pack), []
    tokens = _tokens(text, pack) if any(cue.has(*tags) for cue in cues) else []
    for cue in (cue for cue in cues if cue.has(*tags) and "relative" not in cue and "plural" not in cue):
        before = [token for token in tokens if token.end <= cue.start][-7:]
        dets = [t for t in before if "det" in pack.phrases.get(t.words, {}) and "article" not in pack.phrases[t.words]]
        clear = dets and not any(
            c.has("edit", "strip", "to", "source")
            and "bare" not in c
            and not c.has("out")
            and dets[-1].end <= c.start < cue.start
            for c in cues
            if c.words not in (("on",), ("in",))
        )
        if (
            clear
            and not any(mark in text[dets[-1].end : cue.start] for mark in ",;?!")
            and text[dets[-1].end : cue.start].strip()
        ):
            found.append((dets[-1].end, cue.end if "noun" in cue else cue.start - 1))
    return found


def naming(text: str, entry: Existing, context: Context) -> list[tuple[int, int]]:
    """Return the stretches that only say which automation is meant: its name, or the words before "automation"."""
    pack = context.search.index.pack
    tokens, found = _tokens(text, pack), _descriptions(text, pack, "noun")
    names = _name_in(tokens, tuple(key_of(token, pack) for token in tokens), entry, pack)
    if names and not any(a <= start and end <= b for start, end in names for a, b in found):
        # A name that is also a device's is only a name where nothing else says which automation.
        device = _keys(entry.name, pack.code) in context.search.index.by_name
        found += names[:1] if not (device and (found or len(names) > 1)) else []
    found = found or [
        (a, b)
        for a, b in _descriptions(text, pack, "told")[:1]
        if not any(c.has("piece", "strip") for c in cues_in(text, pack))
    ]
    widened = [(a - (text[a - 1 : a] in tuple("\"“['")), b + (text[b : b + 1] in tuple("\"”]'"))) for a, b in found]
    return sorted(widened)


class Finder:
    """Scores automations against one sentence."""

    def __init__(self, sentence: Sentence, only_describes: bool = False) -> None:
        """Read the sentence once. With `only_describes`, all of it is what an automation is called by."""
        self.sentence, self.context, self.pack = sentence, sentence.context, sentence.pack
        self.tokens = [token for token in _tokens(sentence.text, self.pack) if not sentence.keeps(token.start)]
        self.keys = tuple(key_of(token, self.pack) for token in self.tokens)
        self.words = _telling(self.keys, self.pack)
        self.cued = {word[:_STEM] for cue in sentence.find("edit", "delete", "pause") for word in cue.words}
        self.items = [item for item in sentence.items if not sentence.keeps(item.start)]
        ordered = [cue for cue in sentence.find("pause", "delete", "resume") if "switching" not in cue]
        self.spans = [
            s
            for s in sentence.spans
            if not sentence.keeps(s.start) and not any(c.start <= s.start < c.end for c in ordered)
        ]
        self.concepts = {term.concept for item in self.items if item.kind == "thing" for term in item.value.terms} - {
            None
        }
        whole = [(0, len(sentence.text))]
        self.described = whole if only_describes else _descriptions(sentence.text, self.pack, "noun", "told")
        self.describing = self._stems_within(self.described)
        self.calling = self._stems_within(self.described or _descriptions(sentence.text, self.pack, "one"))
        self.naming_things = {
            w[:_STEM] for i in self.items if i.kind == "thing" for t in i.value.terms for w in t.words
        }
        search = self.context.search
        self.mentions = [
            (i, set(i.value.picked) or search.matching(i.value.terms)) for i in self.items if i.kind == "thing"
        ]

    def _stems_within(self, stretches: Sequence[tuple[int, int]]) -> set[str]:
        ones = {cue.start for cue in self.sentence.find("one")}
        keys = (
            key
            for t, key in zip(self.tokens, self.keys, strict=True)
            if t.start not in ones and any(a <= t.start < b for a, b in stretches)
        )
        return _telling(tuple(keys), self.pack)

    @cached_property
    def content(self) -> set[str]:
        """Return its words that could pick an automation out, as against those that ask or order."""
        taken = [
            (cue.start, cue.end) for cue in (*self.sentence.cues, *self.sentence.signals) if not cue.has("told", "slot")
        ]
        taken += [(s.start, s.end) for s in self.spans if s.has(*_ASKING) and not s.has("noun", "person")]
        left = (
            key for t, key in zip(self.tokens, self.keys, strict=True) if not any(a <= t.start < b for a, b in taken)
        )
        return _telling(tuple(left), self.pack)

    def called(self, entry: Existing) -> set[str]:
        """Return the stems of an automation's name, labels, category and area."""
        return stems_of(" ".join((entry.name, *entry.names.directory.tags(entry.entity_id))), self.pack)

    def called_by(self, entry: Existing) -> set[str]:
        """Return the whole words of the same: "watering" is not "water"."""
        return set(_keys(" ".join((entry.name, *entry.names.directory.tags(entry.entity_id))), self.pack.code))

    def described_as(self, entry: Existing) -> set[str]:
        """Return the stems of an automation's description: for one made here, the words that it was asked for with."""
        return stems_of(str(entry.config.get("description") or "")[:_MOST_DESCRIBED], self.pack)

    def where_said(self, entry: Existing) -> list[tuple[int, int]]:
        """Return the stretches that are an automation's whole name."""
        name = _keys(entry.name, self.pack.code)
        possible = 0 < len(name) <= len(self.keys) and len(set(name).difference(self.keys)) <= _MOST_SLIPS
        possible = possible and bool(self.words & _telling(name, self.pack) or name[-1].isdigit())
        return _name_in(self.tokens, self.keys, entry, self.pack) if possible else []

    def marks(self, entry: Existing) -> bool:
        """Return whether an automation's name is set off as a name: by quotes, or by a capital in mid-sentence."""
        text, index = self.sentence.text, self.context.search.index
        name = _keys(entry.name, self.pack.code)
        device = name in index.by_name or name in index.areas
        return any(
            text[a - 1 : a] in tuple("\"“„'")
            or bool(self.sentence.find("noun", "one", within=(b, b + 3)))
            or (
                not device
                and len(name) > 1
                and any(
                    self.sentence.is_near(c.end, a) and not c.has("switching", "add", "shift")
                    for c in self.sentence.find("pause", "delete", "resume", "rename", "amend")
                    if c.has("pause", "delete", "resume", "rename", "edit")
                )
            )
            or (not device and text[b:].lstrip()[:2].strip() in (":", "-"))
            or (
                not device
                and text[a:b] == entry.name != entry.name.lower()
                and " " in entry.name
                and text[:a].strip()[-1:].isalpha()
            )
            for a, b in self.where_said(entry)
        )

    def names(self, entry: Existing) -> bool:
        """Return whether an automation's whole name is said, and is more than the name of a device."""
        name, index = _keys(entry.name, self.pack.code), self.context.search.index
        device = name in index.by_name or name in index.areas or (len(name) == 1 and name[0] in index.by_word)
        return bool(self.where_said(entry)) and (not device or self.marks(entry))

    def is_called(self, entry: Existing) -> bool:
        """Return whether all that the sentence says is in an automation's name."""
        stands_in = (
            set(self.keys[-1:]) if any("one" in s for s in self.sentence.spans[-1:]) else set()
        )  # "the hall one"
        return self.words - stands_in <= _telling(_keys(entry.name, self.pack.code), self.pack)

    def describes(self, entry: Existing) -> bool:
        """Return whether an automation has all that the sentence calls it by: the bathroom one is not the kitchen's."""
        search = self.context.search
        items = (item for item, _ in self.mentions if any(a <= item.start < b for a, b in self.described[:1]))
        lacking = [
            t for item in items for t in item.value.terms if not t.soft and search.reach(t).isdisjoint(entry.things)
        ]
        if not lacking:
            return True
        texts = (str(data_of(part.node).get("message", "")) for part in entry.parts if part.section == "actions")
        words = _keys(
            " ".join((entry.name, str(entry.config.get("description") or "")[:_MOST_DESCRIBED], *texts)), self.pack.code
        )
        stems, concepts = _telling(words, self.pack), {concept for concept, _ in concepts_in(words, self.pack)}
        return all(term.concept in concepts or _telling(term.words, self.pack) <= stems for term in lacking)

    def _by_name(self, entry: Existing) -> float:
        name = _keys(entry.name, self.pack.code)
        if self.names(entry):
            return NAMED + len(name) - 3 * (len(name) == 1)
        own = _telling(name, self.pack)
        kin = {key[:_STEM] for key in name if self.pack.nouns.get((key,)) in self.concepts}
        shared = own & (self.words | kin) - self.cued
        # A device that is both in its name and in what it does is not counted twice over.
        return (
            1.25 * len(shared)
            - 0.6 * len(shared & self.naming_things)
            - 0.1 * len(own - shared)
            + len(shared & self.describing)
        )

    def _by_description(self, entry: Existing) -> float:
        """Count the words that only its description has: its owner's, which name no device."""
        shared = self.described_as(entry) & self.content - self.called(entry)
        return min(
            _MOST_FOR_DESCRIPTION, 1.25 * len(shared - self.naming_things) + 0.5 * len(shared & self.naming_things)
        )

    def _by_things(self, entry: Existing) -> float:
        score = 0.0
        for item, matching in self.mentions:
            if matching.isdisjoint(entry.things):
                continue
            meant = set(things_meant(item.value, entry.things, self.context))
            placed = all(map(self.context.search.index.is_place, item.value.terms)) and not item.value.picked
            described = any(a <= item.start < b for a, b in self.described)
            score += (
                0.5 if not meant else 1 if placed else 2.5 if meant & entry.acts_on else 2
            ) + 1.5 * described * bool(meant)
            verbs = [
                s.get("verb")
                for s in self.spans
                if s.get("verb") and self.sentence.segment(s.start) == self.sentence.segment(item.start)
            ]
            steps = [s for p in entry.parts for s in p.like if isinstance(s, Do) and meant.intersection(s.things)]
            said = {entry.names.home.things[s.things[0]].kind.command_for(verb) for s in steps for verb in verbs} - {
                None
            }
            score += 1.25 * (1 if said & {step.command or "on" for step in steps} else -1) if said else 0
        return score

    def _by_doings(self, entry: Existing) -> float:
        likes, spans, score = [like for part in entry.parts for like in part.like], self.spans, 0.0
        ways = {item.value == "speak" for item in self.items if item.kind == "tell"}
        score += 1.5 * any(isinstance(like, Tell) and like.spoken in ways for like in likes)
        said = [
            data_of(part.node).get(key, "")
            for part in entry.parts
            if part.section == "actions"
            for key in ("message", "title")
        ]
        texts = _telling(_keys(" ".join(map(str, said)), self.pack.code), self.pack) - _telling(
            _keys(entry.name, self.pack.code), self.pack
        )
        score += min(4, 2 * len(texts & self.words))
        moves = {
            s.get("verb") == "leave" or "away" in s
            for s in spans
            if s.get("verb") in ("arrive", "leave") or "away" in s
        }
        moves |= {False for n, s in enumerate(spans) if "home" in s and at(spans, n - 1).has("become")}
        triggers = [like for part in entry.parts if part.section == "triggers" for like in part.like]
        score += 2.5 * any(isinstance(t, Located) and t.negated in moves and t.zone == HOME for t in triggers)
        score += sum("person" in i.span and i.value in entry.things for i in self.items if i.kind == "person")
        home = entry.names.home
        senses = {(s.get("verb"), s.get("hint")) for s in spans if s.get("verb") and "particle" not in s}
        score += any(
            isinstance(t, Is) and home.things[t.things[0]].kind.state_for(verb) == t.state
            for t in triggers
            for verb, _ in senses
        )
        score += 2 * any(
            not entry.acts_on.isdisjoint(self.context.search.index.by_nature.get(hint or "", ())) for _, hint in senses
        )
        score += 2 * any("weather" in s for s in spans) * any(home.things[i].kind.id == "weather" for i in entry.things)
        sides = {(s.get("vague") or s.get("compare"), s.get("measure")) for s in spans if s.has("vague", "compare")}
        score += 1.5 * any(
            isinstance(t, Level)
            and getattr(t, side, None) is not None
            and measure in (None, home.things[t.things[0]].device_class)
            for t in triggers
            for side, measure in sides
            if side in ("above", "below")
        )
        return score

    @cached_property
    def _values(self) -> list[tuple[Item, bool]]:
        """Return each value that is said, and whether it is what something is to become."""
        sentence, kinds = self.sentence, ("point", "length", "amount", "part", "days", "window", "range", "color")
        said = (item for item in self.items if item.kind in kinds)
        items = (pair[0] if (pair := sentence.halves(own)) and own.kind != "point" else own for own in said)
        return [(item, bool(sentence.leading(item, "to") and not sentence.leading(item, "old"))) for item in items]

    def _by_values(self, entry: Existing) -> float:
        values, score = self._values, 0.0
        slots = [slot for part in entry.parts for slot in slots_in(entry.names.home, part)] if values else []
        times = [slot.value for slot in slots if slot.name == "at"]
        for item, new in values:
            if item.kind == "point" and not new:
                same = [
                    t
                    for t in times
                    if type(t) is type(item.value)
                    and (t.event == item.value.event if isinstance(t, Sun) else not apart(t, item.value))
                ]
                score += 2.5 * bool(same)
            elif item.kind == "part" and item.value.part in DAY_PARTS:
                middle = Clock(DAY_PARTS[item.value.part].middle)
                gaps = [apart(t, middle) for t in times] or [
                    apart(f.start, middle) for p in entry.parts for f in p.like if isinstance(f, Window)
                ]
                score += (1.5 if min(gaps) <= 4.5 * HOUR else -1) if gaps else 0
            elif item.kind == "days" and not new:
                score += 1.5 * any(like == Weekdays(item.value) for part in entry.parts for like in part.like)
            elif item.kind in ("length", "amount", "color") and not new:
                bare = (
                    item.value.value if item.kind == "amount" else entry.names.home.colors.get(item.value, item.value)
                )
                hours = (
                    [t.seconds / HOUR % 12 for t in times if isinstance(t, Clock)]
                    if item.kind == "amount" and not item.value.unit
                    else []
                )
                score += 2.5 * (
                    any(
                        slot.value == bare
                        or (slot.kind == "length" and item.kind == "amount" and slot.value == 60 * bare)
                        for slot in slots
                    )
                    or bare in hours
                )
            if item.kind == "point" and isinstance(item.value, Clock) and times:
                score += max(0, 1.2 - min(apart(t, item.value) for t in times) / (4 * HOUR))
        return score

    def score(self, entry: Existing) -> float:
        """Return how well an automation fits."""
        score = self._by_name(entry) + self._by_description(entry) + self._by_things(entry)
        return score + self._by_doings(entry) + self._by_values(entry)

    def ranked(self, entries: Sequence[Existing]) -> list[tuple[float, Existing]]:
        """Return the automations that fit at all, the best first."""
        # "The hot tub one" is above all the only one that has those words in its name.
        called = [entry for entry in entries if self.calling and self.calling <= stems_of(entry.name, self.pack)]
        # So is a word of the owner's own, which no other automation has and which names no device.
        strange = {
            key[:_STEM] for key in self.keys if (key,) not in self.pack.phrases
        } & self.content - self.naming_things
        having = {entry: strange & self.described_as(entry) for entry in entries} if strange else {}
        counts = Counter(word for own in having.values() for word in own)
        called += [entry for entry, own in having.items() if not called and any(counts[word] == 1 for word in own)][:2]
        scored = ((self.score(entry) + _SO_CALLED * (called == [entry]), entry) for entry in entries)
        return sorted((found for found in scored if found[0] >= 1), key=lambda found: -found[0])


def closest(ranked: Sequence[tuple[float, Existing]], margin: float = MARGIN) -> tuple[str, ...]:
    """Return the automations that fit about as well as the best."""
    ordered = sorted(ranked, key=lambda found: -found[0])[:MOST_OFFERED]
    return tuple(entry.entity_id for score, entry in ordered if score > ordered[0][0] - margin)
