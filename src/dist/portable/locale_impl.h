/* Stands in for the private header that musl's iconv.c includes. That file switches to a UTF-8
 * locale only for wctomb to write UTF-8, as GLib does in any locale. It also reads UTF-8 that way,
 * which layerplot never asks of it. */
#pragma once

#include <glib.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

static _Thread_local locale_t unused_locale;
#define CURRENT_LOCALE unused_locale
#define UTF8_LOCALE ((locale_t)0)

#define wctomb(bytes, code) g_unichar_to_utf8(code, bytes)
