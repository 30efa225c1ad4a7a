"""A plan in plain words. Given back as a request, the words make the same plan."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..model.plan import (
    CALENDAR,
    AnyOf,
    At,
    Branch,
    Dates,
    Do,
    Every,
    Exceeds,
    Fact,
    Flash,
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
    Startup,
    Step,
    Tell,
    Trigger,
    Value,
    Wait,
    WaitFor,
    Window,
    negate,
    walk,
)
from ..model.values import Clock
from .fact_words import FactWords


def _overlaid(under: Any, over: Any) -> Any:
    """Return nested tables with some of their entries replaced."""
    if not (isinstance(under, Mapping) and isinstance(over, Mapping)):
        return over
    return {**under, **{key: _overlaid(under.get(key), entry) for key, entry in over.items()}}


class Wording(FactWords):
    """Puts triggers, steps and whole plans into words."""

    def stating(self) -> Wording:
        """Return the wording for facts that stand as sentences of their own, rather than after a "when"."""
        replies = _overlaid(self.pack.replies, self.pack.replies.get("stated", {}))
        return Wording(replace(self.pack, replies=replies), self.home, self.today, self.brief)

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
            case Is(held=held) if held < 0:
                return self.fact(source)
            case _:
                return self.pack.say("when.fact", fact=self.fact(source, moment))

    def triggers(self, triggers: Sequence[Trigger]) -> str:
        """Return the triggers of a rule, any of which sets it off."""
        joint = "and" if all(isinstance(source, At) for source in triggers) else "or"
        return self.pack.listed([self._trigger(source, moment=True) for source in triggers], joint)

    def _setting(self, step: Do, name: str, value: Value) -> str:
        if isinstance(value, tuple):
            return self.color(value)
        if isinstance(value, str):
            return self.pack.say("setting.preset", value=self.term(value)) if name == "preset" else self.term(value)
        if name == "transition":
            return self.pack.say("setting.transition", length=self.length(int(value)))
        unit = self.home.things[step.things[0]].kind.settings[name].unit
        return self.pack.say(
            f"setting.{name}", value=self.quantity(value, self.home.temperature_unit if unit == "°" else unit)
        )

    def _do(self, step: Do) -> str:
        kind, names = self.home.things[step.things[0]].kind, self.names(step.things)
        values = self.pack.listed([self._setting(step, *setting) for setting in step.settings])
        command = step.command and self.pack.say(
            next(
                k for k in (f"commands.{kind.id}.{step.command}", f"commands.any.{step.command}") if self.pack.entry(k)
            ),
            name=names,
        )
        if command and values:
            return self.pack.say("step.both", command=command, values=values)
        return command or self.pack.say("step.set", name=names, values=values)

    def _tell(self, step: Tell) -> str:
        to = self.names(step.to) if step.to else self.pack.say("step.nobody")
        what = [self.pack.say("step.text", text=step.text)] if step.text else []
        what += [self.pack.say("step.reading", name=self.names(step.reports))] if step.reports else []
        key = f"step.{'speak' if step.spoken else 'push'}{'' if what else '_news'}"
        return self.pack.say(key, to=to, what=self.pack.listed(what)) + (
            self.pack.say("step.cause") if step.names_cause else ""
        )

    def _step(self, step: Step) -> str:
        say = self.pack.say
        match step:
            case Do():
                return self._do(step)
            case Flash(things, seconds, times, color):
                name = self.pack.joined([self.names(things), *([self.color(color)] if color else [])], " ")
                return say(
                    "step.flash_times" if times else "step.flash_for" if seconds else "step.flash",
                    name=name,
                    times=times,
                    length=self.length(seconds or 0),
                )
            case Tell():
                return self._tell(step)
            case Wait(seconds):
                return say("step.wait", length=self.length(seconds))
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
            say("step.repeat", steps=self.steps(step.steps), length=self.length(step.seconds))
            + (say("step.times", times=step.times) if step.times else "")
            + (say("step.until", facts=self.pack.listed(ends, "or")) if ends else "")
            + "".join(say("step.within", time=self.window(window)) for window in hours)
        )

    def steps(self, steps: Sequence[Step]) -> str:
        """Return steps in order; those that follow a wait come "then", and those that follow a branch "either way"."""
        cut = next((n for n, step in enumerate(steps[:-1], 1) if isinstance(step, Branch)), 0)
        if cut and (rest := self.steps(steps[cut:])):
            return self.pack.say("step.either_way", first=self.steps(steps[:cut]), steps=rest)
        runs: list[list[str]] = [[]]
        for step in steps:
            if isinstance(step, Wait | WaitFor):
                runs += [[self._step(step)], []]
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

    def rule(self, rule: Rule, once: bool = False) -> str:
        """Return one rule as a sentence."""
        say = self.pack.say
        when, facts = self._when(rule)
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
        steps = [self.steps(rule.steps), *(self.fact(fact) for fact in facts if isinstance(fact, Rested))]
        first, then = (", ".join(filter(None, half)) for half in (parts, steps))
        return self.sentence(say("when.rule", when=first, steps=then) if first and then else first or then)

    def summary(self, plan: Plan) -> str:
        """Return a whole plan."""
        return " ".join(self.rule(rule, plan.once) for rule in plan.rules)

    def title(self, plan: Plan) -> str:
        """Return a short name for the automation."""
        rule = plan.rules[0]
        steps = [step for step in walk(rule.steps) if not isinstance(step, Branch | Repeat)]
        first = next(
            (step for step in steps if not isinstance(step, Remember | Wait | WaitFor)), next(iter(steps), Remember(()))
        )
        if isinstance(first, Do) and len(first.things) > 2:
            what = self._do(replace(first, things=first.things[:1])) + self.pack.say("step.and_more")
        else:
            what = self._step(first)
        return self.sentence(
            self.pack.say("when.title", steps=what, when=self.triggers(rule.triggers[:2]))
        ).removesuffix(".")
