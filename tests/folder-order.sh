#!/bin/sh
# folder-order.sh OBJECT...: a folder of src/ may include only itself and those before it, no files
# may call each other in a circle, and only some may use a library.
set -eu
order='base spec table read scene kinds guess chart layout write app dist'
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

# Each line names a file and one whose symbol it uses. tsort names the members of any circle.
nm -APg "$@" | awk '
    $3 == "U" { users[NR] = $1; used[NR] = $2; next }
    { homes[$2] = $1 }
    END { for (at in used) if (used[at] in homes) print users[at], homes[used[at]] }' |
    tsort >/dev/null || complain 'these files call each other in a circle'

# PATTERN FOLDERS WHAT
only_in() {
    if grep -rnE "$1" src | grep -vE "^src/($2)/"; then complain "only $2 may $3"; fi
}
only_in '#include <(cairo|pango|png)' 'write/pictures|dist/portable' 'use cairo, Pango or libpng'
only_in '#include <(csv|cJSON|unzip)' read 'use libcsv, cJSON or minizip'
only_in '\b(f?printf|f?puts|perror|exit|abort)\(' 'app/cli|dist/reference' 'print or exit'
exit $status
