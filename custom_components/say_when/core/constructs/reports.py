"""Reports over a class of things, which name only those that match."""

from dataclasses import replace

from ..grounding.places import place_named
from ..grounding.pools import for_state
from ..grounding.scope import Scope
from ..grounding.targets import ground
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.places import EVERYWHERE, LOW, OFFLINE, WAITING, Matching, Place
from ..model.plan import Branch, Ids
from ..tagging.tokens import name_keys
from .construct import Construct, Field, declare, flag
from .levels import LOW_BATTERY
from .messages import ADDRESS, TEXT, delivered, message_of
from .timeline import Timeline
from .waits import AFTER, THEN, begin

_LEFT = ("open", "unlock", "on")
"""What is worth reporting of a thing, where no state was said."""


def _class_of(scope: Scope, things: Ids, sought: Matching) -> Matching:
    """Return the domains and classes that take in some things and no others, with those that they leave out."""
    sorts = dict.fromkeys((scope.thing(entity_id).domain, scope.thing(entity_id).device_class) for entity_id in things)
    tried = [
        replace(sought, domains=(domain,), classes=(own,) if own and domain != "switch" else ())
        for domain, own in sorts
    ]
    whole = [own for own in tried if set(own.members(scope.home)) <= set(things) and own.members(scope.home)]
    whole = [own for own in whole if own.classes] or whole
    domains, classes = (
        tuple(dict.fromkeys(v for own in whole for v in getattr(own, n))) for n in ("domains", "classes")
    )
    found = replace(sought, domains=domains, classes=classes)
    members = set(found.members(scope.home))
    if not whole or not members <= set(things):
        return replace(sought, only=things, place=EVERYWHERE, spared=())
    return replace(found, also=tuple(entity_id for entity_id in things if entity_id not in members))


def _of_a_kind(scope: Scope, leaf: Leaf, ref: Ref, sought: Matching) -> Matching | None:
    """Return a report on things that are known by their words: windows, the lights upstairs."""
    verb = leaf.get("that_are")
    if ref.kind == "light":
        # Whatever the word for them, lights are all lights, and not only those that are named so.
        ref = replace(ref, terms=tuple(term for term in ref.terms if term.concept != "light"))
    state = Leaf(
        "state",
        leaf.id,
        leaf.said,
        "state",
        replace(ref, quantity="all"),
        verb=verb or ("unlock" if ref.kind == "lock" else "open" if ref.kind in ("door", "window") else "on"),
    )
    things = ground(scope, state, state.ref or ref, for_state(scope.index, state), "other")
    kinds = list(dict.fromkeys(scope.thing(entity_id).kind for entity_id in things))
    states = [kind.state_for(state.verb) or "" for kind in kinds]
    raw = [kind.raw_states(own) if own else () for kind, own in zip(kinds, states, strict=True)]
    if not all(raw) or leaf.amounts:
        scope.problem("not_supported", leaf)
    if not things or not all(raw):
        return None
    each = tuple(dict.fromkeys(value for own in raw for value in own))
    return _class_of(scope, things, replace(sought, state=states[0], raw=each))


def _place(scope: Scope, ref: Ref) -> Place | None:
    names = (*scope.home.labels.values(), *(name for area in scope.home.areas.values() for name in area.floor_names))
    words = {word for name in names for word in name_keys(name, scope.index.pack)} | scope.index.area_words
    return place_named(
        scope, [term for term in ref.terms if scope.index.is_place(term) or words.issuperset(term.words)]
    )


def _sought(scope: Scope, leaf: Leaf) -> Matching | None:
    ref, verb = leaf.other or Ref(), leaf.get("that_are")
    concepts = {ref.kind, *(term.concept for term in ref.terms)}
    spared = tuple(sorted(i for own in ref.without for i in scope.search.matching(own.terms)))
    place = _place(scope, ref)
    sought = Matching("", (), place=place or EVERYWHERE, spared=spared)
    if place is None and (verb in (LOW, OFFLINE, WAITING) or concepts & {"battery", "update"}):
        scope.problem("no_room", leaf, ref.said)
    general = not any(term.concept and not term.soft and not scope.index.is_place(term) for term in ref.terms)
    if verb == OFFLINE and general and ref.kind in (None, "sensor"):
        domains = ("sensor", "binary_sensor") if "sensor" in concepts else ()
        return replace(sought, state=OFFLINE, raw=("unavailable",), domains=domains)
    if verb != OFFLINE and ("battery" in concepts or verb == LOW):
        if not leaf.amounts:
            scope.note("optional", "low_battery", "number", leaf, "amounts", detail=str(LOW_BATTERY))
        below = leaf.amounts[0].value if leaf.amounts else LOW_BATTERY
        return replace(
            sought, state=LOW, raw=("on",), domains=("sensor", "binary_sensor"), classes=("battery",), below=below
        )
    if "update" in concepts or verb == WAITING:
        return replace(sought, state=WAITING, raw=("on",), domains=("update",))
    return _of_a_kind(scope, leaf, ref, sought)


def _joined(scope: Scope, first: Matching, second: Matching) -> Matching | None:
    """Return one report for "doors and windows"."""
    if (first.state, first.place, first.below) != (second.state, second.place, second.below) or first.below:
        return None
    things = tuple(dict.fromkeys(first.members(scope.home) + second.members(scope.home)))
    both = Matching(first.state, tuple(dict.fromkeys(first.raw + second.raw)), place=first.place, spared=first.spared)
    return _class_of(scope, things, both)


def _lay(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    sought = _sought(scope, leaf)
    while (
        sought
        and line.coming
        and isinstance(own := line.coming[0], Leaf)
        and own.head == "report"
        and own.people == leaf.people
    ):
        if not (other := _sought(scope, own)) or not (both := _joined(scope, sought, other)):
            break
        sought, line.coming[:1] = both, []
    message = message_of(scope, replace(leaf, other=None, verb="speak" if "aloud" in leaf.flags else "push"))
    if sought is None or message is None:
        return
    things = sought.members(scope.home)
    if scope.speaker.may_name:
        # Whoever may not see everything is told only of what they may see today.
        things = tuple(scope.visible(things))
        sought = Matching(sought.state, sought.raw, below=sought.below, only=things)
    if not things:
        scope.problem("nothing_to_report", leaf)
    sought = replace(sought, things=things)
    begin(scope, leaf, line, [Branch((sought,), tuple(delivered(leaf, replace(message, listing=sought))))])


declare(
    Construct(
        "report",
        "A list of all things in some state, sent only if there are any. 'If any is …, tell me which' is a notify().",
        ("steps",),
        (
            Field("of", "thing", "left out for all devices", "other"),
            Field("that_are", "word", words=(LOW, OFFLINE, WAITING, *_LEFT, "off", "close", "lock", "play", "detect")),
            Field("below", "amounts", "for batteries", "amounts"),
            flag("aloud", "spoken, and then `through` is the speaker"),
            *ADDRESS,
            TEXT,
            AFTER,
            THEN,
        ),
        Leaf("message", verb="push"),
        lay=_lay,
        derives=True,
    )
)
