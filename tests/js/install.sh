#!/bin/sh
# Installs what the test of the real VS Code window needs: Chromium, playwright-core, code-server.
set -eu
cd "$(dirname "$0")/../.."

CODE_SERVER=4.114.0
prefix="$PWD/target/tools/code-server"

fail() {
    echo "error: $1" >&2
    exit 2
}

tests/js/packages.sh

if ! command -v "${CHROMIUM:-chromium}" >/dev/null; then
    command -v apt-get >/dev/null || fail "Chromium was not found; install it, or set CHROMIUM to its path"
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        chromium fonts-dejavu-core fonts-noto-color-emoji
fi

if ! ls "$prefix/conda-meta/code-server-$CODE_SERVER-"* >/dev/null 2>&1; then
    command -v micromamba >/dev/null ||
        fail "micromamba was not found; install it, since it fetches code-server from conda-forge"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "code-server=$CODE_SERVER"
fi
