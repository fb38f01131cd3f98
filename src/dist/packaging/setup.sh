#!/bin/sh
# setup.sh [--check] [GOAL]...: installs what is missing for the build and for these goals of make.
# With --check it installs nothing, and fails with the names of what is missing.
# Only the apt names have been tried; the dnf and Homebrew names are untried.
set -eu
unset PREFIX # conda's pkg-config would look there instead of in its own environment

pkg_config=${PKG_CONFIG:-pkg-config}

# GROUP TEST NAME[:LEAST VERSION] APT DNF BREW. A package of "-" comes with the system or with
# another row, or has no use there.
needs() {
    cat <<'TABLE'
build compiler cc gcc gcc -
build header stdio.h libc6-dev glibc-devel -
build command pkg-config pkg-config pkgconf-pkg-config pkgconf
build library cairo:1.16 libcairo2-dev cairo-devel cairo
build library pangocairo:1.44 libpango1.0-dev pango-devel pango
build library glib-2.0 libglib2.0-dev glib2-devel glib
build library libpng:1.6 libpng-dev libpng-devel libpng
build library zlib zlib1g-dev zlib-devel zlib
build library minizip libminizip-dev minizip-ng-compat-devel minizip
build library libcjson:1.7.13 libcjson-dev cjson-devel cjson
build header csv.h libcsv-dev libcsv-devel libcsv
fonts command fc-list fontconfig fontconfig fontconfig
fonts font Liberation_Sans fonts-liberation liberation-fonts font-liberation
fonts font DejaVu_Sans fonts-dejavu-core dejavu-sans-fonts font-dejavu
test library cmocka libcmocka-dev libcmocka-devel cmocka
test command python3 python3 python3 python
test command git git git git
test command pdftotext poppler-utils poppler-utils poppler
test command tmux tmux tmux tmux
test command qpdf qpdf qpdf qpdf
test command rsvg-convert librsvg2-bin librsvg2-tools librsvg
test command pngcheck pngcheck pngcheck pngcheck
test command pdflatex texlive-latex-base texlive-latex texlive
test latex booktabs.sty texlive-latex-recommended texlive-booktabs -
test file /usr/share/i18n/locales/de_DE locales glibc-locale-source -
lint command clang clang clang -
lint command clang-format clang-format clang-tools-extra clang-format
lint command clang-tidy clang-tidy clang-tools-extra llvm
lint command flake8 flake8 python3-flake8 flake8
lint command mypy mypy python3-mypy mypy
lint command shellcheck shellcheck ShellCheck shellcheck
neon command aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu - -
neon file /usr/aarch64-linux-gnu/lib/libc.a libc6-dev-arm64-cross - -
neon command qemu-aarch64 qemu-user - -
portable command g++ g++ - -
portable command meson meson - -
portable command fc-query fontconfig - -
portable command dpkg-source dpkg-dev - -
deb command dpkg-shlibdeps dpkg-dev - -
packages command lintian lintian - -
packages file /usr/share/doc/python3-venv python3-venv - -
packages file /usr/lib/python3/dist-packages/pandas python3-pandas - -
TABLE
}

groups_of() {
    for goal; do
        case $goal in
        examples | generated | install) echo fonts ;;
        lint) echo test lint ;;
        test-neon) echo neon ;;
        test-packages) echo fonts test portable deb packages ;;
        test | test-* | coverage) echo fonts test ;;
        portable | wheel) echo portable ;;
        deb) echo deb ;;
        esac
    done
}

# TEST NAME VERSION. On failure it may print the reason.
has() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    case $1:$2 in
    compiler:*) ${CC:-cc} --version ;;
    command:pkg-config) $pkg_config --version ;;
    command:*) command -v "$2" ;;
    header:*) echo "#include <$2>" | ${CC:-cc} ${CPPFLAGS:-} -E - ;;
    font:*) fc-list : family | grep -x "$(echo "$2" | tr _ ' ')" ;;
    file:*) test -e "$2" ;;
    latex:*) kpsewhich "$2" ;;
    library:*) $pkg_config --print-errors --short-errors --cflags "$2${3:+ >= $3}" 2>&3 ;;
    esac 3>&1 >/dev/null 2>&1
}

manager='apt-get'
for candidate in brew dnf apt-get; do
    if command -v "$candidate" >/dev/null; then manager=$candidate; fi
done

# A line for each thing that is missing: its package, then what was looked for.
find_missing() {
    needs | while read -r group test need apt dnf brew; do
        case $manager in
        apt-get) package=$apt ;;
        dnf) package=$dnf ;;
        *) package=$brew ;;
        esac
        case " $groups " in *" $group "*) ;; *) continue ;; esac
        name=${need%:*}
        version=${need#"$name"}
        if [ "$package" != - ] && ! reason=$(has "$test" "$name" "${version#:}"); then
            # The reason counts where it names something else, as in "Package 'xproto', required
            # by 'xrender', not found", or a version that is too old.
            reason=$(echo "$reason" | grep -iE 'required by|version' | grep -v virtual:world | head -n 1)
            printf '%-20s for %s\n' "$package" "$name${version:+ ${version#:} or later}${reason:+ ($reason)}"
        fi
    done
}

# ADVICE...
give_up() {
    printf '%s\n' 'layerplot needs these packages:' "$(echo "$missing" | sed 's/^/    /')" "$@" >&2
    if [ -n "${CONDA_PREFIX:-}" ] && { command -v "${CC:-cc}" || :; command -v "$pkg_config"; } | grep -qF "$CONDA_PREFIX/"; then
        echo "conda's compiler and pkg-config see only conda's packages. If the system has these, run 'conda deactivate' first." >&2
    fi
    exit 1
}

give_up_without_root() {
    give_up 'Installing them takes root. Ask an administrator to run:' "    $manager install $packages" \
        "Or do without: run 'make portable' on any Debian 12 machine or container where you have root," \
        'and copy build/portable/layerplot here. That one file needs nothing installed.'
}

install_packages() {
    # shellcheck disable=SC2086 # one word for each package
    case $manager in
    apt-get)
        $privileged apt-get update -qq &&
            $privileged env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
        ;;
    dnf) $privileged dnf install -y $packages ;;
    brew) brew install $packages ;;
    esac
}

if [ "${1:-}" = --check ]; then
    groups=build
    missing=$(find_missing)
    [ -z "$missing" ] || give_up "'make setup' installs them, or says what to ask for if you have no root."
    exit 0
fi

groups="build $(groups_of "${@:-examples}" | tr '\n' ' ')"
missing=$(find_missing)
[ -n "$missing" ] || exit 0
packages=$(echo "$missing" | cut -d ' ' -f 1 | sort -u | paste -s -d ' ' -)

command -v "$manager" >/dev/null || give_up "These are Debian's names: there is no apt-get, dnf or brew here to install with."
privileged=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
    privileged=sudo
    # Only members of these groups are asked for a password: on a cluster, a refused sudo is reported.
    command -v sudo >/dev/null || give_up_without_root
    sudo -n -l >/dev/null 2>&1 || { id -Gn | grep -qwE 'sudo|wheel|admin' && sudo -v; } || give_up_without_root
fi

echo "Installing $packages"
log=$(install_packages 2>&1) || {
    echo "$log" | tail -n 20 >&2
    give_up "$manager could not install them."
}
missing=$(find_missing)
[ -z "$missing" ] || give_up "They are installed, but too old, or not where ${CC:-cc} and $pkg_config look."
