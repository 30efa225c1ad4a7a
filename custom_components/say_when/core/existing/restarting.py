"""Gives an automation the branch that makes its shut-offs when Home Assistant starts."""

from collections.abc import Sequence
from typing import Any

from ..model.home import Home
from ..model.plan import Is, Not, Plan
from ..output.facts import combined, condition, duration
from ..output.safeguards import (
    RESTART,
    SELF_OFF,
    fired,
    insisting,
    with_side_trigger,
)
from ..output.shutoffs import Due, off_state
from ..output.steps import Actions
from ..output.words import Wording
from .configs import Config


def _gate(home: Home, due: Due, counts_runs: bool) -> list[Config]:
    """Return what must hold at a restart. After one, a thing's own word that it is off is not always to be trusted."""
    known = any(isinstance(fact, Is) and fact.things == due.step.things for fact in due.facts)
    # A run that had nothing to do would still count as the last run.
    needed = () if due.spends or known or not counts_runs else (Not((off_state(home, due.step.things[0]),)),)
    return [condition(home, fact) for fact in (*needed, *due.facts)]


def with_restart(config: Config, wording: Wording, plan: Plan, dues: Sequence[Due], enabled: bool) -> Config:
    """Return an automation that makes its shut-offs when Home Assistant starts, if they are due."""
    home, actions = wording.home, Actions(wording.home, wording, plan.rules[0], "")
    gates = [_gate(home, due, "last_triggered" in str(config)) for due in dues]
    shared, branches = all(gate == gates[0] for gate in gates), []
    for due in dues:
        off = [insisting(wording, due.step, actions.of([due.step])[0])]
        still = [condition(home, fact) for fact in due.still]
        branches.append([{"delay": duration(due.wait)}, {"if": still, "then": off}] if due.wait else off)
    each = [
        {"if": gate, "then": steps} if gate and not shared else steps[0] if len(steps) == 1 else {"sequence": steps}
        for gate, steps in zip(gates, branches, strict=True)
    ]
    steps: list[Any] = branches[0] if len(dues) == 1 else [{"parallel": each}]
    if spending := [gate for gate, due in zip(gates, dues, strict=True) if due.spends]:
        steps.append(SELF_OFF if shared or not spending[0] else {"if": spending[0], "then": [SELF_OFF]})
    gate = gates[0] if shared else [] if [] in gates else [combined("or", [combined("and", own) for own in gates])]
    start: Config = {"trigger": "homeassistant", "event": "start", "id": RESTART}
    parts: Config = {
        "triggers": [*config["triggers"], start if enabled else start | {"enabled": False}],
        "conditions": with_side_trigger(RESTART, gate, config.get("conditions", [])),
        # Not as an "else", outside which a step that is added in the editor would run at a restart too.
        "actions": [{"if": [fired(RESTART)], "then": [*steps, {"stop": RESTART}]}, *config["actions"]],
    }
    return config | parts
