"""Runs a real Home Assistant on loopback, and talks to it as its owner."""

import asyncio
import itertools
import socket
import subprocess
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiohttp

BOOT_SECONDS = 240
_STOP_SECONDS = 15


class Client:
    """Home Assistant's websocket API and its config flows."""

    def __init__(self, http: aiohttp.ClientSession, socket_: aiohttp.ClientWebSocketResponse, version: str) -> None:
        """Use connections that have been authenticated."""
        self._http, self._socket, self._ids, self.version = http, socket_, itertools.count(1), version
        self._inboxes: dict[int, asyncio.Queue[dict[str, Any]]] = {}

    async def listen(self) -> None:
        """Hand each message to the command that it answers.

        aiohttp answers pings only while it reads, and Home Assistant drops a connection that does not answer them.
        """
        try:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT and (message := frame.json())["id"] in self._inboxes:
                    self._inboxes[message["id"]].put_nowait(message)
        finally:
            for inbox in self._inboxes.values():
                inbox.shutdown()

    async def flow(self, kind: str, handler: object, *steps: dict[str, Any]) -> dict[str, Any]:
        """Fill in the forms of a `flow`, an `options/flow` or a `subentries/flow`."""
        url = f"/api/config/config_entries/{kind}"
        step: dict[str, Any] = await (await self._http.post(url, json={"handler": handler})).json()
        for answers in steps:
            step = await (await self._http.post(f"{url}/{step['flow_id']}", json=answers)).json()
        if step.get("type") != "create_entry":
            raise RuntimeError(f"{handler} could not be set up: {step}")
        return step

    async def messages(self, kind: str, **data: Any) -> AsyncGenerator[dict[str, Any]]:
        """Send a command, and yield its result and then its events."""
        inbox = self._inboxes[sent := next(self._ids)] = asyncio.Queue()
        try:
            await self._socket.send_json({"id": sent, "type": kind, **data})
            while (message := await inbox.get()).get("success") is not False:
                yield message
            raise RuntimeError(message["error"]["message"])
        except asyncio.QueueShutDown:
            raise ConnectionError("Home Assistant closed the connection") from None
        finally:
            del self._inboxes[sent]

    async def call(self, kind: str, **data: Any) -> Any:
        """Send a command, and return its result."""
        async with aclosing(self.messages(kind, **data)) as messages:
            return (await anext(messages))["result"]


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


def free_port(wanted: int = 0) -> int | None:
    """Return a port on loopback if it is free; with none wanted, any that is."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", wanted))
        except OSError:
            return None
        return int(probe.getsockname()[1])


@contextmanager
def booted(folder: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Start Home Assistant in a prepared folder, and stop it afterwards."""
    with (folder / "console.log").open("wb") as log:
        command = [sys.executable, "-m", "homeassistant", "-c", str(folder), "--skip-pip"]
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    try:
        yield process
    except KeyboardInterrupt, ConnectionError:
        # It is stopping already, as Ctrl-C reaches it too. A second signal would kill it before it closes its database.
        with suppress(subprocess.TimeoutExpired):
            process.wait(_STOP_SECONDS)
        raise
    finally:
        process.terminate()
        process.wait()


@asynccontextmanager
async def connected(url: str, token: str, process: subprocess.Popen[bytes]) -> AsyncIterator[Client]:
    """Connect, once it has started."""
    async with aiohttp.ClientSession(url, headers={"Authorization": f"Bearer {token}"}) as http:
        version = await _wait_until_running(http, process)
        async with http.ws_connect("/api/websocket") as connection:
            await connection.receive_json()
            await connection.send_json({"type": "auth", "access_token": token})
            await connection.receive_json()
            client = Client(http, connection, version)
            listening = asyncio.create_task(client.listen())
            try:
                yield client
            finally:
                listening.cancel()
