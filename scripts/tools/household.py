"""Plays a simulated household through 100 vague requests, with learning on and off, and counts the questions.

Each request has a twin with nothing left open. It is wrong if its first proposal would behave unlike the twin's.
"""

import argparse
import asyncio
import logging
import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "yardstick"))

import offline
import yaml
from home import Home, running
from homeassistant.core import Context
from user import install

REQUESTS, LAST = 100, 30
# For each vague phrase: the kind of answer, and what each of two people means by it, as an answer and spelled out.
NEW = "make a new one"
HABITS = {
    "the lamp": ("entity", "the reading lamp", "the office desk lamp"),
    "the fan": ("entity", "the living room ceiling fan", "the master bedroom fan"),
    "the TV": ("entity", "the bedroom TV", "the living room TV"),
    "the thermostat": ("entity", "the upstairs thermostat", "the downstairs thermostat"),
    "Gerald": ("entity", "the Roomba", "the Roomba"),
    "at bedtime": ("time", "at 10:30 pm", "at 11:15 pm"),
    "in the morning": ("time", "at 6:45 am", "at 8 am"),
    "too cold": ("number", "below 64", "below 61"),
    "too humid": ("number", "above 65", "above 70"),
    "for a bit": ("duration", "for 10 minutes", "for 3 minutes"),
    "for too long": ("duration", "for 15 minutes", "for 5 minutes"),
}
ACTIONS = [
    "turn on the lamp", "switch the lamp off", "turn on the fan", "shut off the fan", "turn off the TV",
    "set the thermostat to 68", "start Gerald", "turn on the porch light for a bit", "turn on the lamp for a bit",
    "close the office blinds", "notify me",
]  # fmt: skip
TRIGGERS = [
    "every day at bedtime", "on weekdays in the morning", "when the nursery gets too cold",
    "if the outdoor temperature is too cold",
    "when the basement is too humid", "when the garage door is open for too long", "when the doorbell rings",
    "when Mia gets home", "at sunset",
]  # fmt: skip


@dataclass
class Outcome:
    """What one request took."""

    questions: int = 0
    wrong: bool = False


class Person:
    """Someone with steady habits, who corrects a proposal that is not what they meant."""

    def __init__(self, home: Home, user_id: str, column: int) -> None:
        """Take one column of the habits."""
        self.home, self.user_id = home, user_id
        self.habits = {phrase: (row[0], row[column]) for phrase, row in HABITS.items()}

    async def call(self, action: str, **data: Any) -> Any:
        """Call one of Say When's actions as this person."""
        context = Context(user_id=self.user_id)
        return await self.home.hass.services.async_call("say_when", action, data, True, context, return_response=True)

    async def _request(self, text: str) -> Any:
        return await self._as_new(await self.call("request", text=text))

    async def _as_new(self, session: Any) -> Any:
        """Turn down the offer to change an earlier automation. No habit answers that, so it is not counted."""
        if NEW in (option["label"].casefold() for question in session["questions"] for option in question["options"]):
            return await self.call("answer", session_id=session["session_id"], text=NEW)
        return session

    async def _meant(self, text: str) -> object:
        for phrase, (_, answer) in self.habits.items():
            text = text.replace(phrase, answer)
        # A dialogue that is left open teaches nothing.
        session = await self._request(text)
        self.home.hass.config_entries.async_entries("say_when")[0].runtime_data.sessions.by_id.clear()
        assert session["status"] == "proposed", (text, session["speech"])
        return behaviour(session)

    def _answer(self, text: str, question: dict[str, Any]) -> str:
        fitting = [a for phrase, (wants, a) in self.habits.items() if phrase in text and wants == question["wants"]]
        if question["wants"] == "duration" and len(fitting) > 1:
            return fitting[question["text"].startswith("After")]
        return fitting[0] if fitting else "every day"

    async def ask_for(self, text: str) -> Outcome:
        """Make a request, answer what is asked, and agree once it is right."""
        meant, outcome = await self._meant(text), Outcome()
        session = await self._request(text)
        while session["status"] == "asking":
            outcome.questions += len(session["questions"])
            answers = {question["id"]: self._answer(text, question) for question in session["questions"]}
            session = await self._as_new(await self.call("answer", session_id=session["session_id"], answers=answers))
        outcome.wrong = behaviour(session) != meant
        for assumption in session["assumptions"]:
            if behaviour(session) != meant:
                session = await self.call(
                    "answer", session_id=session["session_id"], text=f"no, {self._answer(text, assumption)}"
                )
        await self.call("save" if behaviour(session) == meant else "cancel", session_id=session["session_id"])
        return outcome


def behaviour(session: dict[str, Any]) -> object:
    """Return what a proposal would do."""
    config = yaml.safe_load(session["yaml"] or "[{}]")[0]
    return [config.get(key) for key in ("triggers", "conditions", "actions")]


async def play(folder: Path, learning: bool, seed: int) -> tuple[list[Outcome], list[Outcome]]:
    """Return the outcomes of the requests, and then those of four more after one person's lamp has changed."""
    async with running(offline.read(offline.HERE / "homes/house.yaml"), [], folder) as home:
        await install(home, builtin=False)
        entry = home.hass.config_entries.async_entries("say_when")[0]
        home.hass.config_entries.async_update_entry(entry, options={"learning": learning, "user_rights": "all"})
        await home.hass.config_entries.async_reload(entry.entry_id)
        people = [Person(home, p["user_id"], n) for n, p in enumerate(list(home.spec["people"].values())[:2], 1)]
        chance, outcomes = random.Random(seed), list[Outcome]()
        while len(outcomes) < REQUESTS:
            action, trigger = chance.choice(ACTIONS), chance.choice(TRIGGERS)
            text = chance.choice([f"{action} {trigger}", f"{trigger}, {action}"])
            if any(phrase in text for phrase in HABITS):
                outcomes.append(await chance.choice(people).ask_for(text))
        people[0].habits["the lamp"] = ("entity", "Jordan's lamp")
        return outcomes, [await people[0].ask_for(f"turn on the lamp at {hour} pm") for hour in range(5, 9)]


def main() -> int:
    """Print the counts; fail if learning misses a target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "custom_components").mkdir()
        (folder / "custom_components/say_when").symlink_to(offline.HERE.parents[1] / "custom_components/say_when")
        (off, _), (on, changed) = (asyncio.run(play(folder, learning, seed)) for learning in (False, True))
    print(f"| Learning | Questions in all | In the last {LAST} | Wrong |\n|---|---|---|---|")
    rows = {
        name: (sum(o.questions for o in run), sum(o.questions for o in run[-LAST:]), sum(o.wrong for o in run))
        for name, run in (("Off", off), ("On", on))
    }
    print(*(f"| {name} | {' | '.join(map(str, row))} |" for name, row in rows.items()), sep="\n")
    corrections, questions = sum(o.wrong for o in changed), sum(o.questions for o in changed)
    print(f"After a habit changed, {len(changed)} requests took {corrections} corrections and {questions} questions.")
    return int(rows["On"][1] > rows["Off"][1] / 2 or rows["On"][2] > rows["Off"][2] or corrections + questions > 1)


if __name__ == "__main__":
    sys.exit(main())
