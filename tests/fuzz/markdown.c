// Builds any bytes as a document, in both editions, and checks that text with no sprig in it is
// left alone. Documents are built with --safe and no given paths, so they can read no file.
#include "base/utf8.h"
#include "document/read/gfm.h"
#include "project/report.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool holds(const char *text, size_t size, const char *part) {
    return memmem(text, size, part, strlen(part));
}

static bool is_plain(const char *text, size_t size) {
    static const char *const signs[] = {"$",     "\\",   "@",  "[!",  "!!!", "???",
                                        "class", "<!--", ") ", ")\t", ": ",  "math",
                                        ":::",   "{",    "[^", "---", ".",   "\uFEFF"};
    bool has_sign = memchr(text, '\0', size) || utf8_valid_prefix(text, size) < size;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        has_sign = has_sign || holds(text, size, signs[i]);
    }
    return !has_sign && !strcasestr(text, "sprig");
}

static void expect_untouched(const Report *report, const char *text, size_t size,
                             bool has_warnings) {
    cmark_node *root = gfm_parse(NULL, false, text, size);
    char *html = cmark_render_html(root, CMARK_OPT_FOOTNOTES | CMARK_OPT_UNSAFE, NULL);
    // A heading gains an anchor, and a tag that gets a warning is escaped.
    const bool may_differ = has_warnings || strstr(html, "<h");
    if ((!may_differ && !strstr(report->files.items[0].bytes, html)) ||
        strcmp(report->files.items[1].bytes, text) != 0) {
        abort();
    }
    free(html);
    cmark_node_free(root);
}

// A stand-in that is left in the page stands for something that was lost.
static void expect_no_stand_in(const Report *report, const char *text, size_t size) {
    for (size_t i = 0; i < report->files.count; i++) {
        if (strstr(report->files.items[i].bytes, "\u2E22") && !holds(text, size, "\u2E22") &&
            !holds(text, size, "&#") && utf8_valid_prefix(text, size) == size) {
            abort();
        }
    }
}

static void build(const char *text, size_t size, Edition edition, bool is_safe) {
    ReportOptions options = report_default_options();
    options.edition = edition;
    options.safe = is_safe;
    options.limits.max_seconds = 0.1;
    Diagnostics diagnostics = {0};
    Report report = {0};
    if (report_build_bytes(&report, &options, "/absent/a.md", "a.md", text, size, &diagnostics)) {
        expect_no_stand_in(&report, text, size);
        if (!is_safe) {
            expect_untouched(&report, text, size, diagnostics.list.count > 0);
        }
    }
    Buffer printed = {0};
    diagnostics_write(&diagnostics, false, &printed);
    buffer_finish(&printed);
    report_finish(&report);
    diagnostics_finish(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memory_new(size + 1, 1);
    memcpy(text, data, size);
    build(text, size, EDITION_STUDENT, !is_plain(text, size));
    build(text, size, EDITION_SOLUTIONS, true);
    free(text);
    return 0;
}
