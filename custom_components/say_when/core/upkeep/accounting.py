"""Puts a change to the account."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..account.contents import Contents, contents_of
from ..account.ledger import Account
from ..account.omissions import Heard
from ..account.phrases import idle_in
from ..dialogue.accounting import answering, heard_in_reply
from ..dialogue.answering import option_for
from ..dialogue.state import UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from ..model.change import Change
from ..model.span import Stretch
from ..reading.ranking import Context
from .asking import Asker, RefusedError, UnansweredError
from .finding import naming
from .intents import new_name
from .outcomes import change_of
from .sentence import Sentence

_CHOOSING = ("edit_or_new", "which", "unfound")


def contents_in(entry: Existing) -> Contents:
    """Return everything that an automation holds, and its name."""
    things = {("thing", entity_id) for entity_id in entry.things}
    return contents_of(entry.plan, entry.names.home) | things | {("text", entry.name)}


def pointing_in(text: str, entry: Existing, context: Context) -> list[Stretch]:
    """Return the words that only say which automation is meant, and that it is to change."""
    cues = Sentence(text, context, naming(text, entry, context)).cues
    return [(cue.start, cue.end) for cue in cues if not cue.has("only", "negative")]


def _heard(text: str, entry: Existing, change: Change, read: Callable[[str], object], context: Context) -> Heard:
    sentence = Sentence(text, context, naming(text, entry, context))
    steering = [(cue.start, cue.end) for cue in sentence.cues]
    steering += [(found[0], len(text))] if (found := new_name(sentence)) else []
    named = [(item.start, item.end) for item in sentence.items]
    steering += [
        (span.start, span.end)
        for span in sentence.spans
        if ("noun" in span or (sentence.keeps(span.start) and "vague" not in span))
        and not any(a <= span.start < b for a, b in named)
    ]
    verbs = [text[cue.start : cue.end] for cue in sentence.find(change.kind)]
    idle = idle_in(text, lambda words: (read(words), any(verb in words for verb in verbs)), context)
    # The start of a clause belongs with its end: "only send it | if I'm out".
    breaks = {start for start, _ in sentence.segments} | {len(text)}
    heard = heard_in_reply(text, [(start, end) for start, end in idle if end in breaks], context, amends=True)
    return replace(heard, steering=(*heard.steering, *steering), pointing=heard.pointing if change.after else len(text))


def account_of(upkeep: UpkeepRequest, change: Change, asker: Asker, catalogue: Catalogue, account: Account) -> Account:
    """Return an account with the words of a request, and of its answers, held against the change that it came to."""
    context = asker.context
    entry = next((entry for entry in catalogue.entries if entry.entity_id == change.entity_id), None)
    if entry is None or change.kind == "undo":
        return account
    choices = sum(q.about.code in _CHOOSING and q.about.wants == "choice" for q, _ in asker.taken)

    def read(position: int, words: str) -> Change | None:
        text, *replies = (words if n == position else own for n, own in enumerate((upkeep.text, *upkeep.replies)))
        try:
            return change_of(replace(upkeep, text=text), entry, catalogue, Asker(context, replies[choices:]))
        except UnansweredError, RefusedError:
            return None

    account = account.granting(contents_in(entry)).hearing(
        _heard(upkeep.text, entry, change, partial(read, 0), context)
    )
    for position, (asked, text) in enumerate(asker.taken, 1):
        account = answering(account, [asked]).granting(("thing", entity_id) for entity_id in asked.about.candidates)
        if not option_for(text, asked, context):
            account = account.hearing(_heard(text, entry, change, partial(read, position), context))
    after = contents_in(entry.with_config(change.after or entry.config))
    timed = {("has", "calendar"), ("has", "any time")} if change.until else set()
    return account.settled(after | timed, context)
