"""An installed blueprint, with its inputs filled from the request and then by questions."""

from dataclasses import replace

from ..grounding.lookup import narrow
from ..grounding.mentions import is_place
from ..grounding.people import people_of
from ..grounding.scope import Scope
from ..grounding.titles import best_named
from ..model.ambiguity import Wants
from ..model.making import INPUT, Blueprint, Filled, Given, Input
from ..model.meaning import Leaf
from ..model.mention import Ref
from ..model.plan import Ids, Rule
from ..model.values import HOUR, Amount, Clock
from .construct import Construct, Field, declare

_SECONDS = {"s": 1, "sec": 1, "seconds": 1, "min": 60, "minutes": 60, "h": HOUR, "hours": HOUR}
_WANTS: dict[str, Wants] = {
    "entity": "entity", "target": "entity", "phone": "entity", "number": "number", "duration": "duration",
    "time": "time", "text": "text", "select": "choice",
}  # fmt: skip


def _wants(wanted: Input) -> Wants | None:
    return "duration" if wanted.selector == "number" and wanted.unit in _SECONDS else _WANTS.get(wanted.selector)


def _fitting(scope: Scope, wanted: Input) -> list[str]:
    things = scope.home.things.values()
    if wanted.selector == "phone":
        return sorted({thing.owner for thing in things if thing.owner and thing.device})
    fits = (
        t
        for t in things
        if t.domain in (wanted.domains or (t.domain,)) and t.device_class in (wanted.classes or (t.device_class,))
    )
    return scope.visible([thing.id for thing in fits if not thing.secondary])


class _Filling:
    """Hands what a request gives out to the inputs. Each value goes to one."""

    def __init__(self, scope: Scope, leaf: Leaf, blueprint: Blueprint) -> None:
        self.scope, self.leaf = scope, leaf
        self.has_phone = any(wanted.selector == "phone" for wanted in blueprint.inputs)
        self.has_person = any(wanted.domains == ("person",) for wanted in blueprint.inputs)
        self.sorts = [_wants(wanted) for wanted in blueprint.inputs]
        self.refs = [own.ref for own in scope.leaves if own.head == leaf.head and own.ref and own.ref.named]
        self.unused: set[object] = {*self.refs, *leaf.amounts, leaf.duration, leaf.get("time"), leaf.get("message")} - {
            None
        }

    def _things(self, wanted: Input, answer: Ref | None) -> Ids | None:
        scope, fitting = self.scope, _fitting(self.scope, wanted)
        if answer is None and (wanted.selector == "phone" or wanted.domains == ("person",)) and self.leaf.people:
            people = people_of(scope, self.leaf)
            me = [person for person in people if person == scope.speaker.person]
            others = [person for person in people if person not in me]
            # Where one person is watched and another is told, it is the speaker who is told.
            told = [scope.speaker.person] if self.has_person and scope.speaker.person else me or others
            own = told if wanted.selector == "phone" else others or (me if not self.has_phone else [])
            if len(own) == 1:
                return tuple(own)
        among = fitting
        for ref in [answer] if answer else [own for own in self.refs if own in self.unused or is_place(scope, own)]:
            found = [
                i for i in ref.picked or ref.among or narrow(scope.search, ref, set(fitting)).things if i in fitting
            ]
            self.unused -= {ref} if found else set()
            if len(found) == 1 or (
                found and wanted.several and (ref.picked or ref.quantity != "one" or is_place(scope, ref))
            ):
                return tuple(found)
            among = found or among
        if not fitting and wanted.required:
            scope.problem("no_input", self.leaf, detail=wanted.name)
        elif wanted.required or among is not fitting:
            scope.note(
                "critical", "input", "entity", self.leaf, INPUT + wanted.key, words=wanted.name, candidates=among
            )
        return None

    def _said(self, wants: Wants | None) -> object:
        """Return the request's value of a sort, if only one input could take it."""
        leaf = self.leaf
        said = {
            "duration": leaf.duration,
            "number": leaf.amounts[:1],
            "time": leaf.get("time"),
            "text": leaf.get("message"),
        }
        value = said.get(wants or "") if self.sorts.count(wants) == 1 else None
        self.unused -= {value, *(leaf.amounts[:1] if value and wants == "number" else ())}
        return value

    def value(self, wanted: Input) -> Given | None:
        slot, wants = INPUT + wanted.key, _wants(wanted)
        if wants == "entity":
            return self._things(wanted, self.leaf.get(slot))
        said = self._said(wants)
        value: Given | None = None
        match self.leaf.get(slot) or said:
            case (Amount(number),):
                value = float(number)
            case int(seconds) if seconds > 0:
                value = seconds / _SECONDS.get(wanted.unit or "", 1)
            case Clock(seconds, True):
                value = float(seconds)
            case str(text):
                value = text
        low, high = wanted.limits or (0, 0)
        outside = wanted.limits and isinstance(value, float) and not low <= value <= high
        if wants is None and wanted.required:
            self.scope.problem("odd_input", self.leaf, detail=wanted.name)
        elif wants and (outside or (value is None and (wanted.required or said))):
            code, choices = ("input_range", (f"{low:g}", f"{high:g}")) if outside else ("input", wanted.options)
            self.scope.note(
                "critical", code, wants, self.leaf, slot, words=wanted.name, choices=choices, detail=wanted.unit or ""
            )
        return value


def _rules(scope: Scope, leaf: Leaf) -> list[Rule]:
    if leaf.id != next(own.id for own in scope.leaves if own.head == leaf.head):
        return []  # it only names one more thing for the first
    installed = {own.path: own for own in scope.speaker.shelf.blueprints}
    names = {path: own.name for path, own in installed.items()}
    found = best_named(scope.index.pack, leaf.text or "", names) or best_named(
        scope.index.pack,
        leaf.text or "",
        {path: path.replace("_", " ").replace("/", " ").replace(".", " ") for path in names},
    )
    if not installed:
        scope.problem("no_blueprints", leaf)
    elif len(found) != 1:
        scope.note(
            "critical",
            "which_blueprint",
            "choice",
            leaf,
            "text",
            words=leaf.text or "",
            choices=[names[own] for own in found or names],
        )
    if len(found) != 1:
        return []
    blueprint = installed[found[0]]
    filling = _Filling(scope, leaf, blueprint)
    inputs = tuple((wanted, value) for wanted in blueprint.inputs if (value := filling.value(wanted)) is not None)
    if filling.unused and not scope.has_holes and not any(name.startswith(INPUT) for name, _ in leaf.more):
        scope.problem("no_such_input", leaf, detail=blueprint.name)
    return [Rule((Filled(replace(blueprint, inputs=()), inputs),), (), ())]


declare(
    Construct(
        "blueprint",
        "Use an installed blueprint. For each further thing that is named, one more of these. The rest is asked for.",
        ("rules",),
        (
            Field("name", "text", slot="text"),
            Field("thing", "thing", slot="ref"),
            Field("who", "people", slot="people"),
            Field("length", "duration", slot="duration"),
            Field("values", "amounts", slot="amounts"),
            Field("time", "time"),
            Field("message", "text"),
        ),
        Leaf("action"),
        rules=_rules,
        derives=True,
    )
)
