"""Splits text into words, numbers and marks, keeping where each came from."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from ..language.pack import Pack
from ..language.script import fold
from ..model.span import Span, at
from .compounds import in_pieces, parts_of

# The names in capitals are filled in for each language.
_TOKEN = r"""
    (?P<quote>"[^"]+"|(?<![\w'])'(?=\S)(?:[^']|(?<=\w)'(?=\w))+'(?!\w))
    |(?P<id>[a-z_]{3,}\.[a-z0-9_]*[a-z_][a-z0-9_]*)
    |(?P<clock>\d{1,2}(?:[:h]\d\d(?::\d\d)?|:0)(?!\d))
    |(?P<date>DATE)
    |(?P<ordinal>\d{1,2})(?:ORDINAL)
    |(?P<number>(?:(?<![\w%°)])(?<![\d]\s)-)?(?:\d{1,3}(?:THOUSANDS\d{3})+(?!\d)|\d{1,9}(?:[.,]\d{1,4})?|(?<![\w.])\.\d{1,4}))
    |(?P<word>[^\W\d_][^\W_]*(?:'[^\W\d_]+)?'?)
    |(?P<hyphen>(?<=[^\W\d])(?<![ap]m)-(?=\w)|(?<=[^\W\d])-(?=[^\W\d])|(?<=\d)-(?=[^\W\d])|_)
    |(?P<mark>-+>|=>|==|[<>]=|[.!?;\n]+|[^\s\w"'*`])
"""
_THOUSANDS = {".": ",", ",": "."}
_MARKS: dict[str, dict[str, Any]] = {
    ",": {"joint": "comma", "comma": True},
    "(": {"joint": "comma"},
    ")": {"joint": "comma"},
    "…": {"joint": "comma"},
    ":": {"joint": "arrow", "colon": True},
    "-": {"joint": "comma", "dash": True},
}


@cache
def _pattern(ordinal: str, date: str, decimal: str) -> re.Pattern[str]:
    parts = {"ORDINAL": ordinal, "DATE": date, "THOUSANDS": re.escape(_THOUSANDS[decimal])}
    return re.compile(re.sub("|".join(parts), lambda name: parts[name[0]], _TOKEN), re.VERBOSE)


def _number(text: str, pack: Pack) -> dict[str, Any]:
    thousands = _THOUSANDS[pack.script.decimal]
    grouped = re.fullmatch(rf"-?\d{{1,3}}({re.escape(thousands)}\d{{3}})+", text)
    value = float(text.replace(thousands, "") if grouped else text.replace(",", "."))
    tags: dict[str, Any] = {"num": value}
    if re.fullmatch(r"\d{1,2}\.[0-5]\d", text):
        tags["dotted"] = text.replace(".", ":")
    if re.fullmatch(r"\d{3,4}", text):
        tags["military"] = f"{text[:-2]}:{text[-2:]}"
    if re.fullmatch(r"0\d{3}", text):
        tags["leading_zero"] = True
    if re.fullmatch(r"20\d\d", text):
        tags["year"] = int(text)
    return tags


def _words(word: str, start: int, end: int, pack: Pack) -> Iterator[Span]:
    tags: dict[str, Any] = {"word": True}
    if word not in pack.contractions and "'" in word:
        stem, _, ending = word.partition("'")
        word, tags["possessive"] = (stem, True) if ending in ("s", "") else (stem + ending, False)
        tags = {tag: True for tag, holds in tags.items() if holds}
    for part in pack.contractions.get(word, (word,)):
        yield Span(start, end, (part,), tags)


def _date(match: re.Match[str]) -> Iterator[Span]:
    """Yield a date in figures as the day, month and year that the grammar joins."""
    yield Span(*match.span("day"), (match["day"],), {"ord": int(match["day"])})
    yield Span(match.start("month"), match.end(), (match["month"],), {"month": match["month"].lstrip("0")})
    if match["year"]:
        yield Span(*match.span("year"), (match["year"],), {"year": int(match["year"])})


def _in_parts(text: str, tokens: list[Span], pack: Pack) -> Iterator[Span]:
    """Yield the tokens with compounds split, and with plurals marked where their ending does not do that."""
    for position, token in enumerate(tokens):
        word, start = token.words[0], at(tokens, position - 1).start
        plural = "word" in token and pack.script.plurals and pack.is_plural(text[start : token.end])
        tags = {**token.tags, "plural": True} if plural else token.tags
        splits = "word" in token and pack.script.compounds and word not in pack.vocabulary

        yield from in_pieces(replace(token, tags=tags), parts_of(word, pack) if splits else (word,))


def _raw(text: str, pack: Pack) -> Iterator[Span]:
    folded, pattern = fold(text), _pattern(pack.script.ordinal, pack.script.date, pack.script.decimal)
    done = 0
    while match := pattern.search(folded, done):
        start, done = match.span()
        kind, found = match.lastgroup, match[0]
        if kind != "quote" and (hit := pack.rewrite.match(folded, start)):
            done = hit.end()
            if word := pack.rewritten[int(str(hit.lastgroup)[1:])]:
                yield Span(start, done, (pack.script.plain(hit[0] if word == "=" else word),), {"word": True})
        elif kind == "word":
            yield from _words(pack.script.plain(found), start, done, pack)
        elif kind == "quote":
            yield Span(start, done, (found,), {"quote": text[start + 1 : done - 1].strip()})
        elif kind == "id":
            domain, _, rest = found.partition(".")
            if domain in pack.domains:
                yield Span(start, done, (found,), {"id": found})
            else:
                done -= len(rest) + 1
                yield from _words(domain, start, done, pack)
        elif kind == "clock":
            yield Span(start, done, (found,), {"clock_text": found.replace("h", ":")})
        elif kind == "date":
            yield from _date(match)
        elif kind == "ordinal":
            yield Span(start, done, (found,), {"ord": int(match["ordinal"])})
        elif kind == "number":
            yield Span(start, done, (found,), _number(found, pack))
        elif kind == "mark" and found[0] in ".!?;\n":
            joint = "comma" if found[0] == ";" or found.startswith("..") else "stop"
            yield Span(start, done, (found[0],), {"joint": joint} | ({"asks": True} if "?" in found else {}))
        elif kind == "mark" and (found in _MARKS or found in pack.vocabulary):
            yield Span(start, done, (found,), _MARKS.get(found, {}))


def tokenize(text: str, pack: Pack) -> list[Span]:
    """Return one span for each token, with numbers in words read as numbers."""
    return list(_tokens(text, pack))


@lru_cache(maxsize=16)  # several readers go through one turn
def _tokens(text: str, pack: Pack) -> list[Span]:
    raw, tokens = list(_raw(text, pack)), []
    position = 0
    while position < len(raw):
        token, size = raw[position], 1
        pair = (*token.words, *at(raw, position + 1).words)
        for words in (pair, token.words):
            if words in pack.numbers or words in pack.ordinals:
                size = len(words)
                number = {"num": float(pack.numbers[words])} if words in pack.numbers else {"ord": pack.ordinals[words]}
                if size == 2 and "ord" in number and "span" in pack.phrases.get(words[1:], ()):
                    continue  # "thirty second delay"
                token = Span(token.start, raw[position + size - 1].end, words, {"spelled": True, **number})
                break
        tokens.append(token)
        position += len(token.words)
    return list(_in_parts(text, tokens, pack)) if pack.script.compounds or pack.script.plurals else tokens


def key_of(token: Span, pack: Pack) -> str:
    """Return the form in which a token is matched against names."""
    return f"{token.get('num'):g}" if "num" in token else pack.singular(token.words[-1])


def name_keys(name: str, pack: Pack) -> tuple[str, ...]:
    """Return the words of a name, in the form in which they are matched."""
    plain = re.sub(r'["\u201c\u201d()\[\]:,/]|(?<=\D)\.| - ', " ", name)
    return tuple(key_of(token, pack) for token in tokenize(plain, pack) if token.get("joint") is None)
