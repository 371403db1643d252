// Raw HTML: its images, the formulas and results in its text, and what must not reach the page.
#include "document/read/inline_scan.h"
#include "document/read/marker.h"
#include "document/read/solution_signs.h"
#include "document/url.h"

#include <glib.h>

static bool is_among(Span name, const char *const *names) {
    while (*names && !span_equals_ignoring_case(name, *names)) {
        names++;
    }
    return *names != NULL;
}

// Where its closing tag starts in the text; the text's length if it has none.
static size_t find_closing_tag(Span text, size_t at, Span name) {
    for (const char *open; (open = memmem(text.text + at, text.length - at, "</", 2));) {
        at = (size_t)(open - text.text) + 2;
        if (at + name.length <= text.length &&
            g_ascii_strncasecmp(text.text + at, name.text, name.length) == 0) {
            return at - 2;
        }
    }
    return text.length;
}

// A browser reads all that follows these tags as their text, until they are closed.
static bool would_swallow_page(Scan *scan, size_t at, Span name) {
    static const char *const swallowing[] = {"title",   "textarea", "style",  "xmp",       "iframe",
                                             "noembed", "noframes", "script", "plaintext", NULL};
    const Span text = scan->scanner.text;
    if (!is_among(name, swallowing) || !budget_spend(scan->document->budget, text.length)) {
        return false;
    }
    if (span_equals_ignoring_case(name, "title") || span_equals_ignoring_case(name, "plaintext")) {
        return !memmem(text.text, at, "<svg", 4) &&
               !memmem(text.text + at, text.length - at, "</svg", 5);
    }
    const Span reach = scan->within == WITHIN_HTML
                           ? span_slice(source_span(text.source), text.offset, SIZE_MAX)
                           : text;
    return find_closing_tag(reach, at, name) == reach.length;
}

// Authors jot answers down in comments, which a page's source would show.
static void cut_comment(Scan *scan, size_t start, size_t end) {
    const Span words = span_trim(span_slice(scan->scanner.text, start, end));
    if (scan->document->options->edition == EDITION_STUDENT && words.length > 0 &&
        (scan->reader->exercise_depth > 0 ||
         title_sign(span_slice(words, 0, strcspn(words.text, " :\n-"))) == TITLE_SOLUTION)) {
        scan_add(scan, NODE_CUT, start, end);
    }
}

// The position after the element, if it is a solution that is closed in this text; otherwise 0.
static size_t scan_solution(Scan *scan, size_t at, Match tag) {
    const Span text = scan->scanner.text;
    const Span opening = span_slice(text, at, tag.end);
    if (!memchr(opening.text, '=', opening.length) ||
        !regex_match(&scan->reader->regexes, "(?i)\\A<\\w[^<>]*" SOLUTION_CLASS, opening, NULL)) {
        return 0;
    }
    const char *name = span_string(scan->document->arena, tag_name(opening));
    size_t depth = 1;
    const Span closer = find_matching(span_slice(text, tag.end, text.length),
                                      arena_printf(scan->document->arena, "<%s", name),
                                      arena_printf(scan->document->arena, "</%s>", name), &depth);
    if (!closer.text) {
        return 0;
    }
    const size_t end = span_end(closer) - text.offset;
    Document *document = scan->reader->document;
    warn_solution_is_cut(document, opening);
    document->has_solutions = true;
    ARENA_PUSH(document->arena, &scan->reader->inline_solutions, span_slice(text, at, end));
    if (document->options->edition != EDITION_STUDENT) {
        return 0;
    }
    scan_add(scan, NODE_CUT, at, end);
    return end;
}

static size_t scan_tag(Scan *scan, size_t at, Match tag) {
    const size_t solution_end = scan_solution(scan, at, tag);
    if (solution_end > 0) {
        return solution_end;
    }
    if (scan->document->options->safe) {
        scan_add(scan, NODE_UNSAFE, at, tag.end);
        return tag.end;
    }
    const Span text = span_slice(scan->scanner.text, at, tag.end);
    if (span_starts_with(text, "<!--")) {
        cut_comment(scan, at + strlen("<!--"), MAX(tag.end - strlen("-->"), at + strlen("<!--")));
        return tag.end;
    }
    if (would_swallow_page(scan, at, tag_name(text))) {
        diagnostics_warning(scan->document->diagnostics, text,
                            "this tag would hide what follows it, so it is shown as text");
        diagnostics_hint(scan->document->diagnostics, "put it in backticks");
        scan_add(scan, NODE_TEXT, at, at + 1)->text = "<";
        return at + 1;
    }
    const TagUrls urls = tag_image_urls(scan->document->arena, text);
    for (size_t i = 0; i < urls.count; i++) {
        reader_add(scan->reader, scan->nodes, NODE_DESTINATION, urls.items[i]);
    }
    return tag.end;
}

size_t scan_angle(Scan *scan, size_t at) {
    const bool is_safe = scan->document->options->safe;
    Match match;
    if (match_autolink(scan->scanner.text, at, &match)) {
        if (!is_safe || url_is_safe(match.inside, false)) {
            return match.end;
        }
    } else if (match_html(&scan->scanner, at, &match)) {
        return scan_tag(scan, at, match);
    }
    if (is_safe && !g_ascii_isspace(span_at(scan->scanner.text, at + 1))) {
        scan_add(scan, NODE_UNSAFE, at, at + 1);
    }
    return at + 1;
}

// A formula cannot run across a tag.
static void scan_between_tags(const Scan *scan, size_t start, size_t end) {
    Scan inner = *scan;
    inner.scanner = (InlineScanner){
        .text = span_slice(scan->scanner.text, start, end), .starts_line = true, .is_prose = true};
    for (size_t at = 0; at < inner.scanner.text.length;) {
        at = scan_result_or_math(&inner, at);
    }
}

void inlines_scan_html(Reader *reader, Span text) {
    static const char *const verbatim[] = {"script", "style", "pre",  "code", "textarea",
                                           "svg",    "kbd",   "samp", "tt",   NULL};
    Scan scan = {reader,
                 reader->document,
                 &reader->document->body.nodes,
                 {.text = text},
                 .within = WITHIN_HTML};
    size_t start = 0;
    for (size_t at = 0; at < text.length;) {
        Match tag;
        if (text.text[at] != '<' || !match_html(&scan.scanner, at, &tag)) {
            if (span_starts_with(span_slice(text, at, text.length), "<!--")) {
                diagnostics_warning(reader->document->diagnostics, span_slice(text, at, at + 4),
                                    "this comment is never closed, so it hides what follows");
                scan_between_tags(&scan, MIN(start, at), at);
                cut_comment(&scan, at + strlen("<!--"), text.length);
                return;
            }
            at++;
            continue;
        }
        scan_between_tags(&scan, MIN(start, at), at);
        const Span name = tag_name(span_slice(text, at, tag.end));
        const bool is_in_text = at >= start;
        at = scan_tag(&scan, at, tag);
        start = is_in_text && is_among(name, verbatim) ? find_closing_tag(text, at, name)
                                                       : MAX(start, at);
    }
    scan_between_tags(&scan, start, text.length);
}
