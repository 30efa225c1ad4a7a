"""Answers questions as the speaker has before, and notes what a dialogue teaches."""

from collections.abc import Iterator
from dataclasses import replace

from ..grounding.pools import pool_of
from ..grounding.risks import hazardous
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.memory import NICKNAME, Habit
from ..model.plan import At, Window
from ..model.values import NOON, Clock, Point
from ..output.words import Wording
from ..reading.ranking import Context, Reading, in_order, resolve
from ..tagging.tokens import name_keys
from .answers import answer
from .drafts import Clauses, spans_of
from .state import Dialogue, Lesson

_NAMING = ("missing_name", "respelled", "nickname")
_BY_WORDS = ("which", "all", "missing", "missing_there")
_BY_THINGS = (
    "how_above", "how_below", "how_long_state", "how_long_action", "how_long_fade", "what_level", "half", "tracker",
)  # fmt: skip
_GENERAL = ("flash", "low_battery", "once", "part", "what_time")


def _clause(clauses: Clauses, clause_id: int) -> Clause | None:
    return next((clause for clause in clauses if clause.id == clause_id), None)


def _question(about: Ambiguity, reading: Reading, context: Context) -> tuple[str, list[str]] | None:
    """Return what tells a question from others, and the things that it is about, if its answer can be a habit."""
    clause, words = _clause(reading.clauses, about.node), " ".join(name_keys(about.words, context.search.index.pack))
    if about.code in _NAMING:
        return (NICKNAME + words, []) if words else None
    if about.code in _BY_WORDS:
        return f"which|{clause.role if clause else ''}|{words}", []
    if about.code not in _BY_THINGS + _GENERAL or about.slot == "added_time":
        return None
    # "Chilly" is not "freezing", and "bedtime" is not "at night".
    telling = " ".join(
        word for span in spans_of(about.words, context) if span.has("vague", "time") for word in span.words[-1:]
    )
    if about.code == "half":
        acting = [c.id for c in reading.clauses if c.acts]
        things = [entity_id for clause_id in acting for entity_id in reading.things.get(clause_id, ())]
        verbs = " ".join(str(c.verb) for c in reading.clauses if c.acts)
        return (f"half|{about.detail}|{verbs}", sorted(things)) if things else None
    if about.code in _GENERAL:
        return f"{about.code}|{about.detail if about.code == 'part' else ''}|{telling}", []
    things = sorted(reading.things.get(about.node) or about.about)
    return (f"{about.code}|{about.detail}|{telling}", things) if things else None


def _habit_for(about: Ambiguity, reading: Reading, context: Context) -> Habit | None:
    if about.severity == "optional" or (question := _question(about, reading, context)) is None:
        return None
    fitting = [
        habit
        for habit in context.recall.habits
        if (habit.key, habit.about) == question
        and set(habit.things) <= set(about.candidates)
        # One earlier answer is a better guess than the default, but no reason not to ask.
        and (habit.settled or about.severity == "important")
    ]
    clause = _clause(reading.clauses, about.node)
    if len(fitting) != 1 or clause is None:
        return None
    picks = fitting[0].things or (about.candidates if about.wants == "entity" else ())
    return None if clause.acts and any(hazardous(context.search.index, i) for i in picks) else fitting[0]


def _nicknames_in(reading: Reading, context: Context) -> Iterator[Ambiguity]:
    index = context.search.index
    for habit in context.recall.habits:
        name = habit.key.removeprefix(NICKNAME)
        for clause in reading.clauses if tuple(name.split()) in index.nicknames else ():
            said = " ".join(name_keys(clause.said, index.pack))
            if clause.ref and habit.things[0] in clause.ref.picked and f" {name} " in f" {said} ":
                candidates = tuple(sorted(pool_of(index, clause).usable))
                allowed = context.speaker.may_name or bool
                yield Ambiguity(
                    "nickname", "device", "optional", "entity", clause.id, "ref", habit.words, tuple(habit.things),
                    tuple(i for i in candidates if allowed(index.home.things[i])), habit=habit.id,
                )  # fmt: skip


def _by_use(about: Ambiguity, context: Context) -> Ambiguity:
    if about.wants != "entity" or about.slot != "ref" or not context.recall.usage:
        return about
    return replace(about, candidates=tuple(sorted(about.candidates, key=lambda i: -context.recall.usage.get(i, 0))))


def recalled(reading: Reading, context: Context) -> Reading:
    """Return a reading with the speaker's habits as its guesses. Its clauses stay as they were said."""
    filled, taken = reading, list[Ambiguity]()
    tried = set[tuple[int, str, str]]()
    while context.recall.habits and (about := next((a for a in filled.ambiguities if a.key not in tried), None)):
        tried.add(about.key)
        habit = _habit_for(about, filled, context)
        if habit is None or not (
            clauses := answer(habit.answer or " , ".join(habit.things), about, filled.clauses, context)
        ):
            continue
        trial = resolve(clauses, context)
        faults = {(a.key, a.code) for a in trial.open("critical") if a.wants == "rephrase" or a.key == about.key}
        if faults <= {(a.key, a.code) for a in filled.ambiguities if a.key != about.key}:
            filled = trial
            severity = "optional" if habit.settled else about.severity
            taken.append(replace(about, severity=severity, habit=habit.id, about=tuple(habit.things) or about.about))
    if filled.risky:
        filled, taken = reading, []
    found = in_order(_by_use(a, context) for a in (*filled.ambiguities, *taken, *_nicknames_in(reading, context)))
    return replace(reading, plan=filled.plan, things=filled.things, ambiguities=found)


def lessons_in(dialogue: Dialogue, clauses: Clauses, firm: bool, context: Context) -> tuple[Lesson, ...]:
    """Return the dialogue's lessons, with one for each question or guess that new clauses settle."""
    lessons = {lesson.about.key: lesson for lesson in dialogue.lessons}
    still = {about.key for about in resolve(clauses, context).ambiguities}
    changed = [clause for clause in clauses if clause not in dialogue.clauses]
    for about in dialogue.reading.ambiguities if dialogue.reading else ():
        timed = (c for c in changed if c.timing and c.timing.start)
        holder = next(timed, None) if about.wants == "time" else _clause(clauses, about.node)
        if holder and about.key not in still and (holder in changed or about.slot == "repeats"):
            overruled = bool(about.habit) and about.severity == "optional"
            lessons[about.key] = Lesson(about, holder.id, firm or overruled or about.code in _NAMING)
    return tuple(lessons.values())


def _time_of(clause: Clause, reading: Reading, wording: Wording) -> str:
    def settled(point: Point) -> str:
        rules = reading.plan.rules
        points = [t.point for rule in rules for t in rule.triggers if isinstance(t, At)]
        points += [p for rule in rules for f in rule.conditions if isinstance(f, Window) for p in (f.start, f.end)]
        if isinstance(point, Clock) and not point.sure:
            halves = {p for p in points if isinstance(p, Clock) and p.seconds % NOON == point.seconds}
            return wording.point(halves.pop()) if len(halves) == 1 else ""
        return wording.point(point)

    if clause.timing is None or clause.timing.start is None or not (start := settled(clause.timing.start)):
        return ""
    if clause.timing.end is None:
        return start
    return (end := settled(clause.timing.end)) and wording.pack.say("fact.window", start=start, end=end)


def _answer_in(about: Ambiguity, clause: Clause, reading: Reading, wording: Wording) -> tuple[str, list[str]]:
    """Return the answer that a question ended up with: in words, or as things."""
    say = wording.pack.say
    if about.slot == "tracker":
        return "", [clause.tracker] if clause.tracker else []
    if about.wants in ("entity", "yes_no"):
        things = reading.things.get(clause.id, ())
        whole = about.code == "all" and set(things) == set(about.candidates)
        return (say("ask.all_spoken"), []) if whole else ("", list(things) if about.slot == "ref" else [])
    if about.wants == "time":
        return _time_of(clause, reading, wording), []
    if about.slot == "repeats":
        return say("labels.once" if reading.plan.once else f"labels.{about.choices[-1]}").lower(), []
    if about.wants == "duration":
        seconds = getattr(clause, about.slot) or 0
        return wording.length(seconds) if seconds > 0 else say("learn.brief") if "brief" in clause.flags else "", []
    units = {"level": "%", "white": "K"}
    amounts = [wording.quantity(a.value, units.get(a.unit or "", a.unit)) for a in clause.amounts]
    return amounts[0] if len(amounts) == 1 else "", []


def taught(dialogue: Dialogue, context: Context, wording: Wording) -> Iterator[tuple[Habit, tuple[str, ...]]]:
    """Yield the habits that a dialogue's answers amount to, as yet with no owner, and what each was chosen among."""
    reading, index = dialogue.reading, context.search.index
    for lesson in dialogue.lessons if reading else ():
        assert reading is not None
        clause, question = _clause(reading.clauses, lesson.holder), _question(lesson.about, reading, context)
        if clause is None or question is None:
            continue
        words, things = _answer_in(lesson.about, clause, reading, wording)
        named = question[0].startswith(NICKNAME)
        if named and (len(things) != 1 or hazardous(index, things[0])):
            continue
        habit = Habit("", "", index.pack.code, question[0], lesson.about.words, words, things, question[1])
        yield replace(habit, count=1 + lesson.firm), () if named else lesson.about.candidates


def described(habit: Habit, wording: Wording) -> str:
    """Return what a habit holds, as part of a sentence."""
    known = wording.home.things
    things, about = (
        wording.pack.listed([wording.name(i) if i in known else i for i in ids]) for ids in (habit.things, habit.about)
    )
    code = habit.key.partition("|")[0]
    form = code if wording.pack.entry(f"learn.{code}") else "words" if habit.words else "other"
    return wording.pack.say(f"learn.{form}", words=habit.words, answer=habit.answer or things, things=about)
