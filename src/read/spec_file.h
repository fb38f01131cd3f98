/* Spec files: JSON whose keys are option names. */
#pragma once

#include "spec/spec.h"

enum { SPEC_VERSION = 1 };

/* The spec files that `command` names, in order, with `command` laid over them. */
Request request_assemble(Run *run, const Spec *command);

/* Whether --spec would take that file. */
bool spec_file_is_valid(Run *run, const char *path);
