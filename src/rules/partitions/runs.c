#include "rules/partitions/runs.h"

State runs_remove_row(State state, size_t run, int64_t *room) {
    size_t count = 0;
    for (size_t i = 0; i < runs_count(state); i++) {
        const int64_t length = runs_length(state, i) - (i == run);
        room[count] = state.words[2 * i];
        room[count + 1] = length;
        count += length > 0 ? 2 : 0;
    }
    return (State){room, count};
}

State runs_remove_column(State state, int64_t column, int64_t *room) {
    RunWriter writer = runs_start(room);
    for (size_t i = 0; i < runs_count(state); i++) {
        const int64_t part = state.words[2 * i];
        runs_add(&writer, part - (part > column), runs_length(state, i));
    }
    return runs_written(writer);
}

State runs_conjugate(State state, int64_t *room) {
    int64_t rows = 0;
    for (size_t i = 0; i < runs_count(state); i++) {
        rows += runs_length(state, i);
        room[state.count - 2 * i - 2] = rows;
        room[state.count - 2 * i - 1] = runs_part(state, i) - runs_part(state, i + 1);
    }
    return (State){room, state.count};
}

static int64_t runs_rows(State state) {
    int64_t rows = 0;
    for (size_t i = 0; i < runs_count(state); i++) {
        rows += runs_length(state, i);
    }
    return rows;
}

// It is enough that each corner of the inner diagram is in the outer.
bool runs_contain(State outer, State inner) {
    size_t outer_run = 0;
    int64_t outer_rows = 0;
    int64_t inner_rows = 0;
    for (size_t i = 0; i < runs_count(inner); i++) {
        inner_rows += runs_length(inner, i);
        while (runs_part(outer, outer_run) >= runs_part(inner, i) &&
               outer_run < runs_count(outer)) {
            outer_rows += runs_length(outer, outer_run++);
        }
        if (outer_rows < inner_rows) {
            return false;
        }
    }
    return true;
}

State runs_from_partition(Arena *arena, Partition partition) {
    size_t corners = 0;
    for (size_t row = 0; row < partition.rows; row++) {
        corners += partition_row_has_corner(partition, row);
    }
    RunWriter writer = runs_start(ARENA_ARRAY(arena, int64_t, 2 * corners));
    for (size_t row = 0; row < partition.rows; row++) {
        runs_add(&writer, partition.parts[row], 1);
    }
    return runs_written(writer);
}

Partition runs_to_partition(Arena *arena, State state) {
    int64_t *parts = ARENA_ARRAY(arena, int64_t, (size_t)runs_rows(state));
    size_t rows = 0;
    for (size_t i = 0; i < runs_count(state); i++) {
        for (int64_t row = 0; row < runs_length(state, i); row++) {
            parts[rows++] = runs_part(state, i);
        }
    }
    return (Partition){parts, rows};
}
