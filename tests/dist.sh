#!/bin/sh
# dist.sh TARBALL: unpacks it elsewhere, builds and installs it, then uses only what was installed.
set -eu
unset MAKEFLAGS MAKELEVEL # as from a shell
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"
cd "$work"
mv layerplot-* source
make -s -j2 -C source CFLAGS=-O0 PREFIX="$work/prefix" install
make -s -C source PREFIX=/usr DESTDIR="$work/staged root" install
test -x 'staged root/usr/bin/layerplot'
make -s -C source PREFIX=/usr DESTDIR="$work/staged root" uninstall
test -z "$(find 'staged root' ! -type d)"
# shellcheck disable=SC2088 # the tilde is for make
for goal in install uninstall; do
    HOME=$work make -s -C source PREFIX='~/my apps' $goal
    find 'my apps' -name layerplot.h >$goal.list
done
test "$(cat install.list uninstall.list)" = 'my apps/include/layerplot.h'
cp source/data/mistral.csv source/examples/embed.c .

# The kind that docs/architecture.md adds, with its one row and its one file.
grep '^KIND(' source/docs/architecture.md >>source/src/spec/kinds.def
awk '/^```/ { inside = /stem.c/; next } inside' source/docs/architecture.md >source/src/kinds/mark/stem.c
make -s -j2 -C source CFLAGS=-O0 build/layerplot
source/build/layerplot source/data/mink.csv --kind lollipop --series model -q --strict --describe -o stems.pdf |
    grep -q '^Stems show the mean; n = '
rm -r source

prefix/bin/layerplot mistral.csv -q --strict -o command.pdf
pdftotext command.pdf - | grep -q Mistral
test -s prefix/share/man/man1/layerplot.1

# shellcheck disable=SC2046 # pkg-config prints several words
${CC:-cc} embed.c $(PKG_CONFIG_PATH="$work/prefix/lib/pkgconfig" pkg-config --cflags --libs layerplot) -o embed
./embed library.pdf
pdftotext library.pdf - | grep -q tuned
if [ -e prefix/lib/liblayerplot.so ] && nm -D --defined-only prefix/lib/liblayerplot.so | grep ' T ' | grep -v ' T lp_'; then
    echo 'the library exports more than its API' >&2
    exit 1
fi
echo 'The tarball builds, installs, draws and links.'
