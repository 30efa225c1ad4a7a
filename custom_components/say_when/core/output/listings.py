"""Reports in templates, which look through the home as it is when they run."""

import re
from dataclasses import replace

from ..model.home import Home
from ..model.places import EVERYWHERE, LOW, OFFLINE, WAITING, Matching, Place
from .patterns import Pattern, is_same, quoted_in

_FOUND = Pattern(
    """{% set found = namespace(names=[]) -%}
{% for s in «pool» if «tests» -%}
  {% set found.names = found.names + [«name»] -%}
{% endfor -%}
{{ found.names | «end» }}"""
)
_ANY, _NAMES = "count > 0", "unique | join(', ')"
_TESTS = {
    "only": "s.entity_id in {}",
    "domains": "s.domain in {}",
    "classes": "s.attributes.get('device_class') in {}",
    "spared": "s.entity_id not in {}",
}
_PLACES = {
    "area": "area_id(s.entity_id) in {}",
    "floor": "floor_id(s.entity_id) in {}",
    "label": "labels(s.entity_id) | intersect({})",
}
_ALSO = "[s.entity_id] | intersect({})"
_NAME = {
    LOW: "s.name ~ (' (' ~ s.state ~ '%)' if s.state | is_number else '')",
    OFFLINE: "device_name(s.entity_id) or s.name",
}


def _template(sought: Matching, end: str) -> str:
    state = f"s.state in {list(sought.raw)}"
    state = state if sought.below is None else f"({state} or s.state | float(100) < {sought.below:g})"
    lone = len(sought.domains) == 1 and not sought.also
    given = {name: list(getattr(sought, name)) for name in _TESTS if not (lone and name == "domains")}
    tests = [_TESTS[name].format(own) for name, own in given.items() if own]
    tests += [_PLACES[sought.place.sort].format(list(sought.place.ids))] if sought.place.ids else []
    tests += [] if sought.only else ["'entity_id' not in s.attributes"]
    pool = f"states.{sought.domains[0]}" if lone else "states"
    among = " and ".join(tests)
    among = f"({among} or {_ALSO.format(list(sought.also))})" if sought.also else among
    return _FOUND.filled(pool=pool, tests=f"{state} and {among}", name=_NAME.get(sought.state, "s.name"), end=end)


def any_matches(sought: Matching) -> str:
    """Return the template for there being anything to report."""
    return _template(sought, _ANY)


def matching_names(sought: Matching) -> str:
    """Return the template for the names of what there is to report."""
    return _template(sought, _NAMES)


def _listed(test: str, tests: str) -> tuple[str, ...]:
    found = re.search(re.escape(test).replace(r"\{\}", r"(\[[^]]*\])"), tests)
    return quoted_in(found[1]) if found else ()


def _state(home: Home, sought: Matching) -> str | None:
    if sought.below is not None or sought.raw == ("unavailable",) or sought.domains == ("update",):
        return LOW if sought.below is not None else WAITING if sought.raw == ("on",) else OFFLINE
    kinds = {home.things[i].kind for i in sought.members(home) if i in home.things}
    names = (
        name
        for kind in kinds
        for name in kind.states
        if kind.raw_states(name) and {*kind.raw_states(name)} <= {*sought.raw}
    )
    return min(names, default=None)


def matching_in(home: Home, text: object) -> Matching | None:
    """Return what a template looks for, if it is written as here."""
    if not (found := _FOUND.read(text)):
        return None
    tests, domain = found["tests"], found["pool"].partition(".")[2]
    only, domains, classes, spared = (_listed(test, tests) for test in _TESTS.values())
    places = (Place(sort, _listed(_PLACES[sort], tests)) for sort in ("area", "floor", "label"))
    below = re.search(r"float\(100\) < ([\d.]+)", tests)
    sought = Matching(
        "", _listed("s.state in {}", tests), (domain,) if domain else domains, classes, below and float(below[1]),
        next((place for place in places if place.ids), EVERYWHERE), spared, only, _listed(_ALSO, tests),
    )  # fmt: skip
    if not {*only, *sought.also} <= home.things.keys() or (state := _state(home, sought)) is None:
        return None
    sought = replace(sought, state=state, things=sought.members(home))
    return sought if is_same(_template(sought, found["end"]), text) and found["end"] in (_ANY, _NAMES) else None
