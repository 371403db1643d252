// Walks a block's items over the cases of its loop.
#include "figures/block/kind.h"
#include "lang/as_typed.h"
#include "lang/eval/terms.h"

typedef struct {
    Figure *figure;
    CaseHandler handle;
    void *context;
    size_t count;
} CaseWalk;

static Walk visit_case(void *context) {
    CaseWalk *walk = context;
    size_t errors = walk->figure->diagnostics->error_count;
    if (walk->handle(walk->figure, walk->count++, walk->context)) {
        return WALK_ON;
    }
    // The loop's note on the case needs an error to go with.
    if (walk->figure->diagnostics->error_count == errors &&
        failure_message(walk->figure->budget->failure)) {
        figure_fail(walk->figure, walk->figure->block->span);
    }
    return WALK_FAILED;
}

bool figure_each_case(Figure *figure, CaseHandler handle, void *context) {
    CaseWalk walk = {figure, handle, context, 0};
    return loop_walk(figure->interpreter, figure->loop, visit_case, &walk) &&
           (walk.count > 0 || diagnostics_error(figure->diagnostics, loop_span(figure->loop),
                                                "this loop has no cases"));
}

bool figure_loop_names(Figure *figure, size_t *indices, size_t count, const char *example) {
    size_t found = 0;
    for (size_t i = 0; figure->loop && i < loop_name_count(figure->loop); i++) {
        if (loop_name_varies(figure->loop, i) && found++ < count) {
            indices[found - 1] = i;
        }
    }
    if (found == count) {
        return true;
    }
    diagnostics_error(figure->diagnostics,
                      figure->loop ? loop_span(figure->loop) : figure->block->span,
                      "a '%s' needs a 'for' with %s", figure->block->kind->name,
                      count == 1 ? "one name" : "two names");
    diagnostics_hint(figure->diagnostics, "such as 'for: %s'", example);
    return false;
}

typedef struct {
    ItemVisitor visit;
    void *context;
} ItemWalk;

static bool visit_items(Figure *figure, size_t case_index, void *context) {
    (void)case_index;
    const ItemWalk *walk = context;
    bool ok = true;
    for (size_t i = 0; i < figure->items.count && figure_can_go_on(figure); i++) {
        const Item *item = &figure->items.items[i];
        CaseItem visited = {i, item->expression, item->second, expression_span(item->expression),
                            NULL};
        if (!figure_spend(figure, 1, visited.span)) {
            return false;
        }
        if (item->label.text) {
            visited.label = figure_label(figure, figure->case_scope, item->label);
            ok = ok && visited.label;
        }
        ok = walk->visit(figure, &visited, walk->context) && ok;
    }
    return ok && figure_can_go_on(figure);
}

bool figure_each_item(Figure *figure, ItemVisitor visit, void *context) {
    ItemWalk walk = {visit, context};
    return figure_each_case(figure, visit_items, &walk);
}

static bool read_entry(Figure *figure, const CaseItem *item, void *context) {
    Entries *entries = context;
    Value value;
    if (!expression_evaluate(figure->interpreter, item->expression, &value)) {
        return false;
    }
    if (!value_is_collection(value)) {
        const Rich *written =
            typeset_expression_in_case(figure->interpreter, figure->arena, item->expression);
        ARENA_PUSH(figure->arena, entries,
                   (Entry){value_keep(figure->arena, value), written, item->label, item->span});
        return figure_spend_text(figure, written, item->span) != NULL;
    }
    if (!figure_spend(figure, value.list.count, item->span)) {
        return false;
    }
    for (size_t i = 0; i < value.list.count; i++) {
        Value member = value_keep(figure->arena, value.list.items[i]);
        const Expression *typed =
            member.kind <= VALUE_GAME ? list_typed_game(item->expression, i) : NULL;
        const Rich *written =
            typed
                ? figure_spend_text(
                      figure, typeset_expression_in_case(figure->interpreter, figure->arena, typed),
                      item->span)
                : figure_typeset(figure, member, item->span);
        if (!written) {
            return false;
        }
        ARENA_PUSH(figure->arena, entries, (Entry){member, written, item->label, item->span});
    }
    return true;
}

bool figure_fail_empty(Figure *figure, Span span) {
    return diagnostics_error(figure->diagnostics, span,
                             "this is empty, so there is nothing to draw");
}

bool figure_read_entries(Figure *figure, Entries *entries) {
    return figure_each_item(figure, read_entry, entries) &&
           (entries->count > 0 || figure_fail_empty(figure, figure->block->items.items[0]));
}

// The terms of all the lines go into one list, which decides whether the sum is misère.
typedef struct {
    Terms terms;
    Sum *sum;
} SumReader;

static bool read_terms(Figure *figure, const CaseItem *item, void *context) {
    SumReader *reader = context;
    size_t first = reader->terms.list.count;
    if (!terms_add(figure->interpreter, figure->arena, item->expression, &reader->terms) ||
        !figure_spend(figure, reader->terms.list.count - first, item->span)) {
        return false;
    }
    for (size_t i = first; i < reader->terms.list.count; i++) {
        const Term *term = &reader->terms.list.items[i];
        if (!figure_spend_text(figure, term->written, term->span)) {
            return false;
        }
        ARENA_PUSH(figure->arena, &reader->sum->parts,
                   (SumPart){term->part, term->written, item->label, term->span});
    }
    return true;
}

bool figure_read_sum(Figure *figure, Sum *sum) {
    SumReader reader = {.terms.language = figure->words.language, .sum = sum};
    if (!figure_each_item(figure, read_terms, &reader)) {
        return false;
    }
    sum->position = terms_position(figure->arena, &reader.terms);
    return sum->parts.count > 0 || figure_fail_empty(figure, figure->block->items.items[0]);
}

bool figure_read_item_sum(Figure *figure, const CaseItem *item, Sum *sum) {
    SumReader reader = {.terms.language = figure->words.language, .sum = sum};
    if (!read_terms(figure, item, &reader)) {
        return false;
    }
    sum->position = terms_position(figure->arena, &reader.terms);
    return true;
}

const Game *figure_sum_values(Figure *figure, const Sum *sum, Game *total) {
    Game *values = ARENA_ARRAY(figure->arena, Game, sum->parts.count);
    if (!position_value(figure->solver, sum->position, total)) {
        figure_fail(figure, figure->block->items.items[0]);
        return NULL;
    }
    for (size_t i = 0; i < sum->parts.count; i++) {
        if (!solver_value(figure->solver, sum->parts.items[i].part, &values[i])) {
            figure_fail(figure, sum->parts.items[i].span);
            return NULL;
        }
    }
    return values;
}
