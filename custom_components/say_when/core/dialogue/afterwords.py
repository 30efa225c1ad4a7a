"""Recognises what is said about a dialogue once it has ended: "forget that", "that was wrong", "thanks"."""

from ..reading.ranking import Context
from ..tagging.tokens import name_keys
from .remarks import command_in, without_leads


def afterword_in(text: str, context: Context) -> tuple[str, str] | None:
    """Return what is asked for and the words that it is about, if a sentence is about what was learned."""
    pack = context.search.index.pack
    if command := command_in(text, pack, ("forget_all", "forget_that", "complain", "thanks")):
        return command, ""
    remark = without_leads(text, pack, "soften", "forget")
    said = set(name_keys(remark.text, pack))
    # "Forget the porch light automation" is about something else.
    extra = (said - set(name_keys(habit.words, pack)) for habit in context.recall.habits if habit.words)
    known = any(left != said and all("det" in pack.phrases.get((word,), {}) for word in left) for left in extra)
    return ("forget", remark.text) if "forget" in remark.leads and known else None
