"""Reads back what takes a template or several actions to write, where it stands as it was written here."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from ..model.home import NO_ENTITY, Home, Thing
from ..model.plan import By, ByHand, Do, Fact, Is, MonthDays, Recurring, Scheduled, Swing, Tapped, Tell, Trigger, Value
from ..output import commands, notifications
from ..output.facts import LAST_DAYS, RECURS, WAS_TAPPED, by_hand
from ..output.forecasts import forecast_in
from ..output.gates import HAS_SWUNG
from ..output.listings import matching_in
from ..output.patterns import is_same, quoted_in
from ..output.prices import cheapest_in
from .configs import Config, Names, data_of, listed, number_in, seconds_in


def _by_hand(home: Home, text: str) -> ByHand | None:
    things = tuple(dict.fromkeys(re.findall(r"states\['([\w.]+)'\]\.context\.parent_id", text)))
    if not things or not set(things) <= home.things.keys():
        return None
    within = int(found[1]) if (found := re.search(r"seconds=(\d+)", text)) else 0
    each = (ByHand(things, state, within) for state in (None, *home.things[things[0]].kind.states))
    return next(
        (
            fact
            for fact in each
            if all(fact.state in (None, *home.things[i].kind.states) for i in things)
            and is_same(by_hand(home, fact), text)
        ),
        None,
    )


def fact_in(home: Home, template: object) -> Fact | None:
    """Return the fact that a template was written for."""
    text = str(template)
    if found := WAS_TAPPED.read(text):
        return Tapped(found["label"])
    if (found := RECURS.read(text)) and re.fullmatch(r"\d{4}-\d\d-\d\d \d+ \d+", " ".join(found.values())):
        return Recurring(date.fromisoformat(found["since"]), int(found["every"]), int(found["unit"]))
    early, _, late = text.strip("{} ").rpartition(" or ")
    if (
        (found := LAST_DAYS.read(late))
        and found["days"].isdecimal()
        and re.fullmatch(r"(now\(\)\.day in \[[\d, ]+\])?", early)
    ):
        return MonthDays(frozenset((*map(int, re.findall(r"\d+", early)), *range(-int(found["days"]), 0))))
    return forecast_in(home, text) or cheapest_in(home, text) or matching_in(home, text) or _by_hand(home, text)


def trigger_in(home: Home, node: Config) -> list[Trigger] | None:
    """Return a tap, the time of a helper, or a press of a remote that has no entity."""
    if node.get("event_type") == notifications.TAP_EVENT:
        found = notifications.BUTTON.read(node.get("event_data", {}).get("action"))
        return [Tapped(found["label"])] if found else None
    if remote := home.things.get(f"{NO_ENTITY}.{node.get('device_id')}"):
        pairs = zip(remote.options, map(json.loads, remote.handles), strict=True)
        own = tuple(
            option
            for option, config in pairs
            if all(str(node.get(k)) == str(config.get(k)) for k in ("type", "subtype"))
        )
        return [Is((remote.id,), "press", own)] if own else None
    times = [own if isinstance(own, dict) else {"entity_id": own} for own in listed(node.get("at"))]
    offsets = {seconds_in(own.get("offset", 0)) for own in times}
    if len(offsets) == 1 and None not in offsets and all(str(own.get("entity_id")) in home.things for own in times):
        return [Scheduled(tuple(own["entity_id"] for own in times), offsets.pop() or 0)]
    return None


def moves_in(thing: Thing, action: str, data: Config) -> Iterator[tuple[str, str, Value]]:
    """Yield each setting that an action moves by some amount, with the field that says so."""
    for name, setting in thing.kind.settings.items():
        for field, raw in data.items() if setting.held_in else ():
            found = commands.MOVED.read(raw)
            by = number_in(found["by"] if found else raw)
            each = (round(sign * by / (setting.scale if found else 1), 2) for sign in (1, -1)) if by else ()
            yield from (
                (name, field, By(own)) for own in each if commands.moved(thing, name, own) == (action, {field: raw})
            )


def chosen_in(home: Home, node: Config) -> Do | None:
    """Return the step of an action whose target is worked out as it runs: the next scene, or a light by chance."""
    target = str(node.get("target", {}).get("entity_id")) if isinstance(node.get("target"), dict) else ""
    turn, chance = commands.IN_TURN.read(target), commands.AT_RANDOM.read(target)
    things = quoted_in(turn["scenes"] if turn else chance["things"] if chance else "")
    if not things or not set(things) <= home.things.keys():
        return None
    command = "next" if turn else commands.SHUFFLE
    action = "scene.turn_on" if turn else "homeassistant.toggle"
    return (
        Do(things, command)
        if node.get("action") == action and command in home.things[things[0]].kind.commands
        else None
    )


def with_extras(home: Home, step: Tell, data: Config) -> Tell:
    """Return a message with what it has besides its words."""
    more, message = data.get("data") if isinstance(data.get("data"), dict) else {}, str(data.get("message"))
    assert more is not None
    if message == notifications.WITHDRAW:
        return Tell(step.to, withdrawn=True)
    camera = str(more.get("entity_id") or more.get("image")).removeprefix(notifications.PROXY)
    urgent = "critical" in str(more.get("push")) or more.get("channel") == notifications.ANDROID_URGENT["channel"]
    weather = re.search(r"_forecast\['([\w.]+)'\]", message)
    return replace(
        step,
        title=str(data["title"]) if data.get("title") and "{" not in str(data["title"]) else None,
        reports=tuple(i for i in dict.fromkeys(re.findall(r"\('([\w.]+)'", message)) if i in home.things and weather),
        urgent=urgent,
        picture=camera if camera in home.things else None,
        buttons=tuple(str(own.get("title")) for own in listed(more.get("actions")) if isinstance(own, dict)),
        tagged=more.get("tag") == notifications.TAG,
        listing=matching_in(home, message[message.index("{%") :]) if "{%" in message else None,
        outlook=weather[1] if weather and weather[1] in home.things else None,
    )


def swing_in(home: Home, node: Config) -> Swing | None:
    """Return the rise or fall that an action waits for."""
    found, within = HAS_SWUNG.read(node.get("wait_template")), seconds_in(node.get("timeout"))
    by = number_in(found["by"]) if found and found["sensor"] in home.things else None
    return Swing((found["sensor"],), by, within) if found and by and within else None


def fade_in(names: Names, sequence: list[Any]) -> Do | None:
    """Return the fade that a sequence makes in steps."""
    notes = [own["variables"] for own in sequence if isinstance(own, dict) and "fade_to" in own.get("variables", ())]
    loops = [own["repeat"] for own in sequence if isinstance(own, dict) and "repeat" in own]
    if len(notes) != 1 or len(loops) != 1 or len(loops[0]["sequence"]) != 2:
        return None
    move, pause = loops[0]["sequence"]
    call = move.get("then", [move])[0]
    things, end = names.targets(call), number_in(notes[0]["fade_to"])
    seconds = (number_in(loops[0].get("count")) or 0) * (seconds_in(pause.get("delay")) or 0)
    if not things or end is None or not seconds:
        return None
    kind = names.home.things[things[0]].kind
    name = next(
        (own for own, setting in kind.settings.items() if setting.held_in and setting.field in data_of(call)), None
    )
    if name is None or (kind.id == "light" and not end):
        return Do(things, "off", (("transition", seconds),)) if name else None
    return Do(things, None, tuple(sorted(((name, round(end / kind.settings[name].scale, 2)), ("transition", seconds)))))
