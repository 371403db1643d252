#include "render/html/placeholders.h"

#include "base/digest.h"
#include "render/text.h"

#include <string.h>

// Punctuation, as the dollars and backticks were, so that emphasis beside a token is unchanged.
#define TOKEN_OPEN "\u2E22"
#define TOKEN_CLOSE "\u2E23"

enum { TALLEST_UNSPLIT_ROWS = 25 };

typedef struct {
    Placeholders *placeholders;
    Arena *arena;
    Buffer *out;
} Writer;

static void write_token(const Writer *writer, Placeholder placeholder) {
    Placeholders *placeholders = writer->placeholders;
    buffer_printf(writer->out, "%s%zu" TOKEN_CLOSE, placeholders->token_start,
                  placeholders->list.count);
    ARENA_PUSH(writer->arena, &placeholders->list, placeholder);
}

static void write_caption(const Writer *writer, const Passage *line) {
    Span text = line->span;
    size_t at = 0;
    for (size_t i = 0; i < line->additions.count; i++) {
        Addition *addition = line->additions.items[i];
        if (!addition_is_ordinary(addition)) {
            text_write(text.text + at, addition->span.offset - text.offset - at, WRITING_PLAIN,
                       writer->out);
            write_token(writer, (Placeholder){PLACEHOLDER_INLINE, addition, NULL});
            at = span_end(addition->span) - text.offset;
        }
    }
    text_write(text.text + at, text.length - at, WRITING_PLAIN, writer->out);
}

// `lines` may be NULL.
static void write_part(const Writer *writer, Addition *addition, const char *before,
                       const Passages *lines, const char *after) {
    buffer_add(writer->out, "###### ");
    write_token(writer, (Placeholder){PLACEHOLDER_BLOCK_START, addition, before});
    for (size_t i = 0; lines && i < lines->count; i++) {
        buffer_add(writer->out, i > 0 ? " " : "");
        write_caption(writer, &lines->items[i]);
    }
    write_token(writer, (Placeholder){PLACEHOLDER_BLOCK_END, addition, after});
}

// Ids hold nothing that would need escaping.
static const char *id_attribute(Arena *arena, const Label *label) {
    return label->id ? arena_printf(arena, " id=\"%s\"", label->id) : "";
}

static const char *label_html(Arena *arena, const Label *label) {
    return label->text ? arena_printf(arena, "<span class=\"label\">%s.</span> ",
                                      text_escape(arena, label->text, WRITING_HTML))
                       : "";
}

static void write_claim(const Writer *writer, Addition *claim) {
    const Exhibit *exhibit = claim->exhibit;
    Arena *arena = writer->arena;
    bool has_caption = exhibit->caption.count > 0;
    write_part(writer, claim,
               arena_printf(arena, "<div class=\"claim%s\"%s>\n<p>%s%s",
                            exhibit->is_refuted ? " refuted" : "",
                            id_attribute(arena, &exhibit->label),
                            label_html(arena, &exhibit->label), claim->rendering[WRITING_HTML]),
               &exhibit->say,
               arena_printf(arena, " <span class=\"verdict\">%s</span></p>\n%s",
                            exhibit->verdict[WRITING_HTML], has_caption ? "" : "</div>"));
    if (has_caption) {
        buffer_printf(writer->out, "\n%s", claim->margin->later);
        write_part(writer, claim, "<p class=\"caption\">", &exhibit->caption, "</p>\n</div>");
    }
}

static bool is_tall_table(const char *html) {
    size_t rows = 0;
    for (const char *row = html; (row = strstr(row, "<tr>")); row++) {
        rows++;
    }
    return rows > TALLEST_UNSPLIT_ROWS;
}

static void write_figure(const Writer *writer, Addition *figure) {
    const Exhibit *exhibit = figure->exhibit;
    Arena *arena = writer->arena;
    const char *content = figure->rendering[WRITING_HTML];
    bool has_caption = exhibit->caption.count > 0 || exhibit->label.text;
    bool is_table = exhibit->shown == RESULT_TABLE;
    const char *class = "";
    if (is_table) {
        class = is_tall_table(content) ? " class=\"table tall\"" : " class=\"table\"";
    }
    // A table's caption goes above it, and a picture's below.
    write_part(writer, figure,
               arena_printf(arena, "<figure%s%s>\n%s%s%s", class,
                            id_attribute(arena, &exhibit->label), is_table ? "" : content,
                            has_caption ? "<figcaption>" : "", label_html(arena, &exhibit->label)),
               &exhibit->caption,
               arena_printf(arena, "%s\n%s</figure>", has_caption ? "</figcaption>" : "",
                            is_table ? content : ""));
}

static void write_opening(const Writer *writer, Addition *opening) {
    const Division *division = opening->division;
    Arena *arena = writer->arena;
    const char *name = text_of_passage(arena, &division->name, WRITING_HTML);
    const char *text = text_escape(arena, division->label.text, WRITING_HTML);
    const char *label =
        name[0] ? arena_printf(arena, "%s <span class=\"name\">(%s)</span>", text, name) : text;
    write_part(writer, opening,
               arena_printf(arena, "<div class=\"environment %s\"%s>\n",
                            sort_name(division->marker.sort),
                            id_attribute(arena, &division->label)),
               NULL, arena_printf(arena, "<span class=\"label\">%s.</span>", label));
}

static const char *answer_space_html(Arena *arena, const Marker *marker) {
    return marker->space.text
               ? arena_printf(arena, "<div class=\"answer-space\" style=\"height:%.*s\"></div>",
                              (int)marker->space.length, marker->space.text)
               : "";
}

static void write_block(const Writer *writer, Addition *addition) {
    buffer_add(writer->out, addition->margin->first);
    if (addition->kind == ADDITION_OPENING) {
        write_opening(writer, addition);
    } else if (addition->kind == ADDITION_CLOSING) {
        write_part(writer, addition, "</div>", NULL, "");
    } else if (addition->kind == ADDITION_ANSWER_SPACE) {
        write_part(writer, addition, answer_space_html(writer->arena, &addition->division->marker),
                   NULL, "");
    } else if (addition->exhibit->shown == RESULT_NOTHING) {
        write_part(writer, addition, "", NULL, "");
    } else if (addition->exhibit->shown == RESULT_CLAIM) {
        write_claim(writer, addition);
    } else {
        write_figure(writer, addition);
    }
}

Placeholders placeholders_write_body(Document *document, Buffer *out) {
    const Source *source = document->source;
    Arena *arena = document->build->arena;
    Placeholders placeholders = {
        .document = document,
        .token_start =
            arena_printf(arena, TOKEN_OPEN "%.12s", digest_of(source->text, source->length).hex),
    };
    Writer writer = {&placeholders, arena, out};
    size_t at = document->body.span.offset;
    for (size_t i = 0; i < document->body.additions.count; i++) {
        Addition *addition = document->body.additions.items[i];
        bool is_heading = addition->kind == ADDITION_HEADING;
        if (addition_is_ordinary(addition) ||
            (is_heading && !heading_is_marked(document, addition->heading))) {
            continue;
        }
        bool is_block = addition_is_block(addition);
        buffer_add_bytes(out, source->text + at, addition_start(addition, at) - at);
        if (is_block) {
            write_block(&writer, addition);
        } else if (addition->kind != ADDITION_CUT) {
            write_token(&writer,
                        (Placeholder){is_heading ? PLACEHOLDER_HEADING : PLACEHOLDER_INLINE,
                                      addition, NULL});
        }
        at = span_end(addition->span);
    }
    buffer_add_bytes(out, source->text + at, source->length - at);
    return placeholders;
}

const Placeholder *placeholders_next(const Placeholders *placeholders, const char **text,
                                     Span *before) {
    const char *start = *text;
    size_t length = strlen(placeholders->token_start);
    for (const char *c = start; *c; c++) {
        if (*c != TOKEN_OPEN[0] || strncmp(c, placeholders->token_start, length) != 0) {
            continue;
        }
        char *end = NULL;
        size_t index = strtoul(c + length, &end, 10);
        if (index < placeholders->list.count &&
            strncmp(end, TOKEN_CLOSE, strlen(TOKEN_CLOSE)) == 0) {
            *before = (Span){.text = start, .length = (size_t)(c - start)};
            *text = end + strlen(TOKEN_CLOSE);
            return &placeholders->list.items[index];
        }
    }
    *before = (Span){.text = start, .length = strlen(start)};
    return NULL;
}

const char *placeholders_restore(const Placeholders *placeholders, const char *text,
                                 bool as_plain) {
    if (!strstr(text, placeholders->token_start)) {
        return text;
    }
    Buffer out = {0};
    Span before;
    for (const Placeholder *found; (found = placeholders_next(placeholders, &text, &before));) {
        buffer_add_bytes(&out, before.text, before.length);
        if (found->kind == PLACEHOLDER_INLINE && as_plain) {
            text_write_addition(found->addition, WRITING_PLAIN, &out);
        } else if (found->kind == PLACEHOLDER_INLINE) {
            buffer_add_bytes(&out, found->addition->span.text, found->addition->span.length);
        }
    }
    buffer_add(&out, text);
    return buffer_into_arena(&out, placeholders->document->build->arena);
}

static bool drop_suffix(Buffer *out, const char *suffix) {
    size_t length = strlen(suffix);
    bool has_it =
        out->length >= length && memcmp(out->data + out->length - length, suffix, length) == 0;
    if (has_it) {
        buffer_truncate(out, out->length - length);
    }
    return has_it;
}

static bool skip_prefix(const char **text, const char *prefix) {
    bool has_it = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += has_it ? strlen(prefix) : 0;
    return has_it;
}

static void expand_heading(const Document *document, const Heading *heading, Buffer *out) {
    const char tag[] = {'<', 'h', (char)('0' + heading->level), '>', '\0'};
    const char *anchor = heading_anchor(document, heading);
    if (anchor && drop_suffix(out, tag)) {
        buffer_printf(out, "<h%d id=\"%s\">", heading->level, anchor);
    }
    if (document->shows_section_numbers && heading->label.number) {
        buffer_printf(out, "<span class=\"section-number\">%s</span> ", heading->label.number);
    }
}

// An environment's label runs into its first paragraph, if it starts with one.
static void expand_block_end(const Placeholder *end, const char **rest, Buffer *out) {
    skip_prefix(rest, "</h6>");
    if (end->addition->kind != ADDITION_OPENING) {
        buffer_add(out, end->html);
    } else if (skip_prefix(rest, "\n<p>")) {
        buffer_printf(out, "<p>%s ", end->html);
    } else {
        buffer_printf(out, "<p class=\"alone\">%s</p>", end->html);
    }
}

void placeholders_expand(const Placeholders *placeholders, const char *html, Buffer *out) {
    Span before;
    for (const Placeholder *found; (found = placeholders_next(placeholders, &html, &before));) {
        buffer_add_bytes(out, before.text, before.length);
        if (found->kind == PLACEHOLDER_INLINE) {
            text_write_addition(found->addition, WRITING_HTML, out);
        } else if (found->kind == PLACEHOLDER_HEADING) {
            expand_heading(placeholders->document, found->addition->heading, out);
        } else if (found->kind == PLACEHOLDER_BLOCK_START) {
            drop_suffix(out, "<h6>");
            buffer_add(out, found->html);
        } else {
            expand_block_end(found, &html, out);
        }
    }
    buffer_add(out, html);
}
