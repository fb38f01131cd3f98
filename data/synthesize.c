/* synthesize FOLDER: writes the sample tables. All are synthetic: seeded noise around curves
 * drawn through a few landmarks. No model was run. */
#include "base/hash.h"

#include <math.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

enum { MOST_LANDMARKS = 12, MOST_OUTLIERS = 6 };

static double uniform(Random *random) {
    return (double)(random_next(random) >> 11) / 0x1p53;
}

/* A sum of uniforms rather than Box and Muller's, whose last digits depend on the C library. */
static double normal(Random *random) {
    double sum = -6;
    for (int i = 0; i < 12; i++)
        sum += uniform(random);
    return sum;
}

typedef struct {
    double x, y;
} Landmark;

/* Straight lines between landmarks, whose x rises until the list ends. */
static double interpolate(const Landmark *marks, size_t count, double x) {
    size_t after = 1;
    while (after + 1 < count && marks[after].x < x && marks[after + 1].x > marks[after].x)
        after++;
    const Landmark a = marks[after - 1], b = marks[after];
    return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

typedef struct {
    const char *model, *dataset, *anchor;
    int layers;
    double spread; /* of the samples, at the last layer */
    Landmark marks[MOST_LANDMARKS];
} Curve;

#define Q "Q-Anchored"
#define A "A-Anchored"

// clang-format off
static const Curve MISTRAL[] = {
    {"Mistral-7B-v0.1", "PopQA", Q, 32, 2.2, {{0, 0}, {10, -0.9}, {16, -2.4}, {20, -4.2}, {24, -7}, {26, -9.5}, {27, -12}, {28, -12}, {29, -9.6}, {31, -10.6}}},
    {"Mistral-7B-v0.1", "PopQA", A, 32, 1.0, {{0, 0}, {16, -0.5}, {24, -1.2}, {27, -2.4}, {29, -1.7}, {31, -2.2}}},
    {"Mistral-7B-v0.1", "TriviaQA", Q, 32, 2.2, {{0, 0}, {10, -1.2}, {16, -3}, {20, -5.2}, {23, -6}, {26, -9}, {28, -10.4}, {30, -14}, {31, -12.4}}},
    {"Mistral-7B-v0.1", "TriviaQA", A, 32, 1.0, {{0, 0}, {16, -0.9}, {24, -2.2}, {28, -3.6}, {31, -3.9}}},
    {"Mistral-7B-v0.1", "HotpotQA", Q, 32, 2.2, {{0, 0}, {10, -0.7}, {18, -2.6}, {24, -6}, {25, -8.4}, {26, -6.2}, {27, -9}, {28, -6.8}, {29, -10.2}, {30, -7.8}, {31, -9.4}}},
    {"Mistral-7B-v0.1", "HotpotQA", A, 32, 1.0, {{0, 0}, {16, -1.2}, {23, -2.5}, {26, -3.4}, {29, -2.7}, {31, -3.2}}},
    {"Mistral-7B-v0.1", "NQ", Q, 32, 2.0, {{0, 0}, {10, -0.6}, {19, -2.2}, {23, -4.4}, {25, -4.6}, {28, -5.8}, {30, -6.4}, {31, -7.4}}},
    {"Mistral-7B-v0.1", "NQ", A, 32, 1.0, {{0, 0}, {18, -0.4}, {25, -1}, {28, -1.2}, {31, -1.3}}},
    {"Mistral-7B-v0.3", "PopQA", Q, 32, 2.6, {{0, 0}, {10, -1.2}, {16, -3.4}, {20, -6}, {24, -9.6}, {27, -12.4}, {28, -14}, {29, -18}, {30, -14.6}, {31, -15.2}}},
    {"Mistral-7B-v0.3", "PopQA", A, 32, 1.2, {{0, 0}, {16, -0.8}, {24, -2}, {26, -1.6}, {31, -3.4}}},
    {"Mistral-7B-v0.3", "TriviaQA", Q, 32, 2.4, {{0, 0}, {10, -1.6}, {16, -4.2}, {20, -7}, {23, -11}, {25, -15.2}, {26, -16.4}, {28, -15.9}, {30, -17}, {31, -16.4}}},
    {"Mistral-7B-v0.3", "TriviaQA", A, 32, 1.2, {{0, 0}, {16, -1.3}, {24, -3}, {28, -4.4}, {31, -4.6}}},
    {"Mistral-7B-v0.3", "HotpotQA", Q, 32, 2.6, {{0, 0}, {10, -1}, {18, -3.6}, {22, -5.6}, {23, -8.6}, {24, -7.2}, {26, -11.6}, {27, -9}, {29, -12.6}, {31, -13}}},
    {"Mistral-7B-v0.3", "HotpotQA", A, 32, 1.2, {{0, 0}, {16, -1.6}, {22, -2.8}, {25, -4.6}, {29, -4.4}, {31, -5.8}}},
    {"Mistral-7B-v0.3", "NQ", Q, 32, 2.2, {{0, 0}, {10, -0.8}, {18, -2.6}, {22, -4.8}, {25, -7.4}, {26, -6.4}, {29, -9.8}, {31, -10.4}}},
    {"Mistral-7B-v0.3", "NQ", A, 32, 1.2, {{0, 0}, {18, -0.6}, {25, -1.2}, {28, -2.2}, {31, -1.9}}},
};

static const Curve LLAMA[] = {
    {"Llama-3.2-1B", "PopQA", Q, 16, 1.5, {{0, -0.4}, {5, -1.6}, {8, -4.6}, {10, -6}, {12, -5}, {15, -2.2}}},
    {"Llama-3.2-1B", "PopQA", A, 16, 0.7, {{0, -0.2}, {8, -0.7}, {12, -1.3}, {15, -1.9}}},
    {"Llama-3.2-1B", "TriviaQA", Q, 16, 1.5, {{0, -0.6}, {5, -2.4}, {8, -6.2}, {10, -7.6}, {13, -5.2}, {15, -2.4}}},
    {"Llama-3.2-1B", "TriviaQA", A, 16, 0.7, {{0, -0.4}, {8, -1.4}, {12, -2}, {15, -2.1}}},
    {"Llama-3.2-1B", "HotpotQA", Q, 16, 3.6, {{0, -0.8}, {5, -3.2}, {8, -7.8}, {11, -9.6}, {13, -8}, {15, -5}}},
    {"Llama-3.2-1B", "NQ", A, 16, 0.7, {{0, -0.1}, {8, -0.2}, {12, -0.8}, {15, -1.7}}},
    {"Llama-3.2-3B", "PopQA", Q, 28, 1.7, {{0, -0.3}, {12, -1.8}, {14, -3.4}, {15, -7.4}, {17, -8.4}, {22, -6.2}, {27, -3}}},
    {"Llama-3.2-3B", "PopQA", A, 28, 0.6, {{0, -0.2}, {15, -0.7}, {27, -1}}},
    {"Llama-3.2-3B", "TriviaQA", Q, 28, 1.7, {{0, -0.5}, {12, -2.4}, {14, -4.4}, {15, -9.4}, {18, -10.8}, {23, -8}, {27, -5}}},
    {"Llama-3.2-3B", "TriviaQA", A, 28, 0.6, {{0, -0.4}, {15, -1.4}, {27, -1.2}}},
    {"Llama-3.2-3B", "HotpotQA", Q, 28, 4.0, {{0, -0.8}, {12, -3.2}, {14, -5.6}, {15, -11.6}, {18, -13.8}, {23, -11.4}, {27, -8}}},
    {"Llama-3.2-3B", "NQ", A, 28, 0.6, {{0, -0.1}, {15, -0.1}, {27, -0.8}}},
};
// clang-format on

static void write_curves(FILE *file, Random *random, const Curve *curves, size_t count) {
    enum { SAMPLES = 12 };
    (void)fputs("model,dataset,anchor,layer,sample,delta_p\n", file);
    for (const Curve *curve = curves; curve < curves + count; curve++) {
        for (int layer = 0; layer < curve->layers; layer++) {
            const double spread = curve->spread * (0.14 + 0.6 * layer / curve->layers);
            double noise[SAMPLES], total = 0;
            for (int i = 0; i < SAMPLES; i++)
                total += noise[i] = spread * normal(random);
            /* Most of the noise's own mean is taken out, so that the landmarks hold. */
            const double mean =
                interpolate(curve->marks, MOST_LANDMARKS, layer) - 0.7 * total / SAMPLES;
            for (int i = 0; i < SAMPLES; i++)
                (void)fprintf(file, "%s,%s,%s,%d,%d,%.2f\n", curve->model, curve->dataset,
                              curve->anchor, layer, i, mean + noise[i]);
        }
    }
}

static void write_mistral(FILE *file, Random *random) {
    write_curves(file, random, MISTRAL, COUNT_OF(MISTRAL));
}

static void write_llama(FILE *file, Random *random) {
    write_curves(file, random, LLAMA, COUNT_OF(LLAMA));
}

// clang-format off
static const struct {
    const char *model;
    int depth;
    double five[5]; /* whisker, quartiles, whisker */
    double outliers[MOST_OUTLIERS];
} BOXES[] = {
    {"LLaMA 2 13B Chat", 1, {2, 3, 3.5, 4, 5}, {6.5}},
    {"LLaMA 2 13B Chat", 2, {2.5, 3.5, 4, 4.5, 5.9}, {6.5}},
    {"LLaMA 2 13B Chat", 3, {3.1, 4.5, 5, 5.5, 6.5}, {7.5}},
    {"Mistral 8B Instruct", 1, {2, 3, 3.5, 4, 5}, {5.65}},
    {"Mistral 8B Instruct", 2, {2.2, 3.2, 3.8, 4.2, 5.2}, {5.85}},
    {"Mistral 8B Instruct", 3, {2.6, 4, 4.5, 5, 6}, {6.65}},
    {"Mixtral 8x7B Instruct", 1, {1.6, 3, 3.5, 4, 5}, {0.75, 0.9, 1.05, 1.2}},
    {"Mixtral 8x7B Instruct", 2, {2.5, 3.5, 4, 4.5, 5.5}, {6.15, 6.35, 6.5, 6.8, 7.1, 7.5}},
    {"Mixtral 8x7B Instruct", 3, {3, 4, 4.5, 5, 6}, {2.35, 7}},
};
// clang-format on

static void write_min_k(FILE *file, Random *random) {
    enum { QUESTIONS = 101, SHUFFLE = 37 };
    (void)fputs("model,depth,question,min_k\n", file);
    for (size_t box = 0; box < COUNT_OF(BOXES); box++) {
        const double *five = BOXES[box].five, *outliers = BOXES[box].outliers;
        const Landmark quantiles[] = {
            {0, five[0]},    {0.08, (five[0] + five[1]) / 2}, {0.25, five[1]}, {0.5, five[2]},
            {0.75, five[3]}, {0.92, (five[3] + five[4]) / 2}, {1, five[4]}};
        for (int i = 0;
             i < QUESTIONS + MOST_OUTLIERS && (i < QUESTIONS || outliers[i - QUESTIONS] > 0); i++) {
            const double share = (double)(i * SHUFFLE % QUESTIONS) / (QUESTIONS - 1);
            const double value = i < QUESTIONS ? interpolate(quantiles, COUNT_OF(quantiles), share)
                                               : outliers[i - QUESTIONS];
            (void)fprintf(file, "%s,%d,%d,%.3f\n", BOXES[box].model, BOXES[box].depth, i,
                          value + 0.008 * normal(random));
        }
    }
}

/* The answer's probability before and after knocking out attention at one layer. */
static void write_knockout(FILE *file, Random *random) {
    enum { LAYERS = 24, PROMPTS = 10 };
    static const char *const targets[] = {"subject", "relation"};
    static const Landmark losses[][5] = {{{0, 0.02}, {10, 0.08}, {16, 0.5}, {19, 0.3}, {23, 0.04}},
                                         {{0, 0.02}, {4, 0.08}, {8, 0.28}, {13, 0.07}, {23, 0.01}}};
    (void)fputs("blocked,layer,prompt,p_before,p_after\n", file);
    for (int prompt = 0; prompt < PROMPTS; prompt++) {
        const double before = 0.4 + 0.5 * uniform(random), strength = 0.7 + 0.6 * uniform(random);
        for (size_t target = 0; target < COUNT_OF(targets); target++)
            for (int layer = 0; layer < LAYERS; layer++)
                (void)fprintf(
                    file, "%s,%d,%d,%.3f,%.3f\n", targets[target], layer, prompt, before,
                    before *
                        (1 - strength * interpolate(losses[target], COUNT_OF(losses[0]), layer) +
                         0.025 * normal(random)));
    }
}

/* Deeper questions surprise the model more. The first token has no log-probability. */
static void write_log_probabilities(FILE *file, Random *random) {
    enum { DEPTHS = 3, QUESTIONS = 30, FEWEST_TOKENS = 15 };
    for (int i = 0; i < DEPTHS * QUESTIONS; i++) {
        const int depth = 1 + i / QUESTIONS;
        (void)fprintf(file, "{\"depth\": %d, \"question\": %d, \"token_logprobs\": [null", depth,
                      i);
        for (int tokens = FEWEST_TOKENS + (int)(10 * uniform(random)); tokens > 0; tokens--) {
            const double surprise = normal(random);
            (void)fprintf(file, ", %.2f", -0.01 - (0.9 + 0.3 * depth) * surprise * surprise);
        }
        (void)fputs("]}\n", file);
    }
}

static const struct {
    const char *model;
    int layers, width;
    double best;
} MODELS[] = {{"small", 12, 768, 0.74}, {"medium", 24, 1024, 0.83}, {"large", 32, 2560, 0.91}};

/* A transformer's layer has about 12 times its width squared. */
static void write_models(FILE *file, Random *random) {
    (void)random;
    (void)fputs("model,width,params\n", file);
    for (size_t i = 0; i < COUNT_OF(MODELS); i++)
        (void)fprintf(file, "%s,%d,%.0f\n", MODELS[i].model, MODELS[i].width,
                      12.0 * MODELS[i].layers * MODELS[i].width * MODELS[i].width);
}

/* The rank of the right token under a logit lens, which falls until the layer where it settles. */
static void write_lens(FILE *file, Random *random) {
    enum { PROMPTS = 40 };
    (void)fputs("model,prompt,layer,rank\n", file);
    for (size_t i = 0; i < COUNT_OF(MODELS); i++) {
        for (int prompt = 0; prompt < PROMPTS; prompt++) {
            const double last = MODELS[i].layers - 1,
                         settles =
                             fmin(last * (1.45 - MODELS[i].best + 0.12 * normal(random)), last);
            for (int layer = 0; layer < MODELS[i].layers; layer++) {
                const double left = fmax(1 - layer / settles, 0);
                (void)fprintf(file, "%s,%d,%d,%.0f\n", MODELS[i].model, prompt, layer,
                              ceil(1 + 9000 * left * left * left * (0.5 + uniform(random))));
            }
        }
    }
}

static void write_probe(FILE *file, Random *random) {
    enum { SEEDS = 5 };
    static const Landmark rise[] = {{0, 0.02}, {0.2, 0.25}, {0.45, 0.85}, {0.62, 1}, {1, 0.72}};
    (void)fputs("model,layer,seed,accuracy\n", file);
    for (size_t i = 0; i < COUNT_OF(MODELS); i++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            const double luck = 0.012 * normal(random);
            for (int layer = 0; layer < MODELS[i].layers; layer++)
                (void)fprintf(
                    file, "%s,%d,%d,%.3f\n", MODELS[i].model, layer, seed,
                    0.5 + luck + 0.01 * normal(random) +
                        (MODELS[i].best - 0.5) *
                            interpolate(rise, COUNT_OF(rise), layer / (MODELS[i].layers - 1.0)));
        }
    }
}

/* Patching effects by layer and head: mostly noise, with a few heads that matter. */
static void write_heads(FILE *file, Random *random) {
    enum { LAYERS = 24, HEADS = 12 };
    (void)fputs("layer,head,effect\n", file);
    for (int cell = 0; cell < LAYERS * HEADS; cell++) {
        const int layer = cell / HEADS;
        const double size = layer > 11 && layer < 21 && uniform(random) < 0.25 ? 0.3 : 0.03;
        (void)fprintf(file, "%d,%d,%.3f\n", layer, cell % HEADS, size * normal(random));
    }
}

/* The loss of a logit lens at each layer, for checkpoints along training. */
static void write_checkpoints(FILE *file, Random *random) {
    enum { LAYERS = 24, CHECKPOINTS = 10 };
    (void)fputs("checkpoint,layer,kl\n", file);
    for (int checkpoint = 1; checkpoint <= CHECKPOINTS; checkpoint++) {
        double divergence = 9;
        for (int layer = 0; layer < LAYERS; layer++) {
            (void)fprintf(file, "%d,%d,%.4f\n", 10000 * checkpoint, layer, divergence);
            divergence *= 1 - (0.05 + 0.028 * checkpoint) * (0.2 + 1.3 * layer / LAYERS) +
                          0.012 * normal(random);
        }
    }
}

/* How alike each two layers are, as numpy.save writes a matrix of 32-bit floats. */
static void write_similarity(FILE *file, Random *random) {
    enum { LAYERS = 24, HEADER_BYTES = 118 };
    double places[LAYERS] = {0};
    for (int layer = 1; layer < LAYERS; layer++)
        places[layer] =
            places[layer - 1] + (layer == 3 || layer == 17 ? 0.6 : 0.1 * uniform(random));
    (void)fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, HEADER_BYTES, 0, HEADER_BYTES - 1,
                  "{'descr': '<f4', 'fortran_order': False, 'shape': (24, 24), }");
    for (int cell = 0; cell < LAYERS * LAYERS; cell++) {
        const union {
            float value;
            uint32_t bits;
        } similarity = {(float)(1 / (1 + fabs(places[cell / LAYERS] - places[cell % LAYERS])))};
        for (unsigned shift = 0; shift < 32; shift += 8)
            (void)fputc((int)(similarity.bits >> shift & 0xFF), file);
    }
}

/* Random words, which only have to compress: the harder a text, the fewer of them recur. */
static void write_words(FILE *file, int count, double hardness, Random *random) {
    static const char *const words[] = {"the",     "of",       "and",     "river",   "stone",
                                        "winter",  "letter",   "market",  "garden",  "engine",
                                        "harbour", "question", "village", "journey", "mountain",
                                        "lantern", "orchard",  "compass", "thunder", "violin"};
    (void)fputs(", \"text\": \"", file);
    for (int i = 0; i < count; i++)
        (void)fprintf(file, "%s%s", words[(size_t)(15 * hardness * uniform(random))],
                      i + 1 < count ? " " : "\"");
}

/* A text's tokens vary about what the model expects of each, mu, by sigma. A member's are a little
 * likelier than that. Some texts are harder throughout, which only MIN-K%++ allows for. */
static void write_membership(FILE *file, Random *random) {
    enum { TEXTS = 240, TOKENS = 20 };
    static const char *const names[] = {"logprobs", "mu", "sigma"};
    for (int text = 0; text < TEXTS; text++) {
        const double hardness = 0.7 + 0.6 * uniform(random),
                     memory = text % 2 ? 0 : 0.65 * uniform(random);
        double lists[COUNT_OF(names)][TOKENS];
        for (int token = 0; token < TOKENS; token++) {
            const double mu = lists[1][token] = -hardness * (1 + 2.5 * uniform(random)),
                         sigma = lists[2][token] = -0.45 * mu;
            lists[0][token] =
                fmin(mu + sigma * (memory + (1 - memory / 2) * normal(random)), -0.01);
        }
        (void)fprintf(file, "{\"id\": %d, \"label\": \"%s\"", text,
                      text % 2 ? "nonmember" : "member");
        write_words(file, TOKENS, hardness, &(Random){(uint64_t)text});
        for (size_t list = 0; list < COUNT_OF(names); list++) {
            (void)fprintf(file, ", \"%s\": [", names[list]);
            for (int token = 0; token < TOKENS; token++)
                (void)fprintf(file, "%.2f%s", lists[list][token], token + 1 < TOKENS ? "," : "]");
        }
        (void)fputs("}\n", file);
    }
}

/* True and false statements drift apart along the first principal component. */
static void write_components(FILE *file, Random *random) {
    enum { LAYERS = 4, STATEMENTS = 160 };
    (void)fputs("layer,statement,label,pc1,pc2\n", file);
    for (int row = 0; row < LAYERS * STATEMENTS; row++) {
        const int stage = row / STATEMENTS;
        const double across = normal(random), up = 0.5 * across + 0.8 * normal(random);
        (void)fprintf(file, "%d,%d,%s,%.2f,%.2f\n", 6 * stage, row % STATEMENTS,
                      row % 2 ? "false" : "true", across + (row % 2 ? -0.22 : 0.22) * stage * stage,
                      up);
    }
}

static void write_training(FILE *file, Random *random) {
    enum { STEPS = 300 };
    (void)fputs("step,loss,accuracy\n", file);
    for (int step = 0; step < STEPS; step++) {
        const double left = 1 / (1 + step / 30.0),
                     loss = (0.8 + 3.5 * left) * (1 + 0.09 * normal(random));
        (void)fprintf(file, "%d,%.3f,%.3f\n", 10 * step, loss,
                      0.9 - 0.7 * left + 0.025 * normal(random));
    }
}

/* What each layer's two sublayers add to the answer's logit. */
static void write_attribution(FILE *file, Random *random) {
    enum { LAYERS = 16 };
    static const Landmark shares[][4] = {{{0, 0.1}, {6, 0.3}, {10, 1.6}, {15, 0.4}},
                                         {{0, 0.2}, {5, 0.9}, {12, 0.5}, {15, -0.9}}};
    (void)fputs("sublayer,layer,logit\n", file);
    for (int row = 0; row < 2 * LAYERS; row++)
        (void)fprintf(file, "%s,%d,%.2f\n", row < LAYERS ? "attention" : "MLP", row % LAYERS,
                      interpolate(shares[row / LAYERS], COUNT_OF(shares[0]), row % LAYERS) +
                          0.06 * normal(random));
}

/* The model never ran, so the prompt and the guesses are only labels. "of" comes twice. */
static const char *const PROMPT[] = {"The", "capital", "of", "the", "land", "of", "tulips", "is"};

static double bump(double x, double centre, double width) {
    const double away = (x - centre) / width;
    return 1 / (1 + away * away * away * away);
}

/* How much of the answer's probability comes back when one state is restored. */
static void write_trace(FILE *file, Random *random) {
    enum { LAYERS = 32, SUBJECT = 6, LAST = COUNT_OF(PROMPT) - 1 };
    static const struct {
        const char *name;
        double early, late, late_centre, late_width;
    } sites[] = {{"Hidden state", 0.75, 0.9, 31, 9},
                 {"MLP", 0.6, 0.08, 24, 4},
                 {"Attention", 0.06, 0.65, 22, 3}};
    (void)fputs("restored,position,token,layer,recovery\n", file);
    for (size_t i = 0; i < COUNT_OF(sites); i++) {
        for (int cell = 0; cell < (LAST + 1) * LAYERS; cell++) {
            const int position = cell / LAYERS, layer = cell % LAYERS;
            const double early = sites[i].early * bump(layer, 9, 5),
                         effect = position == LAST
                                      ? sites[i].late *
                                            bump(layer, sites[i].late_centre, sites[i].late_width)
                                  : position == SUBJECT     ? early
                                  : position == SUBJECT - 2 ? early / 4
                                                            : 0;
            (void)fprintf(file, "%s,%d,%s,%d,%.3f\n", sites[i].name, position, PROMPT[position],
                          layer, effect + 0.04 * uniform(random));
        }
    }
}

/* Each layer's best guess at the next token: first the input, then a common word, then the answer.
 */
static void write_guesses(FILE *file, Random *random) {
    enum { LAYERS = 12 };
    static const char *const common[] = {"same", "city", "a", "world", "and", "a", "and", "a"},
                             *const answers[] = {"first", "of",  "the", "state",
                                                 "of",    "the", "is",  "Amsterdam"};
    (void)fputs("layer,position,token,guess,prob\n", file);
    for (int position = 0; position < (int)COUNT_OF(PROMPT); position++) {
        const int settled = 6 + (int)(4 * uniform(random));
        const double final = 0.35 + 0.6 * uniform(random);
        for (int layer = 0; layer < LAYERS; layer++)
            (void)fprintf(file, "%d,%d,%s,%s,%.3f\n", layer, position, PROMPT[position],
                          layer < 2         ? PROMPT[position]
                          : layer < settled ? common[position]
                                            : answers[position],
                          0.03 + 0.08 * uniform(random) +
                              (layer < settled
                                   ? 0.3 / (1 + 2 * layer)
                                   : final * (layer - settled + 2) / (LAYERS - settled + 2)));
    }
}

/* How alike the layers of two models are. */
static void write_alignment(FILE *file, Random *random) {
    enum { LAYERS = 8 };
    (void)fputs("student_layer,teacher_layer,cka\n", file);
    for (int cell = 0; cell < LAYERS * LAYERS; cell++) {
        const int student = cell / LAYERS, teacher = cell % LAYERS;
        const double apart = teacher - 0.85 * student - 0.4;
        (void)fprintf(file, "%d,%d,%.3f\n", student, teacher,
                      0.12 + 0.8 / (1 + apart * apart / 6) + 0.015 * normal(random));
    }
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*write)(FILE *file, Random *random);
    } tables[] = {{"mistral.csv", write_mistral},
                  {"llama.csv", write_llama},
                  {"mink.csv", write_min_k},
                  {"knockout.csv", write_knockout},
                  {"probe.csv", write_probe},
                  {"logprobs.jsonl", write_log_probabilities},
                  {"heads.csv", write_heads},
                  {"checkpoints.csv", write_checkpoints},
                  {"similarity.npy", write_similarity},
                  {"mia.jsonl", write_membership},
                  {"pca.csv", write_components},
                  {"training.csv", write_training},
                  {"attribution.csv", write_attribution},
                  {"trace.csv", write_trace},
                  {"guesses.csv", write_guesses},
                  {"alignment.csv", write_alignment},
                  {"models.csv", write_models},
                  {"lens.csv", write_lens}};
    for (size_t i = 0; count == 2 && i < COUNT_OF(tables); i++) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s", words[1], tables[i].name);
        FILE *file = fopen(path, "w");
        if (file)
            tables[i].write(file, &(Random){i + 1});
        if (!file || fclose(file) != 0) {
            perror(path);
            return 1;
        }
    }
    return count == 2 ? 0 : 2;
}
