"""What is different for someone who speaks and listens."""

import pytest

SATELLITE = "assist_satellite.hall"


async def spoken(home, *turns):
    return [await home.say(text, user=None, satellite=SATELLITE) for text in turns]


@pytest.mark.parametrize(
    ("heard", "asked", "meant"),
    [
        ("Turn on the port light at sunset.", "the porch light", "At sunset every day, turn on the Porch Light."),
        ("At 7 pm turn on the desk lamb.", "desk lamp", "At 7 pm every day, turn on the Desk Lamp."),
    ],
)
async def test_a_word_that_sounds_alike_is_asked_about(home, heard, asked, meant):
    assert await spoken(home, heard, "Yes, I did.") == [f'Did you say "{asked}"?', f"{meant} Shall I save it?"]


async def test_a_guess_that_is_refused_is_dropped(home):
    _, reply = await spoken(home, "Turn on the port light at sunset.", "No.")
    assert reply.startswith('I can\'t find "port light" here.')


async def test_a_guess_is_not_taken_without_a_yes(home):
    _, reply = await spoken(home, "Turn on the port light at sunset.", "Best.")
    assert reply == 'Sorry, I didn\'t catch "Best". Did you say "the porch light"?'


async def test_what_is_typed_is_not_second_guessed(home):
    assert (await home.say("Turn on the port light at sunset.")).startswith('I can\'t find "port light" here.')


@pytest.mark.parametrize("garbled", ["That's", "Next.", "Pimp!"])
async def test_a_garbled_yes_neither_saves_nor_changes_the_draft(home, garbled):
    _, reply = await spoken(home, "Turn on the porch light at sunset.", garbled)
    words, advice = garbled.strip(".!"), 'Say "yes, save it", or tell me what to change.'
    assert reply == f'Sorry, I didn\'t catch "{words}", so nothing has changed. {advice}'
    assert (await spoken(home, "Say that again."))[0].startswith("At sunset every day, turn on the Porch Light.")


async def test_a_misheard_answer_costs_no_round(home):
    *_, reply = await spoken(home, "Turn on the porch light at 7.", "Boarding.", "Boarding.", "Boarding.", "7 pm")
    assert reply == "At 7 pm every day, turn on the Porch Light. Shall I save it?"


async def test_two_long_questions_are_put_one_by_one(home):
    for side in ("North", "South", "East", "West"):
        home.add(f"light.{side.lower()}", f"{side} Wall Picture Rail Reading Lantern")
    await home.settle()
    request = "Turn on the lantern at 7"
    typed = await home.say(request, "typed")
    first, second = await spoken(home, request, "the north one")
    assert typed.count("?") == 2
    assert (first.count("?"), second) == (1, "Is that 7 am or 7 pm?")
    assert len(first.split()) <= 35 < len(typed.split())
