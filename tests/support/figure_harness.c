#include "support/figure_harness.h"

#include "lang/interpreter.h"
#include "scene/element.h"
#include "support/scene_faults.h"

FigureRunner *runner_new(void) {
    FigureRunner *runner = memory_new(1, sizeof(FigureRunner));
    budget_init(&runner->budget, budget_default_limits(), &runner->failure);
    Interpreter *interpreter = interpreter_new(&runner->budget, &runner->diagnostics);
    runner->context = (FigureContext){.arena = &runner->arena,
                                      .interpreter = interpreter,
                                      .scope = interpreter_scope(interpreter),
                                      .diagnostics = &runner->diagnostics,
                                      .fonts = fonts_new(),
                                      .wants_table_scene = true,
                                      .wants_csv = true};
    return runner;
}

void runner_free(FigureRunner *runner) {
    fonts_free(runner->context.fonts);
    interpreter_free(runner->context.interpreter);
    diagnostics_finish(&runner->diagnostics);
    arena_finish(&runner->arena);
    free(runner);
}

static const char *take_errors(FigureRunner *runner) {
    Buffer text = {0};
    diagnostics_sort(&runner->diagnostics);
    diagnostics_write(&runner->diagnostics, false, &text);
    diagnostics_finish(&runner->diagnostics);
    runner->diagnostics = (Diagnostics){0};
    return buffer_into_arena(&text, &runner->arena);
}

static Span text_span(FigureRunner *runner, const char *path, const char *text) {
    return source_span(source_from_text(&runner->arena, path, arena_string(&runner->arena, text)));
}

static const Block *parse(FigureRunner *runner, const char *kind, const char *body) {
    return block_parse(&runner->arena, &runner->diagnostics, text_span(runner, "kind", kind),
                       text_span(runner, "block.sprig", body));
}

static Result run_cleanly(FigureRunner *runner, const Block *block, const char *text) {
    Result result;
    bool ok = figure_run(&runner->context, block, &result);
    const char *errors = take_errors(runner);
    cr_assert(ok && !*errors, "%s\n%s", text, errors);
    if (result.scene) {
        Buffer faults = {0};
        size_t count = scene_find_faults(result.scene, &faults);
        cr_expect_eq(count, 0, "%s\n%s", text, buffer_text(&faults));
        buffer_finish(&faults);
        const double column =
            runner->context.column_width > 0 ? runner->context.column_width : DEFAULT_COLUMN_WIDTH;
        cr_expect(result.scene->root->width <= column + 0.5, "%s\nis %.1f wide", text,
                  result.scene->root->width);
    }
    return result;
}

Result runner_run(FigureRunner *runner, const char *kind, const char *body) {
    return run_cleanly(runner, parse(runner, kind, body),
                       arena_printf(&runner->arena, "kind: %s\n%s", kind, body));
}

Result runner_run_file(FigureRunner *runner, const char *text) {
    const Source *source = text_span(runner, "block.sprig", text).source;
    return run_cleanly(runner, block_parse_file(&runner->arena, &runner->diagnostics, source),
                       text);
}

void runner_run_themes(FigureRunner *runner, const char *kind, const char *body) {
    static const char *const themes[] = {"light", "dark", "print"};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        runner_run(runner, kind, arena_printf(&runner->arena, "theme: %s\n%s", themes[i], body));
    }
}

const char *runner_errors(FigureRunner *runner, const char *kind, const char *body) {
    Result result;
    bool ok = figure_run(&runner->context, parse(runner, kind, body), &result);
    cr_assert(!ok, "this should fail:\nkind: %s\n%s", kind, body);
    cr_assert_gt(runner->diagnostics.error_count, 0, "no reason was given for:\n%s", body);
    return take_errors(runner);
}

const char *runner_svg(FigureRunner *runner, const Result *result) {
    Buffer svg = {0};
    cr_assert(scene_write(result->scene, IMAGE_SVG, DEFAULT_DPI, &svg, &runner->diagnostics));
    return buffer_into_arena(&svg, &runner->arena);
}

typedef struct {
    LayoutContext layout;
    Buffer text;
} TextReader;

static void add_run(void *context, const TextRun *run, Frame frame) {
    (void)frame;
    TextReader *reader = context;
    buffer_add_xml(&reader->text, run->shaped->text);
    buffer_add(&reader->text, " | ");
}

static void add_line(void *context, const Box *line, Frame frame) {
    (void)frame;
    const LayoutContext *layout = &((TextReader *)context)->layout;
    const Rich *text = text_line_rich(layout->arena, line->line);
    box_paint(box_text(layout, text, line->line->style),
              (Painter){.text = add_run, .context = context});
}

const char *runner_text(FigureRunner *runner, const Result *result) {
    TextReader reader = {.layout = {.arena = &runner->arena,
                                    .fonts = runner->context.fonts,
                                    .notation.slash = true}};
    buffer_add(&reader.text, " | ");
    box_paint(result->scene->root,
              (Painter){.text = add_run, .line = add_line, .context = &reader});
    return buffer_into_arena(&reader.text, &runner->arena);
}
