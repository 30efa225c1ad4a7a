"""What each kind of device can do, read from kinds.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@dataclass(frozen=True, slots=True)
class Command:
    """One thing that a kind can be told to do."""

    action: str
    opposite: str | None = None
    state: str | None = None
    """The state that it brings about."""
    needs: str | None = None
    risk: str | None = None
    data: tuple[tuple[str, Any], ...] = ()


@dataclass(frozen=True, slots=True)
class Setting:
    """A value that a kind can be set to."""

    action: str
    field: str
    unit: str | None = None
    needs: str | None = None
    scale: float = 1
    starts: bool = False
    """Whether setting it also switches the thing on."""
    held_in: str | None = None
    """The attribute that shows it, or "state", if it can be changed by some amount."""
    step: float = 0
    """How far "a bit" moves it."""


@dataclass(frozen=True, slots=True)
class Status:
    """A state that a kind can be in."""

    values: tuple[str, ...]
    opposite: str | None = None
    trigger: str | None = None
    """The purpose-specific trigger for entering it."""
    inverse: bool = False
    """Whether it means being in none of `values`."""
    attribute: str | None = None
    """The attribute that holds it, if the state does not."""


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """A kind of device."""

    id: str
    concepts: frozenset[str]
    commands: Mapping[str, Command]
    verbs: Mapping[str, str]
    settings: Mapping[str, Setting]
    states: Mapping[str, Status]
    values: tuple[str, ...]
    """Every raw state that it has while it is available, if they are known."""
    senses: Mapping[str, str]
    readings: Mapping[str, str]
    default: str | None
    urgent: bool
    momentary: bool

    def command_for(self, verb: str | None) -> str | None:
        """Return the command that a verb means for this kind."""
        return verb if verb in self.commands else self.verbs.get(verb or "")

    def raw_states(self, state: str) -> tuple[str, ...]:
        """Return the raw states that make up one of its states, if they can be listed."""
        status = self.states[state]
        if status.attribute or (status.inverse and status.values == ("unavailable",)):
            return ()
        return tuple(own for own in self.values if own not in status.values) if status.inverse else status.values

    def state_for(self, verb: str | None) -> str | None:
        """Return the state that a verb means for this kind."""
        if verb is None:
            return self.default
        return verb if verb in self.states else self.senses.get(verb)


def read_yaml(path: Path) -> Any:
    """Read a data file with every scalar as text, so that `on` and `no` stay words."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(path.read_text(encoding="utf-8"), loader)


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {word: key for key, words in table.items() for word in words.split()}


def _kind(name: str, row: Mapping[str, Any]) -> Kind:
    flags = row.get("flags", "").split()
    return Kind(
        id=name,
        concepts=frozenset(row.get("concepts", "").split()),
        commands={
            key: Command(
                c["action"],
                c.get("opposite"),
                c.get("state", key),
                c.get("needs"),
                c.get("risk"),
                tuple((k, yaml.safe_load(v)) for k, v in c.get("data", {}).items()),
            )
            for key, c in row.get("commands", {}).items()
        },
        verbs=_by_word(row.get("verbs", {})),
        settings={
            key: Setting(
                s["action"],
                s["field"],
                s.get("unit"),
                s.get("needs"),
                float(s.get("scale", 1)),
                "starts" in s,
                s.get("held_in"),
                float(s.get("step", 0)),
            )
            for key, s in row.get("settings", {}).items()
        },
        states={
            key: Status(
                tuple(s.get("not", s.get("is", key)).split()),
                s.get("opposite"),
                row.get("triggers", {}).get(key),
                "not" in s,
                s.get("attribute"),
            )
            for key, s in {**row.get("states", {}), "offline": _OFFLINE, "online": _ONLINE, "change": {}}.items()
        },
        values=tuple(row.get("values", "").split()),
        senses=_by_word(row.get("senses", {})),
        readings=row.get("readings", {}),
        default=row.get("default") or None,
        urgent="urgent" in flags,
        momentary="momentary" in flags,
    )


_OFFLINE = {"is": "unavailable", "opposite": "online"}
_ONLINE = {"not": "unavailable", "opposite": "offline"}


@cache
def kinds() -> dict[str, Kind]:
    """Return every kind, by `domain` or `domain.device_class`. The first call reads a file."""
    rows = read_yaml(Path(__file__).with_name("kinds.yaml"))
    table: dict[str, Kind] = {}
    for name, row in rows.items():
        rows[name] = {**rows.get(row.get("like"), {}), "matches": "", **row}
        table |= dict.fromkeys(rows[name]["matches"].split(), _kind(name, rows[name]))
    return table


def kind_of(domain: str, device_class: str | None) -> Kind | None:
    """Return the kind of an entity, if requests can be about it."""
    return kinds().get(f"{domain}.{device_class}") or kinds().get(domain)
