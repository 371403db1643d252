#include "rules/shapes/grid.h"

#include "base/limits.h"
#include "rules/spelling.h"

#include <glib.h>
#include <string.h>

Cell cell_step(Cell cell, size_t direction) {
    static const Cell steps[] = {{-1, 0},  {0, -1}, {0, 1},  {1, 0},
                                 {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    return (Cell){cell.row + steps[direction].row, cell.column + steps[direction].column};
}

char *grid_new(Arena *arena, int64_t rows, int64_t columns, char square, State *grid) {
    const size_t area = (size_t)(rows * columns);
    const size_t count = GRID_HEADER_WORDS + (area + sizeof(int64_t) - 1) / sizeof(int64_t);
    int64_t *words = ARENA_ARRAY(arena, int64_t, count);
    words[0] = area > 0 ? rows : 0;
    words[1] = area > 0 ? columns : 0;
    *grid = (State){words, count};
    return memset(words + GRID_HEADER_WORDS, square, area);
}

char *grid_copy(Arena *arena, State original, State *grid) {
    int64_t *words = arena_copy(arena, original.words, original.count, sizeof(int64_t));
    *grid = (State){words, original.count};
    return (char *)(words + GRID_HEADER_WORDS);
}

bool grid_from_size(Budget *budget, Arena *arena, int64_t rows, int64_t columns, State *grid) {
    if (rows < 0 || columns < 0) {
        return FAIL_INPUT(budget->failure, "a board cannot have a negative number of %s",
                          rows < 0 ? "rows" : "columns");
    }
    if (rows > LIMIT_ITEMS || columns > LIMIT_ITEMS || rows * columns > LIMIT_ITEMS) {
        return FAIL_LIMIT(budget->failure, "a board is limited to %s squares",
                          WITH_COMMAS(LIMIT_ITEMS));
    }
    grid_new(arena, rows, columns, '.', grid);
    return budget_spend(budget, grid->count);
}

static bool refuse_square(const TextReader *reader, Arena *arena, size_t offset,
                          const char *allowed) {
    Buffer wanted = {0};
    buffer_add(&wanted, allowed ? "one of"
                                : "a letter, . for an empty square, # for none or / for a new row");
    for (const char *next = allowed; next && *next; next++) {
        buffer_printf(&wanted, " %c", *next);
    }
    return text_expected(reader, offset, buffer_into_arena(&wanted, arena));
}

bool grid_from_text(const TextReader *reader, Arena *arena, const char *allowed, State *grid) {
    const char *text = reader->text;
    const size_t columns = strcspn(text, "/");
    *reader->fault = (TextFault){0, reader->length};
    for (size_t i = 0, start = 0; i <= reader->length; i++) {
        const bool is_allowed = allowed ? strchr(allowed, text[i]) != NULL
                                        : g_ascii_isalpha(text[i]) || strchr(".#/", text[i]);
        if (!is_allowed) {
            return refuse_square(reader, arena, i, allowed);
        }
        if (text[i] != '/' && text[i] != '\0') {
            continue;
        }
        if (i - start != columns || (columns == 0 && reader->length > 0)) {
            return text_fail(reader, (TextFault){start, i - start},
                             i == start            ? "this row is empty"
                             : i - start < columns ? "this row is shorter than the first"
                                                   : "this row is longer than the first");
        }
        start = i + 1;
    }
    char *squares = grid_new(arena, (int64_t)((reader->length + 1) / (columns + 1)),
                             (int64_t)columns, '.', grid);
    for (size_t row = 0; row < (size_t)grid_rows(*grid); row++) {
        memcpy(squares + row * columns, text + row * (columns + 1), columns);
    }
    return true;
}

bool grid_holds_only(State grid, const char *letters) {
    size_t square = 0;
    while (square < grid_area(grid) && strchr(letters, grid_squares(grid)[square])) {
        square++;
    }
    return square == grid_area(grid);
}

const char *grid_text(Arena *arena, State grid) {
    Buffer text = {0};
    for (int64_t row = 0; row < grid_rows(grid); row++) {
        buffer_add(&text, row > 0 ? "/" : "");
        buffer_add_bytes(&text, grid_squares(grid) + row * grid_columns(grid),
                         (size_t)grid_columns(grid));
    }
    return buffer_into_arena(&text, arena);
}

const Rich *grid_name(Arena *arena, const Rich *title, State grid, bool has_sizes) {
    const char *text = grid_text(arena, grid);
    if (has_sizes && text[strspn(text, "./")] == '\0') {
        const Rich *sizes[] = {rich_integer(arena, grid_rows(grid)),
                               rich_integer(arena, grid_columns(grid))};
        return spell_call(arena, title, sizes, COUNT_OF(sizes));
    }
    const Rich *quoted = rich_printf(arena, "\"%s\"", text);
    return spell_call(arena, title, &quoted, 1);
}

static State region_grid(Arena *arena, State grid, Joining joining, const Cell *cells,
                         size_t count) {
    Cell least = joining.crops ? cells[0] : (Cell){0};
    Cell most = joining.crops ? cells[0] : (Cell){grid_rows(grid) - 1, grid_columns(grid) - 1};
    for (size_t i = 0; i < count; i++) {
        least = (Cell){MIN(least.row, cells[i].row), MIN(least.column, cells[i].column)};
        most = (Cell){MAX(most.row, cells[i].row), MAX(most.column, cells[i].column)};
    }
    State region;
    char *squares = grid_new(arena, most.row - least.row + 1, most.column - least.column + 1,
                             joining.walls[0], &region);
    for (size_t i = 0; i < count; i++) {
        squares[grid_square(region,
                            (Cell){cells[i].row - least.row, cells[i].column - least.column})] =
            grid_at(grid, cells[i]);
    }
    return region;
}

void grid_regions(Arena *arena, State grid, Joining joining, StateList *regions) {
    State rest;
    char *unseen = grid_copy(arena, grid, &rest);
    Cell *cells = ARENA_ARRAY(arena, Cell, grid_area(grid));
    for (size_t start = 0; start < grid_area(grid); start++) {
        if (strchr(joining.walls, unseen[start])) {
            continue;
        }
        size_t count = 0;
        cells[count++] = grid_cell(grid, start);
        unseen[start] = '#';
        for (size_t i = 0; i < count * joining.directions; i++) {
            const Cell next = cell_step(cells[i / joining.directions], i % joining.directions);
            if (!strchr(joining.walls, grid_at(rest, next))) {
                unseen[grid_square(grid, next)] = '#';
                cells[count++] = next;
            }
        }
        ARENA_PUSH(arena, regions, region_grid(arena, grid, joining, cells, count));
    }
}

State grid_least_image(Arena *arena, State grid) {
    enum { FLIPS_ROWS = 1, FLIPS_COLUMNS = 2, TRANSPOSES = 4, IMAGES = 8 };
    const int64_t rows = grid_rows(grid);
    const int64_t columns = grid_columns(grid);
    State least = {0};
    // The least has no more rows than columns.
    for (unsigned turn = rows > columns ? TRANSPOSES : 0;
         turn < (rows < columns ? TRANSPOSES : IMAGES); turn++) {
        State image;
        char *squares = grid_new(arena, MIN(rows, columns), MAX(rows, columns), '#', &image);
        for (int64_t row = 0; row < rows; row++) {
            const char *line =
                grid_squares(grid) + (turn & FLIPS_ROWS ? rows - 1 - row : row) * columns;
            for (int64_t column = 0; column < columns; column++) {
                squares[turn & TRANSPOSES ? column * rows + row : row * columns + column] =
                    line[turn & FLIPS_COLUMNS ? columns - 1 - column : column];
            }
        }
        least = !least.words || state_order(image, least) < 0 ? image : least;
    }
    return least;
}

static GridPiece piece_of(const char *letter, PieceShape shape) {
    const char kind = (char)(shape == PIECE_SKIER ? g_ascii_toupper(*letter) : *letter);
    const bool is_coloured = strchr("LRG", kind);
    return (GridPiece){.player = kind == 'R' ? PLAYER_RIGHT : PLAYER_LEFT,
                       .letter = is_coloured && shape != PIECE_SKIER ? NULL : letter,
                       .heading = shape != PIECE_SKIER ? 0
                                  : kind == 'L'        ? 1
                                                       : -1,
                       .shape = shape,
                       .owner = !is_coloured  ? OWNER_PLAIN
                                : kind == 'G' ? OWNER_NEUTRAL
                                              : OWNER_PLAYER};
}

const GridPiece *letter_pieces(Arena *arena, PieceShape shape) {
    const size_t count = 'z' - 'A' + 1;
    GridPiece *pieces = ARENA_ARRAY(arena, GridPiece, count);
    char *letters = ARENA_ARRAY(arena, char, 2 * count);
    for (size_t i = 0; i < count; i++) {
        letters[2 * i] = (char)('A' + i);
        pieces[i] = piece_of(&letters[2 * i], shape);
    }
    return pieces;
}

Square letter_square(char letter) {
    return letter == '.'   ? SQUARE_EMPTY
           : letter == '#' ? SQUARE_BLOCKED
                           : (Square)(SQUARE_PIECE + letter - 'A');
}

Picture grid_picture(Arena *arena, State grid, PieceShape shape) {
    Square *squares = ARENA_ARRAY(arena, Square, grid_area(grid));
    for (size_t i = 0; i < grid_area(grid); i++) {
        squares[i] = letter_square(grid_squares(grid)[i]);
    }
    return (Picture){.kind = PICTURE_BOARD,
                     .grid = {squares, (size_t)grid_rows(grid), (size_t)grid_columns(grid),
                              letter_pieces(arena, shape)}};
}
