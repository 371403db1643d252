#!/usr/bin/env bash
# Installs a package on a bare Debian root, and builds every starter there. It needs root and
# debootstrap, and takes some minutes, so CI leaves it out.
#   usage: bare_root.sh PACKAGE.deb [MIRROR]
set -euo pipefail

root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
debootstrap --variant=minbase bookworm "$root" "${@:2}" >/dev/null
cp "$1" "$root/sprig.deb"

chroot "$root" bash -euo pipefail <<'END'
export DEBIAN_FRONTEND=noninteractive
install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null </dev/null; }
install /sprig.deb
cd "$(mktemp -d)"
for starter in $(sprig help new | sed -n 's/^Usage: sprig new \([a-z|]*\).*/\1/p' | tr '|' ' '); do
    sprig new "$starter" "$starter"
    if compgen -G "$starter/*.md" >/dev/null; then
        sprig build "$starter" --strict --to html,md,tex -o "out/$starter"
    fi
done
grep -q '<svg' out/essay/essay.html

install pandoc latexmk texlive-pictures
echo '`{sprig} 6 * 7`' | pandoc -L /usr/share/sprig/filter/sprig.lua | grep -q 42
cd latex
rm sprig.sty
latexmk -pdf -interaction=nonstopmode paper.tex >/dev/null </dev/null
grep -q 'sprig@answer' paper.sprig.tex
echo "every starter builds on a bare root"
END
