"""Adds, replaces and removes conditions and triggers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..existing.parts import Part
from ..existing.replay import entities_in
from ..model.meaning import group
from ..model.plan import At, Fact, Is, Level, Located, Trigger, Weekdays, Window
from ..model.span import Span
from ..reading.ranking import Reading
from .amending import put_conditions, put_triggers
from .choosing import is_value
from .draft import Draft
from .fragments import fragment, nodes_for, settled
from .sentence import Item

_MARKS = ("when", "if", "only", "unless", "while", "after")


def is_negated(draft: Draft, start: int) -> bool:
    """Return whether "don't", "skip" or the like governs what starts at a position."""
    sentence = draft.sentence
    first, end = sentence.segment(start)
    cues = [
        cue
        for cue in sentence.find("negative", "pause", within=(first, start))
        if cue.end <= start and "switching" not in cue
    ]
    if (nearest := sentence.governing(start, "negative", "pause", "add")) and "add" in nearest and "edit" in nearest:
        return False  # "skip Fridays and add Saturdays"
    if all(span.has("joint", "filler", "ask") for span in sentence.between(first, start)) and not cues:
        # "If guest mode is on, don't run it".
        later = sentence.find("negative", within=(start + 1, sentence.segment(end)[1]))
        stopped = any(span.get("joint") == "stop" for span in sentence.between(end, end + 1))
        cues = [
            c
            for c in later
            if c.has("edit", "delete")
            and "bare" not in c
            and ((c.start >= end and not stopped and sentence.asks(c.start)) or c.has("stopping", "delete"))
        ]
    only = sentence.find("only", within=(cues[-1].end, start + 1)) if cues else ()
    return bool(cues) and not only and not draft.is_used(cues[-1].start)


def _starts(draft: Draft) -> Iterator[Span]:
    """Yield the spans with which a condition or a trigger may begin."""
    for span in draft.sentence.spans:
        timing = span.get("time")
        timed = timing is not None and timing.kind in ("window", "after", "before", "part", "season")
        if (span.get("mark") in _MARKS or timed) and not draft.is_used(span.start) and draft.sentence.asks(span.start):
            yield span


def _same_subject(fact: Fact | Trigger, part: Part) -> bool:
    if isinstance(fact, Window):
        return any(isinstance(like, Window) for like in part.like)
    return bool(own := set(entities_in(fact))) and own == set(entities_in(part.like))


def _without_values[T](fact: T) -> T:
    if isinstance(fact, Level):
        return replace(fact, above=fact.above and 1, below=fact.below and 1, held=0, inclusive=False)
    return replace(fact, held=0) if isinstance(fact, Is | Located) else fact


def _already(facts: Sequence[Fact | Trigger], parts: Sequence[Part]) -> bool:
    """Return whether some parts have these facts, but for their values."""
    known = [_without_values(like) for part in parts for like in part.like]

    def covered(fact: Fact | Trigger) -> bool:
        if isinstance(fact, Is | Located):
            wanted, own = getattr(fact, "state", "") + str(fact.negated), set(entities_in(fact))
            return any(
                type(k) is type(fact)
                and getattr(k, "state", "") + str(k.negated) == wanted
                and (own <= set(entities_in(k)) or (len(own) > 1 and own & set(entities_in(k))))
                for k in known
            )
        return _without_values(fact) in known

    return bool(facts) and all(map(covered, facts))


def _add_condition(draft: Draft, reading: Reading, negated: bool) -> None:
    facts, nodes = reading.plan.rules[0].conditions, nodes_for(reading, "only_if")
    outdated = [p for p in draft.parts("conditions") if len(p.path) == 2 and any(_same_subject(f, p) for f in facts)]
    if negated:
        nodes = (group("unless", of=[group("all_of", of=list(nodes))] if len(nodes) > 1 else list(nodes)),)
        # "Not at night" narrows the hours that there are.
        outdated = [] if len(facts) > 1 or isinstance(facts[0], Window) else outdated
    put_conditions(draft, nodes, outdated)


def _trigger(draft: Draft, span: Span) -> None:
    sentence, own = draft.sentence, draft.parts("triggers")
    segment = sentence.segment(span.start)
    # What sets an automation off changes only if that is plainly asked for. In "when it runs, also …" it is not.
    before = sentence.between(segment[0], span.start)
    opens = all(s.has("filler", "joint", "ask") for s in before) and any(
        s.has("it", "modal") for s in sentence.between(span.end, segment[1])
    )
    adds = bool(sentence.find("add", within=segment)) and not opens
    replaces = any("amend" in cue for cue in sentence.find("swap", "old")) or any(
        "bare" in cue for cue in sentence.find("old")
    )
    replaces |= any(s.get("verb") in ("trigger", "run") or "happen" in s for s in before) and bool(
        sentence.find("amend")
    )
    if (
        sentence.leading(Item("", span.start, span.end, None), "old")
        or not (adds or replaces)
        or sentence.find("condition")
    ):
        return
    if not (found := fragment(draft, "triggers", span.start)):
        return
    triggers = found[0].plan.rules[0].triggers if found[0].plan.rules else ()
    if _already(triggers, draft.parts("triggers", "conditions")) or any(isinstance(t, At) for t in triggers):
        return
    described = any(
        sentence.is_near(cue.end, span.start, "noun", "verb", "particle")
        for cue in sentence.find("noun", within=segment)
    ) and not sentence.find("add", "swap", "edit", within=segment)
    vague = not triggers and (
        not sentence.find("add", "swap", within=segment)
        or any(draft.present(i) for i in draft.items("thing") if span.start < i.start < found[1])
    )
    if described or vague:
        return  # "when it is too humid" says which automation, and gives no value
    reading = settled(draft, "triggers", found[0])
    rule = reading.plan.rules[0]
    adds = adds and not sentence.find("old")
    old = [part for part in own if not part.awaited and any(_same_subject(t, part) for t in rule.triggers)]
    mentioned = {
        i for item in draft.items("thing") if sentence.leading(item, "old", also=("mark",)) for i in draft.present(item)
    }
    old = [part for part in own if mentioned.intersection(part.things)] or old[:1]
    put_triggers(draft, nodes_for(reading, "when"), [] if adds else old, adds)
    draft.use(span.start, found[1])
    draft.use_contrasts(found[1])


def add_whens(draft: Draft) -> None:
    """Take each "only if", "not when" or "also when" as a new condition or trigger."""
    sentence = draft.sentence
    for span in _starts(draft):
        first, item = sentence.segment(span.start)[0], Item("", span.start, span.end, None)
        negated = is_negated(draft, span.start) != (span.get("mark") == "unless")
        limits = span.get("mark") in ("only", "unless") or is_negated(draft, span.start)
        limits |= bool(
            sentence.find("only", within=(first, span.start))
            or (sentence.find("condition") and sentence.find("add"))
            or sentence.trailing(item, "only")
        )
        if sentence.find("regardless", within=(first, span.end)) or sentence.leading(item, "delete"):
            continue
        if (not limits and span.get("mark") in ("when", "after")) or (
            not limits
            and span.get("mark") == "if"
            and sentence.find("add")
            and not sentence.find("condition")
            and sentence.leading(item, "add", also=("verb", "do", "become"))
        ):
            _trigger(draft, span)
            continue
        timed = [part for part in draft.parts("conditions") if any(isinstance(like, Window) for like in part.like)]
        whole = (
            "time" in span
            and span.get("time").kind == "window"
            and (timed or not any(isinstance(t, At) for p in draft.parts("triggers") for t in p.like))
        )
        if "time" in span and not (limits or whole):
            continue
        if "time" in span and span.get("time").kind in ("after", "before") and timed and not negated:
            continue  # one end of the stretch that is there moves
        if (
            whole
            and (pair := sentence.halves(next(i for i in sentence.items if i.start == span.start)))
            and not limits
            and sentence.find("amend")
            and _moves(draft, pair[0])
        ):
            continue
        found = fragment(draft, "conditions", span.start, span.end)
        facts = found[0].plan.rules[0].conditions if found and found[0].plan.rules else ()
        if found is None:
            continue
        stated = draft.parts("conditions") + (
            []
            if limits and not all(isinstance(f, Level) or getattr(f, "held", 0) for f in facts)
            else draft.parts("triggers")
        )
        if _already(facts, stated) and not negated and not any(isinstance(fact, Window) for fact in facts):
            continue
        if negated and _already(facts, draft.parts("triggers")):
            going = [part for part in draft.parts("triggers") if any(_same_subject(f, part) for f in facts)]
            # Said of its only trigger, it tells which automation is to stop doing something.
            if len(going) < len(draft.parts("triggers")):
                draft.remove(going)
                draft.use(first, found[1])
            continue
        timed_by_clock = all(isinstance(t, At) for part in draft.parts("triggers") for t in part.like or [None])
        if timed_by_clock and "time" in span and span.get("time").kind == "part":
            continue  # "at night" says which automation: one that runs at a set time needs no such check
        reading = settled(draft, "conditions", found[0])
        if not all(isinstance(fact, Weekdays) for fact in reading.plan.rules[0].conditions):
            _add_condition(draft, reading, negated)
            draft.use(span.start, found[1])
            for cue in sentence.find("negative", "pause", within=(first, len(sentence.text))) if negated else ():
                draft.use(cue.start, cue.end)


def _moves(draft: Draft, first: Item) -> bool:
    """Return whether "from 10 to 11" starts at one of the automation's own times, and so moves that."""
    return any(is_value(draft, first, slot) for slot in draft.slots())


def described_conditions(draft: Draft, within: tuple[int, int]) -> list[Part]:
    """Return the conditions that a stretch of the sentence speaks of."""
    sentence, found = draft.sentence, list[Part]()
    items = [
        item
        for item in draft.items("thing", "person", "window", "part", "point")
        if within[0] <= item.start < within[1]
    ]
    spans = sentence.between(*within)
    things = {entity_id for item in items for entity_id in draft.present(item, "conditions")}
    timely = any(i.kind not in ("thing", "person") for i in items) or any(
        s.has("dark", "clock_word", "aside") or s.get("measure") == "illuminance" for s in spans
    )
    for part in draft.parts("conditions"):
        kinds = {draft.home.things[entity_id].kind.id for entity_id in part.things}
        clocked = part.kind in ("time", "sun") and part.node.keys() & {"after", "before", "options"}
        if (
            things.intersection(part.things)
            or (
                timely
                and (
                    clocked
                    or "sun" in kinds
                    or "now().hour" in str(part.node)
                    or any(isinstance(f, Window) for f in part.like)
                )
            )
            or (
                any(s.has("home", "away") for s in spans)
                and (kinds & {"person", "zone"} or any(isinstance(f, Located) for f in part.like))
            )
            or (any("weather" in s for s in spans) and "weather" in kinds)
            or (
                any(
                    s.get("measure") and any(draft.home.things[i].device_class == s.get("measure") for i in part.things)
                    for s in spans
                )
            )
        ):
            found.append(part)
    return found


def drop_conditions(draft: Draft) -> None:
    """Take out the conditions that "even if", "at any time" or "remove the … condition" is about."""
    sentence = draft.sentence
    for cue in sentence.find("regardless", "anytime", "piece"):
        segment = sentence.segment(cue.start)
        stripping = sentence.find("strip", "out", within=segment) and not sentence.find("add", within=segment)
        if (
            draft.is_used(cue.start)
            or not sentence.asks(cue.start)
            or ("piece" in cue and not stripping)
            or "trigger" in cue
        ):
            continue
        within = (cue.start, segment[1]) if "regardless" in cue and cue.end < segment[1] - 2 else segment
        if "piece" in cue and "condition" not in cue:
            # "The part where …" may as well be an action.
            named = [i for i in draft.items("thing", "tell") if segment[0] <= i.start < segment[1]]
            if not any(i.kind == "tell" or draft.present(i, "actions") for i in named) and (
                parts := described_conditions(draft, segment)
            ):
                draft.remove(parts)
                draft.use(*segment)
            continue
        parts = described_conditions(draft, within) or (
            described_conditions(draft, (0, len(sentence.text))) if not draft.items("days") else []
        )
        if "anytime" in cue:
            parts = [
                p
                for p in draft.parts("conditions")
                if any(isinstance(like, Window) for like in p.like) or "now().hour" in str(p.node)
            ]
        checks = [part for part in draft.parts("conditions") if part.kind != "trigger"]
        if not parts and not draft.changed and "condition" in cue and checks and not draft.items("days"):
            labels = [
                draft.wording.pack.listed([draft.wording.fact(f) for f in p.like])
                or sentence.pack.say("upkeep.unknown_part")
                for p in checks
            ]
            parts = (
                checks
                if len(checks) == 1 or cue.words[-1] != sentence.pack.singular(cue.words[-1])
                else [checks[draft.asker.choose("condition", labels)]]
            )
        for part in [
            part
            for part in parts
            if "weekday" in part.node and part.node.keys() & {"after", "before"} and not draft.items("days")
        ]:
            parts.remove(part)
            for side in ("after", "before"):
                part.node.pop(side, None)
            draft.use(*within)
        if parts:
            draft.remove(parts)
            draft.use(*within)
            for item in draft.items("part", "window", "point"):
                if not sentence.asks(item.start) or sentence.leading(item, "old", "only"):
                    draft.use(item.start, item.end)
