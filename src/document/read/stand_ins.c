#include "document/read/stand_ins.h"

#include "base/digest.h"

#include <glib.h>
#include <string.h>

// Punctuation, as dollars and backticks are, so that emphasis beside a token is unchanged.
#define TOKEN_OPEN "\u2E22"
#define TOKEN_CLOSE "\u2E23"

static void write_token(StandIns *stand_ins, Node *node, Buffer *out) {
    buffer_printf(out, "%s%zu" TOKEN_CLOSE, stand_ins->token_start, stand_ins->nodes.count);
    ARENA_PUSH(stand_ins->document->arena, &stand_ins->nodes, node);
}

static bool is_plain_markdown(const Node *node) {
    return node->kind == NODE_DESTINATION || node->kind == NODE_UNSAFE ||
           node->kind == NODE_ITEM_LETTER;
}

static void write_source(StandIns *stand_ins, size_t start, size_t end, Buffer *out) {
    const char *text = stand_ins->document->source->text;
    buffer_add_bytes(out, text + start, end - start);
    for (const char *c = text + start; (c = memchr(c, '\n', (size_t)(text + end - c)));) {
        ARENA_PUSH(stand_ins->document->arena, &stand_ins->line_starts, (size_t)(++c - text));
    }
}

static void write_body(StandIns *stand_ins, Buffer *out) {
    const Passage *body = &stand_ins->document->body;
    size_t at = body->span.offset;
    const Nodes *marks = &stand_ins->document->title_marks;
    for (size_t i = 0; i < marks->count; i++) {
        buffer_printf(out, "%.*s\n\n", (int)marks->items[i]->span.length,
                      marks->items[i]->span.text);
    }
    for (size_t i = 0; i <= 2 * marks->count; i++) {
        ARENA_PUSH(stand_ins->document->arena, &stand_ins->line_starts, at);
    }
    for (size_t i = 0; i < body->nodes.count; i++) {
        Node *node = body->nodes.items[i];
        if (node->span.offset < at || is_plain_markdown(node)) {
            continue;
        }
        write_source(stand_ins, at, node_start(node, at), out);
        at = span_end(node->span);
        if (node->kind == NODE_HEADING) {
            ARENA_PUSH(stand_ins->document->arena, &stand_ins->headings, node);
        } else if (node->kind == NODE_CUT && at > 0 &&
                   stand_ins->document->source->text[at - 1] == '\n') {
            stand_ins->line_starts.items[stand_ins->line_starts.count - 1] = at;
        } else if (node->kind != NODE_CUT) {
            buffer_add(out, node_replaces_lines(node) ? node->margin->first : "");
            write_token(stand_ins, node, out);
        }
    }
    write_source(stand_ins, at, span_end(body->span), out);
}

static void write_caption_line(StandIns *stand_ins, const Passage *line, Buffer *out) {
    size_t at = 0;
    for (size_t i = 0; i < line->nodes.count; i++) {
        Node *node = line->nodes.items[i];
        if (!is_plain_markdown(node)) {
            buffer_add_bytes(out, line->span.text + at, node->span.offset - line->span.offset - at);
            if (node->kind != NODE_CUT) {
                write_token(stand_ins, node, out);
            }
            at = span_end(node->span) - line->span.offset;
        }
    }
    buffer_add_bytes(out, line->span.text + at, line->span.length - at);
}

// As a paragraph of the document, a caption can use its footnotes and link definitions.
static void add_caption(StandIns *stand_ins, cmark_node *block, Node *owner, Caption *caption) {
    if (caption->lines.count == 0) {
        return;
    }
    Buffer text = {0};
    for (size_t i = 0; i < caption->lines.count; i++) {
        buffer_add(&text, i > 0 ? " " : "");
        write_caption_line(stand_ins, &caption->lines.items[i], &text);
    }
    Arena *arena = stand_ins->document->arena;
    caption->phrase = node_append(owner, node_new(arena, NODE_PHRASE, caption->lines.items->span));
    cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node_set_string_content(paragraph,
                                  g_strdelimit(buffer_into_arena(&text, arena), "\n", ' '));
    cmark_node_set_user_data(paragraph, caption->phrase);
    cmark_node_insert_before(block, paragraph);
}

static bool shows_captions(const Block *block) {
    return block->role != BLOCK_DEFINITIONS && !block->has_errors &&
           (block->role != BLOCK_CLAIM || block_switch(block, "show", true));
}

// The node whose token starts the text, or NULL.
static Node *token_at(const StandIns *stand_ins, const char *text, const char **end) {
    const size_t length = strlen(stand_ins->token_start);
    if (strncmp(text, stand_ins->token_start, length) != 0) {
        return NULL;
    }
    char *close = NULL;
    const size_t index = strtoul(text + length, &close, 10);
    if (index >= stand_ins->nodes.count || strncmp(close, TOKEN_CLOSE, strlen(TOKEN_CLOSE)) != 0) {
        return NULL;
    }
    *end = close + strlen(TOKEN_CLOSE);
    return stand_ins->nodes.items[index];
}

static cmark_node *open_block(cmark_syntax_extension *extension, int is_indented,
                              cmark_parser *parser, cmark_node *container, unsigned char *line,
                              int length) {
    (void)is_indented;
    StandIns *stand_ins = cmark_syntax_extension_get_private(extension);
    const char *end = NULL;
    Node *node =
        token_at(stand_ins, (const char *)line + cmark_parser_get_first_nonspace(parser), &end);
    if (!node || !(node_replaces_lines(node) || (node->kind == NODE_MATH && node->math.is_fence))) {
        return NULL;
    }
    cmark_node *block = gfm_take_line(parser, container, line, length);
    cmark_node_set_user_data(block, node);
    cmark_node_set_syntax_extension(block, extension); // or it would absorb a blank line after it
    if (node->kind == NODE_SPRIG_BLOCK && shows_captions(node->sprig->block)) {
        add_caption(stand_ins, block, node, &node->sprig->statement);
        add_caption(stand_ins, block, node, &node->sprig->caption);
    } else if (node->kind != NODE_SPRIG_BLOCK && node_caption(node)) {
        add_caption(stand_ins, block,
                    node->kind == NODE_ENVIRONMENT_END ? node->environment->start : node,
                    node_caption(node));
    }
    return block;
}

cmark_node *stand_ins_parse(StandIns *stand_ins, const Document *document) {
    const Digest hash = digest_of(document->source->text, document->source->length);
    *stand_ins =
        (StandIns){.document = document,
                   .token_start = arena_printf(document->arena, TOKEN_OPEN "%.12s", hash.hex)};
    Buffer text = {0};
    write_body(stand_ins, &text);
    stand_ins->extension = gfm_extension_new(open_block, stand_ins);
    cmark_node *root =
        gfm_parse(stand_ins->extension, document->front.is_smart, buffer_text(&text), text.length);
    cmark_node *paragraph = cmark_node_first_child(root);
    for (size_t i = 0; i < document->title_marks.count;
         i++, paragraph = cmark_node_next(paragraph)) {
        cmark_node_set_user_data(paragraph, document->title_marks.items[i]);
    }
    stand_ins->text = source_from_text(document->arena, NULL, buffer_text(&text));
    buffer_finish(&text);
    return root;
}

Node *stand_ins_next(const StandIns *stand_ins, const char **text, Span *before) {
    const char *start = *text;
    for (const char *c = start; *c; c++) {
        Node *node = *c == TOKEN_OPEN[0] ? token_at(stand_ins, c, text) : NULL;
        if (node) {
            *before = (Span){.text = start, .length = (size_t)(c - start)};
            return node;
        }
    }
    *before = span_of(start);
    return NULL;
}

const char *stand_ins_restore(const StandIns *stand_ins, const char *text) {
    Buffer out = {0};
    Span before;
    text = text ? text : "";
    for (const Node *node; (node = stand_ins_next(stand_ins, &text, &before));) {
        buffer_add_bytes(&out, before.text, before.length);
        buffer_add_bytes(&out, node->span.text, node->span.length);
    }
    buffer_add(&out, text);
    return buffer_into_arena(&out, stand_ins->document->arena);
}

Span stand_ins_line(const StandIns *stand_ins, cmark_node *block) {
    const size_t line = (size_t)MAX(cmark_node_get_start_line(block), 1);
    const size_t start = stand_ins->line_starts.items[MIN(line, stand_ins->line_starts.count) - 1];
    const Source *source = stand_ins->document->source;
    return source_line(source, source_place(source, start).line);
}

// cmark has no call that gives it, but starts the definition just after it.
const char *stand_ins_footnote_name(const StandIns *stand_ins, cmark_node *definition) {
    const Span line = source_line(stand_ins->text, (size_t)cmark_node_get_start_line(definition));
    const size_t before = MIN((size_t)cmark_node_get_start_column(definition) - 1, line.length);
    const char *end = g_strrstr_len(line.text, (gssize)before, "]:");
    const char *name = line.text;
    for (const char *c = line.text; end && c < end; c++) {
        name = c[0] == ']' ? c + 1 : name;
    }
    name = end ? strstr(name, "[^") : NULL;
    return name ? arena_substring(stand_ins->document->arena, name + 2, strcspn(name + 2, "]"))
                : "";
}

Node *stand_ins_heading(const StandIns *stand_ins, cmark_node *heading) {
    const size_t start = stand_ins_line(stand_ins, heading).offset;
    size_t low = 0;
    for (size_t high = stand_ins->headings.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (stand_ins->headings.items[middle]->span.offset < start) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Node *node = low < stand_ins->headings.count ? stand_ins->headings.items[low] : NULL;
    return node && !node->parent && node->heading->level == cmark_node_get_heading_level(heading)
               ? node
               : NULL;
}
