"""Makes a meaning of a saved automation, with a node for each of its triggers, conditions and actions."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from ..constructs.automations import lowered
from ..constructs.saved import saved_leaf
from ..dialogue.rounds import wording_for
from ..existing.acts import read_action
from ..existing.configs import ACTION_LISTS, SEAL, Config, Names, Path, kind_of, listed, section_key
from ..existing.plans import as_condition, facts_in, is_condition, is_enabled, steps_in
from ..existing.senses import days_of, read_condition, read_trigger
from ..grounding.scope import Scope
from ..model.meaning import Group, Leaf, Node, group, leaves_in, numbered
from ..model.plan import Kept
from ..reading.ranking import Context
from .halves import Half, Layout, layout_of, section_of
from .leaves import leaf_for
from .origins import Origin, TangledError, from_origin, origin_of

JOINTS = {"and": "all_of", "or": "any_of", "not": "unless"}
_NESTING = {*ACTION_LISTS, "if", "choose", "repeat", "wait_for_trigger"}
_WAITING = re.compile(r'"(delay|wait_template|wait_for_trigger|repeat|stop)":')


def holds_up(action: Any) -> bool:
    """Return whether the steps after an action wait for it, or depend on it."""
    return not isinstance(action, dict) or is_condition(action) or bool(_WAITING.search(json.dumps(action)))


def amounts_to(names: Names, section: str, node: Any) -> list[Any] | None:
    """Return what a trigger, condition or action with no others within it is, if all of it is understood."""
    if section == "conditions":
        return read_condition(names, as_condition(node))
    if section == "triggers":
        return read_trigger(names, node)
    if not isinstance(node, dict) or is_condition(node) or node.keys() & _NESTING:
        return None
    steps, whole = read_action(names, node)
    return steps if whole else None


class _Lifter:
    def __init__(self, config: Config, names: Names, context: Context, opaque: set[Path]) -> None:
        self.config, self.names, self.context, self.opaque = config, names, context, opaque
        self.wording = wording_for(context, brief=False)

    def _words(self, section: str, parts: Sequence[Any]) -> str:
        if section == "triggers":
            return self.wording.triggers(parts)
        if section == "conditions":
            return self.wording.pack.listed([self.wording.fact(fact) for fact in parts])
        return self.wording.steps(parts)

    def _described(self, section: str, node: Any, kept: Kept) -> str:
        say = self.wording.pack.say
        if not is_enabled(node):
            return say("saved.disabled")
        checks = section == "actions" and (not isinstance(node, dict) or is_condition(node))
        if section == "conditions" and kind_of(as_condition(node), section) == "trigger":
            ids = [str(own) for own in listed(node.get("id"))]
            causes = [t for n, t in enumerate(section_of(self.config, "triggers")) if str(t.get("id", n)) in ids]
            parts = [part for own in causes for part in read_trigger(self.names, own) or [Kept("")]]
            return say("saved.fired", when=self._words("triggers", parts))
        if checks:
            return say("saved.checks", facts=self._words("conditions", facts_in(self.names, [node])))
        return self._words(section, kept.like) or self._words(section, [replace(kept, like=())])

    def _as_far_as_understood(self, section: str, node: Any) -> Sequence[Any]:
        if section == "triggers":
            return read_trigger(self.names, node) or ()
        return facts_in(self.names, [node]) if section == "conditions" else steps_in(self.names, [node])

    def _saved(self, section: str, node: Any, path: Path) -> Leaf:
        source, like = json.dumps(node), self._as_far_as_understood(section, node) if is_enabled(node) else ()
        kept = Kept(source, self.names.anywhere(node), tuple(like), bool(like))
        said = re.sub(SEAL, self.wording.pack.say("reply.secret"), self._described(section, node, kept))
        leaf = saved_leaf(kept, section, said, section == "actions" and holds_up(node))
        return from_origin(leaf, Origin(section, path, source, leaf=leaf))

    def _leaves(self, section: str, node: Any, path: Path) -> list[Node]:
        like = amounts_to(self.names, section, node) if is_enabled(node) and path not in self.opaque else None
        like = [] if like is None or re.search(SEAL, repr(like)) else like
        leaves = [leaf for part in like if (leaf := leaf_for(part, section, self.wording, self.context))]
        if not leaves or len(leaves) < len(like):
            return [self._saved(section, node, path)]
        days = self._words("conditions", days_of(node)) if section == "triggers" else ""
        leaves = [
            replace(leaf, said=", ".join(filter(None, (self._words(section, [part]), days))))
            for leaf, part in zip(leaves, like, strict=True)
        ]
        origin = Origin(section, path, json.dumps(node), tuple(like))
        return [from_origin(leaf, replace(origin, position=n, leaf=leaf)) for n, leaf in enumerate(leaves)]

    def triggers(self, nodes: Sequence[Any]) -> list[Node]:
        key, saved = section_key(self.config, "triggers"), section_of(self.config, "triggers")
        positions = (n for n, own in enumerate(saved) if any(own is node for node in nodes))
        return [leaf for n in positions for leaf in self._leaves("triggers", saved[n], (key, n))]

    def conditions(self, nodes: Sequence[Any], path: Path, first: int = 0) -> list[Node]:
        found: list[Node] = []
        for position, node in enumerate(nodes, first):
            own, long = (*path, position), as_condition(node)
            head = JOINTS.get(kind_of(long, "conditions"))
            if head and long is node and node.get("conditions") and is_enabled(node):
                inner = group(head, of=self.conditions(node["conditions"], (*own, "conditions")))
                found.append(from_origin(inner, Origin("conditions", own, json.dumps(node))))
                continue
            leaves = self._leaves("conditions", node, own)
            # Saved days must all hold, whereas two sets of days in a meaning add up.
            twice = all(any(leaf.head == "weekdays" for leaf in each) for each in (found, leaves))
            found += [self._saved("conditions", node, own)] if twice else leaves
        return found

    def _branch(self, node: Config, path: Path, keys: tuple[str, str], otherwise: list[Node]) -> Group:
        checks, steps = self.conditions(node[keys[0]], (*path, keys[0])), self.steps(node[keys[1]], (*path, keys[1]))
        branch = group("branch", only_if=checks, do=steps, otherwise=otherwise)
        return from_origin(branch, Origin("actions", path, json.dumps(node)))

    def _step(self, node: Any, path: Path) -> list[Node]:
        own = node if isinstance(node, dict) and is_enabled(node) else {}
        if own.get("if") and own.get("then"):
            return [self._branch(own, path, ("if", "then"), self.steps(own.get("else", []), (*path, "else")))]
        options = own.get("choose", [])
        if options and all(is_enabled(o) and o.get("conditions") and o.get("sequence") for o in options):
            rest = self.steps(own.get("default", []), (*path, "default"))
            for position, option in reversed([*enumerate(options)]):
                rest = [self._branch(option, (*path, "choose", position), ("conditions", "sequence"), rest)]
            return rest
        return self._leaves("actions", node, path)

    def steps(self, nodes: Sequence[Any], path: Path) -> list[Node]:
        return [own for position, node in enumerate(nodes) for own in self._step(node, (*path, position))]

    def _rule(self, layout: Layout, position: int, half: Half) -> Group:
        conditions, actions = (section_key(self.config, section) for section in ("conditions", "actions"))
        when = self.triggers(half.triggers)
        if not layout.chooses:
            checks = self.conditions(half.conditions, (conditions,))
            return group("rule", when=when, only_if=checks, do=self.steps(half.steps, (actions,)))
        option = (actions, 0, "choose", position)
        gate = (conditions, len(layout.shared), "conditions", position) if layout.early else option
        checks = self.conditions(half.conditions, (*gate, "conditions"), first=1)
        rule = group("rule", when=when, only_if=checks, do=self.steps(half.steps, (*option, "sequence")))
        return from_origin(rule, Origin("actions", option, json.dumps(half.option)))

    def meaning(self) -> Group:
        layout = layout_of(self.config)
        rules = [self._rule(layout, position, half) for position, half in enumerate(layout.halves)]
        shared = self.conditions(layout.shared, (section_key(self.config, "conditions"),))
        rules = [group("provided", only_if=shared, rules=rules)] if shared else rules
        return numbered(group("automation", rules=rules, every_time=True), count(1))


def _lifted(config: Config, names: Names, context: Context) -> Group:
    opaque: set[Path] = set()
    while True:
        meaning = _Lifter(config, names, context, opaque).meaning()
        scope = Scope(context.search, context.speaker, (), context.asked_at)
        lowered(scope, meaning)
        if not scope.ambiguities:
            return meaning
        # What would be asked about in a request, such as two commands in a row, is none of a change's business.
        asked = {about.node for about in scope.ambiguities.values()}
        origins = (origin_of(leaf) for leaf in leaves_in(meaning) if leaf.head != "saved")
        paths = {origin.path for origin in origins if origin}
        faulty = {origin.path for leaf in leaves_in(meaning) if leaf.id in asked and (origin := origin_of(leaf))}
        if not paths:
            raise TangledError
        opaque |= faulty & paths or paths


def lifted(config: Config, names: Names, context: Context) -> Group:
    """Return the meaning of a tidied config that has no safeguards. Raises TangledError if it is of no known shape."""
    triggers = section_of(config, "triggers")
    if not all(isinstance(node, dict) and "triggers" not in node for node in triggers):
        raise TangledError
    return context.search.once(("lifted", json.dumps(config)), partial(_lifted, config, names, context))
