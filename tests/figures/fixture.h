// A studio for each test of a file, with short names for what the tests ask of it.
#pragma once

#include "support/figure_harness.h"

static Studio *studio;

static inline void open_studio(void) {
    studio = studio_new();
}

static inline void close_studio(void) {
    studio_free(studio);
}

#define STUDIO_SUITE(name) TestSuite(name, .init = open_studio, .fini = close_studio)

static inline const char *description_of(const char *kind, const char *body) {
    return studio_run(studio, kind, body).description;
}

static inline const char *csv_of(const char *kind, const char *body) {
    return studio_run(studio, kind, body).csv;
}

static inline const char *text_of(const char *kind, const char *body) {
    Result result = studio_run(studio, kind, body);
    return studio_text(studio, &result);
}

static inline const char *errors_of(const char *kind, const char *body) {
    return studio_errors(studio, kind, body);
}

static inline size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}
