/* Lets a build with AddressSanitizer run without settings in the environment. */
#include "layerplot.h"

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define HAS_LEAK_CHECKER
#endif
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(HAS_LEAK_CHECKER)
/* fontconfig keeps its configuration for the life of the process, which is no leak. */
LP_API const char *__lsan_default_suppressions(void);
LP_API const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig\n";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
#endif
