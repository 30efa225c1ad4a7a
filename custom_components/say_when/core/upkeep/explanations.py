"""Existing automations in words: what they do, and why they did or did not run."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from ..existing.catalogue import Existing
from ..existing.configs import section_key
from ..existing.parts import parts_of
from ..model.values import HOUR, Clock
from ..output.words import Wording

_MOST_TOLD = 3
_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class Run:
    """What the trace of one run shows."""

    at: datetime
    outcome: str
    """One of ran, idle (it chose to do nothing), condition, busy and error."""
    trigger: int | None = None
    condition: int | None = None


def summary_of(entry: Existing, wording: Wording) -> str:
    """Return what an automation does."""
    return wording.summary(entry.plan) or wording.pack.say("upkeep.does_nothing")


def explained(entry: Existing, off: bool, wording: Wording) -> str:
    """Return an automation's name, what it does, and whether it is paused."""
    return wording.pack.say(
        "upkeep.explain_off" if off else "upkeep.explain", name=entry.name, summary=summary_of(entry, wording)
    )


def listing(entries: Sequence[Existing], off: frozenset[str], wording: Wording) -> str:
    """Return what a few automations do, or the names of many."""
    pack = wording.pack
    if len(entries) <= _MOST_TOLD:
        return " ".join(explained(entry, entry.entity_id in off, wording) for entry in entries) or pack.say(
            "upkeep.none"
        )
    names = [f'"{entry.name}"' for entry in entries[:_MOST_NAMED]]
    more = [pack.say("name.more", count=len(entries) - _MOST_NAMED)] if len(entries) > _MOST_NAMED else []
    return pack.say("upkeep.several", count=len(entries), names=pack.listed([*names, *more]))


def moment_in_words(moment: datetime, wording: Wording) -> str:
    """Return a day and a time."""
    day = (
        wording.pack.say("date.yesterday") if (wording.today - moment.date()).days == 1 else wording.date(moment.date())
    )
    return wording.pack.say(
        "upkeep.moment", day=day, time=wording.point(Clock(moment.hour * HOUR + moment.minute * 60))
    )


def _part_in_words(entry: Existing, section: str, position: int | None, wording: Wording) -> str:
    path = (section_key(entry.config, section), position)
    # A trace counts the safeguards too.
    parts = entry.parts if entry.bare == entry.config else parts_of(entry.config, entry.names)
    likes = [like for part in parts if part.path[:2] == path for like in part.like]
    nested = any(part.path[:2] == path and len(part.path) > 2 for part in parts)
    if section == "triggers":
        return wording.triggers(likes)
    return "" if nested else wording.pack.listed([wording.fact(like) for like in likes])


def why(runs: Sequence[tuple[Existing, bool, Run | None]], expected: bool, wording: Wording) -> str:
    """Say why something happened, or with `expected` why it did not, from each automation's latest run."""
    say = wording.pack.say
    if not expected:
        ran = [(run.at, entry, run) for entry, _, run in runs if run and run.outcome == "ran"]
        if not ran:
            return say("upkeep.why.none_ran", names=wording.pack.listed([f'"{entry.name}"' for entry, _, _ in runs]))
        _, entry, run = max(ran, key=lambda found: found[0])
        cause = _part_in_words(entry, "triggers", run.trigger, wording)
        return say(
            "upkeep.why.ran_for" if cause else "upkeep.why.ran",
            name=entry.name,
            when=moment_in_words(run.at, wording),
            cause=cause,
        )
    told = []
    for entry, off, latest in runs[:_MOST_TOLD]:
        check = _part_in_words(entry, "conditions", latest.condition, wording) if latest else ""
        triggers = wording.triggers([source for rule in entry.plan.rules for source in rule.triggers])
        outcome = (
            "off"
            if off
            else "never"
            if latest is None
            else "check"
            if latest.outcome == "condition" and check
            else latest.outcome
        )
        when = moment_in_words(latest.at, wording) if latest else ""
        told.append(say(f"upkeep.why.{outcome}", name=entry.name, when=when, check=check, triggers=triggers))
    return " ".join(told)
