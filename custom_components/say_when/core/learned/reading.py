"""Makes a turn of some marks: a meaning, edits to one, or a word about saved automations."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..dialogue.state import Dialogue
from ..model.marks import ABOUT_SAVED, Marked
from ..model.meaning import Group, Node, leaves_in, rebuilt
from ..model.span import blanked
from ..notation.reader import Turn, Word
from ..notation.values import NotationError
from ..tagging.index import Search
from ..turns.taking import draft_of
from .arranging import arranged
from .bare_values import as_their_words_say
from .calibration import TRUST
from .clauses import Said, clauses_in, loose_in
from .editing import Editor
from .joining import joined
from .names import names_in
from .plausibility import plausibility
from .pointing import Pointer
from .signs import as_signs_say, support_for

_GONE = ("oops", "old", "name")


def _pieces(text: str) -> list[str]:
    """Return the runs of words between gaps. No run takes in a sign such as that for "is not", which is then missed."""
    signs = {ord(sign): "  " for sign in text if unicodedata.category(sign) == "Sm" and not sign.isascii()}
    signs.pop(ord("±"), None)
    return [piece for piece in text.translate(signs).split("  ") if any(map(str.isalnum, piece))]


def _worded(marked: Marked) -> Turn:
    """Return a turn that knows which words were used, which withdrawn, and which passed over."""
    text = "".join(" " if letter.isspace() else letter for letter in marked.text)
    gone = [(slot.start, slot.end) for slot in marked.slots if slot.name in _GONE]
    gone += [(part.start, part.end) for part in marked.parts if "drop" in part.flags]
    used = [(part.start, part.end) for part in marked.parts]
    loose = marked.loose
    used += [(slot.start, slot.end) for slot in loose]
    if marked.sort != "request":
        # A bare value's own phrase is only its wording: "it should be 20".
        phrases = (found.span() for found in re.finditer(r"[^,.;!?]+", blanked(text, *used[: len(marked.parts)])))
        used += [(start, end) for start, end in phrases if any(start <= slot.start < end for slot in loose)]
    standing = blanked(text, *gone)
    return Turn(
        used=[piece for start, end in used for piece in _pieces(standing[start:end])],
        background=_pieces(blanked(standing, *used)),
        withdrawn=[text[start:end] for start, end in gone],
        by_model=False,
    )


def markings_of(text: str, search: Search, replying: bool) -> Sequence[Marked]:
    """Return the likeliest markings of a turn, which are worked out once; none without the encoder."""
    index = search.index
    if (marker := index.marker) is None or index.pack.code not in TRUST:
        return ()

    def read() -> Sequence[Marked]:
        found = marker(text, index.pack.code, replying, names_in(text, index))
        return found if replying else [as_signs_say(marked, search) for marked in found]

    return search.once((markings_of, text, replying), read)


def _first_turn(marked: Marked, clauses: Sequence[Said], search: Search) -> Turn | None:
    if marked.sort in ABOUT_SAVED:
        name = " ".join(marked.text[slot.start : slot.end] for slot in marked.slots if slot.name == "name")
        return replace(_worded(marked), words=[Word("existing", (marked.sort, name))])
    if marked.sort != "request" or not marked.parts:
        return None
    return replace(_worded(marked), meaning=arranged(clauses, loose_in(marked, search)))


def first_turn(marked: Marked, search: Search) -> Turn | None:
    """Return what a first turn says, unless it is none that a dialogue begins with."""
    return _first_turn(marked, clauses_in(marked, search), search)


def gist_of(turn: Turn) -> object:
    """Return what is equal between turns that differ only in which words each node came from."""

    def bare(node: Node) -> list[Node]:
        if isinstance(node, Group):
            return [replace(node, id=0)]
        ref, other = (own and replace(own, said="") for own in (node.ref, node.other))
        return [replace(node, id=0, said="", ref=ref, other=other)]

    return rebuilt(replace(turn.meaning, id=0), bare) if turn.meaning else tuple(turn.words)


def first_turns(markings: Sequence[Marked], search: Search) -> list[tuple[float, Turn]]:
    """Return the distinct things that a first turn may say, each with the probability of all its markings."""
    merged: dict[object, tuple[float, Turn]] = {}
    for given in markings:
        marked = joined(given, search)
        clauses = clauses_in(marked, search)
        with suppress(NotationError):
            if turn := _first_turn(marked, clauses, search):
                share, turn = merged.get(gist := gist_of(turn), (0.0, turn))
                likely = marked.probability * plausibility(clauses) * support_for(marked, search.index.pack)
                merged[gist] = share + likely, turn
    return sorted(merged.values(), key=lambda own: -own[0])


def later_turn(marked: Marked, before: Dialogue, search: Search, whole: Marked) -> Turn:
    """Return the edits that some of a `whole` turn's marks make to a draft. Raises UnplacedError."""
    draft, reading = draft_of(before), before.reading
    assert draft is not None and reading is not None
    pairs = zip(leaves_in(*reading.meaning["rules"]), leaves_in(*draft["rules"]), strict=True)
    things = {new.id: reading.things.get(old.id, ()) for old, new in pairs}
    editor = Editor(Pointer(draft, things, clauses_in(marked, search), as_their_words_say(loose_in(marked, search))))
    return replace(_worded(whole), edits=editor.edits())
