#!/usr/bin/env bash
# Installs the web app's tools, and checks its types and style.
set -euo pipefail

cd "$(dirname "$0")/../web"
npm ci --no-audit --no-fund
npm run check
# The benchmark's drivers borrow these tools.
PATH=$PWD/node_modules/.bin:$PATH
cd ../benches/peer
tsc
eslint --max-warnings 0 -c ../../web/eslint.config.js --global process,console,fetch,performance,setTimeout,clearTimeout .
prettier --check .
