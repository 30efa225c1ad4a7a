"""What the words of one mention say, before context settles which things it means."""

from dataclasses import replace

from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Ids
from ..tagging.index import NONE, concepts_in
from .evidence import of_kind_expected
from .lookup import Matches, narrow, once_each, words_of
from .pools import Pool
from .scope import Scope


def others_of(scope: Scope, leaf: Leaf) -> list[Leaf]:
    """Return the other leaves: those before it, the latest first, and then those after."""
    position = next((n for n, other in enumerate(scope.leaves) if other.id == leaf.id), len(scope.leaves))
    return [*reversed(scope.leaves[:position]), *scope.leaves[position + 1 :]]


def best_fit(scope: Scope, ref: Ref, pool: Pool, sensing: bool) -> Matches:
    """Return the things that fit a mention, from the likeliest tier of a pool that has any."""
    found = (narrow(scope.search, ref, tier, sensing) for tier in pool.tiers if tier)
    fitting = [replace(m, things=tuple(seen)) for m in found if (seen := scope.visible(m.things))]
    return next((m for m in fitting if not m.stretched), fitting[0] if fitting else Matches())


def in_aside(scope: Scope, ref: Ref, pool: Pool) -> Ref | None:
    """Pick the name out of small talk, which mentions other things too."""
    terms = [term for term in ref.terms if not scope.search.reach(term).isdisjoint(pool.usable)]
    runs = (tuple(terms[n : n + size]) for size in range(len(terms), 0, -1) for n in range(len(terms) - size + 1))
    fitting = [run for run in runs if not scope.search.matching(run).isdisjoint(pool.usable)]
    # In "guests leave the TV on" it is the TV, and not what is in the guest room.
    devices = (run for run in fitting if scope.index.of_nature(*(term.concept or "" for term in run)))
    found = next(devices, fitting[0] if fitting else None)
    return (found and replace(ref, terms=found, said=" ".join(words_of(found)))) or None


def is_place(scope: Scope, ref: Ref) -> bool:
    """Return whether a mention names only a place."""
    terms = [term for term in ref.terms if not term.soft]
    return bool(terms) and (words_of(ref.terms) in scope.index.areas or all(scope.index.is_place(t) for t in terms))


def says_area(scope: Scope, ref: Ref, area: str) -> bool:
    """Return whether a mention has a word of an area's name."""
    names = [keys for keys, found in scope.index.areas.items() if found == area]
    concepts = {concept for keys in names for concept, _ in concepts_in(keys, scope.index.pack)} - {"room"}
    words = {word for keys in names for word in keys}
    return any(not term.soft and (term.concept in concepts or words.issuperset(term.words)) for term in ref.terms)


def only_resembles(scope: Scope, leaf: Leaf, ref: Ref, found: Matches) -> bool:
    """Return whether the things only resemble what was named, as the TV's backlight does the TV."""
    groups = scope.index.pack.groups
    if any(term.concept in groups["doubtful"] for term in found.stretched):
        return True
    head = next((term for term in reversed(ref.terms) if not term.soft and not scope.index.is_place(term)), None)
    if (
        not leaf.acts
        or found.exact
        or head is None
        or head.concept not in groups["appliances"]
        or head in found.stretched
    ):
        return False
    natures = scope.index.of_nature(
        head.concept, *scope.index.pack.implies.get(head.concept, ()), *scope.index.pack.near.get(head.concept, ())
    )
    others = scope.index.of_nature(*groups["appliances"]) - natures
    return all(
        entity_id in others and scope.thing(entity_id).domain in ("light", "switch") for entity_id in found.things
    )


def calls_by_name(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool) -> bool:
    """Return whether a word as general as "monitor" is here the name of something that fits."""
    modes = scope.index.of_nature("mode") if ref.terms[-1].concept == "mode" and not leaf.acts else ()
    return not pool.usable.isdisjoint((*scope.index.by_name.get(words_of(ref.terms), ()), *modes))


def _in_place(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool) -> tuple[Ref, Matches]:
    """Return what a mention of only a room means: the one thing of that name, or what is in it."""
    sensing, index = leaf.role == "state", scope.index
    lights = index.of_nature("light") if leaf.role == "action" and ref.quantity != "all" and not ref.kind else NONE
    whole = best_fit(scope, ref, pool, sensing)
    inside = best_fit(scope, ref, Pool(tuple(t & (pool.implied or lights) for t in pool.tiers)), sensing)
    if sensing and not inside.things:
        # A room's motion sensor tells of presence too.
        akin = of_kind_expected(index, ref.kind, set(whole.things))
        inside = Matches(tuple(entity_id for entity_id in whole.things if entity_id in akin))
    called = whole.exact and len(whole.things) == 1 and not (pool.implied and whole.things[0] not in pool.implied)
    if called or not (inside.things or leaf.hint or ref.kind):
        return ref, whole
    several = (
        not sensing and ref.quantity == "one" and not index.of_nature("thermostat", "player") >= set(inside.things)
    )
    return replace(ref, quantity="many") if several else ref, inside


def fitting_things(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool) -> tuple[Ref, Matches]:
    """Return the things that a mention's words fit, and the mention as it is then to be taken."""
    if ref.owner == "me" and scope.speaker.person:
        # Another person's phone is not "my phone", however much better its name fits.
        phones = scope.index.by_concept.get("phone", NONE)
        others = {i for i in phones if scope.thing(i).owner not in (None, scope.speaker.person)}
        pool = Pool(tuple(tier - others for tier in pool.tiers), pool.implied) if others else pool
    if is_place(scope, ref):
        return _in_place(scope, leaf, ref, pool)
    found = best_fit(scope, ref, pool, leaf.role == "state")
    if len(found.things) > 1 and (hinted := tuple(t for t in found.things if t in pool.implied)):
        found = replace(found, things=hinted)
    return ref, found


def implied_by_verb(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool) -> Ids:
    """Return the one thing that a verb implies, where the mention is only what it tends: "mow the lawn"."""
    tended = scope.index.pack.groups["tended"]
    if not leaf.hint or not all(
        t.concept in tended or (t.concept is None and not is_place(scope, ref)) for t in ref.terms
    ):
        return ()
    only = once_each(scope.index, pool.implied & pool.usable)
    return only if len(only) == 1 and leaf.hint != "light" else ()
