"""Shows what a device does that its state does not: a message, an announcement, a flash."""

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from .house import DOMAIN, HOUSE


@callback
def async_report(hass: HomeAssistant, verb: str, subject: str, text: str) -> None:
    """Fire an event for the terminal, and put any words among the frontend's notifications."""
    if verb == "notifies":
        what = f"{HOUSE['people'][subject]['phone']} shows"
    else:
        state = hass.states.get(subject)
        what = f"{state.name if state else subject} {verb}"
    text = text.strip()
    hass.bus.async_fire(f"{DOMAIN}_report", {"text": f'{what} "{text}"' if text else what})
    if text:
        persistent_notification.async_create(hass, text, what)
