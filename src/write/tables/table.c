#include "write/tables/tables.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "write/reports/report.h"

/* Even without bands, no more fit across a page. */
enum { WIDE_COLUMNS = 14 };

static const char *contest_words(const Result *result) {
    if (result_has_rivals_at_x(result))
        return "of the series at each x";
    return result->has_series || result->has_x ? "value of a panel" : "value";
}

/* The figure's description, and what a table shows in another way. */
static const char *comment_for(Run *run, const Figure *figure, const Results *results) {
    Strings sentences = {0};
    PUSH(run, sentences, TABLE_MARK);
    PUSH(run, sentences, figure_describe(run, figure));
    FOR_EACH(const Result, result, *results) {
        const Bold bold = result->rows->panel->options->bold;
        if (curve_is_of_boxes(result->rows->curve))
            add_sentence(run, &sentences, "Cells give the median and the quartiles.");
        if (result->rows->tests && result->rows->chart->mark->lane_share <= 0)
            add_sentence(run, &sentences,
                         "Cells have a star if they are significant, two for p ≤ 0.01 and three "
                         "for p ≤ 0.001.");
        if (result->point->is_partial)
            add_sentence(run, &sentences, "A dagger marks what the figure draws faint.");
        if (bold)
            add_sentence(run, &sentences,
                         str_format(run, "The %s %s is bold.",
                                    bold == BOLD_MAX ? "highest" : "lowest",
                                    contest_words(result)));
    }
    return utf8_printable(run, strings_join(run, &sentences, " "), ESCAPE_NEWLINES);
}

Slice table_text(Run *run, const Figure *figure, const bool *wanted, Format format) {
    const Results results = results_of(run, figure, wanted);
    const TableSections sections =
        results.count ? table_arrange(run, &results) : (TableSections){0};
    if (table_width(&sections) > WIDE_COLUMNS)
        run_note(run, "--horizontal swaps rows and columns, and --where or --reduce keeps fewer",
                 "the table has %zu columns of numbers, which few pages hold",
                 table_width(&sections));
    return (format == FORMAT_TEX ? latex_table : markdown_table)(
        run, &sections, comment_for(run, figure, &results));
}
