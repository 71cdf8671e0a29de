#!/usr/bin/env bash
# Prints the processor time of a cold `cargo build --release` of two commits, and their ratio.
#
#     tests/bench/build_time.sh 9f53c6c HEAD
#
# The builds run side by side with one job each, so that a slow spell of the machine falls on both.
# The second commit is built twice, as it takes about half as long.
set -euo pipefail
cd "$(dirname "$0")/../.."

old=${1:?name the older commit}
new=${2:?name the newer commit}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TIMEFORMAT='%U %S'

# Builds commit $1 in the folder $2, and writes its user and system seconds to $2.time.
build() (
    mkdir "$2"
    git archive "$1" | tar -x -C "$2"
    cd "$2"
    cargo fetch --quiet --locked
    { time CARGO_TARGET_DIR=target cargo build --quiet --release --locked --jobs 1 2>&3; } 3>&2 2>"$2.time"
)

build "$old" "$folder/1" &
build "$new" "$folder/2"
build "$new" "$folder/3"
wait $!
awk -v old="$old" -v new="$new" '{ seconds[NR] = $1 + $2 } END {
    printf "%s: %.0f s\n%s: %.0f s and %.0f s\n", old, seconds[1], new, seconds[2], seconds[3]
    printf "ratio: %.3f\n", (seconds[2] + seconds[3]) / 2 / seconds[1] }' "$folder"/*.time
