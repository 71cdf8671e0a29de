#!/usr/bin/env bash
# Solves, explains and replays a bundled problem with an installed binary, in an empty home and
# with no Rust on the PATH.
#
#     packaging/try.sh ~/.local/bin/greenroom
set -euo pipefail

binary=$(realpath "${1:?name the greenroom binary to try}")
name=refund_pairs
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
cd "$home"

greenroom() { env -i HOME="$home" PATH=/usr/bin:/bin "$binary" "$@"; }
# expect STATUS TEXT ARGUMENT... runs Greenroom, and checks its exit status and what it prints.
expect() {
    local status=0
    greenroom "${@:3}" >printed 2>&1 || status=$?
    if [[ $status != "$1" ]] || ! grep -qF "$2" printed; then
        echo "greenroom ${*:3} should exit with $1 and print \"$2\". It exited with $status:" >&2
        cat printed >&2
        exit 1
    fi
}
solution=.local/share/greenroom/exercises/$name/solution.py

expect 0 "Started a new attempt" history start "$name"
cat >"$solution" <<'PYTHON'
def open_entries(amounts: list[int]) -> list[int]:
    return list(range(len(amounts)))
PYTHON
expect 1 "failed" run "$name"
expect 1 "open_entries(" explain "$name"

cat >"$solution" <<'PYTHON'
def open_entries(amounts: list[int]) -> list[int]:
    charges: dict[int, list[int]] = {}
    still_open = set(range(len(amounts)))
    for index, amount in enumerate(amounts):
        if amount > 0:
            charges.setdefault(amount, []).append(index)
        elif charges.get(-amount):
            still_open -= {index, charges[-amount].pop()}
    return sorted(still_open)
PYTHON
expect 0 "passed" submit "$name"
expect 0 "still_open" history replay "$name"
expect 0 "attempt.html" history export "$name" --html attempt.html
echo "$name was solved, explained and replayed."
