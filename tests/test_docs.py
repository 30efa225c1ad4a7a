"""The docs' examples and reference tables match the product."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from custom_components.say_when.core.model.settings import Settings
from tests.core.talk import talk

ROOT = Path(__file__).parent.parent
ROWS = re.findall(r"^\| (.+) \| (.+\.) \|$", (ROOT / "docs/phrases.md").read_text(encoding="utf-8"), re.M)


def test_the_examples_are_found():
    assert len(ROWS) > 40


@pytest.mark.parametrize(("turns", "read_back"), ROWS)
def test_what_can_be_said(turns, read_back):
    dialogue = talk(*turns.split(" → "))
    assert (dialogue.status, dialogue.summary) == ("proposed", read_back)


def test_every_setting_is_documented_with_its_default():
    rows = (ROOT / "docs/actions.md").read_text(encoding="utf-8").partition("## Options")[2].splitlines()
    cells = [row.split(" | ") for row in rows if row.startswith("| `")]
    documented = {
        name: default
        for names, defaults, _ in cells
        for name, default in zip(re.findall(r"`(\w+)`", names), defaults.split(", "), strict=False)
    }
    assert all(float(documented[field.name]) == field.default for field in fields(Settings))


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
