"""Applies a language's small grammars, which rewrite runs of spans as numbers and times."""

from dataclasses import dataclass
from functools import cache

from ..language.pack import Pack, load_pack
from ..model.span import Span
from . import clocks, dates, quantities  # noqa: F401 (importing them offers their builders)
from .builders import BUILDERS, Captures


@dataclass(frozen=True, slots=True)
class _Element:
    name: str
    keys: frozenset[str]
    optional: bool


@dataclass(frozen=True, slots=True)
class _Rule:
    elements: tuple[_Element, ...]
    context: tuple[tuple[bool, bool, frozenset[str]], ...]
    """For each: whether it looks ahead, whether it must match, and what."""
    needs: tuple[frozenset[str], ...]
    builder: str
    arguments: dict[str, str]


def _compile(pattern: str, action: str) -> _Rule:
    elements, context = [], []
    for part in pattern.split():
        if part[0] in "<>":
            context.append((part[0] == ">", part[1] != "!", frozenset(part[1:].lstrip("!").split("|"))))
        else:
            name, _, keys = part.rpartition(":")
            elements.append(_Element(name, frozenset(keys.removesuffix("?").split("|")), keys.endswith("?")))
    builder, *arguments = action.split()
    needs = tuple(element.keys for element in elements if not element.optional)
    return _Rule(tuple(elements), tuple(context), needs, builder, dict(a.split("=") for a in arguments))


@cache
def _rules(code: str) -> tuple[_Rule, ...]:
    return tuple(_compile(pattern, action) for pattern, action in load_pack(code).grammar)


def _keys(span: Span) -> frozenset[str]:
    tags = span.tags
    if "literal" in tags:
        return frozenset({"NOUN"})
    valued = (f"{tag.upper()}={value}" for tag, value in tags.items() if isinstance(value, str))
    return frozenset({"-".join(span.words), *map(str.upper, tags), *valued})


def _match(
    rule: _Rule, keys: list[frozenset[str]], position: int, element: int = 0
) -> tuple[int, dict[str, int]] | None:
    """Return where a rule's run ends, and the position of each capture."""
    if element == len(rule.elements):
        ahead = keys[position] if position < len(keys) else frozenset()
        holds = all(ahead.isdisjoint(wanted) != must for forward, must, wanted in rule.context if forward)
        return (position, {}) if holds else None
    part = rule.elements[element]
    fits = position < len(keys) and not part.keys.isdisjoint(keys[position])
    if fits and (rest := _match(rule, keys, position + 1, element + 1)):
        return rest[0], {part.name: position, **rest[1]}
    return _match(rule, keys, position, element + 1) if part.optional else None


def rewrite(spans: list[Span], pack: Pack) -> list[Span]:
    """Return the spans with every number, duration, time and date made into one."""
    spans = list(spans)
    keys = [_keys(span) for span in spans]
    present = set[str]().union(*keys)
    for rule in _rules(pack.code):
        if any(present.isdisjoint(needed) for needed in rule.needs):
            continue
        position = 0
        while position < len(spans):
            behind = keys[position - 1] if position else frozenset()
            found = _match(rule, keys, position)
            if found and all(behind.isdisjoint(want) != must for ahead, must, want in rule.context if not ahead):
                end, places = found
                run = spans[position:end]
                captures = Captures({name: spans[n] for name, n in places.items()}, run, spans[end:], pack)
                if (tags := BUILDERS[rule.builder](captures, rule.arguments)) is not None:
                    if "time" in tags and "VERB=on" in keys[position]:
                        tags = {**tags, "led_by_on": True}  # "heating on weekdays" may have lost its verb
                    words = tuple(rule.arguments.get("as", "").split() or (w for span in run for w in span.words))
                    spans[position:end] = [Span(run[0].start, run[-1].end, words, tags)]
                    keys[position:end] = [_keys(spans[position])]
                    present |= keys[position]
                    if len(run) > 1:
                        continue
            position += 1
    return spans
