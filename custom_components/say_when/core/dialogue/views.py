"""What a screen shows of a dialogue, beyond what is said."""

from collections.abc import Callable
from typing import Any

from rapidfuzz import fuzz

from ..model.home import Thing
from ..output.words import Wording
from .state import Dialogue

_LEAST_LIKENESS = 80


def marked(dialogue: Dialogue) -> list[dict[str, str | None]]:
    """Cut the request into stretches, each with the role of the clause that it became, if any."""
    text = dialogue.request
    roles: list[str | None] = [None] * len(text)
    for clause in (clause for clause in dialogue.clauses if clause.role != "aside"):
        for words in filter(None, (clause.said, clause.text)):
            # A clause keeps its words without their quotation marks.
            rest = "".join("\0" if role else letter for letter, role in zip(text, roles, strict=True))
            if found := fuzz.partial_ratio_alignment(words, rest, score_cutoff=_LEAST_LIKENESS):
                roles[found.dest_start : found.dest_end] = [clause.role] * (found.dest_end - found.dest_start)
    for words in filter(None, (words for clause in dialogue.clauses for words in (clause.leftover, *clause.ignored))):
        if (lost := text.find(words)) >= 0 and roles[lost]:
            roles[lost : lost + len(words)] = ["unknown"] * len(words)
    cuts = [n for n in range(len(text)) if n == 0 or roles[n] != roles[n - 1]]
    return [{"text": text[a:b], "role": roles[a]} for a, b in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def outline(dialogue: Dialogue, wording: Wording) -> list[dict[str, Any]]:
    """Return each rule of the draft as when, only if and then. There is no draft while something critical is open."""
    if dialogue.upkeep or dialogue.reading is None or dialogue.reading.open("critical"):
        return []
    return [
        {
            "when": wording.triggers(rule.triggers),
            "only_if": [wording.fact(fact) for fact in rule.conditions],
            "then": wording.steps(rule.steps),
        }
        for rule in dialogue.reading.plan.rules
    ]


def colors(wording: Wording) -> dict[str, tuple[int, int, int]]:
    """Return the colours by the names that they have in the language."""
    names = wording.pack.entry("colors")
    return {names[key] if names else key: rgb for key, rgb in wording.home.colors.items() if not names or key in names}


def examples(wording: Wording, may_use: Callable[[Thing], bool]) -> list[str]:
    """Return requests that are made from the home's own things, for each pattern that it has the things for."""
    first: dict[str, str] = {}
    for thing in wording.home.things.values():
        if thing.kind.id not in first and may_use(thing):
            first[thing.kind.id] = wording.name(thing.id)
    patterns: dict[str, str] = wording.pack.entry("examples")
    return [wording.pack.fill(text, first) for kinds, text in patterns.items() if first.keys() >= set(kinds.split())]
