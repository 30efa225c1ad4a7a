"""Set-up and options."""

from dataclasses import fields
from typing import Any

import probatio
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult, OptionsFlowWithReload
from homeassistant.core import callback
from homeassistant.data_entry_flow import section
from homeassistant.helpers import entity_registry, selector

from .adapters.sessions.permissions import RIGHTS
from .const import (
    CONF_AGENT,
    CONF_AI_TASK,
    CONF_AI_TIMEOUT,
    CONF_AI_WORDING,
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


class SayWhenConfigFlow(ConfigFlow, domain=DOMAIN):
    """Adds the one entry; there is nothing to fill in."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Ask for a confirmation."""
        if user_input is None:
            return self.async_show_form(step_id="user")
        return self.async_create_entry(title="Say When", data={})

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
            current.pop(CONF_AI_TASK, None)  # a field that has been cleared is not sent
            current |= {key: value for key, value in user_input.items() if key != _SCORING} | user_input.get(
                _SCORING, {}
            )
            agent = entity_registry.async_get(self.hass).async_get(current[CONF_AGENT])
            if agent is None or agent.platform != DOMAIN:
                return self.async_create_entry(data=current)
            errors[CONF_AGENT] = "own_agent"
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
        scoring = {name: _number(3 if name.endswith("entropy") else 1, 0.01) for name in _DEFAULTS if name not in main}

        def with_defaults(selectors: dict[str, Any]) -> dict[Any, Any]:
            return {probatio.Optional(name, default=current[name]): value for name, value in selectors.items()}

        folded = {
            probatio.Optional(_SCORING, default={}): section(
                probatio.Schema(with_defaults(scoring)), {"collapsed": True}
            )
        }
        model = probatio.Optional(CONF_AI_TASK, description={"suggested_value": current.get(CONF_AI_TASK)})
        shown = [*with_defaults(main).items(), *folded.items()]
        shown.insert(list(main).index(CONF_AI_WORDING), (model, selector.EntitySelector({"domain": "ai_task"})))
        return self.async_show_form(step_id="init", data_schema=probatio.Schema(dict(shown)), errors=errors)
