#include "support/cli_harness.h"

CLI_SUITE(plain_rules);

Test(plain_rules, each_ruleset_agrees_with_a_plain_recursion) {
    static const char *const rulesets[] = {
        "clobber",   "amazons",      "konane",        "cram",      "nogo",        "toppling",
        "ski_jumps", "fission",      "turtles",       "col",       "snort",       "node_kayles",
        "cutcake",   "grundys_game", "fibonacci_nim", "downright", "sato_welter", "pnim"};
    for (size_t i = 0; i < COUNT_OF(rulesets); i++) {
        const Run run =
            RUN(0,
                "python3 \"$SPRIG_ROOT/tests/cli/plain_rules.py\" %s >lines; sprig eval - <lines "
                ">answers\n"
                "grep -v ^let lines | paste answers - | grep -v ^true || grep -c true answers",
                rulesets[i]);
        cr_expect_str_eq(run.out, "48\n", "%s: %s", rulesets[i], run.out);
    }
}
