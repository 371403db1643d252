// Sorts arrays of integers in place, smallest first. One that is in order already costs one pass.
#pragma once

#include <stddef.h>
#include <stdint.h>

// It borrows its items.
typedef struct {
    const int64_t *items;
    size_t count;
} Integers;

// For qsort and bsearch, on int64_t.
int integers_order(const void *first, const void *second);
void integers_sort(int64_t *integers, size_t count);
// Also drops repeats, and gives the number of integers that are left.
size_t integers_sort_distinct(int64_t *integers, size_t count);
