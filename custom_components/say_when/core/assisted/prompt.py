"""What a model is told. All that it learns of the home is chosen here."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from ..dialogue.drafts import spans_of
from ..dialogue.state import Dialogue
from ..language.pack import load_pack
from ..model.home import Home, Thing
from ..notation.mentions import kinds_of_thing
from ..notation.reference import reference
from ..notation.writer import written
from ..reading.ranking import Context
from ..tagging.tokens import name_keys
from ..turns.redrafts import Redraft
from ..turns.taking import draft_of

MOST_NAMES = 30
_MOST_OPTIONS = 12


def relevant_things(text: str, context: Context) -> list[Thing]:
    """Return the things that a request's words point to most."""
    index, search = context.search.index, context.search
    reaches = [search.reach(span.get("noun")) for span in spans_of(text, context) if "noun" in span]
    for word in {key for key in name_keys(text, index.pack) if len(key) > 3 and key not in index.pack.vocabulary}:
        near = process.extract(word, index.spellings, scorer=fuzz.ratio, score_cutoff=80, limit=2)
        reaches += [index.with_word(found) for found, _, _ in near]
    scores: dict[str, float] = {}
    for reach in reaches:
        for entity_id in reach - index.secondary:
            scores[entity_id] = scores.get(entity_id, 0) + 1 / len(reach)
    may_name = context.speaker.may_name or bool
    ranked = (index.home.things[i] for i in sorted(scores, key=lambda i: (-scores[i], i)))
    return [thing for thing in ranked if may_name(thing)]


@cache
def instructions() -> str:
    """Return the task, which is the same for every turn. The first call reads files."""
    text = Path(__file__).with_name("prompt.txt").read_text(encoding="utf-8")
    return text.replace("{reference}", reference()).replace("{kinds}", " ".join(kinds_of_thing(load_pack("en"))))


def _described(thing: Thing, home: Home) -> str:
    room = home.areas[thing.area].names[0] if thing.area and thing.area in home.areas else None
    options = "/".join((*thing.options, *thing.presets)[:_MOST_OPTIONS])
    return f"{thing.name} ({', '.join(filter(None, (thing.device_class, thing.domain, room, options)))})"


def facts_for(text: str, before: Dialogue | None, context: Context, allowed: Callable[[str], bool]) -> dict[str, Any]:
    """Return what a model is given with one turn."""
    things = [thing for thing in relevant_things(text, context) if allowed(thing.id)][:MOST_NAMES]
    facts: dict[str, Any] = {"turn": text, "devices": [_described(own, context.search.index.home) for own in things]}
    if before is not None:
        draft = draft_of(before)
        asked = [
            {"text": own.text, "options": [option.label for option in own.options]}
            if all(map(allowed, (*own.about.about, *(i for option in own.options for i in option.things))))
            else {"wants": own.about.wants}
            for own in before.questions
        ]
        facts |= {"draft": draft and written(draft, labelled=True), "asked": asked or "whether to save it"}
    return facts


def facts_for_change(redraft: Redraft, context: Context, allowed: Callable[[str], bool]) -> dict[str, Any]:
    """Return what a model is given with a turn about a saved automation."""
    asked = {"asked": "what to change in this saved automation"}
    return facts_for(redraft.text, redraft.draft, context, allowed) | asked
