"""Ways of pressing a button, and the buttons of a remote that has one entity or none."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.remotes import labelled, labels_in
from ..grounding.scope import Scope
from ..model.home import Thing
from ..model.meaning import Leaf
from ..model.plan import Is, Trigger
from ..model.reports import (
    COUNTED_PRESS,
    PRESS_COUNTS,
    button_of,
    event_types_for,
    option_named,
    press_style,
    releases,
)


def _of_button(offered: Sequence[str], button: str) -> list[str]:
    return [option for option in offered if button_of(option) == button]


def _labels_apart(scope: Scope, leaf: Leaf) -> dict[str, str]:
    """Return the words for a button that stand apart from the remote's: "press off on it"."""
    rest = leaf.said.replace(leaf.ref.said, " ") if leaf.ref and leaf.ref.said else leaf.said
    found = labels_in(rest + " .", scope.index.pack)
    return {word: label for word, label in found.items() if label not in ("on", "down")}


def _offered(scope: Scope, leaf: Leaf, thing: Thing) -> Sequence[str] | None:
    """Return the event types of the button that is meant, or None if that must be asked."""
    offered = thing.options if thing.kind.id in ("event", "doorbell") else ()
    buttons = list(dict.fromkeys(filter(None, map(button_of, offered))))
    pack = scope.index.pack
    # "One of the buttons" is a certain one.
    certain = any("one" in pack.phrases.get((word,), {}) for word in pack.script.plain(leaf.said).split())
    if len(buttons) < 2 or thing.kind.id != "event" or (leaf.ref and leaf.ref.quantity == "any" and not certain):
        return offered
    labels = [
        label
        for word, label in (labels_in(leaf.ref.said if leaf.ref else "", pack) or _labels_apart(scope, leaf)).items()
        if word not in thing.name.lower().split()
    ]
    # "Hold it" is said of the button before.
    told = (own.get("button") for own in scope.leaves if own.ref == leaf.ref and own.verb == "press")
    fitting = labelled(labels, {button: button for button in buttons}, pack)
    if button := leaf.get("button") or next(filter(None, told), None) or (fitting[0] if len(fitting) == 1 else None):
        return _of_button(offered, button)
    scope.note("critical", "which_button", "choice", leaf, "button", about=(thing.id,), choices=fitting or buttons)
    return None


def press_of(scope: Scope, leaf: Leaf, thing: Thing) -> Is | None:
    """Return the event types for a way of pressing; none stands for any."""
    ids = (thing.id,)
    if leaf.option in thing.options or (leaf.option and leaf.option != "release" and not press_style(leaf.option)):
        named = option_named(leaf.option or "", thing.options)
        return Is(ids, "press", (named,)) if named else None
    if (offered := _offered(scope, leaf, thing)) is None:
        return Is(ids, "press")
    style, one_button = press_style(leaf.option or "single") or "release", len(offered) < len(thing.options)
    if found := releases(offered) if style == "release" else event_types_for(style, offered):
        return Is(ids, "press", found if leaf.option or len(thing.options) > 1 else ())
    if style in PRESS_COUNTS and COUNTED_PRESS in offered:
        return Is(ids, "press", (COUNTED_PRESS,), presses=PRESS_COUNTS[style])
    if leaf.option is None or (style == "single" and len(offered) < 2):
        return Is(ids, "press", tuple(offered[:1]) if one_button and offered else ())
    return None


def release_of(scope: Scope, source: Trigger) -> Is | None:
    """Return the trigger for letting go, if a trigger is for holding a button that tells of that."""
    if not isinstance(source, Is) or not source.options or press_style(source.options[0]) != "hold":
        return None
    found = releases(_of_button(scope.thing(source.things[0]).options, button_of(source.options[0])))
    return replace(source, options=found) if found else None
