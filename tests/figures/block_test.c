// Reading blocks: what each line is, the common options, and the errors.
#include "figures/fixture.h"
#include "figures/kinds/kinds.h"

RUNNER_SUITE(block);

static const Block *parse_file(const char *text) {
    const Source *source =
        source_decode(&runner->arena, &runner->diagnostics, "a.sprig", text, strlen(text));
    return block_parse_file(&runner->arena, &runner->diagnostics, source);
}

static const char *text(Span span) {
    return span_string(&runner->arena, span);
}

Test(block, sorts_lines_into_options_definitions_and_items) {
    const Block *block = parse_file("# a comment\n"
                                    "  kind: temperatures\n"
                                    "caption: Ratio 2:1, {braces}, * and # stay.\n"
                                    "let G = {6|\n"
                                    "    # inside\n"
                                    "\n"
                                    "    0}\n"
                                    "\tG \"a # and a { in a label\"  \n"
                                    "caption: It goes on.\n"
                                    "hackenbush(\"0-1:B\")");
    cr_assert_not(block->has_errors);
    cr_expect_str_eq(block->kind->name, "temperatures");
    cr_assert_eq(block->caption.count, 2);
    cr_expect_str_eq(text(block->caption.items[0]), "Ratio 2:1, {braces}, * and # stay.");
    cr_assert_eq(block->definitions.count, 1);
    cr_expect_str_eq(text(block->definitions.items[0]), "let G = {6|\n    # inside\n\n    0}");
    cr_assert_eq(block->items.count, 2);
    cr_expect_str_eq(text(block->items.items[0]), "G \"a # and a { in a label\"");
    cr_expect_str_eq(text(block->items.items[1]), "hackenbush(\"0-1:B\")");
}

Test(block, ignores_capitals_in_kinds_keys_and_values) {
    const Block *block = parse_file("KIND : Table\nLayout: DOWN\nDraw: Yes\nTheme: Print\n1");
    cr_assert_not(block->has_errors);
    cr_expect_eq(block->role, BLOCK_TABLE);
    cr_expect_eq(block_choice(block, "layout"), 1);
    cr_expect(block_switch(block, "draw", false));
    cr_expect(block->has_theme && block->theme == THEME_PRINT);
}

Test(block, takes_several_values_with_commas_or_spaces) {
    const char *values[] = {"name, outcome", "name outcome", "outcome,name,", "name\u00a0outcome"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        const Block *block =
            parse_file(arena_printf(&runner->arena, "kind: gallery\nshow: %s\n+-1", values[i]));
        cr_assert_not(block->has_errors, "%s", values[i]);
        cr_expect_eq(block_choices(block, "show", 0),
                     block_choices(parse_file("kind: gallery\nshow: name\n0"), "show", 0) +
                         block_choices(parse_file("kind: gallery\nshow: outcome\n0"), "show", 0));
    }
}

Test(block, is_numbered_by_a_caption_or_an_id) {
    cr_expect_not(parse_file("kind: table\n1")->is_numbered);
    cr_expect(parse_file("kind: table\nid: tbl-a\n1")->is_numbered);
    cr_expect(parse_file("kind: table\ncaption: A.\n1")->is_numbered);
    cr_expect_not(parse_file("kind: table\ncaption: A.\nnumber: no\n1")->is_numbered);
    cr_expect_not(parse_file("kind: claim\nid: a\ntrue")->is_numbered);
}

Test(block, is_named_by_its_text_but_not_by_how_it_was_saved) {
    const char *name = parse_file("kind: table\nlayout: down\n(1,\n2)\n")->default_name;
    cr_expect(strncmp(name, "table-", 6) == 0);
    cr_expect_str_eq(
        parse_file("\xEF\xBB\xBFKind: TABLE\r\n# why\r\n\tLayout:down \r\n  (1, \r\n  2)")
            ->default_name,
        name);
    cr_expect_str_neq(parse_file("kind: table\nlayout: down\n(1,\n3)\n")->default_name, name);
}

Test(block, refuses_an_id_that_could_name_a_path) {
    const char *bad[] = {"../x", "/etc/x", "a/b", "a\\b", "..",  ".hidden", "a..b",
                         "a.",   "-o",     "a b", "a\"b", "<b>", "c:x",     "é"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const Block *block =
            parse_file(arena_printf(&runner->arena, "kind: table\nid: %s\n1", bad[i]));
        cr_expect(block->has_errors && !block->id, "%s", bad[i]);
    }
    cr_expect(
        parse_file(arena_printf(&runner->arena, "kind: table\nid: %0101d\n1", 0))->has_errors);
    cr_expect_str_eq(parse_file("kind: table\nid: tbl-A_1.2\n1")->id, "tbl-A_1.2");
}

Test(block, reads_a_scale_within_bounds) {
    cr_expect_float_eq(parse_file("kind: table\nscale: 1.5\n1")->scale, 1.5, 1e-12);
    const char *bad[] = {"0", "-1", "11", "nan", "inf", "1e0", "0x1", "1,5", "1.2.3", "."};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const char *body = arena_printf(&runner->arena, "kind: table\nscale: %s\n1", bad[i]);
        cr_expect(parse_file(body)->has_errors, "%s", bad[i]);
    }
}

Test(block, reads_arguments) {
    const char *arguments[] = {"Table", "for=n in 1..3", "let k = 2", "n==k", "title = a=b"};
    const Block *block =
        block_parse_arguments(&runner->arena, &runner->diagnostics, arguments, COUNT_OF(arguments));
    Result result;
    cr_assert(figure_run(&runner->context, block, &result));
    cr_expect_str_eq(result.title, "a=b");
    EXPECT_CONTAINS(result.csv, "\n1,false\n2,true\n3,false\n");

    const char *bad[] = {"table", "1", "\xff"};
    cr_expect(block_parse_arguments(&runner->arena, &runner->diagnostics, bad, 3)->has_errors);
    cr_expect(block_parse_arguments(&runner->arena, &runner->diagnostics, bad, 0)->has_errors);
}

Test(block, reports_every_error_in_one_run_with_suggestions) {
    const char *errors = errors_of("table", "layuot: down\n"
                                            "notation: ful\n"
                                            "draw: perhaps\n"
                                            "title: a\n"
                                            "title: b\n"
                                            "note:\n"
                                            "grundi(nim(1))\n");
    EXPECT_CONTAINS(errors, "block.sprig:1:1: error: unknown option 'layuot' for 'table'");
    EXPECT_CONTAINS(errors, "did you mean 'layout'?");
    EXPECT_CONTAINS(errors, "block.sprig:2:11: error: unknown value 'ful' for 'notation'");
    EXPECT_CONTAINS(errors, "did you mean 'full'?");
    EXPECT_CONTAINS(errors, "use yes or no");
    EXPECT_CONTAINS(errors, "block.sprig:5:1: error: 'title' is given twice");
    EXPECT_CONTAINS(errors, "block.sprig:6:1: error: 'note' needs a value");
    EXPECT_CONTAINS(errors, "did you mean 'grundy'?");
}

Test(block, explains_a_missing_or_unknown_kind) {
    EXPECT_CONTAINS(errors_of("thermograf", "*"), "did you mean 'thermograph'?");
    EXPECT_CONTAINS(errors_of("", "*"), "does not say what kind it is");
    EXPECT_CONTAINS(errors_of("", "kind:\n*"), "does not say what kind it is");
    EXPECT_CONTAINS(errors_of("table", "kind: plot\n1"), "'kind' is given twice");
    EXPECT_CONTAINS(errors_of("table", "# nothing\n"), "has no items");
    cr_expect_str_eq(parse_file("kind: nonesuch\nid: fig-a\n1")->id, "fig-a");
}

Test(block, explains_an_option_without_its_colon) {
    const char *errors = errors_of("table", "for n in 1..3\nlayout = down\n2*n");
    EXPECT_CONTAINS(errors, "write 'for: ...'");
    EXPECT_CONTAINS(errors, "write 'layout: ...'");
    cr_expect_eq(count_of(errors, "error:"), 2, "%s", errors);
}

Test(block, an_open_bracket_does_not_swallow_the_options) {
    const char *errors = errors_of("table", "(1, 2\nlayout: sideways\n");
    EXPECT_CONTAINS(errors, "block.sprig:1:");
    EXPECT_CONTAINS(errors, "unknown value 'sideways'");
}

Test(block, let_blocks_last_and_other_definitions_do_not) {
    cr_expect_eq(runner_run(runner, "let", "let a = 5\nlet f(x) = x + a").kind, RESULT_NOTHING);
    EXPECT_CONTAINS(csv_of("table", "let a = 1\nlet b = 2\nf(a + b) \"x\""), "x\n8\n");
    EXPECT_CONTAINS(csv_of("table", "a"), "a\n5\n");
    EXPECT_CONTAINS(errors_of("table", "b"), "'b'");
    EXPECT_CONTAINS(errors_of("let", "1 + 1"), "holds only definitions");
    EXPECT_CONTAINS(errors_of("let", "id: a"), "unknown option 'id'");
}

Test(block, definitions_serve_the_loop_and_may_use_it) {
    cr_expect_str_eq(csv_of("table", "let top = 2\nfor: n in 1..top\nlet m = 10 * n\nm"),
                     "n,m\n1,10\n2,20\n");
}

Test(block, every_kind_has_an_example_that_runs) {
    for (size_t i = 0; i < kind_count(); i++) {
        const FigureKind *kind = kind_at(i);
        Result result = runner_run(runner, kind->name, kind->example);
        cr_expect_eq(result.csv != NULL, kind->has_csv, "%s", kind->name);
        cr_expect_eq(result.kind == RESULT_NOTHING, kind->role == BLOCK_DEFINITIONS);
        cr_expect(kind->role == BLOCK_DEFINITIONS || (*result.title && *result.description));
    }
}
