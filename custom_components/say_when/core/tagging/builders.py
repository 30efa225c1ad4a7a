"""The builders that grammar rules name. Each returns the new span's tags, new spans, or None to do nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..language.pack import Pack
from ..model.span import Span, at
from ..model.values import Timing

type Tags = Mapping[str, Any] | None
type Arguments = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Captures:
    """What a rule matched."""

    runs: Mapping[str, Sequence[Span]]
    run: Sequence[Span]
    rest: Sequence[Span]
    pack: Pack

    def __getitem__(self, name: str) -> Span:
        """Return a captured span, or an empty one."""
        return at(self.runs.get(name, ()), 0)


type Builder = Callable[[Captures, Arguments], Tags | list[Span]]
BUILDERS: dict[str, Builder] = {}
INVALID = {"time": Timing("invalid")}


def builder(build: Builder) -> Builder:
    """Offer a function to the grammars under its name."""
    BUILDERS[build.__name__.lstrip("_")] = build
    return build


@builder
def _word(found: Captures, arguments: Arguments) -> Tags:
    return found.pack.phrases[(arguments["as"],)]


@builder
def _invalid(*_: object) -> Tags:
    return INVALID


@builder
def _same(found: Captures, _: Arguments) -> Tags:
    return {
        **(found["d"] if found["d"].tags else found["p"]).tags,
        **({"exceeded": True} if "compare" in found.run[0] else {}),
    }
