#include "lang/builtins/draws.h"

#include "base/digest.h"

#include <glib.h>
#include <inttypes.h>

enum { MOST_ORDERED_IN_TURN = 8, HEX_DIGITS = 15 };

// The first 60 bits of the SHA-256 of "SEED NAME DRAW ROUND STEP", modulo `count`.
static size_t below(Draw draw, size_t round, size_t step, size_t count) {
    g_autofree char *text = g_strdup_printf("%" PRIu64 " %s %" PRIu32 " %zu %zu", draw.seed,
                                            draw.name, draw.count, round, step);
    Digest digest = digest_of(text, strlen(text));
    digest.hex[HEX_DIGITS] = '\0';
    return (size_t)(g_ascii_strtoull(digest.hex, NULL, 16) % count);
}

static size_t *in_order(Arena *arena, size_t count) {
    size_t *order = ARENA_ARRAY(arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        order[i] = i;
    }
    return order;
}

static void swap(size_t *order, size_t first, size_t second) {
    const size_t kept = order[first];
    order[first] = order[second];
    order[second] = kept;
}

// The first steps of a Fisher–Yates shuffle.
static size_t *shuffled(Arena *arena, Draw draw, size_t round, size_t count, size_t steps) {
    size_t *order = in_order(arena, count);
    for (size_t i = 0; i < steps; i++) {
        swap(order, i, i + below(draw, round, i, count - i));
    }
    return order;
}

size_t draw_index(Draw draw, size_t count) {
    Arena arena = {0};
    const size_t place = (draw.version - 1) % count;
    const size_t index =
        shuffled(&arena, draw, (draw.version - 1) / count, count, place + 1)[place];
    arena_finish(&arena);
    return index;
}

size_t *draw_order(Arena *arena, Draw draw, size_t count) {
    if (count > MOST_ORDERED_IN_TURN) {
        return shuffled(arena, draw, draw.version - 1, count, count);
    }
    size_t orders = 1;
    for (size_t i = 2; i <= count; i++) {
        orders *= i;
    }
    size_t *order = in_order(arena, count);
    for (size_t i = 0, rank = draw_index(draw, orders); i < count; rank /= count - i, i++) {
        swap(order, i, i + rank % (count - i));
    }
    return order;
}
