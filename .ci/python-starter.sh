#!/usr/bin/env bash
# Lints the Python starter, and has it play in the arena and in leagues on a real server.
# With the same tools, it has the Standard Webhooks library verify our webhooks.
# Usage: python-starter.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$scratch"
make_venv dice signing webhooks
sources=("$root"/examples/python/*.py "$root"/.ci/{starter,webhooks}_test.py "$root/benches/league.py")
venv/bin/ruff check --no-cache --target-version py310 --config "src = ['$root/examples/python']" "${sources[@]}"
venv/bin/mypy --strict --python-version 3.10 "${sources[@]}"
# Not the venv's Python, since only a signed game may need anything from it.
export SIGNING_PYTHON=$PWD/venv/bin/python
FUPAN=$program PYTHONDONTWRITEBYTECODE=1 no_proxy=127.0.0.1 timeout 600 python3 "$root/.ci/starter_test.py"
"$root/benches/league.py" "$program" --programs 2 --games 2
FUPAN=$program no_proxy=127.0.0.1 timeout 600 venv/bin/python "$root/.ci/webhooks_test.py"
