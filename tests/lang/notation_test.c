#include "lang/fixture.h"

Test(notation, a_numeral_takes_arrows_and_a_star) {
    EXPECT_PRINTS(
        {"1* == 1 + *", "true"}, {"1/2^ == 1/2 + ^", "true"}, {"-1^*2 == -1 + ^ + *2", "true"},
        {"1v == 1 - ^", "true"}, {"1vv* == 1 - ^ - ^ + *", "true"}, {"1v3 == 1 - 3 * ^", "true"},
        {"^3*2 == ^ + ^ + ^ + *2", "true"}, {"-(1^)", "-1v"}, {"3 - 1^", "2v"}, {"0.5*", "1/2*"},
        {"1* + 1*", "2"}, {"1^ - 1", "^"}, {"1*+1", "2*"}, {"-^*", "v*"});
}

Test(notation, a_star_with_nothing_before_it_is_a_nimber) {
    EXPECT_PRINTS({"let n = 2\n*n", "*2"}, {"let n = 2\n*(n+1)", "*3"}, {"1 + *abs(-4)", "1+*4"},
                  {"*0", "0"}, {"*1", "*"});
}

Test(notation, products_and_powers) {
    EXPECT_PRINTS({"let n = 5\n(2*n, n*2, 2*(n+1), 2 * 3, 2* n)", "(10, 10, 12, 6, 10)"},
                  {"(3 * ^, ^ * 3, 3 * *, * * 2, -2 * {1|0})", "(^3, ^3, *, 0, -1)"},
                  {"let n = 3\n(10^6, 2^n, 1/2^n, 2^(-n), n^-1)", "(1000000, 8, 1/8, 1/8, 1/3)"},
                  {"2 * if true then 3 else 4", "6"});
}

Test(notation, two_readings_are_refused_with_both_spellings) {
    EXPECT_ERRORS({"2*3", "<2*3>: ...write 2 * 3 for the product, or 2+*3 for"},
                  {"1 + 1/2*3", "<1/2*3>: ...1/2 * 3 for the product, or 1/2+*3"},
                  {"{2*3}", "<2*3>"}, {"{1 + 2*3|0}", "<2*3>"}, {"2*0.5", "<2*0.5>: ...2 * 0.5"},
                  {"{1^3|0}", "<1^3>: ...(1^3) for the power, or 1+^3"},
                  {"{0|-1/2^3}", "<-1/2^3>: ...-1/2+^3"},
                  {"let n = 1\n2^-n", "<2^-n>: ...2^(-n) for the power, or 2^ - n"},
                  {"2*-1", "<2*-1>: ...2*(-1) for the product, or 2* - 1"},
                  {"2* -1", "<2* -1>: ...2*(-1) for the product, or 2* - 1"},
                  {"2*+-1", "<2*+-1>: ...2*(+-1)"},
                  {"let n = 1\n^*n", "<^*n>: ...^ * n for the product, or ^ + *n"},
                  {"{3|2|1}", "<|>: ...{3|{2|1}} or {{3|2}|1}"},
                  {"{4||3|2||1}", "<||>: ...{4|{3|2|1}}"}, {"3|1", "<|>: ...write {3|1}"},
                  {"mean(3||2|1)", "<|>: ...write {3||2|1}"},
                  {"let G = 1\nhackenbush(G)", "<G>: ...hackenbush(\"G\") for the edges"},
                  {"[k^2 for k in 1..3]", "<k^2>: ...(k^2)"}, {"[1 + 2^2]", "<2^2>"},
                  {"[2^3^2]", "<3^2>"}, {"nim(k/2 for k in 1..3)", "<2 for k in 1..3>"},
                  {"(1, k for k in 1..3)", "<k for k in 1..3>"});
}

Test(notation, each_offered_spelling_has_its_meaning) {
    EXPECT_PRINTS({"2+*3 == 2 + *3", "true"}, {"2∗3", "2+*3"}, {"{2*3|0}", "{2+*3|0}"},
                  {"{(2^3)|0}", "{8|0}"}, {"{1+^3|0}", "{1+^3|0}"}, {"2*(-1)", "-2"},
                  {"2* - 1", "1*"}, {"2^ - 1", "1^"}, {"let k = 3\n{2^k|0}", "{8|0}"},
                  {"[(k^2) for k in 1..3]", "[9,4,1]"}, {"let G = \"BB\"\nhackenbush((G))", "2"});
}

Test(notation, names_take_no_suffix) {
    EXPECT_ERRORS({"let x = 1\nx*", "<*>: ...write x + *"}, {"let x = 1\nx^ + 1", "<^>: ...x + ^"},
                  {"let x = 1\nx∗", "<∗>: ...x + *"}, {"let x = 1\nx ↑", "<↑>"},
                  {"2**3", "<*>: ...write ^"});
}

Test(notation, switches) {
    EXPECT_PRINTS({"2 + -1", "1"}, {"2+-1", "{3|1}"}, {"2 +- 1", "{3|1}"}, {"+-1/2", "+-1/2"},
                  {"+-2 * 3", "+-6"}, {"+-2 + 3", "{5|1}"}, {"+-(*, ^) == {*,^|*,v}", "true"},
                  {"+-1^ == {1^|-1v}", "true"});
}

Test(notation, more_bars_bind_more_loosely) {
    EXPECT_PRINTS({"{3|2||1}", "{{3|2}|1}"}, {"{5|||4||3|2} == {5|{4|{3|2}}}", "true"},
                  {"{4|3||2|1} == {{4|3}|{2|1}}", "true"}, {"{3||2,2*|1} == {3|{2,2*|1}}", "true"},
                  {"{(* || 0)}", "{true}"}, {"{* || 0}", "v"});
}

Test(notation, partitions) {
    EXPECT_PRINTS({"[4^2]", "[4,4]"}, {"[(4^2)]", "[16]"}, {"[0, 2, 0^9, 3^0]", "[2]"},
                  {"let c = 3\nlet r = 3\n[c,1^(r-1)]", "[3,1,1]"},
                  {"let c = 2\n[c^c, c+1]", "[3,2,2]"}, {"[1..3, 7]", "[7,3,2,1]"}, {"[]", "[]"});
}

Test(notation, a_slash_in_nim_separates_heaps) {
    EXPECT_PRINTS({"state(nim(1/3/5))", "(1, 3, 5)"}, {"state(nim(1+1/3, 4))", "(2, 3, 4)"},
                  {"state(nim((6/3)/1))", "(2, 1)"}, {"state(nim((1, 2)))", "(1, 2)"},
                  {"state(nim(floor(7/2)/1..2))", "(3, 1, 2)"},
                  {"let nim(x) = x\nnim(1/2)", "1/2"});
}

Test(notation, a_word_in_hackenbush_is_edges) {
    EXPECT_PRINTS({"hackenbush(R)", "-1"}, {"hackenbush(\"BR\")", "1/2"}, {"hackenbush()", "0"},
                  {"let w = \"RB\"\nhackenbush(w)", "-1/2"},
                  {"let Big = \"BB\"\nhackenbush(Big)", "2"});
}

Test(notation, pasted_symbols) {
    EXPECT_PRINTS(
        {"(↑, ↓, ⇑, ⇓, ∗, ↑↑↑, ↓3)", "(^, v, ^^, vv, *, ^3, v3)"}, {"−1 – 1", "-2"},
        {"3 ± 1", "{4|2}"}, {"{3‖2∣1}", "{3|{2|1}}"}, {"∗ ‖ 0", "true"}, {"1 ≤ 2 ≥ 0 ≠ 3", "true"},
        {"(2×3, 2·3, 2·↑)", "(6, 6, ^^)"}, {"(1 ∈ {1}, 1 ∉ {1}, ∅)", "(true, false, {})"},
        {"({1,2} ∩ 2..5, {1} ∪ {2} + 1, {1,2} ∖ {1})", "({2}, {1, 3}, {2})"},
        {"(⌊7/2⌋, ⌈7/2⌉)", "(3, 4)"}, {"let floor(x) = 0\n⌊7/2⌋", "3"},
        {"(1½, −1½↑, ⅜, ¾∗)", "(3/2, -3/2^, 3/8, 3/4*)"}, {"(2¹⁰, 2⁻¹)", "(1024, 1/2)"},
        {"[5,4²,1³]", "[5,4,4,1,1,1]"},
        {"(∗₂, ⧾₂, ⧿₂, 1⧾₂, +₂)", "(*2, tiny(2), miny(2), 1+tiny(2), tiny(2))"},
        {"let W₀ = 4\nW0 + W_0 + W_{0}", "12"}, {"1\u00a0+\u202f2\u200b", "3"},
        {"toads(“T.F”)", "*"}, {"(Tiny(2), Miny(2))", "(tiny(2), miny(2))"}, {"1 ↑ ∗ 2", "1^*2"},
        {"let n = 3\n1∗n", "1+*3"}, {"let δ = 4\nδ + \\delta", "8"}, {"let n = 4\n𝑛 + 1", "5"},
        {"outcome(0) == 𝒫", "true"}, {"¬false ∧ (false ∨ true) ⇒ true ⇔ true", "true"});
}

Test(notation, latex_spellings) {
    EXPECT_PRINTS({"\\{0, \\ast \\mid 0\\}", "^*"}, {"\\uparrow\\ast + \\Downarrow", "v*"},
                  {"1{\\uparrow}{\\ast}", "1^*"}, {"-\\frac{1}{2}\\ast", "-1/2*"},
                  {"1\\tfrac{1}{2}", "3/2"}, {"\\frac{1+2}{2 \\cdot 3}", "1/2"},
                  {"[4^{2}]", "[4,4]"}, {"2^{-1}", "1/2"}, {"\\ast_{2}", "*2"}, {"\\pm 1", "+-1"},
                  {"\\left\\{3 \\,\\|\\, 2 \\mid 1\\right\\}", "{3|{2|1}}"},
                  {"\\lfloor 7/2 \\rfloor \\le 3 \\ne 4", "true"},
                  {"\\mathrm{left\\_stop}(1) \\in \\{1\\}", "true"}, {"\\mathcal{N}", "N"});
}

Test(notation, a_script_on_an_arrow_is_refused) {
    EXPECT_ERRORS({"↑²", "<²>: a script"}, {"↑₂", "<₂>: a script"}, {"↑^2", "<^>: a script"},
                  {"\\uparrow^{2}", "<^>: a script"}, {"\\downarrow_2", "<_>: a script"},
                  {"^²", "<²>: a script"}, {"v₂", "<₂>: a script"}, {"v_2", "<_>: a script"});
}

Test(notation, precedence) {
    EXPECT_PRINTS({"2^3^2", "512"}, {"-2^2", "-4"}, {"-7 % 4", "1"}, {"7 % -4", "3"},
                  {"12/2/3", "2"}, {"1 - 2 - 3", "-4"}, {"1 + 1..2 * 2", "(2, 3, 4)"},
                  {"not 1 == 2 and false", "false"}, {"true or false and false", "true"},
                  {"true or false implies false", "false"},
                  {"false implies false iff false", "false"},
                  {"if false then 1 else if true then 2 else 3 + 4", "2"}, {"1 < 2 < 2", "false"},
                  {"2 not in 3..4", "true"}, {"1 + 1 # two", "2"});
    EXPECT_ERRORS({"true iff true iff true", "<iff>: ...parentheses"},
                  {"true implies true implies true", "<implies>"}, {"1..2..3", "<..>"},
                  {"{1} ∪ {2} ∖ {1}", "<∖>"});
}

Test(notation, logic_stops_as_soon_as_it_knows) {
    EXPECT_PRINTS({"false and 1/0 == 1", "false"}, {"true or 1/0 == 1", "true"},
                  {"false implies 1/0 == 1", "true"}, {"2 < 1 < 1/0", "false"},
                  {"if true then 1 else 1/0", "1"}, {"any(1/k == -1 for k in -1..1)", "true"});
}
