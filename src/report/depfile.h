/* --depfile */
#ifndef REPORT_DEPFILE_H
#define REPORT_DEPFILE_H

#include "base/str.h"

/* One rule, then an empty rule for each prerequisite so that deleting one is no error. */
Slice depfile_text(Run *run, const Strings *targets, const Strings *prerequisites);

#endif
