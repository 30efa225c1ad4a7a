"""What can be said already, and is answered as not supported yet. Each moves to a file of its own when it is built."""

from ..model.meaning import Leaf
from .construct import THING, WHEN_OR_IF, Construct, Field, declare

_NAME = Field("name", "text")


def _step(head: str, doc: str, *own: Field) -> Construct:
    return Construct(head, doc, ("steps",), own, Leaf("action"))


def _state(head: str, doc: str, *own: Field) -> Construct:
    return Construct(head, doc, WHEN_OR_IF, own, Leaf("state"))


declare(
    _step(
        "report",
        "A list of all things in some state. 'If any is …, tell me which' is a notify() instead.",
        THING,
        Field("that_are", "text"),
    ),
    _step("ask_first", "Go on only if someone agrees.", Field("to", "people"), Field("text", "text")),
    _step("list_item", "Add to a to-do list, or tick off.", THING, Field("text", "text"), Field("done", "flag")),
    _step(
        "other_automation",
        "Run or switch another automation.",
        _NAME,
        Field("verb", "word", words=("run", "on", "off")),
    ),
    _step("clean", "Send a vacuum to certain rooms.", THING, Field("rooms", "text")),
    _state("sun_position", "The sun's height or direction.", Field("height", "amounts"), Field("facing", "text")),
    _state("cheapest", "The cheapest hours of a price.", THING, Field("length", "duration")),
    Construct(
        "keep_within",
        "Hold a reading in a range with a device that has no set point.",
        ("rules",),
        (THING, Field("values", "amounts"), Field("by", "thing")),
        Leaf("action"),
    ),
    Construct("simulate_presence", "Make the home look lived in.", ("rules",), (THING,), Leaf("action")),
    Construct("make_scene", "Save how things are as a scene.", ("rules",), (THING, _NAME), Leaf("action")),
    Construct("make_script", "Save steps under a name.", ("rules",), (_NAME, Field("do", "steps", required=True))),
    Construct("blueprint", "Use an installed blueprint.", ("rules",), (_NAME,), Leaf("action")),
)
