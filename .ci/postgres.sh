#!/usr/bin/env bash
# Runs the tests that use a database again, with two servers on a throwaway PostgreSQL cluster.
set -euo pipefail
cd "$(dirname "$0")/.."

cluster=$(mktemp -d)
trap 'tools/postgres.sh stop "$cluster"; rm -rf "$cluster"' EXIT
# Only the cluster is ever crashed, never the machine, so it need not wait for the disk.
FUPAN_TEST_POSTGRES=$(POSTGRES_SETTINGS="-c fsync=off" tools/postgres.sh start "$cluster")
export FUPAN_TEST_POSTGRES
cargo test --locked --lib -- --include-ignored service:: store::
# These use a SQLite file, or no database, whatever the variable says.
on_files=(surroundings:: golden:: the_first_releases_file a_full_disk)
cargo test --locked --test api -- --include-ignored "${on_files[@]/#/--skip=}"
