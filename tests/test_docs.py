"""The docs' examples and reference tables match the product."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from custom_components.say_when.core.model.settings import Settings
from tests.core.marked import hold, shelved

ROOT = Path(__file__).parent.parent
PHRASES, LANGUAGES = ((ROOT / f"docs/{page}.md").read_text(encoding="utf-8") for page in ("phrases", "languages"))
IN_THE_DEMO, IN_THE_MANOR = PHRASES.split("## Notifications and reports")
ROWS = [
    (home, *row)
    for text, home in ((IN_THE_DEMO, "house"), (IN_THE_MANOR, "manor"), (LANGUAGES, "wohnung"))
    for row in re.findall(r"^\| ([^`\n]+) \| (.+\.) \|$", text, re.M)
]


def test_the_examples_are_found():
    assert len(ROWS) > 80
    assert {row[0] for row in ROWS} == {"house", "manor", "wohnung"}


@pytest.mark.parametrize(("home", "turns", "read_back"), ROWS)
def test_what_can_be_said(home, turns, read_back):
    dialogue = hold(shelved(home), *turns.split(" → "))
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
    for path, _, anchor in (link.partition("#") for link in links):
        target = page.parent / (path or page.name)
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else [""]
        assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
