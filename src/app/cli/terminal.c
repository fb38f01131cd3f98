#include "app/cli/cli.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double QUIET_SECONDS = 1, REFRESH_SECONDS = 0.1;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void show_progress(void *context, const char *stage, double fraction) {
    ProgressLine *line = context;
    /* Standard output may be the same terminal. */
    if (strcmp(stage, "writing") == 0) {
        progress_clear(line);
        return;
    }
    const double now = seconds_now();
    if (now - line->started < QUIET_SECONDS || now - line->shown < REFRESH_SECONDS)
        return;
    line->shown = now;
    if (fraction < 0)
        (void)fprintf(stderr, "\rlayerplot: %s, %.0f s\033[K", stage, now - line->started);
    else
        (void)fprintf(stderr, "\rlayerplot: %s, %.0f%%\033[K", stage, 100 * fraction);
}

void progress_attach(ProgressLine *line, lp_figure *figure) {
    *line = (ProgressLine){.started = seconds_now()};
    if (isatty(STDERR_FILENO))
        lp_on_progress(figure, show_progress, line);
}

void progress_clear(ProgressLine *line) {
    if (line->shown > 0)
        (void)fputs("\r\033[K", stderr);
    line->shown = 0;
}

bool print_text(const char *text, const char *ending) {
    if (printf("%s%s", text, ending) >= 0 && fflush(stdout) == 0)
        return true;
    (void)fprintf(stderr, "layerplot: standard output: cannot write: %s\n", strerror(errno));
    return false;
}

void print_message(const lp_message *message) {
    const char *place = lp_message_place(message), *hint = lp_message_hint(message);
    if (lp_message_kind(message) == LP_REPORT) {
        print_text(lp_message_text(message), "\n");
        return;
    }
    (void)fprintf(stderr, "layerplot: %s%s%s%s\n",
                  lp_message_kind(message) == LP_WARNING ? "warning: "
                  : lp_message_kind(message) == LP_NOTE  ? "note: "
                                                         : "",
                  place ? place : "", place ? ": " : "", lp_message_text(message));
    for (const char *lead = "hint: "; hint; lead = "      ") {
        const char *end = strchr(hint, '\n');
        (void)fprintf(stderr, "%s%.*s\n", lead, (int)(end ? (size_t)(end - hint) : strlen(hint)),
                      hint);
        hint = end ? end + 1 : NULL;
    }
}

/* The handler resets itself, so raising the signal again ends the process as Make expects. */
static void report_signal(int number) {
    static const char interrupted[] = "layerplot: interrupted\n",
                      terminated[] = "layerplot: terminated\n";
    const ssize_t written = number == SIGINT
                                ? write(STDERR_FILENO, interrupted, sizeof interrupted - 1)
                                : write(STDERR_FILENO, terminated, sizeof terminated - 1);
    (void)written;
    (void)raise(number);
}

void signals_install(void) {
    static const int fatal[] = {SIGHUP, SIGINT, SIGTERM};
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        /* One that the shell ignores, as under nohup, stays ignored. */
        if (sigaction(fatal[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = report_signal;
        action.sa_flags = (int)SA_RESETHAND;
        sigaction(fatal[i], &action, NULL);
    }
}
