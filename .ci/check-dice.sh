#!/usr/bin/env bash
# Lints tools/check_dice.py, and tests it on the golden replays and on a real server's games. It must agree on each
# with the browser's checker, which Node runs, and with `fupan verify`.
# Usage: check-dice.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$scratch"
make_venv dice
venv/bin/ruff check --no-cache --target-version py310 "$root/tools" "$root"/.ci/{check_dice_test,signing_client,trf_test}.py "$root/benches/peer"
venv/bin/mypy --strict --python-version 3.10 "$root/tools/check_dice.py" "$root/benches/peer/random_play.py"
start_server "$program" serve --rate-limit off
# Not the venv's Python, since the script must need nothing from it. -B keeps Python's cache out of the tree.
FUPAN_PROGRAM=$program PYTHONPATH="$root/tools" timeout 600 python3 -B "$root/.ci/check_dice_test.py"
