"""Writes the nodes of an edited meaning as triggers, conditions and actions. What is untouched stays as it was."""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..constructs.canonical import canonical
from ..constructs.construct import CONSTRUCTS
from ..constructs.days import calendar_facts
from ..constructs.lowering import checks, lay_out, sense
from ..constructs.saved import saved_leaf
from ..constructs.undoing import remembering
from ..existing.configs import Config, Names, at, kind_of
from ..grounding.scope import Scope
from ..model.making import Called
from ..model.meaning import Group, Leaf, Node, leaves_in
from ..model.plan import Kept, Rule, Step, Weekdays, stands_alone
from ..model.values import WEEK, Timing
from ..output.automation import when
from ..output.facts import condition
from ..output.gates import fetches
from ..output.steps import Actions
from ..output.triggers import trigger
from ..output.words import Wording
from .lifting import JOINTS, holds_up
from .origins import Origin, TangledError, from_origin, is_new, is_untouched, origin_of
from .patching import in_place_of, patched


def _is_timed(node: Node) -> bool:
    """Return whether a step is put off, or is undone after a while."""
    lasts = isinstance(node, Leaf) and node.duration and node.head == "do" and "gradual" not in node.flags
    return isinstance(node, Leaf) and bool(lasts or node.delay)


def _standing_in(node: Node, section: str) -> Node:
    """Return a node as new if it has been moved to another section, which what is only kept cannot be."""
    origin = origin_of(node)
    if origin is None or origin.section == section:
        return node
    if node.head == "saved":
        raise TangledError
    return from_origin(node, None)


def _gathered(nodes: Sequence[Node], section: str) -> list[tuple[Origin | None, list[Node]]]:
    """Return nodes one by one, but together those leaves that one saved config was lifted into."""
    runs: list[tuple[Origin | None, list[Node]]] = []
    for node in (_standing_in(own, section) for own in nodes):
        origin = origin_of(node)
        last = origin_of(runs[-1][1][-1]) if runs else None
        if origin and last and last.path == origin.path and last.position < origin.position and not _is_timed(node):
            runs[-1][1].append(node)
        else:
            runs.append((origin, [node]))
    return runs


def _frozen(actions: Sequence[Any]) -> list[Node]:
    """Return leaves that lower to these very actions."""
    return [saved_leaf(Kept(json.dumps(own)), "actions", holds_up=holds_up(own)) for own in actions]


@dataclass(frozen=True, slots=True)
class Parts:
    """Writes the parts of one rule."""

    config: Config
    names: Names
    scope: Scope
    wording: Wording
    rule: Rule
    """What it lowers to, for the messages that are written from its triggers."""

    def actions_for(self, steps: Sequence[Step], like: Any = None) -> list[Config]:
        """Return the actions for some steps. A message goes the way that the action `like` it does."""
        direct = isinstance(like, dict) and kind_of(like, "actions").startswith("notify.mobile_app_")
        home = replace(self.scope.home, notifiers={}) if direct else self.scope.home
        return Actions(home, self.wording, self.rule, f"say_when_{zlib.crc32(repr(steps).encode()):08x}").of(steps)

    def _configs(self, section: str, parts: Sequence[Any], like: Any) -> list[Config]:
        if section == "actions":
            return self.actions_for(parts, like)
        if section == "conditions":
            if fetches(self.scope.home, tuple(parts)):
                raise TangledError
            return [condition(self.scope.home, fact) for fact in parts]
        if any(map(stands_alone, parts)):
            raise TangledError
        return [config for source in parts for config in trigger(self.scope.home, source)[0]]

    def _lowered(self, section: str, node: Node) -> Sequence[Any]:
        if section == "actions":
            return lay_out(self.scope, [node])
        if section == "conditions":
            return canonical(self.scope.home, Rule((), checks(self.scope, [node]), ())).conditions
        return canonical(self.scope.home, Rule(sense(self.scope, node).triggers, (), ())).triggers

    def _rewritten(self, origin: Origin, leaves: Sequence[Node]) -> list[Any]:
        """Return what becomes of a saved config, by what has become of its leaves."""
        section, saved = origin.section, origin.config
        if not origin.like and leaves[0].head != "saved":
            new = self._configs(section, self._lowered(section, leaves[0]), saved)
            return [in_place_of(saved, config, section) for config in new]
        own = {found.position: leaf for leaf in leaves if isinstance(leaf, Leaf) and (found := origin_of(leaf))}
        if not origin.like or (len(own) == len(origin.like) and all(map(is_untouched, own.values()))):
            return [saved]
        befores = [self._configs(section, [part], saved) for part in origin.like]
        afters = [
            self._configs(section, self._lowered(section, own[n]), saved) if n in own else []
            for n in range(len(befores))
        ]
        return patched(self.names, section, saved, befores, afters)

    def triggers(self, nodes: Sequence[Node]) -> tuple[list[tuple[Origin | None, Config]], list[Config]]:
        """Return the triggers for some nodes, each with where it came from, and the conditions that they need."""
        found, needed = list[tuple[Origin | None, Config]](), list[Config]()
        runs = _gathered(nodes, "triggers")
        for origin, run in runs:
            senses = [sense(self.scope, n) for n in run if not (isinstance(n, Leaf) and is_untouched(n))]
            rule = Rule(tuple(t for own in senses for t in own.triggers), sum((s.guards for s in senses), ()), ())
            if any(
                stands_alone(own) or isinstance(own, Called) or getattr(own, "spread", 0) for own in rule.triggers
            ) or fetches(self.scope.home, rule.conditions):
                raise TangledError  # it would take steps of its own, in front of those that are there
            configs, guards, ids = when(self.wording, rule)
            if ids or (guards and len(runs) > 1) or not (origin or configs):
                raise TangledError  # the conditions would limit the other triggers too
            found += [(origin, own) for own in (self._rewritten(origin, run) if origin else configs)]
            needed += guards
        return found, needed

    def _with_one_week(self, nodes: Sequence[Node]) -> list[Node]:
        """Return conditions in which all days of the week are one leaf: they add up, as in a draft."""
        weekly = [n for n in nodes if isinstance(n, Leaf) and n.head == "weekdays"]
        if all(map(is_untouched, weekly)):
            return list(nodes)
        facts = calendar_facts(self.scope, weekly, None)
        if not all(isinstance(fact, Weekdays) for fact in facts):
            return list(nodes)
        days = next((fact.days for fact in facts if isinstance(fact, Weekdays)), WEEK)
        first = replace(weekly[0], timing=Timing("days", days=days), negated=False)
        return [first if n is weekly[0] else n for n in nodes if n not in weekly or (n is weekly[0] and facts)]

    def conditions(self, nodes: Sequence[Node], jointly: bool = True) -> list[Any]:
        """Return the conditions for some nodes. Unless they must hold `jointly`, each node is one condition."""
        found: list[Any] = []
        for origin, run in _gathered(self._with_one_week(nodes) if jointly else nodes, "conditions"):
            how = next((how for how, head in JOINTS.items() if head == run[0].head), None)
            if isinstance(run[0], Group) and how and not is_new(run[0]):
                shell = origin.config if origin else {"condition": how}
                own = [shell | {"conditions": self.conditions(run[0]["of"], how == "and")}]
            elif origin:
                own = self._rewritten(origin, run)
            else:
                own = self._configs("conditions", self._lowered("conditions", run[0]), None)
            found += own if jointly or len(own) < 2 else [{"condition": "and", "conditions": own}]
        return found

    def _choose(self, node: Group, origin: Origin) -> Config:
        """Return the `choose` that a branch begins. Each later option is the only thing that is done otherwise."""
        chooser, options = at(self.config, origin.path[:-2]), list[Config]()
        rest: Sequence[Node] = [node]
        while len(rest) == 1 and isinstance(branch := rest[0], Group) and (own := origin_of(branch)):
            if own.path[:-1] != origin.path[:-1] or not (facts := self.conditions(branch["only_if"])):
                break
            options.append(own.config | {"conditions": facts, "sequence": self.steps(branch["do"])})
            rest = branch["otherwise"]
        return _with_arm(chooser | {"choose": options}, "default", self.steps(rest))

    def _branch(self, node: Group, origin: Origin | None) -> list[Any]:
        if not (node["do"] or node["otherwise"]):
            return []
        if not (facts := self.conditions(node["only_if"])):
            return self.steps(node["do"])
        if origin and origin.path[-2] == "choose":
            return [self._choose(node, origin)]
        shell = (origin.config if origin else {}) | {"if": facts, "then": self.steps(node["do"])}
        return [_with_arm(shell, "else", self.steps(node["otherwise"]))]

    def _prepared(self, nodes: Sequence[Node], swaps: list[tuple[list[Config], list[Any]]]) -> Iterator[Node]:
        """Yield steps in which all that was saved is written already, but for what has to be laid out in time.

        For that, `swaps` is given how it will come out, and what to put in its place.
        """
        timed = any(map(_is_timed, nodes))
        for origin, run in _gathered(nodes, "actions"):
            node = run[0]
            if isinstance(node, Group) and node.head == "branch" and not is_new(node):
                newly_timed = any(_is_timed(own) and not is_untouched(own) for own in leaves_in(node))
                if newly_timed and node is not nodes[-1]:
                    raise TangledError  # its wait would hold up the steps after the branch
                yield from _frozen(self._branch(node, origin))
            elif isinstance(node, Group):
                places = (own.name for own in CONSTRUCTS[node.head].fields if own.sort == "steps")
                for place in places:
                    node = node.holding(place, self._prepared(node[place], swaps))
                yield node
            elif origin and (_is_timed(node) or (timed and node.head == "wait")):
                instant = node if node.head == "wait" else replace(node, delay=None)
                instant = replace(instant, duration=None) if _is_timed(instant) else instant
                swaps.append((self.actions_for(lay_out(self.scope, [instant])), self._rewritten(origin, [instant])))
                yield from run
            else:
                yield from _frozen(self._rewritten(origin, run)) if origin else run

    def steps(self, nodes: Sequence[Node]) -> list[Any]:
        """Return the actions for some nodes in order."""
        swaps: list[tuple[list[Config], list[Any]]] = []
        actions: list[Any] = self.actions_for(remembering(lay_out(self.scope, [*self._prepared(nodes, swaps)])))
        for plain, saved in swaps:
            start = next((n for n in range(len(actions)) if actions[n : n + len(plain)] == plain), None)
            if start is not None:
                actions[start : start + len(plain)] = saved
        return actions


def _with_arm(node: Config, key: str, steps: list[Any]) -> Config:
    """Return a branch with what it does otherwise. An empty list stays only where it was saved so."""
    if steps or node.get(key) == []:
        return node | {key: steps}
    return {own: value for own, value in node.items() if own != key}
