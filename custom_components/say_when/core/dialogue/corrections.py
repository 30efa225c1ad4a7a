"""Works a remark into a draft: another value, another thing, something added or taken out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..constructs.timings import of_kind, timing_of
from ..model.clause import Clause
from ..model.mention import Ref
from ..model.span import Span, at
from ..parsing.parser import parse
from .additions import add
from .answers import answer
from .drafts import Clauses, edited, spans_of, without_clause
from .picking import pick
from .remarks import after_preamble, without_leads
from .revaluing import Revaluer

_VALUE_ONLY = (
    "det", "prep", "filler", "be", "it", "do", "instead", "ask", "modal", "joint", "setting", "compare", "shade",
    "unknown", "half", "become", "one", "only", "particle", "not", "aux", "brief", "long", "who", "vague", "different",
)  # fmt: skip
_VALUES = ("num", "amount", "dur", "delay", "time", "color", "white", "level", "count", "brief")


def _gives_an_order(spans: Sequence[Span]) -> bool:
    """Return whether a remark says what to do, and so is more than another name."""
    switches = any("do" in span for span in spans)
    return any(
        switches if "particle" in span else "noun" not in span or "det" in at(spans, position + 1)
        for position, span in enumerate(spans)
        if "verb" in span and not (span.get("verb") == "in" and "locative" in span)
    )


class Corrector(Revaluer):
    """Revises one reading in any way."""

    def _alike(self, clause: Clause) -> list[str]:
        index = self.context.search.index
        things = self.reading.things.get(clause.id, ())
        natures = {concept for concept, ids in index.by_nature.items() if not ids.isdisjoint(things)} - {
            "sensor",
            "switch",
        }
        found = index.of_nature(*natures) | index.of_kinds({index.home.things[t].kind for t in things})
        usable = (
            index.home.things[i] for i in found - (index.secondary if index.secondary.isdisjoint(things) else set())
        )
        measure = {index.home.things[t].device_class for t in things if index.home.things[t].kind.id == "sensor"}
        verb = clause.verb if clause.acts else None
        usable = (t for t in usable if verb is None or t.kind.command_for(verb))
        acts = bool(things) and bool(index.home.things[things[0]].kind.commands)
        return sorted(
            t.id for t in usable if bool(t.kind.commands) == acts and (not measure or t.device_class in measure)
        )

    def _thing(self, text: str, old: str) -> Clauses | None:
        """Swap one thing for another of its sort, in every clause that names it."""
        found: list[tuple[int, Clause, tuple[str, ...]]] = []
        for clause in self._ordered([c for c in self.clauses if self.reading.things.get(c.id)]):
            things, alike = self.reading.things[clause.id], self._alike(clause)
            near = self.context.search.matching(clause.ref.terms[-1:]) if clause.ref and clause.ref.terms else set()
            gone = pick(old, things, self.context) if old else None
            for rank, pool in enumerate(([c for c in alike if c in near], alike)):
                if (picked := pick(text, pool, self.context)) and picked.settled and not (old and gone is None):
                    kept = tuple(t for t in things if gone and t not in gone.things)
                    found.append((rank + 2 * (picked.things == things), clause, kept + picked.things))
                    break
        if not found:
            return None
        _, chosen, _ = min(found, key=lambda entry: entry[0])
        clauses = self.clauses
        for _, clause, ids in found:
            if clause is chosen or (
                clause.ref and chosen.ref and clause.ref.terms and clause.ref.terms == chosen.ref.terms
            ):
                clauses = edited(
                    clauses,
                    clause,
                    replace(clause, ref=replace(clause.ref or Ref(), picked=ids, without=(), respelled=False)),
                )
        return clauses

    def _matching(self, named: Clause) -> Iterator[Clause]:
        """Yield the clauses that a description such as "the weekend part" could mean."""
        for clause in reversed(self.clauses):
            if named.role == "time" and clause.role == "time":
                kinds = {timing_of(named).kind, timing_of(clause).kind}
                if len(kinds) == 1 or kinds <= {"after", "before", "window", "part"}:
                    yield clause
            elif (
                (named.role == clause.role == "message" and named.verb == clause.verb)
                or (named.people and clause.people and named.role == clause.role)
                or (
                    named.role == clause.role == "state"
                    and (named.hint or named.measure)
                    and (named.hint, named.measure) == (clause.hint, clause.measure)
                )
            ):
                yield clause

    def _less_some_days(self, clause: Clause, named: Clause) -> Clauses | None:
        """Return the clauses with only some of one's days taken out. The rest still limit the rule."""
        timing, gone = timing_of(clause), timing_of(named).days
        if not gone or not gone < timing.days or clause.negated or clause.mark in ("unless", "except"):
            return None
        return edited(self.clauses, clause, replace(clause, timing=replace(timing, days=timing.days - gone)))

    def _remove(self, text: str) -> Clauses | None:
        spans = spans_of(text, self.context)
        words = text
        for size in range(len(spans)):
            tail = tuple(word for span in spans[size:] if not span.get("joint") for word in span.words)
            if size and "part_word" in self.pack.commands.get(tail, ()):
                return self._remove(text[: spans[size].start].rstrip(" ,"))
        people = {span.get("person") for span in spans if "person" in span}
        for clause in self.clauses:
            if clause.role == "message" and people & set(clause.people) and set(clause.people) - people:
                return edited(
                    self.clauses, clause, replace(clause, people=tuple(p for p in clause.people if p not in people))
                )
        for found in parse(words, self.context.search, "remark")[:3]:
            for named, clause in ((own, c) for own in found.clauses for c in self._matching(own)):
                return self._less_some_days(clause, named) or without_clause(self.clauses, clause)
        for clause in reversed(self.clauses):
            things = self.reading.things.get(clause.id, ())
            if things and (picked := pick(words, things, self.context)):
                rest = tuple(t for t in things if t not in picked.things)
                if rest:
                    return edited(self.clauses, clause, replace(clause, ref=replace(clause.ref or Ref(), picked=rest)))
                return without_clause(self.clauses, clause)
        checks = [c for c in self.clauses if c.mark in ("only", "unless", "while")] or [
            c for c in self.clauses if c.mark == "if"
        ]
        return (
            without_clause(self.clauses, checks[0])
            if len(checks) == 1 and any("condition" in span for span in spans)
            else None
        )

    def _taken_out(self, text: str, spans: Sequence[Span]) -> Clauses | None:
        """Read "not the lamp", "leave the porch on" and "don't close the garage" as leaving something out."""
        words = [span for span in spans if not span.has("joint", "filler")]
        if not words or any(
            span.has("time", "dur", "delay", "amount") or span.get("mark") not in (None, "except") for span in words
        ):
            return None
        comma = next((n for n, span in enumerate(spans) if span.get("joint") in ("comma", "but")), len(spans))
        other = [span for span in spans[comma + 1 :] if not span.has("det", "filler", "joint")]
        contrasts = any(span.get("joint") == "but" for span in spans[1:])
        if (
            "not" in words[0]
            and other
            and all("noun" in s for s in other)
            and (contrasts or not all(map(self._names_own, other)))
        ):
            return None  # "not the lamp, the fan" swaps one for the other
        keeps = (
            "keep" in words[0]
            or (words[0].has("do") and at(words, 1).has("not"))
            or words[0].has("not", "never", "mark")
        )
        taken = without_leads(text, self.pack, "take")
        if keeps or (taken.leads and any(span.has("alone") or span.get("verb") == "out" for span in words[1:])):
            named = [span for span in words[1:] if span.has("noun", "person", "id", "tell", "who")]
            return self._remove(text[named[0].start : named[-1].end]) if named else None
        return None

    def _people(self, spans: Sequence[Span]) -> Clauses | None:
        """Read a bare name as who else, or who instead, is told or is meant."""
        if not all(
            span.has("person", "who", "also", "instead", "not", "joint", "prep", "filler", "only", "ask")
            for span in spans
        ):
            return None
        refused = next((n for n, span in enumerate(spans) if span.has("not") or span.get("mark")), len(spans))
        comma = next((n for n, span in enumerate(spans) if "joint" in span), len(spans))
        meant = spans[:refused] or spans[comma:]  # "not me, Sam"
        people = tuple(span.get("person") or span.get("who") for span in meant if span.has("person", "who"))
        clause = next(
            (
                c
                for role in ("message", "state")
                for c in self.clauses
                if c.role == role and (c.people or c.verb == "push")
            ),
            None,
        )
        if not people or clause is None:
            return None
        also = any(span.has("also") for span in spans) or spans[0].get("joint") in ("and", "or")
        return edited(
            self.clauses, clause, replace(clause, people=(*((clause.people or ("me",)) if also else ()), *people))
        )

    def revise(self, text: str) -> Clauses | None:
        """Return the clauses as a remark leaves them, or None if it changes nothing that can be found."""
        text = after_preamble(text, self.pack)
        messages = [clause for clause in self.clauses if clause.role == "message"]
        remark = without_leads(
            text, self.pack, "soften", "refuse", "agree", "remove", *(("reword",) if messages else ())
        )
        if "reword" in remark.leads:
            return self._fill(remark.text, messages[-1], "text", "text")
        if "remove" in remark.leads and (done := self._remove(remark.text)):
            return done
        remark = without_leads(text, self.pack, "soften", "refuse", "agree")
        text, spans = remark.text, spans_of(remark.text, self.context)
        if all(
            span.has("det", "it", "be", "joint") and not (span.has("noun", "all") or span.words[1:]) for span in spans
        ):
            return None
        if self.context.speaker.aloud and all(span.has("respelled", "joint") for span in spans):
            return None  # a misheard "yes" is no slip for a name
        if "instead" in at(spans, 0) and "mark" in spans[0]:
            return self._in_place_of(text, spans)
        if at(spans, 0).get("mark") == "despite":
            return self.clauses  # there was no such limit to take out
        if done := self._shifted(text, spans) or self._people(spans) or self._taken_out(text, spans):
            return done
        split = next(
            (s for n, s in enumerate(spans[1:-1], 1) if s.has("not", "instead") and "joint" not in spans[n + 1]), None
        )
        new, old = (text[: split.start], text[split.end :]) if split else (text, "")
        if at(spans, 0).has("not") and (commas := [s for s in spans[1:-1] if s.get("joint") in ("comma", "but")]):
            last = next(s for s in commas if "joint" not in spans[spans.index(s) + 1] or s is commas[-1])
            new, old = text[last.end :], text[spans[0].end : commas[0].start]
        return self._swap(new, old) or add(text, self.reading, self.context, "refuse" in remark.leads)

    def _in_place_of(self, text: str, spans: Sequence[Span]) -> Clauses | None:
        """Read "instead of the lamp, the fan", in which the old comes first."""
        named = next((n for n, span in enumerate(spans) if span.has("noun", *_VALUES)), len(spans))
        cut = next((s for s in spans[named + 1 :] if not s.has("noun", "locative", "governed")), None)
        if cut is None:
            return None
        return self._swap(without_leads(text[cut.start :], self.pack, "soften").text, text[spans[0].end : cut.start])

    def _assumed(self, text: str, spans: Sequence[Span]) -> Clauses | None:
        """Read a remark as saying what an assumption should have been."""
        valued = any(span.has(*_VALUES[:-1]) and "one" not in span for span in spans)
        for about in self.reading.ambiguities:
            if about.wants in ("entity", "yes_no"):
                # A nickname could be anything, so only a bare name corrects it.
                bare = about.code != "nickname" or all(span.has("noun", "det", "id", "filler", "one") for span in spans)
                fits = about.slot == "tracker" or (
                    bare and not valued and pick(text, about.candidates, self.context) is not None
                )
            elif about.wants == "choice":
                fits = about.slot == "repeats"
            else:
                fits = about.wants in ("time", "trigger") or not any(span.has("noun", "time") for span in spans)
            if fits and (done := answer(text, about, self.clauses, self.context)):
                return done
        return None

    def _swap(self, text: str, old: str) -> Clauses | None:
        spans = spans_of(text, self.context)
        adds = any(span.has("also", "again", "mark") for span in spans[:1] + spans[-2:]) or at(spans, 0).has("not")
        joined = at(spans, 0).get("joint") in ("and", "or", "then") and any(span.has("noun", "time") for span in spans)
        switches = any(span.get("verb") == "off" for span in spans) and any(span.has(*_VALUES) for span in spans)
        days = [t.days for span in spans if (t := span.get("time")) and t.kind == "days"]
        apart = any(
            d.isdisjoint(timing_of(c).days) or not of_kind(self.clauses, "days")
            for d in days
            for c in of_kind(self.clauses, "days", "at")
            if c.timing and (c.timing.days or not of_kind(self.clauses, "days"))
        )
        if adds or joined or switches or (apart and not old and not any("instead" in span for span in spans)):
            return None
        if done := self._assumed(text, spans):
            return done
        numbered = any("num" in span and "noun" in spans[n] for n, span in enumerate(spans[1:]))
        if numbered and (done := self._thing(text, old)):
            return done
        valued = [s for s in spans if s.has(*_VALUES) and "one" not in s] or [s for s in spans if "half" in s]
        if valued and all(span in valued or span.has(*_VALUE_ONLY) or self._names_own(span) for span in spans):
            return self._value(text, spans, spans_of(old, self.context))
        located = any("be" in span and at(spans, n + 1).has("home", "away") for n, span in enumerate(spans))
        if located or _gives_an_order(spans) or any(span.has("tell", "mark", "time", "amount") for span in spans):
            return None
        return self._thing(text, old)

    def _names_own(self, span: Span) -> bool:
        """Return whether a word names something that is already in the draft."""
        things = {entity_id for ids in self.reading.things.values() for entity_id in ids}
        return "noun" in span and not self.context.search.reach(span.get("noun")).isdisjoint(things)
