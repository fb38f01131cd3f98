#include "kind/kind.h"

#define OVERLAY(stat, move, mark) OVERLAY_IF(NULL, stat, move, mark)

/* The rows declare their own pieces, so that a new one needs no header. */
#define OVERLAY_IF(option, stat, move, mark)                                                       \
    extern const Stat STAT_##stat;                                                                 \
    extern const Move MOVE_##move;                                                                 \
    extern const Mark MARK_##mark;
#define KIND(name, overlays) overlays
#include "spec/kinds.def"
#undef KIND
#undef OVERLAY_IF

#define OVERLAY_IF(option, stat, move, mark) {&STAT_##stat, &MOVE_##move, &MARK_##mark, option},
// NOLINTNEXTLINE(bugprone-macro-parentheses): a list of initializers cannot be bracketed
#define KIND(name, overlays) {#name, (const Overlay[]){overlays{0}}},
static const Kind KINDS[] = {
#include "spec/kinds.def"
};

const Kind *kind_at(size_t index) {
    return index < COUNT_OF(KINDS) ? &KINDS[index] : NULL;
}

const Kind *kind_for(KindChoice choice) {
    return kind_at(choice == KIND_AUTO ? 0 : choice - 1);
}

Overlays kind_overlays(Run *run, const Kind *kind, const Spec *spec) {
    Overlays overlays = {0};
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++) {
        const Entry *entry = overlay->needs ? spec_find(spec, overlay->needs) : NULL;
        if (!overlay->needs || (entry && !str_equal_folded(entry->text, "false")))
            PUSH(run, overlays, *overlay);
    }
    return overlays;
}

size_t overlays_first_with(const Overlays *overlays, const Stat *stat) {
    size_t index = 0;
    while (overlays->items[index].stat != stat)
        index++;
    return index;
}

bool kind_obeys(const Kind *kind, const char *option) {
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++) {
        const char *const lists[] = {overlay->needs, overlay->stat->options, overlay->move->options,
                                     overlay->mark->options, kind_mark(kind)->encoding->options};
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            if (lists[i] && word_listed(slice_of(option), lists[i]))
                return true;
    }
    return !option_find(option)->some_kinds;
}
