// A bump allocator. Everything taken from an arena lives until the arena is finished, or is
// released to an earlier mark. All zeros is an empty arena.
#pragma once

#include "base/memory.h"

#include <stdarg.h>

typedef struct ArenaChunk ArenaChunk;

typedef struct {
    ArenaChunk *chunk;
    size_t used;       // bytes taken from `chunk`
    ArenaChunk *spare; // kept so that a mark and release in a loop does not call malloc
} Arena;

typedef struct {
    ArenaChunk *chunk;
    size_t used;
} ArenaMark;

void arena_finish(Arena *arena);

// Zeroed room for `count` items, aligned for any type. Never NULL, even for no items.
void *arena_alloc(Arena *arena, size_t count, size_t item_size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, type) ((type *)arena_alloc(arena, 1, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_size);
char *arena_string(Arena *arena, const char *text);
char *arena_substring(Arena *arena, const char *text, size_t length);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments);

ArenaMark arena_mark(const Arena *arena);
void arena_release(Arena *arena, ArenaMark mark);

// VECTOR_PUSH for a vector that lives in an arena.
#define ARENA_PUSH(arena, vector, ...)                                                             \
    ((vector)->items = arena_make_room(arena, (vector)->items, (vector)->count,                    \
                                       &(vector)->capacity, sizeof(*(vector)->items)),             \
     (vector)->items[(vector)->count] = (__VA_ARGS__), (void)(vector)->count++)
void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));
