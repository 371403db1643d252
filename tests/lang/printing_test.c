#include "lang/desk.h"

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

static void expect_reads_back(Desk *desk, Value value, TextFormat format) {
    Buffer text = {0};
    cr_assert(value_print(desk->interpreter, value, format, desk_span(desk, ""), &text));
    const char *printed = buffer_into_arena(&text, &desk->arena);
    bool equal = false;
    cr_assert(value_equal(desk->interpreter, value, desk_value(desk, printed),
                          desk_span(desk, printed), &equal),
              "%s", printed);
    cr_assert(equal, "%s", printed);
    for (const char *at = printed; format == FORMAT_PLAIN && *at; at++) {
        cr_assert_lt((unsigned char)*at, 128, "%s", printed);
    }
}

Test(printing, games_read_back_in_every_format) {
    Desk *desk = desk_new();
    const Typesetter typesetter = {
        .interpreter = desk->interpreter, .words = {.arena = &desk->arena}, .longest = 100000};
    Random random = {2};
    for (int trial = 0; trial < 600; trial++) {
        const char *typed = random_game(&random, &desk->arena, trial % 4);
        const Value value = desk_value(desk, typed);
        expect_reads_back(desk, value, FORMAT_PLAIN);
        expect_reads_back(desk, value, FORMAT_UNICODE);
        expect_reads_back(desk, value, FORMAT_LATEX);
        cr_assert_str_eq(
            rich_plain(&desk->arena, typeset_value(&typesetter, value, desk_span(desk, typed))),
            desk_run(desk, typed));
    }
    expect_reads_back(desk, desk_value(desk, "born(3)"), FORMAT_PLAIN);
    desk_free(desk);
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
    Desk *desk = desk_new();
    for (size_t index = 0; index < COUNT_OF(things); index++) {
        expect_reads_back(desk, desk_value(desk, things[index]), FORMAT_PLAIN);
    }
    desk_free(desk);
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
    Desk *desk = desk_new();
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        for (TextFormat format = FORMAT_UNICODE; format <= FORMAT_LATEX; format++) {
            Buffer text = {0};
            cr_assert(value_print(desk->interpreter, desk_value(desk, forms[index][0]), format,
                                  desk_span(desk, ""), &text));
            cr_expect_str_eq(buffer_into_arena(&text, &desk->arena), forms[index][format]);
        }
    }
    desk_free(desk);
}

static const char *inline_result(Desk *desk, const Typesetter *typesetter, const char *text) {
    const Rich *rich = typeset_inline(typesetter, desk_scope(desk), desk_span(desk, text));
    return rich ? rich_unicode(&desk->arena, rich) : "error";
}

Test(typesetting, values) {
    Desk *desk = desk_new();
    Typesetter typesetter = desk_typesetter(desk);
    cr_expect_str_eq(inline_result(desk, &typesetter, "{0,*|-2}"), "{0,\u2009∗\u2009∣\u2009−2}");
    cr_expect_str_eq(inline_result(desk, &typesetter, "hackenbush(GB)"), "↑∗");
    cr_expect_str_eq(inline_result(desk, &typesetter, "\"a fight\""), "a fight");
    cr_expect_str_eq(inline_result(desk, &typesetter, "1/0"), "error");
    typesetter.notation = PARTITION_FULL;
    cr_expect_str_eq(inline_result(desk, &typesetter, "[2^2,1]"), "[2,2,1]");
    typesetter.notation = PARTITION_SUM;
    cr_expect_str_eq(inline_result(desk, &typesetter, "([2^2,1], [])"), "(2 + 2 + 1, [])");
    desk_free(desk);
}

// Play in ±1 + … + ±24 takes the switches in order, and so gains 24 − 23 + … − 1.
Test(typesetting, shortens_a_game_that_is_too_long_to_read) {
    Desk *desk = desk_new();
    const Typesetter typesetter = desk_typesetter(desk);
    const char *shortened = "⟨shortened: stops 12 and −12, mean 0, temperature 24⟩";
    desk_run(desk, "let G = sum(+-k for k in 1..24)");
    cr_expect_str_eq(inline_result(desk, &typesetter, "G"), shortened);
    EXPECT_CONTAINS(inline_result(desk, &typesetter, "(1, G)"), shortened);
    EXPECT_CONTAINS(inline_result(desk, &typesetter, "(nim(1) + G,)"), shortened);
    desk_free(desk);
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
    };
    Desk *desk = desk_new();
    desk_run(desk, "let n = 2\nlet W0 = 1");
    for (size_t index = 0; index < COUNT_OF(examples); index++) {
        const Expression *expression = desk_parse(desk, desk_scope(desk), examples[index].lines);
        cr_expect_str_eq(rich_unicode(&desk->arena, typeset_expression(desk->interpreter,
                                                                       &desk->arena, expression)),
                         examples[index].expected);
    }
    desk_free(desk);
}

Test(printing, sets_of_sums_with_plain_values_read_back_part_for_part) {
    static const char *const sets[] = {
        "left(nim(2) + * + ^)",
        "left(nim(1) + (1 + *2) + (1 + tiny(2)) + (+-1) - 1)",
        "right((^3, -1 + v3, {1 + *2|0}, crim[1]))",
    };
    Desk *desk = desk_new();
    for (size_t index = 0; index < COUNT_OF(sets); index++) {
        expect_reads_back(desk, desk_value(desk, sets[index]), FORMAT_PLAIN);
    }
    desk_free(desk);
}

Test(printing, the_order_of_a_set_ignores_what_was_computed_before) {
    const char *expected = "{hackenbush(G), hackenbush(R)}";
    EXPECT_PRINTS({"hackenbush(G)\n{hackenbush(R), hackenbush(G)}", expected},
                  {"hackenbush(R)\n{hackenbush(R), hackenbush(G)}", expected});
}
