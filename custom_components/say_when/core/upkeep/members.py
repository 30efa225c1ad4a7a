"""Swaps the things that an automation watches or acts on, and adds others beside them."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ..existing.configs import Config, data_of
from ..existing.parts import Part
from ..grounding.lookup import narrow, words_of
from ..model.plan import Do, Flash, Ids, Is, Kept, Level, Located, Rule, Step, Tell
from ..output.facts import condition
from ..output.steps import Actions
from ..output.triggers import trigger
from ..saved.origins import TangledError
from .amending import put_triggers
from .asking import RefusedError
from .draft import Draft
from .fragments import fragment, nodes_for, settled
from .messages import spoken
from .sentence import Item
from .slots import data_in, rewrite
from .whens import is_negated

DOING = ("verb", "do", "tell", "send", "become")


def configs_of(draft: Draft, steps: Sequence[Step]) -> list[Config]:
    """Return new steps as actions of the automation."""
    rule = next(iter(draft.existing.plan.rules), Rule((), (), ()))
    known = replace(rule, triggers=tuple(t for t in rule.triggers if not isinstance(t, Kept)), steps=tuple(steps))
    steps = [
        replace(s, text=draft.existing.name) if isinstance(s, Tell) and not s.text and not known.triggers else s
        for s in steps
    ]
    return Actions(draft.home, draft.wording, known, f"say_when_{draft.existing.entity_id.partition('.')[2]}").of(steps)


def is_old(draft: Draft, item: Item) -> bool:
    """Return whether an item is what is to be replaced: "instead of the lamp"."""
    cue = draft.sentence.leading(item, "old", also=(*DOING, "particle", "who", "mark"))
    if cue and "replaced" in cue and draft.sentence.find("with", within=(cue.end, item.start)):
        return False
    return cue is not None and not ("former" in cue and not draft.present(item))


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
        return configs_of(draft, [moved])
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
        if not (nodes := _rewritten(draft, part, new, verb)):
            raise TangledError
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


def add_like(draft: Draft, sibling: str, new: Ids) -> None:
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
        contrasted or sentence.find("add", "swap") or sentence.leading(item, "to", "edit", "with", "source", also=DOING)
    )


def change_members(draft: Draft) -> None:
    """Bring in each thing that the automation lacks: in the place of one of its own, or beside it."""
    sentence = draft.sentence
    for item in draft.items("thing", "person"):
        if (
            draft.is_used(item.start)
            or draft.present(item)
            or not sentence.asks(item.start)
            or is_old(draft, item)
            or is_negated(draft, item.start)
        ):
            continue
        if (
            (item.kind == "person" and "person" not in item.span)
            or draft.is_unheard_of(item)
            or not _brought_in(draft, item)
        ):
            continue
        named = [
            i
            for i in sentence.items
            if i.kind in ("thing", "person")
            and draft.present(i)
            and not sentence.keeps(i.start)
            and (i.kind == "thing" or "person" in i.span or is_old(draft, i))
        ]
        marked = [i for i in named if is_old(draft, i)]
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
                put_triggers(
                    draft, nodes_for(settled(draft, "triggers", found[0]), "when"), [], bool(sentence.find("add"))
                )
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
            add_like(draft, olds[0], new)
        for old in () if adds else olds:
            _swap(draft, old, new, verb)
        draft.use(item.start, item.end)
        for other in marked:
            draft.use(other.start, other.end)
