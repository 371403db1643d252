#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

// Poisoning lets AddressSanitizer see overruns and stale pointers inside a chunk.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { RED_ZONE = 0 };
#endif

enum { FIRST_CHUNK_BYTES = 4096, LARGEST_USUAL_CHUNK_BYTES = 1 << 20 };

struct ArenaChunk {
    ArenaChunk *previous;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static void add_chunk(Arena *arena, size_t needed) {
    ArenaChunk *chunk = arena->spare;
    if (chunk && chunk->size >= needed) {
        arena->spare = NULL;
    } else {
        size_t size = arena->chunk ? 2 * arena->chunk->size : FIRST_CHUNK_BYTES;
        size = size < LARGEST_USUAL_CHUNK_BYTES ? size : LARGEST_USUAL_CHUNK_BYTES;
        size = size > needed ? size : needed;
        chunk = memory_resize(NULL, sizeof(ArenaChunk) + size, 1);
        chunk->size = size;
        ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    }
    chunk->previous = arena->chunk;
    arena->chunk = chunk;
    arena->used = 0;
}

static void *take(Arena *arena, size_t count, size_t item_size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_size, &bytes) || bytes > SIZE_MAX / 4) {
        memory_exhausted();
    }
    const size_t padded =
        (bytes + RED_ZONE + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->chunk || arena->chunk->size - arena->used < padded) {
        add_chunk(arena, padded);
    }
    void *room = arena->chunk->bytes + arena->used;
    arena->used += padded;
    ASAN_UNPOISON_MEMORY_REGION(room, bytes);
    return room;
}

void *arena_alloc(Arena *arena, size_t count, size_t item_size) {
    return memset(take(arena, count, item_size), 0, count * item_size);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_size) {
    void *copy = take(arena, count, item_size);
    return count ? memcpy(copy, items, count * item_size) : copy;
}

char *arena_string(Arena *arena, const char *text) {
    return arena_substring(arena, text, strlen(text));
}

char *arena_substring(Arena *arena, const char *text, size_t length) {
    char *copy = take(arena, length + 1, 1);
    if (length) {
        memcpy(copy, text, length);
    }
    copy[length] = '\0';
    return copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    char *printed = NULL;
    const int length = vasprintf(&printed, format, arguments);
    if (length < 0) {
        memory_exhausted();
    }
    char *text = arena_substring(arena, printed, (size_t)length);
    free(printed);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

ArenaMark arena_mark(const Arena *arena) {
    return (ArenaMark){arena->chunk, arena->used};
}

void arena_release(Arena *arena, ArenaMark mark) {
    size_t used = arena->used;
    while (arena->chunk != mark.chunk) {
        ArenaChunk *chunk = arena->chunk;
        arena->chunk = chunk->previous;
        used = arena->chunk ? arena->chunk->size : 0;
        if (chunk->size > LARGEST_USUAL_CHUNK_BYTES) {
            free(chunk);
            continue;
        }
        ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
        free(arena->spare);
        arena->spare = chunk;
    }
    if (arena->chunk) {
        ASAN_POISON_MEMORY_REGION(arena->chunk->bytes + mark.used, used - mark.used);
    }
    arena->used = mark.used;
}

void arena_finish(Arena *arena) {
    arena_release(arena, (ArenaMark){0});
    free(arena->spare);
    *arena = (Arena){0};
}

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (items && count < *capacity) {
        return items;
    }
    *capacity = count ? 2 * count : 2;
    void *grown = take(arena, *capacity, item_size);
    return items ? memcpy(grown, items, count * item_size) : grown;
}
