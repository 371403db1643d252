// Arithmetic on numbers, games, positions and sets.
#include "base/limits.h"
#include "lang/eval/collection.h"
#include "lang/eval/typed_forms.h"

static bool apply_to_numbers(Interpreter *interpreter, Operator operation, Number first,
                             Number second, Span span, Value *result) {
    static const NumberOperation operations[] = {
        [OPERATOR_POWER] = number_power,   [OPERATOR_MULTIPLY] = number_multiply,
        [OPERATOR_DIVIDE] = number_divide, [OPERATOR_REMAINDER] = number_remainder,
        [OPERATOR_ADD] = number_add,       [OPERATOR_SUBTRACT] = number_subtract,
    };
    result->kind = VALUE_NUMBER;
    return interpreter_check(
        interpreter,
        operations[operation](interpreter_arithmetic(interpreter), first, second, &result->number),
        span);
}

bool operand_negate(Interpreter *interpreter, Operand operand, Value *result) {
    Game game = GAME_NONE;
    Position negative;
    switch (operand.value.kind) {
    case VALUE_NUMBER:
        *result = value_from_number(number_negate(interpreter->scratch, operand.value.number));
        return true;
    case VALUE_POSITION:
        if (!interpreter_check(interpreter,
                               position_negate(interpreter->solver, interpreter->scratch,
                                               *operand.value.position, &negative),
                               operand.span)) {
            return false;
        }
        *result = value_from_position(interpreter, negative);
        return true;
    default:
        return value_to_game(interpreter, operand.value, operand.span, &game) &&
               game_to_value(interpreter, game_negate(interpreter->engine, game), operand.span,
                             result);
    }
}

bool operand_switch(Interpreter *interpreter, Operand operand, Value *result) {
    const Values options =
        value_is_collection(operand.value) ? operand.value.list : (Values){&operand.value, 1};
    if (interpreter->keeps_forms && operand.value.kind >= VALUE_POSITION) {
        return switch_as_typed(interpreter, options, operand.span, result);
    }
    Game *left = ARENA_ARRAY(interpreter->scratch, Game, options.count);
    Game *right = ARENA_ARRAY(interpreter->scratch, Game, options.count);
    for (size_t index = 0; index < options.count; index++) {
        if (!value_to_game(interpreter, options.items[index], operand.span, &left[index])) {
            return false;
        }
        right[index] = game_negate(interpreter->engine, left[index]);
    }
    const Game game =
        game_from_options(interpreter->engine, left, options.count, right, options.count);
    return game_to_value(interpreter, game, operand.span, result);
}

static bool shift_set(Interpreter *interpreter, Operator operation, Operand set, Operand shift,
                      Span span, Value *result) {
    Number amount;
    if (!value_to_number(interpreter, shift.value, shift.span, &amount)) {
        return value_is_collection(shift.value) &&
               HINT(interpreter, "to combine sets, use union, intersect or without");
    }
    Collector collector = {.interpreter = interpreter, .kind = VALUE_SET, .span = span};
    bool going = true;
    for (size_t index = 0; going && index < set.value.list.count; index++) {
        const Operand item = {set.value.list.items[index], set.span};
        const ArenaMark mark = arena_mark(interpreter->scratch);
        Value shifted = {0};
        going = operator_apply(interpreter, operation, item, shift, span, &shifted) &&
                collector_add(&collector, shifted);
        arena_release(interpreter->scratch, mark);
    }
    return collector_finish(&collector, going, result);
}

static bool check_addable(Interpreter *interpreter, Operand operand) {
    Game game = GAME_NONE;
    if (operand.value.kind == VALUE_LIST) {
        return value_mismatch(interpreter, operand.value, operand.span, "a game or a set") ||
               HINT(interpreter, "set(…) makes a set to shift, and sum(…) adds up a list");
    }
    return value_is_playable(operand.value) ||
           value_to_game(interpreter, operand.value, operand.span, &game);
}

static bool add(Interpreter *interpreter, Operand first, Operand second, Span span, Value *result) {
    if (first.value.kind != VALUE_POSITION && second.value.kind != VALUE_POSITION) {
        Game games[2];
        return value_to_game(interpreter, first.value, first.span, &games[0]) &&
               value_to_game(interpreter, second.value, second.span, &games[1]) &&
               game_to_value(interpreter, game_add(interpreter->engine, games[0], games[1]), span,
                             result);
    }
    Position terms[2];
    Position sum;
    if (!value_to_position(interpreter, first.value, first.span, &terms[0]) ||
        !value_to_position(interpreter, second.value, second.span, &terms[1])) {
        return false;
    }
    if (terms[0].count + terms[1].count > LIMIT_ITEMS) {
        return refuse_too_many_items(interpreter, span);
    }
    if (!interpreter_check(
            interpreter,
            position_add(interpreter->solver, interpreter->scratch, terms[0], terms[1], &sum),
            span)) {
        return false;
    }
    *result = value_from_position(interpreter, sum);
    return true;
}

static bool add_or_subtract(Interpreter *interpreter, Operator operation, Operand first,
                            Operand second, Span span, Value *result) {
    if (first.value.kind == VALUE_SET) {
        return shift_set(interpreter, operation, first, second, span, result);
    }
    if (second.value.kind == VALUE_SET && first.value.kind == VALUE_NUMBER &&
        operation == OPERATOR_ADD) {
        return shift_set(interpreter, operation, second, first, span, result);
    }
    // Leaving a misère game as it is lets the sum refuse it, with the better message.
    const bool negates = operation == OPERATOR_SUBTRACT && !value_is_misere(second.value);
    return check_addable(interpreter, first) && check_addable(interpreter, second) &&
           (!negates || operand_negate(interpreter, second, &second.value)) &&
           add(interpreter, first, second, span, result);
}

// Copies of a position keep their moves. Too many are refused, since their value has other moves.
static bool repeat_position(Interpreter *interpreter, int64_t factor, Operand operand, Span span,
                            Value *result) {
    if (factor < 0 && !operand_negate(interpreter, operand, &operand.value)) {
        return false;
    }
    const size_t count = (size_t)llabs(factor);
    if (count > LIMIT_THINGS_DRAWN || count * operand.value.position->count > LIMIT_THINGS_DRAWN) {
        return FAIL(interpreter, span, "this multiple would have more than %s parts",
                    WITH_COMMAS(LIMIT_THINGS_DRAWN)) ||
               HINT(interpreter, "if its moves do not matter, multiply the position's value(…)");
    }
    Value *copies = ARENA_ARRAY(interpreter->scratch, Value, count);
    for (size_t index = 0; index < count; index++) {
        copies[index] = operand.value;
    }
    Position sum;
    if (!value_to_position(interpreter, (Value){.kind = VALUE_LIST, .list = {copies, count}}, span,
                           &sum)) {
        return false;
    }
    sum.misere = value_is_misere(operand.value); // even with no copies
    *result = value_from_position(interpreter, sum);
    return true;
}

static bool multiply(Interpreter *interpreter, Operand first, Operand second, Span span,
                     Value *result) {
    const Operand times = second.value.kind == VALUE_NUMBER ? second : first;
    const Operand operand = second.value.kind == VALUE_NUMBER ? first : second;
    int64_t factor = 0;
    Game game = GAME_NONE;
    if (!value_is_playable(operand.value)) {
        return value_mismatch(interpreter, operand.value, operand.span, "a number or a game");
    }
    if (!value_to_integer(interpreter, times.value, times.span, &factor)) {
        return HINT(interpreter, "a game can be multiplied only by a whole number");
    }
    if (operand.value.kind == VALUE_POSITION) {
        return repeat_position(interpreter, factor, operand, span, result);
    }
    return value_to_game(interpreter, operand.value, operand.span, &game) &&
           game_to_value(interpreter, game_multiply(interpreter->engine, factor, game), span,
                         result);
}

// A fraction of a position makes sense only if its value is a number.
static bool scales_position(Value factor, Value position) {
    return factor.kind == VALUE_NUMBER && !number_is_integer(factor.number) &&
           position.kind == VALUE_POSITION;
}

bool operator_apply(Interpreter *interpreter, Operator operation, Operand first, Operand second,
                    Span span, Value *result) {
    if (first.value.kind == VALUE_NUMBER && second.value.kind == VALUE_NUMBER &&
        operation <= OPERATOR_SUBTRACT) {
        return apply_to_numbers(interpreter, operation, first.value.number, second.value.number,
                                span, result);
    }
    Values sets[2];
    Number numbers[2];
    switch (operation) {
    case OPERATOR_ADD:
    case OPERATOR_SUBTRACT:
        return add_or_subtract(interpreter, operation, first, second, span, result);
    case OPERATOR_PLUS_MINUS:
        return check_addable(interpreter, first) &&
               operand_switch(interpreter, second, &second.value) &&
               add(interpreter, first, second, span, result);
    case OPERATOR_INTERSECT:
    case OPERATOR_UNION:
    case OPERATOR_WITHOUT:
        return value_to_items(interpreter, first.value, first.span, &sets[0]) &&
               value_to_items(interpreter, second.value, second.span, &sets[1]) &&
               set_combine(interpreter, operation, sets[0], sets[1], span, result);
    default:
        if (operation == OPERATOR_MULTIPLY && !scales_position(first.value, second.value) &&
            !scales_position(second.value, first.value)) {
            return multiply(interpreter, first, second, span, result);
        }
        return value_to_number(interpreter, first.value, first.span, &numbers[0]) &&
               value_to_number(interpreter, second.value, second.span, &numbers[1]) &&
               apply_to_numbers(interpreter, operation, numbers[0], numbers[1], span, result);
    }
}
