"""Makes one meaning of a request's formulas, and of what the parser makes of the rest."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..bridge.leaves import leaf_of
from ..dialogue import engine
from ..dialogue.state import Dialogue
from ..existing.catalogue import Catalogue
from ..learned.arranging import arranged, throughout, with_ids
from ..learned.clauses import Said, clauses_in, loose_in
from ..learned.governing import Setting, setting_of
from ..learned.leaves import acts_in
from ..learned.mentions import Mentions
from ..learned.replies import UNREAD
from ..model.marks import Marked, Part
from ..model.meaning import Group, Leaf, Node, group, leaves_in, rebuilt
from ..notation.reader import Turn
from ..parsing.parser import parse
from ..reading.ranking import Context
from ..turns.taking import draft_of, drafted, offering_a_change
from .patterns import INNER, marked_in


class _UnreadError(Exception):
    """What stands around the formulas is not plain either."""


def _rest(marked: Marked, own: Dialogue, context: Context) -> Group:
    """Return the meaning of the words outside the formulas. It has one rule."""
    ends = [0, *(edge for part in marked.parts for edge in (part.start, part.end)), len(marked.text)]
    pieces = (marked.text[start:end].strip(" ,.:;-") for start, end in zip(ends[::2], ends[1::2], strict=True))
    pack = context.search.index.pack
    joints = "|".join(
        words[0] for words, tags in pack.phrases.items() if "joint" in tags and words[0].isalpha() and not words[1:]
    )
    kept = filter(None, (re.sub(rf"(?i)^(?:{joints})\b|\b(?:{joints})$", "", piece).strip() for piece in pieces))
    # A single word is the end of the clause that the formula stood in: "schalte sie … ein".
    text = "".join(f", {piece}" if " " in piece else f" {piece}" for piece in kept).lstrip(", ")
    if all(
        span.has("filler", "ask", "joint", "automation")
        for span in Said(Part("", "", 0, 0), (), "", "", context.search).spans(text)
    ):
        return group("automation", rules=[Group("rule")])
    dialogue = engine.start(text, context, own.settings)
    draft = draft_of(dialogue)
    if (
        draft is None
        or dialogue.rivals
        or dialogue.account.doubts
        or any(c.leftover or c.role == "aside" for c in dialogue.clauses)
    ):
        raise _UnreadError
    return draft


def _inner(said: Said, context: Context) -> list[Leaf]:
    parses = parse(said.whole(INNER) or "", context.search, "action") if said.named(INNER) else []
    clauses = parses[0].clauses if parses else ()
    if said.named(INNER) and (not clauses or any(not c.acts or c.leftover for c in clauses)):
        raise _UnreadError
    return [replace(leaf_of(clause), id=said.named(INNER)[0].start + n) for n, clause in enumerate(clauses)]


def _steps(said: Said, mentions: Mentions, context: Context) -> list[Leaf]:
    inner = _inner(said, context)
    if "tap" in said.part.flags and inner:
        return [inner[0].flagged("on_tap"), *(own.flagged("on_tap", "same_button") for own in inner[1:])]
    return [*acts_in(said, mentions), *inner]


def _with_extras(steps: Sequence[Node], extras: Sequence[Leaf]) -> list[Node]:
    """Give each message what was said of it in formulas."""

    def amended(node: Node) -> list[Node]:
        for extra in extras if isinstance(node, Leaf) and node.role == "message" else ():
            assert isinstance(node, Leaf)
            node = replace(node, ref=extra.ref or node.ref, more=(*node.more, *extra.more)).flagged(*extra.flags)
        return [node]

    if extras and not any(leaf.role == "message" for leaf in leaves_in(*steps)):
        raise _UnreadError
    return list(rebuilt(group("rule", do=list(steps)), amended)["do"])


def _meaning(marked: Marked, own: Dialogue, context: Context) -> Group:
    # Each formula is a clause of its own, also where it only adds to a message.
    whole = replace(marked, parts=tuple(replace(part, flags=part.flags - {"cont"}) for part in marked.parts))
    clauses, loose = clauses_in(whole, context.search), loose_in(whole, context.search)
    mentions, rest = Mentions(clauses, loose), _rest(marked, own, context)
    riders = {part.start for part in marked.parts if "cont" in part.flags}
    acting = [said for said in clauses if said.part.role == "do" and said.part.start not in riders]
    rule, *others = rest["rules"]
    if not isinstance(rule, Group) or rule.head != "rule":
        raise _UnreadError
    if any(said.part.what in ("save", "blueprint") for said in acting):
        made = arranged(clauses, loose)["rules"]
        if isinstance(made[0], Group):
            made = (
                made[0].holding(
                    "do", [*made[0]["do"], *(s for said in acting for s in _inner(said, context)), *rule["do"]]
                ),
            )
        if rule["when"] or others or (rule["do"] and not isinstance(made[0], Group)):
            raise _UnreadError
        return rest.holding("rules", made)
    setting = setting_of([said for said in clauses if said.part.role != "do"], mentions)
    steps: list[Node] = [step for said in acting for step in _steps(said, mentions, context)]
    when, checks = list(rule["when"]), [*rule["only_if"], *setting.only_if]
    if setting.when:
        # With nothing else to go by, the parser has taken any condition for the trigger.
        when, checks = (
            [*setting.when, *(n for n in when if n.head == "at")],
            [*checks, *(n for n in when if n.head != "at")],
        )
    if any(said.part.what in ("keep", "simulate") for said in acting):
        if rule["do"] or others:
            raise _UnreadError
        return rest.holding("rules", [throughout(Setting(when, checks, list(rule["until"])), steps)])
    extras = [leaf for said in clauses if said.part.start in riders for leaf in acts_in(said, mentions)]
    rule = (
        rule.holding("when", when).holding("only_if", checks).holding("do", _with_extras([*rule["do"], *steps], extras))
    )
    return rest.holding("rules", [rule.having("reverse", rule.get("reverse") or setting.reverse or None), *others])


def read_formulas(own: Dialogue, context: Context, catalogue: Catalogue) -> Dialogue:
    """Return the dialogue that a first turn begins, of which the parser has made `own`."""
    index = context.search.index
    if (
        own.is_purposed
        or len(own.request) >= engine.MAX_CHARACTERS
        or not (marked := marked_in(own.request, index)).parts
    ):
        return own
    with suppress(_UnreadError, *UNREAD):
        with context.search.effort.bounded():
            meaning = with_ids(_meaning(marked, own, context))
        timed = any(isinstance(rule, Leaf) or rule.head != "rule" or rule["when"] for rule in meaning["rules"])
        edits = (
            own.upkeep
            and not any(leaf.head == "other_automation" for leaf in leaves_in(meaning))
            and own.upkeep.targets
            and not own.upkeep.unsure
        )
        if (timed or (own.status != "passed_on" and not own.upkeep)) and not edits:
            fresh = drafted(Turn(meaning, used=[own.request], by_model=False), own, context)
            return offering_a_change(fresh, context, catalogue)
    return own
