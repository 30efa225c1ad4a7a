"""The training sentences, and the weights that were fitted to them."""

import random

import pytest

from custom_components.say_when.core.encoder.release import MINI_LM
from custom_components.say_when.core.encoder.sentences import SentenceEncoder
from custom_components.say_when.core.learned.hints import homeless_index
from custom_components.say_when.core.learned.marker import MOST_WORDS, Marker
from custom_components.say_when.core.learned.network import ReadingNetwork, was_fitted_on
from custom_components.say_when.core.learned.reading import first_turn, first_turns, gist_of
from custom_components.say_when.core.tagging.index import Search
from tests.core.marked import context_with, hold
from tests.tiny_encoder import REAL, needs_real, write_tiny
from training.brackets import LabelError, bracketed, parsed
from training.examples import sentences

HELD_OUT = list(sentences(held_out=True))


@pytest.fixture(scope="module")
def marker():
    return Marker(ReadingNetwork(SentenceEncoder(REAL)))


def test_every_line_is_well_formed_and_few_are_held_out():
    assert 20_000 < len(list(sentences(held_out=False))) > 15 * len(HELD_OUT) > 15_000


def test_labels_can_be_written_back():
    assert all(parsed(bracketed(marked)) == marked for _, marked in HELD_OUT)


@pytest.mark.parametrize(
    "line",
    [
        "{do:on [light the light] on",
        "{do:on turn it on}",
        "{do:fly [light the light]}",
        "{do:on [light the lig]ht on}",
        "{do:on [light light] on} {when:time>2 at six}",
        "=sonnet shall I compare thee",
    ],
)
def test_faulty_labels_are_refused(line):
    with pytest.raises(LabelError):
        parsed(line)


def test_the_weights_go_with_their_own_encoder_alone(tmp_path):
    assert was_fitted_on(MINI_LM)
    assert not was_fitted_on(write_tiny(tmp_path))


@needs_real
def test_the_weights_read_sentences_that_they_were_not_trained_on(marker):
    """A slip in either network, or in the order of the outputs, leaves few right."""
    right = []
    for language, labelled in [own for own in HELD_OUT if own[1].sort == "request"][::6]:
        search = Search(homeless_index(language))
        turns = first_turns(marker(labelled.text, language, False), search)
        right.append(bool(turns) and gist_of(turns[0][1]) == gist_of(first_turn(labelled, search)))
    assert sum(right) > 0.5 * len(right)


@needs_real
@pytest.mark.parametrize("text", ["", " ", "word " * (MOST_WORDS + 1)])
def test_what_is_empty_or_too_long_has_no_marks(marker, text):
    assert marker(text, "en", False) == []


@needs_real
def test_any_words_get_a_reply(marker):
    chance, context = random.Random(0), context_with(marker)
    texts = [marked.text for language, marked in HELD_OUT if language == "en"]
    odd = ["\ud83d", "{{ x }}", "１２", "ß", "💡", "\n", "[", "0", "1e99", "-"]  # noqa: RUF001
    for _ in range(60):
        words = chance.choice(texts).split() + chance.choice(texts).split()[:4] + chance.sample(odd, 1)
        turns = [" ".join(word for word in words if chance.random() > 0.1), chance.choice(texts), chance.choice(texts)]
        dialogue = hold(context, *turns)
        assert dialogue.speech or dialogue.status in ("passed_on", "agreed"), turns
