"""Keeps a message that was written from an automation's triggers true to them."""

from ..existing.acts import is_message
from ..existing.catalogue import Existing
from ..existing.configs import DATA_KEYS, Config
from ..model.plan import Tell
from ..output.messages import as_first_worded, message_for
from ..output.words import Wording


def with_stock_messages(before: Existing, config: Config, wording: Wording) -> Config:
    """Return a changed config in which each such message is written afresh. A person's own words stay."""
    after = before.with_config(config)
    if len(after.plan.rules) < len(before.plan.rules):
        return config
    pairs = {
        (text, message_for(wording, new, Tell(())))
        for old, new in zip(before.plan.rules, after.plan.rules, strict=False)
        for text in (message_for(wording, old, Tell(())), as_first_worded(wording, old))
        if message_for(wording, old, Tell(())) != message_for(wording, new, Tell(()))
    }
    stale = {old: new for old, new in pairs if old != new and sum(own == old for own, _ in pairs) == 1}
    calls = (part.node for part in after.parts if part.section == "actions" and is_message(part.node))
    found = False
    for data in (call[key] for call in calls for key in DATA_KEYS if isinstance(call.get(key), dict)):
        text = str(data.get("message"))
        if old := next((own for own in stale if text == own or text.endswith(f" {own}")), None):
            data["message"], found = text.removesuffix(old) + stale[old], True
    return after.bare if found else config
