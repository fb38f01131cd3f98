#include "chart/naming.h"

#include "table/names.h"

enum { LONGEST_PHRASE = 4, LONGEST_INITIALS = 5 };

/* A phrase is listed without its spaces. Words with no vowel, such as kl, mlp and tpr, are taken
 * for initials and need no row. */
// clang-format off
static const struct {
    const char *written, *shown;
} ABBREVIATIONS[] = {
    {"acc|accs|accuracies", "accuracy"}, {"auroc|rocauc|aucroc", "AUROC"},
    {"auprc|aucpr|prauc", "AUPRC"}, {"f1", "F1"}, {"r2|rsquared", "R²"}, {"iou", "IoU"},
    {"cot", "CoT"}, {"lora", "LoRA"}, {"std", "SD"}, {"pct", "(%)"},
    {"deltap|Δp|∆p", "ΔP"}, {"mink|mink%|minkprob", "MIN-K%"},
    {"minkpp|minkplusplus|mink++|mink%++", "MIN-K%++"},
    {"ppl", "perplexity"}, {"prob|probs", "probability"}, {"logprob|logprobs", "log-probability"},
    {"sim", "similarity"}, {"cos", "cosine"}, {"corr", "correlation"}, {"diff", "difference"},
    {"val", "validation"}, {"pval", "p-value"}, {"attn", "attention"}, {"resid", "residual"},
    {"avg", "average"}, {"vs", "vs"}, {"src", "source"}, {"dst", "destination"},
    {"params", "parameters"}, {"abs", "absolute"}, {"rho", "ρ"}, {"spearmanr", "Spearman ρ"},
    {"pearsonr", "Pearson r"}, {"conf", "confidence"}, {"frac", "fraction"}, {"pred", "predicted"},
    {"heldout", "held-out"}, {"top1", "top-1"}, {"top5", "top-5"}, {"pass1", "pass@1"},
    {"deg", "(°)"}, {"cifar10", "CIFAR-10"}, {"cifar100", "CIFAR-100"},
    {"alloc", "allocation"}, {"rand", "random"}, {"droppp", "drop (pp)"}, {"gainpp", "gain (pp)"},
};

static const char INITIALS[] =
    "auc|aupr|cka|svcca|pwcca|cca|pca|rsa|sae|ece|wer|cer|eer|asr|bleu|rouge|mse|mae|rmse|id|ood|ioi|mia|"
    "l0|l1|l2|nli|mnli|qnli|rte|mmlu|qa|ner|ai|bert|elbo|mnist|loo|loso|int4|int8|cpu|gpu";
// clang-format on

static bool is_initials(const char *word) {
    const size_t letters = strspn(word, "bcdfghjklmnpqrstvwxz");
    const size_t digits = strspn(word + letters, "0123456789");
    /* pc1 is PC1 and fpr95 is FPR95, but gpt2 is a name. */
    const size_t most =
        !digits || word_listed((Slice){word, letters}, "fpr|tpr|fnr") ? LONGEST_INITIALS : 2;
    return word_listed(slice_of(word), INITIALS) ||
           (letters >= 2 && letters <= most && !word[letters + digits]);
}

/* An axis shows AUROC, though a list is called aurocs. */
static const char *singular(Run *run, const char *word) {
    const char *stem = str_ends(word, "s") ? str_copy(run, word, strlen(word) - 1) : word;
    const NameKind kind = name_kind(stem);
    return kind == NAME_SCORE || (kind == NAME_METRIC && word_listed(slice_of(stem), INITIALS))
               ? stem
               : word;
}

static const char *upper_case(Run *run, const char *text, size_t count) {
    char *upper = str_format(run, "%s", text);
    for (size_t i = 0; i < count && upper[i]; i++)
        upper[i] = (char)(is_letter(upper[i]) ? to_lower(upper[i]) - 'a' + 'A' : upper[i]);
    return upper;
}

/* test.acc, train/loss and val-acc are two words; Qwen2.5, tokens/s and gpt2-large are one. */
static bool parts_words(const char *name, const char *at) {
    const bool has_spaces = strchr(name, ' ') != NULL;
    if (*at == '.')
        return !has_spaces && !(at > name && is_digit(at[-1]) && is_digit(at[1]));
    if (*at == '/')
        return word_listed((Slice){name, (size_t)(at - name)}, "train|val|valid|eval|test");
    if (*at == ',') /* exact_match,strict-match */
        return !has_spaces;
    if (*at == '-')
        return !strpbrk(name, " _") && !is_digit(at[1]) && means_measure(name_kind(name));
    return *at == '_' || *at == ' ';
}

static Strings words_in(Run *run, const char *name) {
    Strings words = {0};
    /* lm-evaluation-harness writes acc,none for an accuracy under no filter. */
    if (str_ends(name, ",none"))
        name = str_copy(run, name, strlen(name) - strlen(",none"));
    /* The first item of a JSON list, as in acc.0 or f1.0, but not the number in alpha_1.0. */
    const Words parts = words_of(slice_of(name));
    if (str_ends(name, ".0") && parts.count > 1 && is_letter(*parts.items[parts.count - 2].start))
        name = str_copy(run, name, strlen(name) - 2);
    for (const char *at = name, *start = name;; at++) {
        if (*at && !parts_words(name, at))
            continue;
        if (at > start)
            PUSH(run, words, singular(run, str_copy(run, start, (size_t)(at - start))));
        if (!*at)
            return words;
        start = at + 1;
    }
}

/* min_20_prob is MIN-20%, and min_20_plusplus is MIN-20%++. Returns the words that it takes. */
static size_t min_k_term(Run *run, const char **words, size_t count, Term *term) {
    const size_t ending = count > 2 ? word_place(slice_of(words[2]), "prob|plusplus|pp") : 0;
    if (!ending || !str_equal_folded(words[0], "min") || !is_digit(*words[1]))
        return 0;
    *term = (Term){strings_join(run, &(Strings){words, 3, 0}, "_"),
                   str_format(run, "MIN-%.*s%%%s", (int)strcspn(words[1], "%"), words[1],
                              ending > 1 ? "++" : "")};
    return 3;
}

/* The longest phrase at the start of `words`, or else its first word. */
static Term first_term(Run *run, const char **words, size_t count, size_t *used) {
    Term term;
    if ((*used = min_k_term(run, words, count, &term)))
        return term;
    for (*used = size_min(count, LONGEST_PHRASE); *used > 0; --*used) {
        const Strings phrase = {words, *used, 0};
        const char *joined = strings_join(run, &phrase, "");
        for (size_t i = 0; i < COUNT_OF(ABBREVIATIONS); i++)
            if (word_listed(slice_of(joined), ABBREVIATIONS[i].written) &&
                !(is_upper(joined[0]) && is_upper(joined[1]) && !is_upper(*ABBREVIATIONS[i].shown)))
                return (Term){strings_join(run, &phrase, "_"), ABBREVIATIONS[i].shown};
    }
    *used = 1;
    if (**words == 'k' && is_digit((*words)[1]))
        return (Term){*words, str_format(run, "k = %s", *words + 1)};
    return (Term){*words, is_initials(*words) ? upper_case(run, *words, strlen(*words)) : *words};
}

/* en_us is a code and ppl/ref_ppl a formula. Neither is a phrase. */
static bool is_code(const Strings *words) {
    for (size_t i = 0; i < words->count; i++)
        if (strchr(words->items[i], '/') && !strchr(words->items[i], '('))
            return true;
    for (size_t i = 0; i < words->count; i++)
        if (strlen(words->items[i]) != 2 || !is_letter(words->items[i][1]))
            return false;
    return words->count == 2;
}

Terms terms_of(Run *run, const char *name) {
    Strings words = words_in(run, name);
    const NameKind kind = name_kind(name);
    Terms terms = {0};
    if (!words.count || is_code(&words)) {
        PUSH(run, terms, (Term){name, name});
        return terms;
    }
    /* head_idx and model_name are "Head" and "Model". */
    words.count -= words.count > 1 && word_listed(slice_of(words.items[words.count - 1]),
                                                  means_key(kind) ? "idx|index|name" : "name");
    for (size_t i = 0, used; i < words.count; i += used) {
        Term term = first_term(run, words.items + i, words.count - i, &used);
        /* Elsewhere, pos may be short for positive. */
        term.shown = kind == NAME_INDEX && str_equal(term.shown, "pos") ? "position" : term.shown;
        /* The a of layer_a is no article. */
        if (i > 0 && word_listed(slice_of(term.written), "a|b") && !strchr(name, ' '))
            term.shown = upper_case(run, term.written, 1);
        PUSH(run, terms, term);
    }
    /* pct_dormant is "Dormant (%)". */
    for (size_t i = 1;
         i < terms.count && *terms.items[i - 1].shown == '(' && *terms.items[i - 1].written != '(';
         i++) {
        const Term unit = terms.items[i - 1];
        terms.items[i - 1] = terms.items[i];
        terms.items[i] = unit;
    }
    return terms;
}

Terms terms_without_container(Run *run, Terms terms, bool has_layer_axis) {
    Terms kept = {0};
    for (size_t i = 0; i < terms.count; i++) {
        const Slice word = slice_of(terms.items[i].written),
                    next = slice_of(i + 1 < terms.count ? terms.items[i + 1].written : "");
        if (has_layer_axis && word_listed(word, "per|by") && word_listed(next, LAYER_WORDS))
            i++;
        else if (!word_listed(word, "heatmap|matrix|array|list") &&
                 !(has_layer_axis && i == 0 && word_listed(word, "layer|layerwise")))
            PUSH(run, kept, terms.items[i]);
    }
    return kept.count ? kept : terms_of(run, "value");
}

static bool is_mean(const Term *term) {
    return word_listed(slice_of(term->written), "mean|avg");
}

Terms terms_without_mean(Terms terms) {
    if (terms.count > 1 && is_mean(&terms.items[terms.count - 1]))
        return (Terms){terms.items, terms.count - 1, 0};
    return terms.count > 1 && is_mean(terms.items) ? (Terms){terms.items + 1, terms.count - 1, 0}
                                                   : terms;
}

bool terms_have(const Terms *terms, const char *shown) {
    FOR_EACH(const Term, term, *terms)
        if (str_equal_folded(term->shown, shown))
            return true;
    return false;
}

const char *terms_written(Run *run, const Terms *terms) {
    Strings words = {0};
    FOR_EACH(const Term, term, *terms)
        PUSH(run, words, term->written);
    return strings_join(run, &words, "_");
}

/* A symbol such as k keeps its case, and so does a name such as gpt2 or isCorrect. */
static bool takes_capital(const char *word) {
    const size_t letters = strspn(word, "abcdefghijklmnopqrstuvwxyz");
    return letters > 1 && (!word[letters] || str_starts(word, "top-") ||
                           (word[letters] == '-' && !strpbrk(word, "0123456789")));
}

Label terms_label(Run *run, const Terms *terms) {
    const char *written = terms_written(run, terms);
    const Words words = words_of(slice_of(written));
    if (words_spell(&words, "deltap|dp|Δp|∆p|deltapmean|meandeltap|dpmean|meandp")) {
        Label label = label_typed(run, "$\\Delta P$", NULL);
        label.source = "ΔP";
        return label;
    }
    if (words_spell(&words, "minkmean|meanmink"))
        return label_literal(run, "MIN-K%");
    if (name_kind(written) == NAME_LAYER && !words_end_in(&words, "i|blocks")) /* beside layer_j */
        return label_literal(run, to_lower(*written) == 'b' ? "Block" : "Layer");
    Strings shown = {0};
    FOR_EACH(const Term, term, *terms)
        PUSH(run, shown, term->shown);
    const char *text = strings_join(run, &shown, " ");
    return label_literal(run, upper_case(run, text, shown.count && takes_capital(shown.items[0])));
}

Label label_in_sentence(Run *run, Label label) {
    char *text = str_format(run, "%s", label_source(&label));
    if (!label.name || is_upper(*label.name) || !is_upper(*text) || !is_letter(text[1]) ||
        is_upper(text[1]))
        return label;
    *text = to_lower(*text);
    return label_literal(run, text);
}
