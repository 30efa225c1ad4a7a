"""What each automation does for each of its triggers, and on what conditions."""

import json
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ..existing.catalogue import Existing, singly
from ..existing.configs import Config, data_of, kind_of, listed, seconds_in, section_key
from ..existing.effects import Effect
from ..existing.plans import facts_when, is_enabled
from ..existing.senses import days_of, read_trigger
from ..model.plan import At, Fact, Scheduled, Trigger
from ..model.values import DAY, Clock
from ..narration.triggers import numbered
from .survey import Survey

_UNSAID = ("id", "alias", "trigger", "platform", "weekday")
_BESIDE_THE_POINT = ("transition", "message", "title", "data")


@dataclass(frozen=True, slots=True, eq=False)
class Reaction:
    """One effect, for one trigger."""

    entry: Existing
    trigger: Config
    occasion: Hashable
    """What is equal between triggers that fire together."""
    source: Trigger | None
    facts: frozenset[Fact]
    effect: Effect

    @property
    def subject(self) -> str:
        """Return what it is done to: an entity, or else whoever is told."""
        effect = self.effect
        aimed = [
            effect.node.get("target"),
            effect.node.get("entity_id"),
            data_of(effect.node).get("media_player_entity_id"),
        ]
        return (
            effect.thing or f"{effect.action} {effect.outcome} {aimed} {'' if effect.tells else data_of(effect.node)}"
        )

    @property
    def settings(self) -> dict[str, str]:
        """Return the values that it sets. Those of a scene are not known."""
        scenic = any(own.startswith("scene.") for own in self.effect.via)
        data = {} if scenic or not self.effect.thing else data_of(self.effect.node)
        return {key: str(value) for key, value in data.items() if key not in _BESIDE_THE_POINT}


def _as_set_now(survey: Survey, entry: Existing, source: Trigger) -> Trigger:
    """Return a time that a helper holds as that time."""
    if not (isinstance(source, Scheduled) and len(source.things) == 1 and survey.may_read(source.things[0])):
        return source
    now = survey.listed(entry, source.things[0])
    seconds = seconds_in(now.state) if now and ":" in now.state else None
    return source if seconds is None else At(Clock((seconds + source.offset) % DAY))


def _of(survey: Survey, entry: Existing) -> Iterator[Reaction]:
    config, effects = entry.config, survey.effects(entry)
    through = {between for own in effects for between in own.via}
    effects = [own for own in effects if own.thing not in through]
    conditions = config.get(section_key(config, "conditions"), [])
    for key, node in numbered(config.get(section_key(config, "triggers"), [])):
        if not is_enabled(node):
            continue
        sources = singly([_as_set_now(survey, entry, own) for own in read_trigger(entry.names, node) or ()])
        plain = json.dumps(
            [kind_of(node, "triggers"), {k: listed(v) for k, v in node.items() if k not in _UNSAID}],
            sort_keys=True,
            default=str,
        )
        known: dict[int, frozenset[Fact] | None] = {}
        for effect in effects:
            if id(effect.guards) not in known:
                facts = facts_when(entry.names, [*conditions, *effect.guards], key)
                known[id(effect.guards)] = None if facts is None else frozenset((*facts, *days_of(node)))
            if (needed := known[id(effect.guards)]) is not None:
                yield from (Reaction(entry, node, own or plain, own, needed, effect) for own in sources or (None,))


def reactions_of(survey: Survey, entry: Existing) -> list[Reaction]:
    """Return an automation's reactions, in the order of its steps."""
    try:
        return list(_of(survey, entry))
    except AttributeError, LookupError, TypeError, ValueError:
        return []  # a part that Home Assistant accepts, and that is of a shape that is not known here
