"""Takes things, messages, waits and times out of an automation."""

from dataclasses import replace

from ..model.plan import Wait
from ..model.values import DAY_PARTS, HOUR, Clock
from .choosing import apart
from .draft import Draft
from .members import DOING
from .messages import spoken
from .sentence import Item


def _stripped(draft: Draft, item: Item) -> bool:
    """Return whether an item is what "remove", "stop" or "leave … out" is said of."""
    sentence, segment = draft.sentence, draft.sentence.segment(item.start)
    skip = (*DOING, "particle", "who", "to", "modal", "unknown", "noun", "tell", "filler", "person", "ask")
    cue = sentence.leading(item, "strip", also=skip)
    if piece := next(
        (c for c in sentence.find("piece", within=(segment[0], item.start)) if not sentence.keeps(c.start)), None
    ):
        # "Take out the bit where the speaker talks".
        first = next(
            i for i in sentence.items if i.start > piece.start and (i is item or i.kind == "tell" or draft.present(i))
        )
        cue = cue or (sentence.leading(Item("", piece.start, piece.end, None), "strip") if first is item else None)
    if (
        cue
        and "negative" in cue
        and item.kind == "thing"
        and item.value.terms
        and all(map(draft.context.search.index.is_place, item.value.terms))
        and not sentence.find("noun", within=segment)
    ):
        return False
    if (
        cue
        and "negative" in cue
        and any(draft.is_used(i.start) for i in sentence.items if cue.end <= i.start < segment[1])
    ):
        return False  # "stop opening the blinds at weekends" has been dealt with as being about days
    if cue and cue.start >= segment[0] and not draft.is_used(cue.start) and not ("bare" in cue and draft.changed):
        # In "stop the doorbell from announcing" it is the announcing that goes.
        return not (
            "stopping" in cue
            and any("source" in c and "former" in c for c in sentence.cues if item.end <= c.start < segment[1])
        )
    lifted = sentence.leading(item, "lifted", also=("noun",))
    out = [
        c
        for c in sentence.find("out", "after", within=(item.end, segment[1]))
        if sentence.is_near(item.end, c.start, "noun", "unknown", "tell", "condition")
    ]
    if (
        lifted
        and (source := sentence.trailing(item, "former"))
        and sentence.trailing(Item("", source.start, source.end, None), "noun")
    ):
        return True  # "pull the lamp from the bedtime automation"
    return bool(out and (lifted or "after" in out[0])) or bool(
        sentence.trailing(item, "negative")
        and sentence.asks(item.start)
        and "standing" in (sentence.trailing(item, "negative") or item.span)
        and not any(i.start > item.start and i.kind != "person" for i in sentence.items if i.start < segment[1])
    )


def strip(draft: Draft) -> None:
    """Take out the things, messages, waits and times that are no longer wanted."""
    sentence = draft.sentence
    acted = [item for item in sentence.items if item.kind == "thing" and draft.present(item, "actions")]
    # "The dog hates the vacuum, so don't start it".
    pronouns = [
        replace(earlier[-1], start=span.start, end=span.end)
        for span in sentence.spans
        if "it" in span
        and "det" not in span
        and not draft.changed
        and sentence.last_before(span.start).has("verb", "do")
        and (earlier := [item for item in acted if item.end <= span.start])
    ]
    for item in [
        i for i in (*draft.items("thing", "tell", "point", "part", "length"), *pronouns) if _stripped(draft, i)
    ]:
        parts = draft.parts()
        if item.kind == "tell":
            going = [part for part in draft.tells() if spoken(part) == (item.value == "speak")]
        elif item.kind in ("point", "part"):
            point, slack = (
                (item.value, 0) if item.kind == "point" else (Clock(DAY_PARTS[item.value.part].middle), 4 * HOUR)
            )
            slots = [slot for slot in draft.slots() if slot.name == "at" and apart(slot.value, point) <= slack][:1]
            going = [slot.part for slot in slots if len(slot.part.like) == 1]
            for slot in (slot for slot in slots if len(slot.part.like) > 1):
                del slot.part.node["at"][[like.point for like in slot.part.like].index(slot.value)]
        elif item.kind == "length":
            going = [part for part in parts if Wait(item.value) in part.like]
        else:
            things = draft.present(item, "actions") or draft.present(item, "triggers") or draft.present(item)
            if len(things) > 1 and item.value.quantity == "one":  # "that door" is the one spoken of before
                spoken_of = {i for own in sentence.items if own.end <= item.start for i in draft.present(own)}
                things = tuple(i for i in things if i in spoken_of) or things
            sections = (
                ("conditions",)
                if sentence.find("condition")
                else ("triggers",)
                if sentence.find("trigger")
                else ("actions",)
                if draft.present(item, "actions")
                else ("triggers", "conditions")
            )
            going = [part for part in parts if part.section in sections and set(things) & set(part.things)]
            verbs = [
                s.get("verb")
                for s in sentence.between(*sentence.segment(item.start))
                if s.get("verb")
                and not any(
                    c.start <= s.start < c.end
                    for c in sentence.find("strip", "out")
                    if "negative" in c or sentence.find("lifted")
                )
            ]
            named = [
                p
                for p in going
                if any(draft.home.things[things[0]].kind.command_for(verb) in p.commands for verb in verbs)
            ]
            going = named or going
            for part in [
                p
                for p in going
                if set(draft.existing.names.targets(p.node, p.kind.partition(".")[0]) or ()) - set(things)
                and not spoken(p)
            ]:
                draft.retarget(part, things, ())
                going.remove(part)
        draft.remove(going)
        if draft.changed:
            draft.use(item.start, item.end)
            if item.kind in ("point", "part"):
                break  # what follows only says what happens then
    for cue in sentence.find("slot"):
        if cue.get("slot") == "length" and not draft.changed and _stripped(draft, Item("", cue.start, cue.end, None)):
            for slot in (slot for slot in draft.slots() if slot.name == "for" and slot.value):
                slot.part.node.get("options", slot.part.node).pop("for")
            draft.remove([part for part in draft.parts("actions") if "delay" in part.node])
