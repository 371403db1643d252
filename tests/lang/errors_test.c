#include "lang/fixture.h"

Test(errors, unknown_names_get_the_nearest) {
    EXPECT_ERRORS(
        {"1 + grundi(crim[3,1])", "<grundi>: unknown function 'grundi'; did you mean 'grundy'?"},
        {"let total = 1\ntotl", "<totl>: unknown name...'total'"},
        {"(heep for heap in 1..3)", "<heep>: ...'heap'"}, {"Outcome(1)", "<Outcome>: ...'outcome'"},
        {"up + 1", "<up>: ...write ^"}, {"let f(n) = f(n - 1)", "<f>: unknown function"},
        {"(x for k in 1..0)", "<x>: unknown name"});
}

Test(errors, in_syntax_point_at_the_place) {
    EXPECT_ERRORS({"(1, 2", "<(>: this bracket is never closed"}, {"[1, 2)", "<)>: expected ']'"},
                  {"1 +", "<>: expected an expression"}, {"1 = 1", "<=>: ...=="},
                  {"1 : 2", "<:>: ':' is reserved"}, {"\"abc", "<\"abc>: ...closing quote"},
                  {"1 & 2", "<&>: ...'and'"}, {"2n", "<n>: ...write * to multiply"},
                  {"1, 2", "<,>: ...parentheses"}, {"\\foo", "<\\foo>"}, {"1 \x01", "<...control"},
                  {"if true then 1", "<>: expected 'else'"}, {"(1,,2)", "<,>"},
                  {"n for n in 1..3", "<for>: ...inside brackets"},
                  {"nim(1/)", "<)>: expected a heap"}, {"*1.5", "<1.5>"}, {"2⁻", "<⁻>"},
                  {"(1 for n 1..3)", "<1>: expected 'in' or '='"});
}

Test(errors, in_definitions) {
    EXPECT_ERRORS({"let P = 1", "<P>: 'P' is reserved"}, {"let v = 1", "<v>: ...reserved"},
                  {"let vv = 1", "<vv>"}, {"let v12 = 1", "<v12>"}, {"(1 for N in 1..2)", "<N>"},
                  {"let if = 1", "<if>: expected a name"}, {"let f(a, a) = 1", "<a>: ...twice"},
                  {"let x == 1", "<==>: expected '='"},
                  {"let x = 1\nlet x = 1/0\nx", "<x>: ...its definition failed"},
                  {"let f(a) = a\nf(1, 2)", "<f(1, 2)>: 'f' takes 1 argument, but has 2"},
                  {"let f(a) = a\nf + 1", "<f>: 'f' is a function"});
}

Test(errors, say_in_which_case_they_arose) {
    EXPECT_ERRORS({"(1/(a - b) for a in 1..3, b in 2..3)", "<1/(a - b)>: ...when a = 2, b = 2"},
                  {"let f(n) = 1/n\n1 + f(0)", "<1/n>: ...when n = 0; called as f(0) at test:2:5"},
                  {"(a for (a, b) in ((1, 2, 3),))", "<((1, 2, 3),)>: expected a list of 2"});
}

Test(errors, of_kind_point_at_the_operand) {
    EXPECT_ERRORS(
        {"cool(1)", "<cool(1)>: ...write cool(G, t)"}, {"mean([3,1])", "<[3,1]>: ...crim[3,1]"},
        {"size(crim[1])", "<crim[1]>: ...state("}, {"* + 1/3", "<1/3>: 1/3 is not a game"},
        {"1/3*", "<1/3*>: 1/3 is not a game"}, {"^ * ^", "<^>: ...whole number"},
        {"(1/2) * ^", "<(1/2)>"}, {"(1, 2) + 1", "<(1, 2)>: ...set("},
        {"{1} + {2}", "<{2}>: ...union"}, {"1..3/2", "<3/2>: expected a whole number"},
        {"not 1", "<1>: expected true or false"}, {"true || false", "<true || false>: ...'or'"},
        {"outcome(1) == 0", "<outcome(1) == 0>: an outcome cannot be compared"},
        {"(1, 2) == {1, 2}", "<(1, 2) == {1, 2}>: ...set("}, {"1 in 2", "<2>"},
        {"crim(3)", "<3>: expected a partition"}, {"kayles[3]", "<[3]>: ...not played on"},
        {"let x = 2\nx(3)", "<x>: ...multiply"}, {"score((1,), left)", "<left>"},
        {"octal(0.77)", "<0.77>: ...quotes"}, {"2^(1/2)", "<2^(1/2)>: ...whole"});
}

Test(errors, of_range) {
    EXPECT_ERRORS(
        {"0^(-1)", "<0^(-1)>: division by zero"}, {"1 % 0", "<1 % 0>: division"},
        {"[2, -1]", "<-1>: ...negative"}, {"[2^(-1)]", "<(-1)>: ...negative"},
        {"*(-1)", "<(-1)>: ...negative"}, {"at((1, 2), 3)", "<at((1, 2), 3)>: there is no item 3"},
        {"at(1..2, 3)", "<at(1..2, 3)>: ...item 2"}, {"at((1,), 0)", "<0>"}, {"first(())", "<()>"},
        {"last(k for k in 1..0)", "<k for k in 1..0>"}, {"max(())", "<max(())>"},
        {"max(*, 0)", "<max(*, 0)>: 0 is confused with *"}, {"part([1], 0)", "<0>"},
        {"remove_row([2,1], 3)", "<3>: there is no row 3"}, {"remove_column([2,1], 0)", "<0>"},
        {"xor(-1, 1)", "<-1>"}, {"born(4)", "<born(4)>"});
}

Test(errors, in_games) {
    EXPECT_ERRORS(
        {"nim(1/-2)", "<nim(1/-2)>: ...negative"}, {"subtraction({1}, -3)", "<-3>: ...negative"},
        {"subtraction({0,1}, 3)", "<{0,1}>: ...0"}, {"subtraction({1}, {0}, 3)", "<{0}>"},
        {"grundy(hackenbush(B))", "<grundy(hackenbush(B))>: ...partizan"},
        {"options(^)", "<^>: ...left(G)"}, {"winning(1)", "<1>: ...winning(G, left)"},
        {"value(misere(nim(2)))", "<misere(nim(2))>: a misère game has no value"},
        {"misere(nim(2)) + nim(1)", "<misere(nim(2)) + nim(1)>: ...misere(X + Y)"},
        {"nim(1) - misere(nim(2))", "<...misere(X + Y)"},
        {"sum(misere(nim(k)) for k in 1..2)", "<...misere(X + Y)"},
        {"misere(*2 + *2)", "<*2 + *2>: a plain value"}, {"misere(misere(crim))", "<misere(crim)>"},
        {"state(*)", "<*>"}, {"additive_grundy(3, 6, 1)", "<additive_grundy(3, 6, 1)>"});
}

Test(errors, in_a_board_point_at_the_character) {
    EXPECT_ERRORS({"hackenbush(BXR)", "<X>"}, {"hackenbush(\"0-1:B 1-2:Y\")", "<Y>"},
                  {"hackenbush(\"0-1:B 2-3:R\")", "<2-3:R>: ...ground"}, {"toads(“T.é”)", "<é>"},
                  {"domineering(\"../.x\")", "<x>"}, {"octal(\"0.78\", 3)", "<8>"},
                  {"let t = \"TX\"\ntoads(t)", "<t>: ...at character 2 of \"TX\""});
}

Test(errors, leave_the_interpreter_working) {
    EXPECT_PRINTS({"let f(n) = 6/n\n(f(k) for k in 0..1)\nf(2)", "3"}, {"2^62 + *\n1 + *", "1*"});
}
