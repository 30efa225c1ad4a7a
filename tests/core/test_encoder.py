"""The encoder, its cache of vectors, and the likeness of words to things."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest

from custom_components.say_when.core.encoder.descriptions import description_of
from custom_components.say_when.core.encoder.likeness import MOST_MADE_IN_A_CALL, Likeness
from custom_components.say_when.core.encoder.release import MINI_LM, TOKENIZER, WEIGHTS
from custom_components.say_when.core.encoder.sentences import SentenceEncoder
from custom_components.say_when.core.encoder.vectors import SPARE, Vectors, key_of
from custom_components.say_when.core.language.pack import load_pack
from custom_components.say_when.core.model.home import Area, Home, Thing
from custom_components.say_when.core.model.kinds import kind_of
from custom_components.say_when.core.tagging.index import Index
from tests.tiny_encoder import REAL, needs_real, write_tiny


def thing(entity_id, name, device_class=None, **more):
    return Thing(entity_id, name, kind_of(entity_id.partition(".")[0], device_class), device_class, **more)


def home_of(*things):
    return Home({own.id: own for own in things}, {"hall": Area("hall", ("Hall", "Lobby"))}, lambda *_: None)


LAMPS = home_of(*(thing(f"light.lamp_{n}", f"Lamp {n}") for n in range(20)))


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    write_tiny(folder := tmp_path_factory.mktemp("tiny"))
    return SentenceEncoder(folder)


@pytest.fixture(scope="module")
def real():
    assert MINI_LM.lacking(REAL) == []
    return SentenceEncoder(REAL)


@pytest.fixture
def vectors(tiny, tmp_path):
    return Vectors(tiny, tmp_path / "vectors", b"tiny")


def filled(home, vectors):
    likeness = Likeness(home, vectors)
    vectors.add(likeness.survey()[1])
    return likeness


def test_a_release_knows_missing_and_changed_files(tmp_path):
    release = write_tiny(tmp_path)
    assert release.lacking(tmp_path) == []
    (tmp_path / TOKENIZER).unlink()
    (tmp_path / WEIGHTS).write_bytes((tmp_path / WEIGHTS).read_bytes()[::-1])
    assert [file.name for file in release.lacking(tmp_path)] == [TOKENIZER, WEIGHTS]


def test_a_vector_does_not_depend_on_the_texts_beside_it(tiny):
    texts = ["fan", "the lamp beside the sofa", "", "💡 灯 \ud83d", "x " * 2000]
    together = tiny.encode(texts)
    assert np.linalg.norm(together, axis=1) == pytest.approx(1, abs=1e-5)
    assert together == pytest.approx(np.concatenate([tiny.encode([text]) for text in texts]), abs=1e-5)


@pytest.mark.parametrize(
    ("described", "text"),
    [
        (thing("light.a", "Lamp", area="hall"), "hall lamp light"),
        (thing("light.a", "Hall Light", area="hall", device_name="Hall light"), "hall light"),
        (thing("light.a", "Hallway Spotlight", area="hall"), "hall hallway spotlight light"),
        (thing("sensor.a", "Gusts", "wind_speed", device_name="Mast", aliases=("Gale",)), "mast gusts gale wind speed"),
    ],
)
def test_a_description_says_each_part_once(described, text):
    assert description_of(described, home_of(described)) == text


def test_likeness_is_the_cosine_with_the_description(tiny, vectors):
    found = filled(LAMPS, vectors)("lamp 3 light", [*LAMPS.things, "light.gone"])
    exact = (
        tiny.encode([description_of(own, LAMPS) for own in LAMPS.things.values()]) @ tiny.encode(["lamp 3 light"])[0]
    )
    assert found == pytest.approx(dict(zip(LAMPS.things, exact, strict=True)), abs=0.01)
    assert Likeness(LAMPS, vectors)("lamp", []) == {}


def test_a_call_makes_a_few_missing_vectors_and_leaves_the_rest_out(vectors):
    likeness = Likeness(LAMPS, vectors)
    sizes = [len(likeness("lamp", LAMPS.things)) for _ in range(3)]
    assert sizes == [MOST_MADE_IN_A_CALL, 2 * MOST_MADE_IN_A_CALL, len(LAMPS.things)]


def test_namesakes_share_a_vector_and_main_things_come_first(vectors):
    namesakes = [thing(f"light.lamp_{n}", "Lamp") for n in range(600)]
    home = home_of(thing("switch.led", "LED", secondary=True), *namesakes)
    assert Likeness(home, vectors).survey()[1] == ["lamp light", "led switch"]
    assert len(Likeness(home, vectors)("lamp", home.things)) == len(home.things)


def test_a_rename_costs_one_vector_and_words_are_encoded_once(tiny, vectors):
    filled(LAMPS, vectors)
    renamed = replace(LAMPS, things={**LAMPS.things, "light.lamp_0": thing("light.lamp_0", "Globe")})
    likeness = Likeness(renamed, vectors)
    with patch.object(tiny, "encode", wraps=tiny.encode) as encode:
        assert likeness("orb", renamed.things) == likeness("orb", renamed.things)
    assert [call.args[0] for call in encode.call_args_list] == [["globe light"], ["orb"]]


def test_vectors_are_read_back_and_the_file_holds_no_names(tiny, vectors, tmp_path):
    before = filled(LAMPS, vectors)("lamp", LAMPS.things)
    vectors.save()
    likeness = Likeness(LAMPS, Vectors(tiny, tmp_path / "vectors", b"tiny"))
    assert likeness.survey()[1] == []
    assert likeness("lamp", LAMPS.things) == before
    assert b"lamp" not in (tmp_path / "vectors").read_bytes()


@pytest.mark.parametrize(
    ("damage", "stamp"),
    [
        (lambda data: b"", b"tiny"),
        (lambda data: data[:-5], b"tiny"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), b"tiny"),
        (lambda data: data, b"another model"),
    ],
    ids=["empty", "cut", "flipped", "foreign"],
)
def test_a_damaged_or_foreign_file_is_not_used(tiny, vectors, tmp_path, damage, stamp):
    filled(LAMPS, vectors)
    vectors.save()
    (path := tmp_path / "vectors").write_bytes(damage(path.read_bytes()))
    assert len(Likeness(LAMPS, Vectors(tiny, path, stamp)).survey()[1]) == len(LAMPS.things)


def test_only_the_oldest_unused_vectors_are_dropped(vectors):
    texts = [str(n) for n in range(SPARE + 3)]
    vectors.add(texts)
    vectors.trim({key_of("0")})
    assert [text for text in texts if key_of(text) not in vectors] == ["1", "2"]


def test_an_index_has_no_likeness_until_it_is_given_one(vectors):
    index = Index(LAMPS, load_pack("en"))
    assert index.likeness is None
    index.likeness = Likeness(LAMPS, vectors)
    assert index.personal({}, {}).likeness is index.likeness


@needs_real
def test_the_real_encoder_agrees_with_onnxruntime(real):
    by_onnxruntime = [[-0.02249, 0.07455, -0.00189, 0.0599], [-0.00321, 0.00403, 0.03183, -0.06308]]
    found = real.encode(["the hall light", "Garden soil moisture sensor"])
    assert found[:, :4] == pytest.approx(np.array(by_onnxruntime), abs=0.01)


@needs_real
@pytest.mark.parametrize(
    ("words", "meant"),
    [("the telly", "media_player.tv"), ("how damp the earth is", "sensor.soil"), ("boiler", "climate.a")],
)
def test_the_real_encoder_finds_a_thing_by_other_words(real, tmp_path, words, meant):
    home = home_of(
        thing("media_player.tv", "Television", "tv"),
        thing("sensor.soil", "Soil Moisture", "moisture"),
        thing("climate.a", "Central Heating"),
        thing("lock.a", "Front Door"),
        thing("light.a", "Lamp", area="hall"),
    )
    found = Likeness(home, Vectors(real, tmp_path / "vectors", MINI_LM.stamp))(words, home.things)
    assert max(found, key=found.get) == meant
