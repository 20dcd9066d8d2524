#!/usr/bin/env bash
# Runs the README's quick start, as it is written, against a real server.
# Usage: quick-start.sh PROGRAM
set -euo pipefail
program=$1
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

readme_block() {
  awk -v wanted="$1" '/^```/ { inside = ($0 == "```bash" && ++seen == wanted); next } inside' "$root/README.md"
}

cd "$scratch"
mkdir -p target/release
ln -s "$program" target/release/fupan
start_server "$program"
eval "$(readme_block 1)" >played.txt
stop_server
eval "$(readme_block 2)" >verified.txt

grep -F '[?]' played.txt
grep -x 'duel.json: sound' verified.txt
grep 'Game over' verified.txt
