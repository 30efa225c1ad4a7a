"""Adds actions and waits to an automation, or puts one action in the place of another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..existing.configs import at, data_of
from ..existing.parts import Part
from ..grounding.lookup import narrow
from ..model.plan import Do, Flash, Step, Tell, Wait, WaitFor
from ..output.facts import duration
from .draft import Draft
from .fragments import fragment, settled
from .members import DOING, add_like, configs_of, is_old
from .messages import spoken
from .sentence import Item
from .slots import data_in
from .whens import is_negated


def _same_in_kind(draft: Draft, step: Step, parts: Sequence[Part]) -> list[Part]:
    """Return the actions that give the same command as a step, to any things."""
    command = (step.command or "on") if isinstance(step, Do) else None
    return [part for part in parts if command in part.commands]


def _place(draft: Draft, steps: Sequence[Step], start: int) -> None:
    """Add steps where they belong: with the like of them, or else before the first wait."""
    sentence, actions = draft.sentence, draft.section("actions")
    nodes, parts = configs_of(draft, steps), draft.parts("actions")
    branches = {part.path[:-1] for part in parts if any(guard.kind == "trigger" for guard in part.guards)}
    waits = [
        n
        for n, node in enumerate(actions)
        if isinstance(node, dict)
        and node.keys() & {"delay", "wait_for_trigger", "wait_template", "repeat", "condition"}
    ]
    alike = _same_in_kind(draft, steps[0], parts)
    # "When it goes off, also …" names the step that the new one goes with.
    said = [span.get("verb") for span in sentence.spans if span.get("verb") and not draft.is_used(span.start)]
    hinted = [
        p
        for p in parts
        for s in p.like
        if isinstance(s, Do)
        and any(draft.home.things[s.things[0]].kind.command_for(v) == (s.command or "on") for v in said)
    ]
    last = any(
        span.get("joint") == "then" or span.has("later", "after") or span.get("verb") == "finish"
        for span in sentence.spans
    )
    if len(branches) > 1:
        options = [
            p for own in (hinted, alike, parts) if len({p.path[:-1] for p in own}) == 1 or own is parts for p in own
        ]
        firsts = list({part.path[:-1]: part for part in parts}.values())
        anchor = (
            options[0]
            if options[0] in hinted + alike and len(options) > len(parts)
            else firsts[draft.asker.choose("branch", [draft.wording.steps(p.like) for p in firsts])]
        )
        at(draft.config, anchor.path[:-1]).extend(nodes)
    elif waits and not last and not isinstance(steps[0], Wait) and (alike or hinted):
        draft.insert((alike or hinted)[-1].path[:2], nodes)
    else:
        position = (
            waits[0]
            if waits and not last and not any(isinstance(s, Wait | WaitFor) for s in steps) and waits[0]
            else len(actions)
        )
        actions[position:position] = nodes


def _new_steps(draft: Draft, item: Item) -> tuple[Any, int, int] | None:
    """Return the reading of the action that an item is part of, and where it starts and ends."""
    sentence = draft.sentence
    first = sentence.segment(item.start)[0]
    cues = sentence.find("add", "swap", "amend")
    starts = [
        s.start
        for s in reversed(sentence.between(first, item.end if item.kind == "tell" else item.start))
        if s.has(*DOING, "wait")
        and "particle" not in s
        and not draft.is_used(s.start)
        and not any(c.start <= s.start < c.end and "old" in c for c in cues)
    ]
    for start in starts[:2] if draft.is_unheard_of(item) else (*starts[:2], item.start):
        if is_negated(draft, start) or not (found := fragment(draft, "actions", start, item.end)):
            continue
        if all(c.verb or c.amounts or c.color or c.option or c.role == "wait" for c in found[0].clauses):
            return found[0], start, found[1]
    return None


def change_actions(draft: Draft) -> None:
    """Take "also lock the door" as one more action, and "close it instead" as another in one's place."""
    sentence = draft.sentence
    pronouns = [Item("it", s.start, s.end, None, s) for s in sentence.spans if "it" in s and sentence.find("swap")]
    for item in sorted([*draft.items("thing", "tell"), *pronouns], key=lambda own: own.start):
        if draft.is_used(item.start) or not sentence.asks(item.start) or is_old(draft, item):
            continue
        if item.kind == "tell" and (
            sentence.find("told", within=(item.start, item.end))
            and not sentence.leading(item, "add")
            and not (sentence.find("add") and sentence.find("piece"))
            and not any("article" in s or "who" in s for s in sentence.before(item.start)[-2:])
        ):
            continue
        if any(
            sentence.leading(i, "stopping")
            for i in draft.items("tell")
            if sentence.segment(i.start) == sentence.segment(item.start)
        ):
            continue  # "quit announcing it in the kitchen"
        marks = [s for s in sentence.before(item.start)[-2:] if "mark" in s and sentence.is_near(s.end, item.start)]
        if marks or not (found := _new_steps(draft, item)):
            continue
        reading, start, end = found
        parts, planned = draft.parts("actions"), reading.plan.rules[0].steps
        swaps = bool(
            [c for c in sentence.find("swap") if "amend" in c]
            or [c for c in sentence.find("old") if "bare" in c and c.start >= end]
        ) and not sentence.find("add")
        # In "at 3 instead of 4" it is the time that is swapped.
        swaps &= not any(
            sentence.leading(i, "old")
            for i in sentence.items
            if i.kind in ("point", "amount", "length", "color", "days")
        )
        things = {i for step in planned if isinstance(step, Do | Flash) for i in step.things}
        own = [part for part in parts if things.intersection(part.things)]
        first = planned[0] if planned else None
        unfinished = reading.open("critical") and not sentence.find("add", "swap")
        if unfinished or any(c.role == "action" and "fragment" in c.flags for c in reading.clauses):
            continue
        if not planned and (draft.present(item, "actions") or not sentence.find("add")):
            continue
        speakers = bool(things) and all(draft.home.things[i].domain == "media_player" for i in things)
        announced = any(map(spoken, draft.tells())) and sentence.find("told", "message")
        if speakers and announced and isinstance(first, Do) and first.command == "on":
            continue  # "put the announcement on the loft speaker" turns nothing on
        if isinstance(first, Tell):
            told = [p for p in draft.tells() if spoken(p) == first.spoken]
            if told and (not first.text or not sentence.find("add")):
                continue  # that is for who gets the message, and where
            if not (sentence.find("add", "swap") or not draft.tells()):
                continue
        elif (
            own
            and len(planned) == 1
            and isinstance(first, Do)
            and (_same_in_kind(draft, first, own) or (first.command is None and not swaps))
        ):
            continue  # it says what the automation does, or gives that a new value
        elif (
            planned
            and not own
            and not sentence.find("add")
            and _same_in_kind(draft, planned[0], parts)
            and (swaps or sentence.find("swap"))
        ):
            continue  # the same, done to something else
        elif own and not (swaps or sentence.find("add") or (len(planned) > 1 and isinstance(first, Do))):
            continue
        called = item.kind != "thing" or narrow(draft.context.search, item.value, draft.home.things.keys()).exact
        if not (own or swaps or called or sentence.find("add")):
            continue  # "at 75% humidity" brings in no humidifier
        steps = list(settled(draft, "actions", reading).plan.rules[0].steps)
        if isinstance(steps[0], Tell) and not steps[0].text and draft.tells():
            steps[0] = replace(steps[0], text="-")
        draft.use(start, end)
        old_items = [i for i in draft.items("thing", "tell") if is_old(draft, i)]
        old = [
            p
            for p in parts
            if any(
                set(draft.present(i)) & set(p.things)
                or (i.kind == "tell" and p.path in {t.path for t in draft.tells() if spoken(t) == (i.value == "speak")})
                for i in old_items
            )
        ]
        message = data_of(draft.tells()[0].node).get("message") if draft.tells() else None
        if swaps and (
            going := old or own[:1] or (draft.tells() if isinstance(steps[0], Tell) else []) or parts[: len(parts) == 1]
        ):
            draft.insert(going[0].path, configs_of(draft, steps))
            draft.remove([p for p in draft.parts("actions") if any(p.node is g.node for g in going)])
            draft.use_contrasts(end)
        elif (
            own
            and len(steps) > 1
            and _same_in_kind(draft, steps[0], own)
            and not any(isinstance(s, Wait) for p in parts for s in p.like)
        ):
            draft.section("actions").extend(configs_of(draft, steps[1:]))  # "on for ten minutes"
        elif own and len(steps) > 1 and _same_in_kind(draft, steps[0], own):
            draft.unuse(start, end)
        else:
            if (sibling := _mirrored(draft, steps)) is not None:
                add_like(draft, sibling, steps[0].things)  # type: ignore[union-attr]
            else:
                _place(draft, steps, start)
        for part in draft.tells():
            if data_of(part.node).get("message") == "-":
                data_in(part.node, "message")["message"] = message


def _mirrored(draft: Draft, steps: Sequence[Step]) -> str | None:
    """Return a thing that is switched both ways, if a step only switches its like on as well."""
    if len(steps) != 1 or not isinstance(step := steps[0], Do) or step.command != "on" or step.settings:
        return None
    parts = draft.parts("actions")
    both = (
        i
        for p in parts
        if "on" in p.commands
        for i in p.things
        if any("off" in q.commands and i in q.things for q in parts)
    )
    return next((i for i in both if draft.home.things[i].domain == draft.home.things[step.things[0]].domain), None)


def add_wait(draft: Draft) -> None:
    """Take a length that fits nowhere as a wait before the actions, or as how long they last."""
    sentence = draft.sentence
    for item in [item for item in draft.items("length") if sentence.asks(item.start)]:
        parts, spans = draft.parts("actions"), sentence.between(*sentence.segment(item.start))
        steps = [step for part in parts for step in part.like if isinstance(step, Do)]
        kinds = [draft.home.things[step.things[0]].kind for step in steps]
        undone = [
            Do(s.things, opposite)
            for s, k in zip(steps, kinds, strict=True)
            if (c := k.command_for(s.command or "on")) and (opposite := k.commands[c].opposite)
        ]
        ends = "lasting" in item.span or any(
            k.command_for(span.get("verb")) == s.command
            for span in spans
            if span.get("verb")
            for s, k in zip(undone, kinds, strict=False)
        )
        waits = (
            any("wait" in span for span in spans)
            or any(cue.get("slot") == "length" for cue in sentence.find("slot"))
            or "delay" in item.span
            or "lead" in item.span
        )
        if (
            ends
            and undone
            and len(undone) == len(steps)
            and not any(part.guards for part in parts)
            and not any("wait" in span for span in spans)
        ):
            draft.section("actions").extend(configs_of(draft, [Wait(item.value), *undone]))
        elif waits:
            named = [
                p
                for p in parts
                if any(set(draft.present(i)) & set(p.things) for i in draft.items("thing") if i.start > item.start)
            ]
            draft.insert(
                (named or parts)[0].path[: None if named else 2], [{"delay": duration(item.value)}], after=False
            )
        else:
            continue
        draft.use(item.start, item.end)
