#include "read/reader.h"

#include "base/number.h"
#include "base/wording.h"

enum { FEWEST_EXAMPLES = 4, FEWEST_DECIMALS = 3 };

/* What follows the point, as 5 bytes for 0.5e-01; 0 without one. */
static size_t length_after_point(Slice text) {
    const char *point = memchr(text.start, '.', text.length);
    return point ? text.length - (size_t)(point - text.start) - 1 : 0;
}

/* That length, if every number has the same; else 0. Only padding with a zero, or an exponent,
 * proves a format: a spreadsheet's numbers are often equally long by chance. */
static size_t fixed_length(const Dictionary *seen) {
    size_t length = 0, examples = 0;
    bool is_padded = false;
    FOR_EACH(const Spelling, spelling, seen->spellings) {
        const size_t own = length_after_point((Slice){spelling->text, spelling->length});
        if (spelling->cell.kind != CELL_NUMBER)
            continue;
        if (examples++ && own != length)
            return 0;
        length = own;
        is_padded |= str_ends(spelling->text, "0") || strchr(spelling->text, 'e');
    }
    return is_padded && examples >= FEWEST_EXAMPLES && length >= FEWEST_DECIMALS ? length : 0;
}

/* 0., 1e and 1e- */
static bool ends_before_digits(const Dictionary *seen, Slice field) {
    double value;
    for (size_t i = 0; i < seen->spellings.count; i++)
        if (seen->spellings.items[i].cell.kind == CELL_TEXT ||
            str_ends(seen->spellings.items[i].text, "."))
            return false;
    char longer[64] = "";
    if (field.length < 2 || field.length + 1 >= sizeof longer ||
        is_digit(field.start[field.length - 1]))
        return false;
    memcpy(longer, field.start, field.length);
    longer[field.length] = '0';
    return number_parse(slice_of(longer), &value);
}

bool number_is_cut(const Column *column, Slice field) {
    double value;
    return ends_before_digits(column->dictionary, field) ||
           (number_parse(field, &value) &&
            length_after_point(field) < fixed_length(column->dictionary));
}

void warn_of_cut_line(Run *run, const char *file, size_t line) {
    run_warn(run, "is the file still being written?",
             "%s:%zu: the last line is cut short, and is left out", file, line);
}
