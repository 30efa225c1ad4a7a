"""Runs every check."""

from collections.abc import Container

from .clashes import clashes
from .dead import dead_actions, dead_entities
from .failures import errors, failed_loads
from .loops import loops
from .reactions import reactions_of
from .restarts import left_on
from .stopped import stopped
from .survey import Finding, Survey

BROKEN = ("failed_load", "dead_action", "dead_entity", "error", "stopped")
CLASHING = ("loop", "fight", "overlap")


def findings_in(survey: Survey, dismissed: Container[str] = ()) -> list[Finding]:
    """Return what is wrong, the worst first. An automation that fails for want of something is told of once."""
    found = [*failed_loads(survey), *dead_actions(survey), *dead_entities(survey)]
    for check in (errors, stopped):
        explained = {own.automations[0] for own in found}
        found += [own for own in check(survey) if own.automations[0] not in explained]
    reactions = {entry: reactions_of(survey, entry) for entry in survey.running}
    found += [*left_on(survey, reactions), *loops(survey, reactions)]
    looping = [set(own.automations) for own in found if own.kind == "loop"]
    found += [own for own in clashes(survey, reactions) if not any(set(own.automations) <= ids for ids in looping)]
    return [own for own in found if own.id not in dismissed]
