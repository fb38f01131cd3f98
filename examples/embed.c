/* Draws a figure from arrays in memory, through the library.
 *     cc embed.c $(pkg-config --cflags --libs layerplot) -o embed && ./embed fig.pdf */
#include <layerplot.h>

#include <locale.h>
#include <stdio.h>

enum { ROWS = 8 };

static lp_status draw(lp_figure *figure, const char *output) {
    /* Synthetic numbers. */
    static const char *const method[ROWS] = {"base",  "base",  "base",  "base",
                                             "tuned", "tuned", "tuned", "tuned"};
    static const double layer[ROWS] = {0, 1, 2, 3, 0, 1, 2, 3};
    static const double accuracy[ROWS] = {0.5, 0.61, 0.7, 0.68, 0.52, 0.66, 0.81, 0.84};

    lp_status status = lp_add_labels(figure, "method", method, ROWS);
    if (status == LP_OK)
        status = lp_add_numbers(figure, "layer", layer, ROWS);
    if (status == LP_OK)
        status = lp_add_numbers(figure, "accuracy", accuracy, ROWS);
    if (status == LP_OK)
        status = lp_set(figure, "hline", "0.5:chance");
    if (status == LP_OK)
        status = lp_set(figure, "output", output);
    return status == LP_OK ? lp_render(figure) : status;
}

int main(int count, char **words) {
    (void)setlocale(LC_ALL, ""); /* the figure does not depend on it */
    lp_figure *figure = lp_new();
    if (!figure)
        return 1;
    const lp_status status = draw(figure, count > 1 ? words[1] : "fig.pdf");
    const lp_message *message;
    for (size_t i = 0; (message = lp_message_at(figure, i)); i++)
        (void)fprintf(stderr, "%s\n", lp_message_text(message));
    lp_free(figure);
    return (int)status;
}
