"""Sensors that show how dialogues go, and how far the encoder is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription, SensorStateClass
from homeassistant.const import PERCENTAGE, EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import SayWhenEntry
from .adapters.readers.encoder import Stage
from .adapters.sessions.dialogues import Dialogues
from .const import SIGNAL_COUNTS, SIGNAL_ENCODER
from .entity import SayWhenEntity

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class SayWhenSensorDescription(SensorEntityDescription):
    """A sensor, and how its value is found."""

    value: Callable[[Dialogues], float | str | None]
    signal: str = SIGNAL_COUNTS


def _ratio(dialogues: Dialogues, part: str, whole: str, scale: int = 1) -> float | None:
    counts = dialogues.learner.memory.counts
    return round(scale * counts.get(part, 0) / counts[whole], 2) if counts.get(whole) else None


_SENSORS = (
    SayWhenSensorDescription(
        key="dialogues",
        state_class=SensorStateClass.TOTAL_INCREASING,
        entity_category=EntityCategory.DIAGNOSTIC,
        value=lambda dialogues: dialogues.learner.memory.counts.get("dialogues", 0),
    ),
    SayWhenSensorDescription(
        key="share_saved",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        state_class=SensorStateClass.MEASUREMENT,
        entity_category=EntityCategory.DIAGNOSTIC,
        value=lambda dialogues: _ratio(dialogues, "saved", "dialogues", 100),
    ),
    SayWhenSensorDescription(
        key="questions_per_automation",
        state_class=SensorStateClass.MEASUREMENT,
        entity_category=EntityCategory.DIAGNOSTIC,
        value=lambda dialogues: _ratio(dialogues, "questions", "saved"),
    ),
    SayWhenSensorDescription(
        key="awaiting_approval",
        state_class=SensorStateClass.MEASUREMENT,
        value=lambda dialogues: len(dialogues.approvals.drafts),
    ),
    SayWhenSensorDescription(
        key="encoder",
        device_class=SensorDeviceClass.ENUM,
        options=list(get_args(Stage.__value__)),
        entity_category=EntityCategory.DIAGNOSTIC,
        value=lambda dialogues: dialogues.encoder.stage,
        signal=SIGNAL_ENCODER,
    ),
    SayWhenSensorDescription(
        key="encoder_progress",
        native_unit_of_measurement=PERCENTAGE,
        entity_category=EntityCategory.DIAGNOSTIC,
        value=lambda dialogues: dialogues.encoder.percent,
        signal=SIGNAL_ENCODER,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: SayWhenEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    async_add_entities(SayWhenSensor(entry, description) for description in _SENSORS)


class SayWhenSensor(SayWhenEntity, SensorEntity):
    """One figure."""

    entity_description: SayWhenSensorDescription
    _attr_should_poll = False

    def __init__(self, entry: SayWhenEntry, description: SayWhenSensorDescription) -> None:
        """Show a figure of an entry's."""
        super().__init__(entry, f"{entry.entry_id}_{description.key}")
        self.entity_description, self._attr_translation_key = description, description.key

    async def async_added_to_hass(self) -> None:
        """Follow the figure."""
        signal = self.entity_description.signal
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self.async_write_ha_state))

    @property
    def native_value(self) -> float | str | None:
        """Return the figure."""
        return self.entity_description.value(self._desk)
