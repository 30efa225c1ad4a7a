"""Divides a request's clauses into its rules, and a rule's into its branches."""

from collections.abc import Callable, Sequence
from functools import cache

from ..model.clause import Clause

type Part = tuple[Clause, ...]


def is_step(clause: Clause) -> bool:
    """Return whether a clause belongs among the steps: "wait for the door to close" does."""
    return clause.acts or "awaited" in clause.flags


def _cut_strength(clause: Clause) -> float:
    if "otherwise" in clause.flags and clause.joint is not None:
        return 5
    if "sentence" in clause.flags:
        return 4
    if clause.joint in ("and", "but", "then", "or"):
        return 2 + ("comma" in clause.flags)
    return 1.5 if clause.joint == "comma" else 0


def divide(
    clauses: Sequence[Clause], stands_alone: Callable[[Part, bool], bool], may_cut: Callable[[Clause, Clause], bool]
) -> list[Part]:
    """Return as many parts as can stand alone, cut where the wording most suggests."""
    whole = tuple(clauses)

    def tidiness(part: Part) -> float:
        # A part with steps on both sides of its "when" has probably taken one from its neighbour.
        steps = [n for n, clause in enumerate(part) if is_step(clause)]
        return (
            -2.5 if steps and any(not is_step(c) and "within" not in c.flags for c in part[steps[0] : steps[-1]]) else 0
        )

    @cache
    def best(start: int) -> tuple[int, float, tuple[Part, ...]] | None:
        rest = whole[start:]
        found: list[tuple[int, float, tuple[Part, ...]]] = (
            [(1, tidiness(rest), (rest,))] if stands_alone(rest, start == 0) else []
        )
        for cut in range(start + 1, len(whole)):
            first = whole[start:cut]
            if may_cut(whole[cut - 1], whole[cut]) and stands_alone(first, start == 0) and (after := best(cut)):
                found.append((after[0] + 1, after[1] + _cut_strength(whole[cut]) + tidiness(first), (first, *after[2])))
        return max(reversed(found), key=lambda option: option[:2], default=None)

    result = best(0) if whole else None
    return list(result[2]) if result else [whole]


def may_start_part(before: Clause, clause: Clause) -> bool:
    """Return whether a new rule or branch can begin at a clause."""
    if clause.joint is None and (
        ("within" in clause.flags and before.role != "time" and clause.mark is None)
        or ("within" in before.flags and before.joint is not None)
    ):
        return False
    if clause.role == "state" and clause.mark is None and before.role == "state" and clause.joint != "stop":
        same = before.ref is not None and clause.ref is not None and before.ref.terms == clause.ref.terms
        return same and clause.joint == "comma" and clause.negated != before.negated  # "on motion, no motion off"
    return clause.mark != "until" and (clause.joint != "or" or is_step(clause))
