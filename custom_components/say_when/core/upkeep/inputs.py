"""Sets an input of a blueprint by its name, also one that was left at its default."""

from copy import deepcopy
from typing import Any

from ..existing.catalogue import Existing
from ..existing.configs import Config, at
from ..model.making import Input
from ..model.values import DAY, HOUR, Clock
from ..output.facts import duration, number
from .asking import Asker, RefusedError
from .draft import things_meant
from .finding import naming, stems_of
from .sentence import Item, Sentence

_SECONDS = {"s": 1, "m": 60, "h": HOUR, "d": DAY}
"""By the first letter of a unit of time."""


def _value(wanted: Input, item: Item, sentence: Sentence) -> Any:
    unit = (wanted.unit or "").lower()
    size = (
        _SECONDS[unit[0]]
        if unit.rstrip("s") in ("", "sec", "second", "min", "minute", "h", "hour", "day") and unit
        else None
    )
    match wanted.selector, item.kind:
        case "number", "length" if size:
            return number(item.value / size)
        case "number", "amount":
            return number(item.value.value)
        case "duration", "length":
            return duration(item.value)
        case "time", "point" if isinstance(item.value, Clock) and item.value.sure:
            return f"{item.value.seconds // HOUR:02}:{item.value.seconds % HOUR // 60:02}:00"
        case "entity", "thing":
            things = sentence.context.search.index.home.things
            fitting = [own for own, thing in things.items() if not wanted.domains or thing.domain in wanted.domains]
            ids = things_meant(item.value, fitting, sentence.context)
            return ids[0] if len(ids) == 1 else None
    return None


def _given(wanted: Input, sentence: Sentence, name: set[str]) -> Any:
    if wanted.selector == "boolean":
        off = sentence.find("off", "pause", "negative") or any(span.get("verb") == "off" for span in sentence.spans)
        return (
            False
            if off
            else True
            if sentence.find("resume") or any(s.get("verb") == "on" for s in sentence.spans)
            else None
        )
    if wanted.selector == "select":
        options = [
            own
            for own in wanted.options
            if (stems := stems_of(own, sentence.pack)) and stems <= stems_of(sentence.text, sentence.pack) - name
        ]
        return options[0] if len(options) == 1 and not wanted.several else None
    new = (
        i
        for i in sentence.items
        if not sentence.leading(i, "old") and not stems_of(sentence.text[i.start : i.end], sentence.pack) & name
    )
    values = [own for item in new if (own := _value(wanted, item, sentence)) is not None]
    return values[0] if len(values) == 1 else None


def with_input(entry: Existing, text: str, asker: Asker) -> Config | None:
    """Return a blueprint's automation with the input that a sentence names, if it names one and gives its value."""
    if (blueprint := entry.names.directory.blueprint(entry.entity_id)) is None:
        return None
    sentence = Sentence(text, asker.context, naming(text, entry, asker.context))
    said, found = stems_of(sentence.text, sentence.pack), []
    for wanted in blueprint.inputs:
        for name in (stems_of(wanted.name, sentence.pack), stems_of(wanted.key, sentence.pack)):
            shared = name & said
            if wanted.uses and 2 * len(shared) > len(name) and (value := _given(wanted, sentence, shared)) is not None:
                found.append((len(shared), wanted, value))
    best = {wanted: value for count, wanted, value in found if count == max(own[0] for own in found)}
    if len(best) != 1:
        return None
    ((wanted, value),) = best.items()
    if wanted.selector == "number" and wanted.limits and not wanted.limits[0] <= value <= wanted.limits[1]:
        raise RefusedError(
            sentence.pack.say(
                "upkeep.out_of_range", detail=wanted.name, low=number(wanted.limits[0]), high=number(wanted.limits[1])
            )
        )
    config = deepcopy(entry.config)
    for path in wanted.uses:
        at(config, path[:-1])[path[-1]] = [value] if wanted.several else value
    return config
