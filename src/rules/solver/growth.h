// Growing a VECTOR within the limit on memory.
#pragma once

#include "base/budget.h"

// Makes room for `extra` more items, or fails in the budget. `vector` is a pointer.
#define VECTOR_RESERVE(budget, vector, extra)                                                      \
    ((vector)->count + (extra) <= (vector)->capacity ||                                            \
     ((vector)->items = growth_make_room(budget, (vector)->items, (vector)->count + (extra),       \
                                         &(vector)->capacity, sizeof(*(vector)->items)),           \
      (vector)->count + (extra) <= (vector)->capacity))

// On failure it gives `items` back and leaves the capacity as it was.
static inline void *growth_make_room(Budget *budget, void *items, size_t needed, size_t *capacity,
                                     size_t item_size) {
    const size_t usual = *capacity + *capacity / 2 + 16;
    const size_t wanted = needed > usual ? needed : usual;
    if (!budget_reserve(budget, wanted - *capacity, item_size)) {
        return items;
    }
    *capacity = wanted;
    return memory_resize(items, wanted, item_size);
}
