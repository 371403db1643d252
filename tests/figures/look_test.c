// No text collides or leaves its figure, and every figure fits the column: the harness checks both
// in each block that it runs.
#include "figures/fixture.h"
#include "figures/kinds/kinds.h"

#include <glob.h>

RUNNER_SUITE(look);

#define LONG_WORDS                                                                                 \
    "a label that goes on and on, well past the width that any sensible author would use, with "   \
    "$x_1^2$ in it"
#define LONG_LABEL " \"" LONG_WORDS "\"\n"
#define UNBROKEN_LABEL                                                                             \
    " \"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\"\n"

static void run_all(const char *kind, const char *const *bodies, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *theme = i % 2 == 0 ? "light" : "print";
        runner_run(runner, kind, arena_printf(&runner->arena, "theme: %s\n%s", theme, bodies[i]));
    }
}

#define RUN_ALL(kind, ...)                                                                         \
    run_all(kind, (const char *const[]){__VA_ARGS__},                                              \
            COUNT_OF(((const char *const[]){__VA_ARGS__})))

static void run_gallery(bool in_every_theme) {
    glob_t files;
    cr_assert_eq(glob(project_path(&runner->arena, "figures/*.sprig"), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *name = strrchr(files.gl_pathv[i], '/');
        const char *text =
            project_read(&runner->arena, arena_printf(&runner->arena, "figures%s", name));
        if (!in_every_theme || strstr(text, "\ntheme:")) {
            runner_run_file(runner, text);
        } else {
            runner_run_themes(runner, "", text);
        }
    }
    globfree(&files);
}

Test(look, the_gallery_in_every_theme) {
    run_gallery(true);
}

Test(look, every_example_fits_a_narrow_column_and_a_wide_one) {
    static const double widths[] = {330, 1000};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        runner->context.column_width = widths[i];
        run_gallery(false);
        for (size_t kind = 0; kind < kind_count(); kind++) {
            if (kind_at(kind)->role != BLOCK_DEFINITIONS) {
                runner_run(runner, kind_at(kind)->name, kind_at(kind)->example);
            }
        }
    }
}

Test(look, a_wider_column_is_used) {
    const char *blocks[][2] = {{"gallery", "for: n in 1..40\nnim(n % 5)"},
                               {"table", "for: n in 1..60\nn^2"},
                               {"sum", "for: n in 1..40\nnim(n % 5)"}};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        runner->context.column_width = 0;
        const Box *usual = runner_run(runner, blocks[i][0], blocks[i][1]).scene->root;
        runner->context.column_width = 1000;
        const Box *wide = runner_run(runner, blocks[i][0], blocks[i][1]).scene->root;
        cr_expect(wide->width > DEFAULT_COLUMN_WIDTH && wide->height < usual->height, "%s",
                  blocks[i][0]);
    }
}

Test(look, golden_figures) {
    const char *blocks[][2] = {
        {"temperatures", "{2|0} + 1"},
        {"thermograph", "theme: print\n{2|{0|-2}}"},
        {"grid", "theme: dark\nfor: a in 0..1, b in 0..1\ngiven: 3\na + b"},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        Result result = runner_run(runner, blocks[i][0], blocks[i][1]);
        expect_golden(arena_printf(&runner->arena, "tests/figures/golden/%s.svg", blocks[i][0]),
                      runner_svg(runner, &result));
    }
}

Test(look, hard_temperatures) {
    RUN_ALL("temperatures", "0", "*", "for: k in 1..50\n{k|0}*0 + 1/2^k", "for: k in 1..12\n+-k",
            "title: " LONG_WORDS LONG_WORDS "\nnote: " LONG_WORDS LONG_WORDS "\n+-1" LONG_LABEL
            "domineering(2, 10)" UNBROKEN_LABEL,
            "{(10^17)|0} + +-1", "{1/(2^60)|0}" LONG_LABEL "{3/(2^59)|0}",
            "let G = sum(+-k for k in 1..9)\nG" LONG_LABEL "{10^15 + 1|0}");
}

Test(look, hard_thermographs) {
    runner_run(runner, "thermograph", "{(10^17)|-(10^17)}" LONG_LABEL);
    RUN_ALL("thermograph", "0", "1/2", "*", "^", "tiny(2)", "{10^17 + 1|(10^17)}", "{1/(2^58)|0}",
            "{{100|2}|{0|-100}}", "options: yes\n{{100|0}|-1}", "options: yes\n*20",
            "options: yes\ndomineering(2, 10)", "options: yes\n5",
            "options: yes\n{1000|{1|0}, {2|-30}}", "+-1\n+-1\n+-1", "0\n*\n^\n1/1024",
            "for: k in 1..50\n{k|-k/2}", ("for: k in 1..12\n+-k" LONG_LABEL),
            ("{(10^17)|0}" UNBROKEN_LABEL "{1/(2^50)|0}\n-10^17"), "options: yes\n{6|0}\n{{4|2}|1}",
            "born(2)");
}

Test(look, stacked_fractions_on_axes_and_in_cells) {
    static const char *const blocks[][2] = {
        {"thermograph", "options: yes\n{{7/4|5/4}|{1/8|-3/8}}"},
        {"thermograph", "for: k in 1..7\n{k/4|-k/8}"},
        {"thermograph", "{{33/8|4}|{1/4|0}}\n1/2 + *"},
        {"temperatures", "for: k in 1..5\n{1/2^k|0}"},
        {"grid", "for: a in (1/2, 3/4), b in (1/8, -5/16, 1)\na + b"},
        {"table", "for: a in (1/2, 3/4, 1)\n(a, {a|-a/2})"},
        {"plot", "for: G in (1/2 + *, {1/4|0}, 1/8)\nmean(G) \"$\\frac{1}{2}$\"\n1"},
        {"gallery", "show: value temperature\n{1/2|1/4}\nhackenbush(BRR)"},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        for (int narrow = 0; narrow <= 1; narrow++) {
            runner->context.column_width = narrow ? 330 : 0;
            runner_run(runner, blocks[i][0], blocks[i][1]);
            runner_run(runner, blocks[i][0],
                       arena_printf(&runner->arena, "given: 0\n%s", blocks[i][1]));
        }
    }
}

Test(look, hard_plays) {
    RUN_ALL("play", "1", "rules: best\n+-1" LONG_LABEL, "for: k in 1..8\n+-k",
            "domineering(2, 10)" UNBROKEN_LABEL "{(10^17)|1/2}", "for: k in 1..30\nk");
}

Test(look, hard_tables) {
    RUN_ALL("table", "1" LONG_LABEL "2" UNBROKEN_LABEL, "for: n in 0..7\npartitions(n)",
            "for: n in 1..50\n2^(9*n)" LONG_LABEL, "draw: yes\nfor: n in 0..5\npartitions(n)",
            "layout: down\nfor: n in 1..3\n10^99" LONG_LABEL "10^99\n10^99\nn" LONG_LABEL,
            "layout: down\nfor: a in 1..2, b = 10^60, c = b, d = b\na + 1\nb + 1",
            "layout: down\nfor: a in 1..2, b = 10^60, c = b, d = b\na",
            "layout: down\nfor: n in 1..50\nn", "draw: yes\n[60^3]" LONG_LABEL "options(crim[3,1])",
            "1..0\n{}\n\"\"");
}

Test(look, hard_grids) {
    RUN_ALL("grid", "for: a in 1..1, b in 1..1\nx: " LONG_WORDS "\ny: " LONG_WORDS "\n1" LONG_LABEL,
            "for: a in 1..3, b in 1..50\nxor(a, b)", "for: a in 1..50, b in 1..2\n2^(a*b)",
            "for: a in 1..3, b in 1..6\ndomineering(a, b)",
            "for: g in (lctr, crim), p in partitions(7)\ng(p)",
            "for: a in 1..4, b in 1..4\ncompare(a, b)", "for: a in 1..4, b in 1..4\nhook(a, b)",
            "for: a in 1..2, b in 1..2\na < b", "for: a in 1..2, b in 1..2\ngiven: 0\n1",
            "for: a in (10^80, 1), b in (10^80, 1)\n10^(200*min(a, b, 2))");
}

Test(look, hard_sequences) {
    RUN_ALL("sequence", "heaps: 0..0\nnim" LONG_LABEL, "width: 1\nheaps: 0..4\nsubtraction({1})",
            "width: 500\nheaps: 0..199\nkayles",
            "heaps: 10^18..10^18 + 70\nnim\nsubtraction({2,4,7})",
            "heaps: 990..1100\nsubtraction({4,9,12})" UNBROKEN_LABEL,
            "for: a in 1..4\nheaps: 0..40\nsubtraction({a, 2*a + 1})",
            "width: 7\nsubtraction({2,4,7})");
}

Test(look, hard_zones) {
    RUN_ALL("zones", "{}", "{5}" LONG_LABEL "{5}" UNBROKEN_LABEL, "for: k in 1..50\n{k, 2*k}",
            "gaps: yes\n{n^2 for n in 0..20}\n0..400", "gaps: yes\n{0, 1, 39, 1039, 1040}",
            "gaps: yes\n{10^18, 10^18 + 1, 10^18 + 99}\n{10^18 + 3}", "-70..-60\n-65..70");
}

Test(look, hard_plots) {
    RUN_ALL("plot", "for: n in 1..1\n0", "for: n in 10^18..10^18\nstyle: bars\n-1/3",
            "for: n in 1..500\nstyle: lines\nn % 7" LONG_LABEL "n % 3" UNBROKEN_LABEL,
            "for: n in 0..9\nx: " LONG_WORDS "\ny: " LONG_WORDS "\n10^(20*n)",
            "for: n in 1..9\n1/10^(n + 30)",
            "for: p in partitions(8)\nstyle: bars\nrows(p)\ncolumns(p)",
            "for: p in partitions(14)\nrows(p)",
            "for: n in 10^11..10^11 + 9\nstyle: bars\nn - 10^11",
            "for: n in (1/3, -5/2, 7, 7)\nstyle: lines\n10^11 + n", "for: n in 0..3\n10^30 + n",
            "for: n in 0..1\n10^250 * n - 1");
}

Test(look, every_ruleset_in_every_kind_that_takes_it) {
    runner_run(
        runner, "let",
        "ruleset halve(n) = {n - k for k in 1..floor(n/2)}\n"
        "ruleset drop(p) = {remove_row(p, i) for i in 1..rows(p)}\n"
        "let heaps = (nim, subtraction({2,5}), subtraction({2,5}, {1,2,3}), kayles,\n"
        "    octal(\"0.137\"), halve, misere(subtraction({2,5})))\n"
        "let all = (hackenbush(BRG), hackenbush(\"0-1:B 1-2:R 1-3:G 2-3:B\"), nim(1/3/5),\n"
        "    subtraction({2,5}, 30), subtraction({2,5}, {1,2,3}, 4), lctr[3,1], crim[5,4^2],\n"
        "    corners[2,1], chomp[3,2], kayles(5), octal(\"0.137\", 6), wythoff(2, 3),\n"
        "    domineering(2, 3), toads(\"T.TFF\"), halve(6), drop[2,2])\n");
    RUN_ALL("temperatures", "all", "all");
    RUN_ALL("thermograph", "all", "all");
    RUN_ALL("table", "draw: yes\nfor: G in all\noutcome(G)",
            "draw: yes\nlayout: down\nfor: G in all\nG + *");
    RUN_ALL("grid", "for: G in all, k in 0..1\nG + k");
    RUN_ALL("plot", "for: G in all\nmean(G)");
    RUN_ALL("sequence", "heaps: 0..20\nheaps");
    for (int i = 1; i <= 16; i++) {
        const char *body = arena_printf(&runner->arena, "at(all, %d)", i);
        runner_run(runner, "thermograph", body);
        runner_run(runner, "play", arena_printf(&runner->arena, "%s + {2|0}", body));
    }
}
