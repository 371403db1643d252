#include "lang/fixture.h"

#define OWN_CRIM                                                                                   \
    "ruleset own(p) = union({remove_row(p, i) for i in 1..rows(p)}, "                              \
    "{remove_column(p, j) for j in 1..columns(p)})\n"
#define OWN_LCTR                                                                                   \
    "ruleset own(p) = if p == [] then {} else {remove_row(p, 1), remove_column(p, 1)}\n"
#define AGREES_ON_PARTITIONS(game)                                                                 \
    "all(grundy(own(p)) == grundy(" game "(p)) and "                                               \
    "grundy(misere(own(p))) == grundy(misere(" game "(p))) and "                                   \
    "{state(q) for q in options(own(p))} == {state(q) for q in options(" game "(p))} and "         \
    "census(own, n) == census(" game ", n) for n in 0..9, p in partitions(n))"

Test(author_rulesets, agree_with_the_built_in_ones) {
    EXPECT_PRINTS(
        {OWN_CRIM AGREES_ON_PARTITIONS("crim"), "true"},
        {OWN_LCTR AGREES_ON_PARTITIONS("lctr"), "true"},
        {"ruleset own(n) = {n - k for k in {2,5,7} if k <= n}\n"
         "all(own(n) == subtraction({2,5,7}, n) and "
         "outcome(misere(own)(n)) == outcome(misere(subtraction({2,5,7}, n))) for n in 0..99)",
         "true"},
        {"let take(n, S) = {n - k for k in S if k <= n}\n"
         "ruleset own(n) = left take(n, {2,5}) right take(n, {1,2,3})\n"
         "all(own(n) == subtraction({2,5}, {1,2,3}, n) and -own(n) == subtraction({1,2,3}, {2,5}, "
         "n) "
         "and outcome(misere(own(n))) == outcome(misere(subtraction({2,5}, {1,2,3}, n))) "
         "for n in 0..25)",
         "true"},
        {"ruleset own(a, b) = union({(a - k, b) for k in 1..a}, {(a, b - k) for k in 1..b}, "
         "{(a - k, b - k) for k in 1..min(a, b)})\n"
         "all(own(a, b) == wythoff(a, b) for a in 0..9, b in 0..9)",
         "true"});
}

// The canonical forms of the integers and of the powers of a half, as rulesets.
Test(author_rulesets, take_any_number_as_a_state) {
    EXPECT_PRINTS(
        {"ruleset f(n) = left (if n > 0 then {n - 1} else {}) right (if n < 0 then {n + 1} else "
         "{})\n"
         "(all(f(n) == n for n in -5..5), f(-20000) == -20000, right(f(-2)), state(f(-2)))",
         "(true, true, {f(-1)}, -2)"},
        {"ruleset f(x) = left (if x > 0 then {0} else {}) right (if 0 < x < 1 then {2*x} else {})\n"
         "(f(1/8) == 1/8, right(f(1/8)))",
         "(true, {f(1/4)})"});
}

Test(author_rulesets, work_wherever_built_in_ones_do) {
    EXPECT_PRINTS(
        {OWN_CRIM "outcome(own[3,1] + crim[3,1])", "P"},
        {OWN_CRIM "options(own[2])", "{own[], own[1]}"},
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
    EXPECT_ERRORS(
        {"ruleset f(n) = {(n + 1) % 3}\nf(0)", "<f(0)>: ...f(0) -> f(1) -> f(2) -> f(0)"},
        {"ruleset f(p) = {conjugate(p)}\noutcome(misere(f[2]))", "<...f[2] -> f[1,1] -> f[2]"},
        {"ruleset f(n) = left {1} right {0}\nf(0)", "<f(0)>: ...cycle"});
}

Test(author_rulesets, a_move_to_what_is_not_a_state_is_shown) {
    EXPECT_ERRORS(
        {"ruleset f(n) = {n - 2}\n1 + f(3)",
         "<{n - 2}>: f has a move from -9999 to -10001, so play seems to fall...at test:2:1"},
        {"ruleset f(n) = {n/2}\nf(2)",
         "<{n/2}>: ...not a state; a number in a state has at most 62 bits"},
        {"ruleset f(n) = {*}\nleft(f(2))", "<{*}>: ...from 2 to *"},
        {"ruleset f(a, b) = {a}\nf(1, 2)", "<{a}>: ...a list of 2"},
        {"ruleset f(n) = n - 1\nf(2)", "<n - 1>: ...braces"},
        {"ruleset f(n) = {}\nf(true)", "<true>: true is not a state"},
        {"ruleset f(n) = {}\nf(-2^62)", "<-2^62>: ...62 bits"},
        {"ruleset f(n) = {floor(1/n)-1}\nf(1)", "<1/n>: division by zero; when n = 0"},
        {"ruleset f(n) = left {0}", "<>: expected 'right'"}, {"ruleset f() = {}", "<f>"},
        {"ruleset f(n) = left {} right {}\ngrundy(f(1))", "<...partizan"});
}

static Picture picture_of(Fixture *fixture, const char *position) {
    Picture picture;
    cr_assert(part_picture(interpreter_solver(fixture->interpreter), &fixture->arena,
                           fixture_value(fixture, position).position->parts[0], &picture));
    return picture;
}

Test(author_rulesets, are_drawn_by_the_type_of_their_state) {
    Fixture *fixture = fixture_new();
    fixture_run(fixture, "ruleset f(x) = {}");
    Picture picture = picture_of(fixture, "f(5)");
    cr_expect(picture.kind == PICTURE_HEAPS && picture.heaps.count == 1 &&
              picture.heaps.sizes[0] == 5);
    picture = picture_of(fixture, "f(1, 4)");
    cr_expect(picture.kind == PICTURE_HEAPS && picture.heaps.count == 2 &&
              picture.heaps.sizes[1] == 4);
    picture = picture_of(fixture, "f[3,2]");
    cr_expect(picture.kind == PICTURE_CELLS && partition_size(picture.cells.shape) == 5);
    cr_expect_eq(picture_of(fixture, "f([1], 4)").kind, PICTURE_NONE);
    fixture_free(fixture);
}
