"""Small devices that only some homes have. The demo copies devices.py alone, so they are kept apart from it."""

import logging
from typing import Any

import probatio
from devices import Device, Stateless, Vacuum
from homeassistant import core
from homeassistant.components import number, sensor, update, vacuum
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry, entity_registry
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_component import EntityComponent
from moments import moment


class Update(Device, update.UpdateEntity):
    """It is "on" while an update is waiting."""

    _attr_supported_features = update.UpdateEntityFeature.INSTALL
    _attr_latest_version = "2.0"

    def attributes_for(self, value: str) -> dict[str, Any]:
        return {"installed_version": {"on": "1.0", "off": "2.0"}[value]}

    async def async_install(self, *_: Any, **__: Any) -> None:
        self.put("off")


class Number(Device, number.NumberEntity):
    initial = "0"

    def equip(self) -> None:
        self.write(
            native_min_value=self.spec.get("min", 0),
            native_max_value=self.spec.get("max", 100),
            native_step=self.spec.get("step", 1),
            native_unit_of_measurement=self.spec.get("unit"),
        )

    def attributes_for(self, value: str) -> dict[str, Any]:
        return {"native_value": float(value)}

    async def async_set_native_value(self, value: float) -> None:
        self.write(native_value=value)


class Timestamp(Device, sensor.SensorEntity):
    """Its value is a moment, as after `at`."""

    observed = False
    initial = "unknown"

    def attributes_for(self, value: str) -> dict[str, Any]:
        return {"native_value": None if value == "unknown" else moment(self.hass, value)}


class MappedVacuum(Vacuum):
    """Each of its `rooms` is a segment, mapped to the area of that name."""

    def equip(self) -> None:
        self.write(supported_features=self.supported_features | vacuum.VacuumEntityFeature.CLEAN_AREA)

    async def async_added_to_hass(self) -> None:
        areas = area_registry.async_get(self.hass)
        mapping = {areas.async_get_area_by_name(room).id: [str(n)] for n, room in enumerate(self.spec["rooms"])}
        registry = entity_registry.async_get(self.hass)
        self.registry_entry = registry.async_update_entity_options(self.entity_id, "vacuum", {"area_mapping": mapping})

    async def async_get_segments(self) -> list[vacuum.Segment]:
        return [vacuum.Segment(id=str(n), name=room) for n, room in enumerate(self.spec["rooms"])]

    async def async_clean_segments(self, segment_ids: list[str], **_: Any) -> None:
        for segment in segment_ids:
            self.record("cleans", self.entity_id, self.spec["rooms"][int(segment)])
        await self.async_start()


class StandIn(Stateless):
    """A state and one action, for a domain whose real component would bring in audio or video."""

    initial = "idle"
    action: str
    fields: dict[Any, Any]

    def attributes_for(self, value: str) -> dict[str, Any]:
        return {"state": value}

    @classmethod
    def offer(cls, hass: core.HomeAssistant, domain: str) -> None:
        component = EntityComponent(logging.getLogger(__name__), domain, hass)
        component.async_register_entity_service(cls.action, cls.fields, f"async_internal_{cls.action}")


class Camera(StandIn):
    action = "snapshot"
    fields = {probatio.Required("filename"): cv.string}  # noqa: RUF012

    def equip(self) -> None:
        self.write(entity_picture=f"/api/camera_proxy/{self.entity_id}?token=0", supported_features=0)
        self.addresses: set[str] = set()
        """Where a phone could fetch the snapshots taken so far."""

    async def async_internal_snapshot(self, filename: str) -> None:
        served = {
            "/config/www/": "/local/",
            f"{self.hass.config.path('www')}/": "/local/",
            "/media/": "/media/local/",
            f"{self.hass.config.path('media')}/": "/media/local/",
        }
        if not (folder := next(filter(filename.startswith, served), None)):
            raise HomeAssistantError(f"Cannot write `{filename}`, no access to path")
        self.addresses.add(served[folder] + filename.removeprefix(folder))
        self.record("snapshots", self.entity_id, filename)


class Satellite(StandIn):
    action = "announce"
    fields = {probatio.Required("message"): str, probatio.Optional("preannounce"): bool}  # noqa: RUF012
    _attr_supported_features = 1  # AssistSatelliteEntityFeature.ANNOUNCE

    async def async_internal_announce(self, message: str, **_: Any) -> None:
        self.record("announces", self.entity_id, message)
