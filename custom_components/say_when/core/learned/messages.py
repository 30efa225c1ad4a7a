"""Makes the leaves for messages: notifications, announcements, reports and questions."""

from collections.abc import Iterator
from dataclasses import replace

from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.places import LOW, OFFLINE, WAITING
from .blanks import MEASURES, flags_of, leaf
from .clauses import QUOTES, Said
from .mentions import Mentions

_VOICES = ("speaker", "satellite", "player", "tv")
_MEANS = (*_VOICES, "notifier", "camera")
_REPORTED = {"online": WAITING, "error": OFFLINE, "start": "on", "run": "on"}


def _things(said: Said, mentions: Mentions, *kinds: str | None, rooms: bool = False) -> list[Ref]:
    """Return a clause's things of some kinds. With `rooms`, its rooms are theirs, or stand for them."""
    kept = [
        s for s in said.slots if (s.kind in kinds if s.name == "thing" else rooms or s.name not in ("room", "here"))
    ]
    own = replace(said, slots=tuple(kept))
    return mentions.things(own) if own.named("thing", "room", "here") else []


def _readings(said: Said, mentions: Mentions) -> list[Ref]:
    """Return the things whose value is told. One that set the rule off is told of anyway."""
    told = mentions.kinds_outside(said)
    kinds = {
        s.kind
        for s in said.named("thing")
        if s.kind in (*MEASURES, "sensor") or s.kind not in (*_MEANS, *told, "device")
    }
    refs = _things(said, mentions, *kinds, rooms=said.part.what != "announce") if kinds else []
    # Of "how warm it is outside", its kind stands for the words that only ask.
    asking = ("question", "vague", "mark", "verb", "adj", "level", "left")
    return [
        replace(
            ref,
            terms=tuple(
                t
                for t in ref.terms
                if t.concept
                or said.search.reach(t)
                or not any(span.has(*asking) for span in said.spans(" ".join(t.words)))
            ),
        )
        for ref in refs
    ]


def _title(said: Said) -> str | None:
    if not (words := said.whole("title")):
        return None
    more = said.last_word_after(said.named("title")[-1])
    return (words + ("" if said.search.index.pack.signs["separable"].search(more) else more)).strip(QUOTES) or None


def _addressed(head: str, said: Said, mentions: Mentions) -> Leaf:
    flags, cameras = said.part.flags, _things(said, mentions, "camera")
    people = tuple(own for own in mentions.people(said) if own != "present")
    people = ("me",) if set(people) == {"me", "us"} else people  # "give us a list on my phone"
    return leaf(
        head,
        said,
        people=() if said.named("present") and people == ("someone",) else people,
        ref=next(iter(_things(said, mentions, "notifier")), None),
        text=said.message,
        title=_title(said),
        picture=next(iter(cameras), Ref(kind="camera")) if "picture" in flags else None,
        flags=flags_of(urgent="urgent" in flags, at_home=said.named("present")),
    )


def messages_in(said: Said, mentions: Mentions) -> Iterator[Leaf]:
    """Yield a leaf for each speaker or notifier, and for each further value that is told."""
    flags = flags_of(which="which" in said.part.flags, remind=said.part.what == "remind") | said.part.flags & {"clears"}
    if said.part.what == "announce":
        voices: list[Ref | None] = [*_things(said, mentions, *_VOICES, "device", rooms=True)]
        if not voices and not said.named("thing") and (named := mentions.named_apart(said)):
            voices = [named]
        everywhere = Ref(quantity="all") if any("anywhere" in span for span in said.wording()) else None
        each = [leaf("announce", said, ref=ref, text=said.message, flags=flags) for ref in voices or [everywhere]]
    else:
        own = _addressed("notify", said, mentions).flagged(*flags)
        each = [replace(own, ref=None), own] if own.ref and set(own.people) - {"me", "us", "everyone"} else [own]
    readings = _readings(said, mentions)
    for own in each:
        yield replace(own, other=next(iter(readings), None))
        yield from (replace(own, other=ref, text=None) for ref in readings[1:])


def question_in(said: Said, mentions: Mentions) -> Leaf:
    """Return the leaf for asking first."""
    return replace(_addressed("ask_first", said, mentions), duration=said.length("for"))


def _state_reported(said: Said) -> str | None:
    spans = said.spans_in("option", "value") or said.wording()
    verbs = (
        span.get("verb") or (LOW if span.get("vague") == "below" else None)
        for span in spans
        if not span.has("tell", "do", "send")
    )
    verb = next(
        (own for own in verbs if own and (said.named("option") or own not in ("on", "off", "in", "out", "up", "down"))),
        None,
    )
    denied = any("not" in span for span in said.spans(said.words))
    turned = {"lock": "unlock", "close": "open", "online": OFFLINE, "off": "on"}.get(verb or "") if denied else None
    return turned or _REPORTED.get(verb or "", verb)


def reports_in(said: Said, mentions: Mentions) -> list[Leaf]:
    """Return a leaf for each class of things that is reported on."""
    own = _addressed("report", said, mentions).filled("that_are", _state_reported(said))
    if "aloud" in said.part.flags:
        own = replace(own, ref=next(iter(_things(said, mentions, *_VOICES)), None)).flagged("aloud")
    kinds = {slot.kind for slot in said.named("thing")} - {"notifier", *(_VOICES if "aloud" in said.part.flags else ())}
    # "A battery report" has its class in its wording.
    spans = said.wording() if said.named("thing") else [*said.wording(), *said.spans(said.text)]
    worded = (span.get("noun").concept for span in spans if "noun" in span)
    kind = said.part.kind or next((own for own in worded if own in ("battery", "update")), None)
    classes = _things(said, mentions, *kinds, rooms=True) or [mentions.ref(said, "", kind)]
    classes = [replace(ref, kind=ref.kind or kind) for ref in classes]
    return [replace(own, other=ref, amounts=said.amounts("value")) for ref in classes]
