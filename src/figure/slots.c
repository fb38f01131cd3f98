#include "figure/slots.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/wording.h"
#include "figure/layer_order.h"
#include "figure/naming.h"
#include "table/names.h"

enum { FEW_DEPTHS = 6 };

static Slots *new_slots(Run *run, size_t count, bool numeric) {
    Slots *slots = NEW(run, Slots);
    *slots = (Slots){count,
                     NEW_ARRAY(run, const char *, count),
                     NEW_ARRAY(run, Label, count),
                     numeric ? NEW_ARRAY(run, double, count) : NULL,
                     .plain_labels = numeric,
                     .ordered = numeric};
    return slots;
}

/* Numbers that --order has shuffled are only names. */
static void fill_numbers(Slots *slots, const Column *column, const Row *rows) {
    for (size_t i = 0; slots->numbers && i < slots->count; i++) {
        slots->numbers[i] = column_cell(column, rows[i]).number;
        if (!(fabs(slots->numbers[i]) <= MAX_MAGNITUDE) ||
            (i > 0 && slots->numbers[i] <= slots->numbers[i - 1]) ||
            column_cell(column, rows[i]).boolean)
            *slots = (Slots){slots->count, slots->names, slots->labels, .numbers = NULL};
    }
}

bool slots_name_axis(const Chart *chart) {
    const Slots *slots = chart->slots;
    bool whole = slots && slots->numbers && slots->count <= FEW_DEPTHS && chart->mark->filled &&
                 name_kind(chart->points.x->name) == NAME_DEPTH && !chart->settings->x_axis.label;
    for (size_t i = 0; whole && i < slots->count; i++)
        whole = number_is_whole(slots->numbers[i]);
    return whole;
}

void slots_for_x(Run *run, Chart *chart) {
    const Settings *settings = chart->settings;
    const Column *x = chart->points.x;
    const bool numeric = !column_has_text(x);
    if (numeric && !chart->mark->slotted && !ordering_for(settings, x))
        return;
    const Levels levels = chart->x_levels = levels_of(run, settings, x, chart->points.table->rows);
    size_t count = levels.count;
    while (numeric && count > 0 && column_cell(x, levels.rows[count - 1]).kind == CELL_MISSING)
        count--;
    if (count > MAX_SLOTS)
        fail_data(run, chart->data.table->name,
                  numeric ? "--kind line draws numbers on a continuous axis" : NULL,
                  "%s has %zu values, more than the limit of %d categories", quoted(run, x->name),
                  count, MAX_SLOTS);
    Slots *slots = new_slots(run, count, numeric);
    fill_numbers(slots, x, levels.rows);
    slots->ordered |= name_is_position(x->name);
    chart->slots = slots;
    const bool named = slots_name_axis(chart);
    for (size_t i = 0; i < count; i++) {
        const char *name = slots->names[i] = column_text(run, x, levels.rows[i]);
        const bool is_renamed = renamed(settings, name);
        if (named && !is_renamed) {
            slots->labels[i] = column_label(run, settings, x->name);
            label_append_text(run, &slots->labels[i], " ");
        }
        label_append(run, &slots->labels[i],
                     value_label(run, settings,
                                 slots->numbers && !is_renamed
                                     ? str_format(run, "%s", number_format(slots->numbers[i]).text)
                                     : name));
        slots->plain_labels = slots->plain_labels && !named && !is_renamed;
    }
    if (!numeric && name_is_layer(x->name) && !ordering_for(settings, x))
        layer_order_check(run, x->name, slots->names, count);
}

const Slots *slots_for_series(Run *run, const Chart *chart) {
    const ColumnList *columns = &chart->points.series;
    const bool numeric = columns->count == 1 && !column_has_text(columns->items[0]) &&
                         !chart->points.series_template;
    Slots *slots = new_slots(run, chart->series.count, numeric);
    if (numeric)
        fill_numbers(slots, columns->items[0], chart->series_levels.rows);
    for (size_t i = 0; i < slots->count; i++) {
        slots->names[i] = chart->series.items[i].original;
        slots->labels[i] = chart->series.items[i].label;
        slots->plain_labels = slots->plain_labels && !renamed(chart->settings, slots->names[i]);
    }
    slots->ordered |= columns->count == 1 && name_is_position(columns->items[0]->name);
    return slots;
}
