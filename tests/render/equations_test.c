// Display environments, the numbers of equations, and references to them inside formulas.
#include "support/built_report.h"

TestSuite(equations, .fini = reports_finish);

static void expect_display(const char *written, const char *expected) {
    Built built = build_text(formatted("$$%s$$\n", written));
    cr_expect_str_empty(built.errors, "%s: %s", written, built.errors);
    cr_expect_str_eq(built.markdown + strcspn(built.markdown, "`"),
                     formatted("```math\n%s\n```\n", expected), "%s gave %s", written,
                     built.markdown);
}

Test(equations, environments_become_those_that_katex_has) {
    expect_display("\\begin{equation}a\\end{equation}", "a\\tag{1}");
    expect_display("\\begin{equation*}a\\end{equation*}", "a");
    expect_display("\\begin{displaymath}a\\end{displaymath}", "a");
    expect_display("\\begin{flalign*}a&=b\\end{flalign*}", "\\begin{align*}a&=b\\end{align*}");
    expect_display("\\begin{alignat}{1}a&=b\\end{alignat}",
                   "\\begin{alignat*}{1}a&=b\\tag{1}\\end{alignat*}");
    expect_display("\\begin{eqnarray}a&=&b\\\\&<&c\\end{eqnarray}",
                   "\\begin{align*}a&= b\\tag{1}\\\\&< c\\tag{2}\\end{align*}");
    expect_display("\\begin{multline}a\\\\[1ex]+b\\end{multline}",
                   "\\begin{align*}&a\\\\[1ex]&\\qquad{}+b\\tag{1}\\end{align*}");
}

Test(equations, only_the_outer_rows_are_numbered) {
    expect_display("\\begin{gather}a\\notag\\\\b\\tag{x}\\\\\\substack{c\\\\d}\\\\"
                   "\\begin{matrix}e\\\\f\\end{matrix}\\\\\\end{gather}",
                   "\\begin{gather*}a\\\\b\\tag{x}\\\\\\substack{c\\\\d}\\tag{1}\\\\"
                   "\\begin{matrix}e\\\\f\\end{matrix}\\tag{2}\\\\\\end{gather*}");
    expect_display("\\begin{equation}\\begin{split}a\\\\b\\end{split}\\end{equation}",
                   "\\begin{split}a\\\\b\\end{split}\\tag{1}");
    expect_display("\\def\\nn{\\nonumber}\\begin{align}a\\nn\\\\b\\end{align}",
                   "\\begin{align*}a\\\\b\\tag{1}\\end{align*}");
}

Test(equations, a_row_may_start_with_a_nimber) {
    expect_display("\\begin{gather}0\\\\*2\\end{gather}",
                   "\\begin{gather*}0\\tag{1}\\\\*2\\tag{2}\\end{gather*}");
}

Test(equations, references_reach_forwards_and_backwards) {
    Built built = build_text("$a\\eqref{eq:two}$\n\n$$x\\label{one}$$\n\n"
                             "$$\\begin{align}y\\\\z\\label{eq:two}\\end{align}$$\n\n"
                             "$$w\\tag{$\\star$}\\label{own}$$\n\n"
                             "$b\\text{ by \\ref{one}, \\eqref{own}}$\n");
    cr_expect_str_empty(built.errors);
    EXPECT_CONTAINS(built.body, ">a\\text{(3)}<");
    EXPECT_CONTAINS(built.body, ">x\\tag{1}<");
    EXPECT_CONTAINS(built.body, ">b\\text{ by 1, (⋆)}<");
}

Test(equations, solutions_count_apart) {
    const char *text =
        "::: solution\n$$a\\label{a}$$\n:::\n\n$$b\\label{b}$$\n\n$c\\ref{a}\\ref{z}$\n";
    const Built editions[] = {build_text(text), build_solutions(text)};
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        EXPECT_BUILT(editions[i]);
        EXPECT_CONTAINS(editions[i].body, ">b\\tag{1}<");
        EXPECT_CONTAINS(editions[i].body, ">c\\text{??}\\text{??}<");
        EXPECT_CONTAINS(editions[i].errors, "a.md:7:8: warning: 'a' is inside a solution");
        EXPECT_CONTAINS(editions[i].errors, "a.md:7:15: warning: nothing has the id 'z'");
    }
    EXPECT_CONTAINS(editions[1].body, ">a\\tag{S1}<");
}

Test(equations, a_display_within_a_line_is_inline_in_markdown) {
    EXPECT_CONTAINS(
        build_text("So $$\\begin{gather}a\\\\b\\tag{{x}}\\end{gather}$$ holds.\n").markdown,
        "So $`\\displaystyle \\begin{gathered}a\\qquad\\text{(1)}\\\\"
        "b\\qquad\\text{({x})}\\end{gathered}`$ holds.");
}
