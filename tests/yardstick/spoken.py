"""Speaks cases through a real pipeline, and scores what is saved, what is read back and how replies sound."""

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import homeassistant  # noqa: F401 (it must come before anything that imports voluptuous)
import run
import yaml
from satellite import SpeakingUser
from user import DOMAIN, install

LEAST_RIGHT = 85
MOST_WORDS = 35
UNSPEAKABLE = re.compile(r"\b[a-z_]{3,}\.[a-z_]\w*|[`*#{}<>\[\]_|]")


@contextmanager
def server(folder, module, *arguments):
    """Run a Wyoming server on loopback, and give its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [folder / "bin/python", "-m", module, "--uri", f"tcp://127.0.0.1:{port}", "--local-files-only"]
    with (folder / f"{module}.log").open("wb") as log:
        process = subprocess.Popen([*command, *arguments], stdout=log, stderr=log)
    try:
        while True:
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            if process.poll() is not None:
                sys.exit(f"{module} stopped; see {log.name}")
            time.sleep(0.2)
        yield port
    finally:
        process.terminate()
        process.wait()


def behaviour(text):
    """The parts of some automations' YAML that decide what they do."""
    found = yaml.safe_load(text)
    named = ("id", "alias", "description")
    return [{k: v for k, v in one.items() if k not in named} for one in (found if isinstance(found, list) else [found])]


def says_what_it_does(case, result):
    """Whether the read-back was spoken, and when typed in as a request gives the automation that was saved."""

    async def typed(home, _):
        await install(home, builtin=False)
        home.add_speech()
        request = {"text": result["summary"]}
        return await home.hass.services.async_call(DOMAIN, "request", request, True, return_response=True)

    again = run.in_home(case, None, typed)
    # The last question may stand alone: after a reading was agreed to, or after an ordinary command.
    spoken = any(result["summary"] in reply or re.search(r"\d+ more", reply) for reply in result["transcript"][1::2])
    return bool(spoken and again["yaml"]) and behaviour(again["yaml"]) == behaviour(result["yaml"])


def faults_of_speech(result):
    """The replies that are too long to listen to, or hold what cannot be said. Of a proposal, one rule goes free."""
    for reply in (line[2:] for line in result["transcript"] if line.startswith("<")):
        read_back = max((s for s in result["summaries"] if s in reply), key=len, default="")
        shortened = re.match(r".*? \d+ more\b.*?\.(?= [A-Z])", reply)
        read_back, words = read_back or (shortened[0] if shortened else ""), len(reply.split())
        if UNSPEAKABLE.search(reply) or words - len(read_back.split()) > MOST_WORDS:
            yield reply


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", type=Path, default=[run.HERE / "cases/spoken"])
    parser.add_argument("--servers", type=Path, required=True, help="the environment with Piper and Whisper")
    parser.add_argument("-k", default="", help="only cases whose id contains this")
    parser.add_argument("--encoder", action="store_true", help="use the encoder that scripts/encoder has fetched")
    parser.add_argument("--json", type=Path, help="write every result here")
    args = parser.parse_args()
    results, at = [], args.servers.absolute()
    if not (cases := [case for case in run.read_cases(args.cases) if args.k in case["id"]]):
        parser.error("no case matches")
    with ExitStack() as stack:
        piper = ("--voice", "en_US-ljspeech-medium", "--data-dir", at / "piper")
        whisper = ("--model", at / "whisper", "--data-dir", at, "--language", "en", "--stt-library", "faster-whisper")
        threads = ("--cpu-threads", str(os.cpu_count()))
        ports = {
            "piper": stack.enter_context(server(at, "wyoming_piper", *piper)),
            "whisper": stack.enter_context(server(at, "wyoming_faster_whisper", *whisper, *threads)),
        }
        run.prepare_worker(stack.enter_context(tempfile.TemporaryDirectory()), Path.cwd(), verbose=True)
        for case in cases:
            result = run.score(case, builtin=False, user=partial(SpeakingUser, ports), encoder=args.encoder)
            result["summary"] = "".join(result["summaries"][-1:])
            result["differs"] = result["status"] == "saved" and not says_what_it_does(case, result)
            result["unfit"] = list(faults_of_speech(result))
            results.append(result)
            marks = [mark for mark in ("differs", "unfit") if result[mark]]
            print(result["outcome"], case["id"], *marks, result["why"], flush=True)
            if marks or result["outcome"] != "right" or result["needless"]:
                turns = zip(result["transcript"][::2], result["heard"], result["transcript"][1::2], strict=True)
                print(*(f"    {said}\n    ~ {heard}\n    {reply}" for said, heard, reply in turns), sep="\n")
    if args.json:
        args.json.write_text(json.dumps(results, indent=1))
    right = sum(result["outcome"] == "right" for result in results)
    differ, unfit = (sum(bool(result[mark]) for result in results) for mark in ("differs", "unfit"))
    print(run.summary("spoken", results))
    print(f"saved with a read-back that differs: {differ}; with a reply unfit to speak: {unfit}")
    return int(100 * right < LEAST_RIGHT * len(results) or differ > 0 or unfit > 0)


if __name__ == "__main__":
    sys.exit(main())
