"""Has the MCP project's own client create an automation in a real Home Assistant, and sees it run."""

import asyncio
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import httpx
from demo_config import prepare
from instance import booted, connected, free_port
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from mcp.types import TextContent


async def _create(url: str, token: str) -> str:
    async with (
        httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False) as http,
        streamable_http_client(f"{url}/api/mcp/say_when", http_client=http) as (reader, writer, _),
        ClientSession(reader, writer) as session,
    ):
        await session.initialize()
        print("Tools:", *(tool.name for tool in (await session.list_tools()).tools))

        async def call(tool: str, **arguments: str) -> Any:
            content = (await session.call_tool(f"say_when__{tool}", arguments)).content[0]
            assert isinstance(content, TextContent)
            result = json.loads(content.text)
            print(f"{tool} {arguments.get('text', '')}\n  {result.get('speech') or result}")
            return result

        asked = await call("request", text="turn on the lamp when the front door opens")
        await call("answer", session_id=asked["session_id"], text="the reading lamp")
        return str((await call("save", session_id=asked["session_id"]))["status"])


async def _run(url: str, token: str, process: Any) -> bool:
    async with connected(url, token, process) as client:
        await client.flow("flow", "say_when", {})
        await client.flow("flow", "mcp_server", {})
        status = await _create(url, token)
        opened = {"entity_id": "binary_sensor.front_door", "value": "on"}
        await client.call("call_service", domain="demo_home", service="put", service_data=opened)
        await asyncio.sleep(1)
        lamp = next(
            s for s in await client.call("get_states") if s["attributes"].get("friendly_name") == "Reading Lamp"
        )
        print(f"The door opens, and the lamp is {lamp['state']}.")
        return status == "saved" and lamp["state"] == "on"


def main() -> int:
    """Run from the command line."""
    with tempfile.TemporaryDirectory() as name:
        port = free_port() or 0
        login = prepare(Path(name), port)
        with booted(Path(name)) as process:
            return int(not asyncio.run(_run(f"http://127.0.0.1:{port}", login["token"], process)))


if __name__ == "__main__":
    sys.exit(main())
