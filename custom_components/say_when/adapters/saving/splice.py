"""Adds one automation to the text of automations.yaml, leaving every other byte as it is."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import cast

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BOM = "\ufeff"
_NOTHING = ("", "~", "null", "Null", "NULL")


class UnusableFileError(Exception):
    """The file is not one that an automation can be added to."""

    def __init__(self, code: str, line: int = 1) -> None:
        """Name the fault, as a translation key, and its line."""
        super().__init__(code, line)
        self.code, self.line = code, line


def events_of(text: str) -> list[yaml.Event]:
    """Parse without constructing anything, so that `!secret` and `!include` are just tags."""
    try:
        return list(yaml.parse(text, _LOADER))[1:-1]
    except yaml.MarkedYAMLError as error:
        raise UnusableFileError("file_syntax", error.problem_mark.line + 1 if error.problem_mark else 1) from error
    except yaml.reader.ReaderError as error:
        raise UnusableFileError("file_syntax", text.encode()[: error.position].count(b"\n") + 1) from error


def _meaning(events: list[yaml.Event]) -> list[tuple[object, ...]]:
    return [(type(e), getattr(e, "value", None), getattr(e, "anchor", None), getattr(e, "tag", None)) for e in events]


def mark(found: object) -> yaml.Mark:
    """Return an event's mark, which is never missing."""
    return cast("yaml.Mark", found)


def newline_of(text: str) -> str:
    """Return how a text ends its lines."""
    return found[0] if (found := re.search(r"\r\n|\n|\r", text)) else "\n"


def _attempts(text: str, events: list[yaml.Event], item: str) -> Iterator[str]:
    """Yield the text with the item put in each place where it might go."""
    newline = newline_of(text)

    def insert(into: str, offset: int, indent: int = 0) -> str:
        gap = "" if into[:offset].endswith(("\n", "\r")) or not offset else newline
        return into[:offset] + gap + textwrap.indent(item, " " * indent).replace("\n", newline) + into[offset:]

    if not events:
        yield insert(text, len(text))
        return
    root, last, closing = events[1], events[-2], events[-1]
    start, stop = mark(root.start_mark).index, mark(last.end_mark).index
    end = mark(closing.start_mark).index if getattr(closing, "explicit", False) else len(text)
    if isinstance(root, yaml.SequenceStartEvent) and not root.flow_style:
        dash = re.compile(r"(?:^|(?<=[\r\n]))( *)-(?=\s|$)").search(text, start - mark(root.start_mark).column)
        if dash is None:
            return  # its lines end in something other than CR or LF
        yield insert(text, end, len(dash[1]))
        # A newline after a last line that lacks one would change a block scalar there.
        yield insert(text, dash.start(), len(dash[1]))
        return
    if isinstance(root, yaml.ScalarEvent) or re.fullmatch(r"\[\s*\]", text[start:stop]):
        yield insert(text[:start] + text[stop:], end - (stop - start))
        return
    inside = mark(root.end_mark).index
    flow = json.dumps(yaml.load(item, _LOADER)[0], ensure_ascii=False)
    yield text[:inside] + flow + ("," if len(events) > 4 else "") + text[inside:]


def _last_item(text: str, events: list[yaml.Event]) -> int:
    """Return where the line of a block list's last item starts, if it plainly does; otherwise 0."""
    depth = 0
    for event in reversed(events[2:-2] if events and getattr(events[1], "flow_style", None) is False else []):
        depth += isinstance(event, yaml.CollectionEndEvent) - isinstance(event, yaml.CollectionStartEvent)
        if depth == 0:
            start = mark(event.start_mark)
            line = start.index - start.column
            return line if text[line : start.index].strip() == "-" and not text.startswith("%") else 0
    return 0


def decoded(content: bytes) -> tuple[str, str]:
    """Return a file's byte order mark, if it has one, and the rest of its text."""
    try:
        text = content.decode()
    except UnicodeDecodeError as error:
        raise UnusableFileError("file_encoding", content[: error.start].count(b"\n") + 1) from error
    return _BOM if text.startswith(_BOM) else "", text.removeprefix(_BOM)


def add_item(content: bytes, item: str) -> bytes:
    """Return a file's content with an item added. `item` is a YAML list of one."""
    bom, text = decoded(content)
    events = events_of(text)
    documents = [event for event in events if isinstance(event, yaml.DocumentStartEvent)]
    if len(documents) > 1:
        raise UnusableFileError("file_not_a_list", mark(documents[1].start_mark).line + 1)
    root = events[1] if events else None
    empty = root is None or (
        isinstance(root, yaml.ScalarEvent) and root.value in _NOTHING and not root.tag and not root.style
    )
    if root is not None and not empty and not isinstance(root, yaml.SequenceStartEvent):
        raise UnusableFileError("file_not_a_list", mark(root.start_mark).line + 1)
    new, last = _meaning(events_of(item)[2:-2]), _last_item(text, events)
    for attempt in _attempts(text, events, item):
        # Text that is unchanged up to the last item means what it did, and a long file is slow to parse twice.
        start = last if attempt.startswith(text[: last + 1]) else 0
        old = _meaning((events_of(text[start:]) if start else events)[2:-2])
        try:
            found = _meaning(events_of(attempt[start:])[2:-2])
        except UnusableFileError:
            continue
        if found in (old + new, new + old):
            return (bom + attempt).encode()
    raise UnusableFileError("file_layout")
