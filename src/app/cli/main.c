#include "layerplot.h"

#include "app/cli/cli.h"

#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <pthread.h>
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
    const char *text =
        arguments.action == ACTION_VERSION    ? str_format(run, "layerplot %s\n", lp_version())
        : arguments.action == ACTION_LICENSES ? licenses_text()
                                              : help_text(run, arguments.action == ACTION_HELP);
    command->status = print_text(text, "") ? LP_OK : LP_DATA_ERROR;
}

/* A further arena reserves 64 MiB of address space, and each of the threads that Pango starts 8
 * MiB. Under a limit, those would take the room that was set aside for the font libraries. */
static void spare_address_space(void) {
#ifdef __GLIBC__
    enum { SMALL_STACK = 1 << 20 };
    pthread_attr_t attributes;
    const bool is_limited = memory_is_limited();
    mallopt(M_ARENA_MAX, is_limited ? 1 : 2);
    if (is_limited && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, SMALL_STACK);
        pthread_setattr_default_np(&attributes);
        pthread_attr_destroy(&attributes);
    }
#endif
}

int main(int count, char **words) {
    spare_address_space();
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
