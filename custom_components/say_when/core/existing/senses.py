"""What a trigger or a condition amounts to. Each reader returns None for what it does not understand."""

import re
from dataclasses import replace
from datetime import date, datetime

from ..model.home import Home
from ..model.plan import (
    AnyOf,
    At,
    Dates,
    Every,
    Exceeds,
    Fact,
    Ids,
    Is,
    Level,
    Located,
    MonthDays,
    Now,
    Phrase,
    Rested,
    Season,
    Startup,
    Trigger,
    Weekdays,
    Window,
)
from ..model.reports import COUNTED_PRESS
from ..model.values import HOUR, SUNRISE, SUNSET, Clock, Point, Sun
from ..output.facts import ABSENT, HOME, TIMED_READINGS, WEEKDAYS
from .configs import Config, Names, kind_of, listed, number_in, seconds_in
from .written_here import fact_in, trigger_in

type State = Is | Located

_MIDNIGHT = Clock(0)
_SUNLIT = {"up": Window(SUNRISE, SUNSET), "down": Window(SUNSET, SUNRISE)}
# The endings of purpose-specific triggers and conditions, and the types of device ones.
_VERBS = {
    "on": "on", "off": "off", "open": "open", "opened": "open", "closed": "close", "locked": "lock",
    "unlocked": "unlock", "detected": "detect", "cleared": "clear", "playing": "play", "motion": "detect",
    "occupied": "detect", "moist": "detect", "smoke": "detect", "gas": "detect", "co": "detect", "sound": "on",
    "vibration": "on", "running": "on", "present": "on", "connected": "on", "jammed": "jam",
}  # fmt: skip
_STATE = r"(?:states\('([\w.]+)'\)|states\.(\w+\.\w+)\.state)"
NUMERIC = re.compile(_STATE + r" ?\| ?(?:float|int)(?:\([^)]*\))? ?([<>])(=?) ?(-?[\d.]+)")


def _by_attribute(home: Home, ids: Ids, attribute: str, raw: list[str], negated: bool = False) -> list[State] | None:
    if attribute == ("source" if ids[0].startswith("media_player.") else "preset_mode"):
        return [Is(ids, "preset", tuple(raw), negated)] if raw else None
    if attribute == "multi_press_count" and len(raw) == 1 and raw[0].isdigit():
        return [Is(ids, "press", (COUNTED_PRESS,), presses=int(raw[0]))]
    states = home.things[ids[0]].kind.states
    name = next((n for n, status in states.items() if (status.attribute, [*status.values]) == (attribute, raw)), None)
    return [Is(ids, name, negated=negated)] if name else None


def _in_states(home: Home, ids: Ids, raw: list[str], negated: bool = False) -> list[State]:
    """Return a fact for each kind among some things that are in some raw states."""
    found: list[State] = []
    for kind in dict.fromkeys(home.things[entity_id].kind for entity_id in ids):
        own = tuple(entity_id for entity_id in ids if home.things[entity_id].kind is kind)
        zones = {"home": HOME, "not_home": HOME}
        if kind.id == "person" and raw[0] not in zones:
            zones |= {thing.name: thing.id for thing in home.things.values() if thing.kind.id == "zone"}
        exact = (name for name in kind.states if set(kind.raw_states(name)) == set(raw) and name != "change")
        name = next(exact, raw[0] if raw in (["open"], ["off"], ["on"]) else None)
        others = set(kind.values) - set(raw) if len(raw) > 1 else set()
        lacked = next((name for name in kind.states if others and set(kind.raw_states(name)) == others), None)
        if kind.id == "person" and len(raw) == 1 and raw[0] in zones:
            found.append(Located(own, zones[raw[0]], negated != (raw == ["not_home"])))
        elif name is None and lacked:
            found.append(Is(own, lacked, negated=not negated))
        elif name is None or name not in kind.states:
            found.append(Is(own, "option", tuple(raw), negated))
        elif (
            negated
            and kind.id != "lock"
            and (opposite := kind.states[name].opposite)
            and kind.states.keys() <= {name, opposite, "offline", "online", "change"}
        ):
            found.append(Is(own, opposite))
        else:
            found.append(Is(own, name, negated=negated))
    return found


def _by_verb(home: Home, ids: Ids, name: str) -> list[State] | None:
    """Read a name such as `door.opened`, `is_not_open` or `no_motion`."""
    words, found = re.split(r"[._]", name), list[State]()
    for kind in dict.fromkeys(home.things[entity_id].kind for entity_id in ids):
        state = next((key for key, status in kind.states.items() if status.trigger == name), None)
        verb = _VERBS.get(words[-1]) if not {"paused", "stopped"} & set(words) else None
        state = state or (kind.state_for(verb) if verb else None)
        if state and {"no", "not"} & set(words):
            state = kind.states[state].opposite
        if state is None:
            return None
        found.append(Is(tuple(i for i in ids if home.things[i].kind is kind), state))
    return found


def _level(ids: Ids, node: Config, held: int) -> Level | None:
    threshold = node.get("options", {}).get("threshold")
    if isinstance(threshold, dict):
        node = {threshold.get("type", ""): threshold.get("value", {}).get("number", "")}
    edges = {side: number_in(node[side]) for side in ("above", "below") if side in node}
    if not edges or None in edges.values() or "value_template" in node:
        return None
    # Home Assistant's bounds are exclusive, so "80 or more" stands as above 79.999.
    inclusive = all(
        value and round(abs(value) * 1000) % 10 in (1, 9) and round(value, 2) != value for value in edges.values()
    )
    above, below = (round(v, 2) if inclusive and v else v for v in (edges.get("above"), edges.get("below")))
    return Level(ids, above, below, inclusive, node.get("attribute"), held=held)


def expression_in(text: object) -> str:
    """Return what stands between the braces of a template."""
    return " ".join(str(text).strip().removeprefix("{{").removesuffix("}}").replace('"', "'").split())


def _calendar(text: str) -> Fact | None:
    if moment := re.fullmatch(r"(.+) and now\(\) >= as_datetime\('([\d:T+-]{25})'\)", text):
        day = _calendar(moment[1])
        return replace(day, not_before=datetime.fromisoformat(moment[2])) if isinstance(day, Dates) else None
    if days := re.fullmatch(
        r"(?:'([\d-]{10})' <= )?(\(now\(\) - timedelta\(hours=12\)\)|now\(\))"
        r"\.strftime\('%Y-%m-%d'\) [=<]= '([\d-]{10})'",
        text,
    ):
        return Dates(date.fromisoformat(days[1] or days[3]), date.fromisoformat(days[3]), days[2] != "now()")
    if re.fullmatch(r"(?:\(\d+, \d+\)|\(now\(\)\.month, now\(\)\.day\)| [<>]= | or )+", text):
        ends = [(int(month), int(day)) for month, day in re.findall(r"\((\d+), (\d+)\)", text)]
        return Season(tuple(zip(ends[::2], ends[1::2], strict=True))) if ends and len(ends) % 2 == 0 else None
    last = "(now() + timedelta(days=1)).day == 1"
    if text and (days := re.fullmatch(rf"(?:now\(\)\.day in \[([\d, ]+)\])?(?: or )?({re.escape(last)})?", text)):
        return MonthDays(frozenset([*map(int, re.findall(r"\d+", days[1] or "")), *([-1] if days[2] else [])]))
    rested = (
        r"this\.attributes\.last_triggered \| as_timestamp\(0\) < (?:as_timestamp\(now\(\)\) - (\d+)"
        r"|\((?:today_at\(\)|now\(\) - timedelta\(seconds=(\d+)\))\) \| \w+)"
    )
    return Rested(int(found[1] or found[2] or 0) or None) if (found := re.fullmatch(rested, text)) else None


def _template(home: Home, template: object) -> list[Fact] | None:
    """Read the templates that are written here, and the commonest that people write."""
    text = expression_in(template)
    if text.startswith("not trigger.from_state or") or text == "not this.attributes.last_triggered":
        return []
    if fact := _calendar(text) or fact_in(home, template):
        return [fact]
    if (found := re.fullmatch(r"(not )?is_state\('([\w.]+)', ?(\[[^]]+\]|'[^']*')\)", text)) and found[
        2
    ] in home.things:
        return [*_in_states(home, (found[2],), re.findall(r"'([^']*)'", found[3]), bool(found[1]))]
    if (found := re.fullmatch(_STATE + r" ?([!=])= ?'([^']*)'", text)) and (found[1] or found[2]) in home.things:
        return [*_in_states(home, (found[1] or found[2],), [found[4]], found[3] == "!")]
    if (found := NUMERIC.fullmatch(text)) and (found[1] or found[2]) in home.things:
        above, below = (number_in(found[5]) if found[3] == sign else None for sign in "><")
        return [Level((found[1] or found[2],), above, below, bool(found[4]))]
    versus = (
        r"has_value\('([\w.]+)'\) and has_value\('([\w.]+)'\) and \S+ \| float (>|<=) \S+ \| float(?: \+ ([\d.]+))?"
    )
    if (found := re.fullmatch(versus, text)) and {found[1], found[2]} <= home.things.keys():
        return [Exceeds(found[1], found[2], float(found[4] or 0), found[3] == "<=")]
    return None


def _held(node: Config) -> int | None:
    return seconds_in(node.get("for") or node.get("options", {}).get("for") or 0)


def _head_count(home: Home, node: Config, held: int) -> Located | None:
    """Read a check of how many people are home as "nobody" or "someone"."""
    if listed(node.get("entity_id")) != [HOME] or not home.people:
        return None
    nobody = number_in(node.get("to", node.get("state"))) == 0 or number_in(node.get("below")) == 1
    someone = number_in(node.get("above")) == 0 or number_in(node.get("from")) == 0
    return (
        Located(tuple(sorted(home.people)), HOME, nobody, nobody and len(home.people) > 1, held)
        if nobody or someone
        else None
    )


def _changes(home: Home, ids: Ids, node: Config) -> list[State] | None:
    to, origin = ([str(state) for state in listed(node.get(key))] for key in ("to", "from"))
    if node.get("attribute"):
        return _by_attribute(home, ids, node["attribute"], to or origin, negated=not to)
    values = set(home.things[ids[0]].kind.values)
    if to and set(to) in ({"on", "off"}, values):
        return [Is(ids, "change")]
    if to:
        # A move from one of the states to another sets it off too, unless that is ruled out.
        jointly = "not_from" in node or {*origin, *to} - set(ABSENT) == values
        return [fact for raw in ([to] if jointly else ([s] for s in to)) for fact in _in_states(home, ids, raw)]
    if origin:
        return _in_states(home, ids, origin, negated=True)
    return [Is((i,), "press" if home.things[i].kind.momentary else "change") for i in ids]


def _moment(home: Home, kind: str, node: Config) -> list[Trigger] | None:
    """Read a trigger that is about no entity."""
    if kind == "time":
        times = [seconds_in(value) for value in listed(node.get("at"))]
        return None if None in times else [At(Clock(seconds or 0)) for seconds in times]
    if kind in ("sun", "sun.sunrise", "sun.sunset"):
        options = node | node.get("options", {})
        offset, sign = seconds_in(options.get("offset") or 0), -1 if options.get("offset_type") == "before" else 1
        return None if offset is None else [At(Sun(options.get("event") or kind[4:], sign * offset))]
    if kind == "time_pattern":
        beats = [
            (str(node[unit]), size) for unit, size in (("hours", HOUR), ("minutes", 60), ("seconds", 1)) if unit in node
        ]
        return (
            [Every(int(beats[0][0][1:]) * beats[0][1])]
            if len(beats) == 1 and re.fullmatch(r"/\d+", beats[0][0])
            else None
        )
    if kind == "tag":
        tags = tuple(
            t.id for t in home.things.values() if t.domain == "tag" and set(t.handles) & set(listed(node.get("tag_id")))
        )
        return [Is(tags, "press")] if tags else None
    simple: dict[tuple[str, object], Trigger] = {
        ("homeassistant", "start"): Startup(),
        ("event", "automation_reloaded"): Now(),
    }
    if found := simple.get((kind, str(node.get("event") or node.get("event_type")))):
        return [found]
    return [Phrase(str(text)) for text in listed(node.get("command"))] if kind == "conversation" else None


def read_trigger(names: Names, node: Config) -> list[Trigger] | None:
    """Return the triggers that one of an automation's amounts to."""
    home, kind, held = names.home, kind_of(node, "triggers"), _held(node)
    ids, options = names.targets(node), node | node.get("options", {})
    if held is None:
        return None
    if kind == "template":
        facts = _template(home, node.get("value_template")) or []
        return [replace(f, held=held) for f in facts if isinstance(f, Is | Level | Exceeds | Located)] or None
    if counted := _head_count(home, node, held):
        return [counted]
    if ids is None:
        return trigger_in(home, node) or _moment(home, kind, node)
    if (
        kind == "numeric_state"
        or kind.endswith("crossed_threshold")
        or (kind == "device" and node.keys() & {"above", "below"})
    ):
        return [level] if (level := _level(ids, node, held)) else None
    if kind in ("zone", "zone.entered", "zone.left"):
        zone, leaves = options.get("zone"), kind == "zone.left" or options.get("event") == "leave"
        return (
            [Located(ids, zone, leaves, held=held)]
            if zone == HOME or (isinstance(zone, str) and zone in home.things)
            else None
        )
    if kind == "event.received":
        return [Is(ids, "press", tuple(listed(options.get("event_type"))))]
    if (offset := seconds_in(options.get("offset") or 0)) and options.get("offset_type") == "before":
        held = -offset
    elif offset != 0 or options.get("behavior") == "first":
        return None
    states = (
        _changes(home, ids, node)
        if kind == "state"
        else _by_verb(home, ids, node.get("type", "") if kind == "device" else kind)
    )
    return (
        None
        if states is None
        else [replace(s, held=held, every=options.get("behavior") in ("all", "last")) for s in states]
    )


def edge_of(node: Config, side: str) -> Point | None:
    """Return where a time or sun condition starts ("after") or ends ("before")."""
    if node.get(side) in ("sunrise", "sunset"):
        offset = seconds_in(node.get(f"{side}_offset") or 0)
        return None if offset is None else Sun(node[side], offset)
    return None if (seconds := seconds_in(node.get(side, 0))) is None else Clock(seconds)


def days_of(node: Config) -> list[Fact]:
    """Return the days to which a time trigger or condition is limited."""
    days = frozenset(WEEKDAYS.index(day) for day in listed(node.get("weekday")) if day in WEEKDAYS)
    return [Weekdays(days)] if 0 < len(days) < len(WEEKDAYS) else []


def read_condition(names: Names, node: Config) -> list[Fact] | None:
    """Return the facts that must all hold for a condition that has no others within it."""
    home, kind, held = names.home, kind_of(node, "conditions"), _held(node)
    ids, options = names.targets(node), node | node.get("options", {})
    if kind == "template":
        return _template(home, node.get("value_template"))
    if kind in ("time", "sun"):
        start, end = edge_of(options, "after"), edge_of(options, "before")
        if start is None or end is None:
            return None
        return [*([Window(start, end)] if (start, end) != (_MIDNIGHT, _MIDNIGHT) else []), *days_of(node)]
    if kind in ("sun.is_up", "sun.is_set"):
        return [_SUNLIT["up" if kind == "sun.is_up" else "down"]]
    if held is not None and (counted := _head_count(home, node, held)):
        return [counted]
    if ids is None or held is None:
        return None
    timed = any(kind == name for name, _ in TIMED_READINGS.values()) and len(ids) == 1
    if kind == "numeric_state" or timed or (kind == "device" and node.keys() & {"above", "below"}):
        # It is written a second short.
        held = held + (held % 60 == 59) if timed else 0
        levels = [level for entity_id in ids if (level := _level((entity_id,), node, held))]
        return [*levels] or None
    raw = [str(state) for state in listed(node.get("state"))]
    if kind == "zone":
        states = [Located(ids, node["zone"])] if str(node.get("zone")) in (HOME, *home.things) else None
    elif kind == "state" and node.get("attribute"):
        states = _by_attribute(home, ids, node["attribute"], [state for state in raw if state not in ABSENT])  # type: ignore[assignment]
    else:
        known = [state for state in raw if state not in ABSENT] or raw
        states = _in_states(home, ids, known) if kind == "state" else _by_verb(home, ids, node.get("type", kind))  # type: ignore[assignment]
    if states is None:
        return None
    every = node.get("match", "all") == "all" if "." not in kind else options.get("behavior") == "all"
    facts: list[Fact] = []
    for state in states:
        several = len(state.things if isinstance(state, Is) else state.people) > 1
        facts.append(_SUNLIT.get(getattr(state, "state", "")) or replace(state, held=held, every=every and several))
    return facts if every or len(facts) == 1 else [AnyOf(tuple(facts))]
