"""The home's automations as every check and every answer sees them, with what is known of their past."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import SEAL, Config
from ..existing.directory import Listed
from ..existing.effects import Effect
from ..existing.moments import Moment
from ..existing.records import Records, Series
from ..model.change import Change
from ..narration.story import Narrator
from ..output.facts import ABSENT
from ..reading.ranking import Context
from ..upkeep.read_backs import moment_in_words, quoted_names

LOOKBACK = timedelta(days=28)
_MOST_RUNS = 300_000
_MOST_CHANGES = 5000
_LONGEST_ERROR = 160


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that is wrong, and the change that would put it right."""

    kind: str
    automations: tuple[str, ...]
    text: str
    fix: Change | None
    remedy: str
    """What the fix does, in a few words."""
    entities: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """Return what stays the same from one check-up to the next."""
        return id_of("finding", self.kind, *sorted(self.automations), *self.entities)


def id_of(sort: str, *parts: str) -> str:
    """Return the id of a finding or a suggestion."""
    return f"{sort}_{hashlib.sha256(' '.join(parts).encode()).hexdigest()[:16]}"


class Survey:
    """Lasts for one check-up or one answer, and works nothing out twice."""

    def __init__(
        self, catalogue: Catalogue, context: Context, records: Records, may_read: Callable[[str], bool], admin: bool
    ) -> None:
        """Look at the automations that a speaker may be told about."""
        self.catalogue, self.context, self.records, self.may_read, self.admin = (
            catalogue,
            context,
            records,
            may_read,
            admin,
        )
        self.entries, self.wording, self.now = catalogue.visible, wording_for(context), records.now
        self.pack, self.home = self.wording.pack, self.wording.home
        self.by_id = {entry.entity_id: entry for entry in self.entries}
        self._effects: dict[Existing, list[Effect]] = {}

    def say(self, key: str, /, **values: object) -> str:
        """Fill in an answer, as a sentence begins."""
        text = self.pack.say(f"answers.{key}", **values)
        return text[:1].upper() + text[1:]

    def words(self, key: str, /, **values: object) -> str:
        """Fill in a part of an answer."""
        return self.pack.say(f"answers.{key}", **values)

    def names(self, entries: Sequence[Existing]) -> str:
        """Return some automations by name."""
        return quoted_names([entry.name for entry in entries], self.wording)

    def moment(self, moment: datetime | float) -> str:
        """Return a day and a time."""
        own = moment if isinstance(moment, datetime) else datetime.fromtimestamp(float(moment), self.now.tzinfo)
        return moment_in_words(own.astimezone(self.now.tzinfo), self.wording)

    def edge(self, moment: datetime) -> str:
        """Return a day and a time, as they follow "since", "from" or "to"."""
        return self.moment(moment).removeprefix(self.pack.entry("answers.on_date"))

    def at(self, now: datetime) -> Moment:
        """Return the home at some time, with no states."""
        return Moment(self.home, self.records.almanac, now)

    def narrator(self, entry: Existing) -> Narrator:
        """Return what puts the parts of an automation into words."""
        narrator = Narrator(entry.names, self.wording, discreet=not self.admin)
        narrator.begin(entry, entry.config)
        return narrator

    def listed(self, entry: Existing, entity_id: str | None = None) -> Listed | None:
        """Return an automation, or one of its entities, as it stands."""
        return entry.names.directory.entity(entity_id or entry.entity_id)

    def is_loaded(self, entry: Existing) -> bool:
        """Return whether Home Assistant has accepted an automation."""
        return (own := self.listed(entry)) is not None and own.state != "unavailable"

    def last_run(self, entry: Existing) -> datetime | None:
        """Return when an automation last passed its conditions."""
        last = (own := self.listed(entry)) and own.attributes.get("last_triggered")
        return last.astimezone(self.now.tzinfo) if isinstance(last, datetime) else None

    @cached_property
    def running(self) -> list[Existing]:
        """Return the automations that are loaded and switched on."""
        return [e for e in self.entries if e.entity_id not in self.catalogue.off and self.is_loaded(e)]

    def effects(self, entry: Existing) -> list[Effect]:
        """Return all that an automation may do."""
        if entry not in self._effects:
            # Only an administrator is told what a script does.
            told = (own for own in entry.effects if self.admin or not any(way.startswith("script.") for way in own.via))
            self._effects[entry] = [own for own in told if self.admin or not own.via or self.may_read(own.thing)]
        return self._effects[entry]

    def scripts(self, entry: Existing) -> Iterator[tuple[str, Config]]:
        """Yield each script that an automation runs."""
        for entity_id in dict.fromkeys(own.thing for own in self.effects(entry) if own.thing.startswith("script.")):
            if config := entry.names.directory.script(entity_id):
                yield entity_id, config

    def error(self, entry: Existing, text: str) -> str:
        """Return Home Assistant's words for an error, unless they could quote a secret or a token."""
        configs: list[Any] = [entry.config, *(config for _, config in self.scripts(entry))]
        if not text or not self.admin or SEAL[0] in str(configs):
            return ""
        text = re.sub(r"\w+://\S+", "…", text.partition(". Got ")[0])
        return self.narrator(entry).quoted(text[:_LONGEST_ERROR] + "…" * (len(text) > _LONGEST_ERROR))

    @cached_property
    def fired(self) -> Series | None:
        """Return the runs that the recorder has."""
        return self.records.fired(self.now - LOOKBACK, self.now, _MOST_RUNS)

    @cached_property
    def _run_times(self) -> dict[str, NDArray[np.float64]]:
        if (fired := self.fired) is None:
            return {}
        order = np.argsort(fired.codes, kind="stable")
        ends = np.cumsum(np.bincount(fired.codes, minlength=len(fired.names)))
        return dict(zip(fired.names, np.split(fired.times[order], ends[:-1]), strict=True))

    def run_times(self, entry: Existing) -> NDArray[np.float64]:
        """Return when the recorder has seen an automation run."""
        return self._run_times.get(entry.entity_id, np.empty(0))

    def history(self, entity_id: str, since: datetime | None = None) -> Series | None:
        """Return an entity's latest changes, if the speaker may know them."""
        if not self.may_read(entity_id):
            return None
        return self.records.history(entity_id, since or self.now - LOOKBACK, self.now, _MOST_CHANGES)

    def steady_since(self, entry: Existing, entity_id: str) -> datetime | None:
        """Return since when an entity has been as it is. A restart, or a dropout, is no change."""
        if (listed := self.listed(entry, entity_id)) is None or not self.may_read(entity_id):
            return None
        if (series := self.history(entity_id)) is None:
            return listed.since
        same = series.having(listed.state, *ABSENT)
        others = np.flatnonzero(~same)
        later = series.times[others[-1] + 1 :] if len(others) else series.times
        return min(listed.since, datetime.fromtimestamp(later[0], self.now.tzinfo)) if len(later) else listed.since

    def pausing(self, entry: Existing) -> tuple[Change, str]:
        """Return the fix that is left when there is no better one, and its words."""
        return Change("pause", entry.entity_id, entry.name, entry.config), self.words("remedy.pause", name=entry.name)

    def changing(self, entry: Existing, config: Config) -> Change:
        """Return the fix that gives an automation another config."""
        return Change("change", entry.entity_id, entry.name, entry.config, config)
