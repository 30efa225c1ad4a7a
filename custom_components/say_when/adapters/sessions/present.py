"""What a proposal means for the home as it is right now, and the offer to do something about that."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from datetime import timedelta

from homeassistant.const import STATE_ON
from homeassistant.core import HomeAssistant, callback

from ...core.dialogue.rounds import wording_for
from ...core.existing.already import already_so
from ...core.existing.catalogue import Existing
from ...core.existing.moments import Moment, Sample
from ...core.existing.one_offs import is_spent, starts_anew
from ...core.existing.replay import entities_in
from ...core.grounding.risks import harmful_in
from ...core.model.change import Change
from ...core.model.plan import At, Do, Fact, Is, Lasting, Level, Rule, Step, Weekdays
from ...core.model.values import HOUR, roughly
from ...core.output.shutoffs import boosts, shut_offs, started_by
from ...core.reading.ranking import Context
from ...core.upkeep.safeguarding import dues_of
from ..home.past import almanac
from ..saving.counts import as_if_fired, counts_of
from ..saving.interruptions import async_owed, async_shut_off, async_still_on, runs_of
from ..saving.library import async_automation

_REPORTS_WITHIN = timedelta(minutes=2)


@dataclass(slots=True)
class Offer:
    """What is done at once as well, if the speaker asks for that: a first run, or some shut-offs."""

    run: bool = False
    stop: list[Do] = field(default_factory=list)
    taken: bool = False


def _lets_run(moment: Moment, rule: Rule, known: Container[Fact]) -> bool:
    """Return whether a rule's new conditions would hold at its next time, were nothing else to change."""
    now = moment.now.hour * HOUR + moment.now.minute * 60
    tomorrow = all(isinstance(source, At) and roughly(source.point) < now for source in rule.triggers)
    day = (moment.now.weekday() + tomorrow) % 7
    new = (fact for fact in rule.conditions if fact not in known)
    return all(day in fact.days if isinstance(fact, Weekdays) else moment.holds(fact) for fact in new)


class Present:
    """Looks at the home for one turn, as far as a caller may."""

    def __init__(self, hass: HomeAssistant, context: Context, may_read: Callable[[str], bool]) -> None:
        """Start with nothing to say."""
        self._hass, self._context, self._may_read = hass, context, may_read
        self._wording = wording_for(context)
        self.warnings: dict[str, str] = {}
        self.offer: Offer | None = None

    def _moment(self, ids: Iterable[str]) -> Moment | None:
        moment = Moment(self._wording.home, almanac(self._hass), self._context.speaker.now)
        for entity_id in ids:
            if (state := self._hass.states.get(entity_id)) is None:
                return None
            moment.states[entity_id] = Sample(state.last_updated, state.state, state.attributes)
            moment.changed[entity_id] = state.last_changed
        return moment

    def _already(self, draft: Existing) -> tuple[Lasting, Moment] | None:
        watched = set(entities_in(tuple((rule.triggers, rule.conditions) for rule in draft.plan.rules)))
        moment = self._moment(watched | draft.things) if all(map(self._may_read, watched)) else None
        source = moment and already_so(draft.plan, moment)
        return (source, moment) if source and moment else None

    def _so_for(self, source: Lasting, moment: Moment) -> Lasting:
        """Return a trigger for only those of its things that are past it."""
        source = replace(source, held=0)
        if not isinstance(source, Is | Level) or getattr(source, "every", False):
            return source
        return replace(source, things=tuple(i for i in source.things if moment.holds(replace(source, things=(i,))))[:1])

    @callback
    def async_consider_draft(self, draft: Existing) -> None:
        """Note it if what is about to be saved waits for something that is already so, and will not count it anew."""
        recounted = counts_of(draft, self._context.search.index) if draft.entity_id else {}
        if (found := self._already(draft)) and found[0] not in recounted:
            fact = self._wording.sentence(self._wording.stating().fact(self._so_for(*found)))
            self.warnings["already_so"], self.offer = self._wording.pack.say("reply.already_so", fact=fact), Offer(True)

    def _left_on(self, entry: Existing, after: Existing | None) -> list[Do]:
        """Return what one half of an automation has switched on, and the other will not now switch off in time."""
        index, state = self._context.search.index, self._hass.states.get(entry.entity_id)
        last = state.attributes.get("last_triggered") if state else None
        started = started_by([step for rule in entry.plan.rules for step in rule.steps])
        begun = [
            off.step
            for off in async_still_on(self._hass, entry, index)
            if last and off.thing in started and (own := self._hass.states.get(off.thing))
            if timedelta() <= own.last_changed - last <= _REPORTS_WITHIN
        ]
        if after is None or (moment := self._moment(after.things | set(entities_in(after.plan)))) is None:
            return begun
        offs = shut_offs(index.home, after.plan, harmful_in(index, after.plan))
        known = {fact for rule in entry.plan.rules for fact in rule.conditions}
        kept = {off.step for off in offs if _lets_run(moment, off.rule, known)}
        dues = (due for due in dues_of(after, self._context) if not (due.early or due.spends))
        past = {due.step for due in dues if all(map(moment.holds, due.facts))}
        return [step for step in begun if step not in kept or step in past]

    def _cut_short(self, change: Change, entry: Existing, after: Existing | None, owed: list[Step]) -> str:
        """Return what there is to say of a run that a change drops."""
        say, is_on = self._wording.pack.say, self._hass.states.is_state(entry.entity_id, STATE_ON)
        if change.kind == "change" and starts_anew(entry, after, is_on):
            return say("reply.running_anew")
        spent = after is not None and is_spent(entry, after)
        if not (owed or spent or harmful_in(self._context.search.index, entry.plan)):
            return ""
        ends = say("reply.running", steps=self._wording.steps(owed)) if owed else say("reply.running_dropped")
        return f"{ends} {say('reply.running_spent')}" if spent else ends

    @callback
    def async_consider_change(self, change: Change, entry: Existing, after: Existing | None) -> None:
        """Note what a change would leave running."""
        say, words = self._wording.pack.say, self._wording.steps
        if change.kind == "resume" or change.start or change.undoes in ("pause", "delete"):
            return
        under_way = runs_of(self._hass.states.get(entry.entity_id)) > 0
        owed = async_owed(self._hass, entry, self._context.search.index) if under_way else []
        # A pause lets a run finish.
        if under_way and "pause" not in (change.kind, change.undoes.replace("resume", "pause")):
            said = self._cut_short(change, entry, after, [*owed, *boosts(self._wording.home, entry.plan)])
            self.warnings |= {"running": said} if said else {}
        left = [s for s in dict.fromkeys(self._left_on(entry, after)) if s not in owed and self._may_read(s.things[0])]
        if left:
            self.warnings.pop("already_so", None)
            self.warnings["left_on"], self.offer = say("reply.left_on", steps=words(left)), Offer(stop=left)

    async def async_carry_out(self, offer: Offer, saved: Existing | None) -> None:
        """Do what was offered. This lasts as long as the run does."""
        if offer.stop:
            await async_shut_off(self._hass, offer.stop, self._context.search.index)
        entity, found = (async_automation(self._hass, saved.entity_id), self._already(saved)) if saved else (None, None)
        if offer.run and saved and entity and found:
            state = self._hass.states.get(next(entities_in(self._so_for(*found))))
            await entity.async_trigger(as_if_fired(saved, found[0], state), skip_condition=True)

    def is_still_open(self, offer: Offer, saved: Existing | None) -> bool:
        """Return whether there is still something to do."""
        return bool(offer.stop or (saved and self._already(saved)))
