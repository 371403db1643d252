#include "project/document_build.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "document/read/read.h"
#include "lang/interpreter.h"

#include <errno.h>
#include <glib.h>

void report_build_start(ReportBuild *build, Report *report, const ReportOptions *options,
                        Diagnostics *diagnostics) {
    *build = (ReportBuild){report,
                           options,
                           diagnostics,
                           .fonts = fonts_new(),
                           .rendering = {.lasting = &report->arena},
                           .earlier_errors = diagnostics->error_count,
                           .earlier_diagnostics = diagnostics->list.count};
    budget_init(&build->budget, options->limits, &build->failure);
}

bool report_build_is_clean(const ReportBuild *build) {
    return build->diagnostics->error_count == build->earlier_errors;
}

bool report_build_finish(ReportBuild *build) {
    if (build->options->strict) {
        diagnostics_harden(build->diagnostics, build->earlier_diagnostics);
    }
    if (report_build_is_clean(build)) {
        build->report->files = build->rendering.files;
        build->report->copies = build->rendering.copies;
    }
    rendering_finish(&build->rendering);
    formula_check_finish(&build->formulas);
    key_table_finish(&build->listed);
    fonts_free(build->fonts);
    arena_finish(&build->arena);
    return report_build_is_clean(build);
}

void document_build_start(DocumentBuild *build, ReportBuild *whole, const char *path,
                          const char *name) {
    *build = (DocumentBuild){whole, .options = *whole->options};
    Arena *arena = &build->arena;
    build->inputs = (Inputs){&build->options, arena, whole->diagnostics, .source_path = path};
    build->document =
        (Document){&build->options,    arena,
                   whole->diagnostics, &whole->budget,
                   &build->inputs,     interpreter_new(&whole->budget, whole->diagnostics),
                   whole->fonts,       .stem = path_without_extension(arena, name)};
    inputs_add(&build->inputs, path);
    if (build->options.book) {
        inputs_add(&build->inputs, build->options.book->source->path);
    }
}

bool document_build_load(DocumentBuild *build, Buffer *bytes) {
    const char *path = build->inputs.source_path;
    Diagnostics *diagnostics = build->whole->diagnostics;
    if (!inputs_may_read(&build->inputs, path)) {
        return diagnostics_file_error(diagnostics, path,
                                      "--safe does not follow this link out of the given paths");
    }
    return file_read(path, LIMIT_SOURCE_BYTES, bytes) ||
           (errno == EFBIG
                ? diagnostics_file_error(diagnostics, path, "a source may be at most %d MiB",
                                         LIMIT_SOURCE_BYTES / MEBIBYTE)
                : diagnostics_file_error(diagnostics, path, "cannot read it: %s", strerror(errno)));
}

void document_build_set_deadline(const DocumentBuild *build, bool is_set) {
    if (build->options.set_deadline) {
        build->options.set_deadline(is_set ? build->options.limits.max_seconds : 0);
    }
}

bool document_build_read(DocumentBuild *build, Span saved) {
    budget_restart(&build->whole->budget);
    document_build_set_deadline(build, true);
    const bool is_read = document_read(&build->document, saved);
    document_build_set_deadline(build, false);
    build->whole->report->was_read = is_read;
    return is_read;
}

void document_build_number(DocumentBuild *build) {
    Document *document = &build->document;
    build->labels.chapter = build->options.chapter ? document : NULL;
    document_number(document, &build->labels);
    document_number_equations(document, &build->labels);
    document_number_parts(document);
    document_resolve_references(document, &build->labels);
    document_cut_solutions(document);
}

bool document_build_evaluate(DocumentBuild *build) {
    Document *document = &build->document;
    for (size_t i = 0; formats[i]; i++) {
        if (formats[i]->check) {
            formats[i]->check(document);
        }
    }
    document_cite(document);
    document_evaluate(document);
    document_check_formulas(document, &build->whole->formulas);
    if (!report_build_is_clean(build->whole)) {
        return false;
    }
    document_name_headings(document);
    budget_restart(&build->whole->budget);
    return true;
}

void document_build_present(DocumentBuild *build, const char *title) {
    Report *report = build->whole->report;
    const char *lang = build->document.front.lang;
    g_autofree char *name = g_utf8_make_valid(path_name(build->document.stem), -1);
    title = arena_string(&report->arena, title && title[0] ? title : name);
    if (!report->title) {
        report->title = title;
        report->lang = arena_string(&report->arena, lang ? lang : "en");
    }
    rendering_set_document(&build->whole->rendering, &build->document, title);
}

static void list_once(ReportBuild *build, Paths *list, const char *path) {
    g_autofree char *key = g_strdup_printf("%p %s", (void *)list, path);
    bool is_new = false;
    key_table_add(&build->listed, key, strlen(key), &is_new);
    if (is_new) {
        ARENA_PUSH(&build->report->arena, list, arena_string(&build->report->arena, path));
    }
}

static void list_all(ReportBuild *build, Paths *list, Paths paths) {
    for (size_t i = 0; i < paths.count; i++) {
        list_once(build, list, paths.items[i]);
    }
}

void document_build_finish(DocumentBuild *build) {
    ReportBuild *whole = build->whole;
    Report *report = whole->report;
    const Inputs *inputs = &build->inputs;
    for (size_t i = 0; i < inputs->paths.keys.count; i++) {
        list_once(whole, &report->inputs, inputs->paths.keys.items[i].bytes);
    }
    list_all(whole, &report->included, inputs->included);
    list_all(whole, &report->solution_links, inputs->solution_links);
    list_all(whole, &report->open_links, inputs->open_links);
    list_all(whole, &report->sought_ids, inputs->sought_ids);
    list_all(whole, &report->used_settings, inputs->used_settings);
    label_table_finish(&build->labels);
    key_table_finish(&build->inputs.paths);
    interpreter_free(build->document.interpreter);
    arena_finish(&build->arena);
}
