// Runs a document's blocks and results in the order written.
#include "document/passes/passes.h"
#include "figures/block/figure.h"
#include "lang/print/typeset.h"
#include "render/exhibit.h"
#include "render/mathematics.h"
#include "render/text.h"

typedef struct {
    Document *document;
    FigureContext figures; // its arena is emptied after each addition
    const Scope *result_scope;
    VECTOR(const Scope *) outer_scopes; // one for each solution that is open
} Evaluation;

static const Rich *evaluate_result(void *context, Span expression) {
    Evaluation *evaluation = context;
    Build *build = evaluation->document->build;
    Typesetter typesetter = {
        .interpreter = evaluation->figures.interpreter,
        .words = {evaluation->figures.arena, build->words.language},
    };
    budget_restart(build->budget);
    return typeset_inline(&typesetter, evaluation->result_scope, expression);
}

static void evaluate_inline(void *context, Addition *addition) {
    Evaluation *evaluation = context;
    if (addition->kind == ADDITION_MATH) {
        Document *document = evaluation->document;
        TexReader reader = {evaluation->figures.arena, document->build->diagnostics,
                            &document->front.macros, evaluate_result, evaluation};
        math_render(document->build, &reader, addition);
        document->first_math = document->first_math.text ? document->first_math : addition->span;
    } else if (addition->kind == ADDITION_RESULT) {
        const Rich *result = evaluate_result(evaluation, addition->inside);
        if (result) {
            text_render_rich(evaluation->document->build->arena, result, addition->rendering);
        }
    }
}

// False if its caption cannot be evaluated, for want of the block's own names.
static bool evaluate_figure(Evaluation *evaluation, Addition *figure) {
    Build *build = evaluation->document->build;
    const Block *block = figure->exhibit->block;
    if (block->role == BLOCK_CLAIM && !figure->margin) {
        return diagnostics_error(build->diagnostics, figure->span,
                                 "a claim needs a line to itself");
    }
    Result result = {0};
    evaluation->figures.wants_table_scene = !figure->margin;
    if (!figure_run(&evaluation->figures, block, &result)) {
        return block->definitions.count == 0 && !block_option(block, "for").text;
    }
    exhibit_render(build, figure, &result);
    evaluation->result_scope = result.scope ? result.scope : evaluation->figures.scope;
    return true;
}

// What a solution defines ends with it.
static void track_solution(Evaluation *evaluation, const Addition *marker) {
    if (marker->division->marker.sort != SORT_SOLUTION) {
        return;
    }
    if (marker->kind == ADDITION_OPENING) {
        VECTOR_PUSH(&evaluation->outer_scopes, evaluation->figures.scope);
    } else if (evaluation->outer_scopes.count > 0) {
        evaluation->figures.scope =
            evaluation->outer_scopes.items[--evaluation->outer_scopes.count];
    }
}

static void evaluate_addition(Evaluation *evaluation, Addition *addition) {
    ArenaMark mark = arena_mark(evaluation->figures.arena);
    if (addition->kind == ADDITION_OPENING || addition->kind == ADDITION_CLOSING) {
        track_solution(evaluation, addition);
    }
    evaluation->result_scope = evaluation->figures.scope;
    if (addition->kind != ADDITION_FIGURE || evaluate_figure(evaluation, addition)) {
        addition_visit(addition, evaluate_inline, evaluation);
    }
    arena_release(evaluation->figures.arena, mark);
}

void document_evaluate(Document *document) {
    Build *build = document->build;
    Arena arena = {0};
    Evaluation evaluation = {.document = document, .figures = build_start_figures(build, &arena)};
    evaluation.figures.macros = &document->front.macros;
    for (size_t i = 0; i < document->body.additions.count; i++) {
        evaluate_addition(&evaluation, document->body.additions.items[i]);
    }
    evaluation.result_scope = evaluation.figures.scope;
    front_matter_visit(&document->front, evaluate_inline, &evaluation);
    build_finish_figures(&evaluation.figures);
    arena_finish(&arena);
    free(evaluation.outer_scopes.items);
}
