"""Changes a memory, within its bounds."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..language.pack import Pack
from ..model.memory import NICKNAME, Case, Habit, Memory, Recall
from ..reading.similarity import most_similar
from ..tagging.tokens import name_keys

MOST_HABITS_EACH = 200
MOST_HABITS = 1000
MOST_CASES = 300
MOST_TURNS = 300
MOST_USED = 500
_SURE = 3
_FADE_AT = 1000
_DOUBT = 0.5
_ALIKE = 0.75


def recall_for(memory: Memory, owner: str, language: str) -> Recall:
    """Return what may answer for one speaker, as a copy that a thread can read."""
    return Recall(
        [replace(h) for h in memory.habits if (h.owner, h.language) == (owner, language)],
        [replace(c) for c in memory.cases if c.owner == owner and c.automation is not None],
        dict(memory.usage),
    )


def nicknames_in(habits: Sequence[Habit]) -> dict[tuple[str, ...], str]:
    """Return the thing that each nickname stands for."""
    return {
        tuple(h.key.removeprefix(NICKNAME).split()): h.things[0]
        for h in habits
        if h.key.startswith(NICKNAME) and h.settled and h.things
    }


def learn(memory: Memory, habit: Habit, candidates: Sequence[str]) -> Habit | None:
    """Count an answer, in place of any that it contradicts. Returns the habit as it now stands."""
    rivals = [
        h
        for h in memory.habits
        if (h.owner, h.language, h.key, h.about) == (habit.owner, habit.language, habit.key, habit.about)
        # The lamp in the bedroom says nothing about which is meant in the lounge.
        and (not candidates or set(h.things) <= set(candidates))
    ]
    memory.habits = [h for h in memory.habits if h not in rivals]
    if not (habit.answer or habit.things):
        return None
    if same := next((h for h in rivals if (h.answer, h.things) == (habit.answer, habit.things)), None):
        habit = replace(same, count=min(_SURE, max(same.count + 1, habit.count)))
    own = [h for h in memory.habits if h.owner == habit.owner]
    if len(own) >= MOST_HABITS_EACH or len(memory.habits) >= MOST_HABITS:
        memory.habits.remove(own[0] if len(own) >= MOST_HABITS_EACH else memory.habits[0])
    memory.habits.append(habit)
    return habit


def weigh(memory: Memory, habit_ids: Sequence[str], accepted: bool) -> None:
    """Trust assumed habits more for a yes, and a little less for a proposal that was dropped."""
    used = [habit for habit in memory.habits if habit.id in habit_ids and habit.settled]
    for habit in used:
        habit.count = min(_SURE, habit.count + 1) if accepted else habit.count - _DOUBT
    # Those that have gone unused the longest are the first to make room.
    memory.habits = [habit for habit in memory.habits if habit not in used] + used


def keep(memory: Memory, case: Case) -> None:
    """Add a case. One that was not saved casts a little doubt on the past request that is most like it."""
    if case.automation is None:
        alike, past = most_similar(
            case.meaning, [c for c in memory.cases if c.owner == case.owner and c.automation is not None]
        )
        if past is not None and alike > _ALIKE:
            past.success = round(max(0, past.success - 0.1), 3)
    memory.cases = [*(c for c in memory.cases if c.id != case.id), case]
    if len(memory.cases) > MOST_CASES:
        memory.cases.remove(next((c for c in memory.cases[:-1] if not c.reviewed), memory.cases[0]))


def count_use(memory: Memory, entity_id: str) -> None:
    """Note that a thing was used. Old use fades as new use mounts up."""
    usage = memory.usage
    if entity_id not in usage and len(usage) >= MOST_USED:
        del usage[min(usage, key=usage.__getitem__)]
    usage[entity_id] = usage.get(entity_id, 0) + 1
    if usage[entity_id] > _FADE_AT:
        memory.usage = {key: count / 2 for key, count in usage.items()}


def follow_rename(memory: Memory, old: str, new: str) -> None:
    """Give an entity its new id everywhere."""

    def renamed(text: str) -> str:
        return text.removesuffix(old) + new if text == old or text.endswith(f" {old}") else text

    for habit in memory.habits:
        habit.things, habit.about = list(map(renamed, habit.things)), sorted(map(renamed, habit.about))
    for case in memory.cases:
        case.meaning = {renamed(name): weight for name, weight in case.meaning.items()}
        case.person, case.automation = (value and renamed(value) for value in (case.person, case.automation))
    memory.usage = {renamed(key): count for key, count in memory.usage.items()}


def mentions(words: str, pack: Pack) -> Callable[[str], bool]:
    """Return the test for whether a text holds some words, whatever their case or number."""
    keys = [key for key in name_keys(words, pack) if "det" not in pack.phrases.get((key,), {})]
    return lambda text: bool(keys) and f" {' '.join(keys)} " in f" {' '.join(name_keys(text, pack))} "


def forget(memory: Memory, owner: str | None, about: Callable[[str], bool] | None = None) -> list[Habit]:
    """Erase what was learned from one speaker or from all, about some words or altogether. Returns the habits."""

    def goes(whose: str, *texts: str | None) -> bool:
        return owner in (None, whose) and (about is None or any(about(text) for text in texts if text))

    habits = [h for h in memory.habits if goes(h.owner, h.words, h.answer, *h.things, *h.about)]
    cases = [c for c in memory.cases if goes(c.owner, c.enriched_request, c.summary, c.meant)]
    memory.habits = [habit for habit in memory.habits if habit not in habits]
    sessions = {c.id for c in cases} | {t["session_id"] for t in memory.turns if goes(t["owner"], t["said"])}
    erase(memory, sessions)
    if owner is None and about is None:
        memory.usage, memory.weights = {}, {}
    return habits


def erase(memory: Memory, ids: set[str]) -> None:
    """Erase some habits, and the cases and turns of some sessions."""
    memory.habits = [habit for habit in memory.habits if habit.id not in ids]
    memory.cases = [case for case in memory.cases if case.id not in ids]
    memory.turns = [turn for turn in memory.turns if turn["session_id"] not in ids]
