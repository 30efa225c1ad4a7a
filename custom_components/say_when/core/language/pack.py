"""Loads a language's folder of data."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from unicode_rbnf import FormatPurpose, RbnfEngine

from ..model.kinds import kinds, read_yaml
from .inflected import Inflected, inflected
from .script import Script, first_applied

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
_REPLIES = ("replies", "narration", "answers")
type Words = tuple[str, ...]
type Tags = Mapping[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    """Everything that is particular to one language."""

    code: str
    rewrite: re.Pattern[str]
    """Matches a spelling to replace; the group's name ends with its place in `rewritten`."""
    rewritten: tuple[str, ...]
    domains: frozenset[str]
    contractions: Mapping[str, Words]
    script: Script
    phrases: Mapping[Words, Tags]
    nouns: Mapping[Words, str]
    """Everyday names, in the singular, and the concept of each."""
    general: frozenset[Words]
    """The first name of each concept, which is said of any such thing."""
    stems: frozenset[Words]
    """Every beginning of a phrase or everyday name that leaves some of it to come."""
    commands: Mapping[Words, Tags]
    """What can be said to the dialogue itself."""
    cues: Mapping[Words, Tags]
    """What is said of automations that are already there."""
    signals: Mapping[Words, Tags]
    """What is said in questions about them, and in orders for several."""
    implies: Mapping[str, Words]
    near: Mapping[str, Words]
    buttons: Mapping[str, Words]
    """What people call the buttons of a remote, by what integrations call them."""
    groups: Mapping[str, frozenset[str]]
    """Named sets of concepts, such as places, measures and risky appliances."""
    numbers: Mapping[Words, int]
    ordinals: Mapping[Words, int]
    grammar: Sequence[tuple[str, str]]
    formulas: Mapping[str, Any]
    signs: Mapping[str, re.Pattern[str]]
    vocabulary: frozenset[str]
    spellings: Sequence[str]
    """The words that a typo may be mended to."""
    dictionary: frozenset[str]
    """Real words, which are never corrected."""
    misspellings: Mapping[str, str]
    weights: Mapping[str, float]
    replies: Mapping[str, Any]

    def begins_something(self, words: Words) -> bool:
        """Return whether some words are a phrase or an everyday name, or the beginning of one."""
        return words in self.stems or words in self.phrases or words in self.nouns

    def singular(self, word: str) -> str:
        """Return a noun without its plural ending."""
        return first_applied(self.script.singulars, word)

    def is_plural(self, name: str) -> bool:
        """Return whether a name, as it is written, is in the plural."""
        if self.script.plurals:
            return self.script.plurals.search(name.lower()) is not None
        last = name.lower().rpartition(" ")[2]
        return self.singular(last) != last

    def say(self, key: str, /, **values: object) -> str:
        """Fill in the reply at a dotted key."""
        return self.fill(self.entry(key), values)

    def fill(self, entry: object, values: Mapping[str, object]) -> str:
        """Fill in a wording, or a list with one for each case."""
        if not (cases := self.replies.get("cases")):
            return str(entry).format(**values)
        templates = entry if isinstance(entry, list) else [entry] * len(cases)
        given = {name: Inflected.of(value, cases) for name, value in values.items()}
        return inflected(
            {
                case: re.sub(r"\{(\w+)\}", rf"{{\1:{case}}}", str(template)).format(**given)
                for case, template in zip(cases, templates, strict=True)
            }
        )

    def joined(self, parts: Sequence[str], separator: str) -> str:
        """Join words, so that they can still be put in any case."""
        if not (cases := self.replies.get("cases")):
            return separator.join(parts)
        return inflected({case: separator.join(format(Inflected.of(p, cases), case) for p in parts) for case in cases})

    def entry(self, key: str) -> Any:
        """Return what the replies hold at a dotted key, or None."""
        found: Any = self.replies
        for part in key.split("."):
            found = found.get(part) if isinstance(found, Mapping) else None
        return found

    def listed(self, parts: Sequence[str], joint: str = "and") -> str:
        """Join words into a list."""
        if len(parts) < 2:
            return self.joined(parts, "")
        return self.say(f"list.{joint}", first=self.joined(parts[:-1], ", "), last=parts[-1])


def expand(template: str) -> Iterator[str]:
    """Yield each wording of a template with (alternatives|in brackets) and [optional|parts]."""
    group = re.search(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]", template)
    if group is None:
        yield template
        return
    choices = group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]
    for choice in choices:
        yield from expand(template[: group.start()] + choice + template[group.end() :])


def _phrases(table: Mapping[str, str], script: Script) -> dict[Words, dict[str, Any]]:
    """Turn rows of `tag=value tag: phrase, phrase` into the tags of each phrase."""
    phrases: dict[Words, dict[str, Any]] = {}
    # Tens of thousands of phrases have few sets of tags between them.
    shared: dict[tuple[tuple[str, Any], ...], dict[str, Any]] = {}
    forms_of = cache(lambda word: [(script.plain(text), form) for text, form in script.forms(word)])
    for key, row in table.items():
        tags = {name: value or True for name, _, value in (tag.partition("=") for tag in key.split())}
        for wording in (w for template in row.split(",") for w in expand(template)):
            for forms in product(*map(forms_of, wording.split())):
                known = dict(phrases.get(words := tuple(word for word, _ in forms), {}))
                form, *marks = next((form.split() for _, form in forms if form), [""])
                for name, value in (tags | ({"form": form} if form else {}) | dict.fromkeys(marks, True)).items():
                    known.setdefault(name, value)
                phrases[words] = shared.setdefault(tuple(known.items()), known)
    phrases.pop((), None)
    return phrases


def _lists(table: Mapping[str, str]) -> dict[str, Words]:
    return {key: tuple(row.split()) for key, row in table.items()}


def _number_words(
    code: str, numbers: range, purpose: FormatPurpose, script: Script, endings: Sequence[str] = ()
) -> dict[Words, int]:
    engine = RbnfEngine.for_language(code)
    spelled = {engine.format_number(n, purpose).text.replace("\N{SOFT HYPHEN}", ""): n for n in numbers}
    return {
        tuple(re.split(r"[- ]", script.plain(text + end))): n for text, n in spelled.items() for end in ("", *endings)
    }


@cache
def languages() -> tuple[str, ...]:
    """Return the codes of the languages that have a folder."""
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/words.yaml")))


@cache
def load_pack(code: str) -> Pack:
    """Read a language. The first call reads files."""
    folder = FOLDER / code
    spelling, things = read_yaml(folder / "spelling.yaml"), read_yaml(folder / "things.yaml")
    script = Script.of(spelling)
    phrases, commands, cues, signals = (
        _phrases(read_yaml(folder / f"{name}.yaml"), script) for name in ("words", "commands", "upkeep", "inquiries")
    )
    nouns = {
        tuple(first_applied(script.singulars, word) for word in words): next(iter(tags))
        for words, tags in _phrases(things["names"], script).items()
    }
    numbers = _number_words(code, range(100), FormatPurpose.CARDINAL, script)
    ordinals = _number_words(
        code, range(1, 32), FormatPurpose.ORDINAL, script, spelling.get("ordinal_endings", "").split()
    )
    vocabulary = frozenset(w for table in (phrases, nouns, commands, numbers, ordinals) for p in table for w in p)
    dictionary = frozenset((folder / "dictionary.txt").read_text(encoding="utf-8").split())
    return Pack(
        code=code,
        rewrite=re.compile("|".join(f"(?P<r{n}>{p})" for n, p in enumerate(spelling["rewrites"]))),
        rewritten=tuple(spelling["rewrites"].values()),
        domains=frozenset(key.partition(".")[0] for key in kinds()),
        contractions=_lists(spelling["contractions"]),
        script=script,
        phrases=phrases,
        nouns=nouns,
        general=frozenset({concept: words for words, concept in reversed(nouns.items())}.values()),
        stems=frozenset(words[:n] for words in (*phrases, *nouns) for n in range(1, len(words))),
        commands=commands,
        cues=cues,
        signals=signals,
        implies=_lists(things["implies"]),
        near=_lists(things["near"]),
        buttons={key: tuple(map(script.plain, words)) for key, words in _lists(things["buttons"]).items()},
        groups={name: frozenset(row.split()) for name, row in things.items() if isinstance(row, str)},
        numbers=numbers,
        ordinals=ordinals,
        grammar=[next(iter(rule.items())) for rule in read_yaml(folder / "grammar.yaml")],
        formulas=read_yaml(folder / "formulas.yaml"),
        signs={name: re.compile(rf"\b(?:{own})\b", re.I) for name, own in read_yaml(folder / "signs.yaml").items()},
        vocabulary=vocabulary,
        spellings=sorted(word for word in vocabulary if word in dictionary or (word,) in nouns),
        dictionary=dictionary,
        misspellings=spelling["misspellings"],
        weights={name: float(weight) for name, weight in read_yaml(folder / "weights.yaml").items()},
        replies={key: own for name in _REPLIES for key, own in read_yaml(folder / f"{name}.yaml").items()},
    )
