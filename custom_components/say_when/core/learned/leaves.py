"""Makes the nodes for one clause: what is so, when it is, or what is done."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..constructs.construct import CONSTRUCTS
from ..constructs.timings import head_for
from ..model import marks
from ..model.meaning import Leaf, Node, group
from ..model.mention import Ref
from ..model.span import Span
from ..model.values import VAGUE, Timing, TimingKind
from .clauses import Said
from .mentions import Mentions

_COMPARE = {"atleast": "at_least", "atmost": "at_most"}
_MEASURES = next(own.choices for own in CONSTRUCTS["level"].fields if own.name == "measure")
_STATE = {"trigger": "goes_off", "is": None}
_VERB = {"set": None, "is": None, "next": None}
_PLANNED = {
    "report": "report", "ask": "ask_first", "list": "list_item", "clean": "clean", "automation": "other_automation",
    "cheapest": "cheapest",
}  # fmt: skip
_BOUNDS: Mapping[str, TimingKind] = {"above": "after", "at_least": "after", "below": "before", "at_most": "before"}
"""What "the time is greater than 7" and the like come to."""
_RESTING = ("close", "off", "lock", "clear")
"""Of "the doors and windows", all are shut, but any is open."""
_LEFT = ("open", "on", "unlock")
_PARTLY = {"on": "brightness", "open": "position", "close": "position"}
"""What "a little" leaves open."""
_EXTRAS = {"title": "title", "buttons": "buttons", "urgent": "through_silence", "clears": "clears"}


def leaf(head: str, said: Said, **slots: Any) -> Leaf:
    """Return a leaf of some construct. Until the tree is whole, its id is where its words begin."""
    blank = CONSTRUCTS[head].leaf
    assert blank is not None
    return replace(blank, head=head, id=said.part.start, said=said.words, **slots)


def _flags(**flags: object) -> frozenset[str]:
    return frozenset(name for name, on in flags.items() if on)


def _is_denial(span: Span) -> bool:
    return span.has("not", "never") or span.get("mark") in ("unless", "except")


def _holds_a_denial(said: Said, words: str) -> bool:
    """Look at each word alone, since the grammar takes some denials into a time."""
    return any(_is_denial(span) for word in words.split() for span in said.spans(word))


def _untimed(said: Said) -> Leaf:
    """Return the leaf for a time that the grammar does not know."""
    spans, lasts = said.spans(said.words), said.part.role not in ("when", "until", "await")
    if any("dark" in span for span in spans):
        compare = "above" if said.part.role == "unless" else "below"
        return leaf("level", said, measure="illuminance", compare=compare)
    if said.slots or (lasts and said.part.what == "time"):
        return leaf("unclear", said)
    return leaf("between" if lasts else "at", said)


def times_in(said: Said) -> list[Leaf]:
    """Return a leaf for each time in a clause. Which of them a "not" denies is a matter of where it stands."""
    spans, found, denied = said.spans(said.words), [], False
    compared = [span.get("compare") for span in spans]
    worded = _holds_a_denial(said, said.words)
    for span in spans:
        if "time" not in span:
            denied ^= _is_denial(span)
            continue
        timing: Timing = span.get("time")
        if timing.kind == "at" and (bound := next((_BOUNDS[c] for c in compared if c in _BOUNDS), None)):
            timing = replace(timing, kind=bound)
        negated = denied if worded else (said.part.role == "unless") != ("not" in said.part.flags)
        own = leaf("unsupported" if timing.kind == "invalid" else head_for(timing), said)
        if own.role == "time":
            more = (("random_until", True),) if "random" in said.part.flags and own.head == "at" else ()
            own = replace(own, timing=timing, negated=negated, more=more)
        found.append(replace(own, id=own.id + span.start, said=said.words[span.start : span.end]))
    if found and worded and said.part.role == "unless" and not any(own.negated for own in found):
        # The denial came last, as in "on Sundays, don't". One that the grammar took in has turned its time round.
        turned = any(_holds_a_denial(said, own.said) for own in found)
        found = found if turned else [replace(own, negated=True) for own in found]
    return found or [_untimed(said)]


def _level(said: Said, ref: Ref, mentions: Mentions) -> Leaf:
    kinds = [slot.kind for slot in said.named("thing")] or [said.part.kind]
    kind = ref.kind if len(set(kinds)) > 1 else kinds[0]
    # What is measured may be said apart from the thing that measures it.
    told = {span.get("measure") or ("noun" in span and span.get("noun").concept) for span in said.spans(said.words)}
    kind = next((own for own in _MEASURES if own in told), kind) if kind not in _MEASURES else kind
    other = mentions.ref(said, words, kind) if (words := said.whole("than")) else None
    return leaf(
        "level",
        said,
        ref=ref if ref.terms or ref.place or kind != "illuminance" else None,
        compare=_COMPARE.get(said.part.what, said.part.what),
        measure=kind if kind in _MEASURES else "temperature" if kind == "thermostat" else None,
        amounts=said.amounts("value") or (said.amounts("by") if other else ()),
        other=other,
        flags=_flags(or_setpoint=kind == "thermostat", by_some=other and said.named("by") and not said.amounts("by")),
        more=(("within", True),) if said.named("by") and not other else (),
    )


def _state(said: Said, ref: Ref) -> Leaf:
    what, flags = said.part.what, said.part.flags
    option = next((press for press in marks.PRESSES if press in flags), None) or said.option
    more = [("by_hand", True)] * ("hand" in flags) + [("count", True)] * bool(said.named("times"))
    verb = None if option and what not in ("press", "arm") else _STATE.get(what, what)
    if not (verb or option):
        return leaf("unclear", said)
    return leaf("state", said, ref=ref, verb=verb, option=_option(said, option), more=tuple(more))


def _option(said: Said, words: str | None) -> str | None:
    """Return the name of a mode as devices know it, whatever the language."""
    spans = said.spans(words or "")
    return str(spans[0].get("option")) if len(spans) == 1 and spans[0].get("option") else words


def _presence(said: Said, mentions: Mentions) -> list[Leaf]:
    what = said.part.what
    gone = what in ("leave", "away")
    people = mentions.people(said) or mentions.earlier_people(said) or ("everyone" if gone else "someone",)
    places: list[Ref | None] = [mentions.ref(said, said.quoted(slot), None) for slot in said.named("zone", "room")]
    both = len(people) > 1 and not any(span.get("joint") == "or" for span in said.spans(said.words))
    flags = _flags(moment=what in ("arrive", "leave"), both=both)
    verb = "leave" if gone else None
    return [leaf("presence", said, people=people, ref=ref, verb=verb, flags=flags) for ref in places or [None]]


def _facts(said: Said, mentions: Mentions) -> list[Leaf]:
    what = said.part.what
    if what in marks.COMPARISONS:
        return [_level(said, ref, mentions) for ref in mentions.things(said)]
    if what in marks.WHEREABOUTS:
        return _presence(said, mentions)
    if what in marks.WEATHERS:
        return [leaf("weather", said, verb=what)]
    if what in (*marks.VERBS, *marks.STATES):
        return [_state(said, ref) for ref in mentions.things(said)]
    if what == "says":
        return [leaf("phrase", said, text=said.whole("text"))] if said.named("text") else [leaf("unclear", said)]
    return [leaf("startup" if what == "startup" else _PLANNED.get(what, "unsupported"), said)]


def _persists(said: Said) -> bool:
    """Return whether a trigger is that something stays as it is, which can only be known after some time."""
    return said.part.role == "when" and said.part.what in _LEFT and any("stay" in span for span in said.wording())


def fact_in(said: Said, mentions: Mentions) -> Node:
    """Return the state, event or reading that a clause tells of."""
    if said.part.what == "cooldown":
        return leaf("at_most", said, duration=said.length("for") or said.length("every"))
    if "today" in said.part.flags:
        return group("not_yet", of=list[Node](_facts(said, mentions)))
    held, negated = said.length("for") or (VAGUE if _persists(said) else None), "not" in said.part.flags
    each = [replace(own, duration=held, negated=negated) for own in _facts(said, mentions)]
    if len(each) == 1:
        return each[0]
    joints = {span.get("joint") for span in said.spans(said.words)}
    together = "or" not in joints and (said.part.role != "when" or said.part.what in _RESTING)
    return group("all_of" if together else "any_of", of=each)


def _message(said: Said, mentions: Mentions) -> Iterator[Leaf]:
    what, flags = said.part.what, said.part.flags
    things: list[Ref | None] = [*mentions.things(said)] if said.named("thing", "room", "here") else [None]
    own = _flags(which="which" in flags, remind=what == "remind")
    if what == "announce":
        yield from (leaf("announce", said, ref=ref, text=said.message, flags=own) for ref in things)
        return
    extras = tuple((field, True) for mark, field in _EXTRAS.items() if mark in flags or said.named(mark))
    reading = things[0] if any(slot.kind in (*_MEASURES, "sensor") for slot in said.named("thing")) else None
    yield leaf("notify", said, people=mentions.people(said), text=said.message, other=reading, flags=own, more=extras)


def color_in(said: Said) -> str | None:
    """Return the colour that a clause names, unless that is a white."""
    names = (
        name for span in said.spans_in("color") if "color" in span for name in (span.get("color"), "".join(span.words))
    )
    return next((name for name in names if name in said.search.index.home.colors), None)


def _command(said: Said, ref: Ref) -> Leaf:
    what, flags = said.part.what, said.part.flags
    color, lasting = color_in(said), said.length("for")
    if what == "flash":
        return leaf("flash", said, ref=ref, color=color, duration=lasting, amounts=said.amounts("times"))
    if what == "restore":
        return leaf("restore", said, ref=ref if ref.terms or ref.kind else None)
    amounts = said.amounts("value", levels=True) + (() if color else said.amounts("color", levels=True))
    unread = "color" if said.named("color") and not (color or amounts) else None
    if not amounts and any("partly" in span for span in said.wording()):
        unread = unread or _PARTLY.get(what)
    more = [(name, True) for name in ("by", "media") if said.named(name)] + [("next", True)] * (what == "next")
    return leaf(
        "do",
        said,
        ref=ref,
        verb=_VERB.get(what, what),
        amounts=amounts,
        color=color,
        option=_option(said, said.option or (None if amounts else _worded_value(said))),
        measure=next((setting for setting in marks.SETTINGS if setting in flags and not amounts), unread),
        duration=lasting,
        flags=_flags(gradual="fade" in flags),
        more=tuple(more),
    )


def _worded_value(said: Said) -> str | None:
    """Return a value that is no number, such as "auto"."""
    return said.whole("value") if any("option" in span for span in said.spans_in("value")) else None


def _acts(said: Said, mentions: Mentions) -> list[Leaf]:
    what = said.part.what
    if what in marks.MESSAGES:
        return list(_message(said, mentions))
    if what in (*marks.VERBS, *marks.COMMANDS, "is"):
        return [_command(said, ref) for ref in mentions.things(said)]
    if what == "wait":
        return [leaf("wait", said, duration=said.length("for") or said.length("after"))]
    if what == "follow" and (leader := said.whole("than")):
        return [leaf("follow", said, ref=ref, other=mentions.ref(said, leader, None)) for ref in mentions.things(said)]
    return [leaf(_PLANNED.get(what, "unsupported"), said)]


def acts_in(said: Said, mentions: Mentions) -> list[Leaf]:
    """Return a step for each thing that a clause acts on."""
    first, *rest = _acts(said, mentions)
    if first.head != "wait":
        first = replace(first, delay=said.length("after")).flagged(*said.part.flags & {"then"})
    return [first, *rest]
