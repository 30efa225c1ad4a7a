"""Holds a dialogue with the core alone."""

from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.model.settings import Settings
from tests.yardstick.offline import context_of


def talk(request, *replies, home="house", room=None):
    context = context_of(home, room)
    dialogue = engine.start(request, context, Settings(), may_pass_on=True)
    for reply in replies:
        dialogue = engine.reply(dialogue, reply, context)
    return dialogue


def plan_of(request, home="house"):
    """The plan that is proposed with no question asked, or None."""
    dialogue = talk(request, home=home)
    return dialogue.reading.plan if dialogue.status == "proposed" else None
