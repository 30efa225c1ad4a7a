"""Puts new triggers into an automation."""

from collections.abc import Sequence

from ..existing.parts import Part
from ..model.plan import Rule, Trigger
from ..output.automation import when
from .asking import RefusedError
from .draft import Draft
from .slots import rewrite


def put_triggers(draft: Draft, triggers: Sequence[Trigger], old: Sequence[Part], adds: bool) -> None:
    """Add triggers that do what one of the automation's does, or put them in the place of some."""
    own = [part for part in draft.parts("triggers") if not part.awaited]
    branching = any(part.kind == "trigger" for part in draft.parts("conditions"))
    like = list(old) or own
    if len(like) > 1 and not old and (branching or not adds):
        labels = [draft.wording.triggers(part.like) or draft.sentence.pack.say("upkeep.unknown_part") for part in like]
        like = [like[draft.asker.choose("like_trigger" if adds else "trigger", labels)]]
    configs, guards, ids = when(draft.wording, Rule(tuple(triggers), (), ()))
    name = {"id": like[0].node.get("id", str(like[0].path[-1]))} if branching else {}
    if ids or (guards and len(own) > (not adds)):
        raise RefusedError(draft.sentence.pack.say("upkeep.too_tangled"))
    if not adds:
        rewrite(like[0].node, configs.pop(0))
        draft.remove(like[1:])
    draft.section("triggers").extend(config | name for config in configs)
    checks = draft.section("conditions") if guards else []
    checks.extend(guard for guard in guards if guard not in checks)
