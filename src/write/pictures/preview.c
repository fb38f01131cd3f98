#include "write/pictures/formats.h"

#include "base/wording.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { KITTY_CHUNK = 4096 }; /* the most base64 that one of its sequences may hold */

static const double WINDOW_SHARE = 0.92;

static bool variable_has(const char *name, const char *text) {
    const char *value = getenv(name);
    return value && strstr(value, text);
}

/* ssh passes on TERM, and usually the variables that start with LC_. */
ImageProtocol preview_protocol(Run *run, ImageProtocol asked) {
    static const char hint[] =
        "--show-protocol kitty or iterm2 sends the image anyway; -o fig.png writes a file";
    if (asked != PROTOCOL_AUTO)
        return asked;
    if (!isatty(STDOUT_FILENO))
        fail_usage(run, hint, "--show needs a terminal, and standard output is none");
    if (variable_has("TERM", "kitty") || variable_has("TERM", "ghostty") ||
        variable_has("KITTY_WINDOW_ID", ""))
        return PROTOCOL_KITTY;
    if (variable_has("LC_TERMINAL", "iTerm2") || variable_has("TERM_PROGRAM", "iTerm") ||
        variable_has("TERM_PROGRAM", "WezTerm") || variable_has("TERM", "wezterm"))
        return PROTOCOL_ITERM2;
    fail_usage(
        run, hint,
        "--show needs a terminal that draws images, such as kitty, Ghostty, iTerm2 or WezTerm");
}

static double fitting_dpi(const Scene *scene, double dpi) {
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_xpixel || !window.ws_ypixel)
        return dpi;
    return fmin(dpi, WINDOW_SHARE * POINTS_PER_INCH *
                         fmin(window.ws_xpixel / scene->width, window.ws_ypixel / scene->height));
}

static const char *base64_of(Run *run, Slice bytes) {
    char *text = NEW_ARRAY(run, char, (bytes.length / 3 + 2) * 4 + 1);
    gint state = 0, save = 0;
    const size_t length =
        g_base64_encode_step((const guchar *)bytes.start, bytes.length, FALSE, text, &state, &save);
    g_base64_encode_close(FALSE, text + length, &state, &save);
    return text;
}

/* tmux hands on a sequence that is wrapped in one of its own, with each escape doubled. */
static void add_sequence(Run *run, Buffer *out, const char *sequence) {
    const bool is_wrapped = variable_has("TMUX", "/") || variable_has("TERM", "tmux");
    buffer_add_text(run, out, is_wrapped ? "\033Ptmux;" : "");
    for (; *sequence; sequence++)
        buffer_add(run, out, *sequence == '\033' ? "\033\033" : sequence,
                   *sequence == '\033' && is_wrapped ? 2 : 1);
    buffer_add_text(run, out, is_wrapped ? "\033\\" : "");
}

Slice encode_preview(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options,
                     ImageProtocol protocol) {
    Scene opaque = *scene;
    RenderOptions fitted = *options;
    opaque.transparent = false; /* or black text would vanish on a dark terminal */
    fitted.dpi = fitting_dpi(scene, options->dpi);
    const Slice png = encode_png(run, fonts, &opaque, &fitted);
    const char *text = base64_of(run, png);
    const size_t length = strlen(text);
    Buffer out = {0};
    if (protocol == PROTOCOL_ITERM2)
        add_sequence(run, &out,
                     str_format(run, "\033]1337;File=inline=1;size=%zu:%s\a", png.length, text));
    /* a=T shows it, f=100 is PNG, q=2 asks for no reply, and m=1 says that more follows. */
    for (size_t at = 0; protocol == PROTOCOL_KITTY && at < length; at += KITTY_CHUNK)
        add_sequence(run, &out,
                     str_format(run, "\033_G%sm=%d;%.*s\033\\", at ? "" : "a=T,f=100,q=2,",
                                at + KITTY_CHUNK < length, KITTY_CHUNK, text + at));
    buffer_add_char(run, &out, '\n');
    return buffer_slice(&out);
}
