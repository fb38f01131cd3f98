/* The numbers that sum up whole curves, as a sentence of the caption. */
#include "write/reports/report.h"

#include "base/number.h"
#include "base/wording.h"
#include "chart/naming.h"
#include "scene/scale/ticks.h"

/* " for K = 20% in small", as far as there are series and panels. */
static const char *curve_words(Run *run, const Chart *chart, const Curve *curve) {
    const ColumnList places = mapping_panel_columns(run, &chart->points),
                     *columns = &chart->points.series;
    const Series *series = &chart->series.items[curve->series];
    Label label = series->label;
    if (columns->count == 1 && !series->is_overall &&
        column_needs_title(run, chart, *columns->items))
        label =
            label_in_sentence(run, named_value_label(run, chart, *columns->items, series->point));
    Buffer words = {0};
    if (!label_is_empty(&label)) {
        const bool needs_quotes = chart->options->labels.count && chart->value_categories &&
                                  !column_needs_title(run, chart, *columns->items);
        buffer_format(run, &words, " for %s",
                      needs_quotes ? quoted(run, label_source(&label)) : label_source(&label));
    }
    for (size_t i = 0; i < places.count; i++) {
        const Label place =
            named_value_label(run, chart, places.items[i], chart->panels.items[curve->panel].point);
        buffer_format(run, &words, "%s%s", i ? ", " : " in ", label_source(&place));
    }
    return buffer_text(&words);
}

const char *chart_findings(Run *run, const Chart *chart, size_t overlay) {
    const Stat *stat = chart->overlays.items[overlay].stat;
    Strings all = {0};
    FOR_EACH(const Panel, panel, chart->panels) {
        FOR_EACH(const Curve, curve, panel->curves[overlay]) {
            const char *finding = stat->finding ? stat->finding(run, curve) : NULL;
            if (finding)
                PUSH(run, all, str_format(run, "%s%s", finding, curve_words(run, chart, curve)));
        }
    }
    return all.count ? str_format(run, "%s.", strings_join(run, &all, "; ")) : NULL;
}

/* "0.93 at layer 12", and for a cell its row too. */
static const char *peak_words(Run *run, const Chart *chart, const Panel *panel, Peak peak) {
    const double x = peak.point->x;
    const Range *values = &panel->ranges.values;
    const Scale scale = {values->least, values->most + (values->most <= values->least),
                         .percent = chart->points.y->percent};
    const Label y = tick_label_rounded(run, &scale, &panel->options->y_axis.format, peak.point->y);
    const char *place = panel->categories ? label_source(&panel->categories->labels[(size_t)x])
                                          : str_format(run, "%.10g", x);
    double number;
    if (chart->stat->x_source == X_FROM_COLUMN && number_parse_typed(place, &number)) {
        const Label name = label_in_sentence(run, column_label(run, chart, chart->points.x->name));
        place = str_format(run, "%s %s", label_source(&name), place);
    } else if (chart->options->labels.count) {
        place = quoted(run, place);
    }
    return str_format(run, "%s at %s%s", label_source(&y), place,
                      curve_words(run, chart, peak.curve));
}

const char *chart_peaks(Run *run, const Chart *chart, AnnotationKind kind) {
    Strings all = {0};
    FOR_EACH(const Panel, panel, chart->panels) {
        const PanelOptions *options = panel->options;
        bool is_asked = false;
        FOR_EACH(const Annotation, annotation, options->annotations)
            is_asked |= annotation->kind == kind;
        for (size_t axis = 0; is_asked && axis < (chart->second ? 2U : 1U); axis++) {
            const Curves *curves = &panel->curves[axis * chart->second];
            const PeakSearch search = {kind == ANNOTATION_MIN,
                                       options->x_axis.log && !chart->categories,
                                       options->y_axis.log && !axis};
            const Peaks peaks = curves_peaks(run, curves, search, chart->value_categories != NULL);
            FOR_EACH(const Peak, peak, peaks)
                PUSH(run, all, peak_words(run, chart, panel, *peak));
        }
    }
    if (!all.count)
        return NULL;
    return str_format(run, "The %s %s %s.", kind == ANNOTATION_MIN ? "lowest" : "highest",
                      all.count > 1 ? "values are" : "value is", strings_join(run, &all, "; "));
}
