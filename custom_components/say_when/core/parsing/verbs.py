"""Folds the verbs and particles of a clause into the one verb that they mean together."""

from dataclasses import dataclass

from .segments import Segment

_PHASES = ("start", "stop", "finish", "resume")
_YIELD_TO_PARTICLE = ("close", "stop", "start", "trigger", "run", "on", "off", "silence", "finish", "detect", "change")
_WEAK_PARTICLES = ("up", "down", "out", "in")
_ECHOES = ("detect", "run", "start", "trigger", "sound", "press", "goes_off", "enter", "leave", "down", "up")


@dataclass(frozen=True, slots=True)
class Verb:
    """What a clause's verbs come to."""

    meaning: str | None = None
    hint: str | None = None
    """The kind of thing that it implies: "mow" is said of a mower."""
    ceases: bool = False
    """Whether it is "stops" doing that."""
    position: int = -1


def fold(segment: Segment, skip: frozenset[int] = frozenset()) -> Verb | None:
    """Return the clause's verb, or None if it has two that cannot go together."""
    particles = [position for position in segment.particles() if position not in skip]
    words = [n for n in segment.find("verb") if "particle" not in segment.spans[n] and n not in skip]
    segment.used.update(words)
    meanings = list(dict.fromkeys(str(segment.spans[n].get("verb")) for n in words))
    hint = next((segment.spans[n].get("hint") for n in reversed(words) if "hint" in segment.spans[n]), None)
    ceases = False
    if len(words) > 1 and meanings[0] in _PHASES and words[1] - words[0] <= 3:
        ceases = meanings[0] in ("stop", "finish")
        meanings = meanings[1:] or meanings
    if "restore" in meanings:
        meanings = ["restore"]
    while len(meanings) > 1 and (echo := next((m for m in _ECHOES if m in meanings), None)):
        if abs(words[-1] - words[0]) > 2 and echo not in ("detect", "leave"):
            return None
        meanings.remove(echo)
    strong = list(dict.fromkeys(m for n in particles if (m := segment.spans[n].get("verb")) not in _WEAK_PARTICLES))
    if len(meanings) > 1:
        return None
    if len(strong) > 1:
        last = particles[-1]
        if not segment.at(last - 1).has("prep") or not segment.at(particles[0] - 1).has("prep"):
            return None  # only "from off to on" may hold both
        strong = [segment.spans[last].get("verb")]
    position = min([*words, *particles], default=-1)
    if strong and (not meanings or (meanings[0] in _YIELD_TO_PARTICLE and (strong[0] == "off" or not hint))):
        keeps = meanings and meanings[0] in ("stop", "close", "off", "silence") and strong[0] == "on"
        return Verb(meanings[0] if keeps else strong[0], hint, ceases, position)
    if strong == ["off"] and meanings[0] not in ("toggle", "cool", "leave", "offline", "dock", "dim"):
        return None
    if meanings:
        return Verb(meanings[0], hint, ceases, position)
    weak = [segment.spans[n].get("verb") for n in particles]
    return Verb(min(weak, key=_WEAK_PARTICLES.index) if weak else None, None, False, position)
