"""Chooses the speech engine for announcements: the one that the home's assistant speaks with."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration
from homeassistant.util import language as language_util

from ...const import DOMAIN
from ...core.language.pack import languages
from ...core.model.home import Voice


@callback
def _async_platform_of(hass: HomeAssistant, entity_id: str) -> str | None:
    entry = entity_registry.async_get(hass).async_get(entity_id)
    return entry.platform if entry else None


@callback
def _async_of_assistants(hass: HomeAssistant, language: str) -> list[Voice]:
    """Return the voices of the assistants in a language: those that use Say When first, then the preferred one."""
    if "assist_pipeline" not in hass.config.components:
        return []
    # Its audio libraries are only there in a home that has it set up.
    from homeassistant.components.assist_pipeline import async_get_pipeline, async_get_pipelines  # noqa: PLC0415

    preferred = async_get_pipeline(hass)
    ranked = sorted(
        async_get_pipelines(hass),
        key=lambda own: (_async_platform_of(hass, own.conversation_engine) != DOMAIN, own.id != preferred.id),
    )
    return [
        Voice(own.tts_engine, own.tts_language, own.tts_voice)
        for own in ranked
        if own.tts_engine
        and hass.states.get(own.tts_engine)
        and language_util.matches(language, [own.tts_language or own.language])
    ]


@callback
def _async_is_cloud(hass: HomeAssistant, entity_id: str) -> bool:
    try:
        integration = async_get_loaded_integration(hass, _async_platform_of(hass, entity_id) or "")
    except IntegrationNotLoaded:
        return False
    return str(integration.iot_class).startswith("cloud")


@callback
def _async_of_engines(hass: HomeAssistant, language: str) -> list[Voice]:
    """Return a voice from each engine that speaks a language, the local ones first."""
    found, engines = [], hass.data.get("tts")
    for state in sorted(hass.states.async_all("tts"), key=lambda s: (_async_is_cloud(hass, s.entity_id), s.entity_id)):
        engine = engines and engines.get_entity(state.entity_id)
        if state.attributes.get("restored"):
            continue
        if engine is None or language_util.matches(language, [engine.default_language]):
            found.append(Voice(state.entity_id))
        elif dialects := language_util.matches(language, engine.supported_languages, hass.config.country):
            found.append(Voice(state.entity_id, dialects[0]))
    return found


@callback
def async_voices(hass: HomeAssistant) -> dict[str, Voice]:
    """Return the voice for each of our languages that has one."""
    offered = {code: _async_of_assistants(hass, code) or _async_of_engines(hass, code) for code in languages()}
    return {code: voices[0] for code, voices in offered.items() if voices}
