"""The right of the arrow, where it begins with a verb: `notifies person.x "words" urgent`."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase

from courses import faded, varied
from home import Happening
from mismatch import Mismatch
from moments import seconds
from watch import Watch

HAPPENINGS = {"notifies", "announces", "runs", "clears", "snapshots", "lists", "ticks", "unlists", "plays", "skips"}
VERBS = HAPPENINGS | {"flashes", "cleans", "fades", "any", "changes", "varies"}
# With these, the subject's state may change too.
MOVING = {"flashes", "plays", "cleans", "fades", "any", "changes", "varies"}
type Test = Callable[[Happening], bool]


def _contains(text: str, quoted: str) -> bool:
    return any(words in text.casefold() for words in quoted.strip('"').casefold().split("|"))


class Claim:
    def __init__(self, text: str, watch: Watch) -> None:
        self.verb, self.subject, *self.details = re.findall(r'"[^"]*"|\S+', text)
        self.text, self.watch, self.home = text, watch, watch.home
        self.words = self.details[0].strip('"') if self.details else ""

    def _is_about(self, subject: str) -> bool:
        return any(fnmatchcase(subject, pattern) for pattern in self.subject.split("|"))

    def allows_change(self, entity_id: str) -> bool:
        return self.verb in MOVING and self._is_about(entity_id)

    def allows(self, happening: Happening) -> bool:
        if happening.verb == "snapshots" and happening.subject in self.details:
            return True
        return self.verb in (happening.verb, "any", "varies") and self._is_about(happening.subject)

    def require(self) -> None:
        own = [h for h in self.home.happened if h.verb == self.verb and self._is_about(h.subject)]
        changes = [changes for entity_id, changes in self.watch.changes.items() if self._is_about(entity_id)]
        match self.verb:
            case "any":
                holds = True
            case "changes":
                holds = bool(changes)
            case "fades":
                holds = any(faded(some, seconds(self.words)) for some in changes)
            case "varies":
                holds = self._varies()
            case "flashes":
                holds = self._flashes(own)
            case "cleans":
                rooms = {room.strip().casefold() for room in self.words.split(",")}
                holds = bool(own) and (not self.words or {h.text.casefold() for h in own} == rooms)
            case _:
                holds = self._happened(own)
        if not holds:
            got = [(h.text, h.message.data) if h.message and h.message.data else h.text for h in own]
            raise Mismatch(f"missing: {self.text}" + (f" (got {got})" if got else ""))

    def _varies(self) -> bool:
        now = self.home.hass.loop.time()
        pasts = (past for subject, past in self.watch.history().items() if self._is_about(subject))
        return any(varied([time for time, what in past if self.words in ("", what)], now) for past in pasts)

    def _flashes(self, own: list[Happening]) -> bool:
        changes = self.watch.changes.get(self.subject, [])
        if not own and len(changes) < 2:
            raise Mismatch(f"{self.subject} did not flash")
        if changes and self.home.state_of(self.subject).state != changes[0].old.state:
            raise Mismatch(f"{self.subject} was not put back after flashing")
        return True

    def _happened(self, own: list[Happening]) -> bool:
        """One of them has all the details, and none has one that follows `not`."""
        wanted, unwanted = [], []
        details = iter(detail for detail in self.details if detail != "once")
        for detail in details:
            if detail == "not":
                unwanted.append(self._test(next(details), details))
            else:
                wanted.append(self._test(detail, details))
        if ("once" in self.details and len(own) > 1) or any(test(h) for test in unwanted for h in own):
            return False
        return any(all(test(h) for test in wanted) for h in own)

    def _test(self, detail: str, rest: Iterable[str]) -> Test:
        if detail.startswith('"'):
            return lambda h: _contains(h.text, detail)
        if self.verb != "notifies" or detail not in ("urgent", "title", "picture", "button", "buttons"):
            raise ValueError(f"{self.verb} does not take {detail}")
        if detail == "urgent":
            return lambda h: h.message.urgent
        value = next(iter(rest))
        return {
            "title": lambda h: bool(h.message.title) and _contains(h.message.title, value),
            "picture": lambda h: h.message.shows(value, self.home.devices[value].addresses),
            "button": lambda h: any(_contains(str(button["title"]), value) for button in h.message.buttons),
            "buttons": lambda h: len(h.message.buttons) in map(int, value.split("|")),
        }[detail]
