"""The dialogue: a state and a reply make the next state."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from ..account.phrases import idle_in
from ..model.ambiguity import Ambiguity
from ..model.effort import TooMuchWorkError
from ..model.plan import deadline
from ..model.settings import Settings
from ..parsing.parser import parse
from ..reading.ranking import Context, Reading, is_doubtful, rank, resolve
from ..tagging.tagger import taggings_of
from .accounting import LEFT_OUT, answering, heard_in_reply, opened, outcome_of
from .answering import PICKED, TYPED, answer_all, answer_one, by_pressing, option_for
from .corrections import Corrector
from .drafts import Clauses, spans_of
from .habits import lessons_in, recalled
from .intent import intent_of, is_question
from .questions import spoken
from .remarks import command_in, without_leads
from .rounds import advance, asking_about_omissions, decline, wording_for
from .sequel import same_for
from .state import Answer, Dialogue, Option, Question

MAX_CHARACTERS = 1000
MAX_CLAUSES = 40
_MOST_STALLS = 4
_FEWEST_WORDS = 3
_STRAY = ("unknown", "respelled", "joint", "filler", "it", "be", "det")
_LEAST_RIVAL = 0.08
_NOW_OR_LATER = Ambiguity("now_or_later", "intent", "critical", "choice", choices=("now", "automation"))


def readings_of(text: str, context: Context) -> list[Reading]:
    """Return what a request may mean, the likeliest first."""
    return rank(parse(text, context.search), context)


def _is_broken(reading: Reading) -> bool:
    return any(
        found.wants == "rephrase" or found.code.startswith(("missing", "no_")) for found in reading.open("critical")
    )


def _again(dialogue: Dialogue, context: Context, may_pass_on: bool) -> Dialogue:
    """Go on with a repeat of the last request. The other agent is given a plain command in full."""
    reading = resolve(dialogue.clauses, context)
    if may_pass_on and [a.code for a in reading.ambiguities if a.code != "all"] == ["trigger"] and not reading.risky:
        command = wording_for(context, brief=False).steps(reading.plan.rules[0].steps)
        if all(clause.role in ("action", "aside") for clause in dialogue.clauses):
            return replace(dialogue, status="passed_on", request=command)
    return advance(dialogue, context, reading)


def passed_on(text: str, context: Context, settings: Settings) -> Dialogue:
    """Return the dialogue of an ordinary command. It is read only so that "it" can refer to it afterwards."""
    readings = []
    with suppress(TooMuchWorkError), context.search.effort.bounded():
        readings = readings_of(text, context)
    return Dialogue(text, context.asked_at, settings, "passed_on", clauses=readings[0].clauses if readings else ())


def start(
    text: str, context: Context, settings: Settings, may_pass_on: bool = False, matched: bool = False
) -> Dialogue:
    """Begin a dialogue. With `may_pass_on`, a plain command or question ends it as `passed_on`.

    `matched` says that the other agent would take it as a command, with its time or condition as mere text.
    """
    text, wording, context = text.strip(), wording_for(context), replace(context, draft=None)
    say = wording.pack.say
    dialogue = Dialogue(text[:MAX_CHARACTERS], context.asked_at, settings, earlier=context.earlier)
    if len(text) > MAX_CHARACTERS:
        return decline(dialogue, say("reply.too_long", limit=MAX_CHARACTERS), wording)
    if (repeated := same_for(text, context)) is not None:
        account = opened("", (), context).hearing(heard_in_reply(text, (), context))
        return _again(replace(dialogue, clauses=repeated, account=account), context, may_pass_on)
    taggings = taggings_of(text, context.search)
    if sum(span.has("joint", "mark") for span in taggings[0].spans) > MAX_CLAUSES:
        return decline(dialogue, say("reply.too_many_parts"), wording)
    readings = rank(parse(text, context.search), context)
    best = readings[0] if readings else None
    intent = intent_of([tagging.spans for tagging in taggings], best)
    dialogue = replace(dialogue, probability=0, doubted=True, found=tuple((r.shape, r.plan) for r in readings))
    if best is not None:
        puzzled = any(found.code == "not_understood" for found in best.ambiguities)
        dialogue = replace(
            dialogue, clauses=best.clauses, probability=best.probability, shape=best.shape, doubted=puzzled
        )
    if may_pass_on and intent == "plain":
        return replace(dialogue, status="passed_on")
    if intent == "existing":
        return decline(dialogue, say("reply.existing"), wording)
    wished = any("automation" in span for span in taggings[0].spans)
    if best is None or not (wished or any(c.role not in ("unknown", "aside") for c in best.clauses)):
        return decline(dialogue, say("reply.nothing_understood", words=text), wording)
    dialogue = replace(dialogue, account=opened(text, best.clauses, context))
    if may_pass_on and (intent == "doubtful" or (matched and _is_broken(best))):
        options = tuple(Option(say(f"labels.{choice}"), value=choice) for choice in _NOW_OR_LATER.choices)
        asked = Question("q1", _NOW_OR_LATER, say("ask.now_or_later") + "?", options)
        return replace(
            advance(dialogue, context, best), status="asking", round=1, questions=(asked,), speech=asked.text
        )
    # A reading that already admits a gap is asked about as that gap.
    if not _is_broken(best) and is_doubtful([reading.probability for reading in readings], best.risky, settings):
        rivals = [
            r
            for r in readings[:3]
            if r is best
            or (
                r.probability > _LEAST_RIVAL
                and not _is_broken(r)
                and not r.open("critical")
                and not best.open("critical")
            )
        ]
        distinct = {wording.summary(rival.plan): rival for rival in reversed(rivals)}
        if len(distinct) > 1 or not best.open("critical"):
            dialogue = replace(
                dialogue, doubted=True, rivals=tuple(sorted(distinct.values(), key=lambda r: -r.probability))
            )
    return advance(dialogue, context, best)


def _answered(
    dialogue: Dialogue, clauses: Clauses, answers: Sequence[Answer], context: Context, text: str = ""
) -> Dialogue:
    meant = "meant" in without_leads(text, context.search.index.pack, "soften", "refuse", "meant").leads
    dialogue = replace(dialogue, lessons=lessons_in(dialogue, clauses, meant, context))
    keys = {found.key for found in answers}
    asked = [
        [q.about.key in keys for q in dialogue.questions if q.about.severity == s] for s in ("critical", "important")
    ]
    critical, important = (sum(group) / len(group) if group else 0 for group in asked)
    kept = tuple(found for found in answers if found.words)
    account = answering(
        dialogue.account, [asked for asked in dialogue.questions if asked.about.key in keys], clauses, dialogue.clauses
    )
    dialogue = replace(
        dialogue,
        clauses=clauses,
        answers=dialogue.answers + kept,
        shares=(critical, important),
        stalls=0,
        account=account,
    )
    return advance(dialogue, context, improved=True)


def _settle_doubt(dialogue: Dialogue, text: str, context: Context) -> Dialogue | None:
    question = dialogue.questions[0]
    option = option_for(text, question, context)
    if option is None and question.about.code == "reading":
        said = set(text.casefold().split())
        overlaps = sorted(
            ((len(said & set(o.label.casefold().split())), n) for n, o in enumerate(question.options)), reverse=True
        )
        option = (
            question.options[overlaps[0][1]]
            if overlaps[0][0] > overlaps[1][0] and not is_request(text, context)
            else None
        )
    if option is None:
        return None
    if question.about.code == "misheard":
        return start(dialogue.unheard if option.value == "yes" else dialogue.request, context, dialogue.settings)
    if option.value == "now":
        return replace(dialogue, status="passed_on", questions=())
    if option.value == "no" and (other := dialogue.runner_up):
        return advance(other, context)
    if option.value == "no":
        return _afresh(dialogue, context, context.search.index.pack.say("reply.restart"))
    if option.value.isdigit() and dialogue.origins:
        dialogue = replace(dialogue.origins[int(option.value)], round=dialogue.round, questions=dialogue.questions)
    elif option.value.isdigit():
        chosen = dialogue.rivals[int(option.value)]
        account = opened(dialogue.request, chosen.clauses, context)
        dialogue = replace(dialogue, clauses=chosen.clauses, reading=chosen, shape=chosen.shape, account=account)
    return _answered(
        replace(dialogue, rivals=(), origins=(), runner_up=None),
        dialogue.clauses,
        [Answer("", PICKED, question.about.key)],
        context,
    )


def _afresh(dialogue: Dialogue, context: Context, lead: str) -> Dialogue:
    blank = advance(Dialogue("", context.speaker.now, dialogue.settings), context)
    return replace(blank, speech=f"{lead} {blank.speech}")


def is_request(text: str, context: Context) -> bool:
    """Return whether a reply is a whole request of its own, rather than something to add."""
    remark = without_leads(text, context.search.index.pack, "soften", "refuse").text
    spans = spans_of(remark, context)
    if not spans or spans[0].has("joint", "only") or any(span.has("also", "again", "back") for span in spans):
        return False
    for found in parse(remark, context.search)[:1]:
        acts = [c for c in found.clauses if c.acts and "fragment" not in c.flags]
        own = acts and (
            acts[0].role == "message" or (acts[0].ref is not None and acts[0].ref.named and bool(acts[0].verb))
        )
        whens = any(
            (c.role == "state" and c.mark not in ("only", "unless", None))
            or (c.timing and c.timing.kind in ("at", "in", "window"))
            for c in found.clauses
        )
        return bool(own and whens and not any("never" in c.flags for c in acts))
    return False


def stay(dialogue: Dialogue, lead: str, context: Context, prompt: bool = True) -> Dialogue:
    """Say something, and wait for the same reply as before."""
    wording = wording_for(context)
    if dialogue.stalls >= _MOST_STALLS:
        return replace(dialogue, status="cancelled", questions=(), speech=wording.pack.say("reply.cancelled"))
    again = spoken(dialogue.questions, wording) if dialogue.questions else dialogue.closing
    return replace(dialogue, stalls=dialogue.stalls + 1, speech=f"{lead} {again if prompt else ''}".strip())


def obey(command: str | None, dialogue: Dialogue, context: Context) -> Dialogue | None:
    """Carry out what is said to the dialogue itself."""
    wording, proposed = wording_for(context), dialogue.status == "proposed"
    say = wording.pack.say
    if command == "cancel" or (command == "no" and proposed and dialogue.speech == say("reply.what_to_change")):
        return cancel(dialogue, context)
    if command == "restart":
        return _afresh(dialogue, context, say("reply.restart"))
    if command == "repeat":
        return stay(dialogue, dialogue.summary or "", context)
    if command == "why":
        return stay(dialogue, say("reply.why_proposed" if proposed else "reply.why"), context)
    if command == "yaml":
        return replace(stay(dialogue, "" if proposed else say("reply.no_yaml"), context), wants_yaml=proposed)
    if command == "options":
        labels = [option.label for question in dialogue.questions for option in question.options]
        return stay(
            dialogue,
            say("reply.options", options=wording.pack.listed(labels)) if labels else say("reply.no_options"),
            context,
            prompt=not labels,
        )
    if proposed and command in ("yes", "decide"):
        return agree(dialogue, context)
    if command == "no" and (proposed or asks_about_omissions(dialogue)):
        return stay(dialogue, say("reply.what_to_change"), context, prompt=False)
    if command in ("decide", "unsure") and not proposed and not dialogue.rivals:
        only_these = command == "unsure" or any(q.about.severity != "critical" for q in dialogue.questions)
        if only_these and any(q.about.severity == "critical" for q in dialogue.questions):
            return stay(dialogue, say("reply.cannot_guess"), context) if command == "unsure" else None
        return advance(replace(dialogue, go_ahead=True), context)
    return None


def cancel(dialogue: Dialogue, context: Context) -> Dialogue:
    """End the dialogue with nothing saved."""
    return replace(dialogue, status="cancelled", questions=(), speech=context.search.index.pack.say("reply.cancelled"))


def may_save_unattended(dialogue: Dialogue) -> bool:
    """Return whether a proposal is sure and safe enough to save with nobody hearing it read back."""
    reading = dialogue.reading
    if dialogue.status != "proposed" or reading is None or reading.risky or dialogue.draft is not None:
        return False
    unaccounted = any(found.about.wants == "rephrase" for found in dialogue.assumptions)
    return dialogue.confidence >= dialogue.settings.threshold and not unaccounted


def agree(dialogue: Dialogue, context: Context) -> Dialogue:
    """Take a yes, if what was read back still stands in the home as it is now."""
    context = replace(context, draft=dialogue.draft)
    later = replace(context, asked_at=context.speaker.now)
    reading = recalled(resolve(dialogue.clauses, context), context)
    due = deadline(reading.plan, context.speaker.now) if not reading.open("critical") else None
    overdue = due is not None and due <= context.speaker.now
    if dialogue.reading and reading.plan == dialogue.reading.plan and not reading.open("critical") and not overdue:
        return replace(dialogue, status="agreed", reading=reading)
    again = advance(
        replace(dialogue, round=0, asked_at=later.asked_at if overdue else dialogue.asked_at),
        later if overdue else context,
    )
    return replace(again, speech=f"{context.search.index.pack.say('reply.changed')} {again.speech}")


def _hearing_answer(dialogue: Dialogue, text: str, context: Context) -> Dialogue:
    """Put an answer to the account. An option's own label needs no accounting for."""

    def read(words: str) -> object:
        found = answer_all(words, dialogue, context)
        return found and outcome_of(found[0], context)

    if any(option_for(text, asked, context) for asked in dialogue.questions):
        return dialogue
    heard = heard_in_reply(text, idle_in(text, read, context), context)
    return replace(dialogue, account=dialogue.account.hearing(heard))


def _corrected(dialogue: Dialogue, text: str, context: Context) -> Dialogue | None:
    """Take a reply as a remark on the draft; None if nothing can be made of it."""
    if dialogue.reading is None:
        return None
    corrector = Corrector(dialogue.reading, [found.key for found in dialogue.answers], context)
    if (clauses := corrector.revise(text)) is None:
        return None
    unchanged = outcome_of(clauses, context) == outcome_of(dialogue.clauses, context)
    idle = [(0, len(text))] if unchanged else idle_in(text, lambda t: outcome_of(corrector.revise(t), context), context)
    account = dialogue.account.reworded() if asks_about_omissions(dialogue) else dialogue.account
    fresh = replace(
        dialogue,
        round=0 if dialogue.status == "proposed" else dialogue.round - 1,
        rivals=(),
        origins=(),
        shares=(0, 0),
        questions=(),
        shape="",
        account=account.hearing(heard_in_reply(text, idle, context, amends=True)),
    )
    key = next(((c.id, "", "") for c in clauses if c not in dialogue.clauses), (-1, "", ""))
    after = _answered(fresh, clauses, [Answer(text, TYPED, key)], context, text)
    # A remark on a proposal that changes nothing, and is more than agreement, was not understood.
    missed = unchanged and dialogue.status == after.status == "proposed"
    return None if missed and after.account.omissions != dialogue.account.omissions else after


def asks_about_omissions(dialogue: Dialogue) -> bool:
    """Return whether the open question is about words that the account found left out."""
    return any(asked.about.code == LEFT_OUT.code for asked in dialogue.questions)


def to_a_question(dialogue: Dialogue, text: str, context: Context) -> Dialogue | None:
    """Answer a turn that asks something, which never changes a draft. None if it does not ask."""
    pack, spans = context.search.index.pack, spans_of(text, context)
    goes_on = any("asks" in span for span in spans[:-2]) and "asks" not in spans[-1]  # "Did I say on? I meant off."
    if not is_question(spans) or goes_on or without_leads(text, pack, "soften").leads:
        return None
    if dialogue.status == "proposed":
        return stay(dialogue, pack.say("reply.all_it_does", summary=dialogue.summary), context)
    free = any(asked.about.wants in ("text", "trigger", "action", "rephrase") for asked in dialogue.questions)
    return unplaced(dialogue, text, context) if not free and ("question" in spans[0] or "asks" in spans[-1]) else None


def unplaced(dialogue: Dialogue, text: str, context: Context) -> Dialogue:
    """Answer a remark that changed nothing. Unless it is a stray sound, a yes no longer saves the draft as it was."""
    wording, spans = wording_for(context), spans_of(text, context)
    stray = len(spans) < _FEWEST_WORDS and all(span.has(*_STRAY) for span in spans)
    if stray or dialogue.status != "proposed":
        key = "reply.not_a_change" if dialogue.status == "proposed" else "reply.not_an_answer"
        return stay(
            dialogue, wording.pack.say(key, words=text.strip(".!?")), context, prompt=dialogue.status != "proposed"
        )
    return asking_about_omissions(
        replace(dialogue, account=dialogue.account.doubting(text.strip(".!?")), round=0), wording
    )


def _uncaught(dialogue: Dialogue, text: str, context: Context) -> Dialogue:
    # What was only misheard is said again, and costs no round.
    free = context.speaker.aloud or any(
        asked.about.code in ("now_or_later", LEFT_OUT.code) for asked in dialogue.questions
    )
    if dialogue.status == "proposed" or free:
        return unplaced(dialogue, text, context)
    again = advance(dialogue, context)
    return replace(
        again, speech=f"{context.search.index.pack.say('reply.not_an_answer', words=text.strip('.!?'))} {again.speech}"
    )


def reply(dialogue: Dialogue, text: str, context: Context) -> Dialogue | None:
    """Take the user's next turn. None means that it is a new request, which ends this dialogue."""
    pack, text = context.search.index.pack, text.strip()
    dialogue, context = replace(dialogue, wants_yaml=False), replace(context, draft=dialogue.draft)
    if len(text) > MAX_CHARACTERS or len(dialogue.clauses) > 2 * MAX_CLAUSES:
        return stay(dialogue, pack.say("reply.too_long", limit=MAX_CHARACTERS), context)
    command = command_in(text, pack)
    if command not in ("cancel", "restart") and (pressed := by_pressing(dialogue, context)):
        return _answered(dialogue, *pressed, context)
    doubt = (
        bool(dialogue.questions)
        and dialogue.questions[0].about.type == "intent"
        and dialogue.questions[0].about.wants != "rephrase"
    )
    if doubt and (settled := _settle_doubt(dialogue, text, context)):
        return settled
    if asks_about_omissions(dialogue) and command in ("ignore", "yes", "decide"):
        return advance(replace(dialogue, account=dialogue.account.without_doubts(), stalls=0), context, improved=True)
    if obeyed := obey(command, dialogue, context):
        return obeyed
    if answered := to_a_question(dialogue, text, context):
        return answered
    wants = {question.about.wants for question in dialogue.questions}
    if command is None and not wants & {"text", "action"} and is_request(text, context):
        return None
    if not (doubt or asks_about_omissions(dialogue)) and (found := answer_all(text, dialogue, context)):
        return _answered(_hearing_answer(dialogue, text, context), *found, context, text)
    correctable = not dialogue.unheard and command in (None, "all", "once", "daily", "other") and text
    return (correctable and _corrected(dialogue, text, context)) or _uncaught(dialogue, text, context)


def reply_by_id(dialogue: Dialogue, answers: Mapping[str, str], context: Context) -> Dialogue | None:
    """Take answers that are keyed by their question's id."""
    if len(dialogue.questions) == 1:
        return reply(dialogue, answers[dialogue.questions[0].id], context)
    clauses, taken, context = dialogue.clauses, [], replace(context, draft=dialogue.draft)
    for question in dialogue.questions:
        if question.id in answers and (found := answer_one(answers[question.id], question, clauses, context)):
            alone = replace(dialogue, clauses=clauses, questions=(question,))
            dialogue = replace(dialogue, account=_hearing_answer(alone, answers[question.id], context).account)
            clauses = found[0]
            taken.append(found[1])
    return (
        _answered(dialogue, clauses, taken, context) if taken else reply(dialogue, " ".join(answers.values()), context)
    )
