#!/usr/bin/env bash
# Runs the tests that use a database again, with two servers on a throwaway PostgreSQL cluster.
set -euo pipefail
cd "$(dirname "$0")/.."

cluster=$(mktemp -d)
trap 'tools/postgres.sh stop "$cluster"; rm -rf "$cluster"' EXIT
# Only the cluster is ever crashed, never the machine, so it need not wait for the disk or fear a torn page.
FUPAN_TEST_POSTGRES=$(POSTGRES_SETTINGS="-c fsync=off -c full_page_writes=off" tools/postgres.sh start "$cluster")
export FUPAN_TEST_POSTGRES
cargo test --locked --lib -- --include-ignored service:: store::

# These use a SQLite file, or no database, whatever the variable says.
skipped=(surroundings:: golden:: upgrading:: the_first_releases_file a_full_disk each_level_without_search the_arena_names)
# These test code that has no SQL, and use a server only to get its documents or an ordinary game.
skipped+=(chinese:: compression:: document:: generators:: html:: outside_games::analysis_ programs::arena:: tampering::)
# These are slow because they repeat, for each game or at great length, queries that their neighbours make too.
skipped+=(
  an_exercise_from_very_late_in_a_game
  every_kind_of_game_adds_up
  every_ruleset_is_played_to_the_end
  every_table_is_drawn_by_its_last_yes
  twins_that_differ_only_after_the_pupil_left
  when_watched_games_fill_their_share
)
cargo test --locked --test api -- --include-ignored "${skipped[@]/#/--skip=}"
