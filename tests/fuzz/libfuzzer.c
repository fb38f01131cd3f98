/* libFuzzer's entry point. FUZZ_TARGET names the target. */
#include "fuzz/targets.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const FuzzTarget *target;
    for (size_t i = 0;
         (target = fuzz_target_at(i)) && !str_equal(target->name, getenv("FUZZ_TARGET"));)
        i++;
    if (!target || fuzz_one(target, (Slice){(const char *)bytes, length}) == FUZZ_BROKEN)
        abort();
    return 0;
}
