"""Arranges the clauses of a request as a meaning, by the actions that each is marked to govern."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, groupby

from ..constructs.days import is_about_days
from ..constructs.timings import timing_of
from ..model import marks
from ..model.meaning import Group, Leaf, Node, group, leaves_in, nodes_in, rebuilt
from ..model.mention import Ref
from ..model.values import DAY, WEEK, Timing
from .blanks import leaf
from .clauses import Said
from .deeds import as_it_is, blueprint_in, name_in
from .governing import TIMED, Setting, setting_of, with_a_trigger
from .leaves import acts_in, fact_in, times_in
from .mentions import Mentions

_TRIGGERS = ("when", "while")
ENDS = ("off", "close", "lock", "stop", "dock")
_BEGINS = ("on", "open", "unlock", "start", "run", "play", "heat", "cool")


def _governs(said: Said, number: int) -> bool:
    return said.part.governs is None or number in said.part.governs


def _beats(said: Said) -> list[Node]:
    period = said.length("every") or 0
    return [leaf("every", said, timing=Timing("every", count=period))] if period > 0 else []


def _as_days(setting: Setting) -> Setting:
    """Take a beat of whole days as the days on which a rule runs."""
    beats = [
        own
        for own in leaves_in(*setting.when)
        if own.head == "every" and timing_of(own).count % DAY == 0 < timing_of(own).count
    ]
    days = [
        replace(
            own, head="weekdays", timing=Timing("days", days=WEEK, repeats=True, stride=timing_of(own).count // DAY)
        )
        for own in beats
    ]
    return replace(setting, when=[own for own in setting.when if own not in beats], only_if=[*setting.only_if, *days])


def repeated(said: Said, steps: Sequence[Node], until: Sequence[Node] = ()) -> list[Node]:
    """Return a clause's steps, in a repeat if it has a beat or a count."""
    times = next((int(own.value) for own in said.amounts("times") if own.value > 1 and said.part.what != "flash"), None)
    if not (said.named("every") or times or until):
        return list(steps)
    return [group("repeat", do=list(steps), every=_beats(said), until=list(until), times=times)]


def _with_one_beat(setting: Setting, steps: list[Node]) -> tuple[Setting, list[Node]]:
    """Make a beat the rule's trigger if it has no other, and else that of a repeat."""
    beats = [own for own in setting.when if own.head == "every"]
    repeat = steps[0] if len(steps) == 1 and isinstance(steps[0], Group) and steps[0].head == "repeat" else None
    if len(beats) == 1 < len(setting.when):
        repeat = (repeat or group("repeat", do=steps, until=setting.until)).holding("every", beats)
        return replace(setting, when=[own for own in setting.when if own not in beats], until=[]), [repeat]
    if len(beats) == 1 and repeat:
        return replace(setting, until=list(repeat["until"])), list(repeat["do"])
    return setting, steps


def _warns(node: Node) -> bool:
    return isinstance(node, Leaf) and "warns" in node.flags


def _timeout(setting: Setting, steps: Sequence[Node]) -> Leaf | None:
    """Return the end of "on with motion, off after 3 minutes", which is counted from when the motion stops."""
    match setting.when, [own for own in steps if not _warns(own)]:
        case [Leaf(verb="detect", ref=Ref(kind="motion" | "presence")) as motion], [Leaf() as first, Leaf() as last]:
            if last.verb == "off" and last.ref == first.ref and last.delay and not setting.until:
                return replace(motion, id=last.id, verb="clear", duration=last.delay, said=last.said)
    return None


class _Arranger:
    def __init__(self, clauses: Sequence[Said], mentions: Mentions) -> None:
        self.clauses, self.mentions = clauses, mentions
        self.actions = dict(enumerate((said for said in clauses if said.part.role in marks.ACTING), 1))
        self.notes = {said.part.what for said in clauses if said.part.role == "note"}
        self.asks = any(said.part.what == "ask" for said in self.actions.values())

    def _over(self, number: int, *roles: str) -> list[Said]:
        if self.actions[number].part.what == "ask" and len(self.actions) > 1:
            number += -1 if number > 1 else 1  # a question goes with what it asks about
        while number > 1 and (self.actions[number].part.role == "else" or "tap" in self.actions[number].part.flags):
            number -= 1
        found = [said for said in self.clauses if said.part.role in roles and _governs(said, number)]
        # An action with no trigger of its own goes with the one before.
        earlier = number > 1 and (number > 2 or self.actions[1].part.what != "ask")
        return self._over(number - 1, *roles) if not found and roles == _TRIGGERS and earlier else found

    def _repeats(self, number: int) -> bool:
        said = self.actions[number]
        return bool(said.named("every")) or (
            said.part.what in (*marks.MESSAGES, "flash") and len(self.actions) == 1 and "clears" not in said.part.flags
        )

    def _key(self, number: int) -> tuple[list[Said], list[Said]]:
        """Return what the actions of one rule have in common."""
        whens = self._over(number, *_TRIGGERS)
        switching = (n for n, own in self.actions.items() if own.part.what not in marks.MESSAGES)
        if self.actions[number].part.what in (*marks.MESSAGES, "wait"):
            number = next((n for n in switching if self._over(n, *_TRIGGERS) == whens), number)
        return whens, [] if self._repeats(number) else self._over(number, "until")

    def _steps(self, number: int, beaten: bool) -> list[Node]:
        said, before = self.actions[number], self.actions.get(number - 1)
        begins = before.part.start if before else -1
        awaited = [
            own for own in self.clauses if own.part.role == "await" and begins < own.part.start < said.part.start
        ]
        if number == len(self.actions):
            awaited += [own for own in self.clauses if own.part.role == "await" and own.part.start > said.part.start]
        nodes = [
            n for own in awaited for n in (times_in(own) if own.part.what in TIMED else [fact_in(own, self.mentions)])
        ]
        waits: list[Node] = [group("wait_for", any=nodes)] if nodes else []
        steps = acts_in(said, self.mentions)
        if said.part.role == "else" and self.asks:
            steps = [own.flagged("if_not") for own in steps]
        until = setting_of(self._over(number, "until"), self.mentions).until if self._repeats(number) else []
        return waits + (list(steps) if beaten else repeated(said, steps, until))

    def _laid(self, numbers: Sequence[int], shared: Sequence[Said], beaten: bool) -> list[Node]:
        """Return some actions as steps, with a branch for each run of them that has conditions of its own."""
        steps: list[Node] = []

        def own_checks(number: int) -> list[Said]:
            return [said for said in self._over(number, "if", "unless") if said not in shared]

        for checks, run in groupby(numbers, own_checks):
            places: dict[str, list[Node]] = {"do": [], "else": []}
            for number in run:
                places["else" if self.actions[number].part.role == "else" else "do"] += self._steps(number, beaten)
            found = setting_of(checks, self.mentions)
            branch = group("branch", only_if=found.only_if + found.when, do=places["do"], otherwise=places["else"])
            steps += [branch] if checks else places["do"] + places["else"]
        return steps

    def _shared(self, numbers: Sequence[int]) -> tuple[list[Said], list[int]]:
        """Return the conditions on a whole rule, and those of its actions that are for when its trigger is over."""
        checks = [self._over(number, "if", "unless") for number in numbers]
        shared = [said for said in checks[0] if all(said in own for own in checks)]
        otherwise = [n for n in numbers if self.actions[n].part.role == "else"]
        if not otherwise or self.asks or self._over(otherwise[0], "if", "unless") != shared:
            return shared, []
        # An "otherwise" answers the nearest condition, or with none, the trigger.
        if not (shared and self._key(numbers[0])[0]):
            return shared, otherwise
        before = self.actions[max(1, otherwise[0] - 1)].part.start
        nearest = min(shared, key=lambda said: abs(said.part.start - before))
        return [said for said in shared if said is not nearest], []

    def _rule(self, numbers: Sequence[int]) -> Group:
        (whens, untils), (shared, ending) = self._key(numbers[0]), self._shared(numbers)
        setting = setting_of(sorted((*whens, *shared, *untils), key=lambda said: said.part.start), self.mentions)
        beats = [beat for n in numbers for beat in _beats(self.actions[n])] if not (whens or setting.when) else []
        setting.when += beats[:1]
        setting = _as_days(setting)
        steps = self._laid([n for n in numbers if n not in ending], shared, bool(beats))
        setting, steps = _with_one_beat(setting, steps)
        setting = with_a_trigger(setting, steps)
        at_end = [step for n in ending for step in self._steps(n, False)]
        if not at_end and (quiet := _timeout(setting, steps)):
            last = next(own for own in leaves_in(*steps) if own.id == quiet.id and own.verb == "off")
            setting.until, steps, at_end = (
                [quiet],
                [own for own in steps if own is not last],
                [replace(last, delay=None)],
            )
        reverse = setting.reverse or "reverse" in self.notes or bool(at_end)
        return group(
            "rule", when=setting.when, only_if=setting.only_if, do=steps, until=setting.until, at_end=at_end,
            reverse=(reverse and not setting.until) or None,
        )  # fmt: skip

    def _standing(self, number: int, remedy: list[Node]) -> Group:
        said = self.actions[number]
        found = setting_of(self._over(number, *marks.GOVERNING), self.mentions)
        during = found.when + found.only_if
        valued = said.named("value", "color") or said.part.what not in (*marks.VERBS, "is", "set", "run", "mute")
        if not valued:
            return group(said.part.role, be=list[Node](acts_in(said, self.mentions)), during=during, remedy=remedy)
        if said.part.what not in marks.FACTS:
            steps: list[Node] = [*acts_in(said, self.mentions), *remedy]
            found = with_a_trigger(found, ())
            allowed = said.part.role == "always"
            return group(
                "rule", when=found.when, only_if=found.only_if, do=steps if allowed else [leaf("unsupported", said)]
            )
        breach = fact_in(said, self.mentions)
        if said.part.role == "always":
            breach = (
                replace(breach, negated=not breach.negated)
                if isinstance(breach, Leaf)
                else group("unless", of=[breach])
            )
        days = [own for own in during if is_about_days(own)]
        situation = [breach, *(own for own in during if own not in days)]
        return group("rule", when=[group("all_of", of=situation) if situation[1:] else breach], only_if=days, do=remedy)

    def _made(self) -> list[Node]:
        """Return the one rule of a request for a blueprint, a scene or a script."""
        number, said = next(
            ((n, own) for n, own in self.actions.items() if own.part.what in ("save", "blueprint")), (0, None)
        )
        if said is None or said.part.what == "blueprint":
            return [*blueprint_in(said, self.clauses, self.mentions)] if said else []
        others, sort = [n for n in self.actions if n != number], "script" if "script" in said.part.flags else "scene"
        steps = self._laid(others, (), beaten=False)
        if sort == "scene" and (said.named("thing") or not others):
            steps = [*as_it_is(said, self.mentions), *steps]
        when = setting_of([own for own in self.clauses if own.part.role in _TRIGGERS], self.mentions).when
        return [group("rule", when=[leaf("called", said, text=name_in(said), option=sort), *when], do=steps)]

    def rules(self) -> list[Node]:
        """Return the rules."""
        if not self.actions:
            governing = [said for said in self.clauses if said.part.role in marks.GOVERNING]
            found = with_a_trigger(setting_of(governing, self.mentions), ())
            return [group("rule", when=found.when, only_if=found.only_if, until=found.until)]
        if made := self._made():
            return made
        goals = [n for n, said in self.actions.items() if said.part.what in ("keep", "simulate")]
        standing = [n for n, said in self.actions.items() if said.part.role in ("never", "always") and n not in goals]
        following = [n for n, said in self.actions.items() if said.part.what == "follow"]
        plain = [n for n in self.actions if n not in standing + following + goals]
        remedies = [n for n in plain if standing and self._key(n)[0] in ([], self._key(standing[-1])[0])]
        remedy = [step for n in remedies for step in self._steps(n, False)]
        rules: list[Node] = [self._standing(n, remedy if n == standing[-1] else []) for n in standing]
        for n in following:
            found = setting_of(self._over(n, "if", "unless", "while"), self.mentions)
            follows, checks = list[Node](acts_in(self.actions[n], self.mentions)), found.when + found.only_if
            rules += [group("provided", only_if=checks, rules=follows)] if checks else follows
        rules += [
            throughout(
                setting_of(self._over(n, *marks.GOVERNING), self.mentions), acts_in(self.actions[n], self.mentions)
            )
            for n in goals
        ]
        plain = [n for n in plain if n not in remedies]
        together: dict[object, list[int]] = {}
        for n in plain:
            together.setdefault(tuple(map(tuple, self._key(n))), []).append(n)
        return rules + _with_halves([self._rule(numbers) for numbers in together.values()])


def throughout(setting: Setting, goals: Sequence[Node]) -> Group:
    """Return some goals with all that governs them as their situation. "From 7 until 11" is one stretch."""
    during = [*setting.when, *setting.only_if]
    for end in setting.until:
        start = next((own for own in during if isinstance(own, Leaf) and own.head in ("at", "after")), None)
        if start and isinstance(end, Leaf) and end.head == "at":
            hours = Timing("window", timing_of(start).start, timing_of(end).start)
            during[during.index(start)] = replace(start, head="between", timing=hours)
        else:
            during.append(
                replace(end, head="before") if isinstance(end, Leaf) and end.head == "at" else group("unless", of=[end])
            )
    # No one moment of its hours is meant by "randomly from 7 to 11".
    stretches = (
        replace(
            own, head="between", more=(), timing=replace(timing_of(own), kind="window", end=own.get("random_until"))
        )
        if isinstance(own, Leaf) and own.get("random_until")
        else own
        for own in during
    )
    return group("throughout", during=list(stretches), rules=list(goals))


def is_ending(first: Group, second: Group) -> bool:
    """Return whether a rule only ends what another begins, under no conditions of its own."""
    begun = [own.ref for own in leaves_in(*first["do"]) if own.verb in _BEGINS or (own.head == "do" and own.amounts)]
    ends = all(
        isinstance(own, Leaf) and own.verb in ENDS and own.ref in begun and not own.delay
        for own in second["do"]
        if not _warns(own)
    )
    plain = not any(own["until"] or own.get("reverse") or not own["when"] for own in (first, second))
    return ends and plain and all(own in first["only_if"] for own in second["only_if"])


def _with_halves(rules: Sequence[Group]) -> list[Node]:
    """Make one rule of two halves, so that its conditions do not hold up its ending."""
    if len(rules) != 2 or not is_ending(*rules):
        return list(rules)
    first, second = rules
    by_clock = all(own.head == "at" for own in second["when"])
    shared = [own for own in second["only_if"] if by_clock and not (isinstance(own, Leaf) and own.timing)]
    whole = first.holding("until", second["when"]).holding("at_end", second["do"])
    whole = whole.holding("only_if", [own for own in first["only_if"] if own not in shared])
    return [group("provided", only_if=shared, rules=[whole]) if shared else whole]


def with_ids(meaning: Group, first: int = 1) -> Group:
    """Return a tree whose groups are numbered, and then its leaves in the order of their words.

    The rules give a new clause the id after the last leaf's, so no group may come later.
    """
    places = sorted((own.id, n) for n, own in enumerate(leaves_in(meaning)))
    ids = iter(sorted(range(len(places)), key=lambda rank: places[rank][1]))
    groups, first = count(first), first + sum(isinstance(node, Group) for node in nodes_in(meaning))

    def numbered(node: Node) -> Node:
        if isinstance(node, Leaf):
            return replace(node, id=first + next(ids))
        return replace(
            node, places=tuple((name, tuple(map(numbered, held))) for name, held in node.places), id=next(groups)
        )

    whole = numbered(meaning)
    assert isinstance(whole, Group)
    return whole


def arranged(clauses: Sequence[Said], loose: Said) -> Group:
    """Return the meaning of a request."""
    mentions = Mentions(clauses, loose)
    arranger = _Arranger(clauses, mentions)
    whole = group("automation", rules=arranger.rules())
    # What cannot be done or read is asked about as a remark, and the rest stands without it.
    gaps = list(dict.fromkeys(own for own in leaves_in(whole) if own.role == "unknown"))
    whole = rebuilt(
        whole, lambda node: [] if node in gaps or (isinstance(node, Group) and _is_hollow(node)) else [node]
    )
    notes = (said for said in clauses if said.part.role == "note" and said.part.what in ("other", "unclear"))
    gaps += [leaf("unsupported" if said.part.what == "other" else "unclear", said) for said in notes]
    topics = (
        []
        if arranger.actions
        else [leaf("topic", loose, ref=ref) for ref in mentions.things(loose)[:1] if ref.terms and loose.slots]
    )
    routine = "routine" in arranger.notes or any(timing_of(own).repeats for own in leaves_in(whole))
    whole = whole.having("once", "once" in arranger.notes or None).having("every_time", routine or None)
    return with_ids(whole.holding("remarks", [*gaps, *topics]))


def _is_hollow(node: Group) -> bool:
    """Return whether a group has lost what it was there for."""
    needed = {"branch": ("do", "otherwise"), "repeat": ("do",), "never": ("be",), "always": ("be",)}.get(node.head)
    return not any(node[place] for place in needed) if needed else not node.places and node.head != "rule"
