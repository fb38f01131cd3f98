/* Writes the benchmark's synthetic tables: table FORM SAMPLES, with 512 rows per sample. */
#include "base/hash.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LAYERS = 32,
    GROUPS = 2 * 4 * 2 * LAYERS,
    UNUSED_METRICS = 12,
    TOKENS = 500,
    WIDE_COLUMNS = 10000
};

static const char HEADER[] = "model,dataset,anchor,layer,sample,delta_p";

typedef struct {
    const char *model, *dataset, *anchor;
    int layer;
    long sample;
    double delta_p;
} Row;

typedef void (*RowPrinter)(Row row, Random *random);

static double uniform(Random *random) {
    return ((double)(random_next(random) >> 11) + 0.5) / 0x1p53;
}

/* Normal, by Box and Muller. */
static double noise(Random *random) {
    const double radius = sqrt(-2 * log(uniform(random)));
    return radius * cos(2 * M_PI * uniform(random));
}

static Row make_row(long index, long samples, Random *random) {
    static const char *const models[] = {"Mistral-7B-v0.1", "Mistral-7B-v0.3"};
    static const char *const datasets[] = {"PopQA", "TriviaQA", "HotpotQA", "NQ"};
    static const char *const anchors[] = {"Q-Anchored", "A-Anchored"};
    const long pass = index / LAYERS / 2; /* of one sample through one model */
    const int layer = (int)(index % LAYERS), anchor = (int)(index / LAYERS % 2),
              dataset = (int)(pass / samples % 4);
    const double depth = layer / (LAYERS - 1.0),
                 mean = -(anchor ? 3 : 10 + dataset) * depth * depth;
    return (Row){models[pass / samples / 4],
                 datasets[dataset],
                 anchors[anchor],
                 layer,
                 pass % samples,
                 mean + (0.2 + depth) * noise(random)};
}

static void print_plain(Row row, Random *random) {
    (void)random;
    printf("%s,%s,%s,%d,%ld,%.6f\n", row.model, row.dataset, row.anchor, row.layer, row.sample,
           row.delta_p);
}

static void print_quoted(Row row, Random *random) {
    (void)random;
    printf("\"%s\",\"%s\",\"%s\",\"%d\",\"%ld\",\"%.6f\"\n", row.model, row.dataset, row.anchor,
           row.layer, row.sample, row.delta_p);
}

static void print_members(Row row) {
    printf("{\"model\": \"%s\", \"dataset\": \"%s\", \"anchor\": \"%s\", \"sample\": %ld, ",
           row.model, row.dataset, row.anchor, row.sample);
}

static void print_record(Row row, Random *random) {
    (void)random;
    print_members(row);
    printf("\"layer\": %d, \"delta_p\": %.6f}\n", row.layer, row.delta_p);
}

static void print_uneven_record(Row row, Random *random) {
    print_members(row);
    printf("\"layer\": %d, %s\"delta_p\": %.6f}\n", row.layer,
           random_next(random) % 7 ? "" : "\"retried\": true, ", row.delta_p);
}

static void print_list_item(Row row, Random *random) {
    (void)random;
    if (row.layer == 0) {
        print_members(row);
        printf("\"delta_p_by_layer\": [");
    }
    printf("%.6f%s", row.delta_p, row.layer + 1 < LAYERS ? ", " : "]}\n");
}

static void print_with_text(Row row, unsigned long passage, Random *random) {
    printf("%s,%s,%s,%d,%ld,%.6f,\"In passage %lu of %s, who, if anyone, wrote it?\"", row.model,
           row.dataset, row.anchor, row.layer, row.sample, row.delta_p, passage, row.dataset);
    for (int i = 0; i < UNUSED_METRICS; i++)
        printf(",%.16f", uniform(random));
    putchar('\n');
}

static void print_dump(Row row, Random *random) {
    print_with_text(row, (unsigned long)row.sample, random);
}

static void print_unique_dump(Row row, Random *random) {
    print_with_text(row, random_next(random) >> 24, random);
}

static bool print_rows(long samples, RowPrinter print, bool shuffles, Random *random) {
    const long rows = samples * GROUPS;
    long *order = shuffles ? calloc((size_t)rows, sizeof *order) : NULL;
    if (shuffles && !order)
        return false;
    for (long i = 0; order && i < rows; i++) {
        const long other = (long)(random_next(random) % (uint64_t)(i + 1));
        order[i] = order[other];
        order[other] = i;
    }
    for (long i = 0; i < rows; i++)
        print(make_row(order ? order[i] : i, samples, random), random);
    free(order);
    return true;
}

static void print_wide(long rows, Random *random) {
    printf("step,loss");
    for (int i = 0; i < WIDE_COLUMNS; i++)
        printf(",unit%dx", i);
    for (long row = 0; row < rows; row++) {
        printf("\n%ld", row);
        for (int i = 0; i <= WIDE_COLUMNS; i++)
            printf(",%.6f", uniform(random));
    }
    putchar('\n');
}

/* A line for each text, with 32-bit log-probabilities at full length, as tolist() leaves them. */
static void print_tokens(long texts, Random *random) {
    for (long text = 0; text < texts; text++) {
        printf("{\"id\": %ld, \"label\": %ld, \"logprobs\": [", text, text % 2);
        for (int i = 0; i < TOKENS; i++)
            printf("%s%.17g", i ? ", " : "",
                   (double)(float)(log(uniform(random)) * (text % 2 ? 2.9 : 3)));
        puts("]}");
    }
}

static const struct {
    const char *name;
    RowPrinter print;
    bool has_header, has_metrics;
} FORMS[] = {{"csv", print_plain, true},
             {"shuffled", print_plain, true},
             {"quoted", print_quoted, true},
             {"dump", print_dump, true, true},
             {"unique", print_unique_dump, true, true},
             {"records", print_record},
             {"uneven", print_uneven_record},
             {"lists", print_list_item}};

static bool print_table(const char *form, long samples, Random *random) {
    if (strcmp(form, "wide") == 0 || strcmp(form, "tokens") == 0) {
        (*form == 'w' ? print_wide : print_tokens)(samples, random);
        return true;
    }
    for (size_t at = 0; at < sizeof FORMS / sizeof *FORMS; at++) {
        if (strcmp(form, FORMS[at].name) != 0)
            continue;
        if (FORMS[at].has_header)
            printf("%s%s", HEADER, FORMS[at].has_metrics ? ",prompt" : "\n");
        for (int i = 0; FORMS[at].has_metrics && i < UNUSED_METRICS; i++)
            printf(",metric_%c%s", 'a' + i, i + 1 < UNUSED_METRICS ? "" : "\n");
        return print_rows(samples, FORMS[at].print, strcmp(form, "shuffled") == 0, random);
    }
    return false;
}

int main(int count, char **words) {
    Random random = {1};
    if (count == 3 && print_table(words[1], strtol(words[2], NULL, 10), &random))
        return fflush(stdout) != 0;
    (void)fputs("usage: table FORM SAMPLES, with a form that tests/bench/table.c lists\n", stderr);
    return 2;
}
