// `sprig draw`: one figure, from the command line or a .sprig file.
#include "base/path.h"
#include "cli/command.h"
#include "figures/block/figure.h"
#include "figures/block/tabular.h"
#include "figures/kinds/kinds.h"
#include "lang/interpreter.h"
#include "project/disk.h"
#include "project/terminal.h"

#include <string.h>

typedef struct {
    const char *source; // NULL when the operands are the block
    const char *output; // NULL for standard output
    bool as_csv;
    ImageFormat format;
    int dpi;
    Edition edition;
    const Language *language;
    BudgetLimits limits;
} Request;

static void read_output(Arguments *arguments, Request *request) {
    const char *output = arguments->values[FLAG_OUTPUT_FILE];
    if (!output) {
        arguments_reject(arguments, "name the output with -o FILE, or print SVG with -o -");
        return;
    }
    const ImageFormat asked = request->format =
        (ImageFormat)arguments_choice(arguments, FLAG_FORMAT);
    if (strcmp(output, "-") == 0) {
        return;
    }
    request->output = output;
    request->as_csv = path_has_extension(output, "csv");
    if (!request->as_csv && !image_format_of_extension(path_extension(output), &request->format)) {
        arguments_reject(arguments, "'%s' must end in .svg, .png, .pdf, .tex or .csv", output);
    } else if (arguments->values[FLAG_FORMAT] && (request->as_csv || request->format != asked)) {
        arguments_reject(arguments, "'%s' must end in .%s for --format %s", output,
                         image_format_extension(asked), image_format_name(asked));
    }
}

static Request read_request(Arguments *arguments) {
    Request request = {.format = IMAGE_SVG};
    request.dpi = arguments_dpi(arguments);
    request.edition = arguments_edition(arguments);
    request.limits = arguments_limits(arguments);
    if (arguments->operands.count == 0) {
        arguments_reject(arguments, "give a kind of figure and its items, or a .sprig file");
    } else if (path_has_extension(arguments->operands.items[0], "sprig")) {
        request.source = arguments->operands.items[0];
    }
    if (request.source && arguments->operands.count > 1) {
        arguments_reject(arguments, "a .sprig file holds the whole figure, so '%s' has no place",
                         arguments->operands.items[1]);
    }
    read_output(arguments, &request);

    const char *tag = arguments->values[FLAG_LANG];
    request.language = tag ? language_load(&arguments->arena, tag) : NULL;
    if (tag && !request.language) {
        arguments_reject(arguments, "unknown language '%s'; the choices are %s", tag,
                         language_list(&arguments->arena));
    }
    return request;
}

// NULL after reporting an error.
static const Block *read_block(Arguments *arguments, const Request *request,
                               Diagnostics *diagnostics) {
    Arena *arena = &arguments->arena;
    if (!request->source) {
        return block_parse_arguments(arena, diagnostics, arguments->operands.items,
                                     arguments->operands.count);
    }
    if (request->output &&
        strcmp(path_real(arena, request->output), path_real(arena, request->source)) == 0) {
        diagnostics_file_error(diagnostics, request->output,
                               "this is the figure's source, so it is not overwritten");
        return NULL;
    }
    const Source *source = source_read(arena, diagnostics, request->source);
    return source ? block_parse_file(arena, diagnostics, source) : NULL;
}

static bool can_be_written(const Block *block, const Request *request, Diagnostics *diagnostics) {
    if (block->has_errors) {
        return false;
    }
    if (block->role == BLOCK_CLAIM || block->role == BLOCK_DEFINITIONS) {
        return diagnostics_error(diagnostics, block->span,
                                 "a '%s' block has no picture; put it in a document",
                                 block->kind->name);
    }
    if (request->as_csv && !block->kind->has_csv) {
        return diagnostics_error(diagnostics, block->span, "a '%s' figure has no CSV form",
                                 block->kind->name);
    }
    return true;
}

static bool render(const Block *block, const Request *request, Buffer *out,
                   Diagnostics *diagnostics) {
    Progress progress = {.activity = "drawing"};
    Budget budget;
    Failure failure;
    budget_init(&budget, request->limits, &failure);
    budget.report_progress = progress_show;
    budget.progress_context = &progress;

    Arena arena = {0};
    Interpreter *interpreter = interpreter_new(&budget, diagnostics);
    FigureContext context = {.arena = &arena,
                             .interpreter = interpreter,
                             .scope = interpreter_scope(interpreter),
                             .diagnostics = diagnostics,
                             .fonts = fonts_new(),
                             .language = request->language,
                             .edition = request->edition,
                             .wants_table_scene = !request->as_csv,
                             .wants_csv = request->as_csv};
    Result result = {0};
    bool is_done = figure_run(&context, block, &result);
    if (is_done && request->as_csv) {
        buffer_add(out, result.csv);
    } else if (is_done) {
        is_done =
            result_write(&result, block->span, request->format, request->dpi, out, diagnostics);
    }
    progress_clear(&progress);
    fonts_free(context.fonts);
    interpreter_free(interpreter);
    arena_finish(&arena);
    return is_done;
}

static Status run_draw(Arguments *arguments) {
    const Request request = read_request(arguments);
    if (arguments->is_wrong) {
        return STATUS_USAGE;
    }
    Diagnostics diagnostics = {0};
    Buffer contents = {0};
    const Block *block = read_block(arguments, &request, &diagnostics);
    if (block && can_be_written(block, &request, &diagnostics) &&
        render(block, &request, &contents, &diagnostics) &&
        (!arguments->values[FLAG_STRICT] || diagnostics_harden(&diagnostics, 0))) {
        if (request.output) {
            disk_replace(request.output, &contents, &diagnostics);
        } else {
            fwrite(buffer_text(&contents), 1, contents.length, stdout);
        }
    }
    buffer_finish(&contents);
    // Standard output may be the figure, so annotations keep out of it.
    return terminal_report(&diagnostics, request.source ? stderr : NULL) ? STATUS_DONE
                                                                         : STATUS_ERROR;
}

const Command draw_command = {
    .name = "draw",
    .operands = "(KIND ITEM... [KEY=VALUE...] | FILE.sprig) -o FILE",
    .summary = "draw one figure",
    .details = "The output's extension chooses its format. 'sprig help' lists the kinds, and\n"
               "'sprig help KIND' their items and options.\n",
    .example = "sprig draw young '[5,4^2,1^3]' conjugate=yes -o young.svg\n",
    .flags = FLAG_BIT(FLAG_OUTPUT_FILE) | FLAG_BIT(FLAG_FORMAT) | FLAG_BIT(FLAG_DPI) |
             FLAG_BIT(FLAG_EDITION) | FLAG_BIT(FLAG_LANG) | FLAG_BIT(FLAG_STRICT) | LIMIT_FLAGS,
    .takes_expressions = true,
    .run = run_draw,
};
