// The expected text follows the Chicago author-date style, or the small styles written here.
#include "document/passes/passes.h"
#include "document/read/read.h"
#include "support/built_report.h"

#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char WORKS[] =
    "@book{onag, author={Conway, John H.}, title={On Numbers and Games}, year=1976}\n"
    "@article{nim, author={Bouton, Charles L.}, title={Nim}, journal={Annals}, year=1901}\n"
    "@book{two, author={Guy, R. and Smith, C.}, title={Values}, year=1956}\n";

static void save(const char *name, const char *text) {
    scratch_write(report_scratch(), formatted("docs/%s", name), text);
}

static void save_works(void) {
    save("a.bib", WORKS);
}

TestSuite(citations, .init = save_works, .fini = reports_finish, .timeout = 120);

static bool open_node(void *context, Node *node) {
    static const char *const tags[] = {[NODE_EMPHASIS] = "em", [NODE_STRONG] = "strong"};
    Buffer *out = context;
    switch (node->kind) {
    case NODE_TEXT:
        buffer_add(out, node->text);
        return false;
    case NODE_CODE:
        buffer_printf(out, "«code %s»", node->text);
        return false;
    case NODE_MATH:
        buffer_printf(out, "«math %s»", node->math.tex);
        return false;
    case NODE_LINK:
        buffer_printf(out, "«%s ", node->link.url);
        return true;
    case NODE_PARAGRAPH:
        buffer_printf(out, "«%.*s: ", (int)node->span.length, node->span.text);
        return true;
    default:
        cr_assert(node->kind == NODE_EMPHASIS || node->kind == NODE_STRONG);
        buffer_printf(out, "«%s ", tags[node->kind]);
        return true;
    }
}

static void close_node(void *context, Node *node) {
    (void)node;
    buffer_add(context, "»");
}

typedef struct {
    const char *text; // each citation's, followed by "|"
    const char *list; // with «…» around each node
    const char *warnings;
} Cited;

// Runs the pass alone. Each line of `citations` is one citation.
static Cited cite_within(BudgetLimits limits, const char *yaml, const char *citations) {
    const ReportOptions options = {.limits = limits};
    Arena *arena = &report_scratch()->arena;
    Diagnostics diagnostics = {0};
    Failure failure = {0};
    Budget budget;
    budget_init(&budget, limits, &failure);
    Inputs inputs = {&options, arena, &diagnostics,
                     .source_path = formatted("%s/docs/a.md", report_scratch()->path)};
    Document document = {&options, arena, &diagnostics, &budget, .inputs = &inputs};
    cr_assert(document_read(&document, span_of(formatted("---\n%s\n---\n", yaml))));
    const Source *lines = source_from_text(arena, "cited.md", citations);
    for (size_t i = 1; i <= lines->line_count && citations[0]; i++) {
        ARENA_PUSH(arena, &document.body.nodes,
                   node_new(arena, NODE_CITATION, source_line(lines, i)));
    }
    document_cite(&document);
    cr_assert_eq(diagnostics.error_count, 0);
    Cited cited = {.text = ""};
    for (size_t i = 0; i < document.body.nodes.count; i++) {
        const Node *node = document.body.nodes.items[i];
        cited.text =
            formatted("%s%s|", cited.text, node->first_child ? node_plain_text(arena, node) : "");
    }
    Buffer out = {0};
    node_walk(document.references, open_node, close_node, &out);
    cited.list = buffer_into_arena(&out, arena);
    diagnostics_write(&diagnostics, false, &out);
    cited.warnings = buffer_into_arena(&out, arena);
    diagnostics_finish(&diagnostics);
    key_table_finish(&inputs.paths);
    failure_clear(&failure);
    return cited;
}

static Cited cite(const char *yaml, const char *citations) {
    return cite_within(budget_default_limits(), yaml, citations);
}

#define BIB "bibliography: a.bib\n"

static void save_style(const char *class, const char *info, const char *citation) {
    save("a.csl",
         formatted("<?xml version='1.0'?>\n<!-- a style -->\n<style class='%s' "
                   "xmlns='http://purl.org/net/xbiblio/csl' version='1.0'><info>%s</info>"
                   "<citation>%s</citation><bibliography second-field-align='flush'>"
                   "<layout><text variable='citation-number' suffix='.'/>"
                   "<text variable='title' prefix='&lt;'/></layout></bibliography></style>",
                   class, info, citation));
}

// Puts a script in the place of pandoc.
static void replace_pandoc(const char *script) {
    const char *folder = formatted("%s/docs/bin", report_scratch()->path);
    save("bin/pandoc", formatted("#!/bin/sh\n%s\n", script));
    cr_assert_eq(chmod(formatted("%s/pandoc", folder), 0700), 0);
    g_setenv("PATH", formatted("%s:%s", folder, g_getenv("PATH")), true);
}

Test(citations, every_form) {
    const Cited cited = cite(BIB, "[see @onag, p. 36; -@nim]\n@onag\n@nim [p. 3]");
    cr_expect_str_eq(cited.text, "(see Conway 1976, 36; 1901)|Conway (1976)|Bouton (1901, 3)|");
    EXPECT_CONTAINS(cited.list, "»«onag: Conway, John H. 1976. «em On Numbers and Games».»");
    cr_expect(g_str_has_prefix(cited.list, "«nim: Bouton, Charles L. 1901."));
    EXPECT_LACKS(cited.list, "Guy");
    cr_expect_str_eq(cited.warnings, "");
}

Test(citations, the_language_reaches_pandoc) {
    cr_expect_str_eq(cite(BIB "lang: sl_SI", "[@two]").text, "(Guy in Smith 1956)|");
    cr_expect_str_eq(cite(BIB "lang: no such", "[@onag]").text, "(Conway 1976)|");
}

Test(citations, a_bad_one_stands_as_written) {
    const Cited cited = cite(BIB, "@word\n[@onag; @nope]\n[@onag, [p. 3\n[@nim]\n[@onag] x]");
    cr_expect_str_eq(cited.text, "|||(Bouton 1901)||");
    EXPECT_CONTAINS(cited.warnings, "cited.md:1:2: warning: the bibliography has no work");
    EXPECT_CONTAINS(cited.warnings, "cited.md:2:10: warning: the bibliography has no work");
    EXPECT_CONTAINS(cited.warnings, "cited.md:3:1: warning: pandoc cannot read this citation");
}

Test(citations, a_bibliography_stays_text) {
    save("a.bib", "@book{a, author={A, B}, year=1, url={other.md}, title={{<b>*x*</b> $\\alpha$ "
                  "\\href{javascript:x}{j} \\href{https://example.org}{e} \\texttt{t} \\odd{y} "
                  "H\\textsubscript{2} a\u2028b\x7f}}}");
    const Cited cited = cite(BIB, "[@a]");
    EXPECT_CONTAINS(cited.list, "<b>*x*</b> «math \\alpha» j «https://example.org e» «code t» "
                                "\\odd{y} H«math {}_{\\text{2}}»");
    EXPECT_LACKS(cited.list, "«other.md");
    EXPECT_CONTAINS(cited.warnings, "a.md:2:15: warning: pandoc cannot read '\\odd{y}'");
}

Test(citations, broken_and_missing_bibliographies) {
    save("b.bib", "@book{a, title={A}}\n\n@book{b, title={B} year=1}\n");
    const Cited broken = cite("bibliography: [a.bib, b.bib]", "[@onag]");
    EXPECT_CONTAINS(broken.warnings, "b.bib:3:1: warning: citations stand as written");
    cr_expect_str_eq(broken.text, "|");
    save("c.txt", "");
    const Cited missing = cite("bibliography: [no.bib, c.txt, a.bib]", "[@onag]");
    EXPECT_CONTAINS(missing.warnings, "a.md:2:16: warning: there is no file");
    EXPECT_CONTAINS(missing.warnings, "a.md:2:24: warning: a bibliography's name");
    cr_expect_str_eq(missing.text, "(Conway 1976)|");
}

Test(citations, works_in_yaml_and_json) {
    save("secret.tex", "\\newcommand{\\x}{SECRET}");
    save("b.yml",
         formatted("- {id: b, author: [{family: B}], issued: 2002, title: '\\textbf{\\input{"
                   "%s/docs/secret.tex}} $\\x$'}",
                   report_scratch()->path));
    save("c.json", "[{\"id\": \"c\", \"author\": [{\"family\": \"C\"}], "
                   "\"issued\": {\"date-parts\": [[2003]]}}]");
    const Cited cited = cite("me: &me [{family: A}]\nbibliography: [b.yml, c.json]\nreferences:\n"
                             "- id: a\n  author: *me\n  issued: {date-parts: [[2001]]}",
                             "[@a; @b; @c]");
    cr_expect_str_eq(cited.text, "(A 2001; B 2002; C 2003)|");
    EXPECT_CONTAINS(cited.list, "«math \\x»");
}

Test(citations, notes_and_raised_numbers_go_in_brackets) {
    save_style("note", "", "<layout suffix='.'><text variable='title'/></layout>");
    cr_expect_str_eq(cite(BIB "csl: a.csl", "[@nim]").text, "[Nim.]|");
    save_style(
        "in-text", "",
        "<layout vertical-align='sup' delimiter=','><text variable='citation-number'/></layout>");
    const Cited cited = cite(BIB "csl: a.csl", "[@nim]\n@nope\n[@two; @nim]");
    cr_expect_str_eq(cited.text, "[1]||[2,1]|");
    cr_expect_str_eq(cited.list, "«nim: 1. <Nim»«two: 2. <Values»");
}

Test(citations, a_style_cannot_name_another) {
    save_style("note", "", "<layout><text value='SECRET'/></layout>");
    const char *href = formatted("href='%s/docs/a.csl'", report_scratch()->path);
    const char *const styles[] = {
        formatted("<style><info><link %s rel='independent-parent'/></info></style>", href),
        formatted("<style><info><link %s rel='independent&#45;parent'/></info></style>", href),
        formatted("<!DOCTYPE style [<!ENTITY p 'parent'>]>"
                  "<style><info><link %s rel='independent-&p;'/></info></style>",
                  href),
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        save("b.csl", styles[i]);
        const Cited cited = cite(BIB "csl: b.csl", "[@onag]");
        cr_expect_str_eq(cited.text, "(Conway 1976)|");
        EXPECT_CONTAINS(cited.warnings, "warning: this style");
    }
    save("b.csl", "<html></html>");
    EXPECT_CONTAINS(cite(BIB "csl: b.csl", "[@onag]").warnings,
                    "a.md:3:6: warning: citations stand");
}

Test(citations, the_list_can_grow_or_go) {
    const Cited more = cite(BIB "nocite: '@two, @nope'", "");
    EXPECT_CONTAINS(more.list, "«two: Guy");
    EXPECT_CONTAINS(more.warnings, "a.md:3:17: warning: the bibliography has no work");
    EXPECT_LACKS(more.warnings, "'two'");
    const Cited none = cite(BIB "suppress-bibliography: true", "[@onag]");
    cr_expect_str_eq(none.text, "(Conway 1976)|");
    cr_expect_str_eq(none.list, "");
}

Test(citations, pandoc_is_called_once_and_only_for_citations) {
    replace_pandoc(formatted("echo \"$PWD\" >>'%s/calls'; exit 1", report_scratch()->path));
    cr_expect_str_eq(cite(BIB, "").warnings, "");
    cr_expect_null(scratch_read(report_scratch(), "calls"));
    EXPECT_CONTAINS(cite(BIB, "@onag\n@nim").warnings, "cited.md:1:1: warning: citations stand");
    char *folder = arena_string(&report_scratch()->arena, scratch_read(report_scratch(), "calls"));
    cr_expect_null(strchr(g_strchomp(folder), '\n'));
    cr_expect_not(g_file_test(folder, G_FILE_TEST_EXISTS));
}

Test(citations, without_pandoc) {
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", report_scratch()->path, true);
    const Cited cited = cite(BIB, "[@onag]");
    g_setenv("PATH", path, true);
    EXPECT_CONTAINS(cited.warnings, "because pandoc is not installed");
    cr_expect_str_eq(cited.text, "|");
}

Test(citations, pandoc_keeps_to_the_limits) {
    // Each string is twice the one before.
    const char *bomb = "@string{s0={x}}";
    for (int i = 1; i < 40; i++) {
        bomb = formatted("%s\n@string{s%d=s%d # s%d}", bomb, i, i - 1, i - 1);
    }
    save("b.bib", formatted("%s\n@book{b, title=s39}", bomb));
    BudgetLimits limits = budget_default_limits();
    limits.max_bytes = process_resident_bytes(getpid()) + (size_t)200 * 1024 * 1024;
    EXPECT_CONTAINS(cite_within(limits, "bibliography: b.bib", "@b").warnings, "--max-memory");
    replace_pandoc("exec sleep 1000");
    limits.max_seconds = 0.2;
    EXPECT_CONTAINS(cite_within(limits, BIB, "@onag").warnings, "--max-seconds");
}
