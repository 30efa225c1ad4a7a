"""Commands and messages in plain words."""

from dataclasses import replace

from ..model.plan import ERRANDS, By, Do, Rooms, Tell, Value
from .fact_words import FactWords


class ActWords(FactWords):
    """Puts what is done to things, and what is sent, into words."""

    def _quantity_of(self, step: Do, name: str, value: float) -> str:
        unit = self.home.things[step.things[0]].kind.settings[name].unit
        return self.quantity(value, self.home.temperature_unit if unit == "°" else unit)

    def _setting(self, step: Do, name: str, value: Value) -> str:
        match value:
            case tuple():
                return self.color(value)
            case Rooms(ids):
                return self.pack.listed(
                    [self.home.areas[own].names[0] if own in self.home.areas else own for own in ids]
                )
            case By(amount):
                return self._quantity_of(step, name, abs(amount))
            case str() if name in ERRANDS:
                return value
            case str():
                return self.pack.say("setting.preset", value=self.term(value)) if name == "preset" else self.term(value)
            case _ if name in ("transition", "duration"):
                return self.length(int(value))
            case _:
                return self.pack.say(f"setting.{name}", value=self._quantity_of(step, name, value))

    def placed(self, step: Do) -> str:
        """Return a step's things by the place that it is aimed at."""
        assert step.place is not None
        domain = self.home.things[step.things[0]].domain
        sort = self.pack.entry(f"report.sorts.{domain}") or self.pack.say("report.sorts.device")
        return self.pack.say(
            f"name.in_{step.place.sort}", name=sort, place=self.pack.listed(step.place.names(self.home))
        )

    def _fade(self, step: Do, names: str, seconds: int) -> str:
        values = self.pack.listed([self._setting(step, *own) for own in step.settings if own[0] != "transition"])
        key = "out" if step.command == "off" else "to" if values else "in"
        return self.pack.say(f"step.fade_{key}", name=names, values=values, length=self.length(seconds))

    def do(self, step: Do, names: str | None = None) -> str:
        """Return a command and its settings."""
        kind, names = self.home.things[step.things[0]].kind, names or self.names(step.things)
        apart = [(name, value) for name, value in step.settings if name in ERRANDS or isinstance(value, By)]
        if apart:
            name, value = apart[0]
            key = name if not isinstance(value, By) else "raise" if value.amount > 0 else "lower"
            key = f"{key}_number" if name == "value" else key
            rest = replace(step, settings=tuple(own for own in step.settings if own != apart[0]))
            words = self.pack.say(f"step.{key}", name=names, value=self._setting(step, name, value))
            return self.pack.listed([self.do(rest, names), words]) if rest.command or rest.settings else words
        if isinstance(seconds := dict(step.settings).get("transition"), int | float):
            at_once = replace(step, settings=tuple(own for own in step.settings if own[0] != "transition"))
            return self._fade(step, names, int(seconds)) if seconds >= 1 else self.do(at_once, names)
        values = self.pack.listed([self._setting(step, *setting) for setting in step.settings])
        keys = (f"commands.{own}.{step.command}" for own in (kind.id, "any"))
        command = step.command and self.pack.say(next(key for key in keys if self.pack.entry(key)), name=names)
        if command and values:
            return self.pack.say("step.both", command=command, values=values)
        return command or self.pack.say("step.set", name=names, values=values)

    def tell(self, step: Tell, to: str | None = None) -> str:
        """Return a message, with whatever it has besides its words."""
        say = self.pack.say
        to = to or (self.names(step.to) if step.to else say("step.nobody"))
        if step.withdrawn:
            return say("step.withdraw")
        what = [say("step.text", text=step.text)] if step.text else []
        what += [say("step.reading", name=self.names(step.reports))] if step.reports else []
        what += [self.matching(step.listing, "which")] if step.listing else []
        what += [say("step.outlook")] if step.outlook else []
        key = f"step.{'speak' if step.spoken else 'push'}{'' if what else '_news'}"
        words = say(key, to=to, what=self.pack.listed(what)) + (say("step.cause") if step.names_cause else "")
        extras = [say("step.title", text=step.title)] if step.title else []
        extras += [say("step.picture", name=self.name(step.picture))] if step.picture else []
        captions = self.pack.listed([say("step.text", text=caption) for caption in step.buttons])
        extras += [say("step.buttons" if step.buttons[1:] else "step.button", captions=captions)] if captions else []
        words = say("step.urgent", message=words) if step.urgent else words
        return say("step.with", message=words, extras=self.pack.listed(extras)) if extras else words
