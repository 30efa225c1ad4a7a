"""Reads a template's syntax tree into terms."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache, partial
from typing import Any

import jinja2
from jinja2 import nodes

from ..existing.configs import Names, is_template
from ..output.words import Wording
from .claims import ALWAYS, Claim, UnreadableError, all_of
from .naming import Subject
from .operations import ARITHMETIC, Operations, text_in
from .phrases import is_sealed
from .terms import (
    MIDNIGHT,
    NOW,
    Choice,
    Data,
    Elapsed,
    Entity,
    Holder,
    Instant,
    Items,
    Known,
    Noun,
    Periodic,
    Several,
    Term,
    Text,
    Unread,
)

type Variables = dict[str, Term]
_PARSER = jinja2.Environment(extensions=["jinja2.ext.loopcontrols", "jinja2.ext.do"])
_MISREADINGS = (
    jinja2.TemplateError, ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError,
)  # fmt: skip
"""What comes of a template that is faulty, or uses a value as no other does."""
_LONGEST = 1500
"""Variables that build on each other can double in length each time."""
_LIVE = re.compile(r"now\(|states\b|state_attr|is_state|expand|has_value")
_MOST_NODES = 22
"""The words for a template with a larger syntax tree than this are not vouched for."""
_SECONDS = {"weeks": 604800, "days": 86400, "hours": 3600, "minutes": 60, "seconds": 1, "milliseconds": 0.001}


@lru_cache(maxsize=256)
def _parsed(text: str) -> tuple[list[nodes.Node], int]:
    tree = _PARSER.parse(text)
    return tree.body, sum(1 for _ in tree.find_all(nodes.Expr))


def _as_rendered(term: Term) -> Term:
    """Return a template's result as Home Assistant takes it: without outer space, and a number if it looks like one."""
    if isinstance(term, Choice):
        return Choice(term.claim, _as_rendered(term.then), _as_rendered(term.otherwise))
    if isinstance(term, Known) and isinstance(term.value, str):
        text = term.value.strip()
        with suppress(ValueError, SyntaxError):
            if not isinstance(value := ast.literal_eval(text), str) and not (text[:1] == "0" and text[1:2].isdigit()):
                return Known(value)
        return Known(text)
    return term


class Templates(Operations):
    """Reads templates and values among some variables."""

    def __init__(self, names: Names, wording: Wording) -> None:
        """Start with no variables."""
        super().__init__(names, wording)
        self.variables: Variables = {}
        self.noted: set[str] = set()
        """The variables that are older than a wait."""
        self._live: set[str] = set()
        self.intricate = self.waited = False
        self.picks = 0
        """How many choices at random have been read."""
        self.unknown: str | None = None
        """What a variable that is defined nowhere comes from, if that can be said."""

    def read(self, value: Any) -> Term:
        """Return what a value of a config stands for."""
        if is_sealed(value):
            return Noun(value)
        if isinstance(value, list | dict) and is_template(value):
            items = value.items() if isinstance(value, dict) else ((None, own) for own in value)
            each = [(key, self.read(own)) for key, own in items]
            if isinstance(value, list):
                return self._listed([own for _, own in each])
            words = ", ".join(f"{self.wording.term(str(key))} {self.bracketed(own)}" for key, own in each)
            return Noun(f"({words})")
        if not isinstance(value, str) or not is_template(value):
            return Known(value)
        try:
            body, size = _parsed(value)
            self.intricate |= size > _MOST_NODES
            return _as_rendered(self._joined(self._run(body, dict(self.variables))))
        except _MISREADINGS as error:
            raise UnreadableError from error

    def define(self, variables: Any) -> None:
        """Take some variables, each of which may use those before it."""
        for name, value in variables.items() if isinstance(variables, dict) else ():
            if _LIVE.search(str(value)) or not self._live.isdisjoint(re.findall(r"\w+", str(value))):
                self._live.add(name)
            try:
                self.variables[name] = self._held(name, partial(self.read, value))
            except UnreadableError:
                self.variables[name] = Unread()

    def _held(self, name: str, read: Callable[[], Term]) -> Term:
        """Return a variable's value. What is left to chance is picked once, however often it is used."""
        before, term = self.picks, read()
        return (
            Noun(self.say("picked", value=self.noun(term), name=self.quoted(name)), sum_of="random")
            if self.picks > before
            else term
        )

    def _as_noted(self, term: Term, name: str) -> Term:
        match term:
            case Claim(so, denied, settled=None):
                return Claim(self.say("noted", value=so), self.say("noted", value=denied))
            case Choice(claim, then, otherwise):
                claim = self.truth(self._as_noted(claim, name))
                return Choice(claim, self._as_noted(then, name), self._as_noted(otherwise, name))
            case Instant(base, offset) if base == NOW:
                return Instant(self.say("noted_time", name=self.quoted(name)), offset)
            case Entity(part="state", before=False) | Noun() | Periodic() | Elapsed() | Several() | Text():
                return Noun(self.say("noted", value=self.noun(term)), self.unit_of(term))
        return term

    def let_time_pass(self) -> None:
        """Have the variables that read the home or the clock stand for what they read then."""
        for name in self._live & self.variables.keys():
            try:
                self.variables[name] = self._as_noted(self.variables[name], name)
            except UnreadableError:
                self.variables[name] = Unread()
        self.noted |= self._live
        self.waited = True
        self._live = set()

    @staticmethod
    def _listed(items: Sequence[Term]) -> Term:
        known = [own.value for own in items if isinstance(own, Known)]
        return Known(known) if len(known) == len(items) else Items(tuple(items))

    def _joined(self, parts: Sequence[Term]) -> Term:
        flat = [own for part in parts for own in (part.parts if isinstance(part, Text) else (part,))]
        said = [
            own for own in flat if not (isinstance(own, Known) and isinstance(own.value, str) and not own.value.strip())
        ]
        if len(said) == 1:
            return said[0]
        open_ = [n for n, own in enumerate(flat) if not isinstance(own, Known)]
        fixed = "".join(str(own.value) for own in flat if isinstance(own, Known))
        if not open_:
            return Known(fixed)
        # "light.turn_" and a choice of "on" or "off" is a choice of two actions.
        if len(open_) == 1 and isinstance(choice := flat[open_[0]], Choice) and " " not in fixed.strip():
            before, after = flat[: open_[0]], flat[open_[0] + 1 :]
            return Choice(
                choice.claim, *(self._joined([*before, own, *after]) for own in (choice.then, choice.otherwise))
            )
        return Text(tuple(flat))

    def _run(self, body: Sequence[nodes.Node], variables: Variables, within: Claim = ALWAYS) -> list[Term]:
        """Return what some statements write."""
        parts: list[Term] = []
        for node in body:
            match node:
                case nodes.Output():
                    parts += [self._value(own, variables) for own in node.nodes]
                case nodes.Assign(target=nodes.Name(name=name)):
                    variables[name] = self._bounded(self._held(name, partial(self._value, node.node, variables)))
                case nodes.Assign(target=nodes.NSRef() as target):
                    self._collect(target, node.node, variables, within)
                case nodes.If():
                    parts.append(self._branch([node, *node.elif_], node.else_, variables, within))
                case nodes.For(target=nodes.Name(name=name)):
                    parts.append(self._loop(node, name, variables))
                case _:
                    raise UnreadableError
        return parts

    @staticmethod
    def _bounded(term: Term) -> Term:
        if len(repr(term)) > _LONGEST * 20 or len(getattr(term, "words", "")) > _LONGEST:
            raise UnreadableError
        return term

    def _branch(
        self, tests: Sequence[nodes.If], otherwise: Sequence[nodes.Node], variables: Variables, within: Claim
    ) -> Term:
        if not tests:
            return self._joined(self._run(otherwise, variables, within))
        claim, first, second = self.truth(self._value(tests[0].test, variables)), dict(variables), dict(variables)
        then: Term = Known("")
        rest: Term = Known("")
        if claim.settled is not False:
            then = self._joined(self._run(tests[0].body, first, all_of(self.pack, (within, claim))))
        if not claim.settled:
            rest = self._branch(tests[1:], otherwise, second, all_of(self.pack, (within, ~claim)))
        for name in first.keys() | second.keys():
            ours, theirs = first.get(name, Known(None)), second.get(name, Known(None))
            variables[name] = ours if ours is theirs else self._bounded(self.chosen(claim, ours, theirs))
        return self.chosen(claim, _as_rendered(then), _as_rendered(rest))

    def _loop(self, node: nodes.For, name: str, variables: Variables) -> Term:
        group = self.several_of(self._value(node.iter, variables))
        entities = bool(group.like) or any(
            isinstance(own, nodes.Getattr) and own.attr in ("state", "attributes", "entity_id")
            for own in node.find_all(nodes.Getattr)
        )
        each = self.say("each_one")
        inner = variables | {name: Entity(Subject(each, group.like)) if entities else Data(each)}
        inner["loop"] = Holder(
            lambda own: self.claim(f"loop_{own}") if own in ("first", "last") else Noun(self.say(f"loop_{own}"))
        )
        if node.test:
            group = replace(group, tests=(*group.tests, self.truth(self._value(node.test, inner))))
        written = self._joined(self._run(node.body, inner | {"": group}))
        if _as_rendered(written) == Known(""):
            return Known("")
        looped = Noun(self.say("for_each_text", things=self.several(group), text=self.noun(written)))
        return (
            self.chosen(self.truth(group), looped, self._joined(self._run(node.else_, variables)))
            if node.else_
            else looped
        )

    def _collect(self, target: nodes.NSRef, value: nodes.Node, variables: Variables, within: Claim) -> None:
        """Read the idiom by which a loop gathers or counts what passes its tests."""
        holder, group = variables[target.name], variables.get("")
        adds = isinstance(value, nodes.Add) and isinstance(value.left, nodes.Getattr) and value.left.attr == target.attr
        if not (isinstance(holder, Holder) and isinstance(holder.fields, dict) and isinstance(group, Several) and adds):
            raise UnreadableError
        assert isinstance(value, nodes.Add)
        counted = self._value(value.right, variables) == Known(1)
        if holder.fields[target.attr] not in (Known([]), Known(0)) or not (
            counted or isinstance(value.right, nodes.List)
        ):
            raise UnreadableError
        holder.fields[target.attr] = replace(group, tests=(*group.tests, within), counted=counted)

    def _states(self, domain: str) -> Term:
        if "." in domain:
            return Entity(self.subject(domain))
        sort = self.sort_of(domain)
        every = Several(self.say("all_of", things=sort), f"{domain}.")
        return Holder(lambda key: Entity(self.subject(f"{domain}.{key}")), fields={"": every})

    def _name(self, name: str, variables: Variables) -> Term:
        if name == "states":
            return Holder(self._states, fields={"": Several(self.say("all_of", things=self.say("domains.all")))})
        if name not in variables and self.unknown:
            return Data(self.say(self.unknown, name=self.quoted(name.replace("_", " "))))
        if isinstance(term := variables.get(name, Unread()), Unread):
            raise UnreadableError
        return term

    def _function(self, name: str, given: Sequence[Term], named: Mapping[str, Term]) -> Term:
        if name in ("now", "utcnow") or (name == "today_at" and not given):
            return Instant(MIDNIGHT if name == "today_at" else NOW)
        if name == "timedelta":
            if given:
                raise UnreadableError
            if all(isinstance(own, Known) for own in named.values()):
                return Known(
                    timedelta(seconds=sum(float(text_in(own)) * _SECONDS[unit] for unit, own in named.items()))
                )
            each = (
                self.say("in_units", value=self.bracketed(own), units=self.say(f"units.{unit}"))
                for unit, own in named.items()
            )
            return Noun(self.pack.listed(list(each)), "timedelta")
        if name == "namespace":
            return Holder(lambda _: Unread(), fields=dict(named))
        if name == "range" and len(given) < 3:
            low, high = (Known(0), *given)[-2:]
            among = range(low.value, high.value) if isinstance(low, Known) and isinstance(high, Known) else None
            return Noun(
                self.say("range", low=self.noun(low), high=self.noun(self.calculate("-", high, Known(1)))), among=among
            )
        return self.apply(name, given[0], given[1:], named)

    def _called(self, node: nodes.Call | nodes.Filter | nodes.Test, variables: Variables) -> Term:
        if node.dyn_args or node.dyn_kwargs or node.node is None:
            raise UnreadableError
        given = [self._value(own, variables) for own in node.args]
        named = {str(own.key): self._value(own.value, variables) for own in node.kwargs}
        if isinstance(node, nodes.Test):
            return self.test(node.name, self._value(node.node, variables), given)
        if isinstance(node, nodes.Filter):
            self.picks += node.name == "random"
            return self.apply(node.name, self._value(node.node, variables), given, named)
        if isinstance(node.node, nodes.Getattr):
            return self.apply(node.node.attr, self._value(node.node.node, variables), given, named)
        if not isinstance(node.node, nodes.Name):
            raise UnreadableError
        return self._function(node.node.name, given, named)

    def _value(self, node: nodes.Node, variables: Variables) -> Term:
        def of(inner: nodes.Node) -> Term:
            return self._value(inner, variables)

        match node:
            case nodes.Const(value=value) | nodes.TemplateData(data=value):
                return Known(value)
            case nodes.Name():
                return self._name(node.name, variables)
            case nodes.List() | nodes.Tuple():
                return self._listed([of(own) for own in node.items])
            case nodes.Dict():
                return self._mapping([(of(own.key), of(own.value)) for own in node.items])
            case nodes.Getattr() | nodes.Getitem():
                holder, key = of(node.node), Known(node.attr) if isinstance(node, nodes.Getattr) else of(node.arg)
                by_id = isinstance(node.node, nodes.Name) and node.node.name == "states" and not isinstance(key, Known)
                return Entity(self.subject_of(key)) if by_id else self.member(holder, key)
            case nodes.Call() | nodes.Filter() | nodes.Test():
                return self._called(node, variables)
            case nodes.CondExpr():
                return self._branch_of(node, variables)
            case nodes.Concat():
                return self._joined([of(own) for own in node.nodes])
            case nodes.Compare():
                sides = [of(node.expr), *(of(own.expr) for own in node.ops)]
                return self.together([self.compare(own.op, *sides[n : n + 2]) for n, own in enumerate(node.ops)], True)
            case nodes.Not():
                return ~self.truth(of(node.node))
            case nodes.Neg():
                return self.calculate("*", of(node.node), Known(-1))
            case nodes.And() | nodes.Or():
                return self._logic(node, variables)
            case nodes.BinExpr() if node.operator in ARITHMETIC:
                return self.calculate(node.operator, of(node.left), of(node.right))
        raise UnreadableError

    def _mapping(self, pairs: Sequence[tuple[Term, Term]]) -> Term:
        if all(isinstance(own, Known) for pair in pairs for own in pair):
            return Known(
                {key.value: value.value for key, value in pairs if isinstance(key, Known) and isinstance(value, Known)}
            )
        return Noun("(" + ", ".join(f"{text_in(key)} {self.bracketed(value)}" for key, value in pairs) + ")")

    def _branch_of(self, node: nodes.CondExpr, variables: Variables) -> Term:
        claim = self.truth(self._value(node.test, variables))
        then = Known("") if claim.settled is False else self._value(node.expr1, variables)
        return self.chosen(
            claim, then, self._value(node.expr2, variables) if node.expr2 and not claim.settled else Known("")
        )

    def _logic(self, node: nodes.And | nodes.Or, variables: Variables) -> Term:
        left, every = self._value(node.left, variables), isinstance(node, nodes.And)
        if isinstance(left, Known | Claim) and (known := self.truth(left).settled) is not None:
            return self._value(node.right, variables) if known == every else left
        right = self._value(node.right, variables)
        if not every and not isinstance(left, Claim) and isinstance(right, Known) and not isinstance(right.value, bool):
            return Choice(self.truth(left), left, right) if right.value else left
        return self.together([self.truth(left), self.truth(right)], every)
