"""Safeguards an automation for the home that a turn is read against."""

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Existing
from ..existing.configs import Config
from ..existing.guarded import guarded
from ..output.shutoffs import Due, due_at_start
from ..resolve.ranking import Context
from ..resolve.risks import harmful_in


def safeguarded(entry: Existing, context: Context, own: bool = False) -> Config:
    """Return an automation's config with its safeguards."""
    harmful = harmful_in(context.search.index, entry.plan)
    return guarded(entry.config, entry.names, wording_for(context, brief=False), harmful, own)


def dues_of(entry: Existing, context: Context) -> list[Due]:
    """Return what an automation turns off at a restart, once it is safeguarded."""
    return due_at_start(entry.names.home, entry.plan, harmful_in(context.search.index, entry.plan))
