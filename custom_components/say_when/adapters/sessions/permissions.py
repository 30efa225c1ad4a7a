"""Who is calling, and what their "yes" may save."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant, callback, valid_entity_id
from homeassistant.exceptions import UnknownUser

from ...const import CONF_EXPOSED_ONLY, CONF_USER_RIGHTS, CONF_VOICE_RIGHTS
from ...core.existing.catalogue import Existing
from ...core.existing.plans import is_complete
from ...core.existing.replay import entities_in
from ...core.model.home import Home, Thing
from ...core.model.plan import Do, Flash, Govern, Phrase, Plan, Remember, Tell, all_steps, made_by
from ..home.snapshot import ASSISTANT

RIGHTS = ("none", "limited", "all")
_ALWAYS_NAMED = ("person", "zone", "sun")


@dataclass(frozen=True, slots=True)
class Caller:
    """Whoever takes a turn."""

    user: User | None = None
    voice: bool = False
    """An Assist turn with no user, or one from a satellite, whatever user carries it."""
    satellite: str | None = None
    area: str | None = None
    by_model: bool = False
    """A language model speaks for them, so what is risky needs approval whoever they are."""

    @property
    def is_admin(self) -> bool:
        """Return whether it may do anything: an administrator, or an automation."""
        return not self.voice and (self.user is None or self.user.is_admin)

    @property
    def key(self) -> str:
        """Return what tells its sessions from those of others."""
        user = self.user.id if self.user else ""
        return f"voice:{user}:{self.satellite or ''}" if self.voice else f"user:{user}"


async def async_user_of(hass: HomeAssistant, context: Context) -> User | None:
    """Return the user behind a call, if there is one."""
    if context.user_id is None:
        return None
    user = await hass.auth.async_get_user(context.user_id)
    if user is None or not user.is_active:
        raise UnknownUser(context=context)
    return user


def may_name(caller: Caller, options: Mapping[str, Any]) -> Callable[[Thing], bool] | None:
    """Return the test for which things a caller may speak of; None allows all."""
    exposed_only = bool(options.get(CONF_EXPOSED_ONLY)) and not caller.is_admin
    permissions = (
        caller.user.permissions
        if caller.user and not caller.user.permissions.access_all_entities(POLICY_READ)
        else None
    )
    if not exposed_only and permissions is None:
        return None
    return lambda thing: (
        (not exposed_only or thing.exposed or thing.domain in _ALWAYS_NAMED)
        and (permissions is None or permissions.check_entity(thing.id, POLICY_READ))
    )


@callback
def async_may_read(hass: HomeAssistant, caller: Caller) -> Callable[[str], bool]:
    """Return the test for which entities' states and history a caller may be told."""

    @cache
    def may_read(entity_id: str) -> bool:
        if caller.user is not None and not caller.user.permissions.check_entity(entity_id, POLICY_READ):
            return False
        return not caller.voice or async_should_expose(hass, ASSISTANT, entity_id)

    return may_read


def may_read_in(home: Home, caller: Caller) -> Callable[[str], bool]:
    """Return the same test for use off the event loop, where Home Assistant must not be asked what is exposed."""

    def may_read(entity_id: str) -> bool:
        if not valid_entity_id(entity_id) or (
            caller.user and not caller.user.permissions.check_entity(entity_id, POLICY_READ)
        ):
            return False
        return not caller.voice or (entity_id in home.things and home.things[entity_id].exposed)

    return may_read


def has_all_rights(caller: Caller, options: Mapping[str, Any]) -> bool:
    """Return whether the options let a caller who is no administrator change what others have made."""
    user = caller.user is None or caller.user.is_admin or options.get(CONF_USER_RIGHTS) == "all"
    return user and (not caller.voice or options.get(CONF_VOICE_RIGHTS) == "all")


def is_own(caller: Caller, maker: str | None) -> bool:
    """Return whether something was done by a caller. One voice cannot be told from another."""
    return maker is not None and (maker == caller.key or (caller.voice and maker.startswith("voice:")))


@callback
def async_hidden(
    hass: HomeAssistant, caller: Caller, entries: Sequence[Existing], makers: Mapping[str, str]
) -> frozenset[str]:
    """Return the automations that a caller may not be told about: others', unless all in them is known and readable."""
    may_read = async_may_read(hass, caller)
    return frozenset(
        entry.entity_id
        for entry in (() if caller.is_admin else entries)
        if not is_own(caller, makers.get(str(entry.config.get("id"))))
        and not (entry.things and all(i.startswith(_ALWAYS_NAMED) or may_read(i) for i in entry.things))
    )


def may_control(caller: Caller) -> Callable[[str], bool] | None:
    """Return the test for which entities a caller may control; None allows all."""
    user = caller.user
    if user is None or user.permissions.access_all_entities(POLICY_CONTROL):
        return None
    return lambda entity_id: user.permissions.check_entity(entity_id, POLICY_CONTROL)


def _acted_on(plan: Plan) -> set[str]:
    ids: set[str] = set()
    for step in all_steps(plan):
        ids.update(
            step.things
            if isinstance(step, Do | Flash | Remember)
            else step.to
            if isinstance(step, Tell) and step.spoken
            else ()
        )
    return ids


def _disclosed(plan: Plan) -> set[str]:
    """Return the things whose state a spoken message would give away to anyone in the room."""
    spoken = [step for step in all_steps(plan) if isinstance(step, Tell) and step.spoken]
    listed = (entity_id for step in spoken if step.listing for entity_id in step.listing.things)
    # A camera's picture is given away to whoever gets it.
    pictures = (step.picture for step in all_steps(plan) if isinstance(step, Tell) and step.picture)
    return {*listed, *pictures, *(entity_id for step in spoken for entity_id in (*step.reports, *entities_in(plan)))}


@callback
def async_may_save(hass: HomeAssistant, caller: Caller, plan: Plan, risky: bool, options: Mapping[str, Any]) -> bool:
    """Return whether a caller's "yes" saves a plan, rather than leaving it for an administrator."""
    if caller.is_admin:
        return True
    acted_on, risky = _acted_on(plan), risky or not is_complete(plan)
    # A phrase is heard before any agent hears it, so it could take over anyone's command.
    risky = risky or any(isinstance(trigger, Phrase) for rule in plan.rules for trigger in rule.triggers)
    risky = risky or any(isinstance(step, Govern) for step in all_steps(plan))
    # A user who relays a voice has the rights of neither alone.
    if caller.user is not None and not caller.user.is_admin:
        rights = options.get(CONF_USER_RIGHTS, "limited")
        controls = all(caller.user.permissions.check_entity(entity_id, POLICY_CONTROL) for entity_id in acted_on)
        reminder = not (made_by(plan) or any(isinstance(step, Do | Flash) for step in all_steps(plan)))
        if rights == "none" or not controls or (rights == "limited" and (risky or not (reminder or plan.once))):
            return False
    if not caller.voice:
        return True
    rights = options.get(CONF_VOICE_RIGHTS, "limited")
    if rights != "limited":
        return bool(rights == "all")
    return not risky and all(
        async_should_expose(hass, ASSISTANT, entity_id) for entity_id in acted_on | _disclosed(plan)
    )
