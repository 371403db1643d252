#include "project/report.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "document/passes/passes.h"
#include "document/read/read.h"
#include "figures/block/tabular.h"
#include "lang/interpreter.h"

#include <errno.h>
#include <glib.h>

// One source being built. It points into itself, so it must not move once started.
typedef struct {
    Report *report;
    Arena arena;
    Budget budget;
    Failure failure;
    Inputs inputs;
    Document document;
    Rendering rendering;
    bool only_reads;
    size_t earlier_errors;
    size_t earlier_diagnostics;
} ReportBuild;

ReportOptions report_default_options(void) {
    ReportOptions options = {.image_format = IMAGE_SVG,
                             .dpi = DEFAULT_DPI,
                             .edition = EDITION_STUDENT,
                             .limits = budget_default_limits()};
    for (size_t i = 0; formats[i]; i++) {
        options.formats |= (unsigned)formats[i]->is_default << i;
    }
    return options;
}

void report_finish(Report *report) {
    arena_finish(&report->arena);
    *report = (Report){0};
}

Paths paths_copy(Arena *arena, Paths paths) {
    Paths copy = {0};
    for (size_t i = 0; i < paths.count; i++) {
        ARENA_PUSH(arena, &copy, arena_string(arena, paths.items[i]));
    }
    return copy;
}

static void build_start(ReportBuild *build, Report *report, const ReportOptions *options,
                        const char *source_path, const char *name, Diagnostics *diagnostics) {
    *build = (ReportBuild){.report = report,
                           .earlier_errors = diagnostics->error_count,
                           .earlier_diagnostics = diagnostics->list.count};
    budget_init(&build->budget, options->limits, &build->failure);
    const size_t extension = strlen(path_extension(name));
    const char *stem =
        arena_substring(&build->arena, name, strlen(name) - extension - (extension > 0));
    build->inputs = (Inputs){options, &build->arena, diagnostics, .source_path = source_path};
    build->document =
        (Document){options,        &build->arena,  diagnostics,
                   &build->budget, &build->inputs, interpreter_new(&build->budget, diagnostics),
                   fonts_new(),    .stem = stem};
    char *title = g_utf8_make_valid(path_name(stem), -1);
    build->rendering = (Rendering){&build->document, arena_string(&build->arena, title),
                                   .lasting = &report->arena};
    g_free(title);
    inputs_add(&build->inputs, source_path);
}

static bool build_is_clean(const ReportBuild *build) {
    return build->document.diagnostics->error_count == build->earlier_errors;
}

static bool build_finish(ReportBuild *build) {
    Report *report = build->report;
    Arena *arena = &report->arena;
    const char *lang = build->document.front.lang;
    report->title = arena_string(arena, build->rendering.title);
    report->lang = arena_string(arena, lang ? lang : "en");
    for (size_t i = 0; i < build->inputs.paths.keys.count; i++) {
        ARENA_PUSH(arena, &report->inputs,
                   arena_string(arena, build->inputs.paths.keys.items[i].bytes));
    }
    report->included = paths_copy(arena, build->inputs.included);
    report->solution_links = paths_copy(arena, build->inputs.solution_links);
    report->open_links = paths_copy(arena, build->inputs.open_links);
    if (build->document.options->strict) {
        diagnostics_harden(build->document.diagnostics, build->earlier_diagnostics);
    }
    if (build_is_clean(build)) {
        report->files = build->rendering.files;
        report->copies = build->rendering.copies;
    }
    rendering_finish(&build->rendering);
    key_table_finish(&build->inputs.paths);
    interpreter_free(build->document.interpreter);
    fonts_free(build->document.fonts);
    arena_finish(&build->arena);
    return build_is_clean(build);
}

static void set_title(ReportBuild *build, const char *title) {
    build->rendering.title = title && title[0] ? title : build->rendering.title;
}

static void build_figure(ReportBuild *build, Span saved) {
    const Document *document = &build->document;
    const ReportOptions *options = document->options;
    const Source *source = source_decode(&build->arena, document->diagnostics,
                                         build->inputs.source_path, saved.text, saved.length);
    if (!source) {
        return;
    }
    FigureContext context = document_figure_context(document);
    context.wants_table_scene = true;
    Result result = {0};
    const Block *block = block_parse_file(&build->arena, document->diagnostics, source);
    // A claim or a list of definitions is checked, but has no image.
    if (figure_run(&context, block, &result) && result.scene) {
        Buffer image = {0};
        result_write(&result, block->span, options->image_format, options->dpi, &image,
                     document->diagnostics);
        rendering_add_file(
            &build->rendering,
            arena_printf(&build->arena, ".%s", image_format_extension(options->image_format)),
            &image);
        set_title(build, result.title);
    }
}

static void set_deadline(const ReportOptions *options, double seconds) {
    if (options->set_deadline) {
        options->set_deadline(seconds);
    }
}

static void write_formats(ReportBuild *build) {
    const ReportOptions *options = build->document.options;
    bool links_figure_files = false;
    for (size_t i = 0; formats[i]; i++) {
        links_figure_files |= (options->formats & 1U << i) && formats[i]->links_figure_files;
    }
    // Asking for another format of image is asking for the files. No page can show TikZ.
    if (links_figure_files && options->image_format == IMAGE_TIKZ) {
        rendering_add_figure_files(&build->rendering, IMAGE_SVG);
    }
    if (links_figure_files || options->image_format != IMAGE_SVG) {
        rendering_add_figure_files(&build->rendering, options->image_format);
    }
    set_title(build, document_title(&build->document));
    set_deadline(options, options->limits.max_seconds);
    for (size_t i = 0; formats[i]; i++) {
        if (options->formats & 1U << i) {
            formats[i]->write(&build->rendering);
        }
    }
    set_deadline(options, 0);
}

static void build_document(ReportBuild *build, Span saved) {
    Document *document = &build->document;
    const ReportOptions *options = document->options;
    set_deadline(options, options->limits.max_seconds);
    const bool is_read = document_read(document, saved);
    set_deadline(options, 0);
    build->report->was_read = is_read;
    if (!is_read) {
        return;
    }
    if (build->only_reads) {
        document_cut_solutions(document);
        return;
    }
    for (size_t i = 0; formats[i]; i++) {
        if (formats[i]->check) {
            formats[i]->check(document);
        }
    }
    LabelTable labels = {0};
    document_number(document, &labels);
    document_number_equations(document, &labels);
    document_number_parts(document);
    document_resolve_references(document, &labels);
    label_table_finish(&labels);
    document_cut_solutions(document);
    document_cite(document);
    document_evaluate(document);
    document_check_formulas(document);
    if (build_is_clean(build)) {
        document_name_headings(document);
        budget_restart(&build->budget);
        write_formats(build);
    }
}

static void build_source(ReportBuild *build, Span saved) {
    (path_has_extension(build->inputs.source_path, "sprig") ? build_figure : build_document)(build,
                                                                                             saved);
}

bool report_build_bytes(Report *report, const ReportOptions *options, const char *source_path,
                        const char *name, const char *bytes, size_t length,
                        Diagnostics *diagnostics) {
    ReportBuild build;
    build_start(&build, report, options, source_path, name, diagnostics);
    build_source(&build, (Span){.text = bytes, .length = length});
    return build_finish(&build);
}

static bool build_file(ReportBuild *build) {
    const char *path = build->inputs.source_path;
    Diagnostics *diagnostics = build->document.diagnostics;
    Buffer bytes = {0};
    if (!inputs_may_read(&build->inputs, path)) {
        diagnostics_file_error(diagnostics, path,
                               "--safe does not follow this link out of the given paths");
    } else if (file_read(path, LIMIT_SOURCE_BYTES, &bytes)) {
        build_source(build, (Span){.text = buffer_text(&bytes), .length = bytes.length});
    } else if (errno == EFBIG) {
        diagnostics_file_error(diagnostics, path, "a source may be at most %d MiB",
                               LIMIT_SOURCE_BYTES / MEBIBYTE);
    } else {
        diagnostics_file_error(diagnostics, path, "cannot read it: %s", strerror(errno));
    }
    buffer_finish(&bytes);
    return build_finish(build);
}

bool report_build(Report *report, const ReportOptions *options, const char *source_path,
                  const char *name, Diagnostics *diagnostics) {
    ReportBuild build;
    build_start(&build, report, options, source_path, name, diagnostics);
    return build_file(&build);
}

bool report_read(Report *report, const ReportOptions *options, const char *source_path,
                 Diagnostics *diagnostics) {
    ReportBuild build;
    build_start(&build, report, options, source_path, path_name(source_path), diagnostics);
    build.only_reads = true;
    return build_file(&build);
}

static const char *shared_language(const IndexEntry *entries, size_t count) {
    const char *shared = NULL;
    for (size_t i = 0; i < count; i++) {
        if (shared && entries[i].lang && strcmp(shared, entries[i].lang) != 0) {
            return NULL;
        }
        shared = entries[i].lang ? entries[i].lang : shared;
    }
    return shared;
}

bool report_wants_index(const ReportOptions *options) {
    bool wants = false;
    for (size_t i = 0; formats[i]; i++) {
        wants |= (options->formats & 1U << i) && formats[i]->write_index;
    }
    return wants;
}

bool report_build_index(Report *report, const ReportOptions *options, const IndexEntry *entries,
                        size_t count, Diagnostics *diagnostics) {
    ReportBuild build;
    build_start(&build, report, options, "index.html", "index.html", diagnostics);
    Document *document = &build.document;
    const char *lang = document->front.lang = shared_language(entries, count);
    document->words = (Words){&build.arena, lang ? language_load(&build.arena, lang) : NULL};
    set_title(&build, words_text(document->words, "Contents"));
    document->front.title = node_new(&build.arena, NODE_PHRASE, (Span){0});
    node_append(document->front.title, node_new(&build.arena, NODE_TEXT, (Span){0}))->text =
        build.rendering.title;
    for (size_t i = 0; formats[i]; i++) {
        if (formats[i]->write_index) {
            formats[i]->write_index(&build.rendering, entries, count);
        }
    }
    return build_finish(&build);
}
