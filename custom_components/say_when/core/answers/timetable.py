"""What has run, and what will."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from ..checkup.survey import Survey
from ..existing.catalogue import Existing
from ..existing.configs import Config, kind_of, listed, seconds_in, section_key
from ..existing.plans import facts_when, is_enabled
from ..existing.senses import days_of, read_trigger
from ..model.plan import CALENDAR, At, Fact, Window, atoms
from ..model.values import Clock
from ..narration.triggers import numbered
from .answer import Answer, listing
from .periods import Period
from .standing import status_of

_MOST_TIMES = 3
_DAY = timedelta(days=1)
_FURTHEST = timedelta(days=370)


def times_run(survey: Survey, entry: Existing, period: Period) -> list[datetime]:
    """Return when an automation ran: by the recorder, or else as far back as its traces go."""
    recorded = [
        datetime.fromtimestamp(own, survey.now.tzinfo)
        for own in survey.run_times(entry)
        if period.start.timestamp() <= own <= period.end.timestamp()
    ]
    last = survey.last_run(entry)
    if last is None or last < period.start:
        return recorded
    traced = [run.at for run in survey.records.runs(entry.entity_id) if run.outcome in ("ran", "error")] or [last]
    # The recorder writes every few seconds, and may leave an automation out.
    return sorted(
        [
            *recorded,
            *(
                own
                for own in traced
                if own in period
                and not any(abs(own - known) < timedelta(seconds=2) for known in recorded[-20:])
                and (not recorded or own > recorded[-1])
            ),
        ]
    )


def _clock(survey: Survey, moment: datetime, period: Period) -> str:
    if period.end - period.start > _DAY:
        return survey.moment(moment)
    return survey.pack.say("when.at", time=survey.wording.point(Clock(moment.hour * 3600 + moment.minute * 60)))


def _at_times(survey: Survey, times: Sequence[datetime], period: Period) -> str:
    if len(times) > _MOST_TIMES:
        return survey.words("often", count=len(times), last=_clock(survey, times[-1], period))
    return survey.pack.listed(list(dict.fromkeys(_clock(survey, own, period) for own in times)))


def _span(survey: Survey, key: str, period: Period) -> str:
    return survey.say(key, start=survey.edge(period.start), end=survey.edge(period.end))


def ran(survey: Survey, entries: Sequence[Existing], period: Period | None) -> Answer:
    """Say what ran in some stretch, in order. With none, the latest come first."""
    span = period or Period(survey.now - _DAY, survey.now)
    runs = {entry: times for entry in entries if (times := times_run(survey, entry, span))}
    order = (
        sorted(runs, key=lambda entry: runs[entry][0])
        if period
        else sorted(runs, key=lambda entry: runs[entry][-1], reverse=True)
    )
    items = [survey.words("timed", name=entry.name, times=_at_times(survey, runs[entry], span)) for entry in order]
    first, *rest = listing(survey, "ran", items)
    return Answer([f"{_span(survey, 'between', span)} {first}", *rest], order)


def last_ran(survey: Survey, entry: Existing, period: Period | None) -> str:
    """Return when an automation last ran, or whether it did in some stretch."""
    if period and (times := times_run(survey, entry, period)):
        return survey.say(
            "did_run", name=entry.name, times=_at_times(survey, times, Period(period.start, period.end + _DAY))
        )
    last = survey.last_run(entry)
    key = ("not_then" if period else "last_run") if last else "not_ever"
    return survey.say(key, name=entry.name, when=last and survey.moment(last))


def _held_by(survey: Survey, entry: Existing, value: object, day: datetime) -> datetime | None:
    """Return the moment on a day that a helper or a sensor of time holds."""
    entity_id, offset = (
        (value.get("entity_id"), seconds_in(value.get("offset", 0))) if isinstance(value, dict) else (value, 0)
    )
    own = survey.listed(entry, str(entity_id)) if survey.may_read(str(entity_id)) else None
    seconds = seconds_in(own.state if own else value)
    if seconds is not None:
        return day + timedelta(seconds=seconds + (offset or 0))
    try:
        moment = datetime.fromisoformat(own.state if own else "")
    except ValueError:
        return None
    moment = moment.astimezone(day.tzinfo) if moment.tzinfo else moment.replace(tzinfo=day.tzinfo)
    return moment + timedelta(seconds=offset or 0) if moment.date() == day.date() else None


def _due_on(survey: Survey, entry: Existing, node: Config, day: datetime) -> Iterator[datetime | None]:
    if kind_of(node, "triggers") == "time":
        yield from (_held_by(survey, entry, own, day) for own in listed(node.get("at")))
    elif kind_of(node, "triggers").startswith("sun"):
        yield from (
            survey.at(day).time_of(own.point, day.date())
            for own in read_trigger(entry.names, node) or ()
            if isinstance(own, At)
        )


def _is_of_the_clock(fact: Fact) -> bool:
    return all(isinstance(own, (Window, *CALENDAR)) for own in atoms([fact]))


def times_due(survey: Survey, entry: Existing, period: Period, most: int = 50) -> tuple[list[datetime], bool]:
    """Return when the clock or the sun sets an automation off, and whether it then depends on other conditions."""
    config, found, depends = entry.config, set[datetime](), False
    start, until = survey.records.pause(entry.entity_id)
    if not survey.is_loaded(entry) or (entry.entity_id in survey.catalogue.off and until is None):
        return [], False
    for key, node in numbered(config.get(section_key(config, "triggers"), [])):
        if not (is_enabled(node) and kind_of(node, "triggers").startswith(("time", "sun"))):
            continue
        if (facts := facts_when(entry.names, config.get(section_key(config, "conditions"), []), key)) is None:
            continue
        known, day, count = (
            [*filter(_is_of_the_clock, facts), *days_of(node)],
            datetime.combine(period.start.date(), time(), survey.now.tzinfo),
            0,
        )
        while day <= period.end and count < most:
            for moment in filter(None, _due_on(survey, entry, node, day)):
                paused = until is not None and (start or survey.now) <= moment < until
                if moment in period and not paused and all(map(survey.at(moment + timedelta(seconds=1)).holds, known)):
                    found.add(moment)
                    count, depends = count + 1, depends or not all(map(_is_of_the_clock, facts))
            day += _DAY
    return sorted(found), depends


def upcoming(survey: Survey, entries: Sequence[Existing], period: Period | None) -> Answer:
    """Say what the clock or the sun will set off in some stretch, in order."""
    span = period or Period(survey.now, survey.now + _DAY)
    dues = {entry: own for entry in entries if (own := times_due(survey, entry, span))[0]}
    order = sorted(dues, key=lambda entry: dues[entry][0][0])
    items = [
        survey.words(
            "timed_if" if dues[entry][1] else "timed", name=entry.name, times=_at_times(survey, dues[entry][0], span)
        )
        for entry in order
    ]
    first, *rest = listing(survey, "due", items)
    beating = [
        e
        for e in entries
        if e in survey.running
        and any(
            kind_of(p.node, "triggers") == "time_pattern" for p in e.parts if p.section == "triggers" and not p.awaited
        )
    ]
    beats = [survey.say("beating", names=survey.names(beating))] * bool(beating)
    return Answer([f"{_span(survey, 'between', span)} {first}", *rest, *beats, survey.say("not_timed")], order)


def next_due(survey: Survey, entry: Existing, period: Period | None) -> str:
    """Return when an automation runs next, or what it waits for."""
    times, depends = times_due(survey, entry, Period(survey.now, survey.now + _FURTHEST), most=1)
    within = times_due(survey, entry, period, most=1)[0] if period else times
    if times:
        key = "next_run" if within else "not_due"
        return survey.say(f"{key}_if" if depends else key, name=entry.name, when=survey.moment((within or times)[0]))
    if entry not in survey.running:
        return status_of(survey, entry)
    narrator = survey.narrator(entry)
    return survey.say(
        "no_set_time", name=entry.name, when=narrator.when([node for _, node in narrator.begin(entry, entry.bare)])
    )
