"""Has inquiries answered, the automations checked and habits searched for, off the event loop and in bounded time."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ...core.answers.answering import Consultation, answered
from ...core.checkup.survey import Survey
from ...core.dialogue.state import Dialogue
from ...core.existing.catalogue import Catalogue, Topic
from ...core.reading.ranking import Context
from ...core.suggestions.finding import Suggestion
from ..home.past import AbandonedError, Past
from ..saving.changes import Changes
from ..saving.checks import invalid
from ..stores.store import Kept
from .permissions import Caller, may_read_in

PATIENCE_SECONDS = 120
_FRESH_FOR = timedelta(minutes=10)
_AT_ONCE = 2
_FOLLOW_UPS = ("more", "accept", "dismiss")


@dataclass(slots=True)
class Dismissed:
    """All that is stored: the ids of findings and suggestions, which are hashes."""

    ids: list[str] = field(default_factory=list)


class Doctor:
    """One for the config entry. It looks at nothing unasked."""

    def __init__(self, hass: HomeAssistant, changes: Changes) -> None:
        """Start with nothing dismissed, until that is loaded."""
        self._hass, self._changes, self.store = hass, changes, Kept(hass, "dismissed", Dismissed)
        self._threads, self._under_way = asyncio.Semaphore(_AT_ONCE), set[Past]()
        self._suggested: dict[str, tuple[datetime, Sequence[Suggestion]]] = {}

    @callback
    def async_close(self) -> None:
        """Give up whatever is being read."""
        for past in self._under_way:
            past.abandoned.set()

    async def async_dismiss(self, *ids: str) -> None:
        """Never tell of some findings or suggestions again."""
        self.store.data.ids = list(dict.fromkeys((*self.store.data.ids, *ids)))
        await self.store.async_save()

    async def async_forget_dismissals(self) -> None:
        """Tell of all again."""
        self.store.data.ids = []
        self._suggested.clear()
        await self.store.async_save()

    async def async_consult[T](
        self,
        caller: Caller,
        context: Context,
        catalogue: Catalogue,
        work: Callable[[Consultation], T],
        afresh: bool = True,
    ) -> T:
        """Do some work on the records. Unless `afresh`, the suggestions of the last minutes will do."""
        past, language = Past(self._hass, self._changes.journal.pauses, dt_util.now()), context.search.index.pack.code
        survey = Survey(catalogue, context, past, may_read_in(context.search.index.home, caller), caller.is_admin)
        consultation = Consultation(survey, dismissed := frozenset(self.store.data.ids))
        at, known = self._suggested.get(language, (past.now, None))
        if known is not None and not afresh and past.now - at < _FRESH_FOR:
            consultation.suggestions = known = [own for own in known if own.id not in dismissed]
        self._under_way.add(past)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS), self._threads:
                result = await self._hass.async_add_executor_job(work, consultation)
        except (TimeoutError, AbandonedError) as error:
            raise invalid("history_too_slow") from error
        finally:
            past.abandoned.set()
            self._under_way.discard(past)
        if consultation.suggestions is not None and consultation.suggestions is not known:
            self._suggested[language] = past.now, consultation.suggestions
        if consultation.dismisses:
            await self.async_dismiss(*consultation.dismisses)
        return result

    async def async_answer(
        self, dialogue: Dialogue, caller: Caller, context: Context, catalogue: Catalogue
    ) -> tuple[Dialogue, Topic]:
        """Return an inquiry with its answer, or with the draft that it asks for."""
        afresh = dialogue.upkeep is None or dialogue.upkeep.kind not in _FOLLOW_UPS
        try:
            return await self.async_consult(caller, context, catalogue, lambda own: answered(own, dialogue), afresh)
        except ServiceValidationError:
            return replace(dialogue, speech=context.search.index.pack.say("answers.too_slow")), Topic()
