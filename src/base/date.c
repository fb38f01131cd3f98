#include "base/number.h"

#include <glib.h>
#include <math.h>

double date_seconds(const char *text) {
    /* GLib wants every field, so this supplies those that the text lacks. */
    char whole[] = "0000-01-01T00:00:00";
    const size_t length = strlen(text);
    if (length < strlen("2025-01") || text[4] != '-')
        return NAN;
    memcpy(whole, text, size_min(length, strlen(whole)));
    GTimeZone *utc = g_time_zone_new_utc();
    GDateTime *date = g_date_time_new_from_iso8601(length < strlen(whole) ? whole : text, utc);
    g_time_zone_unref(utc);
    if (!date)
        return NAN;
    const double seconds =
        (double)g_date_time_to_unix(date) + g_date_time_get_microsecond(date) / 1e6;
    g_date_time_unref(date);
    return seconds;
}
