"""Turns the labelled sentences into numbers for `fit.py`, each as written and in some damaged forms."""

import argparse
import json
import random
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from custom_components.say_when.core.encoder.pieces import Pieces
from custom_components.say_when.core.learned import outputs
from custom_components.say_when.core.learned.hints import REPLYING, hints_for
from custom_components.say_when.core.model import marks
from custom_components.say_when.core.model.marks import Marked

from .brackets import parsed

SENTENCES = Path(__file__).with_name("sentences")
ENCODER = Path(__file__).parents[1] / ".encoder"
_HELD_OUT = 25
"""One run of lines in so many is never trained on."""
_RUN = 5
"""Neighbouring lines are often twins, so they are held out together."""
_RAREST_HINT = 8
_SWAPPED = ("thing", "room", "text", "who", "for", "after", "zone", "color")
type Fillers = dict[tuple[object, ...], list[str]]


def sentences(held_out: bool, stem: str = "*") -> Iterator[tuple[str, Marked]]:
    """Yield the language and labels of the sentences that are trained on, or of the others."""
    for path in sorted(SENTENCES.glob(f"{stem}.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
            if held_out == (zlib.crc32(f"{path.stem}{number // _RUN}".encode()) % _HELD_OUT == 0):
                yield "de" if path.stem.startswith("german") else "en", parsed(line)


def _key(language: str, marked: Marked, slot: marks.Slot) -> tuple[object, ...]:
    first = marked.text[slot.start : slot.end].split()[0].lower()
    led = first if first in ("for", "after", "in", "left", "the", "my", "a") else ""
    return language, slot.name, slot.kind, slot.quantity, led


def _with_words(marked: Marked, start: int, end: int, words: str) -> Marked:
    def moved[T: marks.Part | marks.Slot](own: T) -> T:
        shift = len(words) - (end - start)
        return replace(own, start=own.start + shift * (own.start >= end), end=own.end + shift * (own.end >= end))

    text = marked.text[:start] + words + marked.text[end:]
    return replace(marked, text=text, parts=tuple(map(moved, marked.parts)), slots=tuple(map(moved, marked.slots)))


def _varied(language: str, marked: Marked, fillers: Fillers, chance: random.Random) -> Marked:
    """Return a sentence with other things, rooms and messages, and perhaps as it would be dictated or mistyped."""
    for slot in reversed(marked.slots):
        if slot.name in _SWAPPED and chance.random() < 0.5:
            marked = _with_words(marked, slot.start, slot.end, chance.choice(fillers[_key(language, marked, slot)]))
    text, luck = marked.text, chance.random()
    if luck < 0.25:
        text = re.sub(r"[,.;:!?](?!\w)", " ", text)
    recased = text.lower() if luck < 0.35 else text.title() if luck > 0.93 else text
    text = recased if len(recased) == len(text) else text
    if (inner := list(re.finditer(r"(?<=[a-z]{2})[a-z]{2}", text))) and chance.random() < 0.15:
        slip = chance.choice(inner)
        text = text[: slip.start()] + slip[0][::-1] + text[slip.end() :]
    return replace(marked, text=text)


def _tags(size: int, spans: Sequence[tuple[int, int]], numbers: Sequence[int]) -> list[int]:
    tags = [outputs.OUTSIDE] * size
    for (first, last), number in zip(spans, numbers, strict=True):
        tags[first:last] = [outputs.tag_of(number, n == first) for n in range(first, last)]
    return tags


def _links(marked: Marked) -> list[tuple[int, ...]]:
    parts = marked.parts
    placed = [(part.role, part.start, part.end) for part in parts]
    actions = [n for n, part in enumerate(parts) if part.is_action]
    return [
        (n, action, int(count in (part.governs or [count])), *outputs.relations(marked.text, placed, n, action))
        for n, part in enumerate(parts)
        for count, action in enumerate(actions, 1)
        if part.role in marks.GOVERNING and "cont" not in part.flags and len(actions) > 1
        and parts[action].role != "else"
    ]  # fmt: skip


_pieces = cache(partial(Pieces, ENCODER))


def _example(language: str, marked: Marked, replying: bool) -> dict[str, Any] | None:
    words = marks.words_in(marked.text)

    def span(own: marks.Part | marks.Slot) -> tuple[int, int]:
        return sum(end <= own.start for _, end in words), sum(start < own.end for start, _ in words)

    parts, slots = list(map(span, marked.parts)), list(map(span, marked.slots))
    if not words or any(first >= last for first, last in (*parts, *slots)):
        return None
    pieces, firsts = _pieces().of_words([marked.text[start:end] for start, end in words])
    return {
        "pieces": pieces,
        "firsts": firsts,
        "hints": [own + [REPLYING] * replying for own in hints_for(marked.text, language)],
        "sort": marks.SORTS.index(marked.sort),
        "role": _tags(len(words), parts, [marks.ROLES.index(part.role) for part in marked.parts]),
        "slot": _tags(len(words), slots, [marks.SLOTS.index(slot.name) for slot in marked.slots]),
        "parts": [
            (*own, marks.CLASSES.index(p.what), (None, *marks.KINDS).index(p.kind), [*map(marks.FLAGS.index, p.flags)])
            for own, p in zip(parts, marked.parts, strict=True)
        ],
        "things": [
            (*own, marks.KINDS.index(slot.kind), marks.QUANTITIES.index(slot.quantity))
            for own, slot in zip(slots, marked.slots, strict=True)
            if slot.kind
        ],
        "links": _links(marked) if marked.sort == "request" else [],
    }


def _forms(sentence: tuple[str, Marked], fillers: Fillers, count: int) -> list[dict[str, Any]]:
    language, marked = sentence
    chance = random.Random(marked.text)
    forms = [_example(language, marked, marked.sort == "reply")]
    for _ in range(count):
        replying = marked.sort == "reply" or chance.random() < 0.08
        forms.append(_example(language, _varied(language, marked, fillers, chance), replying))
    return [form for form in forms if form]


def main() -> None:
    """Write the examples."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--forms", type=int, default=4, help="damaged forms of each sentence")
    parser.add_argument(
        "--again", nargs="*", default=(), metavar="NAME", help="files to go through once more each epoch"
    )
    args = parser.parse_args()
    taught = [sentence for stem in ("*", *args.again) for sentence in sentences(held_out=False, stem=stem)]
    fillers: Fillers = {}
    for language, marked in taught:
        for slot in marked.slots:
            fillers.setdefault(_key(language, marked, slot), []).append(marked.text[slot.start : slot.end])
    with ProcessPoolExecutor() as pool:
        train = list(pool.map(partial(_forms, fillers=fillers, count=args.forms), taught, chunksize=1000))
    test = [form for sentence in sentences(held_out=True) for form in _forms(sentence, {}, 0)]
    counts = Counter(hint for forms in train for word in forms[0]["hints"] for hint in word)
    hints = sorted(hint for hint, count in counts.items() if count >= _RAREST_HINT)
    sizes = {"sizes": outputs.SIZES, "relations": outputs.RELATIONS, "hints": hints}
    args.out.write_text(json.dumps(sizes | {"train": train, "test": test}))
    print(f"{len(train)} sentences to train on, {len(test)} held out, {len(hints)} hints")


if __name__ == "__main__":
    main()
