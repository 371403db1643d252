#!/usr/bin/env bash
# Installs the last commit from a release archive and from a git URL. Each installed sprig must
# build a starter after its source tree is gone.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

quietly() {
    "$@" >"$scratch/log" 2>&1 || {
        cat "$scratch/log" >&2
        return 1
    }
}

configure() {
    quietly meson setup "$1/build" "$1" --prefix "$scratch/$1-prefix" --buildtype plain \
        -Dtests=disabled
}

install_and_use() {
    local prefix=$scratch/$1-prefix
    quietly meson install -C "$1/build"
    rm -rf "$1"
    test -s "$prefix/share/man/man1/sprig.1"
    test -s "$prefix/share/bash-completion/completions/sprig"
    quietly "$prefix/bin/sprig" new handout "$1-work"
    quietly "$prefix/bin/sprig" build "$1-work/handout.md" -o "$1-work/out"
    grep -q '<svg' "$1-work/out/handout.html"
    echo "installs from the $1"
}

# Fetching HEAD works from a shallow or detached checkout too, as in CI.
git init -q clone
git -C clone fetch -q --depth 1 "file://$root" HEAD
git -C clone checkout -q -b installed FETCH_HEAD
configure clone
quietly meson dist -C clone/build --no-tests --formats gztar
mkdir archive
tar -xzf clone/build/meson-dist/sprig-*.tar.gz -C archive --strip-components 1
install_and_use clone

configure archive
install_and_use archive
