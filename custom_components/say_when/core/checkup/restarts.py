"""Automations that turn water or heat off only after a wait, which a restart drops."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy

from ..existing.catalogue import Existing
from ..existing.configs import Config, kind_of, section_key
from ..existing.effects import Effect
from ..grounding.risks import does_harm_if_left_on
from ..model.change import Change
from ..model.plan import Is
from ..output.safeguards import RESTART, fired, once_reachable, with_side_trigger
from .reactions import Reaction
from .survey import Finding, Survey

_AT_REST = ("off", "closed")
_LEAST_WAIT = 60
"""A restart is unlikely to fall within a shorter wait than this many seconds."""


def _backstops(reactions: Mapping[Existing, Sequence[Reaction]]) -> set[str]:
    """Return the things that something turns off at a start, or once they have been on for some time."""
    return {
        own.effect.thing
        for each in reactions.values()
        for own in each
        if own.effect.outcome in _AT_REST
        and (
            (kind_of(own.trigger, "triggers"), own.trigger.get("event")) == ("homeassistant", "start")
            or (isinstance(own.source, Is) and own.source.held > 0 and own.effect.thing in own.source.things)
        )
    }


def _shutting_off_at_start(entry: Existing, offs: Sequence[Effect]) -> Config:
    """Return an automation with a first branch for a restart. Its own triggers keep their positions."""
    config = deepcopy(entry.config)
    triggers, conditions, actions = (section_key(config, own) for own in ("triggers", "conditions", "actions"))
    steps: list[Config] = []
    for thing in (own.thing for own in offs):
        domain = thing.partition(".")[0]
        action = f"{domain}.close_{domain}" if domain in ("valve", "cover") else f"{domain}.turn_off"
        steps.append(once_reachable([thing]) | {"timeout": {"minutes": 10}})
        steps.append({"action": action, "target": {"entity_id": thing}, "continue_on_error": True})
    config[triggers].append(
        {"trigger" if triggers == "triggers" else "platform": "homeassistant", "event": "start", "id": RESTART}
    )
    if config.get(conditions):
        config[conditions] = with_side_trigger(
            RESTART,
            [],
            [
                {"condition": "template", "value_template": own} if isinstance(own, str) else own
                for own in config[conditions]
            ],
        )
    config[actions].insert(0, {"if": [fired(RESTART)], "then": [*steps, {"stop": RESTART}]})
    return config


def _fix(survey: Survey, entry: Existing, offs: Sequence[Effect]) -> tuple[Change, str]:
    # A blueprint's steps cannot be added to, and variables that read the trigger would fail at a start.
    if entry.names.directory.blueprint(entry.entity_id) or "trigger." in str(entry.config.get("variables")):
        return survey.pausing(entry)
    return survey.changing(entry, _shutting_off_at_start(entry, offs)), survey.words("remedy.off_at_start")


def left_on(survey: Survey, reactions: Mapping[Existing, Sequence[Reaction]]) -> Iterator[Finding]:
    """Yield the automations that a restart at the wrong moment would leave with water or heat on."""
    index, safe = survey.context.search.index, _backstops(reactions)
    for entry, each in reactions.items():
        starts: dict[tuple[int, str], float] = {}
        offs: dict[str, Effect] = {}
        for own in (
            own for own in each if own.effect.thing not in safe and does_harm_if_left_on(index, own.effect.thing)
        ):
            key, effect = (id(own.trigger), own.effect.thing), own.effect
            if effect.outcome not in _AT_REST:
                starts[key] = effect.waited
            elif effect.waited - starts.get(key, effect.waited) >= _LEAST_WAIT:
                offs[effect.thing] = effect
        if offs:
            things = survey.wording.names(list(offs))
            text = survey.say("finding.restart", name=entry.name, things=things)
            yield Finding("restart", (entry.entity_id,), text, *_fix(survey, entry, list(offs.values())), tuple(offs))
