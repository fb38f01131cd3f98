/* Bands that the file holds. */
#include "kinds/stat/stat.h"

#include "base/wording.h"

Interval row_band(const PanelRows *rows, Row row) {
    const Interval none = {NAN, NAN}, edges = rows->err  ? (Interval){rows->y[row] - rows->err[row],
                                                                      rows->y[row] + rows->err[row]}
                                              : rows->lo ? (Interval){rows->lo[row], rows->hi[row]}
                                                         : none;
    return isnan(edges.lo) || isnan(edges.hi) ? none : edges;
}

/* "a_std,none,b_std" is "a_std, b_std". */
static const char *column_words(Run *run, const char *list) {
    const Strings items = list_split(run, list);
    Strings names = {0};
    for (size_t i = 0; i < items.count; i++)
        if (!str_equal(items.items[i], "none"))
            PUSH(run, names, items.items[i]);
    return listed(run, &names);
}

const char *given_band_words(Run *run, const StatOptions *options) {
    const char *source = options->is_unpaired_difference || options->is_paired_difference
                             ? "as given in the data, added in quadrature to the baseline's"
                             : "as given in the data";
    if (options->err)
        return str_format(run, "±%s %s", column_words(run, options->err), source);
    return options->lo ? str_format(run, "%s to %s %s", column_words(run, options->lo),
                                    column_words(run, options->hi), source)
                       : NULL;
}
