"""Notifications, the steps that their buttons take, and asking first."""

from collections.abc import Sequence
from dataclasses import replace

from ..grounding.scope import Scope
from ..model.meaning import Leaf, Node, leaves_in
from ..model.plan import Branch, Do, Govern, Not, Step, Tapped, Tell, Wait, WaitFor, as_caption
from ..model.values import HOUR
from .construct import Construct, Field, declare, flag
from .lowering import is_tapped, lay, lay_out
from .messages import ADDRESS, CONTENT, TEXT, delivered, has_app, lay_message, message_of
from .timeline import Timeline, merged
from .waits import AFTER, CAPTION, ON_TAP, begin, length_of

_MOST_BUTTONS = 3
"""What Android shows."""
type Buttons = dict[str, tuple[Step, ...]]


def _caption(scope: Scope, leaf: Leaf, steps: Sequence[Step], taken: Buttons) -> str:
    """Return the words on a button: those that were given, or else for what it does."""
    pack, first = scope.index.pack, next(iter(steps), None)
    command = (first.command or "set") if isinstance(first, Do | Govern) else "snooze" if steps else "dismiss"
    caption = as_caption(leaf.get("caption") or "") or pack.entry(f"buttons.{command}") or pack.say("buttons.set")
    name = scope.thing(first.things[0]).name if isinstance(first, Do) else len(taken) + 1
    subjects = {entity_id for cause in scope.causes for entity_id in getattr(cause, "things", ())}
    unclear = isinstance(first, Do) and not (leaf.get("caption") or first.things[1:] or first.things[0] in subjects)
    return as_caption(f"{caption}: {name}") if caption in taken or unclear else caption


def _awaited(scope: Scope, leaf: Leaf, message: Tell | None, buttons: Buttons) -> tuple[list[Step], list[Step]]:
    """Return a message with some buttons, and the steps that wait for a tap and act on it."""
    if message is None:
        return [], []
    if not has_app(scope, message.to) or len(buttons) > _MOST_BUTTONS:
        scope.problem("no_app" if len(buttons) <= _MOST_BUTTONS else "too_many_buttons", leaf)
    seconds = length_of(scope, leaf, "duration", "how_long_wait") if leaf.head == "ask_first" else 0
    if not seconds:
        scope.note("optional", "buttons", "choice", leaf, "buttons")
    wait = WaitFor(tuple(map(Tapped, buttons)), seconds or HOUR)
    acting = [Branch((Tapped(caption),), steps) for caption, steps in buttons.items() if steps]
    return delivered(leaf, replace(message, buttons=tuple(buttons))), [wait, *acting] if acting else []


def _untapped(leaves: Sequence[Leaf]) -> list[Node]:
    return [replace(own, flags=own.flags - {"on_tap"}) for own in leaves if own.head != "dismiss"]


def _buttons(scope: Scope, leaf: Leaf, message: Tell | None, taps: Sequence[Leaf]) -> Buttons:
    each: list[list[Leaf]] = []
    for tap in taps:
        each += [] if each and "same_button" in tap.flags else [[]]
        each[-1].append(tap)
    buttons: Buttons = {}
    snoozes = [own[0] for own in each if "remind" in own[0].flags and not own[0].text]
    for own in (own for own in each if own[0] not in snoozes):
        steps = lay_out(scope, _untapped(own))
        buttons[_caption(scope, own[0], steps, buttons)] = steps
    again = [step for half in _awaited(scope, leaf, message, buttons) for step in half]
    for snooze in snoozes:
        steps = (
            Wait(
                length_of(scope, replace(snooze, delay=snooze.delay or snooze.duration or -1), "delay", "how_long_wait")
            ),
            *again,
        )
        buttons[_caption(scope, snooze, steps, buttons)] = steps
    return buttons


def _notify(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    if is_tapped(leaf):
        # A button that is named before its notification, or with none.
        sent = next((own for own in line.coming if own.head == "notify" and not is_tapped(own)), None)
        rest = [own for own in line.coming if own is not sent]
        line.coming[:] = [sent or Leaf("message", leaf.id, leaf.said, "notify", verb="push"), leaf, *rest]
        return
    taps = [own for own in line.coming if isinstance(own, Leaf) and is_tapped(own)]
    later = (own for own in line.coming[: line.coming.index(taps[0])] if own.head == "notify") if taps else ()
    if not taps or any(later):
        lay_message(scope, leaf, line)
        return
    line.coming[:] = [own for own in line.coming if own not in taps]
    message = message_of(scope, leaf)
    sending, waiting = _awaited(scope, leaf, message, _buttons(scope, leaf, message, taps))
    begin(scope, leaf, line, sending)
    # What else is to happen does not wait for the tap.
    while line.coming and isinstance(own := line.coming[0], Leaf) and own.acts and not own.delay and own.role != "wait":
        lay(scope, line.coming.pop(0), line)
    for step in waiting:
        line.block(step)


def _ask_first(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    say, nodes = scope.index.pack.say, list(line.coming)
    line.coming.clear()
    refused = [own for own in nodes if any("if_not" in step.flags for step in leaves_in(own))]
    agreed = [
        replace(own, flags=own.flags - {"on_tap"}) if isinstance(own, Leaf) else own
        for own in nodes
        if own not in refused and own.head != "dismiss"
    ]
    if not agreed:
        scope.note("critical", "action", "action", None, "action")
    # "If I don't answer in 10 minutes" is how long the question stands.
    first = next(iter(leaves_in(*refused)), None)
    if first and first.delay:
        leaf, refused = replace(leaf, duration=first.delay), [replace(first, delay=None), *refused[1:]]
    yes, no, otherwise = say("labels.yes"), say("labels.no"), lay_out(scope, refused)
    sending, waiting = _awaited(scope, leaf, message_of(scope, leaf), {yes: lay_out(scope, agreed), no: ()})
    if otherwise:
        waiting.append(Branch((Not((Tapped(yes),)), Not((Tapped(no),))) if leaf.duration else (Tapped(no),), otherwise))
    begin(scope, leaf, line, merged(scope.home, sending))
    for step in waiting:
        line.block(step)


declare(
    Construct(
        "notify",
        "A message to people's phones: tell, alert, text, email, warn, remind. Its buttons are the steps `on_tap`.",
        ("steps",),
        (*ADDRESS, *CONTENT, flag("clears", "taken back when it is over"), *ON_TAP),
        Leaf("message", verb="push"),
        lay=_notify,
    ),
    Construct("dismiss", "A notification's button that does nothing.", ("steps",), (CAPTION,), Leaf("action")),
    Construct(
        "ask_first",
        "The steps after it are taken only if someone agrees on their phone; those marked `if_not` if they do not.",
        ("steps",),
        (*ADDRESS, TEXT, Field("within", "duration", "how long the question stands", "duration"), AFTER),
        Leaf("message", verb="push"),
        lay=_ask_first,
        derives=True,
    ),
)
