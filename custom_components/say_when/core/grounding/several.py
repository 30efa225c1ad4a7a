"""Settles on one, some or all of several things that fit a mention."""

from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Ids
from .abilities import is_risky
from .evidence import without_siblings
from .lookup import narrow
from .mentions import is_place
from .offers import ask_which
from .pools import pool_of
from .scope import Scope

_SHUTTING = ("off", "close", "lock", "stop", "pause", "mute", "goes_off", "out")


def without_exception(scope: Scope, leaf: Leaf, spared: Ref, things: Ids) -> Ids:
    """Return things without those that an exception names."""
    matching = scope.search.matching(spared.terms)
    named = set(spared.picked or narrow(scope.search, spared, set(things)).things)
    named = named or set(narrow(scope.search, spared, pool_of(scope.index, leaf).usable).things)
    if not named and not matching:
        scope.problem("no_exception", leaf, spared.said)
    if is_place(scope, spared):
        named |= matching
    named |= {member for entity_id in named for member in scope.thing(entity_id).members}
    if len(things) == 1 and scope.thing(things[0]).members:
        things = scope.thing(things[0]).members
    meant = named or matching
    alike = {scope.thing(i).kind for i in meant} & {scope.thing(i).kind for i in things}
    if meant and meant.isdisjoint(things) and not is_place(scope, spared) and (len(things) == 1 or not alike):
        scope.problem("not_understood", leaf, spared.said)  # "except in holiday mode" leaves no thing out
    return tuple(entity_id for entity_id in things if entity_id not in named)


def _by_speaker(scope: Scope, things: Ids) -> Ids:
    """Narrow things down to what the speaker may control, or to their own where everyone has one."""
    if scope.speaker.may_control and len(allowed := tuple(filter(scope.speaker.may_control, things))) == 1:
        return allowed
    owners = {i: {p for name, p in scope.index.people.items() if i in scope.index.with_word(name)} for i in things}
    own = tuple(entity_id for entity_id in things if scope.speaker.person in owners[entity_id])
    return own if len(own) == 1 and all(owners.values()) else ()


def to_watch(scope: Scope, leaf: Leaf, ref: Ref, things: Ids, placed: bool, slot: str) -> Ids:
    """Settle on one or all of several things whose state is asked."""
    if leaf.verb in ("offline", "online") and len({scope.thing(t).device or t for t in things}) == 1:
        return things[:1]
    if ref.quantity in ("many", "any") or (own := without_siblings(scope, leaf, things)) is None:
        return things if ref.quantity != "one" else ask_which(scope, leaf, ref, things, slot)
    kinds = {scope.thing(entity_id).kind for entity_id in own}
    watchers = placed and all(kind.id in ("motion", "occupancy") for kind in kinds)
    watchers = watchers and (ref.kind is not None or "sensor" not in (term.concept for term in ref.terms))
    chosen = ref.article and ref.kind is not None  # "a certain door" is not any door
    if len(own) == 1 or (not chosen and (ref.article or watchers or all(kind.urgent for kind in kinds))):
        return own
    return ask_which(scope, leaf, ref, things, slot)


def to_act_on(scope: Scope, leaf: Leaf, ref: Ref, things: Ids, placed: bool, slot: str) -> Ids:
    """Settle on one or all of several things that could do as is said."""
    risky = any(is_risky(scope, leaf, scope.thing(entity_id)) for entity_id in things)
    if ref.quantity == "one" and not risky and (own := _by_speaker(scope, things)):
        scope.note("optional", "by_speaker", "entity", leaf, slot, words=ref.said, about=own, candidates=things)
        return own
    if ref.quantity == "one" or ref.article or (risky and not placed):
        return ask_which(scope, leaf, ref, things, slot)
    commands = {scope.thing(entity_id).kind.command_for(leaf.verb) for entity_id in things}
    shuts = commands <= set(_SHUTTING) and not leaf.amounts
    if (shuts and placed) or leaf.role == "message":
        return things
    if not (shuts or placed) and len(things) > 3:
        return ask_which(scope, leaf, ref, things, slot)
    scope.note(
        "optional" if shuts else "important",
        "all",
        "entity",
        leaf,
        slot,
        words=ref.said,
        about=things,
        candidates=things,
    )
    return things
