#!/usr/bin/env bash
# Runs the given tests, or all of this folder's, in Chromium. SPRIG names the binary to test.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
packages=$here/../../build/browser

if ! cmp -s "$here/package-lock.json" "$packages/package-lock.json" ||
    [[ ! -d $packages/node_modules/playwright-core ]]; then
    mkdir -p "$packages"
    cp "$here"/package{,-lock}.json "$packages"
    npm ci --prefix "$packages" --ignore-scripts --no-audit --no-fund --loglevel error >/dev/null
fi

(($#)) || set -- "$here"/*.test.cjs
SPRIG=$(realpath "${SPRIG:-$here/../../build/sprig}") \
SPRIG_BROWSER=$(command -v "${SPRIG_BROWSER:-chromium}") \
NODE_PATH=$packages/node_modules exec node --test "$@"
