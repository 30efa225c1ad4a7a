"""When the home is indexed, and its automations are read, again."""

from unittest.mock import patch

from homeassistant.helpers import entity_registry, label_registry

from custom_components.say_when.adapters.saving import library


async def test_only_the_automations_that_a_change_bears_on_are_read_again(home):
    at_seven = "triggers: [{trigger: time, at: '07:00'}]"
    home.file.write_text(
        f"- {{id: a, alias: Desks, {at_seven}, actions: [{{action: light.turn_on, target: {{area_id: office}}}}]}}\n"
        f"- {{id: b, alias: Pump, {at_seven}, actions: [{{action: switch.turn_on, entity_id: switch.pump}}]}}\n"
    )
    await home.hass.services.async_call("automation", "reload", blocking=True)
    await home.call("request", text="list my automations")
    home.add("light.globe", "Globe", "Office")
    with patch.object(library, "Existing", wraps=library.Existing) as read:
        assert "Desks" in (await home.call("request", text="what turns on the globe?"))["speech"]
    assert [call.args[1] for call in read.call_args_list] == ["Desks"]


async def test_automations_are_not_read_again_after_a_change_that_no_request_could_notice(home):
    await home.create("turn on the porch light at 7 pm")
    await home.call("request", text="list my automations")
    label = label_registry.async_get(home.hass).async_create("Festive")
    with patch.object(library, "Existing", wraps=library.Existing) as read:
        assert "Porch Light" in (await home.call("request", text="list my automations"))["speech"]
    assert read.call_count == 0
    entity_registry.async_get(home.hass).async_update_entity("light.desk", labels={label.label_id})
    assert "Desk Lamp" in (await home.call("request", text="turn on the festive lights at 8 pm"))["speech"]
