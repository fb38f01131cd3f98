#!/bin/sh
# notices.sh CONTENTS LINKED: prints the portable file's licence notices. CONTENTS is what fetch.sh
# lists, and LINKED has the path of every file that the linker read.
set -eu
# Each step has its own line, so that a file of no package stops the build.
owners=$(grep '^/\(usr\|lib\)' "$2" | xargs realpath | sort -u | xargs dpkg -S)
# shellcheck disable=SC2016 # dpkg-query expands these
linked=$(echo "$owners" | sed 's/[:,].*//' | sort -u |
    xargs dpkg-query -W -f '${source:Package} ${source:Version} /usr/share/doc/${Package}/copyright\n')
contents=$(echo "$linked" | sort -u -k 1,1 - "$1")

heading() {
    printf '\n\n======== %s\n\n' "$1"
}

cat <<TEXT
This file holds layerplot, and the libraries and fonts of these Debian source packages:

$(echo "$contents" | awk '{ print "    " $1 "=" $2 }')

Debian keeps the source of each: 'apt-get source NAME=VERSION', or snapshot.debian.org for old ones.
Portions of this software are copyright The FreeType Project. All rights reserved.

Pango, GLib, cairo, FriBidi, libcsv and glibc are under the GNU Lesser General Public License, so
you may change them and link the program anew. In layerplot's source, run 'make portable'. Then put
your own static library, such as libcsv.a, in a folder, delete build/portable/layerplot and run
'make portable LDFLAGS=-LFOLDER'. Whoever passes this file on must pass on those sources and
layerplot's, or offer them as that licence says.
TEXT
heading layerplot
cat LICENSE
echo "$contents" | while read -r package version copyright; do
    heading "$package $version"
    cat "$copyright"
done
# Debian's notices refer to these texts instead of holding them.
echo "$contents" | cut -d ' ' -f 3- | tr '\n' '\0' | xargs -0 grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' |
    sed 's|^|/usr/share/|' | xargs realpath | sort -u | while read -r text; do
    [ ! -f "$text" ] || { heading "$text" && cat "$text"; }
done
