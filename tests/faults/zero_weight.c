/* Stands in for weigh, through the linker's --wrap. ZERO_WEIGHT names a feature that then costs
 * nothing, so that a test can show that some guess depends on it. */
#include "guess/weights.h"

#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
double __real_weigh(Feature feature, double amount);
double __wrap_weigh(Feature feature, double amount);

double __wrap_weigh(Feature feature, double amount) {
    static const char *const names[] = {
#define WEIGHT(name, price) [name] = #name,
#include "guess/weights.def"
#undef WEIGHT
    };
    const char *zeroed = getenv("ZERO_WEIGHT");
    return zeroed && strcmp(zeroed, names[feature]) == 0 ? 0 : __real_weigh(feature, amount);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
