# shellcheck shell=bash
# Sourced after tests/install.sh: type-checks the code for the systems that this machine is not.
#
# A compiler takes only the standard library of its own version. This is the newest Rust for which
# conda-forge has all three. zig compiles the dependencies' C.

# shellcheck source=packaging/tools.sh
source packaging/tools.sh

other_rust=1.94
other_targets=(aarch64-apple-darwin x86_64-apple-darwin aarch64-unknown-linux-gnu)
libraries=("${other_targets[@]/#/rust-std-}")
conda_forge other-rust "rust=$other_rust" "${libraries[@]/%/=$other_rust}"
PATH=$GREENROOM_TOOLS/other-rust/bin:$PATH RUSTFLAGS="-D warnings" \
    cargo-zigbuild check --locked --ignore-rust-version --target-dir target/platforms \
    "${other_targets[@]/#/--target=}"
