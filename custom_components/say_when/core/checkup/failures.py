"""Automations that Home Assistant has rejected, and those whose runs end in an error."""

from collections.abc import Iterator
from copy import deepcopy

from ..existing.catalogue import Existing
from ..existing.configs import at
from ..existing.records import Run, in_trace
from ..model.change import Change
from .survey import Finding, Survey


def why_not_loaded(survey: Survey, entry: Existing) -> str:
    """Return that an automation failed to load, and why."""
    if "use_blueprint" in entry.config:
        return survey.say("finding.no_blueprint", name=entry.name)
    error = survey.error(entry, survey.records.load_error(entry.entity_id))
    return survey.say("finding.failed_load_with" if error else "finding.failed_load", name=entry.name, error=error)


def failed_loads(survey: Survey) -> Iterator[Finding]:
    """Yield the automations that never run, as their configs are faulty. Only their owners know what was meant."""
    for entry in (entry for entry in survey.entries if not survey.is_loaded(entry)):
        fix = Change("delete", entry.entity_id, entry.name, entry.config)
        yield Finding(
            "failed_load", (entry.entity_id,), why_not_loaded(survey, entry), fix, survey.words("remedy.edit_or_delete")
        )


def how_it_failed(survey: Survey, entry: Existing, run: Run) -> str:
    """Return that a run ended in an error, and which."""
    error = survey.error(entry, run.error)
    return survey.say(
        "finding.error_with" if error else "finding.error", name=entry.name, when=survey.moment(run.at), error=error
    )


def _error_fix(survey: Survey, entry: Existing, run: Run) -> tuple[Change, str]:
    paths = list(dict.fromkeys(own.path for own in survey.effects(entry)))
    failed = next((path for path in paths[:-1] if in_trace(path) == run.failed_at), None)
    # Home Assistant does not carry on after a faulty template, whatever it is told.
    if failed is None or at(entry.config, failed).get("continue_on_error") or "emplate" in run.error:
        return survey.pausing(entry)
    config = deepcopy(entry.config)
    at(config, failed)["continue_on_error"] = True
    return survey.changing(entry, config), survey.words("remedy.carry_on")


def errors(survey: Survey) -> Iterator[Finding]:
    """Yield the automations whose latest run failed, unless they have been changed since."""
    for entry in survey.running:
        run = next((own for own in survey.records.runs(entry.entity_id) if own.outcome in ("ran", "error")), None)
        if run and run.outcome == "error" and not run.outdated:
            yield Finding(
                "error", (entry.entity_id,), how_it_failed(survey, entry, run), *_error_fix(survey, entry, run)
            )
