"""Makes the nodes for one clause: what is so, when it is, or what is done."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..constructs.timings import head_for
from ..model import marks
from ..model.meaning import Leaf, Node, group
from ..model.mention import Ref
from ..model.reports import PRESS_COUNTS
from ..model.span import Span
from ..model.values import DAY, STEPS, VAGUE, Amount, Timing, TimingKind
from .blanks import COMPARE, MEASURES, flags_of, leaf
from .clauses import QUOTES, Said
from .deeds import deeds_in
from .mentions import Mentions
from .messages import messages_in, question_in, reports_in
from .outlooks import SUN_MEASURES, by_chance, cheapest_in, forecast_in, random_wait, set_time_in, sun_in

_STATE = {"trigger": "goes_off", "is": None}
_VERB = {"set": None, "is": None}
_BOUNDS: Mapping[str, TimingKind] = {"above": "after", "at_least": "after", "below": "before", "at_most": "before"}
"""What "the time is greater than 7" and the like come to."""
_RESTING = ("close", "off", "lock", "clear")
"""Of "the doors and windows", all are shut, but any is open."""
_LEFT = ("open", "on", "unlock")
_TIMED = ("forecast", "cheapest", "set_time")
"""The facts whose length is not how long they have been so."""
_PARTLY = {"on": "brightness", "open": "position", "close": "position"}
"""What "a little" leaves open."""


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
    if said.search.index.pack.signs["parity"].search(said.words):
        return [leaf("unsupported", said)]
    if any("amount" in span or "num" in span for span in said.spans(said.words)):
        # In a time, a number that is left over with two decimals is a clock.
        said = replace(said, words=re.sub(r"(?<![\d.])(\d\d?)\.([0-5]\d)(?![\d.]\d)", r"\1:\2", said.words))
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
            own = replace(own, timing=timing, negated=negated)
            own = by_chance(said, own) if "random" in said.part.flags else own
        found.append(replace(own, id=own.id + span.start, said=said.words[span.start : span.end]))
    if found and worded and said.part.role == "unless" and not any(own.negated for own in found):
        # The denial came last, as in "on Sundays, don't". One that the grammar took in has turned its time round.
        turned = any(_holds_a_denial(said, own.said) for own in found)
        found = found if turned else [replace(own, negated=True) for own in found]
    return found or [_untimed(said)]


def _freezing(said: Said) -> tuple[Amount, ...]:
    spans = said.wording()
    return (Amount(0, "°C"),) if any("freezing" in s for s in spans) and any("compare" in s for s in spans) else ()


def _level(said: Said, ref: Ref, mentions: Mentions) -> Leaf:
    kinds = [slot.kind for slot in said.named("thing")] or [said.part.kind]
    kind = ref.kind if len(set(kinds)) > 1 else kinds[0]
    # What is measured may be said apart from the thing that measures it.
    told = {span.get("measure") or ("noun" in span and span.get("noun").concept) for span in said.spans(said.words)}
    kind = next((own for own in MEASURES if own in told), kind) if kind not in MEASURES else kind
    other = mentions.ref(said, words, kind) if (words := said.whole("than")) else None
    return leaf(
        "level",
        said,
        ref=ref if ref.terms or ref.place or kind != "illuminance" else None,
        compare=COMPARE.get(said.part.what, said.part.what),
        measure=kind if kind in MEASURES else "temperature" if kind == "thermostat" else None,
        amounts=said.amounts("value") or said.amounts("by") or _freezing(said),
        other=other,
        flags=flags_of(
            or_setpoint=kind == "thermostat",
            by_some=other and said.named("by") and not said.amounts("by"),
            by=said.named("by") and not (other or said.named("value")),
        ),
    )


def _count(said: Said) -> int | None:
    """Return how many times something is to happen: "more than three times" is four."""
    numbers = (span.get("ord") for span in said.spans_in("times"))
    count = next((own.value for own in said.amounts("times")), None) or next(filter(None, numbers), None)
    return int(count) + any(span.get("compare") == "above" for span in said.spans(said.words)) if count else None


def _state(said: Said, ref: Ref) -> Leaf:
    what, flags = said.part.what, said.part.flags
    option = next((press for press in marks.PRESSES if press in flags), None) or said.option
    count = _count(said)
    if what == "press" and count in PRESS_COUNTS.values() and not said.named("for", "span"):
        option, count = next(style for style, own in PRESS_COUNTS.items() if own == count), None
    if said.named("times") and not (count or option):
        return leaf("unclear", said)
    verb = None if option and what not in ("press", "arm") else _STATE.get(what, what)
    if not (verb or option):
        return leaf("unclear", said)
    return leaf(
        "state",
        said,
        ref=ref,
        verb=verb,
        option=_option(said, option),
        count=count,
        flags=flags_of(by_hand="hand" in flags and what != "press"),
    )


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
    flags = flags_of(moment=what in ("arrive", "leave"), both=both)
    verb = "leave" if gone else None
    return [leaf("presence", said, people=people, ref=ref, verb=verb, flags=flags) for ref in places or [None]]


def _facts(said: Said, mentions: Mentions) -> list[Leaf]:
    what = said.part.what
    if not {said.part.kind, *(slot.kind for slot in said.named("thing"))}.isdisjoint(SUN_MEASURES):
        return [sun_in(said)]
    others = mentions.kinds_outside(said)
    if (
        what in marks.COMPARISONS
        and others & set(SUN_MEASURES)
        and not (said.named("thing") or said.part.kind in others)
    ):
        return [sun_in(said)]  # "and back once it is under 15 degrees"
    if what in ("cheapest", "helper"):
        return [(cheapest_in if what == "cheapest" else set_time_in)(said, mentions)]
    if "ahead" in said.part.flags or what == "frost":
        return [forecast_in(said)]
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
    return [leaf("startup" if what == "startup" else "unsupported", said)]


def _persists(said: Said) -> bool:
    """Return whether a trigger is that something stays as it is, which can only be known after some time."""
    return said.part.role == "when" and said.part.what in _LEFT and any("stay" in span for span in said.wording())


def _is_scheduled(own: Leaf) -> bool:
    return own.head == "state" and own.ref is not None and own.ref.kind == "calendar"


def fact_in(said: Said, mentions: Mentions) -> Node:
    """Return the state, event or reading that a clause tells of."""
    if said.part.what == "cooldown":
        return leaf("at_most", said, duration=said.length("for") or said.length("every"))
    if "today" in said.part.flags:
        return group("not_yet", of=list[Node](_facts(said, mentions)))
    held, negated = said.length("for") or (VAGUE if _persists(said) else None), "not" in said.part.flags
    if said.named("times") and (within := said.length("span")):
        held = DAY if within == VAGUE else within
    each = [
        replace(own, duration=own.duration if own.head in _TIMED else held, negated=negated)
        for own in _facts(said, mentions)
    ]
    if (lead := held or said.length("after")) and said.search.index.pack.signs["before"].search(said.unslotted):
        each = [replace(own, duration=None, delay=lead) if _is_scheduled(own) else own for own in each]
    if len(each) == 1:
        return each[0]
    joints = {span.get("joint") for span in said.spans(said.words)}
    together = "or" not in joints and (said.part.role != "when" or said.part.what in _RESTING)
    return group("all_of" if together else "any_of", of=each)


def color_in(said: Said) -> str | None:
    """Return the colour that a clause names, unless that is a white."""
    names = (
        name for span in said.spans_in("color") if "color" in span for name in (span.get("color"), "".join(span.words))
    )
    return next((name for name in names if name in said.search.index.home.colors), None)


def _title(said: Said) -> str | None:
    """Return what is to be played, without "my" and "playlist"."""
    pack, words = said.search.index.pack, (said.whole("media") or "").split()
    plain = [pack.script.plain(word) for word in words]
    led = len(words) > 1 and "det" in pack.phrases.get((plain[0],), {})
    kept = [word for word, own in zip(words[led:], plain[led:], strict=True) if own not in pack.groups["collections"]]
    return " ".join(kept or words).strip(QUOTES) or None


def _command(said: Said, ref: Ref) -> Leaf:
    what, flags = said.part.what, said.part.flags
    color, lasting = color_in(said), said.length("for")
    if what == "flash":
        return leaf("flash", said, ref=ref, color=color, duration=lasting, amounts=said.amounts("times"))
    if what == "restore":
        return leaf("restore", said, ref=ref if ref.terms or ref.kind else None)
    amounts = said.amounts("value", levels=True) + (() if color else said.amounts("color", levels=True))
    if not (amounts or said.slots) and said.part.role == "else":
        amounts = tuple(Amount(float(span.get("level")), "level") for span in said.wording() if "level" in span)
    unread = "color" if said.named("color") and not (color or amounts) else None
    if not amounts and any("partly" in span for span in said.wording()):
        unread = unread or _PARTLY.get(what)
    if moves := bool(said.named("by") and not (amounts or said.named("media"))):
        amounts = said.amounts("by") or tuple(
            Amount(1, span.get("unit")) for span in said.spans_in("by") if "unit" in span
        )
        if said.search.index.pack.signs["steps"].search(said.whole("by") or ""):
            amounts = tuple(Amount(own.value, STEPS) for own in amounts if own.value != 1)
        unread = None
    if not amounts and (seconds := said.length("value")) and seconds != VAGUE:
        lasting = seconds  # a timer's
    media = _title(said)
    return leaf(
        "do",
        said,
        ref=ref,
        verb="play" if media else _VERB.get(what, what),
        amounts=amounts,
        color=color,
        option=_option(
            said, None if media or what == "reset" else said.option or (None if amounts else _worded_value(said))
        ),
        measure=next((setting for setting in marks.SETTINGS if setting in flags and (moves or not amounts)), unread),
        duration=lasting,
        flags=flags_of(gradual="fade" in flags, by=moves, warns="before" in flags and what == "down"),
        media=media,
    )


def _worded_value(said: Said) -> str | None:
    """Return a value that is no number, such as "auto"."""
    return said.whole("value") if any("option" in span for span in said.spans_in("value")) else None


def _acts(said: Said, mentions: Mentions) -> list[Leaf]:
    what = said.part.what
    if what in marks.MESSAGES:
        return list(messages_in(said, mentions))
    if what in ("report", "ask"):
        return reports_in(said, mentions) if what == "report" else [question_in(said, mentions)]
    if what in (*marks.VERBS, *marks.COMMANDS, "is"):
        return [_command(said, ref) for ref in mentions.things(said)]
    if what == "wait" and "random" in said.part.flags:
        return [random_wait(said, "for" if said.named("for") else "after")]
    if what == "wait":
        return [leaf("wait", said, duration=said.length("for") or said.length("after"))]
    if what == "follow" and (leader := said.whole("than")):
        return [leaf("follow", said, ref=ref, other=mentions.ref(said, leader, None)) for ref in mentions.things(said)]
    return deeds_in(said, mentions)


def acts_in(said: Said, mentions: Mentions) -> list[Leaf]:
    """Return a step for each thing that a clause acts on."""
    first, *rest = _acts(said, mentions)
    flags = said.part.flags
    if "tap" in flags:
        first = first.filled("caption", (said.whole("label") or "").strip(QUOTES) or None)
        first = first.flagged("on_tap", *flags_of(same_button="and" in flags))
        rest = [own.flagged("on_tap", "same_button") for own in rest]
    if first.head != "wait" and "random" in flags and said.named("after"):
        return [random_wait(said, "after"), first, *rest]
    if first.head != "wait":
        first = replace(first, delay=said.length("after")).flagged(*flags & {"then"})
    return [first, *rest]
