"""Templates that are written and read back from one text."""

import re

_HOLE = re.compile(r"«(\w+)»")


def _squeezed(text: object) -> str:
    return " ".join(str(text).split())


class Pattern:
    """A template with «holes». Only ids and numbers go into them, never a user's words."""

    def __init__(self, text: str) -> None:
        """Take its text."""
        self._text, pieces, seen = text, _HOLE.split(_squeezed(text)), set[str]()
        for position, piece in enumerate(pieces):
            hole = f"(?P={piece})" if piece in seen else f"(?P<{piece}>.+?)"
            pieces[position] = hole if position % 2 else re.escape(piece)
            seen |= {piece} if position % 2 else set()
        self._regex = re.compile("".join(pieces))

    def filled(self, **values: object) -> str:
        """Return it with its holes filled."""
        return _HOLE.sub(lambda hole: str(values[hole[1]]), self._text)

    def read(self, text: object) -> dict[str, str] | None:
        """Return what fills its holes in a text, however that has been wrapped since."""
        return found.groupdict() if (found := self._regex.fullmatch(_squeezed(text))) else None


def quoted_in(text: str) -> tuple[str, ...]:
    """Return the strings of a list in a template."""
    return tuple(re.findall(r"'([^']*)'", text))


def is_same(written: str, text: object) -> bool:
    """Return whether a template is one that would be written here."""
    return _squeezed(written) == _squeezed(text)
