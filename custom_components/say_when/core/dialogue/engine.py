"""The dialogue: a state and a reply make the next state."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.ambiguity import Ambiguity
from ..model.clause import Ref
from ..model.plan import deadline
from ..model.settings import Settings
from ..parsing.parser import parse
from ..resolve.ranking import Context, Reading, is_doubtful, rank, resolve
from ..tagging.tagger import tag
from .answers import Clauses, answer, drop_part, edited, spans_of
from .corrections import Corrector
from .habits import lessons_in, recalled
from .intent import intent_of, is_question
from .picking import position_in
from .questions import spoken
from .remarks import command_in, without_leads
from .rounds import advance, decline, wording_for
from .sequel import same_for
from .state import Answer, Dialogue, Option, Question

MAX_CHARACTERS = 1000
MAX_CLAUSES = 40
_MOST_STALLS = 4
_PICKED, _TYPED = 0.9, 0.85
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


def start(text: str, context: Context, settings: Settings, may_pass_on: bool = False) -> Dialogue:
    """Begin a dialogue. With `may_pass_on`, a plain command or question ends it as `passed_on`."""
    text, wording = text.strip(), wording_for(context)
    say = wording.pack.say
    dialogue = Dialogue(text[:MAX_CHARACTERS], context.asked_at, settings, earlier=context.earlier)
    if len(text) > MAX_CHARACTERS:
        return decline(dialogue, say("reply.too_long", limit=MAX_CHARACTERS), wording)
    if (repeated := same_for(text, context)) is not None:
        return _again(replace(dialogue, clauses=repeated), context, may_pass_on)
    taggings = tag(text, context.search.index)
    if sum(span.has("joint", "mark") for span in taggings[0].spans) > MAX_CLAUSES:
        return decline(dialogue, say("reply.too_many_parts"), wording)
    readings = rank(parse(text, context.search, taggings=taggings), context)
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
    if may_pass_on and intent == "doubtful":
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


def option_for(text: str, question: Question, context: Context) -> Option | None:
    """Return the option that a reply names by its label, its id or its place."""
    plain = text.strip(' .!?"').casefold()
    command = command_in(text, context.search.index.pack)
    for number, option in enumerate(question.options, 1):
        if plain in (option.label.casefold().strip('"'), f"o{number}") or (option.value and option.value == command):
            return option
    if question.about.wants in ("entity", "choice") or question.about.code == "half":
        numbered = any(word.isdigit() for option in question.options for word in option.label.split())
        position = None if numbered and plain.isdigit() else position_in(text, len(question.options), context)
        return (
            None
            if position is None
            or (question.about.code == "half" and not any("ord" in s for s in spans_of(text, context)))
            else question.options[position]
        )
    return None


def _answer_one(text: str, question: Question, clauses: Clauses, context: Context) -> tuple[Clauses, Answer] | None:
    about, option = question.about, option_for(text, question, context)
    command = command_in(text, context.search.index.pack)
    if command == "ignore" or (about.wants == "rephrase" and command == "yes"):
        return drop_part(about, clauses), Answer("", _PICKED, about.key)
    if about.wants == "yes_no" and option is not None and option.value == "no":
        clause = next(c for c in clauses if c.id == about.clause)
        refused = replace(getattr(clause, about.slot) or Ref(), refused=about.candidates)
        return edited(clauses, clause, clause.filled(about.slot, refused)), Answer("", _PICKED, about.key)
    if command is not None and option is None and command not in ("all", "once", "daily") and about.wants != "text":
        return None
    words = " , ".join(option.things) if option and option.things else option.label if option else text
    done = answer(words, about, clauses, context)
    if done is None:
        return None
    picked = [i for c in done if c.id == about.clause and c.ref and about.slot == "ref" for i in c.ref.picked]
    return done, Answer(", ".join(picked) or text.strip(), _PICKED if option or picked else _TYPED, about.key)


def _splits(text: str, context: Context) -> list[tuple[str, str]]:
    """Return the ways to cut a reply in two, the most clearly marked first."""
    spans = spans_of(text, context)
    cuts = []
    for position, span in enumerate(spans[1:], 1):
        before = spans[position - 1]
        if "joint" in span:
            continue
        strength = sum("joint" in s for s in spans[max(0, position - 2) : position]) if "joint" in before else 0
        end = next(s.end for s in reversed(spans[:position]) if "joint" not in s or s is spans[0])
        if strength or span.has("time", "dur", "amount", "color", "mark", "prep", "do", "verb"):
            cuts.append((strength, position, text[:end], text[span.start :]))
    return [(first, second) for _, _, first, second in sorted(cuts, reverse=True)]


def _answer_all(text: str, dialogue: Dialogue, context: Context) -> tuple[Clauses, list[Answer]] | None:
    """Read a reply as the answer to both questions, or else to one."""
    questions, clauses = dialogue.questions, dialogue.clauses
    splits = _splits(text, context) if len(questions) == 2 else []
    for first, second in splits:
        for order in (questions, questions[::-1]):
            if (one := _answer_one(first, order[0], clauses, context)) and (
                two := _answer_one(second, order[1], one[0], context)
            ):
                return two[0], [one[1], two[1]]
    shrugs = [(a, b) for a, b in splits if "decide" in {command_in(part, context.search.index.pack) for part in (a, b)}]
    for part in (*(shrugs[0] if shrugs else ()), text):
        for question in questions:
            if found := _answer_one(part, question, clauses, context):
                return found[0], [found[1]]
    return None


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
    dialogue = replace(
        dialogue, clauses=clauses, answers=dialogue.answers + kept, shares=(critical, important), stalls=0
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
    if option.value == "no":
        return _afresh(dialogue, context, context.search.index.pack.say("reply.restart"))
    if option.value.isdigit():
        chosen = dialogue.rivals[int(option.value)]
        dialogue = replace(dialogue, clauses=chosen.clauses, reading=chosen, shape=chosen.shape)
    return _answered(replace(dialogue, rivals=()), dialogue.clauses, [Answer("", _PICKED, question.about.key)], context)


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
    if proposed and command == "no":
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
    if dialogue.status != "proposed" or reading is None or reading.risky or dialogue.helped:
        return False
    return dialogue.confidence >= dialogue.settings.threshold and all(a.code != "ignored" for a in reading.ambiguities)


def agree(dialogue: Dialogue, context: Context) -> Dialogue:
    """Take a yes, if what was read back still stands in the home as it is now."""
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


def reply(dialogue: Dialogue, text: str, context: Context) -> Dialogue | None:
    """Take the user's next turn. None means that it is a new request, which ends this dialogue."""
    pack, text = context.search.index.pack, text.strip()
    dialogue = replace(dialogue, wants_yaml=False)
    if len(text) > MAX_CHARACTERS or len(dialogue.clauses) > 2 * MAX_CLAUSES:
        return stay(dialogue, pack.say("reply.too_long", limit=MAX_CHARACTERS), context)
    command = command_in(text, pack)
    doubt = (
        bool(dialogue.questions)
        and dialogue.questions[0].about.type == "intent"
        and dialogue.questions[0].about.wants != "rephrase"
    )
    if doubt and (settled := _settle_doubt(dialogue, text, context)):
        return settled
    if obeyed := obey(command, dialogue, context):
        return obeyed
    if dialogue.status == "proposed" and is_question(spans_of(text, context)):
        return stay(dialogue, pack.say("reply.all_it_does", summary=dialogue.summary), context)
    wants = {question.about.wants for question in dialogue.questions}
    if command is None and not wants & {"text", "action"} and is_request(text, context):
        return None
    if dialogue.questions and not doubt and (found := _answer_all(text, dialogue, context)):
        return _answered(dialogue, *found, context, text)
    if dialogue.reading and not dialogue.unheard and command in (None, "all", "once", "daily", "other") and text:
        recent = [found.key for found in dialogue.answers]
        if (clauses := Corrector(dialogue.reading, recent, context).revise(text)) is not None:
            fresh = replace(
                dialogue, round=0 if dialogue.status == "proposed" else dialogue.round - 1, rivals=(), shares=(0, 0)
            )
            key = next(((c.id, "", "") for c in clauses if c not in dialogue.clauses), (-1, "", ""))
            return _answered(
                replace(fresh, questions=(), shape=""), clauses, [Answer(text, _TYPED, key)], context, text
            )
    if dialogue.status == "proposed":
        return stay(dialogue, pack.say("reply.not_a_change"), context, prompt=False)
    # What was only misheard is said again, and costs no round.
    if context.speaker.aloud or dialogue.questions[0].about.code == "now_or_later":
        return stay(dialogue, pack.say("reply.not_an_answer"), context)
    again = advance(dialogue, context)
    return replace(again, speech=f"{pack.say('reply.not_an_answer')} {again.speech}")


def reply_by_id(dialogue: Dialogue, answers: Mapping[str, str], context: Context) -> Dialogue | None:
    """Take answers that are keyed by their question's id."""
    if len(dialogue.questions) == 1:
        return reply(dialogue, answers[dialogue.questions[0].id], context)
    clauses, taken = dialogue.clauses, []
    for question in dialogue.questions:
        if question.id in answers and (found := _answer_one(answers[question.id], question, clauses, context)):
            clauses = found[0]
            taken.append(found[1])
    return (
        _answered(dialogue, clauses, taken, context) if taken else reply(dialogue, " ".join(answers.values()), context)
    )
