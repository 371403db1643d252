#include "support/figure_harness.h"

#include "lang/interpreter.h"

Studio *studio_new(void) {
    Studio *studio = memory_new(1, sizeof(Studio));
    budget_init(&studio->budget, budget_default_limits(), &studio->failure);
    Interpreter *interpreter = interpreter_new(&studio->budget, &studio->diagnostics);
    studio->context = (FigureContext){.arena = &studio->arena,
                                      .interpreter = interpreter,
                                      .scope = interpreter_scope(interpreter),
                                      .diagnostics = &studio->diagnostics,
                                      .fonts = fonts_new(),
                                      .wants_table_scene = true,
                                      .wants_csv = true};
    return studio;
}

void studio_free(Studio *studio) {
    fonts_free(studio->context.fonts);
    interpreter_free(studio->context.interpreter);
    diagnostics_finish(&studio->diagnostics);
    arena_finish(&studio->arena);
    free(studio);
}

static const char *take_errors(Studio *studio) {
    Buffer text = {0};
    diagnostics_sort(&studio->diagnostics);
    diagnostics_write(&studio->diagnostics, false, &text);
    diagnostics_finish(&studio->diagnostics);
    studio->diagnostics = (Diagnostics){0};
    return buffer_into_arena(&text, &studio->arena);
}

static Span text_span(Studio *studio, const char *path, const char *text) {
    return source_span(source_from_text(&studio->arena, path, arena_string(&studio->arena, text)));
}

static const Block *parse(Studio *studio, const char *kind, const char *body) {
    return block_parse(&studio->arena, &studio->diagnostics, text_span(studio, "kind", kind),
                       text_span(studio, "block.sprig", body));
}

static Result run_cleanly(Studio *studio, const Block *block, const char *text) {
    Result result;
    bool ok = figure_run(&studio->context, block, &result);
    const char *errors = take_errors(studio);
    cr_assert(ok && !*errors, "%s\n%s", text, errors);
    if (result.scene) {
        Buffer faults = {0};
        size_t count = scene_find_faults(result.scene, &faults);
        cr_expect_eq(count, 0, "%s\n%s", text, buffer_text(&faults));
        buffer_finish(&faults);
        cr_expect(result.scene->root->width <= COLUMN_WIDTH + 0.5, "%s\nis %.1f wide", text,
                  result.scene->root->width);
    }
    return result;
}

Result studio_run(Studio *studio, const char *kind, const char *body) {
    return run_cleanly(studio, parse(studio, kind, body),
                       arena_printf(&studio->arena, "kind: %s\n%s", kind, body));
}

Result studio_run_file(Studio *studio, const char *text) {
    const Source *source = text_span(studio, "block.sprig", text).source;
    return run_cleanly(studio, block_parse_file(&studio->arena, &studio->diagnostics, source),
                       text);
}

void studio_run_themes(Studio *studio, const char *kind, const char *body) {
    static const char *const themes[] = {"light", "dark", "print"};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        studio_run(studio, kind, arena_printf(&studio->arena, "theme: %s\n%s", themes[i], body));
    }
}

const char *studio_errors(Studio *studio, const char *kind, const char *body) {
    Result result;
    bool ok = figure_run(&studio->context, parse(studio, kind, body), &result);
    cr_assert(!ok, "this should fail:\nkind: %s\n%s", kind, body);
    cr_assert_gt(studio->diagnostics.error_count, 0, "no reason was given for:\n%s", body);
    return take_errors(studio);
}

const char *studio_svg(Studio *studio, const Result *result) {
    Buffer svg = {0};
    cr_assert(scene_write(result->scene, IMAGE_SVG, DEFAULT_DPI, &svg, &studio->diagnostics));
    return buffer_into_arena(&svg, &studio->arena);
}

const char *studio_text(Studio *studio, const Result *result) {
    Buffer svg = {0};
    scene_write_inline(result->scene, &svg);
    Buffer text = {0};
    buffer_add(&text, " | ");
    for (const char *at = strstr(svg.data, "<text"); at; at = strstr(at, "<text")) {
        for (; strncmp(at, "</text>", strlen("</text>")) != 0; at++) {
            if (*at == '<') {
                at = strchr(at, '>');
            } else {
                buffer_add_char(&text, *at);
            }
        }
        buffer_add(&text, " | ");
    }
    buffer_finish(&svg);
    return buffer_into_arena(&text, &studio->arena);
}
