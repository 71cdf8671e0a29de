#!/bin/sh
# The code-server of install.sh, with no marketplace. Its own wrapper splits arguments at spaces.
prefix="$(dirname "$0")/../../target/tools/code-server"
if [ ! -d "$prefix" ]; then
    echo "error: code-server is not installed; run tests/all.sh" >&2
    exit 2
fi
export EXTENSIONS_GALLERY='{}'
exec "$prefix/bin/node" "$prefix/share/code-server/out/node/entry.js" "$@"
