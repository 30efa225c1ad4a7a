"""Turns the marks of a later turn into edits of a draft. Where it cannot tell what is meant, it makes none."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from ..constructs.days import is_about_days
from ..constructs.timings import timing_of
from ..model import marks
from ..model.edits import Add, Edit, Remove, Replace, Set
from ..model.meaning import Group, Leaf, Node, group, leaves_in, nodes_in, rebuilt
from ..model.mention import Ref
from ..model.plan import Ids
from ..model.span import blanked
from ..model.values import Clock, roughly
from .arranging import arranged, is_ending, repeated, with_ids
from .clauses import Said
from .governing import setting_of
from .leaves import acts_in, color_in
from .mentions import Mentions

_CARRIED = ("verb", "amounts", "color", "option", "duration", "delay", "people", "text", "compare")


class UnplacedError(ValueError):
    """Some words fit no node of the draft, or several."""


def _only[T](found: Sequence[T]) -> T:
    if len(found) != 1:
        raise UnplacedError
    return found[0]


def _in_half_of(old: Leaf, new: Leaf) -> Leaf:
    """Return a new time in the half of the day that the old one was in."""
    before, timing = timing_of(old).start, timing_of(new)
    if not isinstance(timing.start, Clock) or before is None or (isinstance(before, Clock) and not before.sure):
        return new
    return replace(new, timing=replace(timing, start=timing.start.nearest(roughly(before))))


class Editor:
    """Edits one draft."""

    def __init__(self, draft: Group, things: Mapping[int, Ids], clauses: Sequence[Said], loose: Said) -> None:
        """Take the draft, what each of its leaves is about, and the turn."""
        self._draft, self._things, self._clauses, self._loose = draft, things, clauses, loose
        self._mentions, self._leaves = Mentions(clauses, loose), leaves_in(*draft["rules"])
        self._rules = [own for own in nodes_in(draft) if isinstance(own, Group) and own.head == "rule"]
        self._replaces = any(span.has("instead", "rather", "not") for span in loose.spans(loose.text))
        self._next = max(node.id for node in nodes_in(draft)) + 1

    def _new(self, *nodes: Node) -> tuple[Node, ...]:
        whole = with_ids(group("all_of", of=list(nodes)), self._next)
        self._next += len(list(nodes_in(whole)))
        return whole["of"]

    def _is_about(self, leaf: Leaf, ref: Ref | None) -> bool:
        if ref is None or not ref.terms:
            return False
        known = self._things.get(leaf.id) or (leaf.ref.picked if leaf.ref else ())
        named = leaf.ref is not None and set(ref.terms) <= set(leaf.ref.terms)
        return named or not self._loose.search.matching(ref.terms).isdisjoint(known)

    def _is_meant(self, leaf: Leaf, said: Said, words: str) -> bool:
        """Return whether some words point to a leaf: by its thing, a value of it, or what it does."""
        spans = said.spans(words)
        numbers = {own.value for own in leaf.amounts} | {leaf.duration, leaf.delay, (leaf.duration or 0) / 60}
        if isinstance(start := timing_of(leaf).start, Clock):
            numbers |= {start.seconds / 3600, start.seconds / 3600 % 12}
        for span in spans:
            timing, amount = span.get("time"), span.get("amount")
            if timing and leaf.timing and (timing.days or timing.start) in (leaf.timing.days, leaf.timing.start):
                return True
            if (amount.value if amount else span.get("num") or span.get("dur") or -1) in numbers:
                return True
            if (leaf.role == "message" and span.has("tell", "send")) or span.get("person") in leaf.people:
                return True
        return self._is_about(leaf, self._mentions.ref(said, words, None))

    def _pointed(self, found: Sequence[Leaf], said: Said, name: str) -> list[Leaf]:
        """Return those of some leaves that a slot points to; all of them, if there is no such slot."""
        words = said.whole(name) or self._loose.whole(name)
        meant = [leaf for leaf in found if words is None or self._is_meant(leaf, said, words)]
        return meant or (list(found) if name == "old" else [])

    def _rule(self, said: Said) -> Group:
        if len(self._rules) < 2:
            return _only(self._rules)
        return _only([own for own in self._rules if self._pointed(leaves_in(own), said, "about")])

    def _like(self, new: Node, among: Sequence[Node], said: Said) -> list[Leaf]:
        """Return the leaves that a new node would say the same sort of thing as."""
        first = leaves_in(new)[0]

        def alike(old: Leaf) -> bool:
            if first.timing or old.timing:
                pair = (first, old)
                return all(own.timing for own in pair) and len({(is_about_days(n), n.head == "at") for n in pair}) == 1
            if first.ref and first.ref.terms:
                return old.role == first.role and self._is_about(old, first.ref)
            return old.head == first.head or (old.role == first.role == "action")

        return self._pointed([old for old in leaves_in(*among) if alike(old)], said, "old")

    def _merged(self, old: Leaf, new: Leaf) -> Leaf:
        """Return an old leaf with what a new one says of it. What that is silent on stays."""
        if new.timing:
            return replace(_in_half_of(old, new), id=old.id)
        changes = {name: value for name in _CARRIED if (value := getattr(new, name))}
        if new.head != old.head or (new.verb not in (None, old.verb) and new.role == "action"):
            return replace(new, id=old.id, ref=old.ref if new.role == old.role != "message" else new.ref)
        return replace(old, **changes, negated=new.negated, flags=old.flags | new.flags)

    def _dropped(self, old: Leaf, new: Node) -> Edit:
        """Take a leaf out, or only those of its things that are named."""
        ref = leaves_in(new)[0].ref
        named = self._loose.search.matching(ref.terms) if ref and ref.terms else None
        things = self._things.get(old.id) or (old.ref.picked if old.ref else ())
        rest = tuple(entity_id for entity_id in things if named and entity_id not in named)
        if old.ref and 0 < len(rest) < len(things):
            return Set(replace(old, ref=replace(old.ref, picked=rest)))
        return Remove(old.id)

    def _with_days(self, like: Sequence[Leaf], new: Leaf, said: Said) -> Leaf | None:
        """Return a draft's days with some more, or with some in the place of others. The rest stay."""
        spans = (*said.spans_in("old"), *self._loose.spans_in("old"))
        gone = frozenset(day for span in spans if "time" in span for day in span.get("time").days)
        if not is_about_days(new) or new.negated or not (gone or "also" in said.part.flags):
            return None
        timing, more = timing_of(old := _only(like)), timing_of(new).days
        days = (timing.days | gone) - more if old.negated else (timing.days - gone) | more
        return replace(old, timing=replace(timing, days=days))

    def _put(self, said: Said, new: Node, rule: Group, place: str) -> Iterator[Edit]:
        flags, like = said.part.flags, self._like(new, rule[place], said)
        wrapped = any(isinstance(own, Group) and own.head == "unless" for own in (new, *rule[place]))
        if "drop" in flags:
            yield self._dropped(_only(like), new)
        elif like and isinstance(new, Leaf) and (days := self._with_days(like, new, said)):
            yield Set(days)
        elif "also" in flags or not like or (isinstance(new, Leaf) and new.timing and new.negated):
            if place == "when" and rule[place] and "also" not in flags:
                yield Replace(_only(self._pointed(leaves_in(*rule[place]), said, "old")).id, self._new(new))
            elif place == "do" and rule[place] and "also" not in flags and self._replaces:
                raise UnplacedError
            else:
                yield Add(rule.id, place, self._new(new)[0])
        elif isinstance(new, Leaf) and (new.timing or not wrapped):
            yield Set(self._merged(_only(like), new))
        else:
            raise UnplacedError

    def _governing(self, said: Said) -> Iterator[Edit]:
        found = setting_of([said], self._mentions)
        if said.part.role in ("if", "unless") and said.named("about") and "drop" not in said.part.flags:
            steps = self._pointed([own for own in self._leaves if own.acts], said, "about")
            if len(steps) < sum(own.acts for own in self._leaves):
                step = _only(steps)
                branch = self._new(group("branch", only_if=found.only_if))[0]
                assert isinstance(branch, Group)
                yield Replace(step.id, (branch.holding("do", [step]),))
                return
        limits = not (found.when or found.until or said.named("about"))
        for rule in self._rules if limits and self._rules else [self._rule(said)]:
            repeats = [own for own in nodes_in(rule) if isinstance(own, Group) and own.head == "repeat"]
            for place, nodes in (("when", found.when), ("only_if", found.only_if), ("until", found.until)):
                holder = repeats[0] if repeats and place == "until" else rule
                yield from (edit for node in nodes for edit in self._put(said, node, holder, place))

    def _acting(self, said: Said) -> Iterator[Edit]:
        rule, steps = self._rule(said), acts_in(said, self._mentions)
        if not (said.named("thing") or said.part.what in (*marks.MESSAGES, "wait")):
            # "It" is what the draft acts on.
            acted = [own for own in leaves_in(*rule["do"]) if own.role == "action"]
            steps = [replace(steps[0], ref=_only(self._pointed(acted, said, "about")).ref)]
        if said.named("every"):
            yield from (Add(rule.id, "do", own) for own in self._new(*repeated(said, steps)))
            return
        for step in steps:
            later = step.delay and any(own.verb != step.verb for own in self._like(step, rule["do"], said))
            own = replace(said, part=replace(said.part, flags=said.part.flags | {"also"})) if later else said
            yield from self._put(own, step, rule, "do")

    def _about_the_draft(self, new: Node, rule: Group) -> Group:
        """Return a new rule in which "it" is what the draft acts on."""
        if not isinstance(new, Group) or new.head != "rule":
            raise UnplacedError

        def named(node: Node) -> list[Node]:
            if not (isinstance(node, Leaf) and node.role == "action" and node.ref and not node.ref.terms):
                return [node]
            return [replace(node, ref=_only([own for own in leaves_in(*rule["do"]) if own.role == "action"]).ref)]

        return rebuilt(new, named)

    def _whole(self) -> Iterator[Edit]:
        """Yield the edits for actions that come with conditions or triggers of their own."""
        rule, sets_off = _only(self._rules), any(own.part.role in ("when", "while") for own in self._clauses)
        for new in (self._about_the_draft(own, rule) for own in arranged(self._clauses, self._loose)["rules"]):
            if sets_off and is_ending(rule, new):
                yield from (Add(rule.id, "until", own) for own in self._new(*new["when"]))
                yield from (Add(rule.id, "at_end", own) for own in self._new(*new["do"]))
            elif sets_off and rule["when"] and rule["do"]:
                yield Add(self._draft.id, "rules", self._new(new)[0])
            elif sets_off or not rule["do"]:
                places = ((name if sets_off or name != "when" else "only_if", held) for name, held in new.places)
                yield from (Add(rule.id, name, own) for name, held in places for own in self._new(*held))
            else:
                checks = [*new["when"], *new["only_if"]]
                branch = group("branch", only_if=checks, do=list(new["do"]), otherwise=list(new["at_end"]))
                yield from (Add(rule.id, "do", own) for own in self._new(*([branch] if checks else new["do"])))
                yield from (Add(rule.id, "until", own) for own in self._new(*new["until"]))

    def _set(self, fits: Callable[[Leaf], object], *fallbacks: Callable[[Leaf], object]) -> Leaf:
        """Return the one leaf that a bare value is for: the first that fits, or else the first that could."""
        for own in (fits, *fallbacks):
            found = self._pointed([leaf for leaf in self._leaves if own(leaf)], self._loose, "about")
            if found := self._pointed(found, self._loose, "old"):
                return _only(found)
        raise UnplacedError

    def _values(self) -> Iterator[tuple[Leaf, dict[str, object]]]:
        said = self._loose
        if color := color_in(said):
            yield self._set(lambda own: own.color, lambda own: own.role == "action"), {"color": color}
        if amounts := said.amounts("value", "color", levels=True):
            units = {own.unit for own in amounts}
            target = self._set(
                lambda own: units & {amount.unit for amount in own.amounts} - {None},
                lambda own: (
                    own.head == "do" and own.verb in ("on", "open", "close", None) and units & {"%", "level", "white"}
                ),
                lambda own: own.amounts,
            )
            kept = tuple(own for own in target.amounts if (own.unit in ("white", "K")) != bool(units & {"white", "K"}))
            before = said.spans(said.text[: said.named("value", "color")[0].start])[-1:]
            side = next((span.get("compare") for span in before if target.compare), None)
            yield target, {"amounts": kept + amounts, "compare": side or target.compare}
        if length := said.length("for"):
            target = self._set(lambda own: own.duration or own.delay, lambda own: own.role == "action")
            yield target, {"delay" if target.delay and not target.duration else "duration": length}
        if length := said.length("after"):
            target = self._set(lambda own: own.duration or own.delay, lambda own: own.acts)
            yield target, {"duration" if target.duration and not target.delay else "delay": length}
        if said.named("text"):
            yield self._set(lambda own: own.role == "message"), {"text": said.message}
        if people := self._mentions.people(said):
            yield self._set(lambda own: own.people or own.head == "notify"), {"people": people}
        for slot in said.named("thing"):
            ref = self._mentions.ref(said, said.quoted(slot), slot.kind, slot.quantity)
            domains = {i.partition(".")[0] for i in said.search.matching(ref.terms)} if ref.terms else set()

            def alike(own: Leaf, domains: set[str] = domains) -> bool:
                return any(i.partition(".")[0] in domains for i in self._things.get(own.id, ()))

            yield self._set(alike), {"ref": ref}

    def _bare(self) -> Iterator[Edit]:
        known = ("value", "color", "for", "after", "text", "who", "thing", "old", "about", "name", *marks.CROWDS)
        if len(self._loose.named(*known)) < len(self._loose.slots) or len(self._loose.named("thing")) > 1:
            raise UnplacedError
        outside = blanked(self._loose.text, *((own.part.start, own.part.end) for own in self._clauses))
        denied = any(span.has("not", "never") for span in self._loose.spans(outside))
        if denied and self._loose.named("thing", "who", *marks.CROWDS) and not self._loose.named("old"):
            raise UnplacedError
        changed: dict[int, Leaf] = {}
        for target, values in self._values():
            for name, value in values.items():
                changed[target.id] = changed.get(target.id, target).filled(name, value)
        yield from map(Set, changed.values())

    def edits(self) -> list[Edit]:
        """Return the edits, or raise UnplacedError."""
        edits, roles = list(self._bare()), {said.part.role for said in self._clauses}
        notes = {said.part.what for said in self._clauses if said.part.role == "note"}
        if roles & {"never", "always", "await"} or notes - {"once", "routine"}:
            raise UnplacedError
        if notes:
            edits.append(
                Set(
                    self._draft.having("once", "once" in notes or None).having("every_time", "routine" in notes or None)
                )
            )
        first = next((said for said in self._clauses if said.part.role in marks.ACTING), None)
        dropping = any("drop" in said.part.flags or said.named("about") for said in self._clauses)
        if first and roles & set(marks.GOVERNING) and not dropping:
            return edits + list(self._whole())
        for said in self._clauses:
            if said.part.role != "note":
                edits += self._acting(said) if said.part.role == "do" else self._governing(said)
        return edits
