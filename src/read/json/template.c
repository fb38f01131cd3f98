#include "read/json/template.h"

#include "read/json/values.h"

static Slice text_between(const Template *template, size_t first_cut) {
    const uint32_t *cuts = template->cuts.items + first_cut;
    return (Slice){template->text.items + cuts[0], cuts[1] - cuts[0]};
}

/* Between }\n{"id": and the like. Should a string hold that, its block merely ends early. */
static size_t find_cut(const BlockFormat *format, Slice text, size_t least) {
    const Template *template = (const Template *)format;
    const char *joint = memmem(text.start + least, text.length - least, template->text.items,
                               template->cuts.items[1]);
    return joint ? (size_t)(joint - text.start) + template->cuts.items[0] : text.length;
}

static inline const char *skip_text(const char *at, const char *end, Slice text) {
    return at && end - at >= (ptrdiff_t)text.length && bytes_equal(at, text.start, text.length)
               ? at + text.length
               : NULL;
}

/* Returns its end, or NULL if it does not fit the template. */
static const char *take_record(const Template *template, ValueReader *values, const char *at) {
    const Block *block = values->block;
    const char *end = block->source.start + block->source.length;
    const size_t width = template->format.form.columns.count;
    at = skip_text(at, end, text_between(template, 0));
    for (size_t i = 0; at && i < width; i++)
        at = skip_text(json_take_value(values, at, block->rows * width + i), end,
                       text_between(template, i + 1));
    return at;
}

static void find_fields(Run *run, const BlockFormat *format, Block *block) {
    const Template *template = (const Template *)format;
    const size_t width = format->form.columns.count;
    ValueReader values = {run, block, template->keeps_lists};
    for (const char *at = block->source.start;; block->rows++) {
        block->before = RESERVE(run, block->befores, (block->rows + 1) * width);
        block->after = RESERVE(run, block->afters, (block->rows + 1) * width);
        at = take_record(template, &values, at);
        if (!at)
            break;
        PUSH(run, block->row_lines, (uint32_t)(block->lines + template->gap_lines));
        block->lines = (block->rows + 1) * template->lines + values.newlines;
        block->bytes = (size_t)(at - block->source.start);
    }
    block->first_line = template->gap_lines;
    if (template->lines == 1 && !values.newlines)
        block->row_lines.count = 0;
}

typedef struct {
    Template *template;
    RowWriter *writer;
    const char *at, *copied; /* in the example's text */
} Lesson;

/* Follows the text along with the tree, and names the columns as the writer did. */
static bool learn_members(Lesson *lesson, const cJSON *object) {
    Template *template = lesson->template;
    RowWriter *writer = lesson->writer;
    const size_t length = writer->name.count;
    bool fits = true;
    for (const cJSON *member = object->child; member && fits; member = member->next) {
        lesson->at = strchr(json_skip_string(strchr(lesson->at, '"')), ':') + 1;
        lesson->at += strspn(lesson->at, " \t\r\n");
        buffer_add_text(writer->run, &writer->name, member->string);
        Column *column = table_exact(writer->table, buffer_text(&writer->name));
        if (cJSON_IsObject(member)) {
            buffer_add_char(writer->run, &writer->name, '.');
            fits = learn_members(lesson, member);
        } else {
            fits = column && column_length(column) == writer->table->rows && *member->string &&
                   json_is_flat(member) && !lookups_exclude(&writer->lookups, column->name);
            buffer_add(writer->run, &template->text, lesson->copied,
                       (size_t)(lesson->at - lesson->copied));
            PUSH(writer->run, template->cuts, (uint32_t) template->text.count);
            PUSH(writer->run, template->format.form.columns, column);
            lesson->copied = lesson->at =
                json_find_outside_strings(lesson->at, cJSON_IsArray(member) ? "]" : ",} \t\r\n") +
                cJSON_IsArray(member);
        }
        buffer_truncate(&writer->name, length);
    }
    return fits;
}

bool template_learn(Template *template, RowWriter *writer, Example example) {
    Run *run = writer->run;
    Columns *columns = &template->format.form.columns;
    columns->count = template->cuts.count = 0;
    buffer_truncate(&template->text, 0);
    buffer_add_char(run, &template->text, '}');
    PUSH(run, template->cuts, (uint32_t) template->text.count);
    buffer_add(run, &template->text, example.gap.start, example.gap.length);
    Lesson lesson = {template, writer, example.text, example.text};
    if (!learn_members(&lesson, example.tree) || !columns->count)
        return false;
    buffer_add_text(run, &template->text, lesson.copied);
    PUSH(run, template->cuts, (uint32_t) template->text.count);
    template->format =
        (BlockFormat){{*columns, DECIMAL_POINT, json_field_is_number}, find_cut, find_fields};
    template->gap_lines = slice_count(example.gap, '\n');
    template->lines = slice_count(buffer_slice(&template->text), '\n');
    template->keeps_lists = writer->options->keeps_lists;
    return true;
}
