#!/bin/sh
# fetch.sh FOLDER: unpacks there the Debian packages that the portable file takes as source or as
# fonts. apt works on lists of its own in that folder, so this needs no root and changes no setting.
set -eu
rm -rf "$1"
mkdir -p "$1/apt/lists/partial" "$1/apt/none"
cd "$1"

# The system's own mirrors, without the repositories of other makers.
codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt expands these
apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
    grep -E " $codename(-updates|-security)? (main|universe)$" | sort -u |
    awk '{ print "deb " $0; print "deb-src " $0 }' >apt/sources.list

apt_get() {
    apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/none" \
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o Acquire::Retries=3 "$@" >>apt/log 2>&1 || {
        cat apt/log >&2
        exit 1
    }
}

apt_get update

# Debian has no static library of the first three. musl's iconv has its tables inside, whereas
# glibc's loads them from files that another machine may lack.
for package in pango1.0 harfbuzz cjson musl; do
    apt_get source --download-only --only-source "$package"
    dpkg-source -q --no-check --no-copy -x "$package"_*.dsc "$package" >>apt/log
    echo "$package $(sed -n 's/^Version: //p' "$package"_*.dsc | head -n 1) $PWD/$package/debian/copyright"
done >apt/contents

# Liberation 2 is under the Open Font License, and has more glyphs than the older fonts-liberation.
for package in fonts-liberation2 fonts-dejavu-core; do
    apt_get download "$package"
    dpkg-deb -x "$package"_*.deb fonts
    echo "$package $(dpkg-deb -f "$package"_*.deb Version) $PWD/fonts/usr/share/doc/$package/copyright"
done >>apt/contents

# PACKAGE VERSION COPYRIGHT-FILE, for the notices. Make takes this file for the sign of success.
mv apt/contents contents
