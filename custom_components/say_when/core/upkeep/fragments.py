"""Reads a stretch of a sentence as a new trigger, condition or action, just as a new request would."""

from collections.abc import Iterator
from dataclasses import replace

from ..dialogue.accounting import only_states
from ..dialogue.drafts import Clauses
from ..model.clause import Clause
from ..model.meaning import Group, Leaf, Node, rebuilt
from ..model.mention import Ref
from ..model.plan import Startup
from ..model.span import blanked
from ..parsing.parser import parse
from ..reading.ranking import Context, Reading, resolve
from .amending import answered, with_own_things
from .asking import RefusedError
from .draft import Draft

_START = Clause("state", 1, mark="when", verb="startup")
_PAUSE = Clause("wait", 2, duration=1)
_FIRST_ID = 3
_ROLES = {"triggers": ("state", "time"), "conditions": ("state", "time"), "actions": ("action", "message", "wait")}
HOPELESS = (
    "what",
    "missing",
    "missing_name",
    "no_sensor",
    "no_place",
    "no_person",
    "no_such_person",
    "action_for",
    "action",
    "trigger",
)


def _hosted(section: str, clauses: Clauses) -> Clauses:
    """Put clauses into a whole request, whose other parts are of no account."""
    head, rest = replace(clauses[0], joint="comma", flags=clauses[0].flags - {"sentence"}), clauses[1:]
    if section == "actions":
        return (_START, head, *rest)
    if section == "triggers":
        return (
            replace(head, joint=None, mark="when" if head.role == "state" and not head.delay else head.mark),
            *rest,
            replace(_PAUSE, id=99),
        )
    return (_START, _PAUSE, replace(head, mark="only" if head.role == "state" else None), *rest)


def ends_from(draft: Draft, start: int) -> Iterator[int]:
    """Yield where a fragment may end, the likeliest first."""
    sentence = draft.sentence
    end = sentence.segment(start)[1]
    stops = [
        cue.start
        for cue in sentence.find("old", "edit", "add", "noun", "told", "keep", "piece", within=(start + 1, end))
    ]
    firm = [cue.start for cue in sentence.find("old", within=(start + 1, end)) if not cue.has("former", "bare")]
    stops += [span.start for span in sentence.between(start + 1, end) if span.get("joint") or "mark" in span]
    yield from (stop for stop in sorted({end, *stops}, reverse=True) if stop <= min(firm, default=end))


def words_between(draft: Draft, start: int, end: int) -> str:
    """Return a stretch without the words that only say that it is new, or in which automation."""
    sentence = draft.sentence
    idle = [
        (cue.start, cue.end)
        for cue in sentence.find("add", "noun", "swap", "standing")
        if cue.start > start and "old" not in cue
    ]
    for cue in sentence.find("noun"):
        before = [
            s for s in sentence.before(cue.start)[-2:] if s.has("det", "prep") and sentence.is_near(s.end, cue.start)
        ]
        idle += [(span.start, span.end) for span in before]
    return blanked(sentence.text, *idle)[start:end]


def _context(draft: Draft, section: str) -> Context:
    """Return the context in which "it" is what the automation watches, or acts on."""
    own = draft.existing.things_in("actions" if section == "actions" else "triggers") - draft.home.people
    return replace(draft.context, earlier=(Clause("action", ref=Ref(picked=tuple(sorted(own)))),) if own else ())


def fragment(draft: Draft, section: str, start: int, reach: int = 0) -> tuple[Reading, int] | None:
    """Return the reading of what starts at a position and goes at least some way, and where it ends."""
    context, weights = _context(draft, section), draft.sentence.pack.weights
    remark = draft.sentence.segment(start) != draft.sentence.segments[0] and not draft.sentence.find("add")
    for end in (end for end in ends_from(draft, start) if end >= reach):
        found = []
        expects = {"actions": "action", "triggers": "trigger"}.get(section, "remark")
        for parsed in parse(words_between(draft, start, end), context.search, expects, _FIRST_ID):
            clauses = tuple(c for c in parsed.clauses if c.role != "aside" or c.leftover)
            fits = all(c.role in _ROLES[section] and not c.leftover and not c.flags & {"never"} for c in clauses)
            fits &= not (remark and any(only_states(clause, context) for clause in clauses))
            if clauses and fits and not ("fragment" in clauses[0].flags and section == "actions"):
                reading = with_own_things(draft, resolve(_hosted(section, clauses), context), context)
                if reading.plan.rules and not any(
                    a.wants == "rephrase" or a.code in HOPELESS for a in reading.open("critical")
                ):
                    found.append((parsed.score + sum(weights[f] for f in reading.features), reading))
        if found:
            return max(found, key=lambda entry: entry[0])[1], end
    return None


def settled(draft: Draft, section: str, reading: Reading) -> Reading:
    """Return a fragment's reading, of one rule, once its questions have been answered."""
    reading = answered(draft, reading, _context(draft, section))
    if len(reading.plan.rules) != 1 or (section != "triggers" and reading.plan.rules[0].triggers != (Startup(),)):
        words = " ".join(clause.said for clause in reading.clauses if clause.said)
        raise RefusedError(draft.sentence.pack.say("problem.not_understood", words=words))
    return reading


def nodes_for(reading: Reading, place: str) -> tuple[Node, ...]:
    """Return a settled fragment's triggers or conditions, which mean the same things wherever they are put."""

    def pinned(node: Node) -> list[Node]:
        things = reading.things.get(node.id) if isinstance(node, Leaf) else None
        if isinstance(node, Leaf) and things:
            node = replace(node, ref=replace(node.ref or Ref(), picked=things))
        return [replace(node, id=0)]

    rules = rebuilt(reading.meaning, pinned)["rules"]
    return tuple(node for rule in rules if isinstance(rule, Group) for node in rule[place])
