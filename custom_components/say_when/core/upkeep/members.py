"""Swaps, adds and removes the things that an automation watches or acts on, and its actions."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ..existing.configs import Config, at, data_of
from ..existing.parts import Part
from ..model.plan import Do, Flash, Ids, Is, Kept, Level, Located, Rule, Step, Tell, Wait, WaitFor
from ..model.values import DAY_PARTS, HOUR, Clock
from ..output.facts import condition, duration
from ..output.steps import Actions
from ..output.triggers import trigger
from ..resolve.lookup import narrow, words_of
from .asking import RefusedError
from .draft import Draft
from .fragments import fragment, settled
from .messages import spoken
from .sentence import Item
from .slots import data_in, rewrite
from .triggers import put_triggers
from .values import apart
from .whens import is_negated

_DOING = ("verb", "do", "tell", "send", "become")


def _written(draft: Draft, steps: Sequence[Step]) -> list[Config]:
    rule = next(iter(draft.existing.plan.rules), Rule((), (), ()))
    known = replace(rule, triggers=tuple(t for t in rule.triggers if not isinstance(t, Kept)), steps=tuple(steps))
    steps = [
        replace(s, text=draft.existing.name) if isinstance(s, Tell) and not s.text and not known.triggers else s
        for s in steps
    ]
    return Actions(draft.home, draft.wording, known, f"say_when_{draft.existing.entity_id.partition('.')[2]}").of(steps)


def _is_old(draft: Draft, item: Item) -> bool:
    cue = draft.sentence.leading(item, "old", also=(*_DOING, "particle", "who", "mark"))
    return cue is not None and not ("former" in cue and not draft.present(item))


def _same_in_kind(draft: Draft, step: Step, parts: Sequence[Part]) -> list[Part]:
    """Return the actions that give the same command as a step, to any things."""
    command = (step.command or "on") if isinstance(step, Do) else None
    return [part for part in parts if command in part.commands]


def _place(draft: Draft, steps: Sequence[Step], start: int) -> None:
    """Add steps where they belong: with the like of them, or else before the first wait."""
    sentence, actions = draft.sentence, draft.section("actions")
    nodes, parts = _written(draft, steps), draft.parts("actions")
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
        if s.has(*_DOING, "wait")
        and "particle" not in s
        and not draft.is_used(s.start)
        and not any(c.start <= s.start < c.end and "old" in c for c in cues)
    ]
    for start in (*starts[:2], item.start):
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
        if draft.is_used(item.start) or not sentence.asks(item.start) or _is_old(draft, item):
            continue
        if item.kind == "tell" and (
            sentence.find("told", within=(item.start, item.end))
            and not sentence.leading(item, "add")
            and not any("article" in s or "who" in s for s in sentence.before(item.start)[-2:])
        ):
            continue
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
        steps = list(settled(draft, "actions", reading).steps)
        if isinstance(steps[0], Tell) and not steps[0].text and draft.tells():
            steps[0] = replace(steps[0], text="-")
        draft.use(start, end)
        old_items = [i for i in draft.items("thing", "tell") if _is_old(draft, i)]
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
            draft.insert(going[0].path, _written(draft, steps))
            draft.remove([p for p in draft.parts("actions") if any(p.node is g.node for g in going)])
            for cue in sentence.find("old"):
                draft.use(cue.start, sentence.segment(cue.start)[1]) if cue.start >= end else None
        elif (
            own
            and len(steps) > 1
            and _same_in_kind(draft, steps[0], own)
            and not any(isinstance(s, Wait) for p in parts for s in p.like)
        ):
            draft.section("actions").extend(_written(draft, steps[1:]))  # "on for ten minutes"
        elif own and len(steps) > 1 and _same_in_kind(draft, steps[0], own):
            draft.unuse(start, end)
        else:
            if (sibling := _mirrored(draft, steps)) is not None:
                _add_like(draft, sibling, steps[0].things)  # type: ignore[union-attr]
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


def _moved(draft: Draft, like: Any, new: Ids, verb: str | None) -> Any:
    """Return a trigger, fact or step as it would be for things of another kind."""
    thing = draft.home.things[new[0]]
    kind, was = thing.kind, draft.home.things[(getattr(like, "things", ()) or new)[0]].kind
    if isinstance(like, Do):
        wanted = like.command or "on"
        command = kind.command_for(wanted) or kind.command_for(
            {"open": "on", "close": "off", "start": "on", "run": "on"}.get(wanted)
        )
        settings = tuple(
            (n, v) for n, v in like.settings if n in kind.settings and kind.settings[n].needs in (None, *thing.can)
        )
        return Do(new, None if settings and not like.command else command, settings) if command or settings else None
    if isinstance(like, Is):
        resting = like.state in ("off", "close", "clear", "lock", "finish", "stop")
        active = next(
            (name for name in ("open", "detect", "on", "unlock", "press", "play", "start") if name in kind.states), None
        )
        state = (verb and kind.state_for(verb)) or (
            like.state if kind is was else kind.states[active].opposite if resting and active else active
        )
        return replace(like, things=new, state=state, options=like.options if kind is was else ()) if state else None
    return (
        replace(like, things=new)
        if isinstance(like, Level | Flash)
        else replace(like, people=new)
        if isinstance(like, Located)
        else replace(like, to=new)
        if isinstance(like, Tell)
        else None
    )


def _rewritten(draft: Draft, part: Part, new: Ids, verb: str | None) -> list[Config]:
    moved = _moved(draft, part.like[0], new, verb) if part.like else None
    if moved is None:
        raise RefusedError(
            draft.wording.sentence(draft.sentence.pack.say("upkeep.cannot_swap", things=draft.wording.names(new)))
        )
    if part.section == "actions":
        return _written(draft, [moved])
    return trigger(draft.home, moved)[0] if part.section == "triggers" else [condition(draft.home, moved)]


def _fits_as_it_is(draft: Draft, part: Part, old: str, new: Ids) -> bool:
    """Return whether a part only needs another entity id."""
    was, things = draft.home.things[old], [draft.home.things[entity_id] for entity_id in new]
    needs = {was.kind.settings[name].needs for s in part.like if isinstance(s, Do) for name, _ in s.settings} - {None}
    classic = part.section == "actions" or "." not in part.kind
    same = all(t.domain == was.domain and (classic or t.kind is was.kind) and needs <= t.can for t in things)
    return same and part.kind != "device" and "type" not in part.node


def _in_texts(node: Any, old: str, new: str) -> None:
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict | list):
            _in_texts(value, old, new)
        elif isinstance(value, str) and ("{" in value or value == old):
            node[key] = (
                new
                if value == old
                else value.replace(f"'{old}'", f"'{new}'")
                .replace(f'"{old}"', f'"{new}"')
                .replace(f"states.{old}.", f"states.{new}.")
            )


def _swap(draft: Draft, old: str, new: Ids, verb: str | None) -> None:
    for part in reversed([part for part in draft.parts() if old in part.things]):
        aimed = draft.existing.names.targets(part.node, part.kind.partition(".")[0]) or ()
        if old not in aimed and part.kind.startswith("script."):
            aimed = (old,)
        if old not in aimed:
            continue
        if _fits_as_it_is(draft, part, old, new) and part.kind != old:
            draft.retarget(part, [old], new)
            continue
        nodes = _rewritten(draft, part, new, verb)
        if len(aimed) > 1:
            draft.retarget(part, [old], ())
            draft.insert(
                part.path, [node | {key: part.node[key] for key in part.node.keys() & {"id"}} for node in nodes]
            )
        else:
            rewrite(part.node, nodes[0])
            draft.insert(part.path, nodes[1:])
    for key in [key for key in draft.config if key not in ("alias", "description")]:
        _in_texts(holder := {key: draft.config[key]}, old, new[0])
        draft.config[key] = holder[key]


def _add_like(draft: Draft, sibling: str, new: Ids) -> None:
    """Have other things take part wherever one does."""
    for part in reversed([part for part in draft.parts() if sibling in part.things]):
        if part.section == "actions" and spoken(part) and "media_player_entity_id" in data_of(part.node):
            copies = [deepcopy(part.node) for _ in new]
            for copy, player in zip(copies, new, strict=True):
                data_in(copy, "media_player_entity_id")["media_player_entity_id"] = player
            draft.insert(part.path, copies)
        elif not draft.existing.names.targets(part.node, part.kind.partition(".")[0]) or (
            part.section == "conditions" and sibling in draft.existing.things_in("actions")
        ):
            continue
        elif _fits_as_it_is(draft, part, sibling, new):
            draft.retarget(part, (), new)
        else:
            kept = {key: part.node[key] for key in part.node.keys() & {"id"}}
            draft.insert(part.path, [node | kept for node in _rewritten(draft, part, new, None)])


def _likeness(draft: Draft, first: str, second: str) -> int:
    a, b = draft.home.things[first], draft.home.things[second]
    measured = a.domain == "sensor" or b.domain == "sensor"
    if "person" in (a.domain, b.domain) or measured:
        return 3 * (a.domain == b.domain and (a.device_class == b.device_class or a.unit == b.unit))
    # What only sets it off need not be able to act: a door sensor can stand beside a garage door.
    watched = second not in draft.existing.acts_on and "open" in a.kind.states.keys() & b.kind.states.keys()
    acts = watched or bool(a.kind.commands) == bool(b.kind.commands)
    return acts * (1 + (a.domain == b.domain) + (a.kind is b.kind))


def _newcomers(draft: Draft, item: Item, olds: Sequence[str]) -> tuple[Ids, list[str]] | None:
    """Return the things that a mention brings in, and the automation's own that are most like them."""
    if item.kind == "person":
        found: Sequence[str] = draft.people(item)
    else:
        allowed = draft.context.speaker.may_name or bool
        matching = set(item.value.picked) or draft.context.search.matching(item.value.terms)
        usable = {
            i
            for i in matching
            if i in draft.home.things and i not in draft.existing.things and allowed(draft.home.things[i])
        }
        scores = {i: max((_likeness(draft, i, old) for old in olds), default=0) for i in usable}
        usable = (
            usable & draft.context.search.index.by_name.get(words_of(item.value.terms), set())
            if len(item.value.terms) > 1
            and any(
                scores[i] for i in usable & draft.context.search.index.by_name.get(words_of(item.value.terms), set())
            )
            else usable
        )
        scores = {entity_id: scores[entity_id] for entity_id in usable}
        named = narrow(draft.context.search, item.value, usable) if not item.value.picked else None
        best = {i for i in usable if scores[i] and scores[i] == max(scores.values())}
        found = (
            sorted(best)
            if named is None
            else [i for i in named.things if named.exact and scores[i] == max(scores[j] for j in named.things) > 0]
            or narrow(draft.context.search, item.value, best).things
        )
    if not found:
        return None
    if len(found) > 1 and item.kind == "thing" and item.value.quantity == "one":
        areas = {draft.context.search.index.area_of.get(old) for old in olds}
        near = [i for i in found if draft.context.search.index.area_of.get(i) in areas]
        found = near if len(near) == 1 else draft.asker.things(item.value.said, found)
    best_likeness = max(_likeness(draft, found[0], old) for old in olds) if olds else 0
    return (
        (tuple(found), [old for old in olds if _likeness(draft, found[0], old) == best_likeness])
        if best_likeness
        else None
    )


def _brought_in(draft: Draft, item: Item) -> bool:
    """Return whether the words around a mention say that it is to be used."""
    sentence = draft.sentence
    if item.kind == "thing" and item.value.terms and all(map(draft.context.search.index.is_place, item.value.terms)):
        return bool(sentence.leading(item, "add", "swap", "to") or sentence.trailing(item, "add", "swap", "old"))
    contrasted = any("former" not in cue for cue in sentence.find("old"))
    return bool(
        contrasted
        or sentence.find("add", "swap")
        or sentence.leading(item, "to", "edit", "with", "source", also=_DOING)
    )


def change_members(draft: Draft) -> None:
    """Bring in each thing that the automation lacks: in the place of one of its own, or beside it."""
    sentence = draft.sentence
    for item in draft.items("thing", "person"):
        if (
            draft.is_used(item.start)
            or draft.present(item)
            or not sentence.asks(item.start)
            or _is_old(draft, item)
            or is_negated(draft, item.start)
        ):
            continue
        if (item.kind == "person" and "person" not in item.span) or not _brought_in(draft, item):
            continue
        named = [
            i
            for i in sentence.items
            if i.kind in ("thing", "person")
            and draft.present(i)
            and not sentence.keeps(i.start)
            and (i.kind == "thing" or "person" in i.span or _is_old(draft, i))
        ]
        marked = [i for i in named if _is_old(draft, i)]
        own = sorted(draft.existing.things - (draft.home.people if item.kind == "thing" else set()))
        tiers = ([x for i in marked for x in draft.present(i)], [x for i in named for x in draft.present(i)], own)
        everywhere = _newcomers(draft, item, own if not marked else tiers[0])
        if everywhere is None:
            if (
                item.kind == "thing"
                and sentence.find("swap", "trigger")
                and not draft.existing.watches
                and (found := fragment(draft, "triggers", item.start, item.end))
            ):
                put_triggers(draft, settled(draft, "triggers", found[0]).triggers, [], bool(sentence.find("add")))
                draft.use(item.start, found[1])
            continue
        new, olds = everywhere
        olds = next(alike for tier in tiers if (alike := [old for old in dict.fromkeys(tier) if old in olds]))
        adds = bool(sentence.find("add")) and not marked
        together = len({frozenset(p.path for p in draft.parts() if old in p.things) for old in olds}) == 1
        together |= not any(part.kind == "trigger" for part in draft.parts("conditions"))
        if len(olds) > 1 and not (adds and together) and not (marked and set(olds) <= set(tiers[0])):
            olds = olds[:1] if adds and set(olds) <= draft.existing.acts_on else list(draft.asker.things("", olds))
        verb = next(
            (
                s.get("verb")
                for s in sentence.between(item.end, sentence.segment(item.start)[1])[:2]
                if s.get("verb") and "particle" not in s
            ),
            None,
        )
        if adds:
            _add_like(draft, olds[0], new)
        for old in () if adds else olds:
            _swap(draft, old, new, verb)
        draft.use(item.start, item.end)
        for other in marked:
            draft.use(other.start, other.end)


def _stripped(draft: Draft, item: Item) -> bool:
    """Return whether an item is what "remove", "stop" or "leave … out" is said of."""
    sentence, segment = draft.sentence, draft.sentence.segment(item.start)
    skip = (*_DOING, "particle", "who", "to", "modal", "unknown", "noun", "tell", "filler", "person", "ask")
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
            draft.section("actions").extend(_written(draft, [Wait(item.value), *undone]))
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
