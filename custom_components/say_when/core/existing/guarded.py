"""Gives an automation its safeguards. New ones, changed ones and those of earlier releases all get them here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..model.plan import Branch, Do, Exceeds, Level, Plan, Repeat, Restore, Tell, Wait, all_steps, walk
from ..model.values import HOUR
from ..output.facts import duration, one_or_many
from ..output.notifications import push
from ..output.safeguards import (
    HALF_A_BLINK,
    RESTART,
    SELF_OFF,
    WERE_ON,
    insisting,
    is_news,
    once_reachable,
    side_by_side,
    steady_blinks,
)
from ..output.shutoffs import ShutOff, due_at_start, shut_offs, started_by, turns_off
from ..output.triggers import is_running_down
from ..output.words import Wording
from .acts import is_message, read_action, switches_itself_off
from .configs import Config, Names, data_of, ids_in, kind_of, tidy
from .nesting import with_sequences
from .overlapping import in_mode
from .plans import is_enabled, read_plan, understood
from .restarting import with_restart
from .returning import noting_the_day, seeing_returns
from .unguarded import calls_in, insisted_on, is_insisting, is_own, is_waived, only_tells, unguarded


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
        if is_message(node) and is_enabled(node):
            message = self._message(node)
            return [{"if": [self.news], "then": [message]} if self.news else message], []
        if only_tells(node):
            return [with_sequences(node, self.of)], []
        ids = ids_in(node["target"].get("entity_id")) if [*node.get("target", ())] == ["entity_id"] else []
        steps = read_action(self.names, node)[0] if ids and is_enabled(node) else []
        coming = [step for call in calls_in(later) for step in read_action(self.names, call)[0]]
        # One that is tried again could undo what follows, unless that comes after a wait and is turned off in its turn.
        pause = bool(later) and isinstance(later[0], dict) and "delay" in later[0]
        last = {i: step for step in coming if isinstance(step, Do) for i in step.things}
        again = {i for i in started_by(coming) if not (pause and turns_off(last[i]))}
        wanted = {off.thing: off.step for off in self.offs if off.thing not in again}
        own = [i for step in steps if isinstance(step, Do) and turns_off(step) for i in step.things if i in wanted]
        loops = [insisting(self.wording, wanted[i], node | {"target": {"entity_id": i}}) for i in own]
        left = [entity_id for entity_id in ids if entity_id not in own]
        return loops, [node] if not own else [node | {"target": {"entity_id": one_or_many(left)}}] if left else []

    def _lone(self, node: Config, later: Sequence[Any]) -> list[Config]:
        """Return an action that the rest waits for."""
        if is_insisting(node) or not is_enabled(node):
            return [node]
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
        # A one-off is spent only once its shut-offs are done, and whatever becomes of its messages.
        spent = [node for node in nodes[-1:] if self.offs and isinstance(node, dict) and switches_itself_off(node)]
        for position, node in enumerate(nodes):
            rest = list(nodes[position + 1 :])
            own, left = self._split(node, [*rest, *later]) if isinstance(node, dict) else ([], [node])
            asides += own
            if not left:
                continue
            first = self._lone(left[0], [*rest, *later]) if isinstance(node, dict) else left
            if isinstance(node, dict) and not rest and "delay" in node:
                return [*side_by_side(asides, []), *first]
            loops = [aside for aside in asides if "repeat" in aside]
            if not (spent and loops):
                return side_by_side(asides, [*first, *self.of(rest, later)])
            inner = [*first, *self.of(rest[:-1], [*spent, *later])] if rest else []
            return side_by_side([own for own in asides if own not in loops], [*side_by_side(loops, inner), *spent])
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


def guarded(config: Config, names: Names, wording: Wording, harmful: Iterable[str], own: bool = False) -> Config:
    """Return an automation with all its safeguards, if it is one of ours or `own` says so.

    Someone else's is left as they wrote it, but for a flash that was added here.
    """
    own, harmful, config = own or is_own(config), {*harmful, *insisted_on(config)}, unguarded(tidy(config))
    if not own:
        return config | {"actions": _steadied(config["actions"])} if "actions" in config else config
    waived = any(map(is_waived, config["triggers"]))
    if waived and RESTART not in str(config["actions"]):
        config = config | {"triggers": [node for node in config["triggers"] if not is_waived(node)]}
    home, plan = names.home, understood(read_plan(config, names))
    offs, dues = shut_offs(home, plan, harmful), due_at_start(home, plan, harmful)
    if any(isinstance(node, dict) and node.get("id") in (RESTART, "restart") for node in config["triggers"]):
        dues = []  # a person has made that branch their own
    config = seeing_returns(config, names, plan, offs)
    config = in_mode(config, plan, offs) if offs else config
    actions = config["actions"]
    if any(due.spends for due in dues) and isinstance(actions[0], dict) and switches_itself_off(actions[0]):
        actions = [*actions[1:], actions[0]]  # switched off, it would not hear of a restart
    news, only_messages = _news(names, plan)
    restored = tuple(dict.fromkeys(i for step in all_steps(plan) if isinstance(step, Restore) for i in step.things))
    restored = restored if all(entity_id in harmful for entity_id in restored) else ()
    steps = _Steps(names, wording, offs, restored, None if only_messages else news)
    config |= {"actions": steps.of(_steadied(actions))}
    config |= {"conditions": [*config.get("conditions", []), news]} if news and only_messages else {}
    config = noting_the_day(config, names, plan)
    return tidy(with_restart(config, wording, plan, dues, not waived) if dues else config)
