"""A plan in plain words. Given back as a request, the words make the same plan."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..model.making import Called, Filled, Given, Input
from ..model.outlook import Cheapest, Forecast
from ..model.places import Matching
from ..model.plan import (
    CALENDAR,
    AnyOf,
    At,
    Branch,
    ByHand,
    Counted,
    Dates,
    Do,
    Every,
    Exceeds,
    Fact,
    Flash,
    Gate,
    Govern,
    Is,
    Kept,
    Level,
    Located,
    Not,
    Now,
    Phrase,
    Plan,
    Remember,
    Repeat,
    Rested,
    Restore,
    Rule,
    Scheduled,
    Startup,
    Step,
    Swing,
    Tapped,
    Tell,
    Trigger,
    Wait,
    WaitFor,
    Window,
    atoms,
    negate,
    walk,
)
from ..model.values import DAY, HOUR, Clock
from .act_words import ActWords
from .facts import HOME


def _overlaid(under: Any, over: Any) -> Any:
    """Return nested tables with some of their entries replaced."""
    if not (isinstance(under, Mapping) and isinstance(over, Mapping)):
        return over
    return {**under, **{key: _overlaid(under.get(key), entry) for key, entry in over.items()}}


def _for_each_at_home(steps: Sequence[Step]) -> dict[Step, Tell]:
    """Return the steps that send one message to each of several people who is at home."""
    found: dict[Step, Tell] = {}
    for step in steps:
        match step:
            case Branch((Located(people, zone, False),), (Tell() as message,), ()) if (people, zone) == (
                message.to,
                HOME,
            ):
                found[step] = message
    return found if len(found) > 1 and len({replace(own, to=()) for own in found.values()}) == 1 else {}


class Wording(ActWords):
    """Puts triggers, steps and whole plans into words."""

    def stating(self) -> Wording:
        """Return the wording for facts that stand as sentences of their own, rather than after a "when"."""
        replies = _overlaid(self.pack.replies, self.pack.replies.get("stated", {}))
        return Wording(replace(self.pack, replies=replies), self.home, self.today, self.brief)

    def terse(self) -> Wording:
        """Return the wording for a name, which has no articles and no more words than it needs."""
        replies = _overlaid(self.pack.replies, self.pack.replies["terse"])
        return Wording(replace(self.pack, replies=replies), self.home, self.today, brief=True)

    def news(self, source: Trigger, name: str | None = None) -> str:
        """Return a trigger as something that has just come about."""
        if isinstance(source, Is | Level | Exceeds | Located):
            momentary = isinstance(source, Is) and source.state in ("press", "change", "finish")
            return self.stating().fact(source, momentary, name)
        return self.triggers([source])

    def _trigger(self, source: Trigger, moment: bool) -> str:
        match source:
            case At(point):
                offset = not isinstance(point, Clock) and point.offset
                key = "when.at" if isinstance(point, Clock) else "when.at_sun"
                return self.point(point) if offset else self.pack.say(key, time=self.point(point))
            case Every(seconds):
                return self.pack.say("when.every", length=self.interval(seconds))
            case Startup() | Now():
                return self.pack.say("when.startup" if isinstance(source, Startup) else "when.now")
            case Phrase(text):
                return self.pack.say("when.phrase", text=text)
            case Kept():
                return self.unknown("trigger", source)
            case Scheduled() | Counted() | Swing() | Cheapest() | Called() | Filled():
                return self._occasion(source)
            case Is(held=held) if held < 0:
                return self.fact(source)
            case _:
                return self.pack.say("when.fact", fact=self.fact(source, moment))

    def _input(self, wanted: Input, value: Given) -> str:
        if isinstance(value, tuple):
            words = self.names(value)
        elif isinstance(value, float) and wanted.selector in ("time", "duration"):
            words = self.point(Clock(int(value))) if wanted.selector == "time" else self.length(int(value))
        else:
            words = (
                self.quantity(value, wanted.unit)
                if isinstance(value, float)
                else self.pack.say("step.text", text=value)
            )
        return self.pack.say("making.input", name=wanted.name, value=words)

    def _occasion(self, source: Scheduled | Gate | Cheapest | Called | Filled) -> str:
        say = self.pack.say
        match source:
            case Scheduled(things, offset):
                key = f"when.set_time{'_before' if offset < 0 else '_after' if offset else ''}"
                return say(key, name=self.names(things, "or"), length=self.length(abs(offset)))
            case Counted(fact, times, within):
                key = f"when.counted{'_today' if within == DAY else '_within' if within else ''}"
                return say(key, fact=self.fact(fact, moment=True), times=times, length=self.length(within))
            case Swing(things, by, within):
                amount = self.quantity(abs(by), self.home.things[things[0]].unit)
                return say(
                    "when.rises" if by > 0 else "when.falls",
                    name=self.names(things),
                    by=amount,
                    length=self.length(within),
                )
            case Cheapest():
                return say(f"cheapest.{source.edge or 'begin'}", hours=self.cheapest(source))
            case Called(sort, name):
                return say(f"making.{sort}", name=name)
            case Filled(blueprint, inputs):
                each = self.pack.listed([self._input(*own) for own in inputs])
                return say("making.filled" if inputs else "making.blueprint", name=blueprint.name, inputs=each)

    def triggers(self, triggers: Sequence[Trigger]) -> str:
        """Return the triggers of a rule, any of which sets it off."""
        joint = "and" if all(isinstance(source, At) for source in triggers) else "or"
        return self.pack.listed([self._trigger(source, moment=True) for source in triggers], joint)

    def _step(self, step: Step) -> str:
        say = self.pack.say
        match step:
            case Do():
                return self.do(step)
            case Govern(automation, command, name):
                return say(f"step.automation.{command}", name=name or automation)
            case Counted() | Swing():
                return self._occasion(step)
            case Flash(things, seconds, times, color):
                name = self.pack.joined([self.names(things), *([self.color(color)] if color else [])], " ")
                return say(
                    "step.flash_times" if times else "step.flash_for" if seconds else "step.flash",
                    name=name,
                    times=times,
                    length=self.length(seconds or 0),
                )
            case Tell():
                return self.tell(step)
            case Wait(seconds, spread):
                key = "step.wait" if not spread else "step.wait_between" if seconds else "step.wait_up_to"
                return say(key, length=self.length(seconds), most=self.length(seconds + spread))
            case WaitFor((Tapped(), *_), timeout):
                return say("step.wait_for_tap", length=self.length(timeout)) if timeout != HOUR else ""
            case WaitFor(triggers):
                each = [
                    self.point(t.point)
                    if isinstance(t, At)
                    else self.fact(t, True)
                    if isinstance(t, Is | Level | Exceeds | Located)
                    else self._trigger(t, True)
                    for t in triggers
                ]
                return say("step.wait_for", what=self.pack.listed(each, "or"))
            case Kept():
                return self.unknown("wait" if step.source.startswith('{"delay"') else "action", step)
            case Remember():
                return ""
            case Restore(things):
                return say("step.restore", name=self.names(things))
            case Branch():
                return self._branch(step)
            case Repeat():
                return self._repeat(step)

    def _branch(self, step: Branch) -> str:
        if all(isinstance(fact, Not) and isinstance(fact.facts[0], Tapped) for fact in step.facts):
            return self.pack.say("step.unanswered", steps=self.steps(step.then))
        match step:
            case Branch((Not((ByHand() | Forecast() as fact,)),), then, ()):
                return self.pack.say("step.except", facts=self.fact(fact), steps=self.steps(then))
        if any(isinstance(own, Tell) and (own.listing,) == step.facts for own in walk(step.then)):
            return self.steps(step.then) + self.pack.say("report.if_any")
        facts = self.pack.listed([self.fact(fact) for fact in step.facts])
        text = self.pack.say("step.if", facts=facts, steps=self.steps(step.then))
        # After a branch within a branch, a bare "otherwise" could answer either.
        key = "step.unless" if any(isinstance(own, Branch) for own in step.then) else "step.otherwise"
        return self.pack.say(key, first=text, facts=facts, steps=self.steps(step.otherwise)) if step.otherwise else text

    def _over(self, fact: Fact) -> str:
        return self.pack.listed(
            [self.fact(negate(own)) for own in (fact.facts if isinstance(fact, AnyOf) else (fact,))]
        )

    def _repeat(self, step: Repeat) -> str:
        say, hours = self.pack.say, [fact for fact in step.facts if isinstance(fact, Window)]
        stops = [stop for stop in step.stops if isinstance(stop, Is)]
        covered = {stop.things for stop in stops}
        lasting = (fact for fact in step.facts if fact not in hours and getattr(fact, "things", None) not in covered)
        ends = [*(self.fact(stop, moment=True) for stop in stops), *map(self._over, lasting)]
        return (
            say("step.repeat", steps=self.steps(step.steps), length=self.interval(step.seconds))
            + (say("step.times", times=step.times) if step.times else "")
            + (say("step.until", facts=self.pack.listed(ends, "or")) if ends else "")
            + "".join(say("step.within", time=self.window(window)) for window in hours)
        )

    def _to_those_at_home(self, steps: Sequence[Step], each: Mapping[Step, Tell]) -> str:
        people = [message.to[0] for message in each.values()]
        reached = {person for person in self.home.people if self.home.things[person].handles}
        to = self.pack.say(
            "people.at_home" if set(people) == reached else "people.of_them_at_home", names=self.names(people)
        )
        first = min(map(steps.index, each))
        before, after = self.steps(steps[:first]), self.steps([own for own in steps[first:] if own not in each])
        return self.pack.joined([*filter(None, (before, self.tell(next(iter(each.values())), to), after))], "; ")

    def steps(self, steps: Sequence[Step]) -> str:
        """Return steps in order; those that follow a wait come "then", and those that follow a branch "either way"."""
        if home := _for_each_at_home(steps):
            return self._to_those_at_home(steps, home)
        if taps := [
            own for own in steps if isinstance(own, Branch) and any(isinstance(f, Tapped) for f in atoms(own.facts))
        ]:
            return self.pack.joined(
                [*filter(None, [self.steps([own for own in steps if own not in taps])]), *map(self._branch, taps)], "; "
            )
        cut = next((n for n, step in enumerate(steps[:-1], 1) if isinstance(step, Branch)), 0)
        if cut and (rest := self.steps(steps[cut:])):
            return self.pack.say("step.either_way", first=self.steps(steps[:cut]), steps=rest)
        runs: list[list[str]] = [[]]
        for step in steps:
            if isinstance(step, Wait | WaitFor):
                runs += [[text] if (text := self._step(step)) else [], []]
            elif isinstance(step, Kept) and step.like and (run := next(filter(None, reversed(runs)), None)):
                run[-1] += self.pack.say("unknown.more")
            elif text := self._step(step):
                runs[-1].append(text)
        return self.pack.say("step.then").join(self.pack.listed(run) for run in runs if run)

    def _when(self, rule: Rule) -> tuple[str, list[Fact]]:
        """Return a rule's triggers in words, and the conditions that those words leave unsaid."""
        windows: dict[Trigger, Fact] = {At(fact.start): fact for fact in rule.conditions if isinstance(fact, Window)}
        joint = [f for t in rule.triggers for f in rule.conditions if f == t or f is windows.get(t)]
        rest = [fact for fact in rule.conditions if fact not in joint]
        if len(rule.triggers) < 2 or len(joint) != len(rule.triggers):
            return self.triggers(rule.triggers), list(rule.conditions)
        if all(isinstance(fact, Window) for fact in joint):
            times = self.pack.listed([self._trigger(source, moment=True) for source in rule.triggers], "or")
            return self.pack.say("when.later", times=times), rest
        return self.pack.say("when.fact", fact=self.pack.listed([self.fact(fact) for fact in joint])), rest

    def _made(self, made: Called, steps: Sequence[Step]) -> str:
        kept = (own.things for own in steps if isinstance(own, Remember) and made.sort == "scene")
        each = [*(self.pack.say("making.as_it_is", name=self.names(things)) for things in kept), self.steps(steps)]
        holds = self.pack.listed([words for words in each if words])
        return self.sentence(self.pack.say("making.rule", made=self._occasion(made), steps=holds))

    def rule(self, rule: Rule, once: bool = False) -> str:
        """Return one rule as a sentence."""
        say = self.pack.say
        if rule.triggers and isinstance(made := rule.triggers[0], Called):
            return self._made(made, rule.steps)
        when, facts = self._when(rule)
        facts = [f for f in facts if not any(isinstance(s, Tell) and s.listing == f for s in walk(rule.steps))]
        unsent = (
            say("report.if_any")
            if any(isinstance(fact, Matching) and fact not in facts for fact in rule.conditions)
            else ""
        )
        times = self.times(facts)
        dated = any(isinstance(fact, CALENDAR) for fact in facts)
        if not dated and rule.triggers and all(isinstance(t, At) for t in rule.triggers):
            times.append(say("when.next" if once else "when.daily"))
        elif once and not any(isinstance(fact, Dates) for fact in facts) and Now() not in rule.triggers:
            times.append(say("when.next"))
        checks = [self.fact(fact) for fact in facts if not isinstance(fact, (Window, Rested, Not, *CALENDAR))]
        mixed = any(isinstance(fact, AnyOf) for fact in facts)  # "A or B and C" could be heard two ways
        timed = "when.timed" if all(isinstance(t, At | Every) for t in rule.triggers) else "when.limited"
        parts = [
            say(timed, when=when, times=" ".join(times)).strip(" ,") if times else when,
            *([say("when.if", facts=self.pack.listed(checks, "and_if" if mixed else "and"))] if checks else []),
        ]
        parts += [
            say("when.unless", facts=self.pack.listed([self.fact(f) for f in fact.facts]))
            for fact in facts
            if isinstance(fact, Not)
        ]
        steps = [
            self.steps(rule.steps) + unsent if unsent else self.steps(rule.steps),
            *(self.fact(fact) for fact in facts if isinstance(fact, Rested)),
        ]
        first, then = (", ".join(filter(None, half)) for half in (parts, steps))
        return self.sentence(say("when.rule", when=first, steps=then) if first and then else first or then)

    def summary(self, plan: Plan) -> str:
        """Return a whole plan."""
        return " ".join(self.rule(rule, plan.once) for rule in plan.rules)
