"""How a language is written: its letters, its endings and the forms of its verbs."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

type Rules = tuple[tuple[re.Pattern[str], str], ...]

_LOOKALIKES = str.maketrans("“”„«»‘’‚´–—−", '"""""\'\'\'\'---')  # noqa: RUF001


def fold(text: str) -> str:
    """Lower the case and drop accents, one character for one so that offsets hold."""
    text = text.translate(_LOOKALIKES)
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in text)


def rules_of(table: Mapping[str, str]) -> Rules:
    """Compile a table of patterns and their replacements."""
    return tuple((re.compile(pattern), replacement) for pattern, replacement in table.items())


def first_applied(rules: Rules, text: str) -> str:
    """Return a text as the first rule that matches leaves it."""
    for pattern, replacement in rules:
        if pattern.search(text):
            return pattern.sub(replacement, text, count=1)
    return text


@dataclass(frozen=True, slots=True)
class Script:
    """What spelling.yaml says about words and numbers."""

    letters: Rules
    """Other ways to write the same letters."""
    singulars: Rules
    plurals: re.Pattern[str] | None
    """Finds a plural, in a language where losing an ending does not show one."""
    sounds: Rules
    reported: Rules
    """Turns reported speech into the message itself."""
    verbs: Mapping[str, Any]
    decimal: str
    ordinal: str
    date: str
    compounds: bool
    capital_nouns: bool
    """Whether every noun has a capital, which then does not show a proper name."""

    @classmethod
    def of(cls, spelling: Mapping[str, Any]) -> Script:
        """Take the contents of spelling.yaml."""
        return cls(
            rules_of(spelling.get("letters", {})),
            rules_of(spelling["singulars"]),
            re.compile(spelling["plurals"], re.VERBOSE) if "plurals" in spelling else None,
            rules_of(spelling.get("sounds", {})),
            rules_of(spelling.get("reported", {})),
            spelling["verbs"],
            spelling["decimal"],
            spelling["ordinal"],
            spelling.get("date", "(?!)"),
            spelling.get("compounds") == "yes",
            spelling.get("capital_nouns") == "yes",
        )

    def plain(self, text: str) -> str:
        """Return words in the one spelling in which they are looked up."""
        text = fold(text)
        for pattern, replacement in self.letters:
            text = pattern.sub(replacement, text)
        return text

    def sound(self, word: str) -> str:
        """Return roughly how a word sounds."""
        for pattern, replacement in self.sounds:
            word = pattern.sub(replacement, word)
        return word

    def forms(self, word: str) -> Iterator[tuple[str, str | None]]:
        """Yield a word, or each form of a verb that is marked with a tilde. An underscore ends a verb's prefix."""
        if not word.endswith("~"):
            yield word, None
            return
        word = word[:-1]
        prefix, _, root = word.rpartition("_")
        yield prefix + root, "base"
        for form, rules in self.verbs["endings"].items():
            if irregular := self.verbs["irregular"].get(form, {}).get(root):
                yield from ((prefix + found, form) for found in irregular.split())
                continue
            pattern, endings = next(((p, e) for p, e in rules.items() if re.search(p, word)), ("", ""))
            yield from ((re.sub(pattern, ending, word, count=1).replace("_", ""), form) for ending in endings.split())
