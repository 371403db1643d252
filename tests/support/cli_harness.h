// Each test runs the real binary in a scratch folder of its own. Criterion gives every test its
// own process, so the folder can be implicit.
#pragma once

#include "support/support.h"

#define CLI_SUITE(name)                                                                            \
    TestSuite(name, .init = harness_init, .fini = harness_finish, .timeout = 120)

#define YOUNG_BLOCK(id, partition) "```sprig young\nid: " id "\n" partition "\n```\n"
// Far more work than any limit allows.
#define ENDLESS "count(a for a in 1..10^6, b in 1..10^6 if a + b == 0)"

void harness_init(void);
void harness_finish(void);
Arena *harness_arena(void);

void write_file(const char *name, const char *text);
// NULL if there is none.
const char *read_file(const char *name);
// The name, inode, time and hash of everything in a folder.
const char *snapshot(const char *folder);

// Runs bash with `set -e`, and asserts its status. These functions are defined:
//   await COMMAND...             repeats the command until it succeeds
//   faulty NAME=VALUE COMMAND... runs it with a fault from faults.c
//   on_terminal 'COMMAND'        runs it with a terminal for its output
//   make_browser 'SCRIPT'        makes ./browser the browser, which prints as browser.py says
Run run_at(const char *file, int line, int status, const char *format, ...) PRINTF_LIKE(4);
#define RUN(status, ...) run_at(__FILE__, __LINE__, status, __VA_ARGS__)

// A script for make_browser that prints at once, and differently each time.
#define PRINT_SOMETHING "printf \"%%%%PDF-1.4 $$ %%%%%%%%EOF\\n\" >\"$pdf\""
