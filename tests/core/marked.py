"""Holds a dialogue in which the learned reader's marks are given as labels, so that no weights have a part in it."""

from copy import copy
from dataclasses import replace

from custom_components.say_when.core.dialogue.state import Dialogue
from custom_components.say_when.core.existing.catalogue import Catalogue, Existing
from custom_components.say_when.core.existing.configs import Names
from custom_components.say_when.core.formulas.turns import read_formulas
from custom_components.say_when.core.learned.reading import first_turn
from custom_components.say_when.core.learned.replies import read_later
from custom_components.say_when.core.learned.turns import read_first
from custom_components.say_when.core.model.making import Blueprint, Input, Shelf
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.tagging.index import Search
from custom_components.say_when.core.turns.taking import drafted
from custom_components.say_when.core.upkeep import engine as upkeep
from tests.yardstick.offline import context_of
from training.brackets import parsed

MOTION_LIGHT = (
    Input("motion", "Motion Sensor", "entity", True, ("binary_sensor",), ("motion", "occupancy")),
    Input("light", "Light", "target", True, ("light",), several=True),
    Input("wait", "Wait time", "number", False, unit="seconds", limits=(0, 3600)),
)
DAILY_RUN = (
    Input("switch", "Switch", "entity", True, ("switch",)),
    Input("start", "Start time", "time"),
    Input("length", "Run time", "number", unit="minutes", limits=(1, 240)),
)
SHELF = Shelf(
    {"automation.cellar": "Cellar light on motion", "automation.holiday": "Holiday lights"},
    [Blueprint("motion.yaml", "Motion-activated Light", MOTION_LIGHT), Blueprint("daily.yaml", "Daily Run", DAILY_RUN)],
    frozenset({"input_boolean"}),
)


def shelved(home):
    """A home's context, with some automations and blueprints to name."""
    context = context_of(home)
    return replace(context, speaker=replace(context.speaker, shelf=SHELF))


def context_with(marker, home="house"):
    context = context_of(home)
    index = copy(context.search.index)
    index.marker = marker
    return replace(context, search=Search(index))


def marker_of(*labelled):
    """Gives each turn the labels that have its words. A label may be a pair, with its probability."""
    pairs = [own if isinstance(own, tuple) else (own, 0.99) for own in labelled]
    markings = [replace(parsed(line), probability=share) for line, share in pairs]
    return lambda text, *_: [marked for marked in markings if marked.text == text]


def draft_of(line, home="house"):
    """The dialogue that some labels begin, whatever the rules would make of their words."""
    context, marked = context_of(home), parsed(line)
    return drafted(first_turn(marked, context.search), Dialogue(marked.text, context.asked_at, Settings()), context)


def hold(context, *turns, automations=(), may_pass_on=True):
    """The last dialogue that some turns lead to, with both readers."""
    names, dialogue = Names(context.search.index.home, lambda _: None), None
    catalogue = Catalogue([Existing(f"automation.a{n}", a["alias"], a, names) for n, a in enumerate(automations)])
    for text in turns:
        dialogue = dialogue if dialogue and dialogue.is_open else None
        if dialogue:
            dialogue = read_later(dialogue, upkeep.reply(dialogue, text, context, catalogue), text, context, catalogue)
        if not dialogue:
            own = upkeep.start(text, context, catalogue, Settings(), may_pass_on)
            dialogue = read_first(read_formulas(own, context, catalogue), context, catalogue, may_pass_on)
    return dialogue
