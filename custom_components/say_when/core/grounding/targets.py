"""Decides which things a leaf is about, from its words and its context, or notes that it must be asked."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Ids
from ..tagging.index import Found
from .abilities import is_risky, lacking
from .evidence import belies, borne_out, by_likeness, expecting
from .lookup import named_area, once_each, words_of
from .mentions import (
    best_fit,
    calls_by_name,
    fitting_things,
    implied_by_verb,
    in_aside,
    is_place,
    only_resembles,
    others_of,
    says_area,
)
from .offers import all_usable, by_evidence, offer_nearest
from .pools import Pool, pool_of
from .remotes import names_a_silent_device, remote_in
from .scope import Scope
from .several import to_act_on, to_watch, without_exception
from .statuses import may_be_about_status, status_said, warning_state

_BY_VERB = ("", "do", "flash", "restore", "follow", "state", "level", "presence", "saved")
"""The constructs whose verb and values tell what they can be about. The others look for their own things."""


def things_of(scope: Scope, leaf: Leaf) -> Ids:
    """Return the things that a leaf is about; none if that is still open."""
    key = (leaf.id, "ref")
    if (
        key not in scope.grounded
        and (leaf.role == "message" or _names_things(leaf))
        and not about_daylight(scope, leaf)
    ):
        scope.grounded[key] = ()  # two leaves may each look to the other for their room
        # The readings of a sentence have most of their leaves in common.
        sort = (leaf.role, leaf.verb, leaf.hint, leaf.measure, leaf.compare, leaf.option, leaf.amounts, leaf.color)
        like = (pool_of, *sort, leaf.ref, bool(leaf.people), "by" in leaf.flags, "never" in leaf.flags)
        pool = scope.search.once(like, partial(pool_of, scope.index, leaf))
        ref = remote_in(scope, leaf) if leaf.role == "state" and leaf.verb == "press" else leaf.ref
        if ref and leaf.role == "state" and leaf.verb == "press" and names_a_silent_device(scope, ref):
            alike = (scope.search.matching(ref.terms) & pool.usable) - scope.index.secondary - set(ref.refused)
            return offer_nearest(scope, leaf, ref, "ref", scope.visible(sorted(alike)))
        scope.grounded[key] = ground(scope, leaf, ref or Ref(), pool, "ref")
    return scope.grounded.get(key, ())


def one_of(scope: Scope, leaf: Leaf, slot: str, usable: Found) -> str | None:
    """Return the one among some things that a mention in a slot means. With no words, it is the only or nearest one."""
    ref, sought = leaf.get(slot) or Ref(), Leaf("state", leaf.id, leaf.said, "state")
    ref = replace(ref, quantity="one", article=False, pronoun=False)
    if ref.named and not ref.picked and len(usable) == 1 and not any(map(scope.search.reach, ref.terms)):
        ref = Ref()
    pool = Pool((usable,), usable)
    found = (
        ground(scope, sought, ref, pool, slot)
        if ref.named or ref.among
        else _choose(scope, sought, ref, tuple(scope.visible(sorted(usable))), slot)
    )
    return next(iter(found), None)


def about_daylight(scope: Scope, leaf: Leaf) -> bool:
    """Return whether "dark" is about the sun: it is, unless said of a light sensor or a room that has one."""
    if leaf.role != "state" or leaf.measure != "illuminance" or leaf.amounts or leaf.other:
        return False
    ref, sensors = leaf.ref or Ref(), scope.index.of_nature("illuminance")
    if [term.concept for term in ref.terms] == ["outside"]:
        return True
    area = scope.speaker.area if ref.place == "here" else named_area(scope.index, ref.terms)
    if ref.place == "there":
        area = next((area for area, _ in _rooms(scope, leaf, ref)), None)
    sensed = not sensors.isdisjoint(scope.index.by_area.get(area or "", ()))
    return not (sensed or ref.picked or (ref.named and not sensors.isdisjoint(scope.search.matching(ref.terms))))


def _names_things(leaf: Leaf) -> bool:
    plain = leaf.head in _BY_VERB and leaf.verb not in ("startup", "phrase") and leaf.hint != "weather"
    return plain and leaf.role in ("action", "state")


def _antecedent(scope: Scope, leaf: Leaf, pool: Pool) -> Ids | Ref | None:
    """Return what "it" is: things already settled, or a mention to look up afresh."""
    others = others_of(scope, leaf)
    before = [other for other in others if other.id < leaf.id]
    peers = [other for other in before if other.role == leaf.role]
    if leaf.role == "state" and before and before[0].role == "action" and before[0].verb == leaf.verb:
        peers = before[:1] + peers  # "turn it on unless it is on"
    # In "if it is 80 degrees, turn on the AC" the "it" is not the AC.
    usable = pool.usable - scope.index.of_nature("thermostat") if leaf.compare and pool.implied else pool.usable
    pool = Pool(tuple(tier & usable for tier in pool.tiers), pool.implied)
    for other in (*peers, *others, *reversed(scope.earlier)):
        mention = other.ref
        if mention is None or not mention.named or (other.people and other.role != "aside") or other.role == "message":
            if (
                other in peers
                and _names_things(other)
                and not other.people
                and (ids := things_of(scope, other))
                and usable >= set(ids)
            ):
                return ids
            continue
        if (
            _names_things(other)
            and other not in scope.earlier
            and not (leaf.compare and not other.compare and leaf.measure)
        ):
            ids = things_of(scope, other)
            if ids and (shared := tuple(i for i in ids if i in usable)):
                return shared
            if (
                not ids
                and (other.id, "ref", "entity") in scope.ambiguities
                and not scope.search.matching(mention.terms).isdisjoint(usable)
            ):
                return ()
        if other.role == "aside":
            # "It rings" is the doorbell, whatever the small talk was about.
            mention = in_aside(scope, mention, Pool((pool.implied,)) if leaf.hint and pool.implied else pool)
        if (
            mention is not None
            and mention.named
            and not is_place(scope, mention)
            and (best_fit(scope, mention, pool, False).things or usable >= set(mention.picked or "?"))
        ):
            scope.referred_to.add(other.id)
            return mention
    return None


def _rooms(scope: Scope, leaf: Leaf, ref: Ref) -> Iterator[tuple[str, bool]]:
    """Yield the rooms that context suggests, and whether each is a guess worth saying aloud."""
    if ref.place == "here" and scope.speaker.area:
        yield scope.speaker.area, False
        return
    unsaid = []
    for other in others_of(scope, leaf):
        # A reader that gives kinds has gathered the rooms that are meant, so one act's room is not another's.
        if other.ref is None or not other.ref.named or (ref.kind and leaf.acts and other.acts):
            continue
        if area := named_area(scope.index, other.ref.terms):
            scope.referred_to.add(other.id)
            yield area, False
        elif _names_things(other) and not other.people:
            areas = {scope.index.area_of.get(entity_id) for entity_id in things_of(scope, other)}
            if len(areas) == 1 and (area := areas.pop()):
                unsaid.append(area)
                if says_area(scope, other.ref, area):
                    yield area, False
    if scope.speaker.area and ref.place != "there":
        yield scope.speaker.area, True
    if leaf.role == "state" or ref.place == "there":
        yield from ((area, True) for area in unsaid)


def _by_context(scope: Scope, leaf: Leaf, ref: Ref, things: Ids, slot: str) -> tuple[Ids, bool]:
    """Narrow several things down by whose they are and by room; also return whether a room was found."""
    owner = scope.speaker.person if ref.owner == "me" else None
    if ref.owner == "them":
        owner = next((p for other in others_of(scope, leaf) for p in other.people if p in scope.home.things), None)
    if owner and owner in scope.home.things and scope.index.names[owner]:
        theirs = scope.index.with_word(scope.index.names[owner][0][0])
        things = tuple(entity_id for entity_id in things if entity_id in theirs) or things
    if ref.quantity == "one" and len(things) > 1 and not ref.article and not ref.place:
        # "The door" is the door that has been spoken of already.
        earlier = (
            things_of(scope, other)
            for other in others_of(scope, leaf)
            if other.id < leaf.id and other.ref and other.ref.named and not other.people
        )
        if len(again := {entity_id for ids in earlier for entity_id in ids}.intersection(things)) == 1:
            return tuple(again), True
    placed = named_area(scope.index, ref.terms) is not None or any(scope.index.is_place(t) for t in ref.terms)
    urgent = leaf.role == "state" and all(scope.thing(entity_id).kind.urgent for entity_id in things)
    if ref.place == "here" and len(things) == 1 and ref.kind and words_of(ref.terms) in scope.index.by_name:
        return things, placed  # the room is not where a thing with its own name must be
    if not ref.place and (
        len(things) < 2
        or placed
        or urgent
        or ref.quantity in ("all", "any")
        or (ref.article and (leaf.role == "state" or ref.kind is not None))
    ):
        return things, placed
    for area, guessed in _rooms(scope, leaf, ref):
        if there := tuple(entity_id for entity_id in things if scope.index.area_of.get(entity_id) == area):
            if guessed and len(there) == 1 and len(things) > 1 and not ref.place:
                scope.note("optional", "by_room", "entity", leaf, slot, words=ref.said, about=there, candidates=things)
            return there, True
        if ref.place:
            return (), True
    return things, placed


def _choose(scope: Scope, leaf: Leaf, ref: Ref, fitting: Ids, slot: str) -> Ids:
    """Settle on one, several or all of the things that fit."""
    things = ref.among or fitting
    for spared in ref.without:
        things = without_exception(scope, leaf, spared, things)
    if ref.without and (spared_ids := [entity_id for entity_id in fitting if entity_id not in things]):
        scope.note("optional", "except", "choice", leaf, "without", about=spared_ids)
    if leaf.role == "action" and len(things) > 1:
        able = tuple(entity_id for entity_id in things if not lacking(scope, leaf, scope.thing(entity_id)))
        things = things if ref.quantity != "one" and leaf.verb == "on" and not leaf.color else able or things
    candidates = things
    things, placed = _by_context(scope, leaf, ref, things, slot)
    if not things:
        return offer_nearest(scope, leaf, ref, slot, candidates)
    if len(things) == 1 or ref.quantity == "all" or ref.without or (leaf.verb == "next" and ref.quantity == "many"):
        return things
    return (to_watch if leaf.role == "state" else to_act_on)(scope, leaf, ref, things, placed, slot)


def _named(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool, slot: str) -> Ids:
    if leaf.compare and not leaf.amounts:
        # "The air quality is poor" needs no threshold where a sensor says "poor".
        named = map(scope.thing, scope.search.matching(ref.terms))
        graded = [thing.id for thing in named if status_said(leaf, thing) or warning_state(leaf, thing)]
        if len(graded := scope.visible(graded)) == 1 and not is_place(scope, ref):
            return tuple(graded)
    ref, found = fitting_things(scope, leaf, ref, pool)
    found = found if found.things else borne_out(scope, leaf, ref, pool)
    if not found.things and (only := implied_by_verb(scope, leaf, ref, pool)):
        if any(term.concept is None for term in ref.terms):
            return offer_nearest(scope, leaf, ref, slot, only)
        scope.note("optional", "by_verb", "entity", leaf, slot, words=leaf.said, about=only, candidates=only)
        return only
    if not found.things:
        return by_evidence(scope, leaf, ref, pool, slot)
    if only_resembles(scope, leaf, ref, found) or belies(scope, ref, found):
        return offer_nearest(scope, leaf, ref, slot, found.things)
    things = _choose(scope, leaf, ref, found.things, slot)
    if ref.respelled and things:
        if leaf.role == "action" and any(is_risky(scope, leaf, scope.thing(entity_id)) for entity_id in things):
            return offer_nearest(scope, leaf, ref, slot, things)
        scope.note("optional", "respelled", "entity", leaf, slot, words=ref.said, about=things, candidates=things)
    return things


def _picked(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool, slot: str) -> Ids:
    known = scope.visible([entity_id for entity_id in ref.picked if entity_id in scope.home.things])
    if gone := [entity_id for entity_id in ref.picked if entity_id not in known]:
        return offer_nearest(scope, leaf, replace(ref, said=gone[0]), slot, ())
    if unable := [i for i in known if i not in pool.usable and not may_be_about_status(leaf, scope.thing(i))]:
        scope.problem("cannot_do" if leaf.acts else "cannot_tell", leaf, about=unable[:1])
        return ()
    things = tuple(known)
    for spared in ref.without:
        things = without_exception(scope, leaf, spared, things)
    return things


def _unnamed(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool, slot: str) -> Ids:
    """Return what is meant where no words tell: what was spoken of before, or what the verb or kind implies."""
    follows_on = ref.quantity != "all" and not (ref.place and pool.implied) and leaf.role != "message"
    meant = _antecedent(scope, leaf, pool) if follows_on and not ref.kind else None
    if isinstance(meant, Ref):
        return ground(scope, leaf, replace(meant, respelled=False), pool, slot)
    if meant is not None:
        return meant
    implied: Found = pool.implied & pool.usable
    if things := tuple(scope.visible(once_each(scope.index, implied - scope.index.secondary or implied))):
        every = ref.quantity == "any" and leaf.acts
        return _choose(scope, leaf, replace(ref, quantity="all") if every else ref, things, slot)
    scope.count("plan_gap", leaf)
    sensed = leaf.role == "state" and (leaf.hint or leaf.measure or ref.kind)
    code = "no_sensor" if sensed else "no_speaker" if leaf.role == "message" else "what"
    scope.note(
        "critical",
        code,
        "entity",
        leaf,
        slot,
        words=leaf.said,
        candidates=by_likeness(scope, leaf, all_usable(scope, pool)),
    )
    return ()


def ground(scope: Scope, leaf: Leaf, ref: Ref, pool: Pool, slot: str) -> Ids:
    """Return the things that one of a leaf's mentions means; none if that is still open."""
    if ref.picked:
        return _picked(scope, leaf, ref, pool, slot)
    pool = Pool(tuple(tier - set(ref.refused) for tier in pool.tiers), pool.implied) if ref.refused else pool
    pool = expecting(scope.index, pool, ref, measured=bool(leaf.compare))
    if ref.among:
        return _choose(scope, leaf, ref, (), slot)
    general = bool(ref.terms) and ref.terms[-1].concept in ("mode", "sensor") and not (leaf.measure or ref.kind)
    called = (
        ref.kind
        and not pool.usable.isdisjoint(scope.search.matching(ref.terms))
        and words_of(ref.terms) in scope.index.by_name
    )
    if (
        ref.named
        or called
        or (general and (calls_by_name(scope, leaf, ref, pool) or _antecedent(scope, leaf, pool) is None))
    ):
        return _named(scope, leaf, ref, pool, slot)
    return _unnamed(scope, leaf, ref, pool, slot)
