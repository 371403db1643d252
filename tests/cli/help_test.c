// Help, usage, starters, the manual page and completion.
#include "lang/help.h"

#include "figures/kinds/kinds.h"
#include "support/cli_harness.h"

CLI_SUITE(help);

// Prints the lines of the example, or of the last example, without their margin.
#define EXAMPLE "sed -n '/^Example:/,/^$/s/^  //p'"
#define COMMANDS "build draw eval new help"
#define NO_LEAK_CHECK "export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0\n"

Test(help, version) {
    RUN(0, "sprig --version | grep -qxE 'sprig [0-9]+[.][0-9]+[.][0-9]+'");
}

Test(help, the_example_of_each_command_runs) {
    RUN(0, "for command in " COMMANDS "; do\n"
           "  sprig $command --help >help; sprig help $command | cmp - help\n"
           "  " EXAMPLE " help | cut -c3- >example; test -s example; bash -e example\n"
           "done; test -e site/essay.html -a -e young.svg -a -e week1/handout.md");
}

Test(help, the_example_of_each_kind_builds) {
    const char *overview = RUN(0, "sprig --help").out;
    for (size_t i = 0; i < kind_count(); i++) {
        const char *name = kind_at(i)->name;
        EXPECT_CONTAINS(overview, arena_printf(harness_arena(), "\n  %s ", name));
        RUN(0,
            NO_LEAK_CHECK
            "sprig help %s | sed -n '/^  ```sprig/,/^  ```$/s/^  //p' | grep . >>a.md",
            name);
    }
    cr_expect_str_empty(RUN(0, "sprig build a.md --to html").err);
}

// Running each through `sprig help` would take seconds, so most come straight from the table.
Test(help, the_example_of_each_function_prints_its_result) {
    const char *overview = RUN(0, "sprig help").out;
    Buffer examples = {0};
    Buffer results = {0};
    for (size_t topic = 0; topic < help_topic_count(); topic++) {
        for (size_t i = 0; i < help_function_count(topic); i++) {
            const FunctionHelp *function = help_function(topic, i);
            EXPECT_CONTAINS(overview, function->name);
            buffer_printf(&examples, " '%s'", function->example);
            // A definition prints nothing.
            buffer_printf(&results, *function->result ? "%s\n" : "%s", function->result);
        }
    }
    cr_expect_str_eq(RUN(0, "sprig eval%s", examples.data).out, results.data);
    buffer_finish(&examples);
    buffer_finish(&results);
    RUN(0, "sprig help cool | " EXAMPLE " >example\n"
           "head -1 example | cut -c3- | bash | cmp - <(tail -n +2 example)");
    EXPECT_CONTAINS(RUN(0, "sprig help moves").out, "$ sprig eval");
}

Test(help, wrong_usage_has_status_2_and_a_suggestion) {
    static const char *const cases[][2] = {
        {"", "name a command"},
        {"biuld", "did you mean 'build'?"},
        {"build", "give a .md or .sprig file"},
        {"build a.md --chek", "did you mean '--check'?"},
        {"build a.md -x", "unknown flag '-x'"},
        {"build a.md --json", "unknown flag '--json'"},
        {"build a.md -o", "--output needs a value"},
        {"build a.md -o --check", "--output needs a value"},
        {"build a.md --force=no", "--force takes no value"},
        {"build a.md --to html,odt", "the choices are html|md|pdf"},
        {"build a.md --edition solution", "did you mean 'solutions'?"},
        {"build a.md --theme sepia", "the choices are light|dark|print"},
        {"build a.md -j 0", "from 1 to"},
        {"build a.md --dpi 99999999999999999999", "from 1 to"},
        {"build a.md --max-seconds nan", "positive number"},
        {"build a.md --check --watch", "cannot be used together"},
        {"draw young '[1]'", "-o FILE"},
        {"draw young '[1]' -o a.jpg", "must end in"},
        {"draw a.sprig scale=2 -o -", "has no place"},
        {"eval", "give an expression"},
        {"eval --json --latex 1", "choose one"},
        {"new handuot", "did you mean 'handout'?"},
        {"help grundi", "did you mean 'grundy'?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run = RUN(2, NO_LEAK_CHECK "sprig %s", cases[i][0]);
        EXPECT_CONTAINS(run.err, cases[i][1]);
        cr_expect_str_empty(run.out);
    }
    cr_expect_str_empty(snapshot("."));
}

Test(help, starters_build_and_never_overwrite) {
    const Run run = RUN(0, "sprig new handout docs; sprig new essay docs; sprig build docs\n"
                           "sprig build docs/handout.md --edition solutions -o key");
    cr_expect_str_empty(run.err);
    EXPECT_CONTAINS(read_file("key/handout.html"), "multiples of four");
    EXPECT_LACKS(read_file("out/handout.html"), "multiples of four");
    RUN(0, "sprig new ci; sed -n 's/^ *run: \\(sprig .*\\)/\\1/p' .github/workflows/sprig.yml | "
           "bash | grep -q 'up to date'");

    write_file("essay.md", "mine");
    EXPECT_CONTAINS(RUN(1, "sprig new essay").err, "exists already");
    cr_expect_str_eq(read_file("essay.md"), "mine");
}

Test(help, the_manuals_name_every_flag) {
    cr_expect_str_empty(
        RUN(0, "for command in " COMMANDS "; do sprig help $command; done |\n"
               "sed -En 's/^  (-., )?(--[a-z-]+).*/\\2/p' | sort -u | grep . >flags\n"
               "for manual in share/sprig.1.in docs/commands.md; do\n"
               "  tr -d '\\\\' <\"$SPRIG_ROOT/$manual\" >text\n"
               "  while read -r flag; do grep -qe $flag text || echo $manual $flag; done <flags\n"
               "done")
            .out);
}

Test(help, completion) {
    static const char *const cases[][2] = {
        {"bu", "build\n"},
        {"build --ed", "--edition\n"},
        {"build --edition so", "solutions\n"},
        {"build --theme d", "dark\n"},
        {"build --str", "--strict\n"},
        {"build --to html,p", "html,pdf\n"},
        {"build no", "notes.md\n"},
        {"draw thermo", "thermograph\n"},
        {"help partition_c", "partition_count\n"},
        {"new h", "handout\n"},
    };
    RUN(0, "touch notes.md notes.txt");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run =
            RUN(0,
                NO_LEAK_CHECK "set +e; . \"$SPRIG_ROOT/share/sprig.bash\"\n"
                              "COMP_WORDS=(sprig %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                              "_sprig sprig \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                              "printf '%%s\\n' \"${COMPREPLY[@]}\"",
                cases[i][0]);
        cr_expect_str_eq(run.out, cases[i][1]);
    }
}
