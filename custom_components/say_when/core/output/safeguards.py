"""The pieces of config with which an automation outlasts a dropout, a failed step or a restart."""

import re
from collections.abc import Sequence

from ..model.plan import Do, Fact, Plan
from .facts import ABSENT, Config, combined, not_run_for, raw_states, template
from .shutoffs import Due, boosts, off_state
from .words import Wording

OWN_PREFIX = "say_when_"
RESTART = "after_restart"
NOTED = "noted_for_today"
"""The ids of the triggers that serve the safeguards, and not the request."""
TRIES = 10
CONFIRMED = template(f"wait.completed or repeat.index >= {TRIES}")
REACHABLE = re.compile(r"\{\{ (states\['([\w.]+)'\] and not is_state\('\2', 'unavailable'\)( and )?)+ \}\}")
NEWS = "{{ trigger.platform not in "
NOT_NOTED = (
    "{{ this.attributes.last_triggered < today_at() if this.attributes.last_triggered"
    " else this.last_changed | as_datetime < today_at() or "
)
"""Put before a test of when a thing last changed, which is then needed only on the automation's first day."""
WERE_ON = "were_on"
HALF_A_BLINK = {"delay": {"milliseconds": 500}}
SELF_OFF: Config = {
    "action": "automation.turn_off",
    "target": {"entity_id": "{{ this.entity_id }}"},
    "data": {"stop_actions": False},
}


def fired(name: str | list[str]) -> Config:
    """Return the condition that the trigger with an id set the automation off."""
    return {"condition": "trigger", "id": name}


def unless_fired(name: str) -> Config:
    """Return the condition that it was another trigger."""
    return {"condition": "not", "conditions": [fired(name)]}


def once_reachable(ids: Sequence[str]) -> Config:
    """Return the wait for some things to be available."""
    each = (f"states['{entity_id}'] and not is_state('{entity_id}', 'unavailable')" for entity_id in ids)
    return {"wait_template": f"{{{{ {' and '.join(each)} }}}}"}


def insisting(wording: Wording, step: Do, call: Config) -> Config:
    """Return a shut-off of one thing that waits for it to be available, and is tried again until it has worked."""
    (state, *_), _ = raw_states(wording.home, off_state(wording.home, step.things[0]))
    done = {"wait_template": f"{{{{ is_state('{step.things[0]}', '{state}') }}}}", "timeout": {"seconds": 30}}
    sequence = [once_reachable(step.things), call | {"continue_on_error": True}, done]
    alias = wording.sentence(wording.pack.say("step.insisting", step=wording.steps([step]))).removesuffix(".")
    return {"alias": alias, "repeat": {"sequence": sequence, "until": [dict(CONFIRMED)]}}


def is_news(platforms: Sequence[str]) -> Config:
    """Return the condition that a reading has not merely come back past a threshold within a day of a run."""
    known = f"(trigger.from_state and trigger.from_state.state not in {ABSENT})"
    return {
        "condition": "template",
        "value_template": f"{NEWS}{list(platforms)} or {known} or {not_run_for(86400)} }}}}",
    }


def side_by_side(asides: Sequence[Config], rest: Sequence[Config]) -> list[Config]:
    """Return some actions, and the rest of a sequence, so that none of them can hold up or stop another."""
    if not asides:
        return list(rest)
    items = [*asides, *([{"sequence": list(rest)}] if len(rest) > 1 else rest)]
    return [{"parallel": items}] if len(items) > 1 else items


def steady_blinks(domain: str, target: Config, blinks: int) -> list[Config]:
    """Return a flash that goes by no state, as a slow light reports its own too late to be toggled."""
    on, off = ({"action": f"{domain}.turn_{way}", "target": target, "continue_on_error": True} for way in ("on", "off"))
    back = {"action": f"{domain}.turn_on", "target": {"entity_id": f"{{{{ {WERE_ON} }}}}"}}
    return [{"repeat": {"count": blinks, "sequence": [on, dict(HALF_A_BLINK), off, dict(HALF_A_BLINK)]}}, back]


def _is_plain_and(node: object) -> bool:
    return isinstance(node, dict) and node.keys() == {"condition", "conditions"} and node["condition"] == "and"


def with_side_trigger(name: str, gate: Sequence[Config], conditions: Sequence[Config]) -> list[Config]:
    """Return an automation's conditions, with others in their place for the trigger with an id."""
    conditions = [own for node in conditions for own in (node["conditions"] if _is_plain_and(node) else [node])]
    if not conditions:
        either = gate[0]["conditions"] if len(gate) == 1 and gate[0]["condition"] == "or" else None
        return [combined("or", [unless_fired(name), *(either or [combined("and", gate)])])] if gate else []
    own = [unless_fired(name), *conditions] if gate else conditions
    return [combined("or", [combined("and", [fired(name), *gate]), combined("and", own)])]


def after_restart(wording: Wording, plan: Plan, dues: Sequence[Due]) -> list[str]:
    """Return the sentences in which a read-back says what a restart does that the request does not lead to expect."""
    say, unexpected = wording.pack.say, [due for due in dues if due.early or due.whenever]
    cases: dict[Fact | None, dict[Do, None]] = {}
    for due in unexpected:
        cases.setdefault(None if due.early else due.whenever, {})[due.step] = None
    found = [
        say("reply.failsafe_if", fact=wording.fact(fact), steps=wording.steps([*steps]))
        if fact
        else say("reply.failsafe", steps=wording.steps([*steps]))
        for fact, steps in cases.items()
    ]
    lost = boosts(wording.home, plan)
    return found + [say("reply.not_put_back", steps=wording.steps(lost))] * bool(lost)
