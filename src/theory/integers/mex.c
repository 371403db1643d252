#include "theory/integers/mex.h"

#include "base/memory.h"

#include <string.h>

int64_t mex_of(const int64_t *values, size_t count) {
    bool *present = memory_new(count + 1, sizeof(*present));
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= 0 && (uint64_t)values[i] < count) {
            present[values[i]] = true;
        }
    }
    int64_t mex = 0;
    while (present[mex]) {
        mex++;
    }
    free(present);
    return mex;
}

void mex_set_finish(MexSet *set) {
    free(set->stamps);
    *set = (MexSet){0};
}

void mex_set_grow(MexSet *set, size_t bound) {
    const size_t capacity = bound + set->capacity + 1;
    set->stamps = memory_resize(set->stamps, capacity, sizeof(*set->stamps));
    memset(set->stamps + set->capacity, 0, (capacity - set->capacity) * sizeof(*set->stamps));
    set->capacity = capacity;
}
