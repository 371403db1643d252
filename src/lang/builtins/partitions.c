// Functions that make and measure partitions. Authors count rows and columns from 1.
#include "lang/builtins/builtin.h"

#include <inttypes.h>

// It has about 190 million partitions.
enum { SIZE_BEYOND_STORING = 100 };

static Walk walk_partitions(const Call *call, ItemVisitor visit, void *context) {
    int64_t size = 0;
    if (!argument_integer(call, 0, &size)) {
        return WALK_FAILED;
    }
    PartitionWalk walk = partition_walk_start(size);
    Partition partition;
    Walk result = WALK_ON;
    while (result == WALK_ON && partition_walk_next(&walk, &partition)) {
        result = item_visit(call->interpreter, visit, context, value_from_partition(partition),
                            call->expression->span);
    }
    partition_walk_finish(&walk);
    return result;
}

static bool count_partitions(const Call *call, Counting counting, Number *count) {
    int64_t size = 0;
    if (!argument_integer(call, 0, &size)) {
        return false;
    }
    size = counting == COUNT_TO_LIMIT && size > SIZE_BEYOND_STORING ? SIZE_BEYOND_STORING : size;
    mpz_t found;
    mpz_init(found);
    const bool counted = partition_count(call->interpreter->budget, size, found) &&
                         number_from_mpz(interpreter_arithmetic(call->interpreter), found, count);
    mpz_clear(found);
    return call_check(call, counted);
}

static const Stream partition_stream = {walk_partitions, count_partitions};

static bool call_partitions(const Call *call, Value *result) {
    return collection_evaluate(call->interpreter, call->expression, VALUE_LIST, result);
}

static bool call_partition_count(const Call *call, Value *result) {
    result->kind = VALUE_NUMBER;
    return count_partitions(call, COUNT_EXACTLY, &result->number);
}

static bool call_partition(const Call *call, Value *result) {
    PartList parts = {.interpreter = call->interpreter};
    return part_list_finish(&parts, part_list_add_all(&parts, call_argument(call, 0)),
                            call->expression->span, result);
}

static int64_t count_rows(Partition partition) {
    return (int64_t)partition.rows;
}

typedef enum { MEASURE_SIZE, MEASURE_ROWS, MEASURE_COLUMNS, MEASURE_DURFEE } Measure;

static int64_t measure(Measure which, Partition partition) {
    static int64_t (*const measures[])(Partition) = {
        [MEASURE_SIZE] = partition_size,
        [MEASURE_ROWS] = count_rows,
        [MEASURE_COLUMNS] = partition_columns,
        [MEASURE_DURFEE] = partition_durfee,
    };
    return measures[which](partition);
}

static bool call_measure(const Call *call, Value *result) {
    Partition partition;
    if (!argument_partition(call, 0, &partition)) {
        return false;
    }
    *result = value_from_integer(measure((Measure)call_variant(call), partition));
    return true;
}

static bool reserve_rows(const Call *call, Partition partition, size_t bytes_each) {
    return call_check(call, budget_reserve(call->interpreter->budget, partition.rows, bytes_each));
}

static bool call_parts(const Call *call, Value *result) {
    Partition partition;
    if (!argument_partition(call, 0, &partition) || !reserve_rows(call, partition, sizeof(Value))) {
        return false;
    }
    *result = list_from_integers(call->interpreter, partition.parts, partition.rows);
    return true;
}

static bool call_part(const Call *call, Value *result) {
    Partition partition;
    int64_t row = 0;
    if (!argument_partition(call, 0, &partition) || !argument_integer(call, 1, &row)) {
        return false;
    }
    if (row < 1) {
        return FAIL(call->interpreter, call_argument(call, 1)->span,
                    "rows count from 1, but this is %" PRId64, row);
    }
    *result = value_from_integer(partition_part(partition, row - 1));
    return true;
}

static bool call_conjugate(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    Partition partition;
    result->kind = VALUE_PARTITION;
    return argument_partition(call, 0, &partition) &&
           call_check(call, partition_conjugate(interpreter->budget, interpreter->scratch,
                                                partition, &result->partition));
}

static bool call_corner_rows(const Call *call, Value *result) {
    Partition partition;
    if (!argument_partition(call, 0, &partition) || !reserve_rows(call, partition, sizeof(Value))) {
        return false;
    }
    VECTOR(int64_t) found = {0};
    for (size_t row = 0; row < partition.rows; row++) {
        if (partition_row_has_corner(partition, row)) {
            VECTOR_PUSH(&found, (int64_t)row + 1);
        }
    }
    *result = list_from_integers(call->interpreter, found.items, found.count);
    free(found.items);
    return true;
}

static bool call_staircase(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    int64_t rows = 0;
    result->kind = VALUE_PARTITION;
    return argument_integer(call, 0, &rows) &&
           call_check(call, partition_staircase(interpreter->budget, interpreter->scratch, rows,
                                                &result->partition));
}

typedef enum { SHAPE_RECTANGLE, SHAPE_HOOK } Shape;

static bool call_shape(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    int64_t rows = 0;
    int64_t columns = 0;
    result->kind = VALUE_PARTITION;
    return argument_integer(call, 0, &rows) && argument_integer(call, 1, &columns) &&
           call_check(call, (call_variant(call) == SHAPE_HOOK
                                 ? partition_hook
                                 : partition_rectangle)(interpreter->budget, interpreter->scratch,
                                                        rows, columns, &result->partition));
}

static bool call_remove(const Call *call, Value *result) {
    Interpreter *interpreter = call->interpreter;
    const bool is_row = call_variant(call) == MEASURE_ROWS;
    Partition partition;
    int64_t index = 0;
    if (!argument_partition(call, 0, &partition) || !argument_integer(call, 1, &index) ||
        !reserve_rows(call, partition, sizeof(int64_t))) {
        return false;
    }
    const int64_t count = measure((Measure)call_variant(call), partition);
    if (index < 1 || index > count) {
        return FAIL(interpreter, call_argument(call, 1)->span,
                    "there is no %s %" PRId64 ": this partition has %" PRId64 ", counted from 1",
                    is_row ? "row" : "column", index, count);
    }
    *result = value_from_partition(
        is_row ? partition_remove_row(interpreter->scratch, partition, (size_t)index - 1)
               : partition_remove_column(interpreter->scratch, partition, index - 1));
    return true;
}

static bool call_census(const Call *call, Value *result) {
    Family family;
    int64_t size = 0;
    *result = value_from_integer(0);
    return argument_family(call, 0, &family) && argument_integer(call, 1, &size) &&
           call_check(call, family_census(call->interpreter->solver, family, size,
                                          &result->number.numerator));
}

// clang-format off
static const Builtin rows[] = {
    {{"partitions", "partitions(n)", "The list of the partitions of n, from [n] down to [1^n].",
      "partitions(3)", "([3], [2,1], [1,1,1])"},
     .call = call_partitions, 1, 1, .stream = &partition_stream},
    {{"partition_count", "partition_count(n)", "The number of partitions of n.",
      "partition_count(100)", "190569292"}, .call = call_partition_count, 1, 1},
    {{"partition", "partition(list)", "The partition with these parts.",
      "partition((1, 3, 0, 2))", "[3,2,1]"}, .call = call_partition, 1, 1},
    {{"size", "size(p)", "The number of cells.",
      "size([5,4^2,1^3])", "16"}, .call = call_measure, 1, 1, MEASURE_SIZE},
    {{"rows", "rows(p)", "The number of parts.",
      "rows([5,4^2,1^3])", "6"}, .call = call_measure, 1, 1, MEASURE_ROWS},
    {{"columns", "columns(p)", "The largest part, or 0 if there is none.",
      "columns([5,4^2,1^3])", "5"}, .call = call_measure, 1, 1, MEASURE_COLUMNS},
    {{"durfee", "durfee(p)", "The side of the largest square that fits in the diagram.",
      "durfee([5,4^2,1^3])", "3"}, .call = call_measure, 1, 1, MEASURE_DURFEE},
    {{"parts", "parts(p)", "The list of parts, largest first.",
      "parts([4^2,1])", "(4, 4, 1)"}, .call = call_parts, 1, 1},
    {{"part", "part(p, i)", "The length of row i, counted from 1; 0 past the last row.",
      "part([5,4,1], 2)", "4"}, .call = call_part, 2, 2},
    {{"conjugate", "conjugate(p)", "The partition whose rows are the columns of p.",
      "conjugate([3,1])", "[2,1,1]"}, .call = call_conjugate, 1, 1},
    {{"corner_rows", "corner_rows(p)", "The list of the rows that end in a corner.",
      "corner_rows([5,4^2,1^3])", "(1, 3, 6)"}, .call = call_corner_rows, 1, 1},
    {{"staircase", "staircase(k)", "The partition with parts k, k-1, and so on down to 1.",
      "staircase(4)", "[4,3,2,1]"}, .call = call_staircase, 1, 1},
    {{"rectangle", "rectangle(r, c)", "The partition with r rows of c cells.",
      "rectangle(2, 3)", "[3,3]"}, .call = call_shape, 2, 2, SHAPE_RECTANGLE},
    {{"hook", "hook(r, c)", "The hook with r rows and c columns.",
      "hook(3, 4)", "[4,1,1]"}, .call = call_shape, 2, 2, SHAPE_HOOK},
    {{"remove_row", "remove_row(p, i)", "The partition without row i.",
      "remove_row([5,4,1], 2)", "[5,1]"}, .call = call_remove, 2, 2, MEASURE_ROWS},
    {{"remove_column", "remove_column(p, j)", "The partition without column j.",
      "remove_column([5,4,1], 2)", "[4,3,1]"}, .call = call_remove, 2, 2, MEASURE_COLUMNS},
    {{"census", "census(ruleset, n)", "The number of P-positions among the partitions of n.",
      "census(crim, 10)", "11"}, .call = call_census, 2, 2},
};
// clang-format on

const Topic partition_functions = {"partitions", rows, COUNT_OF(rows)};
