"""The builders that grammar rules name. Each returns the new span's tags, or None to leave the run alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..language.pack import Pack
from ..model.span import NOTHING, Span
from ..model.values import Timing

type Tags = Mapping[str, Any] | None
type Arguments = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Captures:
    """What a rule matched."""

    named: Mapping[str, Span]
    run: Sequence[Span]
    rest: Sequence[Span]
    pack: Pack

    def __getitem__(self, name: str) -> Span:
        """Return a captured span, or an empty one."""
        return self.named.get(name, NOTHING)


BUILDERS: dict[str, Callable[[Captures, Arguments], Tags]] = {}
INVALID = {"time": Timing("invalid")}


def builder(build: Callable[[Captures, Arguments], Tags]) -> Callable[[Captures, Arguments], Tags]:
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
