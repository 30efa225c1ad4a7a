"""Lets the parser's answers and corrections, which are made on clauses, edit a meaning that it did not arrange."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from ..constructs.timings import timing_of
from ..model.clause import Clause
from ..model.edits import Add, Edit, Remove, Replace, Set, with_edits
from ..model.meaning import Group, Leaf, Node, group, leaves_in, nodes_in, rebuilt
from .assembly import recurrence
from .leaves import clause_of, leaf_of

_MARKS = {"when": "when", "until": "until", "only_if": "only", "during": "only"}
_RECURRENCE = 0
"""The id of the clause that stands for "once" or "every time"."""


def _marked(node: Node, mark: str | None) -> Iterator[Clause]:
    if isinstance(node, Leaf):
        yield clause_of(node, mark if node.role == "state" or mark in ("until", "unless") else None)
        return
    for place, held in node.places:
        inner = "unless" if node.head == "unless" else mark if place == "of" else _MARKS.get(place)
        for own in held:
            yield from _marked(own, inner)


def clauses_of(meaning: Group) -> tuple[Clause, ...]:
    """Return the leaves of a meaning as clauses, each marked by its place."""
    flags = {flag for name, flag in (("once", "single"), ("every_time", "repeats")) if meaning.get(name)}
    return (*_marked(meaning, None), *([Clause("option", _RECURRENCE, flags=frozenset(flags))] if flags else []))


def _addressable(meaning: Group) -> Group:
    """Give the groups ids that no clause will take."""
    ids = count(-3, -1)
    inner = rebuilt(meaning, lambda node: [replace(node, id=next(ids)) if isinstance(node, Group) else node])
    return replace(inner, id=-2)


def _place(clause: Clause, rule: Group) -> str:
    standing = rule.head in ("never", "always")
    if clause.acts:
        return "remedy" if standing else "do"
    if standing:
        return "during"
    kind = timing_of(clause).kind
    if clause.mark == "until" or kind == "until":
        return "until"
    starts = clause.role == "state" and (clause.mark in ("when", "after") or clause.joint == "or" or not rule["when"])
    return "when" if starts or kind in ("at", "in", "by", "every") else "only_if"


def _node(clause: Clause) -> Node:
    leaf = leaf_of(clause)
    return group("unless", of=[leaf]) if clause.role == "state" and clause.mark in ("unless", "except") else leaf


def _is_remark(clause: Clause) -> bool:
    return clause.role in ("aside", "topic", "unknown") or (clause.role == "option" and "cooldown" not in clause.flags)


def with_plain_times(meaning: Group) -> Group:
    """Return a meaning in which "unless it is Saturday" is "not on Saturdays", which is how the parser corrects it."""

    def plain(node: Node) -> list[Node]:
        if not isinstance(node, Group) or node.head != "unless" or node.values:
            return [node]
        times = [own for own in node["of"] if isinstance(own, Leaf) and own.timing and own.head != "at"]
        rest = [own for own in node["of"] if own not in times]
        each: list[Node] = [
            *(replace(own, negated=not own.negated) for own in times),
            *([node.holding("of", rest)] if rest else []),
        ]
        return each if len(each) == 1 else [group("all_of", of=each)]

    return rebuilt(meaning, plain)


def _succeeds(new: Clause, old: Clause) -> bool:
    """Return whether a new clause can stand where one that has gone stood."""
    if new.acts or old.acts:
        return new.acts and old.acts
    return new.role == old.role and old.mark != "unless" and (new.role == "time" or (new.mark or old.mark) == old.mark)


def _unclear(meaning: Group, clause: Clause) -> Edit:
    return Add(meaning.id, "remarks", Leaf("unknown", clause.id, clause.leftover or clause.said, "unclear"))


def _rules(meaning: Group) -> list[Group]:
    return [node for node in nodes_in(meaning) if isinstance(node, Group) and node.head in ("rule", "never", "always")]


def _additions(meaning: Group, clause: Clause, before: Clause | None, last: bool) -> list[Edit]:
    """Return the edits that put a new clause into the rule that lacks it, or else the one that it was put beside."""
    rules = _rules(meaning)
    if not rules:
        limits = _place(clause, Group("rule", (("when", (meaning,)),))) == "only_if"
        whole = meaning.holding("rules", [group("provided", only_if=[_node(clause)], rules=list(meaning["rules"]))])
        return [Replace(meaning.id, (whole,)) if limits else _unclear(meaning, clause)]
    beside = [rule for rule in rules if before and any(leaf.id == before.id for leaf in leaves_in(rule))]
    lacking = [rule for rule in rules if rule.head == "rule" and not rule["do" if clause.acts else "when"]]
    chosen = (lacking or beside or rules)[0]
    place, node = _place(clause, chosen), _node(clause)
    if place in ("only_if", "during") and not lacking:
        return [Add(rule.id, _place(clause, rule), node) for rule in rules]  # an afterthought limits all of it
    outdated = [own.id for own in chosen["until"] if place == "until" and own.head == node.head == "at"]
    # Nothing follows a wait that is said last, so it belongs in front.
    first = next(iter(chosen[place]), None) if clause.role == "wait" and last else None
    return [*map(Remove, outdated), Add(chosen.id, place, node, first.id if first else None)]


def _as_a_rule(meaning: Group, fresh: Sequence[Clause]) -> Group | None:
    """Return new clauses as a rule of their own, if they say when and what, and the draft lacks neither."""
    places: dict[str, list[Node]] = {}
    for clause in fresh:
        places.setdefault(_place(clause, group("rule", **places)), []).append(_node(clause))
    whole = all(rule["when"] and rule["do"] for rule in _rules(meaning) if rule.head == "rule")
    return group("rule", **places) if whole and {"when", "do"} <= places.keys() else None


def _with_new(meaning: Group, clauses: Sequence[Clause], fresh: Sequence[Clause], gone: list[Clause]) -> Group:
    if not gone and (rule := _as_a_rule(meaning, fresh)):
        return with_edits(meaning, [Add(meaning.id, "rules", rule)])
    for clause in fresh:
        replaced = [own for own in gone if _succeeds(clause, own)]
        # New days take the place of each rule's days.
        replaced = [own for own in replaced if own.head == leaf_of(clause).head == "weekdays"] or replaced[:1]
        gone = [own for own in gone if own not in replaced]
        earlier = clauses[: clauses.index(clause)]
        edits = [Replace(own.id, (leaf_of(clause),)) for own in replaced]
        edits_or_new = edits or _additions(meaning, clause, earlier[-1] if earlier else None, clause is fresh[-1])
        meaning = with_edits(meaning, edits_or_new, tidily=False)
    return with_edits(meaning, [Remove(clause.id) for clause in gone])


def _sharing_picks(old: Mapping[int, Clause], kept: Mapping[int, Clause]) -> dict[int, Clause]:
    """Let an answer to "which heater?" hold wherever the same words name the heater."""
    picks = {
        before: clause.ref
        for clause in kept.values()
        if (before := old[clause.id].ref) and before.named and not before.picked and clause.ref and clause.ref.picked
    }
    return {key: replace(c, ref=picks[c.ref]) if c.ref in picks else c for key, c in kept.items()}


def revised(meaning: Group, clauses: Sequence[Clause]) -> Group:
    """Return a meaning with the edits that turn its own clauses into some others."""
    own = clauses_of(meaning)
    if own == tuple(clauses):
        return meaning
    old = {clause.id: clause for clause in own if clause.id != _RECURRENCE}
    meaning = _addressable(meaning if meaning["rules"] else meaning.holding("rules", [Group("rule")]))
    kept = _sharing_picks(old, {c.id: c for c in clauses if c.id in old and _is_remark(c) == _is_remark(old[c.id])})
    fresh = [clause for clause in clauses if clause.id not in old and clause.id != _RECURRENCE]
    unread = [clause for clause in fresh if clause.leftover or clause.role == "unknown" or "never" in clause.flags]
    edits = [*(Set(leaf_of(c)) for c in kept.values() if c != old[c.id]), *(_unclear(meaning, c) for c in unread)]
    placed = [clause for clause in fresh if clause not in unread and not _is_remark(clause)]
    gone = [clause for clause in old.values() if clause.id not in kept]
    meaning = _with_new(with_edits(meaning, edits, tidily=False), clauses, placed, gone)
    # The last word on it stands.
    said = (recurrence([c]) for c in reversed(clauses) if c.role == "option" or c in fresh)
    once = next((own for own in said if own is not None), None)
    return meaning.having("once", once or None).having("every_time", once is False or None)
