/* Adds a record's shape to a template, by following its text along with its tree. */
#include "read/json/template.h"

#include <stdlib.h>

/* Records with keys of their own, such as tokens, have a shape each. */
enum { MOST_STEPS = 1 << 16, MOST_CELLS = 1 << 22 };

typedef struct {
    Run *run;
    Template *template;
    const RowWriter *writer;
    const Example *example;
    const char *at, *copied; /* in the example's text */
    Buffer text;             /* of the next step */
    Code step;               /* the latest */
    size_t values, lines;
    int32_t *sources;
} Lesson;

static int compare_nodes(const void *left, const void *right) {
    const uintptr_t a = (uintptr_t)((const CellOrigin *)left)->node,
                    b = (uintptr_t)((const CellOrigin *)right)->node;
    return a < b ? -1 : a > b;
}

/* Gives the next value's number to the cells that were made of `node`. Returns the column of one,
 * or NULL. */
static const Column *claim_cells(const Lesson *lesson, const cJSON *node) {
    const RowWriter *writer = lesson->writer;
    const Table *table = writer->table;
    const CellOrigin *all = writer->origins.items, *end = all + writer->origins.count,
                     *found = all ? bsearch(&(CellOrigin){node}, all, writer->origins.count,
                                            sizeof *all, compare_nodes)
                                  : NULL;
    while (found && found > all && found[-1].node == node)
        found--;
    for (const CellOrigin *cell = found; cell && cell < end && cell->node == node; cell++)
        lesson->sources[(cell->row - lesson->example->first_row) * table->columns.count +
                        dictionary_find(table->index, slice_of(cell->column->name))] =
            (int32_t)lesson->values;
    return found ? found->column : NULL;
}

/* Follows the step for the text up to here, or adds it. Returns whether it is new. */
static bool take_step(Lesson *lesson, ValueKinds kinds, const Column *column) {
    Template *template = lesson->template;
    Buffer *text = &lesson->text;
    buffer_add(lesson->run, text, lesson->copied, (size_t)(lesson->at - lesson->copied));
    TemplateStep *steps = RESERVE(lesson->run, template->steps, 1);
    Code *link = &steps[lesson->step].next;
    while (*link && !(steps[*link].kinds == kinds && steps[*link].column == column &&
                      slice_equal(steps[*link].text, buffer_slice(text))))
        link = &steps[*link].rival;
    const bool is_new = !*link;
    if (is_new) {
        *link = (Code) template->steps.count++;
        const Slice kept = {str_copy(lesson->run, text->items, text->count), text->count};
        steps[*link] = (TemplateStep){kept, kinds, column, .shape = (Code) template->shapes.count};
    }
    lesson->step = *link;
    lesson->lines += slice_count(buffer_slice(text), '\n');
    buffer_truncate(text, 0);
    return is_new;
}

static bool learn_value(Lesson *lesson, const cJSON *node, bool follows_number);

static bool learn_members(Lesson *lesson, const cJSON *node) {
    bool has_number = false;
    lesson->at++;
    FOR_EACH_CHILD(member, node) {
        lesson->at += strspn(lesson->at, "," JSON_SPACE);
        if (member->string) {
            lesson->at = json_skip_string(lesson->at);
            lesson->at += strspn(lesson->at, ":" JSON_SPACE);
        }
        if (!learn_value(lesson, member, has_number))
            return false;
        has_number |= !member->string && cJSON_IsNumber(member);
    }
    lesson->at += strspn(lesson->at, JSON_SPACE) + 1;
    return true;
}

/* Which rows a record gives can depend on its values' types. But once a list has had a number, a
 * null in it is a missing one. */
static bool learn_value(Lesson *lesson, const cJSON *node, bool follows_number) {
    const Column *column = claim_cells(lesson, node);
    if (!column && json_is_container(node))
        return learn_members(lesson, node);
    const bool is_list = cJSON_IsArray(node);
    if (is_list && (!json_is_flat(node) || (json_is_pair(node) && !lesson->template->keeps_lists)))
        return false;
    ValueKinds kinds = json_value_kind(lesson->at);
    if (column && lesson->example->is_flat)
        kinds = VALUE_ANY;
    else if (column && follows_number && kinds & (VALUE_NUMBER | VALUE_NULL))
        kinds = VALUE_NUMBER | VALUE_NULL;
    take_step(lesson, kinds, kinds & VALUE_LIST ? column : NULL);
    lesson->copied = lesson->at =
        json_find_outside_strings(lesson->at, is_list ? "]" : ",]}" JSON_SPACE) + is_list;
    lesson->template->most_values = size_max(lesson->template->most_values, ++lesson->values);
    return true;
}

/* A cell that no value claimed is the same in each such record, as a place in a list is. */
static void add_shape(const Lesson *lesson, RecordShape shape) {
    Run *run = lesson->run;
    Template *template = lesson->template;
    shape.steady_columns = UINT64_MAX;
    const size_t cells = shape.rows * shape.columns;
    for (size_t i = 0; i < cells; i++) {
        const Column *column = lesson->writer->table->columns.items[i % shape.columns];
        const size_t row = lesson->example->first_row + i / shape.columns;
        if (lesson->sources[i] < 0)
            lesson->sources[i] = ~(int32_t)dictionary_intern(
                run, template->constants, slice_of(column_text(run, column, row)));
        if (i % shape.columns < 64 && lesson->sources[i] != lesson->sources[i % shape.columns])
            shape.steady_columns &= ~(UINT64_C(1) << i % shape.columns);
    }
    template->cells += cells;
    PUSH(run, template->shapes, shape);
}

static void start_template(Run *run, Template *template, const Example *example) {
    PUSH(run, template->steps, (TemplateStep){.next = 0});
    template->constants = dictionary_create(run);
    dictionary_add(run, template->constants, slice_of(""), (Cell){0});
    /* On one line, `}, {` may as well part the items of a record's own list. */
    const size_t opening = slice_has(example->gap, '\n') ? 1 : strcspn(example->text, ":");
    buffer_format(run, &template->joint, "}%.*s%.*s", (int)example->gap.length, example->gap.start,
                  (int)opening, example->text);
}

bool template_learn(Template *template, const RowWriter *writer, Example example) {
    Run *run = writer->run;
    RecordShape shape = {writer->table->rows - example.first_row, writer->table->columns.count,
                         slice_count(example.gap, '\n'), .lines = 0};
    const size_t cells = shape.rows * shape.columns;
    if (template->steps.count > MOST_STEPS || template->cells + cells > MOST_CELLS)
        return false;
    if (!template->steps.count)
        start_template(run, template, &example);
    template->keeps_lists = writer->options->keeps_lists;
    if (writer->origins.count)
        qsort(writer->origins.items, writer->origins.count, sizeof(CellOrigin), compare_nodes);
    Lesson lesson = {run,
                     template,
                     writer,
                     &example,
                     example.text,
                     example.text,
                     .sources = NEW_ARRAY(run, int32_t, cells)};
    memset(lesson.sources, 0xFF, cells * sizeof *lesson.sources);
    buffer_add(run, &lesson.text, example.gap.start, example.gap.length);
    const bool is_learnt = learn_members(&lesson, example.tree);
    if (is_learnt && take_step(&lesson, 0, NULL)) {
        shape.lines = lesson.lines;
        shape.sources = lesson.sources;
        add_shape(&lesson, shape);
    } else {
        run_release(run, lesson.sources);
    }
    run_release(run, lesson.text.items);
    return is_learnt;
}
