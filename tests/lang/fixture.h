// An interpreter with all that it borrows, and ways to run lines in it.
#pragma once

#include "lang/expression.h"
#include "lang/print/typeset.h"
#include "lang/print/value_text.h"
#include "support/support.h"

typedef struct {
    Arena arena;
    Budget budget;
    Failure failure;
    Diagnostics diagnostics;
    Interpreter *interpreter;
} Fixture;

Fixture *fixture_new(void);
void fixture_free(Fixture *fixture);

Span fixture_span(Fixture *fixture, const char *text);
Scope *fixture_scope(Fixture *fixture);
Typesetter fixture_typesetter(Fixture *fixture);
// These two must succeed.
const Expression *fixture_parse(Fixture *fixture, const Scope *scope, const char *text);
Value fixture_value(Fixture *fixture, const char *text);

// Runs each line, and gives what the last one prints: "" for a definition, and "error" on failure.
const char *fixture_run(Fixture *fixture, const char *lines);
// The latest error, as "<the marked text>: message; hint; notes".
const char *fixture_error(Fixture *fixture);

typedef struct {
    const char *lines;
    const char *expected;
} Example;

// Each example has a new interpreter. The first expects its output, and the second that it fails
// with a fixture_error that starts with the text before any "...", and contains the text after it.
void expect_prints(const Example *examples, size_t count);
void expect_errors(const Example *examples, size_t count);
#define EXAMPLES(...)                                                                              \
    (const Example[]){__VA_ARGS__}, sizeof((const Example[]){__VA_ARGS__}) / sizeof(Example)
#define EXPECT_PRINTS(...) expect_prints(EXAMPLES(__VA_ARGS__))
#define EXPECT_ERRORS(...) expect_errors(EXAMPLES(__VA_ARGS__))
