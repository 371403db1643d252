// Builds the document's tree from cmark's, with each of sprig's own nodes where its stand-in fell.
#include "base/path.h"
#include "document/read/reader.h"
#include "document/read/stand_ins.h"
#include "document/url.h"
#include "text/inline_scanner.h"

#include <string.h>

typedef struct {
    const Reader *reader;
    Document *document;
    StandIns stand_ins;
    Node *parent;    // of the next node
    Nodes outer;     // the parent to go back to after each of cmark's open nodes
    Nodes footnotes; // by cmark's number
    size_t column;   // of the next cell
    KeyTable urls;   // as written, and beside them the first place of each
    VECTOR(Span) url_spans;
} Builder;

static Node *attach(Builder *builder, Node *node) {
    const Node *parent = builder->parent;
    node->in_link = parent->in_link || parent->kind == NODE_LINK;
    node->in_solution |= parent->in_solution;
    return node_append(builder->parent, node);
}

static Node *add(Builder *builder, NodeKind kind) {
    return attach(builder, node_new(builder->document->arena, kind, builder->parent->span));
}

static void add_text(Builder *builder, NodeKind kind, Span text) {
    if (text.length > 0) {
        add(builder, kind)->text = span_string(builder->document->arena, text);
    }
}

static void add_with_tokens(Builder *builder, NodeKind kind, const char *text) {
    Span before;
    for (Node *node; (node = stand_ins_next(&builder->stand_ins, &text, &before));) {
        add_text(builder, kind, before);
        Node *last = builder->parent->last_child;
        if (node->kind == NODE_IMAGE_WIDTH && last && last->kind == NODE_IMAGE) {
            last->link.width = node->link.width;
        }
        // cmark repeats the text of a bracket that turns out not to be a footnote.
        if (!node->parent && node->kind < NODE_ENVIRONMENT_END) {
            attach(builder, node);
        }
    }
    add_text(builder, kind, before);
}

static void note_url(void *context, Node *node) {
    Builder *builder = context;
    bool is_new = false;
    if (node->kind == NODE_DESTINATION) {
        key_table_add(&builder->urls, node->span.text, node->span.length, &is_new);
    }
    if (is_new) {
        ARENA_PUSH(builder->document->arena, &builder->url_spans, node->span);
    }
}

// Gives an image the place of its URL, where a missing file is reported.
static void place_image(const Builder *builder, Node *image, const char *url) {
    const Document *document = builder->document;
    const uint32_t number = key_table_find(&builder->urls, url, strlen(url));
    image->span = number == KEY_ABSENT ? image->span : builder->url_spans.items[number];
    const char *name = url_local_name(document->arena, span_of(url));
    if (name && path_has_extension(name, "sprig")) {
        diagnostics_error(document->diagnostics, image->span,
                          "a .sprig file has to be named in place, as ![caption](%s)", url);
    }
}

// Only a block has text between its tags, where nodes can stand.
static void add_raw(Builder *builder, Span html) {
    const char *text = span_string(builder->document->arena, html);
    add_with_tokens(builder, NODE_RAW,
                    builder->parent->kind == NODE_HTML_BLOCK
                        ? text
                        : stand_ins_restore(&builder->stand_ins, text));
}

static void add_raw_html(Builder *builder, cmark_node *from) {
    if (builder->document->options->safe) {
        add(builder, NODE_RAW)->text = "<!-- raw HTML omitted -->";
        return;
    }
    Arena *arena = builder->document->arena;
    const Span html = span_of(cmark_node_get_literal(from));
    InlineScanner scanner = {.text = html};
    size_t copied = 0;
    for (size_t at = 0; at < html.length;) {
        Match tag = {.end = at + 1};
        const bool is_tag = html.text[at] == '<' && match_html(&scanner, at, &tag);
        const TagUrls urls =
            is_tag ? tag_image_urls(arena, span_slice(html, at, tag.end)) : (TagUrls){0};
        for (size_t i = 0; i < urls.count; i++) {
            add_raw(builder, span_slice(html, copied, urls.items[i].offset));
            Node *url = add(builder, NODE_RAW_URL);
            url->text = stand_ins_restore(&builder->stand_ins, span_string(arena, urls.items[i]));
            place_image(builder, url, url->text);
            copied = span_end(urls.items[i]);
        }
        at = is_tag ? tag.end : at + 1;
    }
    add_raw(builder, span_slice(html, copied, html.length));
}

static Node *add_link(Builder *builder, cmark_node *from, NodeKind kind) {
    Node *node = add(builder, kind);
    const char *url = stand_ins_restore(&builder->stand_ins, cmark_node_get_url(from));
    const bool is_allowed =
        !builder->document->options->safe || url_is_safe(span_of(url), kind == NODE_IMAGE);
    node->link.url = is_allowed ? url : "";
    node->link.title = stand_ins_restore(&builder->stand_ins, cmark_node_get_title(from));
    if (kind == NODE_IMAGE) {
        place_image(builder, node, node->link.url);
    }
    return node;
}

static Node *add_heading(Builder *builder, cmark_node *from) {
    Node *node = stand_ins_heading(&builder->stand_ins, from);
    if (node) {
        return attach(builder, node);
    }
    node = add(builder, NODE_HEADING);
    node->heading = ARENA_NEW(builder->document->arena, Heading);
    node->heading->level = cmark_node_get_heading_level(from);
    return node;
}

// cmark has put the footnotes last, in the order of their numbers.
static void list_footnotes(Builder *builder, cmark_node *root) {
    Arena *arena = builder->document->arena;
    for (cmark_node *from = cmark_node_first_child(root); from; from = cmark_node_next(from)) {
        if (cmark_node_get_type(from) == CMARK_NODE_FOOTNOTE_DEFINITION) {
            Node *node = node_new(arena, NODE_FOOTNOTE, stand_ins_line(&builder->stand_ins, from));
            node->footnote.name = stand_ins_footnote_name(&builder->stand_ins, from);
            ARENA_PUSH(arena, &builder->footnotes, node);
            node->footnote.number = arena_printf(arena, "%zu", builder->footnotes.count);
            cmark_node_set_user_data(from, node);
        }
    }
}

static void add_footnote_mark(Builder *builder, cmark_node *from) {
    const size_t index = strtoul(cmark_node_get_literal(from), NULL, 10) - 1;
    if (index < builder->footnotes.count) {
        Node *mark = add(builder, NODE_FOOTNOTE_MARK);
        mark->mark.footnote = builder->footnotes.items[index];
        mark->mark.index = mark->mark.footnote->footnote.mark_count++;
    }
}

// A node made before the walk. Returns it if its children are to follow.
static Node *add_made(Builder *builder, Node *node) {
    if (node->kind == NODE_FOOTNOTE) {
        Node *last = builder->document->root->last_child;
        builder->parent = builder->document->root;
        return node_append(
            last && last->kind == NODE_FOOTNOTES ? last : add(builder, NODE_FOOTNOTES), node);
    }
    if (node->kind == NODE_PHRASE) {
        node->in_solution = node->parent->in_solution;
        return node;
    }
    if (node->kind == NODE_TABLE_CAPTION) {
        const Node *last = builder->parent->last_child;
        node->captioned->has_table = last && last->kind == NODE_TABLE;
    }
    if (node->kind == NODE_ENVIRONMENT_END) {
        node->parent = builder->parent; // which says that it has been reached
    } else if (attach(builder, node)->kind == NODE_ENVIRONMENT) {
        builder->parent = node;
    }
    return NULL;
}

// The types of cmark's extensions are not constants, so they go by name.
static Node *add_extension(Builder *builder, cmark_node *from) {
    const char *type = cmark_node_get_type_string(from);
    if (strcmp(type, "table_cell") == 0) {
        Node *cell = add(builder, NODE_CELL);
        cmark_node *table = cmark_node_parent(cmark_node_parent(from));
        const uint8_t align = cmark_gfm_extensions_get_table_alignments(table)[builder->column++];
        cell->align = align == 'l'   ? COLUMN_LEFT
                      : align == 'c' ? COLUMN_CENTER
                      : align == 'r' ? COLUMN_RIGHT
                                     : COLUMN_PLAIN;
        return cell;
    }
    if (strcmp(type, "strikethrough") == 0) {
        return add(builder, NODE_STRIKETHROUGH);
    }
    builder->column = 0;
    return add(builder, strcmp(type, "table") == 0 ? NODE_TABLE : NODE_ROW);
}

// Another list may start on the same line, around this one or inside it.
static Lettering list_lettering(const Builder *builder, cmark_node *list, Span line) {
    const LetteredItem *item = reader_lettered_item(builder->reader, line.source,
                                                    source_place(line.source, line.offset).line);
    const size_t bullet = (size_t)cmark_node_get_start_column(list) - 1;
    return item && bullet + item->bullet_width + item->text_length == line.length ? item->lettering
                                                                                  : LETTERING_NONE;
}

static Node *add_block(Builder *builder, cmark_node *from, NodeKind kind) {
    Node *node = add(builder, kind);
    node->span = stand_ins_line(&builder->stand_ins, from);
    if (kind == NODE_PARAGRAPH) {
        node->is_tight = cmark_node_get_list_tight(cmark_node_parent(cmark_node_parent(from)));
    } else if (kind == NODE_LIST) {
        node->list.is_ordered = cmark_node_get_list_type(from) == CMARK_ORDERED_LIST;
        node->list.start = cmark_node_get_list_start(from);
        node->list.lettering = list_lettering(builder, from, node->span);
        node->list.is_ordered |= node->list.lettering != LETTERING_NONE;
    } else if (kind == NODE_ITEM && strcmp(cmark_node_get_type_string(from), "tasklist") == 0) {
        node->checkbox =
            cmark_gfm_extensions_get_tasklist_item_checked(from) ? CHECKBOX_TICKED : CHECKBOX_EMPTY;
        choice_mark(builder->reader, node);
    } else if (kind == NODE_CODE_BLOCK) {
        const StandIns *stand_ins = &builder->stand_ins;
        node->code_block.info = stand_ins_restore(stand_ins, cmark_node_get_fence_info(from));
        node->code_block.text = stand_ins_restore(stand_ins, cmark_node_get_literal(from));
    } else if (kind == NODE_HTML_BLOCK) {
        builder->parent = node;
        add_raw_html(builder, from);
        builder->parent = node->parent;
    }
    return node;
}

// Returns the node that is to hold what is inside `from`; the result for a leaf is not used.
static Node *convert(Builder *builder, cmark_node *from) {
    switch (cmark_node_get_type(from)) {
    case CMARK_NODE_DOCUMENT:
        return builder->document->root;
    case CMARK_NODE_PARAGRAPH:
        return add_block(builder, from, NODE_PARAGRAPH);
    case CMARK_NODE_HEADING:
        return add_heading(builder, from);
    case CMARK_NODE_BLOCK_QUOTE:
        return add_block(builder, from, NODE_QUOTE);
    case CMARK_NODE_LIST:
        return add_block(builder, from, NODE_LIST);
    case CMARK_NODE_ITEM:
        return add_block(builder, from, NODE_ITEM);
    case CMARK_NODE_CODE_BLOCK:
        return add_block(builder, from, NODE_CODE_BLOCK);
    case CMARK_NODE_HTML_BLOCK:
        return add_block(builder, from, NODE_HTML_BLOCK);
    case CMARK_NODE_THEMATIC_BREAK:
        return add_block(builder, from, NODE_RULE);
    case CMARK_NODE_SOFTBREAK:
        return add(builder, NODE_SOFT_BREAK);
    case CMARK_NODE_LINEBREAK:
        return add(builder, NODE_LINE_BREAK);
    case CMARK_NODE_EMPH:
        return add(builder, NODE_EMPHASIS);
    case CMARK_NODE_STRONG:
        return add(builder, NODE_STRONG);
    case CMARK_NODE_LINK:
        return add_link(builder, from, NODE_LINK);
    case CMARK_NODE_IMAGE:
        return add_link(builder, from, NODE_IMAGE);
    case CMARK_NODE_CODE:
        add(builder, NODE_CODE)->text =
            stand_ins_restore(&builder->stand_ins, cmark_node_get_literal(from));
        return NULL;
    case CMARK_NODE_TEXT:
        add_with_tokens(builder, NODE_TEXT, cmark_node_get_literal(from));
        return NULL;
    case CMARK_NODE_HTML_INLINE:
        add_raw_html(builder, from);
        return NULL;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        add_footnote_mark(builder, from);
        return NULL;
    default:
        return add_extension(builder, from);
    }
}

// The iterator gives no exit from these.
static bool is_leaf(cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    return type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE || type == CMARK_NODE_SOFTBREAK ||
           type == CMARK_NODE_LINEBREAK || type == CMARK_NODE_HTML_INLINE ||
           type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_CODE_BLOCK ||
           type == CMARK_NODE_THEMATIC_BREAK;
}

// An indented closing marker can fall inside a list, and takes effect when that has ended.
static void leave_ended_environments(Builder *builder) {
    while (builder->parent->kind == NODE_ENVIRONMENT && builder->parent->environment->end &&
           builder->parent->environment->end->parent) {
        builder->parent = builder->parent->parent;
    }
}

static void smarten(void *context, Node *node) {
    Node *phrase = node->parent;
    // The phrases that are not Markdown stand outside the tree.
    if (phrase && phrase->kind == NODE_PHRASE && !phrase->parent && node == phrase->first_child) {
        smarten_phrase(context, phrase);
    }
}

void tree_build(Reader *reader) {
    Document *document = reader->document;
    if (document->front.is_smart) {
        document_visit(document, smarten, document->arena);
    }
    document->root =
        node_new(document->arena, NODE_DOCUMENT, span_slice(document->body.span, 0, 0));
    Builder builder = {.reader = reader, .document = document, .parent = document->root};
    cmark_node *root = stand_ins_parse(&builder.stand_ins, document);
    document_visit(document, note_url, &builder);
    list_footnotes(&builder, root);
    cmark_iter *iterator = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE;) {
        cmark_node *from = cmark_iter_get_node(iterator);
        if (event == CMARK_EVENT_EXIT) {
            builder.parent = builder.outer.items[--builder.outer.count];
        } else {
            Node *made = cmark_node_get_user_data(from);
            Node *node = made ? add_made(&builder, made) : convert(&builder, from);
            if (!is_leaf(from)) {
                ARENA_PUSH(document->arena, &builder.outer, builder.parent);
                builder.parent = node ? node : builder.parent;
            }
        }
        leave_ended_environments(&builder);
    }
    cmark_iter_free(iterator);
    cmark_node_free(root);
    gfm_extension_free(builder.stand_ins.extension);
    key_table_finish(&builder.urls);
}
