#include "kinds/kind.h"

#define OVERLAY(stat, move, mark) PIECES(stat, move, mark, NULL, false)
#define OVERLAY_IF(options, stat, move, mark) PIECES(stat, move, mark, options, false)
#define OVERLAY_Y2(stat, move, mark) PIECES(stat, move, mark, "y2", true)
#define OVERLAY_Y2_IF(options, stat, move, mark) PIECES(stat, move, mark, options, true)
#define KIND(name, overlays) ROW(name, NULL, overlays)
#define VARIANT(name, option, overlays) ROW(name, option, overlays)

/* The rows declare their own pieces, so that a new one needs no header. */
#define PIECES(stat, move, mark, options, is_second)                                               \
    extern const Stat STAT_##stat;                                                                 \
    extern const Move MOVE_##move;                                                                 \
    extern const Mark MARK_##mark;
#define ROW(name, option, ...) __VA_ARGS__
#include "spec/kinds.def"
#undef ROW
#undef PIECES

#define PIECES(stat, move, mark, options, is_second)                                               \
    {&STAT_##stat, &MOVE_##move, &MARK_##mark, options, is_second},
#define ROW(name, option, ...) {#name, (const Overlay[]){__VA_ARGS__{0}}, KIND_##name, option},
static const Kind KINDS[] = {
#include "spec/kinds.def"
};

const Kind *kind_at(size_t index) {
    return index < COUNT_OF(KINDS) ? &KINDS[index] : NULL;
}

const Kind *kind_for(KindChoice choice) {
    const Kind *kind = KINDS;
    while (choice != KIND_AUTO && (kind->choice != choice || kind->needs))
        kind++;
    return kind;
}

const Kind *kind_under(Run *run, KindChoice choice, const Spec *spec) {
    const Kind *usual = kind_for(choice);
    for (const Kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        if (kind->choice == usual->choice && kind->needs && spec_turns_on(run, spec, kind->needs))
            return kind;
    return usual;
}

Overlays kind_overlays(Run *run, const Kind *kind, const Spec *spec) {
    Overlays overlays = {0};
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++)
        if ((!overlay->needs || spec_turns_on(run, spec, overlay->needs)) &&
            (!overlay->is_second || spec_turns_on(run, spec, "y2")))
            PUSH(run, overlays, *overlay);
    return overlays;
}

size_t overlays_first_like(const Overlays *overlays, size_t index) {
    const Overlay *own = &overlays->items[index];
    size_t first = 0;
    while (overlays->items[first].stat != own->stat ||
           overlays->items[first].is_second != own->is_second)
        first++;
    return first;
}

size_t overlays_second_main(const Overlays *overlays) {
    for (size_t i = 1; i < overlays->count; i++)
        if (overlays->items[i].is_second)
            return i;
    return 0;
}

bool kind_obeys(const Kind *kind, const char *option) {
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++) {
        const char *const lists[] = {kind->needs,
                                     overlay->needs,
                                     overlay->stat->options,
                                     overlay->move->options,
                                     overlay->mark->options,
                                     kind_mark(kind)->encoding->options};
        /* What only the lines of a second axis would obey does not count. */
        for (size_t i = 0; i < (overlay->is_second ? 2 : COUNT_OF(lists)); i++)
            if (lists[i] && word_listed(slice_of(option), lists[i]))
                return true;
    }
    return !option_find(option)->some_kinds;
}
