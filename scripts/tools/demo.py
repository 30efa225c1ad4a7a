"""Boots a real Home Assistant on loopback, with a furnished home and Say When ready in Assist."""

import argparse
import asyncio
import signal
import subprocess
import sys
from pathlib import Path

import aiohttp
from demo_chat import chat, print_reports
from demo_config import ROOT, prepare
from fetch_encoder import FOLDER, MINI_LM
from instance import Client, booted, connected, free_port

AGENT = "conversation.say_when"


async def _set_up(client: Client) -> None:
    """Add Say When through its config flow, and make it the agent of the default assistant."""
    if not await client.call("config_entries/get", domain="say_when"):
        fetched = {"encoder": "folder", "encoder_folder": str(FOLDER)}
        await client.flow("flow", "say_when", {"encoder": "none"} if MINI_LM.lacking(FOLDER) else fetched)
    pipeline = await client.call("assist_pipeline/pipeline/get")
    changes = {"conversation_engine": AGENT, "conversation_language": "en", "prefer_local_intents": False}
    await client.call("assist_pipeline/pipeline/update", pipeline_id=pipeline.pop("id"), **(pipeline | changes))


async def _run(args: argparse.Namespace, login: dict[str, str], process: subprocess.Popen[bytes]) -> None:
    url = f"http://127.0.0.1:{args.port}"
    async with connected(url, login["token"], process) as client:
        await _set_up(client)
        print(
            f"Home Assistant {client.version} is at {url}. Log in as demo, with the password {login['password']}",
            flush=True,
        )
        jobs = [asyncio.create_task(print_reports(client))]
        if args.chat:
            jobs.append(asyncio.create_task(chat(client)))
        else:
            print('Open Assist (press A) and try "Flash the office lights when I get home".')
            print('To come home, run the action demo_home.put with person.alex and "home".')
            print("Messages and announcements appear here and under Notifications. Ctrl-C stops it.", flush=True)
        try:
            await next(asyncio.as_completed(jobs))
        finally:
            for job in jobs:
                job.cancel()


def main() -> int:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chat", action="store_true", help="hold the dialogue here, typed or piped")
    parser.add_argument("--newest", action="store_true", help="use the newest Home Assistant release that installs")
    parser.add_argument("--port", type=int, help="8123 if that is free")
    parser.add_argument("--config", type=Path, help="the configuration folder, which keeps what is saved (.demo)")
    args = parser.parse_args()
    if args.port and not free_port(args.port):
        parser.error(f"port {args.port} is in use")
    args.port = args.port or free_port(8123) or free_port()
    folder = (args.config or ROOT / ".demo" / ("newest" if args.newest else "pinned")).resolve()
    print("Starting Home Assistant…", flush=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        login = prepare(folder, args.port)
        with booted(folder) as process:
            asyncio.run(_run(args, login, process))
    except KeyboardInterrupt:
        pass
    except (RuntimeError, ConnectionError, TimeoutError, aiohttp.ClientError) as error:
        print(
            f"error: {str(error) or 'Home Assistant did not start in time'}. See {folder / 'console.log'}",
            file=sys.stderr,
        )
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
