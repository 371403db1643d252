// Walking the cases of a loop, and the items of whatever a loop can run over.
#include "lang/builtins/builtin.h"
#include "lang/eval/collection.h"
#include "lang/eval/typed_forms.h"
#include "lang/print/value_text.h"

Scope *loop_scope(const Loop *loop) {
    return loop->scope;
}

Span loop_span(const Loop *loop) {
    return loop->span;
}

size_t loop_name_count(const Loop *loop) {
    return loop->names.count;
}

const char *loop_name(const Loop *loop, size_t index) {
    return loop->names.items[index]->name;
}

bool loop_name_varies(const Loop *loop, size_t index) {
    const Clause *clause = loop->clauses.items;
    while (index >= clause->first_name + clause->name_count) {
        clause++;
    }
    return clause->varies;
}

Value loop_value(const Loop *loop, size_t index) {
    return loop->names.items[index]->value;
}

const Expression *loop_typed_game(const Loop *loop, size_t index) {
    const Binding *name = loop->names.items[index];
    return name->body && name->value.kind <= VALUE_GAME ? expression_typed_game(name->body) : NULL;
}

bool loop_find_name(const Loop *loop, const Expression *expression, size_t *index) {
    for (size_t name = 0; expression->kind == EXPRESSION_BOUND && name < loop->names.count;
         name++) {
        if (loop->names.items[name] == expression->binding) {
            *index = name;
            return true;
        }
    }
    return false;
}

void bindings_note(Interpreter *interpreter, Binding *const *bindings, size_t count) {
    if (count == 0 || !interpreter_wants_note(interpreter)) {
        return;
    }
    Buffer note = {0};
    for (size_t index = 0; index < count; index++) {
        buffer_printf(&note, "%s%s = %s", index ? ", " : "", bindings[index]->name,
                      value_excerpt(interpreter, interpreter->scratch, bindings[index]->value));
    }
    diagnostics_note(interpreter->diagnostics, "when %s", buffer_text(&note));
    buffer_finish(&note);
}

typedef struct {
    Interpreter *interpreter;
    const Loop *loop;
    CaseVisitor visit;
    void *context;
    size_t errors_before;
    bool noted;
} LoopWalk;

typedef struct {
    LoopWalk *walk;
    size_t index;
    const Expression *source; // of the clause, behind any names
    size_t visited;
} ClauseWalk;

static Walk walk_clause(LoopWalk *walk, size_t index);

// `typed` is NULL if it is not known how the item was typed.
static void set_name(Binding *name, Value item, const Expression *typed) {
    name->value = item;
    name->body = typed && !expression_is_numeral(typed) ? typed : NULL;
}

static bool set_names(const LoopWalk *walk, const Clause *clause, Value item,
                      const Expression *typed, Span span) {
    Binding **names = walk->loop->names.items + clause->first_name;
    if (!clause->unpacks) {
        set_name(names[0], item, typed);
        return true;
    }
    if (item.kind != VALUE_LIST || item.list.count != clause->name_count) {
        Interpreter *interpreter = walk->interpreter;
        return FAIL(interpreter, span, "expected a list of %zu to unpack, but found %s",
                    clause->name_count, value_excerpt(interpreter, interpreter->scratch, item));
    }
    const Expression *list = typed ? expression_definition(typed) : NULL;
    for (size_t index = 0; index < clause->name_count; index++) {
        set_name(names[index], item.list.items[index],
                 list && list->kind == EXPRESSION_LIST ? list->operands[index] : NULL);
    }
    return true;
}

static Walk visit_item(void *context, Value item, Span span) {
    ClauseWalk *at = context;
    LoopWalk *walk = at->walk;
    const Clause *clause = &walk->loop->clauses.items[at->index];
    const Expression *typed = NULL;
    if (!clause->varies) {
        typed = clause->source;
    } else if (at->source->kind == EXPRESSION_LIST) {
        typed = at->source->operands[at->visited++];
    } else if (at->source->kind == EXPRESSION_SET &&
               !set_find_typed_game(walk->interpreter, at->source, item, &typed)) {
        return WALK_FAILED;
    }
    if (!set_names(walk, clause, item, typed, span)) {
        return WALK_FAILED;
    }
    bool passes = true;
    Walk result = WALK_FAILED;
    if (!clause->condition ||
        expression_evaluate_truth(walk->interpreter, clause->condition, &passes)) {
        result = passes ? walk_clause(walk, at->index + 1) : WALK_ON;
    }
    if (result == WALK_FAILED && !walk->noted &&
        walk->interpreter->diagnostics->error_count > walk->errors_before) {
        walk->noted = true;
        bindings_note(walk->interpreter, walk->loop->names.items,
                      clause->first_name + clause->name_count);
    }
    return result;
}

static Walk walk_clause(LoopWalk *walk, size_t index) {
    if (index == walk->loop->clauses.count) {
        return walk->visit(walk->context);
    }
    const Clause *clause = &walk->loop->clauses.items[index];
    ClauseWalk at = {walk, index, expression_definition(clause->source), 0};
    if (clause->varies) {
        return items_walk(walk->interpreter, clause->source, visit_item, &at);
    }
    Value value;
    return expression_evaluate(walk->interpreter, clause->source, &value)
               ? visit_item(&at, value, clause->source->span)
               : WALK_FAILED;
}

static Walk walk_cases(Interpreter *interpreter, const Loop *loop, CaseVisitor visit,
                       void *context) {
    const ArenaMark mark = arena_mark(interpreter->scratch);
    Binding *outer = ARENA_ARRAY(interpreter->scratch, Binding, loop->names.count);
    for (size_t index = 0; index < loop->names.count; index++) {
        outer[index] = *loop->names.items[index];
    }
    LoopWalk walk = {interpreter, loop, visit, context, interpreter->diagnostics->error_count,
                     false};
    const Walk result = walk_clause(&walk, 0);
    for (size_t index = 0; index < loop->names.count; index++) {
        set_name(loop->names.items[index], outer[index].value, outer[index].body);
    }
    arena_release(interpreter->scratch, mark);
    return result;
}

bool loop_walk(Interpreter *interpreter, const Loop *loop, CaseVisitor visit, void *context) {
    if (loop) {
        return walk_cases(interpreter, loop, visit, context) != WALK_FAILED;
    }
    const ArenaMark mark = arena_mark(interpreter->scratch);
    const Walk result = visit(context);
    arena_release(interpreter->scratch, mark);
    return result != WALK_FAILED;
}

Walk item_visit(Interpreter *interpreter, ItemVisitor visit, void *context, Value item, Span span) {
    const ArenaMark mark = arena_mark(interpreter->scratch);
    const Walk result =
        interpreter_descend(interpreter, span) ? visit(context, item, span) : WALK_FAILED;
    arena_release(interpreter->scratch, mark);
    return result;
}

bool range_evaluate(Interpreter *interpreter, const Expression *range, Number *first,
                    Number *last) {
    Number *ends[] = {first, last};
    for (size_t index = 0; index < 2; index++) {
        const Expression *end = range->operands[index];
        Value value;
        if (!expression_evaluate(interpreter, end, &value) ||
            !value_to_whole(interpreter, value, end->span, ends[index])) {
            return false;
        }
    }
    return true;
}

static bool range_count(Interpreter *interpreter, const Expression *range, Number *first,
                        Number *count) {
    const Arithmetic arithmetic = interpreter_arithmetic(interpreter);
    Number last;
    if (!range_evaluate(interpreter, range, first, &last)) {
        return false;
    }
    *count = number_from_integer(0);
    return number_compare(*first, last) > 0 ||
           interpreter_check(interpreter,
                             number_subtract(arithmetic, last, *first, count) &&
                                 number_add(arithmetic, *count, number_from_integer(1), count),
                             range->span);
}

// The function that gives a call's items one at a time, if there is one.
static const Builtin *streaming_builtin(const Expression *expression) {
    if (expression->kind != EXPRESSION_CALL ||
        expression->operands[0]->kind != EXPRESSION_BUILTIN) {
        return NULL;
    }
    return expression->operands[0]->builtin->stream ? expression->operands[0]->builtin : NULL;
}

bool items_are_streamed(const Expression *expression) {
    expression = expression_ungrouped(expression);
    return expression_spreads(expression) || streaming_builtin(expression);
}

bool items_count_if_known(Interpreter *interpreter, const Expression *expression, Counting counting,
                          Number *count) {
    expression = expression_ungrouped(expression);
    const Builtin *builtin = streaming_builtin(expression);
    if (builtin) {
        return builtin->stream->count(&(Call){interpreter, expression}, counting, count);
    }
    Number first;
    return expression->kind != EXPRESSION_RANGE ||
           range_count(interpreter, expression, &first, count);
}

static Walk walk_range(Interpreter *interpreter, const Expression *range, ItemVisitor visit,
                       void *context) {
    Number first;
    Number count;
    if (!range_count(interpreter, range, &first, &count)) {
        return WALK_FAILED;
    }
    // Time runs out long before 2^63 cases.
    const int64_t steps = number_is_small_integer(count) ? count.numerator : INT64_MAX;
    const ArenaMark mark = arena_mark(interpreter->scratch);
    Walk result = WALK_ON;
    for (int64_t step = 0; step < steps && result == WALK_ON; step++) {
        Number item;
        const bool going = budget_descend(interpreter->budget) &&
                           number_add(interpreter_arithmetic(interpreter), first,
                                      number_from_integer(step), &item);
        result = interpreter_check(interpreter, going, range->span)
                     ? visit(context, value_from_number(item), range->span)
                     : WALK_FAILED;
        arena_release(interpreter->scratch, mark);
    }
    return result;
}

typedef struct {
    Interpreter *interpreter;
    const Expression *item;
    ItemVisitor visit;
    void *context;
} Generator;

static Walk generate(void *context) {
    const Generator *generator = context;
    Value item;
    return expression_evaluate(generator->interpreter, generator->item, &item)
               ? generator->visit(generator->context, item, generator->item->span)
               : WALK_FAILED;
}

static Walk walk_items(Interpreter *interpreter, const Expression *expression, bool allows_single,
                       ItemVisitor visit, void *context) {
    const Span span = expression->span;
    expression = expression_ungrouped(expression);
    if (expression->kind == EXPRESSION_RANGE) {
        return walk_range(interpreter, expression, visit, context);
    }
    if (expression->kind == EXPRESSION_LOOP) {
        Generator generator = {interpreter, expression->operands[0], visit, context};
        return walk_cases(interpreter, expression->loop, generate, &generator);
    }
    const Builtin *builtin = streaming_builtin(expression);
    if (builtin) {
        return builtin->stream->walk(&(Call){interpreter, expression}, visit, context);
    }
    Value value;
    if (!expression_evaluate(interpreter, expression, &value)) {
        return WALK_FAILED;
    }
    Values items = {&value, 1};
    if ((value_is_collection(value) || !allows_single) &&
        !value_to_items(interpreter, value, span, &items)) {
        return WALK_FAILED;
    }
    Walk result = WALK_ON;
    for (size_t index = 0; index < items.count && result == WALK_ON; index++) {
        result = item_visit(interpreter, visit, context, items.items[index], span);
    }
    return result;
}

Walk items_walk(Interpreter *interpreter, const Expression *expression, ItemVisitor visit,
                void *context) {
    return walk_items(interpreter, expression, false, visit, context);
}

Walk items_walk_or_single(Interpreter *interpreter, const Expression *expression, ItemVisitor visit,
                          void *context) {
    return walk_items(interpreter, expression, true, visit, context);
}
