#include "lang/fixture.h"

static const char *random_game(Random *random, Arena *arena, int depth) {
    static const char *const numbers[] = {"0", "0", "1", "-1", "1/2", "-3/4", "2"};
    const char *number = numbers[random_between(random, 0, COUNT_OF(numbers) - 1)];
    if (depth == 0 || random_between(random, 0, 3) == 0) {
        const int ups = (int)random_between(random, -4, 4);
        return arena_printf(arena, "(%s + %d * ^ + *%d)", number, ups,
                            (int)random_between(random, 0, 3));
    }
    const char *first = random_game(random, arena, depth - 1);
    const char *second = random_game(random, arena, depth - 1);
    switch (random_between(random, 0, 5)) {
    case 0:
        return arena_printf(arena, "(+-(%s, %s))", first, second);
    case 1:
        return arena_printf(arena, "(%s + tiny(3 + %s))", number, first);
    case 2:
        return arena_printf(arena, "(%s + miny(3 + %s))", number, first);
    case 3:
        return arena_printf(arena, "(+-(2 + %s))", first);
    default:
        return arena_printf(arena, "{%s, 0|%s}", first, second);
    }
}

static void expect_reads_back(Fixture *fixture, Value value, TextFormat format) {
    Buffer text = {0};
    cr_assert(value_print(fixture->interpreter, value, format, fixture_span(fixture, ""), &text));
    const char *printed = buffer_into_arena(&text, &fixture->arena);
    bool equal = false;
    cr_assert(value_equal(fixture->interpreter, value, fixture_value(fixture, printed),
                          fixture_span(fixture, printed), &equal),
              "%s", printed);
    cr_assert(equal, "%s", printed);
    for (const char *at = printed; format == FORMAT_PLAIN && *at; at++) {
        cr_assert_lt((unsigned char)*at, 128, "%s", printed);
    }
}

Test(printing, games_read_back_in_every_format) {
    Fixture *fixture = fixture_new();
    const Typesetter typesetter = {.interpreter = fixture->interpreter,
                                   .words = {.arena = &fixture->arena},
                                   .longest = 100000};
    Random random = {2};
    for (int trial = 0; trial < 600; trial++) {
        const char *typed = random_game(&random, &fixture->arena, trial % 4);
        const Value value = fixture_value(fixture, typed);
        expect_reads_back(fixture, value, FORMAT_PLAIN);
        expect_reads_back(fixture, value, FORMAT_UNICODE);
        expect_reads_back(fixture, value, FORMAT_LATEX);
        cr_assert_str_eq(rich_plain(&fixture->arena, typeset_value(&typesetter, value,
                                                                   fixture_span(fixture, typed))),
                         fixture_run(fixture, typed));
    }
    expect_reads_back(fixture, fixture_value(fixture, "born(3)"), FORMAT_PLAIN);
    fixture_free(fixture);
}

Test(printing, everything_else_reads_back) {
    static const char *const things[] = {
        "((), (1,), {}, {(1, 2), {3}}, -1/3, 10^30, true, P, \"a, b\", left, sentestrat)",
        "([], [3,1^9], [2^10,1^11], partitions(6))",
        "(compare(0, *), {compare(0, *), compare(0, 1)}, (compare(1, 1),))",
        "compare(1, 0)",
        "(crim, misere(lctr), nim, kayles, octal(\"0.137\"), subtraction({2,5}, {1}))",
        "left(nim(2/3) + crim[2^10] + hackenbush(BRG) + wythoff(1, 2) + kayles(3) + -1/2)",
        "right(domineering(2, 3) + toads(\"T.F\") + hackenbush(\"0-1:R 1-2:G 2-0:B\"))",
        "options(misere(chomp[3,2] + subtraction({1,2}, 4) + octal(\"0.6\", 5)))",
    };
    Fixture *fixture = fixture_new();
    for (size_t index = 0; index < COUNT_OF(things); index++) {
        expect_reads_back(fixture, fixture_value(fixture, things[index]), FORMAT_PLAIN);
    }
    fixture_free(fixture);
}

Test(printing, uses_the_usual_names) {
    EXPECT_PRINTS(
        {"(1 + ^ + *2, 1 + ^^, 1 + 3 * v + *, -1 + *2)", "(1^*2, 1^^, 1+v3*, -1+*2)"},
        {"({1*|-1*}, {{2|1}|{-1|-2}}, {2|0} - 1, {1|-2})", "(+-(1*), +-{2|1}, +-1, {1|-2})"},
        {"([1^9], [1^10])", "([1,1,1,1,1,1,1,1,1], [1^10])"}, {"nim(1/2)", "*3"},
        {"misere(nim(1))", "P"}, {"{nim(1/2)}", "{nim(1/2)}"});
}

Test(printing, unicode_and_latex) {
    static const char *const forms[][3] = {
        {"(^*, 1 + *2, -3/2, 1 + v3)", "(↑∗, 1∗2, −3/2, 1↓3)",
         "({\\uparrow}{\\ast}, 1{\\ast}2, -\\frac{3}{2}, 1{\\downarrow}3)"},
        {"[5,4,4,1,1,1]", "[5,4²,1³]", "[5,4^{2},1^{3}]"},
        {"{2|-1}", "{2∣−1}", "\\{2 \\mid -1\\}"},
        {"(tiny(2), +-1)", "(⧾₂, ±1)", "(\\boldsymbol{+}_{2}, \\pm1)"},
        {"outcome(0)", "𝒫", "\\mathcal{P}"},
    };
    Fixture *fixture = fixture_new();
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        for (TextFormat format = FORMAT_UNICODE; format <= FORMAT_LATEX; format++) {
            Buffer text = {0};
            cr_assert(value_print(fixture->interpreter, fixture_value(fixture, forms[index][0]),
                                  format, fixture_span(fixture, ""), &text));
            cr_expect_str_eq(buffer_into_arena(&text, &fixture->arena), forms[index][format]);
        }
    }
    fixture_free(fixture);
}

static const char *inline_result(Fixture *fixture, const Typesetter *typesetter, const char *text) {
    const Rich *rich =
        typeset_inline(typesetter, fixture_scope(fixture), fixture_span(fixture, text));
    return rich ? rich_unicode(&fixture->arena, rich) : "error";
}

Test(typesetting, values) {
    Fixture *fixture = fixture_new();
    Typesetter typesetter = fixture_typesetter(fixture);
    cr_expect_str_eq(inline_result(fixture, &typesetter, "{0,*|-2}"), "{0,\u2009∗\u2009∣\u2009−2}");
    cr_expect_str_eq(inline_result(fixture, &typesetter, "hackenbush(GB)"), "↑∗");
    cr_expect_str_eq(inline_result(fixture, &typesetter, "\"a fight\""), "a fight");
    cr_expect_str_eq(inline_result(fixture, &typesetter, "1/0"), "error");
    typesetter.notation = PARTITION_FULL;
    cr_expect_str_eq(inline_result(fixture, &typesetter, "[2^2,1]"), "[2,2,1]");
    typesetter.notation = PARTITION_SUM;
    cr_expect_str_eq(inline_result(fixture, &typesetter, "([2^2,1], [])"), "(2 + 2 + 1, [])");
    fixture_free(fixture);
}

// Play in ±1 + … + ±24 takes the switches in order, and so gains 24 − 23 + … − 1.
Test(typesetting, shortens_a_game_that_is_too_long_to_read) {
    Fixture *fixture = fixture_new();
    const Typesetter typesetter = fixture_typesetter(fixture);
    const char *shortened = "⟨shortened: stops 12 and −12, mean 0, temperature 24⟩";
    fixture_run(fixture, "let G = sum(+-k for k in 1..24)");
    cr_expect_str_eq(inline_result(fixture, &typesetter, "G"), shortened);
    EXPECT_CONTAINS(inline_result(fixture, &typesetter, "(1, G)"), shortened);
    EXPECT_CONTAINS(inline_result(fixture, &typesetter, "(nim(1) + G,)"), shortened);
    fixture_free(fixture);
}

Test(typesetting, expressions_as_written) {
    static const Example examples[] = {
        {"outcome(nim(n/2)) == P iff n % 4 == 0", "outcome(nim(n/2)) = 𝒫 ⇔ n mod 4 = 0"},
        {"2*n^2 - 3*(n+1) <= n*floor(n/0.5)", "2n² − 3(n + 1) ≤ n⌊n/0.5⌋"},
        {"not n in {1, -1^} and 2 * 3 != +-1", "¬(n ∈ {1, −1↑}) ∧ 2\u2009·\u20093 ≠ ±1"},
        {"crim[n,1^2] || hackenbush(BR) + *n + tiny(2)", "crim[n,1²] ‖ hackenbush(BR) + ∗n + ⧾₂"},
        {"{k for k in (1,) if odd(k)}", "{k : k ∈ (1,), odd(k)}"},
        {"\\frac{n+1}{2} + ½^2", "(n + 1)/2 + (1/2)²"},
        {"W0", "W₀"},
        {"name(n) + picture(nim(1)) - form(n + *)", "n + nim(1) − (n + ∗)"},
    };
    Fixture *fixture = fixture_new();
    fixture_run(fixture, "let n = 2\nlet W0 = 1");
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        const Expression *expression =
            fixture_parse(fixture, fixture_scope(fixture), examples[index].lines);
        cr_expect_str_eq(
            rich_unicode(&fixture->arena,
                         typeset_expression(fixture->interpreter, &fixture->arena, expression)),
            examples[index].expected);
    }
    fixture_free(fixture);
}

Test(printing, sets_of_sums_with_plain_values_read_back_part_for_part) {
    static const char *const sets[] = {
        "left(nim(2) + * + ^)",
        "left(nim(1) + (1 + *2) + (1 + tiny(2)) + (+-1) - 1)",
        "right((^3, -1 + v3, {1 + *2|0}, crim[1]))",
    };
    Fixture *fixture = fixture_new();
    for (size_t index = 0; index < COUNT_OF(sets); index++) {
        expect_reads_back(fixture, fixture_value(fixture, sets[index]), FORMAT_PLAIN);
    }
    fixture_free(fixture);
}

Test(printing, the_order_of_a_set_ignores_what_was_computed_before) {
    const char *expected = "{hackenbush(G), hackenbush(R)}";
    EXPECT_PRINTS({"hackenbush(G)\n{hackenbush(R), hackenbush(G)}", expected},
                  {"hackenbush(R)\n{hackenbush(R), hackenbush(G)}", expected});
}
