"""What integrations mean by the event types and statuses that they report. These are English in every home."""

import re
from collections.abc import Sequence

COUNTED_PRESS = "multi_press_end"
"""The standard event for several presses, whose attribute `multi_press_count` says how many."""
PRESS_COUNTS = {"double": 2, "triple": 3}

# The first row whose pattern is found gives the way of pressing. Within one way, an earlier row is the surer sign:
# a press that has only begun may yet turn out to be a hold.
_PRESSES = (
    ("", r"\b(long|hold|held)\b.*\b(release|released|end|up)\b|\b(ongoing|quadruple|quintuple|many)\b"),
    ("", r"\b(single|short) long\b|\blong (single|short)\b|^multi press end$"),
    ("hold", r"\b(long|hold|held)\b"),
    ("double", r"\b(double|twice)\b|\b2 x\b|\bmulti press 2\b"),
    ("triple", r"\btriple\b|\b3 x\b|\bmulti press 3\b"),
    ("", r"\b\d x\b|\bmulti press [^1]"),
    ("single", r"\bsingle\b|\bshort (press|push|click)\b|\bmulti press 1\b"),
    ("single", r"\bshort\b|\bpress end\b"),
    ("", r"\breleased?\b"),
    ("single", r"^(?!.*\b(initial|start)\b).*\b(press|pressed|click|clicked|push|pushed|tap|toggle|ring)\b"),
    ("single", r"\binitial press\b|\bpress start\b"),
)
_RELEASES = (r"\b(long|hold|held)\b.*\b(released?|end|up)\b", r"\bbtn up\b|\bstop\b|^(?!.*\bshort\b).*\breleased?\b")
_OF_THE_PRESS = (
    r"\bmulti press \d\b|\b\d x\b|\b(btn|key held) (up|down)\b|\b(press(ed)?|click(ed)?|push(ed)?|tap|key|single|double"
    r"|triple|quadruple|quintuple|many|twice|multi|short|long|hold|held|released?|initial|start|end|ongoing|repeat|ring"
    r"|button|action|turn)\b"
)
_STATUSES = {
    "finish": "finish finished end ended programended complete completed done",
    "idle": "ready idle inactive standby initial none delayedstart delayed scheduled programmed reserved waiting",
    "off": "off poweroff",
    "stop": "stop stopped aborting aborted cancelled",
    "pause": "pause paused actionrequired",
    "error": "error failure fault",
    "offline": "offline disconnected notconnected",
}


def words_in(option: str) -> str:
    """Return `KeyPressed2x` or `long_press` as separate words."""
    return " ".join(re.findall(r"[A-Z]?[^\W\dA-Z_]+|[A-Z]+(?![a-z])|\d+", option)).lower()


def _press_row(event_type: str) -> int | None:
    words = words_in(event_type)
    return next((n for n, (_, pattern) in enumerate(_PRESSES) if re.search(pattern, words)), None)


def press_style(event_type: str) -> str | None:
    """Return whether an event type tells of a single, double or triple press, or of a hold."""
    row = _press_row(event_type)
    return None if row is None else _PRESSES[row][0] or None


def event_types_for(style: str, offered: Sequence[str]) -> tuple[str, ...]:
    """Return the event types that come once for a way of pressing, and for no other: one for each button."""
    rows = {option: _press_row(option) or 0 for option in offered if press_style(option) == style}
    return tuple(option for option, row in rows.items() if row == min(rows.values()))


def releases(offered: Sequence[str]) -> tuple[str, ...]:
    """Return the event types that come when a button that was held is let go."""
    each = (tuple(option for option in offered if re.search(sign, words_in(option))) for sign in _RELEASES)
    return next(filter(None, each), ())


def button_of(event_type: str) -> str:
    """Return the words of an event type that tell which of a remote's buttons it is of, if any do."""
    words = re.sub(_OF_THE_PRESS, " ", words_in(event_type.replace("remote_button", "")))
    return " ".join(words.split())


def status_meaning(option: str) -> str | None:
    """Return how an appliance is at rest, if one of its sensor's options says that it is."""
    word = words_in(option).replace(" ", "")
    return next((meaning for meaning, words in _STATUSES.items() if word in words.split()), None)


def option_named(word: str, options: Sequence[str]) -> str | None:
    """Return the option that a word names: as it is written, or as the only one that begins as it does."""
    spelled = {option: words_in(option) or option.casefold() for option in options}
    said = words_in(word) or word.casefold()
    same = [option for option, own in spelled.items() if word.casefold() == option.casefold() or own == said]
    # "Rinsing" is `rinse`, but "heat" is not `heat_cool`.
    stem = said.removesuffix("ing").removesuffix("ed").removesuffix("e")
    akin = [o for o, own in spelled.items() if len(stem) > 3 and own.startswith(stem) and " " not in own[len(stem) :]]
    # And "charged" is not `charging`.
    akin = [option for option in akin if not (said.endswith("ed") and spelled[option].endswith("ing"))]
    return same[0] if same else akin[0] if len(akin) == 1 else None
