"""Who is meant by "I", "we" and "someone", and where they are said to be."""

from dataclasses import replace

from ..model.meaning import ALL_BUT, Leaf
from ..model.plan import Ids, Is, Located
from .lookup import named_area, narrow, words_of
from .scope import Scope

HOME = "zone.home"
_CROWDS = ("us", "everyone", "someone", "nobody", "first")


def everyone(scope: Scope) -> Ids:
    """Return all the people of the home."""
    return tuple(scope.index.of_domain("person"))


def _me(scope: Scope, leaf: Leaf) -> Ids:
    people = everyone(scope)
    # The speaker says who they are once, however often they say "I".
    told = next((person for other in scope.leaves if (person := other.speaker)), None)
    if (person := told or scope.speaker.person) in people:
        return (str(person),)
    if len(people) == 1:
        return people
    if not people:
        scope.problem("no_people", leaf)
    elif not any(found.code == "who" for found in scope.ambiguities.values()):
        scope.note("critical", "who", "entity", leaf, "speaker", candidates=people)
    return ()


def people_of(scope: Scope, leaf: Leaf) -> Ids:
    """Return the person entities that a leaf names."""
    found: list[str] = []
    for who in leaf.people or ("me",):
        if who in _CROWDS:
            found += everyone(scope)
        elif who == "others":
            found += [person for person in everyone(scope) if person not in _me(scope, leaf)]
        elif who.startswith(ALL_BUT):
            spared = people_of(scope, replace(leaf, people=(who.removeprefix(ALL_BUT),)))
            found += [person for person in everyone(scope) if person not in spared]
        elif who == "me":
            found += _me(scope, leaf)
        elif who == "them":
            named = (p for other in reversed(scope.leaves) if other.id != leaf.id for p in other.people)
            words = (w for other in scope.leaves if other.ref for w in words_of(other.ref.terms))
            owners = (scope.index.people[word] for word in words if word in scope.index.people)
            if person := next((p for p in (*named, *owners) if p in scope.home.things), None):
                found.append(person)
            else:
                scope.note(
                    "critical", "who_else", "entity", leaf, "people", words=leaf.said, candidates=everyone(scope)
                )
        elif who in scope.home.things:
            found.append(who)
        else:
            namesakes = [person for name, person in scope.index.full_names.items() if name[0] == who]
            code = "who_else" if namesakes else "no_such_person"
            scope.note("critical", code, "entity", leaf, "people", words=who, candidates=namesakes or everyone(scope))
    return tuple(dict.fromkeys(found))


def _zone(scope: Scope, leaf: Leaf) -> str | None:
    """Return the zone that a leaf names; a room of the same name comes first."""
    ref = leaf.ref
    if ref is None:
        # In "when I leave work … and when I get there" the zone carries over; otherwise it is home.
        return HOME
    zones = set(scope.index.of_domain("zone"))
    if ref.picked:
        return ref.picked[0] if ref.picked[0] in zones else None
    found = narrow(scope.search, ref, zones)
    room = named_area(scope.index, ref.terms)
    sensed = room is not None and not scope.index.by_area.get(room, set()).isdisjoint(
        scope.index.of_nature("motion", "presence")
    )
    if len(found.things) == 1 and not (
        sensed
        and (
            found.stretched or words_of(ref.terms) not in scope.index.names[found.things[0]] or "someone" in leaf.people
        )
    ):
        return found.things[0]
    return None


def _presence_sensors(scope: Scope, person: str, speaks: bool) -> list[str]:
    """Return the sensors that tell whether a person, or anyone at all, is home."""
    others = {
        entity_id for name, p in scope.index.people.items() if p != person for entity_id in scope.index.with_word(name)
    }
    own = scope.index.with_word(scope.index.names[person][0][0]) if scope.index.names[person] else ()
    return [i for i in scope.visible(scope.index.of_domain("presence")) if i in own or (speaks and i not in others)]


def whereabouts(scope: Scope, leaf: Leaf) -> tuple[tuple[Located | Is, ...], Leaf | None]:
    """Return where people are said to be; or, if that is a room, the leaf to read from the room's sensors."""
    nobody = "nobody" in leaf.people
    absent = (leaf.verb == "leave") != leaf.negated
    zone = _zone(scope, leaf)
    if zone is None and leaf.ref and leaf.ref.article and leaf.ref.kind == "zone":
        scope.note(
            "critical", "which_place", "entity", leaf, "ref", candidates=scope.visible(scope.index.of_domain("zone"))
        )
        return (), None
    if zone is None:
        empty = absent != nobody
        if (
            leaf.ref
            and leaf.ref.named
            and not leaf.ref.picked
            and not leaf.ref.place
            and (leaf.ref.kind == "zone" or not scope.search.matching(leaf.ref.terms))
        ):
            zones = scope.visible([z for z in scope.index.of_domain("zone") if z != HOME or leaf.ref.kind])
            scope.count("plan_missing", leaf)
            scope.note("critical", "no_place", "entity", leaf, "ref", words=leaf.ref.said, candidates=zones)
            return (), None
        moment = {"moment"} & leaf.flags
        return (), replace(
            leaf, verb=None if not empty else "clear", negated=False, flags=leaf.flags - {"moment"} | moment
        )
    people = people_of(scope, leaf)
    if not people:
        if not everyone(scope):
            scope.problem("no_people", leaf)
        return (), None
    if nobody:
        return (Located(people, zone, negated=not absent, every=len(people) > 1),), None
    together = bool({"us", "everyone"} & set(leaf.people)) or "both" in leaf.flags
    if "us" in leaf.people and not absent and "both" not in leaf.flags:
        together = False  # "when we get home" is the first of us
    if "everyone" in leaf.people and leaf.negated:
        together = False
    if zone == HOME and not absent and "moment" in leaf.flags and len(people) == 1:
        if leaf.tracker in scope.home.things and leaf.tracker not in people:
            return (Is((str(leaf.tracker),), "on"),), None
        if leaf.tracker is None and (sensors := _presence_sensors(scope, people[0], "me" in leaf.people)):
            scope.note("important", "tracker", "entity", leaf, "tracker", about=people, candidates=(*people, *sensors))
    first = "first" in leaf.people or ("us" in leaf.people and not absent and not together)
    return (Located(people, zone, absent, together and len(people) > 1, first=first and len(people) > 1),), None
