/* Dates as ISO 8601 writes them. */
#pragma once

/* The seconds since 1970 of 2025-01, 2025-01-05, 2025-01-05 12:30 or 2025-01-05T12:30:00+01:00.
 * NaN for any other text. */
double date_seconds(const char *text);
