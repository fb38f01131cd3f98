#!/bin/sh
# deb.sh VERSION STAGED OUT_FOLDER: packs what `make install PREFIX=/usr DESTDIR=STAGED` left.
set -eu
umask 022
version=$1 root=$(realpath "$2") out=$3
# The project has no address. Whoever hands the package on names one, as for Debian's own tools.
maintainer="${DEBFULLNAME:-The layerplot authors} <${DEBEMAIL:-layerplot@example.org}>"
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
docs=$root/usr/share/doc/layerplot

# Debian wants a library in packages of its own. The command does not load it.
rm -r "${root:?}/usr/lib" "${root:?}/usr/include"
strip --remove-section=.comment --remove-section=.note "$root/usr/bin/layerplot"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
mkdir -p "$docs" "$root/DEBIAN"
cp LICENSE "$docs/copyright"
printf 'layerplot (%s) unstable; urgency=medium\n\n  * Built from the source of version %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R -u -d "@$SOURCE_DATE_EPOCH")" >"$docs/changelog"
gzip -9n "$docs/changelog" "$root/usr/share/man/man1/layerplot.1"

# dpkg-shlibdeps runs only beside a debian/control, though an empty one will do.
mkdir "$root/debian"
touch "$root/debian/control"
libraries=$(cd "$root" && dpkg-shlibdeps -O "$root/usr/bin/layerplot" | sed 's/^shlibs:Depends=//')
test -n "$libraries"
rm -r "$root/debian"

cat >"$root/DEBIAN/control" <<CONTROL
Package: layerplot
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: $libraries, fonts-liberation | fonts-liberation2, fonts-dejavu-core
Section: science
Priority: optional
Description: paper-ready charts of per-layer results
 layerplot reads a CSV, JSON or NumPy file of results, computes confidence
 bands, and draws lines, boxes, heatmaps and other charts as PDF, SVG or PNG.
 It is made for researchers who study language models layer by layer.
CONTROL
(cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
chmod -R u=rwX,go=rX,a-s "$root"
dpkg-deb --root-owner-group --build "$root" "$out" >/dev/null
echo "Install it with: sudo apt-get install $(realpath "$out"/layerplot_*.deb)"
