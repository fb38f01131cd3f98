/* Writes the benchmark's synthetic tables: table FORM SAMPLES, with 512 rows per sample. */
#include "base/hash.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { LAYERS = 32, GROUPS = 2 * 4 * 2 * LAYERS, UNUSED_METRICS = 12, TOKENS = 500 };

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

/* Logistic: nearly normal, with enough in its tails to give boxes outliers. */
static double noise(Random *random) {
    const double share = uniform(random);
    return log(share / (1 - share));
}

static Row make_row(long index, long samples, Random *random) {
    static const char *const models[] = {"Mistral-7B-v0.1", "Mistral-7B-v0.3"};
    static const char *const datasets[] = {"PopQA", "TriviaQA", "HotpotQA", "NQ"};
    static const char *const anchors[] = {"Q-Anchored", "A-Anchored"};
    const int group = (int)(index / samples), layer = group % LAYERS, anchor = group / LAYERS % 2,
              dataset = group / LAYERS / 2 % 4;
    const double depth = layer / (LAYERS - 1.0),
                 mean = -(anchor ? 3 : 10 + dataset) * depth * depth;
    return (Row){models[group * 2 / GROUPS],
                 datasets[dataset],
                 anchors[anchor],
                 layer,
                 index % samples,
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

static void print_record(Row row, Random *random) {
    (void)random;
    printf("{\"model\": \"%s\", \"dataset\": \"%s\", \"anchor\": \"%s\", \"layer\": %d, "
           "\"sample\": %ld, \"delta_p\": %.6f}\n",
           row.model, row.dataset, row.anchor, row.layer, row.sample, row.delta_p);
}

/* No two prompts are alike, which is the hardest case for a reader that keeps them. */
static void print_dump(Row row, Random *random) {
    printf("%s,%s,%s,%d,%ld,%.6f,\"In passage %08x, who, if anyone, is said to have written it?\"",
           row.model, row.dataset, row.anchor, row.layer, row.sample, row.delta_p,
           (unsigned)random_next(random));
    for (int i = 0; i < UNUSED_METRICS; i++)
        printf(",%.16f", uniform(random));
    putchar('\n');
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

/* Two classes in no order, whose values seldom repeat. */
static void print_cloud(long rows, Random *random) {
    puts("label,pc1,pc2");
    for (long row = 0; row < rows; row++) {
        const int label = noise(random) > 0;
        const double across = noise(random) + 2 * label;
        printf("%d,%.6f,%.6f\n", label, across, across / 2 + noise(random));
    }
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

static bool print_table(const char *form, long samples, Random *random) {
    if (strcmp(form, "cloud") == 0) {
        print_cloud(samples * GROUPS, random);
        return true;
    }
    if (strcmp(form, "tokens") == 0) {
        print_tokens(samples, random);
        return true;
    }
    if (strcmp(form, "jsonl") == 0)
        return print_rows(samples, print_record, false, random);
    const bool is_dump = strcmp(form, "dump") == 0;
    printf("%s%s", HEADER, is_dump ? ",prompt" : "");
    for (int i = 0; is_dump && i < UNUSED_METRICS; i++)
        printf(",metric_%c", 'a' + i);
    putchar('\n');
    return print_rows(samples,
                      is_dump                       ? print_dump
                      : strcmp(form, "quoted") == 0 ? print_quoted
                                                    : print_plain,
                      strcmp(form, "shuffled") == 0, random);
}

int main(int count, char **words) {
    if (count != 3) {
        (void)fputs("usage: table csv|shuffled|quoted|dump|jsonl|cloud|tokens SAMPLES\n", stderr);
        return 2;
    }
    Random random = {1};
    return !print_table(words[1], strtol(words[2], NULL, 10), &random) || fflush(stdout) != 0;
}
