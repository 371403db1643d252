#include "support/built_report.h"

#include <cmark-gfm-core-extensions.h>
#include <glib.h>
#include <stdio.h>

// Criterion runs each test in a process of its own.
static Scratch scratch;
static VECTOR(Report) reports;

Scratch *report_scratch(void) {
    if (!scratch.path) {
        scratch = scratch_new();
    }
    return &scratch;
}

void reports_finish(void) {
    for (size_t i = 0; i < reports.count; i++) {
        report_finish(&reports.items[i]);
    }
    free(reports.items);
    scratch_finish(report_scratch());
}

unsigned format_bit(const char *name) {
    for (size_t i = 0; formats[i]; i++) {
        if (strcmp(formats[i]->name, name) == 0) {
            return 1U << i;
        }
    }
    return 0;
}

const char *repeated(const char *text, size_t count) {
    Buffer out = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add(&out, text);
    }
    return buffer_into_arena(&out, &report_scratch()->arena);
}

const char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(&report_scratch()->arena, format, arguments);
    va_end(arguments);
    return text;
}

const ReportFile *built_file(const Built *built, const char *path) {
    for (size_t i = 0; i < built->report.files.count; i++) {
        if (strcmp(built->report.files.items[i].path, path) == 0) {
            return &built->report.files.items[i];
        }
    }
    return NULL;
}

const ReportCopy *built_copy(const Built *built, const char *path) {
    for (size_t i = 0; i < built->report.copies.count; i++) {
        if (strcmp(built->report.copies.items[i].path, path) == 0) {
            return &built->report.copies.items[i];
        }
    }
    return NULL;
}

const char *built_everything(const Built *built) {
    Buffer out = {0};
    for (size_t i = 0; i < built->report.files.count; i++) {
        const ReportFile *file = &built->report.files.items[i];
        buffer_printf(&out, "%s\n%s\n", file->path, file->bytes);
    }
    for (size_t i = 0; i < built->report.copies.count; i++) {
        buffer_printf(&out, "%s\n", built->report.copies.items[i].path);
    }
    return buffer_into_arena(&out, &report_scratch()->arena);
}

static const char *printed(Diagnostics *diagnostics, const char *folder) {
    Buffer out = {0};
    diagnostics_sort(diagnostics);
    diagnostics_write(diagnostics, false, &out);
    GString *text = g_string_new(buffer_text(&out));
    g_string_replace(text, formatted("%s/", folder), "", 0);
    const char *errors = formatted("%s", text->str);
    g_string_free(text, TRUE);
    buffer_finish(&out);
    return errors;
}

static const char *output_text(const Built *built, const char *name, const char *extension) {
    const ReportFile *file =
        built_file(built, formatted("%.*s.%s", (int)strcspn(name, "."), name, extension));
    return file ? file->bytes : "";
}

Built build_named(ReportOptions options, const char *name, const char *bytes, size_t length) {
    const char *folder = formatted("%s/docs", report_scratch()->path);
    const char *path = formatted("%s/%s", folder, name);
    scratch_write(&scratch, formatted("docs/%s", name), "");
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
    options.safe_roots = &folder;
    options.safe_root_count = 1;

    Diagnostics diagnostics = {0};
    Built built = {0};
    built.succeeded = report_build(&built.report, &options, path, name, &diagnostics);
    VECTOR_PUSH(&reports, built.report);
    built.errors = printed(&diagnostics, folder);
    diagnostics_finish(&diagnostics);
    built.page = output_text(&built, name, "html");
    built.markdown = output_text(&built, name, "md");
    const char *start = strstr(built.page, "<main>\n");
    const char *end = g_strrstr(built.page, "</main>");
    start = start ? start + strlen("<main>\n") : NULL;
    built.body = start && end ? formatted("%.*s", (int)(end - start), start) : "";
    return built;
}

Built build_with(ReportOptions options, const char *text) {
    return build_named(options, "a.md", text, strlen(text));
}

Built build_text(const char *text) {
    return build_with(report_default_options(), text);
}

Built build_solutions(const char *text) {
    ReportOptions options = report_default_options();
    options.edition = EDITION_SOLUTIONS;
    return build_with(options, text);
}

Built build_safely(const char *text) {
    ReportOptions options = report_default_options();
    options.safe = true;
    return build_with(options, text);
}

const char *reference_html(const char *markdown) {
    static const char *const extensions[] = {"table", "strikethrough", "autolink", "tasklist"};
    const int options = CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES;
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(options);
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(extensions[i]));
    }
    cmark_parser_feed(parser, markdown, strlen(markdown));
    cmark_node *root = cmark_parser_finish(parser);
    char *html = cmark_render_html(root, options, cmark_parser_get_syntax_extensions(parser));
    const char *copy = formatted("%s", html);
    free(html);
    cmark_node_free(root);
    cmark_parser_free(parser);
    return copy;
}
