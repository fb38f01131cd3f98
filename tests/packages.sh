#!/bin/sh
# packages.sh BUILD: installs the portable file, the wheel and the Debian package in a folder of
# their own, and draws with each.
set -eu
build=$(realpath "$1") tests=$(realpath tests)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cp data/mistral.csv "$work"
cd "$work"

# PROGRAM
draws() {
    "$1" mistral.csv -q --strict -o drawn.pdf
    pdftotext drawn.pdf - | grep -q Mistral
    rm drawn.pdf
}

# A root with the program and its input, and nothing else: no font, library, /tmp or /dev.
mkdir -m 777 empty
cp "$build/portable/layerplot" mistral.csv empty
alone() {
    if [ "$(id -u)" = 0 ]; then
        chroot --userspec=65534:65534 empty /layerplot "$@"
    else
        unshare --map-user=65534 --root=empty /layerplot "$@"
    fi
}
for venue in acl neurips iclr icml cvpr aaai colm ieee nature slide; do
    alone mistral.csv --venue $venue --title 'Mistral $\ell \to \nabla$' -q --strict -o $venue.pdf -o $venue.png 2>said || true
    diff /dev/null said
    qpdf --check empty/$venue.pdf >/dev/null
    pngcheck -q empty/$venue.png
done
pdftotext empty/acl.pdf - | grep -q Mistral
iconv -t UTF-16 mistral.csv >empty/wide.csv
test "$(alone wide.csv -q --stats -)" = "$("$build/layerplot" mistral.csv -q --stats -)"
alone --licenses >notices
for words in 'GNU LESSER GENERAL PUBLIC LICENSE' 'SIL OPEN FONT LICENSE' Bitstream ' libcsv=' ' pango1.0='; do
    grep -qi "$words" notices
done

# The same root with a font, and still no fontconfig.
mkdir -p empty/usr/share/fonts
cp "$(fc-match -f '%{file}' 'DejaVu Sans Mono')" empty/usr/share/fonts
for option in '--font=DejaVu Sans Mono' --title=⌶; do # no built-in font has that sign
    alone mistral.csv "$option" -q --strict -o mono.pdf 2>said
    pdffonts empty/mono.pdf | grep -q DejaVuSansMono
done

mkdir programs
ln -s "$build/portable/layerplot" "$build/reference" "$build/synthesize" "$build/embed" "$build/release-program" programs
LAYERPLOT_BUILD=$work/programs python3 -B "$tests/cli/run.py"

# Debian's Python, for Debian's pandas. The environment's bin/ stays off the PATH, as in a notebook.
/usr/bin/python3 -m venv --system-site-packages environment
environment/bin/pip install -q --no-index "$build"/wheel/*.whl
draws environment/bin/layerplot
environment/bin/python -B "$tests/python/test_frames.py"
environment/bin/pip install -q --no-index --target target "$build"/wheel/*.whl
PYTHONPATH=target /usr/bin/python3 -c 'import layerplot; assert len(layerplot.plot("mistral.csv", quiet=True).stats) == 512'

lintian --allow-root --fail-on error,warning,info "$build"/deb/*.deb
apt-get install --simulate "$build"/deb/*.deb >/dev/null
mkdir -p system/var/lib/dpkg
PATH=$PATH:/usr/sbin:/sbin dpkg --root=system --log=/dev/null --force-depends,not-root -i "$build"/deb/*.deb >said 2>&1 || { cat said && false; }
draws system/usr/bin/layerplot
echo 'The three packages install and draw.'
