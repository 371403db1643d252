// The tree that reading gives, and the passes that need no evaluation.
#include "document/passes/passes.h"
#include "document/read/read.h"
#include "render/rendering.h"
#include "support/support.h"

static Arena arena;
static Diagnostics diagnostics;
static Budget budget;
static Failure failure;
static ReportOptions options;
static Inputs inputs;
static LabelTable labels;
static Scratch scratch;

static void start(void) {
    budget_init(&budget, budget_default_limits(), &failure);
    scratch = scratch_new();
}

static void finish(void) {
    label_table_finish(&labels);
    key_table_finish(&inputs.paths);
    diagnostics_finish(&diagnostics);
    scratch_finish(&scratch);
    arena_finish(&arena);
}

TestSuite(tree, .init = start, .fini = finish);

// With no interpreter and no fonts, so nothing can be evaluated.
static Document *read_document(const char *stem, const char *text) {
    key_table_finish(&inputs.paths);
    inputs = (Inputs){&options, &arena, &diagnostics,
                      .source_path = arena_printf(&arena, "%s/%s.md", scratch.path, stem)};
    Document *document = ARENA_NEW(&arena, Document);
    *document = (Document){&options, &arena, &diagnostics, &budget, &inputs, .stem = stem};
    cr_assert(document_read(document, span_of(text)));
    document_number(document, &labels);
    return document;
}

Test(tree, environments_hold_their_blocks_and_nodes_know_their_source) {
    const Document *document =
        read_document("a", "::: theorem\n- *see $x$*\n\n::: proof\nB\n:::\n:::\n\nAfter\n");
    const Node *theorem = document->root->first_child;
    cr_assert_eq(theorem->kind, NODE_ENVIRONMENT);
    cr_expect_str_eq(theorem->environment->label.text, "Theorem 1");
    cr_expect_eq(theorem->last_child->environment->category, CATEGORY_PROOF);
    cr_expect(span_equals(theorem->next->span, "After"));
    const Node *emphasis = theorem->first_child->first_child->first_child->first_child;
    cr_assert_eq(emphasis->kind, NODE_EMPHASIS);
    cr_expect(span_equals(emphasis->last_child->span, "$x$"));
    cr_expect_eq(source_place(document->source, emphasis->last_child->span.offset).column, 8);
}

Test(tree, the_student_tree_holds_nothing_of_a_solution) {
    const Document *document =
        read_document("a", "A\n\n::: solution\nSecret[^n]\n:::\n\n[^n]: x\n");
    cr_expect_str_eq(node_plain_text(&arena, document->root), "A");
    cr_expect_eq(document->root->last_child->kind, NODE_ANSWER_SPACE);
}

Test(tree, documents_that_share_a_table_refer_to_each_other) {
    Document *first = read_document("part/one", "@fig-b\n");
    read_document("two", "```sprig young\nid: fig-b\nnot an expression (\n```\n");
    document_resolve_references(first, &labels);
    cr_assert_eq(diagnostics.error_count, 0);
    const Label *label = first->root->first_child->first_child->reference.label;
    cr_expect_str_eq(label->text, "Figure 1");
    cr_expect_str_eq(rendering_label_url(&(Rendering){.document = first}, label, ".html"),
                     "../two.html#fig-b");
}

Test(tree, a_tree_holds_spans_of_several_sources) {
    scratch_write(&scratch, "f.sprig", "kind: young\ncaption: Of $n$\n[1]\n");
    const Document *document = read_document("a", "![](f.sprig)\n");
    const Node *figure = document->root->first_child;
    EXPECT_CONTAINS(figure->span.source->path, "a.md");
    EXPECT_CONTAINS(figure->sprig->caption.phrase->last_child->span.source->path, "f.sprig");
}
