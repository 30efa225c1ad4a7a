"""Finds the automations that an order for several is about: by name, by kind, as just listed, and which are spared."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..existing.catalogue import Catalogue, Existing
from ..model.span import Stretch, at, blanked
from .asking import Asker, RefusedError
from .draft import things_meant
from .finding import LEAST_UNNAMED, Finder, closest
from .qualifiers import denials, refuse_any, times
from .selecting import Selection, acted_on, of_a_kind, which_of
from .sentence import Sentence

_VERBS = ("pause", "resume", "delete", "stopping", "off")
_IDLE = (
    "all",
    "everything",
    "det",
    "it",
    "who",
    "joint",
    "filler",
    "ask",
    "do",
    "prep",
    "particle",
    "back",
    "again",
    "be",
)
_NOUNS = ("noun", "one", "told")


def points_back(sentence: Sentence, within: Stretch) -> bool:
    """Return whether some words stand for those that were just listed: "those", "all three"."""
    counted = any("all" in first and "num" in second for first, second in pairwise(sentence.between(*within)))
    return counted or bool(sentence.find("those", within=within))


def _is_relative(sentence: Sentence, start: int) -> bool:
    """Return whether what follows "automations," goes on to say which: ", which …", ", die …"."""
    opening = [own.start for own in sentence.find("relative_clause", within=(start, start + 3))]
    return bool(opening and sentence.text[start] == "," and any(cue.end == start for cue in sentence.find("plural")))


def _groups(sentence: Sentence, start: int, end: int) -> Iterator[Stretch]:
    """Cut a list into its members. Dictation has no commas: "the possum one the bike charging and the watering"."""
    spans, ends = sentence.between(start, end), {cue.end for cue in sentence.find(*_NOUNS)}
    joints = (span for span in spans if span.get("joint") in ("and", "or", "comma"))
    cuts = [span.start for span in joints if not _is_relative(sentence, span.start)]
    if cuts:
        cuts += [
            span.start for before, span in pairwise(spans) if "det" in span and "it" not in span and before.end in ends
        ]
    return pairwise([start, *sorted(cuts), end])


def _order_in(sentence: Sentence) -> Stretch:
    """Return the stretch that says what is to be done to which, without the reasons around it."""
    cue = next(
        iter(
            [c for c in sentence.find(*_VERBS) if "off" not in c and "negative" not in c]
            or sentence.find(*_VERBS, "noun")
        ),
        None,
    )
    start, end = sentence.segment(cue.start) if cue else (0, len(sentence.text))
    # A list goes on after a comma, but a reason does not.
    while end < len(sentence.text):
        following = sentence.segment(end)
        spans = sentence.between(*following)
        if _is_relative(sentence, end):
            end = following[1]
            continue
        if (
            not spans
            or spans[0].get("joint") not in ("comma", "but")
            or any(s.has("be", "who", "have", "aux", "because") for s in spans)
            or not (
                sentence.find("noun", "one", "told", "sparing", within=following)
                or any(s.get("joint") == "and" for s in sentence.between(end, len(sentence.text)))
            )
        ):
            break
        end = following[1]
    stops = (
        s.start
        for s in sentence.between(cue.end if cue else start, end)
        if s.get("mark") in ("while", "until", "when", "if") or "because" in s
    )
    return start, next(stops, end)


def _named(finder: Finder, entries: Sequence[Existing]) -> dict[Existing, Stretch]:
    """Return the automations whose whole names are said, and where."""
    said = {entry: own for entry in entries if finder.names(entry) for own in finder.where_said(entry)[:1]}
    longest = {
        entry: (a, b)
        for entry, (a, b) in said.items()
        if not any(c <= a and b <= d and (c, d) != (a, b) for c, d in said.values())
    }
    # "All the porch light automations" are not just the one that is called "Porch light".
    kinds = [entry for entry, (_, b) in longest.items() if finder.sentence.find("plural", within=(b, b + 2))]
    return {} if len(longest) == 1 and kinds else longest


class _Order:
    """One sentence's order."""

    def __init__(self, text: str, catalogue: Catalogue, asker: Asker) -> None:
        self.catalogue, self.asker, self.context = catalogue, asker, asker.context
        self.named = _named(Finder(Sentence(text, self.context)), catalogue.visible)
        self.sentence = sentence = Sentence(text, self.context, list(self.named.values()))
        # "The Christmas one" and "the pump stop automation" are called by what would else be a time or an order.
        said = [(i.start, i.end) for i in sentence.items] + [(c.start, c.end) for c in sentence.cues]
        self.calling = [(a, b) for a, b in said if sentence.find(*_NOUNS, within=(b, b + 2))]
        timed = [(i.start, i.end) for i in sentence.items if i.kind in ("date", "length", "point", "days")]
        orders = [(c.start, c.end) for c in sentence.find(*_VERBS, "for_now", "for_good")]
        aside = [own for own in (*timed, *orders) if own not in self.calling or own == min(orders, default=None)]
        self.choosing = blanked(sentence.text, *aside)
        """The words that are left to say which."""

    def _is_general(self, start: int, end: int, last: int) -> bool:
        sentence = self.sentence
        nouns = (cue.words[-1] for cue in sentence.find(*_NOUNS, within=(start, last)) if cue.words)
        return (
            any(span.has("all", "everything") for span in sentence.between(start, end))
            or bool(sentence.find("plural", "both", within=(start, last)))
            or any(word != sentence.pack.singular(word) for word in nouns)
        )

    def _head(self, start: int, last: int) -> str:
        """Return what a later member lends to one before it: "the morning and evening heating ones"."""
        things = [item.start for item in self.sentence.items if item.kind == "thing" and start <= item.start < last]
        plural = self._is_general(start, last, last) and self.sentence.find(*_NOUNS, within=(start, last))
        return self.choosing[min([*things, plural[0].start]) : plural[0].end] if plural else ""

    def _as_described(self, among: Sequence[Existing], stretch: Stretch) -> list[Existing]:
        """Return those that are "paused", or "that turn it off", where the words after the order's verb say so."""
        sentence = self.sentence
        verb = next((cue for cue in sentence.find("pause", "resume", "delete") if "negative" not in cue), None)
        start = max(stretch[0], verb.end) if verb else stretch[1]
        relating = next((cue.end for cue in sentence.find("relating", within=(start, stretch[1]))), stretch[1])
        off = any("pause" in sentence.pack.cues.get(span.words, {}) for span in sentence.between(start, stretch[1]))
        off = off or bool(sentence.find("pause", within=(start, stretch[1])))
        tags = (
            sentence.pack.phrases.get((word,), {})
            for span in sentence.between(relating, stretch[1])
            for word in span.words
        )
        ways = {own.get("verb") for own in tags if "particle" in own} & {"on", "off"}
        # "That are turned off" is said of the automations, and "that turn it off" of what they do.
        if any("be" in span for span in sentence.between(relating, stretch[1])):
            off, ways = off or "off" in ways, set()
        return [
            entry
            for entry in among
            if (entry.entity_id in self.catalogue.off or not off or ways)
            and (not ways or any(own.outcome in ways for own in entry.effects))
        ]

    def _touching_it(self, start: int, among: Sequence[Existing], words: str) -> Selection:
        """Return "all that use it". If nothing before says what that is, it is none of them."""
        things = [item for item in self.sentence.items if item.kind == "thing" and item.end <= start]
        if things:
            meant = things_meant(things[0].value, self.context.search.index.home.things.keys(), self.context)
        else:
            meant = self.catalogue.topic.things
        found = [entry for entry in among if not (entry.things | acted_on(entry)).isdisjoint(meant)]
        return Selection(found, unfound=[] if found else [words.strip(" ,.")])

    def _one(self, words: str, among: Sequence[Existing]) -> Selection:
        ranked = Finder(Sentence(words, self.context), only_describes=True).ranked(among)
        if not (ranked := [own for own in ranked if own[0] >= LEAST_UNNAMED]):
            return Selection(unfound=[words.strip(" ,.")])
        best = closest(ranked)
        near = [entry for _, entry in ranked if entry.entity_id in best]
        return Selection(list(filter(None, [which_of(near, self.asker, "which", False) if near[1:] else near[0]])))

    def _member(self, stretch: Stretch, last: int, among: Sequence[Existing], spared: bool) -> Selection:
        """Return what one member of the list means."""
        (start, end), sentence, topic = stretch, self.sentence, self.catalogue.topic
        if named := [entry for entry, (a, _) in self.named.items() if start <= a < end]:
            return Selection(named)
        words, general = self.choosing[start:end], self._is_general(start, end, last)
        finder = Finder(Sentence(words, self.context))
        picks = finder.content or any("time" in span for span in finder.spans)
        if picks and not finder.mentions and not finder.sentence.find(*_NOUNS) and (head := self._head(end, last)):
            finder = Finder(Sentence(words := f"{words} {head}", self.context))
        if all(map(str.isdigit, finder.content)) and topic.automations and points_back(sentence, stretch):
            listed = [entry for entry in among if entry.entity_id in topic.automations]
            miscounted = any(word != str(len(listed)) for word in finder.content)
            return Selection(unfound=[words.strip(" ,.")]) if miscounted else Selection(listed)
        narrowed = bool(sentence.find("relating", "touching", within=stretch))
        if narrowed and not finder.mentions and "it" in at(finder.spans, len(finder.spans) - 1):
            return self._touching_it(start, among, words)
        whole = finder.sentence.find(*_NOUNS) or any(span.has("all", "everything") for span in finder.spans)
        if not ((general and whole) or picks or any(start <= a < end for a, _ in self.calling)):
            return Selection()
        if not (general or (spared and not sentence.find("one", "noun", within=stretch))):
            return self._one(words, among)
        refuse_any(sentence, denials(sentence, stretch))
        some = of_a_kind(words, self._as_described(among, stretch), self.context)
        # It is every one of them only if nothing else is said of which.
        used = {cue.start for cue in finder.sentence.find(*_NOUNS)}
        used |= {span.start for span in finder.spans if "pause" in sentence.pack.cues.get(span.words, {})}
        limited = some.unfound or any(not span.has(*_IDLE) and span.start not in used for span in finder.spans)
        if (some.unfound and len(some.entries) > 1) or (limited and len(some.entries) == len(among) > 1):
            return Selection(unfound=some.unfound or [words.strip(" ,.")])
        return some

    def _unused(self, start: int) -> list[Stretch]:
        """Return the times in the order's clause that pick no automation out."""
        clause, sentence = self.sentence.segment(start), self.sentence
        verb = next((cue.start for cue in sentence.find(*_VERBS, within=clause)), clause[0])
        starts = times(sentence, (verb, clause[1]))
        timed = [(item.start, item.end) for item in sentence.items if item.start in starts]
        return [
            own for own in timed if own not in self.calling and not sentence.find(*_NOUNS, within=(own[1], clause[1]))
        ]

    def selection(self) -> Selection:
        sentence, visible = self.sentence, self.catalogue.visible
        start, end = _order_in(sentence)
        sparing = next((cue for cue in sentence.find("sparing") if cue.start > start), None)
        end = min(end, sparing.start) if sparing else end
        # "Pause these and delete that one" is two orders.
        verbs = [
            cue for cue in sentence.find("pause", "resume", "delete", within=(start, end)) if "negative" not in cue
        ]
        others = [cue for cue in verbs[1:] if cue.tags.keys().isdisjoint(verbs[0].tags.keys() & set(_VERBS))]
        refuse_any(sentence, (cue.start for cue in others if "joint" in sentence.last_before(cue.start)))
        refuse_any(
            sentence,
            denials(sentence, (start, verbs[0].start))[-1:]
            if verbs and start == 0 and len(sentence.before(verbs[0].start)) < 4
            else (),
        )
        each = [self._member(own, end, visible, spared=False) for own in _groups(sentence, start, end)]
        chosen = {entry for own in each for entry in own.entries}
        mixed = [entry for entry in visible if entry not in chosen and any(entry in own.mixed for own in each)]
        last = sentence.segment(sparing.end)[1] if sparing else 0
        for a, b in _groups(sentence, sparing.end, last) if sparing else ():
            spared = self._member((a, b), last, visible, spared=True)
            # To go ahead would do it to the very one that was to be spared.
            if spared.unfound and not spared.entries:
                words = sentence.pack.say("step.text", text=sentence.whole[a:b].strip(" ,."))
                raise RefusedError(sentence.pack.say("upkeep.unfound_words", words=words))
            chosen -= set(spared.entries)
        unfound = [words for own in each for words in own.unfound]
        return Selection(
            [entry for entry in visible if entry in chosen],
            mixed,
            unfound,
            list(self.named.values()),
            self._unused(start),
        )


def selected(text: str, catalogue: Catalogue, asker: Asker) -> Selection:
    """Return the automations that an order for several is about."""
    return _Order(text, catalogue, asker).selection()
