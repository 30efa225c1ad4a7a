"""Gives an automation its safeguards. New ones, changed ones and those of earlier releases all get them here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..model.home import Home
from ..model.plan import Branch, Do, Exceeds, Flash, Is, Level, Not, Plan, Repeat, Restore, Tell, Wait, all_steps, walk
from ..model.values import HOUR
from ..output.facts import combined, condition, duration, one_or_many
from ..output.safeguards import (
    HALF_A_BLINK,
    RESTART,
    SELF_OFF,
    WERE_ON,
    fired,
    insisting,
    is_news,
    once_reachable,
    side_by_side,
    steady_blinks,
    with_side_trigger,
)
from ..output.shutoffs import Due, ShutOff, due_at_start, off_state, shut_offs, started_by, turns_off
from ..output.steps import Actions, push
from ..output.triggers import is_running_down
from ..output.words import Wording
from .acts import is_message, read_action, switches_itself_off
from .configs import Config, Names, data_of, ids_in, kind_of, tidy
from .nesting import with_sequences
from .plans import read_plan, understood
from .returning import noting_the_day, seeing_returns
from .unguarded import calls_in, insisted_on, is_own, unguarded

_MOST_RUNS = 100
"""Each run may wait for a device to come back, and Home Assistant allows only ten by default."""


def _steadied(nodes: Sequence[Any]) -> list[Any]:
    """Return a sequence in which each flash leaves the lights as it found them, however slowly they report."""
    found: list[Any] = []
    for node in (with_sequences(node, _steadied) for node in nodes):
        loop = node.get("repeat", {}) if isinstance(node, dict) else {}
        toggle, *rest = loop.get("sequence") or [{}]
        domain, _, action = kind_of(toggle, "actions").partition(".") if rest == [HALF_A_BLINK] else ("", "", "")
        if action != "toggle" or not isinstance(loop.get("count"), int) or loop["count"] % 2 or "target" not in toggle:
            found.append(node)
            continue
        # A coloured flash begins with a note of the lights, and then their colour.
        start = len(found) - 2 * (len(found) > 1 and str(data_of(found[-2]).get("scene_id")).endswith("_flash"))
        ids = ids_in(toggle["target"].get("entity_id"))
        # What has only just been switched may not say so yet.
        known = {i: call["action"] for call in found[:start] for i in _switched(call)}
        asked, lit = [i for i in ids if i not in known], [i for i in ids if known.get(i, "").endswith("_on")]
        were_on = f"{asked} | select('is_state', 'on') | list" + f" + {lit}" * bool(lit) if asked else str(lit)
        found.insert(start, {"variables": {WERE_ON: f"{{{{ {were_on} }}}}"}})
        found += steady_blinks(domain, toggle["target"], loop["count"] // 2)
    return found


def _switched(node: Any) -> list[str]:
    switches = isinstance(node, dict) and kind_of(node, "actions").endswith((".turn_on", ".turn_off"))
    return ids_in(node.get("target", {}).get("entity_id")) if switches and "flash" not in data_of(node) else []


@dataclass(frozen=True, slots=True)
class _Steps:
    """Guards the actions of one automation."""

    names: Names
    wording: Wording
    offs: Sequence[ShutOff]
    restored: tuple[str, ...]
    """The things that are put back as they were, if all of them do harm when they are not."""
    news: Config | None
    """What must hold for a message to be sent."""

    def _message(self, node: Config) -> Config:
        if node.keys() <= {"action", "data", "continue_on_error"} and data_of(node).keys() <= {"message", "title"}:
            node = push(self.names.home, node["action"], data_of(node))
        return node | {"continue_on_error": True}

    def _split(self, node: Config, later: Sequence[Any]) -> tuple[list[Config], list[Config]]:
        """Return the part of an action that must hold nothing up, and what is left of it."""
        if is_message(node) and node.get("enabled") is not False:
            message = self._message(node)
            return [{"if": [self.news], "then": [message]} if self.news else message], []
        ids = ids_in(node["target"].get("entity_id")) if [*node.get("target", ())] == ["entity_id"] else []
        steps = read_action(self.names, node)[0] if ids and node.get("enabled") is not False else []
        again = started_by([step for call in calls_in(later) for step in read_action(self.names, call)[0]])
        wanted = {off.thing: off.step for off in self.offs if off.thing not in again}
        own = [i for step in steps if isinstance(step, Do) and turns_off(step) for i in step.things if i in wanted]
        loops = [insisting(self.wording, wanted[i], node | {"target": {"entity_id": i}}) for i in own]
        left = [entity_id for entity_id in ids if entity_id not in own]
        return loops, [node] if not own else [node | {"target": {"entity_id": one_or_many(left)}}] if left else []

    def _lone(self, node: Config, later: Sequence[Any]) -> list[Config]:
        """Return an action that the rest waits for."""
        if "repeat" in node and HALF_A_BLINK not in node["repeat"].get("sequence", []):
            node = with_sequences(node, lambda inner: self.of(inner, [*later, {}]))
            # A sensor that has dropped out does not say that the reason to repeat is over.
            if watched := self.names.anywhere(node["repeat"].get("while", [])):
                node["repeat"]["sequence"].append(once_reachable(watched) | {"timeout": duration(HOUR)})
            return [node]
        if "action" not in node:
            return [node if "repeat" in node else with_sequences(node, lambda inner: self.of(inner, later))]
        restores = self.restored and Restore(()) in read_action(self.names, node)[0]
        inward = node["action"] in ("scene.create", SELF_OFF["action"])
        call = node | {"continue_on_error": True} if later and not inward else node
        return (
            [once_reachable(self.restored) | ({"timeout": duration(HOUR)} if later else {}), call]
            if restores
            else [call]
        )

    def of(self, nodes: Sequence[Any], later: Sequence[Any] = ()) -> list[Any]:
        """Return a sequence in which no step that fails or waits for a device keeps another from happening."""
        asides: list[Config] = []
        for position, node in enumerate(nodes):
            rest = list(nodes[position + 1 :])
            own, left = self._split(node, [*rest, *later]) if isinstance(node, dict) else ([], [node])
            asides += own
            if not left:
                continue
            first = self._lone(left[0], [*rest, *later]) if isinstance(node, dict) else left
            # A one-off is spent only once its shut-offs are done.
            ends = isinstance(node, dict) and not rest and ("delay" in node or switches_itself_off(node))
            if ends and (self.offs or "delay" in node):
                return [*side_by_side(asides, []), *first]
            if not asides:
                return [*first, *self.of(rest, later)]
            spent = rest[-1:] if self.offs and rest and switches_itself_off(rest[-1]) else []
            inner = self.of(rest[: len(rest) - len(spent)], [*spent, *later])
            return [*side_by_side(asides, [*first, *inner]), *spent]
        return side_by_side(asides, [])


def _news(names: Names, plan: Plan) -> tuple[Config | None, bool]:
    """Return the condition for messages about a reading, and whether messages are all that such readings lead to."""
    platforms, steps = set[str](), list[Any]()
    for rule in plan.rules:
        levels = [t for t in rule.triggers if isinstance(t, Level) and not is_running_down(names.home, t)]
        own = {"numeric_state"} if levels else set[str]()
        own |= {"template" for source in rule.triggers if isinstance(source, Exceeds)}
        platforms |= own if any(isinstance(step, Tell) for step in walk(rule.steps)) else set()
        steps += walk(rule.steps) if own else ()
    only = all(isinstance(step, Tell | Wait | Branch | Repeat) for step in steps)
    return is_news(sorted(platforms)) if platforms else None, only


def _gate(home: Home, due: Due, counts_runs: bool) -> list[Config]:
    """Return what must hold at a restart. After one, a thing's own word that it is off is not always to be trusted."""
    known = any(isinstance(fact, Is) and fact.things == due.step.things for fact in due.facts)
    # A run that had nothing to do would still count as the last run.
    needed = () if due.spends or known or not counts_runs else (Not((off_state(home, due.step.things[0]),)),)
    return [condition(home, fact) for fact in (*needed, *due.facts)]


def _with_restart(config: Config, wording: Wording, plan: Plan, dues: Sequence[Due]) -> Config:
    """Return an automation that makes its shut-offs when Home Assistant starts, if they are due."""
    home, actions = wording.home, Actions(wording.home, wording, plan.rules[0], "")
    gates = [_gate(home, due, "last_triggered" in str(config)) for due in dues]
    shared, branches = all(gate == gates[0] for gate in gates), []
    for due in dues:
        counted = [{"delay": duration(due.wait)}, *(condition(home, fact) for fact in due.still)] if due.wait else []
        branches.append([*counted, insisting(wording, due.step, actions.of([due.step])[0])])
    each = [
        {"if": gate, "then": steps} if gate and not shared else steps[0] if len(steps) == 1 else {"sequence": steps}
        for gate, steps in zip(gates, branches, strict=True)
    ]
    steps = branches[0] if len(dues) == 1 else [{"parallel": each}]
    if spending := [gate for gate, due in zip(gates, dues, strict=True) if due.spends]:
        steps.append(SELF_OFF if shared or not spending[0] else {"if": spending[0], "then": [SELF_OFF]})
    gate = gates[0] if shared else [] if [] in gates else [combined("or", [combined("and", own) for own in gates])]
    return config | {
        "triggers": [*config["triggers"], {"trigger": "homeassistant", "event": "start", "id": RESTART}],
        "conditions": with_side_trigger(RESTART, gate, config.get("conditions", [])),
        "actions": [{"if": [fired(RESTART)], "then": steps, "else": config["actions"]}],
    }


def _mode(config: Config, plan: Plan, offs: Sequence[ShutOff]) -> Config:
    """Return a mode in which a run that waits for a device keeps no later run from starting."""
    if config.get("mode") == "restart":
        return {}
    steps, things = list(all_steps(plan)), {off.thing for off in offs}
    options = [option for node in config["actions"] if isinstance(node, dict) for option in node.get("choose", [])]
    # A later run may take an earlier one's place if it always deals with the same things, and cuts nothing short.
    replaces = (
        config.get("mode") != "parallel"
        and not any(isinstance(step, Branch | Tell | Flash) for step in steps)
        and all(len(option.get("conditions", [])) == 1 for option in options)
        and all(things <= {i for s in rule.steps if isinstance(s, Do) for i in s.things} for rule in plan.rules)
    )
    return {"mode": "restart"} if replaces else {"mode": "parallel", "max": config.get("max", _MOST_RUNS)}


def guarded(config: Config, names: Names, wording: Wording, harmful: Iterable[str], own: bool = False) -> Config:
    """Return an automation with all its safeguards, if it is one of ours or `own` says so.

    Someone else's is left as they wrote it, but for a flash that was added here.
    """
    own, harmful, config = own or is_own(config), {*harmful, *insisted_on(config)}, unguarded(tidy(config))
    if not own:
        return config | {"actions": _steadied(config["actions"])} if "actions" in config else config
    home, plan = names.home, understood(read_plan(config, names))
    offs, dues = shut_offs(home, plan, harmful), due_at_start(home, plan, harmful)
    if any(isinstance(node, dict) and node.get("id") in (RESTART, "restart") for node in config["triggers"]):
        dues = []  # a person has made that branch their own
    config = seeing_returns(config, names, plan, offs)
    mode, actions = _mode(config, plan, offs) if offs else {}, config["actions"]
    if any(due.spends for due in dues) and isinstance(actions[0], dict) and switches_itself_off(actions[0]):
        actions = [*actions[1:], actions[0]]  # switched off, it would not hear of a restart
    news, only_messages = _news(names, plan)
    restored = tuple(dict.fromkeys(i for step in all_steps(plan) if isinstance(step, Restore) for i in step.things))
    restored = restored if all(entity_id in harmful for entity_id in restored) else ()
    steps = _Steps(names, wording, offs, restored, None if only_messages else news)
    config |= {"actions": steps.of(_steadied(actions))} | mode
    config |= {"conditions": [*config.get("conditions", []), news]} if news and only_messages else {}
    config = noting_the_day(config, names, plan)
    return tidy(_with_restart(config, wording, plan, dues) if dues else config)
