"""When the home is indexed, and its automations are read, again."""

from unittest.mock import patch

from homeassistant.helpers import entity_registry, label_registry

from custom_components.say_when.adapters import library


async def test_automations_are_not_read_again_after_a_change_that_no_request_could_notice(home):
    await home.create("turn on the porch light at 7 pm")
    await home.call("request", text="list my automations")
    label = label_registry.async_get(home.hass).async_create("Festive")
    with patch.object(library, "Existing", wraps=library.Existing) as read:
        assert "Porch Light" in (await home.call("request", text="list my automations"))["speech"]
    assert read.call_count == 0
    entity_registry.async_get(home.hass).async_update_entity("light.desk", labels={label.label_id})
    assert "Desk Lamp" in (await home.call("request", text="turn on the festive lights at 8 pm"))["speech"]
