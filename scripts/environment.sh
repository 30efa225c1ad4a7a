# Sourced by the other scripts. Finds or gets Python 3.14, and installs what is needed inside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
# Home Assistant needs 3.14.2 or later.
suits() { "$1" -c 'import sys, venv; sys.exit(not (3, 14, 2) <= sys.version_info < (3, 15))' 2>/dev/null; }

find_python() {
  local candidate tool
  for candidate in python3.14 python3 "$PWD/.python/conda/bin/python"; do
    if has "$candidate" && suits "$candidate"; then command -v "$candidate"; return; fi
  done
  if has uv; then
    say "Getting Python 3.14 with uv"
    export UV_PYTHON_INSTALL_DIR="$PWD/.python/uv"
    if uv python install --no-bin 3.14 >&2 && candidate=$(uv python find 3.14) && suits "$candidate"; then
      echo "$candidate"; return
    fi
  fi
  for tool in micromamba conda; do
    has "$tool" || continue
    say "Getting Python 3.14 from conda-forge with $tool"
    if "$tool" create -y -q -p "$PWD/.python/conda" --override-channels -c conda-forge python=3.14 >&2; then
      echo "$PWD/.python/conda/bin/python"; return
    fi
  done
  fail "Python 3.14.2 or later is not on PATH, and could not be fetched. Install it, or one of uv, micromamba or conda."
}

add_packages() { "$PYTHON" -m uv pip install --system-certs --compile-bytecode --python "$PYTHON" "$@"; }
release() { "$PYTHON" -c 'from importlib.metadata import version; print(version("homeassistant"))'; }

install_integrations() {
  say "Installing what its integrations need"
  "$PYTHON" scripts/tools/requirements.py > "$1/integrations.txt" && add_packages -r "$1/integrations.txt"
}

install_pinned() {
  add_packages -r requirements_test.txt || fail "Could not install the requirements. Is the package index reachable?"
  install_integrations "$1" || fail "Could not install the integrations' requirements."
}

# A release can reach the package index before a package that it pins does.
install_newest() {
  local oldest range
  oldest=$("$PYTHON" -c 'import json; print(json.load(open("hacs.json"))["homeassistant"])')
  range="homeassistant>=$oldest"
  while add_packages --upgrade "$range" -r requirements.txt; do
    install_integrations "$1" && return
    say "Home Assistant $(release) does not install, so trying the release before it"
    range="homeassistant>=$oldest,<$(release)"
  done
  fail "No release of Home Assistant since $oldest could be installed. Is the package index reachable?"
}

# prepare [newest]: makes a virtual environment that can boot Home Assistant, and sets $PYTHON.
prepare() {
  local which=${1:-pinned} folder=.venv${1:+-$1} stamp python
  PYTHON="$PWD/$folder/bin/python"
  stamp=$(cat requirements*.txt scripts/tools/requirements.py | cksum)
  if suits "$PYTHON" && [ "$(cat "$folder/.stamp" 2>/dev/null)" = "$stamp" ]; then return; fi
  has c++ || fail "A C++ compiler is needed to build two of Home Assistant's audio packages. Install g++ or clang."
  python=$(find_python)
  say "Installing Home Assistant into $folder (a few minutes, the first time only)"
  "$python" -m venv --clear "$folder" || fail "Could not make a virtual environment with $python."
  "$PYTHON" -m pip install -q uv
  "install_$which" "$folder"
  say "Installed Home Assistant $(release)"
  echo "$stamp" > "$folder/.stamp"
}
