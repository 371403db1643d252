#include "lang/desk.h"

#include <glib.h>

Desk *desk_new(void) {
    Desk *desk = memory_new(1, sizeof *desk);
    budget_init(&desk->budget, budget_default_limits(), &desk->failure);
    desk->interpreter = interpreter_new(&desk->budget, &desk->diagnostics);
    return desk;
}

void desk_free(Desk *desk) {
    interpreter_free(desk->interpreter);
    diagnostics_finish(&desk->diagnostics);
    arena_finish(&desk->arena);
    free(desk);
}

Span desk_span(Desk *desk, const char *text) {
    return source_span(source_from_text(&desk->arena, "test", text));
}

Scope *desk_scope(Desk *desk) {
    return interpreter_scope(desk->interpreter);
}

Typesetter desk_typesetter(Desk *desk) {
    return (Typesetter){.interpreter = desk->interpreter, .words = {.arena = &desk->arena}};
}

const Expression *desk_parse(Desk *desk, const Scope *scope, const char *text) {
    const Expression *expression =
        expression_parse(desk->interpreter, scope, desk_span(desk, text));
    cr_assert(expression, "%s: %s", text, desk_error(desk));
    return expression;
}

Value desk_value(Desk *desk, const char *text) {
    Value value = {0};
    cr_assert(
        expression_evaluate(desk->interpreter, desk_parse(desk, desk_scope(desk), text), &value),
        "%s: %s", text, desk_error(desk));
    return value;
}

static bool run_line(Desk *desk, Span line, Buffer *out) {
    Value value;
    budget_restart(&desk->budget);
    if (text_is_definition(line)) {
        return scope_define(desk->interpreter, desk_scope(desk), line);
    }
    return text_evaluate(desk->interpreter, desk_scope(desk), line, &value) &&
           value_print(desk->interpreter, value, FORMAT_PLAIN, line, out);
}

const char *desk_run(Desk *desk, const char *lines) {
    const Source *source = source_from_text(&desk->arena, "test", lines);
    Buffer out = {0};
    for (size_t line = 1; line <= source->line_count; line++) {
        const size_t errors = desk->diagnostics.error_count;
        buffer_truncate(&out, 0);
        const bool ran = run_line(desk, source_line(source, line), &out);
        cr_expect_eq(desk->diagnostics.error_count, errors + !ran, "%.200s", lines);
        buffer_add(&out, ran ? "" : "error");
    }
    return buffer_into_arena(&out, &desk->arena);
}

const char *desk_error(Desk *desk) {
    if (desk->diagnostics.list.count == 0) {
        return "no error";
    }
    const Diagnostic *error = &desk->diagnostics.list.items[desk->diagnostics.list.count - 1];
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
    return buffer_into_arena(&text, &desk->arena);
}

void expect_prints(const Example *examples, size_t count) {
    for (size_t index = 0; index < count; index++) {
        Desk *desk = desk_new();
        const char *printed = desk_run(desk, examples[index].lines);
        cr_expect_str_eq(printed, examples[index].expected, "%.200s gave %.200s, not %s (%s)",
                         examples[index].lines, printed, examples[index].expected,
                         desk_error(desk));
        desk_free(desk);
    }
}

void expect_errors(const Example *examples, size_t count) {
    for (size_t index = 0; index < count; index++) {
        Desk *desk = desk_new();
        const char *expected = examples[index].expected;
        const char *gap = strstr(expected, "...");
        const size_t head = gap ? (size_t)(gap - expected) : strlen(expected);
        const char *printed = desk_run(desk, examples[index].lines);
        const char *error = desk_error(desk);
        cr_expect(strcmp(printed, "error") == 0 && strncmp(error, expected, head) == 0 &&
                      (!gap || strstr(error + head, gap + 3)),
                  "%.200s gave %.200s with %s, not %s", examples[index].lines, printed, error,
                  expected);
        desk_free(desk);
    }
}
