#include "document/read/read.h"
#include "support/built_report.h"

#include <yaml.h>

TestSuite(front_matter, .fini = reports_finish);

static Built build_front(const char *yaml) {
    return build_text(formatted("---\n%s\n---\nText.\n", yaml));
}

// The fields themselves, whatever the writers make of them.
static FrontMatter read_front(const char *yaml) {
    const ReportOptions options = {.limits = budget_default_limits()};
    Arena *arena = &report_scratch()->arena;
    Diagnostics diagnostics = {0};
    Failure failure = {0};
    Budget budget;
    budget_init(&budget, options.limits, &failure);
    Inputs inputs = {&options, arena, &diagnostics, .source_path = "a.md"};
    Document document = {&options, arena, &diagnostics, &budget, .inputs = &inputs};
    cr_assert(document_read(&document, span_of(formatted("---\n%s\n---\n", yaml))));
    cr_assert_eq(diagnostics.error_count, 0, "%s", yaml);
    diagnostics_finish(&diagnostics);
    key_table_finish(&inputs.paths);
    return document.front;
}

static const char *authors_in(const char *yaml) {
    const FrontMatter front = read_front(yaml);
    const char *names = "";
    for (size_t i = 0; i < front.authors.count; i++) {
        names = formatted("%s%s;", names,
                          node_plain_text(&report_scratch()->arena, front.authors.items[i]));
    }
    return names;
}

Test(front_matter, nulls_are_absent) {
    const char *yaml = "title: null\ndate: ~\nauthor: [NULL]\ncss: null\ntoc: ~\nlang:\nmacros: ~";
    const FrontMatter front = read_front(yaml);
    cr_expect(!front.title && !front.date && !front.authors.count && !front.lang);
    cr_expect_str_eq(build_front(yaml).errors, "");
    cr_expect_str_eq(build_front("title: 'null'").report.title, "null");
    cr_expect_str_eq(read_front("macros: {gap: ~}").macros.items[0].body, "~");
}

Test(front_matter, aliases_and_merges) {
    cr_expect_str_eq(build_front("course: &c Games\ntitle: *c").report.title, "Games");
    const char *maps = "a: &a {title: A}\nb: &b {title: B, author: Bo}\n";
    cr_expect_str_eq(build_front(formatted("%s<<: [*a, *b]", maps)).report.title, "A");
    cr_expect_str_eq(build_front(formatted("%stitle: C\n<<: *b", maps)).report.title, "C");
    cr_expect_str_eq(authors_in(formatted("%s<<: [*a, *b]", maps)), "Bo;");
    cr_expect_str_eq(build_front("other: *none\nloop: &l {<<: *l, a: *l}").errors, "");
    EXPECT_ERROR("---\ntitle: *none\n---\n", "a.md:2:8: error: 'title' takes text");
}

Test(front_matter, aliases_are_bounded) {
    const char *yaml = "a0: &a0 {name: N}";
    for (int i = 1; i < 60; i++) {
        yaml = formatted("%s\na%d: &a%d {<<: [*a%d, *a%d]}", yaml, i, i, i - 1, i - 1);
    }
    const Built built = build_front(formatted("%s\ntitle: T", yaml));
    EXPECT_BUILT(built);
    EXPECT_CONTAINS(built.errors, "warning: the aliases stand for more than 1 MiB");
    const FrontMatter front = read_front(
        formatted("a: &a %s\nauthor: [%s]", repeated("x", 100000), repeated("*a,", 1000)));
    cr_expect_eq(front.authors.count, 10);
}

Test(front_matter, a_first_key_with_a_space) {
    const Built built = build_front("last changed: May\ntitle: T");
    cr_expect_str_eq(built.report.title, "T");
    cr_expect_str_eq(built.errors, "");
    EXPECT_LACKS(built.body, "May");
    const char *const prose[] = {"Note well: text", "Note well: text\nDate: soon",
                                 "Note well: a: b\ntitle: T"};
    for (size_t i = 0; i < COUNT_OF(prose); i++) {
        const Built kept = build_front(prose[i]);
        EXPECT_BUILT(kept);
        EXPECT_CONTAINS(kept.body, "Note well: ");
        EXPECT_CONTAINS(kept.errors, "a.md:2:1: warning: this could be front matter");
    }
    const Built ruled = build_front("\nNote well: text\n\ndate: soon\n");
    EXPECT_CONTAINS(ruled.body, "<p>Note well: text</p>");
    cr_expect_str_eq(ruled.errors, "");
}

Test(front_matter, authors) {
    cr_expect_str_eq(
        authors_in("author:\n- name: {family: Bouton, given: Charles}\n- name: B\n- C"),
        "Charles Bouton;B;C;");
    cr_expect_str_eq(
        authors_in("authors: [{given: J., non-dropping-particle: von, family: Neumann}]"),
        "J. von Neumann;");
    cr_expect_str_eq(authors_in("authors: [a]\nauthor: A"), "A;");
    EXPECT_CONTAINS(build_front("author: {email: x}").errors, "2:9: warning: this author has no");
}

Test(front_matter, double_quotes_keep_tex) {
    const Built built = build_front("title: \"č $\\alpha \\nu \\\\pi$ \\u00e9\"");
    EXPECT_CONTAINS(built.errors, "a.md:2:12: warning: in double quotes YAML takes '\\a'");
    EXPECT_CONTAINS(built.errors, "use single quotes");
    cr_expect_str_eq(built.report.title, "č \\alpha \\nu \\pi é");
    const Macro macro = read_front("macros: {\"\\n\": \"\\nu\\text{a}\"}").macros.items[0];
    cr_expect_str_eq(macro.name, "\\n");
    cr_expect_str_eq(macro.body, "\\nu\\text{a}");
    const Built meant = build_front("title: \"One\\ntwo $\\\\alpha$\"\nother: \"\\alpha\"");
    cr_expect_str_eq(meant.errors, "");
    cr_expect_str_eq(meant.report.title, "One two \\alpha");
}

Test(front_matter, direction) {
    const char *const right_to_left[] = {"lang: he", "lang: ar-EG", "lang: az-Arab", "lang: FA_ir",
                                         "dir: rtl\nlang: en"};
    const char *const left_to_right[] = {"lang: en", "lang: arn", "lang: ug-Latn", "lang: es-AR",
                                         "dir: ltr\nlang: he"};
    for (size_t i = 0; i < COUNT_OF(right_to_left); i++) {
        cr_expect(read_front(right_to_left[i]).is_right_to_left, "%s", right_to_left[i]);
        cr_expect_not(read_front(left_to_right[i]).is_right_to_left, "%s", left_to_right[i]);
    }
}

Test(front_matter, names_and_switches) {
    const FrontMatter front = read_front("environments: {question: Open question}\nsmart: yes\n"
                                         "names:\n  figure: Fig.\ntheme: dark\nnotation: x");
    cr_expect(span_equals(front.environments.items[0].key, "question"));
    cr_expect_str_eq(front.environments.items[0].name, "Open question");
    cr_expect_str_eq(front.names.items[0].name, "Fig.");
    cr_expect(front.is_smart && span_equals(front.theme, "dark") &&
              span_equals(front.notation, "x"));
    EXPECT_CONTAINS(build_text("---\nnumber-sections: true\n---\n## A\n## B\n").markdown, "## 2");
}

Test(front_matter, keys_that_were_once_ignored_only_warn) {
    const char *const faults[] = {
        "smart: maybe",         "dir: up",
        "names: [a]",           "environments: {a: [b]}",
        "authors: [[a]]",       "notation: [a]",
        "bibliography: no.bib", "csl: https://example.org/a.csl",
        "abstract: A",          "header-includes: [a]",
        "date: today",
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const Built built = build_front(faults[i]);
        EXPECT_BUILT(built);
        EXPECT_CONTAINS(built.errors, "a.md:2:");
    }
    cr_expect_str_eq(build_front("theme: [cosmo, a.scss]\nformat: {html: {}}\nmath: true").errors,
                     "");
}

static bool is_valid_yaml(const char *text) {
    yaml_parser_t parser;
    yaml_document_t document;
    cr_assert(yaml_parser_initialize(&parser));
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    const bool is_valid = yaml_parser_load(&parser, &document);
    if (is_valid) {
        yaml_document_delete(&document);
    }
    yaml_parser_delete(&parser);
    return is_valid;
}

Test(front_matter, any_set_of_macros_can_be_deleted) {
    const char *const samples[] = {
        "macros:\n  a: X0 # X0\n  '\\b': 'X1\n    č'\n\n  c: |\n    X2\n\n    X2\n\n#\ntitle: T",
        "title: T\nmacros:\n    ? a\n    : X0\n    b: >-\n      X1\n    c: \"X2\"",
        "macros: {a: X0, b: 'X1,', c: X2}\ntitle: T",
        "macros: {\n  a: X0 # a, b\n  , b: X1,\n  c: X2,\n }\ntitle: T",
        "title: T\nm: &m\n  - a: X0\n    b: X1\nmacros:\n  <<: *m\n  c: X2",
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const Macros macros = read_front(samples[i]).macros;
        cr_assert_eq(macros.count, 3);
        for (unsigned deleted = 0; deleted < 8; deleted++) {
            const char *rest = formatted("---\n%s\n", samples[i]);
            for (size_t j = 3; j-- > 0;) {
                const Span entry = macros.items[j].written;
                if (deleted >> j & 1) {
                    rest = formatted("%.*s%s", (int)entry.offset, rest, rest + span_end(entry));
                }
            }
            cr_expect(is_valid_yaml(rest), "%s", rest);
            const FrontMatter after = read_front(rest + strlen("---\n"));
            cr_expect(after.title &&
                      after.macros.count == 3U - (unsigned)__builtin_popcount(deleted));
            for (size_t j = 0; j < 3; j++) {
                cr_expect_eq(!strstr(rest, formatted("X%zu", j)), deleted >> j & 1, "%s", rest);
            }
        }
    }
}
