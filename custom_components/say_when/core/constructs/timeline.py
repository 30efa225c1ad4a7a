"""Steps laid out in time. What lasts a while runs beside what follows it, and is undone when its time is up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace

from ..model.home import Home
from ..model.meaning import Node
from ..model.plan import Do, Rooms, Step, Tell, Wait


@dataclass(slots=True)
class Timeline:
    """Seconds count from the last wait of unknown length."""

    coming: list[Node]
    """The nodes that are still to be laid."""
    entries: list[tuple[int, Step]] = field(default_factory=list)
    done: list[Step] = field(default_factory=list)
    now: int = 0
    busy_until: int = 0
    """When the latest step that lasts a while ends."""

    def add(self, steps: Iterable[Step], after: int = 0) -> None:
        """Put steps at the present moment, or some seconds on."""
        self.entries += [(self.now + after, step) for step in steps]

    def take_pending(self) -> list[tuple[int, Step]]:
        """Take out what is still to come, counted from now."""
        pending = [(moment - self.now, step) for moment, step in self.entries if moment > self.now]
        self.entries = [entry for entry in self.entries if entry[0] <= self.now]
        return pending

    def flush(self) -> None:
        """Write out every entry, with the waits between them."""
        clock = 0
        for moment, step in sorted(self.entries, key=lambda entry: entry[0]):
            self.done += [Wait(moment - clock), step] if moment > clock else [step]
            clock = moment
        self.done += [Wait(self.now - clock)] if self.now > clock else []
        self.entries, self.now, self.busy_until = [], 0, 0

    def block(self, step: Step) -> None:
        """Add a step of unknown length, after all that is pending."""
        self.flush()
        self.done.append(step)


def _as_one_command(home: Home, last: Do, step: Do) -> Do | None:
    kind = home.things[step.things[0]].kind
    clash = dict(last.settings).keys() & dict(step.settings).keys() - {"mode"}
    agrees = step.command in (None, last.command) or (last.command is None and step.command == "on")
    fits = agrees and not clash and not (last.command in ("off", "close") and step.settings)
    match last.settings, step.settings:
        case (("rooms", Rooms(first)),), (("rooms", Rooms(second)),) if step.things == last.things:
            return replace(last, settings=(("rooms", Rooms(tuple(dict.fromkeys(first + second)))),))
    if step.command == "toggle" and step.things == last.things:
        return None
    if step.things == last.things and (step == last or fits):
        settings = dict(last.settings + step.settings)
        starts = any(kind.settings[name].starts for name in settings) and "transition" not in settings
        command = None if starts and "source" not in settings else last.command or step.command
        return Do(step.things, command, tuple(sorted(settings.items())), last.place or step.place)
    if (step.command, step.settings) == (last.command, last.settings) and kind is home.things[last.things[0]].kind:
        place = last.place or step.place
        if last.place and step.place and last.place.sort == step.place.sort:
            place = replace(last.place, ids=tuple(dict.fromkeys(last.place.ids + step.place.ids)))
        return replace(last, things=tuple(dict.fromkeys(last.things + step.things)), place=place)
    return None


def _as_one_message(last: Tell, step: Tell) -> Tell | None:
    if (step.text and last.text) or step.withdrawn != last.withdrawn:
        return None
    either = {own.name: getattr(last, own.name) or getattr(step, own.name) for own in fields(Tell)}
    return replace(Tell(**either), reports=tuple(dict.fromkeys(last.reports + step.reports)))


def _as_one(home: Home, last: Step, step: Step) -> Step | None:
    if isinstance(last, Do) and isinstance(step, Do):
        return _as_one_command(home, last, step)
    if isinstance(last, Wait) and isinstance(step, Wait):
        return Wait(last.seconds + step.seconds, last.spread + step.spread)
    if isinstance(last, Tell) and isinstance(step, Tell) and (step.to, step.spoken) == (last.to, last.spoken):
        return _as_one_message(last, step)
    return None


def merged(home: Home, steps: Sequence[Step]) -> tuple[Step, ...]:
    """Make one step of "turn it on" and "set it to 22", and drop what is said twice."""
    kept: list[Step] = []
    for step in steps:
        both = _as_one(home, kept[-1], step) if kept else None
        kept[len(kept) - bool(both) :] = [both or step]
    return tuple(kept)
