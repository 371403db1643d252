// Heap allocation that cannot return NULL, and growable arrays. The caller frees with free().
// Running out ends the process with status 1; a Budget refuses long before that.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Zeroed room for `count` items.
void *memory_new(size_t count, size_t item_size) __attribute__((returns_nonnull));
void *memory_resize(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));
char *memory_string(const char *text) __attribute__((returns_nonnull));
_Noreturn void memory_exhausted(void);
// qsort_r, whose arguments come in another order on some systems.
void memory_sort(void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *, void *), void *context);

// A growable array; all zeros is an empty one. Grow it with VECTOR_PUSH and free its `items`,
// or grow it with ARENA_PUSH and leave it to the arena.
#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

// `vector` is a pointer, evaluated more than once. The item must not push to the same vector.
#define VECTOR_PUSH(vector, ...)                                                                   \
    ((vector)->items = memory_make_room((vector)->items, (vector)->count, &(vector)->capacity,     \
                                        sizeof(*(vector)->items)),                                 \
     (vector)->items[(vector)->count] = (__VA_ARGS__), (void)(vector)->count++)

static inline void *memory_make_room(void *items, size_t count, size_t *capacity,
                                     size_t item_size) {
    if (items && count < *capacity) {
        return items;
    }
    *capacity = count < 4 ? 8 : 2 * count;
    return memory_resize(items, *capacity, item_size);
}
