// The files that belong to a book rather than to a chapter. Their document is an empty one, with
// the book's settings for its front matter.
#include "project/document_build.h"

static bool start_cover(DocumentBuild *cover, ReportBuild *whole, const char *stem) {
    document_build_start(cover, whole, whole->options->book->source->path,
                         arena_printf(&whole->arena, "%s.md", stem));
    if (!document_build_read(cover, span_of(""))) {
        return false;
    }
    document_build_number(cover);
    return document_build_evaluate(cover);
}

static void present_cover(DocumentBuild *cover) {
    const char *title = document_title(&cover->document);
    document_build_present(cover, title[0] ? title : words_text(cover->document.words, "Contents"));
}

bool report_build_cover(Report *report, const ReportOptions *options, Diagnostics *diagnostics) {
    ReportBuild whole;
    DocumentBuild cover;
    report_build_start(&whole, report, options, diagnostics);
    if (start_cover(&cover, &whole, options->book->cover_stem)) {
        present_cover(&cover);
        for (size_t i = 0; formats[i]; i++) {
            if (options->formats & 1U << i && formats[i]->write_cover) {
                formats[i]->write_cover(&whole.rendering);
            }
        }
    }
    document_build_finish(&cover);
    return report_build_finish(&whole);
}

bool report_wants_whole_book(const ReportOptions *options) {
    bool wants = false;
    for (size_t i = 0; formats[i]; i++) {
        wants |= (options->formats & 1U << i) && formats[i]->write_book;
    }
    return wants;
}

static bool build_chapter(DocumentBuild *build, ReportBuild *whole, const Chapter *chapter) {
    document_build_start(build, whole, chapter->path, chapter->name);
    build->options.chapter = chapter;
    Buffer bytes = {0};
    const bool is_loaded = document_build_load(build, &bytes);
    const size_t length = bytes.length;
    const Span saved = {.text = buffer_into_arena(&bytes, &build->arena), .length = length};
    if (!is_loaded || !document_build_read(build, saved)) {
        return false;
    }
    document_build_number(build);
    return document_build_evaluate(build);
}

bool report_build_whole_book(Report *report, const ReportOptions *options,
                             Diagnostics *diagnostics) {
    const Book *book = options->book;
    ReportBuild whole;
    DocumentBuild cover;
    report_build_start(&whole, report, options, diagnostics);
    DocumentBuild *builds = ARENA_ARRAY(&whole.arena, DocumentBuild, book->chapters.count);
    Documents chapters = {0};
    bool is_built = start_cover(&cover, &whole, book->whole_stem);
    for (size_t i = 0; is_built && i < book->chapters.count; i++) {
        is_built = build_chapter(&builds[i], &whole, &book->chapters.items[i]);
        ARENA_PUSH(&whole.arena, &chapters, &builds[i].document);
    }
    present_cover(&cover);
    for (size_t i = 0; is_built && formats[i]; i++) {
        if (options->formats & 1U << i && formats[i]->write_book) {
            formats[i]->write_book(&whole.rendering, chapters);
        }
    }
    document_build_finish(&cover);
    for (size_t i = 0; i < chapters.count; i++) {
        document_build_finish(&builds[i]);
    }
    // Each chapter's own job knows where its links start from.
    report->solution_links.count = report->open_links.count = 0;
    return report_build_finish(&whole);
}
