// A runner for each test of a file, with short names for what the tests ask of it.
#pragma once

#include "support/figure_harness.h"

static FigureRunner *runner;

static inline void open_runner(void) {
    runner = runner_new();
}

static inline void close_runner(void) {
    runner_free(runner);
}

#define RUNNER_SUITE(name) TestSuite(name, .init = open_runner, .fini = close_runner)

static inline const char *description_of(const char *kind, const char *body) {
    return runner_run(runner, kind, body).description;
}

static inline const char *csv_of(const char *kind, const char *body) {
    return runner_run(runner, kind, body).csv;
}

static inline const char *text_of(const char *kind, const char *body) {
    Result result = runner_run(runner, kind, body);
    return runner_text(runner, &result);
}

static inline const char *errors_of(const char *kind, const char *body) {
    return runner_errors(runner, kind, body);
}

static inline size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}
