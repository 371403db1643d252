#include "theory/integers/sorting.h"

#include <stdlib.h>

int integers_order(const void *first, const void *second) {
    const int64_t one = *(const int64_t *)first;
    const int64_t other = *(const int64_t *)second;
    return (one > other) - (one < other);
}

void integers_sort(int64_t *integers, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (integers[i - 1] > integers[i]) {
            qsort(integers, count, sizeof(*integers), integers_order);
            return;
        }
    }
}

size_t integers_sort_distinct(int64_t *integers, size_t count) {
    integers_sort(integers, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || integers[kept - 1] != integers[i]) {
            integers[kept++] = integers[i];
        }
    }
    return kept;
}
