/* The prices of guessing's preferences. What must never happen has no price: see plan/rules.c. */
#pragma once

typedef enum {
#define WEIGHT(name, price) name,
#include "guess/weights.def"
#undef WEIGHT
} Feature;

/* The price of having that much of a feature. A condition is an amount of 0 or 1. */
double weigh(Feature feature, double amount);

static inline double price(Feature feature) {
    return weigh(feature, 1);
}
