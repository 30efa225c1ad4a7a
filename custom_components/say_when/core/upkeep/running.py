"""Works out how an automation is run at once."""

import re

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Existing
from ..existing.configs import section_key
from ..model.change import Change
from ..narration.story import Narrator
from .asking import Asker, RefusedError
from .finding import naming, stems_of
from .qualifiers import conditions, denials, refuse_any, times
from .sentence import Sentence

_READS_TRIGGER = re.compile(r"(?<![.\w])trigger(\.(?!id\b)|\[| is\b| \|)")


def run_of(entry: Existing, text: str, asker: Asker) -> Change:
    """Return a run. One whose steps go by its trigger is asked which to act on; one that reads it cannot be run."""
    wording, listed = wording_for(asker.context), entry.names.directory.entity(entry.entity_id)
    steps = str([entry.bare.get(section_key(entry.bare, "actions")), entry.bare.get("variables")])
    if listed and listed.state == "unavailable":
        raise RefusedError(wording.pack.say("upkeep.not_loaded", name=entry.name))
    nodes = [part.node for part in entry.parts if part.section == "triggers"]
    if _READS_TRIGGER.search(steps) or any("variables" in node for node in nodes):
        raise RefusedError(wording.pack.say("upkeep.needs_trigger", name=entry.name))
    sentence = Sentence(text, asker.context, naming(text, entry, asker.context))
    # The clause that names it. Another may give a reason, with a "not" or a time of its own.
    clause = sentence.segment(next((cue.start for cue in sentence.find("noun", "one", "told")), 0))
    called = stems_of(entry.name, sentence.pack)
    named = {i.start for i in sentence.items if stems_of(text[i.start : i.end], sentence.pack) <= called}
    timed = [start for start in times(sentence, clause) if start not in named]
    refuse_any(sentence, (*denials(sentence, clause), *timed, *conditions(sentence, clause)))
    narrator, chosen = Narrator(entry.names, wording), None
    triggers = narrator.begin(entry, entry.bare)
    if "'condition': 'trigger'" in steps or "trigger.id" in steps:
        ids = list(dict.fromkeys(own for own, _ in triggers))
        labels = [narrator.when([node for own, node in triggers if own == key]) for key in ids]
        chosen = ids[asker.choose("as_if", labels) if ids[1:] else 0] if ids else None
        asker.remarks += [wording.pack.say("upkeep.as_if", when=labels[ids.index(chosen)])] if chosen else []
    return Change("run", entry.entity_id, entry.name, entry.config, trigger=chosen)
