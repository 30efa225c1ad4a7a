"""The text that stands for a thing."""

from ..model.home import Home, Thing


def description_of(thing: Thing, home: Home) -> str:
    """Return its area, device, name, aliases and class or else domain, without a part that another one holds."""
    area = home.areas.get(thing.area or "")
    sort = (thing.device_class or thing.domain).replace("_", " ")
    said = (area.names[0] if area else None, thing.device_name, thing.name, *thing.aliases, sort)
    parts = dict.fromkeys(part.lower() for part in said if part)
    return " ".join(part for part in parts if not any(part != other and f" {part} " in f" {other} " for other in parts))
