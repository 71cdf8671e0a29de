#!/bin/sh
# Stands in for VS Code's `code` command. Files beside it say how it behaves, and log its calls.
here=$(dirname "$0")
echo "${VSCODE_IPC_HOOK_CLI:+hooked }$*" >>"$here/calls"
installed="$4/installed"
touch "$installed"
shift 4
case $1 in
--version) cat "$here/version" ;;
--list-extensions) cat "$installed" ;;
esac
while [ "$1" = --install-extension ]; do
    case $2 in
    *.vsix) echo greenroom.practice >>"$installed" ;;
    *)
        [ -e "$here/online" ] || { echo "Error while installing extensions: no network" && exit 1; }
        echo "$2" >>"$installed"
        ;;
    esac
    shift 2
done
