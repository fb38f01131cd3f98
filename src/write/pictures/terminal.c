/* Which terminal --show draws on, perhaps behind tmux. */
#include "write/pictures/formats.h"

#include "base/wording.h"

#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const char *variable; /* or NULL for the terminal's own name */
    const char *text;     /* that it holds */
    ImageProtocol protocol;
} Sign;

/* The first that fits decides. ssh passes on TERM, and usually the variables that start with LC_.
 * tmux overwrites TERM and TERM_PROGRAM, and keeps the others from where it was first started. */
static const Sign SIGNS[] = {
    {NULL, "kitty", PROTOCOL_KITTY},
    {NULL, "ghostty", PROTOCOL_KITTY},
    {NULL, "iTerm2", PROTOCOL_ITERM2},
    {NULL, "wezterm", PROTOCOL_ITERM2},
    {NULL, "WezTerm", PROTOCOL_ITERM2},
    {"KITTY_WINDOW_ID", "", PROTOCOL_KITTY},
    {"LC_TERMINAL", "iTerm2", PROTOCOL_ITERM2},
    {"TERM_PROGRAM", "iTerm", PROTOCOL_ITERM2},
    {"TERM_PROGRAM", "WezTerm", PROTOCOL_ITERM2},
    {"GHOSTTY_RESOURCES_DIR", "", PROTOCOL_KITTY},
    {"WEZTERM_PANE", "", PROTOCOL_ITERM2},
};

static const char ALLOW_IMAGES[] = "run: tmux set -g allow-passthrough on";

static bool has_text(const char *value, const char *text) {
    return value && strstr(value, text);
}

/* After ssh from inside tmux, only TERM tells of it. GNU screen sets the same TERM, and STY. */
bool terminal_is_tmux(void) {
    return has_text(getenv("TMUX"), "/") || has_text(getenv("TERM"), "tmux") ||
           (has_text(getenv("TERM"), "screen") && !getenv("STY"));
}

/* "off" if tmux drops images, then the names of the terminal that it is attached to. NULL if it
 * cannot be asked, as from another machine. Before 3.3 it has no such option and drops none, and
 * iTerm2's own integration, which is control mode, gets all bytes anyway. */
static const char *ask_tmux(Run *run) {
    static const char command[] =
        "tmux display-message -p '#{?client_control_mode,,#{s/0/off/:allow-passthrough}} "
        "#{client_termname} #{client_termtype}'";
    gchar *said = NULL, *complaint = NULL;
    char answer[256] = "";
    if (getenv("TMUX") && g_spawn_command_line_sync(command, &said, &complaint, NULL, NULL))
        g_strlcpy(answer, said, sizeof answer);
    g_free(said);
    g_free(complaint);
    return *answer ? str_format(run, "%s", answer) : NULL;
}

static const char *name_behind_tmux(Run *run) {
    const char *answer = ask_tmux(run);
    if (!answer)
        run_note(run, str_format(run, "if none appears, %s", ALLOW_IMAGES),
                 "tmux may drop the picture, and cannot be asked from here");
    else if (str_starts(answer, "off"))
        fail_usage(run, ALLOW_IMAGES, "--show cannot draw while tmux has allow-passthrough off");
    return answer;
}

ImageProtocol terminal_protocol(Run *run, ImageProtocol asked) {
    static const char hint[] =
        "--show-protocol kitty or iterm2 sends the image anyway; -o fig.png writes a file";
    const bool is_terminal = isatty(STDOUT_FILENO);
    const char *name = is_terminal && terminal_is_tmux() ? name_behind_tmux(run) : getenv("TERM");
    if (asked != PROTOCOL_AUTO)
        return asked;
    if (!is_terminal)
        fail_usage(run, hint, "--show needs a terminal, and standard output is none");
    if (has_text(name, "screen") && getenv("STY"))
        fail_usage(run, hint, "--show cannot draw inside GNU screen");
    for (const Sign *sign = SIGNS; sign < SIGNS + COUNT_OF(SIGNS); sign++)
        if (has_text(sign->variable ? getenv(sign->variable) : name, sign->text))
            return sign->protocol;
    fail_usage(
        run, hint,
        "--show needs a terminal that draws images, such as kitty, Ghostty, iTerm2 or WezTerm");
}
