#!/usr/bin/env bash
# Checks the web app's types and style, and drives it in Chromium and WebKit against a real server.
# Usage: web-app.sh PROGRAM
set -euo pipefail
FUPAN_PROGRAM=$(realpath "$1")
export FUPAN_PROGRAM

cd "$(dirname "$0")/../web"
npm ci --no-audit --no-fund
npm run check
(
  # The benchmark's drivers borrow these tools.
  PATH=$PWD/node_modules/.bin:$PATH
  cd ../benches/peer
  tsc
  eslint --max-warnings 0 -c ../../web/eslint.config.js --global process,console,fetch,performance,setTimeout,clearTimeout .
  prettier --check .
)
timeout 1800 npm test
