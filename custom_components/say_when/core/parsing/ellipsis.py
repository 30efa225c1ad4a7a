"""Completes clauses from their neighbours: "the TV and the lamp" share a verb, "hall and kitchen lights" a noun."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.clause import Clause
from ..model.mention import Ref
from ..tagging.index import Search
from .references import LINK, echoes, exceptions, headings, occasions, second_thoughts, sequels


def _neighbour(clauses: Sequence[Clause], position: int, step: int, role: str) -> int | None:
    """Return the nearest clause that says what its list-mates do, stepping over times and bare names."""
    position += step
    while 0 <= position < len(clauses):
        clause = clauses[position]
        if step > 0 and (
            clause.mark in ("when", "if", "only", "unless", "while", "until") or "sentence" in clause.flags
        ):
            return None
        if clause.role == role and "fragment" not in clause.flags:
            return position
        if clause.role not in (role, "time", "option") or (step < 0 and role == "state" and clause.mark):
            return None
        position += step
    return None


def share_noun(ref: Ref, mate: Ref | None, search: Search) -> Ref:
    """Give "hall" the "lights" of "kitchen lights"."""
    places = search.index.pack.groups["places"]
    if (
        mate is None
        or not ref.terms
        or any(search.index.of_nature(t.concept or "") for t in ref.terms if t.concept not in places)
    ):
        return ref
    if tuple(word for term in ref.terms for word in term.words) in search.index.by_name and not _is_place(ref, search):
        return ref
    head = [term for term in mate.terms if term.concept not in places and not term.soft]
    for terms in ((*ref.terms, *head[-1:]), (*ref.terms, *head[:1])):
        if head and (len(mate.terms) > 1 or mate.owner) and search.matching(terms):
            quantity = "many" if mate.quantity == "many" and ref.quantity == "one" else ref.quantity
            return replace(ref, terms=tuple(dict.fromkeys(terms)), quantity=quantity)
    return ref


def _is_place(ref: Ref, search: Search) -> bool:
    words = tuple(word for term in ref.terms for word in term.words)
    places = search.index.pack.groups["places"]
    return bool(words) and (words in search.index.areas or all(t.concept in places or t.soft for t in ref.terms))


def _inherit(fragment: Clause, source: Clause, search: Search) -> Clause:
    ref = fragment.ref and share_noun(fragment.ref, source.ref, search)
    people = fragment.people or source.people
    return replace(
        source,
        ref=source.ref if fragment.people else ref,
        people=people,
        said=fragment.said,
        joint=fragment.joint,
        mark=fragment.mark,
        delay=fragment.delay or (source.delay if source.role == "state" else None),
        ignored=fragment.ignored,
        leftover=fragment.leftover,
        flags=source.flags - LINK | fragment.flags - {"fragment"} | {"listed"},
    )


def _complete_action(clauses: list[Clause], position: int, search: Search) -> Clause:
    clause = clauses[position]
    before, after = _neighbour(clauses, position, -1, "action"), _neighbour(clauses, position, 1, "action")
    following = next((c for c in clauses[position + 1 :] if "within" not in c.flags), None)
    last = next((c for c in reversed(clauses[:position]) if "within" not in c.flags), None)
    speaks = clause.ref is not None and any(
        kind.id in ("player", "satellite") for kind in search.kinds(clause.ref.terms)
    )
    if last is not None and last.verb == "speak" and speaks and clause.joint in ("and", "comma") and after is None:
        return replace(last, ref=clause.ref, joint="and", said=clause.said, flags=frozenset())
    later = next((c for c in clauses[position + 1 :] if c.acts and "fragment" not in c.flags), None)
    headed = following is not None and "colon" in following.flags and later is not None
    waits = later is not None and later.role == "action" and not (later.ref and later.ref.named)
    if before is not None and not headed and clause.joint != "arrow":
        trails = after is not None and not {"verb_first"} & (clauses[before].flags | clauses[after].flags)
        return _inherit(clause, clauses[after if trails and after and not waits else before], search)
    if (
        after is not None
        and not (headed or waits)
        and following is not None
        and following.joint in ("and", "comma", "or")
    ):
        shared = _inherit(clause, clauses[after], search)
        if following.joint != "comma" or not (shared.ref and _is_place(shared.ref, search)):
            return shared
    if later is not None or "automation" in clause.flags:
        return replace(clause, role="topic")
    return clause


def _complete_state(clauses: list[Clause], position: int, search: Search) -> Clause:
    clause = clauses[position]
    following = clauses[position + 1] if position + 1 < len(clauses) else None
    after = (
        _neighbour(clauses, position, 1, "state") if following and following.joint in ("and", "or", "comma") else None
    )
    before = _neighbour(clauses, position, -1, "state") if clause.joint in ("and", "or", "comma") else None
    for source in (clauses[n] for n in (after, before) if n is not None):
        shared = _inherit(clause, source, search)
        kinds = search.kinds(shared.ref.terms) if shared.ref and shared.ref.terms else ()
        fits = source.compare or source.people or source.verb == "finish" or not kinds
        if source.option and not any(kind.id in ("select", "climate", "alarm", "event") for kind in kinds):
            continue
        if (source.compare or source.people) and "sensor" in clause.flags and any(kind.default for kind in kinds):
            continue
        if bool(clause.people) <= bool(source.people) and (fits or any(k.state_for(source.verb) for k in kinds)):
            return shared
    return replace(clause, leftover=clause.said) if clause.people else clause


def _merge(first: Clause, second: Clause) -> Clause | None:
    """Join two clauses that say one thing between them."""
    if first.role != second.role or second.mark or second.leftover or first.leftover:
        return None
    unnamed = not (second.ref and second.ref.named)
    if first.role == "state" and first.people and second.people and "listed" in first.flags and second.joint != "comma":
        flags = first.flags | ({"both"} if second.joint == "and" else set())
        return replace(first, people=first.people + second.people, flags=flags - {"listed"})
    vague = first.role == "state" and first.compare and not first.amounts and second.amounts and second.joint != "or"
    if vague and (unnamed or second.ref == first.ref or not (first.ref and first.ref.named)):
        ref = first.ref if unnamed else second.ref
        return replace(
            second,
            ref=ref,
            joint=first.joint,
            mark=first.mark,
            measure=second.measure or first.measure,
            flags=first.flags,
        )
    if (
        first.role == "state"
        and "fragment" in first.flags
        and not first.people
        and unnamed
        and second.joint in ("arrow", "comma")
    ):
        return replace(second, ref=first.ref, joint=first.joint, mark=first.mark)
    if (
        first.role == "action"
        and first.ref is None
        and first.verb
        and "listed" in second.flags
        and second.joint == "comma"
    ):
        return replace(second, joint=first.joint)
    if first.role == "message" and ("unnamed" in first.flags | second.flags) and not (first.text and second.text):
        return (
            replace(first, text=first.text or second.text, flags=(first.flags | second.flags) - {"unnamed"})
            if first.people == second.people or not second.people
            else None
        )
    return None


def _share_predicate(clauses: list[Clause], search: Search) -> None:
    """Spread one verb over a list and its value back over it: "dim A and B to 30%", "turn A and B off"."""
    for position in reversed(range(1, len(clauses))):
        clause, before = clauses[position], _neighbour(clauses, position, -1, "action")
        if clause.role != "action" or before is None or not (clause.ref and clause.ref.named):
            continue
        first = clauses[before]
        if (
            clause.flags & {"verb_first", "do", "fragment"}
            or clause.joint not in ("and", "comma", "or")
            or not first.ref
        ):
            continue
        valued = bool(first.amounts or first.color or first.option)
        if "verb_first" not in first.flags or (first.verb and clause.verb and first.verb != clause.verb):
            continue
        if first.verb in ("off", "stop") and (clause.amounts or clause.color or clause.option):
            continue  # "turn the lamp off and the heating to 17"
        if clause.verb is None and not (valued and (clause.amounts or clause.color)):
            clauses[position] = clause = replace(clause, verb=first.verb, hint=first.hint)
        if valued or first.duration or (first.verb and any(c.role == "time" for c in clauses[before:position])):
            continue
        shared = replace(
            first, ref=share_noun(first.ref, clause.ref, search), verb=clause.verb, duration=clause.duration
        )
        alike = not set(search.kinds(shared.ref.terms if shared.ref else ())).isdisjoint(
            search.kinds(clause.ref.terms if clause.ref else ())
        )
        if alike or first.verb is None:
            shared = replace(
                shared,
                amounts=clause.amounts,
                color=clause.color,
                option=clause.option,
                measure=first.measure or clause.measure,
            )
        if first.verb or not all(kind.id in ("scene", "script", "alarm") for kind in search.kinds(first.ref.terms)):
            clauses[before] = shared


def complete(clauses: Sequence[Clause], search: Search) -> tuple[Clause, ...]:
    """Return the clauses with what they leave unsaid filled in from their neighbours."""
    listed = sequels(headings(echoes(exceptions(second_thoughts(occasions(list(clauses)))))))
    _share_predicate(listed, search)
    done: list[Clause] = []
    for position, clause in enumerate(listed):
        whole = clause
        if "fragment" in clause.flags and clause.role in ("action", "state"):
            whole = (_complete_action if clause.role == "action" else _complete_state)(listed, position, search)
        if done and (merged := _merge(done[-1], whole)):
            done[-1] = merged
        else:
            done.append(whole)
    return tuple(done)
