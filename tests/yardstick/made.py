"""Scenes, scripts and helpers that a dialogue makes, and the references that stand for them in an audit."""

import copy
import re
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import yaml
from configuration import dump, helper
from home import Home
from kinds import domain_of

KEYS = ("reference_helpers", "reference_scenes", "reference_scripts")


async def _create_helper(home: Home, domain: str, spec: dict[str, Any]) -> None:
    """Send the administrator's websocket command, as the frontend does."""
    hass, command = home.hass, f"{domain}/create"
    answer = hass.loop.create_future()
    connection = SimpleNamespace(
        user=await hass.auth.async_get_user(home.owner_id),
        send_result=lambda *_: answer.set_result(None),
        send_error=lambda *why: answer.set_exception(ValueError(why)),
        async_handle_exception=lambda _, error: answer.set_exception(error),
    )
    handler, schema = hass.data["websocket_api"][command]
    handler(hass, connection, schema({"id": 1, "type": command, **helper(domain, spec)}))
    await answer


async def make(home: Home, made: dict[str, Any]) -> None:
    """Make what a case's `reference_helpers`, `reference_scenes` and `reference_scripts` hold."""
    for entity_id, spec in made.get("reference_helpers", {}).items():
        await _create_helper(home, domain_of(entity_id), spec)
    if scenes := made.get("reference_scenes"):
        numbered = [{"id": f"case{n}"} | scene for n, scene in enumerate(scenes)]
        Path(home.hass.config.path("scenes.yaml")).write_text(dump(numbered))
        await home.hass.services.async_call("scene", "reload", blocking=True)
    if scripts := made.get("reference_scripts"):
        path = Path(home.hass.config.path("scripts.yaml"))
        path.write_text(dump(yaml.safe_load(path.read_text()) | scripts))
        await home.hass.services.async_call("script", "reload", blocking=True)
    await home.hass.loop.settle()


def lessened(made: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The same, with one entity of a scene or one step of a script left out."""
    for n, scene in enumerate(made.get("reference_scenes", ())):
        for entity_id in scene["entities"]:
            mutant = copy.deepcopy(made)
            del mutant["reference_scenes"][n]["entities"][entity_id]
            yield f"scene {n} without {entity_id}", mutant
    for key, script in made.get("reference_scripts", {}).items():
        for n in range(len(script["sequence"])):
            mutant = copy.deepcopy(made)
            del mutant["reference_scripts"][key]["sequence"][n]
            yield f"script {key} without sequence[{n}]", mutant


def helpers_meant(home: Home, case: dict[str, Any]) -> dict[str, str]:
    """For each new helper that the check names, the one that was made: of that id, or else of that domain."""
    named = set(re.findall(r"[a-z_]+\.\w+", " ".join(case.get("check", ()))))
    wanted = [entity_id for entity_id in case.get("reference_helpers", ()) if entity_id in named]
    meant: dict[str, str] = {}
    for entity_id in wanted:
        taken = {*home.spec["entities"], *wanted, *meant.values()}
        new = (other for other in home.hass.states.async_entity_ids(domain_of(entity_id)) if other not in taken)
        meant[entity_id] = entity_id if home.hass.states.get(entity_id) else next(new, entity_id)
    return meant
