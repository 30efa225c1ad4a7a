"""Set-up and options."""

from dataclasses import fields
from typing import Any

import probatio
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult, OptionsFlowWithReload
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, callback
from homeassistant.data_entry_flow import section
from homeassistant.helpers import entity_registry, selector

from .adapters.readers.encoder import DOWNLOAD, FOLDER, SOURCES
from .adapters.sessions.permissions import RIGHTS
from .adapters.stores.approvals import as_text
from .const import (
    CONF_AGENT,
    CONF_AI_TASK,
    CONF_AI_TIMEOUT,
    CONF_AI_WORDING,
    CONF_ENCODER,
    CONF_ENCODER_FOLDER,
    CONF_EXPOSED_ONLY,
    CONF_LEARNING,
    CONF_SHOW_YAML,
    CONF_USER_RIGHTS,
    CONF_VOICE_RIGHTS,
    DEFAULT_AI_TIMEOUT,
    DOMAIN,
)
from .core.model.settings import Settings

_DEFAULTS: dict[str, Any] = {
    **{field.name: field.default for field in fields(Settings)},
    CONF_AGENT: HOME_ASSISTANT_AGENT,
    CONF_SHOW_YAML: "auto",
    CONF_USER_RIGHTS: "limited",
    CONF_VOICE_RIGHTS: "limited",
    CONF_EXPOSED_ONLY: False,
    CONF_LEARNING: True,
    CONF_AI_WORDING: False,
    CONF_AI_TIMEOUT: DEFAULT_AI_TIMEOUT,
}
_SCORING = "scoring"


def _number(most: float, step: float, least: float = 0) -> selector.NumberSelector:
    return selector.NumberSelector({"min": least, "max": most, "step": step, "mode": selector.NumberSelectorMode.BOX})


def _choice(options: tuple[str, ...], key: str) -> selector.SelectSelector:
    return selector.SelectSelector({"options": list(options), "translation_key": key})


def _clearable(name: str, current: dict[str, Any]) -> probatio.Optional:
    return probatio.Optional(name, description={"suggested_value": current.get(name)})


def _encoder_fields(current: dict[str, Any]) -> dict[Any, Any]:
    return {
        probatio.Optional(CONF_ENCODER, default=current.get(CONF_ENCODER, DOWNLOAD)): _choice(SOURCES, CONF_ENCODER),
        _clearable(CONF_ENCODER_FOLDER, current): selector.TextSelector(),
    }


def _encoder_errors(chosen: dict[str, Any]) -> dict[str, str]:
    unnamed = chosen.get(CONF_ENCODER) == FOLDER and not chosen.get(CONF_ENCODER_FOLDER, "").strip()
    return {CONF_ENCODER_FOLDER: "no_folder"} if unnamed else {}


@callback
def _async_models(hass: HomeAssistant) -> dict[str, str]:
    """Return the names of the AI Task entities that can answer with data, by their ids."""
    if not (states := hass.states.async_all("ai_task")):
        return {}
    # Its libraries are only there in a home that has it set up.
    from homeassistant.components.ai_task import AITaskEntityFeature  # noqa: PLC0415

    return {
        state.entity_id: state.name
        for state in states
        if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & AITaskEntityFeature.GENERATE_DATA
    }


class SayWhenConfigFlow(ConfigFlow, domain=DOMAIN):
    """Adds the one entry; nothing has to be filled in."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Say what is downloaded, and offer the home's language model."""
        chosen = user_input or {}
        errors = _encoder_errors(chosen)
        if user_input is not None and not errors:
            return self.async_create_entry(title="Say When", data={}, options=chosen)
        shown = _encoder_fields(chosen)
        if models := _async_models(self.hass):
            # None is suggested: the form would send a suggestion as if it had been chosen.
            shown[_clearable(CONF_AI_TASK, chosen)] = selector.EntitySelector({"include_entities": list(models)})
        return self.async_show_form(
            step_id="user",
            data_schema=probatio.Schema(shown),
            errors=errors,
            description_placeholders={"models": as_text(", ".join(models.values()))},
        )

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> SayWhenOptionsFlow:
        """Return the options flow."""
        return SayWhenOptionsFlow()


class SayWhenOptionsFlow(OptionsFlowWithReload):
    """One form, with the penalties and weights folded away."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the options, and store them flat."""
        current, errors = _DEFAULTS | dict(self.config_entry.options), {}
        if user_input is not None:
            for name in (CONF_AI_TASK, CONF_ENCODER_FOLDER):
                current.pop(name, None)  # a field that has been cleared is not sent
            current |= {key: value for key, value in user_input.items() if key != _SCORING} | user_input.get(
                _SCORING, {}
            )
            agent = entity_registry.async_get(self.hass).async_get(current[CONF_AGENT])
            errors = _encoder_errors(current)
            if agent and agent.platform == DOMAIN:
                errors[CONF_AGENT] = "own_agent"
            if not errors:
                return self.async_create_entry(data=current)
        main: dict[str, Any] = {
            "threshold": _number(1, 0.01),
            "max_rounds": _number(10, 1),
            CONF_AGENT: selector.ConversationAgentSelector(),
            CONF_SHOW_YAML: _choice(("auto", "always", "never"), CONF_SHOW_YAML),
            CONF_USER_RIGHTS: _choice(RIGHTS, CONF_USER_RIGHTS),
            CONF_VOICE_RIGHTS: _choice(RIGHTS, CONF_VOICE_RIGHTS),
            CONF_EXPOSED_ONLY: selector.BooleanSelector(),
            CONF_LEARNING: selector.BooleanSelector(),
            CONF_AI_WORDING: selector.BooleanSelector(),
            CONF_AI_TIMEOUT: _number(300, 1, least=1),
        }
        weights = [field.name for field in fields(Settings) if field.name not in main]
        scoring = {name: _number(3 if name.endswith("entropy") else 1, 0.01) for name in weights}

        def with_defaults(selectors: dict[str, Any]) -> dict[Any, Any]:
            return {probatio.Optional(name, default=current[name]): value for name, value in selectors.items()}

        folded = {
            probatio.Optional(_SCORING, default={}): section(
                probatio.Schema(with_defaults(scoring)), {"collapsed": True}
            )
        }
        model = _clearable(CONF_AI_TASK, current)
        shown = [*with_defaults(main).items(), *_encoder_fields(current).items(), *folded.items()]
        shown.insert(list(main).index(CONF_AI_WORDING), (model, selector.EntitySelector({"domain": "ai_task"})))
        return self.async_show_form(step_id="init", data_schema=probatio.Schema(dict(shown)), errors=errors)
