"""Writes an edited meaning back into the config that it was lifted from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..constructs.automations import lowered
from ..constructs.lowering import lower_rules
from ..dialogue.rounds import wording_for
from ..existing.configs import Config, Names
from ..existing.plans import read_plan, understood
from ..existing.unguarded import is_own
from ..grounding.scope import Scope
from ..model.meaning import Group, Leaf, Node, leaves_in
from ..model.plan import Level, Now, Plan, Repeat, Rested, Restore, Rule, Wait, WaitFor, all_steps, walk
from ..output.automation import mode_of, when
from ..output.facts import condition
from ..output.words import Wording
from ..reading.ranking import Context
from .halves import Half, Layout, assembled, layout_of, section_of
from .origins import Origin, TangledError, is_new, is_untouched, origin_of
from .parts import Parts

_ASKS_WHICH = re.compile(r"'condition': 'trigger'|trigger(\.|\[\W*)id")
_COUNTS = re.compile(r"trigger(\.|\[\W*)idx")
_ENDINGS = ("until", "at_end")


def _with_hold(node: Group, rule: Rule) -> Group:
    """Return a rule in which a new wait or check is its triggers' hold, if that is what the rule lowers to."""
    holds = {getattr(source, "held", 0) for source in rule.triggers}
    causes = [own for own in node["when"] if isinstance(own, Leaf) and own.head != "saved" and not own.duration]
    if len(holds) != 1 or (seconds := holds.pop()) <= 0 or len(causes) < len(node["when"]):
        return node
    for place in ("only_if", "do"):
        for position, own in enumerate(node[place]):
            if isinstance(own, Leaf) and not is_untouched(own) and seconds in (own.duration, own.delay):
                left = [replace(own, delay=None)] if own.delay else []
                node = node.holding(place, [*node[place][:position], *left, *node[place][position + 1 :]])
                return node.holding("when", [replace(cause, duration=seconds) for cause in causes])
    return node


@dataclass(frozen=True, slots=True)
class _Writer:
    config: Config
    names: Names
    scope: Scope
    wording: Wording
    chooses: bool
    """Whether the saved rules are options of a `choose`."""

    def _lowered(self, node: Node) -> list[Rule]:
        first = len(self.scope.rules)
        lower_rules(self.scope, [node])
        return self.scope.rules[first:]

    def parts(self, rule: Rule) -> Parts:
        return Parts(self.config, self.names, self.scope, self.wording, rule)

    def _new_half(self, rule: Rule) -> Half:
        triggers, conditions, ids = when(self.wording, rule)
        # What is put back was noted by another run, which one automation of two halves cannot rely on.
        if ids or Now() in rule.triggers or any(isinstance(step, Restore) for step in walk(rule.steps)):
            raise TangledError
        return Half(triggers, conditions, self.parts(rule).actions_for(rule.steps))

    def _identified(self, triggers: Sequence[tuple[Origin | None, Config]], pinned: bool) -> list[Config]:
        """Keep each trigger known to the parts that ask which one fired. One with no id is known by its position."""
        saved = section_of(self.config, "triggers")
        if self.chooses or not _ASKS_WHICH.search(str(self.config)):
            return [node for _, node in triggers]
        kept = {origin.path[-1] for origin, _ in triggers if origin}
        gone, found = [n for n in range(len(saved)) if n not in kept], []
        for position, (origin, node) in enumerate(triggers):
            was = int(origin.path[-1]) if origin else gone.pop(0) if gone else None
            if was is None:
                raise TangledError
            known = was == position and not pinned and "id" not in saved[was]
            found.append(node if known else node | {"id": saved[was].get("id", str(was))})
        return found

    def _saved_halves(self, node: Group, alone: bool) -> Iterator[Half]:
        """Yield a rule that holds saved parts, and then the half that ends it, if it has been given one."""
        start = node.having("reverse", None)
        for place in _ENDINGS:
            start = start.holding(place, ())
        starts, whole = self._lowered(start), self._lowered(node)
        node = _with_hold(node, starts[0])
        self.scope.times = [leaf for leaf in leaves_in(node) if leaf.timing]
        parts, origin = self.parts(starts[0]), origin_of(node)
        triggers, guards = parts.triggers(node["when"])
        limits = [condition(self.scope.home, f) for f in whole[0].conditions if f not in starts[0].conditions]
        conditions = parts.conditions(node["only_if"])
        yield Half(
            self._identified(triggers, pinned=not alone or len(whole) > len(starts)),
            [*conditions, *(own for own in (*guards, *limits) if own not in conditions)],
            parts.steps(node["do"]),
            origin.config if origin else None,
        )
        yield from map(self._new_half, whole[len(starts) :])

    def halves(self, nodes: Sequence[Node], alone: bool) -> Iterator[Half]:
        for node in nodes:
            if is_new(node):
                yield from map(self._new_half, self._lowered(node))
            elif isinstance(node, Group) and node.head == "provided":
                checks = self.parts(Rule((), (), ())).conditions(node["only_if"])
                inner = self.halves(node["rules"], alone and len(node["rules"]) == 1)
                yield from (replace(half, conditions=[*half.conditions, *checks]) for half in inner)
            elif isinstance(node, Group) and node.head == "rule":
                yield from self._saved_halves(node, alone) if node["do"] else ()
            else:
                raise TangledError


def _waits(plan: Plan) -> bool:
    return any(isinstance(step, Wait | WaitFor | Repeat) for step in all_steps(plan))


def _mode(config: Config, before: Plan, after: Plan, more_rules: bool) -> str:
    """Return the mode in which a new rule or a first wait works as it would in a draft."""
    saved, fitting = config.get("mode", "single"), mode_of(after)
    if not (more_rules or _waits(after) > _waits(before)) or not after.rules:
        return str(saved)
    if saved == mode_of(before) or is_own(config) or (saved == "single" and not _waits(before)):
        return fitting
    if not _waits(after) or saved == "parallel":
        return str(saved)
    if _waits(before) and fitting != "restart":
        raise TangledError  # its own mode would drop or cut short a run, and any other would change what it does
    return fitting


def _checks_early(plan: Plan, mode: str) -> bool:
    """Return whether a run that does nothing would cancel a wait or count as the last, or a condition counts time."""
    facts = [fact for rule in plan.rules for fact in rule.conditions]
    return mode == "restart" or any(isinstance(f, Rested) or (isinstance(f, Level) and f.held) for f in facts)


def _misleads_templates(config: Config, halves: Sequence[Half], more_rules: bool) -> bool:
    """Return whether a template counts on the triggers as they are. Variables are worked out for every one."""
    moved = sum(len(half.triggers) for half in halves) != len(section_of(config, "triggers"))
    return bool(moved and _COUNTS.search(str(config))) or (more_rules and "trigger." in str(config.get("variables")))


def written_back(meaning: Group, config: Config, names: Names, context: Context) -> Config:
    """Return a config as an edit of its meaning leaves it, which must have no hole. Raises TangledError."""
    scope, old = Scope(context.search, context.speaker, (), context.asked_at), layout_of(config)
    lowered(scope, meaning)
    writer = _Writer(config, names, scope, wording_for(context, brief=False), old.chooses)
    rules, shared = meaning["rules"], []
    if len(rules) == 1 and isinstance(only := rules[0], Group) and only.head == "provided":
        rules, shared = only["rules"], writer.parts(Rule((), (), ())).conditions(only["only_if"])
    halves = [*writer.halves(rules, alone=len(rules) == 1)]
    more_rules = len(halves) > len(old.halves)
    holes = any(about.severity == "critical" for about in scope.ambiguities.values())
    if holes or not halves or meaning.get("once") or _misleads_templates(config, halves, more_rules):
        raise TangledError
    layout = Layout(halves, shared, len(halves) > 1 or halves[0].option is not None, old.early)
    before, after = (understood(read_plan(own, names)) for own in (config, assembled(config, layout)))
    mode = _mode(config, before, after, more_rules)
    written = assembled(config, replace(layout, early=old.early or (more_rules and _checks_early(after, mode))))
    return written if mode == config.get("mode", "single") else written | {"mode": mode}
