// Each ruleset against a plain recursion on text, which shares no code with it.
#include "rules/games.h"
#include "rules/position.h"
#include "support/plain_games.h"
#include "theory/thermograph.h"

typedef VECTOR(const char *) Texts;
typedef bool (*Constructor)(Solver *, Arena *, const char *, size_t, Part *, TextFault *);

typedef struct {
    Constructor construct;
    Texts (*moves)(Arena *arena, const char *text, Player player);
} Rules;

typedef struct {
    EngineFixture *base;
    Solver *solver;
    const Rules *rules;
    KeyTable texts;
    Plains trees; // for each of the texts
} Fixture;

static Fixture fixture_new(const Rules *rules, uint64_t seed) {
    EngineFixture *base = engine_fixture_new(seed);
    return (Fixture){.base = base, .solver = solver_new(base->engine), .rules = rules};
}

static void fixture_finish(Fixture *fixture) {
    solver_free(fixture->solver);
    engine_fixture_free(fixture->base);
    key_table_finish(&fixture->texts);
    free(fixture->trees.items);
}

static Texts toad_moves(Arena *arena, const char *text, Player player) {
    static const char *const changes[2][2][2] = {{{"T.", ".T"}, {"TF.", ".FT"}},
                                                 {{".F", "F."}, {".TF", "FT."}}};
    Texts results = {0};
    for (size_t i = 0; text[i]; i++) {
        for (size_t hop = 0; hop < 2; hop++) {
            if (strncmp(text + i, changes[player][hop][0], 2 + hop) == 0) {
                char *result = arena_string(arena, text);
                memcpy(result + i, changes[player][hop][1], 2 + hop);
                ARENA_PUSH(arena, &results, result);
            }
        }
    }
    return results;
}

static Texts domino_moves(Arena *arena, const char *text, Player player) {
    const size_t reach = player == PLAYER_LEFT ? strcspn(text, "/") + 1 : 1;
    Texts results = {0};
    for (size_t i = 0; i + reach < strlen(text); i++) {
        if (text[i] == '.' && text[i + reach] == '.') {
            char *result = arena_string(arena, text);
            result[i] = result[i + reach] = '#';
            ARENA_PUSH(arena, &results, result);
        }
    }
    return results;
}

// Each edge is written as six characters, "0-1:B ". Leaves out `cut`, and whatever then falls.
static const char *standing_edges(Arena *arena, const char *text, const char *cut) {
    bool grounded[UINT8_MAX] = {['0'] = true};
    for (int round = 0; round < 10; round++) {
        for (const char *edge = text; *edge; edge += 6) {
            if (edge != cut && (grounded[(int)edge[0]] || grounded[(int)edge[2]])) {
                grounded[(int)edge[0]] = grounded[(int)edge[2]] = true;
            }
        }
    }
    Buffer result = {0};
    for (const char *edge = text; *edge; edge += 6) {
        if (edge != cut && grounded[(int)edge[0]]) {
            buffer_add_bytes(&result, edge, 6);
        }
    }
    return buffer_into_arena(&result, arena);
}

static Texts edge_moves(Arena *arena, const char *text, Player player) {
    Texts results = {0};
    for (const char *edge = text; *edge; edge += 6) {
        if (edge[4] != (player == PLAYER_LEFT ? 'R' : 'B')) {
            ARENA_PUSH(arena, &results, standing_edges(arena, text, edge));
        }
    }
    return results;
}

static const Rules TOADS = {toads_from_text, toad_moves};
static const Rules DOMINEERING = {domineering_from_text, domino_moves};
static const Rules HACKENBUSH = {hackenbush_from_text, edge_moves};

static Plain game_tree(Fixture *fixture, const char *text) {
    const uint32_t known = key_table_find(&fixture->texts, text, strlen(text));
    if (known < fixture->trees.count) {
        return fixture->trees.items[known];
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Texts results = fixture->rules->moves(&fixture->base->arena, text, player);
        for (size_t i = 0; i < results.count; i++) {
            VECTOR_PUSH(&sides[player], game_tree(fixture, results.items[i]));
        }
    }
    key_table_add(&fixture->texts, text, strlen(text), NULL);
    VECTOR_PUSH(&fixture->trees, plain_form(fixture->base, sides));
    return fixture->trees.items[fixture->trees.count - 1];
}

static bool wins_misere(EngineFixture *base, Plain tree, Player player) {
    const PlainQuestion question = {PLAIN_MISERE, tree, player};
    int64_t wins;
    if (plain_recall(base, question, &wins)) {
        return wins;
    }
    const PlainOptions options = plain_options(base, tree, player);
    wins = options.count == 0;
    for (size_t i = 0; !wins && i < options.count; i++) {
        wins = !wins_misere(base, options.items[i], player_opponent(player));
    }
    return plain_remember(base, question, wins);
}

static Part read_part(const Fixture *fixture, const char *text) {
    Part part;
    TextFault fault;
    cr_assert(fixture->rules->construct(fixture->solver, &fixture->base->arena, text, strlen(text),
                                        &part, &fault),
              "%s: %s", text, fixture->base->budget.failure);
    return part;
}

static Game value_of(const Fixture *fixture, Part part) {
    Game value = GAME_NONE;
    cr_assert(solver_value(fixture->solver, part, &value), "%s", fixture->base->budget.failure);
    return value;
}

static bool same_part(Part first, Part second) {
    return first.ruleset == second.ruleset && first.state.count == second.state.count &&
           memcmp(first.state.words, second.state.words, first.state.count * sizeof(int64_t)) == 0;
}

static PositionMoves moves_of(const Fixture *fixture, Part part, Player player) {
    PositionMoves moves;
    cr_assert(position_moves(fixture->solver, &fixture->base->arena, position_of_part(&part),
                             player, &moves));
    return moves;
}

static void check_position(Fixture *fixture, const char *text) {
    EngineFixture *base = fixture->base;
    const Part part = read_part(fixture, text);
    const Plain tree = game_tree(fixture, text);
    const Game value = value_of(fixture, part);
    cr_assert_eq(plain_expand(base, value), plain_canonical(base, tree), "%s", text);

    Outcome outcome;
    cr_assert(position_outcome(fixture->solver, (Position){&part, 1, true}, &outcome));
    cr_assert_eq(outcome,
                 outcome_from_wins(wins_misere(base, tree, PLAYER_LEFT),
                                   wins_misere(base, tree, PLAYER_RIGHT)),
                 "%s", text);

    Position negative;
    cr_assert(position_negate(fixture->solver, &base->arena, position_of_part(&part), &negative));
    cr_assert_eq(value_of(fixture, negative.parts[0]), game_negate(base->engine, value), "%s",
                 text);

    StateData data;
    cr_assert(part_data(fixture->solver, &base->arena, part, &data));
    cr_assert(same_part(read_part(fixture, data.text), part), "%s", text);

    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Texts expected = fixture->rules->moves(&base->arena, text, player);
        const PositionMoves moves = moves_of(fixture, part, player);
        cr_assert_eq(moves.count, expected.count, "%s", text);
        for (size_t i = 0; i < moves.count; i++) {
            cr_assert(same_part(moves.items[i].results[0], read_part(fixture, expected.items[i])),
                      "%s to %s", text, expected.items[i]);
        }
    }
}

static char random_letter(Random *random, const char *letters) {
    return letters[random_between(random, 0, (int64_t)strlen(letters) - 1)];
}

Test(boards, toads_and_frogs_match_brute_force) {
    Fixture fixture = fixture_new(&TOADS, 41);
    for (int trial = 0; trial < 300; trial++) {
        char text[12] = "";
        for (int i = 0; i < trial % 12; i++) {
            text[i] = random_letter(&fixture.base->random, trial % 5 ? "TTFF." : "TTF...");
        }
        check_position(&fixture, text);
    }
    check_position(&fixture, "T.FTTFTFFTTFTFFTTFTFFTTFTFFTTT.T.FF.F");
    fixture_finish(&fixture);
}

static const char *random_board(EngineFixture *base, int64_t rows, int64_t columns,
                                const char *letters) {
    Buffer text = {0};
    for (int64_t i = 1; i < rows * (columns + 1); i++) {
        buffer_add_char(&text, random_letter(&base->random, i % (columns + 1) ? letters : "/"));
    }
    return buffer_into_arena(&text, &base->arena);
}

Test(boards, domineering_matches_brute_force) {
    Fixture fixture = fixture_new(&DOMINEERING, 42);
    for (int trial = 0; trial < 100; trial++) {
        const int64_t rows = random_between(&fixture.base->random, 1, 9);
        const int64_t columns = random_between(&fixture.base->random, 10 / rows, 18 / rows);
        check_position(&fixture, random_board(fixture.base, rows, columns, "....#"));
    }
    fixture_finish(&fixture);
}

// One winding region, so that it is wide and tall enough for each way of holding it but has few
// positions.
static const char *random_snake(EngineFixture *base, int64_t rows, int64_t columns) {
    char *text = arena_string(&base->arena, random_board(base, rows, columns, "#"));
    int64_t row = 0;
    int64_t column = 0;
    for (text[0] = '.'; row < rows - 1 || column < columns - 1;) {
        const int64_t rows_left = rows - 1 - row;
        if (random_between(&base->random, 1, rows_left + columns - 1 - column) <= rows_left) {
            row++;
        } else {
            column++;
        }
        text[row * (columns + 1) + column] = '.';
    }
    return text;
}

Test(boards, domineering_on_large_boards_matches_brute_force) {
    static const int64_t sizes[][2] = {{8, 8}, {4, 12}, {16, 3}, {2, 17}, {9, 9}, {5, 14}};
    Fixture fixture = fixture_new(&DOMINEERING, 43);
    for (size_t trial = 0; trial < 2 * COUNT_OF(sizes); trial++) {
        const int64_t *size = sizes[trial % COUNT_OF(sizes)];
        check_position(&fixture, random_snake(fixture.base, size[0], size[1]));
    }
    for (int trial = 0; trial < 4; trial++) {
        check_position(&fixture, random_board(fixture.base, 9, 9, "###."));
    }
    fixture_finish(&fixture);
}

static Game rectangle(const Fixture *fixture, int64_t rows, int64_t columns) {
    Part part;
    cr_assert(domineering_from_size(fixture->solver, &fixture->base->arena, rows, columns, &part));
    return value_of(fixture, part);
}

// The values are those in Winning Ways, and the 2 by 14 board's are CGSuite's.
Test(boards, domineering_rectangles_have_their_published_values) {
    Fixture fixture = fixture_new(&DOMINEERING, 0);
    EngineFixture *base = fixture.base;
    cr_assert_eq(rectangle(&fixture, 0, 3), GAME_ZERO);
    cr_assert_eq(rectangle(&fixture, 1, 1001), leaf(base, -500, 0, 0));
    cr_assert_eq(rectangle(&fixture, 2, 3), braces(base, leaf(base, 2, 0, 0), number(base, -1, 1)));
    cr_assert_eq(rectangle(&fixture, 3, 3),
                 braces(base, leaf(base, 1, 0, 0), leaf(base, -1, 0, 0)));
    cr_assert_eq(rectangle(&fixture, 3, 4), number(base, -3, 1));
    cr_assert_eq(rectangle(&fixture, 4, 5), leaf(base, 1, 0, 0));
    cr_assert_eq(rectangle(&fixture, 5, 5), GAME_ZERO);
    Thermograph graph;
    cr_assert(game_thermograph(base->engine, &base->arena, rectangle(&fixture, 2, 14), &graph));
    cr_assert_eq(plain_units(graph.temperature), 9 * (PLAIN_ONE / 8));
    cr_assert_eq(plain_units(graph.mean), -5 * (PLAIN_ONE / 8));
    Part part;
    cr_assert_not(domineering_from_size(fixture.solver, &base->arena, 2, -1, &part));
    expect_failure(base, "negative number of columns");
    cr_assert_not(domineering_from_size(fixture.solver, &base->arena, INT64_MAX, INT64_MAX, &part));
    expect_failure(base, "limited");
    fixture_finish(&fixture);
}

static const char *random_graph(EngineFixture *base, int edges, const char *colours) {
    Buffer text = {0};
    int64_t last = 0;
    for (int edge = 0; edge < edges; edge++) {
        const int64_t from = random_between(&base->random, last > 2 ? last - 2 : 0, last);
        const bool grows = last < 9 && random_between(&base->random, 0, 2) > 0;
        const int64_t to = grows ? ++last : random_between(&base->random, 0, last);
        // Multiplying by 7 scatters the labels and keeps the ground at 0.
        buffer_printf(&text, "%d-%d:%c ", (int)(7 * from % 10), (int)(7 * to % 10),
                      random_letter(&base->random, colours));
    }
    return buffer_into_arena(&text, &base->arena);
}

Test(boards, hackenbush_matches_brute_force) {
    static const char *const palettes[] = {"BR", "G", "BRG", "BRGGGG"};
    Fixture fixture = fixture_new(&HACKENBUSH, 44);
    for (int trial = 0; trial < 400; trial++) {
        const char *text = random_graph(fixture.base, trial / 4 % 10, palettes[trial % 4]);
        check_position(&fixture, text);
        cr_assert_eq(read_part(&fixture, text).ruleset->impartial, strpbrk(text, "BR") == NULL);
    }
    fixture_finish(&fixture);
}

Test(boards, every_short_hackenbush_string_matches_brute_force) {
    Fixture fixture = fixture_new(&HACKENBUSH, 0);
    // Counting in base 3 with the digits 1 to 3 gives each word once, up to six letters.
    for (int count = 1; count <= 1092; count++) {
        char word[8] = "";
        Buffer graph = {0};
        for (int rest = count, i = 0; rest > 0; rest = (rest - 1) / 3, i++) {
            word[i] = "BRG"[(rest - 1) % 3];
            buffer_printf(&graph, "%d-%d:%c ", i, i + 1, word[i]);
        }
        cr_assert_eq(plain_expand(fixture.base, value_of(&fixture, read_part(&fixture, word))),
                     plain_canonical(fixture.base, game_tree(&fixture, buffer_text(&graph))), "%s",
                     word);
        buffer_finish(&graph);
    }
    fixture_finish(&fixture);
}

static const char *repeated(EngineFixture *base, const char *start, char letter, size_t count) {
    char *tail = ARENA_ARRAY(&base->arena, char, count + 1);
    memset(tail, letter, count);
    return arena_printf(&base->arena, "%s%s", start, tail);
}

Test(boards, long_hackenbush_strings_use_no_stack) {
    enum { LENGTH = 100000 };
    Fixture fixture = fixture_new(&HACKENBUSH, 0);
    EngineFixture *base = fixture.base;
    cr_assert_eq(value_of(&fixture, read_part(&fixture, repeated(base, "", 'R', LENGTH))),
                 leaf(base, -LENGTH, 0, 0));
    cr_assert_eq(value_of(&fixture, read_part(&fixture, repeated(base, "BB", 'G', LENGTH))),
                 leaf(base, 2, 0, LENGTH));
    cr_assert_eq(value_of(&fixture, read_part(&fixture, repeated(base, "B", 'R', 62))),
                 number(base, 1, 62));
    for (size_t length = 63; length < 200; length += 45) {
        Game value;
        cr_assert_not(solver_value(fixture.solver,
                                   read_part(&fixture, repeated(base, "B", 'R', length)), &value));
        expect_failure(base, "62 bits");
    }
    fixture_finish(&fixture);
}

Test(boards, names_are_what_an_author_writes) {
    static const struct {
        const Rules *rules;
        const char *text;
        const char *name;
    } cases[] = {
        {&HACKENBUSH, "BBR", "hackenbush(BBR)"},
        {&HACKENBUSH, "", "hackenbush(\"\")"},
        {&HACKENBUSH, " 0-10:B,  10-20:G ", "hackenbush(BG)"},
        {&HACKENBUSH, "0-1:G 1-1:R 1-0:B", "hackenbush(\"0-1:G 1-1:R 1-0:B\")"},
        {&DOMINEERING, ".../...", "domineering(2, 3)"},
        {&DOMINEERING, "..#/...", "domineering(\"..#/...\")"},
        {&TOADS, "TT.FF", "toads(\"TT.FF\")"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Fixture fixture = fixture_new(cases[i].rules, 0);
        Arena *arena = &fixture.base->arena;
        const Rich *name = part_name(fixture.solver, arena, read_part(&fixture, cases[i].text));
        cr_assert_str_eq(rich_plain(arena, name), cases[i].name);
        fixture_finish(&fixture);
    }
}

static Picture picture_of(const Fixture *fixture, Part part) {
    Picture picture;
    cr_assert(part_picture(fixture->solver, &fixture->base->arena, part, &picture));
    return picture;
}

Test(boards, marks_point_into_the_picture) {
    Fixture fixture = fixture_new(&HACKENBUSH, 0);
    Part part = read_part(&fixture, "5-7:R 0-5:B 0-0:R 7-5:R");
    Picture picture = picture_of(&fixture, part);
    Mark mark = moves_of(&fixture, part, PLAYER_LEFT).items[0].mark;
    cr_assert(picture.kind == PICTURE_HACKENBUSH && picture.hackenbush.vertex_count == 3);
    cr_assert(mark.kind == MARK_EDGE && picture.hackenbush.edges[mark.index].colour == EDGE_BLUE);
    cr_assert(mark.count == 2 && mark.fallen[0] == 0 && mark.fallen[1] == 3);

    fixture.rules = &DOMINEERING;
    part = read_part(&fixture, "#../##.");
    picture = picture_of(&fixture, part);
    mark = moves_of(&fixture, part, PLAYER_LEFT).items[0].mark;
    cr_assert(picture.kind == PICTURE_GRID && picture.grid.rows == 2);
    cr_assert(picture.grid.squares[1] == SQUARE_EMPTY && picture.grid.squares[4] == SQUARE_BLOCKED);
    cr_assert(mark.kind == MARK_CELLS && mark.count == 2);
    cr_assert_arr_eq(mark.cells, ((Cell[]){{0, 2}, {1, 2}}), 2 * sizeof(Cell));
    cr_assert_eq(mark.player, PLAYER_LEFT);
    cr_assert_eq(moves_of(&fixture, part, PLAYER_RIGHT).items[0].mark.player, PLAYER_RIGHT);

    fixture.rules = &TOADS;
    part = read_part(&fixture, ".TF");
    picture = picture_of(&fixture, part);
    mark = moves_of(&fixture, part, PLAYER_RIGHT).items[0].mark;
    cr_assert(mark.kind == MARK_STEP && mark.index == 2 && mark.target == 0);
    cr_assert(picture.kind == PICTURE_STRIP && picture.grid.squares[0] == SQUARE_EMPTY);
    const GridPiece frog = picture.grid.pieces[picture.grid.squares[2] - SQUARE_PIECE];
    cr_assert(frog.player == PLAYER_RIGHT && frog.heading == -1);
    cr_assert_str_eq(frog.letter, "F");
    fixture_finish(&fixture);
}

Test(boards, bad_text_is_pointed_at) {
    static const struct {
        Constructor construct;
        const char *text;
        TextFault fault;
        const char *reason;
    } cases[] = {
        {hackenbush_from_text, "BXR", {1, 1}, "B, R or G for a blue, red or green edge, not 'X'"},
        {hackenbush_from_text, "0-1:B 1–2:R", {7, 3}, "not '–'"},
        {hackenbush_from_text, "0-1:B 1-2", {9, 0}, "a colour"},
        {hackenbush_from_text, "0-:B", {2, 1}, "vertex"},
        {hackenbush_from_text, "a-b:B", {0, 1}, "vertex"},
        {hackenbush_from_text, "0-1:BR", {5, 1}, "a space"},
        {hackenbush_from_text, "0-18446744073709551617:B", {2, 20}, "nine digits"},
        {hackenbush_from_text, "0-1:B 2-3:R 1-4:G", {6, 5}, "not connected to the ground"},
        {hackenbush_from_text, "1-1:G", {0, 5}, "not connected to the ground"},
        {domineering_from_text, "../.x", {4, 1}, "not 'x'"},
        {domineering_from_text, ".../..", {4, 2}, "shorter"},
        {domineering_from_text, "./../.", {2, 2}, "longer"},
        {domineering_from_text, "../", {3, 0}, "a row"},
        {domineering_from_text, "", {0, 0}, "a row"},
        {toads_from_text, "T.f", {2, 1}, "not 'f'"},
    };
    Fixture fixture = fixture_new(NULL, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Part part;
        TextFault fault;
        cr_assert_not(cases[i].construct(fixture.solver, &fixture.base->arena, cases[i].text,
                                         strlen(cases[i].text), &part, &fault));
        cr_assert(fault.offset == cases[i].fault.offset && fault.length == cases[i].fault.length,
                  "%s", cases[i].text);
        expect_failure(fixture.base, cases[i].reason);
    }
    fixture_finish(&fixture);
}
