// Hasse diagrams, judged on the lines as they are drawn.
#include "drawn.h"

RUNNER_SUITE(order);

enum { MOST = 12 };

// number + ups·↑ + ∗star, or a partition of at most three rows.
typedef struct {
    int terms[3];
} Triple;

typedef bool (*Exceeds)(Triple first, Triple second);

// n·↑ + ∗m is positive when n > 1, or when n = 1 and m ≠ 1.
static bool value_exceeds(Triple first, Triple second) {
    const int ups = first.terms[1] - second.terms[1];
    if (first.terms[0] != second.terms[0]) {
        return first.terms[0] > second.terms[0];
    }
    return ups > 1 || (ups == 1 && (first.terms[2] ^ second.terms[2]) != 1);
}

static bool shape_exceeds(Triple first, Triple second) {
    return first.terms[0] >= second.terms[0] && first.terms[1] >= second.terms[1] &&
           first.terms[2] >= second.terms[2] && memcmp(&first, &second, sizeof first) != 0;
}

static bool covers(const Triple *all, size_t count, Exceeds exceeds, size_t upper, size_t lower) {
    for (size_t i = 0; i < count; i++) {
        if (exceeds(all[upper], all[i]) && exceeds(all[i], all[lower])) {
            return false;
        }
    }
    return exceeds(all[upper], all[lower]);
}

static bool add_new(Triple *all, size_t *count, Triple triple) {
    for (size_t i = 0; i < *count; i++) {
        if (memcmp(&all[i], &triple, sizeof triple) == 0) {
            return false;
        }
    }
    all[(*count)++] = triple;
    return true;
}

Test(order, the_lines_between_values_are_exactly_the_covering_pairs) {
    Random random = {21};
    for (int round = 0; round < 40; round++) {
        Triple all[MOST];
        const char *names[MOST];
        size_t count = 0;
        const char *body = "";
        for (int64_t i = 2 * random_between(&random, 1, MOST / 2); i > 0; i--) {
            Triple value = {{(int)random_between(&random, -4, 4) / 4,
                             (int)random_between(&random, -2, 2),
                             (int)random_between(&random, 0, 3)}};
            // In every other round the negatives are there too, and the layout is symmetric.
            if (round % 2 && i % 2) {
                value = (Triple){
                    {-all[count - 1].terms[0], -all[count - 1].terms[1], all[count - 1].terms[2]}};
            }
            const char *item = arena_printf(&runner->arena, "{%d + (%d) * (^) + (*%d)}\n",
                                            value.terms[0], value.terms[1], value.terms[2]);
            body = arena_printf(&runner->arena, "%s%s", body, item);
            if (add_new(all, &count, value)) {
                names[count - 1] = drawn_of("order", item).texts.items[0].plain;
            }
        }
        const Drawn drawn = drawn_of("order", body);
        for (size_t i = 0; i < count * count; i++) {
            cr_assert_eq(strokes_between(&drawn, names[i / count], names[i % count]),
                         covers(all, count, value_exceeds, i / count, i % count),
                         "%s and %s in\n%s", names[i / count], names[i % count], body);
        }
        for (size_t i = 0; i < drawn.strokes.count; i++) {
            const Stroke line = drawn.strokes.items[i];
            cr_assert_lt(line.items[0].y, line.items[line.count - 1].y);
        }
        expect_strokes_miss_texts(&drawn, body);
    }
}

Test(order, partitions_are_ordered_by_containment) {
    Random random = {22};
    for (int round = 0; round < 30; round++) {
        Triple all[MOST];
        const char *names[MOST];
        size_t count = 0;
        const char *body = "";
        for (int i = 0; i < 8; i++) {
            // With parts that all differ, a name has no exponents.
            Triple shape = {{0, 0, (int)random_between(&random, 1, 2)}};
            shape.terms[1] = shape.terms[2] + (int)random_between(&random, 1, 3);
            shape.terms[0] = shape.terms[1] + (int)random_between(&random, 1, 3);
            if (add_new(all, &count, shape)) {
                names[count - 1] = arena_printf(&runner->arena, "[%d,%d,%d]", shape.terms[0],
                                                shape.terms[1], shape.terms[2]);
                body = arena_printf(&runner->arena, "%s{%s}\n", body, names[count - 1]);
            }
        }
        const char *description = description_of("order", body);
        for (size_t i = 0; i < count * count; i++) {
            const char *sentence =
                arena_printf(&runner->arena, "%s covers %s.", names[i / count], names[i % count]);
            cr_assert_eq(count_of(description, sentence),
                         covers(all, count, shape_exceeds, i / count, i % count), "%s\n%s",
                         sentence, description);
        }
    }
}

// The lattice has nine levels, of 1, 2, 3, 3, 4, 3, 3, 2 and 1 values.
Test(order, day_two_is_its_own_reflection) {
    static const size_t widths[] = {1, 2, 3, 3, 4, 3, 3, 2, 1};
    const Drawn drawn = drawn_of("order", "born(2)\n");
    cr_assert_eq(drawn.texts.count, 22);
    double top = INFINITY;
    double bottom = 0;
    Point centres[22];
    for (size_t i = 0; i < 22; i++) {
        const Rect rect = drawn.texts.items[i].rect;
        centres[i] = (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
        top = fmin(top, centres[i].y);
        bottom = fmax(bottom, centres[i].y);
    }
    size_t found[COUNT_OF(widths)] = {0};
    for (size_t i = 0; i < 22; i++) {
        found[lround(8 * (centres[i].y - top) / (bottom - top))]++;
        const char *negative =
            drawn_of("order", arena_printf(&runner->arena, "{-(%s)}\n", drawn.texts.items[i].plain))
                .texts.items[0]
                .plain;
        const DrawnText *opposite =
            node_at(&drawn, (Point){centres[i].x, top + bottom - centres[i].y});
        cr_expect_str_eq(opposite->plain, negative);
    }
    cr_expect_arr_eq(found, widths, sizeof widths);
}

Test(order, equal_items_share_a_place) {
    EXPECT_CONTAINS(description_of("order", "{0|1}\nhackenbush(BR)\n1\n"), "has 2 elements");
    EXPECT_CONTAINS(text_of("order", "{-1|1}\n1\n"), "| = | 0 |");
    EXPECT_CONTAINS(text_of("order", "0\n*\n"), "No two of these are comparable.");
}

Test(order, one_item_or_fifty_fit_any_column) {
    static const char *const bodies[] = {"0\n",
                                         "[2,1]\n",
                                         "1..50\n",
                                         "{*n for n in 1..50}\n",
                                         "1\n-1\n{*n for n in 1..48}\n",
                                         "for: n in 0..5\npartitions(n)\n",
                                         "born(2)\n",
                                         "given: 0\n1..50\n"};
    for (size_t i = 0; i < 2 * COUNT_OF(bodies); i++) {
        runner->context.column_width = i % 2 ? 330 : 1000;
        runner_run(runner, "order", bodies[i / 2]);
    }
}

Test(order, what_cannot_be_ordered_is_refused_at_its_place) {
    EXPECT_CONTAINS(errors_of("order", "0\n[2,1]\n"), ":2:1: error: games and partitions");
    EXPECT_CONTAINS(errors_of("order", "0\nmisere(nim(2))\n"), ":2:1: error: a misère game");
    EXPECT_CONTAINS(errors_of("order", "0\ntrue\n"), ":2:1: error: expected a game or");
    EXPECT_CONTAINS(errors_of("order", "1..2001\n"), "at most 2,000");
}

Test(order, a_blank_order_does_not_depend_on_the_answer) {
    static const char *const values[] = {"1", "0", "*"};
    for (size_t i = 0; i < 2 * COUNT_OF(values); i++) {
        runner->context.edition = i % 2 ? EDITION_SOLUTIONS : EDITION_STUDENT;
        const Result first = runner_run(runner, "order", "given: 0\nlet a = -1\na\n0\n");
        const Result second =
            runner_run(runner, "order",
                       arena_printf(&runner->arena, "given: 0\nlet a = %s\na\n0\n", values[i / 2]));
        cr_expect_eq(strcmp(runner_svg(runner, &first), runner_svg(runner, &second)) != 0, i % 2);
    }
}
