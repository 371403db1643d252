// Functions of lists and sets. Those that can, take a loop's items one at a time.
#include "lang/builtins/builtin.h"

#include <inttypes.h>

static Walk walk_argument(const Call *call, ItemVisitor visit, void *context) {
    return items_walk(call->interpreter, call_argument(call, 0), visit, context);
}

typedef struct {
    int64_t seen;
    int64_t wanted; // counted from 1; 0 for none
    Running running;
} Seek;

static Walk count_item(void *context, Value item, Span span) {
    Seek *seek = context;
    (void)span;
    if (++seek->seen != seek->wanted) {
        return WALK_ON;
    }
    running_set(&seek->running, item);
    return WALK_STOP;
}

static Walk keep_latest(void *context, Value item, Span span) {
    Seek *seek = context;
    (void)span;
    running_set(&seek->running, item);
    return WALK_ON;
}

static bool call_count_items(const Call *call, Value *result) {
    *result = value_from_integer(0);
    Values items;
    if (!items_are_streamed(call_argument(call, 0))) {
        const bool found = argument_items(call, 0, &items);
        *result = value_from_integer(found ? (int64_t)items.count : 0);
        return found;
    }
    if (expression_ungrouped(call_argument(call, 0))->kind != EXPRESSION_LOOP) {
        return items_count_if_known(call->interpreter, call_argument(call, 0), COUNT_EXACTLY,
                                    &result->number);
    }
    Seek seek = {0};
    const Walk walk = walk_argument(call, count_item, &seek);
    *result = value_from_integer(seek.seen);
    return walk == WALK_ON;
}

// `wanted` counts from 1, and 0 asks for the last item.
static bool find_item(const Call *call, int64_t wanted, Value *result) {
    Seek seek = {.wanted = wanted};
    if (items_are_streamed(call_argument(call, 0))) {
        const Walk walk = walk_argument(call, wanted ? count_item : keep_latest, &seek);
        running_finish(&seek.running, call->interpreter, result);
        if (walk == WALK_FAILED || seek.running.is_set) {
            return walk != WALK_FAILED;
        }
    } else {
        Values items;
        if (!argument_items(call, 0, &items)) {
            return false;
        }
        seek.seen = (int64_t)items.count;
        if (seek.seen > 0 && wanted <= seek.seen) {
            *result = items.items[(wanted ? wanted : seek.seen) - 1];
            return true;
        }
    }
    if (seek.seen == 0) {
        return FAIL(call->interpreter, call_argument(call, 0)->span, "this has no items");
    }
    return FAIL(call->interpreter, call->expression->span,
                "there is no item %" PRId64 ": the last is item %" PRId64, wanted, seek.seen);
}

static bool call_end(const Call *call, Value *result) {
    return find_item(call, call_variant(call), result);
}

static bool call_at(const Call *call, Value *result) {
    int64_t wanted = 0;
    return argument_integer(call, 1, &wanted) &&
           (wanted >= 1 || FAIL(call->interpreter, call_argument(call, 1)->span,
                                "items count from 1, but this is %" PRId64, wanted)) &&
           find_item(call, wanted, result);
}

// Plain values are added as they come, unless there is a position: then the sum keeps its parts.
typedef struct {
    Running total;
    Collector parts;
} Sum;

static Walk add_term(void *context, Value item, Span span) {
    Sum *sum = context;
    Interpreter *interpreter = sum->parts.interpreter;
    if (!value_is_playable(item)) {
        return walk_on_if(value_mismatch(interpreter, item, span, "a number or a game"));
    }
    if (item.kind == VALUE_POSITION && sum->parts.items.count == 0 && sum->total.is_set &&
        !collector_add(&sum->parts, sum->total.value)) {
        return WALK_FAILED;
    }
    if (item.kind == VALUE_POSITION || sum->parts.items.count > 0) {
        return walk_on_if(collector_add(&sum->parts, item));
    }
    const Operand total = {sum->total.value, sum->parts.span};
    if (sum->total.is_set && !operator_apply(interpreter, OPERATOR_ADD, total,
                                             (Operand){item, span}, total.span, &item)) {
        return WALK_FAILED;
    }
    running_set(&sum->total, item);
    return WALK_ON;
}

static bool call_sum(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const Span span = call->expression->span;
    Sum sum = {.parts = {.interpreter = interpreter, .kind = VALUE_LIST, .span = span}};
    const Walk walk = arguments_walk(call, add_term, &sum);
    *result = value_from_integer(0);
    running_finish(&sum.total, interpreter, result);
    Value parts;
    Position position;
    if (!collector_finish(&sum.parts, walk == WALK_ON, &parts)) {
        return false;
    }
    if (parts.list.count == 0) {
        return true;
    }
    if (!value_to_position(interpreter, parts, span, &position)) {
        return false;
    }
    *result = value_from_position(interpreter, position);
    return true;
}

// The variant is the truth value that settles the question.
static Walk seek_truth(void *context, Value item, Span span) {
    const Call *call = context;
    bool truth = false;
    if (!value_to_truth(call->interpreter, item, span, &truth)) {
        return WALK_FAILED;
    }
    return truth == (bool)call_variant(call) ? WALK_STOP : WALK_ON;
}

static bool call_quantifier(const Call *call, Value *result) {
    Call context = *call;
    const Walk walk = arguments_walk(call, seek_truth, &context);
    *result = value_from_truth((walk == WALK_STOP) == (bool)call_variant(call));
    return walk != WALK_FAILED;
}

static bool call_convert(const Call *call, Value *result) {
    return collection_evaluate(call->interpreter, call_argument(call, 0),
                               (ValueKind)call_variant(call), result);
}

static bool call_combine(const Call *call, Value *result) {
    Values first;
    if (!argument_items(call, 0, &first)) {
        return false;
    }
    for (size_t index = 1; index < call_count(call); index++) {
        Values second;
        if (!argument_items(call, index, &second) ||
            !set_combine(call->interpreter, (Operator)call_variant(call), first, second,
                         call->expression->span, result)) {
            return false;
        }
        first = result->list;
    }
    return true;
}

static bool call_gaps(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const Span span = call_argument(call, 0)->span;
    Values items;
    if (!argument_items(call, 0, &items) ||
        !call_check(call, budget_reserve(interpreter->budget, items.count, sizeof(Value)))) {
        return false;
    }
    const size_t count = items.count ? items.count - 1 : 0;
    Value *gaps = ARENA_ARRAY(interpreter->scratch, Value, count);
    for (size_t index = 0; index < count; index++) {
        if (!operator_apply(interpreter, OPERATOR_SUBTRACT, (Operand){items.items[index + 1], span},
                            (Operand){items.items[index], span}, span, &gaps[index])) {
            return false;
        }
    }
    return list_from_items(interpreter, (Values){gaps, count}, span, result);
}

// clang-format off
static const Builtin rows[] = {
    {{"count", "count(xs)", "The number of items.",
      "count(n for n in 1..20 if n % 3 == 0)", "6"}, .call = call_count_items, 1, 1},
    {{"sum", "sum(a, b, ...)", "The sum of the arguments, or of a list: numbers, games or positions.",
      "sum(*n for n in 1..4)", "*4"}, .call = call_sum, 0, ANY_NUMBER},
    {{"any", "any(xs)", "Whether some item is true; it stops at the first that is.",
      "any(n^2 == 49 for n in 1..9)", "true"}, .call = call_quantifier, 1, ANY_NUMBER, true},
    {{"all", "all(xs)", "Whether every item is true; it stops at the first that is not.",
      "all(G + G == 0 for G in (*, *2, +-1))", "true"},
     .call = call_quantifier, 1, ANY_NUMBER, false},
    {{"at", "at(xs, i)", "Item number i, counted from 1.",
      "at((5, 7, 9), 2)", "7"}, .call = call_at, 2, 2},
    {{"first", "first(xs)", "The first item; a loop stops there.",
      "first(n for n in 1..10^18 if n^2 > 50)", "8"}, .call = call_end, 1, 1, 1},
    {{"last", "last(xs)", "The last item.",
      "last(partitions(3))", "[1,1,1]"}, .call = call_end, 1, 1, 0},
    {{"set", "set(xs)", "The items in order, without repeats.",
      "set((3, 1, 3))", "{1, 3}"}, .call = call_convert, 1, 1, VALUE_SET},
    {{"list", "list(xs)", "The items as a list.",
      "list({3, 1})", "(1, 3)"}, .call = call_convert, 1, 1, VALUE_LIST},
    {{"union", "union(A, B, ...)", "The set of the items that are in any of them.",
      "union({1, 5}, 2..3)", "{1, 2, 3, 5}"}, .call = call_combine, 2, ANY_NUMBER, OPERATOR_UNION},
    {{"intersect", "intersect(A, B, ...)", "The set of the items that are in all of them.",
      "intersect({0, 3, 6} - 2, 0..9)", "{1, 4}"},
     .call = call_combine, 2, ANY_NUMBER, OPERATOR_INTERSECT},
    {{"without", "without(A, B, ...)", "The set of the items of A that are in none of the others.",
      "without(1..5, {2, 4})", "{1, 3, 5}"}, .call = call_combine, 2, ANY_NUMBER, OPERATOR_WITHOUT},
    {{"gaps", "gaps(xs)", "The list of the differences between neighbouring items.",
      "gaps({1, 2, 6, 14})", "(1, 4, 8)"}, .call = call_gaps, 1, 1},
};
// clang-format on

const Topic collection_functions = {"lists and sets", rows, COUNT_OF(rows)};
