"""A condition on only some steps."""

from collections.abc import Iterable

from ..grounding.scope import Scope
from ..model.meaning import Group, Leaf, Node, leaves_in, nodes_in
from ..model.plan import Branch, Fact, Repeat, Step, Wait, WaitFor, jointly, negate, walk
from .construct import Construct, Field, declare
from .lowering import checks, lay, lay_out
from .timeline import Timeline

_WAITS = (Wait, WaitFor, Repeat)


def _holds_up(nodes: Iterable[Node]) -> bool:
    """Return whether some steps make those after them wait, as one that merely lasts a while does not."""
    return any(
        node.head in ("wait", "wait_for", "repeat") or (isinstance(node, Leaf) and (node.delay or "then" in node.flags))
        for node in nodes_in(*nodes)
    )


def _is_instant(node: Node) -> bool:
    return not _holds_up([node]) and not any(leaf.acts and leaf.duration for leaf in leaves_in(node))


def _branch(facts: tuple[Fact, ...], then: tuple[Step, ...], otherwise: tuple[Step, ...]) -> list[Step]:
    if not facts or not (then or otherwise):
        return list(then)
    return [Branch(facts, then, otherwise) if then else Branch((negate(jointly(facts)),), otherwise)]


def _lay(scope: Scope, node: Group, line: Timeline) -> None:
    facts = checks(scope, node["only_if"])
    then, otherwise = lay_out(scope, node["do"]), lay_out(scope, node["otherwise"])
    if any(isinstance(step, _WAITS) for step in walk(then + otherwise)):
        while line.coming and _is_instant(line.coming[0]) and not _holds_up([node]):
            lay(scope, line.coming.pop(0), line)
        # Steps run one at a time, so whatever is timed beside a branch that takes time goes into both of its arms.
        beside = [] if _holds_up([node]) and not line.busy_until > line.now else line.coming
        pending = line.take_pending()
        if beside or pending:
            then, otherwise = (lay_out(scope, [*node[arm], *beside], pending) for arm in ("do", "otherwise"))
            beside.clear()
    line.add(_branch(facts, then, otherwise))


declare(
    Construct(
        "branch",
        'Steps that depend on conditions, checked when their turn comes. Steps outside it happen "either way".',
        ("steps",),
        (Field("only_if", "conditions", required=True), Field("do", "steps"), Field("otherwise", "steps")),
        lay=_lay,
    )
)
