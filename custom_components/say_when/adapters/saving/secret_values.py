"""Finds which values of a loaded automation came from a `!secret`, and seals them. It reads files, so it blocks."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from annotatedyaml import YAMLException
from homeassistant.config import AUTOMATION_CONFIG_PATH
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.yaml import SECRET_YAML, Secrets, load_yaml

from ...core.existing.configs import Config, plain, tidy
from .entries import value_of
from .seals import leaves, seal
from .splice import UnusableFileError, decoded, events_of


@dataclass(frozen=True, slots=True)
class Sealed:
    """An automation's config with seals for its secrets, and what they stand for."""

    config: Mapping[str, Any]
    values: Mapping[str, Any] = field(repr=False)

    def opened(self, config: Config) -> Config:
        """Return a config as Home Assistant would load it. Only its validator may be given that."""

        def within(value: Any) -> Any:
            if isinstance(value, dict):
                return {within(key): within(item) for key, item in value.items()}
            return list(map(within, value)) if isinstance(value, list) else self.values.get(value, value)

        return tidy(within(config))


@dataclass(slots=True)
class _Written:
    """What some files have under each key, and under None anywhere."""

    tagged: set[str | None] = field(default_factory=set)
    secret: set[tuple[str | None, Any]] = field(default_factory=set)
    literal: set[tuple[str | None, Any]] = field(default_factory=set)


def secrets_in(config_dir: str) -> list[Any]:
    """Return the values of the configuration folder's secrets.yaml."""
    with suppress(HomeAssistantError, OSError):
        found = leaves(plain(load_yaml(Path(config_dir, SECRET_YAML))))
        return [value for _, value in found if not isinstance(value, bool | None)]
    return []


def _file_of(value: Any) -> str:
    """Return where Home Assistant's loader found a text, a list or a mapping. A number has no such note."""
    return str(getattr(value, "__config_file__", ""))


def _is_from_secrets(value: Any) -> bool:
    return _file_of(value).rpartition("/")[2] == SECRET_YAML


def _files_in(value: Any) -> Iterator[str]:
    yield _file_of(value)
    for item in (*value, *value.values()) if isinstance(value, Mapping) else value if isinstance(value, list) else ():
        yield from _files_in(item)


def _scalars(text: str) -> Iterator[tuple[str | None, yaml.ScalarEvent]]:
    """Yield each scalar of a text with the key that it stands under, and again wherever an alias repeats it."""
    anchors = dict[str | None, yaml.ScalarEvent]()
    # For each open collection: its key, and for a mapping whether a key comes next.
    stack: list[tuple[str | None, bool | None]] = [(None, None)]
    for event in events_of(text):
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.NodeEvent):
            key, is_key = stack[-1]
            scalar = anchors.get(event.anchor) if isinstance(event, yaml.AliasEvent) else event
            if isinstance(scalar, yaml.ScalarEvent):
                anchors[scalar.anchor] = scalar
                if is_key:
                    key = scalar.value
                else:
                    yield key, scalar
            stack[-1] = key, None if is_key is None else not is_key
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append((key, True if isinstance(event, yaml.MappingStartEvent) else None))


class SecretFinder:
    """Reads each file once."""

    def __init__(self, config_dir: str, file: str = AUTOMATION_CONFIG_PATH) -> None:
        """Read the secrets. `file` is where the inputs of blueprints are written."""
        self._every = set(secrets_in(config_dir))
        self._automations, self._secrets = str(Path(config_dir, file)), Secrets(Path(config_dir))
        self._texts: dict[str, bytes] = {}
        self._written: dict[frozenset[str], _Written] = {}

    def _content(self, name: str) -> bytes:
        if name not in self._texts:
            self._texts[name] = b""
            with suppress(OSError):
                self._texts[name] = Path(name).read_bytes()
        return self._texts[name]

    def _read(self, files: frozenset[str]) -> _Written:
        written = _Written()
        for name in files if any(b"!secret" in self._content(name) for name in files) else ():
            try:
                scalars = list(_scalars(decoded(self._content(name))[1]))
            except UnusableFileError:
                scalars = []
                written.tagged.add("*")
            for key, scalar in scalars:
                if scalar.tag != "!secret":
                    written.literal |= {(key, value := value_of(scalar)), (None, value)}
                    continue
                written.tagged |= {key, None}
                with suppress(YAMLException, OSError):
                    values = [value for _, value in leaves(self._secrets.get(name, scalar.value))]
                    written.secret |= {(under, value) for under in (key, None) for value in values}
        return written

    def sealed(self, entity_id: str, config: Mapping[str, Any], from_blueprint: bool) -> Sealed:
        """Return a loaded config, sealed."""
        names = {*_files_in(config), *([self._automations] if from_blueprint else [])}
        files = frozenset(name for name in names if name and Path(name).name != SECRET_YAML)
        if files not in self._written:
            self._written[files] = self._read(files)
        written, seals = self._written[files], dict[tuple[str | None, Any], str]()

        def is_secret(key: str | None, value: Any) -> bool:
            if isinstance(value, str):
                return False
            # A blueprint puts an input under a key of its own.
            found = (None if from_blueprint else key, value)
            # A number that is written nowhere is from a secret that has been changed since it was loaded.
            unwritten = not written.tagged.isdisjoint((found[0], "*")) and found not in written.literal
            # Or its file has been changed since, and no longer has the tag.
            untagged = value in self._every and not any(str(value).encode() in self._content(name) for name in files)
            return found in written.secret or unwritten or untagged

        def within(value: Any, key: str | None, secret: bool) -> Any:
            secret = secret or _is_from_secrets(value)
            if isinstance(value, Mapping):
                secret = secret or any(map(_is_from_secrets, value))
                return {within(k, None, secret) if secret else k: within(v, k, secret) for k, v in value.items()}
            if isinstance(value, list):
                return [within(item, key, secret) for item in value]
            if value is None or not (secret or (not isinstance(value, bool) and is_secret(key, value))):
                return value
            return seals.setdefault((key, value), seal(str(config.get("id", entity_id)), len(seals), key))

        # Home Assistant shows the id to everyone, and finds the automation by it.
        sealed = {key: value if key == "id" else within(value, key, False) for key, value in config.items()}
        return Sealed(sealed if seals else config, {mark: plain(value) for (_, value), mark in seals.items()})
