"""Small edits to the clauses of a draft, which answers and corrections share."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.span import Span
from ..parsing.parser import parse
from ..reading.ranking import Context, resolve
from ..tagging.tagger import taggings_of

type Clauses = tuple[Clause, ...]


def next_id(clauses: Sequence[Clause]) -> int:
    """Return an id that no clause has."""
    return max((clause.id for clause in clauses), default=0) + 1


def edited(clauses: Clauses, old: Clause, *new: Clause) -> Clauses:
    """Return the clauses with one replaced by none, one or several."""
    return tuple(c for clause in clauses for c in (new if clause.id == old.id else (clause,)))


def spans_of(text: str, context: Context) -> list[Span]:
    """Return the plain tagging of a reply."""
    return taggings_of(text, context.search)[0].spans


def best_addition(
    text: str, clauses: Clauses, context: Context, expects: str, place: Callable[[Clauses], Clauses | None]
) -> Clauses | None:
    """Parse a reply and put it in place, choosing the parse that makes most sense there."""
    weights, options = context.search.index.pack.weights, []
    for found in parse(text, context.search, expects, next_id(clauses)):
        if (
            any(c.role not in ("unknown", "aside") for c in found.clauses)
            and (whole := place(found.clauses)) is not None
        ):
            options.append((found.score + sum(weights[f] for f in resolve(whole, context).features), whole))
    return max(options, key=lambda option: option[0])[1] if options else None


def drop_part(about: Ambiguity, clauses: Clauses) -> Clauses:
    """Leave out the words or the clause that a question is about."""
    clause = next((c for c in clauses if c.id == about.node), None)
    if clause is None:
        return clauses
    if about.slot == "leftover" and clause.role not in ("unknown", "aside"):
        return edited(clauses, clause, replace(clause, leftover=None))
    return without_clause(clauses, clause)


def without_clause(clauses: Clauses, clause: Clause) -> Clauses:
    """Take a clause out, handing its "when" on to what was joined to it."""
    position = clauses.index(clause)
    rest = list(clauses[position + 1 :])
    if rest and rest[0].mark is None and rest[0].joint in ("and", "or") and rest[0].acts == clause.acts:
        rest[0] = replace(rest[0], joint=clause.joint, mark=clause.mark)
    return (*clauses[:position], *rest)


def with_recurrence(clauses: Clauses, text: str, once: bool) -> Clauses:
    """Return the clauses with one more, which says that they run once or every time."""
    return (*clauses, Clause("option", next_id(clauses), text, flags=frozenset({"single" if once else "repeats"})))
