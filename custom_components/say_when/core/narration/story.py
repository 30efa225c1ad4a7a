"""A whole automation in words: a gist if it is long, its rules, and the scripts that it calls."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..existing.catalogue import Existing
from ..existing.configs import SECTIONS, Config, data_of, holders, is_template, kind_of, listed, section_key
from ..existing.effects import effects_of
from ..existing.plans import is_complete
from ..existing.unguarded import is_own
from ..language.pack import Pack
from ..model.plan import AnyOf, Branch, Not, all_steps
from ..output.automation import automation
from ..output.words import Wording
from .claims import ALWAYS, Claim, all_of
from .conditions import MALFORMED
from .naming import Subject
from .steps import NESTING, Steps, Told
from .terms import Entity
from .triggers import Numbered, numbered

LONG = 70
"""From this many words, a gist comes first."""
_DATED = re.compile(r"weekday|now\(|workday|date|calendar|\bday")
"""What shows that a condition may keep a time from being "every day"."""
_MOST_SCRIPTS = 8
_MOST_IN_GIST = 4
_KNOWN_KEYS = (
    "id", "alias", "description", "mode", "max", "max_exceeded", "trace", "initial_state", "variables",
    "trigger_variables", "hide_entity", "note", *SECTIONS, *(section[:-1] for section in SECTIONS),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Story:
    """What an automation does."""

    text: str
    complete: bool
    gist: str = ""

    def whole(self, pack: Pack) -> str:
        """Return the gist, if there is one, and then all of it."""
        return pack.say("told.gist.first", gist=self.gist, text=self.text) if self.gist else self.text


def _ids_chosen(option: Any) -> set[str]:
    """Return the ids of the triggers that an option of a `choose` is for."""
    checks = [
        own for own in listed(option.get("conditions")) if isinstance(own, dict) and own.get("enabled", True) is True
    ]
    return next(({*map(str, listed(own.get("id")))} for own in checks if own.get("condition") == "trigger"), set())


class Narrator(Steps):
    """Tells one automation."""

    def begin(self, entry: Existing, config: Config) -> Numbered:
        """Take an automation's variables, as they are for any of its triggers, and return those."""
        self.variables = {"this": Entity(Subject(self.say("this"), entry.entity_id))}
        self.define(config.get("trigger_variables"))
        triggers = [own for own in numbered(config.get(section_key(config, "triggers"), [])) if self.is_enabled(own[1])]
        self._enter(config, triggers)
        return triggers

    def _enter(self, config: Config, triggers: Numbered) -> None:
        self.was_trigger, self.waited = lambda ids: self.fired_among(triggers, ids), False
        self.variables["trigger"] = self.trigger_variable(triggers)
        own = [node["variables"] for _, node in triggers if node.get("variables")]
        self.define(own[0] if len(triggers) == 1 and own else None)
        self.define(config.get("variables"))

    def _groups(self, triggers: Numbered, actions: Sequence[Any]) -> list[Numbered]:
        """Return the triggers in sets that each have a rule of their own, where all that is done goes by trigger."""
        if any(node.get("variables") for _, node in triggers):
            return [[own] for own in triggers]
        options = actions[0].get("choose", []) if len(actions) == 1 and isinstance(actions[0], dict) else []
        groups: dict[tuple[bool, ...], list[tuple[str, Config]]] = {}
        chosen = [_ids_chosen(own) for own in options if isinstance(own, dict)]
        for own in triggers:
            groups.setdefault(tuple(own[0] in ids for ids in chosen) if all(chosen) else (), []).append(own)
        return list(groups.values())

    def _sentences(self, lead: str, steps: Sequence[Told]) -> str:
        """Return steps after some opening words. Each branch or loop ends a sentence."""
        runs: list[list[Told]] = [[]]
        for step in steps:
            runs[-1].append(step)
            runs += [[]] if step.sort in NESTING else []
        first, *others = [self.in_a_row(run) for run in runs if run] or [self.say("nothing")]
        ends = (run[-1].sort for run in runs if run)
        # A colon shows that the conditions before it govern all that follows.
        key = "told.governing" if others or (steps and steps[0].sort in ("branch", "guard", "fork")) else "when.rule"
        texts = [self.pack.say(key, when=lead, steps=first) if lead else first]
        texts += [self.say(f"next.{end}", steps=words) for end, words in zip(ends, others, strict=False)]
        return " ".join(map(self.wording.sentence, texts))

    def _is_dated(self, time: Any) -> bool:
        """Return whether a trigger's time is an entity that holds a date too."""
        entity_id = str(time.get("entity_id") if isinstance(time, dict) else time)
        return entity_id.startswith("sensor.") or bool("." in entity_id and self.attribute_of(entity_id, "has_date"))

    def _rule(self, config: Config, triggers: Numbered) -> str:
        self._enter(config, triggers)
        nodes = [node for _, node in triggers]
        conditions = [own for own in config.get(section_key(config, "conditions"), []) if self.is_enabled(own)]
        # Hours and days read best beside the trigger: "at 7 am on weekdays".
        timed = [
            own
            for own in conditions
            if isinstance(own, dict) and own.keys() <= {"condition", "weekday"} and own.get("condition") == "time"
        ][:1] * (len(nodes) == 1)
        claim = self.all_hold([own for own in conditions if own not in timed])
        lead, days = self.when(nodes), ALWAYS.times
        with suppress(*MALFORMED):
            days = ("weekday", self.days(timed[0].get("weekday"))) if timed else None
        if days and 0 < len(days[1]) < 7:
            lead = self.pack.say(
                "when.timed" if kind_of(nodes[0], "triggers") in ("time", "sun") else "when.limited",
                when=lead,
                times=self.wording.weekdays(days[1]),
            )
        else:
            claim = all_of(self.pack, (self.all_hold(timed), claim))
            if (
                all(kind_of(node, "triggers") in ("time", "sun") and "weekday" not in node for node in nodes)
                and not any(self._is_dated(own) for node in nodes for own in listed(node.get("at")))
                and not _DATED.search(str([conditions, config.get("variables")]))
            ):
                lead = self.pack.say("when.timed", when=lead, times=self.pack.say("when.daily"))
        if claim.settled is False:
            return self.wording.sentence(self.pack.say("when.rule", when=lead, steps=self.say("nothing")))
        lead += f", {self.pack.say('when.if', facts=claim.so)}" if claim.settled is None else ""
        return self._sentences(lead, self.steps(config.get(section_key(config, "actions"), [])))

    def _remarks(self, config: Config) -> list[str]:
        waits = any(word in str(config.get(section_key(config, "actions"))) for word in ("'delay'", "'wait_"))
        remarks = [self.say("restarts")] if waits and config.get("mode") == "restart" else []
        remarks += [self.say("carries_on")] * ("'continue_on_error': True" in str(config))
        self.complete &= config.keys() <= set(_KNOWN_KEYS)
        return remarks + [self.say("starts_off")] * (config.get("initial_state") in (False, "off"))

    def _scripts(self) -> list[str]:
        told: dict[str, str] = {}
        self.unknown, self.was_trigger = "given", lambda _: Claim(settled=False)
        for entity_id in self.scripts:  # it grows as they call others
            config = None if self.discreet or entity_id in told else self.directory.script(entity_id)
            if config is None or len(told) >= _MOST_SCRIPTS:
                self.complete &= entity_id in told
                continue
            self.variables = {"this": Entity(self.subject(entity_id))}
            self.define(config.get("variables"))
            steps = self._sentences("", self.steps(config["actions"]))
            told[entity_id] = self.wording.sentence(self.say("script", name=self.entity(entity_id), steps=steps))
        return list(told.values())

    def _gist(self, entry: Existing, triggers: Numbered) -> str:
        effects = effects_of(entry.config, entry.names, deep=False)
        ids = list(dict.fromkeys(own.thing for own in effects if own.thing))
        # A template or a loop can reach things that are not named.
        unnamed = any(
            not own.tells and is_template([held.get("entity_id") for held in holders(own.node)]) for own in effects
        )
        rest = "others_too" if len(ids) > _MOST_IN_GIST else "" if not unnamed else "perhaps_others" if ids else "some"
        named = [*map(self.entity, ids[:_MOST_IN_GIST]), *([self.say(f"gist.{rest}")] if rest else ())]
        does = [self.say("gist.acts", things=self.pack.listed(named))] * bool(named)
        does += [self.say("gist.tells")] * any(own.tells for own in effects)
        does += [self.say("gist.calls")] * any(not (own.thing or own.tells or unnamed) for own in effects)
        when = self.when([node for _, node in triggers[:2]]) + self.say("gist.others") * (len(triggers) > 2)
        return self.say("gist.whole", when=when, does=self.pack.listed(does) or self.say("gist.calls"))

    def deeds(self, entry: Existing, trigger: str | None) -> str:
        """Return what an automation does once it runs, as if set off by the triggers that have some id."""
        triggers = self.begin(entry, entry.bare)
        self._enter(entry.bare, [own for own in triggers if trigger in (None, own[0])])
        return self._sentences("", self.steps(entry.bare.get(section_key(entry.bare, "actions"), [])))

    def tell(self, entry: Existing, with_scripts: bool) -> Story:
        """Return all that an automation does."""
        config = entry.bare
        if "use_blueprint" in config:
            path = config["use_blueprint"].get("path") if isinstance(config["use_blueprint"], dict) else ""
            return Story(self.say("no_blueprint", path=self.quoted(path)), False)
        triggers = self.begin(entry, config)
        start, texts = dict(self.variables), []
        for group in self._groups(triggers, config.get(section_key(config, "actions"), [])) if triggers else ():
            self.variables = dict(start)
            texts.append(self._rule(config, group))
        if not triggers:
            texts.append(
                self._sentences(self.say("by_hand_only"), self.steps(config.get(section_key(config, "actions"), [])))
            )
        long = len(" ".join(texts).split()) >= LONG
        gist = self._gist(entry, triggers) if long and triggers else ""
        texts += [*self._remarks(config), *(self._scripts() if with_scripts else ())]
        if with_scripts and (blueprint := self.directory.blueprint(entry.entity_id)):
            texts.append(self.say("from_blueprint", name=self.quoted(blueprint.name)))
        texts += [self.say("intricate")] * self.intricate
        return Story(" ".join(texts), self.complete and not self.intricate, gist)


def _outline(entry: Existing) -> tuple[set[str], set[str]]:
    """Return what sets an automation off and what it calls, however those are arranged."""
    triggers = (part.node for part in entry.parts if part.section == "triggers")
    calls = effects_of(entry.bare, entry.names, deep=False)
    return (
        {
            str(sorted((key, str(own)) for key, own in node.items() if key not in ("id", "weekday")))
            for node in triggers
        },
        {str((own.action, own.thing, sorted(map(str, data_of(own.node).items())))) for own in calls},
    )


def _is_as_written_here(entry: Existing, wording: Wording) -> bool:
    """Return whether an automation is what its plan would be written as, so that the plan leaves nothing out."""
    plan = entry.plan
    if not (is_own(entry.config) and plan.rules and is_complete(plan)):
        return False
    try:
        written = entry.with_config(automation(plan, wording, str(entry.config.get("id")), "", ()))
    except MALFORMED:
        return False
    if all(written.bare.get(section, []) == entry.bare.get(section, []) for section in SECTIONS):
        return True
    # A change arranges the same parts otherwise. Only what is nested could then be told wrongly.
    nested = any(isinstance(step, Branch) for step in all_steps(plan))
    nested |= any(isinstance(fact, Not | AnyOf) for rule in plan.rules for fact in rule.conditions)
    return not nested and _outline(written) == _outline(entry)


def story_of(entry: Existing, wording: Wording, with_scripts: bool = False, discreet: bool = False) -> Story:
    """Return what an automation does. One that was made here is told as it was read back."""
    if _is_as_written_here(entry, wording):
        return Story(wording.summary(entry.plan), True)
    story = Narrator(entry.names, wording, discreet).tell(entry, with_scripts)
    # The forecasts, counts and fades that are written here are beyond the templates that people write.
    if not story.complete and is_own(entry.config) and entry.plan.rules:
        return Story(wording.summary(entry.plan), False)
    return story
