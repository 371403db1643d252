#include "lang/fixture.h"

Test(loops, later_names_use_earlier_ones_and_the_last_varies_fastest) {
    EXPECT_PRINTS(
        {"((a, d, b) for a in 1..4, d in a+1..2*a-1, b = a + d if gcd(a, d) == 1)",
         "((2, 3, 5), (3, 4, 7), (3, 5, 8), (4, 5, 9), (4, 7, 11))"},
        {"(a - b for (a, b) in ((5, 1), (7, 4)))", "(4, 3)"},
        {"((a, b) for a in 1..3 if odd(a), b in 1..2 if b != a)", "((1, 2), (3, 1), (3, 2))"},
        {"(n for n in 3..1)", "()"}, {"(n - 10^30 for n in 10^30..10^30 + 2)", "(0, 1, 2)"},
        {"let n = 2\n(n for n in 1..n)", "(1, 2)"},
        {"((p for p in partitions(n)) for n in 1..2)", "(([1],), ([2], [1,1]))"});
}

Test(loops, items_are_supplied_only_directly_inside_brackets) {
    EXPECT_PRINTS({"{1..3, 7}", "{1, 2, 3, 7}"}, {"{(1..2)}", "{(1, 2)}"},
                  {"{*k for k in 0..2 | *k for k in 0..2}", "*3"}, {"{(0, *) | {0}}", "^*"},
                  {"all({left(G)|right(G)} == G for G in born(2))", "true"},
                  {"max(0, -k for k in 1..3)", "0"});
}

Test(loops, a_long_one_is_never_stored) {
    EXPECT_PRINTS({"first(n for n in 1..10^18 if n % 7 == 0)", "7"}, {"at(1..10^30, 3)", "3"},
                  {"count(1..10^30)", "1000000000000000000000000000000"},
                  {"count(partitions(100))", "190569292"}, {"first(partitions(1000))", "[1000]"},
                  {"(10^17 in 1..10^18, 1/2 in 0..1, * in 0..1)", "(true, false, false)"},
                  {"{n % 3 for n in 1..20000}", "{0, 1, 2}"});
}

Test(definitions, see_only_earlier_names) {
    EXPECT_PRINTS({"let a = 1\nlet f(x) = x + a\nlet a = 10\nf(a)", "11"},
                  {"let size = 3\nsize + 1", "4"}, {"let rows(p) = rows(p) + 1\nrows([1])", "2"},
                  {"let f(x) = 2*x\nf(f(f(1)))", "8"}, {"let f() = 7\nf()", "7"},
                  {"let f(a, b) = a - b\nf(f(9, 1), f(3, 2))", "7"},
                  {"let big = (10^30, [2,1], crim[2])\n(k for k in 1..99)\nbig",
                   "(1000000000000000000000000000000, [2,1], crim[2])"});
}

Test(sets, merge_values_by_equality_and_positions_by_form) {
    EXPECT_PRINTS(
        {"{*, 2, {0|0}, {1|}, -1/2}", "{-1/2, 2, *}"}, {"count({nim(3), nim(1/2), nim(2/1)})", "2"},
        {"count({nim(1) + crim[2], crim[2] + nim(1)})", "1"},
        {"(nim(3) == nim(1/2), nim(3) in {nim(1/2)}, *3 in {nim(1/2)})", "(true, false, true)"},
        {"(nim(2/1) in {nim(1/2)}, nim(3) in {*3}, nim(3) in (1, *3))", "(true, true, true)"},
        {"left(hackenbush(BB)) == {0, 1}", "true"}, {"{nim(3)} == {nim(1/2)}", "false"},
        {"(1, nim(3)) in {(1, *3)}", "true"}, {"(1, {*3}) in {(1, {nim(3)})}", "true"},
        {"P in {1, [1], \"P\", N}", "false"},
        {"(10 + {1,2}, {1,2} - 1/2)", "({11, 12}, {1/2, 3/2})"});
}

Test(sets, keep_one_order_whatever_was_computed_before) {
    Fixture *first = fixture_new();
    Fixture *second = fixture_new();
    fixture_run(second, "({5|0}, tiny(1), +-2, *7, {1|0}, ^*)");
    const char *set = "{^*, {1|0}, *7, 3, +-2, tiny(1), {5|0}}";
    cr_expect_str_eq(fixture_run(first, set), fixture_run(second, set));
    fixture_free(first);
    fixture_free(second);
}

Test(comparison, goes_by_value) {
    EXPECT_PRINTS({"(* < 0, * <= 0, * >= 0, * == 0, * != 0, * || 0)",
                   "(false, false, false, false, true, true)"},
                  {"(^ > 0, ^ >= ^, hackenbush(BR) > 1/3, 1/3 == *)", "(true, true, true, false)"},
                  {"compare(*, 0) == \"||\"", "true"}, {"compare(1, 2) in (<, =)", "true"},
                  {"(1, 2) == (1, 2, 3)", "false"},
                  {"(crim == crim, crim == lctr)", "(true, false)"},
                  {"subtraction({2,5}) == subtraction((5, 2, 2))", "true"});
}

Test(positions, keep_their_parts) {
    EXPECT_PRINTS({"(nim(1) + 1 + crim[2],)", "(nim(1) + 1 + crim[2],)"},
                  {"(2 * nim(3), -1 * hackenbush(B))", "(nim(3) + nim(3), hackenbush(R))"},
                  {"10^9 * value(hackenbush(B))", "1000000000"}, {"hackenbush(B) / 4", "1/4"},
                  {"(sum(1, 2, nim(1), 3),)", "(3 + nim(1) + 3,)"}, {"sum(())", "0"},
                  {"(g[3,1] for g in (lctr, misere(crim)))", "(lctr[3,1], misere(crim[3,1]))"},
                  {"grundy(subtraction({2,5})(12))", "2"}, {"misere(nim(1) + nim(1))", "N"},
                  {"moves(misere(nim(1) + nim(2)), left) == ()", "false"},
                  {"(outcome(at(m, 1)) for m in moves(misere(nim(2)), left))", "(P, N)"},
                  {"winning(nim(1/2))", "{nim(1/1)}"}, {"winning((^, *), right)", "((*, *),)"},
                  {"(state(nim(1/2) + crim[2]), state(toads(\"T.\")))", "(((1, 2), [2]), \"T.\")"});
}

Test(functions, at_their_edges) {
    EXPECT_PRINTS(
        {"(gcd(0, 0), gcd(-4, 6), lcm(0, 3), xor(), mex(()), mex({-1, 0, 10^30}))",
         "(0, 2, 0, 0, 0, 1)"},
        {"(max(^, 0, -1), min({3, 1}), max(5), all(()), any(()))", "(^, 1, 5, true, false)"},
        {"(gaps(()), gaps((1,)), last({2, 9}), at({9, 2}, 1))", "((), (), 9, 2)"},
        {"(part([2], 5), partitions(0), partitions(-1), columns([]))", "(0, ([],), (), 0)"},
        {"(is_number(1/3), is_infinitesimal(10^30), is_all_small(0))", "(true, false, true)"},
        {"xor(2^70, 2^70 + 1)", "1"}, {"additive_grundy(3, 4, 45 * 10^30 + 10)", "3"});
}

Test(functions, the_extreme_game_is_found_in_any_order) {
    EXPECT_PRINTS({"(max(*, 0, 1), max(0, 1, *), max(1, *, 0))", "(1, 1, 1)"},
                  {"min(^, *, +-1, -2, 0)", "-2"});
    EXPECT_ERRORS({"max(0, *, ^)", "<max(0, *, ^)>: * is confused with ^"});
}

Test(functions, no_copies_of_a_misere_game_are_still_misere) {
    EXPECT_PRINTS({"outcome(0 * misere(nim(1)))", "N"});
}
