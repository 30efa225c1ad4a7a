"""Names that are shared, and public."""

from typing import Final

DOMAIN: Final = "say_when"
EVENT_SESSION: Final = "say_when_session"
SIGNAL_COUNTS: Final = "say_when_counts"
SIGNAL_ENCODER: Final = "say_when_encoder"
LABEL: Final = "Say When"
AUTOMATION_ID_PREFIX: Final = "say_when_"
COPY_ID_PREFIX: Final = "copy_"
"""A copy is left as its original was written, so it does not count as made here."""

CONF_AGENT: Final = "command_agent"
CONF_SHOW_YAML: Final = "show_yaml"
CONF_USER_RIGHTS: Final = "user_rights"
CONF_VOICE_RIGHTS: Final = "voice_rights"
CONF_EXPOSED_ONLY: Final = "exposed_only"
CONF_LEARNING: Final = "learning"
CONF_ENCODER: Final = "encoder"
CONF_ENCODER_FOLDER: Final = "encoder_folder"
CONF_AI_TASK: Final = "ai_task_entity"
CONF_AI_WORDING: Final = "ai_wording"
CONF_AI_TIMEOUT: Final = "ai_timeout"
DEFAULT_AI_TIMEOUT: Final = 15
