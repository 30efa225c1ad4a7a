"""Says why something did not happen: a condition, an error, a pause, or a trigger that never came."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

import numpy as np

from ..checkup.failures import how_it_failed
from ..checkup.reactions import reactions_of
from ..checkup.survey import Survey
from ..existing.catalogue import Existing
from ..existing.configs import Config, kind_of, listed, number_in, seconds_in, section_key
from ..existing.effects import Effect, mentions_in
from ..existing.moments import within
from ..existing.records import Run, in_trace
from ..narration.naming import raw_state
from ..narration.triggers import numbered
from .answer import Answer
from .checks import standing_of, what_stopped
from .controls import deed
from .periods import Period
from .standing import status_of
from .timetable import next_due
from .why import latest_deed

_LATELY = timedelta(hours=36)
_MOST_TOLD = 3
_MOST_WATCHED = 3


def _reading(survey: Survey, entry: Existing, node: Config, entity_id: str, period: Period) -> str:
    now, attribute = survey.listed(entry, entity_id), node.get("attribute")
    assert now is not None
    value = now.attributes.get(attribute) if attribute else now.state
    name, state = standing_of(survey.narrator(entry), entity_id, value, attribute)
    edges = {side: edge for side in ("above", "below") if (edge := number_in(node.get(side))) is not None}
    if edges and within(number_in(value), edges):
        return survey.say("why_not.already_past", thing=name, state=state)
    series = None if attribute or len(edges) != 1 else survey.history(entity_id, period.start)
    readings = [own for own in map(number_in, series.names if series else ()) if own is not None]
    if not readings or within(extreme := (max if "above" in edges else min)(readings), edges):
        return survey.say("why_not.is_now", thing=name, state=state)
    return survey.say(
        f"why_not.only_{next(iter(edges))}",
        thing=name,
        state=state,
        extreme=standing_of(survey.narrator(entry), entity_id, extreme)[1],
    )


def _longest_spell(survey: Survey, entity_id: str, states: Sequence[str], period: Period) -> int:
    if (series := survey.history(entity_id, period.start)) is None:
        return 0
    return int(np.diff(series.times)[series.having(*states)[:-1]].max(initial=0))


def _how_it_stands(survey: Survey, entry: Existing, node: Config, entity_id: str, period: Period) -> str:
    """Return what shows that a trigger on an entity has not come."""
    narrator, now = survey.narrator(entry), survey.listed(entry, entity_id)
    if now is None:
        return survey.say("why_not.missing", thing=narrator.entity(entity_id))
    if "above" in node or "below" in node:
        return _reading(survey, entry, node, entity_id, period)
    (name, state), since = (
        standing_of(narrator, entity_id, now.state),
        survey.steady_since(entry, entity_id) or now.since,
    )
    wanted, held = [raw_state(own) for own in listed(node.get("to"))], seconds_in(node.get("for") or 0) or 0
    if "attribute" in node or kind_of(node, "triggers") == "template":
        return survey.say("why_not.is_now", thing=name, state=state) if "attr" not in str(node) else ""
    if now.state in wanted:
        return survey.say(
            "why_not.too_short" if (survey.now - now.since).total_seconds() < held else "why_not.already",
            thing=name,
            state=state,
            since=survey.edge(since),
        )
    if held and (spell := _longest_spell(survey, entity_id, wanted, period)):
        return survey.say(
            "why_not.not_long_enough",
            thing=name,
            state=narrator.adjective(entity_id, wanted),
            length=narrator.length(max(spell // 60 * 60, spell % 60 * (spell < 60))),
        )
    return survey.say("why_not.has_stood", thing=name, state=state, since=survey.edge(since))


def _never_came(survey: Survey, entry: Existing, triggers: Sequence[Config], period: Period) -> str:
    last, narrator = survey.last_run(entry), survey.narrator(entry)
    sentences = [
        survey.say(
            "why_not.not_set_off" if last else "why_not.never_set_off", name=entry.name, when=narrator.when(triggers)
        )
    ]
    watched = [
        (node, own)
        for node in triggers
        if kind_of(node, "triggers") != "time"
        for own in dict.fromkeys(mentions_in(entry.names, node))
    ]
    sentences += [
        _how_it_stands(survey, entry, node, own, period)
        for node, own in watched[:_MOST_WATCHED]
        if survey.may_read(own) and not own.startswith("zone.")
    ]
    if not watched and any(kind_of(node, "triggers") in ("time", "sun") for node in triggers):
        sentences.append(next_due(survey, entry, None))
    sentences += [survey.say("last_ran_alone", when=survey.moment(last))] if last else []
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _what_became_of(survey: Survey, entry: Existing, run: Run, effects: Sequence[Effect]) -> tuple[str, str]:
    """Return what became of a run, and the condition that stopped it, if one did."""
    when, paths = survey.moment(run.at), list(dict.fromkeys(own.path for own in effects))
    done = [own for own in effects if in_trace(own.path) in run.steps or run.outdated]
    if run.outcome == "error":
        return how_it_failed(survey, entry, run), ""
    if run.outcome == "busy":
        return survey.say("why_not.busy", name=entry.name, when=when), ""
    if (run.outcome == "condition" or not done) and (stopped := what_stopped(survey, entry, run, paths)):
        detail = f"{survey.say('why_not.condition', check=stopped[0])} {stopped[1]}".strip()
        return (
            f"{survey.say('why_not.check', name=entry.name, when=when, check=stopped[0])} {stopped[1]}".strip(),
            detail,
        )
    if run.outcome == "condition" or not done:
        waits = (own := survey.listed(entry)) and own.attributes.get("current")
        return survey.say(
            f"why_not.{'some_condition' if run.outcome == 'condition' else 'waiting' if waits else 'idle'}",
            name=entry.name,
            when=when,
        ), ""
    text, thing = survey.say("why_not.it_ran", name=entry.name, when=when), done[0].thing
    now = survey.listed(entry, thing) if thing and survey.may_read(thing) else None
    if now and now.state == "unavailable":
        name, state = standing_of(survey.narrator(entry), thing, now.state)
        return f"{text} {survey.say('why_not.is_now', thing=name, state=state)}", ""
    later = (
        latest_deed(
            survey,
            [own for own in survey.entries if own is not entry],
            [thing],
            (),
            Period(run.at, run.at + timedelta(hours=1)),
        )
        if now
        else None
    )
    if later and later.effect.outcome != done[0].outcome:
        text += " " + survey.say(
            "why_not.undone",
            name=later.entry.name,
            did=deed(survey, later.effect, survey.narrator(entry).entity(thing), "did"),
            when=survey.moment(later.at),
        )
    return text, ""


def _for_one(survey: Survey, entry: Existing, effects: Sequence[Effect], period: Period | None) -> tuple[str, str]:
    if entry not in survey.running:
        return status_of(survey, entry), ""
    nodes = [node for _, node in numbered(entry.config.get(section_key(entry.config, "triggers"), []))]
    paths = {own.path for own in effects}
    leading = [own.trigger for own in reactions_of(survey, entry) if own.effect.path in paths]
    triggers = [node for node in nodes if node in leading] or nodes
    span = period or Period(survey.now - _LATELY, survey.now)
    runs = [
        run
        for run in survey.records.runs(entry.entity_id)
        if run.outdated or run.trigger is None or nodes[run.trigger :][:1] in ([own] for own in triggers)
    ]
    runs = [run for run in runs if run.at in span]
    if not runs:
        last: datetime | None = survey.last_run(entry)
        untraced = last and last in span and not survey.records.runs(entry.entity_id)
        return survey.say(
            "why_not.it_ran", name=entry.name, when=survey.moment(last)
        ) if last and untraced else _never_came(survey, entry, triggers, span), ""
    told = [_what_became_of(survey, entry, run, effects) for run in (runs if period else runs[:1])]
    # Of a whole night's runs, it is one that was stopped that is asked about.
    return next((own for own in told if own[1]), told[0])


def why_not(
    survey: Survey,
    entries: Sequence[Existing],
    things: Collection[str],
    outcomes: Collection[str],
    period: Period | None,
) -> Answer:
    """Say of each automation that could have done it why it did not."""
    each = {entry: [own for own in survey.effects(entry) if not things or own.thing in things] for entry in entries}
    wanted = {entry: own for entry, effects in each.items() if (own := [e for e in effects if e.may_bring(outcomes)])}
    if things and not wanted and not survey.admin:
        return Answer([survey.say("none_to_tell")])
    if things and not wanted:
        named = survey.wording.names([own for own in things if own in survey.home.things], "or")
        return Answer([survey.say("why_not.no_automation" if entries else "controlled.none", things=named)])
    told = {
        entry: _for_one(survey, entry, effects, period)
        for entry, effects in list((wanted or each).items())[:_MOST_TOLD]
    }
    return Answer(
        [text for text, _ in told.values()], list(told), " ".join(filter(None, (detail for _, detail in told.values())))
    )
