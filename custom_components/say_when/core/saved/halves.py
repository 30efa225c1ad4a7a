"""An automation's config as rules that are told apart by trigger ids, and those rules as one config again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..existing.configs import SECTIONS, Config, listed, section_key
from ..output.facts import combined, one_or_many
from ..output.safeguards import fired
from ..output.trigger_ids import id_for


@dataclass(frozen=True, slots=True)
class Half:
    """One rule, as configs."""

    triggers: Sequence[Any]
    conditions: Sequence[Any]
    steps: Sequence[Any]
    option: Config | None = None
    """The option of the `choose` that it was saved as."""


@dataclass(frozen=True, slots=True)
class Layout:
    """How an automation holds its rules."""

    halves: Sequence[Half]
    shared: Sequence[Any] = ()
    """The conditions on all of them."""
    chooses: bool = False
    """Whether its actions are one `choose` by trigger, with an option for each rule."""
    early: bool = False
    """Whether each rule's conditions are checked before a run begins, rather than in its option."""


def section_of(config: Config, section: str) -> list[Any]:
    """Return the triggers, conditions or actions of a tidied config."""
    found: list[Any] = config.get(section_key(config, section), [])
    return found


def _with_sections(config: Config, *contents: Sequence[Any]) -> Config:
    new = {section_key(config, section): list(nodes) for section, nodes in zip(SECTIONS, contents, strict=True)}
    keys, (_, conditions, actions) = [*config], new
    if new[conditions] and conditions not in keys:
        keys.insert(keys.index(actions), conditions)
    return {key: new[key] if key in new else config[key] for key in keys}


def _ids(option: Config) -> list[str]:
    return [str(own) for own in listed(option["conditions"][0]["id"])]


def _is_by_trigger(option: Any) -> bool:
    first = next(iter(option.get("conditions", ())), None) if isinstance(option, dict) else None
    return isinstance(first, dict) and first.keys() == {"condition", "id"} and first["condition"] == "trigger"


def _gates(node: Any, count: int) -> list[list[Any]] | None:
    """Return each rule's conditions, if a condition may be the one that checks them before a run begins."""
    each = node.get("conditions", []) if isinstance(node, dict) and node.get("condition") == "or" else []
    if len(each) != count or not all(isinstance(own, dict) for own in each):
        return None
    return [own.get("conditions", [])[1:] for own in each]


def _splits(config: Config) -> Iterator[Layout]:
    triggers, conditions, actions = (section_of(config, section) for section in SECTIONS)
    chooser = actions[0] if len(actions) == 1 and isinstance(actions[0], dict) else {}
    options = chooser.get("choose", []) if not chooser.get("default") and "enabled" not in chooser else []
    if not options or not all(map(_is_by_trigger, options)) or not all(isinstance(own, dict) for own in triggers):
        return
    halves = [
        Half(
            [t for t in triggers if str(t.get("id")) in _ids(own)], own["conditions"][1:], own.get("sequence", []), own
        )
        for own in options
    ]
    if not all(half.triggers and half.steps for half in halves):
        return
    if conditions and (gates := _gates(conditions[-1], len(halves))):
        gated = [replace(half, conditions=own) for half, own in zip(halves, gates, strict=True)]
        yield Layout(gated, conditions[:-1], chooses=True, early=True)
    yield Layout(halves, conditions, chooses=True)


def layout_of(config: Config) -> Layout:
    """Return a config's rules: several only if they make up that very config again, or else all of it as one."""
    triggers, conditions, actions = (section_of(config, section) for section in SECTIONS)
    whole = Layout([Half(triggers, conditions, actions)])
    return next((layout for layout in _splits(config) if assembled(config, layout) == config), whole)


def _identified(halves: Sequence[Half]) -> Iterator[Half]:
    """Give each rule an option, and each trigger an id that only this option answers to."""
    taken = {own for half in halves if half.option for own in _ids(half.option)}
    used = taken | {str(node.get("id")) for half in halves for node in half.triggers}
    for half in halves:
        ids = _ids(half.option) if half.option else [str(own["id"]) for own in half.triggers if "id" in own]
        if half.option is None:
            ids = [own for own in dict.fromkeys(ids) if own not in taken]
            unnamed = next((own for own in half.triggers if str(own.get("id")) not in ids), None)
            ids = [id_for(unnamed, used | taken), *ids] if unnamed else ids
            taken.update(ids)
        triggers = [own if str(own.get("id")) in ids else own | {"id": ids[0]} for own in half.triggers]
        yield replace(half, triggers=triggers, option=half.option or {"conditions": [fired(one_or_many(ids))]})


def assembled(config: Config, layout: Layout) -> Config:
    """Return a config with other rules. Its other keys stay."""
    if not layout.chooses:
        (half,) = layout.halves
        return _with_sections(config, half.triggers, [*layout.shared, *half.conditions], half.steps)
    triggers, options, gates = list[Config](), list[Config](), list[Config]()
    for half in _identified(layout.halves):
        assert half.option is not None
        checks = [half.option["conditions"][0], *half.conditions]
        triggers += half.triggers
        gates.append(combined("and", checks))
        options.append(half.option | {"conditions": checks[:1] if layout.early else checks, "sequence": [*half.steps]})
    chooser: Config = {}
    if any(half.option for half in layout.halves):
        chooser, order = section_of(config, "actions")[0], [node.get("id") for node in section_of(config, "triggers")]
        triggers.sort(key=lambda node: order.index(node["id"]) if node["id"] in order else len(order))
    gated = layout.early and any(half.conditions for half in layout.halves)
    conditions = [*layout.shared, *([combined("or", gates)] if gated else [])]
    return _with_sections(config, triggers, conditions, [chooser | {"choose": options}])
