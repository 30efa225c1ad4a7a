"""Messages to phones and other notifiers, and announcements."""

from dataclasses import replace

from ..grounding.people import HOME, everyone, people_of
from ..grounding.pools import Pool, for_state
from ..grounding.scope import Scope
from ..grounding.targets import ground, one_of, things_of
from ..model.meaning import Leaf
from ..model.outlook import rows_for
from ..model.plan import Branch, Ids, Is, Level, Located, Step, Tell
from .construct import THING, Construct, Field, declare, flag
from .timeline import Timeline
from .waits import AFTER, THEN, begin


def _readings(scope: Scope, leaf: Leaf) -> Ids:
    """Return the things whose reading or state a message gives."""
    if (ref := leaf.other) is None:
        if "which" not in leaf.flags:
            return ()
        # The news of a reading that has lasted gives its limit, and not its value.
        return next(
            (t.things for t in scope.causes if isinstance(t, Level) and t.held and not t.things[1:] and not leaf.text),
            (),
        )
    if ref.kind == "weather" and not ref.picked:
        return tuple(scope.visible(scope.index.of_domain("weather"))[:1]) or _lacking(scope, leaf, "no_weather")
    reading = Leaf("state", leaf.id, leaf.said, ref=ref, compare="above")
    if ref.kind in (None, "sensor", *scope.index.pack.groups["measures"]) and not ref.picked:
        reading = replace(reading, measure=None if ref.kind == "sensor" else ref.kind)
        return ground(scope, reading, ref, for_state(scope.index, reading), "other")
    return ground(scope, replace(reading, compare=None), ref, Pool((scope.home.things.keys(),)), "other")


def _lacking(scope: Scope, leaf: Leaf, code: str) -> Ids:
    scope.problem(code, leaf)
    return ()


def _notifier(scope: Scope, leaf: Leaf) -> Ids:
    notifiers = set(scope.index.of_domain("notifier"))
    found = one_of(scope, leaf, "ref", notifiers) if notifiers else None
    return (found,) if found else () if notifiers else _lacking(scope, leaf, "no_notifier")


def _recipients(scope: Scope, leaf: Leaf) -> Ids | None:
    """Return who gets a message: none for Home Assistant's own notifications, and None while that is open."""
    if leaf.verb == "speak":
        return things_of(scope, leaf) or None
    if leaf.ref and leaf.ref.kind == "notifier":
        return _notifier(scope, leaf) or None
    if "stranger" in leaf.flags:
        scope.count("plan_missing", leaf)
        scope.note(
            "critical", "no_person", "entity", leaf, "people", words=leaf.option or "", candidates=everyone(scope)
        )
        return None
    if not everyone(scope):
        return ()
    people = people_of(scope, replace(leaf, people=leaf.people or ("everyone",)) if "at_home" in leaf.flags else leaf)
    to = tuple(person for person in people if scope.thing(person).handles)
    if unreached := tuple(person for person in people if person not in to):
        scope.note("optional", "some_phones" if to else "no_phone", "choice", leaf, "phone", about=unreached)
    return to if people else None


def has_app(scope: Scope, to: Ids) -> bool:
    """Return whether any of some recipients can be sent more than words. A notify entity cannot."""
    return any(not handle.startswith("entity:") for own in to for handle in scope.thing(own).handles)


def _is_alarm(scope: Scope) -> bool:
    """Return whether a rule is set off by smoke, gas or a leak, and nothing else."""
    causes = [own for own in scope.causes if isinstance(own, Is) and own.state == "detect" and not own.negated]
    return 0 < sum(scope.thing(own.things[0]).kind.urgent for own in causes) == len(scope.causes)


def _with_extras(scope: Scope, leaf: Leaf, step: Tell) -> Tell:
    picture = None
    if leaf.get("picture") is not None:
        cameras = set(scope.index.of_domain("camera"))
        picture = (
            one_of(scope, leaf, "picture", cameras) if cameras else next(iter(_lacking(scope, leaf, "no_camera")), None)
        )
    step = replace(
        step, title=leaf.get("title"), urgent="urgent" in leaf.flags, picture=picture, tagged="clears" in leaf.flags
    )
    if not has_app(scope, step.to):
        if step.needs_app:
            scope.note("optional", "plain_words", "choice", leaf, "app")
        return replace(step, urgent=False, picture=None, tagged=False)
    if not step.urgent and "calm" not in leaf.flags and _is_alarm(scope):
        scope.note("optional", "urgent", "choice", leaf, "urgent")
        return replace(step, urgent=True)
    return step


def message_of(scope: Scope, leaf: Leaf) -> Tell | None:
    """Return the step for a message, once it is known who gets it."""
    reports = _readings(scope, leaf)
    if (to := _recipients(scope, leaf)) is None:
        return None
    names_cause = "which" in leaf.flags and bool(leaf.text or (reports and not leaf.other)) and bool(to)
    step = Tell(to, leaf.verb == "speak", leaf.text, reports, names_cause)
    if leaf.other and leaf.other.kind == "weather" and reports and rows_for(scope.thing(reports[0]).can, "today"):
        step = replace(step, reports=(), outlook=reports[0])
    return step if step.spoken else _with_extras(scope, leaf, step)


def delivered(leaf: Leaf, step: Tell | None) -> list[Step]:
    """Return a message as it is sent: to all at once, or to each who is at home."""
    if (
        step is None
        or "at_home" not in leaf.flags
        or step.spoken
        or not all(own.startswith("person.") for own in step.to)
    ):
        return [step] if step else []
    return [Branch((Located((person,), HOME),), (replace(step, to=(person,)),)) for person in step.to] or [step]


def lay_message(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    """Put a message that has no buttons on a timeline."""
    if leaf.amounts:
        scope.problem("not_understood", leaf)
    begin(scope, leaf, line, delivered(leaf, message_of(scope, leaf)))


TEXT = Field(
    "text",
    "text",
    "the speaker's own words for it, if they gave any. Without, it says what set the rule off, and which device",
    "text",
)
CONTENT = (
    TEXT,
    Field(
        "reading", "thing", "a thing whose reading or state is added, if that is not what sets the rule off", "other"
    ),
    flag("which", "they ask to be told which device it was, where, or its reading"),
    flag("reminder", 'said as "remind me"', "remind"),
    AFTER,
    THEN,
)
ADDRESS = (
    Field("to", "people", "me, if left out", "people"),
    flag("whoever_is_home", kept_as="at_home"),
    Field("through", "thing", "a named notifier or group, of kind notifier", "ref"),
    Field("title", "text"),
    Field("picture", "thing", "a camera"),
    flag("urgent", "asked to sound on a silenced phone"),
    flag("calm", "asked not to, although it is about smoke, gas or a leak"),
)

declare(
    Construct(
        "announce",
        "Speech on a speaker.",
        ("steps",),
        (THING, *CONTENT),
        Leaf("message", verb="speak"),
        lay=lay_message,
    )
)
