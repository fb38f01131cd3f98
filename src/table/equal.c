#include "table/steps.h"

#include "base/utf8.h"
#include "table/groups.h"
#include "table/names.h"

/* Longer text is prose, which would take long to normalise. */
enum { LONGEST_LABEL = 256 };

bool column_holds_versions(const Column *column) {
    bool has_tenth = false, has_tens = false;
    for (Code code = 0; !column->plain && code < column->dictionary->spellings.count; code++) {
        const Spelling *spelling = column_spelling(column, code);
        const char *point = strchr(spelling->text, '.');
        if (spelling->cell.kind != CELL_NUMBER || !point || number_is_whole(spelling->cell.number))
            continue;
        has_tenth |= strlen(point) == 2;
        has_tens |= strlen(point) == 3 && point[2] == '0';
    }
    return has_tenth && has_tens;
}

/* No version is 0.05 or 0.125. */
static bool has_finer_fraction(const Column *column) {
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings) {
        const char *point = strchr(spelling->text, '.');
        if (spelling->cell.kind == CELL_NUMBER && point &&
            (strlen(point) > 3 || (point[1] == '0' && point[2] > '0')))
            return true;
    }
    return false;
}

bool column_is_literal(const Column *column) {
    if (column->keeps_spaces)
        return true;
    if (!column_holds_versions(column) || has_finer_fraction(column))
        return false;
    const NameKind kind = name_kind(column->name);
    return kind != NAME_SETTING && kind != NAME_DEPTH_MEASURE && kind != NAME_EPOCH &&
           !means_measure(kind);
}

/* As 3.10 is beside 3.1. */
static bool has_tenth_version(const Column *column) {
    FOR_EACH(const Spelling, spelling, column->dictionary->spellings) {
        const Slice shorter = {spelling->text, spelling->length - 1};
        if (spelling->cell.number > 1 && !number_is_whole(spelling->cell.number) &&
            str_ends(spelling->text, "0") &&
            dictionary_find(column->dictionary, shorter) != NO_CODE)
            return true;
    }
    return false;
}

bool column_is_versions(const Column *column) {
    if (column->keeps_spaces || !column_is_literal(column))
        return false;
    const Words words = words_of(slice_of(column->name));
    return words_have(&words, VERSION_WORDS) || has_tenth_version(column);
}

void key_add_cell(Run *run, Buffer *key, const Column *column, Row row, bool is_literal) {
    const Cell cell = column_cell(column, row);
    const double value = number_without_noise(cell_rank(cell)) + 0; /* which has no -0 */
    const bool is_exact = !is_literal && (fabs(value) < 0x1p53 || isinf(value));
    buffer_add_char(run, key, is_exact ? '#' : '"');
    if (is_exact)
        buffer_add(run, key, (const char *)&value, sizeof value);
    else
        utf8_add_composed(run, key, column_text(run, column, row));
    buffer_add_char(run, key, '\0');
}

/* What equal spellings share, in `key`. False if no other can equal this one. */
static bool write_key(Run *run, const Spelling *spelling, Buffer *key) {
    const Cell cell = spelling->cell;
    const double value = number_without_noise(cell_rank(cell));
    buffer_truncate(key, 0);
    if (!isnan(value)) {
        buffer_add_char(run, key, cell.percent ? '%' : '#');
        buffer_add(run, key, (const char *)&value, sizeof value);
        return !spelling_is_long_id(spelling);
    }
    if (spelling->length > LONGEST_LABEL || utf8_is_ascii(spelling->text))
        return false;
    buffer_add_char(run, key, '"');
    utf8_add_composed(run, key, spelling->text);
    return true;
}

/* As 0.3 is than 0.30000000000000004, but not than 0.30. */
static bool is_less_noisy(const Spelling *one, const Spelling *other) {
    return islessgreater(one->cell.number, other->cell.number) && one->length < other->length;
}

/* For each code, that of the first equal spelling, or of a later one without its noise.
 * NULL if no two are equal. */
static Code *merge_codes(Run *run, const Dictionary *dictionary) {
    const Spelling *spellings = dictionary->spellings.items;
    const size_t count = dictionary->spellings.count;
    Dictionary *keys = dictionary_create(run);
    Code *merged = NEW_ARRAY(run, Code, count), *chosen = NEW_ARRAY(run, Code, count);
    Buffer key = {0};
    bool any_equal = false;
    for (Code code = 0; code < count; code++) {
        const size_t known = keys->spellings.count;
        merged[code] = write_key(run, &spellings[code], &key)
                           ? dictionary_intern(run, keys, buffer_slice(&key))
                           : NO_CODE;
        if (merged[code] == NO_CODE)
            continue;
        any_equal |= merged[code] < known;
        if (merged[code] == known ||
            is_less_noisy(&spellings[code], &spellings[chosen[merged[code]]]))
            chosen[merged[code]] = code;
    }
    for (Code code = 0; code < count; code++)
        merged[code] = merged[code] == NO_CODE ? code : chosen[merged[code]];
    dictionary_release(run, keys);
    run_release(run, key.items);
    run_release(run, chosen);
    if (!any_equal)
        run_release(run, merged);
    return any_equal ? merged : NULL;
}

static Column *merge_coded(Run *run, const Column *column) {
    Code *merged = merge_codes(run, column->dictionary);
    if (!merged)
        return NULL;
    Column *twin = column_empty_twin(run, column);
    codes_append_mapped(run, &twin->codes, &column->codes, merged,
                        (Code)column->dictionary->spellings.count - 1);
    run_release(run, merged);
    return twin;
}

/* NULL if no number has noise. One that equals no other keeps its last digits. */
static Column *merge_plain(Run *run, const Column *column) {
    const Numbers *own = &column->numbers;
    size_t clean = 0;
    while (clean < own->count &&
           !islessgreater(number_without_noise(own->items[clean]), own->items[clean]))
        clean++;
    if (clean == own->count)
        return NULL;
    Column *twin = column_empty_twin(run, column);
    twin->numbers = numbers_create(run, own->count);
    for (size_t row = 0; row < own->count; row++)
        twin->numbers.items[row] = number_without_noise(own->items[row]);
    Groups groups = groups_by_one(run, twin);
    bool *is_mixed = NEW_ARRAY(run, bool, groups.first_rows.count);
    for (size_t row = 0; row < own->count; row++) {
        const Code group = codes_at(&groups.of_row, row);
        is_mixed[group] |= own->items[row] != own->items[groups.first_rows.items[group]];
    }
    for (size_t row = 0; row < own->count; row++)
        if (!is_mixed[codes_at(&groups.of_row, row)])
            twin->numbers.items[row] = own->items[row];
    run_release(run, is_mixed);
    groups_release(run, &groups);
    return twin;
}

const Column *column_by_value(Run *run, const Column *column) {
    const Column *merged = (column->plain ? merge_plain : merge_coded)(run, column);
    return merged ? merged : column;
}

const Table *table_by_value(Run *run, const Table *table) {
    Table *view = NULL;
    FOR_EACH(Column *const, column, table->columns) {
        Column *merged =
            (*column)->plain || column_is_literal(*column) ? NULL : merge_coded(run, *column);
        if (!merged)
            continue;
        view = view ? view : table_view(run, table);
        table_put(run, view, merged);
    }
    return view ? view : table;
}
