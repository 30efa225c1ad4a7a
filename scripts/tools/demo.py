"""Boots a real Home Assistant on loopback, with a furnished home and Say When ready in Assist."""

import argparse
import asyncio
import signal
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from pathlib import Path

import aiohttp
from demo_config import ROOT, prepare
from instance import Client, booted, connected, free_port

AGENT = "conversation.say_when"


async def _set_up(client: Client) -> None:
    """Add Say When through its config flow, and make it the agent of the default assistant."""
    if not await client.call("config_entries/get", domain="say_when"):
        await client.flow("flow", "say_when", {})
    pipeline = await client.call("assist_pipeline/pipeline/get")
    changes = {"conversation_engine": AGENT, "conversation_language": "en", "prefer_local_intents": False}
    await client.call("assist_pipeline/pipeline/update", pipeline_id=pipeline.pop("id"), **(pipeline | changes))


async def _lines() -> AsyncIterator[str]:
    # Read by a daemon thread, which does not keep Ctrl-C waiting for Enter.
    loop, queue = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        for line in iter(sys.stdin.readline, ""):
            loop.call_soon_threadsafe(queue.put_nowait, line)
        loop.call_soon_threadsafe(queue.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    print("you> " * sys.stdin.isatty(), end="", flush=True)
    while (line := await queue.get()) is not None:
        if line.strip():
            print("" if sys.stdin.isatty() else f"you> {line.strip()}\n", end="")
            yield line.strip()
        print("you> " * sys.stdin.isatty(), end="", flush=True)


async def _simulate(client: Client, line: str) -> None:
    """Carry out "/entity = value", and print what changes as a result."""
    entity_id, _, value = (part.strip() for part in line[1:].partition("="))
    before = {state["entity_id"]: state["last_updated"] for state in await client.call("get_states")}
    await client.call(
        "call_service", domain="demo_home", service="put", service_data={"entity_id": entity_id, "value": value}
    )
    await asyncio.sleep(1)
    for state in await client.call("get_states"):
        if state["last_updated"] != before.get(state["entity_id"]):
            print(
                f"  {state['entity_id']} "
                + ("ran" if state["entity_id"].startswith("automation.") else f"is {state['state']}")
            )


async def _chat(client: Client) -> None:
    print('Type a request. "/person.alex = home" changes the home; Ctrl-D ends.\n')
    conversation_id = None
    async for line in _lines():
        try:
            if line.startswith("/"):
                await _simulate(client, line)
                continue
            run = {
                "start_stage": "intent",
                "end_stage": "intent",
                "input": {"text": line},
                "conversation_id": conversation_id,
            }
            async for message in client.messages("assist_pipeline/run", **run):
                event = message.get("event", {})
                if event.get("type") == "error":
                    raise RuntimeError(event["data"]["message"])
                if event.get("type") == "intent-end":
                    output = event["data"]["intent_output"]
                    conversation_id = output["conversation_id"]
                    print(output["response"]["speech"].get("plain", {}).get("speech", ""), end="\n\n")
                    break
        except RuntimeError as error:
            print(f"error: {error}\n")


async def _run(args: argparse.Namespace, login: dict[str, str], process: subprocess.Popen[bytes]) -> None:
    url = f"http://127.0.0.1:{args.port}"
    async with connected(url, login["token"], process) as client:
        await _set_up(client)
        print(
            f"Home Assistant {client.version} is at {url}. Log in as demo, with the password {login['password']}",
            flush=True,
        )
        if args.chat:
            await _chat(client)
            return
    print('Open Assist (press A) and try "Flash the office lights when I get home".')
    print('To come home, run the action demo_home.put with person.alex and "home". Ctrl-C stops it.', flush=True)
    await asyncio.to_thread(process.wait)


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
    login = prepare(folder, args.port)
    print("Starting Home Assistant…", flush=True)
    try:
        with booted(folder) as process:
            signal.signal(signal.SIGTERM, lambda *_: process.terminate())
            asyncio.run(_run(args, login, process))
    except KeyboardInterrupt:
        pass
    except (RuntimeError, TimeoutError, aiohttp.ClientError) as error:
        print(
            f"error: {error or 'Home Assistant did not start in time'}. See {folder / 'console.log'}", file=sys.stderr
        )
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
