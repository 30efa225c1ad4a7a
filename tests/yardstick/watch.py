"""Notes what changes in a home, other than by the check's own hand."""

from collections import defaultdict
from dataclasses import dataclass

from configuration import HELPERS
from home import Home
from homeassistant.core import Context, Event, State, callback
from kinds import domain_of
from values import looks


@dataclass(frozen=True)
class Change:
    time: float
    old: State
    new: State
    transition: float


class Watch:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.changes: dict[str, list[Change]] = {}
        """Those of the present line."""
        self.earlier: dict[str, list[tuple[float, str]]] = defaultdict(list)
        """When each thing changed in the lines before, and to what; or when it was the subject of a verb, and which."""
        self.hand: Context | None = None
        self.new_helpers: set[str] = set()
        home.hass.bus.async_listen("state_changed", self._changed)
        home.hass.bus.async_listen("automation_triggered", self._triggered)

    def _is_standing(self, state: State | None) -> bool:
        """Whether it is one of the automations that the home file lists."""
        standing = (automation["id"] for automation in self.home.spec.get("automations", ()))
        return state is not None and state.attributes.get("id") in standing

    def _observed(self, old: State, new: State) -> bool:
        if device := self.home.devices.get(new.entity_id):
            return device.observed
        if new.domain == "automation":
            # One that is edited is unavailable for a moment.
            return self._is_standing(new) and "unavailable" not in (old.state, new.state)
        if new.domain == "schedule" or new.attributes.get("last_transition") == "finished":
            return False  # the clock's doing
        return new.domain in HELPERS and (
            new.entity_id in self.home.spec["entities"] or new.entity_id in self.new_helpers
        )

    @callback
    def _changed(self, event: Event) -> None:
        entity_id, old, new = (event.data[key] for key in ("entity_id", "old_state", "new_state"))
        if not (old and new) or event.context is self.hand:
            return
        if self._observed(old, new) and looks(old) != looks(new):
            transition = getattr(self.home.devices.get(entity_id), "transition", 0)
            self.changes.setdefault(entity_id, []).append(Change(self.home.hass.loop.time(), old, new, transition))
        elif domain_of(entity_id) == "scene" and entity_id not in self.home.devices and new.state[0].isdigit():
            self.home.record("runs", entity_id, "", optional=True)

    @callback
    def _triggered(self, event: Event) -> None:
        if self._is_standing(self.home.hass.states.get(entity_id := event.data["entity_id"])):
            # With a source, its own trigger has set it off.
            self.home.record("runs", entity_id, "", optional=event.data.get("source") is not None)

    def history(self) -> dict[str, list[tuple[float, str]]]:
        """`earlier`, with the present line."""
        history = defaultdict(list, {subject: list(past) for subject, past in self.earlier.items()})
        for entity_id, changes in self.changes.items():
            history[entity_id] += [(change.time, change.new.state) for change in changes]
        for happening in self.home.happened:
            history[happening.subject].append((happening.time, happening.verb))
        return history

    def forget(self) -> None:
        self.earlier = self.history()
        self.changes.clear()
        self.home.happened.clear()
