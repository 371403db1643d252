#include "rules/mirrors.h"

#include "base/hash.h"
#include "rules/game_graph.h"
#include "rules/graphs/hackenbush.h"
#include "rules/partitions/diagram.h"
#include "rules/shapes/board.h"

#include <string.h>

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

// The games that split their boards into regions do so in `search_moves`.
static bool is_split_board(Part part, const Picture *picture) {
    return (picture->kind == PICTURE_GRID || picture->kind == PICTURE_STRIP) &&
           part.ruleset->methods->search_moves;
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

typedef struct {
    Solver *solver;
    Arena *arena;
    Position position;
    size_t part; // the one being moved in
    Positions *options;
} OptionWalk;

static void add_option(const OptionWalk *walk, const Part *results, size_t count) {
    const Position before = walk->position;
    Part *parts = ARENA_ARRAY(walk->arena, Part, before.count - 1 + count);
    for (size_t i = 0; i < before.count; i++) {
        if (i != walk->part) {
            parts[i < walk->part ? i : i + count - 1] = before.parts[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        parts[walk->part + i] = results[i];
    }
    ARENA_PUSH(walk->arena, walk->options,
               (Position){parts, before.count - 1 + count, before.misere});
}

static bool add_live_regions(void *context, const Move *move) {
    const OptionWalk *walk = context;
    VECTOR(Part) live = {0};
    for (size_t i = 0; i < move->result_count; i++) {
        const Part region = {.ruleset = walk->position.parts[walk->part].ruleset,
                             .state = state_copy(walk->arena, move->results[i])};
        size_t moves = 0;
        for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
            if (!position_count_moves(walk->solver, position_of_part(&region), player, 0, &moves)) {
                return false;
            }
        }
        if (moves > 0) {
            ARENA_PUSH(walk->arena, &live, region);
        }
    }
    add_option(walk, live.items, live.count);
    return true;
}

bool position_live_options(Solver *solver, Arena *arena, Position position, Player player,
                           Positions *options) {
    OptionWalk walk = {solver, arena, position, 0, options};
    bool ok = true;
    for (; ok && walk.part < position.count; walk.part++) {
        const Part part = position.parts[walk.part];
        Picture picture;
        PositionMoves moves = {0};
        ok = part_picture(solver, arena, part, &picture) &&
             (is_split_board(part, &picture)
                  ? part.ruleset->methods->search_moves(part.ruleset, solver, part.state, player,
                                                        add_live_regions, &walk)
                  : position_moves(solver, arena, position_of_part(&part), player, &moves));
        for (size_t i = 0; i < moves.count; i++) {
            add_option(&walk, moves.items[i].results, moves.items[i].result_count);
        }
    }
    return ok;
}
