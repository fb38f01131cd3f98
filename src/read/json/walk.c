/* Follows a path through a document, and writes the rows at its ends. */
#include "base/number.h"
#include "read/json/rows.h"

static const char AXES_HINT[] = "--axes takes a name for each level, as --axes layer,head";

typedef struct Place {
    const PathStep *step; /* to take from here */
    Strands strands;
    bool is_split; /* a {*} step lies behind, so each strand keeps its own column */
    const struct Place *outer;
} Place;

static void walk(RowWriter *writer, const Place *place);

static void walk_on(RowWriter *writer, const Place *place, const PathStep *steps) {
    walk(writer, &(Place){steps, place->strands, place->is_split, place->outer});
}

/* Lists within lists, with a column for each of `axes`. */
static void walk_axes(RowWriter *writer, const Place *place, const char *axes) {
    const Strings names = list_split(writer->run, axes);
    PathStep *steps = NEW_ARRAY(writer->run, PathStep, names.count + 1);
    const cJSON *first = place->strands.items->node;
    for (size_t i = 0; i < names.count; i++, first = first ? first->child : NULL) {
        if (first && !cJSON_IsArray(first) && !cJSON_IsNull(first))
            json_refuse(writer, AXES_HINT, "--axes has more names than the lists have levels");
        steps[i].name = names.items[i];
    }
    steps[names.count].kind = PATH_CELL;
    walk_on(writer, place, steps);
}

/* A value that holds several rows stands for the steps that lead to them. */
static void walk_end(RowWriter *writer, const Place *place) {
    const ReadOptions *options = writer->options;
    const cJSON *node = place->strands.items->node;
    const JsonLayout layout = select_end_layout(node, options->keeps_lists);
    const bool is_grid =
        layout == LAYOUT_MATRIX && (options->axes || !json_names_its_columns(node));
    if (is_grid || (layout == LAYOUT_VALUES && options->axes)) {
        walk_axes(writer, place, options->axes ? options->axes : "row,column");
    } else if (layout == LAYOUT_MATRIX || layout == LAYOUT_SPLIT) {
        json_add_tuples(writer, node);
    } else if (layout == LAYOUT_ROW && cJSON_IsObject(node)) {
        json_add_record(writer, node, place->step);
    } else if (layout == LAYOUT_ROW || (layout == LAYOUT_VALUES && options->keeps_lists)) {
        json_add_row(writer, &place->strands);
    } else if (layout == LAYOUT_RECORDS) {
        walk_on(writer, place, (PathStep[]){{PATH_ROWS}, {PATH_COLUMNS}, {PATH_END}});
    } else if (layout != LAYOUT_NONE) {
        const PathStep steps[] = {
            {PATH_COLUMNS}, {.name = json_index_name(writer, node, layout)}, {PATH_END}};
        walk_on(writer, place, layout == LAYOUT_VALUES ? steps + 1 : steps);
    }
}

static bool is_one_row(const Place *place) {
    const PathStep *step = place->step;
    return step->kind == PATH_COLUMNS && step[1].kind == PATH_END &&
           !(place->is_split && step->listed);
}

static bool is_at_end(const Place *place) {
    return place->step->kind == PATH_END || place->step->kind == PATH_CELL || is_one_row(place);
}

/* A last {*} makes one row of a value, whatever it holds. */
static void add_as_row(RowWriter *writer, const Place *place) {
    const cJSON *node = place->strands.items->node;
    if (cJSON_IsObject(node) && node->child)
        json_add_record(writer, node, place->step);
    else if (cJSON_IsArray(node) || (cJSON_IsNumber(node) && node->string))
        json_add_row(writer, &place->strands);
    else if (!node->string && !cJSON_IsObject(node) && !cJSON_IsNull(node))
        json_refuse(writer, NULL, "an item that is no object stands among the records");
}

static bool bind_captures(RowWriter *writer, const Pattern *pattern, const char *key) {
    Run *run = writer->run;
    Slice *taken = pattern_match(run, pattern, key);
    for (size_t i = 0; taken && i < pattern->count; i++) {
        if (pattern->items[i].kind != PIECE_NAME)
            continue;
        writer->captures = writer->captures ? writer->captures : dictionary_create(run);
        const Code code = dictionary_intern(run, writer->captures, taken[i]);
        PUSH(run, writer->bindings,
             (Binding){pattern->items[i].text, writer->captures->spellings.items[code].text, NULL});
    }
    const bool matches = taken != NULL;
    run_release(run, taken);
    return matches;
}

/* `inner` holds what the strands have under `key`, which `step` admits. */
static void enter(RowWriter *writer, const PathStep *step, const char *key, const cJSON *label,
                  const Place *inner) {
    const cJSON *child = inner->strands.items->node;
    const size_t bound = writer->bindings.count, rows = writer->table->rows;
    const size_t path = json_enter(writer, key);
    const bool leads_on = !is_at_end(inner);
    /* An array's item is known by its own members, as an object's is by its key. */
    if (leads_on && !child->string && cJSON_IsObject(child))
        json_bind_members(writer, child, inner->step);
    if (step->name)
        PUSH(writer->run, writer->bindings, (Binding){step->name, key, label});
    if (!step->pattern.count || bind_captures(writer, &step->pattern, key)) {
        walk(writer, inner);
        writer->met_lists |= !step->key && writer->table->rows > rows + 1;
        if (leads_on && !step->key && writer->table->rows == rows && !writer->is_trial)
            json_add_if_failed(writer, child);
    }
    writer->bindings.count = bound;
    buffer_truncate(&writer->path, path);
}

static bool labels_items_of(const cJSON *labels, const Strands *strands) {
    FOR_EACH(const Strand, strand, *strands)
        if (cJSON_IsArray(labels) && json_count(labels) == json_count(strand->node))
            return true;
    return false;
}

/* Only among the first members, since this is asked for each list. `depth` 1 looks into them. */
static const cJSON *nearby(const cJSON *object, const char *key, int depth) {
    const cJSON *member = object->child, *found = NULL;
    for (size_t i = 0; member && member->string && !found && i < NEARBY_MEMBERS; i++) {
        found = depth ? nearby(member, key, 0) : str_equal(member->string, key) ? member : NULL;
        member = member->next;
    }
    return found;
}

/* Each model may list layers of its own, so the nearest list counts. It may stand in settings. */
static const cJSON *first_label(const Place *place) {
    for (int depth = 0; place->step->labels && depth <= 1; depth++) {
        for (const Place *owner = place; owner; owner = owner->outer) {
            const cJSON *labels = nearby(owner->strands.items->node, place->step->labels, depth);
            if (labels_items_of(labels, &place->strands))
                return labels->child;
        }
    }
    return NULL;
}

/* Takes what each strand has under the key that `lead` has next. Returns false if an earlier
 * strand has led there already. Keys nearly always come in one order, which saves the search. */
static bool advance(const Strands *strands, const Strand *lead, Strands *children) {
    const char *key = lead->next->string;
    bool is_new = true;
    children->count = 0;
    FOR_EACH(Strand, strand, *strands) {
        const bool is_due =
            strand == lead || (strand->next && str_equal(strand->next->string, key));
        const cJSON *child = is_due ? strand->next : key ? json_member(strand->node, key) : NULL;
        strand->next = is_due ? child->next : strand->next;
        is_new &= !child || strand >= lead;
        if (child)
            children->items[children->count++] = (Strand){strand->name, child, child->child};
    }
    return is_new;
}

static void walk_children(RowWriter *writer, const Place *place) {
    const PathStep *step = place->step;
    const Strands *strands = &place->strands;
    Strand only, *room = strands->count > 1 ? NEW_ARRAY(writer->run, Strand, strands->count) : NULL;
    Place inner = {step + 1, {room ? room : &only}, place->is_split, place};
    const cJSON *label = first_label(place);
    size_t index = 0;
    FOR_EACH(const Strand, lead, *strands) {
        for (; lead->next; index++, label = label ? label->next : NULL) {
            const NumberText number =
                lead->next->string ? (NumberText){0} : number_format((double)index);
            const char *own = lead->next->string, *key = own ? own : number.text;
            if (!advance(strands, lead, &inner.strands) || !step_admits(step, key))
                continue;
            /* A number is named after the last plain key. */
            if (step->key && own && !place->is_split)
                only.name = key;
            enter(writer, step, key, label, &inner);
        }
    }
    run_release(writer->run, room);
}

static void walk_columns(RowWriter *writer, const Place *place) {
    Strands columns = {0};
    FOR_EACH(const Strand, strand, place->strands)
        json_find_columns(writer, strand->node, place->step,
                          place->is_split ? str_format(writer->run, "%s.", strand->name) : "",
                          &columns);
    if (columns.count)
        walk(writer, &(Place){place->step + 1, columns, .is_split = true, place});
    run_release(writer->run, columns.items);
}

static void walk(RowWriter *writer, const Place *place) {
    const PathStep *step = place->step;
    Strand *first = place->strands.items;
    const size_t bound = writer->bindings.count;
    const bool is_end = is_at_end(place);
    if (cJSON_IsObject(first->node))
        json_bind_fields(writer, first->node, is_one_row(place) ? step + 1 : step);
    /* In 'layer.{layer}' the last plain key cannot name the value too. */
    if (is_end && !place->is_split && json_is_bound_key(writer, first->name))
        first->name = "value";
    if (step->kind == PATH_CELL && cJSON_IsArray(first->node) && !writer->options->keeps_lists)
        json_refuse(writer, AXES_HINT, "the lists have more levels than there are names for");
    if (is_end && (place->is_split || (cJSON_IsNumber(first->node) && !is_one_row(place)))) {
        json_add_row(writer, &place->strands);
    } else if (is_one_row(place)) {
        add_as_row(writer, place);
    } else if (is_end) {
        walk_end(writer, place);
    } else if (step->kind == PATH_ROWS) {
        walk_children(writer, place);
    } else {
        walk_columns(writer, place);
    }
    writer->bindings.count = bound;
}

void select_walk(RowWriter *writer, const PathStep *path, const cJSON *root) {
    walk(writer, &(Place){path, {&(Strand){"value", root, root->child}, 1}});
}

void select_walk_item(RowWriter *writer, const PathStep *path, const cJSON *item, size_t index) {
    static const PathStep any = {PATH_ROWS}, as_row[] = {{PATH_COLUMNS}, {PATH_END}};
    const bool is_for_index = path->kind == PATH_ROWS && (!path->key || is_digit(*path->key));
    const PathStep *step = is_for_index ? path : &any;
    const PathStep *rest = is_for_index                                     ? path + 1
                           : path->kind == PATH_END && cJSON_IsObject(item) ? as_row
                                                                            : path;
    const NumberText key = number_format((double)index);
    if (step_admits(step, key.text))
        enter(writer, step, key.text, NULL,
              &(Place){rest, {&(Strand){"value", item, item->child}, 1}});
}
