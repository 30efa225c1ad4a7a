"""Decides, after each turn, whether to ask, to propose or to give up."""

from dataclasses import replace

from ..bridge.revisions import clauses_of
from ..grounding.risks import harmful_in, risks_of
from ..model.ambiguity import Ambiguity
from ..model.making import INPUT
from ..model.plan import Plan
from ..output.safeguards import after_restart
from ..output.shutoffs import due_at_start
from ..output.words import Wording
from ..reading.confidence import Evidence, Score, as_complete, mentions_in, score
from ..reading.ranking import Context, Reading, resolve
from ..reading.similarity import meaning_of, most_similar
from .accounting import about_doubts, admissions, checked
from .habits import described, recalled
from .questions import assumption, choose, problem_text, question, spoken
from .state import Dialogue, Option, Question

_MOST_WORDS = 30
"""What is spoken at once, leaving room for an apology or a hint."""
DOUBT = Ambiguity("reading", "intent", "critical", "choice")


def wording_for(context: Context, brief: bool = True) -> Wording:
    """Return the wording for a context's home and language."""
    index = context.search.index
    return Wording(index.pack, index.home, context.speaker.now.date(), brief)


def warning_of(plan: Plan, context: Context) -> str:
    """Return the warning for a risky plan."""
    pack = context.search.index.pack
    risks = [pack.say(f"reply.risks.{risk}") for risk in risks_of(context.search.index, plan)]
    return pack.say("reply.risky", risks=pack.listed(risks))


def _score(dialogue: Dialogue, reading: Reading, improved: bool, context: Context) -> Score:
    alike, past = most_similar(meaning_of(reading, context.search.index), context.recall.cases)
    mentions = mentions_in(reading.clauses)
    doubted = bool(dialogue.rivals or dialogue.account.doubts)
    severities = [found.severity for found in reading.ambiguities] + ["critical"] * doubted
    evidence = Evidence(
        len(mentions),
        len(dialogue.enriched_request.split()),
        severities,
        *dialogue.shares,
        [answer.quality for answer in dialogue.answers],
        len(dialogue.answers),
        alike,
        past.success if past else 0,
    )
    result = score(evidence, dialogue.settings)
    if all(severity == "optional" for severity in severities):
        result = max(result, as_complete(evidence, mentions, dialogue.settings), key=lambda found: found.value)
    if improved:
        result.step("not_below_before", max(result.value, dialogue.confidence))
    elif dialogue.score is not None:
        result.step("not_above_before", min(result.value, dialogue.confidence))
    return result


def decline(dialogue: Dialogue, reason: str, wording: Wording) -> Dialogue:
    """End the dialogue, saying why."""
    return replace(dialogue, status="declined", questions=(), speech=wording.pack.say("reply.declined", reason=reason))


def _reason(about: Ambiguity, wording: Wording) -> str:
    if about.wants == "rephrase":
        return problem_text(about, wording)
    if about.code == "missing":
        return wording.pack.say("reply.nothing_like", words=about.words)
    return wording.pack.say("reply.still_missing", what=wording.pack.say(f"needs.{about.wants}"))


def _doubt(dialogue: Dialogue, context: Context) -> Question:
    """Return the question that chooses between readings, named by where they differ."""
    wording, say = wording_for(context), context.search.index.pack.say
    summaries = [wording.summary(rival.plan) for rival in dialogue.rivals]
    if len(summaries) == 1:
        options = (Option(say("labels.yes"), value="yes"), Option(say("labels.no"), value="no"))
        return Question(
            "q1", replace(DOUBT, code="weak", wants="yes_no"), say("ask.weak", summary=summaries[0]) + "?", options
        )
    words = [summary.removesuffix(".").split(", ") for summary in summaries]
    shared = set(words[0]).intersection(*words[1:])
    labels = [", ".join(part for part in parts if part not in shared) for parts in words]
    labels = (
        labels
        if all(labels) and len(set(labels)) == len(labels) and not any(". " in summary for summary in summaries)
        else [summary.removesuffix(".") for summary in summaries]
    )
    listed = wording.pack.listed([f'"{label}"' for label in labels], "or")
    return Question(
        "q1",
        DOUBT,
        say("ask.reading", options=listed) + "?",
        (*(Option(label, value=str(n)) for n, label in enumerate(labels)), Option(say("labels.neither"), value="no")),
    )


def _asking_which(dialogue: Dialogue, context: Context) -> Dialogue:
    asked = _doubt(dialogue, context)
    return replace(dialogue, status="asking", questions=(asked,), speech=asked.text)


def _confirming(dialogue: Dialogue, reading: Reading, context: Context) -> Dialogue:
    """Ask whether a weak reading is right. That costs no round, so it is asked after the last one too."""
    again = min(dialogue.round, dialogue.settings.max_rounds - 1)
    return _asking_which(replace(dialogue, rivals=(reading,), weak=False, round=again), context)


def _propose(dialogue: Dialogue, reading: Reading, context: Context) -> Dialogue:
    wording, say = wording_for(context), context.search.index.pack.say
    habits = {habit.id: habit for habit in context.recall.habits}
    assumptions = tuple(
        assumption(found, n, wording, described(habits[found.habit], wording) if found.habit else None)
        for n, found in enumerate(reading.ambiguities, 1)
    )
    assumptions += admissions(dialogue.account, len(assumptions) + 1, wording)
    unsure = dialogue.confidence < dialogue.settings.threshold
    parts = [say("assisted.helped")] if dialogue.helped else [say("reply.unsure")] if unsure else []
    parts += [wording.summary(reading.plan)]
    if any(asked.about.code == "weak" and parts[-1] in asked.text for asked in dialogue.questions):
        parts = [say("reply.confirmed")]  # it has just been heard, and agreed to
    parts += dict.fromkeys(found.text for found in assumptions)
    dues = due_at_start(wording.home, reading.plan, harmful_in(context.search.index, reading.plan))
    parts += after_restart(wording, reading.plan, dues)
    parts += [warning_of(reading.plan, context)] if reading.risky else []
    summary = wording_for(context, brief=False).summary(reading.plan)
    speech = " ".join([*parts, say("reply.propose")])
    return replace(
        dialogue,
        status="proposed",
        questions=(),
        assumptions=assumptions,
        summary=summary,
        speech=speech,
        closing=say("reply.propose"),
    )


def asking_about_omissions(dialogue: Dialogue, wording: Wording) -> Dialogue:
    """Ask about the words that were left out and might matter."""
    asked = about_doubts(dialogue.account, wording)
    return replace(
        dialogue,
        status="asking",
        round=dialogue.round + 1,
        questions=(asked,),
        assumptions=(),
        summary=None,
        speech=asked.text,
        closing=asked.text,
    )


def advance(dialogue: Dialogue, context: Context, reading: Reading | None = None, improved: bool = False) -> Dialogue:
    """Ground the clauses afresh, and take the next step."""
    wording, settings = wording_for(context), dialogue.settings
    context = replace(context, draft=dialogue.draft)
    reading = reading or resolve(dialogue.clauses, context)
    if dialogue.draft is not None:
        dialogue = replace(dialogue, draft=reading.meaning, clauses=clauses_of(reading.meaning))
        context, reading = replace(context, draft=dialogue.draft), replace(reading, clauses=dialogue.clauses)
    reading = recalled(reading, context)
    account, reading = checked(dialogue.account, reading, context, wording)
    dialogue = replace(dialogue, reading=reading, account=account, assumptions=(), summary=None)
    dialogue = replace(dialogue, score=_score(dialogue, reading, improved, context))
    critical, important = reading.open("critical"), reading.open("important")
    may_ask = dialogue.round < settings.max_rounds and not dialogue.go_ahead
    if dialogue.rivals:
        if dialogue.round >= settings.max_rounds:
            return decline(dialogue, wording.pack.say("reply.nothing_understood", words=dialogue.request), wording)
        return _asking_which(replace(dialogue, round=dialogue.round + 1), context)
    hopeless = next(
        (found for found in critical if found.code in ("missing", "no_speaker", "no_place") and not found.candidates),
        None,
    )
    if (
        hopeless
        and sum(clause.role in ("action", "message", "state") for clause in dialogue.clauses) <= 1
        and not dialogue.answers
    ):
        return decline(dialogue, _reason(hopeless, wording), wording)
    if critical and not may_ask:
        return decline(dialogue, _reason(critical[0], wording), wording)
    if account.doubts and may_ask and not critical:
        return asking_about_omissions(dialogue, wording)
    threshold = settings.threshold - (settings.relaxation if dialogue.answers and not critical else 0)
    open_ = critical + (important if dialogue.confidence < threshold or reading.risky else [])
    if not open_ or not may_ask:
        return _confirming(dialogue, reading, context) if dialogue.weak else _propose(dialogue, reading, context)
    questions = tuple(question(found, n, dialogue.clauses, wording) for n, found in enumerate(choose(open_), 1))
    # Two questions that are too long to hear together are put one by one, and count as one round.
    split = context.speaker.aloud and len(questions) > 1 and len(spoken(questions, wording).split()) > _MOST_WORDS
    questions, rounds = (questions[:1], dialogue.round) if split else (questions, dialogue.round + 1)
    rounds -= questions[0].about.slot.startswith(INPUT) and improved  # a blueprint has as many as it has
    speech = spoken(questions, wording)
    return replace(dialogue, status="asking", round=rounds, questions=questions, speech=speech, closing=speech)
