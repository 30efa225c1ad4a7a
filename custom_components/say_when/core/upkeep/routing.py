"""Decides whether a sentence is an errand about existing automations, and about which."""

from collections.abc import Sequence

from ..dialogue.state import Dialogue, Errand
from ..existing.catalogue import Catalogue, Existing
from ..existing.replay import entities_in
from ..model.plan import At, Do, Tell, all_steps, all_triggers
from .asking import Asker, RefusedError, UnansweredError
from .choosing import is_value
from .draft import Draft, things_meant
from .editing import edited
from .finding import MARGIN, MOST_OFFERED, Finder, closest, naming
from .intents import inquiry_in, new_name, nouns_in, whole_verb
from .sentence import Sentence
from .values import values_in

_LEAST_UNNAMED, _SURELY = 2.0, 4.5
_ASKS, _WORKS = 1.5, 2.0
_MOST_TRIED = 4


def _can_edit(entry: Existing, sentence: Sentence) -> float:
    """Return how well a sentence works as a change to an automation."""
    try:
        return _WORKS if edited(entry, sentence.whole, Asker(sentence.context, []), may_ask=False) else 0
    except UnansweredError as open_:
        return 0.5 if open_.question.about.wants == "rephrase" else _ASKS
    except RefusedError:
        return 1.0


def _inquiry(kind: str, sentence: Sentence, catalogue: Catalogue) -> Errand | None:
    finder, context, text = Finder(sentence), sentence.context, sentence.whole
    ranked = finder.ranked(catalogue.visible)
    named, asks_why = any(finder.names(entry) for _, entry in ranked), kind.startswith("why")
    spoken_of = named or bool(sentence.find("noun", "told", "plural"))
    mentions = [item.value for item in sentence.items if item.kind == "thing"]
    if (
        kind == "explain"
        and not mentions
        and not ranked
        and catalogue.latest
        and any("it" in s for s in sentence.spans)
    ):
        return Errand(kind, text, targets=(catalogue.latest,))
    if named or (kind == "explain" and spoken_of):
        return Errand(kind if kind != "list" else "explain", text, targets=closest(ranked))
    if kind == "list" and spoken_of and all(item.kind == "person" for item in sentence.items):
        return Errand(kind, text, targets=tuple(entry.entity_id for entry in catalogue.visible))
    # "What turns on the lamp?" is about what automations do; "what happens when …" also about what they watch.
    acts = asks_why or (not spoken_of and not any(span.has("mark", "happen") for span in sentence.spans))

    def meant(entry: Existing) -> set[str]:
        return {i for ref in mentions for i in things_meant(ref, entry.acts_on if acts else entry.things, context)}

    by_things = mentions and not (spoken_of and asks_why)
    fitting = [(score, entry) for score, entry in ranked if (meant(entry) if by_things else score >= _LEAST_UNNAMED)]
    known = any(ref.picked or context.search.matching(ref.terms) for ref in mentions)
    if not (spoken_of or (sentence.find("causes") and known) or (fitting and "showing" not in sentence.cues[0])):
        return None
    things = tuple(sorted({entity_id for _, entry in fitting for entity_id in meant(entry)}))
    targets = closest(fitting, 2 * MARGIN) if not spoken_of or asks_why else tuple(e.entity_id for _, e in fitting)
    return Errand(kind if asks_why else "list", text, targets=targets, things=things)


def _undoing(sentence: Sentence, catalogue: Catalogue) -> Errand | None:
    cue = next(iter(sentence.find("undo")), None)
    if cue is None:
        return None
    opens = [span.has("filler", "joint", "ask", "not") for span in sentence.before(cue.start)]
    regrets = bool(sentence.find("regret") and catalogue.undoable) and not any(
        item.kind in ("point", "length", "amount") for item in sentence.items
    )
    if not (all(opens) or regrets):
        return None
    bare = all(
        span.has("it", "det", "filler", "joint", "ask") for span in sentence.between(cue.end, len(sentence.text))
    )
    if not (regrets or sentence.find("last_change", "noun") or (bare and catalogue.undoable)):
        return None
    named = closest(Finder(sentence).ranked(catalogue.visible))
    return Errand("undo", sentence.whole, targets=named if len(named) == 1 else ())


def _is_whole(sentence: Sentence, fresh: Dialogue) -> bool:
    """Return whether a sentence is a request for a new automation: it says when, and what, and was understood."""
    if fresh.reading is None or not fresh.is_open:
        return False
    edits = {word for cue in sentence.find("amend", "delete", "pause") for word in cue.words}
    return not any(
        a.wants in ("rephrase", "trigger")
        or a.code in ("action", "action_for", "what", "what_time")
        or a.code.startswith("missing")
        or (a.code == "ignored" and not edits.isdisjoint(a.words.lower().replace(",", "").split()))
        for a in fresh.reading.ambiguities
    )


def _does_the_like(fresh: Dialogue, entry: Existing) -> bool:
    """Return whether a new automation would differ from an existing one only in its values and conditions."""

    def outline(found: object) -> object:
        if isinstance(found, Do):
            return found.things, found.command or "on"
        return type(found) if isinstance(found, At | Tell) else frozenset(entities_in(found)) or None

    ours, theirs = (
        {outline(found) for found in (*all_steps(plan), *(source for _, source in all_triggers(plan)))} - {None}
        for plan in (fresh.reading.plan if fresh.reading else entry.plan, entry.plan)
    )
    return fresh.reading is not None and len(ours) > 1 and ours <= theirs


def _contrasts(sentence: Sentence, entry: Existing) -> bool:
    """Return whether a sentence sets something new against how an automation is: "instead", "not 7", "earlier"."""
    draft = Draft(entry, sentence, Asker(sentence.context, []))
    marked = [
        i
        for i in (*values_in(draft), *draft.items("thing"))
        if ((cue := sentence.leading(i, "old")) and ("source" not in cue or sentence.find("amend", "swap")))
        or (i.kind != "thing" and sentence.find("excess"))
    ]
    old = any(
        any(is_value(draft, i, slot) for slot in draft.slots())
        if i.kind != "thing"
        else draft.present(i) and "bare" in (sentence.leading(i, "old") or i.span)
        for i in marked
    )
    return old or any(cue.has("swap") and "amend" in cue for cue in sentence.cues)


def _leads_with(sentence: Sentence, *tags: str) -> bool:
    """Return whether some segment that asks for something opens with a cue: "change …", "stop …"."""
    openers = (
        cue
        for cue in sentence.find(*tags)
        if not cue.has("add", "shift", "bare") or (cue.has("edit") and not cue.has("add", "bare"))
    )
    small = ("filler", "ask", "joint", "do", "it")
    return any(
        all(s.has(*small) for s in sentence.between(sentence.segment(cue.start)[0], cue.start)) for cue in openers
    )


def _is_new(sentence: Sentence, position: int) -> bool:
    """Return whether a position is in an order, or in a "when …," that leads up to one."""
    start, end = sentence.segment(position)
    opens = any("mark" in span for span in sentence.between(start, position))
    words = [span for span in sentence.between(start, position) if not span.has("joint", "filler", "ask")]
    orders = any(span.has("do", "verb", "tell") for span in words[:1])
    return orders or (opens and not any(span.get("joint") == "stop" for span in sentence.between(end, end + 1)))


def _edit_kind(
    sentence: Sentence, fresh: Dialogue, entry: Existing, score: float, works: float, spoken_of: bool
) -> str | None:
    """Return edit or edit_or_new, if a sentence without the word "automation" is about an existing one."""
    contrast = bool(works) and _contrasts(sentence, entry)
    standing = any("standing" in cue and not cue.has("stopping", "bare") for cue in sentence.cues)
    amends = _leads_with(sentence, "amend")
    after = (s for cue in sentence.find("stopping") for s in sentence.between(cue.end, len(sentence.text))[:1])
    stops = any(span.get("form") == "ing" for span in after)
    if fresh.status == "passed_on":
        # A command for now is never taken for a change: "stop the sprinklers", "make the lamp blue".
        lasting = (
            standing
            or stops
            or (contrast and not sentence.context.earlier)
            or (amends and score >= _SURELY and bool(sentence.find("one")))
        )
        valued = any(cue.get("slot") in ("point", "length", "limit", "days") for cue in sentence.cues)
        return (
            "edit" if spoken_of or (lasting and works) or (valued and (amends or standing or works == _WORKS)) else None
        )
    if not _is_whole(sentence, fresh):
        cued = (
            standing
            or contrast
            or sentence.find("amend", "strip", "only", "add", "shift", "regardless", "anytime", "out")
        )
        # "At bedtime set the lamp to 20%" lacks only the hour to be a new request.
        timed = any(
            c.role == "time" and c.timing and c.timing.part and not sentence.before(sentence.whole.find(c.said))
            for c in fresh.clauses
        )
        sure = score >= _SURELY and works == _WORKS and sentence.find("edit") and not timed
        vaguely = (
            sentence.find("comparative", "excess")
            and sentence.find("amend")
            and not any(
                a.wants == "trigger"
                for a in (fresh.reading.ambiguities if fresh.reading and fresh.is_open else ())
                if sentence.find("excess")
            )
        )
        if spoken_of or amends or vaguely or contrast:
            return "edit"
        # One that says when as well as what may be a new request with a word that was not understood.
        both = (
            fresh.is_open
            and any(c.mark in ("when", "if") for c in fresh.clauses)
            and any(c.acts for c in fresh.clauses)
        )
        return None if works < _ASKS or not (cued or sure) else "edit_or_new" if both and not stops else "edit"
    alike = _does_the_like(fresh, entry)
    ceases = _leads_with(sentence, "negative") and any(
        "edit" in cue and "stopping" not in cue for cue in sentence.find("negative")
    )
    if works >= _ASKS and (
        contrast
        or stops
        or sentence.find("ceasing")
        or (spoken_of and (amends or ceases or alike or sentence.find("slot", "strip", "out", "add", "only")))
        or (alike and (amends or ceases))
        or (
            amends
            and works == _WORKS
            and sentence.find("slot")
            and not any("mark" in s or "time" in s for s in sentence.spans if sentence.asks(s.start))
        )
        or (amends and score >= 2 * _SURELY and works == _WORKS and fresh.status == "asking")
    ):
        return "edit"
    shifts = any("comparative" in cue and "amend" in cue for cue in sentence.cues) and not any(
        c.role == "state" or (c.timing and c.timing.kind == "at") for c in fresh.clauses
    )
    forbids = (
        (shifts or any("never" in c.flags for c in fresh.clauses))
        and not entry.acts_on.isdisjoint(i for ids in fresh.reading.things.values() for i in ids)
        if fresh.reading
        else False
    )
    if spoken_of or forbids or (alike and (standing or sentence.find("only", "excess", "add", "lately"))):
        return "edit_or_new" if works >= _ASKS or (spoken_of and alike) else None
    # It tells of the value that is there, and asks for another.
    draft = Draft(entry, sentence, Asker(sentence.context, []))
    told = any(
        not sentence.asks(i.start) and not _is_new(sentence, i.start) and is_value(draft, i, slot)
        for i in values_in(draft)
        for slot in draft.slots()
    )
    return (
        "edit_or_new"
        if works >= _ASKS and told and any(draft.present(i, "actions") for i in draft.items("thing"))
        else None
    )


def _with_latest(sentence: Sentence, ranked: Sequence[tuple[float, Existing]], catalogue: Catalogue) -> Existing | None:
    """Return the automation that the conversation was last about, if that is what "it" is."""
    latest = next((entry for entry in catalogue.visible if entry.entity_id == catalogue.latest), None)
    unrivalled = not ranked or ranked[0][0] < _LEAST_UNNAMED or ranked[0][1] is latest
    cued = sentence.find("amend", "delete", "pause", "resume", "rename", "only", "add", "edit")
    return latest if unrivalled and cued and any("it" in span for span in sentence.spans) else None


def _names_several(sentence: Sentence, ranked: Sequence[tuple[float, Existing]]) -> bool:
    """Return whether a sentence is about more than one automation, so that doing it to one would be half the job."""
    rest = Sentence(sentence.whole, sentence.context, naming(sentence.whole, ranked[0][1], sentence.context))
    segments = {rest.segment(cue.start) for cue in rest.find("delete", "pause", "resume")}
    joined = any(span.get("joint") == "and" for segment in segments for span in rest.between(*segment))
    second = Finder(rest).ranked([entry for _, entry in ranked[1:]]) if joined and rest.named else []
    plural = any(rest.find("plural", "both", within=segment) for segment in segments) and not rest.find("one", "other")
    return len(ranked) > 1 and (plural or any(score >= _SURELY for score, _ in second))


def _waits_for_excess(sentence: Sentence, fresh: Dialogue) -> bool:
    """Return whether "too cold" is a new request's trigger, rather than a complaint about an automation."""
    triggers = [clause.said for clause in fresh.clauses if clause.role == "state" and clause.mark in ("when", "if")]
    amends = sentence.find("amend", "comparative", "old", "delete", "pause", "stopping")
    said = [sentence.whole[cue.start : cue.end] for cue in amends if not cue.has("switching", "off")]
    orders = any("ordered" in clause.flags for clause in fresh.clauses if clause.acts)
    return bool(orders and sentence.find("excess")) and all(any(words in own for own in triggers) for words in said)


def errand_in(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> Errand | None:
    """Return the errand that a sentence is. `fresh` is what it comes to as a new request."""
    if found := _undoing(sentence, catalogue):
        return found
    if kind := inquiry_in(sentence):
        return _inquiry(kind, sentence, catalogue)
    text, renaming, whole = sentence.whole, new_name(sentence), _is_whole(sentence, fresh)
    noun = any(not (whole and "vague" in cue) for cue in nouns_in(sentence, "noun"))
    if not (noun or renaming) and _waits_for_excess(sentence, fresh):
        return None
    finder = Finder(Sentence(text[: renaming[0]], sentence.context) if renaming else sentence)
    ranked = finder.ranked(catalogue.visible)
    # A name that is made of ordinary words can be said without being meant: "turn the porch light on".
    asked = sentence.find(
        "amend",
        "excess",
        "shift",
        "strip",
        "add",
        "only",
        "pause",
        "resume",
        "standing",
        "regardless",
        "anytime",
        "rename",
    )
    asked = [cue for cue in asked if "switching" not in cue]
    named = any(
        finder.names(entry)
        and (
            finder.marks(entry)
            or (not whole and (asked or (fresh.status != "passed_on" and _can_edit(entry, sentence))))
        )
        for _, entry in ranked[:_MOST_TRIED]
    )
    if not (named or whole) and (latest := _with_latest(sentence, ranked, catalogue)):
        ranked, named = [(_LEAST_UNNAMED, latest)], True
    if not ranked:
        everything = tuple(entry.entity_id for entry in catalogue.visible[:MOST_OFFERED])
        verb = whole_verb(text, catalogue.visible[0], sentence) if everything else None
        return Errand(verb or "edit", text, targets=everything, unsure=True) if noun and not whole else None
    if renaming and (noun or named or "weak" not in sentence.find("rename")[0]):
        return Errand("rename", text, targets=closest(ranked))
    told = bool(nouns_in(sentence, "told", "one")) and bool(
        asked or sentence.find("edit", "piece", "out", "negative", "message")
    )
    told = told or any(
        sentence.find("strip", "out", within=sentence.segment(cue.start)) for cue in sentence.find("piece")
    )
    told = told or bool(sentence.find("lifted") and any(len(cue.words) > 1 for cue in sentence.find("out")))
    verb = whole_verb(text, ranked[0][1], sentence)
    lasting = not whole and (
        fresh.status != "passed_on"
        if verb == "pause"
        else verb == "delete"
        and bool(sentence.find("standing", "amend") or (ranked[0][0] >= _SURELY and len(sentence.segments) > 2))
    )
    if verb and (noun or named or told or lasting):
        # In "keep that one and delete the other", the words fit best the one that is to stay.
        targets = closest(ranked, 4 * MARGIN)[::-1] if sentence.find("other") else closest(ranked, 1.5 * MARGIN)
        return Errand("several" if _names_several(sentence, ranked) else verb, text, targets=targets)
    tried = [(score, _can_edit(entry, sentence), entry) for score, entry in ranked[:_MOST_TRIED]]
    score, works, entry = max(tried, key=lambda found: found[0] + found[1])
    # A new request that makes no use of the things in the name has not understood the name.
    unused = fresh.reading is not None and entry.acts_on.isdisjoint(
        i for ids in fresh.reading.things.values() for i in ids
    )
    named = named or (
        finder.names(entry) and (_leads_with(sentence, "amend") or (unused and bool(asked or sentence.find("out"))))
    )
    # "Reading hour -> 9 pm" could as well be a terse new request.
    stretches = naming(text, entry, sentence.context) if finder.names(entry) else []
    heads = any(start == 0 and text[end:].lstrip().startswith(("->", "=>", "→")) for start, end in stretches)
    kind = (
        "edit"
        if noun
        else "edit_or_new"
        if heads and whole and works
        else _edit_kind(sentence, fresh, entry, score, works, named or told)
        if score >= _LEAST_UNNAMED
        else None
    )
    # What reads as a complete new request is only taken for a change if some word says so. "Hasn't" does not.
    contrasts = [cue for cue in sentence.find("bare") if text[cue.start : cue.end].casefold() == " ".join(cue.words)]
    says_so = (
        noun or named or contrasts or sentence.find("amend", "ceasing", "stopping", "former", "add", "out", "keep")
    )
    if kind == "edit" and whole and fresh.status == "proposed" and not says_so:
        kind = "edit_or_new"
    return Errand(kind, text, targets=closest([(fit + edit, own) for fit, edit, own in tried])) if kind else None
