"""Tells what a sentence wants done about existing automations, if anything."""

from collections.abc import Sequence

from ..existing.catalogue import Existing
from ..model.span import Span, at
from ..tagging.tokens import name_keys
from .finding import naming
from .sentence import Sentence, tidied

_NO_OBJECT = (
    "it", "one", "filler", "det", "joint", "particle", "still", "mark", "time",
    "dur", "prep", "ask", "who", "be", "back", "again", "aside", "only",
)  # fmt: skip


def nouns_in(sentence: Sentence, *tags: str) -> list[Span]:
    """Return the words that stand for a particular automation, as against "an automation" or a script's name."""
    found = []
    for cue in sentence.find(*tags):
        before = sentence.between(sentence.segment(cue.start)[0], cue.start)[-6:]
        before = before[max((n + 1 for n, span in enumerate(before) if span.has("joint", "mark", "who")), default=0) :]
        if (
            "noun" not in cue
            and at(sentence.between(cue.end, len(sentence.text)), 0).has("who", "person")
            and "det" not in sentence.last_before(cue.start)
            and not any("noun" in s for s in before[-1:])
        ):
            continue  # "alert me"
        dets = [span for span in before if "det" in span and "all" not in span]
        new = (dets and "article" in dets[-1]) or any(
            "automation" in s and s.start < cue.start < s.end for s in sentence.spans
        )
        keys = name_keys(sentence.text[: cue.end], sentence.pack)
        device = "noun" in cue and any(
            keys[-size:] in sentence.context.search.index.by_name for size in (2, 3, 4) if len(keys) >= size
        )
        # "Automation: at 7 …" heads a new one.
        heads = (
            "relative" not in cue
            and not sentence.before(cue.start)
            and sentence.text[cue.end :].lstrip()[:1] in (":", "-")
        )
        pointed = any(
            "det" in sentence.pack.phrases.get((word,), {}) for word in sentence.last_before(cue.start).words[-1:]
        )
        bare = (
            "relative" not in cue
            and not dets
            and not pointed
            and not any(span.has("noun", "unknown", "prep", "possessive", "time") for span in before[-1:])
        )
        found += (
            []
            if new
            or device
            or heads
            or (bare and "plural" not in cue and not sentence.text[cue.end :].lstrip()[:1].isdigit())
            else [cue]
        )
    return found


def leads_with(sentence: Sentence, cues: Sequence[Span]) -> bool:
    """Return whether some segment that asks for something opens with a cue: "change …", "stop …"."""
    openers = (
        cue for cue in cues if not cue.has("add", "shift", "bare") or (cue.has("edit") and not cue.has("add", "bare"))
    )
    small = ("filler", "ask", "joint", "do", "it")
    return any(
        all(s.has(*small) for s in sentence.between(sentence.segment(cue.start)[0], cue.start)) for cue in openers
    )


def new_name(sentence: Sentence) -> tuple[int, str] | None:
    """Return where the new name starts in a request to rename, and the name if it is given."""
    cue = next((c for c in sentence.find("rename") if "weak" not in c or sentence.find("noun")), None)
    if cue is None or ("weak" in cue and not all(s.has("filler", "ask") for s in sentence.before(cue.start))):
        return None
    quotes = [span for span in sentence.spans if "quote" in span and span.start > cue.start]
    links = sentence.find("to", within=(cue.end, len(sentence.text)))
    if quotes and (len(quotes) > 1 or not links or links[0].end <= quotes[0].start):
        return quotes[-1].start, quotes[-1].get("quote")
    nouns = sentence.find("noun", within=(cue.end, len(sentence.text)))
    links = [link for link in links if not nouns or link.start > nouns[0].start] or links
    start = links[0].end if links else nouns[0].end if nouns else cue.end if len(cue.words) > 1 else len(sentence.text)
    end = min(
        (c.start for c in sentence.find("swap", within=(start, len(sentence.text))) if "amend" in c),
        default=len(sentence.text),
    )
    last = [c.start for c in sentence.find("prefix") if c.start > start and not sentence.text[c.end :].strip(" .!?")]
    end = min([end, *last]) if cue.words[0] not in sentence.pack.script.plain(sentence.text) else end
    return start, tidied(sentence.whole[start:end]).rstrip(".!?")


def _gives_a_value(sentence: Sentence, cue: Span) -> bool:
    """Return whether "stop" or "forget" only leads up to a new value: "stop at 10, not 11", "…, have it run at 7"."""
    values = [item for item in sentence.items if item.kind in ("point", "length", "amount") and item.start >= cue.end]
    segment = sentence.segment(cue.start)
    ends = "stopping" in cue and values and values[0].kind == "point" and not sentence.between(cue.end, values[0].start)
    return bool(ends and values[0].span.get("time").kind == "at") or any(
        item.start >= segment[1]
        and sentence.asks(item.start)
        and sentence.governing(item.start, "edit", "swap", "only")
        for item in values
    )


def _is_within_one(sentence: Sentence, part: Span) -> bool:
    """Return whether an automation is named as what holds something: "the alert in the porch automation"."""
    nouns = sentence.find("noun", within=(part.end, sentence.segment(part.start)[1]))
    links = sentence.between(part.end, nouns[0].start) if nouns else []
    return any("prep" in span for span in links) and sentence.is_near(part.end, nouns[0].start, "particle")


def whole_verb(text: str, entry: Existing, sentence: Sentence) -> str | None:
    """Return delete, pause or resume, if that is said of the automation itself rather than of a part of it."""
    own = Sentence(text, sentence.context, naming(text, entry, sentence.context))
    nouns = own.find("noun", "told", "one")
    taken = [cue for cue in own.find("strip") if "edit" in cue and "negative" not in cue and len(cue.words) > 1]
    if any(own.is_near(cue.end, n.start) and "name" not in n for cue in taken for n in own.find("noun")):
        return "delete"  # "take out the automation that …"
    if own.find("piece", "regardless") or (own.find("lifted") and own.find("out")):
        return None
    for kind in ("resume", "pause", "delete", "stopping", "off"):
        for cue in own.find(kind):
            segment = own.segment(cue.start)
            later = [noun for noun in nouns if cue.end <= noun.start < segment[1]]
            earlier = [noun for noun in nouns if noun.end <= cue.start]
            between = own.between(cue.end, later[0].start if later else segment[1])
            limited = any(
                s.get("mark") in ("when", "if", "while", "unless")
                or (
                    s.get("time")
                    and s.get("time").kind in ("days", "window", "after", "before", "part", "season")
                    and s.get("time").repeats is not False
                )
                for s in own.between(later[0].end if later else cue.end, segment[1])
            )
            described = later and (
                "relative" in later[0]
                or any(
                    own.is_near(later[0].end, c.start)
                    for c in own.find("relating", within=(later[0].end, segment[1]))[:1]
                )
                or kind == "delete"
            )
            if (
                kind == "delete"
                and later
                and "name" not in later[0]
                and own.find("noun")
                and "told" in later[0]
                and (len(entry.things_in("actions")) > 1 or _is_within_one(own, later[0]))
            ):
                continue  # "in that automation, lose the notification"
            if (
                kind == "delete"
                and any(s.has("time") for s in between)
                and len({t for rule in entry.plan.rules for t in rule.triggers}) > 1
            ):
                continue  # "get rid of the evening feed" is about one of its times
            if "negative" in cue and any(s.get("mark") in ("when", "if", "while") for s in own.before(cue.start)):
                continue  # "while we have guests I don't want it running"
            described = described or (kind == "delete" and not later and "negative" not in cue)
            if (
                (kind in ("delete", "stopping") and _gives_a_value(own, cue))
                or own.keeps(cue.start)
                or (limited and not described and not any(s.get("mark") == "until" for s in own.spans))
            ):
                continue
            if kind == "off":
                switched = [n for n in earlier if "noun" in n and own.is_near(n.end, cue.start)]
                if switched and any(s.has("do") for s in own.before(switched[-1].start)[-3:]):
                    return "pause"
                continue
            sources = own.find("source", "to", within=(cue.end, later[0].start)) if later else []
            sources = [source for source in sources if "noun" in later[0] or "former" in source]
            if sources and not own.is_near(cue.end, sources[-1].start):
                continue  # "remove the lamp from …"
            pronoun = not later and all(s.has(*_NO_OBJECT) for s in between[:2])
            if (
                "switching" in cue
                and not (later and "noun" in later[0] and own.is_near(cue.end, later[0].start))
                and not (
                    pronoun
                    and len(cue.words) > 2
                    and not any(
                        i.kind in ("point", "length")
                        for i in own.items
                        if i.start > cue.start and not own.find("for_now") and "lasting" not in i.span
                    )
                )
            ):
                continue
            if kind == "stopping" and not later and any(s.has("noun", "verb", "tell") for s in between[:2]):
                continue  # "stop opening the blinds" is about one of its actions
            if kind == "stopping" and later and own.find("former", within=(later[0].end, segment[1])):
                continue  # "stop it from announcing"
            trails = (
                kind == "pause"
                and "switching" not in cue
                and earlier
                and own.is_near(earlier[-1].end, cue.start, "modal")
            )
            other = any(own.is_near(cue.end, c.start) for c in own.find("other"))
            if later or pronoun or trails or other or (kind != "stopping" and "negative" not in cue and not nouns):
                pauses = kind != "delete" or (own.find("keeping", "for_now", "pause") and not own.find("for_good"))
                return (
                    "resume"
                    if kind == "resume"
                    else "pause"
                    if pauses and not (kind == "stopping" and (own.find("for_good") or own.find("delete")))
                    else "delete"
                )
    return None
