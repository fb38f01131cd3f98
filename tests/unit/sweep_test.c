/* Random figures must meet the scene invariants, or be refused with a size at which they do.
 * SWEEP_ROUNDS in the environment lengthens the sweep. */
#include "unit/test.h"

#include "support/invariants.h"

#include <stdlib.h>

enum { MOST_CELLS = 3 }; /* of a layout, each way */

typedef struct {
    Buffer table, options;
    const char *spec; /* JSON, or NULL */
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
                      x % 2 ? "Ġthe" : "city", (0.5 + offset) * size);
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
    static const char *const switches[] = {
        "labels=x=t", "legend-order=rows", "flip-rows",           "palette=blues_r",
        "proportion", "decode-tokens",     "style=*1:color=blue", "order=s=absent"};
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (pick(random, 5) == 0)
            buffer_format(run, options, "%s\n", switches[i]);
    if (pick(random, 3) == 0 && (kind_mark(kind)->value_labels != LABELS_BESIDE || series < 4))
        buffer_format(run, options, "%s\n", one_of(run, random, "values,text=w,values\ntext=w"));
}

/* An arrow must point inside the axes, which grow for any point but on a map or a log axis. */
static void add_arrows(Run *run, Random *random, Buffer *options) {
    const bool is_log = strstr(options->items, "\nlogy\n") && !strstr(options->items, "=heatmap\n");
    for (size_t i = 0; i < 2 && pick(random, 4) == 0; i++)
        buffer_format(run, options, "arrow=%zu:%d:%s\n", i, is_log,
                      random_text(run, random, skewed(random, 60)));
}

static Trial random_trial(Run *run, Random *random) {
    Trial trial = {0};
    const Strings venues = option_choices(run, option_find("venue"));
    const Strings panels = random_labels(run, random, skewed(random, 24)),
                  series = random_labels(run, random, skewed(random, 40));
    const Kind *kind = random_kind(random);
    const char *legend = one_of(run, random, "bottom,top,right,inside,none,direct,panel");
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
    add_arrows(run, random, &trial.options);
    add_overlays(run, random, kind, &series, &trial.options);
    add_page_options(run, random, kind, series.count, &trial.options);
    if (!str_equal(legend, "direct") && !strstr(trial.options.items, "\ny2=") &&
        pick(random, 8) == 0 && !strstr(trial.options.items, "\nstyle=") && series.count < 4 &&
        kind_obeys(kind, "legend") && !kind_mark(kind)->shows_findings &&
        !strstr(trial.options.items, "=u"))
        buffer_add_text(run, &trial.options, "series=s,u\ncolor=s\ndash=u\nlegend-keys=split\n");
    const bool has_overall = series.count > 1 && kind_obeys(kind, "overall") &&
                             !strstr(trial.options.items, "\nstack\n") &&
                             !strstr(trial.options.items, "estimator=none") &&
                             !strstr(trial.options.items, "\ny2=") && pick(random, 3) == 0;
    buffer_add_text(run, &trial.options, has_overall ? "overall=Mean\n" : "");
    const size_t axes = strstr(trial.options.items, "\ny2=") ? 2 : 1;
    trial.legend_entries =
        !kind_obeys(kind, "legend") || str_equal(legend, "none")
            ? 0
            : axes * series.count + has_overall +
                  (strstr(trial.options.items, "split") ? size_min(series.count, 2) : 0);
    return trial;
}

static void draw_trial(Run *run, void *context) {
    Trial *trial = context;
    trial->scene =
        scene_from_spec(run, slice_of(trial->table.items), trial->options.items, trial->spec);
}

/* Turns "it fits with --width 4in --height 3in" into more options. */
static void follow_hint(Run *run, Trial *trial) {
    if (!run->error.hint || !str_starts(run->error.hint, "it fits with --"))
        fail_msg("%s (%s) for\n%s%s", run->error.text, run->error.hint, trial->options.items,
                 trial->spec ? trial->spec : "");
    for (const char *at = run->error.hint; at && (at = strstr(at, "--"));) {
        const size_t name = strcspn(at += 2, " ");
        buffer_format(run, &trial->options, "%.*s=%.*s\n", (int)name, at,
                      (int)strcspn(at + name + 1, " "), at + name + 1);
    }
}

static void draw_where_it_fits(Run *run, Trial *trial) {
    if (run_try(run, draw_trial, trial))
        return;
    follow_hint(run, trial);
    draw_trial(run, trial);
}

static void check_round(Run *run, void *round) {
    Trial trial = random_trial(run, &(Random){*(size_t *)round});
    draw_where_it_fits(run, &trial);
    const char *fault = scene_fault(run, &trial.scene);
    /* Names in the margin come once for each row of panels, and beside those of reference lines. */
    const ItemList names = scene_items(run, &trial.scene, ROLE_LEGEND_LABEL, NO_INDEX);
    size_t in_margin = 0;
    for (size_t i = 0; i < names.count; i++)
        in_margin += names.items[i]->panel != NO_INDEX;
    const bool is_direct = strstr(trial.options.items, "legend=direct") && in_margin == names.count;
    const bool is_per_panel = strstr(trial.options.items, "legend=panel");
    if (!fault && (is_per_panel ? names.count < trial.legend_entries
                   : is_direct  ? in_margin < trial.legend_entries
                                : names.count - in_margin != trial.legend_entries))
        fault = "the legend lacks a series";
    if (fault)
        fail_msg("round %zu: %s, with\n%s", *(size_t *)round, fault, trial.options.items);
}

/* Cuts the cells in two at random, until each piece is one part or is left empty. */
static void cut_cells(Random *random, char rows[][MOST_CELLS + 1], GridCells cells, size_t *parts) {
    const bool is_down = pick(random, 2);
    const size_t length = is_down ? cells.end_row - cells.row : cells.end_column - cells.column;
    if (length > 1 && pick(random, 5)) {
        const size_t cut = 1 + pick(random, length - 1);
        GridCells first = cells, second = cells;
        if (is_down)
            first.end_row = second.row = cells.row + cut;
        else
            first.end_column = second.column = cells.column + cut;
        cut_cells(random, rows, first, parts);
        cut_cells(random, rows, second, parts);
        return;
    }
    const int letter = *parts && pick(random, 6) == 0 ? '.' : 'a' + (int)(*parts)++;
    for (size_t row = cells.row; row < cells.end_row; row++)
        memset(&rows[row][cells.column], letter, cells.end_column - cells.column);
}

static void add_weights(Run *run, Random *random, const char *key, size_t count, Buffer *spec) {
    for (size_t i = 0; i < count; i++)
        buffer_format(run, spec, "%s%zu%s", i ? "" : str_format(run, "\"%s\": [", key),
                      2 + pick(random, 3), i + 1 < count ? ", " : "], ");
}

static void add_part(Run *run, Random *random, Buffer *spec) {
    buffer_format(run, spec, "{\"kind\": \"%s\", \"%s\": \"p\"",
                  one_of(run, random, "line,line,bar,box,heatmap"),
                  one_of(run, random, "pool,pool,panel,row"));
    if (pick(random, 2))
        buffer_format(run, spec, ", \"legend\": \"%s\"",
                      one_of(run, random, "bottom,top,right,inside,none,direct,panel"));
    if (pick(random, 3) == 0)
        buffer_format(run, spec, ", \"%s\": \"%s\"",
                      one_of(run, random, "title,caption,ylabel,xlabel"),
                      random_text(run, random, 40));
    buffer_add_text(run, spec, "}");
}

static const char *random_layout(Run *run, Random *random) {
    const size_t rows = 1 + pick(random, MOST_CELLS), columns = 1 + pick(random, MOST_CELLS);
    char cells[MOST_CELLS][MOST_CELLS + 1] = {{0}};
    size_t parts = 0;
    cut_cells(random, cells, (GridCells){0, rows, 0, columns}, &parts);
    Buffer spec = {0};
    buffer_format(run, &spec, "{\"share\": \"%s\", ", one_of(run, random, "none,x,y,both"));
    add_weights(run, random, "widths", pick(random, 2) * columns, &spec);
    add_weights(run, random, "heights", pick(random, 2) * rows, &spec);
    for (size_t row = 0; row < rows; row++)
        buffer_format(run, &spec, "%s\"%s\"", row ? ", " : "\"layout\": [", cells[row]);
    for (size_t part = 0; part < parts; part++) {
        buffer_add_text(run, &spec, part ? ", " : "], \"parts\": [");
        add_part(run, random, &spec);
    }
    buffer_add_text(run, &spec, "]}");
    return spec.items;
}

static void check_layout_round(Run *run, void *round) {
    Random random = {*(size_t *)round};
    Trial trial = {.spec = random_layout(run, &random)};
    buffer_add_text(run, &trial.table, "p,s,x,y\n");
    for (size_t row = 0; row < 60; row++)
        buffer_format(run, &trial.table, "panel %zu,series %zu,%zu,%g\n", row % 2, row / 2 % 3,
                      row / 12, normal(&random));
    buffer_add_text(run, &trial.options, "x=x\ny=y\nseries=s\n");
    draw_where_it_fits(run, &trial);
    const char *fault = parts_fault(run, &trial.scene);
    if (fault)
        fail_msg("round %zu: %s, with\n%s%s", *(size_t *)round, fault, trial.options.items,
                 trial.spec);
}

static void sweep(RunBody check, size_t usual_rounds) {
    const char *asked = getenv("SWEEP_ROUNDS");
    const size_t rounds = asked ? strtoul(asked, NULL, 10) : usual_rounds;
    for (size_t round = 0; round < rounds; round++) {
        Run run = {.heap = heap_create()};
        if (!run_try(&run, check, &round))
            fail_msg("round %zu: %s", round, run.error.text);
        heap_destroy(run.heap);
    }
}

static void random_figures_hold_or_name_a_size(Run *outer) {
    (void)outer;
    sweep(check_round, 400);
}

static void random_layouts_hold_or_name_a_size(Run *outer) {
    (void)outer;
    sweep(check_layout_round, 200);
}

const TestCase SWEEP_TESTS[] = {
    CASE(random_figures_hold_or_name_a_size), CASE(random_layouts_hold_or_name_a_size), {0}};
