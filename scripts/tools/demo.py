"""Boots a real Home Assistant on loopback, with a furnished home and Say When ready in Assist."""

import argparse
import asyncio
import itertools
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import aiohttp
from demo_config import ROOT, prepare

AGENT = "conversation.say_when"
BOOT_SECONDS = 240


class Client:
    """Home Assistant's websocket API."""

    def __init__(self, socket_: aiohttp.ClientWebSocketResponse) -> None:
        """Use a connection that has been authenticated."""
        self._socket, self._ids = socket_, itertools.count(1)

    async def messages(self, kind: str, **data: Any) -> AsyncIterator[dict[str, Any]]:
        """Send a command, and yield its result and then its events."""
        await self._socket.send_json({"id": (sent := next(self._ids)), "type": kind, **data})
        while True:
            message = await self._socket.receive_json()
            if message.get("success") is False:
                raise RuntimeError(message["error"]["message"])
            if message["id"] == sent:
                yield message

    async def call(self, kind: str, **data: Any) -> Any:
        """Send a command, and return its result."""
        return (await anext(self.messages(kind, **data)))["result"]


async def _wait_until_running(http: aiohttp.ClientSession, process: subprocess.Popen[bytes]) -> str:
    async with asyncio.timeout(BOOT_SECONDS):
        while process.poll() is None:
            try:
                config = await (await http.get("/api/config")).json()
            except aiohttp.ClientError:
                config = {}
            if config.get("state") == "RUNNING":
                return str(config["version"])
            await asyncio.sleep(0.3)
    raise RuntimeError("Home Assistant stopped while starting")


async def _set_up(http: aiohttp.ClientSession, client: Client) -> None:
    """Add Say When through its config flow, and make it the agent of the default assistant."""
    if not await client.call("config_entries/get", domain="say_when"):
        flow = await (await http.post("/api/config/config_entries/flow", json={"handler": "say_when"})).json()
        await http.post(f"/api/config/config_entries/flow/{flow['flow_id']}", json={})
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
    async with aiohttp.ClientSession(url, headers={"Authorization": f"Bearer {login['token']}"}) as http:
        version = await _wait_until_running(http, process)
        async with http.ws_connect("/api/websocket") as connection:
            await connection.receive_json()
            await connection.send_json({"type": "auth", "access_token": login["token"]})
            await connection.receive_json()
            await _set_up(http, client := Client(connection))
            print(
                f"Home Assistant {version} is at {url}. Log in as demo, with the password {login['password']}",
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
    parser.add_argument("--newest", action="store_true", help="use the latest Home Assistant release")
    parser.add_argument("--port", type=int, help="8123 if that is free")
    parser.add_argument("--config", type=Path, help="the configuration folder, which keeps what is saved (.demo)")
    args = parser.parse_args()
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", args.port or 8123))
        except OSError:
            if args.port:
                parser.error(f"port {args.port} is in use")
            probe.bind(("127.0.0.1", 0))
        args.port = probe.getsockname()[1]
    folder = (args.config or ROOT / ".demo" / ("newest" if args.newest else "pinned")).resolve()
    login = prepare(folder, args.port)
    print("Starting Home Assistant…", flush=True)
    with (folder / "console.log").open("wb") as log:
        command = [sys.executable, "-m", "homeassistant", "-c", str(folder), "--skip-pip"]
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    try:
        asyncio.run(_run(args, login, process))
    except KeyboardInterrupt:
        pass
    except (RuntimeError, TimeoutError, aiohttp.ClientError) as error:
        print(
            f"error: {error or 'Home Assistant did not start in time'}. See {folder / 'console.log'}", file=sys.stderr
        )
        return 1
    finally:
        process.terminate()
        process.wait()
    return 0


if __name__ == "__main__":
    sys.exit(main())
