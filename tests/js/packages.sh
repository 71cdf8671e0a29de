#!/bin/sh
# Installs this folder's npm packages, unless they are there and as new as the lock file.
set -eu
cd "$(dirname "$0")"

if ! command -v npm >/dev/null; then
    echo "error: npm was not found; install Node.js 20 or later" >&2
    exit 2
fi
if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
fi
