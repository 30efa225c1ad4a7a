"""The values that triggers, conditions and actions share: targets, lengths of time and bounds."""

from typing import Any

from ..existing.configs import ids_in, is_template, listed, number_in, seconds_in
from ..model.places import Place
from ..model.values import DAY, HOUR
from .claims import UnreadableError
from .fields import Fields
from .naming import ENTITY_ID, Subject
from .templates import Templates
from .terms import Known, Noun, Term, Text

_UNITS = {"days": DAY, "hours": HOUR, "minutes": 60, "seconds": 1, "milliseconds": 0.001}
_MOST_NAMED = 6


class Values(Templates):
    """Each takes its keys out of the fields."""

    def ids(self, value: Any) -> list[str]:
        """Return entity ids that are the same at every run."""
        term = self.read(value)
        if not isinstance(term, Known) or not (ids := ids_in(term.value)):
            raise UnreadableError
        return [self.resolved(own) for own in ids]

    def _entities(self, value: Any, sort: str) -> str:
        ids = ids_in(value)
        if ids in (["all"], ["none"], []):
            return self.say("all_of", things=sort) if ids == ["all"] else self.say("value.none")
        if self.wording.brief and len(ids) > _MOST_NAMED:
            return self.pack.listed([*map(self.entity, ids[:3]), self.pack.say("name.more", count=len(ids) - 3)])
        return self.pack.listed([self.entity(own) for own in ids])

    def _place(self, key: str, value: Any, sort: str) -> str:
        if key == "device_id":
            return self.pack.listed([self.device(own) for own in ids_in(value)])
        place = key.removesuffix("_id")
        names = Place(place, tuple(ids_in(value))).names(self.wording.home)  # type: ignore[arg-type]
        return self.say(f"places.{place}", things=sort, place=self.pack.listed(names))

    def targets(self, fields: Fields, domain: str) -> list[str]:
        """Return what something is aimed at: entities, devices, areas, floors and labels."""
        if isinstance(fields.left.get("target"), str) and is_template(fields.left["target"]):
            if not isinstance(whole := self.read(fields.take("target")), Known):
                return [self.bracketed(whole)]
            fields.left["target"] = whole.value
        fields.open("target")
        sort, found = self.sort_of(domain), []
        for key in ("entity_id", "device_id", "area_id", "floor_id", "label_id"):
            value = fields.take(key)
            for own in listed(value) if is_template(value) else [value] if value else ():
                term = self.read(own)
                if key == "entity_id":
                    found.append(self.bracketed(term, lambda ids: self._entities(ids, sort)))
                elif isinstance(term, Known):
                    found.append(self._place(key, term.value, sort))
                else:
                    found.append(self.say(f"places.{key.removesuffix('_id')}", things=sort, place=self.bracketed(term)))
        return found

    def _fixed_length(self, value: Any) -> str:
        if isinstance(value, dict) and value.keys() <= _UNITS.keys():
            return self.length(sum(float(count) * _UNITS[unit] for unit, count in value.items()))
        if (seconds := number_in(value)) is None and (seconds := seconds_in(value)) is None:
            if hasattr(value, "total_seconds"):
                return self.known(value)
            raise UnreadableError
        return self.length(abs(seconds))

    def _in_units(self, unit: str, term: Term) -> str:
        if isinstance(term, Known):
            return self._fixed_length({unit: term.value}) if float(term.value) else ""
        return self.say("in_units", value=self.bracketed(term), units=self.say(f"units.{unit}"))

    def duration(self, value: Any) -> str:
        """Return a length of time, which may be worked out as the automation runs. Empty for none."""
        if not is_template(value):
            return (
                self._fixed_length(value)
                if value and (seconds_in(value) != 0 or "milli" in str(value) or number_in(value))
                else ""
            )
        if isinstance(value, dict):
            each = [(unit, self.read(count)) for unit, count in value.items()]
        elif isinstance(term := self.read(value), Text):
            each = list(zip(("hours", "minutes", "seconds"), self._between_colons(term), strict=False))
        elif isinstance(term, Known) or hasattr(term, "claim") or self.unit_of(term) == "timedelta":
            return self.bracketed(term, self._fixed_length)
        elif isinstance(term, Noun) and term.sum_of == "*":
            return self._in_units("seconds", term)
        else:
            return self.say("as_length", value=self.bracketed(term))
        return self.pack.listed(list(filter(None, (self._in_units(unit, own) for unit, own in each))))

    @staticmethod
    def _between_colons(text: Text) -> list[Term]:
        places: list[list[Term]] = [[]]
        for part in text.parts:
            first, *others = map(Known, str(part.value).split(":")) if isinstance(part, Known) else (part,)
            places[-1].append(first)
            places += [[own] for own in others]
        filled = [
            [own for own in place if not (isinstance(own, Known) and not own.value.strip("0 \n"))] for place in places
        ]
        if not 1 < len(filled) <= 3 or any(len(place) > 1 for place in filled):
            raise UnreadableError
        return [place[0] if place else Known(0) for place in filled]

    def measured(self, fields: Fields, entity_id: str) -> tuple[Subject, str | None]:
        """Return what a numeric trigger or condition reads of an entity, and its unit."""
        subject = self.subject(entity_id)
        if template := fields.left.get("value_template"):
            outer, self.variables = self.variables, self.variables | {"state": self._states(entity_id)}
            try:
                term = self.read(template)
            finally:
                self.variables = outer
            return Subject(self.bracketed(term)), self.unit_of(term)
        if attribute := fields.left.get("attribute"):
            return Subject(self.attribute(subject, attribute)), self.unit(subject.like, attribute)
        if entity_id.startswith("zone."):
            return Subject(self.say("head_count", zone=subject.words)), None
        return subject, self.unit(subject.like)

    def bounds(self, fields: Fields, unit: str | None) -> str:
        """Return `above` and `below`, as they follow "is"."""
        low, high = (
            None
            if (value := fields.left.get(side)) is None
            else self.entity(value)
            if ENTITY_ID.fullmatch(str(value))
            else self.bracketed(self.read(value), lambda own: self.known(own, unit or ""))
            for side in ("above", "below")
        )
        if not (low or high):
            raise UnreadableError
        return self.pack.say(
            f"level.{'between' if low and high else 'above' if low else 'below'}", low=low, high=high, value=low or high
        )
