"""Works out the change that a sentence asks for. Whatever it asks for and cannot be placed is asked about."""

from ..dialogue.remarks import command_in, without_leads
from ..dialogue.values import timings_in
from ..existing.catalogue import Existing
from ..existing.configs import Config
from ..grounding.lookup import narrow
from ..saved.origins import TangledError
from ..tagging.tokens import name_keys
from .actions import add_wait, change_actions
from .asking import Asker, RefusedError, UnansweredError
from .choosing import is_value
from .days import change_days, days_held, set_days
from .draft import Draft
from .finding import naming
from .members import change_members
from .messages import readdress, reword, write
from .overnight import keep_overnight
from .remarks import add_half, add_hold, add_rider
from .removals import strip
from .sentence import Sentence, tidied
from .values import ask_value, change_values
from .whens import add_whens, drop_conditions

_EDITS = (
    reword,
    add_hold,
    drop_conditions,
    add_whens,
    change_actions,
    change_days,
    readdress,
    change_members,
    change_values,
    strip,
    add_wait,
)


_VALUE_EDITS = (change_days, change_values)


def _is_about_values(existing: Existing, sentence: Sentence) -> bool:
    """Return whether new values are all that is asked for. The smallest change that explains a sentence is the one."""
    others = sentence.find("add", "only", "strip", "regardless", "anytime", "reword", "message", "condition", "trigger")
    # In "7, not 6" and "stop at 10" nothing is taken away.
    values = [item for item in sentence.items if item.kind in ("point", "length", "amount")]
    leading = [sentence.leading(item, "bare", "side") for item in values if sentence.find("old")]
    draft = Draft(existing, sentence, Asker(sentence.context, []))
    # "It only goes to 60%. Make that 90" first tells how it is.
    old = {sentence.segment(i.start) for i in values if any(is_value(draft, i, slot) for slot in draft.slots())}
    told = old if any(sentence.segment(item.start) > max(old) for item in values if old) else set()
    others = [cue for cue in others if cue not in leading and sentence.segment(cue.start) not in told]
    if others or (sentence.find("out") and sentence.find("lifted")):
        return False
    new = [item for item in draft.items("thing", "person") if not draft.present(item) and sentence.asks(item.start)]
    called = set(name_keys(existing.name, sentence.pack))
    new = [item for item in new if not called.issuperset(name_keys(draft.said(item.start, item.end), sentence.pack))]
    if any("quote" in span for span in sentence.spans) or any(
        item.kind == "thing" or "person" in item.span for item in new
    ):
        return False
    if not draft.items("point", "length", "amount", "color", "window", "range"):
        return bool(sentence.find("excess", "comparative")) and not sentence.find("swap")
    try:
        change_values(draft)
    except UnansweredError, RefusedError:
        return True
    return draft.changed and not _left_over(draft)


def _left_over(draft: Draft) -> tuple[int, int] | None:
    """Return a stretch that asks for something and has not been dealt with."""
    sentence, search = draft.sentence, draft.context.search
    for item in draft.items("point", "window", "range", "length", "amount", "color", "date", "thing"):
        if not sentence.asks(item.start) or sentence.leading(item, "old"):
            continue
        if item.kind != "thing" and not (item.kind == "date" and sentence.find("standing")):
            return item.start, item.end
        if draft.is_unheard_of(item) and sentence.find("add", "swap", within=sentence.segment(item.start)):
            return sentence.last_before(item.start).start, item.end
        placed = item.kind != "thing" or all(map(search.index.is_place, item.value.terms))
        if not placed and not draft.present(item) and narrow(search, item.value, draft.home.things.keys()).exact:
            return item.start, item.end
    for span in sentence.spans:
        if span.get("mark") in ("only", "unless") and not draft.is_used(span.start) and sentence.asks(span.start):
            end = sentence.segment(span.start)[1]
            if not any(draft.is_used(item.start) for item in sentence.items if span.start < item.start < end):
                return span.start, end
    return None


def _ask_missing(draft: Draft) -> None:
    """Ask for the new value, days or words, where a sentence only says that they are to change."""
    sentence = draft.sentence
    if sentence.find("message", "reword") and draft.tells():
        words = draft.asker.open(
            "new_message", "text", lambda text: tidied(without_leads(text, sentence.pack, "reword").text) or None
        )
        write(draft.tells(), words)
    elif any(cue.get("slot") == "days" for cue in sentence.find("slot")):
        days = draft.asker.open(
            "new_days",
            "time",
            lambda text: next((t.days for t in timings_in(text, draft.context) if t.kind == "days"), None),
        )
        set_days(draft, days_held(draft)[0], days)
    else:
        ask_value(draft)


def edited(existing: Existing, text: str, asker: Asker, may_ask: bool = True) -> Config | None:
    """Return an automation's config as a sentence leaves it, or None if it changes nothing."""
    context = asker.context
    sentence = Sentence(text, context, naming(text, existing, context))
    draft = Draft(existing, sentence, asker)
    try:
        add_half(draft)
        about_values = not draft.changed and _is_about_values(existing, sentence)
        for edit in (*(_VALUE_EDITS if about_values else _EDITS), add_rider):
            edit(draft)
    except TangledError as error:
        raise RefusedError(sentence.pack.say("upkeep.too_tangled")) from error
    if not draft.changed and may_ask and not _left_over(draft):
        _ask_missing(draft)
    while (stretch := _left_over(draft)) and (draft.changed or may_ask):
        so_far = existing.with_config(draft.config)

        def read(reply: str, so_far: Existing = so_far) -> Config | None:
            if command_in(reply, context.search.index.pack) in ("ignore", "yes"):
                return so_far.config
            return edited(so_far, reply, asker, may_ask=False)

        draft.config = asker.open("rephrase", "rephrase", read, words=draft.said(*stretch))
        draft.use(*stretch)
    if not draft.changed:
        return None
    keep_overnight(draft)
    return draft.config
