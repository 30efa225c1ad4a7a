"""Holds a dialogue with the core alone."""

from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.existing.catalogue import Catalogue, Existing
from custom_components.say_when.core.existing.configs import Names
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.upkeep import engine as upkeep
from tests.yardstick.offline import context_of


def talk(request, *replies, home="house", room=None):
    context = context_of(home, room)
    dialogue = engine.start(request, context, Settings(), may_pass_on=True)
    for reply in replies:
        dialogue = engine.reply(dialogue, reply, context)
    return dialogue


def among(automations, *turns, may_pass_on=True):
    """The last dialogue that some turns lead to, in the test house with some automations."""
    context, dialogue = context_of("house"), None
    names = Names(context.search.index.home, lambda _: None)
    catalogue = Catalogue([Existing(f"automation.a{n}", a["alias"], a, names) for n, a in enumerate(automations)])
    for text in turns:
        dialogue = dialogue and upkeep.reply(dialogue, text, context, catalogue, may_pass_on=may_pass_on)
        dialogue = dialogue or upkeep.start(text, context, catalogue, Settings(), may_pass_on)
    return dialogue


def plan_of(request, home="house"):
    """The plan that is proposed with no question asked, or None."""
    dialogue = talk(request, home=home)
    return dialogue.reading.plan if dialogue.status == "proposed" else None
