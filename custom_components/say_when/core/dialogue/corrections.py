"""Works a remark into a draft: another value, another thing, something added or taken out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model.ambiguity import Ambiguity, Wants
from ..model.clause import Clause, Ref
from ..model.span import Span
from ..model.values import HOUR, Clock, roughly
from ..parsing.parser import parse
from ..resolve.ranking import Context, Reading
from ..resolve.schedule import CALENDAR, of_kind, timing_of
from .additions import add
from .answers import Clauses, amounts_in, answer, edited, next_id, spans_of, timings_in, without_clause
from .picking import pick
from .remarks import after_preamble, without_leads

_VALUE_ONLY = (
    "det", "prep", "filler", "be", "it", "do", "instead", "ask", "modal", "joint", "setting", "compare", "shade",
    "unknown", "half", "become", "one", "only", "particle", "not", "aux", "brief", "long", "who", "vague", "different",
)  # fmt: skip
_VALUES = ("num", "amount", "dur", "delay", "time", "color", "white", "level", "count", "brief")


class Corrector:
    """Revises one reading."""

    def __init__(self, reading: Reading, recent: Sequence[tuple[int, str, str]], context: Context) -> None:
        """`recent` holds the slots that were answered, the latest last: a correction is most often of those."""
        self.reading, self.clauses, self.context = reading, reading.clauses, context
        self.pack = context.search.index.pack
        self.recent = [clause for clause, _, _ in reversed(recent)]
        self.latest_wants = recent[-1][2] if recent else None

    def _ordered(self, clauses: Sequence[Clause], hints: Sequence[Span] = ()) -> list[Clause]:
        """Put first what the remark names, then what was assumed, then what was answered last."""
        assumed = {found.clause for found in self.reading.ambiguities}
        named = [self.context.search.reach(span.get("noun")) for span in hints if "noun" in span]

        def rank(clause: Clause) -> tuple[int, bool, int]:
            hits = sum(not things.isdisjoint(self.reading.things.get(clause.id, ())) for things in named)
            return (
                -hits,
                clause.id not in assumed,
                self.recent.index(clause.id) if clause.id in self.recent else len(self.recent),
            )

        return sorted(clauses, key=rank)

    def _fill(self, text: str, clause: Clause, slot: str, wants: Wants) -> Clauses | None:
        return answer(
            text, Ambiguity("change", "action", "optional", wants, clause.id, slot), self.clauses, self.context
        )

    def _time(self, text: str, old: Sequence[Span]) -> Clauses | None:
        found = timings_in(text, self.context)
        new = next((t for t in found if t.kind in ("at", "in")), None)
        halves = [t for t in found if t.kind == "part"]
        slots = list(of_kind(self.clauses, "at", "in", "until", "after", "before", "by", "window"))
        if not slots or not (new or (halves and isinstance(timing_of(slots[0]).start, Clock))) or len(found) > 2:
            return None
        settled = [t.point for rule in self.reading.plan.rules for t in rule.triggers if hasattr(t, "point")]
        target = next((t.start for s in old if (t := s.get("time")) and t.start), None) or (new.start if new else None)

        def distance(entry: tuple[Clause, str]) -> float:
            point = getattr(timing_of(entry[0]), entry[1])
            if target is None or point is None:
                return 0
            span = 24 * HOUR if all(getattr(p, "sure", True) for p in (point, target)) else 12 * HOUR
            return min((roughly(point) - roughly(target)) % span, (roughly(target) - roughly(point)) % span)

        ends = [(c, side) for c in slots for side in ("start", "end") if getattr(timing_of(c), side) or side == "start"]
        clause, side = min(ends, key=distance)
        timing = timing_of(clause)
        before = getattr(timing, side)
        if new is None:
            return answer(
                text,
                Ambiguity("half", "timing", "optional", "time", clause.id, "timing"),
                edited(
                    self.clauses,
                    clause,
                    replace(clause, timing=replace(timing, start=Clock(before.seconds % (12 * HOUR), False))),
                ),
                self.context,
            )
        point = new.start
        if isinstance(point, Clock) and before is not None:
            known = (
                before
                if getattr(before, "sure", True)
                else next((p for p in settled if roughly(p) % (12 * HOUR) == before.seconds), before)
            )
            point = point.nearest(roughly(known)) if getattr(known, "sure", True) else point
        timing = new if "in" in (new.kind, timing.kind) else replace(timing, **{side: point})  # type: ignore[arg-type]
        changed = edited(
            self.clauses,
            clause,
            replace(
                clause, timing=replace(timing, start=timing.start) if "in" not in (new.kind, timing.kind) else timing
            ),
        )
        extra = [t for t in found if t.kind in CALENDAR]
        return (
            *(c for c in changed if not (extra and timing_of(c).kind in CALENDAR)),
            *(Clause("time", next_id(changed), text, timing=t) for t in extra),
        )

    def _duration(self, text: str, spans: Sequence[Span]) -> Clauses | None:
        slots = [
            (c, slot)
            for c in self._ordered(self.clauses, spans)
            for slot in ("duration", "delay")
            if getattr(c, slot) or (slot == "duration" and c.verb == "flash")
        ]
        seconds = next((s.get("dur") or s.get("delay") for s in spans if s.has("dur", "delay")), None)
        if slots:
            return self._fill(text, *slots[0], "duration")
        if seconds and (beat := of_kind(self.clauses, "every", "in")):
            return edited(self.clauses, beat[0], replace(beat[0], timing=replace(timing_of(beat[0]), count=seconds)))
        offsets = [c for c in of_kind(self.clauses, "at") if getattr(timing_of(c).start, "offset", 0)]
        if seconds and offsets and not isinstance(sun := timing_of(offsets[0]).start, Clock | None):
            moved = replace(sun, offset=seconds if sun.offset > 0 else -seconds)
            return edited(
                self.clauses, offsets[0], replace(offsets[0], timing=replace(timing_of(offsets[0]), start=moved))
            )
        return None

    def _number(self, text: str, spans: Sequence[Span], old: Sequence[Span]) -> Clauses | None:
        amount = amounts_in(spans)[0]
        assumed = {found.clause for found in self.reading.ambiguities if found.wants == "number"}
        slots = self._ordered([c for c in self.clauses if c.amounts or c.id in assumed], spans)
        was = amounts_in(old)
        units = [c for c in slots if any(a.unit == amount.unit for a in c.amounts)]
        slots = (
            [c for c in slots if was and any(a.value == was[0].value for a in c.amounts)]
            or (units if amount.unit else [])
            or slots
        )
        if any("setting" in span for span in spans):
            slots = [c for c in slots if c.acts]
        elif (
            len(slots) > 1
            and not any(c.id in self.recent or c.id in assumed for c in slots)
            and not any("noun" in s for s in spans)
        ):
            slots.sort(key=lambda c: abs(c.amounts[0].value - amount.value))
        lasting = [c for c in self._ordered(self.clauses) if (c.duration or c.delay or 0) > 0]
        if amount.unit is None and not any("compare" in span for span in spans):
            timely = (0 <= amount.value <= 24 and amount.value == int(amount.value)) or any(
                s.has("dotted", "military") for s in spans
            )
            if (
                timely
                and (self.latest_wants == "time" or not (slots or (lasting and self.latest_wants == "duration")))
                and (done := self._time(text, old))
            ):
                return done
            if lasting and (self.latest_wants == "duration" or not slots):
                slot = "duration" if (lasting[0].duration or 0) > 0 else "delay"
                unit = next(size for size in (HOUR, 60, 1) if getattr(lasting[0], slot) % size == 0)
                return edited(self.clauses, lasting[0], lasting[0].filled(slot, round(amount.value * unit)))
        slots = slots or (self._ordered([c for c in self.clauses if c.role == "action"], spans) if amount.unit else [])
        return self._fill(text, slots[0], "amounts", "number") if slots else None

    def _value(self, text: str, spans: Sequence[Span], old: Sequence[Span]) -> Clauses | None:
        timing = next((span.get("time") for span in spans if "time" in span and "bare" not in span), None)
        if any(span.has("color", "white") for span in spans):
            lights = [c for c in self.clauses if c.color or any(a.unit == "white" for a in c.amounts)] or [
                c for c in self.clauses if c.role == "action"
            ]
            colored = self._fill(text, self._ordered(lights, spans)[0], "color", "color") if lights else None
            if colored and any(span.has("amount") for span in spans):
                return Corrector(replace(self.reading, clauses=colored), (), self.context)._number(
                    text, [s for s in spans if "white" not in s], old
                )
            return colored
        if any(span.has("dur", "delay", "count", "brief") for span in spans):
            return self._duration(text, spans)
        if timing is not None or any("half" in span for span in spans):
            return (
                self._time(text, old)
                if timing is None or timing.kind in ("at", "in") or (timing.kind == "part" and not timing.loose)
                else None
            )
        if any("bare" in span for span in spans) and (done := self._time(text, old)):
            return done
        return self._number(text, spans, old) if amounts_in(spans) else None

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
            for clause in (c for named in found.clauses for c in self._matching(named)):
                return without_clause(self.clauses, clause)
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

    def revise(self, text: str) -> Clauses | None:
        """Return the clauses as a remark leaves them, or None if it changes nothing that can be found."""
        text = after_preamble(text, self.pack)
        remark = without_leads(text, self.pack, "soften", "refuse", "agree", "remove", "reword")
        messages = [clause for clause in self.clauses if clause.role == "message"]
        if "reword" in remark.leads and messages:
            return self._fill(remark.text, messages[-1], "text", "text")
        if "remove" in remark.leads and (done := self._remove(remark.text)):
            return done
        text = without_leads(text, self.pack, "soften", "refuse", "agree").text
        spans = spans_of(text, self.context)
        taken = without_leads(text, self.pack, "take")
        if (
            taken.leads
            and any(span.has("alone") or span.get("verb") == "out" or span.get("verb") == "leave" for span in spans[1:])
            and (done := self._remove(taken.text))
        ):
            return done
        if (
            spans
            and "not" in spans[0]
            and all(s.has("noun", "det", "one", "filler", "person", "only") for s in spans[1:])
            and (done := self._remove(text[spans[0].end :]))
        ):
            return done
        split = next(
            (s for n, s in enumerate(spans[1:-1], 1) if s.has("not", "instead") and "joint" not in spans[n + 1]), None
        )
        new, old = (text[: split.start], text[split.end :]) if split else (text, "")
        return self._swap(new, old) or add(text, self.reading, self.context)

    def _swap(self, text: str, old: str) -> Clauses | None:
        spans = spans_of(text, self.context)
        if any(span.has("also", "again", "mark") or span.get("joint") == "or" for span in spans[:1] + spans[-2:]):
            return None
        if spans and spans[0].get("joint") == "and" and any("noun" in span for span in spans):
            return None
        for about in self.reading.ambiguities:
            pure = about.wants in ("entity", "time", "choice", "trigger") or not any(
                s.has("noun", "time") for s in spans
            )
            fits = (
                about.wants != "entity"
                or about.slot == "tracker"
                or (
                    pick(text, about.candidates, self.context)
                    and not any(s.has(*_VALUES[:-1]) and "one" not in s for s in spans)
                )
            )
            if (
                pure
                and fits
                and (about.wants != "choice" or about.slot == "repeats")
                and (done := answer(text, about, self.clauses, self.context))
            ):
                return done
        numbered = any("num" in s and "noun" in spans[n] for n, s in enumerate(spans[1:]))
        if numbered and (done := self._thing(text, old)):
            return done
        valued = [span for span in spans if span.has(*_VALUES) and "one" not in span] or [
            s for s in spans if "half" in s
        ]
        if valued and all(span in valued or span.has(*_VALUE_ONLY) or self._names_own(span) for span in spans):
            return self._value(text, spans, spans_of(old, self.context))
        if any(
            (s.has("verb") and not s.has("noun", "particle")) or s.has("tell", "mark", "time", "amount") for s in spans
        ):
            return None
        return self._thing(text, old)

    def _names_own(self, span: Span) -> bool:
        """Return whether a word names something that is already in the draft."""
        things = {entity_id for ids in self.reading.things.values() for entity_id in ids}
        return "noun" in span and not self.context.search.reach(span.get("noun")).isdisjoint(things)
