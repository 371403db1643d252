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
