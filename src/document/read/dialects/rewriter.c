// Offers each line of the source to the dialects, again and again until none changes any, so that
// none of them need look inside what it rewords.
#include "base/limits.h"
#include "document/read/dialects/dialect.h"
#include "document/read/marker.h"
#include "document/read/solution_signs.h"
#include "text/inline_scanner.h"

extern const Dialect include_dialect, alert_dialect, admonition_dialect, myst_dialect,
    latex_dialect, html_dialect, lettered_dialect;

static const Dialect *const dialects[] = {&include_dialect, &alert_dialect, &admonition_dialect,
                                          &myst_dialect,    &latex_dialect, &html_dialect,
                                          &lettered_dialect};

enum { MOST_ROUNDS = 40 };

bool rewriter_match(const Rewriter *rewriter, const char *pattern, Span text,
                    Span groups[MOST_GROUPS]) {
    return regex_match(&rewriter->reader->regexes, pattern, text, groups);
}

bool rewriter_inside(const Rewriter *rewriter, size_t number, const char *margin, Span *text) {
    const Span line = source_line(rewriter->source, number);
    size_t at = 0;
    size_t column = 0;
    size_t wanted = 0;
    bool is_inside = true;
    for (; *margin && is_inside; margin++) {
        if (*margin == '>') {
            at += strspn(line.text + at, " \t");
            is_inside = span_at(line, at) == '>';
            column = wanted = ++at;
            continue;
        }
        wanted += *margin == '\t' ? TAB_STOP - wanted % TAB_STOP : 1;
        for (; column < wanted && at < line.length && strchr(" \t", line.text[at]); at++) {
            column += line.text[at] == '\t' ? TAB_STOP - column % TAB_STOP : 1;
        }
        // The space after a quote mark may be left out.
        is_inside = column >= wanted || at == line.length || (at > 0 && line.text[at - 1] == '>');
    }
    *text = is_inside ? span_slice(line, at, line.length) : line;
    return is_inside;
}

bool rewriter_is_lazy(const Rewriter *rewriter, Span previous, Span line) {
    return span_trim(previous).length > 0 && span_trim(line).length > 0 &&
           !rewriter_match(rewriter, "^\\s*(?:```|~~~|:::|#+ )", previous, NULL) &&
           !rewriter_match(
               rewriter, "^\\s*(?:```|~~~|:::|#+ |[-+*] |\\d+[.)] |---|\\*\\*\\*|>|!!!|\\?\\?\\?)",
               line, NULL);
}

void rewriter_emit_from(Rewriter *rewriter, Span origin, const char *margin, Span text) {
    buffer_add(&rewriter->out, rewriter->origins.count > 0 ? "\n" : "");
    buffer_add(&rewriter->out, margin);
    buffer_add_bytes(&rewriter->out, text.text, text.length);
    ARENA_PUSH(rewriter->document->arena, &rewriter->origins, origin);
    ARENA_PUSH(rewriter->document->arena, &rewriter->inside, text);
}

void rewriter_emit(Rewriter *rewriter, size_t number, const char *margin, Span text) {
    rewriter_emit_from(rewriter, source_line_origin(rewriter->source, number), margin, text);
}

bool rewriter_knows(const Rewriter *rewriter, Span name) {
    return marker_category(rewriter->document, name) != CATEGORY_NONE || is_solution_name(name);
}

void rewriter_open(Rewriter *rewriter, const char *margin, Opening opening) {
    const Document *document = rewriter->document;
    Buffer marker = {0};
    const Category category = marker_category(document, opening.name);
    const bool is_box = category == CATEGORY_BOX || category == CATEGORY_NONE;
    rewriter->is_solution = is_solution_name(opening.name) ||
                            (title_sign(opening.title) == TITLE_SOLUTION &&
                             (is_box || category == CATEGORY_PROOF ||
                              category == CATEGORY_EXAMPLE || category == CATEGORY_HINT));
    if (rewriter->is_solution) {
        warn_solution_is_cut(document, span_trim(rewriter->text));
        buffer_add(&marker, "::: {.solution");
    } else {
        buffer_printf(&marker, "::: {.%s%.*s%s", category == CATEGORY_NONE ? "callout-" : "",
                      (int)opening.name.length, opening.name.text,
                      opening.is_unnumbered ? " .unnumbered" : "");
    }
    if (opening.id.length > 0 && marker_is_id(opening.id)) {
        buffer_printf(&marker, " #%.*s", (int)opening.id.length, opening.id.text);
    }
    // A title is not Markdown, and is bold already.
    Span title = rewriter->is_solution ? (Span){0} : opening.title;
    while (title.length > 2 && strchr("*_", title.text[0]) &&
           title.text[title.length - 1] == title.text[0]) {
        title = span_slice(title, 1, title.length - 1);
    }
    if (title.length > 0) {
        buffer_printf(&marker, " name=⟦%.*s⟧", (int)title.length, title.text);
    }
    buffer_add_char(&marker, '}');
    rewriter_emit(rewriter, rewriter->number, margin, span_of(buffer_text(&marker)));
    rewriter->inside.count = 0;
    buffer_finish(&marker);
}

// A quote or an indentation would have ended an open fence or raw HTML, which a marker cannot.
void rewriter_close(Rewriter *rewriter, size_t number, const char *margin) {
    LineReader *lines = line_reader_new();
    bool is_html = false;
    for (size_t i = 0; i < rewriter->inside.count; i++) {
        is_html = !line_is_too_wide(rewriter->inside.items[i]) &&
                  line_reader_feed(lines, rewriter->inside.items[i]).kind == LINE_HTML;
    }
    if (is_html) {
        line_reader_feed(lines, span_of(""));
        rewriter_emit(rewriter, number, margin, span_of(""));
    }
    rewriter->cannot_close =
        line_reader_feed(lines, span_of(":::")).kind != LINE_MARKER && !rewriter->is_solution;
    line_reader_free(lines);
    rewriter_emit(rewriter, number, margin, span_of(":::"));
}

static void emit_unless_blank(Rewriter *rewriter, size_t number, const char *margin, Span text) {
    if (span_trim(text).length > 0) {
        rewriter_emit(rewriter, number, margin, span_trim(text));
    }
}

// LaTeX and HTML indent freely, which Markdown would take for code.
static void emit_unindented(Rewriter *rewriter, size_t first, size_t end) {
    const char *margin = rewriter->margin.later;
    size_t least = SIZE_MAX;
    Span text;
    for (size_t number = first; number < end; number++) {
        rewriter_inside(rewriter, number, margin, &text);
        least = span_trim(text).length > 0 ? MIN(least, strspn(text.text, " \t")) : least;
    }
    for (size_t number = first; number < end; number++) {
        rewriter_inside(rewriter, number, margin, &text);
        rewriter_emit(rewriter, number, margin, span_slice(text, least, text.length));
    }
}

size_t rewriter_wrap(Rewriter *rewriter, Span opener, Opening opening, const char *nested,
                     const char *closer) {
    const Margin margin = rewriter->margin;
    const Span text = rewriter->text;
    const Span first = span_slice(text, span_end(opener) - text.offset, text.length);
    size_t depth = 1;
    size_t last = rewriter->number;
    Span line = first;
    Span end = find_matching(line, nested, closer, &depth);
    while (!end.text && last < rewriter->source->line_count &&
           budget_spend(rewriter->document->budget, line.length + 1)) {
        rewriter_inside(rewriter, ++last, margin.later, &line);
        end = find_matching(line, nested, closer, &depth);
    }
    if (!end.text && !(is_solution_name(opening.name) && span_trim(text).offset == opener.offset)) {
        return 0;
    }
    const Span before = span_slice(text, 0, opener.offset - text.offset);
    const bool is_inside_block = span_trim(before).length > 0 || !rewriter->line.starts_block;
    emit_unless_blank(rewriter, rewriter->number,
                      rewriter->line.starts_block ? margin.first : margin.later, before);
    if (is_inside_block) {
        rewriter_emit(rewriter, rewriter->number, margin.later, span_of(""));
    }
    rewriter_open(rewriter, is_inside_block ? margin.later : margin.first, opening);
    if (last > rewriter->number) {
        emit_unless_blank(rewriter, rewriter->number, margin.later, first);
        emit_unindented(rewriter, rewriter->number + 1, last);
    }
    if (end.text) {
        emit_unless_blank(rewriter, last, margin.later,
                          span_slice(line, 0, end.offset - line.offset));
        rewriter_close(rewriter, last, margin.later);
        line = span_slice(line, span_end(end) - line.offset, line.length);
    }
    emit_unless_blank(rewriter, last, margin.later, line);
    return last - rewriter->number + 1;
}

static void take_line(Rewriter *rewriter, LineReader *lines, size_t number) {
    const Span text = source_line(rewriter->source, number);
    rewriter->number = number;
    rewriter->line = line_reader_feed(lines, text);
    const bool has_margin = rewriter->line.starts_block || rewriter->line.kind == LINE_TEXT;
    if (has_margin) {
        rewriter->margin =
            margin_of(rewriter->document->arena, span_slice(text, 0, rewriter->line.margin));
        rewriter->text = span_slice(text, rewriter->line.margin, text.length);
    } else {
        rewriter_inside(rewriter, number, rewriter->margin.later, &rewriter->text);
    }
    rewriter->block = rewriter->line.starts_block ? rewriter->text : rewriter->block;
}

static size_t offer_line(Rewriter *rewriter, const Dialect *dialect) {
    const size_t length = rewriter->out.length;
    const size_t count = rewriter->origins.count;
    rewriter->cannot_close = false;
    rewriter->inside.count = 0;
    const size_t taken = dialect->read(rewriter);
    if (!rewriter->cannot_close) {
        return taken;
    }
    diagnostics_warning(
        rewriter->document->diagnostics, rewriter->text,
        "a code fence or raw HTML in this box is never closed, so it stays as it is written");
    buffer_truncate(&rewriter->out, length);
    rewriter->origins.count = count;
    return 0;
}

// NULL if nothing changed.
static const Source *rewrite_once(Reader *reader, const Dialect *const *active, size_t count) {
    Document *document = reader->document;
    Rewriter rewriter = {.reader = reader,
                         .document = document,
                         .source = document->source,
                         .margin = {.first = "", .later = ""}};
    LineReader *lines = line_reader_new();
    bool has_changed = false;
    size_t taken = 0;
    for (size_t number = 1; number <= rewriter.source->line_count; number++) {
        const Span text = source_line(rewriter.source, number);
        if (text.offset >= document->front.length && !line_is_too_wide(text)) {
            take_line(&rewriter, lines, number);
            const bool may_change = rewriter.out.length <= LIMIT_SOURCE_BYTES &&
                                    budget_spend(document->budget, text.length + 1);
            for (size_t i = 0; i < count && taken == 0 && may_change; i++) {
                taken = offer_line(&rewriter, active[i]);
            }
        }
        has_changed |= taken > 0;
        if (taken > 0) {
            taken--;
        } else {
            rewriter_emit(&rewriter, number, "", text);
        }
    }
    line_reader_free(lines);
    const Source *source =
        has_changed ? source_from_lines(document->arena, rewriter.source->path,
                                        buffer_text(&rewriter.out), rewriter.origins.items)
                    : NULL;
    buffer_finish(&rewriter.out);
    return source;
}

bool dialects_read(Reader *reader) {
    Document *document = reader->document;
    for (size_t round = 0; round < MOST_ROUNDS; round++) {
        const Dialect *active[COUNT_OF(dialects)];
        size_t count = 0;
        for (size_t i = 0; i < COUNT_OF(dialects); i++) {
            if (regex_match(&reader->regexes, dialects[i]->sign, source_span(document->source),
                            NULL)) {
                active[count++] = dialects[i];
            }
        }
        const Source *source = count > 0 ? rewrite_once(reader, active, count) : NULL;
        const char *failure = failure_message(document->budget->failure);
        if (failure) {
            return diagnostics_file_error(document->diagnostics, document->source->path, "%s",
                                          failure);
        }
        if (!source) {
            return true;
        }
        if (source->length > LIMIT_SOURCE_BYTES) {
            return diagnostics_file_error(document->diagnostics, source->path,
                                          "with what it includes, this is over the limit of %d MiB",
                                          LIMIT_SOURCE_BYTES / MEBIBYTE);
        }
        document->source = source;
    }
    return diagnostics_file_error(document->diagnostics, document->source->path,
                                  "includes and boxes are nested more than %d deep",
                                  MOST_ROUNDS - 1);
}
