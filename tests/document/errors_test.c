// Places, limits, and inputs that could take quadratic time.
#include "support/built_report.h"

TestSuite(errors, .fini = reports_finish);

Test(errors, one_run_reports_them_all_with_exact_places) {
    Built built = build_text("---\ntoc: maybe\ncss: none.css\ntitle: \"č `{sprig} nope`\"\n---\n"
                             "čšž `{sprig} 1 + grundi(2)` @fig-hotest\n\n"
                             "> - ```sprig young\n>   id: fig-hottest\n>   caption: `{sprig} bad`\n"
                             ">   worse\n>   ```\n\n"
                             "| a | `{sprig} {1|0} + what` |\n|-|-|\n\n"
                             "::: {#exr-a nme=x}\n:::\n## A {#sec-a}\n## B {#sec-A}\n");
    static const char *const expected[] = {
        "a.md:2:6: error: 'toc' takes true or false",
        "a.md:3:6: error: there is no file 'none.css'",
        "a.md:4:20: error: unknown",
        "a.md:6:18: error: unknown function 'grundi'",
        "a.md:6:29: error: nothing has the id 'fig-hotest'",
        "did you mean 'fig-hottest'?",
        "a.md:10:23: error: unknown",
        "a.md:11:5: error: unknown",
        "a.md:14:24: error: unknown",
        "a.md:17:13: warning: unknown attribute 'nme'",
        "a.md:20:8: error: the id 'sec-A' is used twice",
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        EXPECT_CONTAINS(built.errors, expected[i]);
    }
    cr_expect_eq(built.report.files.count + built.report.copies.count, 0);
    EXPECT_CONTAINS(built.report.inputs.items[1], "none.css");
}

Test(errors, markers) {
    EXPECT_ERROR("::: {#exr-a number=x}\n:::\n", "a.md:1:20: error: 'number' takes");
    EXPECT_ERROR("::: {#exr-a number=99999999999999999999}\n:::\n", "'number' takes");
    EXPECT_ERROR("::: {.solution space=4}\n:::\n", "a.md:1:22: error: 'space' takes");
    EXPECT_ERROR("::: {.hint space=4cm}\n:::\n", "only a solution takes 'space'");
    EXPECT_ERROR("::: {.proof number=1}\n:::\n", "a proof has no number");
    EXPECT_CONTAINS(build_text("::: {.lemma #thm-a}\n:::\n").errors,
                    "warning: the prefix 'thm-' is for 'theorem', not 'lemma'");
    EXPECT_CONTAINS(build_text("::: {#x}\n:::\n").errors,
                    "warning: this does not say which environment");
    EXPECT_ERROR("::: {#exr-a name=\"b}\n:::\n", "a.md:1:18: error: this quotation is not closed");
    EXPECT_ERROR("<div>\n```sprig young\n[1]\n```\n", "a.md:2:1: error: the raw HTML above");
}

Test(errors, front_matter) {
    EXPECT_ERROR("---\ntitle: a: b\n---\n", "a.md:2:9: error: the front matter is not valid YAML");
    EXPECT_ERROR("---\ntitle: [3,1]\n---\n", "a.md:2:8: error: 'title' takes text");
    EXPECT_ERROR("---\nmacros: x\n---\n", "a.md:2:9: error: 'macros' takes a map");
    EXPECT_CONTAINS(build_text("---\ntitle: a\n\nText\n").errors, "a.md:1:1: warning: this looks");
}

Test(errors, bytes_that_are_not_text) {
    EXPECT_ERROR("a\nb \xE8\n", "a.md:2:");
}

Test(errors, a_source_that_is_too_large) {
    EXPECT_ERROR(repeated(repeated("a", 4096), 4097), "16 MiB");
}

Test(errors, nesting) {
    EXPECT_BUILT(build_text(formatted("%sa\n", repeated("> ", 1000))));
    EXPECT_ERROR(formatted("%sa\n", repeated("> ", 1001)), "a.md:1:1: error: this is nested");
    EXPECT_ERROR(formatted("%sa\n", repeated("- ", 20000)), "nested more than 1,000");
    EXPECT_ERROR(repeated("::: hint\n", 1001), "a.md:1001:1: error: this is nested");
    EXPECT_ERROR(formatted("---\na: %s\n---\n", repeated("[", 5000)), "nested more than 1,000");
    EXPECT_ERROR(repeated("![[]()", 2000), "inside more than 1,000 open brackets");
    EXPECT_BUILT(build_text(formatted("%sa%s\n", repeated("*_", 10000), repeated("_*", 10000))));
}

static const char *table(size_t columns, size_t rows) {
    return formatted("%s|\n%s|\n%s", repeated("|a", columns), repeated("|-", columns),
                     repeated("|b\n", rows - 1));
}

Test(errors, large_tables) {
    EXPECT_BUILT(build_text(table(1000, 2)));
    EXPECT_ERROR(table(100000, 2), "a.md:1:1: error: a table may have at most 1,000 columns");
    EXPECT_ERROR(table(1000, 101), "a.md:102:1: error: a table may have at most 100,000 cells");
    EXPECT_BUILT(build_text(repeated("a|", 5000)));
}

Test(errors, columns_count_characters_far_along_a_line) {
    EXPECT_ERROR(formatted("%s\n%s @fig-x\n", repeated("č", 700), repeated("↑a", 1000)),
                 "a.md:2:2002: error");
}
