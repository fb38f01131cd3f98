/* Labels as LaTeX that pdflatex sets with no package. */
#include "write/tables/tables.h"

#include "base/utf8.h"
#include "base/wording.h"
#include "scene/text/symbols.h"

/* What LaTeX would obey or print as something else, and what the table of symbols does not spell
 * its way. */
static const struct {
    const char *character, *text;
} ESCAPES[] = {
    {"\\", "\\textbackslash{}"},
    {"{", "\\{"},
    {"}", "\\}"},
    {"_", "\\_"},
    {"&", "\\&"},
    {"%", "\\%"},
    {"#", "\\#"},
    {"$", "\\$"},
    {"~", "\\textasciitilde{}"},
    {"^", "\\textasciicircum{}"},
    {"`", "\\textasciigrave{}"},
    {"<", "$<$"},
    {">", "$>$"},
    {"|", "$|$"},
    {"−", "$-$"},
    {"∆", "$\\Delta$"},
    {"µ", "$\\mu$"},
    {"ε", "$\\varepsilon$"},
    {"ο", "o"},
    {"°", "$^\\circ$"},
    {"′", "$'$"},
    {"²", "$^2$"},
    {"✓", "$\\surd$"},
    {"␣", "\\textvisiblespace{}"},
    {"▁", "\\_"},
    {DIGIT_BLANK, "\\phantom{0}"},
    {MINUS_BLANK, "\\phantom{$-$}"},
};

/* Latin letters, dashes and quotation marks, but for those that its default fonts lack. */
static bool latex_knows(Run *run, Slice character, Codepoint code) {
    const bool is_latin =
        code < 0x180 || (code >= 0x2010 && code <= 0x2015) || (code >= 0x2018 && code <= 0x201E);
    return code < 0x80 || (is_latin && !strstr("«»ÐðÞþĄąĐđĘęĦĮįĸĿŀŉŊŋŦŧŲųſ‚‛„",
                                               str_copy(run, character.start, character.length)));
}

static const char *escaped(Run *run, Slice character, Codepoint code) {
    for (size_t i = 0; i < COUNT_OF(ESCAPES); i++)
        if (slice_is(character, ESCAPES[i].character))
            return ESCAPES[i].text;
    const char *command = code < 0x80 ? NULL : symbol_command(run, character);
    if (!command && !latex_knows(run, character, code))
        run_note(run, "fontenc's T1 has more Latin letters, and LuaLaTeX any that its font has",
                 "some labels have characters that pdflatex cannot set without a package");
    return command ? str_format(run, "$\\%s$", command) : NULL;
}

/* A formula keeps its commands. */
static const char *spelled_out(Run *run, const char *text, bool is_formula) {
    Buffer out = {0};
    for (const char *at = text; *at;) {
        Codepoint code = 0;
        const Slice character = {at, size_max(utf8_decode((Slice){at, strnlen(at, 4)}, &code), 1)};
        const bool is_command =
            is_formula && (strchr("\\{}_^~<>|", *at) || (at > text && at[-1] == '\\'));
        const char *spelled = is_command ? NULL : escaped(run, character, code);
        if (spelled && is_formula && *spelled == '$')
            buffer_format(run, &out, "%.*s ", (int)strlen(spelled) - 2, spelled + 1);
        else if (spelled)
            buffer_add_text(run, &out, spelled);
        /* After \\, LaTeX looks for [ and *; and -- is a dash. */
        else if (!is_formula && ((at == text && (*at == '[' || *at == '*')) ||
                                 (at > text && *at == '-' && at[-1] == '-')))
            buffer_format(run, &out, "{%c}", *at);
        else
            buffer_add(run, &out, at, character.length);
        at += character.length;
    }
    return buffer_text(&out);
}

const char *latex_of(Run *run, const Label *label) {
    Buffer out = {0};
    FOR_EACH(const Span, span, label->spans) {
        if (!span->formula)
            buffer_format(run, &out, span->style.bold ? "\\textbf{%s}" : "%s",
                          spelled_out(run, span->text ? span->text : " ", false));
        else if (*span->formula)
            buffer_format(run, &out, "$%s$", spelled_out(run, span->formula, true));
    }
    return buffer_text(&out);
}
