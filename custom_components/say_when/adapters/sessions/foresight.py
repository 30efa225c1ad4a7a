"""What is said beside a proposal or a question: warnings, the replay, and what a sensor usually reads."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ...core.dialogue.rounds import wording_for
from ...core.dialogue.state import Question
from ...core.existing import clashes
from ...core.existing.catalogue import Catalogue, Existing
from ...core.existing.history import History, usual_range
from ...core.existing.moments import Almanac, Moment
from ...core.existing.replay import needs_attributes, needs_of, replay, timing_of
from ...core.model.home import Home
from ...core.model.plan import At, Every, Plan, all_triggers
from ...core.model.values import HOUR, Clock
from ...core.output.words import Wording
from ...core.reading.ranking import Context
from ..home.index import HomeIndex
from ..home.lookback import DAYS, Source
from ..home.past import almanac

_OFTEN_A_DAY = 30
_MOST_TIMES = 500


@dataclass(slots=True)
class Cautions:
    """Each warning's text by its code, and the automation that the draft could take the place of."""

    texts: dict[str, str] = field(default_factory=dict)
    rival: str | None = None


def cautions_for(draft: Existing, catalogue: Catalogue, moment: Moment, wording: Wording) -> Cautions:
    """Check a draft against the other automations, and against the calendar."""
    say, found = wording.pack.say, Cautions()
    others = [entry for entry in catalogue.entries if entry.entity_id != draft.entity_id]
    running = [entry for entry in others if entry.entity_id not in catalogue.off]

    def note(code: str, other: Existing, key: str | None = None) -> bool:
        seen = other.entity_id not in catalogue.hidden
        text = say(f"reply.{key or code}", other=f'"{other.name}"' if seen else say("reply.another_automation"))
        found.texts[code] = wording.sentence(text) if not text.endswith('".') else text
        return seen and not draft.entity_id

    if twin := next((entry for entry in (*running, *others) if clashes.repeats(draft, entry)), None):
        paused = twin.entity_id in catalogue.off and twin.entity_id not in catalogue.hidden and not draft.entity_id
        if twin in running or paused:
            note(
                "duplicate",
                twin,
                "duplicate_off" if paused else "duplicate" if not draft.entity_id else "duplicate_change",
            )
            found.rival = twin.entity_id if paused else None
    opposed = next((entry for entry in running if clashes.conflicts(draft, entry, moment)), None)
    # Only one that does nothing else can simply be replaced.
    if opposed and note("conflict", opposed) and len(opposed.plan.rules) == 1 and opposed.things <= draft.things:
        found.texts["conflict"] += f" {say('reply.replace_it')}"
        found.rival = opposed.entity_id
    if partner := clashes.loops_with(draft, running, moment.home):
        note("loop", partner, "loop_alone" if partner is draft else None)
    if clashes.never_fires(draft.plan, moment):
        found.texts["never_fires"] = say("reply.never_fires")
    if clashes.falls_in_skipped_hour(draft.plan, moment):
        found.texts["clock_change"] = say("reply.clock_change")
    return found


@dataclass(frozen=True, slots=True)
class _Runs:
    """How often a plan would have run."""

    days: float
    by_hour: Counter[int]
    latest: deque[datetime]


def _runs_of(plan: Plan, home: Home, sun: Almanac, history: History, step: Callable[[], None]) -> _Runs | None:
    if (days := (history.end - history.start).total_seconds() / (24 * HOUR)) < 1:
        return None
    runs = _Runs(days, Counter(), deque(maxlen=_MOST_TIMES))
    for run in replay(plan, home, sun, history, step):
        runs.by_hour[round(run.hour + run.minute / 60) % 24] += 1
        runs.latest.append(run)
    return runs


def _replay_in_words(found: _Runs, wording: Wording, brief: bool) -> str:
    say, days, hours, runs = wording.pack.say, found.days, found.by_hour, found.by_hour.total()
    count = say(f"reply.replay_count.{'one' if runs == 1 else 'many'}", count=runs)
    since = (
        say("reply.replay_week")
        if days > DAYS - 1
        else say("reply.replay_days" if days >= 2 else "reply.replay_day", length=wording.length(int(days) * 24 * HOUR))
    )
    if not runs or runs > _OFTEN_A_DAY * days:
        return wording.sentence(say("reply.replay_often" if runs else "reply.replay_never", count=count, since=since))
    hour = max(hours, key=lambda own: (sum(hours[(own + n) % 24] for n in (-1, 0, 1)), hours[own]))
    mostly = runs > 2 and sum(hours[(hour + n) % 24] for n in (-1, 0, 1)) > runs / 2
    around = say("reply.replay_mostly", time=wording.point(Clock(hour * HOUR))) if mostly else ""
    return "" if brief else wording.sentence(say("reply.replay", count=count, mostly=around, since=since))


class Foresight:
    """Looks at the home's present and past, as far as a caller may."""

    def __init__(
        self, hass: HomeAssistant, index: HomeIndex, context: Context, may_read: Callable[[str], bool]
    ) -> None:
        """Serve one turn."""
        self._hass, self._index, self._context, self._may_read = hass, index, context, may_read
        self._wording = wording_for(context)

    async def async_cautions(self, draft: Existing, catalogue: Catalogue) -> Cautions:
        """Return the warnings for a draft."""
        wording = self._wording
        moment = Moment(wording.home, almanac(self._hass), self._context.speaker.now)
        found = await self._index.async_think(partial(cautions_for, draft, catalogue, moment, wording))
        absent = [
            i
            for i in sorted(clashes.relies_on(draft))
            if self._hass.states.is_state(i, STATE_UNAVAILABLE) and self._may_read(i)
        ]
        if absent:
            key = "reply.unavailable" if len(absent) == 1 else "reply.unavailable_several"
            found.texts["unavailable"] = wording.sentence(wording.pack.say(key, things=wording.names(absent)))
        return found

    async def async_replay(self, plan: Plan, brief: bool) -> tuple[dict[str, Any] | None, str]:
        """Return how often a plan would have run, and that in words. `brief` speaks only of never and very often."""
        home, now = self._wording.home, self._context.speaker.now
        if (ids := needs_of(plan, home)) is None or not all(map(self._may_read, ids)):
            return None, ""
        attributes = needs_attributes(plan, home)
        source = Source(self._context.asked_at, frozenset(ids), attributes)
        study = partial(_runs_of, plan, home, almanac(self._hass))
        if (runs := await self._index.lookback.async_study(source, timing_of(plan, home), study, now)) is None:
            return None, ""
        result = {
            "days": round(runs.days),
            "runs": runs.by_hour.total(),
            "times": [run.isoformat() for run in runs.latest],
        }
        # Nobody needs telling that 7 am came round seven times.
        foregone = not ids and all(isinstance(source, At | Every) for _, source in all_triggers(plan))
        return result, "" if foregone else _replay_in_words(runs, self._wording, brief)

    async def async_hint(self, asked: Question) -> str:
        """Return what a sensor usually reads, for a question about how high or low it should get."""
        about, wording = asked.about, self._wording
        if about.code not in ("how_above", "how_below") or len(about.about) != 1 or not self._may_read(about.about[0]):
            return ""
        source, now = Source(self._context.asked_at, frozenset(about.about)), self._context.speaker.now
        usual = await self._index.lookback.async_study(source, "usual", lambda history, _: usual_range(history), now)
        if not usual or usual[0] == usual[1]:
            return ""
        thing = wording.home.things[about.about[0]]
        low, high = (wording.quantity(round(value, 0 if usual[1] - usual[0] > 3 else 2), thing.unit) for value in usual)
        return wording.sentence(wording.pack.say("reply.usually", things=wording.name(thing.id), low=low, high=high))
