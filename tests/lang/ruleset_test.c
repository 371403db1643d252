#include "lang/desk.h"

#define OWN_CRIM                                                                                   \
    "ruleset own(p) = union({remove_row(p, i) for i in 1..rows(p)}, "                              \
    "{remove_column(p, j) for j in 1..columns(p)})\n"
#define OWN_LCTR "ruleset own(p) = if p == [] then {} else {remove_row(p, 1), remove_column(p, 1)}\n"
#define AGREES_ON_PARTITIONS(game)                                                                 \
    "all(grundy(own(p)) == grundy(" game "(p)) and "                                               \
    "grundy(misere(own(p))) == grundy(misere(" game "(p))) and "                                   \
    "{state(q) for q in options(own(p))} == {state(q) for q in options(" game "(p))} and "         \
    "census(own, n) == census(" game ", n) for n in 0..9, p in partitions(n))"

Test(author_rulesets, agree_with_the_built_in_ones) {
    EXPECT_PRINTS(
        {OWN_CRIM AGREES_ON_PARTITIONS("crim"), "true"}, {OWN_LCTR AGREES_ON_PARTITIONS("lctr"), "true"},
        {"ruleset own(n) = {n - k for k in {2,5,7} if k <= n}\n"
         "all(own(n) == subtraction({2,5,7}, n) and "
         "outcome(misere(own)(n)) == outcome(misere(subtraction({2,5,7}, n))) for n in 0..99)",
         "true"},
        {"let take(n, S) = {n - k for k in S if k <= n}\n"
         "ruleset own(n) = left take(n, {2,5}) right take(n, {1,2,3})\n"
         "all(own(n) == subtraction({2,5}, {1,2,3}, n) and -own(n) == subtraction({1,2,3}, {2,5}, n) "
         "and outcome(misere(own(n))) == outcome(misere(subtraction({2,5}, {1,2,3}, n))) "
         "for n in 0..25)",
         "true"},
        {"ruleset own(a, b) = union({(a - k, b) for k in 1..a}, {(a, b - k) for k in 1..b}, "
         "{(a - k, b - k) for k in 1..min(a, b)})\n"
         "all(own(a, b) == wythoff(a, b) for a in 0..9, b in 0..9)",
         "true"});
}

Test(author_rulesets, work_wherever_built_in_ones_do) {
    EXPECT_PRINTS(
        {OWN_CRIM "outcome(own[3,1] + crim[3,1])", "P"}, {OWN_CRIM "options(own[2])", "{own[], own[1]}"},
        {"ruleset f(n) = {n - 1 for k in 1..min(n, 1)}\ngrundy(f(30001))", "1"},
        {"ruleset f(x) = {}\n(f(1), f[2], f(1, 2), f((1,)), f(), f([1], (2, 3)), misere(f))",
         "(f(1), f[2], f(1, 2), f((1,)), f(()), f([1], (2, 3)), misere(f))"},
        {"ruleset f(p, n) = {}\nstate(f([2,1], 3))", "([2,1], 3)"},
        {"ruleset f(n) = left (0..n-1) right ()\nf(3)", "3"});
}

Test(author_rulesets, may_call_what_is_calling_them) {
    EXPECT_PRINTS({"let g(r, n) = sum(grundy(r(k)) + k for k in 0..n) + n\n"
                   "ruleset f(n) = {m for m in 0..n-1 if g(nim, m) >= 0}\n"
                   "g(f, 4)",
                   "24"});
}

Test(author_rulesets, a_cycle_is_shown) {
    EXPECT_ERRORS({"ruleset f(n) = {(n + 1) % 3}\nf(0)", "<f(0)>: ...f(0) -> f(1) -> f(2) -> f(0)"},
                  {"ruleset f(p) = {conjugate(p)}\noutcome(misere(f[2]))", "<...f[2] -> f[1,1] -> f[2]"},
                  {"ruleset f(n) = left {1} right {0}\nf(0)", "<f(0)>: ...cycle"});
}

Test(author_rulesets, a_move_to_what_is_not_a_state_is_shown) {
    EXPECT_ERRORS({"ruleset f(n) = {n - 2}\n1 + f(3)",
                   "<{n - 2}>: f has a move from 1 to -1, which is not a state...at test:2:1"},
                  {"ruleset f(n) = {n/2}\nf(2)", "<{n/2}>: ...from 1 to 1/2"},
                  {"ruleset f(n) = {*}\nleft(f(2))", "<{*}>: ...from 2 to *"},
                  {"ruleset f(a, b) = {a}\nf(1, 2)", "<{a}>: ...a list of 2"},
                  {"ruleset f(n) = n - 1\nf(2)", "<n - 1>: ...braces"},
                  {"ruleset f(n) = {}\nf(true)", "<true>: true is not a state"},
                  {"ruleset f(n) = {}\nf(-1)", "<-1>: ...negative"},
                  {"ruleset f(n) = {floor(1/n)-1}\nf(1)", "<1/n>: division by zero; when n = 0"},
                  {"ruleset f(n) = left {0}", "<>: expected 'right'"}, {"ruleset f() = {}", "<f>"},
                  {"ruleset f(n) = left {} right {}\ngrundy(f(1))", "<...partizan"});
}

static Mark only_mark(Desk *desk, const char *position, PictureKind drawn) {
    Solver *solver = interpreter_solver(desk->interpreter);
    const Part part = desk_value(desk, position).position->parts[0];
    Picture picture;
    PositionMoves moves;
    cr_assert(part_picture(solver, &desk->arena, part, &picture));
    cr_expect_eq(picture.kind, drawn, "%s", position);
    cr_assert(part_moves(solver, &desk->arena, part, PLAYER_LEFT, &moves));
    cr_assert_eq(moves.count, 1);
    return moves.items[0].mark;
}

Test(author_rulesets, are_drawn_by_the_type_of_their_state) {
    Desk *desk = desk_new();
    desk_run(desk, "ruleset heap(n) = {2}\nruleset pair(a, b) = {(1, 1)}\nruleset shape(p) = {[3,1]}");
    Mark mark = only_mark(desk, "heap(5)", PICTURE_HEAPS);
    cr_expect(mark.kind == MARK_TOKENS && mark.count == 1 && mark.takes[0].count == 3);
    mark = only_mark(desk, "pair(1, 4)", PICTURE_HEAPS);
    cr_expect(mark.kind == MARK_TOKENS && mark.count == 1 && mark.takes[0].heap == 1);
    mark = only_mark(desk, "shape[3,2,1]", PICTURE_CELLS);
    cr_expect(mark.kind == MARK_ROW && mark.index == 1);
    mark = only_mark(desk, "shape[4,2]", PICTURE_CELLS);
    cr_expect(mark.kind == MARK_COLUMN && mark.index == 1);
    mark = only_mark(desk, "shape[3,2]", PICTURE_CELLS);
    cr_expect(mark.kind == MARK_CELLS && mark.count == 1 && mark.cells[0].row == 1 &&
              mark.cells[0].column == 1);
    cr_expect_eq(only_mark(desk, "heap(1)", PICTURE_HEAPS).kind, MARK_NONE);
    cr_expect_eq(only_mark(desk, "shape[2,2,2]", PICTURE_CELLS).kind, MARK_NONE);
    cr_expect_eq(only_mark(desk, "pair([1], 4)", PICTURE_NONE).kind, MARK_NONE);
    desk_free(desk);
}
