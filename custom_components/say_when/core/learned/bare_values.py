"""Puts the values that a later turn gives in no clause where they belong in the draft: "make it 20"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ..constructs.timings import timing_of
from ..dialogue.remarks import without_leads
from ..model import marks
from ..model.edits import Edit, Replace, Set
from ..model.marks import Slot
from ..model.meaning import Leaf
from ..model.values import DAY, HOUR, VAGUE, Amount, Clock, Timing
from ..upkeep.cues import cues_in
from .clauses import QUOTES, Said
from .leaves import color_in
from .pointing import Pointer, UnplacedError, only

_GIVING = ("value", "color", "for", "after", "thing", "who", *marks.CROWDS)
_KNOWN = (*_GIVING, "by", "text", "title", "label", "media", "old", "about", "name")
_HOLDERS: dict[str, Callable[[Leaf], object]] = {
    "title": lambda own: own.role == "message",
    "label": lambda own: "on_tap" in own.flags,
    "media": lambda own: own.verb == "play",
}
_PHRASE_END = re.compile(r"[,.;!?]")
type _Values = Iterator[tuple[Leaf, dict[str, object]]]


def _name_in_its_phrase(loose: Said, slot: Slot, start: int) -> str:
    pack, lead = loose.search.index.pack, _PHRASE_END.split(loose.text[start : slot.start])[-1]
    removed = "remove" in without_leads(lead + loose.quoted(slot), pack, "soften", "refuse", "remove").leads
    if slot.name in _GIVING and (removed or any(span.has("not", "never") for span in loose.spans(lead))):
        return "old"
    moves = any("shift" in cue for cue in cues_in(loose.quoted(slot), pack))
    moves |= slot.name != "value" and any(cue.get("of") == "point" and "amend" in cue for cue in cues_in(lead, pack))
    return "by" if moves and slot.name in ("value", "for", "after") else slot.name


def as_their_words_say(loose: Said) -> Said:
    """Return the slots as their own phrases have them: "not me" is the old one, and "an extra hour" a difference."""
    starts = [0, *(slot.end for slot in loose.slots)]
    slots = tuple(
        replace(slot, name=_name_in_its_phrase(loose, slot, start))
        for slot, start in zip(loose.slots, starts, strict=False)
    )
    if slots != loose.slots and not any(slot.name in (*_GIVING, "by") for slot in slots):
        raise UnplacedError  # nothing takes the place of what is refused
    return replace(loose, slots=slots)


def _length_slot(leaf: Leaf) -> str:
    return "delay" if leaf.delay and not leaf.duration else "duration"


def _length_of(leaf: Leaf) -> int:
    seconds = leaf.duration or leaf.delay or 0
    return 0 if seconds == VAGUE else seconds


def _moved(timing: Timing, seconds: int) -> Timing:
    if not seconds or timing.start is None:
        raise UnplacedError
    if isinstance(start := timing.start, Clock):
        return replace(timing, start=replace(start, seconds=(start.seconds + seconds) % DAY))
    return replace(timing, start=replace(start, offset=start.offset + seconds))


class BareValues:
    """Places those of one turn."""

    def __init__(self, pointer: Pointer) -> None:
        """Take the turn and the draft."""
        self._pointer, self._said = pointer, pointer.loose

    def _target(self, *fitting: Callable[[Leaf], object]) -> Leaf:
        """Return the one leaf that a value is for: the one that fits, or else the one that could."""
        pointer = self._pointer
        for fits in fitting:
            found = pointer.pointed([leaf for leaf in pointer.leaves if fits(leaf)], self._said, "about")
            if found := pointer.pointed(found, self._said, "old"):
                return only(found)
        raise UnplacedError

    def _is_a_length(self, amounts: tuple[Amount, ...]) -> bool:
        """Return whether a number with no unit takes the place of a length: "20 is too long, 12"."""
        old, pointer = self._said.whole("old"), self._pointer
        replaced = [leaf for leaf in pointer.leaves if old and pointer.is_meant(leaf, self._said, old)]
        return [own.unit for own in amounts] == [None] and bool(replaced) and not any(own.amounts for own in replaced)

    def _amounts(self, slot: Slot) -> _Values:
        said = self._said
        if not (amounts := replace(said, slots=(slot,)).amounts(slot.name, levels=True)):
            return
        units = {own.unit for own in amounts}
        if self._is_a_length(amounts):
            target = self._target(_length_of)
            unit = next(unit for unit in (HOUR, 60, 1) if _length_of(target) % unit == 0)
            yield target, {_length_slot(target): round(amounts[0].value * unit)}
            return
        side = next((span.get("compare") for span in said.spans(said.text[: slot.start])[-1:]), None)
        target = self._target(
            lambda own: side and own.compare == side,
            lambda own: units & {amount.unit for amount in own.amounts} - {None},
            lambda own: (
                own.head == "do" and own.verb in ("on", "open", "close", None) and units & {"%", "level", "white"}
            ),
            lambda own: own.amounts,
        )
        kept = tuple(own for own in target.amounts if (own.unit in ("white", "K")) != bool(units & {"white", "K"}))
        yield target, {"amounts": kept + amounts, "compare": target.compare and (side or target.compare)}

    def _shifted(self) -> _Values:
        """Yield a value or a length that is moved by some amount, or a time: "two degrees warmer"."""
        said = self._said
        slot = only(said.named("by"))
        phrase = _PHRASE_END.split(said.text[: slot.end])[-1] + _PHRASE_END.split(said.text[slot.end :])[0]
        cues = [cue for cue in cues_in(phrase, said.search.index.pack) if "shift" in cue]
        sign = only(list({int(cue.get("shift")) for cue in cues}))
        seconds = 0 if said.length("by") == VAGUE else said.length("by")
        if any(cue.get("of") == "point" for cue in cues):
            target = self._target(lambda own: own.head == "at")
            yield target, {"timing": _moved(timing_of(target), sign * (seconds or 0))}
            return
        if seconds:
            target = self._target(lambda own: _length_of(own) and _length_of(own) + sign * seconds > 0)
            yield target, {_length_slot(target): _length_of(target) + sign * seconds}
            return
        # "A degree" has a unit and no number.
        steps = said.amounts("by") or [Amount(1) for span in said.spans_in("by") if "unit" in span]
        step, target = only(steps), self._target(lambda own: own.amounts)
        old = only(target.amounts)
        if old.unit in ("level", "white") or (old.unit and step.unit and old.unit[0] != step.unit[0]):
            raise UnplacedError
        yield target, {"amounts": (replace(old, value=old.value + sign * step.value),)}

    def _values(self) -> _Values:
        said = self._said
        if color := color_in(said):
            yield self._target(lambda own: own.color, lambda own: own.role == "action"), {"color": color}
        for slot in said.named("value", "color"):
            yield from self._amounts(slot)
        if said.named("by"):
            yield from self._shifted()
        if length := said.length("for"):
            target = self._target(lambda own: own.duration or own.delay, lambda own: own.role == "action")
            yield target, {_length_slot(target): length}
        if length := said.length("after"):
            target = self._target(lambda own: own.duration or own.delay, lambda own: own.acts)
            yield target, {"duration" if target.duration and not target.delay else "delay": length}
        if said.named("text"):
            yield self._target(lambda own: own.role == "message"), {"text": said.message}
        for name, field in (("title", "title"), ("label", "caption"), ("media", "media")):
            if words := said.whole(name):
                target = self._target(partial(lambda own, name: own.get(name), name=field), _HOLDERS[name])
                yield target, {field: words.strip(QUOTES)}
        if said.named("present"):
            target = self._target(lambda own: own.role == "message")
            yield target, {"flags": target.flags | {"at_home"}, "people": ()}
        elif people := self._pointer.mentions.people(said):
            target = self._target(lambda own: own.people or own.head == "notify")
            more = self._pointer.says_too
            yield target, {"people": tuple(dict.fromkeys((*(target.people or ("me",)), *people))) if more else people}

    def _swapped(self, changed: dict[int, Leaf], ids: Iterator[int]) -> Edit:
        """Return the edit with other things in the place of some. If the old are named, a leaf's others stay."""
        said, pointer = self._said, self._pointer
        refs = [pointer.mentions.ref(said, said.quoted(slot), slot.kind, slot.quantity) for slot in said.named("thing")]
        domains = [{i.partition(".")[0] for i in said.search.matching(ref.terms)} for ref in refs if ref.terms]
        alike = set.intersection(*domains) if len(domains) == len(refs) else set()
        target = self._target(lambda own: any(i.partition(".")[0] in alike for i in pointer.things_of(own)))
        if (rest := pointer.besides(target, pointer.mentions.ref(said, said.whole("old") or "", None))) and target.ref:
            refs.insert(0, replace(target.ref, picked=rest))
        first, *more = (replace(changed.get(target.id, target), ref=ref) for ref in refs)
        if more and not target.acts:
            raise UnplacedError
        changed.pop(target.id, None)
        return Replace(target.id, (first, *(replace(own, id=next(ids)) for own in more))) if more else Set(first)

    def edits(self, ids: Iterator[int]) -> list[Edit]:
        """Return the edits, or raise UnplacedError. `ids` are for the nodes that they add."""
        said = self._said
        if len(said.named(*_KNOWN)) < len(said.slots):
            raise UnplacedError
        changed: dict[int, Leaf] = {}
        for target, values in self._values():
            if "amounts" in values and changed.get(target.id, target).amounts != target.amounts:
                raise UnplacedError  # two values for one place
            for name, value in values.items():
                changed[target.id] = changed.get(target.id, target).filled(name, value)
        swaps = [self._swapped(changed, ids)] if said.named("thing") else []
        return [*swaps, *map(Set, changed.values())]
