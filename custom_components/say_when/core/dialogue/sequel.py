"""Reads "the same for the bedroom" as the conversation's last request, about other things."""

from dataclasses import replace
from itertools import takewhile

from ..grounding.pools import pool_of
from ..model.clause import Clause
from ..model.mention import Ref, Term
from ..reading.ranking import Context, resolve
from .additions import add
from .drafts import Clauses, edited, spans_of
from .remarks import without_leads


def _moved(clause: Clause, things: tuple[str, ...], place: tuple[Term, ...], said: str, context: Context) -> Clause:
    """Return a clause about the same sort of thing in another place."""
    index, old = context.search.index, clause.ref or Ref()
    own = tuple(term for term in old.terms if not index.is_place(term))
    sorts = [
        own,
        own[-1:],
        *((Term((c,), c),) for c in sorted(index.home.things[things[0]].kind.concepts - {"sensor"})),
    ]
    usable = pool_of(index, clause).usable
    sort = next((s for s in sorts if s and not context.search.matching(place + s).isdisjoint(usable)), own)
    words = " ".join([said, *(word for term in sort for word in term.words)])
    return replace(clause, ref=Ref(place + sort, words, old.quantity))


def same_for(text: str, context: Context) -> Clauses | None:
    """Return the clauses that a request stands for, if it repeats the last one."""
    remark = without_leads(text, context.search.index.pack, "soften", "same")
    if "same" not in remark.leads or not context.earlier:
        return None
    index, earlier = context.search.index, resolve(context.earlier, context)
    naming = list(takewhile(lambda s: s.has("noun", "det", "id", "also", "filler"), spans_of(remark.text, context)))
    nouns = [span for span in naming if span.has("noun", "id")]
    about = sorted((c for c in earlier.clauses if earlier.things.get(c.id)), key=lambda c: not c.acts)
    if not nouns or not about:
        return None
    terms, said = tuple(s.get("noun") for s in nouns if "noun" in s), remark.text[nouns[0].start : nouns[-1].end]
    ref = Ref(
        terms, said, "many" if "plural" in nouns[-1] else "one", picked=tuple(s.get("id") for s in nouns if "id" in s)
    )
    clauses, first = earlier.clauses, earlier.things[about[0].id]
    if terms and all(term.soft or index.is_place(term) for term in terms):
        for clause in about:
            things = earlier.things[clause.id]
            if index.area_of.get(things[0]) == index.area_of.get(first[0]):
                clauses = edited(clauses, clause, _moved(clause, things, terms, said, context))
    else:
        found = set(ref.picked) or context.search.matching(terms)
        swapped = next((c for c in about if not found.isdisjoint(pool_of(index, c).usable)), about[0])
        for clause in about:
            if earlier.things[clause.id] == earlier.things[swapped.id]:
                clauses = edited(clauses, clause, replace(clause, ref=ref))
    rest = remark.text[naming[-1].end :].strip(" ,.!?")
    return add(rest, resolve(clauses, context), context, refuses=False) if rest else clauses
