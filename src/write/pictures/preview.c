#include "write/pictures/formats.h"

#include <glib.h>
#include <math.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    KITTY_CHUNK = 4096,   /* the most base64 that one of its sequences may hold */
    TMUX_BYTES = 1000000, /* it drops a sequence of 1 MiB */
    USUAL_ROWS = 24,
    USUAL_COLUMNS = 80,
    USUAL_CELL_WIDTH = 16, /* in pixels, as tmux assumes */
    USUAL_CELL_HEIGHT = 32,
};

/* Left free under the picture in tmux. If the messages and the prompt scrolled a pane that has
 * another beside it, the picture would stay where it is and cover them. */
enum { MESSAGE_ROWS = 6 };

static const double WINDOW_SHARE = 0.92;

/* What the terminal does not report is 0. */
static struct winsize window_size(void) {
    struct winsize window;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 ? window : (struct winsize){0};
}

static double fitting_dpi(const Scene *scene, double dpi, double width, double height) {
    const double scale = WINDOW_SHARE * fmin(width / scene->width, height / scene->height);
    return scale > 0 ? fmin(dpi, scale * POINTS_PER_INCH) : dpi;
}

static const char *base64_of(Run *run, Slice bytes) {
    char *text = NEW_ARRAY(run, char, (bytes.length / 3 + 2) * 4 + 1);
    gint state = 0, save = 0;
    const size_t length =
        g_base64_encode_step((const guchar *)bytes.start, bytes.length, FALSE, text, &state, &save);
    g_base64_encode_close(FALSE, text + length, &state, &save);
    return text;
}

/* With `rows`, the picture is scaled to so many, whatever its pixels. */
static Slice image_sequences(Run *run, Slice png, ImageProtocol protocol, int rows) {
    const char *text = base64_of(run, png);
    const size_t length = strlen(text);
    Buffer out = {0};
    if (protocol == PROTOCOL_ITERM2) {
        buffer_format(run, &out, "\033]1337;File=inline=1;size=%zu%s:%s\a", png.length,
                      rows ? str_format(run, ";height=%d", rows) : "", text);
        return buffer_slice(&out);
    }
    /* a=T shows it, f=100 is PNG, q=2 asks for no reply, and m=1 says that more follows. */
    const char *keys = rows ? str_format(run, "a=T,f=100,q=2,r=%d,", rows) : "a=T,f=100,q=2,";
    for (size_t at = 0; at < length; at += KITTY_CHUNK)
        buffer_format(run, &out, "\033_G%sm=%d;%.*s\033\\", at ? "" : keys,
                      at + KITTY_CHUNK < length, KITTY_CHUNK, text + at);
    return buffer_slice(&out);
}

/* tmux hands on what is wrapped in a sequence of its own, with each escape doubled. It knows
 * nothing of the picture, so the rows are made first and stepped over afterwards. All goes in one
 * wrapping, since after each tmux sends the terminal's cursor to its corner. */
static Slice wrap_for_tmux(Run *run, Slice sequences, int rows, int rows_below) {
    Buffer out = {0};
    for (int i = 0; i < rows + rows_below; i++)
        buffer_add_char(run, &out, '\n');
    buffer_format(run, &out, "\033[%dA\033Ptmux;", rows + rows_below);
    for (size_t i = 0; i < sequences.length; i++) {
        if (sequences.start[i] == '\033')
            buffer_add_char(run, &out, '\033');
        buffer_add_char(run, &out, sequences.start[i]);
    }
    buffer_format(run, &out, "\033\\\033[%dB", rows);
    return buffer_slice(&out);
}

static Slice preview_in_tmux(Run *run, Fonts *fonts, const Scene *scene, RenderOptions options,
                             ImageProtocol protocol) {
    const struct winsize window = window_size();
    const double lines = window.ws_row ? window.ws_row : USUAL_ROWS,
                 columns = window.ws_col ? window.ws_col : USUAL_COLUMNS,
                 width = window.ws_xpixel ? window.ws_xpixel : columns * USUAL_CELL_WIDTH,
                 row_height = window.ws_ypixel ? window.ws_ypixel / lines : USUAL_CELL_HEIGHT;
    const int below = (int)fmin(MESSAGE_ROWS, lines / 3);
    const double dpi = fitting_dpi(scene, options.dpi, width, (lines - below) * row_height),
                 dpi_of_one_row = row_height / scene->height * POINTS_PER_INCH;
    const int rows = (int)fmax(dpi / dpi_of_one_row, 1);
    options.dpi = rows * dpi_of_one_row;
    for (;;) {
        const Slice png = encode_png(run, fonts, scene, &options);
        const Slice out =
            wrap_for_tmux(run, image_sequences(run, png, protocol, rows), rows, below);
        if (out.length <= TMUX_BYTES)
            return out;
        options.dpi *= 0.9 * sqrt(TMUX_BYTES / (double)out.length);
    }
}

Slice encode_preview(Run *run, Fonts *fonts, const Scene *scene, const RenderOptions *options,
                     ImageProtocol protocol) {
    Scene opaque = *scene;
    opaque.transparent = false; /* or black text would vanish on a dark terminal */
    if (terminal_is_tmux())
        return preview_in_tmux(run, fonts, &opaque, *options, protocol);
    const struct winsize window = window_size();
    RenderOptions fitted = *options;
    fitted.dpi = fitting_dpi(scene, options->dpi, window.ws_xpixel, window.ws_ypixel);
    const Slice png = encode_png(run, fonts, &opaque, &fitted);
    return slice_of(str_format(run, "%s\n", image_sequences(run, png, protocol, 0).start));
}
