/* What --licenses prints. The portable file has its own, in dist/portable/licenses.c. */
#pragma once

const char *licenses_text(void);
