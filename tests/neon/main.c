/* make test-neon builds this for 64-bit Arm, and runs it in an emulator. */
#include "support/scanners.h"

#include <stdio.h>

int main(void) {
    const bool passes = scanner_best() != SCANNER_PORTABLE && scanner_is_right(scanner_best());
    puts(passes ? "the vector scan is right" : "the vector scan is wrong, or was not built");
    return !passes;
}
