"""Scores the explanations of paper homes' automations, or what is found of the faults and habits planted in them."""

import argparse
import asyncio
import json
import logging
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import offline  # isort: skip

import time_machine
from paper_home import history_of, now_in, opened
from user import DOMAIN, install


def within(source, work, with_history):
    spec = offline.read(source / "home.yaml")

    async def main(folder):
        async with opened(source, folder, history_of(source, spec) if with_history else None) as home:
            await install(home, builtin=False)

            async def call(action, **data):
                return await home.hass.services.async_call(DOMAIN, action, data, True, return_response=True)

            states = home.hass.states.async_all("automation")
            return await work(call, {state.entity_id: state.attributes.get("id") for state in states})

    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as folder, time_machine.travel(now_in(spec).timestamp()):
        return asyncio.run(main(Path(folder)))


def explanations(language, source):
    async def work(call, ids):
        return [
            {"home": source.name, "id": key, **await call("explain", entity_id=entity_id, language=language)}
            for entity_id, key in ids.items()
        ]

    return within(source, work, with_history=False)


RUNNING = dict.fromkeys(("playing", "heat", "cool"), "on")
"""A habit of starting a player or a thermostat is suggested as turning it on."""


def _is_fault(planted, found, ids):
    return planted["kind"] == found["kind"] and {ids[own] for own in found["automations"]} <= {
        *map(str, planted["automations"])
    }


def _is_habit(planted, found, _):
    same = planted["entity"] in found["entities"] and planted["kind"] == found["kind"]
    return same and (
        planted["kind"] not in ("time", "event") or found["state"] == RUNNING.get(planted["state"], planted["state"])
    )


def diagnosis(language, source):
    """For faults and for habits: those that were found and missed, what was false, and what could not be drafted."""
    truth = offline.read(source / "truth.yaml")

    async def work(call, ids):
        result = []
        for sort, action, key, fits in (
            ("faults", "check_up", "findings", _is_fault),
            ("habits", "suggest", "suggestions", _is_habit),
        ):
            found, planted = (await call(action, language=language))[key], truth.get(sort) or []
            result += [(sort, "missed", own) for own in planted if not any(fits(own, f, ids) for f in found)]
            result += [(sort, "found", own) for own in planted if any(fits(own, f, ids) for f in found)]
            for own in found:
                session = await call("take_up", item_id=own["id"], language=language)
                await call("cancel", session_id=session["session_id"])
                said = f"{own['text']}\n        => {session['speech']}"
                result += [(sort, "said" if any(fits(p, own, ids) for p in planted) else "false", said)]
                result += [(sort, "undrafted", said)] * (session["status"] not in ("proposed", "asking"))
        return [{"home": source.name, "sort": sort, "outcome": outcome, "what": what} for sort, outcome, what in result]

    return within(source, work, with_history=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("explain", "check"))
    parser.add_argument("homes", nargs="+", type=Path, help="the folders of paper homes")
    parser.add_argument("-v", action="count", default=0, help="print what falls short; twice, everything")
    parser.add_argument("--language", default="en")
    parser.add_argument("--json", type=Path, help="write every result here")
    args = parser.parse_args()
    job = partial(explanations if args.job == "explain" else diagnosis, args.language)
    with ProcessPoolExecutor(None, get_context("spawn")) as pool:
        results = [own for found in pool.map(job, args.homes) for own in found]
    if args.json:
        args.json.write_text(json.dumps(results, indent=1, ensure_ascii=False, default=str))
    if args.job == "explain":
        for own in (own for own in results if args.v > own["complete"]):
            print(f"{own['home']}/{own['id']}{'' if own['complete'] else ' (incomplete)'}: {own['summary']}")
        print(f"n={len(results)} complete {sum(own['complete'] for own in results) / len(results):.1%}")
        return 0
    for own in (own for own in results if own["outcome"] != "found" and args.v > (own["outcome"] == "said")):
        print(f"{own['home']} {own['outcome']}: {own['what']}")
    for sort in ("faults", "habits"):
        counts = Counter(own["outcome"] for own in results if own["sort"] == sort)
        found, false, undrafted = counts["found"], counts["false"], counts["undrafted"]
        print(f"{sort}: found {found} of {found + counts['missed']}, false {false}, undrafted {undrafted}")
    false = Counter(own["home"] for own in results if own["outcome"] == "false")
    print(f"most false in one home: {max(false.values(), default=0)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
