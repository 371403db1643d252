#include "hosts/hosts.h"

HOST_SUITE(paper);

#define ANSWER "sprig latex paper.tex"
#define BLOCK(kind, text) "\\begin{sprigblock}{" kind "}\n" text "\n\\end{sprigblock}\n"
#define MARK "[sprig?]"

static void write_paper(const char *class, const char *preamble, const char *body) {
    RUN(0, "test -e sprig.sty || sprig new latex");
    write_file("paper.tex",
               arena_printf(harness_arena(),
                            "\\documentclass{%s}\n%s\n\\begin{document}\n%s\\end{document}\n",
                            class, preamble, body));
}

static const char *typeset(const char *engine) {
    return RUN(0, TEX_TOOLS "tex %s paper.tex; words paper.pdf", engine).out;
}

static const char *build(const char *engine) {
    typeset(engine);
    RUN(0, ANSWER " --strict");
    return typeset(engine);
}

Test(paper, the_starter_builds_and_then_compiles_without_sprig) {
    RUN(0, TEX_TOOLS
        "sprig new latex a; cd a; latexmk -pdf -interaction=nonstopmode paper.tex\n"
        "words paper.pdf | grep -q 'has Grundy value 4,'\n"
        "mkdir ../b ../bin; cp paper.tex paper.sprig.tex sprig.sty latexmkrc ../b; cd ../b\n"
        "for p in perl latexmk pdflatex kpsewhich; do ln -s $(command -v $p) ../bin; done\n"
        "PATH=$PWD/../bin latexmk -pdf -interaction=nonstopmode paper.tex\n"
        "diff <(words paper.pdf) <(words ../a/paper.pdf)");
}

Test(paper, the_example_builds_into_another_folder) {
    const char *text =
        RUN(0, TEX_TOOLS "sprig new latex; cp \"$SPRIG_ROOT\"/reports/paper/*.tex .\n"
                         "latexmk -pdf -outdir=made -interaction=nonstopmode paper.tex >log; words "
                         "made/paper.pdf")
            .out;
    EXPECT_CONTAINS(text, "Checked in");
    EXPECT_LACKS(text, MARK);
    EXPECT_LACKS(text, "??");
}

Test(paper, a_stale_answer_never_prints) {
    write_paper(
        "article", "\\usepackage{sprig}",
        "A\\sprig{100 + 1}\n" BLOCK("let", "let n = 200") "B\\sprig{n + 2} C\\sprig{300 + 3}\n");
    EXPECT_CONTAINS(build("pdflatex"), "A101 B202 C303");
    RUN(0, "sed -i 's/n = 200/n = 500/' paper.tex");
    EXPECT_CONTAINS(typeset("pdflatex"), "A101 B" MARK " C" MARK);
    EXPECT_CONTAINS(read_file("paper.log"), "Package sprig Warning: Some answers are missing");
    RUN(0, ANSWER "; sed -i 's/100 + 1/100 + 7/' paper.tex");
    EXPECT_CONTAINS(typeset("pdflatex"), "A" MARK " B502 C303");
}

Test(paper, answers_of_the_key_do_not_print_for_students) {
    write_paper("article", "\\usepackage[edition=solutions, lang=sl]{sprig}",
                BLOCK("table", "for: n in 1..2\ngiven: 1\nn * 4321"));
    EXPECT_CONTAINS(build("pdflatex"), "8642");
    RUN(0, "sed -i 's/edition=solutions,//' paper.tex");
    EXPECT_LACKS(typeset("pdflatex"), "8642");
    EXPECT_CONTAINS(build("pdflatex"), "4321");
    EXPECT_LACKS(read_file("paper.sprig.tex"), "8642");
}

Test(paper, results_stand_anywhere) {
    write_paper(
        "book",
        "\\usepackage[slovene]{babel}\\usepackage{amsmath,sprig,hyperref}\n"
        "\\newcommand\\heap[1]{\\sprig{grundy(nim(#1))}}\\def\\size{17}",
        "\\tableofcontents\\listoffigures\n" BLOCK(
            "let", "\tlet č = 41\n  let k = 5") "\\chapter{Head \\sprig{k + 37}}\\sprig{č}\n"
                                                "a\\heap{9} b\\heap{\\size} \\foreach \\i in {1,2} "
                                                "{c\\sprig{10 * \\i} }\n"
                                                "d\\sprig{domineering(\"..\\#\")} "
                                                "e\\sprig{name(domineering(\"..#\"))} "
                                                "f$\\sprig{{2|0} == \\{2|0\\}}$\n"
                                                "\\begin{align}\\sprig{k^2} &= "
                                                "\\sprig{picture(nim(2))}\\end{align}\n"
                                                "\\begin{figure}\\caption{Cap \\sprig{k * "
                                                "11}}\\end{figure}\n" BLOCK(
                                                    "let", "let k = 0") "\\newpage g\\sprig{k}\n");
    for (size_t i = 0; i < 2; i++) {
        RUN(0, "rm -f paper.{aux,toc,lof,out,sprig.tex}");
        const char *text = build(i ? "lualatex" : "pdflatex");
        EXPECT_LACKS(text, MARK);
        EXPECT_CONTAINS(text, "1 Head 42");
        EXPECT_CONTAINS(text, "HEAD 42");
        EXPECT_CONTAINS(text, "1.1 Cap 55");
        EXPECT_CONTAINS(text, "a9 b17 c10 c20");
        EXPECT_CONTAINS(text, "..#");
        EXPECT_CONTAINS(text, "ftrue");
        EXPECT_CONTAINS(text, "g0");
        EXPECT_CONTAINS(read_file("paper.out"), "\\0004\\0002}");
    }
}

Test(paper, errors_name_the_line) {
    write_file("part.tex",
               "\n\\begin{figure}\\caption{Bad \\sprig{grundi(1)}\nand\nmore}\\end{figure}\n");
    write_paper("article", "\\usepackage[edition=key]{sprig}", "x\n");
    typeset("pdflatex");
    EXPECT_CONTAINS(RUN(1, ANSWER).err, "paper.tex:2:21: error: the edition is");
    write_paper(
        "article", "\\usepackage{sprig}",
        "\\input{part}\n" BLOCK("claim", "  for: n in 1..3\n  n < 3") "Good \\sprig{70 + 7}\n");
    typeset("pdflatex");
    const char *errors = RUN(1, ANSWER).err;
    EXPECT_CONTAINS(errors, "part.tex:2:35: error:");
    EXPECT_CONTAINS(errors, "paper.tex:7:3: error:");
    EXPECT_CONTAINS(typeset("pdflatex"), MARK " Good 77");
    RUN(12, "latexmk -pdf -gg -interaction=nonstopmode paper.tex");
}

Test(paper, beamer_sets_each_slide_from_the_same_definitions) {
    write_paper("beamer", "\\usepackage{sprig}",
                BLOCK("let", "let n = 1") "\\begin{frame}[fragile]{T}\nOld\\sprig{n}\n" BLOCK(
                    "let", "let n = 2") "\\pause\n" BLOCK("young", "[n, 1]") "\\end{frame}\n");
    const char *text = build("pdflatex");
    EXPECT_LACKS(text, MARK);
    EXPECT_LACKS(text, "Old2");
    EXPECT_CONTAINS(text, "[2,1]");
    RUN(0, "sed -i 's/n, 1/m, 1/' paper.tex");
    typeset("pdflatex");
    EXPECT_CONTAINS(RUN(1, ANSWER).err, "paper.tex:14:2: error:");
}

Test(paper, misuse_is_explained_and_loses_nothing) {
    write_paper("article", "\\usepackage{sprig}", "x\n");
    EXPECT_CONTAINS(RUN(1, ANSWER).err, "there is no paper.sprig.requests");
    typeset("pdflatex");
    write_file("paper.sprig.tex", "mine\n");
    EXPECT_CONTAINS(RUN(1, ANSWER).err, "not overwritten");
    cr_expect_str_eq(read_file("paper.sprig.tex"), "mine\n");
}

Test(paper, capitals_never_change_an_expression) {
    write_paper(
        "amsart", "\\usepackage{sprig}\\title{Of \\sprig{g} or \\sprig{grundy(nim(g))}}",
        BLOCK("let", "let g = 11\nlet G = 77") "\\maketitle\\MakeUppercase{x\\sprig{g + "
                                               "1}}\n" BLOCK("claim", "say: All 100% hold.\ntrue"));
    const char *text = build("pdflatex");
    EXPECT_CONTAINS(text, "OF 11 OR 11");
    EXPECT_CONTAINS(text, "X12");
    EXPECT_CONTAINS(text, "All 100% hold.");
    write_paper("article", "\\usepackage{sprig}",
                BLOCK("let", "let g = 1\nlet G = 7") "\\uppercase{\\sprig{g}}\n");
    typeset("pdflatex");
    EXPECT_CONTAINS(RUN(1, ANSWER).err, "LaTeX turned this into \\sprig{G}");
}
