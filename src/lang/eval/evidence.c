#include "lang/eval/evidence.h"

#include "lang/eval/collection.h"
#include "lang/print/value_text.h"

typedef struct {
    Interpreter *interpreter;
    Arena *arena;
    Evidence *evidence;
} Inquiry;

static bool explain(Inquiry *inquiry, const Expression *expression, bool *truth);

static bool add_link(Inquiry *inquiry, const Expression *chain, size_t index,
                     const Operand sides[2], bool holds) {
    Expression *link = arena_copy(inquiry->arena, chain, 1, sizeof *chain);
    link->operands += index;
    link->links += index;
    link->count = 2;
    link->span = span_join(link->operands[0]->span, link->operands[1]->span);
    Finding finding = {.test = link, .holds = holds, .side_count = sides[1].span.source ? 2 : 1};
    for (size_t side = 0; side < finding.side_count; side++) {
        if (!value_reserve_copy(inquiry->interpreter, sides[side].value, link->span)) {
            return false;
        }
        finding.sides[side] = link->operands[side];
        finding.values[side] = sides[side].value;
        // A position was compared by its value, unless it was sought in a set.
        const bool is_member = *link->links == OPERATOR_IN || *link->links == OPERATOR_NOT_IN;
        if (!is_member && !value_as_result(inquiry->interpreter, sides[side].value, link->span,
                                           &finding.values[side])) {
            return false;
        }
        finding.values[side] = value_keep(inquiry->arena, finding.values[side]);
    }
    ARENA_PUSH(inquiry->arena, inquiry->evidence, finding);
    return true;
}

// Keeps the findings from `first` on, in the place of those from `start` on.
static void drop_between(Evidence *evidence, size_t start, size_t first) {
    for (size_t index = first; index < evidence->count; index++) {
        evidence->items[start + index - first] = evidence->items[index];
    }
    evidence->count -= first - start;
}

// A chain that holds needs all its links, and one that fails needs only the link that did.
static bool explain_chain(Inquiry *inquiry, const Expression *chain, bool *truth) {
    const size_t start = inquiry->evidence->count;
    Operand sides[2] = {{.span = chain->operands[0]->span}};
    if (!expression_evaluate(inquiry->interpreter, chain->operands[0], &sides[0].value)) {
        return false;
    }
    *truth = true;
    for (size_t index = 0; *truth && index + 1 < chain->count; index++) {
        if (!link_evaluate(inquiry->interpreter, chain, index, sides[0], &sides[1], truth) ||
            !add_link(inquiry, chain, index, sides, *truth)) {
            return false;
        }
        sides[0] = sides[1];
    }
    if (!*truth) {
        drop_between(inquiry->evidence, start, inquiry->evidence->count - 1);
    }
    return true;
}

static bool explain_logic(Inquiry *inquiry, const Expression *expression, bool *truth) {
    const Operator operation = expression->operation;
    const size_t start = inquiry->evidence->count;
    bool first = false;
    bool second = false;
    if (!explain(inquiry, expression->operands[0], &first)) {
        return false;
    }
    if (logic_is_settled(operation, first, truth)) {
        return true;
    }
    const size_t middle = inquiry->evidence->count;
    if (!explain(inquiry, expression->operands[1], &second)) {
        return false;
    }
    *truth = operation == OPERATOR_IFF ? first == second : second;
    // The second side may have decided it alone.
    if (operation != OPERATOR_IFF && second == (operation != OPERATOR_AND)) {
        drop_between(inquiry->evidence, start, middle);
    }
    return true;
}

static bool explain(Inquiry *inquiry, const Expression *expression, bool *truth) {
    expression = expression_ungrouped(expression);
    bool inner = false;
    switch (expression->kind) {
    case EXPRESSION_COMPARISON:
        return explain_chain(inquiry, expression, truth);
    case EXPRESSION_LOGIC:
        return explain_logic(inquiry, expression, truth);
    case EXPRESSION_NOT: {
        const bool explained = explain(inquiry, expression->operands[0], &inner);
        *truth = !inner;
        return explained;
    }
    case EXPRESSION_IF:
        return expression_evaluate_truth(inquiry->interpreter, expression->operands[0], &inner) &&
               explain(inquiry, expression->operands[inner ? 1 : 2], truth);
    default:
        if (!expression_evaluate_truth(inquiry->interpreter, expression, truth)) {
            return false;
        }
        ARENA_PUSH(inquiry->arena, inquiry->evidence,
                   (Finding){.test = expression, .holds = *truth});
        return true;
    }
}

bool evidence_gather(Interpreter *interpreter, Arena *arena, const Expression *claim,
                     Evidence *evidence) {
    bool truth = false;
    return explain(&(Inquiry){interpreter, arena, evidence}, claim, &truth);
}

bool expression_is_literal(const Expression *expression) {
    switch (expression->kind) {
    case EXPRESSION_CONSTANT:
    case EXPRESSION_BUILTIN:
        return true;
    case EXPRESSION_ARITHMETIC:
        return expression->operation == OPERATOR_DIVIDE &&
               expression_is_literal(expression->operands[0]) &&
               expression_is_numeral(expression->operands[1]);
    case EXPRESSION_LITERAL:
    case EXPRESSION_NEGATE:
    case EXPRESSION_SWITCH:
    case EXPRESSION_GROUP:
    case EXPRESSION_LIST:
    case EXPRESSION_SET:
    case EXPRESSION_PARTITION:
    case EXPRESSION_REPEAT:
        for (size_t index = 0; index < expression->count; index++) {
            if (!expression_is_literal(expression->operands[index])) {
                return false;
            }
        }
        return true;
    default:
        return false;
    }
}

void evidence_note(Interpreter *interpreter, const Evidence *evidence) {
    for (size_t index = 0; index < evidence->count; index++) {
        const Finding *finding = &evidence->items[index];
        Buffer note = {0};
        buffer_printf(&note, "%s is %s", interpreter_quote(interpreter, finding->test->span),
                      finding->holds ? "true" : "false");
        for (size_t side = 0; side < finding->side_count; side++) {
            buffer_printf(&note, "%s %s", side ? " and the right is" : ": the left side is",
                          value_excerpt(interpreter, interpreter->scratch, finding->values[side]));
        }
        diagnostics_note(interpreter->diagnostics, "%s", buffer_text(&note));
        buffer_finish(&note);
    }
}
