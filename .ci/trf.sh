#!/usr/bin/env bash
# Has somebody else's parser read the TRF of tournaments on a real server.
# Usage: trf.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$scratch"
python3 -m venv venv
venv/bin/pip install --quiet --disable-pip-version-check --no-compile -r "$root/.ci/trf-requirements.txt"
start_server "$program" serve --rate-limit off
timeout 120 venv/bin/python -B "$root/.ci/trf_test.py"
