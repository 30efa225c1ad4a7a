"""The weather as it is now."""

from ..grounding.scope import Scope
from ..model.kinds import kinds
from ..model.meaning import Leaf
from ..model.plan import Is
from .construct import HELD, NEGATED, WHEN_OR_IF, Construct, Field, Sense, declare
from .states import held_for, sense_of


def weather_sense(scope: Scope, leaf: Leaf) -> Sense:
    """Return what the weather report, or a rain sensor, must show."""
    stations = scope.visible(scope.index.of_domain("weather"))
    gauges = [
        i
        for i in scope.index.of_domain("leak", "binary")
        if leaf.verb == "rain"
        and scope.index.names[i]
        and any(scope.index.pack.phrases.get((w,), {}).get("weather") == "rain" for w in scope.index.names[i][0])
    ]
    held = held_for(scope, leaf, ())
    moment = "moment" in leaf.flags or bool(held)
    if "not_now" in leaf.flags and not held:
        scope.problem("weather_now", leaf)
    if gauges and (not stations or (leaf.ref and leaf.ref.terms and leaf.ref.terms[-1].concept == "sensor")):
        return sense_of(
            [Is((gauges[0],), scope.thing(gauges[0]).kind.default or "on", negated=leaf.negated, held=held)],
            moment,
        )
    if not stations:
        scope.problem("no_weather", leaf)
        return Sense()
    if leaf.ref and any(not t.soft and t.concept not in ("weather", "outside") for t in leaf.ref.terms):
        scope.problem("not_understood", leaf)
    return sense_of([Is((stations[0],), leaf.verb or "", negated=leaf.negated, held=held)], moment)


declare(
    Construct(
        "weather",
        "The weather now. Wind is a level.",
        WHEN_OR_IF,
        (
            Field(
                "is_",
                "word",
                slot="verb",
                words=lambda: [s for s in kinds()["weather"].states if s not in ("offline", "online", "windy")],
                required=True,
            ),
            HELD,
            NEGATED,
        ),
        Leaf("state", hint="weather"),
        sense=weather_sense,
    )
)
