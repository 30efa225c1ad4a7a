"""Splits text into words, numbers and marks, keeping where each came from."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from ..language.pack import Pack
from ..model.span import Span, at

_TOKEN = re.compile(
    r"""
    (?P<quote>"[^"]+"|(?<![\w'])'(?=\S)(?:[^']|(?<=\w)'(?=\w))+'(?!\w))
    |(?P<id>[a-z_]{3,}\.[a-z0-9_]*[a-z_][a-z0-9_]*)
    |(?P<clock>\d{1,2}(?:[:h]\d\d(?::\d\d)?|:0)(?!\d))
    |(?P<ordinal>\d{1,2})(?:st|nd|rd|th)\b
    |(?P<number>(?:(?<![\w%°)])(?<![\d]\s)-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,9}(?:[.,]\d{1,4})?|(?<![\w.])\.\d{1,4}))
    |(?P<word>[^\W\d_][^\W_]*(?:'[^\W\d_]+)?'?)
    |(?P<hyphen>(?<=[^\W\d])(?<![ap]m)-(?=\w)|(?<=[^\W\d])-(?=[^\W\d])|(?<=\d)-(?=[^\W\d])|_)
    |(?P<mark>-+>|=>|==|[<>]=|[.!?;\n]+|[^\s\w"'*`])
    """,
    re.VERBOSE,
)
_LOOKALIKES = str.maketrans("“”„«»‘’´–—−", '"""""\'\'\'---')  # noqa: RUF001
_MARKS: dict[str, dict[str, Any]] = {
    ",": {"joint": "comma", "comma": True},
    "(": {"joint": "comma"},
    ")": {"joint": "comma"},
    "…": {"joint": "comma"},
    ":": {"joint": "arrow", "colon": True},
    "-": {"joint": "comma", "dash": True},
}


def _fold(text: str) -> str:
    """Lower the case and drop accents, one character for one so that offsets hold."""
    text = text.translate(_LOOKALIKES)
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in text)


def _number(text: str) -> dict[str, Any]:
    grouped = re.fullmatch(r"-?\d{1,3}(,\d{3})+", text)
    value = float(text.replace(",", "" if grouped else "."))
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


def _raw(text: str, pack: Pack) -> Iterator[Span]:
    folded = _fold(text)
    done = 0
    while match := _TOKEN.search(folded, done):
        start, done = match.span()
        kind, found = match.lastgroup, match[0]
        if kind != "quote" and (hit := pack.rewrite.match(folded, start)):
            done = hit.end()
            if word := pack.rewritten[int(str(hit.lastgroup)[1:])]:
                yield Span(start, done, (word,), {"word": True})
        elif kind == "word":
            yield from _words(found, start, done, pack)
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
        elif kind == "ordinal":
            yield Span(start, done, (found,), {"ord": int(match["ordinal"])})
        elif kind == "number":
            yield Span(start, done, (found,), _number(found))
        elif kind == "mark" and found[0] in ".!?;\n":
            joint = "comma" if found[0] == ";" or found.startswith("..") else "stop"
            yield Span(start, done, (found[0],), {"joint": joint} | ({"asks": True} if "?" in found else {}))
        elif kind == "mark" and (found in _MARKS or found in pack.vocabulary):
            yield Span(start, done, (found,), _MARKS.get(found, {}))


def tokenize(text: str, pack: Pack) -> list[Span]:
    """Return one span for each token, with numbers in words read as numbers."""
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
    return tokens


def key_of(token: Span, pack: Pack) -> str:
    """Return the form in which a token is matched against names."""
    return f"{token.get('num'):g}" if "num" in token else pack.singular(token.words[-1])


def name_keys(name: str, pack: Pack) -> tuple[str, ...]:
    """Return the words of a name, in the form in which they are matched."""
    plain = re.sub(r'["\u201c\u201d()\[\]:,/]|(?<=\D)\.| - ', " ", name)
    return tuple(key_of(token, pack) for token in tokenize(plain, pack) if token.get("joint") is None)
