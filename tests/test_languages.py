"""Each language is as whole as English, and German works from request to saved automation."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from custom_components.say_when.core.dialogue import engine
from custom_components.say_when.core.dialogue.rounds import wording_for
from custom_components.say_when.core.language.pack import languages, load_pack
from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.output.automation import as_yaml, automation
from custom_components.say_when.core.tagging.builders import BUILDERS
from custom_components.say_when.core.tagging.compounds import parts_of
from custom_components.say_when.core.tagging.grammar import rules_for
from tests.yardstick.offline import cases, context_of

from .core.talk import talk

ROOT = Path(__file__).parent.parent
OTHERS = sorted(set(languages()) - {"en"})
# Their keys are the language's own, or it need not use every field.
FREE = ("plural", "terms", "time", "date.ordinal")


def fields(table, path=""):
    """The fields in each wording of nested tables, by dotted key."""
    if not isinstance(table, dict):
        return {path: set(re.findall(r"\{(\w+)", str(table)))}
    return {k: v for key, entry in table.items() for k, v in fields(entry, f"{path}.{key}".lstrip(".")).items()}


@pytest.mark.parametrize("code", OTHERS)
def test_it_has_every_reply_and_weight(code):
    english, other = load_pack("en"), load_pack(code)
    wanted = {key: names for key, names in fields(english.replies).items() if not key.startswith(FREE)}
    assert {key: fields(other.replies).get(key) for key in wanted} == wanted
    assert other.weights.keys() == english.weights.keys()
    assert other.groups.keys() == english.groups.keys()


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("folder", ["custom_components/say_when/translations", "frontend/src/strings"])
def test_it_has_every_translation(folder, code):
    english, other = (json.loads((ROOT / folder / f"{c}.json").read_text(encoding="utf-8")) for c in ("en", code))
    assert fields(other) == fields(english)


@pytest.mark.parametrize("code", languages())
def test_its_grammar_names_only_builders_and_words_that_exist(code):
    pack = load_pack(code)
    for rule in rules_for(code):
        assert rule.builder in BUILDERS
        added = rule.arguments.keys() - {element.name for element in rule.elements} - {","}
        assert rule.builder != "order" or all((pack.script.plain(word),) in pack.phrases for word in added), rule


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("kuchenlicht", ("kuchen", "licht")),
        ("kinderzimmerrollladen", ("kinder", "zimmer", "rollladen")),
        ("kaffeemaschine", ("kaffeemaschine",)),
        ("natur", ("natur",)),
    ],
)
def test_compounds(word, parts):
    assert parts_of(word, load_pack("de")) == parts


TRANSCRIPTS = yaml.safe_load((ROOT / "tests/core/transcripts_de.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("turns", "reply"), TRANSCRIPTS.items())
def test_german_transcripts(turns, reply):
    dialogue = talk(*turns.split(" // "), home="wohnung")
    assert (dialogue.summary or dialogue.speech or dialogue.status) == reply


REQUESTS = [case["say"] for case in cases("german") if case["home"] == "wohnung"]
WORDS = sorted({word for case in cases("german") for word in case["say"].split()})
NOISE = st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join)


@given(st.one_of(NOISE, st.sampled_from(REQUESTS)), st.lists(NOISE, max_size=3))
def test_fuzzed_german_always_gets_a_reply(request, replies):
    context = context_of("wohnung")
    dialogue = engine.start(request, context, Settings())
    for reply in replies:
        if dialogue.is_open:
            dialogue = engine.reply(dialogue, reply, context) or engine.start(reply, context, Settings())
    assert dialogue.speech
    if dialogue.status == "proposed":
        assert as_yaml(automation(dialogue.reading.plan, wording_for(context), "id", request))


async def test_a_german_automation_is_saved_explained_and_deleted(home):
    await home.say("Schalte Porch Light um 19 Uhr ein", language="de")
    assert await home.say("ja", language="de") == "Gespeichert."
    assert yaml.safe_load(home.file.read_text())[0]["alias"] == "Porch Light einschalten, um 19 Uhr"
    assert "Jeden Tag um 19 Uhr" in await home.say("Was macht die Automation für Porch Light?", language="de")
    assert "wird gelöscht" in await home.say("Lösch die Automation für Porch Light", language="de")
    await home.say("ja", language="de")
    assert yaml.safe_load(home.file.read_text()) == []


async def test_a_failure_to_save_is_told_in_german(home):
    await home.say("Schalte Porch Light um 19 Uhr ein", language="de")
    home.file.write_text("- id: [\n")
    assert "einen Syntaxfehler" in await home.say("ja", language="de")


@pytest.mark.parametrize(
    ("remark", "reply"),
    [
        ("Verschieb die Automation für Porch Light um eine halbe Stunde nach hinten", "Nachher: Jeden Tag um 19:30"),
        ("Benenne die Automation für Porch Light in Abendlicht um", "heißt dann „Abendlicht“."),
        ("Setz die Automation für Porch Light für zwei Wochen aus", "wird pausiert und läuft am"),
        ("Schalte die Automation für Porch Light aus", "wird pausiert, bis du sie fortsetzt"),
        ("Mach das rückgängig", "Soll ich das rückgängig machen?"),
    ],
)
async def test_german_changes_with_a_split_verb(home, remark, reply):
    await home.say("Schalte Porch Light um 19 Uhr ein", language="de")
    await home.say("ja", language="de")
    assert reply in await home.say(remark, language="de")
