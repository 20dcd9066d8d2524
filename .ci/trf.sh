#!/usr/bin/env bash
# Has somebody else's parser read the TRF of tournaments on a real server.
# Usage: trf.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$scratch"
make_venv trf
start_server "$program" serve --rate-limit off
timeout 600 venv/bin/python -B "$root/.ci/trf_test.py"
