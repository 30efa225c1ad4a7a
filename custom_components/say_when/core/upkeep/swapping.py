"""Uses one thing in place of another in every automation that names it."""

from collections.abc import Collection, Sequence

from ..dialogue.rounds import wording_for
from ..existing.catalogue import Catalogue, Existing
from ..existing.effects import mentions_in
from ..existing.replacing import SWITCHED, UnfitError, replaced
from ..model.change import Change
from ..model.home import Thing
from ..narration.naming import Naming
from .asking import Asker, RefusedError
from .draft import things_meant
from .finding import MOST_OFFERED, stems_of
from .qualifiers import refuse_any
from .read_backs import quoted_names
from .sentence import Item, Sentence


def can_stand_for(new: Thing, old_id: str, old: Thing | None) -> bool:
    """Return whether one thing is of a kind that could do another's job."""
    domains = {new.domain, old_id.partition(".")[0]}
    if new.id == old_id or (len(domains) > 1 and not domains <= SWITCHED):
        return False
    if old is None or new.domain not in ("sensor", "binary_sensor"):
        return True
    return new.kind.states.keys() == old.kind.states.keys() and (new.domain != "sensor" or new.unit == old.unit)


def _used_by(entry: Existing) -> set[str]:
    return {*mentions_in(entry.names, entry.config), *entry.names.anywhere(entry.config)}


def _sides(sentence: Sentence, used: Collection[str]) -> tuple[Item | None, Item | None]:
    """Return the mentions of the old thing and of the new. Unless a word says which, the one in use is the old."""
    items = [item for item in sentence.items if item.kind == "thing"]

    def marked(*tags: str) -> list[Item]:
        return [
            i
            for i in items
            if sentence.leading(i, *tags, also=("unknown",)) or sentence.find(*tags[:1], within=(i.start, i.end))
        ]

    olds, news = marked("aged", "old"), marked("fresh")
    if not olds and sentence.find("aged"):
        news = news or items[:1]
    rest = [item for item in items if item not in (*olds, *news)]
    olds = (
        olds or [item for item in rest if things_meant(item.value, used, sentence.context)][:1] or rest[: len(rest) > 1]
    )
    news = news or [item for item in rest if item not in olds]
    exact = [item for item in news if len(sentence.context.search.matching(item.value.terms)) == 1]
    return next(iter(olds), None), next(iter(exact or news), None)


def _one_of(ids: Sequence[str], code: str, naming: Naming, asker: Asker) -> str:
    if not ids:
        raise RefusedError(naming.pack.say(f"upkeep.no_{code}"))
    ids = ids[:MOST_OFFERED]
    things = naming.wording.home.things
    return ids[
        asker.choose(code, [naming.wording.label(own) if own in things else naming.entity(own) for own in ids])
        if ids[1:]
        else 0
    ]


def swapped_everywhere(text: str, catalogue: Catalogue, asker: Asker) -> Change:
    """Return the changes that put a new thing wherever an old one is named."""
    context, wording = asker.context, wording_for(asker.context)
    things, say, uses = wording.home.things, wording.pack.say, {entry: _used_by(entry) for entry in catalogue.visible}
    if not uses:
        raise RefusedError(say("upkeep.no_old_thing"))
    used, sentence, naming = (
        set[str]().union(*uses.values()),
        Sentence(text, context),
        Naming(catalogue.visible[0].names, wording),
    )
    refuse_any(sentence, (own.start for own in sentence.find("sparing")))
    old_words, new_words = _sides(sentence, used & things.keys())
    allowed = [own for own, thing in things.items() if (context.speaker.may_name or bool)(thing)]
    news = (
        list(things_meant(new_words.value, [own for own in allowed if own not in used], context)) if new_words else []
    )
    exact = list(things_meant(new_words.value, allowed, context)) if new_words else []
    news = exact if len(exact) == 1 else news or exact
    # "The old one" goes by the same words as the new, and one that has gone only by those of its id.
    said = old_words or new_words
    words = (
        stems_of(text[said.start : said.end], wording.pack)
        - {s for c in sentence.find("aged", "fresh") for s in stems_of(text[c.start : c.end], wording.pack)}
        if said
        else set()
    )
    gone = [
        own
        for own in sorted(used - things.keys())
        if naming.directory.entity(own) is None and words & stems_of(own.partition(".")[2], wording.pack)
    ]
    olds = [*(things_meant(old_words.value, used & things.keys(), context) if old_words else ()), *gone]
    areas = {context.search.index.area_of.get(own) for own in news}
    olds = olds or [
        own for own in sorted(used & things.keys()) if context.search.index.area_of.get(own) in areas and not old_words
    ]
    olds = [
        own for own in olds if not news or any(can_stand_for(things[new], own, things.get(own)) for new in news)
    ] or olds
    old = _one_of(olds, "old_thing", naming, asker)
    fitting = [own for own in news if can_stand_for(things[own], old, things.get(old))]
    if news and not fitting:
        raise RefusedError(wording.sentence(say("upkeep.cannot_swap", things=wording.names(news, "or"))))
    if not fitting:
        candidates = [own for own in allowed if can_stand_for(things[own], old, things.get(old))]
        fitting = list(asker.things(say("upkeep.the_new_one"), candidates)) if candidates else []
    new = _one_of(fitting, "new_thing", naming, asker)
    changes, unfit = list[Change](), list[str]()
    for entry in (entry for entry, own in uses.items() if old in own):
        try:
            changes.append(
                Change(
                    "change", entry.entity_id, entry.name, entry.config, replaced(entry.names, entry.config, {old: new})
                )
            )
        except UnfitError:
            unfit.append(entry.name)
    reaching = [entry.name for entry in uses if any(own.thing == old and own.via for own in entry.effects)]
    if not changes:
        raise RefusedError(wording.sentence(say("upkeep.cannot_swap", things=wording.name(new))))
    asker.remarks.append(wording.sentence(say("upkeep.swapped", new=wording.name(new), old=naming.entity(old))))
    asker.remarks += [say("upkeep.swap_unfit", names=quoted_names(unfit, wording))] if unfit else []
    asker.remarks += [say("upkeep.swap_reaching", names=quoted_names(reaching, wording))] if reaching else []
    return Change.together(changes)
