// Regions and symmetry, on boards that belong to no game.
#include "rules/shapes/bitboard.h"
#include "support/support.h"

// '#' is closed, '.' is open, and 'x' is open with a piece in the second plane.
static State read_board(Arena *arena, size_t columns, const char *squares) {
    State board;
    int64_t *words = board_new(arena, strlen(squares) / columns, columns, 2, &board);
    for (size_t i = 0; squares[i]; i++) {
        if (squares[i] != '#') {
            board_toggle(words, i);
        }
        if (squares[i] == 'x') {
            board_toggle(words, board_plane_bits(board) + i);
        }
    }
    return board;
}

static bool is_board(Arena *arena, State board, size_t columns, const char *squares) {
    const State wanted = read_board(arena, columns, squares);
    return board.count == wanted.count &&
           memcmp(board.words, wanted.words, board.count * sizeof(int64_t)) == 0;
}

Test(shapes, regions_and_transposes_keep_their_pieces) {
    Arena arena = {0};
    Failure failure = {0};
    Budget budget;
    budget_init(&budget, budget_default_limits(), &failure);
    const State board = read_board(&arena, 4,
                                   "x.#."
                                   "##.x"
                                   "x#.#");
    Boards regions = {0};
    cr_assert(board_regions(&budget, &arena, board, 2, &regions));
    cr_assert_eq(regions.count, 2);
    cr_expect(is_board(&arena, regions.items[0], 2, "x."));
    cr_expect(is_board(&arena, regions.items[1], 2, "#..x.#"));
    regions.count = 0;
    cr_assert(board_regions(&budget, &arena, board, 1, &regions));
    cr_expect(regions.count == 3 && is_board(&arena, regions.items[2], 1, "x"));
    cr_expect(is_board(&arena, board_transposed(&arena, board), 3, "x#x.###...x#"));
    arena_finish(&arena);
}

Test(shapes, only_images_of_a_region_share_its_shape) {
    Arena arena = {0};
    const BitboardLayout layout = bitboard_layout(8);
    const struct {
        size_t columns;
        const char *squares;
        bool is_same;
        bool is_transposed;
    } images[] = {{2, "#.#...", true, false},
                  {2, "...#.#", true, false},
                  {3, "####..#.##.#", true, false},
                  {3, "....##", true, true},
                  {2, ".#...#", false, false}};
    const BitboardShape ell =
        bitboard_shape(&layout, bitboard_of(read_board(&arena, 2, ".#.#.."), 8));
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        const State board = read_board(&arena, images[i].columns, images[i].squares);
        const BitboardShape shape = bitboard_shape(&layout, bitboard_of(board, 8));
        cr_expect_eq(shape.squares == ell.squares, images[i].is_same, "%s", images[i].squares);
        cr_expect_eq(shape.transposed != ell.transposed, images[i].is_transposed, "%s",
                     images[i].squares);
    }
    arena_finish(&arena);
}
