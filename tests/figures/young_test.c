// Labels, tests, skew shapes, tableaux and pieces in Young diagrams.
#include "figures/fixture.h"
#include "figures/kinds/young_shade.h"

RUNNER_SUITE(young);

Test(young, a_label_is_in_each_cells_own_row_and_column) {
    const char *text = text_of("young", "conjugate: yes\nlabel: 10*i + j\n[3,1]");
    EXPECT_CONTAINS(text, "| 11 | 12 | 13 | 21 |");
    EXPECT_CONTAINS(text, "| 11 | 12 | 21 | 31 |");
    EXPECT_CONTAINS(text_of("young", "for: k in 7..7\ninner: [k - 5]\nlabel: k*j\n[3,2]"),
                    "| 21 | 7 | 14 | [3,2]/[2] |");
}

Test(young, a_list_of_lists_is_a_tableau) {
    const char *description = description_of("young", "conjugate: yes\n((1, 2, 5), (3, 4))");
    EXPECT_CONTAINS(description, "a tableau of shape [3,2]. Row 1: 1, 2, 5. Row 2: 3, 4.");
    EXPECT_CONTAINS(description, "Row 1: 1, 3. Row 2: 2, 4. Row 3: 5.");
    EXPECT_CONTAINS(description_of("young", "inner: [2,1]\n((7,), (), (8,))"),
                    "/[2,1]. Row 1: 7. Row 3: 8.");
    cr_expect_str_eq(runner_run(runner, "young", "(((1, 2),), ((1,), (2,)))").title,
                     "2 Young diagrams");
}

Test(young, names_follow_the_notation) {
    EXPECT_CONTAINS(text_of("young", "notation: full\n[2,2]"), "[2,2]");
    EXPECT_CONTAINS(text_of("young", "notation: sum\ninner: [1]\n[2,2]"), "2)/(1)");
}

Test(young, an_empty_label_leaves_out_the_name) {
    EXPECT_LACKS(text_of("young", "[3,1] \"\""), "3");
    EXPECT_CONTAINS(text_of("young", "[3,1] \"a hook\""), "[3,1]");
}

// The number of times that the closed outlines wind round the middle of the cell.
static int winding(Path path, Cell cell) {
    int turns = 0;
    Point start = {0};
    Point from = {0};
    const Point at = {(double)cell.column + 0.5, (double)cell.row + 0.5};
    for (size_t i = 0; i < path.count; i++) {
        const Point to = path.items[i].kind == STEP_CLOSE ? start : path.items[i].points[0];
        if (path.items[i].kind == STEP_MOVE) {
            start = to;
        } else if (to.x > at.x) {
            turns += (from.y < at.y) - (to.y < at.y);
        }
        from = to;
    }
    return turns;
}

Test(young, an_outline_holds_exactly_its_runs) {
    enum { SIDE = 6 };
    const LayoutContext layout = {.arena = &runner->arena};
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        RowRun runs[SIDE];
        for (size_t row = 0; row < SIDE; row++) {
            runs[row] = (RowRun){random_between(&random, 0, 3), random_between(&random, 1, SIDE)};
        }
        Region region = {0};
        region_add_runs(&layout, &region, runs, SIDE);
        for (Cell cell = {0, 0}; cell.row < SIDE; cell.row++) {
            for (cell.column = 0; cell.column < SIDE; cell.column++) {
                cr_assert_eq(winding(region.outline, cell), cell.column >= runs[cell.row].first &&
                                                                cell.column < runs[cell.row].end);
            }
        }
    }
}

static void expect_shaded(const char *shade, Partition inner, const char *picture) {
    const Partition outer = {(const int64_t[]){4, 3, 3, 1}, 4};
    const LayoutContext layout = {.arena = &runner->arena};
    Figure figure = {.block = block_parse_arguments(&runner->arena, &runner->diagnostics,
                                                    (const char *[]){"young", shade, "[1]"}, 3),
                     .arena = &runner->arena,
                     .interpreter = runner->context.interpreter,
                     .diagnostics = &runner->diagnostics,
                     .case_scope = runner->context.scope,
                     .layout = &layout};
    Shades shades = {0};
    cr_assert(shades_parse(&figure, &shades));
    const Shape shape = {
        .shape = outer, .inner = inner, .named = shades_evaluate(&figure, &shades)};
    Diagram diagram = {0};
    shades_apply(&figure, &shades, &shape, &diagram);
    for (int64_t i = 0; i < 16; i++) {
        cr_expect_eq(winding(diagram.regions.items[0].outline, (Cell){i / 4, i % 4}),
                     picture[i + i / 4] == '#', "%s", shade);
    }
}

// The pictures are the rows of [4,3,3,1].
Test(young, a_shade_has_the_cells_of_its_definition) {
    const Partition none = {0};
    expect_shaded("shade=rim", none, "..## ..#. ###. #...");
    expect_shaded("shade=corners", none, "...# .... ..#. #...");
    expect_shaded("shade=hook 1 2", none, ".### .#.. .#.. ....");
    expect_shaded("shade=column 3", none, "..#. ..#. ..#. ....");
    expect_shaded("shade=rectangle 4 2 2 9", none, ".... .##. .##. ....");
    expect_shaded("shade=durfee", (Partition){(const int64_t[]){2, 1}, 2}, "..#. .##. ###. ....");
}

Test(young, bad_input_is_reported_at_its_place) {
    static const char *const cases[][2] = {
        {"label: 1/(j - 2)\n[2]", "when i = 1, j = 2"},
        {"where: i\n[2]", "1:8: error: expected true or false"},
        {"for: i in 1..2\nlabel: i\n[2]", "give the loop's i another name"},
        {"label: 1\ncells: hooks\n[2]", "1:8: error: 'label' and 'cells'"},
        {"label: 1\n((1,),)", "2:1: error: a tableau has its own entries"},
        {"((1, 2), 3)", "row 2 of this tableau is a number"},
        {"((1,), (2, 3))", "row 2 of this tableau ends beyond row 1"},
        {"inner: [1,1]\n[2]", "2:1: error: the 'inner' partition does not fit in row 2"},
        {"inner: 3\n[2]", "1:8: error: expected a partition"},
        {"inner: [1]\ncrim[2]", "not played on a skew shape"},
        {"inner: [1]\npiece: 1 1\n[2]", "2:8: error: no diagram here has a cell 1 1"},
        {"piece: 1 1 1\n[2]", "1:12: error: 'piece' takes only"},
        {"shade: rectangle 1 1 2\n[2]", "two corners"},
        {"shade: rectangle 2 2 3 3\n[2,1]", "no diagram here has a rectangle"},
        {"label: 1\n[1000^1000]", "100,000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(errors_of("young", cases[i][0]), cases[i][1]);
    }
}

Test(young, hard_cases_fit_the_column) {
    static const char *const bodies[] = {
        "for: n in 1..50\nlabel: i*j\nwhere: i == j\npiece: 1 1\n[n % 4 + 1, 1]",
        "label: 1/(i + j)\n[9,2]",
        "label: 10^12 * i\nstyle: russian\n[3,1]",
        "label: \"several words in each of the cells\"\n[6]",
        "inner: [10^9]\nshade: rim\n[10^12, 10^10]",
        "given: 0\nconjugate: yes\nstyle: russian\n[90,2]\n[]",
        "inner: [2]\nlabel: i\n[2]",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        runner->context.column_width = 0;
        runner_run_themes(runner, "young", bodies[i]);
        runner->context.column_width = 330;
        runner_run(runner, "young", bodies[i]);
    }
}
