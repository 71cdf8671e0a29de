#!/usr/bin/env bash
# Installs what is missing, then runs every linter and every test.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=tests/install.sh
source tests/install.sh

step "Rust: format and lint"
cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings

step "Python: lint and types"
ruff check .
ruff format --check .
mypy --strict assets/{runners,drivers,import}/*.py docs/*.py
# Exercises in calls mode have no modules that import each other, so one run covers them all.
mapfile -t in_calls_mode < <(grep -l '^mode = "calls"' exercises/*/exercise.toml | xargs dirname)
mapfile -t sources < <(find "${in_calls_mode[@]}" -name '*.py')
mypy --strict --explicit-package-bases "${sources[@]}"
# Every other exercise has a module called `solution`, so each folder is checked on its own.
for folder in exercises/*/ exercises/*/reference/; do
    grep -Eq '^(mode = "calls"|kind = "debug")' "${folder%reference/}exercise.toml" && continue
    sources=("$folder"*.py)
    [[ -e ${sources[0]} ]] || continue
    MYPYPATH=${folder%reference/} mypy --strict --no-error-summary "${sources[@]}"
done
# A project is checked with its tests: as it is given, and then with the reference's files over it.
for manifest in exercises/*/exercise.toml; do
    grep -q '^kind = "debug"' "$manifest" || continue
    grep -q '^language = "python"' "$manifest" || continue
    project=target/projects/$(basename "$(dirname "$manifest")")
    rm -rf "$project"
    mkdir -p "$project"
    for layer in . reference; do
        cp -R "$(dirname "$manifest")/$layer/." "$project"
        rm -rf "$project/reference"
        mypy --strict --no-error-summary "$project"
    done
done

step "JavaScript: lint and types"
tests/js/lint.sh

step "Scripts, the release workflow and the Dockerfiles"
linters=$GREENROOM_TOOLS/linters/bin
"$linters/shellcheck" --external-sources .ci/run packaging/*.sh tests/*.sh tests/bench/*.sh tests/js/*.sh
PATH=$linters:$PATH actionlint .github/workflows/*.yml
for dockerfile in Dockerfile assets/judge0/Dockerfile; do
    tests/js/node_modules/.bin/dockerfile-utils lint "$dockerfile"
done

step "Types on macOS and ARM64 Linux"
# shellcheck source=tests/platforms.sh
(source tests/platforms.sh)

step "Tests"
# Most tests wait on other processes, so more of them run at once than there are cores.
cargo test --locked --no-fail-fast -- --include-ignored --test-threads 6 --skip the_library_passes
# Its large cases have time limits, so it runs with nothing beside it.
cargo test --locked --test e2e -- --include-ignored --nocapture the_library_passes
