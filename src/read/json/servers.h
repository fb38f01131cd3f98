/* Log-probabilities as inference servers write them, with alternatives beside each token. */
#pragma once

#include "spec/settings.h"

#include <cJSON.h>

/* Leaves one value a position: that of the text's own token. What the options name stays. Returns
 * whether that changed the tree. */
bool json_keep_own_tokens(cJSON *node, const ReadOptions *options);
