"""Which remote a mention means, and which of its buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from ..language.pack import Pack
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.reports import words_in
from ..tagging.tokens import name_keys
from .lookup import narrow
from .scope import Scope


def _label(word: str, pack: Pack) -> str | None:
    """Return the number, or the place or marking in English, that a word for a button stands for."""
    number = word if word.isdecimal() else pack.numbers.get((word,)) or pack.ordinals.get((word,))
    return str(number) if number else next((own for own, words in pack.buttons.items() if word in words), None)


def labels_in(words: str, pack: Pack) -> dict[str, str]:
    """Return the words that tell a button from its neighbours, with what each stands for."""
    keys = ["", *pack.script.plain(words).replace("-", " ").replace('"', "").split(), "", ""]
    found: dict[str, str] = {}
    for (before, word), after in zip(pairwise(keys), keys[2:], strict=False):
        tags, leads = pack.phrases.get((word,), {}), pack.nouns.get((pack.singular(after),)) == "button"
        follows = pack.nouns.get((before,)) == "button"
        # "On" and "one" are mostly mere grammar: "the top one on the hall remote".
        plain = not ("locative" in tags or "det" in tags or "one" in tags) or leads or (not after and not found)
        plain &= word.isdecimal() or "det" not in pack.phrases.get((after,), {}) or _label(word, pack) != "on"
        if (label := _label(word, pack)) and (plain or (follows and "one" in tags)):
            found[word] = label
    return found


def labelled(labels: Sequence[str], buttons: Mapping[str, str], pack: Pack) -> list[str]:
    """Return those of some buttons whose words bear some labels. Of two, the top one is "up" or "on"."""
    words = {
        own: {_label(word, pack) or word for word in words_in(text).split()} | set(words_in(text).split())
        for own, text in buttons.items()
    }
    found = [own for own in buttons if labels and words[own].issuperset(labels)]
    akin = next((own for own in _AKIN if own.issuperset(labels)), set()) if labels and len(buttons) == 2 else set()
    return found or [own for own in buttons if words[own] & akin]


_AKIN = ({"top", "up", "on"}, {"bottom", "down", "off"})


def names_a_silent_device(scope: Scope, ref: Ref) -> bool:
    """Return whether a mention is the very name of a device that tells of no presses."""
    words, pack = [word for term in ref.terms for word in term.words], scope.index.pack
    things = map(scope.thing, scope.search.matching(ref.terms))
    own = [
        thing for thing in things if words in (list(name_keys(n or "", pack)) for n in (thing.device_name, thing.name))
    ]
    return bool(own) and not ref.picked and all(thing.secondary for thing in own)


def remote_in(scope: Scope, leaf: Leaf) -> Ref | None:
    """Return the mention of a press with the words for its button seen to: they pick an entity, or are left out."""
    ref, pack = leaf.ref, scope.index.pack
    remotes = set(scope.index.of_domain("event"))
    if ref is None or ref.picked or ref.among or not remotes:
        return ref
    labels = labels_in(ref.said, pack)
    stands_in = (word for word in pack.script.plain(ref.said).split() if "one" in pack.phrases.get((word,), {}))
    spent = {key for word in (*labels, *stands_in) for key in name_keys(word, pack)}
    terms = tuple(t for t in ref.terms if not spent.issuperset(t.words) and not (labels and t.concept == "button"))
    if not any(term.concept not in ("button", "remote") and not term.soft for term in terms):
        # "And the bottom one" is on the same remote.
        named = (
            own.ref
            for own in scope.leaves
            if own.ref and own.id != leaf.id and (own.verb == "press" or own.role in ("topic", "aside"))
        )
        each = (
            tuple(t for t in own.terms if not labels_in(" ".join(t.words), pack) and t.concept != "button")
            for own in named
        )
        terms = next((own for own in each if labels and own and scope.search.matching(own) & remotes), terms)
    elif len(scope.search.matching(ref.terms) & remotes) == 1 and len(terms) + bool(labels) >= len(ref.terms):
        return ref
    known = tuple(term for term in terms if scope.search.reach(term) & remotes)
    if known and not scope.search.matching(terms) & remotes:
        # "A spare button on the dimmer": where the remote has several, it will be asked which.
        own = scope.visible(sorted(scope.search.matching(known) & remotes))
        if len(own) > 1 and len({scope.thing(entity_id).device for entity_id in own}) == 1 and not labels:
            return replace(ref, terms=known, among=tuple(own), quantity="one")
    found = scope.visible(sorted(scope.search.matching(terms) & remotes)) if terms and labels else []
    if not found:
        return ref
    if len({scope.thing(entity_id).device or entity_id for entity_id in found}) > 1:
        found = list(narrow(scope.search, replace(ref, terms=terms), set(found)).things)
    own = labelled(list(labels.values()), {entity_id: scope.thing(entity_id).name for entity_id in found}, pack)
    return replace(ref, terms=terms, among=tuple(own or found), quantity="one")
