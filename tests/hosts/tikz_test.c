#include "hosts/hosts.h"

HOST_SUITE(tikz);

#define ARTICLE(body)                                                                              \
    "\\documentclass{article}\\usepackage{tikz,amssymb,booktabs}\\begin{document}" body            \
    "\\end{document}"

static void compile_examples(const char *engine) {
    write_file("all.ltx", ARTICLE("\\input{list}"));
    RUN(0,
        TEX_TOOLS
        "sprig build \"$SPRIG_ROOT/figures\" --format tikz -o f --strict\n"
        "test $(ls f/*.tex | wc -l) = $(grep -L 'kind: claim' \"$SPRIG_ROOT\"/figures/* | wc -l)\n"
        "cat f/*.tex | iconv -f ascii >ascii\n"
        "for f in f/*.tex; do echo \"\\begin{center}\\input{$f}\\end{center}\"; done >list.tex\n"
        "tex %s all.ltx; ! grep 'Overfull .hbox' all.log",
        engine);
}

Test(tikz, every_example_compiles_with_pdflatex) {
    compile_examples("pdflatex");
}

Test(tikz, every_example_compiles_with_lualatex) {
    compile_examples("lualatex");
}

Test(tikz, text_stays_text) {
    write_file("a.sprig", "kind: young\ntitle: T" SPECIALS "\n[1] \"La%b&c_d#e{g}h~i^j\"\n");
    write_file("b.sprig", "kind: table\ntitle: U" SPECIALS "\nfor: n in 1..2\nn \"Ma%b&c_d#e\"\n");
    write_file("a.ltx", "\\RequirePackage[T1]{fontenc}" ARTICLE(
                            "\\fontfamily{lmr}\\selectfont\\input{a.tex}\\input{b.tex}"));
    const char *text =
        RUN(0,
            TEX_TOOLS "sprig draw a.sprig -o a.tex; sprig draw b.sprig --format tikz -o - >b.tex\n"
                      "tex pdflatex a.ltx; words a.pdf")
            .out;
    EXPECT_CONTAINS(text, "T" SPECIALS);
    EXPECT_CONTAINS(text, "U" SPECIALS);
    EXPECT_CONTAINS(text, "La%b&c_d#e{g}h~i^j");
    EXPECT_CONTAINS(text, "Ma%b&c_d#e");
    EXPECT_CONTAINS(read_file("b.tex"), "\\toprule");
}

Test(tikz, a_preamble_can_redefine_a_colour) {
    write_file("a.ltx",
               "\\documentclass{article}\\usepackage{tikz}\\definecolor{sprig-left}{rgb}{1,0,1}"
               "\\begin{document}\\input{a.tex}\\end{document}");
    RUN(0, TEX_TOOLS "sprig draw gallery 'hackenbush(B)' show=none -o a.tex; tex pdflatex a.ltx\n"
                     "pdftocairo -svg a.pdf - | grep -qE 'rgb\\(100%%, ?0%%, ?100%%\\)'");
}

// In a much wider font than Computer Modern, neighbouring words must still not run into each other.
Test(tikz, labels_keep_to_their_room) {
    write_file("a.ltx", ARTICLE("\\ttfamily\\input{a.tex}"));
    const char *boxes =
        RUN(0, TEX_TOOLS
            "sprig draw gallery 'nim(1) \"iiiiiiiiiiiiiiiiiiii\"' 'nim(1) "
            "\"llllllllllllllllllll\"' -o a.tex\n"
            "tex pdflatex a.ltx; pdftotext -bbox a.pdf - | grep -E 'iiii|llll' | tr -dc '0-9. \\n'")
            .out;
    double sides[8];
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        sides[i] = strtod(boxes, (char **)&boxes);
    }
    cr_expect(sides[2] > sides[0] && sides[2] < sides[4], "%f %f %f", sides[0], sides[2], sides[4]);
}

Test(tikz, a_document_gets_a_file_for_each_figure_and_table) {
    write_file("a.md",
               YOUNG_BLOCK("fig-a", "[1]") "```sprig table\nid: tbl-b\nfor: n in 1..2\nn\n```\n");
    cr_expect_str_eq(RUN(0, "sprig build -q a.md --format tikz --to md; ls out/a-figures").out,
                     "fig-a.svg\nfig-a.tex\ntbl-b.tex\n");
    EXPECT_CONTAINS(read_file("out/a.md"), "fig-a.svg");
    RUN(2, "sprig draw young '[1]' --format tikz -o a.svg");
}

Test(tikz, what_readers_cannot_take_is_reported) {
    EXPECT_CONTAINS(RUN(0, "sprig draw young '[1] \"Жук\"' -o a.tex").err, "no 'Ж'");
    EXPECT_CONTAINS(RUN(0, "sprig draw table 'for=n in 1..9000' '10^20 + n' -o a.pdf").err,
                    "over 14,400 pt");
    EXPECT_CONTAINS(RUN(0, "sprig draw table 'for=n in 1..30000' '10^20 + n' -o a.svg").err,
                    "over 500,000");
}
