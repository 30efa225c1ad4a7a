"""Holds the demo's dialogue in the terminal."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import aclosing

from instance import Client

_PROMPT = "you> "


async def _lines() -> AsyncIterator[str]:
    # Read by a daemon thread, which does not keep Ctrl-C waiting for Enter. It has a reader of its own, because
    # Python cannot exit while a thread holds the lock of sys.stdin.
    loop, queue, typed = asyncio.get_running_loop(), asyncio.Queue[str | None](), sys.stdin.isatty()

    def read() -> None:
        with os.fdopen(sys.stdin.fileno(), errors="replace", closefd=False) as source:
            for line in source:
                loop.call_soon_threadsafe(queue.put_nowait, line.strip())
        loop.call_soon_threadsafe(queue.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    print(_PROMPT * typed, end="", flush=True)
    while (line := await queue.get()) is not None:
        if line:
            print("" if typed else f"{_PROMPT}{line}\n", end="")
            yield line
        print(_PROMPT * typed, end="", flush=True)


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
            ran = state["entity_id"].startswith(("automation.", "script."))
            print(f"  {state['entity_id']} " + ("ran" if ran else f"is {state['state']}"))


async def _say(client: Client, text: str, conversation_id: str | None) -> str | None:
    """Print Assist's reply, and return the conversation's id."""
    run = {"start_stage": "intent", "end_stage": "intent", "input": {"text": text}, "conversation_id": conversation_id}
    async with aclosing(client.messages("assist_pipeline/run", **run)) as messages:
        while (event := (await anext(messages)).get("event", {})).get("type") != "intent-end":
            if event.get("type") == "error":
                raise RuntimeError(event["data"]["message"])
    output = event["data"]["intent_output"]
    print(output["response"]["speech"].get("plain", {}).get("speech", ""), end="\n\n")
    return output["conversation_id"]


async def print_reports(client: Client) -> None:
    """Print each message to a phone, announcement and flash as it happens, until Home Assistant stops."""
    async for message in client.messages("subscribe_events", event_type="demo_home_report"):
        if "event" in message:
            print(f"  {message['event']['data']['text']}", flush=True)


async def chat(client: Client) -> None:
    """Pass each line to Assist or to the home, until the input ends."""
    print('Type a request. "/person.alex = home" or "/person.mia = School" changes the home; Ctrl-D ends.\n')
    conversation_id = None
    async for line in _lines():
        try:
            if line.startswith("/"):
                await _simulate(client, line)
            else:
                conversation_id = await _say(client, line, conversation_id)
        except RuntimeError as error:
            print(f"error: {error}\n")
