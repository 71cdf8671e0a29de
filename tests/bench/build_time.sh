#!/usr/bin/env bash
# Prints the processor time of a cold `cargo build --release` of each commit, and its ratio to the first's.
#
#     tests/bench/build_time.sh 9f53c6c HEAD
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TIMEFORMAT='%U %S %R'
for commit in "${@:?name the commits to build}"; do
    rm -rf "$folder/source"
    mkdir "$folder/source"
    git archive "$commit" | tar -x -C "$folder/source"
    (
        cd "$folder/source"
        cargo fetch --quiet --locked
        printf '%s ' "$commit"
        { time CARGO_TARGET_DIR=target cargo build --quiet --release --locked 2>&3; } 3>&2 2>&1
    )
done | awk '{ cpu = $2 + $3; if (NR == 1) first = cpu
    printf "%s: %.0f s of processor time, %.0f s by the clock, ratio %.2f\n", $1, cpu, $4, cpu / first }'
