"""Steps, as Home Assistant's actions."""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

from ..model.home import Home, Voice
from ..model.outlook import Forecast, rows_for
from ..model.plan import (
    AnyOf,
    Branch,
    Counted,
    Do,
    Exceeds,
    Fact,
    Flash,
    Govern,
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
    Swing,
    Tapped,
    Tell,
    Trigger,
    Wait,
    WaitFor,
)
from .commands import call, commands
from .facts import Config, condition, duration, template
from .fades import fades, is_stepped
from .forecasts import fetch
from .gates import fetches, gate
from .messages import literal, message_for
from .notifications import NOTE_TAP, WITHDRAW, pushes
from .patterns import Pattern
from .safeguards import HALF_A_BLINK
from .triggers import trigger
from .words import Wording

NOT_STOPPED = "repeat.first or not stopped"
_NOTE_IF_STOPPED = {"variables": {"stopped": "{{ wait.completed }}"}}
BY_CHANCE = Pattern("{{ range(«least», «beyond») | random }}")
GOVERNING = {"run": "automation.trigger", "on": "automation.turn_on", "off": "automation.turn_off"}
_SHORT_FLASH = 2
"""How many blinks make a short flash."""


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

    def _flash(self, step: Flash) -> list[Config]:
        things = [self.home.things[entity_id] for entity_id in step.things]
        if not (seconds := flash_seconds(self.home, step)):
            return [call("light.turn_on", step.things, {"flash": "short"})]
        domain = things[0].domain if len({thing.domain for thing in things}) == 1 else "homeassistant"
        blink = [call(f"{domain}.toggle", step.things), dict(HALF_A_BLINK)]
        blinking: Config = {"repeat": {"count": 2 * seconds, "sequence": blink}}
        if step.color is None:
            return [blinking]
        scene = f"{self.scene}_flash"
        return [
            {"action": "scene.create", "data": {"scene_id": scene, "snapshot_entities": list(step.things)}},
            call("light.turn_on", step.things, {"rgb_color": list(step.color)}),
            blinking,
            call("scene.turn_on", [f"scene.{scene}"]),
        ]

    def _tell(self, step: Tell) -> list[Config]:
        data = {"message": WITHDRAW if step.withdrawn else message_for(self.wording, self.rule, step)}
        titled = data | ({"title": literal(step.title)} if step.title else {})
        rows = step.outlook and rows_for(self.home.things[step.outlook].can, "today")
        first = [fetch(step.outlook, rows)] if step.outlook and rows else []
        if not step.to:
            return [*first, {"action": "persistent_notification.create", "data": titled}]
        if step.spoken:
            satellites = [entity_id for entity_id in step.to if entity_id.startswith("assist_satellite.")]
            players = [entity_id for entity_id in step.to if entity_id not in satellites]
            speech = [self._speak(player, data) for player in players]
            calls = speech + ([call("assist_satellite.announce", satellites, data)] if satellites else [])
        else:
            calls = pushes(self.home, step, titled)
        return [*first, *(own | {"continue_on_error": True} for own in calls)]

    def _speak(self, player: str, data: Config) -> Config:
        voice = self.home.voices.get(self.wording.pack.code, Voice("tts.missing"))
        own = {"language": voice.language, "options": voice.name and {"voice": voice.name}}
        data = {"media_player_entity_id": player, **data} | {key: value for key, value in own.items() if value}
        return call("tts.speak", [voice.entity_id], data)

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

    def _wait_for(self, triggers: Sequence[Trigger], timeout: int) -> list[Config]:
        wait: Config = {"wait_for_trigger": [config for source in triggers for config in trigger(self.home, source)[0]]}
        if timeout:
            tapped = [{"variables": {"tapped": NOTE_TAP}}] if isinstance(triggers[0], Tapped) else []
            return [wait | {"timeout": duration(timeout)}, *tapped]
        if len(triggers) == 1 and (checks := trigger(self.home, triggers[0])[1]):
            # The trigger alone fires too readily: for any one of several things that must all be so, say.
            return [{"repeat": {"sequence": [wait], "until": checks}}]
        if levels := [source for source in triggers if isinstance(source, Level | Exceeds) and not source.held]:
            # A reading that is already past its value would never cross it.
            return [{"if": [condition(self.home, Not((AnyOf(tuple(levels)),)))], "then": [wait]}]
        return [wait]

    def _within(self, facts: tuple[Fact, ...]) -> Actions:
        """Return the writer for a branch. Its messages tell what it found, if the trigger does not say as much."""
        found = [fact for fact in facts if isinstance(fact, Is | Level | NotYet | Forecast)]
        events = any(isinstance(source, Is | Level | Exceeds | Located) for source in self.rule.triggers)
        if not found or (events and not any(len(getattr(fact, "things", ())) > 1 for fact in found)):
            return self
        return replace(self, rule=Rule((Now(),), facts, self.rule.steps))

    def _one(self, step: Step) -> list[Config]:
        match step:
            case Do():
                return commands(self.home, step)
            case Govern(automation, command):
                # Left to itself, one that is run would skip its own conditions.
                return [call(GOVERNING[command], [automation], {"skip_condition": False} if command == "run" else None)]
            case Counted() | Swing():
                return [gate(self.home, step)]
            case Flash():
                return self._flash(step)
            case Tell():
                return self._tell(step)
            case Wait(seconds, spread):
                chance = {"seconds": BY_CHANCE.filled(least=seconds, beyond=seconds + spread + 1)}
                return [{"delay": chance if spread else duration(seconds)}]
            case WaitFor(triggers, timeout):
                return self._wait_for(triggers, timeout)
            case Remember(things):
                # On a restarted run things already stand changed, and the first note must be kept.
                note = {"action": "scene.create", "data": {"scene_id": self.scene, "snapshot_entities": list(things)}}
                return [{"if": [template("this.attributes.current == 0")], "then": [note]}]
            case Restore():
                return [call("scene.turn_on", [f"scene.{self.scene}"])]
            case Branch(facts, then, otherwise):
                config = {"if": [condition(self.home, fact) for fact in facts], "then": self._within(facts).of(then)}
                return [*fetches(self.home, facts), config | ({"else": self.of(otherwise)} if otherwise else {})]
            case Kept(source):
                return [json.loads(source)]
            case Repeat():
                return [*fetches(self.home, step.facts), *self._repeat(step)]

    def of(self, steps: Sequence[Step]) -> list[Config]:
        """Return the actions for some steps."""
        cut = next((n for n, step in enumerate(steps) if isinstance(step, Do) and is_stepped(self.home, step)), None)
        if cut is None or not isinstance(fade := steps[cut], Do):
            return [action for step in steps for action in self._one(step)]
        # Like a light's own transition, it holds up nothing that follows.
        rest = self.of(steps[cut + 1 :])
        beside = [*fades(self.home, fade), *([{"sequence": rest}] if rest else [])]
        return [*self.of(steps[:cut]), {"parallel": beside} if beside[1:] else beside[0]]
