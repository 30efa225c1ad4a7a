"""What a notification has besides its words, in the keys of each phone's system."""

from ..model.home import Home
from ..model.plan import Tapped, Tell, as_caption
from .facts import Config
from .patterns import Pattern

TAP_EVENT = "mobile_app_notification_action"
WITHDRAW = "clear_notification"
TAG = "{{ this.entity_id }}"
BUTTON = Pattern("{{ context.id }}:«label»")
"""Every phone's taps are heard by every automation, so a button's id has that of its run."""
NOTE_TAP = "{{ wait.trigger.event.data.action if wait.completed else none }}"
APPLE_URGENT: Config = {"push": {"interruption-level": "critical", "sound": {"name": "default", "critical": 1}}}
ANDROID_URGENT: Config = {"ttl": 0, "priority": "high", "channel": "alarm_stream"}
PROXY = "/api/camera_proxy/"


def tap(source: Tapped) -> Config:
    """Return the trigger for a button of this run's notification."""
    return {
        "trigger": "event",
        "event_type": TAP_EVENT,
        "event_data": {"action": BUTTON.filled(label=as_caption(source.label))},
    }


def _extras(home: Home, handle: str, step: Tell) -> Config:
    """Return the nested data. A group may hold phones of both systems."""
    apple = handle in home.apple
    systems = (apple, not apple) if handle.startswith("notify.mobile_app_") else (True, True)
    each = (
        (APPLE_URGENT if step.urgent else {}) | ({"entity_id": step.picture} if step.picture else {}),
        (ANDROID_URGENT if step.urgent else {}) | ({"image": PROXY + step.picture} if step.picture else {}),
    )
    found = {key: value for has, own in zip(systems, each, strict=True) if has for key, value in own.items()}
    found |= {"tag": TAG} if step.tagged or step.withdrawn else {}
    buttons = [{"action": BUTTON.filled(label=as_caption(label)), "title": as_caption(label)} for label in step.buttons]
    return found | ({"actions": buttons} if buttons else {})


def push(home: Home, handle: str, data: Config) -> Config:
    """Return the action that sends a message and a title to one phone or notifier."""
    notifier = handle.removeprefix("entity:") if handle.startswith("entity:") else home.notifiers.get(handle)
    if notifier is None:
        return {"action": handle, "data": dict(data)}
    return {"action": "notify.send_message", "target": {"entity_id": notifier}, "data": dict(data)}


def pushes(home: Home, step: Tell, data: Config) -> list[Config]:
    """Return the actions that send a notification. A notify entity takes nothing but its words."""
    found = []
    for handle in dict.fromkeys(handle for own in step.to for handle in home.things[own].handles):
        if step.needs_app and not handle.startswith("entity:"):
            found.append({"action": handle, "data": data | {"data": _extras(home, handle, step)}})
        elif not step.withdrawn:
            found.append(push(home, handle, data))
    return found
