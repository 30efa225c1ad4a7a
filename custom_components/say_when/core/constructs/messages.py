"""Messages to phones, and announcements."""

from ..grounding.people import everyone, people_of
from ..grounding.pools import for_state
from ..grounding.scope import Scope
from ..grounding.targets import ground, things_of
from ..model.meaning import Leaf
from ..model.plan import Ids, Level, Step, Tell
from .construct import THING, Construct, Field, declare, flag
from .timeline import Timeline
from .waits import AFTER, THEN, begin


def _message(scope: Scope, leaf: Leaf) -> list[Step]:
    if leaf.amounts:
        scope.problem("not_understood", leaf)
    reports: Ids = ()
    if leaf.other is not None:
        measure = "temperature" if leaf.other.kind == "weather" else None
        reading = Leaf("state", leaf.id, leaf.said, ref=leaf.other, compare="above", measure=measure)
        reports = ground(scope, reading, leaf.other, for_state(scope.index, reading), "other")
    elif "which" in leaf.flags and not leaf.text:
        # The news of a reading that has lasted gives its limit, and not its value.
        reports = next((t.things for t in scope.causes if isinstance(t, Level) and t.held and not t.things[1:]), ())
    if leaf.verb == "speak":
        to = things_of(scope, leaf)
    elif "stranger" in leaf.flags:
        scope.count("plan_missing", leaf)
        scope.note(
            "critical", "no_person", "entity", leaf, "people", words=leaf.option or "", candidates=everyone(scope)
        )
        to = ()
    elif not everyone(scope):
        return [Tell((), text=leaf.text, reports=reports)]
    else:
        people = people_of(scope, leaf)
        to = tuple(person for person in people if scope.thing(person).handles)
        if people and not to:
            scope.note("optional", "no_phone", "choice", leaf, "phone", about=people)
            return [Tell((), text=leaf.text, reports=reports)]
        if unreached := tuple(person for person in people if person not in to):
            scope.note("optional", "some_phones", "choice", leaf, "phone", about=unreached)
    return (
        [
            Tell(
                to,
                leaf.verb == "speak",
                leaf.text,
                reports,
                "which" in leaf.flags and bool(leaf.text or (reports and not leaf.other)),
            )
        ]
        if to
        else []
    )


def _lay(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    begin(scope, leaf, line, _message(scope, leaf))


_CONTENT = (
    Field(
        "text",
        "text",
        "the speaker's own words for it, if they gave any. Without, it says what set the rule off, and which device",
        "text",
    ),
    Field("reading", "thing", "a sensor whose reading is added, if that is not what sets the rule off", "other"),
    flag("which", "they ask to be told which device it was, where, or its reading"),
    flag("reminder", 'said as "remind me"', "remind"),
    AFTER,
    THEN,
)
declare(
    Construct(
        "notify",
        "A message to people's phones: tell, alert, text, email, warn, remind.",
        ("steps",),
        (
            Field("to", "people", "me, if left out", "people"),
            *_CONTENT,
            Field("title", "text", planned=True),
            Field("buttons", "text", "what its buttons do", planned=True),
            Field("picture", "thing", planned=True),
            Field("through_silence", "flag", "asked to sound on a silenced phone", planned=True),
            Field("whoever_is_home", "flag", planned=True),
            Field("clears", "flag", "taken back when it is over", planned=True),
        ),
        Leaf("message", verb="push"),
        lay=_lay,
    ),
    Construct(
        "announce", "Speech on a speaker.", ("steps",), (THING, *_CONTENT), Leaf("message", verb="speak"), lay=_lay
    ),
)
