"""An automation's triggers, conditions and actions, each with where it stands and what it amounts to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..model.plan import Do, Flash, Ids, Located, Tell
from ..output.facts import HOME
from .acts import read_action
from .configs import ACTION_LISTS, SECTIONS, Config, Names, Path, kind_of, listed, section_key
from .plans import as_condition, is_condition, is_enabled
from .senses import read_condition, read_trigger


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """A trigger, condition or action with no others within it."""

    section: str
    path: Path
    node: Config
    """The config itself, so that changing it changes the automation."""
    like: tuple[Any, ...]
    things: Ids
    guards: tuple[Part, ...] = ()
    """The conditions of the branches that it is in."""

    @property
    def kind(self) -> str:
        """Return what sort of trigger or condition it is, or which action it calls."""
        return kind_of(self.node, self.section)

    @property
    def awaited(self) -> bool:
        """Return whether it is a trigger that the actions wait for."""
        return "wait_for_trigger" in self.path

    @property
    def commands(self) -> set[str]:
        """Return what it tells things to do. To set a value is to switch on."""
        return {step.command or "on" for step in self.like if isinstance(step, Do)}

    def follows(self, trigger: Part) -> bool:
        """Return whether it is reached when a trigger fires."""
        fired = str(trigger.node.get("id", trigger.path[-1]))
        return all(fired in map(str, listed(g.node.get("id"))) for g in self.guards if g.kind == "trigger")


def _part(names: Names, section: str, path: Path, node: Config, guards: tuple[Part, ...]) -> Part:
    if section == "actions":
        like: Sequence[Any] = read_action(names, node)[0]
    else:
        like = (read_trigger if section == "triggers" else read_condition)(names, node) or ()
    meant = (
        found.to if isinstance(found, Tell) else found.people if isinstance(found, Located) else found.things
        for found in like
        if isinstance(found, Tell | Located | Do | Flash)
    )
    zones = (found.zone for found in like if isinstance(found, Located) and found.zone != HOME)
    things = (*(entity_id for ids in meant for entity_id in ids), *zones, *names.anywhere(node))
    return Part(section, path, node, tuple(like), tuple(dict.fromkeys(things)), guards)


def _within(
    names: Names, section: str, holder: Config, path: Path, key: str, guards: tuple[Part, ...]
) -> Iterator[Part]:
    for position, node in enumerate(holder.get(key, [])):
        own = (*path, key, position)
        if not is_enabled(node):
            continue
        if section == "conditions" or (section == "actions" and (not isinstance(node, dict) or is_condition(node))):
            inner = next((k for k in ("conditions", "and", "or", "not") if isinstance(node, dict) and k in node), None)
            yield from (
                _within(names, "conditions", node, own, inner, guards)
                if inner
                else [_part(names, "conditions", own, as_condition(node), guards)]
            )
        elif section == "actions" and node.keys() & {*ACTION_LISTS, "choose", "repeat", "wait_for_trigger"}:
            yield from _nested(names, node, own, guards)
        elif isinstance(node, dict):
            yield _part(names, section, own, node, guards)


def _nested(names: Names, node: Config, path: Path, guards: tuple[Part, ...]) -> Iterator[Part]:
    checks = [
        p
        for key in ("conditions", "if", "while", "until")
        for p in _within(names, "conditions", node, path, key, guards)
    ]
    yield from checks
    yield from _within(names, "triggers", node, path, "wait_for_trigger", guards)
    for position, option in enumerate(node.get("choose", [])):
        yield from _nested(names, option, (*path, "choose", position), guards)
    if "repeat" in node:
        yield from _nested(names, node["repeat"], (*path, "repeat"), guards)
    for key in ACTION_LISTS:
        yield from _within(
            names, "actions", node, path, key, guards if key in ("else", "default") else (*guards, *checks)
        )


def parts_of(config: Config, names: Names) -> list[Part]:
    """Return the parts of a tidied config, in the order in which they are written."""
    return [
        part for section in SECTIONS for part in _within(names, section, config, (), section_key(config, section), ())
    ]
