"""The review queue: each request's readings, marking the right one, retraining, and export."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.dialogue.engine import readings_of
from ...core.dialogue.questions import question
from ...core.dialogue.rounds import wording_for
from ...core.learning import keeping, training
from ...core.model.home import Speaker
from ...core.model.memory import Case
from ...core.reading.ranking import Context, Reading
from ...core.tagging.index import Search
from ..home.index import HomeIndex
from ..saving.checks import invalid
from .learner import Learner

_REVIEWER_WEIGHT = 3


def _in_words(reading: Reading, context: Context) -> str:
    wording = wording_for(context, brief=False)
    if not (critical := reading.open("critical")):
        return wording.summary(reading.plan)
    parts = (wording.pack.say(f"roles.{c.role}", words=c.said) for c in reading.clauses)
    return f"{', '.join(parts)}. {question(critical[0], 1, reading.clauses, wording).text}"


class Reviews:
    """Works on the learner's cases."""

    def __init__(self, hass: HomeAssistant, index: HomeIndex, learner: Learner) -> None:
        """Touch nothing yet."""
        self._hass, self._index, self._learner = hass, index, learner
        self._training = asyncio.Lock()

    def case(self, session_id: str) -> Case:
        """Return the case that a session left."""
        if (case := next((c for c in self._learner.memory.cases if c.id == session_id), None)) is None:
            raise invalid("unknown_case", session_id=session_id)
        return case

    async def _async_read(self, case: Case, moved: Mapping[str, float] | None = None) -> tuple[list[Reading], Context]:
        """Read a request as its speaker would have it read today, or with other weights."""
        memory, asked_at = self._learner.memory, datetime.fromisoformat(case.asked_at)
        nicknames = keeping.nicknames_in(
            [h for h in memory.habits if (h.owner, h.language) == (case.owner, case.language)]
        )
        index = (await self._index.async_get(case.language)).personal(
            nicknames, memory.weights.get(case.language, {}) if moved is None else moved
        )
        context = Context(Search(index), Speaker(asked_at, case.person, case.area), asked_at)
        return await self._index.async_think(partial(readings_of, case.request, context)), context

    async def async_queue(self) -> list[dict[str, Any]]:
        """Return what awaits review, the latest first."""
        queue = []
        for case in [case for case in reversed(self._learner.memory.cases) if case.review]:
            readings, context = await self._async_read(case)
            options = [
                {"id": f"r{n}", "text": _in_words(reading, context), "probability": round(reading.probability, 3)}
                for n, reading in enumerate(readings, 1)
            ]
            queue.append(
                {
                    "session_id": case.id, "at": case.asked_at, "reason": case.review, "request": case.request,
                    "enriched_request": case.enriched_request, "summary": case.summary, "readings": options,
                }
            )  # fmt: skip
        return queue

    async def async_mark(self, case: Case, reading_id: str | None, meant: str | None) -> dict[str, Any]:
        """Mark the right reading, by its id or by a rewording, and retrain. With neither, only leave the queue."""
        readings, context = await self._async_read(case)
        right = {f"r{n}": reading for n, reading in enumerate(readings, 1)}.get(reading_id or "")
        if reading_id is not None and right is None:
            raise invalid("unknown_reading", reading=reading_id)
        if meant is not None and right is None:
            reworded, _ = await self._async_read(replace(case, request=meant))
            right = next((r for r in readings if reworded and r.identity == reworded[0].identity), None)
        case.review = None
        if right or meant:
            case.reviewed, case.meant = True, meant or (_in_words(right, context) if right else None)
            case.shape, case.weight = (right.shape, _REVIEWER_WEIGHT) if right else ("", 0)
        self._learner.async_changed()
        return {"marked": right is not None} | (await self.async_retrain(case.language) if right else {})

    async def async_retrain(self, language: str) -> dict[str, Any]:
        """Fit the weights afresh, and keep them only if every confirmed request that came out right still does."""
        async with self._training:
            memory = self._learner.memory
            examples, targets = [], []
            for case in [case for case in memory.cases if case.shape and case.language == language]:
                readings, _ = await self._async_read(case)
                # A request that was merely saved holds the weights where they are, and pulls no further.
                if found := training.example(readings, case.shape, case.weight or (readings[0].shape == case.shape)):
                    examples.append(found)
                    targets.append((case, readings[found.right].identity, found.right == 0))
            shipped = (await self._index.async_get(language)).pack.weights
            taught = any(case.weight for case, _, _ in targets)
            moved = await self._index.async_think(partial(training.fit, examples if taught else [], shipped))
            broken, right = [], 0
            for case, identity, was_right in targets:
                readings, _ = await self._async_read(case, moved)
                right += (is_right := bool(readings) and readings[0].identity == identity)
                broken += [case.request] if was_right and not is_right else []
            if not broken:
                memory.weights[language] = moved
                self._learner.async_changed()
            before = sum(was_right for _, _, was_right in targets)
            return {
                "kept": not broken,
                "cases": len(targets),
                "right_before": before,
                "right_after": right,
                "broken": broken,
            }

    async def async_export(self) -> dict[str, Any]:
        """Write the reviewed cases to a file in the configuration folder, with no word of who said them."""
        cases = [
            {"say": case.request, "language": case.language, "meant": case.meant, "saved": case.summary}
            for case in self._learner.memory.cases
            if case.reviewed
        ]
        path = Path(self._hass.config.path(f"say_when_cases_{dt_util.now():%Y%m%d_%H%M%S}.yaml"))
        text = yaml.safe_dump(cases, sort_keys=False, allow_unicode=True)
        try:
            await self._hass.async_add_executor_job(path.write_text, text, "utf-8")
        except OSError as error:
            raise invalid("export_failed", error=str(error.strerror)) from error
        return {"path": str(path), "cases": cases}
