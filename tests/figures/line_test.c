// Games played out by `line` and `play`, and what figures of moves must not suggest. The lines of
// play were worked out by hand.
#include "figures/fixture.h"
#include "figures/pictures/cells_marks.h"
#include "figures/pictures/pictures.h"
#include "lang/interpreter.h"
#include "rules/games.h"
#include "scene/element.h"

RUNNER_SUITE(line);

static const char *svg_of(const char *kind, const char *body) {
    const Result result = runner_run(runner, kind, body);
    return runner_svg(runner, &result);
}

Test(line, a_step_may_be_written_in_any_order_and_without_what_is_used_up) {
    static const char *const games[] = {
        "nim(1/2/3)\nnim(3/2)\nnim(2) + nim(2)\nnim(0/2/0)\n0\n",
        "kayles(5)\nkayles(1) + kayles(3)\nkayles(3)\n",
        "{2|0} + 1\n3\n",
        "domineering(2, 1)\n0\n",
        "misere(nim(2/2))\nnim(2/1)\nmisere(nim(1))\n",
        "crim[2] + hackenbush(B)\ncrim[2]\n",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *text =
            description_of("line", arena_printf(&runner->arena, "finish: no\n%s", games[i]));
        cr_expect_eq(count_of(text, " moves from "), count_of(games[i], "\n") - 1, "%s", text);
    }
}

Test(line, an_illegal_step_is_an_error_at_its_place) {
    static const char *const cases[][3] = {
        {"nim(2/2)\nnim(1/1)\n", "2:1: error: a player cannot reach", "nim(1/2); nim(0/2)"},
        {"nim(2)\nnim(2)\n", "2:1: error", "the moves lead to nim(1); nim(0)"},
        {"hackenbush(BR)\nhackenbush(B)\n", "2:1: error: Left cannot", "the other player"},
        {"nim(1)\nnim(0)\nnim(0)\n", "3:1: error", "the game is over"},
        {"nim(2)\nmisere(nim(1))\n", "2:1: error", "began in normal play"},
        {"nim(2)\n*\n", "2:1: error", "cannot reach"},
        {"toads(\"T.\")\ntoads(\"F.\")\n", "2:1: error", "toads(\".T\")"},
        {"{0,-1|1}\n-1\n", "2:1: error", "the moves lead to 0"},
        {"nim(10^15)\n", "1:1: error", "100,000"},
        {"10^9 - 10^9\n", "1:1: error", "100,000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *errors = errors_of("line", cases[i][0]);
        EXPECT_CONTAINS(errors, cases[i][1]);
        EXPECT_CONTAINS(errors, cases[i][2]);
    }
}

Test(line, the_figure_says_who_moves_and_who_wins) {
    const char *text = text_of("line", "^ + *\n*\n");
    EXPECT_CONTAINS(text, "| 1. Left |");
    EXPECT_CONTAINS(text, "throws away");
    EXPECT_CONTAINS(text, "Left has no move, so Right wins.");
    EXPECT_CONTAINS(text, "From move 2 on");
    EXPECT_CONTAINS(text_of("line", "nim(1)\n"), "Player B has no move, so Player A wins.");
    EXPECT_CONTAINS(text_of("line", "first: right\nmisere(nim(1))\n"),
                    "Left has no move, and so wins.");
    EXPECT_CONTAINS(text_of("line", "finish: no\n-1/2\n"),
                    "Left is to move, and Right can force a win.");
}

Test(line, best_play_in_up_star_takes_the_star) {
    const char *text = description_of("play", "rules: best\n^\n*\n");
    EXPECT_CONTAINS(text, "Best play: Left wins. Left moves from ∗ to 0. Right moves from ↑ to ∗.");
    EXPECT_CONTAINS(text_of("play", "rules: best\n^\n*\n"), "| Last move | Left | Winner | Left |");
}

// Either switch scores 0, but only the second leaves Left a spare move.
Test(line, ties_in_score_are_broken_by_the_last_move) {
    const char *text = description_of("play", "{1|-1} + {1*|-1}\n");
    cr_expect_eq(count_of(text, "the score is 0"), 3);
    cr_expect_eq(count_of(text, ": Left wins."), 3, "%s", text);
}

Test(line, play_shows_the_real_moves_of_a_position) {
    EXPECT_CONTAINS(description_of("play", "crim[5,4,2,1]\n"),
                    "Player A moves from crim[5,4,2,1] to crim[");
    EXPECT_CONTAINS(description_of("play", "domineering(2, 2)\n"), "Left moves from domineering(");
}

Test(line, a_part_has_its_value_without_an_equals_sign) {
    const char *text = text_of("sum", "{0,-1|2} + *\n");
    EXPECT_CONTAINS(text, "| 1 |");
    cr_expect_eq(count_of(text, "="), 1, "%s", text);
}

Test(line, a_typed_form_is_told_from_its_canonical_form) {
    static const char *const kinds[] = {"options", "moves", "line", "play"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const char *text = text_of(kinds[i], "{0,-1|1,2}\n");
        EXPECT_CONTAINS(text, "canonical form, {0");
        EXPECT_CONTAINS(text, "1}.");
        EXPECT_LACKS(text_of(kinds[i], "{0|1}\n"), "canonical");
        EXPECT_LACKS(text_of(kinds[i], "{2|0} + *\n"), "canonical");
    }
}

Test(line, both_players_rows_are_written_alike) {
    // Left's moves leave long values, and Right's short ones.
    const char *text =
        text_of("moves", "player: both\n{{1000|{900|800}}|0} + {{2000|{1700|1500}}|0}\n");
    cr_expect_eq(count_of(text, "="), 1, "%s", text);
    cr_expect_eq(count_of(text_of("moves", "player: both\n{1|0} + *\n"), "="), 5);
}

Test(line, an_authors_move_is_not_guessed) {
    static const char *const games[] = {
        "ruleset g(p) = {[part(p,k) for k in i+1..rows(p)] for i in 1..rows(p)-1}\ng[4,3,1]\n",
        "ruleset g(n,q) = {(n-k, 2*k) for k in 1..min(n,q)}\ng(7,3)\n",
        "ruleset g(n,q) = {(n-k, 2*k) for k in 1..min(n,q)}\ng(1,3)\n",
        "ruleset g(p) = {remove_row(p, 1) for i in 1..min(1, rows(p))}\ng[2,2]\n",
        "ruleset g(p) = {remove_column(p, 1) for i in 1..min(1, rows(p))}\ng[3,2,1]\n",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *text = text_of("options", games[i]);
        EXPECT_LACKS(text, "remove");
        EXPECT_LACKS(text, "take");
    }
    // The heap of 7 is at the head of the figure, and before each of the three moves.
    cr_expect_eq(count_of(text_of("options", games[1]), "| 7 |"), 4);
}

static bool is_left_by_deleting(Partition shape, Partition left) {
    bool is_left = partition_order(shape, left) == 0;
    for (size_t row = 0; row < shape.rows && !is_left; row++) {
        is_left = is_left_by_deleting(partition_remove_row(&runner->arena, shape, row), left);
    }
    for (int64_t column = 0; column < partition_columns(shape) && !is_left; column++) {
        is_left = is_left_by_deleting(partition_remove_column(&runner->arena, shape, column), left);
    }
    return is_left;
}

Test(line, cells_are_marked_only_if_no_rows_and_columns_could_have_gone) {
    const Partition shape = {(const int64_t[]){4, 4, 1}, 3};
    const Picture before = {.kind = PICTURE_CELLS, .cells = {shape}};
    for (int64_t size = 1; size < 9; size++) {
        PartitionWalk walk = partition_walk_start(size);
        for (Picture after = before; partition_walk_next(&walk, &after.cells.shape);) {
            const Partition left = after.cells.shape;
            const bool is_inside =
                left.rows <= 3 && left.parts[0] <= 4 && partition_part(left, 2) <= 1;
            Mark mark;
            cr_expect_eq(cells_find_marks(&runner->arena, &before, &after, 1, &mark),
                         is_inside && !is_left_by_deleting(shape, left));
        }
        partition_walk_finish(&walk);
    }
}

Test(line, red_edges_are_dashed_in_every_theme) {
    static const char *const themes[] = {"light", "dark", "print"};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        const char *head = arena_printf(&runner->arena, "show: none\ntheme: %s\n", themes[i]);
        EXPECT_CONTAINS(svg_of("sum", arena_printf(&runner->arena, "%shackenbush(R)\n", head)),
                        "dasharray");
        EXPECT_LACKS(svg_of("sum", arena_printf(&runner->arena, "%shackenbush(BG)\n", head)),
                     "dasharray");
    }
}

Test(line, only_a_move_to_a_p_position_is_picked_out_in_the_accent) {
    static const char *const kinds[][2] = {{"moves", ""}, {"options", ""}, {"sum", "mark: left\n"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (size_t is_impartial = 0; is_impartial < 2; is_impartial++) {
            Buffer svg = {0};
            const char *body = arena_printf(&runner->arena, "%s%s\n", kinds[i][1],
                                            is_impartial ? "* + *2" : "2 + 1");
            scene_write_inline(runner_run(runner, kinds[i][0], body).scene, &svg);
            cr_expect_eq(strstr(svg.data, "sprig-accent") != NULL, is_impartial, "%s", kinds[i][0]);
            buffer_finish(&svg);
        }
    }
}

static void note_fill(void *context, const Shape *shape, Frame frame) {
    (void)frame;
    *(Ink *)context = shape->pen.fill;
}

// Cram's dominoes are Domineering's, in a ruleset that is impartial.
Test(line, a_domino_has_a_players_colour_only_in_a_partizan_ruleset) {
    Arena *arena = &runner->arena;
    Solver *solver = interpreter_solver(runner->context.interpreter);
    Figure figure = {.arena = arena,
                     .budget = &runner->budget,
                     .layout = &(LayoutContext){.arena = arena, .width = DEFAULT_COLUMN_WIDTH}};
    Part part;
    Picture picture;
    cr_assert(domineering_from_text(solver, arena, "./.", 3, &part, &(TextFault){0}) &&
              part_picture(solver, arena, part, &picture));
    Ruleset ruleset = *part.ruleset;
    part.ruleset = &ruleset;
    for (int is_impartial = 0; is_impartial < 2; is_impartial++) {
        ruleset.impartial = is_impartial;
        PositionMoves moves;
        cr_assert(position_moves(solver, arena, position_of_part(&part), PLAYER_LEFT, &moves));
        Ink topmost = INK_NONE;
        box_paint(picture_draw(&figure, &picture, &moves.items->mark, PICTURE_SMALL).box,
                  (Painter){.shape = note_fill, .context = &topmost});
        cr_expect_eq(topmost, is_impartial ? INK_NEUTRAL : INK_LEFT);
    }
}

Test(line, kayles_has_pins) {
    EXPECT_CONTAINS(text_of("options", "kayles(3)\n"), "take 2 pins");
    EXPECT_CONTAINS(text_of("options", "octal(\"0.77\", 3)\n"), "take 1 pin");
    runner_run(runner, "options", "kayles(40)\n");
}

// The two rulesets have the same moves from 4 and differ below it, so only the answers differ.
Test(line, a_students_figure_does_not_depend_on_its_answers) {
    static const char *const blocks[][2] = {
        {"moves", "g(4) + nim(1)"},
        {"sum", "mark: left\ng(4) + nim(1)"},
        {"options", "g(4)"},
        {"outcomes", "g(4) + nim(1)"},
        {"compare", "g(4), *"},
        {"line", "g(4)\ng(2)"},
        {"line", "finish: no\ng(4) + nim(1)"},
        {"play", "g(4)"},
        {"play", "g(4) + {1|-1}"},
    };
    for (size_t block = 0; block < COUNT_OF(blocks); block++) {
        const char *files[2][2];
        for (size_t i = 0; i < 4; i++) {
            runner->context.edition = i / 2 ? EDITION_STUDENT : EDITION_SOLUTIONS;
            const char *body = arena_printf(
                &runner->arena, "given: 0\nruleset g(n) = {n - k for k in 1..2 if k <= n%s}\n%s\n",
                i % 2 ? " and (n == 4 or k == 1)" : "", blocks[block][1]);
            files[i / 2][i % 2] = svg_of(blocks[block][0], body);
        }
        cr_expect_str_neq(files[0][0], files[0][1], "%s", blocks[block][0]);
        cr_expect(strcmp(files[1][0], files[1][1]) == 0, "%s leaks", blocks[block][0]);
        EXPECT_CONTAINS(files[1][0], "dasharray");
    }
}
