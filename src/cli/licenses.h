/* What --licenses prints. The portable file has its own, in portable/licenses.c. */
#ifndef CLI_LICENSES_H
#define CLI_LICENSES_H

const char *licenses_text(void);

#endif
