// Periods of sequences that are known to repeat from some point on.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Term n + period equals term n for every n from `preperiod` on.
typedef struct {
    int64_t preperiod;
    int64_t period;
} Period;
