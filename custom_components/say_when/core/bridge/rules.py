"""Arranges one part of a request as a rule."""

from collections.abc import Sequence
from dataclasses import replace

from ..constructs.lowering import lay_out
from ..constructs.timings import of_kind, timing_of
from ..constructs.undoing import undo
from ..grounding.risks import risky
from ..grounding.scope import Scope
from ..model.clause import Clause
from ..model.meaning import Group, Leaf, Node, group
from ..model.plan import Do, Is, Wait
from ..model.values import VAGUE, Clock, Sun, Timing, roughly
from .branches import body_of, step_nodes
from .durations import with_own_durations
from .leaves import leaf_of, time_leaf
from .parts import is_step
from .triggers import When, Whens, condition_nodes, sort_whens, when_of


def _is_end(clause: Clause) -> bool:
    kind = timing_of(clause).kind
    return kind == "until" or (clause.mark == "until" and kind in ("at", "part"))


class RuleArranger:
    """Decides what in one part sets it off, what is checked, what is done, and how that ends."""

    def __init__(self, scope: Scope, part: Sequence[Clause]) -> None:
        """Sort the part's clauses."""
        self.scope = scope
        self.flags = {flag for clause in part for flag in clause.flags}
        self.until = [c for c in part if not is_step(c) and ((c.mark == "until" and c.role == "state") or _is_end(c))]
        self.every = of_kind(part, "every")
        self.part = with_own_durations(scope, [clause for clause in part if clause not in self.until])
        self.actions = [clause for clause in part if clause.role == "action"]
        self.states = [c for c in self.part if c.role == "state" and not is_step(c)]
        scope.times = [clause for clause in self.part if clause.timing]

    def _ends(self) -> list[Node]:
        leaves = (time_leaf(self.scope, clause, self.part) for clause in self.until)
        return [replace(leaf, head="at") if leaf.timing else leaf for leaf in leaves]

    def _delayed(self, whens: Whens, steps: list[Node]) -> list[Node]:
        """Put the wait of "5 minutes after it opens" in front of the steps."""
        leads = [s.clause for s in whens.triggers if s.clause.role == "state" and s.clause.mark in ("after", "before")]
        if ahead := next((clause for clause in leads if clause.mark == "before"), None):
            if not ahead.delay or leaf_of(ahead).head != "state":
                self.scope.problem("foresee", ahead)
        elif leads and leads[0].delay:
            return [Leaf("wait", leads[0].id, leads[0].said, "wait", duration=leads[0].delay), *steps]
        return steps

    def _repeated(self, rule: Group) -> Group:
        """Repeat the messages, or else all the steps. The hours of the rule limit its repeats too."""
        steps = rule["do"]
        again = [node for node in steps if node.head in ("notify", "announce", "flash")] or list(steps)
        times = next((int(a.value) for c in self.part if c.acts for a in c.amounts if a.unit == "times"), None)
        hours = [node for node in rule["only_if"] if node.head in ("between", "after", "before", "part_of_day")]
        delay = next((node.delay for node in again[:1] if isinstance(node, Leaf)), None)
        waits = [Leaf("wait", again[0].id, again[0].said, "wait", duration=delay)] if delay else []
        rounds = [
            replace(node, amounts=() if node.role == "message" else node.amounts, delay=node.delay if n else None)
            if isinstance(node, Leaf)
            else node
            for n, node in enumerate(again)
        ]
        beats = [leaf_of(clause) for clause in self.every[:1]]
        repeat = group("repeat", do=rounds, every=beats, until=self._ends(), during=hours, times=times)
        return rule.holding("do", [*(node for node in steps if node not in again), *waits, repeat])

    def _from_conditions(self, conditions: list[When]) -> tuple[Whens, bool]:
        """With no trigger, let a condition's beginning set the rule off. Also returns whether its end ends it."""

        def stretches_of(kind: str) -> list[When]:
            timed = (s for s in conditions if timing_of(s.clause).kind == kind)
            return [s for s in timed if not s.clause.negated and timing_of(s.clause).start]

        states = [s for s in conditions if s.clause.role == "state" and s.clause.mark in ("while", "only")]
        for found in (stretches_of("window"), states, stretches_of("after")):
            if found:
                lasts = timing_of(found[0].clause).kind == "window" or found[0].clause.mark == "while"
                return Whens(
                    found, [s for s in conditions if s not in found], found is states and len(found) > 1
                ), lasts
        vague = [s for s in conditions if s.clause.role == "time" and timing_of(s.clause).part and not s.clause.negated]
        if not vague:
            return Whens([], conditions), False
        timing = timing_of(vague[0].clause)
        runs = all(c.verb in (None, "on", "start", "run") and not c.amounts for c in self.actions)
        if runs and timing.part in ("night", "day") and ("keep" in self.flags or timing.loose):
            return Whens(vague[:1], [s for s in conditions if s is not vague[0]]), True
        if not isinstance(vague[0].node, Leaf):
            return Whens([], conditions), False  # it is one of several alternatives
        sometime = replace(vague[0], node=replace(vague[0].node, head="at"))
        return Whens([sometime], [s for s in conditions if s not in vague]), False

    def _is_enforced(self, whens: Whens) -> bool:
        if not self.actions or self.every:
            return False
        clause = self.actions[0]
        if "never" in clause.flags:
            return True
        standing = not any(when.moment for when in whens.triggers) and bool(whens.triggers or whens.conditions)
        holds = clause.verb in ("off", "lock", "close", "arm") and "keep" in clause.flags
        plain = not (clause.amounts or clause.color or clause.duration or self.until) and len(self.actions) == sum(
            c.acts for c in self.part
        )
        return standing and plain and (holds or ("always" in clause.flags and "verb_first" not in clause.flags))

    def _enforced(self, whens: Whens) -> list[Node]:
        causes = [when.node for when in whens.triggers]
        causes = [group("any_of", of=causes)] if len(causes) > 1 and not whens.jointly else causes
        during = [*causes, *condition_nodes(whens.conditions)]
        # In "it must never run for an hour, turn it off" the second clause is the remedy.
        bans = "never" in self.actions[0].flags
        if "denied" in self.actions[0].flags and any(when.moment for when in whens.triggers):
            self.scope.problem("nothing_asked", self.actions[0])
        standing = [c for c in self.actions if not bans or c.flags & {"never", "keep", "always"}]
        remedy = step_nodes(self.scope, [c for c in self.part if c.acts and all(c.id != o.id for o in standing)])
        return [
            group("never" if "never" in clause.flags else "always", be=[leaf_of(clause)], during=during, remedy=remedy)
            for clause in standing
        ]

    def _following(self, follower: Clause) -> Node:
        scope = self.scope
        for timed in of_kind(self.part, "at"):
            scope.problem("not_understood", timed)
        leading = [c for c in self.states if follower.other is not None and c.mark is not None]
        checked = [when_of(scope, c if c.mark == "unless" else replace(c, mark="only"), self.part) for c in leading]
        conditions = condition_nodes(sort_whens(scope, self.part, checked).conditions)
        leader = follower.other or next((c.ref for c in self.states if c.ref and c.ref.named), None)
        leaf = leaf_of(replace(follower, other=leader))
        return group("provided", only_if=conditions, rules=[leaf]) if conditions else leaf

    def _bounded(self, rule: Group) -> Group:
        """Read "at sunrise, but not before 7" or "whichever is first": one run, at one of two times."""
        points = [node for node in rule["when"] if isinstance(node, Leaf) and node.head == "at"]
        edges = [c for c in of_kind(self.part, "after", "before") if c.joint == "but"]
        sun, edge = (timing_of(own[0]).start if own else None for own in (points, edges))
        if len(edges) == len(rule["when"]) == 1 and isinstance(sun, Sun) and isinstance(edge, Clock):
            later = (timing_of(edges[0]).kind == "after") != edges[0].negated
            bound = Leaf("time", edges[0].id, edges[0].said, "at", timing=Timing("at", edge.nearest(roughly(sun))))
            rule = rule.holding("only_if", [node for node in rule["only_if"] if node.id != bound.id])
            return rule.holding("when", [group("later" if later else "earlier", of=[*points, bound])])
        if not self.flags & {"earliest", "latest"} or len(points) < 2:
            return rule
        either = group("later" if "latest" in self.flags else "earlier", of=points)
        return rule.holding("when", [either, *(node for node in rule["when"] if node not in points)])

    def _limits(self) -> list[Node]:
        limits = [
            Leaf("option", c.id, c.said, "at_most", duration=c.duration) for c in self.part if "cooldown" in c.flags
        ]
        first = [Leaf("option", c.id, c.said, "at_most") for c in self.part if "first" in c.flags]
        return [*(limits or first[:1])]

    def _timed_out(self, rule: Group, whens: Whens) -> Group:
        """Read "on with motion, off after 3 minutes" as 3 minutes without motion."""
        steps, cause = rule["do"], whens.triggers[0] if len(whens.triggers) == 1 else None
        if cause is None or not (isinstance(cause.fact, Is) and cause.fact.state == "detect"):
            return rule
        if len(steps) < 2 or not isinstance(last := steps[-1], Leaf) or not last.delay or "then" in last.flags:
            return rule
        back = lay_out(self.scope, [replace(last, delay=None)])
        if self.scope.thing(cause.fact.things[0]).kind.urgent or list(back) != undo(
            self.scope, lay_out(self.scope, steps[:-1])
        ):
            return rule
        if last.delay == VAGUE:
            return rule
        quiet = leaf_of(replace(cause.clause, negated=True, duration=last.delay))
        return rule.holding("do", steps[:-1]).holding("until", [quiet])

    def _with_end(self, rule: Group, whens: Whens, lasts: bool, otherwise: list[Node]) -> Group:
        if not any(clause.acts for clause in self.part):
            return rule
        if self.every or (
            self.until and any(c.role == "message" and c.flags & {"keep", "nag", "repeat"} for c in self.part)
        ):
            return self._repeated(rule)
        keeps = lasts or ("keep" in self.flags and whens.triggers and not any(s.moment for s in whens.triggers))
        steps = lay_out(self.scope, rule["do"]) if self.until or keeps else ()
        back = undo(self.scope, steps)
        if self.until:
            return self._repeated(rule) if steps and not back else rule.holding("until", self._ends())
        timed = lasts and whens.triggers[0].clause.role == "time"
        safe = not any(isinstance(step, Do) and risky(self.scope.index, step) for step in back)
        if (
            timed
            or otherwise
            or "reverse" in self.flags
            or (back and safe and not any(isinstance(s, Wait) for s in steps))
        ):
            return rule.having("reverse", True).holding("at_end", otherwise)
        return self._timed_out(rule, whens)

    def arranged(self) -> list[Node]:
        """Return the part as nodes, with no conditions on days yet."""
        scope, lasts = self.scope, False
        if follower := next((clause for clause in self.actions if clause.verb == "follow"), None):
            return [self._following(follower)]
        whens = sort_whens(scope, self.part, [when_of(scope, clause, self.part) for clause in self.states])
        if self._is_enforced(whens):
            return self._enforced(whens)
        for ban in (clause for clause in self.part if clause.acts and "never" in clause.flags):
            scope.problem("not_understood", ban)  # among orders, it would be carried out as one
        ticks = bool(self.every) and not any(s.moment or s.clause.mark == "when" for s in whens.triggers)
        if ticks:
            whens = Whens([], whens.conditions + whens.triggers)
        elif not whens.triggers:
            whens, lasts = self._from_conditions(whens.conditions)
        if lasts or self.until:
            self.part = [c.flagged("lasting") if c.role == "action" else c for c in self.part]
        body = body_of(scope, self.part, [] if whens.jointly else whens.conditions)
        conditions = [*(condition_nodes(whens.conditions) if whens.jointly else body.conditions), *self._limits()]
        if ticks:
            return [group("rule", when=[leaf_of(self.every[0])], only_if=conditions, do=body.steps, until=self._ends())]
        causes = [when.node for when in whens.triggers]
        causes = [group("all_of", of=causes)] if whens.jointly else causes
        rule = group("rule", when=causes, only_if=conditions, do=self._delayed(whens, body.steps))
        return [self._with_end(self._bounded(rule), whens, lasts, body.otherwise)]
