"""An automation's actions in words. Whatever is nested is bracketed, so that it is clear where each branch ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..existing.configs import Config, kind_of, listed
from ..existing.plans import is_condition
from .calls import Calls
from .claims import Claim, UnreadableError
from .conditions import MALFORMED
from .fields import Fields
from .naming import Subject
from .terms import Data, Entity, Holder, Known, Noun, Term
from .triggers import numbered

NESTING = ("branch", "block", "guard", "fork")
_LASTING = ("state", "numeric_state", "template", "device", "zone")


@dataclass(frozen=True, slots=True)
class Told:
    """One step in words."""

    words: str
    sort: str = "act"
    """One of act, wait, stop, branch, guard (a branch that stops), fork (one that may), and block (such as a loop)."""

    def __post_init__(self) -> None:
        """Fix the words in their first case."""
        object.__setattr__(self, "words", format(self.words))


class Steps(Calls):
    """Puts sequences into words."""

    _stops = 0
    """How many steps have been told that can end the run."""

    def steps(self, nodes: Any) -> list[Told]:
        """Return a sequence. A condition in it takes all that follows for its own."""
        found: list[Told] = []
        nodes = listed(nodes)
        for position, node in enumerate(nodes):
            if not self.is_enabled(node):
                continue
            if isinstance(node, str) or (isinstance(node, dict) and is_condition(node)):
                claim = self.condition(node)
                if claim.settled is None:
                    rest = self.steps(nodes[position + 1 :])
                    return found + [
                        Told(self.say("only_if", claim=claim.so, steps=self._block(rest)), "branch")
                    ] * bool(rest)
                if not claim.settled:
                    break
                continue
            try:
                found += self._step(node)
            except MALFORMED:
                found.append(
                    Told(self.unsaid("wait" if isinstance(node, dict) and "delay" in node else "action", node))
                )
            if found and found[-1].sort == "stop":
                break
        return found

    def in_a_row(self, steps: Sequence[Told]) -> str:
        """Return steps as one run of words."""
        runs: list[list[Told]] = []
        for step in steps:
            if runs and step.sort == runs[-1][-1].sort == "act":
                runs[-1].append(step)
            else:
                runs.append([step])
        words = ""
        for n, run in enumerate(runs):
            before = runs[n - 1][0].sort if n else ""
            words += (
                f"; {self.say(f'next.{before}', steps='')}"
                if before in NESTING
                else self.pack.say("step.then")
                if n
                else ""
            )
            words += self.pack.listed([step.words for step in run])
        return words or self.say("nothing")

    def _block(self, steps: Sequence[Told]) -> str:
        nested = any(step.sort in NESTING for step in steps)
        return f"({self.in_a_row(steps)})" if nested else self.in_a_row(steps)

    def _step(self, node: Config) -> list[Told]:
        fields = Fields(node)
        if "variables" in node and not fields.left:
            self.define(node["variables"])
            return []
        found = (
            self._structure(fields)
            if fields.left.keys() & {"choose", "if", "repeat", "parallel", "sequence"}
            else self._single(fields, node)
        )
        fields.finish()
        return found

    def _structure(self, fields: Fields) -> list[Told]:
        if "choose" in fields:
            options = [
                (own.get("conditions", own.get("condition")), own.get("sequence"))
                for own in listed(fields.take("choose"))
                if self.is_enabled(own)
            ]
            return self._branches(options, fields.take("default"))
        if "if" in fields:
            return self._branches([(fields.take("if"), fields.take("then"))], fields.take("else"))
        if "repeat" in fields:
            return self._repeat(Fields(fields.take("repeat")))
        if "sequence" in fields:
            return self.steps(fields.take("sequence"))
        each = [steps for own in listed(fields.take("parallel")) if (steps := self.steps(own))]
        if all(len(steps) == 1 and steps[0].sort == "act" for steps in each) or len(each) < 2:
            return [step for steps in each for step in steps]
        lines = [f"({self.in_a_row(steps)})" for steps in each]
        return [Told(self.say("side_by_side", steps=self.pack.listed(lines)), "block")]

    def _branches(self, options: Sequence[tuple[Any, Any]], default: Any) -> list[Told]:
        cases: list[tuple[Claim, list[Told]]] = []
        outer, inner, stops = dict(self.variables), [], self._stops
        for conditions, sequence in options:
            if (claim := self.all_hold(conditions)).settled:
                default = sequence
                break
            if claim.settled is None:
                cases.append((claim, self.steps(sequence)))
                inner.append(self.variables)
                self.variables = dict(outer)
        otherwise = self.steps(default)
        for (claim, _), own in reversed(list(zip(cases, inner, strict=True))):
            for name in own.keys() - {"wait", "repeat"}:
                if own[name] is not outer.get(name) and name not in self.noted:
                    self.variables[name] = self.chosen(claim, own[name], self.variables.get(name, Known(None)))
            self.variables = own | self.variables
        while cases and not cases[-1][1] and not otherwise:
            cases.pop()
        if not cases:
            return otherwise
        if len(cases) == 1 and not cases[0][1]:
            cases, otherwise = [(~cases[0][0], otherwise)], []
        words = [
            self.say("else_if" if n else "if", claim=claim.so, steps=self._block(steps))
            for n, (claim, steps) in enumerate(cases)
        ]
        words += [self.say("else", steps=self._block(otherwise))] if otherwise else []
        guards = len(cases) == 1 and not otherwise and cases[0][1][-1].sort == "stop"
        return [Told("".join(words), "guard" if guards else "fork" if self._stops > stops else "branch")]

    def _repeat(self, loop: Fields) -> list[Told]:
        outer, item = self.variables.get("repeat"), self._item(loop.left.get("for_each"))

        def look_up(name: str) -> Term:
            return (
                item
                if name == "item"
                else self.claim(f"loop_{name}")
                if name in ("first", "last")
                else Noun(self.say(f"round_{name}"))
            )

        self.variables["repeat"] = Holder(look_up)
        if "for_each" in loop:
            how = self.say("repeat.each", things=self.noun(self.read(loop.take("for_each"))))
        elif "count" in loop:
            how = self.say("repeat.count", count=self.bracketed(self.read(loop.take("count")), str))
        elif "while" in loop:
            claim = self.all_hold(loop.take("while"))
            if claim.settled is False:
                return []
            how = self.say("repeat.while", claim=claim.so) if claim.settled is None else self.say("repeat.forever")
        else:
            how = ""
        steps = self.steps(loop.take("sequence"))
        if not how:
            claim = self.all_hold(loop.take("until"))
            if claim.settled:
                return steps
            how = self.say("repeat.until", claim=claim.so) if claim.settled is None else self.say("repeat.forever")
        loop.finish()
        self.variables |= {"repeat": outer} if outer else {}
        return [Told(self.say("repeat.steps", how=how, steps=self.in_a_row(steps)), "block")]

    def _item(self, items: Any) -> Term:
        first = items[0] if isinstance(items, list) and items else None
        if isinstance(first, dict):
            return Data(self.say("each_one"))
        return Entity(
            Subject(self.say("each_one"), first if isinstance(first, str) and self.directory.entity(first) else "")
        )

    def _single(self, fields: Fields, node: Config) -> list[Told]:
        if "delay" in fields:
            length = self.duration(fields.take("delay"))
            self.let_time_pass()
            return [Told(self.pack.say("step.wait", length=length), "wait")] if length else []
        if "wait_template" in fields or "wait_for_trigger" in fields:
            return [Told(self._wait(fields), "wait")]
        if "stop" in fields:
            fields.take("stop", "response_variable")
            self._stops += 1
            return [Told(self.say("fail" if fields.take("error") else "stop"), "stop")]
        if "scene" in fields:
            return [Told(self.call({"action": "scene.turn_on", "entity_id": fields.take("scene")}))]
        if "event" in fields:
            words = self.say("fire", event=self.quoted(fields.take("event")))
            details = self.options(Fields(fields.take("event_data", "event_data_template") or {}, ()), "", "")
            return [Told(self._with(words, details))]
        if "set_conversation_response" in fields:
            return [Told(self.say("reply", text=self.noun(self.read(fields.take("set_conversation_response")))))]
        if not fields.left.keys() & {"action", "service_template", "type"}:
            raise UnreadableError
        fields.left.clear()
        return [Told(self.call(node))]

    def _wait(self, fields: Fields) -> str:
        triggers = [own for own in numbered(listed(fields.take("wait_for_trigger"))) if self.is_enabled(own[1])]
        if "wait_template" in fields:
            claim = self.template(fields.take("wait_template"))
            until = claim.so if claim.settled is None else self.say("never_comes" if not claim.settled else "at_once")
        else:
            each = (self.trigger(node) for _, node in triggers)
            until = self.pack.listed(
                [
                    words
                    if clause
                    else self.say("time_comes", time=words.removeprefix(self.pack.say("when.at", time="")))
                    for words, clause in each
                ],
                "or",
            )
            # It waits for a change, even if all is so already.
            until = (
                self.say("anew", until=until)
                if any(kind_of(node, "triggers") in _LASTING for _, node in triggers)
                else until
            )
        limit, goes_on = self.duration(fields.take("timeout")), fields.take("continue_on_timeout") is not False
        came = self.claim("in_time")
        self._stops += bool(limit) and not goes_on
        awaited = self.trigger_variable(triggers, "ended_by", came)
        self.let_time_pass()
        known: dict[str, Term] = {"trigger": awaited, "completed": came, "remaining": Noun(self.say("time_left"))}
        self.variables["wait"] = Holder(lambda name: known[name])
        return self.say(
            "wait_until" if not limit else "wait_at_most" if goes_on else "wait_or_stop", until=until, length=limit
        )
