"""Lets the parser's answers and corrections, which are made on clauses, edit a meaning that it did not arrange."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from ..constructs.times import timing_of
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
        yield clause_of(node, mark if node.role == "state" or mark == "until" else None)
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


def _succeeds(new: Clause, old: Clause) -> bool:
    """Return whether a new clause can stand where one that has gone stood."""
    if new.acts or old.acts:
        return new.acts and old.acts
    return new.role == old.role and (new.role == "time" or (new.mark or old.mark) == old.mark != "unless")


def _additions(meaning: Group, clause: Clause, before: Clause | None) -> list[Edit]:
    rules = [n for n in nodes_in(meaning) if isinstance(n, Group) and n.head in ("rule", "never", "always")]
    beside = [rule for rule in rules if before and any(leaf.id == before.id for leaf in leaves_in(rule))]
    lacking = [rule for rule in rules if rule.head == "rule" and not rule["do" if clause.acts else "when"]]
    if not rules:
        limits = _place(clause, Group("rule", (("when", (meaning,)),))) == "only_if"
        whole = meaning.holding("rules", [group("provided", only_if=[_node(clause)], rules=list(meaning["rules"]))])
        return [
            Replace(meaning.id, (whole,))
            if limits
            else Add(meaning.id, "remarks", Leaf("unknown", clause.id, clause.said, "unclear"))
        ]
    chosen = (lacking or beside or rules)[0]
    place = _place(clause, chosen)
    # A limit that is added afterwards is about all of it.
    every = place in ("only_if", "during") and not lacking
    return [
        Add(rule.id, _place(clause, rule) if every else place, _node(clause)) for rule in (rules if every else [chosen])
    ]


def _edits(meaning: Group, old: Mapping[int, Clause], clauses: Sequence[Clause]) -> Iterator[Edit]:
    new = {
        clause.id: clause
        for clause in clauses
        if clause.id not in old or _is_remark(clause) == _is_remark(old[clause.id])
    }
    gone = [clause for clause in old.values() if clause.id not in new and clause.id != _RECURRENCE]
    fresh = [clause for clause in new.values() if clause.id not in old]
    yield from (Set(leaf_of(c)) for c in new.values() if c.id in old and c != old[c.id] and c.id != _RECURRENCE)
    unread = [clause for clause in fresh if clause.leftover or clause.role == "unknown" or "never" in clause.flags]
    yield from (Add(meaning.id, "remarks", Leaf("unknown", c.id, c.leftover or c.said, "unclear")) for c in unread)
    fresh = [clause for clause in fresh if clause not in unread and not _is_remark(clause)]
    if any(c.acts for c in fresh) and any(_place(c, Group("rule")) == "when" for c in fresh) and not gone:
        places: dict[str, list[Node]] = {}
        for clause in fresh:
            places.setdefault(_place(clause, group("rule", **places)), []).append(_node(clause))
        if all(rule["when"] or rule["do"] for rule in meaning["rules"] if isinstance(rule, Group)):
            yield Add(meaning.id, "rules", group("rule", **places))
            fresh = []
    for clause in fresh:
        if replaced := next((own for own in gone if _succeeds(clause, own)), None):
            gone.remove(replaced)
            yield Replace(replaced.id, (leaf_of(clause),))
        else:
            earlier = [own for own in clauses[: clauses.index(clause)] if own.id in old]
            yield from _additions(meaning, clause, earlier[-1] if earlier else None)
    yield from (Remove(clause.id) for clause in gone)


def revised(meaning: Group, clauses: Sequence[Clause]) -> Group:
    """Return a meaning with the edits that turn its own clauses into some others."""
    old = {clause.id: clause for clause in clauses_of(meaning)}
    if list(old.values()) == list(clauses):
        return meaning
    meaning = _addressable(meaning if meaning["rules"] else meaning.holding("rules", [Group("rule")]))
    options = [clause for clause in clauses if clause.role == "option" or clause.id not in old]
    once = recurrence(options[-1:]) if recurrence(options[-1:]) is not None else recurrence(options)
    edited = with_edits(meaning, _edits(meaning, old, clauses))
    return edited.having("once", once or None).having("every_time", once is False or None)
