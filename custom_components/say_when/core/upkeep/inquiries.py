"""Decides whether a sentence is a question about the automations, a follow-up, an order for several, or an undo."""

import re
from collections.abc import Iterator, Sequence
from itertools import batched

from ..dialogue.intent import is_question
from ..dialogue.remarks import command_in
from ..dialogue.state import Dialogue, UpkeepRequest
from ..existing.catalogue import Catalogue
from ..model.span import Span, Stretch
from ..reading.ranking import Context
from .finding import Finder, closest
from .intents import leads_with, nouns_in
from .purposes import OTHER, purposes_of
from .sentence import Sentence
from .subjects import OF_ALL, QUESTIONS, Subjects

_MOST_OTHER = 0.6
"""A sentence is tried as each of its likelier purposes, unless it is at least this likely to have none."""
_MOST_OTHER_OF_A_CHANGE = 0.3
"""The same for a sentence with words that ask for a change."""
_LEAST, _SURELY = 0.08, 0.9
_LONGEST = 400
_BREAK = re.compile(r"[.!?,;]+ ")


def _names_in(sentence: Sentence, catalogue: Catalogue) -> list[Stretch]:
    """Return where automations' whole names are, in a sentence that asks or orders something."""
    if not (is_question(sentence.spans) or sentence.find("pause", "resume", "delete")):
        return []
    finder = Finder(sentence)
    said = {own for entry in catalogue.visible if finder.names(entry) for own in finder.where_said(entry)[:1]}
    return sorted((a, b) for a, b in said if not any(c < b and a < d and (d - c, c) > (b - a, a) for c, d in said))


def _purposes(sentence: Sentence, fresh: Dialogue, names: Sequence[Stretch]) -> tuple[dict[str, float], float]:
    """Return how likely each purpose is, and below what likelihood of none they are tried."""
    pack, text = sentence.pack, sentence.whole
    purposes = purposes_of(text, pack)
    if purposes[OTHER] >= _MOST_OTHER and names:
        # The model knows no home, so it is told what a name stands for.
        edges = [0, *(edge for own in names for edge in own), len(text)]
        purposes = purposes_of(pack.say("told.this").join(text[a:b] for a, b in batched(edges, 2, strict=True)), pack)
    if purposes[OTHER] < _MOST_OTHER or len(text) > _LONGEST:
        return purposes, _MOST_OTHER
    # A story can drown out the question that ends or begins it.
    starts = sorted({*(found.end() for found in _BREAK.finditer(text)), *(cue.start for cue in sentence.find("why"))})
    parts = [text[own:] for own in starts if len(text[own:].split()) > 2][::-1][:2]
    parts += [text[: starts[0]]] if starts and is_question(sentence.spans) else []
    for part in parts:
        last = purposes_of(part, pack)
        if (
            (best := next(iter(last))) in QUESTIONS
            and last[best] > _SURELY
            and not (fresh.status == "proposed" and fresh.confidence > _SURELY)
        ):
            return last, _MOST_OTHER
    # A question about "the … automation" is no order and no new request, whatever else it is.
    asks = (
        bool(sentence.find("noun", "why"))
        and is_question(sentence.spans)
        and not sentence.find("amend", "delete", "rename")
    )
    return (
        ({kind: own for kind, own in purposes.items() if kind in (OTHER, *QUESTIONS)}, _SURELY)
        if asks
        else (purposes, _MOST_OTHER)
    )


def _shows_a_purpose(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> bool:
    """Return whether anything but the model speaks against a sentence's being a new request."""
    asks = "?" in sentence.whole or is_question(sentence.spans) or any("question" in span for span in sentence.spans)
    speaks_of_some = nouns_in(sentence, "noun", "told", "one") or sentence.find(
        "why", "pause", "resume", "delete", "everywhere"
    )
    if asks or speaks_of_some or catalogue.topic.kind or not fresh.is_open:
        return True
    return any(map(Finder(sentence).names, catalogue.visible))


def _likely(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> Iterator[str]:
    """Yield the purposes that a sentence may have. "What about the hall?" has that of the question before."""
    opens = [cue for cue in sentence.find("likewise") if not sentence.before(cue.start)]
    rest = sentence.between(opens[0].end, len(sentence.text)) if opens else ()
    if (
        opens
        and catalogue.topic.kind in QUESTIONS
        and not any(s.has("verb", "do", "aux", "be", "question") and "noun" not in s for s in rest)
    ):
        yield catalogue.topic.kind
    # Whatever else "copy Porch on for …" goes on to say, it is no change to the original.
    if leads_with(sentence, sentence.find("copy_verb")) and any(map(Finder(sentence).where_said, catalogue.visible)):
        yield "copy"
    if catalogue.topic.offers and sentence.find("mending"):
        yield "fix"
    names = _names_in(sentence, catalogue)
    for verb in ("pause", "resume", "delete") if names[1:] or sentence.find("touching") else ():
        if leads_with(sentence, sentence.find(verb)) and not sentence.find("source", "piece", "other", "keep"):
            yield f"{verb}_many"
    purposes, most = _purposes(sentence, fresh, names)
    asks = is_question(sentence.spans) or "?" in sentence.whole[-2:]
    if not sentence.find("why") and (
        sentence.find("amend", "piece") or (not asks and sentence.find("add", "negative"))
    ):
        most = min(most, _MOST_OTHER_OF_A_CHANGE)
    if purposes[OTHER] < _LEAST or (purposes[OTHER] < most and _shows_a_purpose(sentence, fresh, catalogue)):
        yield from (kind for kind, own in purposes.items() if kind != OTHER and own >= _LEAST * (1 - purposes[OTHER]))


def purposed(sentence: Sentence, fresh: Dialogue, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the upkeep request of a sentence whose purpose is plain, if the home has what it is about."""
    # "Why is it so late? Change it to 6" ends in what is wanted.
    orders = sentence.find("amend", "delete", within=sentence.segment(len(sentence.text.rstrip(" .!?")) - 1))
    ordered = len(sentence.segments) > 1 and not sentence.text.endswith("?") and leads_with(sentence, orders)
    kinds = [kind for kind in _likely(sentence, fresh, catalogue) if not (ordered and kind in QUESTIONS)]
    subjects = Subjects(sentence, catalogue) if kinds else None
    return next(filter(None, (subjects.for_purpose(kind, fresh) for kind in kinds if subjects)), None)


def passes_over(text: str, context: Context) -> bool:
    """Return whether a reply to a suggestion asks for the next one, or dismisses it."""
    pack = context.search.index.pack
    purposes = purposes_of(text, pack)
    return (
        command_in(text, pack) in (None, "ignore", "decide")
        and purposes["more"] + purposes["dismiss"] + purposes["suggest"] > 1 / 2
    )


def inquiry_about(kind: str, sentence: Sentence, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the inquiry of a sentence that another reader has taken for a list, or for a why."""
    subjects = Subjects(sentence, catalogue)
    if kind != "list":
        return subjects.of_things(kind)
    likeliest = next(own for own in purposes_of(sentence.whole, sentence.pack) if own in (*OF_ALL, "controls", "uses"))
    return subjects.of_all(likeliest) if likeliest in OF_ALL else subjects.of_things(likeliest)


def _is_denied(sentence: Sentence, cue: Span) -> bool:
    return any(span.has("not", "never") and span.has("aux", "do", "modal") for span in sentence.before(cue.start)[-2:])


def undo_in(sentence: Sentence, catalogue: Catalogue) -> UpkeepRequest | None:
    """Return the upkeep request of a sentence that asks to take a change back."""
    cue = next(iter(sentence.find("undo")), None)
    if cue is None:
        return None
    opens = [span.has("filler", "joint", "ask", "not") for span in sentence.before(cue.start)]
    regrets = bool(sentence.find("regret") and catalogue.undoable) and not any(
        item.kind in ("point", "length", "amount") for item in sentence.items
    )
    bare = all(
        span.has("it", "det", "filler", "joint", "ask") for span in sentence.between(cue.end, len(sentence.text))
    )
    # Whatever is exclaimed before "undo that", if it names nothing.
    if not (
        all(opens) or regrets or (bare and catalogue.undoable and not sentence.items and not _is_denied(sentence, cue))
    ):
        return None
    if not (regrets or sentence.find("last_change", "noun") or (bare and catalogue.undoable)):
        return None
    named = () if bare and not regrets else closest(Finder(sentence).ranked(catalogue.visible))
    return UpkeepRequest("undo", sentence.whole, targets=named if len(named) == 1 else ())
