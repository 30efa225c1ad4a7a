"""Finds which of a draft's values a remark such as "make it 4" is about, and changes it."""

from collections.abc import Sequence
from dataclasses import replace

from ..constructs.days import DAY_KINDS
from ..constructs.timings import of_kind, timing_of
from ..model.ambiguity import Ambiguity, Wants
from ..model.clause import Clause
from ..model.plan import At
from ..model.span import Span
from ..model.values import DAY, HOUR, Clock, roughly
from ..reading.ranking import Context, Reading, resolve
from ..tagging.tokens import tokenize
from .answers import answer
from .drafts import Clauses, edited, next_id
from .values import amounts_in, timings_in


class Revaluer:
    """Changes the values of one reading."""

    def __init__(self, reading: Reading, recent: Sequence[tuple[int, str, str]], context: Context) -> None:
        """`recent` holds the slots that were answered, the latest last: a correction is most often of those."""
        self.reading, self.clauses, self.context = reading, reading.clauses, context
        self.pack = context.search.index.pack
        self.recent = [clause for clause, _, _ in reversed(recent)]
        self.latest_wants = recent[-1][2] if recent else None

    def _ordered(self, clauses: Sequence[Clause], hints: Sequence[Span] = ()) -> list[Clause]:
        """Put first what the remark names, then what was assumed, then what was answered last."""
        assumed = {found.node for found in self.reading.ambiguities}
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
        extra = [t for t in found if t.kind in DAY_KINDS]
        return (
            *(c for c in changed if not (extra and timing_of(c).kind in DAY_KINDS)),
            *(Clause("time", next_id(changed), text, timing=t) for t in extra),
        )

    def _shifted(self, text: str, spans: Sequence[Span]) -> Clauses | None:
        """Read "half an hour earlier" as moving the draft's only time."""
        cues = (self.pack.cues.get(token.words, {}) for token in tokenize(text, self.pack))
        sign = next((int(cue["shift"]) for cue in cues if cue.get("of") == "point" and "amend" in cue), 0)
        seconds = next((s.get("dur") or s.get("delay") for s in spans if s.has("dur", "delay")), 0)
        times = of_kind(self.clauses, "at")
        point = next((t.point for rule in self.reading.plan.rules for t in rule.triggers if isinstance(t, At)), None)
        if not (sign and point and seconds > 0 and len(times) == 1) or any(s.has("verb", "noun") for s in spans):
            return None
        moved = (
            Clock((point.seconds + sign * seconds) % DAY)
            if isinstance(point, Clock)
            else replace(point, offset=point.offset + sign * seconds)
        )
        return edited(self.clauses, times[0], replace(times[0], timing=replace(timing_of(times[0]), start=moved)))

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

    def number(self, text: str, spans: Sequence[Span], old: Sequence[Span]) -> Clauses | None:
        """Put a new number where it belongs."""
        amount = amounts_in(spans)[0]
        assumed = {found.node for found in self.reading.ambiguities if found.wants == "number"}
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
        done = self._fill(text, slots[0], "amounts", "number") if slots else None
        impossible = done is not None and any(a.code == "out_of_range" for a in resolve(done, self.context).ambiguities)
        return (self._time(text, old) if impossible and amount.unit is None else None) or done

    def _value(self, text: str, spans: Sequence[Span], old: Sequence[Span]) -> Clauses | None:
        timing = next((span.get("time") for span in spans if "time" in span and "bare" not in span), None)
        if any(span.has("color", "white") for span in spans):
            lights = [c for c in self.clauses if c.color or any(a.unit == "white" for a in c.amounts)] or [
                c for c in self.clauses if c.role == "action"
            ]
            colored = self._fill(text, self._ordered(lights, spans)[0], "color", "color") if lights else None
            if colored and any(span.has("amount") for span in spans):
                return Revaluer(replace(self.reading, clauses=colored), (), self.context).number(
                    text, [s for s in spans if "white" not in s], old
                )
            return colored
        if any(span.has("dur", "delay", "count", "brief") for span in spans):
            return self._duration(text, spans)
        amount = next((span for span in spans if "amount" in span), None)
        if amount and any("time" in span for span in spans):
            # "30% at 8 pm" changes both.
            timed = self._time(text[: amount.start] + text[amount.end :], old)
            again = timed and Revaluer(replace(self.reading, clauses=timed), (), self.context)
            return again.number(text[amount.start : amount.end], [amount], old) if again else None
        if timing is not None or any("half" in span for span in spans):
            return (
                self._time(text, old)
                if timing is None or timing.kind in ("at", "in") or (timing.kind == "part" and not timing.loose)
                else None
            )
        if any("bare" in span for span in spans) and (done := self._time(text, old)):
            return done
        return self.number(text, spans, old) if amounts_in(spans) else None
