"""What a step could do with nobody there, going by a thing's name as well as its class."""

from ..model.home import Thing
from ..model.making import Filled
from ..model.plan import Do, Govern, Plan, Remember, Restore, all_steps, made_by
from ..tagging.index import Index, concepts_in

_STARTING = ("on", "open", "toggle", "shuffle", "press", "run", "next", "previous")
_RELAYS = ("switch", "push_button", "toggle", "script")


def _named(index: Index, thing: Thing) -> list[str]:
    """Return the sorts of thing that a name speaks of, the one that it is last: "Gate Light" is a light."""
    groups, names = index.pack.groups, index.names[thing.id]
    longest = {end: concept for concept, end in reversed(list(concepts_in(names[0], index.pack)))} if names else {}
    vague = (groups["places"] - {"garage"}) | groups["soft"] | groups["controls"]
    return [longest[end] for end in sorted(longest) if longest[end] not in vague and not thing.secondary]


def _is_a_way_in(index: Index, thing: Thing) -> bool:
    groups, named = index.pack.groups, _named(index, thing)
    if thing.domain == "cover":
        screens = groups["screens"] | {"awning"}
        sorts = [concept for concept in named if concept in groups["entrances"] | screens | {"garage", "window"}]
        # A blind is often named for the door or window that it covers.
        drives = "gate" in sorts or {"garage", "door"} <= set(sorts)
        return bool(sorts) and screens.isdisjoint(sorts) and (drives or screens.isdisjoint(thing.kind.concepts))
    return thing.kind.id in _RELAYS and bool(named) and named[-1] in groups["entrances"] and "kid" not in named


def _is_one_of(index: Index, thing: Thing, group: str) -> bool:
    """Return whether a thing is an appliance of a group, or the relay of one."""
    concepts = index.pack.groups[group]
    if any(thing.id in index.by_nature.get(concept, ()) for concept in concepts):
        return True
    named = _named(index, thing)
    if thing.kind.id in ("climate", "water_heater"):
        return "sauna" in concepts and "sauna" in named
    heats = "sauna" in named and named[-1] == "heating"
    return thing.kind.id == "switch" and bool(named) and ("sauna" if heats else named[-1]) in concepts


def _own_risk(index: Index, thing: Thing, command: str | None) -> str | None:
    if (own := thing.kind.commands.get(command or "")) and own.risk:
        return own.risk
    # Whether on or off opens a lock is up to whoever wired its relay.
    if (command in _STARTING or _named(index, thing)[-1:] == ["lock"]) and _is_a_way_in(index, thing):
        return "opens"
    if command in _STARTING:
        return "heats" if _is_one_of(index, thing, "hot") else "water" if _is_one_of(index, thing, "wet") else None
    return None


def _possible_risks(index: Index, entity_id: str, seen: frozenset[str] = frozenset()) -> list[str]:
    """Return whatever a thing, or what it runs or holds, can be made to do."""
    thing = index.home.things.get(entity_id)
    if thing is None or entity_id in seen:
        return []
    own = [risk for command in thing.kind.commands if (risk := _own_risk(index, thing, command))]
    inner = [risk for member in thing.members for risk in _possible_risks(index, member, seen | {entity_id})]
    return own + inner or ["unchecked"] * ("unchecked" in thing.can)


def _step_risks(index: Index, step: Do) -> list[str]:
    found, settings = [], dict(step.settings)
    for thing in (index.home.things[entity_id] for entity_id in step.things):
        starts = step.command is None and settings.get("mode") != "off" and settings.get("position") != 0
        command = (thing.kind.command_for("open") or "on") if starts else step.command
        found += [risk] if (risk := _own_risk(index, thing, command)) else []
        if command in _STARTING and (thing.members or "unchecked" in thing.can):
            found += _possible_risks(index, thing.id)
    return found


def risks_of(index: Index, plan: Plan) -> tuple[str, ...]:
    """Return how a plan is risky: it opens, disarms, silences, heats, lets water run, or runs what is unchecked."""
    found = []
    for step in all_steps(plan):
        found += _step_risks(index, step) if isinstance(step, Do) else []
        found += ["unchecked"] if isinstance(step, Govern) and step.command != "off" else []
        # To put a lock or a door back as it was may be to open it.
        found += [risk for i in step.things for risk in _possible_risks(index, i)] if isinstance(step, Restore) else []
        kept = step.things if isinstance(step, Remember) and made_by(plan) else ()
        found += [risk for entity_id in kept for risk in _possible_risks(index, entity_id)]
    found += ["unchecked"] if isinstance(made_by(plan), Filled) else []
    return tuple(dict.fromkeys(found))


def risky(index: Index, step: Do) -> bool:
    """Return whether a step is risky."""
    return bool(_step_risks(index, step))


def hazardous(index: Index, entity_id: str) -> bool:
    """Return whether a thing can be made to do something risky."""
    return bool(_possible_risks(index, entity_id))


def does_harm_if_left_on(index: Index, entity_id: str) -> bool:
    """Return whether a thing lets water or heat run."""
    return entity_id in index.home.things and _is_one_of(index, index.home.things[entity_id], "harmful")


def harmful_in(index: Index, plan: Plan) -> frozenset[str]:
    """Return those of the things that a plan acts on which do harm if they are left on, open or unlocked."""
    ids = {entity_id for step in all_steps(plan) if isinstance(step, Do | Restore) for entity_id in step.things}
    things = (index.home.things[entity_id] for entity_id in ids if entity_id in index.home.things)
    return frozenset(thing.id for thing in things if thing.domain == "lock" or _is_one_of(index, thing, "harmful"))
