"""Safeguards an automation for the home that a turn is read against."""

from typing import Any

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Existing
from ..existing.configs import Config
from ..existing.guarded import guarded
from ..existing.unguarded import is_own
from ..grounding.risks import harmful_in
from ..output.shutoffs import Due, due_at_start
from ..reading.ranking import Context


def safeguarded(entry: Existing, context: Context, own: bool = False) -> Config:
    """Return an automation's config with its safeguards."""
    harmful = harmful_in(context.search.index, entry.plan)
    return guarded(entry.config, entry.names, wording_for(context, brief=False), harmful, own)


def _essence(node: Any) -> Any:
    """Return a config without what the editor adds on saving, and without names, which depend on the language."""
    if isinstance(node, dict):
        kept = ((key, value) for key, value in node.items() if key != "alias" and (value or value is False))
        return {key: _essence(value) for key, value in kept}
    return list(map(_essence, node)) if isinstance(node, list) else node


def safer_form(entry: Existing, context: Context) -> Config | None:
    """Return an automation with the safeguards that it lacks, if there are any."""
    if not entry.parts or not is_own(entry.config):
        return None
    form = safeguarded(entry, context)
    return form if _essence(form) != _essence(entry.config) else None


def dues_of(entry: Existing, context: Context) -> list[Due]:
    """Return what an automation turns off at a restart, once it is safeguarded."""
    return due_at_start(entry.names.home, entry.plan, harmful_in(context.search.index, entry.plan))
