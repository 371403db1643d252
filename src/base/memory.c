#include "base/memory.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

_Noreturn void memory_exhausted(void) {
    fputs("sprig: error: out of memory\n", stderr);
    _exit(1);
}

void *memory_new(size_t count, size_t item_size) {
    void *items = calloc(count ? count : 1, item_size ? item_size : 1);
    if (!items) {
        memory_exhausted();
    }
    return items;
}

void *memory_resize(void *items, size_t count, size_t item_size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_size, &bytes)) {
        memory_exhausted();
    }
    void *resized = realloc(items, bytes ? bytes : 1);
    if (!resized) {
        memory_exhausted();
    }
    return resized;
}

char *memory_string(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(memory_new(size, 1), text, size);
}

void memory_sort(void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *, void *), void *context) {
#if GLIB_CHECK_VERSION(2, 82, 0)
    g_sort_array(items, count, item_size, compare, context);
#else
    g_qsort_with_data(items, (gint)count, item_size, compare, context);
#endif
}
