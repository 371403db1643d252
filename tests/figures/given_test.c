// Blanks for students: whatever a hidden answer is, the student edition has the same bytes.
#include "figures/fixture.h"
#include "figures/kinds/kinds.h"

RUNNER_SUITE(given);

static void add_table(Buffer *out, const ResultTable *table) {
    for (size_t i = 0; i < table->sections.count; i++) {
        TableSection section = table->sections.items[i];
        buffer_printf(out, "[%zu by %zu]", section.rows, section.columns);
        for (const TableCell *cell = section.cells;
             cell < section.cells + section.rows * section.columns; cell++) {
            buffer_printf(out, "|%d%d", cell->is_blank, cell->is_answer);
            for (size_t entry = 0; entry < cell->entries.count; entry++) {
                rich_write_html(cell->entries.items[entry].text, out);
            }
        }
    }
}

static const char *all_output(const char *kind, const char *definition, const char *body) {
    Result result =
        runner_run(runner, kind, arena_printf(&runner->arena, "%s\n%s", definition, body));
    Buffer out = {0};
    buffer_printf(&out, "%s%s%s%s", result.title, result.description, result.csv ? result.csv : "",
                  runner_svg(runner, &result));
    add_table(&out, &result.table);
    return buffer_into_arena(&out, &runner->arena);
}

// The two definitions differ only where the answers are hidden.
static void expect_secret(const char *kind, const char *first, const char *second,
                          const char *body) {
    runner->context.edition = EDITION_STUDENT;
    cr_expect_str_eq(all_output(kind, first, body), all_output(kind, second, body), "%s", body);
    runner->context.edition = EDITION_SOLUTIONS;
    cr_expect_str_neq(all_output(kind, first, body), all_output(kind, second, body), "%s", body);
}

Test(given, a_table_keeps_its_secrets) {
    const char *plain = "let f(n) = n";
    const char *wide = "let f(n) = if n <= 3 then n else (10^40, [n, 1], n)";
    expect_secret("table", plain, wide, "for: n in 1..30\ngiven: 3\nf(n)");
    expect_secret("table", plain, wide,
                  "for: n in 1..30\ngiven: n < 4\nlayout: down\ndraw: yes\nf(n)");
}

Test(given, a_grid_keeps_its_secrets) {
    const char *body = "for: a in 1..4, b in 1..4\ngiven: a <= 2\nf(a, b)";
    const char *plain = "let f(a, b) = b";
    expect_secret("grid", plain, "let f(a, b) = if a <= 2 then b else 10^9", body);
    expect_secret("grid", plain, "let f(a, b) = if a <= 2 then b else *", body);
}

Test(given, a_sequence_keeps_its_values_and_its_period) {
    const char *first = "let game = subtraction({1,2,3})";
    const char *second = "let game = subtraction(1..12)";
    expect_secret("sequence", first, second, "given: 4\ngame \"a game\"");
    expect_secret("sequence", first, second, "given: n < 4\nshow: outcome\ngame \"a game\"");
}

Test(given, every_kind_that_shows_an_answer_takes_it) {
    // A diagram shows only what its author wrote, a claim is a check, and `let` draws nothing.
    // A game shows only its position, and `hints: no` is its way to keep quiet.
    static const char *const without_answers[] = {"diagram", "claim", "let", "game"};
    const Span given = source_span(source_from_text(&runner->arena, "option", "given"));
    for (size_t i = 0; i < kind_count(); i++) {
        const FigureKind *kind = kind_at(i);
        bool is_excused = false;
        for (size_t j = 0; j < COUNT_OF(without_answers); j++) {
            is_excused |= strcmp(kind->name, without_answers[j]) == 0;
        }
        cr_expect(is_excused || kind_find_option(kind, given), "%s takes no 'given'", kind->name);
    }
}

Test(given, zero_hides_every_case) {
    expect_secret("table", "let f(n) = n", "let f(n) = (10^30, *n)",
                  "for: n in 1..9\ngiven: 0\nf(n)");
    expect_secret("grid", "let f(a, b) = 0", "let f(a, b) = (a, 10^b)",
                  "for: a in 1..3, b in 1..3\ngiven: 0\nf(a, b)");
    expect_secret("sequence", "let game = subtraction({1})", "let game = nim",
                  "given: 0\ngame \"a game\"");
}

Test(given, blank_charts_keep_their_scales_and_orders_secret) {
    const char *cold = "let G = 1/2\nlet H = {1|0}";
    const char *hot = "let G = {{90|40}|-7}\nlet H = *";
    expect_secret("thermograph", cold, hot, "given: 0\noptions: yes\nG");
    expect_secret("thermograph", cold, hot, "given: 0\nG \"one\"\nH");
    expect_secret("temperatures", cold, hot, "given: 0\nG + H");
    expect_secret("gallery", cold, hot, "given: 0\nshow: value outcome number temperature\nG\nH");
    expect_secret("plot", "let f(n) = n", "let f(n) = -1000/n",
                  "given: 0\nfor: n in 1..5\nstyle: bars\nf(n)\nn");
    expect_secret("zones", "let A = {1, 3}", "let A = -5..40",
                  "given: 0\nrange: 0..9\ngaps: yes\nA\n{0, 2}");
    EXPECT_CONTAINS(errors_of("zones", "given: 0\n{1}"), "1:8: error: blank strips need a 'range'");
}

// The games equal 6 and ∗7, which are nowhere in the question.
Test(given, a_game_from_a_loop_or_a_list_is_posed_as_it_was_typed) {
    static const char *const kinds[] = {"gallery",  "thermograph", "temperatures",
                                        "simplify", "numbers",     "table"};
    static const char *const bodies[] = {
        "for: X in ({5|9}, *3 + *4)\nX", "for: X in {{5|9}, *3 + *4}\nX",
        "for: n in 5..5, X = {n|9}\nX",  "for: (X, Y) in (({5|9}, *3 + *4),)\nX\nY",
        "let S = ({5|9}, *3 + *4)\nS",
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (size_t j = 0; j < COUNT_OF(bodies) - (strcmp(kinds[i], "table") == 0); j++) {
            const char *body = arena_printf(&runner->arena, "given: 0\n%s", bodies[j]);
            const Result result = runner_run(runner, kinds[i], body);
            const char *shown = arena_printf(&runner->arena, "%s%s%s", runner_text(runner, &result),
                                             result.description, result.csv ? result.csv : "");
            cr_expect(strchr(shown, '9') && !strchr(shown, '6') && !strstr(shown, "∗7"),
                      "%s\n%s\n%s", kinds[i], body, shown);
        }
    }
}

Test(given, a_typed_sum_keeps_its_parentheses_when_it_replaces_a_name) {
    EXPECT_CONTAINS(csv_of("table", "given: 0\nfor: Y in (^ + *,), X = 1 - Y\nX"), "1 - (^ + *)");
}

// Each of these is an error once it is solved.
Test(given, a_blank_chart_solves_nothing) {
    static const char *const blocks[][2] = {
        {"thermograph", "misere(nim(2))"},
        {"temperatures", "misere(nim(2))"},
        {"young", "label: 1/(i - j)\n[2]"},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        errors_of(blocks[i][0], blocks[i][1]);
        runner_run(runner, blocks[i][0],
                   arena_printf(&runner->arena, "given: 0\n%s", blocks[i][1]));
    }
}

Test(given, a_young_diagram_keeps_its_cells_and_its_conjugate) {
    expect_secret("young", "let f(a) = a", "let f(a) = 1000*a + 1",
                  "given: 0\nlabel: f(i)\nwhere: even(f(j))\n[3,2]");
    expect_secret("young", "let T = ((1,2),(3,))", "let T = ((1,300),(2,))", "given: 0\nT");
    runner->context.edition = EDITION_STUDENT;
    const char *output = all_output(
        "young", "", "given: 0\nconjugate: yes\ncells: grundy\nshade: corners\nlctr[3,2]");
    EXPECT_LACKS(output, "Its conjugate is");
    EXPECT_LACKS(output, "Shaded");
    cr_expect_str_eq(text_of("young", "given: 0\nconjugate: yes\ncells: hooks\n[3,2]"),
                     text_of("young", "given: 0\nconjugate: yes\n[3,2]"));
}

Test(given, a_drawn_position_keeps_its_value) {
    const char *body = "draw: yes\ngiven: 1\nfor: G in (hackenbush(GB), hackenbush(G))\nG";
    cr_expect_eq(count_of(text_of("table", body), "∗"), 1);
    runner->context.edition = EDITION_SOLUTIONS;
    cr_expect_eq(count_of(text_of("table", body), "∗"), 2);
}

Test(given, counts_cases_or_tests_them) {
    cr_expect_str_eq(csv_of("table", "for: n in 5..8\ngiven: 2\n2*n \"d\""),
                     "n,d\n5,10\n6,12\n7,\n8,\n");
    cr_expect_str_eq(csv_of("table", "for: n in 5..7\ngiven: even(n)\n2*n \"d\""),
                     "n,d\n5,\n6,12\n7,\n");
    cr_expect_str_eq(csv_of("grid", "for: a in 1..2, b in 1..2\ngiven: 3\n10*a + b"),
                     "a \\ b,1,2\n1,11,12\n2,21,\n");
    cr_expect_str_eq(csv_of("sequence", "heaps: 4..6\ngiven: n != 5\nnim"),
                     "heap,nim\n4,4\n5,\n6,6\n");
    cr_expect_str_eq(csv_of("sequence", "heaps: 4..5\ngiven: 0\nnim"), "heap,nim\n4,\n5,\n");
}

Test(given, the_key_marks_what_was_blank) {
    const char *body = "for: n in 1..2\ngiven: 1\n2*n";
    const TableCell *cells = runner_run(runner, "table", body).table.sections.items[0].cells;
    cr_expect(!cells[4].is_blank && cells[5].is_blank && cells[5].entries.count == 0);
    runner->context.edition = EDITION_SOLUTIONS;
    cells = runner_run(runner, "table", body).table.sections.items[0].cells;
    cr_expect(!cells[4].is_answer && cells[5].is_answer && !cells[5].is_blank);
    EXPECT_CONTAINS(text_of("sequence", "given: 4\nsubtraction({1,2,3})"), "Period 4");
}

Test(given, is_a_count_or_a_test) {
    const char *bad[] = {"-1", "1/2", "*", "1..3"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const char *body = arena_printf(&runner->arena, "for: n in 1..3\ngiven: %s\n2*n", bad[i]);
        EXPECT_CONTAINS(errors_of("table", body), "'given' is a number of cases or a test");
    }
}
