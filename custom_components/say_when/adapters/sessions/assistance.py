"""Has the home's language model read the turns that the offline reader is not sure of."""

from functools import partial

from homeassistant.core import HomeAssistant

from ...core.assisted.prompt import facts_for, facts_for_change
from ...core.assisted.turns import begun, changed, continued
from ...core.dialogue.state import Dialogue
from ...core.existing.catalogue import Catalogue
from ...core.reading.ranking import Context
from ...core.turns.doubt import doubts_reply, doubts_request
from ...core.turns.redrafts import redraft_for
from ..home.index import HomeIndex
from ..readers.language_model import LanguageModel
from .permissions import Caller, async_may_read
from .session import Session


class Assistance:
    """Each method returns the offline reader's dialogue if the model is not needed, or is of no use."""

    def __init__(self, hass: HomeAssistant, index: HomeIndex, model: LanguageModel) -> None:
        """Ask one model."""
        self._hass, self._index, self._model = hass, index, model

    async def async_first_turn(
        self, own: Dialogue, caller: Caller, setting: tuple[Context, Catalogue], known: bool, may_pass_on: bool
    ) -> Dialogue:
        """Have the model read a first turn that we are not sure of."""
        context, catalogue = setting
        if known and not await self._index.async_think(partial(doubts_request, own, context), brief=True):
            return own
        if not (own.upkeep and own.upkeep.chosen and own.upkeep.kind.startswith("edit")):
            facts = partial(facts_for, own.request, None, context, async_may_read(self._hass, caller))
            take = partial(begun, own=own, context=context, catalogue=catalogue, may_pass_on=may_pass_on)
            own = await self._model.async_read(own, facts, take, context)
        return await self._async_change(own, None, own.request, caller, setting) or own

    async def _async_change(
        self,
        own: Dialogue | None,
        before: Dialogue | None,
        text: str,
        caller: Caller,
        setting: tuple[Context, Catalogue],
    ) -> Dialogue | None:
        """Have the model edit the saved automation that a turn is about, unless the change is a plain one."""
        context, catalogue = setting
        if not (asked := await self._index.async_think(partial(redraft_for, own, before, text, *setting), brief=True)):
            return own
        facts = partial(facts_for_change, asked, context, async_may_read(self._hass, caller))
        return await self._model.async_read(
            own, facts, lambda source: changed(source, asked, context, catalogue), context
        )

    async def async_later_turn(
        self, session: Session, before: Dialogue, own: Dialogue | None, text: str, setting: tuple[Context, Catalogue]
    ) -> Dialogue | None:
        """Have the model read a later turn that we are not sure of."""
        known, context = session.spoken == session.language, setting[0]
        if before.upkeep and before.draft is None:
            return await self._async_change(own, before, text, session.caller, setting)
        if not await self._index.async_think(partial(doubts_reply, before, own, text, context, known), brief=True):
            return own
        facts = partial(facts_for, text, before, context, async_may_read(self._hass, session.caller))
        return await self._model.async_read(
            own, facts, lambda source: continued(source, before, text, *setting), context
        )
