// Feeds a .sprig file to the block parser, and runs whatever it gives under a small budget.
#include "figures/block/figure.h"
#include "lang/interpreter.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void run(FigureContext *context, const Source *source) {
    const Block *block = block_parse_file(context->arena, context->diagnostics, source);
    Result result;
    bool ok = figure_run(context, block, &result);
    if (ok != (context->diagnostics->error_count == 0)) {
        abort();
    }
    Buffer out = {0};
    if (ok && result.scene) {
        scene_write_inline(result.scene, &out);
    }
    diagnostics_write(context->diagnostics, false, &out);
    buffer_finish(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    // Loading the fonts takes far longer than a small figure does.
    static Fonts *fonts;
    fonts = fonts ? fonts : fonts_new();
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Budget budget;
    Failure failure;
    budget_init(&budget, (BudgetLimits){.max_seconds = 0.1, .max_bytes = (size_t)3 << 30},
                &failure);
    Interpreter *interpreter = interpreter_new(&budget, &diagnostics);
    FigureContext context = {.arena = &arena,
                             .interpreter = interpreter,
                             .scope = interpreter_scope(interpreter),
                             .diagnostics = &diagnostics,
                             .fonts = fonts,
                             .edition = length % 2 == 0 ? EDITION_STUDENT : EDITION_SOLUTIONS,
                             .wants_table_scene = true,
                             .wants_csv = true};
    const Source *source =
        source_decode(&arena, &diagnostics, "fuzz.sprig", (const char *)bytes, length);
    if (source) {
        run(&context, source);
    }
    interpreter_free(interpreter);
    diagnostics_finish(&diagnostics);
    arena_finish(&arena);
    return 0;
}
