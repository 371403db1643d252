#include "support/support.h"
#include "text/tex.h"
#include "text/words.h"

// The formula through one writer, or else its first error.
static void expect_formula(const char *formula, void (*write)(const Rich *, Buffer *),
                           const char *expected) {
    Macro defined[] = {{.name = "\\p", .body = "\\mathcal{P}"},
                       {.name = "\\game", .body = "\\{#1|#2\\}"},
                       {.name = "\\again", .body = "x\\again"}};
    const Macros macros = {defined, COUNT_OF(defined), 0};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const TexReader reader = {.arena = &arena, .diagnostics = &diagnostics, .macros = &macros};
    const Rich *rich = tex_read(&reader, source_span(source_from_text(&arena, "label", formula)));
    Buffer out = {0};
    if (rich) {
        write(rich, &out);
    } else {
        buffer_add(&out, diagnostics.list.items[0].message);
    }
    cr_expect_str_eq(buffer_text(&out), expected, "%s gave %s", formula, buffer_text(&out));
    buffer_finish(&out);
    diagnostics_finish(&diagnostics);
    arena_finish(&arena);
}

Test(tex, spaces_infix_operators_but_not_signs_or_scripts) {
    expect_formula("-a - b", rich_write_unicode, "−a\u2005−\u2005b");
    expect_formula("W_0^{n+1}", rich_write_unicode, "W₀^(n+1)");
    expect_formula("\\frac{a+1}2", rich_write_plain, "(a+1)/2");
}

Test(tex, reaches_every_writer) {
    expect_formula("\\delta x\\le 2^k", rich_write_latex, "\\delta x\\le2^{k}");
    expect_formula("x_1\\text{<b>}", rich_write_html,
                   "<span class=\"formula\"><var>x</var><sub>1</sub>&lt;b&gt;</span>");
    expect_formula("\\mathcal{L}\\mathbb N", rich_write_unicode, "ℒℕ");
}

Test(tex, fractions_roots_and_accents_reach_every_writer) {
    const char *formula = "\\frac{a+1}{2}x+\\sqrt{n-1}+\\hat{K}";
    expect_formula(formula, rich_write_latex, formula);
    expect_formula("\\frac{a}{2}x\\sqrt{2n}\\hat K", rich_write_unicode, "(a/2)x√(2n)K\u0302");
    expect_formula("\\bar x", rich_write_html,
                   "<span class=\"formula\"><span class=\"accent low\" data-mark=\"¯\">"
                   "<var>x</var></span></span>");
}

Test(tex, expands_macros_with_arguments) {
    expect_formula("\\game{\\p 1}0", rich_write_unicode, "{𝒫1|0}");
}

Test(tex, refuses_what_it_cannot_set) {
    expect_formula("\\again", rich_write_plain, "the macro '\\again' expands without end");
    expect_formula("\\game 1", rich_write_plain, "'\\game' lacks an argument");
    expect_formula("x^", rich_write_plain, "'^' lacks an argument");
    expect_formula("{x", rich_write_plain, "a '{' in this formula is not closed");
    expect_formula("\\int", rich_write_plain, "a label cannot use '\\int'");
}

Test(words, fill_in_english_sentences) {
    Arena arena = {0};
    const Words words = {&arena, language_load(&arena, "en-GB")};
    const Rich *name = rich_text(&arena, "x");
    cr_expect_str_eq(
        rich_plain(&arena, words_count(words, 1, "{1}: {n} case", "{1}: {n} cases", name)),
        "x: 1 case");
    cr_expect_str_eq(rich_plain(&arena, words_count(words, 1000001, "{n} case", "{n} cases")),
                     "1,000,001 cases");
    cr_expect_str_eq(rich_plain(&arena, words_list(words, (const Rich *[]){name, name, name}, 3)),
                     "x, x and x");
    cr_expect_str_eq(words_text(words, "player|Left"), "Left");
    cr_expect_null(language_load(&arena, "xx"));
    arena_finish(&arena);
}

Test(words, translate_into_slovene) {
    Arena arena = {0};
    const Words words = {&arena, language_load(&arena, "SL")};
    cr_expect_str_eq(rich_plain(&arena, words_say(words, "Figure {1}", rich_integer(&arena, 3))),
                     "Slika 3");
    const uint64_t counts[] = {1, 2, 4, 5, 102, 1003};
    const char *const expected[] = {"1 žeton",   "2 žetona",   "4 žetone",
                                    "5 žetonov", "102 žetona", "1.003 žetone"};
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        const Rich *said = words_count(words, counts[index], "take {n} token", "take {n} tokens");
        cr_expect_str_eq(rich_plain(&arena, said),
                         arena_printf(&arena, "vzemi %s", expected[index]));
    }
    arena_finish(&arena);
}
