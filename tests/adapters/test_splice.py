import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from custom_components.say_when.adapters.saving.splice import UnusableFileError, add_item

ITEM = "- id: new\n  alias: 'Café: on'\n  triggers: []\n"
ONE = "- id: '1'\n  alias: Zoë 🏠\n  trigger:\n  - platform: time\n    at: 07:00:00\n"
FORMS = {
    "plain": ONE,
    "comments": f"# mine\n{ONE}\n# the end\n",
    "anchors": "- &a {alias: x}\n- <<: *a\n  id: y\n",
    "tags": "- alias: !secret name\n  actions: !include steps.yaml\n- !include other.yaml\n",
    "no id": "- alias: x\n",
    "crlf": ONE.replace("\n", "\r\n"),
    "cr": ONE.replace("\n", "\r"),
    "bom": "\ufeff" + ONE,
    "indented": "  - id: a\n    alias: b\n",
    "dash on its own line": "-\n  id: a\n",
    "no final newline": ONE.rstrip(),
    "comment with no final newline": ONE + "# end",
    "block scalar with no final newline": "- id: a\n  description: |\n    words",
    "block scalar that keeps blank lines": "- id: a\n  description: |+\n    words\n\n",
    "document markers": f"%YAML 1.1\n---\n{ONE}...\n",
    "flow list": '[{"id": "a"}, {"id": "é"}]',
    "nothing": "",
    "only comments": "# nothing yet",
    "only a marker": "---\n",
    "empty list around a comment": "[ # none\n]\n",
}


class Loader(yaml.SafeLoader):
    pass


Loader.add_multi_constructor("!", lambda loader, tag, node: (tag, node.value))


def read(content):
    return yaml.load(content, Loader) or []


def is_one_insertion(before, after):
    shared = next((n for n, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), len(before))
    return after.endswith(before[shared:])


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_other_byte_stays(text):
    before = text.encode()
    after = add_item(before, ITEM)
    assert is_one_insertion(before, after)
    assert read(after) in (read(before) + read(ITEM), read(ITEM) + read(before))


def test_line_endings_are_followed():
    assert b"\n" not in add_item(FORMS["crlf"].encode(), ITEM).replace(b"\r\n", b"")


@pytest.mark.parametrize("nothing", ["[]", "[ ]", "null", "~"])
def test_an_empty_list_gives_way(nothing):
    assert add_item(f"# mine\n{nothing} # none\n".encode(), ITEM) == f"# mine\n # none\n{ITEM}".encode()


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (b"- id: a\n  alias: [\n- id: b\n", "file_syntax", 3),
        (b"- id: a\n\talias: b\n", "file_syntax", 2),
        (b"- id: a\n- \x00\n", "file_syntax", 2),
        (b"# mine\nalias: a\n", "file_not_a_list", 2),
        (b"!include_dir_list automations\n", "file_not_a_list", 1),
        (b"- id: a\n---\n- id: b\n", "file_not_a_list", 2),
        (b"- id: a\n  alias: Zo\xeb\n", "file_encoding", 2),
        (ONE.encode("utf-16"), "file_encoding", 1),
    ],
)
def test_an_unusable_file_is_refused_by_its_line(content, code, line):
    with pytest.raises(UnusableFileError) as error:
        add_item(content, ITEM)
    assert (error.value.code, error.value.line) == (code, line)


PIECES = [
    *FORMS.values(),
    "\n",
    "  ",
    "- ",
    "#",
    "...",
    "---",
    "[",
    "]",
    ": ",
    "|",
    "'",
    '"',
    "\t",
    "\u2028",
    "&b ",
    "é",
]


@given(st.lists(st.sampled_from(PIECES), max_size=5).map("".join))
@example("\u2028- ")
def test_fuzzed_files_are_refused_or_keep_their_meaning(text):
    try:
        after = add_item(text.encode(), ITEM)
    except UnusableFileError:
        return
    try:
        before = read(text.encode())
    except yaml.YAMLError:
        return  # sound syntax that does not load, which is left to the reload to find
    assert read(after) in (before + read(ITEM), read(ITEM) + before)
