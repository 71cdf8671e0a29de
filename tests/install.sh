# shellcheck shell=bash
# Sourced from the repository's root: installs what the checks need, and puts it on the PATH.
# System packages come from apt; everything else goes into target/tools.

step() { printf '\n== %s\n' "$1"; }

export GREENROOM_TOOLS=$PWD/target/tools
mkdir -p "$GREENROOM_TOOLS"

step "System packages"
packages=()
for need in g++:g++ go:golang-go javac:default-jdk-headless node:nodejs npm:npm php:php-cli \
    phpunit:phpunit python3:python3 ssh:openssh-client unshare:util-linux; do
    command -v "${need%%:*}" >/dev/null || packages+=("${need#*:}")
done
[[ -e /usr/share/java/junit-platform-console-standalone.jar ]] || packages+=(junit5)
[[ -e /usr/include/gtest/gtest.h ]] || packages+=(libgtest-dev)
[[ -x /usr/sbin/sshd ]] || packages+=(openssh-server)
python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv)
command -v "${CHROMIUM:-chromium}" >/dev/null ||
    packages+=(chromium fonts-dejavu-core fonts-noto-color-emoji)
if ((${#packages[@]})); then
    if ! command -v apt-get >/dev/null; then
        echo "Install what these Debian packages hold, then run this again: ${packages[*]}" >&2
        exit 2
    fi
    as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

step "Linters and test clients"
checks=$GREENROOM_TOOLS/checks
if ! cmp -s tests/requirements.txt "$checks/requirements.txt"; then
    python3 -m venv --clear "$checks"
    "$checks/bin/pip" install --quiet -r tests/requirements.txt
    cp tests/requirements.txt "$checks/"
fi
export GREENROOM_TEST_PYTHON=$checks/bin/python
ruff() { "$checks/bin/ruff" "$@"; }
mypy() { "$checks/bin/mypy" --cache-dir target/mypy "$@"; }
# conda_forge FOLDER PACKAGE... installs into that folder of the tools.
conda_forge() { "$checks/bin/python" tests/conda.py "$GREENROOM_TOOLS/$1" "${@:2}"; }
conda_forge linters actionlint shellcheck

step "Editors"
conda_forge nvim nvim
mkdir -p "$GREENROOM_TOOLS/bin"
ln -sf ../nvim/bin/nvim "$GREENROOM_TOOLS/bin/nvim"
PATH=$GREENROOM_TOOLS/bin:$PATH
conda_forge code-server code-server=4.114.0
# Playwright needs Node 20, and Debian 12 and Ubuntu 24.04 have 18. code-server brings a newer one.
export GREENROOM_TEST_NODE=$GREENROOM_TOOLS/code-server/bin/node
tests/js/packages.sh

step "Test frameworks"
cargo build --locked
for language in python javascript typescript php java cpp go rust; do
    target/debug/greenroom setup "$language"
done
