"""The commands that show, correct and erase what was learned."""

import probatio
from homeassistant.helpers import config_validation as cv

from ...core.dialogue.habits import described
from ...core.dialogue.rounds import wording_for
from ...core.learning import keeping
from ...core.model.memory import NICKNAME
from ..saving.checks import invalid
from .command import SESSION, Call, Command, Result, checked


def _owner(call: Call) -> str | None:
    """Return whose learning a caller may see: an administrator sees everyone's."""
    return None if call.caller.is_admin else call.caller.key


async def _async_get_learned(call: Call) -> Result:
    memory, owner = call.dialogues.learner.memory, _owner(call)
    habits = [habit for habit in reversed(memory.habits) if owner in (None, habit.owner)]
    cases = [c for c in reversed(memory.cases) if c.automation is not None and owner in (None, c.owner)]
    names = {
        key: await call.dialogues.async_name_of(key) for key in {h.owner for h in habits} | {c.owner for c in cases}
    }
    wordings = {
        code: wording_for(await call.dialogues.async_context(call.caller, code), brief=False)
        for code in {habit.language for habit in habits}
    }
    return {
        "enabled": call.dialogues.learner.enabled,
        "habits": [
            {
                "id": habit.id,
                "kind": "nickname" if habit.key.startswith(NICKNAME) else "preference",
                "speaker": names[habit.owner],
                "text": wordings[habit.language].sentence(described(habit, wordings[habit.language])),
                "assumed": habit.settled,
            }
            for habit in habits
        ],
        "requests": [
            {"id": c.id, "speaker": names[c.owner], "at": c.asked_at, "text": c.enriched_request, "success": c.success}
            for c in cases
        ],
    }


async def _async_forget(call: Call) -> Result:
    learner, owner = call.dialogues.learner, _owner(call)
    memory = learner.memory
    before = len(memory.habits), len(memory.cases)
    if "item_id" in call.data:
        owners = {h.id: h.owner for h in memory.habits} | {c.id: c.owner for c in memory.cases}
        if call.data["item_id"] not in owners or owner not in (None, owners[call.data["item_id"]]):
            raise invalid("unknown_item", id=call.data["item_id"])
        keeping.erase(memory, {call.data["item_id"]})
        await learner.store.async_save()
    elif "text" in call.data:
        pack = (await call.dialogues.index.async_get()).pack
        await learner.async_forget(owner, keeping.mentions(checked(call.data["text"]), pack))
    else:
        await learner.async_forget(owner, None)
    return {"habits": before[0] - len(memory.habits), "requests": before[1] - len(memory.cases)}


async def _async_feedback(call: Call) -> Result:
    case = call.dialogues.reviews.case(call.data["session_id"])
    if _owner(call) not in (None, case.owner):
        raise invalid("unknown_case", session_id=case.id)
    call.dialogues.learner.async_rate(case, call.data["rating"] == "good")
    return {"success": case.success}


async def _async_get_log(call: Call) -> Result:
    wanted = call.data.get("session_id")
    return {"turns": [turn for turn in call.dialogues.learner.memory.turns if wanted in (None, turn["session_id"])]}


async def _async_get_reviews(call: Call) -> Result:
    return {"reviews": await call.dialogues.reviews.async_queue()}


async def _async_review(call: Call) -> Result:
    case, meant = call.dialogues.reviews.case(call.data["session_id"]), call.data.get("text")
    return await call.dialogues.reviews.async_mark(
        case, call.data.get("reading"), None if meant is None else checked(meant)
    )


async def _async_retrain(call: Call) -> Result:
    return await call.dialogues.reviews.async_retrain(call.dialogues.known_language(call.data.get("language")))


async def _async_export(call: Call) -> Result:
    if not call.data["consent"]:
        raise invalid("no_consent")
    return await call.dialogues.reviews.async_export()


_TEXT = {probatio.Optional("text"): cv.string}
LEARNING = {
    "forget": Command(_async_forget, _TEXT | {probatio.Optional("item_id"): cv.string}),
    "get_learned": Command(_async_get_learned),
    "feedback": Command(_async_feedback, SESSION | {probatio.Required("rating"): probatio.In(("good", "bad"))}),
    "get_log": Command(_async_get_log, {probatio.Optional("session_id"): cv.string}, admin=True),
    "get_reviews": Command(_async_get_reviews, admin=True),
    "review": Command(_async_review, SESSION | _TEXT | {probatio.Optional("reading"): cv.string}, admin=True),
    "retrain": Command(_async_retrain, {probatio.Optional("language"): cv.string}, admin=True),
    "export": Command(_async_export, {probatio.Optional("consent", default=False): cv.boolean}, admin=True),
}
