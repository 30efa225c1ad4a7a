"""Decides whether the rules are sure of a turn. If they are, no other reader is asked."""

from ..account.sources import sort_of
from ..constructs.days import is_about_days
from ..dialogue.answering import option_for
from ..dialogue.drafts import spans_of
from ..dialogue.intent import is_question
from ..dialogue.remarks import command_in
from ..dialogue.rounds import wording_for
from ..dialogue.state import Dialogue
from ..model.meaning import Group, leaves_in, nodes_in
from ..reading.ranking import Context, Reading

_LEAST_PROBABILITY = 0.9
MOST_WORDS = 20
_MOST_IN_A_REPLY = 7
_ONLY_THEY_KNOW = ("which", "all", "half", "how_above", "how_below", "flash", "once", "tracker", "who", "low_battery")
_SMALL = (
    "det", "prep", "locative", "be", "have", "it", "there", "do", "ask", "filler", "who", "tell", "send", "compare",
    "become", "joint", "time", "dur", "amount", "num", "unit",
)  # fmt: skip
"""Words that the read-back has its own way of saying. The account has seen to the values."""
_PLAIN = ("automation", "rule", "unless")
_ORDINARY = (
    "segment", "timing", "message", "literal_name", "action_imperative", "action_after_when", "action_continues",
    "state_finite", "state_sensor", "state_continues", "state_default", "cut_bare", "cut_before_verb", "body_word",
    "body_unopened", "plan_rule", "plan_ambiguous", "plan_gap",
)  # fmt: skip
"""The parser's features of an order with a plain "when". It misreads titles, descriptions and terse notes."""


def _is_echoed(dialogue: Dialogue, reading: Reading, context: Context) -> bool:
    """Return whether what is said back has every telling word of the request: it then needed no interpreting."""
    echo = spans_of(f"{dialogue.speech} . {wording_for(context, brief=False).summary(reading.plan)}", context)
    words, verbs = {word for span in echo for word in span.words}, {span.get("verb") for span in echo}
    asked = {about.node for about in reading.open("critical")}
    verbs |= {clause.verb for clause in reading.clauses if clause.id in asked and clause.acts}
    for span in spans_of(dialogue.request, context):
        small = span.has(*_SMALL) or span.get("mark") in ("when", "if") or span.get("verb") in verbs - {None}
        if not (words.issuperset(span.words) or (small and not span.has("white", "level", "vague"))):
            return False
    return True


def _is_plain(dialogue: Dialogue, context: Context) -> bool:
    """Return whether every word found a place, in a meaning that has no scope to get wrong."""
    reading = dialogue.reading
    if reading is None or dialogue.doubted or dialogue.account.omissions or dialogue.probability < _LEAST_PROBABILITY:
        return False
    groups = [node for node in nodes_in(reading.meaning) if isinstance(node, Group)]
    rules = [node for node in groups if node.head == "rule"]
    if len(rules) != 1 or any(node.head not in _PLAIN or node["remarks"] or node["until"] for node in groups):
        return False
    checked = [node for node in rules[0]["only_if"] if not is_about_days(node)]
    acts = leaves_in(*rules[0]["do"])
    simple = len(rules[0]["when"]) < 2 and len(checked) + len(acts) < 3 and not rules[0].get("reverse")
    open_ = reading.open("critical", "important")
    asks_plainly = len(open_) < 2 and all(about.code in _ONLY_THEY_KNOW for about in open_)
    ordinary = set(reading.features) <= set(_ORDINARY) and not any(c.leftover or c.ignored for c in dialogue.clauses)
    ordered = all("ordered" in leaf.flags for leaf in acts if leaf.role == "action")
    ordered &= not any(c.ref and c.ref.article and len(reading.things.get(c.id, ())) > 1 for c in reading.clauses)
    return simple and asks_plainly and ordinary and ordered and _is_echoed(dialogue, reading, context)


def doubts_request(own: Dialogue, context: Context) -> bool:
    """Return whether a first turn may have been misread. What only the speaker knows, no model does."""
    if own.is_purposed:
        return False
    if own.upkeep:
        wordy = len(own.request.split()) > MOST_WORDS or bool(own.account.omissions)
        return own.upkeep.kind.startswith("edit") or own.upkeep.unsure or wordy or own.status == "declined"
    if own.status == "passed_on":
        spans = spans_of(own.request, context)
        rules = any(span.has("mark", "tell", "keep", "modal") and "ask" not in span for span in spans)
        return bool(own.clauses) and (rules or not is_question(spans)) and (rules or len(own.clauses) > 1)
    if own.status == "declined":
        return bool(own.found) or own.doubted
    return own.is_open and not (len(own.request.split()) <= MOST_WORDS and _is_plain(own, context))


def is_aside(before: Dialogue, own: Dialogue | None) -> bool:
    """Return whether a later turn is an ordinary command, or says whether one was meant for the draft."""
    return bool(before.suspended or (own and (own.suspended or own.handed_over or own.status == "passed_on")))


def doubts_reply(before: Dialogue, own: Dialogue | None, text: str, context: Context, known: bool) -> bool:
    """Return whether a later turn is more than a word to the dialogue, a choice, or a value that found its place."""
    chosen = any(option_for(text, asked, context) for asked in before.questions)
    if chosen or command_in(text, context.search.index.pack) or before.reading is None:
        return False
    if own is None or not known:
        return not known or bool(before.questions)
    if is_aside(before, own):
        return False
    if len(own.answers) <= len(before.answers) or own.account.omissions != before.account.omissions:
        return True
    wanted = {asked.about.wants for asked in before.questions}
    spans = spans_of(text, context)
    new = [clause for clause in own.clauses if all(clause.id != old.id for old in before.clauses)]
    added = any(
        clause.role != "option" and not (clause.role == "time" and wanted & {"time", "trigger"}) for clause in new
    )
    added |= sum(bool(clause.timing and clause.timing.start) for clause in new) > 1
    # "Every two hours" is no name for "Toggle 2".
    refs = {clause.id: clause.ref for clause in before.clauses}
    added |= not wanted and any(map(sort_of, spans)) and any(refs.get(c.id, c.ref) != c.ref for c in own.clauses)
    riders = any(span.has("mark", "not", "never", "only") for span in spans) and "text" not in wanted
    return added or riders or (not wanted and len(spans) > _MOST_IN_A_REPLY)
