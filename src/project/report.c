#include "project/report.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/path.h"
#include "document/passes/passes.h"
#include "render/html/page.h"
#include "render/text.h"
#include "render/writers.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

ReportOptions report_default_options(void) {
    return (ReportOptions){
        .targets = TARGET_HTML | TARGET_MARKDOWN,
        .format = IMAGE_SVG,
        .dpi = DEFAULT_DPI,
        .edition = EDITION_STUDENT,
        .limits = budget_default_limits(),
    };
}

void report_finish(Report *report) {
    arena_finish(&report->arena);
    *report = (Report){0};
}

static void add_output(Build *build, const char *extension, Buffer *contents, bool needs_printing) {
    build_add_file(build, arena_printf(build->arena, "%s.%s", build->stem, extension), contents,
                   needs_printing);
    buffer_finish(contents);
}

static void set_title(Build *build, const char *title) {
    if (title && title[0]) {
        build->report->title = arena_string(&build->report->arena, title);
    }
}

static void build_figure(Build *build, const Source *source) {
    const Block *block = block_parse_file(build->arena, build->diagnostics, source);
    FigureContext context = build_start_figures(build, build->arena);
    context.wants_table_scene = true;
    Result result = {0};
    // A claim or a list of definitions is checked, but has no image.
    if (figure_run(&context, block, &result) && result.scene) {
        Buffer image = {0};
        scene_write(result.scene, build->options->format, build->options->dpi, &image,
                    build->diagnostics);
        add_output(build, image_format_name(build->options->format), &image, false);
        set_title(build, result.title);
    }
    build_finish_figures(&context);
}

static void add_page(Page page, const Buffer *body, bool is_for_printing) {
    Buffer html = {0};
    page.is_for_printing = is_for_printing;
    page_write(&page, body, &html);
    add_output(page.build, is_for_printing ? "pdf" : "html", &html, is_for_printing);
}

static void write_document(Document *document, PageDesign design, Span original) {
    Build *build = document->build;
    unsigned targets = build->options->targets;
    bool embeds = targets & TARGET_HTML ? build->options->embed : targets & TARGET_PDF;
    Buffer body = {0};
    html_write_body(document, embeds, &body);
    set_title(build, document->first_heading);
    set_title(build, text_of_passage(build->arena, &document->front.title, WRITING_PLAIN));
    Page page = {
        .build = build,
        .front = &document->front,
        .design = design,
        .title = build->report->title,
        .first_math = document->first_math,
        .span = span_slice(source_span(document->source), 0, 0),
        .embeds = embeds,
    };
    if (targets & TARGET_HTML) {
        add_page(page, &body, false);
    }
    if (targets & TARGET_MARKDOWN) {
        Buffer markdown = {0};
        markdown_write(document, original, &markdown);
        add_output(build, "md", &markdown, false);
    }
    if ((targets & TARGET_PDF) && !embeds) {
        page.embeds = true;
        buffer_truncate(&body, 0);
        html_write_body(document, true, &body);
    }
    if (targets & TARGET_PDF) {
        add_page(page, &body, true);
    }
    buffer_finish(&body);
}

static void set_deadline(const Build *build, bool is_set) {
    if (build->options->set_deadline) {
        build->options->set_deadline(is_set ? build->options->limits.max_seconds : 0);
    }
}

static void build_document(Build *build, const Source *source, Span original) {
    size_t errors = build->diagnostics->error_count;
    Document document = {.build = build, .source = source};
    front_matter_parse(&document);
    if (document.front.lang) {
        build->report->lang = arena_string(&build->report->arena, document.front.lang);
    }
    PageDesign design = page_design_read(build, &document.front);
    set_deadline(build, true);
    bool is_parsed = body_parse(&document);
    set_deadline(build, false);
    if (!is_parsed) {
        return;
    }
    Ranges private_definitions = solutions_mark(&document);
    document_number(&document);
    if (build->options->edition == EDITION_STUDENT) {
        solutions_cut(&document, private_definitions);
    }
    document_evaluate(&document);
    if (build->diagnostics->error_count == errors) {
        budget_restart(build->budget);
        set_deadline(build, true);
        write_document(&document, design, original);
        set_deadline(build, false);
    }
}

// A build with what it points to, which must not move once started.
typedef struct {
    Build build;
    Arena arena;
    Budget budget;
    Failure failure;
    size_t earlier_errors;
} Job;

static Build *job_start(Job *job, Report *report, const ReportOptions *options,
                        const char *source_path, const char *name, Diagnostics *diagnostics) {
    *job = (Job){.earlier_errors = diagnostics->error_count};
    budget_init(&job->budget, options->limits, &job->failure);
    size_t extension = strlen(path_extension(name));
    job->build = (Build){
        .report = report,
        .options = options,
        .diagnostics = diagnostics,
        .arena = &job->arena,
        .budget = &job->budget,
        .source_path = source_path,
        .stem = arena_substring(&job->arena, name, strlen(name) - extension - (extension > 0)),
        .words = {.arena = &job->arena},
    };
    report->lang = "en";
    char *title = g_utf8_make_valid(path_name(job->build.stem), -1);
    report->title = arena_string(&report->arena, title);
    g_free(title);
    return &job->build;
}

static bool job_finish(Job *job) {
    bool succeeded = job->build.diagnostics->error_count == job->earlier_errors;
    if (!succeeded) {
        job->build.report->files.count = 0;
        job->build.report->copies.count = 0;
    }
    build_finish(&job->build);
    arena_finish(&job->arena);
    return succeeded;
}

static void build_source(Build *build, const char *bytes, size_t length) {
    const Source *source =
        source_decode(build->arena, build->diagnostics, build->source_path, bytes, length);
    if (source && path_has_extension(build->source_path, "sprig")) {
        build_figure(build, source);
    } else if (source) {
        build_document(build, source, (Span){.text = bytes, .length = length});
    }
}

bool report_build_bytes(Report *report, const ReportOptions *options, const char *source_path,
                        const char *name, const char *bytes, size_t length,
                        Diagnostics *diagnostics) {
    Job job;
    Build *build = job_start(&job, report, options, source_path, name, diagnostics);
    build_add_input(build, source_path);
    build_source(build, bytes, length);
    return job_finish(&job);
}

bool report_build(Report *report, const ReportOptions *options, const char *source_path,
                  const char *name, Diagnostics *diagnostics) {
    Job job;
    Build *build = job_start(&job, report, options, source_path, name, diagnostics);
    build_add_input(build, source_path);
    Buffer bytes = {0};
    if (!build_may_read(build, source_path)) {
        diagnostics_file_error(diagnostics, source_path,
                               "--safe does not follow this link out of the given paths");
    } else if (file_read(source_path, LIMIT_SOURCE_BYTES, &bytes)) {
        build_source(build, buffer_text(&bytes), bytes.length);
    } else if (errno == EFBIG) {
        diagnostics_file_error(diagnostics, source_path, "a source may be at most 16 MiB");
    } else {
        diagnostics_file_error(diagnostics, source_path, "cannot read it: %s", strerror(errno));
    }
    buffer_finish(&bytes);
    return job_finish(&job);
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

bool report_build_index(Report *report, const ReportOptions *options, const IndexEntry *entries,
                        size_t count, Diagnostics *diagnostics) {
    Job job;
    Build *build = job_start(&job, report, options, "index.html", "index.html", diagnostics);
    FrontMatter front = {.lang = shared_language(entries, count)};
    build->words.language = front.lang ? language_load(build->arena, front.lang) : NULL;
    set_title(build, words_text(build->words, "Contents"));
    front.title.span = (Span){.text = report->title, .length = strlen(report->title)};
    Buffer body = {0};
    buffer_add(&body, "<ul class=\"index\">\n");
    for (size_t i = 0; i < count; i++) {
        char *path = g_utf8_make_valid(entries[i].path, -1);
        buffer_printf(&body, "<li><a href=\"%s\">%s</a> <span class=\"path\">%s</span></li>\n",
                      path_as_url(build->arena, entries[i].path),
                      text_escape(build->arena, entries[i].title, WRITING_HTML),
                      text_escape(build->arena, path, WRITING_HTML));
        g_free(path);
    }
    buffer_add(&body, "</ul>\n");
    add_page(
        (Page){.build = build, .front = &front, .title = report->title, .embeds = options->embed},
        &body, false);
    buffer_finish(&body);
    return job_finish(&job);
}
