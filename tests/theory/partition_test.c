#include "base/limits.h"
#include "support/solver_fixture.h"
#include "theory/integers/mex.h"

SOLVER_SUITE(partition);

static const char *text_of(Partition shape) {
    return rich_plain(&fixture.arena, partition_name(&fixture.arena, shape));
}

Test(partition, shapes_and_names) {
    const Partition shape = SHAPE(1, 4, 0, 5, 1, 4, 1);
    cr_assert_str_eq(text_of(shape), "[5,4,4,1,1,1]");
    cr_assert_str_eq(rich_unicode(&fixture.arena, partition_name(&fixture.arena, shape)),
                     "[5,4²,1³]");
    cr_assert_str_eq(text_of(conjugate_of(shape)), "[6,3,3,3,1]");
    cr_assert_str_eq(text_of(partition_remove_row(&fixture.arena, shape, 1)), "[5,4,1,1,1]");
    cr_assert_str_eq(text_of(partition_remove_column(&fixture.arena, shape, 0)), "[4,3,3]");
    cr_assert_str_eq(text_of(partition_remove_column(&fixture.arena, shape, 4)), "[4,4,4,1,1,1]");
    cr_assert_str_eq(text_of(partition_from_cell(&fixture.arena, shape, (Cell){1, 1})), "[3,3]");
    cr_assert_str_eq(text_of(staircase(3)), "[3,2,1]");
    cr_assert_str_eq(text_of(rectangle(9, 2)), "[2,2,2,2,2,2,2,2,2]");
    cr_assert_str_eq(text_of(rectangle(10, 2)), "[2^10]");
    cr_assert_str_eq(text_of(rectangle(INT64_MAX, 0)), "[]");
    cr_assert_eq(partition_size(shape), 16);
    cr_assert_eq(partition_durfee(shape), 3);
    cr_assert(partition_row_has_corner(shape, 2) && !partition_row_has_corner(shape, 1));
}

// The squares of the numbers of standard tableaux, n!/(product of hooks), add up to n!.
Test(partition, hook_length_formula) {
    const int64_t factorial = 3628800;
    int64_t total = 0;
    PartitionWalk walk = partition_walk_start(10);
    for (Partition shape; partition_walk_next(&walk, &shape);) {
        int64_t hooks = 1;
        for (Cell cell = {0, 0}; partition_has_cell(shape, cell); cell = (Cell){cell.row + 1, 0}) {
            for (; partition_has_cell(shape, cell); cell.column++) {
                hooks *= partition_hook_length(shape, cell);
            }
        }
        total += (factorial / hooks) * (factorial / hooks);
    }
    partition_walk_finish(&walk);
    cr_assert_eq(total, factorial);
}

Test(partition, walks_descend_and_match_the_count) {
    mpz_t count;
    mpz_init(count);
    for (int64_t size = -1; size <= 16; size++) {
        PartitionWalk walk = partition_walk_start(size);
        Partition before = SHAPE(size + 2);
        unsigned long listed = 0;
        for (Partition shape; partition_walk_next(&walk, &shape); listed++) {
            cr_assert(partition_size(shape) == size && partition_order(shape, before) < 0);
            before = conjugate_of(conjugate_of(shape));
            cr_assert_eq(partition_order(shape, before), 0);
        }
        partition_walk_finish(&walk);
        cr_assert(partition_count(&fixture.budget, size, count));
        cr_assert_eq(mpz_cmp_ui(count, listed), 0);
    }
    char digits[64];
    cr_assert(partition_count(&fixture.budget, 1000, count));
    cr_assert_str_eq(mpz_get_str(digits, 10, count), "24061467864032622473692149727991");
    EXPECT_FAILURE(partition_count(&fixture.budget, INT64_MAX, count), "limit");
    mpz_clear(count);
}

Test(partition, limits) {
    Budget *budget = &fixture.budget;
    Arena *arena = &fixture.arena;
    Partition shape = {0};
    EXPECT_FAILURE(partition_from_parts(budget, arena, NUMBERS(3, -1), &shape), "negative");
    EXPECT_FAILURE(partition_from_parts(budget, arena, NUMBERS(1LL << 61, 1LL << 61), &shape),
                   "62 bits");
    EXPECT_FAILURE(partition_rectangle(budget, arena, 1000, 1LL << 60, &shape), "62 bits");
    EXPECT_FAILURE(partition_hook(budget, arena, 2, -3, &shape), "-3 columns");
    EXPECT_FAILURE(partition_staircase(budget, arena, LIMIT_ITEMS + 1, &shape), "limit");
    EXPECT_FAILURE(partition_conjugate(budget, arena, SHAPE(1LL << 40), &shape), "limit");
}

Test(partition, mex) {
    cr_assert_eq(mex_of(NULL, 0), 0);
    cr_assert_eq(mex_of(NUMBERS(1, 0, 2)), 3);
    cr_assert_eq(mex_of(NUMBERS(3, -1, 0, 0, 1, INT64_MAX)), 2);
}
