#include "hosts/hosts.h"

HOST_SUITE(article);

#define PRINT "sprig build -q --to pdf --pdf-engine latex --max-seconds 200 "
// The names and numbers in a text, in order.
#define NUMBERS                                                                                    \
    "grep -oE '(Figure|Table|Exercise|Definition|Observation|Claim|Slika|Naloga) S?[0-9]+' | "     \
    "sort -u"

static void compile_handouts(const char *edition) {
    RUN(0,
        TEX_TOOLS PRINT
        "--strict \"$SPRIG_ROOT/reports/handouts\" --edition %s\n"
        "sprig build -q \"$SPRIG_ROOT/reports/handouts\" --edition %s --to md -o md\n"
        "for pdf in out/*.pdf; do name=$(basename $pdf .pdf)\n"
        "  diff <(words $pdf | sed 's/- //g' | " NUMBERS ") <(cat md/$name.md | " NUMBERS ") >&2\n"
        "  words $pdf | grep -qv '[?][?]'; pdffonts $pdf >fonts; test -z \"$(grep 'Type 3' "
        "fonts)\"\n"
        "done; test $(ls out/*.pdf | wc -l) = 3",
        edition, edition);
}

Test(article, the_handouts_print_for_students) {
    compile_handouts("student");
}

Test(article, the_handouts_print_as_keys) {
    compile_handouts("solutions");
}

Test(article, numbers_are_those_of_the_page) {
    RUN(0, "cp \"$SPRIG_ROOT/tests/hosts/notes.md\" 'my 100%% notes.md'; sprig draw young '[2]' -o "
           "pic.svg\n"
           "sprig build -q my*.md --to tex --edition solutions --strict; mv out/my*.tex out/a.tex");
    for (size_t i = 0; i < 2; i++) {
        const char *engine = i ? "lualatex" : "pdflatex";
        const char *text =
            RUN(0, TEX_TOOLS "cd out; tex %s a.tex; tex %s a.tex; words a.pdf", engine, engine).out;
        EXPECT_CONTAINS(text, "See Section 1, Theorem 1, (1), Equation 3, Figure 1, Figure 1(a), "
                              "Table 1, Exercise 10(a).");
        EXPECT_CONTAINS(text, "by Equation S1 and Figure S1.");
        EXPECT_CONTAINS(text, "Figure 2. A drawing");
        EXPECT_CONTAINS(text, "In a caption.");
        EXPECT_CONTAINS(text, "5 points");
        EXPECT_CONTAINS(text, "\\end{verbatim}");
        EXPECT_LACKS(text, "??");
    }
    const char *article = read_file("out/a.tex");
    EXPECT_CONTAINS(article, "Theorem~\\ref{thm-a}");
    EXPECT_CONTAINS(article, "\\begin{align}");
    EXPECT_CONTAINS(article, "\\footnote{Second");
    EXPECT_CONTAINS(article, "\\begin{figure}[htbp]");
}

Test(article, text_stays_text) {
    write_file("a.md",
               "---\ntitle: 'T" SPECIALS "'\nauthor: 'A" SPECIALS
               "'\ntoc: true\npaper: letter\n---\n"
               "## H" SPECIALS " {#sec-a_č}\n\nP" SPECIALS " `C" SPECIALS "` @sec-a_č --\n\n"
               "::: {.lemma name=\"N%&_#~^\"}\nx\n:::\n");
    const char *text =
        RUN(0, TEX_TOOLS PRINT "a.md --strict; words out/a.pdf; pdfinfo out/a.pdf").out;
    for (const char *letter = "TAHPC"; *letter; letter++) {
        EXPECT_CONTAINS(text, arena_printf(harness_arena(), "%c%s", *letter, SPECIALS));
    }
    EXPECT_CONTAINS(text, "(N%&_#~^)");
    EXPECT_CONTAINS(text, "Section 1 --");
    EXPECT_CONTAINS(text, "(letter)");
    EXPECT_CONTAINS(text, "Title:           T" SPECIALS);
}

Test(article, students_get_no_answer) {
    write_file("a.md", HANDOUT);
    const char *everything =
        RUN(0, TEX_TOOLS "sprig build -q a.md --to tex,pdf --pdf-engine latex\n"
                         "find out -name '*.tex' | xargs cat; words out/a.pdf")
            .out;
    EXPECT_CONTAINS(everything, "4321");
    EXPECT_LACKS(everything, "SECRET");
    EXPECT_LACKS(everything, "8642");
    EXPECT_LACKS(everything, "boxtimes");
    const char *key =
        RUN(0, "sprig build -q a.md --to tex --edition solutions -o key; cat key/a.tex key/*/*")
            .out;
    EXPECT_CONTAINS(key, "8642");
    EXPECT_CONTAINS(key, "boxtimes");
}

Test(article, an_error_names_the_markdown_line_and_keeps_the_last_pdf) {
    write_file("a.md", "Fine.\n");
    RUN(0, PRINT "a.md; " PRINT "a.md -o other; cmp out/a.pdf other/a.pdf; PATH= $SPRIG build a.md "
                 "--to pdf --pdf-engine latex --check");
    const char *before = snapshot("out");
    write_file("a.md", "Fine.\n\n- Still\n  fine,\n  but $\\nonsense$.\n");
    EXPECT_CONTAINS(RUN(1, PRINT "a.md").err,
                    "a.md:5:7: error: LaTeX stopped here: Undefined control sequence");
    cr_expect_str_eq(snapshot("out"), before);
    EXPECT_CONTAINS(RUN(1, "PATH= $SPRIG build a.md --to pdf --pdf-engine latex").err,
                    "install latexmk");
}

Test(article, a_formula_reaches_no_file_and_no_shell) {
    write_file("private.tex", "PRIVATE\n");
    RUN(0, "mkdir docs; echo \"\\$\\input{$PWD/private}\\$\" >docs/a.md\n"
           "echo \"\\$\\TextOrMath{\\input{$PWD/private}}{}\\$\" >docs/b.md");
    const Run run = RUN(0, TEX_TOOLS PRINT "docs --safe; words out/a.pdf; words out/b.pdf");
    EXPECT_CONTAINS(run.out, "\\input");
    EXPECT_LACKS(run.out, "PRIVATE");
    EXPECT_CONTAINS(run.err,
                    "docs/b.md:1:1: warning: --safe gives this formula to LaTeX only as text");
    RUN(0, "echo \"\\$x\\immediate\\write18{touch $PWD/ran}\\$\" >c.md; shell_escape=t " PRINT
           "c.md; test ! -e ran");
}

Test(article, what_latex_cannot_take_is_a_warning) {
    write_file("a.md", "<div>x</div>\n\n![x](a.svg) ![y](https://example.org/a.png)\n\nЖук\n");
    write_file("a.svg", "not a drawing");
    const char *warnings = RUN(0, "sprig build a.md --to tex").err;
    EXPECT_CONTAINS(warnings, "a.md:1:1: warning: LaTeX cannot take raw HTML");
    EXPECT_CONTAINS(warnings, "a.md:3:6: warning: LaTeX shows only the description");
    EXPECT_CONTAINS(warnings, "it is not a local file");
    EXPECT_CONTAINS(warnings, "a.md:5:1: warning: LaTeX's usual fonts have no 'Ж'");
}

Test(article, formulas_mean_what_they_do_on_the_page) {
    write_file("a.md", "A$\\mathcal{g}\\mathbb{1}\\textcolor{#3366ff}{y}\\red{z}$\n");
    EXPECT_CONTAINS(RUN(0, TEX_TOOLS PRINT "a.md --strict; words out/a.pdf").out, "Ag1yz");
    RUN(0, "{ echo ::: columns; echo ::: column; yes $'Text.\\n' | head -200; echo :::; echo :::; "
           "} >a.md");
    EXPECT_CONTAINS(RUN(1, PRINT "a.md --strict").err, "runs off page");
}
