"""Turns the marks of a later turn into edits of a draft. Where it cannot tell what is meant, it makes none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from ..constructs.days import is_about_days
from ..constructs.timings import timing_of
from ..model import marks
from ..model.edits import Add, Edit, Remove, Replace, Set
from ..model.meaning import Group, Leaf, Node, group, leaves_in, nodes_in, rebuilt
from ..model.values import Clock, roughly
from .arranging import ENDS, arranged, is_ending, repeated, with_ids
from .bare_values import BareValues
from .clauses import Said
from .governing import setting_of
from .leaves import acts_in
from .pointing import Pointer, UnplacedError, only

_NO_VERB = ("joint", "also", "only", "filler", "det", "instead", "ask")
_ON_THINGS = ("do", "flash", "restore")
_CARRIED = ("verb", "amounts", "color", "option", "duration", "delay", "people", "text", "compare", "other")


def _in_half_of(old: Leaf, new: Leaf) -> Leaf:
    """Return a new time in the half of the day that the old one was in."""
    before, timing = timing_of(old).start, timing_of(new)
    if not isinstance(timing.start, Clock) or before is None or (isinstance(before, Clock) and not before.sure):
        return new
    return replace(new, timing=replace(timing, start=timing.start.nearest(roughly(before))))


def _as_worded(said: Said, pointer: Pointer) -> Said:
    """Return a clause that adds or replaces as the words around it say. The network can miss those."""
    flags, alone = said.part.flags, len(pointer.clauses) == 1 and not pointer.loose.slots
    if alone and any("instead" in span for span in said.spans(said.text)):
        flags -= {"also"}
    elif alone and "drop" not in flags and pointer.says_too:
        flags |= {"also"}
    return replace(said, part=replace(said.part, flags=flags))


class Editor:
    """Edits one draft."""

    def __init__(self, pointer: Pointer) -> None:
        """Take the draft and the turn."""
        self._pointer, self._draft, self._loose = pointer, pointer.draft, pointer.loose
        self._clauses = [_as_worded(said, pointer) for said in pointer.clauses]
        self._mentions, self._pointed = pointer.mentions, pointer.pointed
        self._rules = [own for own in nodes_in(self._draft) if isinstance(own, Group) and own.head == "rule"]
        self._replaces = any(span.has("instead", "rather", "not") for span in self._loose.spans(self._loose.text))
        self._next = max(node.id for node in nodes_in(self._draft)) + 1

    def _new(self, *nodes: Node) -> tuple[Node, ...]:
        whole = with_ids(group("all_of", of=list(nodes)), self._next)
        self._next += len(list(nodes_in(whole)))
        return whole["of"]

    def _rule(self, said: Said) -> Group:
        if len(self._rules) < 2:
            return only(self._rules)
        return only([own for own in self._rules if self._pointed(leaves_in(own), said, "about")])

    def _like(self, new: Node, among: Sequence[Node], said: Said) -> list[Leaf]:
        """Return the leaves that a new node would say the same sort of thing as."""
        first = leaves_in(new)[0]

        def alike(old: Leaf) -> bool:
            if first.timing or old.timing:
                pair = (first, old)
                return all(own.timing for own in pair) and len({(is_about_days(n), n.head == "at") for n in pair}) == 1
            if first.head == "ask_first" or (old.acts and "on_tap" in old.flags - first.flags):
                return old.head == first.head == "ask_first"
            if first.ref and first.ref.terms and first.head != "notify":
                return old.role == first.role and self._pointer.is_about(old, first.ref)
            return old.head == first.head or (old.role == first.role == "action")

        return self._pointed([old for old in leaves_in(*among) if alike(old)], said, "old")

    def _merged(self, old: Leaf, new: Leaf) -> Leaf:
        """Return an old leaf with what a new one says of it. What that is silent on stays."""
        if new.timing:
            return replace(_in_half_of(old, new), id=old.id)
        changes = {name: value for name in _CARRIED if (value := getattr(new, name))}
        if new.head != old.head or (new.verb not in (None, old.verb) and new.role == "action"):
            return replace(new, id=old.id, ref=old.ref if new.role == old.role != "message" else new.ref)
        return replace(
            old,
            **changes,
            negated=new.negated,
            flags=old.flags | new.flags,
            more=tuple((dict(old.more) | dict(new.more)).items()),
        )

    def _dropped(self, old: Leaf, new: Node) -> Edit:
        """Take a leaf out, or only those of its things or of a message's extras that are named."""
        if (
            isinstance(new, Leaf)
            and old.role == "message"
            and old.head == new.head
            and (new.more or new.flags - {"remind"})
        ):
            kept = replace(
                old, flags=old.flags - new.flags, more=tuple(own for own in old.more if own[0] not in dict(new.more))
            )
            return Set(kept.flagged("calm") if "urgent" in new.flags else kept)
        if old.ref and (rest := self._pointer.besides(old, leaves_in(new)[0].ref)):
            return Set(replace(old, ref=replace(old.ref, picked=rest)))
        return Remove(old.id)

    def _with_days(self, like: Sequence[Leaf], new: Leaf, said: Said) -> Leaf | None:
        """Return a draft's days with some more, or with some in the place of others. The rest stay."""
        spans = (*said.spans_in("old"), *self._loose.spans_in("old"))
        gone = frozenset(day for span in spans if "time" in span for day in span.get("time").days)
        if not is_about_days(new) or new.negated or not (gone or "also" in said.part.flags):
            return None
        timing, more = timing_of(old := only(like)), timing_of(new).days
        days = (timing.days | gone) - more if old.negated else (timing.days - gone) | more
        return replace(old, timing=replace(timing, days=days))

    def _put(self, said: Said, new: Node, rule: Group, place: str) -> Iterator[Edit]:
        flags, like = said.part.flags, self._like(new, rule[place], said)
        wrapped = any(isinstance(own, Group) and own.head == "unless" for own in (new, *rule[place]))
        if "drop" in flags:
            yield self._dropped(only(like), new)
        elif like and isinstance(new, Leaf) and (days := self._with_days(like, new, said)):
            yield Set(days)
        elif "also" in flags or not like or (isinstance(new, Leaf) and new.timing and new.negated):
            if place == "when" and new.head == "at" and any(own.head == "forecast" for own in rule[place]):
                raise UnplacedError  # it says when the forecast is looked at, which the rules see to
            if place == "when" and rule[place] and "also" not in flags:
                yield Replace(only(self._pointed(leaves_in(*rule[place]), said, "old")).id, self._new(new))
            elif place == "do" and rule[place] and "also" not in flags and self._replaces:
                raise UnplacedError
            else:
                yield Add(rule.id, place, self._new(new)[0])
        elif isinstance(new, Leaf) and (new.timing or not wrapped):
            yield Set(self._merged(only(like), new))
        else:
            raise UnplacedError

    def _ending(self) -> Group | None:
        """Return the second of two rules, if it only ends what the first begins."""
        if len(self._rules) != 2:
            return None
        begun, ended = (leaves_in(*rule["do"]) for rule in self._rules)
        things, same = ({i for own in steps for i in self._pointer.things_of(own)} for steps in (begun, ended))
        return self._rules[1] if things == same and all(own.verb in ENDS for own in ended) else None

    def _held(self, said: Said) -> Leaf | None:
        """Return the trigger with a length, if a clause only says how long "it" must stay so."""
        lasting = [slot.name for slot in said.slots] == ["for"] and said.part.role in ("when", "if")
        if not (lasting and all(any(tag in span for span in said.wording()) for tag in ("it", "stay"))):
            return None
        triggers = [own for own in leaves_in(*self._rule(said)["when"]) if own.role == "state"]
        return replace(only(triggers), duration=said.length("for"))

    def _governing(self, said: Said) -> Iterator[Edit]:
        if held := self._held(said):
            yield Set(held)
            return
        found = setting_of([said], self._mentions)
        if said.part.role in ("if", "unless") and said.named("about") and "drop" not in said.part.flags:
            steps = self._pointed([own for own in self._pointer.leaves if own.acts], said, "about")
            if len(steps) < sum(own.acts for own in self._pointer.leaves):
                step = only(steps)
                branch = self._new(group("branch", only_if=found.only_if))[0]
                assert isinstance(branch, Group)
                yield Replace(step.id, (branch.holding("do", [step]),))
                return
        if found.until and not (found.when or found.only_if) and (ending := self._ending()):
            yield from (edit for node in found.until for edit in self._put(said, node, ending, "when"))
            return
        limits = not (found.when or found.until or said.named("about"))
        for rule in self._rules if limits and self._rules else [self._rule(said)]:
            repeats = [own for own in nodes_in(rule) if isinstance(own, Group) and own.head == "repeat"]
            for place, nodes in (("when", found.when), ("only_if", found.only_if), ("until", found.until)):
                holder = repeats[0] if repeats and place == "until" else rule
                yield from (edit for node in nodes for edit in self._put(said, node, holder, place))

    def _acting(self, said: Said) -> Iterator[Edit]:
        rule, steps = self._rule(said), acts_in(said, self._mentions)
        if not (
            said.named("thing")
            or said.part.what in (*marks.MESSAGES, "wait")
            or steps[0].head not in _ON_THINGS
            or "tap" in said.part.flags
        ):
            # "It" is what the draft acts on.
            acted = [own for own in leaves_in(*rule["do"]) if own.role == "action"]
            steps = [replace(steps[0], ref=only(self._pointed(acted, said, "about")).ref)]
        verbs = {own.verb for own in leaves_in(*rule["do"]) if own.head == "do"}
        if len(verbs) == 1 and said.part.what in marks.VERBS and all(span.has(*_NO_VERB) for span in said.wording()):
            # With no verb of its own, "and the iron too" does what the draft does.
            steps = [own if own.amounts else replace(own, verb=only(list(verbs))) for own in steps]
        if "tap" in said.part.flags and "drop" not in said.part.flags:
            yield from (Add(rule.id, "do", own) for own in self._new(*steps))
            return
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
            return [replace(node, ref=only([own for own in leaves_in(*rule["do"]) if own.role == "action"]).ref)]

        return rebuilt(new, named)

    def _whole(self) -> Iterator[Edit]:
        """Yield the edits for actions that come with conditions or triggers of their own."""
        rule, sets_off = only(self._rules), any(own.part.role in ("when", "while") for own in self._clauses)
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

    def edits(self) -> list[Edit]:
        """Return the edits, or raise UnplacedError. Words that replace something cannot only add."""
        edits, replaces = self._edits(), any(said.named("old") for said in (self._loose, *self._clauses))
        if replaces and edits and all(isinstance(edit, Add) for edit in edits):
            raise UnplacedError
        return edits

    def _edits(self) -> list[Edit]:
        edits, roles = BareValues(self._pointer).edits(ids := count(self._next)), {s.part.role for s in self._clauses}
        self._next = next(ids)
        notes = {said.part.what for said in self._clauses if said.part.role == "note"}
        if roles & {"never", "always", "await"} or notes - {"once", "routine"}:
            raise UnplacedError
        timed = any(said.part.role == "when" and said.part.what == "time" for said in self._clauses)
        if timed and any(said.part.role == "until" and said.part.what in ENDS for said in self._clauses):
            raise UnplacedError  # "and off at 11" is one ending, and no new time to begin at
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
