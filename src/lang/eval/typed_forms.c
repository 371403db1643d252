#include "lang/eval/typed_forms.h"

#include "lang/eval/collection.h"
#include "rules/typed_form.h"

typedef struct {
    Interpreter *interpreter;
    VECTOR(Part) forms;
} Options;

bool expression_evaluate_as_typed(Interpreter *interpreter, const Expression *expression,
                                  Value *value) {
    const bool outer = interpreter->keeps_forms;
    interpreter->keeps_forms = true;
    const bool evaluated = expression_evaluate(interpreter, expression, value);
    interpreter->keeps_forms = outer;
    return evaluated;
}

// A name inside a sum is not followed far, since names that double each other make a huge tree.
static bool has_game_term(const Expression *expression) {
    switch (expression->kind) {
    case EXPRESSION_GAME:
    case EXPRESSION_LITERAL:
    case EXPRESSION_SWITCH:
        return true;
    case EXPRESSION_BOUND:
        return expression->binding->value.kind == VALUE_GAME ||
               expression_definition(expression)->kind == EXPRESSION_GAME;
    case EXPRESSION_GROUP:
    case EXPRESSION_NEGATE:
        return has_game_term(expression->operands[0]);
    case EXPRESSION_ARITHMETIC:
        return expression->operation == OPERATOR_PLUS_MINUS ||
               has_game_term(expression->operands[1]) || has_game_term(expression->operands[0]);
    default:
        return false;
    }
}

const Expression *expression_typed_game(const Expression *expression) {
    expression = expression_definition(expression);
    const bool is_atom =
        expression->kind == EXPRESSION_BOUND || expression->kind == EXPRESSION_LITERAL;
    return !is_atom && has_game_term(expression) ? expression : NULL;
}

const Expression *list_typed_game(const Expression *list, size_t index) {
    list = expression_definition(list);
    return list->kind == EXPRESSION_LIST ? expression_typed_game(list->operands[index]) : NULL;
}

bool set_find_typed_game(Interpreter *interpreter, const Expression *set, Value member,
                         const Expression **typed) {
    enum { MOST_SEARCHED = 100 }; // each member costs a search
    *typed = NULL;
    for (size_t index = 0; set->count <= MOST_SEARCHED && index < set->count && !*typed; index++) {
        const Expression *game = expression_typed_game(set->operands[index]);
        Value value = {0};
        bool equal = false;
        if (game && (!expression_evaluate(interpreter, set->operands[index], &value) ||
                     (value.kind <= VALUE_GAME && member.kind <= VALUE_GAME &&
                      !value_equal(interpreter, value, member, game->span, &equal)))) {
            return false;
        }
        *typed = equal ? game : NULL;
    }
    return true;
}

static Walk add_option(void *context, Value item, Span span) {
    Options *options = context;
    Interpreter *interpreter = options->interpreter;
    Game game = GAME_NONE;
    Position position;
    Part form;
    // A list would pass for the sum of its items.
    if ((!value_is_playable(item) && !value_to_game(interpreter, item, span, &game)) ||
        !value_to_position(interpreter, item, span, &position) ||
        !interpreter_check(interpreter,
                           typed_form_from_position(interpreter->solver, position, &form), span)) {
        return WALK_FAILED;
    }
    VECTOR_PUSH(&options->forms, form);
    return WALK_ON;
}

static bool finish(Options *options, bool going, size_t left_count, Span span, Value *value) {
    Interpreter *interpreter = options->interpreter;
    Part *form = ARENA_NEW(interpreter->scratch, Part);
    going = going &&
            interpreter_check(interpreter,
                              typed_form_from_options(interpreter->solver, options->forms.items,
                                                      left_count, options->forms.count, form),
                              span);
    free(options->forms.items);
    if (going) {
        *value = value_from_position(interpreter, position_of_part(form));
    }
    return going;
}

bool braces_evaluate_as_typed(Interpreter *interpreter, const Expression *braces, Value *value) {
    Options options = {.interpreter = interpreter};
    size_t left_count = 0;
    bool going = true;
    for (size_t index = 0; going && index < braces->count; index++) {
        const Expression *option = braces->operands[index];
        going = items_check_storable(interpreter, option) &&
                items_walk_or_single(interpreter, option, add_option, &options) == WALK_ON;
        left_count = index < braces->left_count ? options.forms.count : left_count;
    }
    return finish(&options, going, left_count, braces->span, value);
}

bool switch_as_typed(Interpreter *interpreter, Values options, Span span, Value *value) {
    Options both = {.interpreter = interpreter};
    bool going = true;
    for (size_t index = 0; going && index < 2 * options.count; index++) {
        Value option = options.items[index < options.count ? index : index - options.count];
        going = (index < options.count ||
                 operand_negate(interpreter, (Operand){option, span}, &option)) &&
                add_option(&both, option, span) == WALK_ON;
    }
    return finish(&both, going, options.count, span, value);
}
