/* Student's t distribution, and the normal one. */
#pragma once

/* The t for which the interval from -t to t holds `percent` of the distribution, 0 < percent < 100.
 * The degrees of freedom are at least 1, and need not be whole. */
double student_critical(double freedom, double percent);
double normal_critical(double percent);

/* The probability beyond -t and t. */
double student_tails(double freedom, double t);
double normal_tails(double z);
