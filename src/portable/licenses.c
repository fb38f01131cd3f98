#include "cli/licenses.h"

#include "portable/embed.h"

EMBED(notices, "NOTICES.txt");

const char *licenses_text(void) {
    return notices;
}
