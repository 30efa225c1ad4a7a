"""Adds, removes and replaces the days on which an automation runs."""

from collections.abc import Sequence

from ..existing.configs import at
from ..existing.parts import Part
from ..model.values import WEEK
from ..output.facts import WEEKDAYS
from .asking import RefusedError
from .draft import Draft
from .sentence import Item
from .whens import is_negated


def _new_days(draft: Draft, own: frozenset[int]) -> frozenset[int]:
    sentence, days = draft.sentence, own
    items = draft.items("days")
    asked = [item for item in items if sentence.asks(item.start)] or items
    if sentence.segment(asked[0].start) != sentence.segment(asked[-1].start) and sentence.trailing(asked[-1], "only"):
        asked = asked[-1:]  # "it ran on Sunday. Weekdays only"
    for item in asked:
        pair, segment = sentence.halves(item), sentence.segment(item.start)
        if (
            pair
            and pair[0].value <= own
            and not item.value <= own
            and (own == pair[0].value or sentence.find("amend"))
            and sentence.find("former", within=(item.start, item.end))
        ):
            days = days - pair[0].value | pair[1].value
        elif (
            sentence.find("regardless", "condition", within=segment)
            and not sentence.find("add", within=segment)
            and sentence.find("regardless", "strip", "lifted", within=segment)
        ):
            days = WEEK if item.value == own else days | item.value
        elif sentence.leading(item, "old", also=("only",)) and len(asked) > 1:
            days = (
                days - item.value
                if not sentence.find("only", within=(segment[0], item.start)) and days & own == own != days
                else days
            )
            days = days - item.value if own != WEEK and item.value < own and days == own else days
        elif (
            is_negated(draft, item.start)
            or sentence.leading(item, "strip", "negative", "old")
            or (sentence.trailing(item, "out") and sentence.find("lifted"))
        ):
            days -= item.value if item.value != own or own == WEEK else frozenset()
        elif sentence.find("add", within=segment) or (item.value.isdisjoint(own) and sentence.find("add")):
            days |= item.value
        elif item.value != own:
            days = _stated_days(draft, item, own, days)
        draft.use(item.start, item.end)
    for item in items:
        draft.use(item.start, item.end)
    return days


def _stated_days(draft: Draft, item: Item, own: frozenset[int], days: frozenset[int]) -> frozenset[int]:
    """Return the days as "on Mondays" leaves them, with no word next to it of adding or removing."""
    sentence = draft.sentence
    new: frozenset[int] = item.value
    old = [
        i.value
        for i in sentence.items
        if i.kind == "days" and i is not item and i.value < own and sentence.leading(i, "old")
    ]
    if old:
        return days.difference(old[0]) | new
    if sentence.asks(item.start) and not (new < own and sentence.find("negative") and not sentence.find("only")):
        # "Make it 8 at weekends" is about those days alone.
        timed = [
            i
            for i in draft.items("point", "amount", "length")
            if sentence.segment(i.start) == sentence.segment(item.start)
        ]
        if (
            new < own
            and timed
            and not sentence.find("only")
            and not any(s.get("joint") == "and" for s in sentence.spans)
        ):
            raise RefusedError(sentence.pack.say("upkeep.too_tangled"))
        return new if days == own else days | new
    if new < own:
        return days - new if sentence.find("negative", "strip") else days
    if len(own) == 1 or new == WEEK:
        return new
    labels = [
        draft.wording.weekdays(option) if option != WEEK else sentence.pack.say("when.daily")
        for option in (own | new, new)
    ]
    return (own | new, new)[draft.asker.choose("days", labels)]


def set_days(draft: Draft, holders: Sequence[Part], days: frozenset[int]) -> None:
    """Limit the automation to some days, where it is limited now."""
    names = [WEEKDAYS[day] for day in sorted(days)]
    if not days:
        raise RefusedError(draft.sentence.pack.say("upkeep.no_days"))
    if not holders and days != WEEK:
        draft.section("conditions").append({"condition": "time", "weekday": names})
    for part in holders:
        part.node["weekday"] = names
        if days == WEEK:
            del part.node["weekday"]
    draft.remove([part for part in holders if part.node.keys() <= {"condition", "alias"}])


def _is_negation(node: object) -> bool:
    return isinstance(node, dict) and ("not" in node or node.get("condition") == "not")


def days_held(draft: Draft) -> tuple[list[Part], frozenset[int]]:
    """Return the parts that limit the automation to some days, and those days."""
    holders = [
        part
        for part in draft.parts("triggers", "conditions")
        if "weekday" in part.node
        and not any(_is_negation(at(draft.config, part.path[:depth])) for depth in range(2, len(part.path)))
    ]
    sets = {
        frozenset(
            WEEKDAYS.index(day)
            for day in ([p.node["weekday"]] if isinstance(p.node["weekday"], str) else p.node["weekday"])
        )
        for p in holders
    }
    return (holders, sets.pop()) if len(sets) == 1 else ([], WEEK)


def change_days(draft: Draft) -> None:
    """Add, remove or replace days of the week."""
    if not draft.items("days"):
        return
    holders, own = days_held(draft)
    if not holders and any("weekday" in part.node for part in draft.parts()):
        return  # with several sets of days, the days say which of them is meant
    if (days := _new_days(draft, own)) != own:
        set_days(draft, holders, days)
