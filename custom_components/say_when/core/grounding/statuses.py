"""Things that have a list of named statuses, which no verb need fit: an odour level, a washer's load, a house mode."""

from collections.abc import Sequence

from ..model.home import Thing
from ..model.meaning import Leaf
from ..model.reports import words_in

_ALARMED_BY = {"cold": "below"} | dict.fromkeys(("heat", "carbon_monoxide", "gas", "smoke"), "above")
"""The classes of yes-or-no sensors that are on when what they measure is too far to one side."""


def has_statuses(thing: Thing) -> bool:
    """Return whether a thing's state is one of a list of names."""
    return thing.kind.id in ("sensor", "select") and bool(thing.options)


def status_among(text: str, statuses: Sequence[str]) -> str | None:
    """Return the one status that some words name. "Very high" does not also name "high"."""
    said = f" {words_in(text)} "
    named = {status: words for status in statuses if (words := f" {words_in(status)} ").strip() and words in said}
    whole = [status for status, words in named.items() if sum(words in other for other in named.values()) == 1]
    return whole[0] if len(whole) == 1 else None


def status_said(leaf: Leaf, thing: Thing) -> str | None:
    """Return the status of a thing that a leaf's words name, outside the thing's own name."""
    name = set(words_in(thing.name).split())
    words = " ".join(word for word in words_in(leaf.said).split() if word not in name)
    return status_among(words, thing.options) if has_statuses(thing) and not leaf.amounts else None


def warning_state(leaf: Leaf, thing: Thing) -> str | None:
    """Return whether such a sensor is on or off, when it is "hot", "cold" or "high" with no number."""
    side = _ALARMED_BY.get(thing.device_class or "") if thing.domain == "binary_sensor" else None
    if side is None or leaf.compare not in _ALARMED_BY.values() or leaf.amounts or leaf.other:
        return None
    return "on" if leaf.compare == side else "off"


def may_be_about_status(leaf: Leaf, thing: Thing) -> bool:
    """Return whether a leaf can be about a thing's status, though its verb is none of that thing's."""
    if leaf.role == "state":
        return bool(has_statuses(thing) and not (leaf.amounts or leaf.other or leaf.people)) or bool(
            warning_state(leaf, thing)
        )
    return leaf.role == "action" and thing.kind.id == "select" and status_said(leaf, thing) is not None
