"""How alike two requests are, by what they mean rather than by their words."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ..model.memory import Case
from ..model.values import roughly
from ..tagging.index import Index
from .ranking import Reading

_MOST_THINGS = 12
_DETAIL = 0.5
"""The weight of a value, beside that of a verb or a thing."""


def meaning_of(reading: Reading, index: Index) -> dict[str, float]:
    """Return a reading as weighted features. One that names an entity ends with its id, after a space."""
    found: dict[str, float] = defaultdict(float)
    for clause in reading.clauses:
        if clause.role in ("aside", "unknown", "topic"):
            continue
        open_ = (a.candidates for a in reading.ambiguities if a.node == clause.id and a.code == "which")
        things = (reading.things.get(clause.id) or next(open_, ()))[:_MOST_THINGS]
        for entity_id in things:
            found[f"{clause.role} {entity_id}"] += 1 / math.sqrt(len(things))
            found[f"{clause.role}:{index.area_of.get(entity_id)}:{entity_id.partition('.')[0]}"] += 1 / len(things)
        verb = clause.verb
        if things:
            kind = index.home.things[things[0]].kind
            verb = (kind.command_for(verb) if clause.acts else kind.state_for(verb)) or verb
        elif clause.people and clause.role == "state":
            verb = "leave" if (verb == "leave") != clause.negated else "arrive"
        timing = clause.timing
        # Opposite verbs make a different request, however much else is shared.
        found[f"{clause.role}:{timing.kind if timing else clause.compare or verb}"] += 1 if timing else 1.5
        details: list[object] = [
            *clause.people,
            *(f"{a.value:g}" for a in clause.amounts),
            clause.color,
            clause.duration,
        ]
        details += [timing.start and roughly(timing.start), timing.part, *timing.days] if timing else []
        for detail in filter(None, details):
            found[f"{clause.role} {detail}"] += _DETAIL
    return {name: round(weight, 3) for name, weight in found.items()}


def similarity(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    """Return the cosine between two meanings."""
    shared = sum(weight * second.get(name, 0) for name, weight in first.items())
    return shared and shared / (math.hypot(*first.values()) * math.hypot(*second.values()))


def most_similar(meaning: Mapping[str, float], cases: Sequence[Case]) -> tuple[float, Case | None]:
    """Return the past request that is most like one, the latest among equals, and how alike they are."""
    scored = ((round(similarity(meaning, case.meaning), 6), case) for case in reversed(cases))
    return max(scored, key=lambda entry: entry[0], default=(0, None))
