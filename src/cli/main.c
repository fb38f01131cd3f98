#include "layerplot.h"

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/terminal.h"

#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct {
    char *const *words;
    lp_figure *figure;
    lp_status status;
} Command;

static lp_status render(lp_figure *figure, const Arguments *arguments) {
    lp_status status = LP_OK;
    for (size_t i = 0; status == LP_OK && i < arguments->assignments.count; i++)
        status = lp_set(figure, arguments->assignments.items[i].name,
                        arguments->assignments.items[i].value);
    if (status == LP_OK) {
        ProgressLine progress;
        progress_attach(&progress, figure);
        lp_print_reports(figure);
        status = lp_render(figure);
        progress_clear(&progress);
    }
    const lp_message *message;
    for (size_t i = 0; (message = lp_message_at(figure, i)); i++)
        print_message(message);
    return status;
}

static void carry_out(Run *run, void *context) {
    Command *command = context;
    const Arguments arguments = arguments_parse(run, command->words);
    if (arguments.action == ACTION_RENDER) {
        command->status = render(command->figure, &arguments);
        return;
    }
    const char *text = arguments.action == ACTION_VERSION
                           ? str_format(run, "layerplot %s\n", lp_version())
                           : help_text(run, arguments.action == ACTION_HELP);
    command->status = print_text(text, "") ? LP_OK : LP_DATA_ERROR;
}

int main(int count, char **words) {
#ifdef __GLIBC__
    /* Each further arena reserves 64 MiB of address space, which counts against `ulimit -v`. */
    mallopt(M_ARENA_MAX, 2);
#endif
    signals_install();
    Run run = {.heap = heap_create()};
    Command command = {words + (count > 0), lp_new(), LP_DATA_ERROR};
    if (!run.heap || !command.figure) {
        (void)fputs("layerplot: out of memory\n", stderr);
    } else if (!run_try(&run, carry_out, &command)) {
        print_message(&run.error);
        command.status = (lp_status)run.status;
    }
    lp_free(command.figure);
    heap_destroy(run.heap);
    return (int)command.status;
}
