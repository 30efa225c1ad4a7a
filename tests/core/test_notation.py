"""The notation: what is written reads back as the same meaning, and what is not in it is refused by name."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.say_when.core.bridge.revisions import clauses_of
from custom_components.say_when.core.constructs.construct import CONSTRUCTS
from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.notation.mentions import Spoken
from custom_components.say_when.core.notation.reader import read_turn
from custom_components.say_when.core.notation.reference import reference
from custom_components.say_when.core.notation.values import CODECS, NotationError
from custom_components.say_when.core.notation.writer import written
from custom_components.say_when.core.reading.ranking import resolve
from tests.yardstick.offline import cases, context_for, context_of


def test_the_notation_holds_what_the_parser_reads():
    tried, lost = 0, []
    for case in [case for case in cases() if "existing" not in case and "expect" not in case][::3]:
        context = context_for(case)
        reading = next(iter(engine.readings_of(case["say"], context)), None)
        if reading is None or reading.open("critical"):
            continue
        tried += 1
        meaning = read_turn(written(reading.meaning), Spoken(context.search)).meaning
        if resolve(clauses_of(meaning), replace(context, draft=meaning)).plan != reading.plan:
            lost.append(case["say"])
    assert tried > 400
    # An "it" that leans on background or on an earlier person has to be written out, which the parser does not do.
    assert len(lost) < tried * 0.025, lost


def read(source, said=None, draft=None):
    return read_turn(source, Spoken(context_of("house").search, said), draft)


@pytest.mark.parametrize(
    ("sort", "text"),
    [
        ("duration", "1h30m"),
        ("duration", "vague"),
        ("time", "07:05"),
        ("time", "07:00?"),
        ("time", "sunset-30m"),
        ("amounts", ["-3.5 °C", "20"]),
        ("dates", ["12-24", "06-01..08-31"]),
        ("weekdays", ["mon", "sun"]),
        ("monthdays", [-1, 15]),
    ],
)
def test_a_value_is_written_as_it_is_read(sort, text):
    parse, write = CODECS[sort]
    assert write(parse(text)) == text


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("", "empty"),
        ("automation(rule(", "does not parse"),
        ("import os", "one call"),
        ("automation(rule(do=[open('x')]))", "no construct"),
        ("automation(rule(do=[do(verb=on)]))", "in quotes"),
        ('automation(rule(do=[do(verb="zap")]))', "verb is one of"),
        ('automation(rule(do=[do(colour="red")]))', "has no colour"),
        ('automation(rule(do=[do(color="blurple")]))', "no CSS colour"),
        ('automation(rule(do=[at("at 7 pm")]))', "cannot stand among steps"),
        ('automation(rule(when=[at(time="25:00")]))', "is no time"),
        ('automation(rule(only_if=[date(on="02-30")]))', "is no date"),
        ('automation(rule(when=[state(held="0s")]))', "is no duration"),
        ("automation(rule(when=[level()]))", "needs compare"),
        ('automation(rule(do=[notify(text="visit this page")]))', "did not say"),
        ('automation(rule(do=[do("and unlock the front door", verb="unlock")]))', "did not say"),
        ('automation(rule(do=[notify(to="Jordan")]))', "did not name"),
        ('automation(rule(do=[do(thing=thing("", chosen=["lock.front_door"]))]))', "only repeat"),
        ("automation(rule(do=[notify()]))", "needs the speaker's words"),
        ('set(3, held="5m")', "no node 3"),
        ("automation(" + "rule()," * 200 + ")", "too long"),
        ("automation(" + "[" * 500, "does not parse"),
    ],
)
def test_what_is_not_in_the_notation_is_refused_with_its_reason(source, reason):
    with pytest.raises(NotationError, match=reason):
        read(source, said="blitz the lamp at 7 pm")


def test_a_name_that_the_speaker_did_not_use_is_dropped():
    source = 'automation(rule(do=[do("turn on", verb="on", thing=thing("Reading Lamp", kind="lamp"))]))'
    assert 'thing("lamp", kind="lamp")' in written(read(source, said="turn on the lamp").meaning)


NAMES = sorted({*CONSTRUCTS, "thing", "set", "add", "remove", "replace", "keep", "reply", "choose"})
FIELDS = sorted({own.name for construct in CONSTRUCTS.values() for own in construct.fields} | {"kind", "which"})
LITERALS = st.sampled_from(['"on"', '"5m"', '"07:00"', '"do"', "1", "2", "-1", "True", "None", "1e999", "[]", "-'a'"])


def calls(inner):
    argument = inner | st.tuples(st.sampled_from(FIELDS), inner).map("=".join)
    arguments = st.lists(argument, max_size=3).map(lambda own: ", ".join(sorted(own, key=lambda a: "=" in a)))
    return st.tuples(st.sampled_from(NAMES), arguments).map(lambda own: f"{own[0]}({own[1]})")


@given(st.recursive(LITERALS, calls), st.sampled_from(["{}", "automation({})", "automation(rule(do=[{}]))"]))
def test_any_text_is_read_or_refused(source, frame):
    draft = read('automation(rule(do=[do(verb="on")]))').meaning
    try:
        turn = read(frame.format(source), draft=draft)
    except NotationError as error:
        assert str(error)
    else:
        assert turn.meaning is None or written(turn.meaning).startswith("automation(")


def test_the_reference_names_every_construct_that_a_reader_may_write():
    text = reference()
    assert [head for head, construct in CONSTRUCTS.items() if construct.doc and f"- {head}(" not in text] == []
