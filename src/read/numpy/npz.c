/* .npz: a zip archive of arrays, of which those of one shape are the columns of a table. */
#include "base/bounds.h"
#include "base/wording.h"
#include "read/numpy/array.h"
#include "read/reader.h"
#include "table/groups.h"
#include "table/names.h"

/* In the header of a zip archive's first file. */
enum { NAME_LENGTH_AT = 26, NAME_AT = 30 };

static const double COST_OF_OTHER_AXES = 2;   /* an array does not say what its axes are */
static const double COST_OF_OTHER_ARRAYS = 3; /* those of another shape are another result */

static const char EXTENSION[] = ".npy";

static bool recognises(Slice head) {
    if (head.length < NAME_AT || !str_starts(head.start, "PK\3\4"))
        return false;
    const unsigned char *length = (const unsigned char *)head.start + NAME_LENGTH_AT;
    const size_t end = NAME_AT + length[0] + 256U * length[1];
    return end <= head.length &&
           memcmp(head.start + end - strlen(EXTENSION), EXTENSION, strlen(EXTENSION)) == 0;
}

static Members list_members(Run *run, const Source *source, Zip *zip) {
    const char *file = source_name(source);
    const Strings *names = zip_names(zip);
    Dictionary *shapes = dictionary_create(run), *taken = dictionary_create(run);
    Members members = {0};
    for (size_t i = 0; i < names->count; i++) {
        if (!str_ends(names->items[i], EXTENSION))
            continue;
        const char *name =
            str_copy(run, names->items[i], strlen(names->items[i]) - strlen(EXTENSION));
        if (dictionary_intern(run, taken, slice_of(name)) < members.count)
            fail_data(run, file, NULL, "two arrays are named %s", quoted(run, name));
        const Buffer head = zip_peek(zip, i, NPY_HEADER_BYTES);
        const Array array =
            array_header(run, source, str_format(run, "%s: %s", file, name), buffer_slice(&head));
        run_release(run, head.items);
        const char *shape = array.problem ? array.problem : axes_shape(run, &array.shape);
        PUSH(run, members,
             (Member){name, i, array, dictionary_intern(run, shapes, slice_of(shape)), false});
    }
    if (!members.count)
        fail_data(run, file, NULL, "the archive holds no array");
    return members;
}

static Column *read_member(Run *run, Zip *zip, Member *member) {
    const Buffer bytes = zip_read(zip, member->file);
    Column *column = array_column(run, &member->array, buffer_slice(&bytes), member->name);
    run_release(run, bytes.items);
    member->is_read = true;
    return column;
}

/* layers=[0, 8, 16] labels the axis that --axes calls layer. */
static const Column *read_labels(Run *run, Zip *zip, const Members *members, const char *axis,
                                 size_t size) {
    FOR_EACH(Member, member, *members) {
        const bool has_name =
            str_equal_folded(member->name, axis) ||
            str_equal_folded(member->name, str_format(run, "%ss", axis)) ||
            (name_kind(axis) == NAME_LAYER && name_kind(member->name) == NAME_LAYER);
        if (has_name && member->array.shape.count == 1 && member->array.count == size)
            return read_member(run, zip, member);
    }
    return NULL;
}

/* Tokens repeat, so their axis needs its numbers too, or two places would be averaged. */
static void add_positions(Run *run, const Places *places, const Column *const *labels,
                          Table *table) {
    for (size_t i = 0; i < places->names.count; i++) {
        if (!labels[i] || groups_by_one(run, labels[i]).first_rows.count == places->shape.items[i])
            continue;
        Column *numbers = places_table(run, table->name, places, NULL)->columns.items[i];
        numbers->name = table_find(table, "position")
                            ? str_format(run, "%s_position", numbers->name)
                            : "position";
        table_put(run, table, numbers);
    }
}

/* `list` is a copy, so that the archive's own is not marked as read. */
static bool values_recur(Run *run, Zip *zip, Member list) {
    enum { SMALLEST_CLASS = 3 };
    const Column *classes = read_member(run, zip, &list);
    const size_t count = list.array.count;
    return SMALLEST_CLASS * groups_count(run, &(ColumnList){&classes, 1, 1}, count) <= count;
}

/* A list of classes says which axis of a matrix is samples. Returns the --axes, or NULL. Unless it
 * is asked for, its values must recur, as labels may as well name the rows of a heatmap. */
static const char *axes_by_classes(Run *run, Zip *zip, const Members *members, const Sizes *shape,
                                   const ReadOptions *options) {
    const Member *list = list_of_classes(members, shape, &options->wanted);
    if (!list || !(strings_contain(&options->wanted, list->name) || values_recur(run, zip, *list)))
        return NULL;
    return list->array.count == shape->items[0] ? "sample,layer" : "layer,sample";
}

/* A list along the samples describes them. One along another axis may be a result of its own. */
static void add_lists(Run *run, Zip *zip, const Members *members, const Places *places,
                      const ReadOptions *options, Table *table) {
    FOR_EACH(Member, member, *members) {
        if (member->is_read || !list_runs_along(member, &places->shape) ||
            table_exact(table, member->name))
            continue;
        const size_t axis = list_axis(member, places);
        if (!axis_is_of_samples(places->names.items[axis]) &&
            !member_is_asked_for(run, member, options))
            continue;
        Column *column = places_spread(run, places, axis, read_member(run, zip, member));
        column->inherited = true;
        table_put(run, table, column);
    }
}

/* A single value, such as lr=0.1, belongs to every row, but is read only if an option names it. */
static void add_constants(Run *run, Zip *zip, const Members *members, const Strings *wanted,
                          Table *table) {
    FOR_EACH(Member, member, *members) {
        if (member->is_read || member->array.count != 1 || !strings_contain(wanted, member->name) ||
            table_exact(table, member->name))
            continue;
        const char *text = column_text(run, read_member(run, zip, member), 0);
        table_add_constant(run, table, member->name, text);
    }
}

/* The arrays of numbers that have the shape of `model`, as --select takes them. */
static const char *select_like(Run *run, const Members *members, const Member *model) {
    Strings names = {0};
    FOR_EACH(const Member, member, *members)
        if (member->shape == model->shape && (member == model || !member_labels(member)))
            PUSH(run, names, member->name);
    return list_join(run, &names);
}

static Choice choice_among(Run *run, const Members *members, const Member *chosen,
                           const char *axes) {
    Choice choice = {0};
    const char *select = select_like(run, members, chosen);
    if (chosen->array.shape.count == 2 && !axes) {
        PUSH(run, choice.others, (Alternative){select, "sample,layer", COST_OF_OTHER_AXES});
        PUSH(run, choice.others, (Alternative){select, "layer,sample", COST_OF_OTHER_AXES});
    }
    bool *is_offered = NEW_ARRAY(run, bool, members->count);
    FOR_EACH(const Member, member, *members) {
        const size_t sides = member->array.shape.count;
        if (member->is_read || member->array.problem || member->array.count < 2 ||
            member_labels(member) || is_offered[member->shape] ||
            choice.others.count == MOST_ALTERNATIVES)
            continue;
        is_offered[member->shape] = true;
        PUSH(run, choice.others,
             (Alternative){select_like(run, members, member),
                           sides > 2 ? axes_example(run, sides) : NULL, COST_OF_OTHER_ARRAYS});
    }
    choice.select = choice.others.count ? select : NULL;
    return choice;
}

static void note_unread(Run *run, const Members *members) {
    Strings unread = {0};
    bool has_labels = false;
    FOR_EACH(const Member, member, *members) {
        if (member->is_read)
            continue;
        PUSH(run, unread, member_summary(run, member));
        has_labels |= member_labels(member) && member->array.count > 1;
    }
    if (has_labels)
        run_note(run,
                 "in --axes, name an axis after one to label it, or sample to make columns of "
                 "those as long",
                 "not read: %s", listed(run, &unread));
}

static Table *read_npz(Run *run, Source *source, Buffer *bytes, const ReadOptions *options) {
    const char *file = source_name(source);
    source_read_all(run, source, bytes, MAX_ARRAY_MIB, "an archive");
    Zip *zip = zip_open(run, file, buffer_slice(bytes));
    const Members members = list_members(run, source, zip);
    const Member *chosen = members_choose(run, file, &members, options);
    const char *axes = options->axes
                           ? options->axes
                           : axes_by_classes(run, zip, &members, &chosen->array.shape, options);
    const Places places = places_require(run, source, &chosen->array, axes);
    Columns columns = {0};
    for (size_t i = 0; i < members.count; i++)
        if (members.items[i].is_read)
            PUSH(run, columns, read_member(run, zip, &members.items[i]));
    const Column **labels = NEW_ARRAY(run, const Column *, places.names.count);
    for (size_t i = 0; i < places.names.count; i++)
        labels[i] = read_labels(run, zip, &members, places.names.items[i], places.shape.items[i]);
    Table *table = places_table(run, file, &places, labels);
    for (size_t i = 0; i < columns.count; i++)
        table_put(run, table, columns.items[i]);
    add_positions(run, &places, labels, table);
    add_lists(run, zip, &members, &places, options, table);
    add_constants(run, zip, &members, &options->wanted, table);
    add_constants(run, zip, &members, &options->beside, table);
    note_unread(run, &members);
    if (!options->select)
        table->choice = choice_among(run, &members, chosen, axes);
    run_release(run, zip);
    return table;
}

const Reader READER_npz = {"a NumPy archive", .takes_select = true, recognises, choices_are_alike,
                           read_npz};
