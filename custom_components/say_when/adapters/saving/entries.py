"""Finds an entry in the text of automations.yaml, and changes or removes it, leaving every other byte as it is."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

import yaml

from .seals import has_seal, is_sealed
from .splice import UnusableFileError, events_of, mark, newline_of

_ANYTHING = object()
_LEGACY = {"service": "action"}
_RESOLVER, _CONSTRUCTOR = yaml.resolver.Resolver(), yaml.constructor.SafeConstructor()


@dataclass(slots=True)
class Node:
    """A scalar, list or mapping, and where its text is."""

    start: int
    end: int
    value: Any = None
    """What it means, with `_ANYTHING` for what comes from another file."""
    items: list[Node] = field(default_factory=list)
    """A list's items, or a mapping's keys and values in turn."""
    block: bool = False
    kind: str = "scalar"
    tag: str | None = None


def value_of(event: yaml.ScalarEvent) -> Any:
    """Return what a scalar means."""
    if event.tag and not event.tag.startswith("tag:yaml.org"):
        return _ANYTHING
    tag = event.tag or _RESOLVER.resolve(yaml.ScalarNode, event.value, event.implicit)
    simple = tag.rpartition(":")[2] in ("bool", "int", "float", "null")
    return (
        _CONSTRUCTOR.yaml_constructors[tag](_CONSTRUCTOR, yaml.ScalarNode(tag, event.value)) if simple else event.value
    )


def _node(events: Iterator[yaml.Event], event: yaml.Event, anchors: dict[str, Any], text: str) -> Node:
    node = Node(mark(event.start_mark).index, mark(event.end_mark).index)
    if isinstance(event, yaml.AliasEvent):
        node.kind, node.value = "alias", anchors.get(str(event.anchor))
        return node
    if isinstance(event, yaml.ScalarEvent):
        node.value = value_of(event)
        node.tag = text[node.start : node.end] if node.value is _ANYTHING else None
        node.end = node.start + len(text[node.start : node.end].rstrip())
    else:
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            node.items.append(_node(events, inner, anchors, text))
        node.block = not getattr(event, "flow_style", False)
        node.end = node.items[-1].end if node.block else mark(inner.end_mark).index
        values = [item.value for item in node.items]
        node.kind, node.value = "list", values
        if isinstance(event, yaml.MappingStartEvent):
            own = dict(zip(map(str, values[::2]), values[1::2], strict=True))
            merged = own.pop("<<", {})
            node.kind = "mapping"
            node.value = {
                k: v for base in reversed(merged if isinstance(merged, list) else [merged]) for k, v in base.items()
            } | own
    if anchor := getattr(event, "anchor", None):
        anchors[anchor] = node.value
    return node


@lru_cache(maxsize=1)
def entries_in(text: str) -> Node:
    """Return the list of automations, which is only to be read. One change asks for the same text several times."""
    events = events_of(text)
    root = _node(iter(events[2:]), events[1], {}, text) if events else Node(0, 0)
    return root if root.kind == "list" else Node(0, 0, [], kind="list")


def same(written: Any, config: Any) -> bool:
    """Return whether what is written means a config. One of something is as good as a list of one."""
    if written is _ANYTHING or config is _ANYTHING or is_sealed(config):
        return True
    if isinstance(written, list) != isinstance(config, list):
        lone, several = (written, config) if isinstance(config, list) else (config, written)
        return same(lone, several[0]) if len(several) == 1 else lone is None and not several
    if isinstance(written, list):
        return len(written) == len(config) and all(map(same, written, config))
    if isinstance(written, dict) and isinstance(config, dict):
        written, config = ({_LEGACY.get(key, key): value for key, value in own.items()} for own in (written, config))
        return written.keys() == config.keys() and all(same(value, config[key]) for key, value in written.items())
    return bool(written == config)


def is_literal(written: Any) -> bool:
    """Return whether nothing within a value comes from another file."""
    inner = written.values() if isinstance(written, dict) else written if isinstance(written, list) else ()
    return written is not _ANYTHING and all(map(is_literal, inner))


def position_of(root: Node, config: Mapping[str, Any]) -> int | None:
    """Return which entry an automation is: by its id, or with none by all that it says."""
    mappings = [(n, item.value) for n, item in enumerate(root.items) if isinstance(item.value, dict)]
    if "id" in config:
        found = [n for n, value in mappings if str(value.get("id")) == str(config["id"])]
        return next((n for n in found if same(root.items[n].value, config)), found[0] if found else None)
    return next((n for n, value in mappings if same(value, config)), None)


def _line_start(text: str, index: int) -> int:
    return max(text.rfind("\n", 0, index), text.rfind("\r", 0, index)) + 1


def _line_end(text: str, index: int) -> int:
    """Return where the next line starts."""
    return found.end() if (found := re.compile(r"\r\n|\n|\r").search(text, index)) else len(text)


def _dash(text: str, item: Node) -> int:
    """Return where the dash of a block list's item stands."""
    position = item.start
    while True:
        start = _line_start(text, position)
        line = text[start:position].partition("#")[0].rstrip()
        if line.endswith("-") or not start:
            return start + max(len(line) - 1, 0)
        position = start - 1


def stretch_of(text: str, root: Node, position: int) -> tuple[int, int]:
    """Return the lines that an entry of a block list takes up."""
    item = root.items[position]
    return _line_start(text, _dash(text, item)), _line_end(text, item.end)


class _Patcher:
    """Rewrites only what differs between two configs, so that comments, secrets and style stay."""

    def __init__(self, text: str) -> None:
        self.text, self.newline = text, newline_of(text)
        self.hidden: dict[str, str] = {}

    def note_hidden(self, node: Node, old: Any) -> None:
        """Note what each `!secret` stands for, so that one that is moved or copied stays a secret."""
        if node.tag:
            self.hidden[json.dumps(old)] = node.tag
        elif not node.items and has_seal(old):
            self.hidden.setdefault(json.dumps(old), self.text[node.start : node.end])
        elif node.kind == "list":
            for item, value in zip(node.items, old if isinstance(old, list) else [old], strict=False):
                self.note_hidden(item, value)
        elif node.kind == "mapping":
            own = old[0] if isinstance(old, list) else old
            for key, item in zip(node.items[::2], node.items[1::2], strict=True):
                self.note_hidden(item, own.get(str(key.value)))

    def dump(self, value: Any, flow: bool, column: int = 0) -> str:
        tags = dict[str, str]()

        def masked(part: Any) -> Any:
            if (tag := self.hidden.get(json.dumps(part))) is not None:
                return tags.setdefault(tag, f"hidden{len(tags)}x{id(self)}")
            return (
                {k: masked(v) for k, v in part.items()}
                if isinstance(part, dict)
                else list(map(masked, part))
                if isinstance(part, list)
                else part
            )

        if has_seal(value := masked(value)):
            raise UnusableFileError("secret_moved")
        style = '"' if isinstance(value, str) and re.search(r"[\n\r\x85\u2028\u2029]", value) else None
        text = yaml.safe_dump(
            [value] if flow else value,
            default_flow_style=flow,
            default_style=style,
            sort_keys=False,
            allow_unicode=True,
            width=1e9,
        )
        text = text.strip()[1:-1] if flow else text.rstrip("\n")
        for tag, mask in tags.items():
            text = text.replace(mask, tag)
        return textwrap.indent(text, " " * column).lstrip(" ").replace("\n", self.newline)

    def column(self, index: int) -> int:
        return index - _line_start(self.text, index)

    def replaced(self, node: Node, new: Any) -> str:
        """Return a node's text for a value that has nothing to do with its old one."""
        nested = node.block and isinstance(new, dict | list) and bool(new) and self.text[node.start] not in "&!"
        if nested and (node.kind == "mapping" or isinstance(new, list)):
            return self.dump(new, flow=False, column=self.column(node.start))
        # A list may stand level with its key, but nothing else may.
        return " " * (node.start == node.end or 2 * (node.kind == "list" and node.block)) + self.dump(new, flow=True)

    def rebuilt(self, node: Node, starts: list[int], pieces: list[tuple[int | None, str]], size: int) -> str:
        """Join a collection's pieces: new ones, and those that stay, each with the lines before it."""
        text, ends = self.text, [item.end for item in node.items[size - 1 :: size]]
        if not node.block:
            brackets = "{}" if node.kind == "mapping" else "[]"
            if [old for old, _ in pieces] != list(range(len(starts))):
                return brackets[0] + ", ".join(piece for _, piece in pieces) + brackets[1]
            gaps = zip([node.start, *ends], [*starts, node.end], strict=True)
            return "".join(text[a:b] + piece for (a, b), (_, piece) in zip(gaps, [*pieces, (None, "")], strict=True))
        indent, result = self.newline + " " * self.column(starts[0]), text[node.start : starts[0]]
        for position, (old, piece) in enumerate(pieces):
            before = pieces[position - 1][0] if position else None
            if before is not None and before + 1 < len(starts):
                result += text[ends[before] : _line_end(text, ends[before])].rstrip("\r\n")  # its comment
            if position and old:
                result += self.newline + text[_line_end(text, ends[old - 1]) : starts[old]]
            elif position:
                result += indent
            result += piece
        return result

    def _becomes_a_block(self, node: Node, new: Any) -> bool:
        """Return whether a plain value, or an empty collection, gives way to one that is to be written in lines."""
        written = self.text[node.start : node.end]
        plain = node.kind not in ("list", "mapping") and written[:1] not in "&*!|>"
        return isinstance(new, dict | list) and bool(new) and (plain or written in ("[]", "{}"))

    def mapping(self, node: Node, old: dict[str, Any], new: dict[str, Any]) -> str:
        keys, values = node.items[::2], node.items[1::2]
        names = (str(key.value) for key in keys)
        written = {name if name in old else _LEGACY.get(name, name): n for n, name in enumerate(names)}
        pieces: list[tuple[int | None, str]] = (
            [(written["<<"], self.text[keys[written["<<"]].start : values[written["<<"]].end])]
            if "<<" in written
            else []
        )
        for name, value in new.items():
            n = written.get(name)
            if n is not None and node.block and self._becomes_a_block(values[n], value):
                pieces.append((n, self.dump({name: value}, False, self.column(keys[n].start))))
            elif n is not None:
                pieces.append((n, self.text[keys[n].start : values[n].start] + self.patch(values[n], old[name], value)))
            elif name not in old or old[name] != value:
                pair = self.dump({name: value}, not node.block, self.column(keys[0].start) if node.block else 0)
                pieces.append((None, pair if node.block else pair[1:-1]))
        stays = iter(sorted(piece for piece in pieces if piece[0] is not None))
        return self.rebuilt(
            node, [key.start for key in keys], [piece if piece[0] is None else next(stays) for piece in pieces], 2
        )

    def sequence(self, node: Node, old: list[Any], new: list[Any]) -> str:
        starts = [_dash(self.text, item) if node.block else item.start for item in node.items]
        pieces: list[tuple[int | None, str]] = []
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
        for _, first, last, start, end in matcher.get_opcodes():
            for n, value in enumerate(new[start:end], first):
                if n < last:
                    pieces.append(
                        (n, self.text[starts[n] : node.items[n].start] + self.patch(node.items[n], old[n], value))
                    )
                else:
                    pieces.append(
                        (
                            None,
                            self.dump([value], False, self.column(starts[0])) if node.block else self.dump(value, True),
                        )
                    )
        return self.rebuilt(node, starts, pieces, 1)

    def patch(self, node: Node, old: Any, new: Any) -> str:
        """Return a node's text as it must be for a new value."""
        if old == new:
            return self.text[node.start : node.end]
        if node.tag and isinstance(old, dict | list):
            raise UnusableFileError("included_part", self.text.count("\n", 0, node.start) + 1)
        if node.kind != "list" and isinstance(old, list) and isinstance(new, list) and len(old) == len(new) == 1:
            return self.patch(node, old[0], new[0])
        if node.kind == "mapping" and node.items and isinstance(old, dict) and isinstance(new, dict) and new:
            return self.mapping(node, old, new)
        if node.kind == "list" and node.items and isinstance(old, list) and isinstance(new, list) and new:
            return self.sequence(node, old, new)
        return self.replaced(node, new)


def _checked(text: str, expected: list[Any]) -> str:
    """Return a text if its entries mean what they should. An anchor that another entry uses may not change."""
    try:
        values = entries_in(text).value
    except UnusableFileError:
        values = None
    if values is None or len(values) != len(expected) or not all(map(same, values, expected)):
        raise UnusableFileError("file_layout")
    return text


def with_change(text: str, root: Node, position: int, old: Any, new: Any) -> str:
    """Return the text with one entry changed from one config to another."""
    patcher, node = _Patcher(text), root.items[position]
    patcher.note_hidden(node, old)
    expected = [new if n == position else value for n, value in enumerate(root.value)]
    return _checked(text[: node.start] + patcher.patch(node, old, new) + text[node.end :], expected)


def with_text(text: str, root: Node, position: int, lines: str, replacing: bool) -> str:
    """Return the text with an entry's own lines put back: in the place of the one at a position, or before it."""
    start, end = stretch_of(text, root, position)
    indent = re.match(" *", text[start:])[0]  # type: ignore[index]
    lines = textwrap.indent(textwrap.dedent(lines.replace("\r\n", "\n")), indent).rstrip("\n") + "\n"
    expected = [*root.value[:position], _ANYTHING, *root.value[position + replacing :]]
    return _checked(
        text[:start] + lines.replace("\n", newline_of(text)) + text[end if replacing else start :], expected
    )


def without(text: str, root: Node, position: int) -> str:
    """Return the text with one entry taken out. The comments above it stay."""
    items = root.items
    if root.block:
        start, end = stretch_of(text, root, position)
    elif position + 1 < len(items):
        start, end = items[position].start, items[position + 1].start
    else:
        start, end = (
            items[position - 1].end if position else root.start + 1,
            items[position].end if position else root.end - 1,
        )
    # An empty file loads as nothing, which the editor cannot add to.
    empty = "[]" + newline_of(text) if root.block and len(items) == 1 else ""
    return _checked(text[:start] + empty + text[end:], [value for n, value in enumerate(root.value) if n != position])


def text_of(text: str, root: Node, position: int) -> str:
    """Return an entry as a block list of one."""
    item = root.items[position]
    return text[slice(*stretch_of(text, root, position))] if root.block else f"- {text[item.start : item.end]}\n"
