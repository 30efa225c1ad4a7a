"""Lowers meanings that are written in the notation, with no reader in front."""

from dataclasses import replace

from custom_components.say_when.core.bridge.revisions import clauses_of
from custom_components.say_when.core.dialogue.rounds import wording_for
from custom_components.say_when.core.notation.mentions import Spoken
from custom_components.say_when.core.notation.reader import read_turn
from custom_components.say_when.core.reading.ranking import resolve
from tests.yardstick.offline import context_of

DOOR = 'state(is_="open", thing=thing("pantry door", kind="door"))'
GUESTS = 'state(is_="on", thing=thing("guest mode", kind="mode"))'
HOME = 'presence(who="Jordan")'


def do(verb, words, more=""):
    return f'do(verb="{verb}", thing=thing("{words}"), {more})'


def meaning_of(*parts, home="house"):
    return read_turn(f"automation({', '.join(parts)})", Spoken(context_of(home).search)).meaning


def reading_of(meaning, home="house", context=None):
    return resolve(clauses_of(meaning), replace(context or context_of(home), draft=meaning))


def read_back(reading, home="house"):
    """The plan in words, or the codes of what must be asked first."""
    asked = [about.code for about in reading.open("critical")]
    return asked or wording_for(context_of(home), brief=False).summary(reading.plan)


def said(*parts, home="house"):
    return read_back(reading_of(meaning_of(*parts, home=home), home), home)
