#include "app/cli/cli.h"

#include "dist/portable/embedded.h"

EMBED(notices, "NOTICES.txt");

const char *licenses_text(void) {
    return notices;
}
