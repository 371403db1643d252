// Functions of numbers.
#include "base/limits.h"
#include "lang/builtins/builtin.h"
#include "lang/print/value_text.h"
#include "theory/integers/mex.h"

static bool call_round(const Call *call, Value *result) {
    Arena *arena = call->interpreter->scratch;
    Number number;
    if (!argument_number(call, 0, &number)) {
        return false;
    }
    *result = value_from_number(
        call_builtin(call)->notation == CALL_FLOOR
            ? number_floor(arena, number)
            : number_negate(arena, number_floor(arena, number_negate(arena, number))));
    return true;
}

static bool call_abs(const Call *call, Value *result) {
    Number number;
    if (!argument_number(call, 0, &number)) {
        return false;
    }
    *result = value_from_number(
        number_sign(number) < 0 ? number_negate(call->interpreter->scratch, number) : number);
    return true;
}

// The variant is whether odd is wanted.
static bool call_parity(const Call *call, Value *result) {
    Number number;
    if (!argument_whole(call, 0, &number)) {
        return false;
    }
    *result = value_from_truth(number_is_odd(number) == (bool)call_variant(call));
    return true;
}

typedef struct {
    const Call *call;
    Running running;
} Fold;

typedef enum { FOLD_GCD, FOLD_LCM, FOLD_XOR } Folding;

static Walk fold_whole(void *context, Value item, Span span) {
    static const NumberOperation operations[] = {
        [FOLD_GCD] = number_gcd, [FOLD_LCM] = number_lcm, [FOLD_XOR] = number_xor};
    Fold *fold = context;
    Interpreter *interpreter = fold->call->interpreter;
    Number number;
    if (!value_to_whole(interpreter, item, span, &number) ||
        !interpreter_check(interpreter,
                           operations[call_variant(fold->call)](interpreter_arithmetic(interpreter),
                                                                fold->running.value.number, number,
                                                                &number),
                           span)) {
        return WALK_FAILED;
    }
    running_set(&fold->running, value_from_number(number));
    return WALK_ON;
}

static bool call_fold(const Call *call, Value *result) {
    Fold fold = {.call = call};
    running_set(&fold.running, value_from_integer(call_variant(call) == FOLD_LCM));
    const Walk walk = arguments_walk(call, fold_whole, &fold);
    running_finish(&fold.running, call->interpreter, result);
    return walk == WALK_ON;
}

// The variant is the Relation in which an item must stand to the best so far, to replace it.
typedef struct {
    const Call *call;
    Running best;
    Collector undecided; // those confused with the best of their time, which a later one may beat
} Extreme;

static bool relate_to_best(const Extreme *extreme, Value item, Span span, Relation *relation) {
    const Operand best = {extreme->best.is_set ? extreme->best.value : item, span};
    return operands_relate(extreme->call->interpreter, (Operand){item, span}, best, span, relation);
}

static Walk keep_extreme(void *context, Value item, Span span) {
    Extreme *extreme = context;
    Relation relation = RELATION_EQUAL;
    if (!relate_to_best(extreme, item, span, &relation)) {
        return WALK_FAILED;
    }
    if (!extreme->best.is_set || relation == (Relation)call_variant(extreme->call)) {
        running_set(&extreme->best, item);
    }
    return walk_on_if(relation != RELATION_CONFUSED || collector_add(&extreme->undecided, item));
}

static bool check_beaten(const Extreme *extreme, Values items) {
    Interpreter *interpreter = extreme->call->interpreter;
    const Span span = extreme->call->expression->span;
    for (size_t index = 0; index < items.count; index++) {
        Relation relation = RELATION_EQUAL;
        if (!relate_to_best(extreme, items.items[index], span, &relation)) {
            return false;
        }
        if (relation == RELATION_CONFUSED) {
            return FAIL(interpreter, span, "%s is confused with %s, so neither is the %s",
                        value_excerpt(interpreter, interpreter->scratch, items.items[index]),
                        value_excerpt(interpreter, interpreter->scratch, extreme->best.value),
                        call_variant(extreme->call) == RELATION_LESS ? "smaller" : "greater");
        }
    }
    return true;
}

static bool call_extreme(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const Span span = call->expression->span;
    Extreme extreme = {.call = call,
                       .undecided = {.interpreter = interpreter, .kind = VALUE_SET, .span = span}};
    const Walk walk = arguments_walk(call, keep_extreme, &extreme);
    Value undecided;
    const bool compared = collector_finish(&extreme.undecided, walk == WALK_ON, &undecided) &&
                          check_beaten(&extreme, undecided.list);
    running_finish(&extreme.best, interpreter, result);
    return compared && (extreme.best.is_set ||
                        FAIL(interpreter, span, "'%s' needs at least one item, and there are none",
                             call_builtin(call)->help.name));
}

typedef struct {
    Interpreter *interpreter;
    VECTOR(int64_t) values;
} Excluded;

static Walk exclude(void *context, Value item, Span span) {
    Excluded *excluded = context;
    Number number;
    if (!value_to_whole(excluded->interpreter, item, span, &number)) {
        return WALK_FAILED;
    }
    // A larger number cannot affect the mex of so few.
    if (number_is_small_integer(number)) {
        VECTOR_PUSH(&excluded->values, number.numerator);
    }
    return walk_on_if(excluded->values.count <= LIMIT_ITEMS ||
                      refuse_too_many_items(excluded->interpreter, span));
}

static bool call_mex(const Call *call, Value *result) {
    Excluded excluded = {.interpreter = call->interpreter};
    const Walk walk = arguments_walk(call, exclude, &excluded);
    *result = value_from_integer(mex_of(excluded.values.items, excluded.values.count));
    free(excluded.values.items);
    return walk == WALK_ON;
}

// clang-format off
static const Builtin rows[] = {
    {{"floor", "floor(x)", "The greatest whole number that is at most x.",
      "floor(-7/2)", "-4"}, .call = call_round, 1, 1, .notation = CALL_FLOOR},
    {{"ceil", "ceil(x)", "The least whole number that is at least x.",
      "ceil(7/2)", "4"}, .call = call_round, 1, 1, .notation = CALL_CEILING},
    {{"abs", "abs(x)", "The number without its sign.",
      "abs(-3/2)", "3/2"}, .call = call_abs, 1, 1},
    {{"odd", "odd(n)", "Whether a whole number is odd.",
      "odd(-3)", "true"}, .call = call_parity, 1, 1, true},
    {{"even", "even(n)", "Whether a whole number is even.",
      "even(0)", "true"}, .call = call_parity, 1, 1, false},
    {{"gcd", "gcd(a, b, ...)", "The greatest common divisor of the arguments, or of a list.",
      "gcd(12, 18)", "6"}, .call = call_fold, 1, ANY_NUMBER, FOLD_GCD},
    {{"lcm", "lcm(a, b, ...)", "The least common multiple of the arguments, or of a list.",
      "lcm(1..6)", "60"}, .call = call_fold, 1, ANY_NUMBER, FOLD_LCM},
    {{"xor", "xor(a, b, ...)", "The nim-sum of the arguments, or of a list.",
      "xor(3, 5)", "6"}, .call = call_fold, 0, ANY_NUMBER, FOLD_XOR},
    {{"mex", "mex(a, b, ...)", "The least of 0, 1, 2, ... that is not an argument, or in a list.",
      "mex(0, 1, 3)", "2"}, .call = call_mex, 0, ANY_NUMBER},
    {{"min", "min(a, b, ...)", "The least of the arguments, or of a list.",
      "min(3, 1/2, 2)", "1/2"}, .call = call_extreme, 1, ANY_NUMBER, RELATION_LESS},
    {{"max", "max(a, b, ...)", "The greatest of the arguments, or of a list.",
      "max(temperature(G) for G in born(2))", "1"},
     .call = call_extreme, 1, ANY_NUMBER, RELATION_GREATER},
};
// clang-format on

const Topic number_functions = {"numbers", rows, COUNT_OF(rows)};
