"""Puts a draft to the account, and what the account finds into questions and remarks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..account.contents import Contents, Item, contents_of, values_in
from ..account.ledger import Account
from ..account.omissions import Heard
from ..account.sources import Sources
from ..constructs.construct import CONSTRUCTS
from ..model.ambiguity import Ambiguity
from ..model.clause import Clause
from ..model.meaning import leaves_in
from ..model.plan import Ids
from ..model.span import Stretch, blanked, stretches_of
from ..model.values import NOON, Clock, Sun
from ..output.words import Wording
from ..reading.ranking import Context, Reading, in_order, resolve
from .drafts import spans_of
from .remarks import steering_in
from .state import Question

LEFT_OUT = Ambiguity("left_out", "intent", "critical", "rephrase")
_CHECK_OR_DO = Ambiguity("check_or_do", "condition", "critical", "choice", slot="role", choices=("check", "do"))


def _derived(reading: Reading) -> Contents:
    """Return the values that were said, where the plan has others that are worked out from them."""
    leaves = (leaf for leaf in leaves_in(reading.meaning) if leaf.head != "saved")
    worked = (
        own
        for own in leaves
        if own.more
        or CONSTRUCTS[own.head].derives
        or own.flags & {"by", "gradual", "warns", "random", "by_hand", "on_tap", "if_not"}
    )
    return frozenset(item for leaf in worked for item in (("has", "level"), *values_in(leaf)))


def _contents(reading: Reading, context: Context) -> Contents:
    return (
        contents_of(reading.plan, context.search.index.home)
        | _derived(reading)
        | {("thing", entity_id) for things in reading.things.values() for entity_id in things}
    )


def opened(text: str, clauses: Sequence[Clause], context: Context) -> Account:
    """Return the account of a request that has been read as some clauses."""
    passed = [clause.said for clause in clauses if clause.role == "aside" and not clause.leftover]
    passed += [words for clause in clauses for words in clause.ignored]
    account = Account().hearing(Heard(text, stretches_of(text, passed)))
    return account.granting(_contents(resolve(context.earlier, context), context)) if context.earlier else account


def heard_in_reply(text: str, idle: Sequence[Stretch], context: Context, amends: bool = False) -> Heard:
    """Return a reply as the account takes it. One that `amends` something may first say what is wrong with it."""
    acting = len(blanked(text, *idle).rstrip()) if amends else 0
    return Heard(text, tuple(idle), steering_in(text, context.search.index.pack), pointing=acting)


def answering(
    account: Account, answered: Sequence[Question], after: Sequence[Clause] = (), before: Sequence[Clause] = ()
) -> Account:
    """Return the account once some questions are answered: the words that they were about have had their turn."""
    kept, asked_about = {clause.id: clause for clause in after}, {asked.about.node for asked in answered}
    gone = [c.said for c in before if c.id in asked_about and (c.id not in kept or kept[c.id].timing != c.timing)]
    quoted = [asked.about.words for asked in answered if asked.about.words in asked.text]
    halves = (int(asked.about.detail) for asked in answered if asked.about.code == "half")
    chosen: list[Item] = [("clock", seconds + half) for seconds in halves for half in (0, NOON)]
    chosen += [("has", "choice")] if any(asked.options for asked in answered) else []
    return account.quoting(*quoted, *gone).granting(chosen)


def outcome_of(clauses: Sequence[Clause] | None, context: Context) -> object:
    """Return what is equal between drafts that differ only in the words that they keep."""
    if clauses is None:
        return None
    reading = resolve(clauses, context)
    open_ = [(about.code, about.candidates) for about in reading.ambiguities]
    said = [replace(c, said="", id=0) for c in clauses if c.role != "aside" or c.leftover]
    return (said if reading.open("critical") else reading.plan), open_


def _lacks_evidence(clause: Clause, reading: Reading, account: Account, context: Context) -> bool:
    """Return whether the words do not show that a clause is about the things that it was taken to be about."""
    things, home = reading.things.get(clause.id, ()), context.search.index.home
    if not things or (clause.ref and clause.ref.picked):
        return False
    if context.draft is not None and not (clause.ref and clause.ref.named):
        # Its own words must show it, or another step must name it: "the door" of a trigger is no word for the garage.
        shown = Sources(_contents(reading, context), context).evidence_in(spans_of(clause.said, context))
        others = (c for c in reading.clauses if c.ref and c.ref.named)
        shown |= {("thing", i) for other in others for i in reading.things.get(other.id, ())}
        return any(("thing", entity_id) not in shown for entity_id in things)
    if any(("thing", entity_id) not in account.evidenced for entity_id in things):
        return True
    if clause.role != "state":
        return False
    if not (clause.ref or clause.hint or clause.compare or clause.people or clause.option):
        # With no subject of its own, it can only be about what another clause is about.
        return all(set(things).isdisjoint(others) for key, others in reading.things.items() if key != clause.id)
    # One device's sensors tell of different things, so its name does not say which is meant.
    devices = [device for entity_id in things if (device := home.things[entity_id].device)]
    return len(set(devices)) < len(devices) and not any(
        s.has("all", "any") and "article" not in s for s in spans_of(clause.said, context)
    )


def _offer(clause: Clause, things: Ids) -> Ambiguity:
    if len(things) == 1:
        return Ambiguity("unnamed", "device", "critical", "yes_no", clause.id, "ref", candidates=things)
    return Ambiguity("which", "device", "critical", "entity", clause.id, "ref", candidates=things)


def only_states(clause: Clause, context: Context) -> bool:
    """Return whether no verb gave a step. After an order, "the door must be shut" may as well limit it."""
    listed = clause.joint == "and" and "joined" in clause.flags
    if clause.role != "action" or "ordered" in clause.flags or listed:
        return False
    tags = {tag for span in spans_of(clause.said, context) for tag in span.tags}
    return {"modal", "be"} <= tags and "also" not in tags


def _requirements(clauses: Sequence[Clause], context: Context) -> Iterator[Ambiguity]:
    """Yield a question about each such step that follows an order, and has no time or trigger of its own."""
    parts: list[list[Clause]] = []
    for clause in clauses:
        if clause.joint or not parts:
            parts.append([])
        parts[-1].append(clause)
    for before, (clause, *rest) in pairwise(parts):
        follows = any(c.acts for c in before) and clause.joint not in ("then", "otherwise")
        if follows and all(c.id < clause.id for c in rest) and only_states(clause, context):
            yield replace(_CHECK_OR_DO, node=clause.id, words=clause.said)


def _in_words(item: Item, wording: Wording) -> str | None:
    match item:
        case "clock", seconds:
            return wording.point(Clock(seconds))
        case "sun", event:
            return wording.point(Sun(event))
        case "length", seconds:
            return wording.length(round(seconds))
        case "thing", entity_id if entity_id.partition(".")[0] not in ("person", "zone", "tts"):
            return wording.name(entity_id) if entity_id in wording.home.things else None
        case "number", value:
            return wording.quantity(value, None)
    return None


def assumed_in(contents: Contents, account: Account, wording: Wording) -> list[Ambiguity]:
    """Return a remark on the values and things of a result that no words gave."""
    values = sorted(filter(None, (_in_words(item, wording) for item in contents - account.evidenced)))
    return [Ambiguity("unsaid", "intent", "optional", "rephrase", words=wording.pack.listed(values))] if values else []


def checked(account: Account, reading: Reading, context: Context, wording: Wording) -> tuple[Account, Reading]:
    """Return the account of a draft, and the draft with a question or a remark for whatever in it lacks evidence."""
    contents = _contents(reading, context)
    if reading.open("critical"):
        return account.drafting(contents), reading
    # An assumption is read back, and so stands for the things that it is about or for the value that it supplies.
    assumed = {
        ("thing", i) for about in reading.ambiguities for i in about.about if about.wants in ("entity", "choice")
    }
    if _derived(reading):
        assumed |= contents - {("thing", i) for things in reading.things.values() for i in things}
    if any(about.wants != "entity" for about in reading.ambiguities):
        assumed |= {item for item in contents if item[0] != "thing"}
    account = account.settled(contents | assumed, context).granting(assumed)
    if context.draft is not None:
        # Its mentions hold only the speaker's words. A sensor may be known by its kind alone, but not what is acted on.
        shown = (c for c in reading.clauses if c.role != "action" or (c.ref and c.ref.named))
        account = account.granting(("thing", i) for clause in shown for i in reading.things.get(clause.id, ()))
    doubted = [c for c in reading.clauses if context.draft is None or c.role == "action"]
    offers = [_offer(c, reading.things[c.id]) for c in doubted if _lacks_evidence(c, reading, account, context)]
    offers += _requirements(reading.clauses, context) if context.draft is None else ()
    found = offers or assumed_in(contents, account, wording)
    return account, replace(reading, ambiguities=in_order((*reading.ambiguities, *found)))


def _quoted(words: Sequence[str], wording: Wording) -> str:
    return wording.pack.listed([wording.pack.say("account.quoted", words=own) for own in words])


def about_doubts(account: Account, wording: Wording) -> Question:
    """Return the question about the words that were left out and might matter."""
    text = wording.pack.say("account.ask", words=_quoted(account.doubts, wording))
    return Question("q1", replace(LEFT_OUT, words=" / ".join(account.doubts)), text + "?")


def admissions(account: Account, first: int, wording: Wording) -> tuple[Question, ...]:
    """Return what is read back of the words that were left out."""
    words = [omission.words for omission in account.omissions]
    about = replace(LEFT_OUT, severity="optional", words=" / ".join(words))
    return (Question(f"a{first}", about, wording.pack.say("account.admit", words=_quoted(words, wording))),)[
        : len(words)
    ]
