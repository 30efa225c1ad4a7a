"""A part of a saved automation that has no other construct. It can be moved or removed, and is kept as written."""

from ..grounding.scope import Scope
from ..model.meaning import Leaf
from ..model.plan import Kept
from .construct import Construct, Sense, declare
from .timeline import Timeline


def saved_leaf(kept: Kept, section: str, said: str = "", holds_up: bool = False) -> Leaf:
    """Return the leaf for a trigger, condition or action. One that `holds_up` waits, or may end the run."""
    leaf = Leaf("action" if section == "actions" else "state", said=said, head="saved", more=((section, kept),))
    return leaf.flagged("then") if holds_up else leaf


def _kept(scope: Scope, leaf: Leaf, *sections: str) -> Kept | None:
    found: Kept | None = next((kept for section, kept in leaf.more if section in sections), None)
    if found is None:
        scope.problem("not_supported", leaf)
    return found


def _sense(scope: Scope, leaf: Leaf) -> Sense:
    if (kept := _kept(scope, leaf, "triggers", "conditions")) is None:
        return Sense()
    if "conditions" in dict(leaf.more):
        return Sense(fact=kept)
    return Sense(kept.like if kept.whole else (kept,), moment=True)


def _lay(scope: Scope, leaf: Leaf, line: Timeline) -> None:
    if (kept := _kept(scope, leaf, "actions")) is None:
        return
    if "then" in leaf.flags:
        line.block(kept)
    else:
        line.add([kept])


declare(Construct("saved", "", ("triggers", "conditions", "steps"), leaf=Leaf("action"), sense=_sense, lay=_lay))
