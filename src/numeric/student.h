/* Student's t distribution. */
#ifndef NUMERIC_STUDENT_H
#define NUMERIC_STUDENT_H

#include <stddef.h>

/* The t for which the interval from -t to t holds `percent` of the distribution, 0 < percent < 100.
 */
double student_critical(size_t freedom, double percent);

#endif
