// Macros that formulas define, and KaTeX's check of what is left.
#include "support/built_report.h"

TestSuite(macros, .fini = reports_finish);

// The definitions stand in a formula of their own, before the one that uses them.
static void expect_expansion(const char *definitions, const char *use, const char *expected) {
    Built built = build_text(formatted("$$%s$$\n\n$%s$\n", definitions, use));
    cr_expect_str_empty(built.errors, "%s: %s", definitions, built.errors);
    EXPECT_CONTAINS(built.body, formatted("<span class=\"math\">%s</span>", expected));
    EXPECT_LACKS(built.body, definitions);
    EXPECT_LACKS(built.markdown, definitions);
}

static void expect_warning(const char *text, const char *message) {
    Built built = build_text(text);
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.errors, message);
}

Test(macros, every_form_lasts_for_the_document) {
    expect_expansion("\\newcommand{\\a}{x}\\renewcommand\\a{y}", "\\a", "y");
    expect_expansion("\\newcommand*{\\f}[2]\n{#2+#1}", "\\f a{bc}", "bc+a");
    expect_expansion("\\newcommand{\\f}[2][n]{#2_#1}", "\\f x,\\f[k]y", "x_n,y_k");
    expect_expansion("\\newcommand{\\f}[2]{#1}", "\\f ab", "a");
    expect_expansion("\\def\\a{x}\\providecommand\\a{y}\\providecommand\\b{z}", "\\a\\b", "xz");
    expect_expansion("\\gdef\\f#1#2{#2#1}\\global\\def\\a{\\pi}", "\\f x\\a", "\\pi x");
    expect_expansion("\\DeclareMathOperator{\\mex}{mex}", "\\mex", "\\operatorname{mex}");
    expect_expansion("\\DeclareMathOperator*{\\best}{best}", "\\best", "\\operatorname*{best}");
    expect_expansion("\\let\\old=\\phi\\def\\phi{\\old_0}", "\\phi", "\\phi_0");
    expect_expansion("\\def\\n{1}\\xdef\\n{\\n+1}", "\\n", "1+1");
    expect_expansion("\\def\\make#1{\\def\\f##1{#1##1}}\\make a", "\\f b", "ab");
    expect_expansion("\\gdef\\v{\\sprig{2 + 3}}", "\\v", "{5}");
    expect_expansion("\\def\\a{1}", "{\\def\\a{2}\\a}\\a", "{2}1");
}

Test(macros, one_that_is_an_argument_stays_whole) {
    expect_expansion("\\def\\a{x+1}", "\\frac\\a\\a+\\bar\\a\\a", "\\frac{x+1}{x+1}+\\bar{x+1}x+1");
}

Test(macros, katex_keeps_what_only_it_follows) {
    Built built =
        build_text("$\\gdef\\f#1,#2.{#2#1}$ $\\f a,b.$ $\\renewcommand\\arraystretch2$\n");
    cr_expect_str_empty(built.errors);
    EXPECT_CONTAINS(built.body, ">\\gdef\\f#1,#2.{#2#1}<");
    EXPECT_CONTAINS(built.body, ">\\def\\arraystretch{2}<");
}

Test(macros, what_a_solution_defines_ends_with_it) {
    Built built = build_solutions("$\\def\\a{1}$\n\n::: solution\n$\\def\\a{2}$ $x\\a$\n:::\n\n"
                                  "::: solution\n$y\\a$\n:::\n\n$z\\a$\n");
    EXPECT_CONTAINS(built.body, ">x2<");
    EXPECT_CONTAINS(built.body, ">y1<");
    EXPECT_CONTAINS(built.body, ">z1<");
}

Test(macros, labels_in_figures_use_them) {
    Built built = build_text("$\\def\\d{\\delta}$\n\n```sprig young\ntitle: $\\d$\n[1]\n```\n");
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.body, "δ");
}

Test(macros, many_are_each_found) {
    Buffer text = {0};
    for (int i = 0; i < 26 * 26; i++) {
        buffer_printf(&text, "$\\def\\m%c%c{%d}$\n", 'a' + i / 26, 'a' + i % 26, i);
    }
    for (int i = 0; i < 26 * 26; i++) {
        buffer_printf(&text, "$%d=\\m%c%c$\n", i, 'a' + i / 26, 'a' + i % 26);
    }
    Built built = build_text(buffer_text(&text));
    for (int i = 0; i < 26 * 26; i++) {
        EXPECT_CONTAINS(built.body, formatted(">%d=%d<", i, i));
    }
    buffer_finish(&text);
}

Test(macros, their_faults_are_warnings) {
    expect_warning("$\\def\\a{\\a}\\a$\n",
                   "a.md:1:12: warning: the macro '\\a' expands without end");
    expect_warning("$\\def\\a{\\edef\\b{\\a}}\\a$\n", "warning: this formula is nested too deeply");
    expect_warning("$\\newcommand{x}{y}$\n", "a.md:1:2: warning: '\\newcommand' needs the name");
    expect_warning("$\\newcommand\\a[x]{y}$\n", "needs a number of arguments");
    expect_warning("$\\newcommand\\a[1{y}$\n", "the '[' after '\\newcommand' is not closed");
    expect_warning("\\(\\frac{1}{\\)\n", "warning: a '{' in this formula is not closed");
    expect_warning("---\nmacros: {a: b}\n---\n\\(\\text{5%}\\)\n", "a.md:4:10: warning: this '%'");
}

Test(macros, students_see_no_comment_in_a_document_with_solutions) {
    const char *formula = "$$\nx \\% y % SECRET {\n+ \\verb|%|\n$$\n";
    const char *text = formatted("%s\n::: solution\nNo.\n:::\n", formula);
    Built student = build_text(text);
    cr_expect_str_empty(student.errors);
    EXPECT_LACKS(built_everything(&student), "SECRET");
    EXPECT_CONTAINS(student.body, "x \\% y + \\verb|%|");
    EXPECT_CONTAINS(build_solutions(text).markdown, "% SECRET {\n");
    EXPECT_CONTAINS(build_text(formula).markdown, "% SECRET {\n");
}

Test(macros, katex_names_the_place_of_a_fault) {
    expect_warning("Let $1 + \\mex(S)$.\n", "a.md:1:10: warning: KaTeX cannot read this formula: "
                                            "Undefined control sequence: \\mex\n");
    expect_warning("> $$\n> \\text{é𝒫}\n>   + \\no\n> $$\n", "a.md:3:7: warning");
    expect_warning("$\\def\\a{xyz}\\a\\a\\no$\n", "a.md:1:17: warning");
    expect_warning("$\\def\\a{\\no}$\n$1+\\a$\n", "a.md:2:4: warning");
    expect_warning("$x^1^2$\n$x^1^2$\n",
                   "a.md:2:5: warning: KaTeX cannot read this formula: Double");
    expect_warning("$$x\\tag1$$\n\n$x\\tag1$\n", "a.md:3:1: warning");
    expect_warning(formatted("$%sx%s$\n", repeated("{", 9000), repeated("}", 9000)), "too deeply");
}

static Built build_with_katex(const char *script) {
    scratch_write(report_scratch(), "katex.min.js", script);
    scratch_write(report_scratch(), "katex.min.css", "");
    setenv("SPRIG_KATEX_DIR", report_scratch()->path, 1);
    return build_text("$\\new$\n");
}

Test(macros, the_check_uses_the_katex_of_the_page) {
    cr_expect_str_empty(build_with_katex("self.katex = {__parse: function () {}};").errors);
    Built built = build_with_katex("class Modern {}");
    EXPECT_CONTAINS(built.errors, "Undefined control sequence: \\new");
    EXPECT_CONTAINS(built.errors, "the page uses another");
}
