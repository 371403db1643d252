// Domineering: Left covers two empty squares one above the other, and Right two side by side.
//
// A state is the number of rows, the number of columns, and then a bit for each empty square, row
// by row.
#include "base/limits.h"
#include "rules/grids/bitboard.h"
#include "rules/grids/grids.h"
#include "rules/solver/solver.h"
#include "rules/spelling.h"

#include <string.h>

enum { HEADER_WORDS = 2, SQUARES_PER_WORD = 64 };

typedef VECTOR(State) States;

static size_t rows_of(State board) {
    return (size_t)board.words[0];
}

static size_t columns_of(State board) {
    return (size_t)board.words[1];
}

static size_t area_of(State board) {
    return rows_of(board) * columns_of(board);
}

static bool is_empty(State board, size_t square) {
    const uint64_t word = (uint64_t)board.words[HEADER_WORDS + square / SQUARES_PER_WORD];
    return word >> square % SQUARES_PER_WORD & 1;
}

static void toggle_square(int64_t *words, size_t square) {
    words[HEADER_WORDS + square / SQUARES_PER_WORD] ^=
        (int64_t)(UINT64_C(1) << square % SQUARES_PER_WORD);
}

// Makes `board` one with every square blocked, and gives its words to open them with.
static int64_t *blocked_board(Arena *arena, size_t rows, size_t columns, State *board) {
    const size_t count = HEADER_WORDS + (rows * columns + SQUARES_PER_WORD - 1) / SQUARES_PER_WORD;
    int64_t *words = ARENA_ARRAY(arena, int64_t, count);
    words[0] = (int64_t)rows;
    words[1] = (int64_t)columns;
    *board = (State){words, count};
    return words;
}

static Cell cell_of(State board, size_t square) {
    return (Cell){(int64_t)(square / columns_of(board)), (int64_t)(square % columns_of(board))};
}

static bool domineering_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                              MoveVisitor visit, void *context) {
    (void)ruleset;
    const size_t reach = player == PLAYER_LEFT ? columns_of(state) : 1;
    int64_t *words = memory_new(state.count, sizeof(int64_t));
    const State result = {words, state.count};
    bool going = budget_spend(solver_budget(solver), area_of(state));
    for (size_t first = 0; going && first + reach < area_of(state); first++) {
        const Cell cells[] = {cell_of(state, first), cell_of(state, first + reach)};
        if (is_empty(state, first) && is_empty(state, first + reach) &&
            (player == PLAYER_LEFT || cells[0].row == cells[1].row)) {
            memcpy(words, state.words, state.count * sizeof(int64_t));
            toggle_square(words, first);
            toggle_square(words, first + reach);
            const Move move = {&result, 1, {.kind = MARK_CELLS, .count = 2, .cells = cells}};
            going = budget_spend(solver_budget(solver), state.count) && visit(context, &move);
        }
    }
    free(words);
    return going;
}

// Blocks the region around `start` in `words`, which are the board's, and lists its cells.
static size_t take_region(State board, int64_t *words, size_t start, Cell *cells) {
    static const Cell steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    size_t count = 0;
    cells[count++] = cell_of(board, start);
    toggle_square(words, start);
    for (size_t i = 0; i < count; i++) {
        for (size_t step = 0; step < COUNT_OF(steps); step++) {
            const Cell next = {cells[i].row + steps[step].row,
                               cells[i].column + steps[step].column};
            const size_t square = (size_t)(next.row * words[1] + next.column);
            if (next.row >= 0 && next.row < words[0] && next.column >= 0 &&
                next.column < words[1] && is_empty(board, square)) {
                toggle_square(words, square);
                cells[count++] = next;
            }
        }
    }
    return count;
}

// The least board that holds the cells, of which the first is in the top row.
static State board_of_cells(Arena *arena, const Cell *cells, size_t count) {
    Cell least = cells[0];
    Cell most = cells[0];
    for (size_t i = 1; i < count; i++) {
        least.column = cells[i].column < least.column ? cells[i].column : least.column;
        most.column = cells[i].column > most.column ? cells[i].column : most.column;
        most.row = cells[i].row > most.row ? cells[i].row : most.row;
    }
    const int64_t columns = most.column - least.column + 1;
    State board;
    int64_t *words =
        blocked_board(arena, (size_t)(most.row - least.row + 1), (size_t)columns, &board);
    for (size_t i = 0; i < count; i++) {
        toggle_square(
            words, (size_t)((cells[i].row - least.row) * columns + cells[i].column - least.column));
    }
    return board;
}

// The connected regions that have room for a domino, each on a board of its own.
static bool find_regions(Budget *budget, Arena *arena, State board, States *regions) {
    if (!budget_reserve(budget, area_of(board), sizeof(Cell))) {
        return false;
    }
    int64_t *words = arena_copy(arena, board.words, board.count, sizeof(int64_t));
    const State rest = {words, board.count};
    Cell *cells = memory_new(area_of(board) + 1, sizeof(Cell));
    bool going = budget_spend(budget, area_of(board));
    for (size_t square = 0; going && square < area_of(board); square++) {
        const size_t count = is_empty(rest, square) ? take_region(rest, words, square, cells) : 0;
        if (count > 1) {
            ARENA_PUSH(arena, regions, board_of_cells(arena, cells, count));
            going = budget_spend(budget, regions->items[regions->count - 1].count);
        }
    }
    free(cells);
    return going;
}

// Passes each move on with its result split into regions.
typedef struct {
    Budget *budget;
    MoveVisitor visit;
    void *context;
    Arena arena;
} Splitter;

static bool split_move(void *context, const Move *move) {
    static const int64_t no_board[HEADER_WORDS] = {0, 0};
    Splitter *splitter = context;
    const ArenaMark mark = arena_mark(&splitter->arena);
    States regions = {0};
    bool going = find_regions(splitter->budget, &splitter->arena, move->results[0], &regions);
    if (regions.count == 0) {
        ARENA_PUSH(&splitter->arena, &regions, (State){no_board, HEADER_WORDS});
    }
    const Move split = {.results = regions.items, .result_count = regions.count};
    going = going && splitter->visit(splitter->context, &split);
    arena_release(&splitter->arena, mark);
    return going;
}

static bool domineering_search_moves(const Ruleset *ruleset, Solver *solver, State state,
                                     Player player, MoveVisitor visit, void *context) {
    Splitter splitter = {.budget = solver_budget(solver), .visit = visit, .context = context};
    const bool finished = domineering_moves(ruleset, solver, state, player, split_move, &splitter);
    arena_finish(&splitter.arena);
    return finished;
}

static State transposed(Arena *arena, State board) {
    State turned;
    int64_t *words = blocked_board(arena, columns_of(board), rows_of(board), &turned);
    for (size_t square = 0; square < area_of(board); square++) {
        if (is_empty(board, square)) {
            const Cell cell = cell_of(board, square);
            toggle_square(words, (size_t)cell.column * rows_of(board) + (size_t)cell.row);
        }
    }
    return turned;
}

// The region is at least as tall as it is wide.
static Shortcut upright_value(const Ruleset *ruleset, Engine *engine, State region, Game *value) {
    const unsigned stride = bitboard_stride(rows_of(region), columns_of(region));
    if (columns_of(region) == 1) {
        *value = game_from_integer(engine, (int64_t)rows_of(region) / 2);
    } else if (stride != 0) {
        uint64_t squares = 0;
        for (size_t square = 0; square < area_of(region); square++) {
            const Cell cell = cell_of(region, square);
            squares |= (uint64_t)is_empty(region, square) << (cell.row * stride + cell.column);
        }
        *value = bitboard_value(ruleset->context, engine, squares, stride);
    } else {
        return SHORTCUT_DECLINED;
    }
    return *value == GAME_NONE ? SHORTCUT_FAILED : SHORTCUT_FOUND;
}

static Shortcut region_value(const Ruleset *ruleset, Engine *engine, Arena *arena, State region,
                             Game *value) {
    if (rows_of(region) >= columns_of(region)) {
        return upright_value(ruleset, engine, region, value);
    }
    const Shortcut result = upright_value(ruleset, engine, transposed(arena, region), value);
    if (result != SHORTCUT_FOUND) {
        return result;
    }
    *value = game_negate(engine, *value);
    return *value == GAME_NONE ? SHORTCUT_FAILED : SHORTCUT_FOUND;
}

static Shortcut add_regions(const Ruleset *ruleset, Solver *solver, Arena *arena, State board,
                            Game *sum) {
    Engine *engine = solver_engine(solver);
    States regions = {0};
    *sum = find_regions(solver_budget(solver), arena, board, &regions) ? GAME_ZERO : GAME_NONE;
    for (size_t i = 0; *sum != GAME_NONE && i < regions.count; i++) {
        const Part part = {.ruleset = ruleset, .state = regions.items[i]};
        Game value = GAME_NONE;
        if (region_value(ruleset, engine, arena, part.state, &value) == SHORTCUT_DECLINED) {
            if (regions.count == 1 && area_of(part.state) == area_of(board)) {
                return SHORTCUT_DECLINED;
            }
            if (!solver_value(solver, part, &value)) {
                return SHORTCUT_FAILED;
            }
        }
        *sum = game_add(engine, *sum, value);
    }
    return *sum == GAME_NONE ? SHORTCUT_FAILED : SHORTCUT_FOUND;
}

// It leaves to the solver only a board that is one region, too large for a word.
static Shortcut domineering_value(const Ruleset *ruleset, Solver *solver, State state,
                                  Game *value) {
    Arena arena = {0};
    const Shortcut result = add_regions(ruleset, solver, &arena, state, value);
    arena_finish(&arena);
    return result;
}

static StateData domineering_to_data(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    Buffer text = {0};
    for (size_t square = 0; square < area_of(state); square++) {
        if (square > 0 && square % columns_of(state) == 0) {
            buffer_add_char(&text, '/');
        }
        buffer_add_char(&text, is_empty(state, square) ? '.' : '#');
    }
    return (StateData){.kind = DATA_TEXT, .text = buffer_into_arena(&text, arena)};
}

static const Rich *domineering_name(const Ruleset *ruleset, Arena *arena, State state) {
    for (size_t square = 0; square < area_of(state); square++) {
        if (!is_empty(state, square)) {
            return text_name(ruleset, arena, state);
        }
    }
    const Rich *sides[] = {rich_integer(arena, state.words[0]),
                           rich_integer(arena, state.words[1])};
    return spell_call(arena, ruleset->title, sides, COUNT_OF(sides));
}

static bool domineering_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                                Picture *picture) {
    (void)ruleset;
    if (!budget_reserve(solver_budget(solver), area_of(state), sizeof(Square))) {
        return false;
    }
    Square *squares = ARENA_ARRAY(arena, Square, area_of(state));
    for (size_t square = 0; square < area_of(state); square++) {
        squares[square] = is_empty(state, square) ? SQUARE_EMPTY : SQUARE_BLOCKED;
    }
    *picture =
        (Picture){.kind = PICTURE_BOARD, .board = {squares, rows_of(state), columns_of(state)}};
    return true;
}

static bool domineering_negate(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                               Part *negative) {
    (void)solver;
    *negative = (Part){.ruleset = ruleset, .state = transposed(arena, state)};
    return true;
}

static void domineering_release(void *context) {
    bitboard_cache_finish(context);
}

static const RulesetMethods DOMINEERING_METHODS = {
    .moves = domineering_moves,
    .name = domineering_name,
    .picture = domineering_picture,
    .search_moves = domineering_search_moves,
    .to_data = domineering_to_data,
    .negate = domineering_negate,
    .value = domineering_value,
    .release = domineering_release,
};

// Makes `part` a blocked board, and gives its words; NULL if it is too large.
static int64_t *blocked_part(Solver *solver, Arena *arena, size_t rows, size_t columns,
                             Part *part) {
    if (rows > LIMIT_ITEMS || columns > LIMIT_ITEMS || rows * columns > LIMIT_ITEMS) {
        FAIL_LIMIT(solver_failure(solver), "a board is limited to " LIMIT_ITEMS_TEXT " squares");
        return NULL;
    }
    *part = (Part){.ruleset = text_ruleset(solver, (Ruleset){.methods = &DOMINEERING_METHODS},
                                           "domineering", sizeof(BitboardCache))};
    return blocked_board(arena, rows, columns, &part->state);
}

bool domineering_from_size(Solver *solver, Arena *arena, int64_t rows, int64_t columns,
                           Part *part) {
    if (rows < 0 || columns < 0) {
        return FAIL_INPUT(solver_failure(solver), "a board cannot have a negative number of %s",
                          rows < 0 ? "rows" : "columns");
    }
    int64_t *words = blocked_part(solver, arena, (size_t)rows, (size_t)columns, part);
    for (size_t square = 0; words && square < area_of(part->state); square++) {
        toggle_square(words, square);
    }
    return words != NULL;
}

static bool is_square(const TextReader *reader, size_t offset) {
    return offset < reader->length && (reader->text[offset] == '.' || reader->text[offset] == '#');
}

// Checks the text, and finds the length that all its rows have.
static bool measure_rows(const TextReader *reader, size_t *columns) {
    for (size_t start = 0, end = 0; start <= reader->length; start = ++end) {
        while (is_square(reader, end)) {
            end++;
        }
        if (end == start) {
            return text_expected(reader, end,
                                 "a row of . for empty squares and # for blocked ones");
        }
        if (end < reader->length && reader->text[end] != '/') {
            return text_expected(reader, end,
                                 ". for an empty square, # for a blocked one or / for a new row");
        }
        *columns = start == 0 ? end : *columns;
        if (end - start != *columns) {
            return text_fail(reader, (TextFault){start, end - start},
                             end - start < *columns
                                 ? "this row is shorter than the first; fill it out with #"
                                 : "this row is longer than the first; fill out the others with #");
        }
    }
    return true;
}

bool domineering_from_text(Solver *solver, Arena *arena, const char *text, size_t length,
                           Part *part, TextFault *fault) {
    const TextReader reader = {solver_budget(solver), text, length, fault};
    *fault = (TextFault){0, length};
    size_t columns = 0;
    if (!measure_rows(&reader, &columns)) {
        return false;
    }
    int64_t *words = blocked_part(solver, arena, (length + 1) / (columns + 1), columns, part);
    for (size_t i = 0; words && i < length; i++) {
        if (text[i] == '.') {
            toggle_square(words, i - i / (columns + 1));
        }
    }
    return words != NULL;
}
