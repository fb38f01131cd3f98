#include "write/reports/report.h"

#include "base/wording.h"
#include "table/dictionary.h"

typedef enum { AS_TARGET, AS_PREREQUISITE } Side;

/* Make drops the "./" that keeps it from reading such a name as one of its own words. */
static const char DIRECTIVES[] =
    "define|undefine|endef|export|unexport|override|private|include|"
    "-include|sinclude|load|-load|vpath|ifdef|ifndef|ifeq|ifneq|else|endif";

static void add_name(Run *run, Buffer *rule, const char *name, Side side) {
    if (strpbrk(name, "\n\r\t;") || str_ends(name, "\\") || str_ends(name, " ") ||
        (str_ends(name, ")") && strchr(name, '(')))
        fail_data(run, NULL, "rename the file", "Make cannot name the file %s", quoted(run, name));
    buffer_add_text(run, rule,
                    name[0] == '~' || word_listed(slice_of(name), DIRECTIVES) ? "./" : "");
    for (const char *at = name; *at; at++) {
        const char *after = at + strspn(at, "\\");
        const bool is_special =
            *after && (strchr(" #:*?[", *after) || *after == (side == AS_TARGET ? '%' : '|'));
        /* Backslashes are doubled only before a character that takes one. No backslash hides
         * an equals sign from Make, but a function that yields it does. */
        if (*at == '=')
            buffer_add_text(run, rule, "$(strip =)");
        else
            buffer_format(run, rule, "%s%c", *at == '$' ? "$" : is_special ? "\\" : "", *at);
    }
    /* "a&:" would be a rule for grouped targets. */
    buffer_add_text(run, rule, side == AS_TARGET && str_ends(name, "&") ? " " : "");
}

Slice depfile_text(Run *run, const Strings *targets, const Strings *prerequisites) {
    Dictionary *seen = dictionary_create(run);
    Buffer rule = {0}, empty_rules = {0};
    for (size_t i = 0; i < targets->count; i++) {
        buffer_add_text(run, &rule, i ? " " : "");
        add_name(run, &rule, targets->items[i], AS_TARGET);
    }
    buffer_add_char(run, &rule, ':');
    for (size_t i = 0; i < prerequisites->count; i++) {
        const char *name = prerequisites->items[i];
        const size_t known = seen->spellings.count;
        if (dictionary_intern(run, seen, slice_of(name)) < known)
            continue;
        buffer_add_text(run, &rule, i ? " \\\n  " : " ");
        add_name(run, &rule, name, AS_PREREQUISITE);
        add_name(run, &empty_rules, name, AS_TARGET);
        buffer_add_text(run, &empty_rules, ":\n");
    }
    buffer_format(run, &rule, "\n%s", buffer_text(&empty_rules));
    return buffer_slice(&rule);
}
