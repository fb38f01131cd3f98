/* Writes the benchmark's synthetic table: table FORMAT SAMPLES, with 512 rows per sample. */
#include "base/hash.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LAYERS = 32, GROUPS = 2 * 4 * 2 * LAYERS };

typedef struct {
    const char *model, *dataset, *anchor;
    int layer;
    long sample;
    double delta_p;
} Row;

static void print_row(const char *format, Row row) {
    if (strcmp(format, "jsonl") == 0)
        printf("{\"model\": \"%s\", \"dataset\": \"%s\", \"anchor\": \"%s\", \"layer\": %d, "
               "\"sample\": %ld, \"delta_p\": %.6f}\n",
               row.model, row.dataset, row.anchor, row.layer, row.sample, row.delta_p);
    else if (strcmp(format, "quoted") == 0)
        printf("\"%s\",\"%s\",\"%s\",\"%d\",\"%ld\",\"%.6f\"\n", row.model, row.dataset, row.anchor,
               row.layer, row.sample, row.delta_p);
    else
        printf("%s,%s,%s,%d,%ld,%.6f\n", row.model, row.dataset, row.anchor, row.layer, row.sample,
               row.delta_p);
}

/* Logistic: nearly normal, with enough in its tails to give boxes outliers. */
static double noise(Random *random) {
    const double uniform = ((double)(random_next(random) >> 11) + 0.5) / 0x1p53;
    return log(uniform / (1 - uniform));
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

int main(int count, char **words) {
    static const char *const models[] = {"Mistral-7B-v0.1", "Mistral-7B-v0.3"};
    static const char *const datasets[] = {"PopQA", "TriviaQA", "HotpotQA", "NQ"};
    static const char *const anchors[] = {"Q-Anchored", "A-Anchored"};
    if (count != 3) {
        (void)fputs("usage: table csv|quoted|jsonl|cloud SAMPLES\n", stderr);
        return 2;
    }
    const long samples = strtol(words[2], NULL, 10);
    Random random = {1};
    if (strcmp(words[1], "cloud") == 0) {
        print_cloud(samples * GROUPS, &random);
        return fflush(stdout) != 0;
    }
    if (strcmp(words[1], "jsonl") != 0)
        puts("model,dataset,anchor,layer,sample,delta_p");
    for (int group = 0; group < GROUPS; group++) {
        const int layer = group % LAYERS, anchor = group / LAYERS % 2,
                  dataset = group / LAYERS / 2 % 4;
        const double depth = layer / (LAYERS - 1.0),
                     mean = -(anchor ? 3 : 10 + dataset) * depth * depth;
        for (long sample = 0; sample < samples; sample++)
            print_row(words[1],
                      (Row){models[group * 2 / GROUPS], datasets[dataset], anchors[anchor], layer,
                            sample, mean + (0.2 + depth) * noise(&random)});
    }
    return fflush(stdout) != 0;
}
