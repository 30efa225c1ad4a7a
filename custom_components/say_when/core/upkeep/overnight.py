"""Keeps the second half of a pair with its first, when a change puts midnight between them."""

from ..model.plan import At, Do, Plan, Weekdays, next_day
from ..model.values import WEEK, roughly
from ..output.facts import combined, condition
from ..output.safeguards import fired
from ..output.shutoffs import started_by, turns_off
from .days import days_held, set_days
from .draft import Draft


def _days_across_midnight(plan: Plan) -> Weekdays | None:
    """Return the days of a pair that turns off after midnight on the very days on which it turns on."""
    times = [roughly(t.point) for rule in plan.rules for t in rule.triggers if isinstance(t, At)]
    days = [fact for rule in plan.rules for fact in rule.conditions if isinstance(fact, Weekdays)]
    if not len(plan.rules) == len(times) == len(days) == 2 or days[0] != days[1] or times[0] < times[1]:
        return None
    ended = {i for step in plan.rules[1].steps if isinstance(step, Do) and turns_off(step) for i in step.things}
    return days[0] if ended & started_by(plan.rules[0].steps) else None


def keep_overnight(draft: Draft) -> None:
    """Move the days of the second half one on: "10 pm to 2 am on weekdays" ends on Saturday."""
    holders = days_held(draft)[0]
    days = _days_across_midnight(draft.existing.with_config(draft.config).plan) if holders else None
    ids = [part.node.get("id") for part in draft.parts("triggers") if not part.awaited]
    if not days or _days_across_midnight(draft.existing.plan) or len({*ids} - {None}) != len(ids):
        return
    set_days(draft, holders, WEEK)
    halves = zip(ids, (days, next_day(days)), strict=False)
    each = [combined("and", [fired(str(name)), condition(draft.home, own)]) for name, own in halves]
    draft.section("conditions").append(combined("or", each))
