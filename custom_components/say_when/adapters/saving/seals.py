"""A seal stands in a config for what a `!secret` gave. Only sealed configs reach the dialogues and the stores."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...core.dialogue.state import Dialogue, Question
from ...core.existing.configs import SEAL
from ...core.language.pack import Pack

_SEAL = re.compile(rf"(?:\{{\{{ )?{SEAL}(?: \}}\}})?", re.IGNORECASE)
_QUOTED = re.compile(rf'"{_SEAL.pattern}"|{_SEAL.pattern}', re.IGNORECASE)
_LETTERS = str.maketrans("0123456789", "ghijklmnop")
_WORDS = (None, "alias", "message", "title")


def seal(automation: str, number: int, key: str | None) -> str:
    """Return the seal for one of an automation's secrets. Nothing of the value goes into it."""
    mark = f"⟦{hashlib.sha256(f'{automation} {number}'.encode()).hexdigest()[:12].translate(_LETTERS)}⟧"
    # Like a template, it is then never taken for a time, a number or an entity.
    return mark if key in _WORDS else f"{{{{ {mark} }}}}"


def is_sealed(value: Any) -> bool:
    """Return whether all of a value is secret: a seal, or a mapping whose keys are."""
    if isinstance(value, dict):
        return any(map(is_sealed, value))
    return isinstance(value, str) and _SEAL.fullmatch(value) is not None


def has_seal(value: Any) -> bool:
    """Return whether there is a seal anywhere within a value."""
    return _SEAL.search(str(value)) is not None


def leaves(value: Any, key: str | None = None) -> Iterator[tuple[str | None, Any]]:
    """Yield each plain value within something, with the key that it stands under."""
    if isinstance(value, Mapping):
        yield from (leaf for name, item in value.items() for leaf in leaves(item, name))
    elif isinstance(value, list):
        yield from (leaf for item in value for leaf in leaves(item, key))
    else:
        yield key, value


def keeps_seals_in_place(before: Any, after: Any) -> bool:
    """Return whether each secret is still used as what it was: a lock's code must not become a message."""
    return {leaf for leaf in leaves(after) if has_seal(leaf[1])} <= set(leaves(before))


def fits(sealed: Any, config: Any) -> bool:
    """Return whether two configs are equal, whatever the seals of the first stand for."""
    if isinstance(sealed, dict) and isinstance(config, dict) and not is_sealed(sealed):
        return sealed.keys() == config.keys() and all(fits(value, config[key]) for key, value in sealed.items())
    if isinstance(sealed, list) and isinstance(config, list):
        return len(sealed) == len(config) and all(map(fits, sealed, config))
    return is_sealed(sealed) or bool(sealed == config)


def worded(text: str, pack: Pack) -> str:
    """Return a text with "a secret" for each seal."""
    return _QUOTED.sub(pack.say("reply.secret"), text)


def with_seals_worded(dialogue: Dialogue, pack: Pack) -> Dialogue:
    """Return a dialogue that says "a secret" for each seal."""

    def each(questions: tuple[Question, ...]) -> tuple[Question, ...]:
        return tuple(
            replace(
                q, text=worded(q.text, pack), options=tuple(replace(o, label=worded(o.label, pack)) for o in q.options)
            )
            for q in questions
        )

    if not has_seal((dialogue.speech, dialogue.summary, dialogue.questions, dialogue.assumptions)):
        return dialogue
    return replace(
        dialogue,
        speech=worded(dialogue.speech, pack),
        closing=worded(dialogue.closing, pack),
        summary=dialogue.summary and worded(dialogue.summary, pack),
        questions=each(dialogue.questions),
        assumptions=each(dialogue.assumptions),
    )
