"""Steps, as Home Assistant's actions."""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

from ..model.home import Home, Voice
from ..model.plan import (
    AnyOf,
    Branch,
    Do,
    Exceeds,
    Fact,
    Flash,
    Is,
    Kept,
    Level,
    Located,
    Not,
    NotYet,
    Now,
    Remember,
    Repeat,
    Restore,
    Rule,
    Step,
    Tell,
    Trigger,
    Wait,
    WaitFor,
)
from .facts import Config, condition, duration, number, one_or_many, template
from .messages import literal, message_for
from .safeguards import HALF_A_BLINK
from .triggers import trigger
from .words import Wording

NOT_STOPPED = "repeat.first or not stopped"
_NOTE_IF_STOPPED = {"variables": {"stopped": "{{ wait.completed }}"}}
_SHORT_FLASH = 2
"""How many blinks make a short flash."""


def _call(action: str, ids: Sequence[str], data: Config | None = None) -> Config:
    return {"action": action, "target": {"entity_id": one_or_many(ids)}} | ({"data": data} if data else {})


def push(home: Home, handle: str, data: Config) -> Config:
    """Return the action that sends a message to one phone."""
    notifier = handle.removeprefix("entity:") if handle.startswith("entity:") else home.notifiers.get(handle)
    return _call("notify.send_message", [notifier], dict(data)) if notifier else {"action": handle, "data": dict(data)}


def flash_seconds(home: Home, step: Flash) -> int:
    """Return how long a flash keeps its automation busy; not at all, if the lights can flash by themselves."""
    native = not (step.seconds or step.times or step.color) and all("flash" in home.things[i].can for i in step.things)
    return 0 if native else step.times or step.seconds or _SHORT_FLASH


@dataclass(frozen=True, slots=True)
class Actions:
    """Writes the actions of one rule."""

    home: Home
    wording: Wording
    rule: Rule
    scene: str
    """The id under which things are remembered."""

    def _do(self, step: Do) -> list[Config]:
        kind = self.home.things[step.things[0]].kind
        calls: dict[str, Config] = {}
        if step.command:
            calls[kind.commands[step.command].action] = dict(kind.commands[step.command].data)
        # A thermostat takes its mode first, as some refuse a temperature while they are off.
        for name, value in sorted(step.settings, key=lambda setting: setting[0] != "mode"):
            setting = kind.settings[name]
            action = "turn_off" if name == "transition" and step.command == "off" else setting.action
            raw = (
                list(value)
                if isinstance(value, tuple)
                else value
                if isinstance(value, str)
                else number(value * setting.scale)
            )
            calls.setdefault(action, {})[setting.field] = literal(raw) if isinstance(raw, str) else raw
        domains = dict.fromkeys(self.home.things[entity_id].domain for entity_id in step.things)
        return [
            _call(f"{domain}.{action}", [i for i in step.things if i.startswith(f"{domain}.")], data)
            for domain in domains
            for action, data in calls.items()
        ]

    def _flash(self, step: Flash) -> list[Config]:
        things = [self.home.things[entity_id] for entity_id in step.things]
        if not (seconds := flash_seconds(self.home, step)):
            return [_call("light.turn_on", step.things, {"flash": "short"})]
        domain = things[0].domain if len({thing.domain for thing in things}) == 1 else "homeassistant"
        blink = [_call(f"{domain}.toggle", step.things), dict(HALF_A_BLINK)]
        blinking: Config = {"repeat": {"count": 2 * seconds, "sequence": blink}}
        if step.color is None:
            return [blinking]
        scene = f"{self.scene}_flash"
        return [
            {"action": "scene.create", "data": {"scene_id": scene, "snapshot_entities": list(step.things)}},
            _call("light.turn_on", step.things, {"rgb_color": list(step.color)}),
            blinking,
            _call("scene.turn_on", [f"scene.{scene}"]),
        ]

    def _tell(self, step: Tell) -> list[Config]:
        data = {"message": message_for(self.wording, self.rule, step)}
        if not step.to:
            return [{"action": "persistent_notification.create", "data": data}]
        if step.spoken:
            satellites = [entity_id for entity_id in step.to if entity_id.startswith("assist_satellite.")]
            players = [entity_id for entity_id in step.to if entity_id not in satellites]
            speech = [self._speak(player, data) for player in players]
            calls = speech + ([_call("assist_satellite.announce", satellites, data)] if satellites else [])
        else:
            handles = dict.fromkeys(handle for person in step.to for handle in self.home.things[person].handles)
            calls = [push(self.home, handle, data) for handle in handles]
        return [call | {"continue_on_error": True} for call in calls]

    def _speak(self, player: str, data: Config) -> Config:
        voice = self.home.voices.get(self.wording.pack.code, Voice("tts.missing"))
        own = {"language": voice.language, "options": voice.name and {"voice": voice.name}}
        data = {"media_player_entity_id": player, **data} | {key: value for key, value in own.items() if value}
        return _call("tts.speak", [voice.entity_id], data)

    def _repeat(self, step: Repeat) -> list[Config]:
        stops = [config for source in step.stops for config in trigger(self.home, source)[0]]
        length = duration(step.seconds)
        pause = [{"wait_for_trigger": stops, "timeout": length}, deepcopy(_NOTE_IF_STOPPED)]
        sequence = [*self.of(step.steps), *(pause if stops else [{"delay": length}])]
        if not (step.facts or stops):
            return [{"repeat": {"count": step.times, "sequence": sequence}}]
        limit = [template(f"repeat.index <= {step.times}")] if step.times else []
        limit += [template(NOT_STOPPED)] if stops else []
        return [{"repeat": {"while": [*(condition(self.home, f) for f in step.facts), *limit], "sequence": sequence}}]

    def _wait_for(self, triggers: Sequence[Trigger]) -> list[Config]:
        wait = {"wait_for_trigger": [config for source in triggers for config in trigger(self.home, source)[0]]}
        if len(triggers) == 1 and (checks := trigger(self.home, triggers[0])[1]):
            # The trigger alone fires too readily: for any one of several things that must all be so, say.
            return [{"repeat": {"sequence": [wait], "until": checks}}]
        if levels := [source for source in triggers if isinstance(source, Level | Exceeds) and not source.held]:
            # A reading that is already past its value would never cross it.
            return [{"if": [condition(self.home, Not((AnyOf(tuple(levels)),)))], "then": [wait]}]
        return [wait]

    def _within(self, facts: tuple[Fact, ...]) -> Actions:
        """Return the writer for a branch. Its messages tell what it found, if the trigger does not say as much."""
        found = [fact for fact in facts if isinstance(fact, Is | Level | NotYet)]
        events = any(isinstance(source, Is | Level | Exceeds | Located) for source in self.rule.triggers)
        if not found or (events and not any(len(getattr(fact, "things", ())) > 1 for fact in found)):
            return self
        return replace(self, rule=Rule((Now(),), facts, self.rule.steps))

    def _one(self, step: Step) -> list[Config]:
        match step:
            case Do():
                return self._do(step)
            case Flash():
                return self._flash(step)
            case Tell():
                return self._tell(step)
            case Wait(seconds):
                return [{"delay": duration(seconds)}]
            case WaitFor(triggers):
                return self._wait_for(triggers)
            case Remember(things):
                # On a restarted run things already stand changed, and the first note must be kept.
                note = {"action": "scene.create", "data": {"scene_id": self.scene, "snapshot_entities": list(things)}}
                return [{"if": [template("this.attributes.current == 0")], "then": [note]}]
            case Restore():
                return [_call("scene.turn_on", [f"scene.{self.scene}"])]
            case Branch(facts, then, otherwise):
                config = {"if": [condition(self.home, fact) for fact in facts], "then": self._within(facts).of(then)}
                return [config | ({"else": self.of(otherwise)} if otherwise else {})]
            case Kept(source):
                return [json.loads(source)]
            case Repeat():
                return self._repeat(step)

    def of(self, steps: Sequence[Step]) -> list[Config]:
        """Return the actions for some steps."""
        return [action for step in steps for action in self._one(step)]
