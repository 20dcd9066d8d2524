#!/usr/bin/env bash
# Runs the tests that use a database again, with two servers on a throwaway PostgreSQL cluster.
set -euo pipefail
cd "$(dirname "$0")/.."

cluster=$(mktemp -d)
trap 'tools/postgres.sh stop "$cluster"; rm -rf "$cluster"' EXIT
FUPAN_TEST_POSTGRES=$(tools/postgres.sh start "$cluster")
export FUPAN_TEST_POSTGRES
cargo test --locked --lib -- --include-ignored service:: store::
# These use a SQLite file, or no database, whatever the variable says.
on_files=(surroundings:: golden:: the_first_releases_file a_full_disk)
cargo test --locked --test api -- --include-ignored "${on_files[@]/#/--skip=}"
