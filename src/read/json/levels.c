/* What the levels of a lead are called. "layer" needs evidence. */
#include "read/json/search.h"

#include "base/pattern.h"
#include "base/wording.h"
#include "read/json/columns.h"
#include "table/names.h"
#include "table/words.h"

enum { MOST_LAYERS = 200, MOST_HEADS = 128, NEARBY_MEMBERS = 64 };

static bool has_level(const Lead *lead, const char *name) {
    for (size_t i = 0; i < lead->levels.count; i++)
        if (str_equal(lead->levels.items[i].name, name))
            return true;
    return false;
}

/* The record that a level leads to, or NULL. */
static const cJSON *record_of(const Lead *lead, size_t at) {
    const cJSON *child =
        at == lead->depth && lead->form == FORM_ARRAYS ? lead->end : lead->levels.items[at].child;
    return cJSON_IsObject(child) ? child : NULL;
}

/* Whether a level, or a member of a record on the way, is the column `name` already. */
static bool is_taken(const Lead *lead, const char *name) {
    const bool is_layer = str_equal(name, "layer");
    for (size_t i = 0; i < lead->levels.count; i++) {
        const bool as_array = i == lead->depth && lead->form != FORM_RECORDS;
        const cJSON *own = json_position_member(record_of(lead, i), as_array);
        const cJSON *same = json_member(record_of(lead, i), name);
        if ((is_layer && own && name_is_layer(own->string)) ||
            (same && !json_is_container(same) && lead->levels.items[i].kind == LEVEL_LIST))
            return true;
    }
    return has_level(lead, name) ||
           (lead->form == FORM_KEYED_COLUMNS && is_layer &&
            !str_equal(json_columns_index(NULL, lead->end, lead->form), "layer"));
}

static void offer(Lead *lead, Level *level, const char *name) {
    if (name && !level->name && !is_taken(lead, name))
        level->name = name;
}

/* What `key` says that its contents run over: head for head_results, and both for layer_head_acc.
 * The layer of last_layer_logits or layer_12_scores is one layer. */
static Strings nouns_of(Run *run, const char *key) {
    const Words words = words_of(slice_of(key ? key : ""));
    Strings nouns = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *noun = words_at(&words, i, "layerwise") ? "layer"
                           : words.items[i].length > 1      ? name_of_key(run, words.items[i])
                                                            : NULL;
        const NameKind kind = noun ? name_kind(noun) : NAME_OTHER;
        const bool follows_per = i && words_at(&words, i - 1, "per|by");
        const bool is_one = (i && words_at(&words, i - 1, "last|final|first|best")) ||
                            (i + 1 < words.count && is_digit(words.items[i + 1].start[0]));
        if (noun && !is_one &&
            (kind == NAME_LAYER || follows_per || words.count == 1 ||
             (kind != NAME_MODEL && kind != NAME_CONDITION &&
              (i == 0 || i + 1 == words.count || nouns.count))))
            PUSH(run, nouns, noun);
    }
    return nouns;
}

/* The keys' own word: layer_3, step_2000. Keys with more in them are split later, as labels. */
static void name_by_stem(Run *run, Lead *lead, Level *level) {
    const cJSON *keyed = level->child ? level->child : level->parent->child;
    while (keyed->next && !strpbrk(keyed->string, "0123456789"))
        keyed = keyed->next;
    const NameNumbers numbers = name_numbers(run, keyed->string);
    const NameNumber *number = numbers.items;
    if (!numbers.count || (numbers.count == 1 && !number->column && !number->word.length))
        return;
    const bool is_layer = str_equal(number->column, "layer");
    level->reads_number =
        !is_layer && numbers.count == 1 && !number->digits.start[number->digits.length];
    const char *rest = number->digits.start + number->digits.length;
    const bool is_whole_key = !*rest || !keyed->next || str_ends(keyed->next->string, rest);
    if (level->reads_number ||
        (is_layer && numbers.count == 1 && is_whole_key && *keyed->string != '('))
        offer(lead, level, number->column);
    level->reads_number &= level->name != NULL;
    level->name = level->name ? level->name : "";
}

static bool labels_items(const cJSON *list) {
    for (const cJSON *item = list->child; item; item = item->next)
        if (json_is_container(item) || cJSON_IsNull(item) ||
            (item != list->child && cJSON_Compare(item, list->child, true)))
            return false;
    return true;
}

/* "layers": [0, 8, 16] or "n_heads": 12, beside a list of that length. */
static void name_by_neighbour(Run *run, Lead *lead, Level *level, const cJSON *member) {
    const double length = (double)json_count(level->parent);
    const Words words = words_of(slice_of(member->string));
    if (cJSON_IsNumber(member) && words.count == 2 && words_at(&words, 0, "n|num")) {
        const char *noun = name_of_key(run, words.items[1]);
        const double extra = length - member->valuedouble; /* the embeddings may count as a layer */
        offer(lead, level, extra == 0 || (extra == 1 && str_equal(noun, "layer")) ? noun : NULL);
    } else if (cJSON_IsArray(member) && member != level->parent &&
               (double)json_count(member) == length &&
               !kind_is_measure(name_kind(member->string)) && labels_items(member)) {
        const Strings nouns = nouns_of(run, member->string);
        const bool is_whole = !cJSON_IsNumber(member->child) || json_is_whole(member);
        if (nouns.count != 1 || !(is_whole || name_kind(nouns.items[0]) == NAME_SETTING))
            return;
        /* Tokens repeat, so they only show that the items are positions. */
        const bool are_tokens = str_equal(nouns.items[0], "token");
        offer(lead, level, are_tokens ? "position" : nouns.items[0]);
        level->labels = level->name && !are_tokens ? member : NULL;
    }
}

static void name_by_neighbours(Run *run, Lead *lead, size_t at) {
    Level *level = &lead->levels.items[at];
    for (size_t owner = at; owner-- > 0 && !level->name;) {
        const cJSON *member = lead->levels.items[owner].parent->child;
        for (size_t i = 0; member && member->string && i < NEARBY_MEMBERS && !level->name; i++) {
            name_by_neighbour(run, lead, level, member);
            level->labels_owner = level->name ? owner : SIZE_MAX;
            const bool is_settings = cJSON_IsObject(member) && lead->levels.items[owner].key &&
                                     member != lead->levels.items[owner].child;
            for (const cJSON *inner = member->child; is_settings && inner && !level->name;
                 inner = inner->next)
                name_by_neighbour(run, lead, level, inner);
            member = member->next;
        }
    }
}

/* The key above a run of numbered levels names them. With fewer nouns than levels, as in
 * head_effects[12][12], a layer is the outermost and anything else the innermost. */
static void name_by_parent(Run *run, Lead *lead, size_t at) {
    Level *levels = lead->levels.items;
    size_t first = at, end = at + 1;
    while (first > 0 && levels[first - 1].kind != LEVEL_WORDS && !levels[first].parent->string)
        first--;
    if (first > 0 && levels[first - 1].kind == LEVEL_NUMBERS)
        first--;
    while (end < lead->levels.count && levels[end].kind != LEVEL_WORDS && levels[end].child)
        end++;
    const bool runs_along_columns = at == lead->depth && !levels[at].child;
    const Strings nouns =
        nouns_of(run, (runs_along_columns ? lead->end : levels[first].parent)->string);
    const char *last = nouns.count ? nouns.items[nouns.count - 1] : NULL;
    if (nouns.count >= end - first)
        offer(lead, &levels[at], nouns.items[at - first]);
    else if (str_equal(last, "head") && at + 2 == end && cJSON_IsArray(levels[at].parent))
        offer(lead, &levels[at], "layer");
    else if (at == (cJSON_IsArray(levels[at].parent) ? end - 1 : first) &&
             !str_equal(last, "layer"))
        offer(lead, &levels[at], last);
    const Strings own = nouns_of(run, runs_along_columns ? levels[at].parent->string : NULL);
    if (own.count == 1 && word_listed(slice_of(own.items[0]), "head|neuron|position"))
        offer(lead, &levels[at], own.items[0]);
    for (const cJSON *list = lead->end->child; runs_along_columns && list; list = list->next)
        offer(lead, &levels[at], json_is_per_layer(list) ? "layer" : NULL);
    /* A key further up, as in by_layer.gpt2.0, names the first numbered level below it. */
    for (size_t above = first + 1; above-- > 0 && json_count(levels[at].parent) <= MOST_LAYERS;) {
        if (above < first && levels[above].kind != LEVEL_WORDS && !levels[above].name)
            break;
        const Strings further = nouns_of(run, levels[above].parent->string);
        offer(lead, &levels[at], strings_contain(&further, "layer") ? "layer" : NULL);
    }
}

/* Of numbered keys that nothing explains, the innermost are layers; but {layer: {head: 0.5}} is
 * told from {prompt: {layer: 0.5}} by its counts. */
static void presume_layer(Lead *lead) {
    Level *chosen = NULL;
    for (size_t at = lead->levels.count; at-- > 0;) {
        Level *level = &lead->levels.items[at];
        const size_t count = json_count(level->parent),
                     inner = chosen ? json_count(chosen->parent) : 0;
        bool fits =
            level->kind == LEVEL_NUMBERS && !level->name && json_is_keyed_by_number(level->parent);
        double least = INFINITY;
        for (const cJSON *member = level->parent->child; fits && member; member = member->next) {
            const double number = cell_parse(slice_of(member->string), DECIMAL_POINT).number;
            fits = !(fabs(number) > MOST_LAYERS);
            least = fmin(least, number);
        }
        if (fits && (!chosen || (inner > 2 && count >= inner && count <= 4 * inner && least <= 1)))
            chosen = level;
    }
    const cJSON *own = lead->form == FORM_RECORDS ? record_of(lead, lead->depth) : NULL;
    const cJSON *outer =
        lead->depth ? json_position_member(lead->levels.items[0].parent, false) : NULL;
    if (chosen && !json_position_member(own, false) &&
        !(outer && str_equal(outer->string, "layer")))
        offer(lead, chosen, "layer");
    lead->presumes_layer = chosen && chosen->name;
    /* Keys that count from 0 within a layer may be its heads, or its positions. */
    Level *inner = &lead->levels.items[lead->levels.count - 1];
    if (has_level(lead, "layer") && inner->kind == LEVEL_NUMBERS &&
        json_member(inner->parent, "0") && json_member(inner->parent, "1") &&
        json_count(inner->parent) <= MOST_HEADS && !json_position_member(own, false))
        offer(lead, inner, "column");
}

static void name_by_evidence(Run *run, Lead *lead, const char *axes) {
    const Strings given = axes ? list_split(run, axes) : (Strings){0};
    Level *levels = lead->levels.items;
    for (size_t at = 0, used = 0; at < lead->levels.count; at++) {
        if (levels[at].kind == LEVEL_LIST && !cJSON_IsObject(levels[at].child) &&
            used < given.count)
            levels[at].name = given.items[used++];
        else if (levels[at].kind == LEVEL_NUMBERS)
            name_by_stem(run, lead, &levels[at]);
        else if (levels[at].kind == LEVEL_WORDS && !levels[at].key &&
                 kind_is_measure(name_kind(levels[at].child->string)) &&
                 name_kind(levels[at].child->string) != NAME_CONTROL)
            offer(lead, &levels[at], "metric");
    }
    for (size_t at = 0; at < lead->levels.count; at++) {
        const cJSON *record = record_of(lead, at);
        if (levels[at].kind == LEVEL_WORDS ||
            (levels[at].kind == LEVEL_LIST && json_position_member(record, record == lead->end)))
            continue;
        if (levels[at].kind == LEVEL_LIST && !cJSON_IsObject(levels[at].child))
            name_by_neighbours(run, lead, at);
        name_by_parent(run, lead, at);
        /* Records that have names of their own need no number, unless it is their layer. */
        if (levels[at].kind == LEVEL_LIST && cJSON_IsObject(levels[at].child) &&
            !str_equal(levels[at].name, "layer"))
            levels[at].name = NULL;
    }
    if (lead->levels.count)
        presume_layer(lead);
}

static void name_plainly(Lead *lead) {
    const cJSON *own =
        lead->form == FORM_RECORDS || lead->form == FORM_ARRAYS
            ? json_position_member(record_of(lead, lead->depth), lead->form == FORM_ARRAYS)
            : NULL;
    for (size_t at = lead->levels.count; at-- > 0;) {
        Level *level = &lead->levels.items[at];
        if (at == lead->depth && lead->form == FORM_KEYED_COLUMNS) {
            level->name = json_columns_index(NULL, lead->end, lead->form);
        } else if (json_is_keyed_by_number(level->parent) && !has_level(lead, "layer") &&
                   !has_level(lead, "index")) {
            level->name = !own ? "layer" : at == lead->depth ? "index" : NULL;
        } else if (level->kind == LEVEL_NUMBERS && !json_is_keyed_by_number(level->parent)) {
            level->kind = level->key ? LEVEL_WORDS : level->kind;
        }
    }
}

/* The name for a list that nothing explains; NULL for one that needs none. */
static const char *list_name(const Lead *lead, size_t at) {
    const Level *level = &lead->levels.items[at];
    const bool is_outer = cJSON_IsArray(level->child) && at < lead->depth;
    const bool is_inner =
        at && level[-1].kind == LEVEL_LIST && cJSON_IsArray(level[-1].child) && level->child;
    if (cJSON_IsObject(level->child) || (!level->child && json_position_member(lead->end, true)))
        return NULL;
    if (is_outer)
        return has_level(lead, "row") ? "" : "row";
    if (is_inner)
        return json_count(level->parent) <= MOST_HEADS ? "column" : "sample";
    for (size_t above = 0; above < at; above++)
        if (lead->levels.items[above].kind == LEVEL_NUMBERS &&
            (str_equal(lead->levels.items[above].name, "layer") ||
             str_starts(lead->levels.items[above].name, "key")))
            return "sample";
    return "index";
}

/* The last plain key, unless it says what the rows are, or the options ask for another. */
static const char *value_name(Run *run, const Lead *lead, const Strings *wanted) {
    const char *name = "value";
    for (size_t at = 0; at < lead->depth; at++) {
        const Level *level = &lead->levels.items[at];
        if (level->kind != LEVEL_WORDS || !level->key || has_level(lead, level->key))
            continue;
        if (strings_contain(wanted, level->key))
            return level->key;
        const Words words = words_of(slice_of(level->key));
        const bool says_little =
            words.count <= 2 && !kind_is_measure(name_kind(level->key)) &&
            (nouns_of(run, level->key).count || words_have(&words, "results|data"));
        name = says_little ? name : level->key;
    }
    return strings_contain(wanted, "value") ? "value" : name;
}

Lead lead_named(Run *run, const Lead *lead, const ReadOptions *options, bool plainly) {
    Lead named = *lead;
    named.is_plain = plainly;
    named.levels.items = NEW_ARRAY(run, Level, lead->levels.count);
    for (size_t at = 0; at < lead->levels.count; at++)
        named.levels.items[at] = lead->levels.items[at];
    if (plainly)
        name_plainly(&named);
    else
        name_by_evidence(run, &named, options->axes);
    for (size_t at = 0, keys = 0; at < named.levels.count; at++) {
        Level *level = &named.levels.items[at];
        if (!level->name && level->kind == LEVEL_LIST)
            level->name = list_name(&named, at);
        else if (!level->name && (level->kind == LEVEL_NUMBERS || !level->key))
            level->name = "";
        /* A square matrix has its rows' labels along its columns too. */
        if (at && !plainly && str_equal(level->name, "column") && level[-1].labels &&
            json_count(level->parent) == json_count(level[-1].labels) &&
            str_equal(level[-1].name, "layer")) {
            level->labels = level[-1].labels;
            level->labels_owner = level[-1].labels_owner;
        }
        if (str_equal(level->name, ""))
            level->name = str_format(run, "key%zu", ++keys);
    }
    named.value_name = value_name(run, &named, &options->wanted);
    return named;
}

const char *lead_path(Run *run, const Lead *lead) {
    Strings steps = {0};
    const size_t count =
        lead->depth + (lead->levels.count > lead->depth && lead->levels.items[lead->depth].name &&
                       lead->levels.items[lead->depth].child);
    for (size_t at = 0; at < count; at++) {
        const Level *level = &lead->levels.items[at];
        const char *key = level->reads_number && level->child ? level->child->string
                          : level->name || !level->key        ? ""
                                                              : level->key;
        const size_t length = level->reads_number ? strcspn(key, "0123456789") : strlen(key);
        Buffer step = {0};
        for (const char *c = pattern_escape(run, str_copy(run, key, length)); *c; c++)
            buffer_format(run, &step, "%s%c", *c == '.' ? "\\" : "", *c);
        if (level->name)
            buffer_format(run, &step, "{%s}", level->name);
        PUSH(run, steps, step.count ? step.items : "*");
    }
    return steps.count ? strings_join(run, &steps, ".") : ".";
}
