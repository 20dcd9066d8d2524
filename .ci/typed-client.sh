#!/usr/bin/env bash
# Builds the TypeScript example from the OpenAPI document, and has it play against a real server.
# Usage: typed-client.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=.ci/server.sh
source "$root/.ci/server.sh"

cd "$root/examples/typescript"
npm ci --no-audit --no-fund
npm run build
npm run lint
start_server "$program" serve --rate-limit off
# A lost entry would leave every seat waiting for ever.
timeout 600 npm start -- "$URL"
