#include "lang/fixture.h"

#include <glib.h>

Fixture *fixture_new(void) {
    Fixture *fixture = memory_new(1, sizeof *fixture);
    budget_init(&fixture->budget, budget_default_limits(), &fixture->failure);
    fixture->interpreter = interpreter_new(&fixture->budget, &fixture->diagnostics);
    return fixture;
}

void fixture_free(Fixture *fixture) {
    interpreter_free(fixture->interpreter);
    diagnostics_finish(&fixture->diagnostics);
    arena_finish(&fixture->arena);
    free(fixture);
}

Span fixture_span(Fixture *fixture, const char *text) {
    return source_span(source_from_text(&fixture->arena, "test", text));
}

Scope *fixture_scope(Fixture *fixture) {
    return interpreter_scope(fixture->interpreter);
}

Typesetter fixture_typesetter(Fixture *fixture) {
    return (Typesetter){.interpreter = fixture->interpreter, .words = {.arena = &fixture->arena}};
}

const Expression *fixture_parse(Fixture *fixture, const Scope *scope, const char *text) {
    const Expression *expression =
        expression_parse(fixture->interpreter, scope, fixture_span(fixture, text));
    cr_assert(expression, "%s: %s", text, fixture_error(fixture));
    return expression;
}

Value fixture_value(Fixture *fixture, const char *text) {
    Value value = {0};
    cr_assert(expression_evaluate(fixture->interpreter,
                                  fixture_parse(fixture, fixture_scope(fixture), text), &value),
              "%s: %s", text, fixture_error(fixture));
    return value;
}

static bool run_line(Fixture *fixture, Span line, Buffer *out) {
    Value value;
    budget_restart(&fixture->budget);
    if (text_is_definition(line)) {
        return scope_define(fixture->interpreter, fixture_scope(fixture), line);
    }
    return text_evaluate(fixture->interpreter, fixture_scope(fixture), line, &value) &&
           value_print(fixture->interpreter, value, FORMAT_PLAIN, line, out);
}

const char *fixture_run(Fixture *fixture, const char *lines) {
    const Source *source = source_from_text(&fixture->arena, "test", lines);
    Buffer out = {0};
    for (size_t line = 1; line <= source->line_count; line++) {
        const size_t errors = fixture->diagnostics.error_count;
        buffer_truncate(&out, 0);
        const bool ran = run_line(fixture, source_line(source, line), &out);
        cr_expect_eq(fixture->diagnostics.error_count, errors + !ran, "%.200s", lines);
        buffer_add(&out, ran ? "" : "error");
    }
    return buffer_into_arena(&out, &fixture->arena);
}

const char *fixture_error(Fixture *fixture) {
    if (fixture->diagnostics.list.count == 0) {
        return "no error";
    }
    const Diagnostic *error = &fixture->diagnostics.list.items[fixture->diagnostics.list.count - 1];
    const char *marked = error->excerpt;
    for (size_t skipped = 0; skipped < error->caret_start && *marked; skipped++) {
        marked = g_utf8_next_char(marked);
    }
    const char *end = marked;
    for (size_t taken = 0; taken < error->caret_width && *end; taken++) {
        end = g_utf8_next_char(end);
    }
    Buffer text = {0};
    buffer_printf(&text, "<%.*s>: %s", (int)(end - marked), marked, error->message);
    if (error->hint) {
        buffer_printf(&text, "; %s", error->hint);
    }
    for (size_t index = 0; index < error->notes.count; index++) {
        buffer_printf(&text, "; %s", error->notes.items[index]);
    }
    return buffer_into_arena(&text, &fixture->arena);
}

void expect_prints(const Example *examples, size_t count) {
    for (size_t index = 0; index < count; index++) {
        Fixture *fixture = fixture_new();
        const char *printed = fixture_run(fixture, examples[index].lines);
        cr_expect_str_eq(printed, examples[index].expected, "%.200s gave %.200s, not %s (%s)",
                         examples[index].lines, printed, examples[index].expected,
                         fixture_error(fixture));
        fixture_free(fixture);
    }
}

void expect_errors(const Example *examples, size_t count) {
    for (size_t index = 0; index < count; index++) {
        Fixture *fixture = fixture_new();
        const char *expected = examples[index].expected;
        const char *gap = strstr(expected, "...");
        const size_t head = gap ? (size_t)(gap - expected) : strlen(expected);
        const char *printed = fixture_run(fixture, examples[index].lines);
        const char *error = fixture_error(fixture);
        cr_expect(strcmp(printed, "error") == 0 && strncmp(error, expected, head) == 0 &&
                      (!gap || strstr(error + head, gap + 3)),
                  "%.200s gave %.200s with %s, not %s", examples[index].lines, printed, error,
                  expected);
        fixture_free(fixture);
    }
}
