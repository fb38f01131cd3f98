#!/bin/sh
# embed.sh FONT...: prints the C that defines BUILT_IN_FONTS of dist/portable/embedded.h.
set -eu
printf '#include "dist/portable/embedded.h"\n\n'
index=0
for font; do
    index=$((index + 1))
    echo "EMBED(font$index, \"$font\");"
done
printf '\nconst BuiltInFont BUILT_IN_FONTS[] = {\n'
index=0
for font; do
    index=$((index + 1))
    pattern=$(fc-query --format '%{-file{%{=unparse}}}' "$font")
    printf '    {"/layerplot/fonts/%s", "%s", font%s, font%s_end},\n' "${font##*/}" \
        "$(printf %s "$pattern" | sed 's/[\\"]/\\&/g')" "$index" "$index"
done
printf '    {0},\n};\n'
