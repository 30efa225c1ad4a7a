"""Acts on things: commands, settings, flashes, and putting back."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.abilities import ADJUSTING, Wish, wish
from ..grounding.places import place_of
from ..grounding.scope import Scope
from ..grounding.statuses import status_said
from ..grounding.targets import things_of
from ..model.home import Thing
from ..model.kinds import kinds
from ..model.meaning import Leaf
from ..model.plan import ERRANDS, Do, Flash, Ids, Is, Repeat, Restore, Step, Value, can_fade
from ..model.values import VAGUE, Amount
from .construct import THING, Construct, Field, declare, flag
from .presses import release_of
from .timeline import Timeline
from .undoing import undo
from .waits import AFTER, ON_TAP, THEN, begin, length_of

_LONGEST_FLASH = 600
_MOST_STEPS = 20
"""Where holding a button ends, should its release be missed."""
_SUNRISE = 60


def _flash(scope: Scope, leaf: Leaf, things: Ids) -> list[Step]:
    times = next((int(amount.value) for amount in leaf.amounts if amount.unit in ("times", None)), None)
    seconds = leaf.duration if leaf.duration != VAGUE else None
    if (seconds or 0) > _LONGEST_FLASH or not 0 < (times or 1) <= _LONGEST_FLASH // 2:
        scope.problem("too_long", leaf)
    if not (times or seconds or "brief" in leaf.flags):
        scope.note("important", "flash", "duration", leaf, "duration", about=things)
    if leaf.color and (plain := [i for i in things if "color" not in scope.thing(i).can]):
        scope.problem("lacks.color", leaf, about=plain[:1])
    lights = [m for i in things for m in (scope.thing(i).members or (i,)) if m in scope.home.things]
    return (
        [Flash(tuple(lights), seconds, times, scope.home.colors[leaf.color] if leaf.color else None)] if things else []
    )


def _choices_of(leaf: Leaf, thing: Thing) -> tuple[str, ...]:
    """Return the settings that a word may stand for. None does for "heat", on a thing that cannot."""
    return () if leaf.option in thing.kind.states else tuple(dict.fromkeys((*thing.presets, *thing.options)))


def _note_open(scope: Scope, leaf: Leaf, things: Ids, found: Wish) -> None:
    if found.out_of_range:
        name, low, high = found.out_of_range
        scope.count("plan_problem", leaf)
        scope.note(
            "critical",
            "out_of_range",
            "number",
            leaf,
            "amounts",
            about=things,
            choices=(f"{low:g}", f"{high:g}"),
            detail=name,
        )
    elif found.lacks == "option" and len(things) == 1 and (own := _choices_of(leaf, scope.thing(things[0]))):
        scope.count("plan_problem", leaf)
        scope.note(
            "critical", "which_setting", "choice", leaf, "option", about=things, choices=own, words=leaf.option or ""
        )
    elif found.lacks == "media" and len(things) == 1 and (sources := scope.thing(things[0]).presets):
        scope.note(
            "critical", "which_setting", "choice", leaf, "media", about=things, choices=sources, words=leaf.get("media")
        )
    elif found.lacks:
        if things:
            scope.problem(f"lacks.{found.lacks}", leaf, about=things[:1], detail=leaf.option or leaf.get("media") or "")
    elif found.open == "color":
        scope.note("critical", "which_color", "color", leaf, "color", about=things)
    elif found.open:
        scope.count("plan_gap", leaf)
        scope.note("critical", "what_level", "number", leaf, "amounts", about=things, detail=found.open)
    else:
        scope.count("plan_no_verb", leaf)
        scope.note(
            "critical",
            "action_for",
            "action",
            leaf,
            "action",
            about=things,
            words=leaf.ref.said if leaf.ref else "",
        )


def _commands(scope: Scope, leaf: Leaf) -> list[Step]:
    things = things_of(scope, leaf)
    if leaf.verb == "flash":
        return _flash(scope, leaf, things)
    docks = all(scope.thing(entity_id).kind.id in ("vacuum", "mower") for entity_id in things)
    valued = leaf.amounts or leaf.color or leaf.option
    plays = all("play" in scope.thing(entity_id).kind.commands for entity_id in things)
    if (
        not docks
        and not valued
        and (
            leaf.verb == "restore"
            or (leaf.verb is None and "back" in leaf.flags)
            or (leaf.verb == "resume" and not plays)
        )
    ):
        return [Restore(things)] if things else []
    alike: dict[tuple[object, Wish], list[str]] = {}
    waiting = scope.ambiguities.get((leaf.id, "ref", "entity"))
    for entity_id in things or (waiting.candidates[:1] if waiting and waiting.code == "which" else ()):
        thing = scope.thing(entity_id)
        status = leaf.option or status_said(leaf, thing) if thing.kind.id == "select" else None
        found = wish(scope, replace(leaf, verb=None, option=status) if status else leaf, thing)
        if found.lacks and len(things) > 1 and leaf.verb == "on" and found.lacks == "brightness":
            found = Wish("on")
        alike.setdefault((thing.kind, found), []).append(entity_id)
    steps: list[Step] = []
    for (_, found), ids in alike.items():
        if not (found.command or found.settings):
            _note_open(scope, leaf, tuple(ids) if things else (), found)
        elif things:
            step = Do(tuple(ids), found.command, _with_transition(scope, leaf, ids, found))
            steps.append(replace(step, place=place_of(scope, leaf.ref, step)))
            if found.command == "arm_away" and not leaf.option:
                scope.note("optional", "arm_away", "choice", leaf, "option", about=ids)
    return steps


def _with_transition(scope: Scope, leaf: Leaf, ids: Sequence[str], found: Wish) -> tuple[tuple[str, Value], ...]:
    if "gradual" not in leaf.flags or (
        found.command and scope.thing(ids[0]).kind.id == "switch" and len(things_of(scope, leaf)) > len(ids)
    ):
        return found.settings  # a plug among the lights is simply switched
    if not all(can_fade(scope.thing(entity_id), Do((), found.command, found.settings)) for entity_id in ids):
        scope.problem("lacks.transition", leaf, about=ids[:1])
        return found.settings
    if (leaf.duration or VAGUE) == VAGUE:
        scope.note("critical", "how_long_fade", "duration", leaf, "duration", about=ids)
    return (*found.settings, ("transition", float(leaf.duration or 0)))


def _fade(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    """Lay a fade, which may start from a value of its own. One that switches a light on ends at full brightness."""
    levels = [amount for amount in leaf.amounts if amount.unit not in ("white", "K")]
    whites = [amount for amount in leaf.amounts if amount not in levels]
    plain = replace(leaf, flags=leaf.flags - {"gradual"}, duration=None)
    if len(levels) > 1 or len(whites) > 1:
        begin(scope, plain, line, _commands(scope, replace(plain, amounts=(*levels[:-1][:1], *whites[:-1][:1]))))
        leaf = replace(leaf, amounts=(*levels[-1:], *whites[-1:]), delay=1, flags=leaf.flags - {"then"})
    lights = all(scope.thing(entity_id).kind.id == "light" for entity_id in things_of(scope, leaf))
    if (
        lights
        and not levels
        and leaf.verb in ("on", "up", "brighten")
        and (leaf.verb != "on" or (leaf.duration or 0) >= _SUNRISE)
    ):
        leaf = replace(leaf, amounts=(*leaf.amounts, Amount(100, "%")))
    begin(scope, leaf, line, _commands(scope, leaf))
    line.busy_until = line.now + max(leaf.duration or 0, 0)


def _stepped(scope: Scope, leaf: Leaf) -> Leaf:
    """Take "brighter" as one step, where a button asks for it and can be pressed again."""
    pressed = scope.causes and all(isinstance(source, Is) and source.state == "press" for source in scope.causes)
    buttons = pressed and all(
        scope.thing(source.things[0]).kind.id == "event" for source in scope.causes if isinstance(source, Is)
    )
    if (
        buttons
        and leaf.verb in ADJUSTING
        and not (leaf.amounts or leaf.color or leaf.option or "gradual" in leaf.flags)
    ):
        adjustable = (own.held_in for i in things_of(scope, leaf) for own in scope.thing(i).kind.settings.values())
        leaf = (
            leaf.flagged("by")
            if any(adjustable)
            and not any(
                scope.thing(i).kind.id == "counter" or scope.thing(i).domain == "cover" for i in things_of(scope, leaf)
            )
            else leaf
        )
    if "by" in leaf.flags and not leaf.amounts:
        scope.note("optional", "which_step", "number", leaf, "amounts", words=leaf.said)
    return leaf


def _while_held(scope: Scope, leaf: Leaf, steps: list[Step]) -> list[Step]:
    """Return a step up or down as one that goes on until the button is let go."""
    stops = tuple(release for source in scope.causes if (release := release_of(scope, source)))
    if "by" not in leaf.flags or not steps or not stops or len(stops) < len(scope.causes) or leaf.duration:
        return steps
    return (
        [Repeat(tuple(steps), 1, times=_MOST_STEPS, stops=stops)]
        if not leaf.amounts or "while_held" in leaf.flags
        else steps
    )


def _lay(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    if "warns" in leaf.flags:
        return  # it has its place once the switching off has one
    leaf = _stepped(scope, leaf)
    if "gradual" in leaf.flags:
        _fade(scope, leaf, line)
        return
    steps = _commands(scope, leaf)
    begin(scope, leaf, line, _while_held(scope, leaf, steps))
    if leaf.verb == "flash" or any(isinstance(step, Do) and "duration" in dict(step.settings) for step in steps):
        return
    if lasts := length_of(scope, leaf, "duration", "how_long_action"):
        touched = dict.fromkeys(step.things for step in steps if isinstance(step, Do | Restore))
        adjusts = leaf.verb in (None, "dim", "brighten", "up", "down") and any(
            isinstance(step, Do) and step.settings for step in steps
        )
        begun = [s for moment, s in line.entries if moment == line.now and isinstance(s, Do) and s.things in touched]
        back = [Restore(things) for things in touched] if adjusts and len(begun) <= len(steps) else undo(scope, begun)
        if steps and not back:
            scope.problem("cannot_undo", leaf)
        line.busy_until = line.now + lasts
        line.add(back, lasts)


def _verbs() -> list[str]:
    found = {verb for kind in kinds().values() for verb in (*kind.commands, *kind.verbs)}
    return sorted(verb for verb in found - {"flash", "restore", "shuffle"} if not verb.startswith("arm_"))


def _settings() -> list[str]:
    return sorted({name for kind in kinds().values() for name in kind.settings} - {"transition", *ERRANDS})


_COLOR = Field("color", "color", slot="color")
declare(
    Construct(
        "do",
        "Give things a command, settings, or both. To cycle through scenes, `next` each. A timer runs for `lasting`.",
        ("steps",),
        (
            Field("verb", "word", "left out if only a value is set", "verb", words=_verbs),
            THING,
            Field("values", "amounts", "what it is set to", "amounts"),
            Field("setting", "word", "what is to be set, also when no value was given", "measure", words=_settings),
            _COLOR,
            Field(
                "option",
                "text",
                "a mode, preset or choice: cool, eco, Away; for an alarm away, home or night",
                "option",
            ),
            Field("lasting", "duration", "it is undone after this long", "duration"),
            flag("gradual", "a fade that takes `lasting`"),
            AFTER,
            THEN,
            flag("by", 'with up or down: `values` is a change from what it is now, or with none "a bit"'),
            flag("warns", "a dimming that comes `lasting` before the rule switches the same lights off"),
            flag("while_held", "again and again until the button is let go"),
            Field("media", "text", "a named playlist, station or source"),
            *ON_TAP,
        ),
        Leaf("action"),
        lay=_lay,
    ),
    Construct(
        "flash",
        "Blink lights, and leave them as they were.",
        ("steps",),
        (
            THING,
            Field("lasting", "duration", slot="duration"),
            Field("times", "amounts", slot="amounts"),
            _COLOR,
            flag("brief"),
            AFTER,
            THEN,
        ),
        Leaf("action", verb="flash"),
        lay=_lay,
    ),
    Construct(
        "restore",
        "Put things back as they were before this automation first changed them.",
        ("steps",),
        (THING, flag("last_change", "take back only what the rule just before did"), AFTER, THEN),
        Leaf("action", verb="restore"),
        lay=_lay,
    ),
)
