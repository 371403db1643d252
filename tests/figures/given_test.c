// Blanks for students: whatever a hidden answer is, the student edition has the same bytes.
#include "figures/fixture.h"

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
    buffer_printf(&out, "%s%s%s%s", result.title, result.description, result.csv,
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
