// The states of an author's ruleset, as words for the solver and as pictures.
#include "base/limits.h"
#include "lang/eval/author_ruleset.h"
#include "rules/shapes/simple_graph.h"

#include <string.h>

// A heap is its own word. Any other number is a tag, its numerator and its denominator. A
// partition, a list, a board or a graph is a tag, a count, then its contents.
enum { TAG_GRAPH = -5, TAG_BOARD = -4, TAG_NUMBER = -3, TAG_PARTITION = -2, TAG_LIST = -1 };

static bool is_heap(Value value) {
    return value.kind == VALUE_NUMBER && number_is_small_integer(value.number) &&
           value.number.numerator >= 0;
}

static bool fits_in_a_game(Number number) {
    return number.denominator &&
           !((llabs(number.numerator) | number.denominator) >> LIMIT_GAME_BITS);
}

const char *author_state_fault(Arena *arena, Value value) {
    switch (value.kind) {
    case VALUE_NUMBER:
        return fits_in_a_game(value.number)
                   ? NULL
                   : arena_printf(
                         arena, "a number in a state has at most %d bits above and below the line",
                         LIMIT_GAME_BITS);
    case VALUE_PARTITION:
    case VALUE_BOARD:
    case VALUE_GRAPH:
        return NULL;
    case VALUE_LIST:
        for (size_t index = 0; index < value.list.count; index++) {
            const char *fault = author_state_fault(arena, value.list.items[index]);
            if (fault) {
                return fault;
            }
        }
        return NULL;
    default:
        return "a state is a number, a partition, a board, a graph or a list of them";
    }
}

int64_t author_state_depth(Value value) {
    if (value.kind == VALUE_NUMBER) {
        return value.number.numerator < 0 ? -value.number.numerator / value.number.denominator : 0;
    }
    int64_t deepest = 0;
    for (size_t index = 0; value.kind == VALUE_LIST && index < value.list.count; index++) {
        const int64_t depth = author_state_depth(value.list.items[index]);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

static size_t count_words(Value value) {
    if (value.kind == VALUE_NUMBER) {
        return is_heap(value) ? 1 : 3;
    }
    if (value.kind == VALUE_PARTITION) {
        return 2 + value.partition.rows;
    }
    if (value_is_shape(value)) {
        return 2 + value.shape.count;
    }
    size_t count = 2;
    for (size_t index = 0; index < value.list.count; index++) {
        count += count_words(value.list.items[index]);
    }
    return count;
}

// Gives the end of what it wrote.
static int64_t *encode(Value value, int64_t *words) {
    if (is_heap(value)) {
        *words++ = value.number.numerator;
    } else if (value.kind == VALUE_NUMBER) {
        *words++ = TAG_NUMBER;
        *words++ = value.number.numerator;
        *words++ = value.number.denominator;
    } else if (value.kind == VALUE_PARTITION) {
        *words++ = TAG_PARTITION;
        *words++ = (int64_t)value.partition.rows;
        for (size_t row = 0; row < value.partition.rows; row++) {
            *words++ = value.partition.parts[row];
        }
    } else if (value_is_shape(value)) {
        *words++ = value.kind == VALUE_BOARD ? TAG_BOARD : TAG_GRAPH;
        *words++ = (int64_t)value.shape.count;
        memcpy(words, value.shape.words, value.shape.count * sizeof *words);
        words += value.shape.count;
    } else {
        *words++ = TAG_LIST;
        *words++ = (int64_t)value.list.count;
        for (size_t index = 0; index < value.list.count; index++) {
            words = encode(value.list.items[index], words);
        }
    }
    return words;
}

State author_state_encode(Arena *arena, Value value) {
    const size_t count = count_words(value);
    int64_t *words = ARENA_ARRAY(arena, int64_t, count);
    encode(value, words);
    return (State){words, count};
}

static Value decode(Arena *arena, const int64_t **cursor) {
    const int64_t tag = *(*cursor)++;
    if (tag >= 0) {
        return value_from_integer(tag);
    }
    if (tag == TAG_NUMBER) {
        *cursor += 2;
        return value_from_number(
            (Number){.numerator = (*cursor)[-2], .denominator = (*cursor)[-1]});
    }
    const size_t count = (size_t) * (*cursor)++;
    if (tag == TAG_PARTITION) {
        *cursor += count;
        return value_from_partition((Partition){*cursor - count, count});
    }
    if (tag != TAG_LIST) {
        *cursor += count;
        return (Value){.kind = tag == TAG_BOARD ? VALUE_BOARD : VALUE_GRAPH,
                       .shape = {*cursor - count, count}};
    }
    Value *items = ARENA_ARRAY(arena, Value, count);
    for (size_t index = 0; index < count; index++) {
        items[index] = decode(arena, cursor);
    }
    return (Value){.kind = VALUE_LIST, .list = {items, count}};
}

Value author_state_decode(Arena *arena, State state) {
    return decode(arena, &state.words);
}

Picture author_state_picture(Arena *arena, Value state) {
    if (state.kind == VALUE_PARTITION || value_is_shape(state)) {
        return value_picture(arena, state);
    }
    const Values items = state.kind == VALUE_LIST ? state.list : (Values){&state, 1};
    int64_t *sizes = ARENA_ARRAY(arena, int64_t, items.count);
    for (size_t index = 0; index < items.count; index++) {
        if (!is_heap(items.items[index])) {
            return (Picture){.kind = PICTURE_NONE};
        }
        sizes[index] = items.items[index].number.numerator;
    }
    return (Picture){.kind = PICTURE_HEAPS, .heaps = {sizes, items.count}};
}

Value author_state_tidy(Arena *arena, Value state) {
    if (state.kind == VALUE_GRAPH) {
        state.shape = simple_graph_tidy(arena, state.shape);
    } else if (state.kind == VALUE_LIST) {
        Value *items = arena_copy(arena, state.list.items, state.list.count, sizeof *items);
        for (size_t index = 0; index < state.list.count; index++) {
            items[index] = author_state_tidy(arena, items[index]);
        }
        state.list.items = items;
    }
    return state;
}
