#include "table/group_tree.h"

static void add_group(Run *run, GroupLevel *level, Branch *branch, Code code) {
    for (; branch->count <= code; level->bytes += sizeof code)
        PUSH(run, *branch, 0);
    branch->items[code] = (Code)++level->groups;
}

void group_level_split(Run *run, GroupLevel *level, size_t above, const Code *codes, Code *groups,
                       size_t rows) {
    while (level->branches.count < above)
        PUSH(run, level->branches, (Branch){0});
    for (size_t row = 0; row < rows; row++) {
        Branch *branch = &level->branches.items[groups[row]];
        const Code code = codes[row];
        if (code >= branch->count || !branch->items[code])
            add_group(run, level, branch, code);
        groups[row] = branch->items[code] - 1;
    }
}
