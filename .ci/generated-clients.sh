#!/usr/bin/env bash
# Generates clients in Python and Java as docs/generated-clients.md says, and has each play every game unedited.
# Usage: generated-clients.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$scratch"
make_venv dice clients
PATH=$PWD/venv/bin:$PATH
start_server "$program" serve --rate-limit off
players=$root/examples/generated

openapi-python-client generate --url "$URL/openapi.json" --meta none --output-path fupan_client >warnings 2>&1
# It has no way to send CSV or read JSON Lines. Any other warning means that it left something out.
if grep -A2 -E '^(WARNING|ERROR)' warnings | grep -vE '^(WARNING|--|$)|text/csv|application/jsonl'; then exit 1; fi
ruff check --no-cache --target-version py311 "$players/play.py"
MYPYPATH=. mypy --strict --python-version 3.11 --follow-imports silent "$players/play.py"
PYTHONPATH=. timeout 600 python "$players/play.py" "$URL" &
# It mostly waits for the bots, so Java goes on beside it.
python_playing=$!

# None of these runs is long enough to gain from the optimising compiler.
export JAVA_TOOL_OPTIONS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
openapi-generator-cli generate -i "$URL/openapi.plain.json" -g java --library native -o java \
  -p useJakartaEe=true,openApiNullable=false,containerDefaultToNull=true,enumUnknownDefaultCase=true >generator.log ||
  { cat generator.log && exit 1; }
# The generator's own jar has the Jackson that the client needs, so there is no call for Maven.
generator=$(echo venv/lib/*/site-packages/openapi_generator_cli/openapi-generator.jar)
classes=classes:$generator:/usr/share/java/jakarta-annotation-api.jar
find java/src/main -name '*.java' >sources
javac -proc:none -encoding UTF-8 -cp "$classes" -d classes @sources
javac -proc:none -Xlint:all -Werror -cp "$classes" -d classes "$players/Play.java"
timeout 600 java -cp "$classes" Play "$URL"
wait "$python_playing"
