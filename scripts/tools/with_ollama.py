"""Runs Say When with a real model in a local Ollama: in a real Home Assistant, and on a sample of the yardstick."""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "yardstick"))

import offline
import run
from demo_config import ROOT, prepare
from instance import booted, connected, free_port
from user import install

from custom_components.say_when.adapters.readers.language_model import LanguageModel
from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.turns.doubt import doubts_request

_ENTITY = "ai_task.local"
_OPTIONS = {"ai_task_entity": _ENTITY, "ai_timeout": 120}
_REQUESTS = [
    ("en", "turn on the porch light at sunset"),
    ("en", "blitz the porch light at 7 pm"),
    ("en", "extinguish the porch light once the rooster crows at 6 am"),
    ("fr", "allume la lumière du porche à 19 h"),
]


def _model(args: argparse.Namespace) -> dict[str, Any]:
    return {"name": "Local", "model": args.model, "num_ctx": 8192}


async def _end_to_end(args: argparse.Namespace, url: str, token: str, process: Any) -> bool:
    """Print what each request comes to; return whether the model answered whenever it was asked."""
    async with connected(url, token, process) as client:
        ollama = (await client.flow("flow", "ollama", {"url": args.url}))["result"]["entry_id"]
        await client.flow("subentries/flow", [ollama, "ai_task_data"], _model(args))
        ours = (await client.flow("flow", "say_when", {}))["result"]["entry_id"]
        await client.flow("options/flow", ours, _OPTIONS)
        await asyncio.sleep(2)  # both entries reload
        replies = []
        for language, text in _REQUESTS:
            start = time.perf_counter()
            session = await client.call("say_when/request", text=text, language=language)
            print(f"> {text}\n  {session['speech']} ({time.perf_counter() - start:.1f} s)", flush=True)
            replies.append(session["speech"])
        asked = next(s for s in await client.call("get_states") if s["entity_id"] == _ENTITY)["state"] != "unknown"
        return asked and not any("gave no answer" in reply for reply in replies)


def _sample(args: argparse.Namespace) -> bool:
    """Score the cases with the model off and on; return whether no more come out wrong."""
    cases = list(run.read_cases(args.cases))
    random.Random(1).shuffle(cases)
    seen: Counter[str] = Counter()
    read = LanguageModel.async_read

    async def counted(self: LanguageModel, *rest: Any) -> Any:
        dialogue = await read(self, *rest)
        speech = dialogue.speech if dialogue else ""
        seen["no answer" if "gave no answer" in speech else "refused" if "didn't hold up" in speech else "taken"] += 1
        return dialogue

    async def with_model(home: Any, builtin: bool) -> str:
        agent, entries = await install(home, builtin), home.hass.config_entries
        step = await entries.flow.async_init("ollama", context={"source": "user"}, data={"url": args.url})
        step = await entries.subentries.async_init(
            (step["result"].entry_id, "ai_task_data"), context={"source": "user"}
        )
        await entries.subentries.async_configure(step["flow_id"], _model(args))
        await home.hass.async_block_till_done(wait_background_tasks=False)
        entries.async_update_entry(ours := entries.async_entries("say_when")[0], options=_OPTIONS)
        await entries.async_reload(ours.entry_id)
        return str(agent)

    # The cases that leave Say When in doubt go first: the others never reach the model.
    chosen = sorted(cases, key=lambda case: not _calls_for_help(case))[: args.sample]
    off = Counter(run.score(case, False)["outcome"] for case in chosen)
    with patch.object(run, "install", with_model), patch.object(LanguageModel, "async_read", counted):
        on = Counter(run.score(case, False)["outcome"] for case in chosen)
    print(f"{len(chosen)} cases. Model off: {dict(off)}. Model on: {dict(on)}. Its readings: {dict(seen)}.")
    return on["wrong"] <= off["wrong"] and not on["crash"] and seen["taken"] + seen["refused"] > 0


def _calls_for_help(case: dict[str, Any]) -> bool:
    context = offline.context_of(case["home"])
    return "existing" not in case and doubts_request(engine.start(case["say"], context, Settings(), True), context)


def main() -> int:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="one that Ollama already has")
    parser.add_argument("--url", default="http://127.0.0.1:11434")
    parser.add_argument("--sample", type=int, default=100, help="how many cases; 0 for none")
    parser.add_argument("--cases", nargs="*", type=Path, default=[ROOT / "tests/yardstick/cases"])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        port = free_port() or 0
        login = prepare(folder := Path(name) / "real", port)
        with booted(folder) as process:
            works = asyncio.run(_end_to_end(args, f"http://127.0.0.1:{port}", login["token"], process))
        run.prepare_worker(name, ROOT, False)
        return int(not (works and (not args.sample or _sample(args))))


if __name__ == "__main__":
    sys.exit(main())
