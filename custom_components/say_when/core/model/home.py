"""A plain snapshot of the home, and who is speaking in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from .kinds import Kind
from .making import Shelf

type Convert = Callable[[float, str, str], float | None]


NO_ENTITY = "device_buttons"
"""In a domain's place, for a remote that has only device triggers."""


@dataclass(frozen=True, slots=True)
class Area:
    """A room, with every name that it goes by."""

    id: str
    names: tuple[str, ...]
    floor_names: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    floor: str | None = None


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity."""

    id: str
    name: str
    kind: Kind
    device_class: str | None = None
    aliases: tuple[str, ...] = ()
    area: str | None = None
    device: str | None = None
    device_name: str | None = None
    labels: tuple[str, ...] = ()
    can: frozenset[str] = frozenset()
    """Its optional abilities, as named by `needs` in kinds.yaml."""
    unit: str | None = None
    options: tuple[str, ...] = ()
    """Choices of a select or an enum sensor, event types, or modes of a thermostat."""
    presets: tuple[str, ...] = ()
    limits: tuple[float, float] | None = None
    members: tuple[str, ...] = ()
    """What a group holds, or what a scene or script acts on."""
    secondary: bool = False
    """Configuration, diagnostic or hidden: meant only when nothing else fits."""
    exposed: bool = True
    owner: str | None = None
    """The person whose phone it is part of."""
    handles: tuple[str, ...] = ()
    """What Home Assistant knows it by, besides its id.

    For each of a person's phones, or for a notifier, its notify action or else its notify entity. A tag's id. For each
    option of a remote with no entity, its device trigger. The areas that a vacuum can clean. A price's entry and area.
    """

    @property
    def domain(self) -> str:
        """Return the entity's domain."""
        return self.id.partition(".")[0]


@dataclass(frozen=True, slots=True)
class Voice:
    """A text-to-speech entity, with the language and voice to ask it for, if not its default ones."""

    entity_id: str
    language: str | None = None
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Home:
    """Everything that a request can name."""

    things: Mapping[str, Thing]
    areas: Mapping[str, Area]
    convert: Convert
    temperature_unit: str = "°C"
    southern: bool = False
    voices: Mapping[str, Voice] = field(default_factory=dict)
    """For each language, what speaks announcements."""
    notifiers: Mapping[str, str] = field(default_factory=dict)
    """For each phone's notify action, its notify entity, which stays with the phone whatever others are called."""
    apple: frozenset[str] = frozenset()
    """The notify actions of the phones that run iOS."""
    floors: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    """The names of both, by their ids."""
    people: frozenset[str] = frozenset()
    shared_names: frozenset[str] = frozenset()
    """Names that more than one thing of a domain has."""
    colors: Mapping[str, tuple[int, int, int]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Speaker:
    """Who is asking, where and when."""

    now: datetime
    person: str | None = None
    area: str | None = None
    may_name: Callable[[Thing], bool] | None = None
    """Hides things from this speaker; None hides nothing."""
    may_control: Callable[[str], bool] | None = None
    aloud: bool = False
    """Whether they speak and listen: their words may have been misheard, and a long reply is hard to follow."""
    shelf: Shelf = field(default_factory=Shelf)
    pressed: tuple[str, str] | None = None
    """The remote and the event type of the latest press since they were asked which button they mean."""
