#include "rules/shapes/board.h"

#include "rules/solver/solver.h"

int64_t *board_new(Arena *arena, size_t rows, size_t columns, size_t planes, State *board) {
    const int64_t header[] = {(int64_t)rows, (int64_t)columns};
    const size_t bits = planes * board_plane_bits((State){header, BOARD_HEADER_WORDS});
    const size_t count = BOARD_HEADER_WORDS + bits / BOARD_SQUARES_PER_WORD;
    int64_t *words = ARENA_ARRAY(arena, int64_t, count);
    words[0] = header[0];
    words[1] = header[1];
    *board = (State){words, count};
    return words;
}

static size_t plane_count(State board) {
    const size_t bits = (board.count - BOARD_HEADER_WORDS) * BOARD_SQUARES_PER_WORD;
    return bits == board_plane_bits(board) ? 1 : bits / board_plane_bits(board);
}

// Copies a square's pieces, to a board whose words are `words`.
static void copy_pieces(State from, Cell cell, size_t planes, int64_t *words, size_t square) {
    const State to = {words, BOARD_HEADER_WORDS};
    for (size_t plane = 1; plane < planes; plane++) {
        if (board_has(from, plane * board_plane_bits(from) +
                                (size_t)(cell.row * from.words[1] + cell.column))) {
            board_toggle(words, plane * board_plane_bits(to) + square);
        }
    }
}

// Copies an open square.
static inline void copy_square(State from, Cell cell, size_t planes, int64_t *words, Cell place) {
    const size_t square = (size_t)(place.row * words[1] + place.column);
    board_toggle(words, square);
    if (planes > 1) {
        copy_pieces(from, cell, planes, words, square);
    }
}

State board_transposed(Arena *arena, State board) {
    const size_t planes = plane_count(board);
    State turned;
    int64_t *words = board_new(arena, board_columns(board), board_rows(board), planes, &turned);
    for (size_t square = 0; square < board_area(board); square++) {
        const Cell cell = board_cell(board, square);
        if (board_has(board, square)) {
            copy_square(board, cell, planes, words, (Cell){cell.column, cell.row});
        }
    }
    return turned;
}

// Closes the region around `start` in `words`, which are the board's, and lists its cells.
static size_t take_region(State board, int64_t *words, size_t start, Cell *cells) {
    static const Cell steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    size_t count = 0;
    cells[count++] = board_cell(board, start);
    board_toggle(words, start);
    for (size_t i = 0; i < count; i++) {
        for (size_t step = 0; step < COUNT_OF(steps); step++) {
            const Cell next = {cells[i].row + steps[step].row,
                               cells[i].column + steps[step].column};
            const size_t square = (size_t)(next.row * words[1] + next.column);
            if (next.row >= 0 && next.row < words[0] && next.column >= 0 &&
                next.column < words[1] && board_has(board, square)) {
                board_toggle(words, square);
                cells[count++] = next;
            }
        }
    }
    return count;
}

// The least board that holds the cells, of which the first is in the top row.
static State crop(Arena *arena, State board, const Cell *cells, size_t count) {
    Cell least = cells[0];
    Cell most = cells[0];
    for (size_t i = 1; i < count; i++) {
        least.column = cells[i].column < least.column ? cells[i].column : least.column;
        most.column = cells[i].column > most.column ? cells[i].column : most.column;
        most.row = cells[i].row > most.row ? cells[i].row : most.row;
    }
    const size_t planes = plane_count(board);
    State region;
    int64_t *words = board_new(arena, (size_t)(most.row - least.row + 1),
                               (size_t)(most.column - least.column + 1), planes, &region);
    for (size_t i = 0; i < count; i++) {
        copy_square(board, cells[i], planes, words,
                    (Cell){cells[i].row - least.row, cells[i].column - least.column});
    }
    return region;
}

bool board_regions(Budget *budget, Arena *arena, State board, size_t least_squares,
                   Boards *regions) {
    if (!budget_reserve(budget, board_area(board), sizeof(Cell))) {
        return false;
    }
    int64_t *words = arena_copy(arena, board.words, board.count, sizeof(int64_t));
    const State rest = {words, board.count};
    Cell *cells = memory_new(board_area(board) + 1, sizeof(Cell));
    bool going = budget_spend(budget, board_area(board));
    for (size_t square = 0; going && square < board_area(board); square++) {
        const size_t count = board_has(rest, square) ? take_region(rest, words, square, cells) : 0;
        if (count > 0 && count >= least_squares) {
            ARENA_PUSH(arena, regions, crop(arena, board, cells, count));
            going = budget_spend(budget, regions->items[regions->count - 1].count);
        }
    }
    free(cells);
    return going;
}

typedef struct {
    Budget *budget;
    size_t least_squares;
    MoveVisitor visit;
    void *context;
    Arena arena;
} Splitter;

static bool split_move(void *context, const Move *move) {
    static const int64_t no_board[BOARD_HEADER_WORDS] = {0, 0};
    Splitter *splitter = context;
    const ArenaMark mark = arena_mark(&splitter->arena);
    Boards regions = {0};
    bool going = board_regions(splitter->budget, &splitter->arena, move->results[0],
                               splitter->least_squares, &regions);
    if (regions.count == 0) {
        ARENA_PUSH(&splitter->arena, &regions, (State){no_board, BOARD_HEADER_WORDS});
    }
    const Move split = {.results = regions.items, .result_count = regions.count};
    going = going && splitter->visit(splitter->context, &split);
    arena_release(&splitter->arena, mark);
    return going;
}

bool board_split_moves(const Ruleset *ruleset, Solver *solver, State board, Player player,
                       size_t least_squares, MoveVisitor visit, void *context) {
    Splitter splitter = {solver_budget(solver), least_squares, visit, context, {0}};
    const bool finished =
        ruleset->methods->moves(ruleset, solver, board, player, split_move, &splitter);
    arena_finish(&splitter.arena);
    return finished;
}
