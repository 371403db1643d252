// The state of a game on a partition: each distinct part, largest first, followed by the number of
// rows that have it. A long thin diagram is then a few words.
#pragma once

#include "rules/ruleset.h"

static inline size_t runs_count(State state) {
    return state.count / 2;
}

// 0 past the last run.
static inline int64_t runs_part(State state, size_t run) {
    return 2 * run < state.count ? state.words[2 * run] : 0;
}

static inline int64_t runs_length(State state, size_t run) {
    return state.words[2 * run + 1];
}

// Writes a state from the top row down, into words that have room for it.
typedef struct {
    int64_t *words;
    size_t count;
} RunWriter;

static inline RunWriter runs_start(int64_t *room) {
    return (RunWriter){room, 0};
}

// Adds nothing if either number is 0.
static inline void runs_add(RunWriter *writer, int64_t part, int64_t length) {
    if (part == 0 || length == 0) {
        return;
    }
    if (writer->count > 0 && writer->words[writer->count - 2] == part) {
        writer->words[writer->count - 1] += length;
        return;
    }
    writer->words[writer->count++] = part;
    writer->words[writer->count++] = length;
}

static inline State runs_written(RunWriter writer) {
    return (State){writer.words, writer.count};
}

// Room for the results of moves, which is on the stack unless the diagram has many corners.
enum { RUN_ROOM_WORDS = 64 };
typedef struct {
    int64_t *words;
    int64_t small[RUN_ROOM_WORDS];
} RunRoom;

static inline void run_room_init(RunRoom *room, size_t words) {
    room->words = words <= RUN_ROOM_WORDS ? room->small : memory_new(words, sizeof(int64_t));
}

static inline void run_room_finish(RunRoom *room) {
    if (room->words != room->small) {
        free(room->words);
    }
}

// These write a state no longer than the one given. The row is any one of that run.
State runs_remove_row(State state, size_t run, int64_t *room);
State runs_remove_column(State state, int64_t column, int64_t *room);
State runs_conjugate(State state, int64_t *room);

// Whether every cell of `inner` is in `outer`.
bool runs_contain(State outer, State inner);

State runs_from_partition(Arena *arena, Partition partition);
Partition runs_to_partition(Arena *arena, State state);
