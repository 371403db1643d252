// Runs each line as a definition or an expression. Besides what the sanitizers see, it checks that
// every failure is reported and that whatever is printed reads back.
#include "base/limits.h"
#include "lang/eval/evidence.h"
#include "lang/eval/loop.h"
#include "lang/eval/runtime.h"
#include "lang/eval/terms.h"
#include "lang/print/typeset.h"
#include "lang/print/value_text.h"

#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MOST_LINES = 8, LONGEST_READ_BACK = 1000 };

static void require(bool holds, const char *what, const char *text) {
    if (!holds) {
        (void)fprintf(stderr, "%s: %s\n", what, text);
        abort();
    }
}

// An author's ruleset may have been renamed since, and a definition may hide a built-in name.
static void check_reads_back(Interpreter *interpreter, Arena *arena, const char *printed) {
    const Span text = source_span(source_from_text(arena, "printed", printed));
    const Scope *bare = scope_new(interpreter, NULL);
    Diagnostics *outer = interpreter->diagnostics;
    Diagnostics diagnostics = {0};
    interpreter->diagnostics = &diagnostics;
    Value again;
    if (!text_evaluate(interpreter, bare, text, &again)) {
        const char *message = diagnostics.list.items[0].message;
        require(strstr(message, "unknown function") || strstr(message, "unknown name") ||
                    strstr(message, "limit"),
                "does not read back", printed);
    }
    interpreter->diagnostics = outer;
    diagnostics_finish(&diagnostics);
}

static bool show(Interpreter *interpreter, Arena *arena, const Expression *expression,
                 Value value) {
    const Span span = expression_span(expression);
    const Typesetter typesetter = {.interpreter = interpreter, .words = {.arena = arena}};
    Buffer out = {0};
    rich_write_latex(typeset_expression_in_case(interpreter, arena, expression), &out);
    bool shown = value_print(interpreter, value, FORMAT_UNICODE, span, &out) &&
                 typeset_result(&typesetter, value, span);
    buffer_truncate(&out, 0);
    shown = shown && value_print(interpreter, value, FORMAT_PLAIN, span, &out);
    const char *printed = buffer_into_arena(&out, arena);
    if (shown && strlen(printed) <= LONGEST_READ_BACK) {
        check_reads_back(interpreter, arena, printed);
    }
    Evidence evidence = {0};
    Terms terms = {0};
    return shown &&
           (value.kind != VALUE_TRUTH ||
            evidence_gather(interpreter, arena, expression, &evidence)) &&
           (!value_is_playable(value) || terms_add(interpreter, arena, expression, &terms));
}

static Walk take_one_case(void *context) {
    (void)context;
    return WALK_STOP;
}

static bool run_line(Interpreter *interpreter, Arena *arena, Span line) {
    Scope *scope = interpreter_scope(interpreter);
    if (text_is_definition(line)) {
        return scope_define(interpreter, scope, line);
    }
    if (span_starts_with(line, "for ")) {
        const Loop *loop = loop_parse(interpreter, scope, line);
        return loop && loop_walk(interpreter, loop, take_one_case, NULL);
    }
    Item item;
    Value value;
    return item_parse(interpreter, scope, line, &item) &&
           expression_evaluate(interpreter, item.expression, &value) &&
           show(interpreter, arena, item.expression, value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Budget budget;
    Failure failure;
    budget_init(&budget, (BudgetLimits){.max_seconds = 0.03, .max_bytes = (size_t)1500 * MEBIBYTE},
                &failure);
    Interpreter *interpreter = interpreter_new(&budget, &diagnostics);
    const Source *source = source_decode(&arena, &diagnostics, "fuzz", (const char *)data, size);
    for (size_t line = 1; source && line <= source->line_count && line <= MOST_LINES; line++) {
        const size_t errors = diagnostics.error_count;
        budget_restart(&budget);
        const bool ran = run_line(interpreter, &arena, source_line(source, line));
        require(ran || diagnostics.error_count > errors, "failed in silence", source->text);
    }
    interpreter_free(interpreter);
    diagnostics_finish(&diagnostics);
    arena_finish(&arena);
    return 0;
}
