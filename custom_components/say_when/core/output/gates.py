"""The triggers that Home Assistant does not have. Each is a plainer one, and a first step that goes on or stops."""

from dataclasses import replace

from ..model.home import Home
from ..model.outlook import SLOT, Cheapest, Forecast
from ..model.plan import At, Branch, Counted, Every, Fact, Gate, Is, Rule, Swing, Trigger, atoms
from ..model.values import DAY, Clock
from . import forecasts, prices
from .facts import Config, duration, number
from .patterns import Pattern
from .triggers import trigger

DEADLINE = Pattern("{{ as_timestamp(now()) + «within» }}")
MIDNIGHT = "{{ as_timestamp(today_at() + timedelta(days=1)) }}"
TIME_LEFT = "{{ [deadline - as_timestamp(now()), 0] | max }}"
HAS_SWUNG = Pattern(
    "{{ has_value('«sensor»') and states('«sensor»') | float - trigger.from_state.state | float «side» «by» }}"
)


def gate(home: Home, step: Gate) -> Config:
    """Return the step that ends a run unless the rest of its trigger happens in time."""
    if isinstance(step, Swing):
        swung = HAS_SWUNG.filled(sensor=step.things[0], side=">=" if step.by > 0 else "<=", by=number(step.by))
        return {"wait_template": swung, "timeout": duration(step.within), "continue_on_timeout": False}
    again: Config = {"wait_for_trigger": trigger(home, step.source)[0]}
    again |= {"timeout": TIME_LEFT, "continue_on_timeout": False} if step.within else {}
    deadline = MIDNIGHT if step.within == DAY else DEADLINE.filled(within=step.within)
    counting = {"repeat": {"count": step.times - 1, "sequence": [again]}}
    return {"sequence": [*([{"variables": {"deadline": deadline}}] if step.within else []), counting]}


def fetches(home: Home, facts: tuple[Fact, ...]) -> list[Config]:
    """Return the actions that must come before some facts can be checked."""
    found: list[Config | None] = []
    for fact in atoms(facts):
        found += [forecasts.fetch(fact.weather, fact.rows)] if isinstance(fact, Forecast) else []
        found += [prices.fetch(home, fact.sensor)] if isinstance(fact, Cheapest) else []
    return [own for position, own in enumerate(found) if own and own not in found[:position]]


def looks_for(edge: Cheapest) -> tuple[Trigger, ...]:
    """Return when prices are looked at. A day's are gone at midnight, so its last hour is ended just before."""
    return (Every(SLOT), At(Clock(DAY - 2))) if (edge.edge, edge.end) == ("end", DAY) else (Every(SLOT),)


def spelled_out(home: Home, rule: Rule) -> Rule:
    """Return a rule with only such triggers and conditions as can stand in an automation's own."""
    match rule.triggers:
        case (Cheapest() as edge,):
            rule = replace(rule, triggers=looks_for(edge), conditions=(*rule.conditions, edge))
    if late := tuple(fact for fact in rule.conditions if fetches(home, (fact,))):
        rule = Rule(rule.triggers, tuple(f for f in rule.conditions if f not in late), (Branch(late, rule.steps),))
    match rule.triggers:
        case (Counted() as count,):
            return Rule((count.source,), rule.conditions, (count, *rule.steps))
        case (Swing() as swing,):
            return Rule((Is(swing.things, "change"),), rule.conditions, (swing, *rule.steps))
    return rule
