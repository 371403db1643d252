// The facts in tables, grids and sequences.
#include "figures/fixture.h"

RUNNER_SUITE(table);

static const char *section_text(TableSection section) {
    Buffer out = {0};
    for (size_t i = 0; i < section.rows * section.columns; i++) {
        const TableCell *cell = &section.cells[i];
        for (size_t entry = 0; entry < cell->entries.count; entry++) {
            buffer_add(&out, entry > 0 ? "/" : cell->is_heading ? "#" : "");
            rich_write_plain(cell->entries.items[entry].text, &out);
        }
        buffer_add(&out, (i + 1) % section.columns == 0 ? "\n" : " | ");
    }
    return buffer_into_arena(&out, &runner->arena);
}

static const char *table_text(const char *body) {
    ResultTable table = runner_run(runner, "table", body).table;
    cr_assert_eq(table.sections.count, 1);
    return section_text(table.sections.items[0]);
}

Test(table, runs_across_or_down) {
    cr_expect_str_eq(table_text("for: n in 0..4\nn \"heap\"\n"
                                "outcome(subtraction({1,2,3}, n)) \"outcome\""),
                     "#heap | 0 | 1 | 2 | 3 | 4\n#outcome | P | N | N | N | P\n");
    cr_expect_str_eq(table_text("layout: down\nfor: a in 1..2, b = 2*a\na + b"),
                     "#a | #b | #a + b\n1 | 2 | 3\n2 | 4 | 6\n");
    cr_expect_str_eq(table_text("^ + ^ \"twice\""), "#twice | ^^\n");
}

Test(table, stacks_a_list_and_writes_partitions_as_asked) {
    cr_expect_str_eq(table_text("notation: full\npartitions(3) \"p\""), "#p | [3]/[2,1]/[1,1,1]\n");
    EXPECT_CONTAINS(text_of("table", "[5,4,4,4] \"p\""), "| 3 |");
    EXPECT_LACKS(text_of("table", "notation: full\n[5,4,4,4] \"p\""), "| 3 |");
    cr_expect_str_eq(table_text("notation: sum\n[2,1,1] \"p\""), "#p | 2 + 1 + 1\n");
}

Test(table, a_position_is_its_value_unless_it_names_the_case) {
    const char *body = "for: G in (nim(3),)\nG + nim(1) \"sum\"";
    cr_expect_str_eq(table_text(body), "#G | nim(3)\n#sum | *2\n");
    cr_expect_str_eq(csv_of("table", body), "G,sum\nnim(3),*2\n");
}

Test(table, draws_only_on_request) {
    const char *body = "draw: yes\nfor: p in ([2,1],)\ncrim(p)\nsize(p)";
    const TableCell *cells = runner_run(runner, "table", body).table.sections.items[0].cells;
    cr_expect(cells[1].entries.items[0].picture && cells[3].entries.items[0].picture);
    cr_expect_null(cells[5].entries.items[0].picture);
    cells = runner_run(runner, "table", strchr(body, '\n')).table.sections.items[0].cells;
    cr_expect_null(cells[1].entries.items[0].picture);
}

Test(table, a_drawn_name_that_is_an_item_has_its_value_once) {
    const char *loop = "draw: yes\nfor: G in (hackenbush(GB),)\n";
    static const struct {
        const char *items;
        size_t values;
    } cases[] = {{"G", 1}, {"G\nvalue(G)", 1}, {"outcome(G)", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *body = arena_printf(&runner->arena, "%s%s", loop, cases[i].items);
        cr_expect_eq(count_of(text_of("table", body), "↑∗"), cases[i].values, "%s", body);
    }
}

Test(table, a_picture_fills_its_cell) {
    const char *body = "for: p in ([2,1],), shape = picture(p)\ngiven: 0\npicture(crim(p))";
    const TableCell *cells = runner_run(runner, "table", body).table.sections.items[0].cells;
    cr_expect(cells[3].entries.items[0].picture && !cells[3].entries.items[0].text);
    cr_expect(cells[5].is_blank);
    runner->context.edition = EDITION_SOLUTIONS;
    cells = runner_run(runner, "table", body).table.sections.items[0].cells;
    cr_expect(cells[5].entries.items[0].picture && !cells[5].entries.items[0].text);
    EXPECT_CONTAINS(text_of("table", "picture(1 + *) \"G\""), "∗");
}

Test(table, a_long_one_wraps_and_loses_no_case) {
    for (size_t down = 0; down <= 1; down++) {
        ResultTable table =
            runner_run(runner, "table",
                       down ? "layout: down\nfor: n in 1..101\n2*n" : "for: n in 1..101\n2*n")
                .table;
        cr_expect_gt(table.sections.count, 1);
        long next = 1;
        for (size_t i = 0; i < table.sections.count; i++) {
            TableSection section = table.sections.items[i];
            cr_expect(section.cells[0].is_heading);
            for (size_t at = 1; at < (down ? section.rows : section.columns); at++) {
                const TableCell *cell = &section.cells[down ? at * section.columns : at];
                const char *text = rich_plain(&runner->arena, cell->entries.items[0].text);
                cr_assert_eq(strtol(text, NULL, 10), next++);
            }
        }
        cr_expect_eq(next, 102);
    }
}

Test(table, a_grid_runs_its_first_name_down_and_leaves_gaps) {
    cr_expect_str_eq(csv_of("grid", "for: r in 1..3, c in 4 - r..3\n10*r + c"),
                     "r \\ c,1,2,3\n1,,,13\n2,,22,23\n3,31,32,33\n");
    cr_expect_str_eq(csv_of("grid", "for: r in (2, 1), s = r * r, c in (^, *)\ns + c"),
                     "r \\ c,^,*\n2,4^,4*\n1,1^,1*\n");
    cr_expect_str_eq(csv_of("grid", "for: G in (nim(0), nim(1/1)), c in 1..1\nG"),
                     "G \\ c,1\nnim(0),0\nnim(1/1),0\n");
}

Test(table, a_grid_of_rectangles_follows_the_known_rule) {
    Result result = runner_run(runner, "grid",
                               "for: r in 2..3, c in 2..4\n"
                               "outcome(crim(rectangle(r, c)))");
    cr_expect_str_eq(result.csv, "r \\ c,2,3,4\n2,P,N,P\n3,N,P,N\n");
    EXPECT_CONTAINS(result.description, "Row 3: 𝒩, 𝒫, 𝒩.");
    EXPECT_CONTAINS(runner_text(runner, &result), "second player wins");
    EXPECT_LACKS(runner_text(runner, &result), "Left wins");
}

Test(table, a_grid_needs_two_names_and_one_item) {
    EXPECT_CONTAINS(errors_of("grid", "1"), "needs a 'for' with two names");
    EXPECT_CONTAINS(errors_of("grid", "for: a in 1..2, b = a\n1"), "two names");
    EXPECT_CONTAINS(errors_of("grid", "for: a in 1..2, b in 1..2, c in 1..2\n1"), "two names");
    EXPECT_CONTAINS(errors_of("grid", "for: a in 1..2, b in 1..2\na\nb"), "one expression");
}

Test(table, a_sequence_gives_values_and_proved_periods) {
    const char *description = description_of("sequence", "heaps: 0..13\nsubtraction({2,5})");
    EXPECT_CONTAINS(description, "0, 0, 1, 1, 0, 2, 1, 0, 0, 1, 1, 0, 2, 1.");
    EXPECT_CONTAINS(description, "Period 7, from the start.");
    EXPECT_CONTAINS(description_of("sequence", "kayles"), "Period 12, after a preperiod of 71.");
    EXPECT_CONTAINS(csv_of("sequence", "heaps: 10^18..10^18\nsubtraction({2,4,7})"),
                    "\n1000000000000000000,2\n");
}

Test(table, a_sequence_shows_outcomes_when_asked_or_partizan) {
    EXPECT_CONTAINS(description_of("sequence", "heaps: 0..6\nsubtraction({2,5}, {1,2,3})"),
                    "𝒫, ℛ, 𝒩, ℛ, ℛ, 𝒩, ℛ.");
    EXPECT_CONTAINS(
        description_of("sequence", "heaps: 0..5\nshow: outcome\nmisere(subtraction({1,2,3}))"),
        "𝒩, 𝒫, 𝒩, 𝒩, 𝒩, 𝒫.");
}

Test(table, a_sequence_marks_no_period_that_is_only_apparent) {
    const char *text =
        text_of("sequence", "heaps: 0..29\nruleset one(n) = {n - 1 for k in 1..min(n, 1)}\none");
    EXPECT_CONTAINS(text, "No period was proved.");
    EXPECT_LACKS(text, "| period |");
}

Test(table, a_sequence_refuses_what_is_not_a_heap_game) {
    const char *bad[] = {"crim",
                         "nim(3)",
                         "heaps: -1..3\nnim",
                         "heaps: 5..1\nnim",
                         "heaps: (1, 3)\nnim",
                         "heaps: 7\nnim",
                         "width: 0\nnim",
                         "show: grundy\nsubtraction({2,5}, {1,2,3})"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        EXPECT_CONTAINS(errors_of("sequence", bad[i]), "block.sprig:");
    }
}
