/* layerplot: paper-ready charts of per-layer results.
 *
 * Make a figure, set options by their command-line names, give it data, render, and read the
 * messages. The library never prints or exits, and works under any locale. One figure belongs to
 * one thread at a time; separate figures are independent. Strings are UTF-8 and are copied.
 * Link with `pkg-config --libs layerplot`. */
#ifndef LAYERPLOT_H
#define LAYERPLOT_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define LP_API __attribute__((visibility("default")))
#else
#define LP_API
#endif

#define LP_VERSION "1.2.0"

typedef struct lp_figure lp_figure;
typedef struct lp_message lp_message;

/* The same numbers as the command's exit statuses. */
typedef enum {
    LP_OK = 0,
    LP_DATA_ERROR = 1, /* a problem with data, files or memory */
    LP_USAGE_ERROR = 2 /* a mistake in an option or a spec file */
} lp_status;

/* Later releases may add kinds; treat an unknown one as LP_GUESS. */
typedef enum {
    LP_ERROR = 0,
    LP_WARNING = 1,
    LP_GUESS = 2,  /* "using -x layer ...": what was guessed, as options */
    LP_REPORT = 3, /* the text that "describe", "columns" or "suggest" asked for */
    LP_NOTE = 4    /* "not drawn: ...": worth knowing, but passed by "strict" */
} lp_kind;

/* The version of the library that is running. */
LP_API const char *lp_version(void);

/* Returns NULL if memory runs out. lp_free accepts NULL. */
LP_API lp_figure *lp_new(void);
LP_API void lp_free(lp_figure *figure);

/* Sets an option by its long name without dashes: "x", "band", "output", "spec". A repeatable
 * option adds up. A switch takes "true" or "false", and NULL means "true". After a failure the
 * figure is as it was. */
LP_API lp_status lp_set(lp_figure *figure, const char *name, const char *value);

/* Adds an input file or path pattern; the same as setting "input". */
LP_API lp_status lp_add_file(lp_figure *figure, const char *path);

/* Add a column from memory. All must have the same count. NaN, or a NULL label, is missing. */
LP_API lp_status lp_add_numbers(lp_figure *figure, const char *name, const double *values,
                                size_t count);
LP_API lp_status lp_add_labels(lp_figure *figure, const char *name, const char *const *labels,
                               size_t count);

/* Called often during lp_render, on its thread. `fraction` is from 0 to 1, or negative where the
 * total is unknown. The last stage is "writing". */
typedef void (*lp_progress)(void *context, const char *stage, double fraction);
LP_API void lp_on_progress(lp_figure *figure, lp_progress report, void *context);

/* Sends the text of "describe" and "columns" to standard output, as one more output that must
 * succeed before any file is replaced. A render that fails sooner still leaves it as a message. */
LP_API void lp_print_reports(lp_figure *figure);

/* Reads the input and writes every output, or on failure none. It may be called again. */
LP_API lp_status lp_render(lp_figure *figure);

/* The messages of the latest call that returned an lp_status, with any error last; NULL past the
 * end. They last until the next such call. */
LP_API const lp_message *lp_message_at(const lp_figure *figure, size_t index);

LP_API lp_kind lp_message_kind(const lp_message *message);
LP_API const char *lp_message_text(const lp_message *message);
LP_API const char *lp_message_place(const lp_message *message); /* FILE:LINE, FILE or NULL */
LP_API const char *lp_message_hint(const lp_message *message);  /* what to try, or NULL */

#ifdef __cplusplus
}
#endif

#endif
