// The states of an author's ruleset, as words for the solver and as pictures.
#include "base/limits.h"
#include "lang/author_ruleset.h"

// A heap is its own word. A partition or a list is one of these tags, a count, then its contents.
enum { TAG_PARTITION = -2, TAG_LIST = -1, MOST_MARKED_CELLS = 10000 };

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
        return (Picture){.kind = PICTURE_CELLS, .cells = {partition_copy(arena, state.partition)}};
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

static Mark mark_tokens(Arena *arena, Picture before, Picture after) {
    if (before.heaps.count != after.heaps.count) {
        return (Mark){.kind = MARK_NONE};
    }
    VECTOR(Take) takes = {0};
    for (size_t heap = 0; heap < before.heaps.count; heap++) {
        const int64_t taken = before.heaps.sizes[heap] - after.heaps.sizes[heap];
        if (taken < 0) {
            return (Mark){.kind = MARK_NONE};
        }
        if (taken > 0) {
            ARENA_PUSH(arena, &takes, (Take){.heap = heap, .count = taken});
        }
    }
    return (Mark){
        .kind = takes.count ? MARK_TOKENS : MARK_NONE, .count = takes.count, .takes = takes.items};
}

// Removing a row first changes the last row of its length, and removing a column changes the first.
static Mark mark_line(Arena *arena, Partition before, Partition after) {
    size_t row = 0;
    while (row < after.rows && before.parts[row] == after.parts[row]) {
        row++;
    }
    if (partition_order(partition_remove_row(arena, before, row), after) == 0) {
        return (Mark){.kind = MARK_ROW, .index = row};
    }
    const int64_t height = partition_size(before) - partition_size(after);
    const int64_t column = partition_part(before, height - 1) - 1;
    if (column >= 0 &&
        partition_order(partition_remove_column(arena, before, column), after) == 0) {
        return (Mark){.kind = MARK_COLUMN, .index = (size_t)column};
    }
    return (Mark){.kind = MARK_NONE};
}

static Mark mark_cells(Arena *arena, Partition before, Partition after) {
    const int64_t taken = partition_size(before) - partition_size(after);
    bool is_inside = taken > 0 && after.rows <= before.rows;
    for (size_t row = 0; is_inside && row < after.rows; row++) {
        is_inside = after.parts[row] <= before.parts[row];
    }
    if (!is_inside) {
        return (Mark){.kind = MARK_NONE};
    }
    // One cell is better shown as itself than as a short row or column.
    const Mark line = taken > 1 ? mark_line(arena, before, after) : (Mark){.kind = MARK_NONE};
    if (line.kind != MARK_NONE || taken > MOST_MARKED_CELLS) {
        return line;
    }
    VECTOR(Cell) cells = {0};
    for (int64_t row = 0; row < (int64_t)before.rows; row++) {
        for (int64_t column = partition_part(after, row); column < before.parts[row]; column++) {
            ARENA_PUSH(arena, &cells, (Cell){row, column});
        }
    }
    return (Mark){.kind = MARK_CELLS, .count = cells.count, .cells = cells.items};
}

Mark author_state_mark(Arena *arena, Value before, Value after) {
    if (before.kind == VALUE_PARTITION && after.kind == VALUE_PARTITION) {
        return mark_cells(arena, before.partition, after.partition);
    }
    const Picture pictures[] = {author_state_picture(arena, before),
                                author_state_picture(arena, after)};
    return pictures[0].kind == PICTURE_HEAPS && pictures[1].kind == PICTURE_HEAPS
               ? mark_tokens(arena, pictures[0], pictures[1])
               : (Mark){.kind = MARK_NONE};
}
