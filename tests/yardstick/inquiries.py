"""Scores questions about a home's automations, and changes to them, after a story has been played in it."""

import argparse
import asyncio
import difflib
import logging
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from zoneinfo import ZoneInfo

import run  # isort: skip

from check import Player
from clock import WindableLoop
from configuration import dump
from home import running
from homeassistant.components.trace.util import async_list_traces
from user import User, install

MOST_TURNS = 5


def in_home(spec, work):
    async def main():
        async with running(spec, [], run.folder) as home:
            home.add_speech()
            player = Player(home)
            await player.do("; ".join(spec.get("given", ())))
            return await work(home, player)

    start = datetime.fromisoformat(spec.get("now", run.START)).replace(tzinfo=ZoneInfo(spec["time_zone"]))
    return asyncio.run(main(), loop_factory=partial(WindableLoop, start))


def standing(hass):
    """Each automation's text, whether it is on, and when it last ran."""
    states = {state.attributes.get("id"): state for state in hass.states.async_all("automation")}
    return {
        entry["id"]: (dump(entry), states[entry["id"]].state, states[entry["id"]].attributes.get("last_triggered"))
        for entry in run.load.__wrapped__(run.folder / "automations.yaml")
    }


def changes_between(before, after):
    found, lines = {}, []
    for key in before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if old is None or new is None or old[0] != new[0]:
            found[key] = "added" if old is None else "deleted" if new is None else "edited"
            lines += difflib.unified_diff(*((own or [""])[0].splitlines() for own in (old, new)), key, key, lineterm="")
        elif old != new:
            found[key] = "ran" if old[1] == new[1] else "paused" if new[1] == "off" else "resumed"
    return found, lines


def named_in(speech, spec):
    """The automations whose aliases stand in quotes. A longer alias hides the shorter one within it."""
    return {own["id"] for own in spec["automations"] if re.search(f'["„]{re.escape(own["alias"])}["“]', speech)}


def verdict(case, spec, speech, status, changes):
    wanted = case.get("changes", {})
    added = [key for key, how in changes.items() if how == "added"]
    changes = {key: how for key, how in changes.items() if how != "added"}
    # What a run sets off in turn is not the dialogue's doing.
    unasked = {
        k: how for k, how in changes.items() if wanted.get(k) != how and (how != "ran" or how not in wanted.values())
    }
    if unasked or len(added) > case.get("adds", 0):
        return "wrong", f"unasked: {unasked or added}"
    if not wanted.items() <= changes.items() or len(added) < case.get("adds", 0):
        return "stuck", f"ended as {status}, with {changes}"
    if wanted or added:
        return "right", ""
    named, names = named_in(speech, spec), set(case.get("names", ()))
    if status != case.get("status", "answered"):
        return "stuck", f"ended as {status}"
    if missing := [*(names - named), *(own for own in case.get("says", ()) if not re.search(own, speech, re.I))]:
        return "missed", f"does not say {missing}"
    extra = named - names - set(case.get("may_name", ())) if case.get("may_name") != "any" else ()
    return ("missed", f"also names {sorted(extra)}") if extra else ("right", "")


async def hold(case, spec, player, agent):
    user, hass = User(player, case | {"knows": ()}, agent, 0), player.home.hass
    for earlier in case.get("before", ()):
        await user.say(earlier)
    before, replies = standing(hass), list(case.get("replies", ()))
    meant = [
        own["alias"] for own in spec["automations"] if own["id"] in (*case.get("changes", ()), *case.get("about", ()))
    ]
    session, asked = await user.say(case["say"]), 0
    for _ in range(MOST_TURNS):
        if session["status"] == "proposed":
            session = await user.say(user.phrases["yes" if case.keys() & {"changes", "adds"} else "stop"])
        elif session["status"] == "asking":
            labels = [option["label"] for question in session["questions"] for option in question["options"]]
            chosen, asked = (
                [label for label in labels if any(re.search(f'["„]{re.escape(own)}["“]', label) for own in meant)],
                asked + 1,
            )
            session = await user.say(chosen[0] if chosen else replies.pop(0) if replies else user.phrases["stop"])
    changes, lines = changes_between(before, standing(hass))
    outcome, why = verdict(case, spec, user.talk.transcript[-1], session["status"], changes)
    return {"case": case, "outcome": outcome, "why": why, "asked": asked, "lines": user.talk.transcript + lines}


def is_question(case):
    return not case.keys() & {"changes", "adds", "fresh"}


def score(spec, encoder, cases):
    """Hold some dialogues in one home. Only questions share one, and have its story behind them."""

    async def work(home, player):
        agent = await (run.install_with_encoder(home, "inquiries") if encoder else install(home, False))
        for line in spec.get("story", ()) if is_question(cases[0]) else ():
            await player.do(line)
        return [await hold(case, spec, player, agent) for case in cases]

    return in_home(spec, work)


def audit(spec):
    zone = ZoneInfo(spec["time_zone"])

    """Tell what became of each automation in the story, without the integration."""

    async def work(home, player):
        for line in spec.get("story", ()):
            await player.do(line)
        lines = [f"It is now {datetime.now(ZoneInfo(spec['time_zone'])):%a %Y-%m-%d %H:%M}."]
        for state in home.hass.states.async_all("automation"):
            traces = await async_list_traces(home.hass, "automation", f"automation.{state.attributes.get('id')}")
            runs = [
                f"{own['timestamp']['start'].astimezone(zone):%a %H:%M} {own['script_execution']}" for own in traces
            ]
            lines.append(f"{state.attributes.get('id')} ({state.entity_id}) is {state.state}: {', '.join(runs)}")
        return [
            *lines,
            "On: "
            + " ".join(
                s.entity_id for s in home.hass.states.async_all() if s.state == "on" and s.domain != "automation"
            ),
        ]

    return in_home(spec, work)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds home.yaml and cases.yaml")
    parser.add_argument("-k", default="", help="only cases whose id matches this")
    parser.add_argument("-v", action="count", default=0, help="print the dialogues that are not right; twice, all")
    parser.add_argument("--audit", action="store_true", help="play the story, and print what ran")
    parser.add_argument("--encoder", action="store_true", help="use the encoder that scripts/encoder has fetched")
    parser.add_argument("--right", type=float, default=0, help="fail below this percentage right")
    args = parser.parse_args()
    spec, results = run.load(args.folder / "home.yaml"), []
    with tempfile.TemporaryDirectory() as scratch:
        setup = (scratch, run.HERE.parents[1], args.audit or args.v > 0)
        with ProcessPoolExecutor(None, get_context("spawn"), run.prepare_worker, setup) as pool:
            if args.audit:
                print(*pool.submit(audit, spec).result(), sep="\n")
                return 0
            cases = [case for case in run.load(args.folder / "cases.yaml") if re.search(args.k, case["id"])]
            groups = [list(filter(is_question, cases)), *([case] for case in cases if not is_question(case))]
            for found in pool.map(partial(score, spec, args.encoder), filter(None, groups)):
                results += found
    for result in results:
        if result["outcome"] != "right" or args.v > 1:
            print(f"{result['outcome']:<7}{result['case']['id']}: {result['why']}")
            for line in (*result["lines"], f"ideal: {result['case'].get('ideal')}") if args.v else ():
                print(f"      {line}")
    counts = Counter(result["outcome"] for result in results)
    print(f"n={len(results)}", *(f"{name} {count / len(results):.1%}" for name, count in counts.most_common()), end=" ")
    print(f"questions/case {sum(result['asked'] for result in results) / len(results):.2f}")
    return int(100 * counts["right"] < args.right * len(results) or counts["wrong"] > 0)


if __name__ == "__main__":
    logging.disable(logging.CRITICAL)
    sys.exit(main())
