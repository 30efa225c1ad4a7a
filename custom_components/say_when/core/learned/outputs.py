"""The network's outputs, in the order of their numbers."""

from collections.abc import Sequence

from ..model.marks import ACTING, CLASSES, FLAGS, KINDS, QUANTITIES, ROLES, SLOTS, SORTS

OUTSIDE = 0
_TRIGGERS = ("when", "while")
_FARTHEST, _MOST = 5, 2
_COUNTS = 5
RELATIONS = len(ROLES) * 2 * (_FARTHEST + 1 + _COUNTS * (_MOST + 1))
SIZES = {
    "sort": len(SORTS),
    "role": 1 + 2 * len(ROLES),
    "slot": 1 + 2 * len(SLOTS),
    "what": len(CLASSES),
    "flags": len(FLAGS),
    "about": 1 + len(KINDS),
    "kind": len(KINDS),
    "quantity": len(QUANTITIES),
}


def tag_of(number: int, begins: bool) -> int:
    """Return the tag of a word that begins, or goes on with, the role or slot with some number."""
    return 2 * number + (1 if begins else 2)


def relations(text: str, parts: Sequence[tuple[str, int, int]], own: int, action: int) -> list[int]:
    """Return the numbers for how a clause stands to an action. Each clause is given by its role, start and end."""
    first, last = sorted((own, action))
    roles = [role for role, _, _ in parts]
    between, beyond = roles[first + 1 : last], roles[action + 1 :] if own < action else roles[:action][::-1]
    counts = (
        sum(role in _TRIGGERS for role in between),
        sum(role in ACTING for role in between),
        sum(text.count(stop, parts[first][2], parts[last][1] + 1) for stop in (". ", "! ", "? ", "; ")),
        sum(role in _TRIGGERS for role in roles),
        next((n for n, role in enumerate(beyond[:_MOST]) if role in _TRIGGERS), _MOST),
    )
    numbers = [min(last - first, _FARTHEST)]
    numbers += [_FARTHEST + 1 + n * (_MOST + 1) + min(count, _MOST) for n, count in enumerate(counts)]
    block = 2 * ROLES.index(roles[own]) + (own < action)
    return [block * RELATIONS // (2 * len(ROLES)) + number for number in numbers]
