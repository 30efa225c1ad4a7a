"""Scores cases with a language model whose answers were recorded, and are played through a scripted `ai_task` entity.

A turn with no recorded answer finds the model down, and is written to the file that `--unanswered` names, after the
product's prompt. A model that is given that file alone answers in the form of the recordings: a line of "## " and the
turn's key, then its answer.
"""

import argparse
import json
import os
import re
import sys
import tempfile
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import run
from homeassistant.components import ai_task
from homeassistant.components.ai_task.const import DATA_COMPONENT
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from user import DOMAIN, install, vectors_made


def key_of(facts):
    """The devices that are listed are only hints, so a recording outlasts a change in how they are chosen."""
    told = [facts["turn"], facts.get("draft"), "what_was_wrong" in facts]
    return f"{zlib.crc32(json.dumps(told).encode()):08x}"


def recordings(paths):
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return {key: answer.strip() for key, answer in re.findall(r"^## (\w+).*\n((?:(?!## ).*\n?)*)", text, re.MULTILINE)}


class Recorded(ai_task.AITaskEntity):
    _attr_name = "Recorded"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    def __init__(self, answers, asked):
        self.answers, self.asked = answers, asked

    async def _async_generate_data(self, task, chat_log):
        prompt, _, data = task.instructions.rpartition("\n\n")
        key = key_of(json.loads(data))
        self.asked[key] = (prompt, data)
        if key not in self.answers:
            raise HomeAssistantError("not recorded")
        return ai_task.GenDataTaskResult(chat_log.conversation_id, {"meaning": self.answers[key]})


def score(case, answers, encoder):
    asked = {}

    async def with_model(home, *how):
        hass, agent = home.hass, await install(home, *how)
        assert await async_setup_component(hass, "ai_task", {})
        await hass.data[DATA_COMPONENT].async_add_entities([model := Recorded(answers, asked)])
        entry = hass.config_entries.async_entries(DOMAIN)[0]
        hass.config_entries.async_update_entry(entry, options={**entry.options, "ai_task_entity": model.entity_id})
        await hass.config_entries.async_reload(entry.entry_id)
        await vectors_made(home) if encoder else None
        return agent

    with patch.object(run, "install", with_model):
        return run.score(case, False, encoder=encoder), asked


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--answers", nargs="*", type=Path, default=[], help="files of recorded answers")
    parser.add_argument("--unanswered", type=Path, help="write the prompt and the turns with no answer here")
    parser.add_argument("--project", type=Path, default=Path.cwd(), help="the folder holding custom_components")
    parser.add_argument("-k", default="", help="only cases whose id matches this pattern")
    parser.add_argument("-j", type=int, default=os.cpu_count(), help="worker processes")
    parser.add_argument("--encoder", action="store_true", help="use the encoder that scripts/encoder has fetched")
    parser.add_argument("--json", type=Path, help="write every result here")
    parser.add_argument("--right", type=float, default=0, help="fail below this percentage right")
    parser.add_argument("--wrong", type=float, default=100, help="fail above this percentage wrong")
    args = parser.parse_args()
    everything, answers = list(run.read_cases(args.cases)), recordings(args.answers)
    cases = [
        case if "existing" in case else case | {"neighbours": run.neighbours(case, everything)}
        for case in everything
        if re.search(args.k, case["id"])
    ]
    with tempfile.TemporaryDirectory() as scratch:
        setup = (scratch, args.project.resolve(), False)
        with ProcessPoolExecutor(args.j, get_context("spawn"), run.prepare_worker, setup) as pool:
            scored = list(pool.map(partial(score, answers=answers, encoder=args.encoder), cases))
    results = [result | {"asked": list(asked)} for result, asked in scored]
    missing = {key: turn for _, asked in scored for key, turn in asked.items() if key not in answers}
    if args.unanswered:
        prompts = dict.fromkeys(prompt for prompt, _ in missing.values())
        args.unanswered.write_text(
            "\n".join([*prompts, *(f"\n## {key}\n{data}" for key, (_, data) in missing.items())])
        )
    if args.json:
        args.json.write_text(json.dumps(results, indent=1, ensure_ascii=False))
    print(*(f"{r['outcome']:<6}{r['id']}: {r['why']}" for r in results if r["outcome"] != "right"), sep="\n")
    print(run.summary("all", results))
    print(f"The model was asked in {sum(bool(r['asked']) for r in results)} cases; {len(missing)} turns had no answer.")
    share = {outcome: 100 * sum(r["outcome"] == outcome for r in results) / len(results) for outcome in run.OUTCOMES}
    return int(share["right"] < args.right or share["wrong"] > args.wrong or share["crash"] > 0)


if __name__ == "__main__":
    sys.exit(main())
