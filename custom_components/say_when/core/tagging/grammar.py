"""Applies a language's small grammars, which rewrite runs of spans as numbers and times, and reorder them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ..language.pack import Pack, load_pack
from ..model.span import Span
from . import clocks, dates, order, quantities  # noqa: F401 (importing them offers their builders)
from .builders import BUILDERS, Arguments, Captures

type _Keys = frozenset[str]
type _Places = dict[str, tuple[int, int]]

_LONGEST_REPEAT = 18
_REPEATS = {"?": (0, 1), "*": (0, _LONGEST_REPEAT), "+": (1, _LONGEST_REPEAT)}
_EDGES = frozenset({"EDGE", "BREAK"})
_START, _END = _EDGES | {"^"}, _EDGES | {"$"}


@dataclass(frozen=True, slots=True)
class _Test:
    """Holds for a span that has none of `refused`, and one of `wanted` or else fits one of `pairs`."""

    wanted: _Keys
    pairs: tuple[tuple[_Keys, _Keys], ...]
    """Keys that it must all have, and keys that it must not."""
    refused: _Keys

    def holds(self, keys: _Keys) -> bool:
        if not keys.isdisjoint(self.refused):
            return False
        if not keys.isdisjoint(self.wanted) or not (self.wanted or self.pairs):
            return True
        return any(has <= keys and keys.isdisjoint(lacks) for has, lacks in self.pairs)


@dataclass(frozen=True, slots=True)
class _Element:
    name: str
    test: _Test
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class _Rule:
    elements: tuple[_Element, ...]
    behind: tuple[_Test, ...]
    ahead: tuple[_Test, ...]
    needs: tuple[_Keys, ...]
    builder: str
    arguments: Arguments


def _test(text: str, pack: Pack) -> _Test:
    def keys(names: Iterable[str]) -> _Keys:
        return frozenset(name if name[0].isupper() else pack.script.plain(name) for name in names if name)

    wanted, _, refused = text.partition("!")
    choices = [[choice] if choice == "&" else choice.split("&") for choice in wanted.split("|")]
    pairs = tuple(
        (keys(name for name in names if name[0] != "~"), keys(name[1:] for name in names if name[0] == "~"))
        for names in choices
        if len(names) > 1
    )
    return _Test(keys(names[0] for names in choices if len(names) == 1), pairs, keys(refused.split("|")))


def _compile(pattern: str, action: str, pack: Pack) -> _Rule:
    elements, context = [], {"<": list[_Test](), ">": list[_Test]()}
    for part in pattern.split():
        if part[0] in context:
            context[part[0]].append(_test(part[1:], pack))
        else:
            name, _, keys = part.rpartition(":")
            repeat = _REPEATS.get(keys[-1])
            elements.append(_Element(name, _test(keys[:-1] if repeat else keys, pack), *(repeat or (1, 1))))
    builder, *words = action.split()
    arguments = {name: value or True for name, _, value in (word.partition("=") for word in words)}
    tests = [element.test for element in elements if element.least]
    needs = tuple(any_of for test in tests if (any_of := test.wanted.union(*(has for has, _ in test.pairs))))
    return _Rule(tuple(elements), tuple(context["<"]), tuple(context[">"]), needs, builder, arguments)


@cache
def rules_for(code: str) -> tuple[_Rule, ...]:
    """Return a language's rules, compiled."""
    pack = load_pack(code)
    return tuple(_compile(pattern, action, pack) for pattern, action in pack.grammar)


def _keys(span: Span) -> _Keys:
    tags = span.tags
    concept = [f"NOUN={tags['noun'].concept}"] if "noun" in tags else []
    if "literal" in tags:
        return frozenset({"NOUN", *concept, *(tag.upper() for tag in tags if tag not in ("word", "literal"))})
    concept += [f"TIME={tags['time'].kind}"] if "time" in tags else []
    valued = (f"{tag.upper()}={value}" for tag, value in tags.items() if isinstance(value, str))
    slight = tags.get("joint") in ("and", "or") or "phrasal" in tags
    edges = ({"EDGE"} if slight else _EDGES) if span.has("joint", "mark", "because") else ()
    return frozenset({"-".join(span.words), *map(str.upper, tags), *valued, *concept, *edges})


def _matches(rule: _Rule, keys: Sequence[_Keys], start: int, element: int = 0) -> Iterator[tuple[int, _Places]]:
    """Yield where a rule's run may end, and where each capture is. An option is tried first, a repeat last."""
    if element == len(rule.elements):
        if all(test.holds(keys[start] if start < len(keys) else _END) for test in rule.ahead):
            yield start, {}
        return
    part, reach = rule.elements[element], start
    while reach < min(len(keys), start + part.most) and part.test.holds(keys[reach]):
        reach += 1
    ends = range(start + part.least, reach + 1)
    for end in reversed(ends) if part.most == 1 else ends:
        for last, places in _matches(rule, keys, end, element + 1):
            yield last, {part.name: (start, end), **places}


def _applied(rule: _Rule, spans: list[Span], keys: Sequence[_Keys], start: int, pack: Pack) -> tuple[int, list[Span]]:
    """Return where the run that a rule rewrites ends, and what it becomes. Nothing means that it does not apply."""
    for end, places in _matches(rule, keys, start):
        run, runs = spans[start:end], {name: spans[a:b] for name, (a, b) in places.items() if name}
        built = BUILDERS[rule.builder](Captures(runs, run, spans[end:], pack), rule.arguments)
        if isinstance(built, list):
            return end, built
        if built is not None:
            if "time" in built and "VERB=on" in keys[start]:
                built = {**built, "led_by_on": True}  # "heating on weekdays" may have lost its verb
            words = tuple(rule.arguments.get("as", "").split() or (w for span in run for w in span.words))
            return end, [Span(run[0].start, run[-1].end, words, built)]
        if rule.builder not in ("amend", "retag", "rejoin"):
            break
    return start, []


def rewrite(spans: list[Span], pack: Pack) -> list[Span]:
    """Return the spans with every number, duration, time and date made into one."""
    spans = list(spans)
    keys = [_keys(span) for span in spans]
    present = set[str]().union(*keys)
    for rule in rules_for(pack.code):
        if any(present.isdisjoint(needed) for needed in rule.needs):
            continue
        position, first = 0, rule.elements[0]
        while position < len(spans):
            behind = keys[position - 1] if position else _START
            if (not first.least or first.test.holds(keys[position])) and all(t.holds(behind) for t in rule.behind):
                end, new = _applied(rule, spans, keys, position, pack)
                if new:
                    spans[position:end], keys[position:end] = new, map(_keys, new)
                    present.update(*keys[position : position + len(new)])
                    # What is shortened or amended may match again; what is reordered is passed.
                    again = rule.builder == "amend" or (len(new) < end - position and rule.builder != "order")
                    position += 0 if again else len(new) if rule.builder == "order" else 1
                    continue
            position += 1
    return spans
