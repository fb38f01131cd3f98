#!/bin/sh
# A folder of src/ may include only itself and those before it, and only some may use a library.
set -eu
order='base spec numeric table read prepare text scale scene stat move mark kind annotation infer'
order="$order transform chart figure check page report layout render files api cli tools portable packaging python"
status=0

complain() {
    echo "$1" >&2
    status=1
}

for path in src/*/; do
    folder=$(basename "$path")
    case " $order " in
    *" $folder "*) ;;
    *) complain "$path has no place in the order" ;;
    esac
    allowed=$(echo "${order%%"$folder"*}$folder" | tr ' ' '|')
    if grep -rnE '#include "[a-z]+/' "$path" | grep -vE "\"($allowed)/"; then
        complain "$path includes a later folder"
    fi
done

# A file and its header count as one. tsort names the members of any circle.
grep -rE '^#include "[a-z/_]+/[a-z_]+\.h"' src | sed -E 's|^src/(.*)\.[ch]:#include "(.*)\.h"|\1 \2|' |
    tsort >/dev/null || complain 'these files include each other in a circle'

# PATTERN FOLDERS WHAT
only_in() {
    if grep -rnE "$1" src | grep -vE "^src/($2)/"; then complain "only $2 may $3"; fi
}
only_in '#include <(cairo|pango|png)' 'render|portable' 'use cairo, Pango or libpng'
only_in '#include <(csv|cJSON|unzip)' read 'use libcsv, cJSON or minizip'
only_in '\b(f?printf|f?puts|perror|exit|abort)\(' 'cli|tools' 'print or exit'
exit $status
