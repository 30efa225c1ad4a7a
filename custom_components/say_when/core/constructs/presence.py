"""Where people are."""

from dataclasses import replace

from ..grounding.lookup import named_area, narrow
from ..grounding.people import whereabouts
from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import Is
from .construct import HELD, NEGATED, WHEN_OR_IF, Construct, Field, Sense, declare, flag
from .states import device_sense, held_for, sense_of


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    terms, index = leaf.ref.terms if leaf.ref else (), scope.index
    modes = narrow(scope.search, leaf.ref, set(index.of_domain("toggle"))).things if leaf.ref and terms else ()
    if (
        len(modes) == 1
        and not named_area(index, terms)
        and scope.search.matching(terms).isdisjoint(index.of_domain("zone"))
    ):
        over = leaf.negated != (leaf.verb == "leave")  # "we are on vacation"
        return sense_of([Is(modes, "off" if over else "on", held=held_for(scope, leaf, modes))], "moment" in leaf.flags)
    located, room = whereabouts(scope, leaf)
    if room is not None:
        return device_sense(scope, room)
    held = held_for(scope, leaf, ())
    facts = tuple(replace(fact, held=held) for fact in located)
    return Sense(facts, facts[0] if facts else None, "moment" in leaf.flags or bool(held))


declare(
    Construct(
        "presence",
        'People are at home, in a zone or in a room, or get there. "Nobody is home" and "we leave" are everyone, away.',
        WHEN_OR_IF,
        (
            Field("who", "people", "everyone, if nobody is named", "people", required=True),
            Field("place", "thing", "home, if left out", "ref"),
            Field("away", "flag", "are not there, or leave", "verb", "leave"),
            flag("moving", "worded as arriving or leaving", "moment"),
            flag("all_of_them", "each of those named, not any", "both"),
            HELD,
            NEGATED,
        ),
        Leaf("state"),
        sense=_sense,
    )
)
