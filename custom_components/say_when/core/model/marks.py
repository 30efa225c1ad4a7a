"""What the learned reader marks in a turn: its sort, its clauses and its slots. `training/LABELS.md` defines each."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .span import Stretch

ABOUT_SAVED = ("change", "delete", "pause", "resume", "rename", "undo", "explain", "list", "why", "why_not")
SORTS = ("request", "reply", "command", "chat", *ABOUT_SAVED)
ACTING = ("do", "else", "never", "always")
GOVERNING = ("when", "while", "if", "unless", "until")
ROLES = (*ACTING, *GOVERNING, "await", "note")


def _listed(names: str) -> tuple[str, ...]:
    return tuple(names.split())


VERBS = _listed("on off open close lock unlock play pause start stop arm disarm dock heat cool press ring")
STATES = _listed("finish detect clear change offline online trigger plug unplug idle jam error wet dry scan is")
COMPARISONS = _listed("above below atleast atmost between outside exactly reach")
WHEREABOUTS = _listed("arrive leave home away")
WEATHERS = _listed("rain snow sunny cloudy fog storm frost")
OCCASIONS = _listed("time sometime cooldown says startup cheapest helper")
COMMANDS = _listed("set toggle up down run mute unmute next previous reset snapshot flash restore")
MESSAGES = _listed("notify remind announce")
DEEDS = _listed("wait follow report ask list clean automation keep simulate save blueprint dismiss")
NOTES = _listed("once routine reverse unclear")
FACTS = (*VERBS, *STATES, *COMPARISONS, *WHEREABOUTS, *WEATHERS, *OCCASIONS, "other")
ACTS = (*VERBS, *COMMANDS, *MESSAGES, *DEEDS, "other")
CLASSES = tuple(dict.fromkeys((*FACTS, *ACTS, *NOTES)))
ABOUT_A_THING = frozenset((*VERBS, *STATES, *COMPARISONS, *COMMANDS))

SETTINGS = _listed("brightness color temperature speed volume position mode")
PRESSES = _listed("double triple hold release")
FLAGS = (
    *_listed("cont and or not hand fade then which urgent clears random also drop today"),
    *_listed("tap picture aloud ahead before done enable disable script"),
    *PRESSES,
    *SETTINGS,
)
CROWDS = _listed("me us everyone someone first others present")
SLOTS = (
    *_listed("thing room here except than value by color option for after every times text who zone"),
    *_listed("media title label span oops name old about"),
    *CROWDS,
)
QUANTITIES = ("one", "many", "all", "any", "a")
KINDS = _listed(
    """air alarm awning backlight battery blanket blind button calendar camera carbon_dioxide carbon_monoxide chandelier
    coffee computer cooling counter cover curtain dehumidifier device dishwasher door doorbell dryer energy ev_charger
    extractor fairy_light fan feeder fireplace floodlight freezer fridge garage gas gate heater heating hood humidifier
    humidity illuminance iron kettle lamp lantern leak light lock mode moisture motion mower night_light oven pendant
    player pm25 power presence pressure price printer production pump purifier satellite sauna scene sconce script
    sensor setpoint shutter siren slow_cooker smoke sound speaker spot sprinkler strip switch tag temperature thermostat
    timer towel_rail tv uv vacuum valve vibration volatile_organic_compounds washer water_heater water_main wind_speed
    window azimuth clock elevation notifier number todo update weather"""
)


def classes_of(role: str) -> tuple[str, ...]:
    """Return the classes that a clause in some role can have."""
    if role == "note":
        return (*NOTES, "other")
    return ACTS if role in ("do", "else") else tuple(dict.fromkeys((*FACTS, *ACTS))) if role in ACTING else FACTS


def words_in(text: str) -> list[Stretch]:
    """Return where each word, number and sign stands. Marks begin and end only there. "setFanSpeed" is three."""
    return [found.span() for found in re.finditer(r"[^\W\d_]+?(?<=[a-z]{2})(?=[A-Z])|[^\W\d_]+|\d+|\S", text)]


@dataclass(frozen=True, slots=True)
class Slot:
    """Some words with one job."""

    name: str
    start: int
    end: int
    kind: str | None = None
    quantity: str = "one"


@dataclass(frozen=True, slots=True)
class Part:
    """A clause."""

    role: str
    what: str
    """Its class."""
    start: int
    end: int
    flags: frozenset[str] = frozenset()
    kind: str | None = None
    """The kind of thing that it is about, if it names none."""
    governs: frozenset[int] | None = None
    """The actions that it is for, counted from 1; None for all."""

    def holds(self, slot: Slot) -> bool:
        """Return whether a slot begins in it."""
        return self.start <= slot.start < self.end

    @property
    def is_action(self) -> bool:
        """Return whether it is counted among the actions."""
        return self.role in ACTING and "cont" not in self.flags


@dataclass(frozen=True, slots=True)
class Marked:
    """A turn with its marks."""

    text: str
    sort: str = "request"
    parts: tuple[Part, ...] = ()
    slots: tuple[Slot, ...] = ()
    probability: float = 1.0
    """That of all its marks together, as the network gives it."""

    @property
    def loose(self) -> list[Slot]:
        """Return the slots that stand in no clause."""
        return [slot for slot in self.slots if not any(part.holds(slot) for part in self.parts)]


type Marking = Callable[[str, str, bool, Sequence[Stretch]], Sequence[Marked]]
"""Gives the likeliest markings of a turn, from its language, whether it is a reply, and where names stand in it."""
