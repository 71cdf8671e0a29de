# shellcheck shell=bash
# Sourced from the repository's root: installs maturin and zig, and puts them on the PATH.

packaging_tools=$PWD/target/tools/packaging
if ! cmp -s packaging/requirements.txt "$packaging_tools/requirements.txt"; then
    python3 -m venv --clear "$packaging_tools"
    "$packaging_tools/bin/pip" install --quiet -r packaging/requirements.txt
    cp packaging/requirements.txt "$packaging_tools/"
fi
PATH=$packaging_tools/bin:$PATH
