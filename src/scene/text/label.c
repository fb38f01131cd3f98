#include "scene/text/label.h"

#include "base/utf8.h"
#include "scene/text/symbols.h"

static void add_source(Run *run, Label *label, const char *text) {
    label->source = label->source ? str_format(run, "%s%s", label->source, text) : text;
    label->name = label->name ? str_format(run, "%s%s", label->name, text) : NULL;
}

/* Plain text joins the span before it, so that Pango can kern and order the two together. */
static void add_span(Run *run, Label *label, Span span) {
    Span *last = label->spans.count ? &label->spans.items[label->spans.count - 1] : NULL;
    if (last && last->kind == SPAN_TEXT && span.kind == SPAN_TEXT && !last->formula &&
        !span.formula && last->style.bold == span.style.bold)
        last->text = str_format(run, "%s%s", last->text, span.text);
    else
        PUSH(run, label->spans, span);
}

static void add_plain(Run *run, Label *label, const char *text) {
    if (*text)
        add_span(run, label,
                 (Span){.kind = SPAN_TEXT, .text = utf8_printable(run, text, ESCAPE_NEWLINES)});
}

void label_append_text(Run *run, Label *label, const char *text) {
    /* Inside a text, line ends and tabs are spaces. At its ends, as in a token, they show. */
    const Slice inner = slice_trim(slice_of(text));
    char *shown = str_copy(run, text, strlen(text));
    for (size_t i = 0; i < inner.length; i++)
        if (is_space(inner.start[i]))
            shown[(size_t)(inner.start - text) + i] = ' ';
    add_plain(run, label, shown);
    add_source(run, label, text);
}

Label label_literal(Run *run, const char *text) {
    Label label = {0};
    label_append_text(run, &label, text);
    return label;
}

Label label_of_token(Run *run, const char *token) {
    const size_t spaces = strspn(token, " ");
    if (token[spaces])
        return label_literal(run, token + spaces);
    Label label = {0};
    for (size_t i = 0; i < spaces; i++)
        label_append_text(run, &label, "␣");
    return label;
}

void label_append(Run *run, Label *label, Label more) {
    FOR_EACH(const Span, span, more.spans)
        add_span(run, label, *span);
    const char *name = label->name || more.name
                           ? str_format(run, "%s%s", label_name(label), label_name(&more))
                           : NULL;
    add_source(run, label, label_source(&more));
    label->name = name;
}

Label label_bold(Run *run, Label label) {
    Label bold = {0};
    label_append(run, &bold, label);
    FOR_EACH(Span, span, bold.spans)
        span->style.bold = true;
    return bold;
}

Label label_superscript(Run *run, const char *text) {
    Label label = {.source = str_format(run, "^%s", text)};
    const SpanStyle style = {.level = 1, .rise = SUPERSCRIPT_RISE};
    PUSH(run, label.spans,
         (Span){SPAN_MATHS, text, style, .formula = str_format(run, "^{%s}", text)});
    return label;
}

/* The closing $ of the maths that opens at `at`; NULL for a lone $, which is literal. */
static const char *maths_end(const char *at) {
    for (at++; *at && *at != '$'; at++)
        at += at[0] == '\\' && at[1];
    return *at ? at : NULL;
}

static void flush(Run *run, Label *label, Buffer *plain) {
    add_plain(run, label, buffer_text(plain));
    add_source(run, label, buffer_text(plain));
    *plain = (Buffer){0};
}

static void add_formula(Run *run, Label *label, const char *formula) {
    const size_t first = label->spans.count;
    maths_parse(run, formula, &label->spans);
    for (size_t i = first; i < label->spans.count; i++)
        label->spans.items[i].formula = i == first ? formula : "";
}

Label label_typed(Run *run, const char *text, const Substitutions *names) {
    Label label = {0};
    Buffer plain = {0};
    for (const char *at = text; *at; at++) {
        const char *end = *at == '$' ? maths_end(at) : NULL;
        const size_t name = names && *at == '{' ? strcspn(at + 1, "{}") : 0;
        const bool is_doubled_brace = names && (str_starts(at, "{{") || str_starts(at, "}}"));
        if (str_starts(at, "\\$") || str_starts(at, "\\\\") || is_doubled_brace) {
            buffer_add_char(run, &plain, *++at);
        } else if (*at == '\n' || str_starts(at, "\\n")) {
            flush(run, &label, &plain);
            add_span(run, &label, (Span){.kind = SPAN_NEWLINE});
            add_source(run, &label, " ");
            at += *at == '\\';
        } else if (end) {
            flush(run, &label, &plain);
            add_formula(run, &label, str_copy(run, at + 1, (size_t)(end - at - 1)));
            add_source(run, &label, str_copy(run, at, (size_t)(end - at + 1)));
            at = end;
        } else if (name && at[name + 1] == '}') {
            flush(run, &label, &plain);
            label_append(run, &label,
                         names->look_up(run, names->context, str_copy(run, at + 1, name)));
            at += name + 1;
        } else {
            buffer_add_char(run, &plain, *at);
        }
    }
    flush(run, &label, &plain);
    return label;
}

static Label collect_name(Run *run, const void *context, const char *name) {
    Strings *names = *(Strings *const *)context;
    PUSH(run, *names, name);
    return (Label){0};
}

Strings label_names(Run *run, const char *text) {
    Strings names = {0};
    Strings *const collected = &names;
    label_typed(run, text, &(Substitutions){collect_name, &collected});
    return names;
}
