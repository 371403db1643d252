// Offers each line of the source to the dialects, again and again until none changes any, so that
// none of them need look inside what it rewords.
#include "base/limits.h"
#include "document/read/dialects/dialect.h"
#include "document/read/marker.h"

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
    text = span_trim(text);
    rewriter->is_in_html = text.length > 0 && (rewriter->is_in_html || text.text[0] == '<');
}

void rewriter_emit(Rewriter *rewriter, size_t number, const char *margin, Span text) {
    rewriter_emit_from(rewriter, source_line_origin(rewriter->source, number), margin, text);
}

bool rewriter_knows(const Rewriter *rewriter, Span name) {
    return marker_category(rewriter->document, name) != CATEGORY_NONE || is_solution_word(name);
}

void rewriter_open(Rewriter *rewriter, const char *margin, Opening opening) {
    const Document *document = rewriter->document;
    Buffer marker = {0};
    const Category category = marker_category(document, opening.name);
    if (is_solution_word(opening.name) ||
        marker_title_is_solution(opening.title,
                                 category == CATEGORY_BOX || category == CATEGORY_NONE)) {
        marker_warn_of_solution(document, span_trim(rewriter->text));
        buffer_add(&marker, "::: {.solution");
        opening.title = (Span){0};
    } else {
        buffer_printf(&marker, "::: {.%s%.*s", category == CATEGORY_NONE ? "callout-" : "",
                      (int)opening.name.length, opening.name.text);
    }
    if (opening.id.length > 0 && marker_is_id(opening.id)) {
        buffer_printf(&marker, " #%.*s", (int)opening.id.length, opening.id.text);
    }
    if (opening.title.length > 0) {
        const bool has_quote = memchr(opening.title.text, '"', opening.title.length);
        buffer_printf(&marker, has_quote ? " name=„%.*s“" : " name=\"%.*s\"",
                      (int)opening.title.length, opening.title.text);
    }
    buffer_add_char(&marker, '}');
    rewriter_emit(rewriter, rewriter->number, margin, span_of(buffer_text(&marker)));
    buffer_finish(&marker);
}

void rewriter_close(Rewriter *rewriter, size_t number, const char *margin) {
    if (rewriter->is_in_html) {
        rewriter_emit(rewriter, number, margin, span_of(""));
    }
    rewriter_emit(rewriter, number, margin, span_of(":::"));
}

// The closer in the text that brings the depth to 0; absent if there is none.
static Span find_closer(Span text, const char *nested, const char *closer, size_t *depth) {
    for (size_t at = 0; at < text.length; at++) {
        const Span rest = span_slice(text, at, text.length);
        const bool is_word = g_ascii_isalpha(nested[strlen(nested) - 1]) &&
                             g_ascii_isalnum(span_at(rest, strlen(nested)));
        *depth +=
            !is_word && span_equals_ignoring_case(span_slice(rest, 0, strlen(nested)), nested);
        if (span_equals_ignoring_case(span_slice(rest, 0, strlen(closer)), closer) &&
            --*depth == 0) {
            return span_slice(rest, 0, strlen(closer));
        }
    }
    return (Span){0};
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
    Span end = find_closer(line, nested, closer, &depth);
    while (!end.text && last < rewriter->source->line_count &&
           budget_spend(rewriter->document->budget, line.length + 1)) {
        rewriter_inside(rewriter, ++last, margin.later, &line);
        end = find_closer(line, nested, closer, &depth);
    }
    if (!end.text && !is_solution_word(opening.name)) {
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
                taken = active[i]->read(&rewriter);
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
