#include "project/report.h"

#include "base/path.h"
#include "figures/block/tabular.h"
#include "project/document_build.h"
#include "render/answer_table.h"

#include <glib.h>

// One source, and how far its building has come.
typedef struct {
    ReportBuild *build;
    const char *path;
    const char *name;
    Span saved;
    uint32_t version_count; // known once it has been read; 0 if it has no versions
    AnswerTable answers;
} SourceBuild;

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

static void build_figure(const SourceBuild *source) {
    DocumentBuild build;
    document_build_start(&build, source->build, source->path, source->name);
    const Document *document = &build.document;
    const ReportOptions *options = document->options;
    const Source *text = source_decode(&build.arena, document->diagnostics, source->path,
                                       source->saved.text, source->saved.length);
    FigureContext context = document_figure_context(document);
    context.wants_table_scene = true;
    Result result = {0};
    const Block *block = text ? block_parse_file(&build.arena, document->diagnostics, text) : NULL;
    // A claim or a list of definitions is checked, but has no image.
    if (block && figure_run(&context, block, &result) && result.scene) {
        Buffer image = {0};
        result_write(&result, block->span, options->image_format, options->dpi, &image,
                     document->diagnostics);
        document_build_present(&build, result.title);
        rendering_add_file(
            &source->build->rendering,
            arena_printf(&build.arena, ".%s", image_format_extension(options->image_format)),
            &image);
    }
    document_build_finish(&build);
}

// Slides lay their figures out otherwise, so they have a document of their own.
static unsigned formats_of(const ReportOptions *options, bool for_slides) {
    unsigned chosen = 0;
    for (size_t i = 0; formats[i]; i++) {
        chosen |= formats[i]->is_slides == for_slides ? options->formats & 1U << i : 0;
    }
    return chosen;
}

static void write_formats(DocumentBuild *build) {
    const ReportOptions *options = &build->options;
    Rendering *rendering = &build->whole->rendering;
    bool links_figure_files = false;
    for (size_t i = 0; formats[i]; i++) {
        links_figure_files |= (options->formats & 1U << i) && formats[i]->links_figure_files;
    }
    document_build_present(build, document_title(&build->document));
    // Asking for another format of image is asking for the files. No page can show TikZ.
    if (links_figure_files && options->image_format == IMAGE_TIKZ) {
        rendering_add_figure_files(rendering, IMAGE_SVG);
    }
    if (links_figure_files || options->image_format != IMAGE_SVG) {
        rendering_add_figure_files(rendering, options->image_format);
    }
    document_build_set_deadline(build, true);
    for (size_t i = 0; formats[i]; i++) {
        if (options->formats & 1U << i) {
            formats[i]->write(rendering);
        }
    }
    document_build_set_deadline(build, false);
}

static void choose_version(SourceBuild *source, DocumentBuild *build, uint32_t version) {
    Document *document = &build->document;
    source->version_count =
        build->options.version_count ? build->options.version_count : document->front.version_count;
    if (source->version_count > 0 && build->options.chapter) {
        diagnostics_file_error(document->diagnostics, source->path,
                               "a chapter cannot have versions; take it out of the book's "
                               "'chapters', and build it by name");
    } else if (source->version_count > 0) {
        document->version = version;
        document->stem = arena_printf(&build->arena, "%s-%u", document->stem, (unsigned)version);
    }
}

static void build_version(SourceBuild *source, uint32_t version, bool for_slides, bool is_first) {
    DocumentBuild build;
    document_build_start(&build, source->build, source->path, source->name);
    build.options.formats = formats_of(&build.options, for_slides);
    build.options.is_for_slides = for_slides;
    build.options.image_format = is_first ? build.options.image_format : IMAGE_SVG;
    if (document_build_read(&build, source->saved)) {
        choose_version(source, &build, version);
        document_build_number(&build);
        if (document_build_evaluate(&build)) {
            write_formats(&build);
            if (is_first && build.document.version && build.options.edition == EDITION_SOLUTIONS) {
                answer_table_add(&source->answers, &build.document, &source->build->arena);
            }
        }
    }
    document_build_finish(&build);
}

static void build_document(SourceBuild *source) {
    ReportBuild *build = source->build;
    const bool has_slides = formats_of(build->options, true) != 0;
    const bool has_pages = !has_slides || formats_of(build->options, false) != 0;
    for (uint32_t version = 1; version <= MAX(source->version_count, 1); version++) {
        if (has_pages) {
            build_version(source, version, false, true);
        }
        if (has_slides && (!has_pages || report_build_is_clean(build))) {
            build_version(source, version, true, !has_pages);
        }
        if (!report_build_is_clean(build)) {
            if (source->version_count > 0 && !build->options->chapter) {
                diagnostics_note(build->diagnostics, "in version %u", (unsigned)version);
            }
            return;
        }
    }
    if (source->version_count > 0 && build->options->edition == EDITION_SOLUTIONS) {
        Buffer table = {0};
        answer_table_write(&source->answers, &table);
        rendering_add_path(&build->rendering,
                           arena_printf(&build->arena, "%s-answers.csv",
                                        path_without_extension(&build->arena, source->name)),
                           &table);
    }
}

static void build_source(SourceBuild *source) {
    if (path_has_extension(source->path, "sprig")) {
        build_figure(source);
    } else {
        build_document(source);
    }
}

bool report_build_bytes(Report *report, const ReportOptions *options, const char *source_path,
                        const char *name, const char *bytes, size_t length,
                        Diagnostics *diagnostics) {
    ReportBuild build;
    report_build_start(&build, report, options, diagnostics);
    build_source(
        &(SourceBuild){&build, source_path, name, .saved = {.text = bytes, .length = length}});
    return report_build_finish(&build);
}

bool report_build(Report *report, const ReportOptions *options, const char *source_path,
                  const char *name, Diagnostics *diagnostics) {
    ReportBuild build;
    DocumentBuild loader;
    Buffer bytes = {0};
    report_build_start(&build, report, options, diagnostics);
    document_build_start(&loader, &build, source_path, name);
    const bool is_loaded = document_build_load(&loader, &bytes);
    document_build_finish(&loader);
    if (is_loaded) {
        build_source(
            &(SourceBuild){&build, source_path, name,
                           .saved = {.text = buffer_text(&bytes), .length = bytes.length}});
    }
    buffer_finish(&bytes);
    return report_build_finish(&build);
}

bool report_read(Report *report, const ReportOptions *options, const char *source_path,
                 const char *name, Diagnostics *diagnostics) {
    ReportBuild whole;
    DocumentBuild build;
    Buffer bytes = {0};
    report_build_start(&whole, report, options, diagnostics);
    document_build_start(&build, &whole, source_path, name);
    const bool is_loaded = document_build_load(&build, &bytes);
    Span text = {.text = buffer_text(&bytes), .length = bytes.length};
    // A stray byte fails its chapter, but the others still need that chapter's numbers.
    g_autofree char *mended = options->chapter && strlen(text.text) == text.length
                                  ? g_utf8_make_valid(text.text, -1)
                                  : NULL;
    if (is_loaded && document_build_read(&build, mended ? span_of(mended) : text)) {
        if (options->chapter) {
            document_build_number(&build);
            report->outline = document_outline(&build.document, &build.labels, &report->arena);
        } else {
            document_cut_solutions(&build.document);
        }
    }
    document_build_finish(&build);
    buffer_finish(&bytes);
    return report_build_finish(&whole);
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
    ReportBuild whole;
    DocumentBuild build;
    report_build_start(&whole, report, options, diagnostics);
    document_build_start(&build, &whole, "index.html", "index.html");
    Document *document = &build.document;
    const char *lang = document->front.lang = shared_language(entries, count);
    document->words = (Words){&build.arena, lang ? language_load(&build.arena, lang) : NULL};
    document_build_present(&build, words_text(document->words, "Contents"));
    document->front.title = node_new(&build.arena, NODE_PHRASE, (Span){0});
    node_append(document->front.title, node_new(&build.arena, NODE_TEXT, (Span){0}))->text =
        whole.rendering.title;
    for (size_t i = 0; formats[i]; i++) {
        if (formats[i]->write_index) {
            formats[i]->write_index(&whole.rendering, entries, count);
        }
    }
    document_build_finish(&build);
    return report_build_finish(&whole);
}
