"""Lets a model word a question, while every name, number and option in it stays ours."""

import re
from collections.abc import Sequence

from ..dialogue.rounds import wording_for
from ..dialogue.state import Dialogue
from ..reading.ranking import Context

_HOLE = re.compile(r"\{(\d+)\}")


class UnsoundError(Exception):
    """A wording does not ask what was to be asked."""


def masked(dialogue: Dialogue, context: Context) -> tuple[str, list[str]]:
    """Return what is asked with {1}, {2} in place of its names, quotes and numbers, and what each stands for."""
    wording, hidden = wording_for(context), list[str]()
    things = [i for asked in dialogue.questions for i in (*asked.about.about, *asked.about.candidates[:12])]
    names = {wording.label(entity_id) for entity_id in things} | {area.names[0] for area in wording.home.areas.values()}
    names |= {
        option.label for asked in dialogue.questions for option in asked.options if any(map(str.isdigit, option.label))
    }
    fixed = "|".join(
        [
            r'"[^"]*"',
            *(rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(names, key=len, reverse=True)),
            r"-?\d+(?:[.:,]\d+)?",
            r"[{}]",
        ]
    )

    def hide(found: re.Match[str]) -> str:
        hidden.append(found[0])
        return f"{{{len(hidden)}}}"

    return re.sub(fixed, hide, dialogue.closing), hidden


def unmasked(worded: str, original: str, hidden: Sequence[str]) -> str:
    """Return a model's wording with the holes filled, if it asks with each of them once, in order, and adds nothing."""
    own = _HOLE.sub("", worded := worded.strip())
    in_order = [int(number) for number in _HOLE.findall(worded)] == list(range(1, len(hidden) + 1))
    asks = worded.endswith(("?", "\uff1f", "\u061f", ";"))
    if not (in_order and asks) or re.search(r"[\d{}\[\]<>`*_#/\\\n]", own) or len(worded) > 40 + 2 * len(original):
        raise UnsoundError(worded)
    return _HOLE.sub(lambda found: hidden[int(found[1]) - 1], worded)
