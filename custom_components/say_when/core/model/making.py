"""What is made in place of a plain automation, and what a request can name besides things."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Called:
    """In a trigger's place: the steps are a scene or a script of this name."""

    sort: Literal["scene", "script"]
    name: str


@dataclass(frozen=True, slots=True)
class Input:
    """What a blueprint asks for."""

    key: str
    name: str
    selector: str
    required: bool = True
    domains: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    several: bool = False
    unit: str | None = None
    limits: tuple[float, float] | None = None
    options: tuple[str, ...] = ()
    uses: tuple[tuple[str | int, ...], ...] = ()
    """Where its value stands in the tidied config of an automation that is made from the blueprint."""


@dataclass(frozen=True, slots=True)
class Blueprint:
    """An installed one."""

    path: str
    name: str
    inputs: tuple[Input, ...] = ()


HELPERS = {"mode": "input_boolean", "counter": "counter", "timer": "timer"}
"""The domain of the helper for each concept."""
INPUT = "input:"
"""Put before an input's key, it names the slot for the answer about it."""
type Given = tuple[str, ...] | float | str | bool


@dataclass(frozen=True, slots=True)
class Filled:
    """In a trigger's place: the automation is a blueprint with these inputs."""

    blueprint: Blueprint
    inputs: tuple[tuple[Input, Given], ...]


@dataclass(frozen=True, slots=True)
class Shelf:
    """What one speaker can name besides things, and may add."""

    automations: Mapping[str, str] = field(default_factory=dict)
    """The name of each, by its entity id."""
    blueprints: Sequence[Blueprint] = ()
    helpers: frozenset[str] = frozenset()
    """The domains of the helpers that can be made for them."""
