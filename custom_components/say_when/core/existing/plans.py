"""Reads an automation into a plan in which every trigger, condition and action is kept as it is written."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..model.outlook import Cheapest, Forecast
from ..model.plan import (
    AnyOf,
    Branch,
    Counted,
    Do,
    Fact,
    Flash,
    Is,
    Kept,
    Level,
    Not,
    NotYet,
    Plan,
    Remember,
    Repeat,
    Restore,
    Rule,
    Step,
    Swing,
    Tapped,
    Tell,
    Trigger,
    Wait,
    WaitFor,
    Window,
    all_steps,
    atoms,
    jointly,
    negate,
)
from ..model.values import DAY, Clock, roughly
from ..output.commands import HAS_RESULT
from ..output.facts import template
from ..output.gates import DEADLINE, MIDNIGHT, looks_for
from ..output.steps import NOT_STOPPED
from .acts import read_action, switches_itself_off
from .configs import SECTIONS, Config, Names, kind_of, listed, number_in, seconds_in, section_key
from .senses import days_of, expression_in, read_condition, read_trigger
from .written_here import fade_in

_DESCRIPTIVE = ("id", "alias", "description", "trigger", "condition", "action", *SECTIONS)
_MIDNIGHT = Clock(0)
_ROUNDS = re.compile(r"repeat\.index <= \d+")
_STEADY = re.compile(r"trigger\.entity_id \| default.*\.last_changed >= timedelta\(seconds=(\d+)\)")


def as_condition(node: Any) -> Config:
    """Return a condition in its long form."""
    if not isinstance(node, dict):
        return {"condition": "template", "value_template": node}
    if isinstance(node.get("condition"), list):
        return {"condition": "and", "conditions": node["condition"]}
    if "condition" not in node and (how := next((key for key in ("and", "or", "not") if key in node), None)):
        return {"condition": how, "conditions": node[how]}
    if "{{" in str(node.get("condition")):
        return {"condition": "template", "value_template": node["condition"]}
    return node


def is_condition(node: Config) -> bool:
    """Return whether an action is a condition, which ends its sequence unless it holds."""
    return bool(node.keys() & {"condition", "and", "or", "not"})


def is_enabled(node: Any) -> bool:
    """Return whether a trigger, condition or action counts."""
    return not isinstance(node, dict) or node.get("enabled") is not False


def _is_stop(node: Any) -> bool:
    return isinstance(node, dict) and "stop" in node and is_enabled(node)


class _Reader:
    """Reads the conditions and actions as they go for one trigger id, or with None for any."""

    def __init__(self, names: Names, fired: str | None) -> None:
        self.names, self.fired = names, fired

    def kept(self, node: Config, like: Sequence[Any] | None, whole: bool = True) -> Kept:
        source = json.dumps(node, sort_keys=True)
        return Kept(source, self.names.anywhere(node), tuple(like or ()), whole and like is not None)

    def facts(self, nodes: Sequence[Any]) -> list[Fact] | None:
        """Return the facts that must all hold, or None if they cannot for this trigger."""
        each = [self._fact(as_condition(node)) for node in nodes if is_enabled(node)]
        return None if None in each else [fact for facts in each for fact in facts or ()]

    def _fact(self, node: Config) -> list[Fact] | None:
        kind = kind_of(node, "conditions")
        if kind == "trigger" and self.fired is not None:
            return [] if self.fired in map(str, listed(node.get("id"))) else None
        if kind not in ("and", "or", "not"):
            return [self.kept(node, read_condition(self.names, node))]
        if kind == "and":
            return self.facts(node.get("conditions", []))
        each = [
            facts
            for inner in node.get("conditions", [])
            if is_enabled(inner) and (facts := self.facts([inner])) is not None
        ]
        if kind == "not":
            return None if [] in each else [Not(tuple(facts)) for facts in each]
        if [] in each or len(each) < 2:
            return min(each, key=len, default=None)
        return [AnyOf(tuple(map(jointly, each)))]

    def _choose(self, options: Sequence[Config], default: Sequence[Any]) -> list[Step]:
        if not options:
            return self.steps(default)
        facts = self.facts(options[0].get("conditions", []))
        if facts is None:
            return self._choose(options[1:], default)
        then = self.steps(options[0].get("sequence", []))
        return [Branch(tuple(facts), tuple(then), tuple(self._choose(options[1:], default)))] if facts else then

    def _repeat(self, node: Config) -> Kept:
        loop = node["repeat"]
        pauses = [own for own in loop.get("sequence", [])[-2:-1] if isinstance(own, dict) and "timeout" in own]
        if template(NOT_STOPPED) in loop.get("while", []) and pauses and "wait_for_trigger" in (pause := pauses[0]):
            plain = {
                "while": [own for own in loop["while"] if own != template(NOT_STOPPED)],
                "sequence": [*loop["sequence"][:-2], {"delay": pause["timeout"]}],
            }
            stops = _understood_triggers(
                [self.kept(own, read_trigger(self.names, own)) for own in pause["wait_for_trigger"]]
            )
            return self._rounds(node, plain, stops)
        return self._rounds(node, loop, ())

    def _rounds(self, node: Config, loop: Config, stops: tuple[Trigger, ...]) -> Kept:
        steps, times = understood_steps(self.steps(loop.get("sequence", []))), number_in(loop.get("count"))
        first, last = (steps[0], steps[-1]) if steps else (None, None)
        limits = [
            own
            for own in loop.get("while", [])
            if isinstance(own, dict) and _ROUNDS.fullmatch(expression_in(own.get("value_template")))
        ]
        if limits:
            times = float(expression_in(limits[0]["value_template"]).split()[-1])
            loop = loop | {"while": [own for own in loop["while"] if own not in limits]}
        if isinstance(first, Do) and first.command == "toggle" and times and "'milliseconds': 500" in str(loop):
            return self.kept(node, [Flash(first.things, round(times / 2))])
        facts = understood_facts(self.facts(loop.get("while", [])) or [])
        facts += [negate(fact) for fact in understood_facts(self.facts(loop.get("until", [])) or [])][:1]
        if isinstance(last, Wait) and len(steps) > 1 and (times or facts or stops) and len(loop.get("until", [])) < 2:
            return self.kept(
                node, [Repeat(tuple(steps[:-1]), last.seconds, tuple(facts), int(times or 0) or None, stops)]
            )
        return self.kept(node, steps, whole=False)

    def _counted(self, node: Config) -> Counted | None:
        match node.get("sequence"):
            case [*noted, {"repeat": {"count": int(more), "sequence": [{"wait_for_trigger": [*again]} as wait]}}]:
                deadline = str(noted[0].get("variables", {}).get("deadline")) if len(noted) == 1 else ""
                found, sources = (
                    DEADLINE.read(deadline),
                    [own for t in again for own in read_trigger(self.names, t) or ()],
                )
                within = DAY if deadline == MIDNIGHT else int(number_in(found["within"]) or 0) if found else 0
                if (
                    len(sources) == 1
                    and isinstance(sources[0], Is)
                    and bool(noted) == bool(within) == ("timeout" in wait)
                ):
                    return Counted(sources[0], more + 1, within)
        return None

    def _step(self, node: Config) -> list[Step]:
        if own := fade_in(self.names, node.get("sequence", [])) or self._counted(node):
            return [self.kept(node, [own])]
        if any(
            HAS_RESULT.read(expression_in(own.get("value_template")))
            for own in node.get("if", [])
            if isinstance(own, dict)
        ):
            return [self.kept(node, [])]  # it plays what the search before it has found
        if "choose" in node:
            return self._choose(node["choose"], node.get("default", []))
        if "if" in node and "this.attributes.current == 0" not in str(node["if"]):
            return self._choose([{"conditions": node["if"], "sequence": node.get("then", [])}], node.get("else", []))
        if "repeat" in node:
            return [self._repeat(node)]
        if "wait_for_trigger" in node:
            awaited = [self.kept(inner, read_trigger(self.names, inner)) for inner in node["wait_for_trigger"]]
            triggers = _understood_triggers(awaited)
            timeout = seconds_in(node.get("timeout")) if all(isinstance(own, Tapped) for own in triggers) else None
            return [self.kept(node, [WaitFor(triggers, timeout or 0)], whole="timeout" not in node or bool(timeout))]
        if key := next((key for key in ("parallel", "sequence", "then") if key in node), None):
            return [self.kept(node, understood_steps(self.steps(node[key])))]
        return [self.kept(node, *read_action(self.names, node))]

    def steps(self, nodes: Sequence[Any]) -> list[Step]:
        found: list[Step] = []
        for position, node in enumerate(nodes):
            if not is_enabled(node):
                continue
            if not isinstance(node, dict) or is_condition(node):
                return found + self._choose([{"conditions": [node], "sequence": nodes[position + 1 :]}], [])
            if "if" in node and not node.get("else") and _is_stop([None, *node.get("then", [])][-1]):
                option = {"conditions": node["if"], "sequence": node["then"][:-1]}
                return found + self._choose([option], nodes[position + 1 :])
            found += self._step(node)
        return found


def _triggers(nodes: Sequence[Any]) -> Iterator[Config]:
    for node in nodes:
        if isinstance(node, dict):
            yield from _triggers(listed(node["triggers"])) if "triggers" in node else [node]


def read_plan(config: Config, names: Names) -> Plan:
    """Return a tidied config as a plan, with a rule for each set of triggers that does something different."""
    triggers, conditions, actions = (config.get(section_key(config, section), []) for section in SECTIONS)
    extras = {key: value for key, value in config.items() if key not in _DESCRIPTIVE}
    rules: list[Rule] = []
    # Where a template asks which trigger fired, the ids must stay as they are.
    asks = any(word in str([conditions, actions, extras]) for word in ("trigger.id", "trigger['id", "trigger.alias"))
    for split in (False,) if asks else (True, False):
        rules.clear()
        for position, node in enumerate(_triggers(triggers)):
            reader = _Reader(names, str(node.get("id", position)) if split else None)
            facts, steps = reader.facts(conditions), tuple(reader.steps(actions))
            if facts is None or not is_enabled(node):
                continue
            own = {key: value for key, value in node.items() if key != "id" or not split}
            source = reader.kept(own, read_trigger(names, node))
            limits = (
                [reader.kept({"condition": "time", "weekday": node["weekday"]}, days_of(node))] if days_of(node) else []
            )
            rule = Rule((source,), (*facts, *limits), steps)
            same = next((n for n, r in enumerate(rules) if (r.conditions, r.steps) == (rule.conditions, steps)), None)
            if same is None:
                rules.append(rule)
            else:
                rules[same] = replace(rules[same], triggers=(*rules[same].triggers, source))
        if '"condition": "trigger"' not in str(rules):
            break
    return Plan(tuple(rules), kept=json.dumps({"mode": "single"} | extras))


def _amounts_to(part: Kept) -> list[Any]:
    """Return what a kept part is understood to be, with itself standing for whatever is not."""
    return [*part.like, *([] if part.whole else [part])]


def _understood_triggers(triggers: Sequence[Trigger]) -> tuple[Trigger, ...]:
    return tuple(
        found for source in triggers for found in (_amounts_to(source) if isinstance(source, Kept) else [source])
    )


def _one_window(facts: Sequence[Fact], overnight: bool) -> Window | None:
    """Return "after this" and "before that" as one stretch, if they make one."""
    if len(facts) != 2 or not isinstance(first := facts[0], Window) or not isinstance(second := facts[1], Window):
        return None
    first, second = (first, second) if first.end == _MIDNIGHT else (second, first)
    joins = first.end == second.start == _MIDNIGHT and (roughly(first.start) > roughly(second.end)) == overnight
    return Window(first.start, second.end) if joins else None


def understood_facts(facts: Sequence[Fact]) -> list[Fact]:
    """Return facts with each kept one replaced by what it amounts to."""
    found: list[Fact] = []
    for fact in facts:
        inner = understood_facts(fact.facts) if isinstance(fact, Not) else []
        last = found[-1] if found else None
        if (
            isinstance(fact, Kept)
            and ".last_changed < today_at()" in fact.source
            and isinstance(last, Is)
            and last.negated
        ):
            found[-1] = NotYet(replace(last, negated=False, every=False))
        elif isinstance(fact, Kept) and isinstance(last, Level) and (steady := _STEADY.search(fact.source)):
            found[-1] = replace(last, held=int(steady[1]))
        elif isinstance(fact, Kept):
            found += _amounts_to(fact)
        elif isinstance(fact, AnyOf):
            each = [understood_facts([option]) for option in fact.facts]
            options = list(map(jointly, each))
            found += [_one_window(options, overnight=True) or AnyOf(tuple(options))] if all(each) else []
        elif isinstance(fact, Not) and len(inner) == 1 and isinstance(inner[0], Not):
            found += inner[0].facts
        else:
            found.append(fact if not inner else negate(inner[0]) if len(inner) == 1 else Not(tuple(inner)))
        if window := _one_window(found[-2:], overnight=False):
            found[-2:] = [window]
    return found


def understood_steps(steps: Sequence[Step], remembered: tuple[str, ...] = ()) -> list[Step]:
    """Return steps with each kept one replaced by what it amounts to."""
    found: list[Step] = []
    for step in (like for own in steps for like in (_amounts_to(own) if isinstance(own, Kept) else [own])):
        last = found[-1] if found else None
        remembered = step.things if isinstance(step, Remember) else remembered
        if isinstance(step, Branch):
            then, otherwise = (tuple(understood_steps(own, remembered)) for own in (step.then, step.otherwise))
            facts = tuple(understood_facts(step.facts))
            found += (
                then
                if not facts
                else [Branch(facts, then, otherwise)]
                if then
                else [Branch((negate(jointly(facts)),), otherwise)]
                if otherwise
                else []
            )
        elif isinstance(step, Tell) and isinstance(last, Tell) and replace(step, to=last.to) == last and last.to:
            found[-1] = replace(last, to=tuple(dict.fromkeys(last.to + step.to)))
        elif (
            isinstance(step, Do)
            and isinstance(last, Do)
            and step.things == last.things
            and step.command is None
            and dict(last.settings).keys().isdisjoint(dict(step.settings))
        ):
            found[-1] = replace(last, settings=tuple(sorted(last.settings + step.settings)))
        else:
            found.append(Restore(remembered) if isinstance(step, Restore) and not step.things else step)
    return found


def facts_when(names: Names, conditions: Sequence[Any], fired: str) -> list[Fact] | None:
    """Return what some conditions amount to for the trigger with an id, or None if they cannot hold for it."""
    facts = _Reader(names, fired).facts(conditions)
    return None if facts is None else understood_facts(facts)


def facts_in(names: Names, conditions: Sequence[Any]) -> list[Fact]:
    """Return what some conditions amount to, whichever trigger has fired."""
    return understood_facts(_Reader(names, None).facts(conditions) or [])


def steps_in(names: Names, actions: Sequence[Any]) -> list[Step]:
    """Return what some actions amount to, whichever trigger has fired."""
    return understood_steps(_Reader(names, None).steps(actions))


def understood(plan: Plan) -> Plan:
    """Return a plan as far as it is understood. Whatever is not stays in it, kept."""
    rules = []
    for rule in plan.rules:
        facts, steps = understood_facts(rule.conditions), understood_steps(rule.steps)
        gate = steps.pop(0) if steps and isinstance(steps[0], Counted | Swing) and len(rule.triggers) == 1 else None
        while len(steps) == 1 and isinstance(only := steps[0], Branch) and not only.otherwise:
            facts, steps = [*facts, *only.facts], list(only.then)
            if not any(isinstance(fact, Forecast | Cheapest) for fact in atoms(only.facts)):
                break
        # How many presses there were is checked by a condition, and belongs to the trigger.
        counted = {replace(fact, presses=0): fact for fact in facts if isinstance(fact, Is) and fact.presses}
        triggers = tuple(counted.get(t, t) if isinstance(t, Is) else t for t in _understood_triggers(rule.triggers))
        facts = [fact for fact in facts if fact not in counted.values() or fact not in triggers]
        edge = next((fact for fact in facts if isinstance(fact, Cheapest) and fact.edge), None)
        if edge and triggers == looks_for(edge):
            triggers, facts = (edge,), [fact for fact in facts if fact is not edge]
        triggers = (gate,) if isinstance(gate, Counted | Swing) else triggers
        rules += [Rule(triggers, tuple(dict.fromkeys(facts)), tuple(steps))] if steps else []
    once = any(isinstance(step, Kept) and switches_itself_off(json.loads(step.source)) for step in all_steps(plan))
    return Plan(tuple(rules), once, kept=plan.kept)


def is_complete(plan: Plan) -> bool:
    """Return whether all of an understood plan can be put into words."""
    return "Kept(" not in repr(plan.rules)
