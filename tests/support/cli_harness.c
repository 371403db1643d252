#include "support/cli_harness.h"

static const char functions[] =
    "set -e\n"
    "await() { for _ in {1..1500}; do \"$@\" 2>/dev/null && return; sleep 0.02; done; return 99; "
    "}\n"
    "faulty() {\n"
    "  env LD_PRELOAD='" FAULTS_LIBRARY "' \\\n"
    "    ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0\" \"$@\"\n"
    "}\n"
    "on_terminal() { TERM=xterm SHELL=$BASH script -qec \"$1\" /dev/null </dev/null; }\n"
    "make_browser() {\n"
    "  echo \"$1\" >print.sh\n"
    "  printf '%s\\n' '#!/bin/sh' 'echo $$ >>launches' \\\n"
    "    \"exec python3 '$SPRIG_ROOT/tests/support/browser.py' '$PWD/print.sh' \\\"\\$@\\\"\" "
    ">browser\n"
    "  chmod +x browser\n"
    "  export SPRIG_BROWSER=$PWD/browser\n"
    "}\n"
    "unset NO_COLOR\n"
    "if [[ -x browser ]]; then export SPRIG_BROWSER=$PWD/browser; fi\n";

static Scratch scratch;

void harness_init(void) {
    scratch = scratch_new();
}

void harness_finish(void) {
    scratch_finish(&scratch);
}

Arena *harness_arena(void) {
    return &scratch.arena;
}

void write_file(const char *name, const char *text) {
    scratch_write(&scratch, name, text);
}

const char *read_file(const char *name) {
    return scratch_read(&scratch, name);
}

const char *snapshot(const char *folder) {
    return RUN(0,
               "find %s -mindepth 1 -type d -print -o -printf '%%p %%i %%T@\\n' | sort\n"
               "find %s -type f -exec cksum {} + | sort",
               folder, folder)
        .out;
}

Run run_at(const char *file, int line, int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = arena_vprintf(&scratch.arena, format, arguments);
    va_end(arguments);
    const Run run = scratch_run(&scratch, "%s%s", functions, command);
    cr_assert_eq(run.status, status, "%s:%d: status %d, not %d, from\n%s\n%.2000s%.2000s", file,
                 line, run.status, status, command, run.out, run.err);
    return run;
}
