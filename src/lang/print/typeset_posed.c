// A game as it was posed. Names give way to their definitions and loops to their cases, but nothing
// is added up or put in canonical form.
#include "base/limits.h"
#include "lang/builtins/builtin.h"
#include "lang/print/printer.h"

#include <glib.h>

// How tightly a phrase holds together, from the loosest.
typedef enum { RANK_SUM, RANK_SIGNED, RANK_PRODUCT, RANK_ATOM } Rank;

typedef struct {
    const Rich *text; // NULL after an error
    Rank rank;
} Phrase;

typedef VECTOR(Phrase) Phrases;

typedef struct {
    Interpreter *interpreter;
    Arena arena; // outlasts the cases of a loop
    Span span;   // of the whole, where its size is at fault
    size_t pieces;
    bool in_braces;
} Poser;

static Phrase pose(Poser *poser, const Expression *expression);

static const Rich *at_least(Poser *poser, Phrase phrase, Rank rank) {
    return phrase.rank >= rank ? phrase.text
                               : RICH_JOIN(&poser->arena, sign_rich(SIGN_OPEN_PARENTHESIS),
                                           phrase.text, sign_rich(SIGN_CLOSE_PARENTHESIS));
}

static bool count_pieces(Poser *poser, size_t pieces) {
    poser->pieces += pieces;
    return poser->pieces <= LIMIT_THINGS_DRAWN
               ? interpreter_descend(poser->interpreter, poser->span)
               : FAIL(poser->interpreter, poser->span, "this name would have more than %s pieces",
                      WITH_COMMAS(LIMIT_THINGS_DRAWN));
}

static Phrase pose_value(Poser *poser, Value value, Span span) {
    enum { CHARACTERS_PER_PIECE = 20 };
    Printer printer = printer_for_formula(poser->interpreter, &poser->arena);
    printer.group->kind = RICH_SEQUENCE;
    print_value(&printer, value);
    if (!interpreter_check(poser->interpreter, printer_check(&printer), span) ||
        !count_pieces(poser, 1 + rich_length(printer.group) / CHARACTERS_PER_PIECE)) {
        return (Phrase){0};
    }
    const char first = *rich_plain(&poser->arena, printer.group);
    Rank rank = RANK_ATOM;
    if (value.kind == VALUE_POSITION && value.position->count > 1 && !value.position->misere) {
        rank = RANK_SUM;
    } else if (first == '-' || first == '+') {
        rank = RANK_SIGNED;
    } else if (value.kind != VALUE_NUMBER && g_ascii_isdigit(first)) {
        rank = RANK_PRODUCT; // a minus before 1↑ would go with the 1 alone
    }
    return (Phrase){printer.group, rank};
}

static Phrase pose_evaluated(Poser *poser, const Expression *expression) {
    Value value;
    return expression_evaluate(poser->interpreter, expression, &value)
               ? pose_value(poser, value, expression->span)
               : (Phrase){0};
}

typedef struct {
    Poser *poser;
    Phrases *phrases;
    const Expression *item; // of a loop
} Gatherer;

static Walk add_phrase(const Gatherer *gatherer, Phrase phrase) {
    ARENA_PUSH(&gatherer->poser->arena, gatherer->phrases, phrase);
    return walk_on_if(phrase.text != NULL);
}

static Walk gather_case(void *context) {
    const Gatherer *gatherer = context;
    return add_phrase(gatherer, pose(gatherer->poser, gatherer->item));
}

static Walk gather_value(void *context, Value item, Span span) {
    const Gatherer *gatherer = context;
    return add_phrase(gatherer, pose_value(gatherer->poser, item, span));
}

// Appends the operands from `first` up to `end`. A loop or a range among them supplies its items,
// and if `opens_lists` so does any list or set.
static bool gather(Poser *poser, const Expression *whole, size_t first, size_t end,
                   bool opens_lists, Phrases *phrases) {
    Interpreter *interpreter = poser->interpreter;
    bool going = interpreter_descend(interpreter, whole->span);
    for (size_t index = first; going && index < end; index++) {
        const Expression *item = whole->operands[index];
        item = opens_lists ? expression_definition(item) : item;
        Gatherer gatherer = {poser, phrases, item->count > 0 ? item->operands[0] : NULL};
        Value value = {0};
        if (item->kind == EXPRESSION_LOOP) {
            going = loop_walk(interpreter, item->loop, gather_case, &gatherer);
        } else if (item->kind == EXPRESSION_RANGE) {
            going = items_walk(interpreter, item, gather_value, &gatherer) == WALK_ON;
        } else if (opens_lists && (item->kind == EXPRESSION_LIST || item->kind == EXPRESSION_SET)) {
            going = gather(poser, item, 0, item->count, false, phrases);
        } else if (opens_lists &&
                   (item->kind == EXPRESSION_CALL || item->kind == EXPRESSION_BOUND) &&
                   !expression_evaluate(interpreter, item, &value)) {
            going = false;
        } else if (value_is_collection(value)) {
            for (size_t at = 0; going && at < value.list.count; at++) {
                going = gather_value(&gatherer, value.list.items[at], item->span) == WALK_ON;
            }
        } else {
            going = add_phrase(&gatherer, pose(poser, item)) == WALK_ON;
        }
    }
    return going;
}

static const Rich **texts_of(Poser *poser, Phrases phrases) {
    const Rich **texts = ARENA_ARRAY(&poser->arena, const Rich *, phrases.count);
    for (size_t index = 0; index < phrases.count; index++) {
        texts[index] = phrases.items[index].text;
    }
    return texts;
}

static Phrase pose_braces(Poser *poser, const Expression *game) {
    const bool outer = poser->in_braces;
    poser->in_braces = true;
    Phrases options = {0};
    bool going = gather(poser, game, 0, game->left_count, true, &options);
    const size_t left_count = options.count;
    going = going && gather(poser, game, game->left_count, game->count, true, &options);
    poser->in_braces = outer;
    return (Phrase){
        going ? rich_form(&poser->arena, texts_of(poser, options), left_count, options.count)
              : NULL,
        RANK_ATOM};
}

// The operands from `first` on, between commas, in the brackets that `opener` begins.
static Phrase pose_items(Poser *poser, const Expression *whole, size_t first, Sign opener) {
    Arena *arena = &poser->arena;
    Phrases items = {0};
    if (!gather(poser, whole, first, whole->count, false, &items)) {
        return (Phrase){0};
    }
    const bool needs_comma = whole->kind == EXPRESSION_LIST && items.count == 1;
    return (Phrase){
        RICH_JOIN(arena, sign_rich(opener),
                  rich_join(arena, texts_of(poser, items), items.count, sign_rich(SIGN_COMMA)),
                  needs_comma ? sign_rich(SIGN_TIGHT_COMMA) : NULL, sign_rich(opener + 1)),
        RANK_ATOM};
}

static Phrase pose_sum(Poser *poser, const Expression *call) {
    Phrases terms = {0};
    if (!gather(poser, call, 1, call->count, true, &terms)) {
        return (Phrase){0};
    }
    if (terms.count <= 1) {
        return terms.count ? terms.items[0] : (Phrase){rich_integer(&poser->arena, 0), RANK_ATOM};
    }
    const Rich **texts = texts_of(poser, terms);
    for (size_t index = 1; index < terms.count; index++) {
        texts[index] = at_least(poser, terms.items[index], RANK_PRODUCT);
    }
    return (Phrase){rich_join(&poser->arena, texts, terms.count, sign_rich(SIGN_PLUS)), RANK_SUM};
}

static Phrase pose_function_body(Poser *poser, const Expression *call) {
    const Binding *function = call->operands[0]->binding;
    Value *arguments = operands_evaluate(poser->interpreter, call, 1);
    if (!arguments) {
        return (Phrase){0};
    }
    parameters_exchange(function->parameters, arguments);
    const Phrase body = pose(poser, function->body);
    parameters_exchange(function->parameters, arguments);
    return body;
}

// The item that `at`, `first` or `last` has picked from a typed list; else NULL.
static const Expression *picked_item(Poser *poser, const Builtin *builtin, const Expression *call) {
    const Expression *list = call->count > 1 ? expression_definition(call->operands[1]) : NULL;
    if (!list || list->kind != EXPRESSION_LIST) {
        return NULL;
    }
    Value place;
    if (builtin == builtin_find("at") &&
        expression_evaluate(poser->interpreter, call->operands[2], &place)) {
        return list->operands[place.number.numerator - 1];
    }
    if (builtin == builtin_find("first")) {
        return list->operands[0];
    }
    return builtin == builtin_find("last") ? list->operands[list->count - 1] : NULL;
}

// A built-in function that gives a number or a game, as `cool` does, stays a call.
static Phrase pose_call(Poser *poser, const Expression *call) {
    const Expression *callee = call->operands[0];
    if (callee->kind == EXPRESSION_BOUND && callee->binding->kind == BINDING_FUNCTION) {
        return pose_function_body(poser, call);
    }
    const Builtin *builtin = callee->kind == EXPRESSION_BUILTIN ? callee->builtin : NULL;
    if (builtin == builtin_find("sum")) {
        return pose_sum(poser, call);
    }
    Value value;
    if (!expression_evaluate(poser->interpreter, call, &value)) {
        return (Phrase){0};
    }
    const Expression *picked = picked_item(poser, builtin, call);
    if (picked) {
        return pose(poser, picked);
    }
    if (!builtin || value.kind > VALUE_GAME || builtin->notation != CALL_PLAIN ||
        builtin_passes_forms_on(builtin)) {
        return pose_value(poser, value, call->span);
    }
    Phrase phrase = pose_items(poser, call, 1, SIGN_OPEN_PARENTHESIS);
    if (phrase.text) {
        phrase.text = RICH_JOIN(
            &poser->arena, typeset_function_name(&poser->arena, builtin->help.name), phrase.text);
    }
    return phrase;
}

// Whether it is arithmetic on the name of a loop or a parameter, as n - 1 is.
static bool is_index_arithmetic(const Expression *expression) {
    if (expression->kind == EXPRESSION_BOUND) {
        const Binding *binding = expression->binding;
        return binding->body ? binding->follows_case && is_index_arithmetic(binding->body)
                             : binding->value.kind == VALUE_NUMBER;
    }
    const bool is_arithmetic = expression->kind == EXPRESSION_ARITHMETIC ||
                               expression->kind == EXPRESSION_NEGATE ||
                               expression->kind == EXPRESSION_GROUP;
    bool has_index = false;
    for (size_t index = 0; is_arithmetic && index < expression->count; index++) {
        if (!expression_is_numeral(expression->operands[index])) {
            has_index = is_index_arithmetic(expression->operands[index]);
            if (!has_index) {
                break;
            }
        }
    }
    return has_index;
}

static Phrase pose_operation(Poser *poser, const Expression *expression) {
    static const Sign signs[] = {[OPERATOR_MULTIPLY] = SIGN_TIMES,
                                 [OPERATOR_ADD] = SIGN_PLUS,
                                 [OPERATOR_SUBTRACT] = SIGN_MINUS,
                                 [OPERATOR_PLUS_MINUS] = SIGN_PLUS_MINUS};
    const Operator operation = expression->operation;
    const bool is_product = operation == OPERATOR_MULTIPLY;
    if (!is_product && (operation < OPERATOR_ADD || operation > OPERATOR_PLUS_MINUS)) {
        return pose_evaluated(poser, expression);
    }
    const Phrase left = pose(poser, expression->operands[0]);
    const Phrase right = left.text ? pose(poser, expression->operands[1]) : left;
    if (!right.text) {
        return right;
    }
    const bool binds_right = is_product || operation == OPERATOR_PLUS_MINUS;
    return (Phrase){RICH_JOIN(&poser->arena,
                              at_least(poser, left, is_product ? RANK_ATOM : RANK_SUM),
                              sign_rich(signs[operation]),
                              at_least(poser, right, binds_right ? RANK_ATOM : RANK_PRODUCT)),
                    is_product ? RANK_PRODUCT : RANK_SUM};
}

static Phrase pose_prefixed(Poser *poser, const Expression *expression) {
    const Phrase operand = pose(poser, expression->operands[0]);
    const Sign sign = expression->kind == EXPRESSION_NEGATE ? SIGN_NEGATIVE : SIGN_SWITCH;
    return (Phrase){operand.text ? RICH_JOIN(&poser->arena, sign_rich(sign),
                                             at_least(poser, operand, RANK_ATOM))
                                 : NULL,
                    RANK_SIGNED};
}

static Phrase pose(Poser *poser, const Expression *expression) {
    expression = expression_definition(expression);
    if (!count_pieces(poser, 1)) {
        return (Phrase){0};
    }
    if (poser->in_braces && is_index_arithmetic(expression)) {
        return pose_evaluated(poser, expression);
    }
    bool truth = false;
    switch (expression->kind) {
    case EXPRESSION_GAME:
        return pose_braces(poser, expression);
    case EXPRESSION_ARITHMETIC:
        return pose_operation(poser, expression);
    case EXPRESSION_NEGATE:
    case EXPRESSION_SWITCH:
        return pose_prefixed(poser, expression);
    case EXPRESSION_CALL:
        return pose_call(poser, expression);
    case EXPRESSION_LIST:
        return pose_items(poser, expression, 0, SIGN_OPEN_PARENTHESIS);
    case EXPRESSION_SET:
        return pose_items(poser, expression, 0, SIGN_OPEN_BRACE);
    case EXPRESSION_IF:
        return expression_evaluate_truth(poser->interpreter, expression->operands[0], &truth)
                   ? pose(poser, expression->operands[truth ? 1 : 2])
                   : (Phrase){0};
    default:
        return pose_evaluated(poser, expression);
    }
}

const Rich *typeset_as_posed(Interpreter *interpreter, const Expression *expression) {
    Poser poser = {.interpreter = interpreter, .span = expression->span};
    const bool outer = interpreter->keeps_forms;
    interpreter->keeps_forms = true;
    const Rich *posed = pose(&poser, expression).text;
    interpreter->keeps_forms = outer;
    const Rich *name =
        posed ? rich_copy(interpreter->scratch, rich_wrap(&poser.arena, RICH_MATH, posed)) : NULL;
    arena_finish(&poser.arena);
    return name;
}
