"""Areas, floors and labels as targets, and the classes of things that a report looks through."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from .home import Home, Thing


@dataclass(frozen=True, slots=True)
class Place:
    """Whatever is in some areas, on some floors or under some labels, also what is put there later."""

    sort: Literal["area", "floor", "label", "all"]
    ids: tuple[str, ...] = ()

    def holds(self, home: Home, thing: Thing) -> bool:
        """Return whether a thing is there by Home Assistant's registries, whatever its name says."""
        area = home.areas.get(thing.area or "")
        if self.sort == "label":
            names = {home.labels.get(label) for label in self.ids}
            return not names.isdisjoint((*thing.labels, *(area.labels if area else ())))
        return self.sort == "all" or (area is not None and (area.id if self.sort == "area" else area.floor) in self.ids)

    def targets(self, home: Home, domain: str | None) -> Iterator[str]:
        """Yield the things of a domain that an action on it reaches. Only "all" takes in settings and hidden ones."""
        things = (thing for entity_id, thing in home.things.items() if entity_id.startswith(f"{domain}."))
        return (t.id for t in things if self.holds(home, t) and (self.sort == "all" or not t.secondary))

    def names(self, home: Home) -> list[str]:
        """Return what its areas, floors or labels are called."""
        known = {"area": {i: area.names[0] for i, area in home.areas.items()}, "floor": home.floors}
        return [known.get(self.sort, home.labels).get(own, own) for own in self.ids]


EVERYWHERE = Place("all")
LOW, OFFLINE, WAITING = "low", "offline", "waiting"
"""The states of a report that are no kind's own: of batteries, of anything, and of updates."""


@dataclass(frozen=True, slots=True)
class Matching:
    """The things of some class that are in some state. As a fact: there is at least one."""

    state: str
    raw: tuple[str, ...]
    """The states as Home Assistant has them."""
    domains: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    below: float | None = None
    place: Place = EVERYWHERE
    spared: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    """The things, if they are no class."""
    also: tuple[str, ...] = ()
    """Things that belong to the class by their names alone."""
    things: tuple[str, ...] = field(default=(), compare=False)
    """What it looks through in the home as it is now."""

    def members(self, home: Home) -> tuple[str, ...]:
        """Return the things that it looks through. A group only repeats its members."""
        return self.only or self.also + tuple(
            thing.id
            for thing in home.things.values()
            if (not self.domains or thing.domain in self.domains)
            and (not self.classes or thing.device_class in self.classes)
            and self.place.holds(home, thing)
            and not (thing.members or thing.id in self.spared)
        )
