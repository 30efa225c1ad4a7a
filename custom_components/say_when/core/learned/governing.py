"""Sorts the clauses that govern some actions into triggers, conditions and endings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..constructs.days import is_about_days
from ..constructs.timings import timing_of
from ..model import marks
from ..model.meaning import Group, Leaf, Node, group, leaves_in
from ..model.values import VAGUE, Sun, Timing
from .clauses import Said
from .leaves import fact_in, times_in
from .mentions import Mentions

_MOMENTS = ("at", "from_now", "every")
_STRETCHES = ("between", "after", "part_of_day")
TIMED = ("time", "sometime")
_LASTING = ("on", "off", "open", "close", "is", "home", "away", *marks.WEATHERS, *marks.COMPARISONS)


@dataclass(slots=True)
class Setting:
    """When something is done, only if what, and until when."""

    when: list[Node] = field(default_factory=list)
    only_if: list[Node] = field(default_factory=list)
    until: list[Node] = field(default_factory=list)
    reverse: bool = False


def _join(nodes: list[Node], node: Node, head: str | None) -> None:
    """Add a node, or with a head, make it one with the last."""
    if head is None or not nodes:
        nodes.append(node)
    elif isinstance(last := nodes[-1], Group) and last.head == head:
        nodes[-1] = last.holding("of", [*last["of"], node])
    else:
        nodes[-1] = group(head, of=[last, node])


def _as_point(own: Leaf) -> Leaf:
    timing = timing_of(own)
    return replace(
        own, head="at", negated=False, timing=replace(timing, kind="at", start=timing.end or timing.start, end=None)
    )


def _place_time(setting: Setting, said: Said, own: Leaf) -> None:
    role, kind = said.part.role, timing_of(own).kind
    if own.timing is None:
        (setting.until if role == "until" else setting.when if role == "when" else setting.only_if).append(own)
    elif is_about_days(own):
        setting.only_if.append(own.flagged("until") if role == "until" else own)
    elif role == "until" or (kind == "until" and role in ("when", "while")):
        setting.until.append(_as_point(own))
    elif kind in ("until", "by") and role != "when":
        setting.only_if.append(replace(own, head="before", timing=replace(timing_of(own), kind="before")))
    elif own.head in _MOMENTS:
        setting.when.append(own)
    else:
        own = own.flagged("sets_off") if role == "when" and own.head == "between" else own
        _join(setting.only_if, own, "any_of" if "or" in said.part.flags else None)


def _goes_on_with_and(said: Said) -> bool:
    spans = said.spans(said.words)
    return bool(spans) and spans[0].get("joint") == "and" and not any(span.has("mark", "only") for span in spans)


def _is_another_state(said: Said, clauses: Sequence[Said]) -> bool:
    """Return whether a condition is joined by "and" or "when" to a lone trigger that is no moment."""
    triggers = [own for own in clauses if own.part.role == "when" and own is not said]
    if len(triggers) != 1 or (first := triggers[0]).part.what not in _LASTING or first.named("for"):
        return False
    spans = said.spans(said.words)
    lasts = said.part.what in _LASTING or (
        said.part.what == "time" and any(s.has("be", "have") or "stated" in s for s in spans)
    )
    stative = lasts and any(span.has("be", "still") for span in first.wording())
    return stative and (_goes_on_with_and(said) or any(span.get("mark") == "when" for span in spans[:1]))


def setting_of(clauses: Sequence[Said], mentions: Mentions) -> Setting:
    """Return what some governing clauses say. A stretch of time alone is a condition here."""
    setting, sets_off = Setting(), any(said.part.role == "when" for said in clauses)
    for said in clauses:
        role, flags = said.part.role, said.part.flags
        if said.part.what in TIMED:
            for own in times_in(said):
                if setting.when and own.head in _STRETCHES and _is_another_state(said, clauses):
                    _join(setting.when, own, "all_of")
                else:
                    _place_time(setting, said, own)
            continue
        node = fact_in(said, mentions)
        if role == "until":
            _join(setting.until, node, "all_of" if "and" in flags else None)
        elif role == "unless" and node.head != "at_most":
            setting.only_if.append(group("unless", of=[node]))
        elif role == "if" and setting.when and _is_another_state(said, clauses):
            _join(setting.when, node, "all_of")
        elif role in ("if", "unless") or node.head == "at_most" or (role == "while" and sets_off):
            _join(setting.only_if, node, "any_of" if "or" in flags else None)
        else:
            _join(setting.when, node, "all_of" if "and" in flags or (said.slots and _goes_on_with_and(said)) else None)
            setting.reverse |= role == "while"
    return setting


def _some_time_before(own: Leaf) -> Leaf:
    if isinstance(start := timing_of(own).start, Sun):
        return replace(own, head="at", timing=Timing("at", start), delay=VAGUE)
    return replace(own, head="at", timing=Timing("at"))


def with_a_trigger(setting: Setting, steps: Sequence[Node]) -> Setting:
    """With nothing else to set it off, a rule runs when its conditions come to hold."""
    checks = [own for own in setting.only_if if not is_about_days(own) and own.head != "at_most"]
    if any(own.head in ("after", "between") for own in checks):
        # "When it is night, after 9": the vaguer time only tells the half of the day.
        setting = replace(
            setting,
            when=[
                own
                for own in setting.when
                if not (own.head == "at" and isinstance(own, Leaf) and not timing_of(own).start)
            ],
        )
    parts = [own for own in checks if own.head == "part_of_day" and isinstance(own, Leaf) and not own.negated]
    clocks = [own for own in setting.when if own.head == "at"]
    if clocks and len(clocks) == len(setting.when):
        # "At 7 in the morning" has no condition in it.
        hints = [replace(own, head="at") for own in parts]
        return replace(setting, when=[*setting.when, *hints], only_if=[n for n in setting.only_if if n not in parts])
    if setting.when or not checks:
        return setting
    states = [own for own in checks if not (isinstance(own, Leaf) and own.timing) and own.head != "unless"]
    stretches = [own for own in checks if isinstance(own, Leaf) and own.timing and not own.negated]
    # In "while we are away, run it from 7 to 10" the hours set it off.
    states = [] if any("sets_off" in own.flags for own in stretches) else states
    chosen: list[Node] = states or [*sorted(stretches, key=lambda own: own in parts)[:1]]
    if [own.head for own in chosen] == ["before"]:
        # "Before sunset" tells roughly when, and not that it is to be at midnight.
        rest = [own for own in setting.only_if if own not in chosen]
        return replace(setting, when=[_some_time_before(leaves_in(*chosen)[0])], only_if=rest)
    windows = [own for own in checks if own.head == "between" and isinstance(own, Leaf) and not own.negated]
    if not states and len(windows) > 1:
        return replace(setting, when=[*windows], only_if=[n for n in setting.only_if if n not in windows], reverse=True)
    runs = any(own.head == "do" and not own.duration for own in leaves_in(*steps))
    return replace(
        setting,
        when=chosen if len(chosen) < 2 else [group("all_of", of=chosen)],
        only_if=[own for own in setting.only_if if own not in chosen],
        reverse=setting.reverse or (runs and [own.head for own in chosen] == ["between"]),
    )
