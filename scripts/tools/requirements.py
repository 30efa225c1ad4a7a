"""Prints the packages that the installed Home Assistant needs in order to boot with Assist and its frontend."""

import ast
import importlib.util
import json
from pathlib import Path

from homeassistant.const import BASE_PLATFORMS

WANTED = ["frontend", "conversation", "assist_pipeline", "automation", "sun", "person", "repairs", "diagnostics"]
# The language-model providers whose converters the tests try, and the MCP server.
WANTED += ["ai_task", "anthropic", "google_generative_ai_conversation", "mcp_server", "ollama", "openai_conversation"]
# The speech servers' client, for scripts/voice.
WANTED += ["wyoming"]
# Home Assistant always sets up these, whatever configuration.yaml says.
ALWAYS = ["analytics", "backup", "hardware", "network", "marketplace", "recorder"]


def imported_components(path: Path) -> set[str]:
    """Return the components that a module imports at its top level."""
    found = set()
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            parts = (node.module or "").removeprefix("homeassistant.").split(".")
            if parts[0] == "components":
                found.update(parts[1:2] or [alias.name for alias in node.names])
    return found


def main() -> None:
    """Follow manifests and imports, and print a requirements file."""
    spec = importlib.util.find_spec("homeassistant")
    assert spec is not None and spec.origin is not None
    package = Path(spec.origin).parent
    todo, seen, needed = {*WANTED, *ALWAYS, *BASE_PLATFORMS}, set[str](), set[str]()
    while todo:
        seen.add(domain := todo.pop())
        folder = package / "components" / domain
        if folder.is_dir():
            manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
            needed.update(manifest.get("requirements", []))
            todo.update(manifest.get("dependencies", []), *map(imported_components, folder.glob("*.py")))
            todo -= seen
    print(f"-c {(package / 'package_constraints.txt').as_uri()}", *sorted(needed, key=str.lower), sep="\n")


if __name__ == "__main__":
    main()
