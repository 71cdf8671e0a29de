#!/usr/bin/env bash
# Builds a wheel and an archive into dist/, for this machine or for the Rust target that is named.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=packaging/tools.sh
source packaging/tools.sh

target=${1:-$(rustc --print host-tuple)}
options=(--profile dist --locked --target "$target" --out dist)
if [[ $target == *-linux-gnu ]]; then
    # zig links against glibc 2.17, whichever glibc this machine has.
    options+=(--zig --compatibility manylinux_2_17)
fi
maturin build "${options[@]}"

package=$(cargo pkgid)
archive=dist/greenroom-${package##*[#@]}-$target.tar.gz
tar -czf "$archive" LICENSE README.md -C "${CARGO_TARGET_DIR:-target}/$target/dist" greenroom
echo "Built $archive"
