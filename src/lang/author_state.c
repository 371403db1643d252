// The states of an author's ruleset, as words for the solver and as pictures.
#include "base/limits.h"
#include "lang/author_ruleset.h"

// A heap is its own word. A partition or a list is one of these tags, a count, then its contents.
enum { TAG_PARTITION = -2, TAG_LIST = -1 };

const char *author_state_fault(Value value) {
    switch (value.kind) {
    case VALUE_NUMBER:
        if (number_sign(value.number) < 0) {
            return "a heap cannot be negative";
        }
        if (!number_is_integer(value.number)) {
            return "a heap is a whole number";
        }
        return !number_is_small_integer(value.number) || value.number.numerator >> LIMIT_GAME_BITS
                   ? "a heap has at most 62 bits"
                   : NULL;
    case VALUE_PARTITION:
        return NULL;
    case VALUE_LIST:
        for (size_t index = 0; index < value.list.count; index++) {
            const char *fault = author_state_fault(value.list.items[index]);
            if (fault) {
                return fault;
            }
        }
        return NULL;
    default:
        return "a state is a number, a partition or a list of them";
    }
}

static size_t count_words(Value value) {
    if (value.kind != VALUE_LIST) {
        return value.kind == VALUE_NUMBER ? 1 : 2 + value.partition.rows;
    }
    size_t count = 2;
    for (size_t index = 0; index < value.list.count; index++) {
        count += count_words(value.list.items[index]);
    }
    return count;
}

// Gives the end of what it wrote.
static int64_t *encode(Value value, int64_t *words) {
    if (value.kind == VALUE_NUMBER) {
        *words++ = value.number.numerator;
    } else if (value.kind == VALUE_PARTITION) {
        *words++ = TAG_PARTITION;
        *words++ = (int64_t)value.partition.rows;
        for (size_t row = 0; row < value.partition.rows; row++) {
            *words++ = value.partition.parts[row];
        }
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
    const size_t count = (size_t) * (*cursor)++;
    if (tag == TAG_PARTITION) {
        *cursor += count;
        return value_from_partition((Partition){*cursor - count, count});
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
    if (state.kind == VALUE_PARTITION) {
        return (Picture){.kind = PICTURE_CELLS,
                         .cells = {.shape = partition_copy(arena, state.partition)}};
    }
    const Values items = state.kind == VALUE_LIST ? state.list : (Values){&state, 1};
    int64_t *sizes = ARENA_ARRAY(arena, int64_t, items.count);
    for (size_t index = 0; index < items.count; index++) {
        if (items.items[index].kind != VALUE_NUMBER) {
            return (Picture){.kind = PICTURE_NONE};
        }
        sizes[index] = items.items[index].number.numerator;
    }
    return (Picture){.kind = PICTURE_HEAPS, .heaps = {sizes, items.count}};
}
