"""Reads the notation. It has Python's syntax for calls, and is only ever parsed, never run."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from ..constructs.construct import CONSTRUCTS, PLACES, Field, Sort
from ..model.edits import Add, Edit, NoSuchNodeError, Remove, Replace, Set, with_edits
from ..model.meaning import Group, Leaf, Node, nodes_in
from ..model.mention import Ref
from .mentions import Spoken
from .slots import value_of, with_value
from .values import CODECS, NotationError, as_list

MOST_CHARACTERS = 8000
_MOST_NODES = 120
_SHORT = 40


@dataclass(frozen=True, slots=True)
class Word:
    """A turn that is not for the meaning: a command, a word to the dialogue, or about saved automations."""

    head: str
    what: tuple[str, ...] = ()


@dataclass(slots=True)
class Turn:
    """What a reader makes of one turn."""

    meaning: Group | None = None
    """A whole new request."""
    edits: list[Edit] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    """The speaker's words that something came from."""
    background: list[str] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)
    """What the speaker took back, or says is to go."""
    by_model: bool = True
    """Whether a language model read it."""


WORDS: Mapping[str, tuple[str, ...] | None] = {
    "command": (),
    "reply": ("yes", "no", "cancel", "restart", "decide", "unsure", "ignore", "repeat", "why", "options", "yaml"),
    "choose": None,
    "existing": ("change", "delete", "pause", "resume", "rename", "undo", "explain", "list", "why", "why_not"),
}
"""Each with what its first argument may be; None allows any."""


def _name(call: ast.expr) -> str:
    return call.func.id if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) else ""


class _Reader:
    def __init__(self, spoken: Spoken, draft: Group | None) -> None:
        self.spoken, self.turn = spoken, Turn()
        self.known = {node.id: node for node in nodes_in(draft)} if draft else {}
        self.ids = count(max(self.known, default=0) + 1)
        self.draft, self.size, self.kept = draft, len(self.known), set[int]()
        self.remarks: list[Node] = []

    def _literal(self, source: ast.expr) -> Any:
        if isinstance(source, ast.List | ast.Tuple):
            return [self._literal(own) for own in source.elts]
        if isinstance(source, ast.Call) and _name(source) == "thing" and len(source.args) < 2:
            given = {str(own.arg): self._literal(own.value) for own in source.keywords}
            return self.spoken.thing(*map(self._literal, source.args), **given)
        negative = isinstance(source, ast.UnaryOp) and isinstance(source.op, ast.USub)
        if not (isinstance(source, ast.Constant) or negative):
            raise NotationError(f"{ast.unparse(source)[:_SHORT]} is no value; words go in quotes")
        return ast.literal_eval(source)

    def _worded(self, own: Field, raw: Any) -> Any:
        if not isinstance(raw, str):
            raise NotationError(f"{own.name} is given in quotes")
        if own.sort == "word" and raw not in own.choices:
            raise NotationError(f"{own.name} is one of: {', '.join(own.choices)}")
        if own.sort == "color" and (raw := raw.casefold().replace(" ", "")) not in self.spoken.search.index.home.colors:
            raise NotationError(f"{raw!r} is no CSS colour name")
        if own.slot == "text" and not self.spoken.has_exactly(raw):
            raise NotationError(f"the speaker did not say {raw!r}; give their own words, or no text")
        return raw

    def _value(self, own: Field, source: ast.expr) -> Any:
        if (raw := self._literal(source)) is None or raw in ("", []):
            return None
        if own.sort == "amounts":
            return tuple(map(self.spoken.in_known_unit, CODECS[own.sort][0](raw)))
        if own.sort in CODECS:
            return CODECS[own.sort][0](raw)
        if own.sort == "people":
            return tuple(map(self.spoken.person, as_list(raw)))
        if own.sort == "thing":
            return raw if isinstance(raw, Ref) else self.spoken.thing(raw)
        return self._worded(own, raw)

    def _filled(self, node: Node, call: ast.Call, arguments: Sequence[ast.expr]) -> Node:
        """Return a node with the fields of a call. Its words, and then what its first place holds, need no name."""
        own = {found.name: found for found in CONSTRUCTS[node.head].fields}
        given = {str(keyword.arg): keyword.value for keyword in call.keywords if keyword.arg != "id"}
        if arguments and isinstance(first := arguments[0], ast.Constant) and isinstance(first.value, str):
            if not self.spoken.has_words_of(first.value):
                raise NotationError(f"the speaker did not say {first.value!r}")
            (self.turn.background if node.head == "background" else self.turn.used).append(first.value)
            node, arguments = replace(node, said=node.said or first.value), arguments[1:]
        if arguments:
            place = next((name for name, found in own.items() if found.sort in PLACES), "unnamed arguments")
            given[place] = ast.List(list(arguments))
        for name, source in given.items():
            if name not in own:
                raise NotationError(f"{node.head}() has no {name}; it has {', '.join(own) or 'only its words'}")
            if isinstance(node, Group) and own[name].sort in PLACES:
                node = node.holding(name, self._nodes(source, own[name].sort))
            else:
                node = with_value(node, own[name], self._value(own[name], source))
        return node

    def _nodes(self, source: ast.expr, sort: Sort) -> list[Node]:
        if isinstance(source, ast.List | ast.Tuple):
            return [node for own in source.elts for node in self._nodes(own, sort)]
        return [self._node(source, sort)]

    def _existing(self, source: ast.expr) -> Node:
        if not isinstance(node_id := self._literal(source), int) or node_id not in self.known:
            raise NotationError(f"the draft has no node {ast.unparse(source)[:_SHORT]}")
        return self.known[node_id]

    def _node(self, call: ast.expr, sort: Sort | None) -> Node:
        head = _name(call)
        if not isinstance(call, ast.Call) or (head not in CONSTRUCTS and not (head == "keep" and call.args)):
            raise NotationError(f"{head or ast.unparse(call)[:_SHORT]} is no construct")
        if head == "keep":
            node = self._existing(call.args[0])
            if not self.kept.isdisjoint(within := {own.id for own in nodes_in(node)}):
                raise NotationError(f"node {node.id} is kept twice")
            self.kept |= within
        else:
            blank = CONSTRUCTS[head].leaf or Group(head)
            node = self._filled(replace(blank, head=head, id=next(self.ids)), call, call.args)
            if missing := [own.name for own in CONSTRUCTS[head].fields if own.required and not _has(node, own)]:
                raise NotationError(f"{head}() needs {missing[0]}")
            if self.spoken.text is not None and isinstance(node, Leaf) and node.role != "option" and not node.said:
                raise NotationError(f"{head}() needs the speaker's words as its first argument")
        if sort and not fits(node, sort):
            raise NotationError(f"{node.head}() cannot stand among {sort}")
        self.known[node.id] = node
        return node

    def _sort_of(self, node: Node) -> Sort:
        holders = (own for own in self.known.values() if isinstance(own, Group))
        for holder in holders:
            for own in CONSTRUCTS[holder.head].fields:
                if any(held.id == node.id for held in holder[own.name]):
                    return own.sort
        raise NotationError("the automation itself cannot be replaced or removed")

    def _edits(self, head: str, call: ast.Call) -> list[Edit]:
        node, rest = self._existing(call.args[0]), list(call.args[1:])
        if head == "set":
            self.known[node.id] = changed = self._filled(node, call, rest)
            whole = isinstance(changed, Group) and isinstance(node, Group) and changed.places != node.places
            return [Replace(node.id, (changed,)) if whole else Set(changed)]
        if head == "remove":
            self._sort_of(node)
            self.turn.used += [str(self._literal(own)) for own in rest]
            return [Remove(node.id)]
        if head == "replace":
            return [_replacing(node, self._nodes(ast.List(rest), self._sort_of(node)))]
        name = self._literal(rest[0]) if rest else None
        place = next((own for own in CONSTRUCTS[node.head].fields if own.name == name and own.sort in PLACES), None)
        if place is None:
            raise NotationError(f"{node.head}() has no place {name!r}")
        before = next((self._existing(own.value).id for own in call.keywords if own.arg == "before"), None)
        return [Add(node.id, place.name, new, before) for new in self._nodes(ast.List(rest[1:]), place.sort)]

    def take(self, call: ast.expr) -> None:
        """Read one statement."""
        head = _name(call)
        if isinstance(call, ast.Call) and head in ("set", "add", "remove", "replace") and call.args:
            self._make(self._edits(head, call))
        elif isinstance(call, ast.Call) and head in WORDS:
            what, allowed = tuple(str(self._literal(own)) for own in call.args), WORDS[head]
            if allowed and (not what or what[0] not in allowed):
                raise NotationError(f"{head}() begins with one of: {', '.join(allowed)}")
            self.turn.words.append(Word(head, what))
        elif head == "automation" and self.turn.meaning is None and isinstance(node := self._node(call, None), Group):
            self.turn.meaning = node
        elif (node := self._node(call, "remarks")).head != "background":
            self.remarks.append(node)

    def _make(self, edits: Sequence[Edit]) -> None:
        """Apply edits at once, so that the next statement sees what they leave."""
        if self.draft is None:
            raise NotationError("there is no draft to edit")
        try:
            self.draft = with_edits(self.draft, edits, tidily=False)
        except NoSuchNodeError as error:
            raise NotationError(f"node {error} cannot be changed that way") from error
        self.known, self.kept = {node.id: node for node in nodes_in(self.draft)}, set()
        if len(self.known) > _MOST_NODES + self.size:
            raise NotationError("it is too long")
        self.turn.edits += edits

    def finished(self) -> Turn:
        """Return the turn, with the remarks that stood on lines of their own."""
        if whole := self.turn.meaning:
            self.turn.meaning, self.turn.edits = whole.holding("remarks", [*whole["remarks"], *self.remarks]), []
        elif self.remarks:
            self._make([Add(self.draft.id if self.draft else 0, "remarks", node) for node in self.remarks])
        return self.turn


def _replacing(old: Node, new: Sequence[Node]) -> Edit:
    """Return the edit that replaces a node. A leaf of the same construct takes over what the notation cannot show."""
    if len(new) == 1 and isinstance(only := new[0], Leaf) and isinstance(old, Leaf) and only.head == old.head:
        names = {own.name for own in CONSTRUCTS[old.head].fields}
        return Set(replace(only, id=old.id, more=(*only.more, *(own for own in old.more if own[0] not in names))))
    return Replace(old.id, tuple(new))


def _has(node: Node, own: Field) -> bool:
    return bool(node[own.name]) if isinstance(node, Group) and own.sort in PLACES else value_of(node, own) is not None


def fits(node: Node, sort: Sort) -> bool:
    """Return whether a node can stand in a place. An event can stand among conditions that make up a trigger."""
    sorts = CONSTRUCTS[node.head].stands_in
    return sort in sorts or (sort == "conditions" and "triggers" in sorts)


def read_turn(source: str, spoken: Spoken, draft: Group | None = None) -> Turn:
    """Return the turn that some statements make, or raise NotationError."""
    reader = _Reader(spoken, draft)
    try:
        statements = ast.parse(source.strip()).body if len(source) <= MOST_CHARACTERS else []
        for statement in statements:
            if not isinstance(statement, ast.Expr):
                raise NotationError("each statement is one call")
            reader.take(statement.value)
    except NotationError:
        raise
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        raise NotationError(f"it does not parse: {error}") from error
    if not statements or len(reader.known) > _MOST_NODES + reader.size:
        raise NotationError("it is empty, or too long")
    return reader.finished()
