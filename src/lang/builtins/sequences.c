// Periods of games on heaps, and the closed forms of additive subtraction.
#include "lang/builtins/builtin.h"
#include "theory/integers/additive.h"

// The variant of these two is a SequenceKind.
static bool find_period(const Call *call, Period *period) {
    Family family;
    return argument_family(call, 0, &family) &&
           call_check(call, family_period(call->interpreter->solver, family,
                                          (SequenceKind)call_variant(call), period));
}

static bool call_period(const Call *call, Value *result) {
    Period period = {0};
    const bool found = find_period(call, &period);
    *result = value_from_integer(period.period);
    return found;
}

static bool call_preperiod(const Call *call, Value *result) {
    Period period = {0};
    const bool found = find_period(call, &period);
    *result = value_from_integer(period.preperiod);
    return found;
}

typedef enum { ADDITIVE_POSITION, ADDITIVE_GRUNDY } Additive;

static bool call_additive(const Call *call, Value *result) {
    Failure *failure = call->interpreter->failure;
    Number arguments[3];
    for (size_t index = 0; index < 3; index++) {
        if (!argument_whole(call, index, &arguments[index])) {
            return false;
        }
    }
    mpz_t a, delta, given, heap;
    mpz_inits(a, delta, given, heap, NULL);
    number_get_numerator(arguments[0], a);
    number_get_numerator(arguments[1], delta);
    number_get_numerator(arguments[2], given);
    *result = value_from_integer(0);
    const bool found =
        call_variant(call) == ADDITIVE_GRUNDY
            ? additive_grundy(failure, a, delta, given, &result->number.numerator)
            : additive_position(failure, a, delta, given, heap) &&
                  number_from_mpz(interpreter_arithmetic(call->interpreter), heap, &result->number);
    mpz_clears(a, delta, given, heap, NULL);
    return call_check(call, found);
}

// clang-format off
static const Builtin rows[] = {
    {{"period", "period(ruleset)", "The least period of the nim-values of heaps, proved.",
      "period(subtraction({2,5}))", "7"}, .call = call_period, 1, 1, SEQUENCE_GRUNDY},
    {{"preperiod", "preperiod(ruleset)", "The first heap from which the nim-values repeat.",
      "preperiod(kayles)", "71"}, .call = call_preperiod, 1, 1, SEQUENCE_GRUNDY},
    {{"outcome_period", "outcome_period(ruleset)",
      "The least period of the outcomes of heaps, proved.",
      "outcome_period(subtraction({1,2,3}))", "4"}, .call = call_period, 1, 1, SEQUENCE_OUTCOMES},
    {{"outcome_preperiod", "outcome_preperiod(ruleset)",
      "The first heap from which the outcomes repeat.",
      "outcome_preperiod(subtraction({2,5}, {1,2,3}))", "6"},
     .call = call_preperiod, 1, 1, SEQUENCE_OUTCOMES},
    {{"additive_position", "additive_position(a, delta, n)",
      "P-position number n, from 0, for the moves {a, b, a+b} with b = a + delta.",
      "additive_position(3, 4, 4)", "14"}, .call = call_additive, 3, 3, ADDITIVE_POSITION},
    {{"additive_grundy", "additive_grundy(a, delta, heap)",
      "The nim-value of a heap for those moves, by the closed form.",
      "additive_grundy(3, 4, 10)", "3"}, .call = call_additive, 3, 3, ADDITIVE_GRUNDY},
};
// clang-format on

const Topic sequence_functions = {"heap sequences", rows, COUNT_OF(rows)};
