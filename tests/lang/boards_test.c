#include "lang/fixture.h"

Test(boards, local_rulesets_agree_with_the_same_without_it) {
    EXPECT_PRINTS(
        {"let go(b, own, d) = {put(b, s, \"#\", t, own) for s in squares(b, own), e in (d, (1, 1), "
         "(-1, 0)), t = step(s, e) if piece(b, t) == \".\"}\n"
         "ruleset whole(b) = left go(b, \"L\", (0, 1)) right go(b, \"R\", (0, -1))\n"
         "ruleset apart(b) = left go(b, \"L\", (0, 1)) right go(b, \"R\", (0, -1)) local\n"
         "all(whole(b) == apart(b) and outcome(misere(whole(b))) == outcome(misere(apart(b))) and "
         "sum(regions(apart(b))) == whole(b) "
         "for xs in subsets({(1, 2), (2, 1), (2, 2), (3, 2), (2, 3)}), b = "
         "put(board(\"L../.../L.R\"), xs, \"#\"))",
         "true"},
        {"let cuts(g) = {remove_edges(g, {e for e in edges(g) if x in e}) for x in vertices(g) if "
         "count(neighbours(g, x)) > 0}\n"
         "ruleset whole(g) = cuts(g)\nruleset apart(g) = cuts(g) local\n"
         "all(whole(g) == apart(g) and grundy(misere(whole(g))) == grundy(misere(apart(g))) for xs "
         "in subsets(edges(cycle(6))), g = remove_edges(cycle(6), xs))",
         "true"});
}

Test(boards, impartial_gives_both_players_every_move) {
    EXPECT_PRINTS(
        {"all(impartial(domineering(r, c)) == cram(r, c) and "
         "grundy(misere(impartial(domineering(r, c)))) == grundy(misere(cram(r, c))) for r in "
         "1..3, c in 1..4)",
         "true"},
        {"(grundy(impartial(hackenbush(BRG))), count(moves(impartial(hackenbush(BRG)), left)))",
         "(3, 3)"},
        {"all(impartial(subtraction({2}, {1, 5}))(n) == subtraction({1, 2, 5}, n) for n in 0..20)",
         "true"},
        {"(grundy(impartial(3)), grundy(impartial({0, 1 | })))", "(1, 2)"});
}

Test(boards, a_split_is_a_sum_wherever_it_is_written) {
    EXPECT_PRINTS({"let cuts(n, k) = {move(split(a, n - k - a), \"take\", k) for a in 0..n - "
                   "k}\nruleset own(n) = union(cuts(n, 1), cuts(n, 2))\n"
                   "all(own(n) == kayles(n) and grundy(misere(own(n))) == "
                   "grundy(misere(kayles(n))) for n in 0..9)",
                   "true"},
                  {"ruleset own(n) = if n == 0 then {} else {split()}\n(grundy(own(3)), "
                   "outcome(misere(own(3))))",
                   "(1, P)"});
}

Test(boards, positions_are_the_same_however_they_came_about) {
    EXPECT_PRINTS(
        {"remove_vertices(path(3), {3}) == path(2)", "true"},
        {"node_kayles(path(1)) in options(node_kayles(path(3)))", "true"},
        {"toppling(\"RL\") in left(toppling(\"LRL\"))", "true"},
        {"nim(2) in options(nim(2) + nim(1))", "true"},
        {"kayles(2) in options(kayles(2) + kayles(1))", "true"},
        {"nim(2) + nim(0) in {nim(2)} and {nim(2), nim(2) + crim[]} == {nim(2) + 0}", "true"},
        {"(count({nim(2), nim(2) + nim(0)}), count({nim(0), crim[]}))", "(1, 2)"},
        {"kayles(2) in options(octal(\"0.77\", 3))", "true"},
        {"crim[2] in options(crim[2] + lctr[1])", "true"},
        {"all(nim(2) in left(nim(2) + G) for G in (hackenbush(G), wythoff(0, 1), "
         "domineering(2, 1), cram(1, 2), toppling(\"L\"), -toppling(\"R\")))",
         "true"},
        {"ruleset f(n) = {k for k in 0..n - 1}\nf(2) in options(f(2) + f(1))", "true"},
        {"ruleset f(n) = if n == 0 then {1} else {}\nf(2) in {f(2) + f(0)}", "false"});
}

Test(boards, the_new_words_are_still_free_as_names) {
    EXPECT_PRINTS(
        {"let path = 2\nlet step(x) = x + 1\nlet local = 3\nlet drawn = 4\nruleset board(n) = {k "
         "for k in 0..n - local} \n(step(path), drawn, grundy(board(3)), value(cutcake(1, 3)))",
         "(3, 4, 1, 2)"},
        {"(vvv, vvv*, 1vvv, vvvv*2) == (-^^^, -^^^*, 1 - ^^^, v4*2)", "true"},
        {"vvv*2 + vvv == v6*2", "true"}, {"let Tiny = 3\n2Tiny", "error"},
        {"let vvv = 3\n2vvv", "error"}, {"{vvv*2 + vvv for k in 1..2}", "error"},
        {"let vvv = 4\n(vvv, vvv*2, sum(vvvv*2 for vvvv in 1..2))", "(4, 8, 6)"},
        {"(1Tiny(2), 1/2Miny(1)) == (1 + tiny(2), 1/2 + miny(1))", "true"});
}

Test(boards, operators_obey_their_laws) {
    EXPECT_PRINTS(
        {"all(norton(G + H, U) == norton(G, U) + norton(H, U) for G in born(2), H in (*, 1/2, ^), "
         "U in (^, 1*, 1/2))",
         "true"},
        {"all(overheat(G, 1, 0) == G and ordinal_sum(0, G) == G for G in born(2))", "true"},
        {"ordinal_sum(hackenbush(BG), hackenbush(RB)) == hackenbush(BGRB)", "true"},
        {"ordinal_sum({-1 | 1}, 1)", "1/2"},
        {"all(nim_product(a, b) == mex(xor(nim_product(x, b), nim_product(a, y), nim_product(x, "
         "y)) for x in 0..a - 1, y in 0..b - 1) for a in 0..18, b in 0..18)",
         "true"},
        {"nim_product(2^32, 2^32) == 3 * 2^31", "true"},
        {"(incentives(^, left), incentives(^, right))", "({v}, {^*})"},
        {"(count(followers(chomp[3,3,3])), count(followers(kayles(3))))", "(19, 5)"});
}

Test(boards, mistakes_are_pointed_at) {
    EXPECT_ERRORS({"board(\"../L\")", "<L>: this row is shorter..."},
                  {"clobber(\"LX\")", "<X>: expected one of..."},
                  {"toppling(\"L.R\")", "<.>: expected one of..."},
                  {"nogo(\".L/LR\")", "<R>: this stone's group has no liberty..."},
                  {"graph(\"1-2 3-x\")", "<x>: expected the number of a vertex..."},
                  {"graph(\"1-2 3-3\")", "<3-3>: an edge needs two different ends..."},
                  {"neighbours(path(2), 3)", "<3>: graph(\"1-2\") has no vertex 3..."},
                  {"remove_edges(path(3), {(1, 3)})", "...has no edge (1, 3)"},
                  {"put(board(1, 1), (0, 1), \"L\")", "<(0, 1)>: (0, 1) is off the board..."},
                  {"downright(3)", "...expected a partition"},
                  {"ruleset f(n) = {} local\nf(1)", "...a board or a graph"},
                  {"norton(1, *)", "...greater than 0"});
}

Test(boards, what_can_never_be_equal_is_refused) {
    EXPECT_ERRORS(
        {"[2,1] not in options(crim[3,1])", "...a partition cannot be compared with a position"},
        {"outcome(0) not in {\"P\"}", "...an outcome cannot be compared with text"},
        {"(1, P) in ((1, \"P\"),)", "...an outcome cannot be compared with text"},
        {"{P} != {\"P\"}", "...an outcome cannot be compared with text"},
        {"compare(1, 1) in {\"<=\", \">\"}", "...a relation cannot be compared with text"},
        {"P in 1..3", "...an outcome cannot be compared with a number"},
        {"compare(1, 1) != \"==\"", "...a relation cannot be compared with text"});
    EXPECT_PRINTS(
        {"(2 in {1, \"a\"}, P in {}, compare(1, 0) in {\"<\", \"=\"})", "(false, false, false)"});
}
