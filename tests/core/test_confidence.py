import pytest

from custom_components.say_when.core.model.settings import Settings
from custom_components.say_when.core.reading.confidence import Evidence, as_complete, score
from custom_components.say_when.core.reading.ranking import is_doubtful

from .talk import talk


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        (Evidence(2, 4, ["important"]), 0.506),
        (Evidence(3, 8, ["critical", "important"]), 0.476),
        (Evidence(3, 9, ["important"], critical_answered=1, qualities=[0.9], validated=1), 0.845),
        (Evidence(3, 12, important_answered=1, qualities=[0.9, 0.85], validated=2), 0.878),
        (Evidence(2, 12, important_answered=1, qualities=[0.9, 0.8], validated=2), 0.816),
        (Evidence(1, 8, similarity=0.8, success=1), 0.76),
        (Evidence(1, 8, similarity=0.7, success=1), 0.6),
    ],
)
def test_the_formula(evidence, expected):
    result = score(evidence, Settings())
    assert result.value == pytest.approx(expected, abs=0.001)
    assert sum(step["effect"] for step in result.breakdown) == pytest.approx(expected, abs=0.003)


def test_a_request_scored_as_complete():
    assert as_complete(Evidence(3, 7), [1, 1, 1], Settings()).value == pytest.approx(0.917, abs=0.001)


@pytest.mark.parametrize(
    ("probabilities", "risky", "doubtful"),
    [
        ([0.85, 0.15], False, False),
        ([0.85, 0.15], True, True),
        ([0.96, 0.04], True, False),
        ([0.69], False, True),
        ([0.72, 0.28], False, True),
        ([0.76, 0.08, 0.08, 0.08], False, True),
        ([], False, True),
    ],
)
def test_the_gates(probabilities, risky, doubtful):
    assert is_doubtful(probabilities, risky, Settings()) is doubtful


def test_only_a_valid_answer_raises_the_score():
    request = "dim the lamp at 9"
    assert talk(request, "banana").confidence <= talk(request).confidence < talk(request, "the reading one").confidence
