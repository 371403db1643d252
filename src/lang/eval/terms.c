#include "lang/eval/terms.h"

#include "base/limits.h"
#include "lang/as_typed.h"
#include "lang/print/printer.h"

typedef struct {
    Interpreter *interpreter;
    Arena *arena;
    Terms *terms;
} Splitter;

// What stands before a term in its sum.
typedef enum { PREFIX_NONE, PREFIX_MINUS, PREFIX_PLUS_MINUS } Prefix;

// `written` is NULL for a term that has only its value to show.
static bool add_part(Splitter *splitter, Part part, const Rich *written, Span span) {
    Interpreter *interpreter = splitter->interpreter;
    if (splitter->terms->list.count == LIMIT_THINGS_DRAWN) {
        return FAIL(interpreter, span, "a sum in a figure may have at most %s parts",
                    WITH_COMMAS(LIMIT_THINGS_DRAWN));
    }
    const Position kept = position_copy(splitter->arena, position_of_part(&part));
    const Value value = value_keep(splitter->arena, value_from_position(interpreter, kept));
    if (!written) {
        const Typesetter typesetter = {.interpreter = interpreter,
                                       .words = {splitter->arena, splitter->terms->language}};
        written = typeset_value(&typesetter, value, span);
    }
    if (written) {
        ARENA_PUSH(splitter->arena, &splitter->terms->list,
                   (Term){written, value, kept.parts[0], span});
    }
    return written != NULL;
}

static bool add_value(Splitter *splitter, Value value, const Rich *written, Span span) {
    Interpreter *interpreter = splitter->interpreter;
    Terms *terms = splitter->terms;
    Position position;
    if (!value_to_position(interpreter, value, span, &position)) {
        return false;
    }
    if (terms->misere || (position.misere && terms->list.count > 0)) {
        return interpreter_check(interpreter, position_fail_misere_sum(interpreter->failure), span);
    }
    terms->misere = position.misere;
    const bool is_whole = position.count == 1 && value.kind != VALUE_LIST && !position.misere;
    for (size_t index = 0; index < position.count; index++) {
        if (!add_part(splitter, position.parts[index], is_whole ? written : NULL, span)) {
            return false;
        }
    }
    return true;
}

// Whether a sign before it would be read as part of it, as the minus is in -1↑.
static bool needs_parentheses(const Expression *expression, const Rich *written) {
    const bool has_numeral =
        expression->kind == EXPRESSION_LITERAL && number_sign(expression->literal->number) != 0;
    return has_numeral || expression->kind == EXPRESSION_NEGATE ||
           (expression->kind == EXPRESSION_BOUND && expression->binding->follows_case &&
            rich_length(written) > 1);
}

// A list behind a name has no terms in view, but its games are still shown as they were typed.
static bool add_members(Splitter *splitter, const Expression *list, Values members) {
    bool going = true;
    for (size_t index = 0; going && index < members.count; index++) {
        const Expression *typed = list_typed_game(list, index);
        going = add_value(
            splitter, members.items[index],
            typed ? typeset_expression_in_case(splitter->interpreter, splitter->arena, typed)
                  : NULL,
            list->span);
    }
    return going;
}

static bool add_term(Splitter *splitter, const Expression *expression, Prefix prefix) {
    Interpreter *interpreter = splitter->interpreter;
    Arena *arena = splitter->arena;
    Operand operand = {.span = expression->span};
    if (!expression_evaluate(interpreter, expression, &operand.value) ||
        (prefix == PREFIX_MINUS && !value_is_misere(operand.value) &&
         !operand_negate(interpreter, operand, &operand.value)) ||
        (prefix == PREFIX_PLUS_MINUS && !operand_switch(interpreter, operand, &operand.value))) {
        return false;
    }
    if (prefix == PREFIX_NONE && operand.value.kind == VALUE_LIST &&
        expression_definition(expression)->kind == EXPRESSION_LIST) {
        return add_members(splitter, expression, operand.value.list);
    }
    const Rich *written = typeset_expression_in_case(
        interpreter, arena, prefix == PREFIX_NONE ? expression_ungrouped(expression) : expression);
    if (prefix != PREFIX_NONE) {
        const bool encloses = needs_parentheses(expression, written);
        written = rich_wrap(
            arena, RICH_MATH,
            RICH_JOIN(arena, sign_rich(prefix == PREFIX_MINUS ? SIGN_NEGATIVE : SIGN_SWITCH),
                      encloses ? sign_rich(SIGN_OPEN_PARENTHESIS) : NULL, written,
                      encloses ? sign_rich(SIGN_CLOSE_PARENTHESIS) : NULL));
    }
    return add_value(splitter, operand.value, written, expression->span);
}

// A number and ± make one switch, as in 3 ± 1.
static bool is_one_switch(const Expression *expression) {
    const Expression *mean = expression->operands[0];
    mean = mean->kind == EXPRESSION_NEGATE ? mean->operands[0] : mean;
    return expression_is_numeral(mean) || expression_is_operation(mean, OPERATOR_DIVIDE);
}

static bool add_sum(Splitter *splitter, const Expression *expression) {
    if (expression_is_operation(expression, OPERATOR_ADD)) {
        return add_sum(splitter, expression->operands[0]) &&
               add_term(splitter, expression->operands[1], PREFIX_NONE);
    }
    const bool subtracts = expression_is_operation(expression, OPERATOR_SUBTRACT);
    if (subtracts ||
        (expression_is_operation(expression, OPERATOR_PLUS_MINUS) && !is_one_switch(expression))) {
        return add_sum(splitter, expression->operands[0]) &&
               add_term(splitter, expression->operands[1],
                        subtracts ? PREFIX_MINUS : PREFIX_PLUS_MINUS);
    }
    return add_term(splitter, expression, PREFIX_NONE);
}

bool terms_add(Interpreter *interpreter, Arena *arena, const Expression *expression, Terms *terms) {
    Splitter splitter = {interpreter, arena, terms};
    if (expression->kind != EXPRESSION_LIST) {
        return add_sum(&splitter, expression);
    }
    for (size_t index = 0; index < expression->count; index++) {
        if (!add_term(&splitter, expression->operands[index], PREFIX_NONE)) {
            return false;
        }
    }
    return true;
}

Position terms_position(Arena *arena, const Terms *terms) {
    Part *parts = ARENA_ARRAY(arena, Part, terms->list.count);
    for (size_t index = 0; index < terms->list.count; index++) {
        parts[index] = terms->list.items[index].part;
    }
    return (Position){parts, terms->list.count, terms->misere};
}
