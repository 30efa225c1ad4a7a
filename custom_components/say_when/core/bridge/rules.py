"""Builds the rules for one part of a request."""

from collections.abc import Sequence
from dataclasses import replace

from ..constructs.facts import Sense, read_sense
from ..constructs.halves import ending, enforced, following, second_half, unless_over
from ..constructs.holding import held_instead
from ..constructs.schedule import beats, of_kind, point_sense, stretch_sense, timing_of, window_of
from ..constructs.steps import undo
from ..grounding.risks import risky
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.plan import (
    AnyOf,
    At,
    Do,
    Every,
    Exceeds,
    Fact,
    Flash,
    Is,
    Level,
    Located,
    Not,
    Now,
    Repeat,
    Rested,
    Rule,
    Step,
    Tell,
    Trigger,
    Wait,
    Window,
    negate,
)
from ..model.values import DAY, HOUR, VAGUE, Clock, Sun, roughly
from .branches import Body, body_of
from .parts import is_step
from .triggers import Whens, all_of, sort_whens

_LASTING = (Is, Level, Exceeds, Located)


def _is_end(clause: Clause) -> bool:
    kind = timing_of(clause).kind
    return kind == "until" or (clause.mark == "until" and kind in ("at", "part"))


class RuleBuilder:
    """Works out one part's rules: usually one, with a second where the wording implies an end."""

    def __init__(self, scope: Scope, part: Sequence[Clause]) -> None:
        """Sort the part's clauses."""
        self.scope = scope
        self.actions = [clause for clause in part if clause.role == "action"]
        self.flags = {flag for clause in part for flag in clause.flags}
        self.until = [c for c in part if not is_step(c) and ((c.mark == "until" and c.role == "state") or _is_end(c))]
        self.every = of_kind(part, "every")
        self.part = [clause for clause in part if clause not in self.until]
        self.states = [c for c in self.part if c.role == "state" and not is_step(c)]

    def _tidy_durations(self) -> None:
        """Give each duration to the clause that it is about."""
        timed = bool(of_kind(self.part, "at", "by")) or sum(c.mark != "until" for c in self.states) > 1
        delay = next((c for c in self.part if c.acts), None)
        for position, clause in enumerate(self.part):
            if clause.role == "state" and clause.duration is None and "left" in clause.flags:
                if timed and (
                    of_kind(self.part, "at", "by") or any("moment" in c.flags and c is not clause for c in self.states)
                ):
                    self.part[position] = replace(clause, flags=clause.flags - {"left", "moment"})
                elif delay is not None and (seconds := delay.duration if delay.role == "wait" else delay.delay):
                    self.part[position] = replace(clause, duration=seconds)
                    self.part[self.part.index(delay)] = replace(
                        delay, delay=None, duration=0 if delay.role == "wait" else delay.duration
                    )
            passing = (
                clause.role == "state"
                and clause.duration
                and not clause.negated
                and (clause.verb in ("press", "ring") or (clause.verb == "arrive" and "moment" in clause.flags))
            )
            if passing or (clause.role == "option" and clause.duration and "cooldown" not in clause.flags):
                owner = next((c for c in reversed(self.part[:position]) if c.role == "action"), None) or next(
                    (c for c in self.part if c.role == "action"), None
                )
                state = next((c for c in reversed(self.part[:position]) if c.role == "state"), None)
                owner = (
                    state
                    if state and not passing and (owner is None or state.id > owner.id or owner.id > clause.id)
                    else owner
                )
                if owner is None or owner.duration not in (None, VAGUE):
                    self.scope.problem("not_understood", clause)
                else:
                    self.part[self.part.index(owner)] = replace(owner, duration=clause.duration)
                    self.part[position] = replace(clause, duration=None)
        self.states = [c for c in self.part if c.role == "state" and not is_step(c)]

    def _delayed(
        self, whens: Whens, triggers: tuple[Trigger, ...], steps: tuple[Step, ...]
    ) -> tuple[tuple[Trigger, ...], tuple[Step, ...]]:
        """Apply "5 minutes after": as a state held that long if the steps undo it, else as a wait."""
        leads = [
            sense.clause
            for sense in whens.triggers
            if sense.clause.role == "state" and sense.clause.mark in ("after", "before")
        ]
        for clause in leads:
            if clause.mark == "before":
                calendars = all(
                    isinstance(t, Is) and self.scope.thing(t.things[0]).kind.id == "calendar" for t in triggers
                )
                if not (calendars and clause.delay):
                    self.scope.problem("foresee", clause)
                return tuple(
                    replace(t, held=-(clause.delay or 0)) if isinstance(t, Is) and calendars else t for t in triggers
                ), steps
        if leads and leads[0].delay:
            steps = (Wait(leads[0].delay), *steps)
        return held_instead(self.scope, self.actions, triggers, steps)

    def _ends(self) -> tuple[list[Trigger], list[Fact]]:
        """Return the triggers of the "until" clauses, and what holds up to then."""
        triggers: list[Trigger] = []
        meanwhile: list[Fact] = []
        for clause in self.until:
            if clause.role == "time" and timing_of(clause).start is None:
                self.scope.note("critical", "until_when", "time", clause, "timing", words=clause.said)
            elif clause.role == "time":
                triggers += point_sense(self.scope, clause, self.part).triggers
                meanwhile.append(window_of(self.scope, clause, self.part))
            else:
                sense = read_sense(self.scope, clause)
                triggers += sense.triggers
                meanwhile += [negate(sense.fact)] if sense.fact else []
        return triggers, meanwhile

    def _repeated(self, rule: Rule) -> Rule:
        """Repeat the messages, or else all the steps, for as long as the cause lasts."""
        seconds = timing_of(self.every[0]).count if self.every else 0
        told = [clause for clause in self.part if clause.acts]
        if not seconds and told:
            seconds = told[-1].duration or 0
            if seconds <= 0 and not any(isinstance(step, Flash) for step in rule.steps):
                self.scope.note("critical", "how_often", "duration", told[-1], "duration")
        _, facts = self._ends()
        facts = facts or [
            replace(t, held=0) for t in rule.triggers[:1] if isinstance(t, _LASTING) and ending(self.scope, t)
        ]
        times = next((int(a.value) for c in told for a in c.amounts if a.unit == "times"), None)
        if not (facts or times) and rule.triggers:
            self.scope.problem("endless", (self.every or told)[0])
        again: list[Step] = [step for step in rule.steps if isinstance(step, Tell | Flash)] or list(rule.steps)
        once = [step for step in rule.steps if step not in again]
        return replace(rule, steps=(*once, Repeat(tuple(again), max(seconds, 1), tuple(facts), times)))

    def _ticking(self, whens: Whens, body: Body) -> Rule:
        """Return the rule for "every so often" with nothing else to set it off."""
        seconds = timing_of(self.every[0]).count
        window = next((fact for fact in body.conditions if isinstance(fact, Window)), None)
        _, meanwhile = self._ends()
        regular = (HOUR % seconds == 0 and (seconds % 60 == 0 or 60 % seconds == 0)) or (
            DAY % seconds == 0 and seconds % HOUR == 0 and seconds < DAY
        )
        listed = (
            beats(seconds, window, timing_of(self.every[0]).loose)
            if seconds < DAY and (window is not None or (not regular and DAY % seconds == 0))
            else None
        )
        if listed is None and not regular:
            self.scope.problem("uneven", self.every[0])
        conditions = tuple(fact for fact in body.conditions if not (listed and fact is window))
        return Rule(listed or (Every(seconds),), (*conditions, *meanwhile), body.steps)

    def _from_conditions(self, whens: Whens) -> tuple[Whens, list[Sense]]:
        """With no trigger, let a condition's beginning set the rule off. Returns those that also end it."""
        scope, conditions = self.scope, whens.conditions
        for kinds in (("window",), (), ("after",)):
            if kinds:
                found = [
                    s
                    for s in conditions
                    if timing_of(s.clause).kind in kinds and not s.clause.negated and timing_of(s.clause).start
                ]
                starts = [stretch_sense(scope, s.clause, self.part) for s in found]
            else:
                found = starts = [
                    s for s in conditions if s.clause.role == "state" and s.clause.mark in ("while", "only")
                ]
            if found:
                jointly = not kinds and len(found) > 1
                rest = [s for s in conditions if s not in found or jointly]
                return Whens(starts, rest, jointly), starts if kinds == ("window",) or found[
                    0
                ].clause.mark == "while" else []
        vague = [s for s in conditions if s.clause.role == "time" and timing_of(s.clause).part and not s.clause.negated]
        if vague:
            clause = vague[0].clause
            runs = all(c.verb in (None, "on", "start", "run") and not c.amounts for c in self.actions)
            if (
                runs
                and timing_of(clause).part in ("night", "day")
                and ("keep" in self.flags or timing_of(clause).loose)
            ):
                start = stretch_sense(scope, clause, self.part)
                return Whens([start], [s for s in conditions if s is not vague[0]]), [start]
            scope.note("critical", "what_time", "time", clause, "timing", words=clause.said)
            return Whens([Sense(clause)], [s for s in conditions if s not in vague]), []
        return whens, []

    def _no_trigger(self, body: Body) -> tuple[Trigger, ...]:
        scope = self.scope
        if days := of_kind(self.part, "days", "day", "date", "monthdays"):
            scope.note("critical", "what_time", "time", days[0], "added_time", words=days[0].said)
        elif (
            self.until
            or any(clause.duration for clause in self.actions if clause.verb != "flash")
            or (self.every and self.until)
        ):
            if not any("ordered" in clause.flags for clause in self.actions) and len(self.part) > len(self.actions):
                scope.features += ["plan_no_trigger", "plan_gap"]  # "door open 5 minutes, tell me" is no order
            scope.note("optional", "now", "trigger", None, "trigger")
            return (Now(),)
        elif any(VAGUE in (c.delay, c.duration) for c in self.part if c.acts):
            return (Now(),)
        else:
            scope.note("critical", "trigger", "trigger", None, "trigger")
        return ()

    def _is_enforced(self, whens: Whens) -> bool:
        if not self.actions or self.every:
            return False
        clause = self.actions[0]
        if "never" in clause.flags:
            return True
        standing = not any(sense.moment for sense in whens.triggers) and bool(whens.triggers or whens.conditions)
        holds = clause.verb in ("off", "lock", "close", "arm") and "keep" in clause.flags
        plain = not (clause.amounts or clause.color or clause.duration or self.until) and len(self.actions) == sum(
            c.acts for c in self.part
        )
        return standing and plain and (holds or ("always" in clause.flags and "verb_first" not in clause.flags))

    def _enforced(self, whens: Whens) -> list[Rule]:
        senses = [
            stretch_sense(self.scope, s.clause, self.part) if s.clause.role == "time" and not s.triggers else s
            for s in whens.conditions
        ]
        situation = whens.triggers + [
            s for s in senses if s.clause.mark not in ("unless", "except") and not whens.jointly
        ]
        situation += [
            replace(s, triggers=(s.fact,)) for s in senses if s.clause.mark == "unless" and isinstance(s.fact, _LASTING)
        ]
        facts = all_of(senses if whens.jointly else [*whens.triggers, *senses])
        if len(whens.triggers) > 1 and not whens.jointly:
            facts = (*all_of(senses), AnyOf(tuple(s.fact for s in whens.triggers if s.fact)))
        # In "it must never run for an hour, turn it off" the second clause is the remedy.
        bans = "never" in self.actions[0].flags
        if "denied" in self.actions[0].flags and any(sense.moment for sense in whens.triggers):
            self.scope.problem("nothing_asked", self.actions[0])
        standing = [c for c in self.actions if not bans or c.flags & {"never", "keep", "always"}]
        rules = [rule for clause in standing for rule in enforced(self.scope, clause, situation, facts)]
        if remedies := [c for c in self.part if c.acts and not any(c.id == other.id for other in standing)]:
            extra = body_of(self.scope, remedies, []).steps
            rules = [replace(rule, steps=tuple(dict.fromkeys((*rule.steps, *extra)))) for rule in rules]
        return rules

    def build(self) -> list[Rule]:
        """Return the part's rules, with no conditions on days yet."""
        scope = self.scope
        if follower := next((clause for clause in self.actions if clause.verb == "follow"), None):
            for timed in of_kind(self.part, "at"):
                scope.problem("not_understood", timed)
            leading = [c for c in self.states if follower.other is not None and c.mark is not None]
            checks = [
                replace(s, clause=replace(s.clause, mark=s.clause.mark if s.clause.mark == "unless" else "only"))
                for s in (read_sense(scope, c) for c in leading)
            ]
            facts = all_of(
                [
                    stretch_sense(scope, s.clause, self.part) if s.fact is None and s.clause.role == "time" else s
                    for s in sort_whens(scope, self.part, checks).conditions
                ]
            )
            return [replace(rule, conditions=facts) for rule in following(scope, follower, self.part)]
        self._tidy_durations()
        whens = sort_whens(scope, self.part, [read_sense(scope, clause) for clause in self.states])
        if self._is_enforced(whens):
            return self._enforced(whens)
        for ban in (clause for clause in self.part if clause.acts and "never" in clause.flags):
            scope.problem("not_understood", ban)  # among orders, it would be carried out as one
        ticks = bool(self.every) and not any(s.moment or s.clause.mark == "when" for s in whens.triggers)
        spans: list[Sense] = []
        if ticks:
            whens = Whens([], whens.conditions + ([] if whens.jointly else whens.triggers))
        elif not whens.triggers:
            whens, spans = self._from_conditions(whens)
        if spans or self.until:
            self.part = [replace(c, flags=c.flags | {"lasting"}) if c.role == "action" else c for c in self.part]
        conditions = [
            stretch_sense(scope, s.clause, self.part) if s.fact is None and s.clause.role == "time" else s
            for s in whens.conditions
        ]
        body = body_of(scope, self.part, [] if whens.jointly else conditions)
        body = replace(body, conditions=all_of(conditions)) if whens.jointly else body
        if ticks:
            return [self._limited(self._ticking(whens, body))]
        triggers = tuple(dict.fromkeys(t for sense in whens.triggers for t in sense.triggers))
        triggers, steps = self._delayed(whens, triggers if whens.triggers else self._no_trigger(body), body.steps)
        together = tuple(s.fact for s in whens.triggers if isinstance(s.fact, Not))
        rule = self._bounded(self._limited(Rule(triggers, (*together, *body.conditions), steps)))
        return self._with_end(rule, whens, spans, body)

    def _bounded(self, rule: Rule) -> Rule:
        """Read "at sunrise, but not before 7" or "whichever is first": one run, at one of two times."""
        points = [t.point for t in rule.triggers if isinstance(t, At)]
        edges = [
            c
            for c in of_kind(self.part, "after", "before")
            if c.joint == "but" and isinstance(timing_of(c).start, Clock)
        ]
        later = "latest" in self.flags
        if len(points) == len(edges) == len(rule.triggers) == 1 and isinstance(points[0], Sun):
            later = (timing_of(edges[0]).kind == "after") != edges[0].negated
            edge = timing_of(edges[0]).start
            points += [edge.nearest(roughly(points[0]))] if isinstance(edge, Clock) else []
        elif not self.flags & {"earliest", "latest"} or len(points) < 2:
            return rule
        kept = tuple(fact for fact in rule.conditions if not (edges and isinstance(fact, Window)))
        once = [Window(point, Clock(0)) for point in points] if later else [Rested()]
        return replace(
            rule, triggers=tuple(dict.fromkeys((*rule.triggers, *map(At, points)))), conditions=(*kept, *once)
        )

    def _limited(self, rule: Rule) -> Rule:
        for fact in rule.conditions:
            if isinstance(fact, Is) and fact.held and rule.triggers == (replace(fact, held=0),):
                # "When it opens, if it is open for 10 minutes" can only mean that it stays open that long.
                rule = Rule((fact,), tuple(other for other in rule.conditions if other != fact), rule.steps)
        limits = [Rested(c.duration if c.duration != DAY else None) for c in self.part if "cooldown" in c.flags]
        return replace(rule, conditions=(*rule.conditions, *(limits or ([Rested()] if "first" in self.flags else []))))

    def _with_end(self, rule: Rule, whens: Whens, spans: Sequence[Sense], body: Body) -> list[Rule]:
        scope, clause = self.scope, next((c for c in self.part if c.acts), None)
        if clause is None:
            return [rule]
        undoable = bool(undo(scope, rule.steps))
        nags = any(c.role == "message" and c.flags & {"keep", "nag", "repeat"} for c in self.part) and (
            self.until or self.every
        )
        if self.every or nags or (self.until and not undoable and rule.steps):
            return [self._repeated(rule)]
        if self.until:
            ends = self._ends()[0]
            return [unless_over(rule, ends), *second_half(scope, self.until[0], rule, ends)]
        if spans and spans[0].clause.role == "time":
            windows = [sense.fact for sense in spans if isinstance(sense.fact, Window)]
            if not undoable and rule.steps:
                scope.note("critical", "what_time", "time", spans[0].clause, "timing", words=spans[0].clause.said)
                return [rule]
            return [rule, *second_half(scope, clause, rule, [At(window.end) for window in windows], body.otherwise)]
        back = [step for step in undo(scope, rule.steps) if isinstance(step, Do)]
        keeps = (
            (spans or ("keep" in self.flags and whens.triggers and not any(s.moment for s in whens.triggers)))
            and undoable
            and not any(isinstance(s, Wait) for s in rule.steps)
        )
        if body.otherwise or "reverse" in self.flags or (keeps and not any(risky(scope.index, step) for step in back)):
            return [rule, *second_half(scope, clause, rule, None, body.otherwise)]
        return [rule]
