"""Finds in a trace which condition stopped a run, and what it saw."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from ..checkup.survey import Survey
from ..existing.catalogue import Existing
from ..existing.configs import Path, at, ids_in, number_in, section_key
from ..existing.plans import as_condition, is_condition
from ..existing.records import Run, in_trace
from ..narration.naming import Naming

type Check = tuple[Any, str]
"""A condition, and how a trace names it."""
_FURTHEST = timedelta(days=14)


def standing_of(naming: Naming, entity_id: str, value: Any, attribute: str | None = None) -> tuple[str, str]:
    """Return an entity or one of its attributes, and a value of it, as they stand either side of "is"."""
    subject, unit = naming.subject(entity_id), naming.unit(entity_id, attribute)
    name = naming.attribute(subject, attribute) if attribute else subject.words
    if (number := number_in(value)) is not None:
        return name, naming.wording.quantity(round(number, 2), unit)
    return name, naming.quoted(value) if attribute else naming.adjective(entity_id, [str(value)])


def _failed(run: Run, path: str) -> bool:
    return run.steps.get(path, {}).get("result") is False


def _first_failed(run: Run, nodes: Sequence[Any], path: str) -> Check | None:
    for position, node in enumerate(nodes):
        if _failed(run, own := f"{path}/{position}"):
            long = as_condition(node)
            inner = (
                _first_failed(run, long.get("conditions", []), f"{own}/conditions")
                if long.get("condition") == "and"
                else None
            )
            return inner or (node, own)
    return None


def _on_the_way(entry: Existing, run: Run, path: Path) -> Iterator[tuple[Check | None, bool]]:
    """Yield each condition that kept a run from a step, and whether it did so by holding."""
    for depth in range(2, len(path) + 1):
        if not isinstance(position := path[depth - 1], int):
            continue
        siblings, key = at(entry.config, path[: depth - 1]), path[depth - 2]
        if key == "choose":
            taken = run.steps.get(in_trace(path[: depth - 2]), {}).get("choice")
            if isinstance(taken, int) and taken < position:
                yield (
                    (
                        {"condition": "and", "conditions": siblings[taken]["conditions"]},
                        in_trace((*path[: depth - 1], taken)),
                    ),
                    True,
                )
            yield (
                _first_failed(run, siblings[position].get("conditions", []), in_trace((*path[:depth], "conditions"))),
                False,
            )
            continue
        owner = at(entry.config, path[: depth - 2]) if key in ("then", "else") else {}
        if key == "then":
            yield _first_failed(run, owner["if"], in_trace((*path[: depth - 2], "if", "condition"))), False
        elif key == "else" and run.steps.get(own := in_trace(path[: depth - 2]), {}).get("choice") == "then":
            yield ({"condition": "and", "conditions": owner["if"]}, f"{own}/if"), True
        for earlier, node in enumerate(siblings[:position]):
            own = in_trace((*path[: depth - 1], earlier))
            if (not isinstance(node, dict) or is_condition(node)) and _failed(run, own):
                yield (node, own), False
            elif (
                isinstance(node, dict)
                and "'stop'" in str(node.get("then"))
                and run.steps.get(own, {}).get("choice") == "then"
            ):
                yield ({"condition": "and", "conditions": node["if"]}, f"{own}/if"), True


def _value_then(survey: Survey, entry: Existing, entity_id: str, run: Run) -> str | None:
    if (now := survey.listed(entry, entity_id)) and now.since <= run.at:
        return now.state
    series = survey.records.history(entity_id, run.at - _FURTHEST, run.at, 1)
    return series.last() if series else None


def _seen(survey: Survey, entry: Existing, run: Run, check: Check) -> Iterator[tuple[str, Any, str | None]]:
    """Yield each entity that a condition looked at, its value then, and the attribute if it was one."""
    node, path = as_condition(check[0]), check[1]
    for position, inner in enumerate(node.get("conditions", [])):
        own = next(
            (key for key in (f"{path}/conditions/{position}", f"{path}/condition/{position}") if key in run.steps), None
        )
        yield from _seen(survey, entry, run, (inner, own)) if own else ()
    if "conditions" in node:
        return
    ids = [entry.names.entity_id_of(own) or own for own in ids_in(node.get("entity_id"))]
    traced = [
        (own, run.steps[key]["state"])
        for n, own in enumerate(ids)
        if "state" in run.steps.get(key := f"{path}/entity_id/{n}", {})
    ]
    if traced and "value_template" not in node:
        yield *traced[-1], node.get("attribute")
    elif "attr" not in str(node):
        for entity_id in run.steps.get(path, {}).get("entities") or entry.names.anywhere(node):
            if survey.may_read(entity_id) and (value := _value_then(survey, entry, entity_id, run)) is not None:
                yield entity_id, value, None


def what_stopped(survey: Survey, entry: Existing, run: Run, paths: Sequence[Path]) -> tuple[str, str] | None:
    """Return the condition that kept a run from some steps, and what it saw. None if no condition did."""
    if run.outdated:
        return None
    conditions = entry.config.get(section_key(entry.config, "conditions"), [])
    found = [
        (_first_failed(run, conditions, "condition"), False),
        *(own for path in paths for own in _on_the_way(entry, run, path)),
    ]
    # That a branch is for another trigger is no news.
    checks = [(check, held) for check, held in found if check and as_condition(check[0]).get("condition") != "trigger"]
    if not checks:
        return None
    (check, held), narrator = checks[0], survey.narrator(entry)
    values = dict.fromkeys(
        standing_of(narrator, *own) for own in _seen(survey, entry, run, check) if survey.may_read(own[0])
    )
    saw = survey.pack.listed([survey.words("was", thing=name, state=state) for name, state in values])
    return narrator.condition(check[0]).unless(held).so, survey.wording.sentence(saw) if saw else ""
