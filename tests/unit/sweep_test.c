/* Random figures must meet the scene invariants, or be refused with a size at which they do.
 * SWEEP_ROUNDS in the environment lengthens the sweep. */
#include "unit/test.h"

#include "support/invariants.h"

#include <stdlib.h>

typedef struct {
    Buffer table, options;
    size_t legend_entries;
    Scene scene;
} Trial;

static const char *one_of(Run *run, Random *random, const char *list) {
    const Strings items = list_split(run, list);
    return items.items[pick(random, items.count)];
}

/* Mostly small, now and then up to `most`. */
static size_t skewed(Random *random, size_t most) {
    return 1 + (size_t)(pow(random_share(random), 3) * (double)most);
}

static const char *random_text(Run *run, Random *random, size_t longest) {
    Buffer text = {0};
    for (size_t length = 1 + pick(random, longest); text.count < length;)
        buffer_add_char(
            run, &text,
            "abcdefghijklmnop  _-"[pick(random, text.count && text.count + 1 < length ? 20 : 16)]);
    return text.items;
}

static Strings random_labels(Run *run, Random *random, size_t count) {
    const size_t longest = skewed(random, 118);
    Strings labels = {0};
    for (size_t i = 0; i < count; i++)
        PUSH(run, labels, str_format(run, "%s%zu", random_text(run, random, longest), i));
    return labels;
}

static void add_rows(Run *run, Random *random, Trial *trial, const Strings *panels,
                     const Strings *series, bool positive) {
    const Strings xs = random_labels(run, random, 1 + skewed(random, 8));
    const bool named = pick(random, 3) == 0;
    const double size = pow(10, (double)pick(random, 25) - 12), offset = positive          ? 0.01
                                                                         : pick(random, 4) ? -0.4
                                                                                           : 1e4;
    buffer_add_text(run, &trial->table, "u,p,r,c,s,x,y,q,t,w,h\n");
    for (size_t row = 0; row < panels->count * series->count * xs.count * 2; row++) {
        const size_t x = row / 2 % xs.count, line = row / 2 / xs.count,
                     panel = line / series->count;
        const double y = (random_share(random) + offset) * size;
        /* Some tables have a run that diverged, and one that failed. */
        const size_t mishap = xs.count % 3 == 0 ? row % 23 : 0;
        buffer_format(run, &trial->table, "%zu,%s,%s,%s,%s,%s,%.17g,%g,%s,%s,%g\n", row % 2,
                      panels->items[panel], panels->items[panel / 4], panels->items[panel % 4],
                      series->items[line % series->count],
                      named ? xs.items[x] : str_format(run, "%zu", x),
                      mishap == 11   ? (double)INFINITY
                      : mishap == 14 ? (double)NAN
                                     : y,
                      pow(0.2, (double)(row / 2 % 7)), xs.items[(x + panel) % xs.count],
                      x % 2 ? "the" : "city", (0.5 + offset) * size);
    }
}

static void add_words(Run *run, Random *random, Buffer *options) {
    static const char *const texts[] = {
        "title=",        "xlabel=",  "ylabel=",  "caption=({letter}) ",
        "legend-title=", "hline=0:", "vline=1:", "span=0:1:",
        "hspan=0:1:",    "hline=h:", "note=0:0:"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (pick(random, 6) == 0)
            buffer_format(run, options, "%s%s\n", texts[i],
                          random_text(run, random, skewed(random, 120)));
}

static const Kind *random_kind(Random *random) {
    size_t count = 1;
    while (kind_at(count))
        count++;
    return kind_at(pick(random, count));
}

static const char *turning_on(Run *run, Random *random, const char *needs, const Strings *series) {
    const char *partner = pick(random, 4) ? series->items[0] : NULL;
    if (str_starts(needs, "test"))
        return pick(random, 2) ? "pvalue=q"
                               : str_format(run, "test=%s%s\ncorrect=none\ntest-level=0.5",
                                            partner ? "s=" : "", partner ? partner : "0");
    if (str_equal(needs, "fill-between"))
        return str_format(run, "fill-between=%s,%s", series->items[0],
                          series->count > 1 ? series->items[1] : "none");
    return str_equal(needs, "smooth")   ? "smooth=3"
           : str_equal(needs, "traces") ? "unit=u\ntraces"
           : str_equal(needs, "y2")     ? "y2=q"
                                        : needs;
}

/* The table's two rows at each point are two units, or two classes, so that every overlay has
 * something to draw. */
static void add_overlays(Run *run, Random *random, const Kind *kind, const Strings *series,
                         Buffer *options) {
    const bool is_turned = strstr(options->items, "\nhorizontal\n");
    if (kind->needs)
        buffer_format(run, options, "%s\n", kind->needs);
    if (kind_detects(kind, &(StatOptions){.seed = 0}))
        buffer_add_text(run, options, "positive=u=1\n");
    for (const Overlay *overlay = kind->overlays; overlay->stat; overlay++)
        if (overlay->needs && !(overlay->is_second && is_turned) &&
            pick(random, overlay->is_second ? 8 : 3) == 0)
            buffer_format(run, options, "%s\n", turning_on(run, random, overlay->needs, series));
}

/* Labels beside points need the points apart, as they are in a few short lines. */
static void add_page_options(Run *run, Random *random, const Kind *kind, size_t series,
                             Buffer *options) {
    static const char *const switches[] = {"labels=x=t", "legend-order=rows", "flip-rows",
                                           "palette=blues_r", "proportion"};
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (pick(random, 5) == 0)
            buffer_format(run, options, "%s\n", switches[i]);
    if (pick(random, 3) == 0 && (kind_mark(kind)->value_labels != LABELS_BESIDE || series < 4))
        buffer_format(run, options, "%s\n", one_of(run, random, "values,text=w,values\ntext=w"));
}

static Trial random_trial(Run *run, Random *random) {
    Trial trial = {0};
    const Strings venues = option_choices(run, option_find("venue"));
    const Strings panels = random_labels(run, random, skewed(random, 24)),
                  series = random_labels(run, random, skewed(random, 40));
    const Kind *kind = random_kind(random);
    const char *legend = one_of(run, random, "bottom,top,right,inside,none,direct");
    const char *extra = one_of(run, random,
                               "quiet,quiet,horizontal,logy,peak=max,share=both,share=none,yformat="
                               "si,markers,font-size=12,sort=descending");
    add_rows(run, random, &trial, &panels, &series, str_equal(extra, "logy"));
    buffer_format(run, &trial.options, "x=x\ny=y\nseries=s\nkind=%s\nlegend=%s\n%s\n", kind->name,
                  legend, extra);
    buffer_add_text(run, &trial.options, pick(random, 4) ? "panel=p\n" : "row=r\ncol=c\n");
    if (pick(random, 2))
        buffer_format(run, &trial.options, "venue=%s%s\n", venues.items[pick(random, venues.count)],
                      pick(random, 2) ? ":column" : "");
    if (pick(random, 3))
        buffer_format(run, &trial.options, "width=%.2f\n", 2 + 10 * random_share(random));
    if (pick(random, 2))
        buffer_format(run, &trial.options, "height=%.2f\n", 2 + 10 * random_share(random));
    add_words(run, random, &trial.options);
    add_overlays(run, random, kind, &series, &trial.options);
    add_page_options(run, random, kind, series.count, &trial.options);
    if (!str_equal(legend, "direct") && !strstr(trial.options.items, "\ny2=") &&
        pick(random, 8) == 0 && series.count < 4 && kind_obeys(kind, "legend") &&
        !kind_mark(kind)->shows_findings && !strstr(trial.options.items, "=u"))
        buffer_add_text(run, &trial.options, "series=s,u\ncolor=s\ndash=u\nlegend-keys=split\n");
    const size_t axes = strstr(trial.options.items, "\ny2=") ? 2 : 1;
    trial.legend_entries =
        !kind_obeys(kind, "legend") || str_equal(legend, "none")
            ? 0
            : axes * series.count +
                  (strstr(trial.options.items, "split") ? size_min(series.count, 2) : 0);
    return trial;
}

static void draw_trial(Run *run, void *context) {
    Trial *trial = context;
    trial->scene = scene_from_text(run, slice_of(trial->table.items), trial->options.items);
}

/* Turns "it fits with --width 4in --height 3in" into more options. */
static void follow_hint(Run *run, Trial *trial) {
    if (!run->error.hint || !str_starts(run->error.hint, "it fits with --"))
        fail_msg("%s (%s) for\n%s", run->error.text, run->error.hint, trial->options.items);
    for (const char *at = run->error.hint; at && (at = strstr(at, "--"));) {
        const size_t name = strcspn(at += 2, " ");
        buffer_format(run, &trial->options, "%.*s=%.*s\n", (int)name, at,
                      (int)strcspn(at + name + 1, " "), at + name + 1);
    }
}

static void check_round(Run *run, void *round) {
    Trial trial = random_trial(run, &(Random){*(size_t *)round});
    if (!run_try(run, draw_trial, &trial)) {
        follow_hint(run, &trial);
        draw_trial(run, &trial);
    }
    const char *fault = scene_fault(run, &trial.scene);
    /* Names in the margin come once for each row of panels, and beside those of reference lines. */
    const ItemList names = scene_items(run, &trial.scene, ROLE_LEGEND_LABEL, NO_INDEX);
    size_t in_margin = 0;
    for (size_t i = 0; i < names.count; i++)
        in_margin += names.items[i]->panel != NO_INDEX;
    const bool is_direct = strstr(trial.options.items, "legend=direct") && in_margin == names.count;
    if (!fault && (is_direct ? in_margin < trial.legend_entries
                             : names.count - in_margin != trial.legend_entries))
        fault = "the legend lacks a series";
    if (fault)
        fail_msg("round %zu: %s, with\n%s", *(size_t *)round, fault, trial.options.items);
}

static void random_figures_hold_or_name_a_size(Run *outer) {
    (void)outer;
    const char *asked = getenv("SWEEP_ROUNDS");
    const size_t rounds = asked ? strtoul(asked, NULL, 10) : 400;
    for (size_t round = 0; round < rounds; round++) {
        Run run = {.heap = heap_create()};
        if (!run_try(&run, check_round, &round))
            fail_msg("round %zu: %s", round, run.error.text);
        heap_destroy(run.heap);
    }
}

const TestCase SWEEP_TESTS[] = {CASE(random_figures_hold_or_name_a_size), {0}};
