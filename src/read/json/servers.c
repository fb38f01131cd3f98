#include "read/json/text.h"

#include "base/number.h"
#include "read/json/node.h"

static bool is_wanted(const ReadOptions *options, const char *key) {
    return strings_contain(&options->wanted, key) ||
           (options->select && strstr(options->select, key));
}

/* As 'logprobs.content.{position}' does. */
static bool path_leads_into(const char *select, const char *key) {
    const char *step = select && *key ? strstr(select, key) : NULL;
    return step && step[strlen(key)] == '.';
}

/* vLLM keys a position's candidates by their token ids: {"318": {"logprob": -0.5, "rank": 2}}.
 * Its first versions had the bare number. */
static bool holds_candidates(const cJSON *list, const cJSON *position) {
    const cJSON *first = cJSON_IsObject(position) ? position->child : NULL;
    return first && is_digit(*first->string) &&
           (json_member(first, "logprob") ||
            (cJSON_IsNumber(first) && str_equal(list->string, "prompt_logprobs")));
}

/* The text's own token comes first, unless the keys were sorted since. Then only its id can tell,
 * or a rank beyond those that were asked for. */
static const cJSON *own_candidate(const cJSON *position, const cJSON *id) {
    const cJSON *own =
        cJSON_IsNumber(id) ? json_member(position, number_format(id->valuedouble).text) : NULL;
    const double count = (double)json_count(position);
    for (const cJSON *candidate = position->child; !own && candidate; candidate = candidate->next)
        own = cJSON_GetNumberValue(json_member(candidate, "rank")) > count ? candidate : NULL;
    return own ? own : position->child;
}

/* Turns the position into its log-probability, or a null. */
static void collapse(cJSON *position, const cJSON *token) {
    const cJSON *value = cJSON_IsObject(token) ? json_member(token, "logprob") : token;
    position->type = cJSON_IsNumber(value) ? cJSON_Number : cJSON_NULL;
    position->valuedouble = cJSON_IsNumber(value) ? value->valuedouble : 0;
    cJSON_Delete(position->child);
    position->child = NULL;
}

static const cJSON *first_position(const cJSON *list) {
    const cJSON *position = cJSON_IsArray(list) ? list->child : NULL;
    while (cJSON_IsNull(position))
        position = position->next;
    return position;
}

static void collapse_candidates(const cJSON *record, cJSON *list) {
    const cJSON *ids = json_member(
        record, str_equal(list->string, "prompt_logprobs") ? "prompt_token_ids" : "token_ids");
    const cJSON *id = cJSON_IsArray(ids) && json_count(ids) == json_count(list) ? ids->child : NULL;
    for (cJSON *position = list->child; position; position = position->next) {
        if (cJSON_IsObject(position))
            collapse(position, own_candidate(position, id));
        id = id ? id->next : NULL;
    }
}

/* OpenAI's "content": [{"token": "a", "logprob": -0.5}, ...] is a list for --mink. */
static bool lists_tokens(const cJSON *position, const ReadOptions *options) {
    return options->keeps_lists && json_member(position, "logprob") &&
           json_member(position, "token") && !strings_contain(&options->wanted, "logprob");
}

bool json_keep_own_tokens(cJSON *node, const ReadOptions *options) {
    bool is_pruned = json_member(node, "top_logprobs") && !is_wanted(options, "top_logprobs") &&
                     (json_member(node, "logprob") || json_member(node, "token_logprobs"));
    if (is_pruned)
        cJSON_DeleteItemFromObjectCaseSensitive(node, "top_logprobs");
    for (cJSON *child = node->child; child; child = child->next) {
        const cJSON *position = child->string && !path_leads_into(options->select, child->string)
                                    ? first_position(child)
                                    : NULL;
        if (holds_candidates(child, position)) {
            collapse_candidates(node, child);
            is_pruned = true;
        } else if (lists_tokens(position, options)) {
            for (cJSON *token = child->child; token; token = token->next)
                collapse(token, token);
            is_pruned = true;
        } else if (child->child) {
            is_pruned |= json_keep_own_tokens(child, options);
        }
    }
    return is_pruned;
}
