// Each limit must refuse at once: under a cap on processor time, and without leaning on the limits
// of time and memory. `ulimit -v` cannot be the cap, since AddressSanitizer reserves terabytes.
#include "support/cli_harness.h"

CLI_SUITE(limit);

#define CAPPED "ulimit -t 20; export ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=1000\n"

static void expect_refusal(const char *command, const char *reason) {
    const Run run = RUN(1, CAPPED "%s", command);
    EXPECT_CONTAINS(run.err, reason);
    EXPECT_LACKS(run.err, "--max-");
    EXPECT_LACKS(run.err, "process that was building");
    EXPECT_LACKS(run.err, "Sanitizer");
}

Test(limit, the_size_of_a_source) {
    expect_refusal("truncate -s 10G a.md; sprig build a.md", "16 MiB");
    expect_refusal("sprig eval - </dev/zero", "16 MiB");
}

Test(limit, nesting) {
    expect_refusal("sprig eval \"$(printf '(%.0s' {1..1001})1$(printf ')%.0s' {1..1001})\"",
                   "nest");
    expect_refusal("printf '>%.0s' {1..20000} >a.md; echo x >>a.md; sprig build a.md", "nest");
}

Test(limit, things_drawn_and_cells) {
    expect_refusal("sprig draw young '[400^400]' cells=hooks -o -", "100,000");
    expect_refusal("sprig draw table 'for=n in 1..10^9' n -o a.csv", "100,000");
}

Test(limit, a_printed_result) {
    expect_refusal("sprig eval 'let x = 10^999999' '(x for k in 1..20)'", "16 MiB");
}

Test(limit, numbers_and_collections) {
    expect_refusal("sprig eval '10^(10^12)'", "digits");
    expect_refusal("sprig eval 'conjugate([(10^9)])'", "limited to 10,000,000 rows");
    expect_refusal("sprig eval '{1..10^9}'", "10,000,000");
}

Test(limit, a_number_inside_a_game) {
    expect_refusal("sprig eval '{(2^61)|0} + {(2^61)|0} + {(2^61)|0} + {(2^61)|0}'", "62 bits");
    expect_refusal("sprig eval '1/2^63 + *'", "62 bits");
}

Test(limit, an_image) {
    expect_refusal("sprig draw young '[20^20]' --dpi 3000 -o a.png", "megapixels");
    expect_refusal("sprig draw young '[30]' --dpi 8000 -o a.png", "a side");
}

Test(limit, time_is_for_each_expression) {
    const Run run = RUN(1, CAPPED "sprig eval --max-seconds 0.2 '" ENDLESS "' 1");
    cr_expect_str_eq(run.out, "error\n1\n");
    EXPECT_CONTAINS(run.err, "more than 0.2 s");
    write_file("a.md", "`{sprig} " ENDLESS "`\n");
    EXPECT_CONTAINS(RUN(1, CAPPED "sprig build a.md --max-seconds=0.2").err, "more than 0.2 s");
    EXPECT_CONTAINS(RUN(1, CAPPED "sprig draw gallery '" ENDLESS "' --max-seconds 0.2 -o -").err,
                    "0.2 s");
}

// cmark searches to the end for each "<?" that is not closed.
Test(limit, time_that_no_budget_sees) {
    write_file("b.md", "B\n");
    const Run run = RUN(1, CAPPED "printf 'a <?%%.0s' {1..200000} >a.md\n"
                                  "sprig build . --to md --max-seconds 0.9");
    EXPECT_CONTAINS(run.err, "a.md: error: this Markdown takes too long to read");
    cr_expect_not_null(read_file("out/b.md"));
}

Test(limit, memory_is_for_each_document) {
    write_file("a.md", "`{sprig} count({n * n for n in 1..9000000})`\n");
    write_file("b.md", "B\n");
    const Run run = RUN(1, CAPPED "sprig build . --to md --max-memory 100");
    EXPECT_CONTAINS(run.err, "a.md:1:");
    EXPECT_CONTAINS(run.err, "more than 100 MiB");
    cr_expect_not_null(read_file("out/b.md"));
}

Test(limit, memory_that_no_budget_sees) {
    write_file("hog.md", "A\n");
    EXPECT_CONTAINS(RUN(1, "faulty FAULT_HOG=hog.md sprig build hog.md --max-memory 100").err,
                    "hog.md: error: this needs more than 100 MiB");
}
