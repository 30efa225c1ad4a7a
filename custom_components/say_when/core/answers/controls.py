"""What controls a thing, and what goes by it."""

from collections.abc import Collection, Sequence

from ..checkup.reactions import reactions_of
from ..checkup.survey import Survey
from ..existing.catalogue import Existing
from ..existing.configs import data_of, is_template
from ..existing.effects import TOGGLES, VARIES, Effect, watched_by
from ..model.places import Place
from ..narration.story import Narrator
from ..upkeep.sentence import Sentence
from .answer import Answer
from .standing import explained

_OUTCOMES = {
    "close": "closed",
    "lock": "locked",
    "unlock": "unlocked",
    "play": "playing",
    "pause": "paused",
    "start": "cleaning",
}
_PLACES = ("area", "floor", "label")
_VALUES = ("temperature", "position", "value", "option", "preset_mode")
_MOST_EXPLAINED = 3


def outcomes_in(sentence: Sentence, things: Sequence[str], within: tuple[int, int] | None = None) -> set[str]:
    """Return the states that a sentence speaks of some things' being put into."""
    home = sentence.context.search.index.home
    kinds = {home.things[own].kind for own in things if own in home.things}
    spans = sentence.between(*within) if within else sentence.spans
    verbs = {
        str(verb)
        for span in spans
        if (verb := span.get("verb"))
        and not ("noun" in span and any(i.start <= span.start < i.end for i in sentence.items if i.kind == "thing"))
    }
    commands = {command for kind in kinds for verb in verbs if (command := kind.command_for(verb))}
    return {_OUTCOMES.get(own, own) for own in commands} & {"on", "off", "open", *_OUTCOMES.values()}


def through(survey: Survey, narrator: Narrator, effect: Effect) -> str:
    """Return by way of what an effect comes about, if that is not direct."""
    each = []
    for own in effect.via:
        sort, _, key = own.partition(":")
        if sort in _PLACES:
            each.append(survey.words(f"via.{sort}", name=Place(sort, (key,)).names(survey.home)[0]))  # type: ignore[arg-type]
        else:
            each.append(
                survey.words("via.all") if sort == "all" else narrator.device(key) if key else narrator.entity(own)
            )
    return survey.words("through", ways=survey.pack.listed(each)) if each else ""


def deed(survey: Survey, effect: Effect, thing: str, tense: str = "does") -> str:
    """Return what an effect does to a thing."""
    key = effect.outcome if effect.outcome and survey.pack.entry(f"answers.{tense}.{effect.outcome}") else None
    if key is None and effect.outcome not in (None, VARIES, TOGGLES):
        return survey.words(f"{tense}.to", thing=thing, state=survey.pack.say("step.text", text=effect.outcome))
    return survey.words(f"{tense}.{key or 'other'}", thing=thing)


def _set_to(narrator: Narrator, effect: Effect) -> str:
    """Return the one plain value that an effect gives a thing, if there is one."""
    values = [(key, own) for key, own in data_of(effect.node).items() if key in _VALUES and not is_template(own)]
    if len(values) != 1 or any(own.startswith("scene.") for own in effect.via):
        return ""
    key, value = values[0]
    return narrator.known(
        value, narrator.unit(effect.thing, key if key == "temperature" else None) if key != "position" else "%"
    )


def _control(survey: Survey, entry: Existing, things: Collection[str], outcomes: Collection[str]) -> str:
    narrator, ways = survey.narrator(entry), dict[str, list[dict[str, object]]]()
    reactions = [own for own in reactions_of(survey, entry) if own.effect.thing in things]
    pairs = [(own.effect, own.trigger) for own in reactions] or [
        (own, {}) for own in survey.effects(entry) if own.thing in things
    ]
    for effect, trigger in (own for own in pairs if own[0].may_bring(outcomes)):
        thing = (
            survey.words("it")
            if len(things) == 1 and not survey.pack.entry("genders")
            else narrator.entity(effect.thing)
        )
        later = "" if not effect.waited else survey.words("later")
        does = deed(survey, effect, thing)
        if effect.outcome is None and (value := _set_to(narrator, effect)):
            does = survey.words("does.to", thing=thing, state=value)
        ways.setdefault(does + through(survey, narrator, effect) + later, []).append(trigger)
    by_when: dict[str, list[str]] = {}
    for does, triggers in ways.items():
        by_when.setdefault(narrator.when([own for own in triggers if own]), []).append(does)
    each = [
        survey.words("does_when", does=survey.pack.listed(does), when=when).strip(" ,")
        for when, does in by_when.items()
    ]
    key = (
        "controls_off"
        if entry.entity_id in survey.catalogue.off
        else "controls"
        if survey.is_loaded(entry)
        else "controls_failed"
    )
    return survey.say(key, name=entry.name, does="; ".join(each)) if each else ""


def controlling(survey: Survey, entries: Sequence[Existing], things: Sequence[str], sentence: Sentence) -> Answer:
    """Say what each automation does to some things, and when."""
    named = survey.wording.names([own for own in things if own in survey.home.things], "or")
    # "What dims or turns it off" asks for more ways than are told apart here.
    outcomes = set() if any(span.get("joint") == "or" for span in sentence.spans) else outcomes_in(sentence, things)
    told = {entry: words for entry in entries if (words := _control(survey, entry, things, outcomes))}
    if told:
        lead = survey.say("controlled.one" if len(told) == 1 else "controlled.many", count=len(told), things=named)
        return Answer([lead, *told.values()], list(told))
    others = {entry: words for entry in entries if (words := _control(survey, entry, things, ()))}
    if others:
        return Answer([survey.say("not_that_way"), *others.values()], list(others))
    if not survey.admin:
        return Answer([survey.say("none_to_tell")])
    readers = [entry for entry in survey.entries if not entry.things.isdisjoint(things)]
    reads = [survey.say("only_read", names=survey.names(readers))] * bool(readers)
    return Answer([survey.say("controlled.none", things=named) if named else survey.say("list.none"), *reads], readers)


def using(survey: Survey, entries: Sequence[Existing], things: Sequence[str], sentence: Sentence) -> Answer:
    """Say which automations some things set off, which check them, and which act on them."""
    named = survey.wording.names([own for own in things if own in survey.home.things], "or")
    entries = [
        e
        for e in entries
        if survey.admin or not e.things.isdisjoint(things) or any(own.thing in things for own in survey.effects(e))
    ]
    watching = [entry for entry in entries if not set(things).isdisjoint(watched_by(entry.config, entry.names))]
    # "What happens when …" is not about those that only check it.
    entries = watching if watching and any("mark" in span for span in sentence.spans) else entries
    if 0 < len(entries) <= _MOST_EXPLAINED:
        return Answer([explained(survey, entry, briefly=True).sentences[0] for entry in entries], entries)
    acting = [e for e in entries if e not in watching and any(own.thing in things for own in survey.effects(e))]
    roles = {
        "watch": watching,
        "act": acting,
        "check": [entry for entry in entries if entry not in (*watching, *acting)],
    }
    sentences = [
        survey.say(f"used.{role}", things=named, names=survey.names(own)) for role, own in roles.items() if own
    ]
    return Answer(sentences or [survey.say("used.none", things=named) if named else survey.say("list.none")], entries)
