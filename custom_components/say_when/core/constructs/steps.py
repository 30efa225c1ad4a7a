"""Turns the clauses that act into steps, laid out in time."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.abilities import Wish, wish
from ..grounding.people import everyone, people_of
from ..grounding.pools import for_state
from ..grounding.scope import Scope
from ..grounding.targets import ground, things_of
from ..model.clause import Clause
from ..model.plan import Do, Flash, Ids, Remember, Restore, Step, Tell, Value, Wait, WaitFor, walk
from ..model.values import VAGUE
from .facts import read_sense
from .schedule import of_kind, point_sense

_LONGEST_FLASH = 600


def _flash(scope: Scope, clause: Clause, things: Ids) -> list[Step]:
    times = next((int(amount.value) for amount in clause.amounts if amount.unit in ("times", None)), None)
    seconds = clause.duration if clause.duration != VAGUE else None
    if (seconds or 0) > _LONGEST_FLASH or not 0 < (times or 1) <= _LONGEST_FLASH // 2:
        scope.problem("too_long", clause)
    if not (times or seconds or "brief" in clause.flags):
        scope.note("important", "flash", "duration", clause, "duration", about=things)
    if clause.color and (plain := [i for i in things if "color" not in scope.thing(i).can]):
        scope.problem("lacks.color", clause, about=plain[:1])
    lights = [m for i in things for m in (scope.thing(i).members or (i,)) if m in scope.home.things]
    return (
        [Flash(tuple(lights), seconds, times, scope.home.colors[clause.color] if clause.color else None)]
        if things
        else []
    )


def _note_open(scope: Scope, clause: Clause, things: Ids, found: Wish) -> None:
    if found.out_of_range:
        name, low, high = found.out_of_range
        scope.features.append("plan_problem")
        scope.note(
            "critical",
            "out_of_range",
            "number",
            clause,
            "amounts",
            about=things,
            choices=(f"{low:g}", f"{high:g}"),
            detail=name,
        )
    elif found.lacks:
        if things:
            scope.problem(f"lacks.{found.lacks}", clause, about=things[:1], detail=clause.option or "")
    elif found.open == "color":
        scope.note("critical", "which_color", "color", clause, "color", about=things)
    elif found.open:
        scope.features.append("plan_gap")
        scope.note("critical", "what_level", "number", clause, "amounts", about=things, detail=found.open)
    else:
        scope.features.append("plan_no_verb")
        scope.note(
            "critical",
            "action_for",
            "action",
            clause,
            "action",
            about=things,
            words=clause.ref.said if clause.ref else "",
        )


def _commands(scope: Scope, clause: Clause) -> list[Step]:
    things = things_of(scope, clause)
    if clause.verb == "flash":
        return _flash(scope, clause, things)
    docks = all(scope.thing(entity_id).kind.id in ("vacuum", "mower") for entity_id in things)
    valued = clause.amounts or clause.color or clause.option
    plays = all("play" in scope.thing(entity_id).kind.commands for entity_id in things)
    if (
        not docks
        and not valued
        and (
            clause.verb == "restore"
            or (clause.verb is None and "back" in clause.flags)
            or (clause.verb == "resume" and not plays)
        )
    ):
        return [Restore(things)] if things else []
    alike: dict[tuple[object, Wish], list[str]] = {}
    waiting = scope.ambiguities.get((clause.id, "ref", "entity"))
    for entity_id in things or (waiting.candidates[:1] if waiting and waiting.code == "which" else ()):
        thing = scope.thing(entity_id)
        found = wish(scope, clause, thing)
        if found.lacks and len(things) > 1 and clause.verb == "on" and found.lacks == "brightness":
            found = Wish("on")
        alike.setdefault((thing.kind, found), []).append(entity_id)
    steps: list[Step] = []
    for (_, found), ids in alike.items():
        if not (found.command or found.settings):
            _note_open(scope, clause, tuple(ids) if things else (), found)
        elif things:
            steps.append(Do(tuple(ids), found.command, _with_transition(scope, clause, ids, found)))
            if found.command == "arm_away" and not clause.option:
                scope.note("optional", "arm_away", "choice", clause, "option", about=ids)
    return steps


def _with_transition(scope: Scope, clause: Clause, ids: Sequence[str], found: Wish) -> tuple[tuple[str, Value], ...]:
    if "gradual" not in clause.flags:
        return found.settings
    if any("transition" not in scope.thing(entity_id).can for entity_id in ids):
        scope.problem("lacks.transition", clause, about=ids[:1])
    elif (clause.duration or VAGUE) == VAGUE:
        scope.note("critical", "how_long_fade", "duration", clause, "duration", about=ids)
    return (*found.settings, ("transition", float(clause.duration or 0)))


def _message(scope: Scope, clause: Clause) -> list[Step]:
    flags = {flag for other in scope.clauses if other.role == "option" for flag in other.flags}
    if clause.amounts and not of_kind(scope.clauses, "every"):
        scope.problem("not_understood", clause)
    reports: Ids = ()
    if clause.other is not None:
        reading = Clause("state", id=clause.id, ref=clause.other, compare="above")
        reports = ground(scope, reading, clause.other, for_state(scope.index, reading), "other")
    if clause.verb == "speak":
        to = things_of(scope, clause)
    elif "stranger" in clause.flags:
        scope.features.append("plan_missing")
        scope.note(
            "critical", "no_person", "entity", clause, "people", words=clause.option or "", candidates=everyone(scope)
        )
        to = ()
    elif not everyone(scope):
        return [Tell((), text=clause.text, reports=reports)]
    else:
        people = people_of(scope, clause)
        to = tuple(person for person in people if scope.thing(person).handles)
        if people and not to:
            scope.note("optional", "no_phone", "choice", clause, "phone", about=people)
            return [Tell((), text=clause.text, reports=reports)]
        if unreached := tuple(person for person in people if person not in to):
            scope.note("optional", "some_phones", "choice", clause, "phone", about=unreached)
    return (
        [
            Tell(
                to,
                clause.verb == "speak",
                clause.text,
                reports,
                bool(flags & {"which", "report"}) and clause.text is not None,
            )
        ]
        if to
        else []
    )


def undo(scope: Scope, steps: Sequence[Step]) -> list[Step]:
    """Return the steps that take back what some steps did."""
    undone: dict[Ids, Step] = {}
    for step in walk(tuple(steps)):
        if not isinstance(step, Do):
            continue
        kind, settings = scope.thing(step.things[0]).kind, dict(step.settings)
        starts = any(kind.settings[name].starts for name in settings)
        command = step.command or ((kind.command_for("on") or kind.command_for("open")) if starts else None)
        opposite = kind.commands[command].opposite if command else None
        if opposite and not ("position" in settings and settings["position"] == 0):
            undone[step.things] = Do(step.things, opposite)
        elif settings:
            undone.setdefault(step.things, Restore(step.things))
    return list(undone.values())


def _merged(scope: Scope, steps: Sequence[Step]) -> list[Step]:
    """Make one step of "turn it on" and "set it to 22", and drop what is said twice."""
    kept: list[Step] = []
    for step in steps:
        last = kept[-1] if kept else None
        if isinstance(step, Do) and isinstance(last, Do) and step.things == last.things:
            clash = dict(last.settings).keys() & dict(step.settings).keys() - {"mode"}
            if step == last or (
                not clash
                and (step.command in (None, last.command) or (last.command is None and step.command == "on"))
                and not (last.command in ("off", "close") and step.settings)
            ):
                settings = dict(last.settings + step.settings)
                starts = any(scope.thing(step.things[0]).kind.settings[name].starts for name in settings)
                kept[-1] = Do(
                    step.things,
                    None if starts and "transition" not in settings else last.command or step.command,
                    tuple(sorted(settings.items())),
                )
                continue
        if (
            isinstance(step, Do)
            and isinstance(last, Do)
            and (step.command, step.settings) == (last.command, last.settings)
            and scope.thing(step.things[0]).kind is scope.thing(last.things[0]).kind
        ):
            kept[-1] = replace(last, things=tuple(dict.fromkeys(last.things + step.things)))
        elif (
            isinstance(step, Tell)
            and isinstance(last, Tell)
            and (step.to, step.spoken) == (last.to, last.spoken)
            and not (step.text and last.text)
        ):
            kept[-1] = replace(last, text=last.text or step.text, reports=last.reports or step.reports)
        elif isinstance(step, Wait) and isinstance(last, Wait):
            kept[-1] = Wait(last.seconds + step.seconds)
        else:
            kept.append(step)
    return kept


def _length(scope: Scope, clause: Clause, slot: str, code: str) -> int:
    seconds: int | None = getattr(clause, slot)
    if seconds == VAGUE or (seconds is None and clause.role == "wait"):
        scope.features.append("plan_gap")
        things = things_of(scope, clause) if clause.role == "action" else ()
        scope.note("critical", code, "duration", clause, slot, words=clause.said, about=things)
        return 1
    return seconds or 0


def lay_out(scope: Scope, clauses: Sequence[Clause]) -> list[Step]:
    """Return the steps for some clauses in order, with the waits between and the undoing of what is timed."""
    done: list[Step] = []
    timeline: list[tuple[int, Step]] = []
    now = busy_until = 0

    def flush() -> None:
        clock = 0
        for moment, step in sorted(timeline, key=lambda entry: entry[0]):
            done.extend([Wait(moment - clock), step] if moment > clock else [step])
            clock = moment
        done.extend([Wait(now - clock)] if now > clock else [])
        timeline.clear()

    for clause in clauses:
        if "awaited" in clause.flags:
            flush()
            sense = read_sense(scope, clause) if clause.role == "state" else point_sense(scope, clause, scope.clauses)
            done.append(WaitFor(sense.triggers))
            now = busy_until = 0
            continue
        if clause.role == "wait":
            now += _length(scope, clause, "duration", "how_long_wait")
            continue
        steps = _message(scope, clause) if clause.role == "message" else _commands(scope, clause)
        delay = _length(scope, clause, "delay", "how_long_wait")
        touched = {step.things for step in steps if isinstance(step, Do | Restore)}
        # What is said of the same things afterwards takes the place of simply undoing them.
        ends = [
            entry
            for entry in timeline
            if entry[0] > now and isinstance(entry[1], Do | Restore) and entry[1].things in touched
        ]
        now = now + delay if delay else busy_until if (clause.joint == "then" or ends) and busy_until > now else now
        timeline[:] = [entry for entry in timeline if entry not in ends]
        timeline += [(now, step) for step in steps]
        if (
            clause.role == "action"
            and clause.verb != "flash"
            and "gradual" not in clause.flags
            and (lasts := _length(scope, clause, "duration", "how_long_action"))
        ):
            switches = clause.verb not in (None, "dim", "brighten", "up", "down") or not any(
                isinstance(s, Do) and s.settings for s in steps
            )
            earlier = [
                step for moment, step in timeline if moment == now and isinstance(step, Do) and step.things in touched
            ]
            back = (
                undo(scope, earlier)
                if switches or len(earlier) > len(steps)
                else [Restore(things) for things in touched]
            )
            if steps and not back:
                scope.problem("cannot_undo", clause)
            busy_until = now + lasts
            timeline += [(busy_until, step) for step in back]
    flush()
    return _merged(scope, done)


def remembering(steps: Sequence[Step]) -> list[Step]:
    """Put a note of how things stand in front of steps that restore them."""
    things = [entity_id for step in walk(tuple(steps)) if isinstance(step, Restore) for entity_id in step.things]
    return [Remember(tuple(dict.fromkeys(things))), *steps] if things else list(steps)
