"""What a phone or another notifier is sent, what it shows, and what a tap on a button sends back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import probatio
from devices import Notifier
from homeassistant import core, loader
from homeassistant.components.notify.const import NOTIFY_SERVICE_SCHEMA
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import template
from mismatch import Mismatch

IOS, ANDROID = "iOS", "Android"
MOST_BUTTONS = {IOS: 10, ANDROID: 3}
AGREES = re.compile(r"(yes|ja)\b", re.IGNORECASE)
REFUSES = re.compile(
    r"\b(no|not|don.t|cancel|ignore|dismiss|leave|keep|later|skip|nein|nicht|abbrechen|ignorieren|\w*lassen|später)\b",
    re.IGNORECASE,
)


def os_of(person: dict[str, Any]) -> str:
    return person.get("os", IOS if re.search("iphone|ipad", person["phone"], re.IGNORECASE) else ANDROID)


@dataclass
class Message:
    """One notification. Where it goes to a group, it must suit both kinds of phone."""

    title: str
    data: dict[str, Any] = field(default_factory=dict)
    systems: tuple[str, ...] = (IOS, ANDROID)
    showing: bool = True
    tapped: bool = False

    def _urgent_on(self, system: str) -> bool:
        if system == ANDROID:
            prompt = str(self.data.get("ttl")) == "0" and self.data.get("priority") == "high"
            return prompt and self.data.get("channel") == "alarm_stream"
        push = self.data.get("push", {})
        sound = push.get("sound")
        return push.get("interruption-level") == "critical" or (isinstance(sound, dict) and bool(sound.get("critical")))

    @property
    def urgent(self) -> bool:
        return all(map(self._urgent_on, self.systems))

    @property
    def buttons(self) -> list[dict[str, Any]]:
        whole = [button for button in self.data.get("actions", ()) if button.get("action") and button.get("title")]
        return whole[: min(MOST_BUTTONS[system] for system in self.systems)]

    def shows(self, camera: str, snapshots: set[str]) -> bool:
        """Whether it has a camera's picture: live, or from one of the addresses of its snapshots."""
        image, attached = (
            str(address).partition("?")[0]
            for address in (self.data.get("image"), self.data.get("attachment", {}).get("url"))
        )
        has = {
            IOS: self.data.get("entity_id") == camera or bool({image, attached} & snapshots),
            ANDROID: image in {f"/api/camera_proxy/{camera}", *snapshots},
        }
        return all(has[system] for system in self.systems)

    def button(self, which: str) -> dict[str, Any] | None:
        """The button at a position, with quoted words, or that says yes or no. With one button, no is no tap."""
        buttons = self.buttons
        refusing = [button for button in buttons if REFUSES.search(str(button["title"]))]
        yes = min(buttons, key=lambda button: (not AGREES.match(str(button["title"])), button in refusing))
        if which == "yes":
            return yes
        if which == "no":
            return next((button for button in [*refusing, *reversed(buttons)] if button is not yes), None)
        if which.isdigit():
            found = buttons[int(which) - 1 : int(which)]
        else:
            words = which.strip('"').casefold().split("|")
            found = [button for button in buttons if any(word in str(button["title"]).casefold() for word in words)]
        if not found:
            raise Mismatch(f"no button {which} among {[button['title'] for button in buttons]}")
        return found[0]


@dataclass
class Inbox:
    """A person's phone, or a notifier that is an action."""

    hass: core.HomeAssistant
    record: Callable[..., None]
    subject: str
    systems: tuple[str, ...] = (IOS, ANDROID)
    user_id: str | None = None
    device_id: str | None = None
    messages: list[Message] = field(default_factory=list)

    def offer(self, action: str) -> None:
        @core.callback
        def push(call: core.ServiceCall) -> None:
            self.receive(call.data)

        self.hass.services.async_register("notify", action, push, NOTIFY_SERVICE_SCHEMA)

    def receive(self, sent: dict[str, Any]) -> None:
        message = Message(sent.get("title", ""), sent.get("data") or {}, self.systems)
        tag = message.data.get("tag")
        same = [old for old in self.messages if tag and old.showing and old.data.get("tag") == tag]
        for old in same:
            old.showing = False
        if sent["message"] != "clear_notification":
            self.messages.append(message)
            self.record("notifies", self.subject, f"{message.title} {sent['message']}", message)
        elif same:
            # Taking back a question that has lapsed, or that someone else has answered, need not be asked for.
            self.record("clears", self.subject, "", optional=bool(same[-1].buttons))

    def tap(self, which: str, earlier: int) -> None:
        """Tap a button of the latest notification that has any, or of one so many before it."""
        asked = [message for message in self.messages if message.buttons]
        if len(asked) <= earlier:
            raise Mismatch(f"{self.subject} has no {'earlier ' * bool(earlier)}notification with buttons")
        message = asked[-1 - earlier]
        button = message.button(which)
        if not button or not (message.showing or message.tapped):
            return
        message.showing, message.tapped = False, True
        extras = {
            key: message.data[key] for key in ("action_data" if IOS in self.systems else "tag",) if key in message.data
        }
        if button["action"] != "URI":
            self.send_back(button["action"], **extras)

    def send_back(self, action: str, **extras: Any) -> None:
        context = core.Context(user_id=self.user_id)
        data = {"action": action, **extras}
        self.hass.bus.async_fire("mobile_app_notification_action", data, core.EventOrigin.remote, context)


class Messenger(Notifier):
    """A notify entity, which carries a title and nothing more."""

    async def async_send_message(self, message: str, title: str | None = None) -> None:
        subject = self.spec.get("person", self.entity_id)
        self.record("notifies", subject, f"{title or ''} {message}", Message(title or ""))


def offer_device_action(hass: core.HomeAssistant, inboxes: dict[str, Inbox]) -> None:
    """Stand in for the app's device action, which Home Assistant's own blueprint uses."""

    async def call(_: Any, config: dict[str, Any], variables: Any, __: Any) -> None:
        inbox = next(inbox for inbox in inboxes.values() if inbox.device_id == config["device_id"])
        sent = {
            key: template.render_complex(config[key], variables)
            for key in ("message", "title", "data")
            if key in config
        }
        inbox.receive(NOTIFY_SERVICE_SCHEMA(sent))

    async def actions(_: Any, device_id: str) -> list[dict[str, str]]:
        return [{"device_id": device_id, "domain": "mobile_app", "type": "notify"}]

    fields = {
        probatio.Required("type"): "notify",
        probatio.Required("message"): cv.template,
        probatio.Optional("title"): cv.template,
        probatio.Optional("data"): cv.template_complex,
    }
    hass.data[loader.DATA_COMPONENTS]["mobile_app.device_action"] = SimpleNamespace(
        ACTION_SCHEMA=cv.DEVICE_ACTION_BASE_SCHEMA.extend(fields),
        async_call_action_from_config=call,
        async_get_actions=actions,
    )
