"""Rules about the code and its data that nothing else would notice being broken."""

import ast
import json
import re
from pathlib import Path

import pytest
import yaml

from custom_components.say_when.core.language.pack import load_pack
from custom_components.say_when.core.model.kinds import kinds

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "custom_components/say_when"
LAYERS = [
    "model", "language", "tagging", "parsing", "grounding", "constructs", "notation", "bridge", "reading", "account",
    "dialogue", "learning", "saved", "narration", "upkeep", "checkup", "suggestions", "answers", "turns", "learned",
    "formulas", "assisted",
]  # fmt: skip
MAY_IMPORT = {layer: set(LAYERS[: n + 1]) for n, layer in enumerate(LAYERS)} | {
    "encoder": {"model"},
    "output": {"model", "language", "output"},
    "existing": {"model", "language", "output", "existing"},
}
MAY_IMPORT["dialogue"].add("output")
MAY_IMPORT["learned"].add("encoder")
MAY_IMPORT["narration"] = {"model", "language", "narration"}
for layer in LAYERS[LAYERS.index("saved") :]:
    MAY_IMPORT[layer] |= {"output", "existing"}
TRANSLATIONS = json.loads((SOURCE / "translations/en.json").read_text(encoding="utf-8"))


def nodes(folder, *types):
    for path in folder.rglob("*.py"):
        yield from (
            (path, node) for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, types)
        )


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    for path, node in nodes(SOURCE / "core" / layer, ast.Import, ast.ImportFrom):
        level, module = getattr(node, "level", 0), getattr(node, "module", None) or node.names[0].name
        assert level < 3 and not module.startswith("homeassistant"), path
        assert level < 2 or module.partition(".")[0] in MAY_IMPORT[layer], path


def test_adapters_do_not_import_entry_points():
    modules = {
        node.module.partition(".")[0] for _, node in nodes(SOURCE / "adapters", ast.ImportFrom) if node.level == 3
    }
    assert modules == {"const", "core"}


def test_nothing_private_is_used():
    attributes = [
        (path.name, node.attr)
        for path, node in nodes(SOURCE, ast.Attribute)
        if re.match(r"_[a-z]", node.attr) and not (isinstance(node.value, ast.Name) and node.value.id == "self")
    ]
    imports = [
        (path.name, alias.name)
        for path, node in nodes(SOURCE, ast.ImportFrom)
        for alias in node.names
        if alias.name.startswith("_") and node.level == 0
    ]
    assert attributes + imports == []


def test_every_error_is_translated():
    code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    keys = set(re.findall(r'(?:SaveError|invalid|UnusableFileError)\(\s*"(\w+)"', code))
    assert keys | {"not_included", "too_many_sessions"} == TRANSLATIONS["exceptions"].keys()


def test_every_action_and_field_is_described():
    actions, icons = (
        yaml.safe_load((SOURCE / "services.yaml").read_text()),
        json.loads((SOURCE / "icons.json").read_text()),
    )
    assert actions.keys() == icons["services"].keys()
    assert {name: list((a or {}).get("fields", ())) for name, a in actions.items()} == {
        name: list(a.get("fields", ())) for name, a in TRANSLATIONS["services"].items()
    }


def test_every_command_and_state_can_be_read_back():
    pack = load_pack("en")
    missing = [
        (kind.id, name)
        for kind in kinds().values()
        for table, names in (("commands", kind.commands.keys() - {"flash"}), ("states", kind.states))
        for name in names
        if not (pack.entry(f"{table}.{kind.id}.{name}") or pack.entry(f"{table}.any.{name}"))
    ]
    assert missing == []


@pytest.mark.parametrize("path", sorted(SOURCE.glob("core/**/*.yaml")), ids=lambda path: "/".join(path.parts[-2:]))
def test_no_key_of_a_data_file_hides_another(path):
    def repeated(node):
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        keys = [key.value for key, _ in pairs]
        return [key for key in keys if keys.count(key) > 1] + [key for _, value in pairs for key in repeated(value)]

    assert repeated(yaml.compose(path.read_text(encoding="utf-8"))) == []
