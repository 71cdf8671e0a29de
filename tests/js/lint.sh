#!/bin/sh
# Lints all the JavaScript and the exercises' TypeScript, and checks the types of what ships in the
# binary.
set -eu
cd "$(dirname "$0")/../.."

tests/js/packages.sh
tests/js/node_modules/.bin/eslint --config tests/js/eslint.config.mjs --max-warnings 0 .
tests/js/node_modules/.bin/tsc --project tests/js
tests/js/node_modules/.bin/tsc --project tests/js/tsconfig.exercises.json
