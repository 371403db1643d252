#include "figures/kinds/order_poset.h"

#include "base/limits.h"

#include <glib.h>

enum { WORD_BITS = 64 };

// A row of bits for each element, which marks those below it.
typedef struct {
    size_t count;
    size_t stride;
    uint64_t *bits;
} Below;

static bool is_below(const Below *below, size_t lower, size_t upper) {
    return below->bits[upper * below->stride + lower / WORD_BITS] >> lower % WORD_BITS & 1U;
}

static void set_below(const Below *below, size_t lower, size_t upper) {
    below->bits[upper * below->stride + lower / WORD_BITS] |= UINT64_C(1) << lower % WORD_BITS;
}

static size_t find_element(const Poset *poset, const PosetElement *wanted) {
    size_t i = 0;
    while (i < poset->elements.count &&
           (poset->elements.items[i].game != wanted->game ||
            partition_order(poset->elements.items[i].partition, wanted->partition) != 0)) {
        i++;
    }
    return i;
}

static bool add_entry(Figure *figure, Poset *poset, const Entry *entry) {
    PosetElement element = {.game = GAME_NONE};
    if (entry->value.kind == VALUE_PARTITION) {
        element.partition = entry->value.partition;
    } else if (!value_to_game(figure->interpreter, entry->value, entry->span, &element.game)) {
        return false;
    }
    const size_t index = find_element(poset, &element);
    if (index == MOST_NETWORK_NODES) {
        return diagnostics_error(figure->diagnostics, entry->span,
                                 "an 'order' can show at most %s different things",
                                 WITH_COMMAS(MOST_NETWORK_NODES));
    }
    if (index == poset->elements.count) {
        ARENA_PUSH(figure->arena, &poset->elements, element);
    }
    ARENA_PUSH(figure->arena, &poset->elements.items[index].entries, *entry);
    return budget_spend(figure->budget, index);
}

// An element, with its negative or its conjugate.
typedef struct {
    PosetElement element;
    PosetElement twin;
    double tilt; // of a partition: the sum over its cells of column less row
} Pair;

static bool make_pair(Figure *figure, PosetElement element, Pair *pair) {
    *pair = (Pair){.element = element, .twin.game = GAME_NONE};
    if (element.game != GAME_NONE) {
        pair->twin.game = game_negate(figure->engine, element.game);
        return pair->twin.game != GAME_NONE;
    }
    for (size_t row = 0; row < element.partition.rows; row++) {
        const double part = (double)element.partition.parts[row];
        pair->tilt += part * ((part - 1) / 2 - (double)row);
    }
    // No diagram that wide is drawn beside its conjugate.
    return partition_columns(element.partition) > MOST_NETWORK_NODES ||
           partition_conjugate(figure->budget, figure->arena, element.partition,
                               &pair->twin.partition);
}

// The order in which a layer starts. A value and its negative come at the same place in theirs, and
// conjugates at opposite places, with flat shapes to the right.
static int compare_pairs(const void *first, const void *second, void *engine) {
    const Pair *pairs[] = {first, second};
    if (pairs[0]->element.game != GAME_NONE) {
        Game lesser[2];
        for (size_t i = 0; i < 2; i++) {
            const Game game = pairs[i]->element.game;
            const Game twin = pairs[i]->twin.game;
            lesser[i] = game_order(engine, game, twin) < 0 ? game : twin;
        }
        const int order = game_order(engine, lesser[0], lesser[1]);
        return order ? order : game_order(engine, pairs[0]->element.game, pairs[1]->element.game);
    }
    if (pairs[0]->tilt != pairs[1]->tilt) {
        return pairs[0]->tilt < pairs[1]->tilt ? -1 : 1;
    }
    const int order = pairs[0]->tilt < 0
                          ? partition_order(pairs[1]->twin.partition, pairs[0]->twin.partition)
                          : 0;
    return order ? order
                 : partition_order(pairs[0]->element.partition, pairs[1]->element.partition);
}

static bool sort_and_pair(Figure *figure, Poset *poset) {
    const size_t count = poset->elements.count;
    Pair *pairs = ARENA_ARRAY(figure->arena, Pair, count);
    for (size_t i = 0; i < count; i++) {
        if (!make_pair(figure, poset->elements.items[i], &pairs[i])) {
            return false;
        }
    }
    memory_sort(pairs, count, sizeof *pairs, compare_pairs, figure->engine);
    for (size_t i = 0; i < count; i++) {
        poset->elements.items[i] = pairs[i].element;
    }
    size_t *twins = ARENA_ARRAY(figure->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        twins[i] = find_element(poset, &pairs[i].twin);
    }
    poset->twins = twins;
    for (size_t i = 0; i < count; i++) {
        poset->twins = twins[i] < count && twins[twins[i]] == i ? poset->twins : NULL;
    }
    return true;
}

static bool contains(Partition outer, Partition inner) {
    size_t row = 0;
    while (row < inner.rows && inner.parts[row] <= partition_part(outer, (int64_t)row)) {
        row++;
    }
    return row == inner.rows;
}

static bool compare_all(Figure *figure, const Poset *poset, const Below *below) {
    for (size_t i = 0; i < below->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const PosetElement *one = &poset->elements.items[i];
            const PosetElement *two = &poset->elements.items[j];
            Relation relation = RELATION_CONFUSED;
            if (!budget_spend(figure->budget, 1 + one->partition.rows) ||
                (one->game != GAME_NONE &&
                 !game_compare(figure->engine, one->game, two->game, &relation))) {
                return false;
            }
            const bool are_shapes = one->game == GAME_NONE;
            if (are_shapes ? contains(two->partition, one->partition) : relation == RELATION_LESS) {
                set_below(below, i, j);
            } else if (are_shapes ? contains(one->partition, two->partition)
                                  : relation == RELATION_GREATER) {
                set_below(below, j, i);
            }
        }
    }
    return true;
}

// An element covers those below it that are below nothing else below it.
static bool find_covers(Figure *figure, Poset *poset, const Below *below) {
    const Below further = {1, below->stride, ARENA_ARRAY(figure->arena, uint64_t, below->stride)};
    for (size_t upper = 0; upper < below->count; upper++) {
        memset(further.bits, 0, further.stride * sizeof *further.bits);
        for (size_t middle = 0; middle < below->count; middle++) {
            const size_t words = is_below(below, middle, upper) ? below->stride : 0;
            for (size_t word = 0; word < words; word++) {
                further.bits[word] |= below->bits[middle * below->stride + word];
            }
        }
        for (size_t lower = 0; lower < below->count; lower++) {
            if (is_below(below, lower, upper) && !is_below(&further, lower, 0)) {
                ARENA_PUSH(figure->arena, &poset->covers, (Link){upper, lower, NULL});
            }
        }
        if (!budget_spend(figure->budget, below->count)) {
            return false;
        }
    }
    return true;
}

// Twice the level that is midway between the highest and the lowest that each element could take,
// so that a value and its negative stand equally far from the middle. Half levels move outwards.
static void find_levels(Arena *arena, const Poset *poset, int64_t *levels) {
    const size_t count = poset->elements.count;
    int64_t *above = ARENA_ARRAY(arena, int64_t, count);
    int64_t *beneath = ARENA_ARRAY(arena, int64_t, count);
    int64_t height = 0;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < poset->covers.count; i++) {
            const Link cover = poset->covers.items[i];
            has_grown = has_grown || above[cover.to] <= above[cover.from] ||
                        beneath[cover.from] <= beneath[cover.to];
            above[cover.to] = MAX(above[cover.to], above[cover.from] + 1);
            beneath[cover.from] = MAX(beneath[cover.from], beneath[cover.to] + 1);
            height = MAX(height, above[cover.to]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        levels[i] = above[i] + height - beneath[i];
        if (levels[i] % 2 != 0 && levels[i] != height) {
            levels[i] += levels[i] < height ? -1 : 1;
        }
    }
}

// Partitions of one size share a layer.
static void find_ranks(Arena *arena, Poset *poset) {
    const size_t count = poset->elements.count;
    int64_t *levels = ARENA_ARRAY(arena, int64_t, count);
    if (poset->elements.items[0].game != GAME_NONE) {
        find_levels(arena, poset, levels);
    } else {
        for (size_t i = 0; i < count; i++) {
            levels[i] = -partition_size(poset->elements.items[i].partition);
        }
    }
    int64_t *sorted = arena_copy(arena, levels, count, sizeof *levels);
    integers_sort(sorted, count);
    size_t *ranks = ARENA_ARRAY(arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; sorted[j] < levels[i]; j++) {
            ranks[i] += sorted[j] != sorted[j + 1];
        }
    }
    poset->ranks = ranks;
}

bool poset_find(Figure *figure, Entries entries, Poset *poset) {
    for (size_t i = 0; i < entries.count; i++) {
        if (!add_entry(figure, poset, &entries.items[i])) {
            return false;
        }
    }
    Below below = {poset->elements.count, poset->elements.count / WORD_BITS + 1, NULL};
    below.bits = ARENA_ARRAY(figure->arena, uint64_t, below.count * below.stride);
    if (!sort_and_pair(figure, poset) || !compare_all(figure, poset, &below) ||
        !find_covers(figure, poset, &below)) {
        return figure_fail(figure, entries.items[0].span);
    }
    find_ranks(figure->arena, poset);
    return true;
}
