"""From text to its most likely lists of clauses."""

from dataclasses import dataclass, replace
from functools import partial

from ..model.clause import Clause
from ..tagging.index import Search
from ..tagging.tagger import taggings_of
from .cuts import Cutter, Path
from .ellipsis import complete

_MOST_PARSES = 6
_WIDTH = 9.0


@dataclass(frozen=True, slots=True)
class Parse:
    """One way to cut a text into clauses, and the evidence for it."""

    clauses: tuple[Clause, ...]
    features: tuple[str, ...]
    score: float


def _shape(path: Path, expects: str | None) -> list[str]:
    """Return the evidence that the clauses give as a whole."""
    clauses = path.clauses
    acts = any(c.acts and "fragment" not in c.flags for c in clauses)
    marked = any(
        (c.role == "time" and c.timing and c.timing.kind == "at") or (c.role == "state" and c.mark) for c in clauses
    )
    features = ["unmarked_beside_trigger"] * (path.features.count("state_unmarked") if marked else 0)
    if triggers := [c for c in clauses if c.role == "state" and c.mark in ("when", "if") and "led" not in c.flags]:
        # In "on with motion, off after no motion" the two are halves, and each is a trigger.
        ended = [c.ref.terms for c in triggers if c.ref and c.negated]
        features += [
            "led_beside_trigger"
            for c in clauses
            if "led" in c.flags
            and c.mark is None
            and c.joint is None
            and "threshold" not in c.flags
            and not (c.ref and c.ref.terms in ended)
        ]
    for position, clause in enumerate(clauses):
        rest = [c for c in clauses[position + 1 :] if "within" not in c.flags]
        alone = (
            clause.role == "state" and clause.mark is None and "sentence" in clause.flags | clauses[position - 1].flags
        )
        if alone and rest and "sentence" in rest[0].flags and marked and clause.joint in (None, "stop"):
            features.append("idle_sentence")  # it sets the scene: "The attic gets very hot. When …"
    if expects == "trigger":
        return ["unexpected"] * sum(c.acts for c in clauses)
    if not acts and expects != "remark":
        features.append("plan_no_action")
    if expects is None and not any(c.role in ("time", "state") or c.duration or c.delay for c in clauses):
        features.append("plan_no_trigger")
    return features


def parse(text: str, search: Search, expects: str | None = None, first_id: int = 1) -> list[Parse]:
    """Return the best few parses. `expects` is "trigger", "action" or "remark" for a reply, None for a request."""
    return search.once((parse, text, expects, first_id), partial(_parse, text, search, expects, first_id))


def _parse(text: str, search: Search, expects: str | None, first_id: int) -> list[Parse]:
    weights = search.index.pack.weights
    found = []
    for tagging in taggings_of(text, search):
        for path in Cutter(text, tagging.spans, search).paths(("literal_name",) * tagging.literal_names):
            shape = _shape(path, expects)
            found.append(Parse(path.clauses, (*path.features, *shape), path.score + sum(weights[f] for f in shape)))
    found.sort(key=lambda parse: -parse.score)
    distinct: dict[tuple[Clause, ...], Parse] = {}
    for candidate in found:
        if candidate.score < found[0].score - _WIDTH or len(distinct) == _MOST_PARSES:
            break
        clauses = tuple(replace(c, id=n) for n, c in enumerate(complete(candidate.clauses, search), first_id))
        distinct.setdefault(clauses, replace(candidate, clauses=clauses))
    return list(distinct.values())
