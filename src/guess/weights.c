#include "guess/weights.h"

double weigh(Feature feature, double amount) {
    static const double prices[] = {
#define WEIGHT(name, price) [name] = (price),
#include "guess/weights.def"
#undef WEIGHT
    };
    return prices[feature] * amount;
}
