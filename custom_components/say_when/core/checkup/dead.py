"""Entities and actions that an automation relies on, and that have gone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from rapidfuzz import fuzz

from ..existing.catalogue import Existing
from ..existing.configs import Config, data_of, is_template
from ..existing.effects import mentions_in
from ..existing.pruning import without_entity, without_steps
from ..existing.replacing import UnfitError, replaced
from ..model.change import Change
from ..model.home import Thing
from ..tagging.index import concepts_in
from ..tagging.tokens import name_keys
from ..upkeep.finding import stems_of
from .survey import Finding, Survey

_OUT_FOR = timedelta(days=2)
"""An entity that has been unavailable for less than this may well come back."""
_NEAR, _CLEARLY = 75, 8
_RARE = 4
_ALWAYS_THERE = ("zone.home", "sun.sun")


def _is_of_a_sort(thing: Thing, key: str, survey: Survey) -> bool:
    """Return whether a thing is what the words of an id speak of: a room's thermometer is not its lost lux sensor."""
    pack, index = survey.pack, survey.context.search.index
    concepts = (
        {own for own, _ in concepts_in(name_keys(key.replace("_", " "), pack), pack)}
        - pack.groups["places"]
        - pack.groups["soft"]
        - {"sensor"}
    )
    return all(
        thing.id in index.by_nature.get(own, ()) or thing.id in index.by_concept.get(own, ())
        for own in concepts & (pack.groups["measures"] | {"motion", "door", "window"})
    )


class _Gone:
    """Knows which entities have gone, and what may have taken their places."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._known: dict[str, str | None] = {}
        self._heirs: dict[str, str | None] = {}
        calls = (own for entry in survey.entries for own in survey.effects(entry) if own.action == "scene.create")
        self._made = {f"scene.{data_of(own.node).get('scene_id')}" for own in calls}

    def _how(self, entry: Existing, entity_id: str) -> str | None:
        survey, listed = self._survey, self._survey.listed(entry, entity_id)
        if listed is None:
            if entity_id in self._made or entity_id in _ALWAYS_THERE or entry.names.directory.script(entity_id):
                return None
            return survey.words("gone.disabled" if entry.names.directory.registered_name(entity_id) else "gone.missing")
        if listed.state != "unavailable" or entity_id.startswith("automation."):
            return None
        since = survey.steady_since(entry, entity_id)
        if since and survey.now - since >= _OUT_FOR:
            return survey.words("gone.unavailable", length=survey.wording.length((survey.now - since).days * 86400))
        # Just after a start, every entity is only restored until its integration is up.
        orphaned = since and listed.attributes.get("restored") and survey.now - since > timedelta(hours=1)
        return survey.words("gone.orphaned") if orphaned else None

    def how(self, entry: Existing, entity_id: str) -> str | None:
        """Return in what way an entity has gone, if it has."""
        if entity_id not in self._known:
            self._known[entity_id] = self._how(entry, entity_id)
        return self._known[entity_id]

    def heir(self, entry: Existing, entity_id: str) -> str | None:
        """Return the one working thing that is clearly most like an entity, by the words of their ids and names."""
        if entity_id not in self._heirs:
            survey, (domain, _, key) = self._survey, entity_id.partition(".")
            index, old = survey.context.search.index, survey.home.things.get(entity_id)
            words = stems_of(f"{key} {entry.names.directory.registered_name(entity_id) or ''}", survey.pack)
            near = set[str]().union(*(index.with_word(word) for word in re.findall(r"[^\W_]+", key))) - {entity_id}
            things = (survey.home.things[own] for own in sorted(near) if own.startswith(f"{domain}."))
            scores = sorted(
                (
                    (
                        fuzz.ratio(key, own.id.partition(".")[2])
                        + 40 * len(words & stems_of(own.name, survey.pack)) / max(len(words), 1),
                        own.id,
                    )
                    for own in things
                    if (old is None or (own.kind, own.device_class) == (old.kind, old.device_class))
                    and _is_of_a_sort(own, key, survey)
                    and survey.may_read(own.id)
                    and not self.how(entry, own.id)
                    if set(re.findall(r"\d+", key)) <= set(re.findall(r"\d+", own.id)) or re.fullmatch(r".+_\d", key)
                ),
                reverse=True,
            )
            clear = scores and scores[0][0] >= _NEAR and (len(scores) == 1 or scores[0][0] - scores[1][0] >= _CLEARLY)
            # The only one of its domain that has a word of its own: "freezer", but not "kitchen".
            rare = [
                own
                for word in key.split("_")
                if (word,) not in index.areas and len(own := index.with_word(word)) <= _RARE
            ]
            sole = [own for _, own in scores if any(own in ids for ids in rare)]
            self._heirs[entity_id] = scores[0][1] if clear else sole[0] if len(sole) == 1 else None
        return self._heirs[entity_id]


def _entity_fix(survey: Survey, gone: _Gone, entry: Existing, ids: list[str]) -> tuple[Change, str]:
    config: Config | None = entry.config
    remedies, narrator = [], survey.narrator(entry)
    for entity_id in ids:
        if config is None or entity_id not in mentions_in(entry.names, config):
            return survey.pausing(entry)
        heir, before = gone.heir(entry, entity_id), config
        with suppress(UnfitError):
            config = replaced(entry.names, config, {entity_id: heir}) if heir and heir not in entry.things else config
        if config is before:
            config = without_entity(before, entity_id, entry.names)
            remedies.append(survey.words("remedy.drop", thing=narrator.entity(entity_id)))
        else:
            remedies.append(survey.words("remedy.use", thing=narrator.entity(str(heir))))
    return (survey.changing(entry, config), survey.pack.listed(remedies)) if config else survey.pausing(entry)


def _watches_for_outages(entry: Existing, entity_id: str) -> bool:
    triggers = (part.node for part in entry.parts if part.section == "triggers" and entity_id in part.things)
    return any("unavailable" in str([node.get("to"), node.get("from")]) for node in triggers)


def dead_entities(survey: Survey) -> Iterator[Finding]:
    """Yield the automations that use an entity which is missing, disabled or long unavailable."""
    gone = _Gone(survey)
    for entry in survey.running:
        configs = [("", entry.config), *(survey.scripts(entry) if survey.admin else ())]
        uses = {own: script for script, config in reversed(configs) for own in mentions_in(entry.names, config)}
        ids = [
            own
            for own in uses
            if not own.startswith("script.") and gone.how(entry, own) and not _watches_for_outages(entry, own)
        ]
        if ids:
            narrator = survey.narrator(entry)
            each = [
                survey.words(
                    "gone.in_script" if uses[own] else "gone.one",
                    thing=narrator.entity(own),
                    how=gone.how(entry, own),
                    script=uses[own] and narrator.entity(uses[own]),
                )
                for own in ids
            ]
            text = survey.say("finding.dead_entity", name=entry.name, things=survey.pack.listed(each))
            yield Finding("dead_entity", (entry.entity_id,), text, *_entity_fix(survey, gone, entry, ids), tuple(ids))


def _action_fix(survey: Survey, entry: Existing, missing: list[str]) -> tuple[Change, str]:
    effects = [own for own in survey.effects(entry) if own.action in missing or own.thing in missing]
    if any(own.via and own.via[0].startswith("script.") for own in effects):
        return survey.pausing(entry)
    domain, _, name = missing[0].partition(".")
    others = [
        own for own in entry.names.directory.actions(domain) if own.partition(".")[2] not in ("send_message", "reload")
    ]
    # Only a name with words added or dropped will do. By its letters, "unlock" is much like "lock", and Pam like Sam.
    words = set(name.removeprefix("mobile_app_").split("_"))
    each = {own: set(own.partition(".")[2].removeprefix("mobile_app_").split("_")) for own in others}
    alike = [own for own, its in each.items() if (its <= words or words <= its) and domain != "script"]
    owners = (survey.home.things[own] for own in sorted(survey.home.people))
    named = (own for own in owners if stems_of(own.name, survey.pack) & stems_of(name, survey.pack))
    phones = [own for person in named for own in person.handles if own in others and name.startswith("mobile_app_")]
    if len(missing) == 1 == len(heirs := alike or phones):
        config = replaced(entry.names, entry.config, {missing[0]: heirs[0]})
        return survey.changing(entry, config), survey.words("remedy.use", thing=heirs[0])
    if shorter := without_steps(entry.config, [own.path for own in effects], entry.names):
        return survey.changing(entry, shorter), survey.words("remedy.drop_step")
    return survey.pausing(entry)


def dead_actions(survey: Survey) -> Iterator[Finding]:
    """Yield the automations that call an action or a script which does not exist."""
    for entry in survey.running:
        directory, effects = (
            entry.names.directory,
            [own for own in survey.effects(entry) if survey.admin or not own.via],
        )
        called = (own.action for own in effects if own.action != "event" and "type" not in own.node)
        missing = [own for own in called if not is_template(own) and "." in own and not directory.has_action(own)]
        scripts = (own.thing for own in effects if own.thing.startswith("script."))
        missing += [own for own in scripts if not (directory.entity(own) or directory.has_action(own))]
        if missing := list(dict.fromkeys(missing)):
            text = survey.say("finding.dead_action", name=entry.name, actions=survey.pack.listed(missing))
            yield Finding("dead_action", (entry.entity_id,), text, *_action_fix(survey, entry, missing), tuple(missing))
