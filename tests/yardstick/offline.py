"""The yardstick's homes and cases, for work that needs no running Home Assistant once a home has been read."""

import asyncio
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from multiprocessing import get_context
from pathlib import Path

import yaml

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent.parent), str(HERE)]

import homeassistant  # noqa: E402, F401 (it must come before anything that imports voluptuous)

from custom_components.say_when.adapters.home.snapshot import async_capture, build_home  # noqa: E402
from custom_components.say_when.core.language.pack import load_pack  # noqa: E402
from custom_components.say_when.core.model.home import Speaker  # noqa: E402
from custom_components.say_when.core.model.kinds import kind_of  # noqa: E402
from custom_components.say_when.core.reading.ranking import Context  # noqa: E402
from custom_components.say_when.core.tagging.index import Index, Search  # noqa: E402

START = "2027-04-12 12:00"


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def files(*names):
    root = HERE / "cases"
    found = {path.relative_to(root).with_suffix("").as_posix(): path for path in sorted(root.rglob("*.yaml"))}
    if unknown := {*names} - {*found, *(name.partition("/")[0] for name in found)}:
        raise LookupError(f"no such cases: {', '.join(sorted(unknown))}")
    return {name: path for name, path in found.items() if not names or {name, name.partition("/")[0]} & {*names}}


def cases(*names):
    """The cases of some files or folders, such as "requests/times" or "german", or of all."""
    return [case | {"set": name} for name, path in files(*names).items() for case in read(path)]


def _snapshot(name):
    import logging  # noqa: PLC0415

    from home import running  # noqa: PLC0415

    async def take(folder):
        async with running(read(HERE / "homes" / f"{name}.yaml"), [], Path(folder)) as home:
            return build_home(await async_capture(home.hass, with_exposure=False))

    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(take(folder))


@cache
def _snapshots():
    # In a process of its own, so that the harness's patches and event loop meet no test's.
    names = [path.stem for path in sorted((HERE / "homes").glob("*.yaml"))]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return dict(zip(names, pool.map(_snapshot, names), strict=True))


@cache
def index_of(name):
    home = _snapshots()[name]
    things = {key: replace(thing, kind=kind_of(thing.domain, thing.device_class)) for key, thing in home.things.items()}
    language = read(HERE / "homes" / f"{name}.yaml").get("language", "en")
    return Index(replace(home, things=things), load_pack(language))


def context_of(home, room=None, now=START):
    """The context in which a home's first person speaks."""
    index = index_of(home)
    moment = datetime.fromisoformat(now).replace(tzinfo=UTC)
    area = next((area.id for area in index.home.areas.values() if room in area.names), None)
    person = next(entity_id for entity_id in index.home.things if entity_id.startswith("person."))
    return Context(Search(index), Speaker(moment, person, area), moment)


def context_for(case):
    return context_of(case["home"], case.get("from"), case.get("now", START))
