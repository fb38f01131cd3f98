#include "app/cli/cli.h"

const char *licenses_text(void) {
    return "layerplot is under the MIT licence. This build holds no other code and no font: it\n"
           "loads them from the system, whose packages carry their licences.\n";
}
