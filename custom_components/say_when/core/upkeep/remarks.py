"""Takes a stretch of a sentence as a remark on a draft: a second half, a hold, or a rider after the change itself."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..bridge.revisions import clauses_of
from ..dialogue.corrections import Corrector
from ..model.clause import Clause
from ..model.kinds import Kind
from ..model.meaning import Group, nodes_in
from ..model.plan import Do, Window, all_steps
from ..model.span import Span, at
from ..reading.ranking import Reading, resolve
from ..saved.origins import origin_of
from .amending import amend, meaning_of, with_own_things
from .draft import Draft
from .fragments import HOPELESS, ends_from, words_between
from .whens import is_negated

type Fits = Callable[[Reading, Reading], bool]
"""Returns whether the second reading differs from the first in the way that is looked for."""


def _take(draft: Draft, start: int, ends: Iterator[int], fits: Fits) -> bool:
    """Make the change of the first stretch that is wholly understood and fits, if there is one."""
    meaning = meaning_of(draft)
    context = replace(draft.context, draft=meaning)
    before = resolve(clauses_of(meaning), context)
    for end in ends:
        clauses = Corrector(before, (), context).revise(words_between(draft, start, end))
        if clauses is None or any(c.leftover or c.ignored or c.role == "unknown" for c in clauses):
            continue
        after = with_own_things(draft, resolve(clauses, context), context)
        hopeless = any(about.wants == "rephrase" or about.code in HOPELESS for about in after.open("critical"))
        if not hopeless and fits(before, after):
            amend(draft, after.meaning)
            draft.use(start, end)
            return True
    return False


def _added(before: Reading, after: Reading) -> list[Clause]:
    """Return the new clauses, if nothing else has changed."""
    new = [clause for clause in after.clauses if clause not in before.clauses]
    return new if set(before.clauses) <= set(after.clauses) and not any(map(origin_of, new)) else []


def _halves(reading: Reading) -> int:
    rules = [node for node in nodes_in(reading.meaning) if isinstance(node, Group) and node.head == "rule"]
    return len(rules) + sum(bool(rule["until"]) for rule in rules)


def _pairs(draft: Draft) -> Iterator[tuple[Kind, str, str, bool]]:
    """Yield each thing's kind, its first command, the one that takes that back, and whether that is given already."""
    steps = [step for step in all_steps(draft.existing.plan) if isinstance(step, Do)]
    for entity_id in dict.fromkeys(i for step in steps for i in step.things):
        kind, own = draft.home.things[entity_id].kind, [step.command for step in steps if entity_id in step.things]
        if (first := kind.command_for(own[0] or "on")) and (opposite := kind.commands[first].opposite):
            yield kind, first, opposite, opposite in own


def _until_starts(draft: Draft) -> Iterator[Span]:
    """Yield each "until" that is said of what is done: "keep it on until", but not "wait until"."""
    sentence, pairs = draft.sentence, list(_pairs(draft))
    # Beside a stretch of the day or an ending that is there, the words are about that one.
    bounded = any(isinstance(like, Window) for part in draft.parts("conditions") for like in part.like)
    if bounded or sentence.find("only") or any(given for *_, given in pairs):
        return
    for span in sentence.spans:
        if span.get("mark") == "until" or getattr(span.get("time"), "kind", None) == "until":
            before = sentence.between(sentence.segment(span.start)[0], span.start)
            said = any(kind.command_for(s.get("verb")) == first for s in before[-3:] for kind, first, *_ in pairs)
            yield from [span] if said and not any("wait" in s for s in before) else []


def _undoing_starts(draft: Draft) -> Iterator[Span]:
    """Yield the first word of each order to undo what is done. That an automation "goes off" is none."""
    sentence = draft.sentence
    adds = sentence.find("add") and not any(part.kind == "trigger" for part in draft.parts("conditions"))
    undoings = [(kind, opposite) for kind, _, opposite, given in _pairs(draft) if adds or not given]
    for position, span in enumerate(sentence.spans):
        if any(kind.command_for(span.get("verb")) == command for kind, command in undoings):
            verbs = [s for s in sentence.between(sentence.segment(span.start)[0], span.start) if "do" in s]
            alone = "particle" not in span or "do" in span or "again" in at(sentence.spans, position + 1)
            yield from [*verbs[-1:], *([span] if alone else [])]


def add_half(draft: Draft) -> None:
    """Take "and turn it off when the motion stops", or "on until midnight", as the end of what the automation does."""
    sentence = draft.sentence
    swaps = any("amend" in cue for cue in sentence.find("swap")) or any("former" not in c for c in sentence.find("old"))
    if swaps or sentence.find("excess", "shift"):
        return
    for span in (*_undoing_starts(draft), *_until_starts(draft)):
        asks = sentence.asks(span.start) and not draft.is_used(span.start) and not is_negated(draft, span.start)
        ends = ends_from(draft, span.start)
        if asks and _take(draft, span.start, ends, lambda a, b: bool(_added(a, b)) and _halves(b) > _halves(a)):
            return


def _only_holds(before: Reading, after: Reading) -> bool:
    pairs = zip(before.clauses, after.clauses, strict=False)
    changed = [(old, new) for old, new in pairs if old != new]
    holds = all(old.mark == "when" and old == replace(new, duration=None) for old, new in changed)
    return len(before.clauses) == len(after.clauses) and bool(changed) and holds


def add_hold(draft: Draft) -> None:
    """Take "only if it stays so for 10 minutes" as how long a trigger's state must last."""
    sentence = draft.sentence
    for item in draft.items("length"):
        first, end = sentence.segment(item.start)
        marks = [span for span in sentence.between(first, item.start) if span.get("mark") in ("if", "when", "only")]
        if marks and sentence.asks(item.start) and not is_negated(draft, marks[-1].start):
            ends = (own for own in ends_from(draft, marks[-1].start) if item.end <= own <= end)
            _take(draft, marks[-1].start, ends, _only_holds)


def _is_rider(before: Reading, after: Reading) -> bool:
    """Return whether something is ordered, or required of another. What the speaker must do is their reason."""
    new = _added(before, after)
    return bool(new) and all(
        "ordered" in c.flags or (c.role == "state" and not {"me", "us"} & set(c.people)) for c in new
    )


def add_rider(draft: Draft) -> None:
    """Take what follows a change, and is an order or a requirement, as something to add."""
    sentence = draft.sentence
    rest = sentence.between(draft.used_up_to, len(sentence.text)) if draft.changed else []
    start = next((n for n, span in enumerate(rest[:-1]) if span.get("joint") in ("and", "comma", "stop")), None)
    if start is None or sentence.keeps(rest[start + 1].start) or sentence.find("reason"):
        return
    joint, words = rest[start], rest[start + 1 :]
    orders = joint.get("joint") == "and" and "verb" in words[0] and sentence.asks(joint.start)
    if orders or {"modal", "be"} <= {tag for span in words for tag in span.tags}:
        _take(draft, joint.start if orders else words[0].start, iter([len(sentence.text)]), _is_rider)
