#!/usr/bin/env bash
# Runs Schemathesis against a real server: no 5xx, and no reply outside the OpenAPI document.
# Usage: fuzz-api.sh PROGRAM [SEED]
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$scratch"
make_venv fuzz
venv/bin/ruff check --no-cache "$root/.ci"
read -r issuer < <(exec python3 "$root/.ci/fuzz_provider.py")
provider_pid=$!
trap 'kill "$provider_pid"; stop_server; rm -rf "$scratch"' EXIT
export FUPAN_OIDC="issuer=$issuer web-client=fuzzer"
start_server "$program" serve --rate-limit off

# Copied, so that Python's cache stays out of the tree.
cp "$root/.ci/fuzz_hooks.py" .
export SCHEMATHESIS_HOOKS=fuzz_hooks FUZZ_SEED=${2:-1} FUPAN_PROGRAM=$program
# Streams do not end, so they are left to the typed client. It cannot speak WebSocket.
venv/bin/schemathesis --config-file "$root/.ci/schemathesis.toml" run "$URL/openapi.json" \
  --checks not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance \
  --exclude-path '/v1/games/{id}/stream' --exclude-path '/v1/tournaments/{id}/stream' --exclude-path /v1/notices \
  --exclude-path /v1/socket \
  --phases examples,coverage,fuzzing --max-examples 20 --seed "$FUZZ_SEED" \
  --generation-database none --generation-with-security-parameters false \
  --suppress-health-check all --request-timeout 10 --max-redirects 0 --no-color
venv/bin/python fuzz_hooks.py
