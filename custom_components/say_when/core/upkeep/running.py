"""Works out how an automation is run at once."""

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Existing
from ..existing.configs import section_key
from ..model.change import Change
from ..narration.story import Narrator
from .asking import Asker, RefusedError


def run_of(entry: Existing, asker: Asker) -> Change:
    """Return a run. One whose steps go by its trigger is asked which to act on; one that reads it cannot be run."""
    wording, listed = wording_for(asker.context), entry.names.directory.entity(entry.entity_id)
    steps = str([entry.bare.get(section_key(entry.bare, "actions")), entry.bare.get("variables")])
    if listed and listed.state == "unavailable":
        raise RefusedError(wording.pack.say("upkeep.not_loaded", name=entry.name))
    if "trigger." in steps.replace("trigger.id", "").replace("trigger.platform", "").replace("wait.trigger", ""):
        raise RefusedError(wording.pack.say("upkeep.needs_trigger", name=entry.name))
    narrator, chosen = Narrator(entry.names, wording), None
    triggers = narrator.begin(entry, entry.bare)
    if "'condition': 'trigger'" in steps or "trigger.id" in steps:
        ids = list(dict.fromkeys(own for own, _ in triggers))
        labels = [narrator.when([node for own, node in triggers if own == key]) for key in ids]
        chosen = ids[asker.choose("as_if", labels) if ids[1:] else 0] if ids else None
        asker.remarks += [wording.pack.say("upkeep.as_if", when=labels[ids.index(chosen)])] if chosen else []
    return Change("run", entry.entity_id, entry.name, entry.config, trigger=chosen)
