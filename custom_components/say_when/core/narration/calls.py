"""An action that is called, in words: ours where the language has them, and else Home Assistant's own."""

import colorsys
from collections.abc import Callable
from string import Formatter
from typing import Any

from ..existing.configs import Config, Names, ids_in, is_template, listed, number_in
from ..output.words import Wording
from .claims import UnreadableError
from .fields import Fields
from .naming import raw_state
from .terms import Choice, Data, Entity, Known, OneOf, Term, Text
from .triggers import Triggers

_TARGETS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
_NO_SETTING = {"stop_actions": True}
"""Fields at their defaults."""
_LOOKS = (
    "tag", "group", "channel", "color", "ttl", "priority", "importance", "icon", "icon_url", "notification_icon",
    "sound", "push", "sticky", "persistent", "visibility", "ledColor", "vibrationPattern", "subtitle", "subject",
    "timeout", "apns_headers", "alert_once", "url", "clickAction", "parse_mode", "type", "method", "retry", "expire",
    "media_stream",
)  # fmt: skip
"""What only changes how a notification looks or sounds."""
_PICTURES = ("image", "attachment", "photo", "images", "entity_id", "video", "file")
# The device actions whose type is not the name of the action that they stand for.
_DEVICE_ACTIONS = {
    "cover.open": "open_cover", "cover.close": "close_cover", "cover.stop": "stop_cover",
    "cover.set_position": "set_cover_position", "vacuum.clean": "start", "vacuum.dock": "return_to_base",
}  # fmt: skip


class Calls(Triggers):
    """Puts calls into words."""

    def __init__(self, names: Names, wording: Wording, discreet: bool = False) -> None:
        """With `discreet`, scripts are not looked into, and whatever looks like a token is withheld."""
        super().__init__(names, wording)
        self.discreet = discreet
        self.scripts: list[str] = []
        """Those that have been called so far."""
        self._light: dict[str, Callable[[Any], str]] = {
            "brightness_pct": lambda value: self.known(value, "%"),
            "brightness": lambda value: self.known(max(round(float(value) / 2.55), float(value) > 0) + 0, "%"),
            "color_name": lambda value: str(self.pack.entry(f"colors.{value}") or value),
            "rgb_color": lambda value: self._color(*value),
            "hs_color": lambda value: self._color(
                *(255 * own for own in colorsys.hsv_to_rgb(value[0] / 360, value[1] / 100, 1))
            ),
            "color_temp_kelvin": lambda value: self.known(value, "K"),
            "kelvin": lambda value: self.known(value, "K"),
            "color_temp": lambda value: self.known(round(1e4 / float(value)) * 100, "K"),
        }

    def _color(self, red: float, green: float, blue: float) -> str:
        return self.wording.color((round(red), round(green), round(blue)))

    def _shown(self, field: str, value: Any) -> str:
        """Return the value of a field that one of our own wordings has a place for."""
        if field in ("duration", "transition"):
            return self.duration(value)
        unit = {"position": "%", "tilt_position": "%", "percentage": "%", "humidity": "%"}.get(field)
        unit = self.wording.home.temperature_unit if "temp" in field else unit
        term = self.read(value)
        if field == "volume_level":
            words = self.bracketed(term, lambda own: self.known(round(float(own) * 100, 1), "%"))
            return words if isinstance(term, Known | Choice) else self.say("out_of", value=words, most=1)
        if field in ("hvac_mode", "preset_mode", "operation_mode") or field.endswith("cleaning_area_id"):
            return self.bracketed(
                term, lambda own: self.pack.listed([self.wording.term(raw_state(word)) for word in listed(own)])
            )
        return self.bracketed(term, lambda own: self.known(own, unit or ("" if field == "value" else None)))

    def call(self, node: Config) -> str:
        """Return a step that calls an action, or a device's."""
        fields = Fields(node)
        if result := fields.take("response_variable"):
            self.variables[result] = Data(self.say("sources.result"))
        if "type" in fields and "device_id" in fields:
            return self._device_action(fields)
        action, aimed = self.read(fields.take("action", "service_template")), Fields({}, ())
        data = Fields({}, ())
        for key in ("data", "data_template"):
            given = fields.take(key) or {}
            if isinstance(given, str) and isinstance(term := self.read(given), Known):
                given = term.value
            data.left |= given if isinstance(given, dict) else {"data": given}
        aimed.left = {key: own.take(key) for own in (data, fields) for key in _TARGETS if key in own} | {
            "target": fields.take("target")
        }
        fields.finish()
        return self._either(action, aimed, data)

    def _either(self, action: Term, aimed: Fields, data: Fields) -> str:
        def named(own: Term) -> str:
            return self._either(own, Fields(aimed.left, ()), Fields(data.left, ()))

        if isinstance(action, Choice):
            return self.say(
                "either_call", claim=action.claim.so, then=named(action.then), otherwise=named(action.otherwise)
            )
        if isinstance(action, Known):
            return self._call(str(action.value).strip(), aimed, data)
        match action:
            case Text((Known(str(start)), Entity(part="state") | OneOf() as state, *rest)) if start.endswith(
                ".turn_"
            ) and not any(self.noun(own).strip('"„“ ') not in ("", self.say("value.none")) for own in rest):
                on = self.compare("eq", state, Known("on"))
                return self._either(Choice(on, Known(f"{start.strip()}on"), Known(f"{start.strip()}off")), aimed, data)
        words = self.say("call_named", action=self.noun(action))
        return self._with(self._on(words, self.targets(aimed, "")), self.options(data, "", ""))

    def _device_action(self, fields: Fields) -> str:
        domain, sort, device = fields.take("domain"), fields.take("type"), fields.take("device_id")
        if domain == "mobile_app":
            return self._notification(self.device(device), fields)
        name = _DEVICE_ACTIONS.get(f"{domain}.{sort}", f"alarm_{sort}" if domain == "alarm_control_panel" else sort)
        if sort in ("brightness_increase", "brightness_decrease", "flash"):
            name = "turn_on"
            fields.left |= (
                {"flash": fields.take("flash") or "short"}
                if sort == "flash"
                else {"brightness_step_pct": 10 if sort.endswith("increase") else -10}
            )
        aimed = {"entity_id": own} if (own := fields.take("entity_id")) else {"device_id": device}
        return self._call(f"{domain}.{name}", Fields(aimed), fields)

    def _on(self, words: str, targets: list[str]) -> str:
        return self.say("call_on", call=words, things=self.pack.listed(targets)) if targets else words

    def _with(self, words: str, details: list[str]) -> str:
        return self.say("call_with", call=words, details=", ".join(details)) if details else words

    def _call(self, action: str, aimed: Fields, data: Fields) -> str:
        domain, _, name = action.partition(".")
        if not name:
            raise UnreadableError
        if domain == "script" and name not in ("turn_on", "turn_off", "toggle", "reload"):
            aimed.left["entity_id"], name = action, "run"
        ids = [
            own
            for held in (aimed.left, aimed.left.get("target"))
            if isinstance(held, dict)
            for own in ids_in(held.get("entity_id"))
        ]
        self.scripts += [own for own in ids if own.startswith("script.") and name != "turn_off"]
        if (
            domain == "homeassistant"
            and len(domains := {own.partition(".")[0] for own in ids}) == 1
            and domains <= {"script", "scene", "light", "automation"}
            and name.startswith("turn_")
        ):
            domain = domains.pop()
        targets = self.targets(aimed, domain)
        aimed.finish()
        for key in [key for key, value in _NO_SETTING.items() if data.left.get(key) is value]:
            data.take(key)
        if domain == "script":
            data.open("variables")
        words = self._own_words(domain, name, self.pack.listed(targets), data, ids)
        if words is None:
            title = self.directory.phrase(self.pack.code, domain, f"services.{name}.name")
            maker = self.directory.phrase(self.pack.code, domain, "title") or domain.replace("_", " ").title()
            words = self._on(
                self.say("call_described", action=self.quoted(title or name.replace("_", " ")), maker=maker), targets
            )
        return self._with(words, self.options(data, domain, f"services.{name}"))

    def _own_words(self, domain: str, name: str, things: str, data: Fields, ids: list[str]) -> str | None:
        if domain == "notify" or (domain, name) == ("persistent_notification", "create"):
            return self._notification(self._recipient(f"{domain}.{name}", things, data), data)
        if domain == "tts" and "message" in data:
            players = self.targets(Fields({"entity_id": data.take("media_player_entity_id")}), "media_player")
            data.take("cache", "language", "options")
            return self.pack.say(
                "step.speak",
                what=self.bracketed(self.read(data.take("message"))),
                to=self.pack.listed(players) or things,
            )
        if domain == "light" and name in ("turn_on", "turn_off") and things:
            return self._lighting(name, things, data)
        if (domain, name) == ("scene", "create"):
            return self._snapshot(data)
        if (domain, name) == ("media_player", "play_media"):
            data.open("media")
            data.take("media_content_type", "metadata")
        if (domain, name) == ("automation", "trigger") and data.take("skip_condition") is False:
            name = "try"
        if name == "volume_mute" and isinstance(data.left.get("is_volume_muted"), bool):
            name = "mute" if data.take("is_volume_muted") else "unmute"
        table = self.pack.entry("told.actions")
        wordings = table.get(f"{domain}.{name}") or table.get(f"{domain}.*") or table.get(name) or ()
        for wording in listed(wordings) if wordings else ():
            needed = {own for _, own, _, _ in Formatter().parse(wording) if own} - {"name", "action"}
            if needed <= data.left.keys() and bool(things) == ("{name" in wording):
                shown = {own: self._shown(own, data.take(own)) for own in needed}
                if "value" in shown and len(ids) == 1 and number_in(shown["value"]) is not None:
                    shown["value"] = self.known(shown["value"], self.unit(ids[0]) or "")
                return self.pack.fill(wording, {"name": things, "action": self.quoted(name.replace("_", " ")), **shown})
        return None

    def _lighting(self, name: str, things: str, data: Fields) -> str:
        values = []
        for field, shown in self._light.items() if name == "turn_on" else ():
            if field in data:
                term = self.read(data.take(field))
                words = self.bracketed(term, shown)
                values.append(words if isinstance(term, Known | Choice) else self.say(f"light.{field}", value=words))
        fade, key = self.duration(data.take("transition")), "off" if name == "turn_off" else "on"
        step = next(
            (
                (field, own)
                for field in ("brightness_step_pct", "brightness_step")
                if (own := number_in(data.left.get(field)))
            ),
            None,
        )
        if "brightness_step_pct" in data and not (step or values):
            by = self.bracketed(self.read(data.take("brightness_step_pct")), lambda own: self.known(own, "%"))
            return self.say("light.step", name=things, value=by)
        if step and not values:
            by = self.known(
                abs(data.take(step[0]) if step[0].endswith("pct") else round(float(data.take(step[0])) / 2.55)), "%"
            )
            return self.pack.say("step.raise" if step[1] > 0 else "step.lower", name=things, value=by)
        if "flash" in data:
            return self.pack.say(
                "told.light.long_flash" if data.take("flash") == "long" else "step.flash",
                name=self.pack.joined([things, *values], " "),
            )
        if fade:
            return self.pack.say(
                f"step.fade_{'out' if key == 'off' else 'to' if values else 'in'}",
                name=things,
                values=self.pack.listed(values),
                length=fade,
            )
        return (
            self.pack.say("step.set", name=things, values=self.pack.listed(values))
            if values
            else self.pack.say(f"commands.any.{key}", name=things)
        )

    def _snapshot(self, data: Fields) -> str:
        scene = self.say("named.scene", name=str(data.take("scene_id")).replace("_", " "))
        noted = self.targets(Fields({"entity_id": data.take("snapshot_entities")}), "")
        return (
            self.say("snapshot", things=self.pack.listed(noted), scene=scene)
            if noted
            else self.say("make_scene", scene=scene)
        )

    def _recipient(self, action: str, things: str, data: Fields) -> str:
        home = self.wording.home
        if action.endswith("persistent_notification") or action.startswith("persistent"):
            data.take("notification_id")
            return self.pack.say("step.nobody")
        if things:
            return things
        owner = next(
            (own for own in sorted(home.people) if own in home.things and home.things[own].handles == (action,)), None
        )
        name = action.partition(".")[2]
        words = (
            self.entity(owner)
            if owner
            else self.say("default_notifier")
            if name == "notify"
            else self.say(
                "phone" if name.startswith("mobile_app_") else "notifier",
                name=self.quoted(name.removeprefix("mobile_app_").replace("_", " ")),
            )
        )
        return f"{words} ({self.noun(self.read(data.take('target')))})" if data.left.get("target") else words

    def _notification(self, to: str, data: Fields) -> str:
        message, title, given = data.take("message"), data.take("title"), data.take("data") or {}
        more = Fields(given if isinstance(given, dict) else {"data": given}, ())
        if message == "clear_notification":
            return self.say("clear_notification", to=to)
        if message == "TTS" and "tts_text" in more:
            words = self.pack.say("step.speak", what=self.noun(self.read(more.take("tts_text"))), to=to)
        else:
            spoken = more.left.get("type") in ("tts", "announce")
            words = self.pack.say(
                "step.speak" if spoken else "step.push", to=to, what=self.bracketed(self.read(message), self.quoted)
            )
        push = more.left.get("push")
        urgent = (
            isinstance(push, dict) and ("'critical': 1" in str(push) or push.get("interruption-level") == "critical")
        ) or str(more.left.get("channel")).startswith("alarm_stream")
        extras = [self.say("title", text=self.noun(self.read(title), self.quoted))] if title else []
        extras += [self.say("picture")] if more.take(*_PICTURES) else []
        buttons = more.take("actions")
        if isinstance(buttons, list):
            captions = [self.noun(self.read(own.get("title", own.get("action"))), self.quoted) for own in buttons]
            extras.append(
                self.pack.say("step.buttons" if captions[1:] else "step.button", captions=self.pack.listed(captions))
            )
            self.buttons |= {
                str(own.get("action")): str(own.get("title")) for own in buttons if not is_template(own.get("title"))
            }
        elif buttons:
            more.left["actions"] = buttons
        more.take(*_LOOKS)
        extras += self.options(more, "", "")
        words = self.pack.say("step.urgent", message=words) if urgent else words
        return self.pack.say("step.with", message=words, extras=self.pack.listed(extras)) if extras else words
