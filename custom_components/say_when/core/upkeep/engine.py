"""Every dialogue begins here. One about an existing automation stays; any other goes on as a new request."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ..account.ledger import Account
from ..dialogue import engine, ordinary
from ..dialogue.accounting import admissions, assumed_in
from ..dialogue.mishearing import second_guessed
from ..dialogue.questions import assumption
from ..dialogue.remarks import command_in
from ..dialogue.rounds import asking_about_omissions, decline, wording_for
from ..dialogue.state import Dialogue, Question, UpkeepRequest
from ..existing.catalogue import Catalogue, Existing
from ..existing.configs import SECTIONS, Config, section_key
from ..model.ambiguity import Ambiguity
from ..model.change import Change
from ..model.effort import TooMuchWorkError
from ..model.settings import Settings
from ..reading.confidence import Score
from ..reading.ranking import Context
from .accounting import account_of
from .asking import Asker, RefusedError, UnansweredError
from .editing import edited
from .inquiries import purposed
from .outcomes import work_out
from .read_backs import proposal
from .redrafting import concluded, without_habits
from .routing import upkeep_in
from .safeguarding import safeguarded
from .sentence import Sentence
from .several import amended

_ASKING, _SURE = 0.5, 0.9
_WHOLLY_READ_BACK = ("swap", "copy", "run", "redo")
"""Their words only choose, and they say for themselves what they have left out."""
_REMARK = Ambiguity("remark", "intent", "optional", "rephrase")


def _proposal(dialogue: Dialogue, change: Change, catalogue: Catalogue, context: Context) -> Dialogue:
    """Read a change back, unless words were left out of it that must be asked about first."""
    wording, account = wording_for(context), dialogue.account
    if account.doubts:
        return asking_about_omissions(replace(dialogue, change=change), wording)
    unsaid = [assumption(about, 1, wording) for about in assumed_in(account.earlier, account, wording)]
    remarks = (*unsaid, *admissions(account, len(unsaid) + 1, wording))
    return proposal(replace(dialogue, assumptions=remarks), change, catalogue, context)


def _run(dialogue: Dialogue, upkeep: UpkeepRequest, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Work an upkeep request out as far as its replies go. None means that it is a new request after all."""
    asker = Asker(replace(context, draft=None), list(upkeep.replies))
    blank = replace(dialogue, change=None, summary=None, questions=(), assumptions=(), reading=None, draft=None)
    after = _worked_out(replace(blank, upkeep=upkeep), upkeep, asker, catalogue)
    return after and replace(after, upkeep=after.upkeep and replace(after.upkeep, chosen=asker.chosen))


def _worked_out(dialogue: Dialogue, upkeep: UpkeepRequest, asker: Asker, catalogue: Catalogue) -> Dialogue | None:
    context, wording = asker.context, wording_for(asker.context)
    try:
        done = work_out(upkeep, catalogue, asker)
    except RefusedError as refusal:
        return decline(dialogue, str(refusal), wording)
    except UnansweredError as open_:
        asked = open_.question
        if dialogue.round >= dialogue.settings.max_rounds + len(upkeep.replies) - open_.misheard and (
            open_.misheard or not upkeep.replies
        ):
            return decline(
                dialogue,
                wording.pack.say("upkeep.gave_up", what=wording.pack.say(f"needs.{asked.about.wants}")),
                wording,
            )
        lead = (
            f"{wording.pack.say('reply.not_an_answer', words=upkeep.replies[-1].strip('.!?'))} "
            if open_.misheard
            else ""
        )
        return replace(
            dialogue,
            upkeep=replace(upkeep, replies=upkeep.replies[:-1]) if open_.misheard else upkeep,
            status="asking",
            round=dialogue.round + 1,
            questions=(asked,),
            speech=lead + asked.text,
            closing=asked.text,
            score=Score(_ASKING),
        )
    if done is None:
        return None
    dialogue = replace(dialogue, score=Score(_SURE), stalls=0)
    if not isinstance(done, Change):
        return replace(dialogue, status="answered", upkeep=done)  # the caller has the records to answer it from
    if upkeep.kind.endswith("_many") or upkeep.kind in _WHOLLY_READ_BACK:
        remarks = (Question(f"a{n}", _REMARK, text) for n, text in enumerate(asker.remarks, 1))
        return proposal(replace(dialogue, assumptions=tuple(remarks)), done, catalogue, context)
    account = account_of(upkeep, done, asker, catalogue, dialogue.account)
    return _proposal(replace(dialogue, account=account), done, catalogue, context)


def worked_out_afresh(dialogue: Dialogue, upkeep: UpkeepRequest, context: Context, catalogue: Catalogue) -> Dialogue:
    """Begin an upkeep request again. Its replies are dropped: "the second one" may be another by now."""
    again = _run(replace(dialogue, account=Account()), replace(upkeep, replies=()), context, catalogue)
    return again or engine.start(dialogue.request, context, dialogue.settings)


def begun_as(upkeep: UpkeepRequest, fresh: Dialogue, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Begin a dialogue that takes a request as upkeep."""
    blank = Dialogue(fresh.request, context.asked_at, fresh.settings, earlier=context.earlier, helped=fresh.helped)
    return _run(blank, upkeep, context, catalogue)


def _as_new(dialogue: Dialogue, upkeep: UpkeepRequest, context: Context) -> Dialogue:
    return upkeep.instead or engine.start(dialogue.request, context, dialogue.settings)


def _start(text: str, context: Context, catalogue: Catalogue, fresh: Dialogue) -> Dialogue:
    if len(text) > engine.MAX_CHARACTERS:
        return fresh
    sentence = Sentence(text, context)
    upkeep = purposed(sentence, fresh, catalogue)
    if upkeep is None and (catalogue.entries or catalogue.undoable or fresh.status in ("declined", "passed_on")):
        upkeep = upkeep_in(sentence, fresh, catalogue) if sentence.cues or fresh.status != "passed_on" else None
    return (upkeep and begun_as(upkeep, replace(fresh, request=text), context, catalogue)) or second_guessed(
        fresh, context
    )


def start(
    text: str,
    context: Context,
    catalogue: Catalogue,
    settings: Settings,
    may_pass_on: bool = False,
    matched: bool = False,
) -> Dialogue:
    """Begin a dialogue of either sort."""
    try:
        with context.search.effort.bounded():
            return _start(text.strip(), context, catalogue, engine.start(text, context, settings, may_pass_on, matched))
    except TooMuchWorkError:
        wording = wording_for(context)
        unread = Dialogue(text, context.asked_at, settings, doubted=True)
        return decline(unread, wording.pack.say("reply.too_many_parts"), wording)


def _in_place_of(entry: Existing, new: Config) -> Config:
    """Return an automation that keeps its id and name, and does what a draft does."""
    kept = {
        key: value for key, value in entry.config.items() if key not in {section_key(entry.config, s) for s in SECTIONS}
    }
    return kept | {key: new[key] for key in ("description", *SECTIONS, "mode", "max") if key in new}


def take_place(dialogue: Dialogue, new: Config, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Turn a proposal into a change of the automation that it repeats or opposes."""
    entry = next((entry for entry in catalogue.visible if entry.entity_id == dialogue.rival), None)
    if entry is None:
        return None
    repeats = entry.entity_id in catalogue.off
    change = Change(
        "resume" if repeats else "change",
        entry.entity_id,
        entry.name,
        entry.config,
        None if repeats else _in_place_of(entry, new),
    )
    upkeep = UpkeepRequest("edit", dialogue.request, targets=(entry.entity_id,), chosen=entry.entity_id)
    return proposal(
        replace(dialogue, upkeep=upkeep, reading=None, draft=None, assumptions=(), rival=None),
        change,
        catalogue,
        context,
    )


def agree(dialogue: Dialogue, context: Context) -> Dialogue:
    """Take a yes. Whether a changed automation is still as it was read back is checked as it is written."""
    return replace(dialogue, status="agreed") if dialogue.change else engine.agree(dialogue, context)


def _remarked(dialogue: Dialogue, change: Change, text: str, context: Context, catalogue: Catalogue) -> Dialogue | None:
    """Take a remark on which automations several changes are for, or on what a copy does."""
    entry = next((entry for entry in catalogue.visible if entry.entity_id == change.entity_id), None)
    after = amended(change, text, catalogue, context) if change.kind == "several" else None
    if change.kind == "copy" and entry and change.after:
        with suppress(UnansweredError, RefusedError):
            copy = entry.with_config(entry.with_config(change.after).bare)
            config = edited(copy, text, Asker(context, []), may_ask=False)
            after = replace(change, after=safeguarded(copy.with_config(config), context)) if config else None
    return proposal(replace(dialogue, assumptions=()), after, catalogue, context) if after else None


def _correct(
    dialogue: Dialogue, upkeep: UpkeepRequest, text: str, context: Context, catalogue: Catalogue
) -> Dialogue | None:
    """Take a remark on a proposed change: about another automation, or a further change to this one."""
    change = dialogue.change
    assert change is not None
    if change.kind in ("several", "copy", "run", "redo"):
        if after := _remarked(dialogue, change, text, context, catalogue):
            return after
        return None if engine.is_request(text, context) else engine.unplaced(dialogue, text, context)
    further = UpkeepRequest("remark", text, targets=(change.entity_id,), base=change.after)
    elsewhere = UpkeepRequest(
        upkeep.kind, upkeep.text, (text,), tuple(e.entity_id for e in catalogue.visible), unsure=True
    )
    for attempt, account in ((further, dialogue.account.reworded()), (elsewhere, Account())):
        after = _run(replace(dialogue, round=0, account=account), attempt, context, catalogue)
        if after is not None and after.change != change and (after.change or attempt is further):
            return after if after.status != "declined" else engine.stay(dialogue, after.speech, context)
    return None if engine.is_request(text, context) else engine.unplaced(dialogue, text, context)


def _reply(
    dialogue: Dialogue, text: str, context: Context, catalogue: Catalogue, answers: Mapping[str, str] | None
) -> Dialogue | None:
    upkeep = dialogue.upkeep
    if upkeep is None or dialogue.draft is not None:
        context = without_habits(context) if upkeep else context
        after = engine.reply_by_id(dialogue, answers, context) if answers else engine.reply(dialogue, text, context)
        return after and concluded(after, catalogue, context)
    return _reply_to_upkeep(dialogue, upkeep, text, context, catalogue)


def _reply_to_upkeep(
    dialogue: Dialogue, upkeep: UpkeepRequest, text: str, context: Context, catalogue: Catalogue
) -> Dialogue | None:
    dialogue, pack = replace(dialogue, wants_yaml=False), context.search.index.pack
    command = command_in(text, pack)
    if dialogue.change and engine.asks_about_omissions(dialogue) and command in ("ignore", "yes", "decide"):
        return _proposal(
            replace(dialogue, account=dialogue.account.without_doubts()), dialogue.change, catalogue, context
        )
    if (
        dialogue.status == "proposed"
        and dialogue.change
        and (command in ("yes", "decide") or command_in(text, pack, (dialogue.change.deed,)))
    ):
        return agree(dialogue, context)
    if command_in(text, pack, ("afresh", "no")) == "afresh":
        return _as_new(dialogue, upkeep, context)
    refuses = dialogue.change.deed != "change" if dialogue.change else dialogue.questions[0].about.wants == "choice"
    if command == "restart" or (command == "no" and refuses and not engine.asks_about_omissions(dialogue)):
        return engine.cancel(dialogue, context)
    if command in ("decide", "unsure"):
        return engine.stay(dialogue, pack.say("reply.cannot_guess"), context)
    if obeyed := engine.obey(command, dialogue, context):
        return obeyed
    if answer := engine.to_a_question(dialogue, text, context):
        return answer
    if dialogue.change:
        return _correct(dialogue, upkeep, text, context, catalogue)
    after = _run(dialogue, replace(upkeep, replies=(*upkeep.replies, text)), context, catalogue)
    if after is None:
        return _as_new(dialogue, upkeep, context)
    misheard = after.upkeep is not None and after.upkeep.replies == upkeep.replies
    return None if misheard and engine.is_request(text, context) else after


def _things_in(dialogue: Dialogue, catalogue: Catalogue) -> frozenset[str]:
    if dialogue.upkeep:
        return frozenset().union(*(e.things for e in catalogue.visible if e.entity_id in dialogue.upkeep.targets))
    return frozenset().union(*dialogue.reading.things.values()) if dialogue.reading else frozenset()


def reply(
    dialogue: Dialogue,
    text: str,
    context: Context,
    catalogue: Catalogue,
    answers: Mapping[str, str] | None = None,
    *,
    may_pass_on: bool = False,
    match: ordinary.Match | None = None,
) -> Dialogue | None:
    """Take the user's next turn. None means that it is a new request, which ends this dialogue."""
    dialogue, text = replace(dialogue, handed_over=""), text.strip()
    say = context.search.index.pack.say
    if len(text) > engine.MAX_CHARACTERS:
        return engine.stay(dialogue, say("reply.too_long", limit=engine.MAX_CHARACTERS), context)
    try:
        with context.search.effort.bounded():
            if dialogue.suspended:
                dialogue, left = ordinary.settled(dialogue, text, context)
                if left != text:
                    return dialogue if left is None else _reply(dialogue, left, context, catalogue, None)
                answers = None
            things = _things_in(dialogue, catalogue)
            aside = ordinary.interrupted(dialogue, text, match, things, context) if may_pass_on else None
            return aside or _reply(dialogue, text, context, catalogue, answers)
    except TooMuchWorkError:
        return engine.stay(dialogue, say("reply.too_many_parts"), context)
