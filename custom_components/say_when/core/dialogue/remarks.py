"""Recognises what a reply says to the dialogue itself: yes, never mind, ignore that part."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..language.pack import Pack
from ..model.span import Span, Stretch
from ..tagging.tokens import tokenize

_LONGEST = 10
# Where a reply holds several, the first of these is what it comes to: "no, never mind" cancels.
_PRIORITY = (
    "cancel", "restart", "yaml", "ignore", "options", "why", "repeat", "once", "daily", "now", "automation",
    "all", "other", "last", "unsure", "no", "decide", "yes",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Remark:
    """A reply with its lead-in words taken off."""

    text: str
    leads: frozenset[str]


def _phrases(tokens: Sequence[Span], start: int, pack: Pack) -> list[tuple[int, frozenset[str]]]:
    """Return where each command phrase from a position ends, the longest first, and its tags."""
    found = []
    words: tuple[str, ...] = ()
    for end in range(start + 1, min(len(tokens), start + _LONGEST) + 1):
        words = (*words, *(pack.misspellings.get(word, word) for word in tokens[end - 1].words))
        if words in pack.commands:
            found.append((end, frozenset(pack.commands[words])))
    return found[::-1]


def command_in(text: str, pack: Pack, among: Sequence[str] = _PRIORITY) -> str | None:
    """Return the command that a whole reply amounts to, if it is nothing else."""
    tokens = [token for token in tokenize(text, pack) if token.get("joint") is None]
    heard: dict[int, frozenset[str]] = {0: frozenset()}
    for start in range(len(tokens)):
        if start not in heard:
            continue
        for end, tags in _phrases(tokens, start, pack):
            if tags & {*among, "soften", "hold"}:
                heard.setdefault(end, heard[start] | tags)
        if pack.phrases.get(tokens[start].words, {}).keys() & {"filler", "ask"} or pack.phrases.get(
            tokens[start].words, {}
        ).get("joint") in ("and", "then"):
            heard.setdefault(start + 1, heard[start])
    tags = heard.get(len(tokens), frozenset())
    if (
        "hold" in tags
        and tags.isdisjoint(set(_PRIORITY) - {"yes"})
        and not pack.commands.get(tokens[-1].words, {}).keys() & {"yes"}
    ):
        return "no"  # "ok, wait" is no yes
    if {"yes", "no"} <= tags and "cancel" not in tags:
        return None
    if "yes" in tags and tags & {"now", "decide"} and "at_once" not in among:
        return "yes"
    return next((command for command in among if command in tags), None)


def steering_in(text: str, pack: Pack) -> tuple[Stretch, ...]:
    """Return the phrases of a reply that speak to the dialogue, and say nothing about the automation."""
    tokens = tokenize(text, pack)
    return tuple(
        (token.start, tokens[end - 1].end)
        for start, token in enumerate(tokens)
        for end, tags in _phrases(tokens, start, pack)
        if tags.isdisjoint(("once", "daily", "everything_but"))
    )


def after_preamble(text: str, pack: Pack) -> str:
    """Return a reply without an opening "23 is too cold,", or without numberless talk before its "make it …"."""
    tokens = tokenize(text, pack)
    pause = next((n for n, token in enumerate(tokens[:-1]) if token.get("joint") in ("comma", "stop")), 0)
    if (
        any("num" in token for token in tokens[:pause])
        and not any("mark" in pack.phrases.get(token.words, {}) for token in tokens[:pause])
        and any("complaint" in tags for start in range(pause) for _, tags in _phrases(tokens, start, pack))
    ):
        return text[tokens[pause + 1].start :]
    for start, token in enumerate(tokens):
        if token.has("num", "clock_text", "quote") or "mark" in pack.phrases.get(token.words, {}):
            break
        if start and any("change" in tags for _, tags in _phrases(tokens, start, pack)):
            before = [pack.phrases.get(t.words, {}) for t in tokens[:start]]
            return text if before[-1].get("joint") == "and" else text[token.start :]
    return text


def without_leads(text: str, pack: Pack, *kinds: str) -> Remark:
    """Take lead-in words of some kinds off the front of a reply."""
    tokens, start, leads = tokenize(text, pack), 0, set[str]()
    while start < len(tokens):
        if tokens[start].get("joint"):
            start += 1
            continue
        found = next(((end, tags) for end, tags in _phrases(tokens, start, pack) if tags & set(kinds)), None)
        if found is None or found[0] == len(tokens):
            break
        following = pack.phrases.get(tokens[found[0]].words, {})
        # In "no motion" and "no more than 5" the "no" is not a refusal.
        if "refuse" in found[1] and not (
            tokens[found[0]].get("joint")
            or following.keys() & {"det", "do", "who", "filler", "only", "wait", "prep", "it", "verb"}
            or "word" not in tokens[found[0]]
        ):
            break
        start = found[0]
        leads |= found[1] & set(kinds)
        if found[1] & {"reword", "preface", "remove", "take", "everything_but", "same", "forget"} & set(kinds):
            while start < len(tokens) - 1 and tokens[start].get("joint"):
                start += 1
            break
    if start >= len(tokens):
        return Remark("", frozenset(leads))
    return Remark(text[tokens[start].start :].strip(), frozenset(leads))
