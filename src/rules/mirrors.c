#include "rules/mirrors.h"

#include "base/hash.h"
#include "rules/graphs/hackenbush.h"
#include "rules/partitions/diagram.h"
#include "rules/shapes/board.h"

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, MOST_EDGES_RENUMBERED = 40 };

static State lesser(State first, State second) {
    for (size_t i = 0; i < first.count && i < second.count; i++) {
        if (first.words[i] != second.words[i]) {
            return first.words[i] < second.words[i] ? first : second;
        }
    }
    return first.count <= second.count ? first : second;
}

static State least_flip(Arena *arena, State board) {
    const size_t rows = board_rows(board);
    const size_t columns = board_columns(board);
    State least = board;
    for (unsigned flips = 1; flips <= (FLIP_ROWS | FLIP_COLUMNS); flips++) {
        State flipped;
        int64_t *words = board_new(arena, rows, columns, 1, &flipped);
        for (size_t square = 0; square < rows * columns; square++) {
            const size_t row = square / columns;
            const size_t column = square % columns;
            if (board_has(board, square)) {
                board_toggle(words, (flips & FLIP_ROWS ? rows - 1 - row : row) * columns +
                                        (flips & FLIP_COLUMNS ? columns - 1 - column : column));
            }
        }
        least = lesser(least, flipped);
    }
    return least;
}

// Gives different colours to vertices whose surroundings differ.
static void refine(const Picture *graph, uint64_t *colours) {
    const size_t count = graph->hackenbush.vertex_count;
    for (size_t round = 0; round < count; round++) {
        uint64_t around[MOST_EDGES_RENUMBERED + 1] = {0};
        for (size_t i = 0; i < graph->hackenbush.edge_count; i++) {
            const Edge edge = graph->hackenbush.edges[i];
            around[edge.from] += hash_combine(colours[edge.to], edge.colour);
            around[edge.to] += hash_combine(colours[edge.from], edge.colour);
        }
        for (size_t vertex = 0; vertex < count; vertex++) {
            colours[vertex] = hash_combine(colours[vertex], around[vertex]);
        }
    }
}

// Numbers the vertices by their surroundings alone. Any numbering gives the same graph, so at worst
// two copies of a very regular one stay apart.
static State renumbered(Arena *arena, const Picture *graph) {
    uint64_t colours[MOST_EDGES_RENUMBERED + 1] = {1};
    size_t numbers[MOST_EDGES_RENUMBERED + 1] = {0};
    for (size_t number = 1; number < graph->hackenbush.vertex_count; number++) {
        refine(graph, colours);
        size_t least = 0;
        for (size_t vertex = 1; vertex < graph->hackenbush.vertex_count; vertex++) {
            if (numbers[vertex] == 0 && (least == 0 || colours[vertex] < colours[least])) {
                least = vertex;
            }
        }
        numbers[least] = number;
        colours[least] = hash_combine(colours[least], number);
    }
    int64_t *words = ARENA_ARRAY(arena, int64_t, graph->hackenbush.edge_count);
    for (size_t i = 0; i < graph->hackenbush.edge_count; i++) {
        const Edge edge = graph->hackenbush.edges[i];
        words[i] = edge_word((Edge){numbers[edge.from], numbers[edge.to], edge.colour});
    }
    return (State){words, graph->hackenbush.edge_count};
}

static bool is_split_board(Part part, const Picture *picture) {
    return (picture->kind == PICTURE_GRID || picture->kind == PICTURE_STRIP ||
            picture->kind == PICTURE_BOARD) &&
           part.ruleset->methods->regions;
}

static State chosen_mirror(Arena *arena, Part part, const Picture *picture) {
    if (picture->kind == PICTURE_HACKENBUSH && part.state.count <= MOST_EDGES_RENUMBERED) {
        return renumbered(arena, picture);
    }
    if (picture->kind == PICTURE_CELLS && part.ruleset->methods->name == diagram_name) {
        return lesser(part.state,
                      runs_conjugate(part.state, ARENA_ARRAY(arena, int64_t, part.state.count)));
    }
    // Pieces may have a direction of travel, which a reflection would reverse.
    if (picture->kind == PICTURE_GRID && is_split_board(part, picture) && !picture->grid.pieces) {
        return least_flip(arena, part.state);
    }
    return part.state;
}

bool position_choose_mirror(Solver *solver, Arena *arena, Position *position) {
    Part *parts = arena_copy(arena, position->parts, position->count, sizeof *parts);
    position->parts = parts;
    for (size_t i = 0; i < position->count; i++) {
        Picture picture;
        if (!part_picture(solver, arena, parts[i], &picture)) {
            return false;
        }
        parts[i].state = chosen_mirror(arena, parts[i], &picture);
    }
    return true;
}

bool position_drop_dead_squares(Solver *solver, Arena *arena, Position *position) {
    VECTOR(Part) live = {0};
    for (size_t i = 0; i < position->count; i++) {
        const Part part = position->parts[i];
        Picture picture;
        StateList regions = {0};
        if (!part_picture(solver, arena, part, &picture)) {
            return false;
        }
        if (!is_split_board(part, &picture)) {
            ARENA_PUSH(arena, &live, part);
        } else if (!part.ruleset->methods->regions(part.ruleset, solver, arena, part.state,
                                                   &regions)) {
            return false;
        }
        for (size_t j = 0; j < regions.count; j++) {
            ARENA_PUSH(arena, &live, (Part){.ruleset = part.ruleset, .state = regions.items[j]});
        }
    }
    *position = (Position){live.items, live.count, position->misere};
    return true;
}
