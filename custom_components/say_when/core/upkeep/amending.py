"""Changes an automation through its meaning, as a draft is changed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ..bridge.revisions import clauses_of
from ..dialogue.answers import answer
from ..dialogue.questions import problem_text
from ..existing.parts import Part
from ..model.edits import Add, Edit, Remove, Replace, with_edits
from ..model.meaning import Group, Node, group, leaves_in, nodes_in, numbered
from ..model.plan import At, Do
from ..output.shutoffs import started_by, turns_off
from ..reading.ranking import Context, Reading, resolve
from ..saved.lifting import lifted
from ..saved.origins import Origin, from_origin, origin_of
from ..saved.writing import written_back
from .asking import RefusedError
from .draft import Draft


def meaning_of(draft: Draft) -> Group:
    """Return the automation's meaning, with the edits so far."""
    return lifted(draft.config, draft.existing.names, draft.context)


def with_own_things(draft: Draft, reading: Reading, context: Context) -> Reading:
    """Take "the lamp" to be the automation's lamp."""
    for about in reading.open("critical"):
        own = [entity_id for entity_id in about.candidates if entity_id in draft.existing.things]
        if about.code == "which" and len(own) == 1 and (clauses := answer(own[0], about, reading.clauses, context)):
            reading = resolve(clauses, context)
    return reading


def answered(draft: Draft, reading: Reading, context: Context) -> Reading:
    """Return a reading once its questions have been answered."""
    while critical := reading.open("critical"):
        about, clauses = critical[0], reading.clauses
        if about.wants == "rephrase":
            raise RefusedError(problem_text(about, draft.wording))
        reading = resolve(draft.asker.about(about, lambda text: answer(text, about, clauses, context)), context)  # noqa: B023
    return reading


def amend(draft: Draft, meaning: Group) -> None:
    """Write an edited meaning into the automation, asking for whatever it leaves open."""
    meaning = numbered(meaning, count(1))
    context = replace(draft.context, draft=meaning)
    meaning = answered(draft, resolve(clauses_of(meaning), context), context).meaning
    draft.config = written_back(meaning, draft.config, draft.existing.names, draft.context)


def _nodes_of(meaning: Group, parts: Iterable[Part]) -> list[Node]:
    paths = {part.path for part in parts}
    return [leaf for leaf in leaves_in(meaning) if (origin := origin_of(leaf)) and origin.path in paths]


def _parts_in(nodes: Iterable[Node]) -> list[Any]:
    return [part for leaf in leaves_in(*nodes) if (origin := origin_of(leaf)) for part in origin.like or [None]]


def _is_ending(rule: Group, first: Group) -> bool:
    """Return whether a rule only turns off what another has turned on, when some state is over."""
    begun = started_by([step for step in _parts_in(first["do"]) if isinstance(step, Do)])
    undoes = all(isinstance(s, Do) and turns_off(s) and begun >= set(s.things) for s in _parts_in(rule["do"]))
    return undoes and not any(isinstance(source, At) for source in _parts_in(rule["when"]))


def put_conditions(draft: Draft, nodes: Sequence[Node], outdated: Sequence[Part]) -> None:
    """Limit the automation by some conditions, in the place of others. They do not hold up its ending."""
    meaning = meaning_of(draft)
    rules = [node for node in nodes_in(meaning) if isinstance(node, Group) and node.head == "rule"]
    limited = [rule for rule in rules if rule is rules[0] or not _is_ending(rule, rules[0])]
    edits: list[Edit]
    if len(limited) == 1 or len(limited) < len(rules):
        edits = [Add(rule.id, "only_if", node) for rule in limited for node in nodes]
    elif (whole := meaning["rules"][0]).head == "provided":
        edits = [Add(whole.id, "only_if", node) for node in nodes]
    else:
        shared = group("provided", only_if=list(nodes), rules=list(meaning["rules"]))
        edits = [Replace(meaning.id, (meaning.holding("rules", [shared]),))]
    edits += [Remove(node.id) for node in _nodes_of(meaning, outdated) if node.head != "weekdays"]
    amend(draft, with_edits(meaning, edits))


def put_triggers(draft: Draft, nodes: Sequence[Node], old: Sequence[Part], adds: bool) -> None:
    """Add triggers that do what one of the automation's does, or put them in the place of some."""
    like = list(old) or [part for part in draft.parts("triggers") if not part.awaited]
    branching = any(part.kind == "trigger" for part in draft.parts("conditions"))
    if len(like) > 1 and not old and (branching or not adds):
        labels = [draft.wording.triggers(part.like) or draft.sentence.pack.say("upkeep.unknown_part") for part in like]
        like = [like[draft.asker.choose("like_trigger" if adds else "trigger", labels)]]
    meaning = meaning_of(draft)
    going = _nodes_of(meaning, like)
    if not going or (saved := origin_of(going[0])) is None:
        raise RefusedError(draft.sentence.pack.say("upkeep.too_tangled"))
    # Whatever asks which trigger fired takes each of them for that one.
    twins = [from_origin(node, Origin("triggers", saved.path, "{}")) for node in nodes]
    rule = next(own for own in nodes_in(meaning) if isinstance(own, Group) and going[0] in own["when"])
    heir = from_origin(nodes[0], Origin("triggers", saved.path, saved.source))
    edits: list[Edit] = (
        [Add(rule.id, "when", node) for node in twins]
        if adds
        else [Replace(going[0].id, (heir, *twins[1:])), *(Remove(node.id) for node in going[1:])]
    )
    amend(draft, with_edits(meaning, edits))
