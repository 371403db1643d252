#include "document/node.h"

#include <glib.h>

Node *node_new(Arena *arena, NodeKind kind, Span span) {
    Node *node = ARENA_NEW(arena, Node);
    node->kind = kind;
    node->span = span;
    return node;
}

Node *node_append(Node *parent, Node *child) {
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
    child->parent = parent;
    child->next = NULL;
    return child;
}

bool node_replaces_lines(const Node *node) {
    return node->margin && node->kind != NODE_MATH;
}

size_t node_start(const Node *node, size_t earliest) {
    return MAX(node_replaces_lines(node) ? node->margin->line_start : node->span.offset, earliest);
}

bool node_is_solution(const Node *node) {
    return node->kind == NODE_ENVIRONMENT && node->environment->category == CATEGORY_SOLUTION;
}

void node_walk(const Node *root, bool (*enter)(void *context, Node *node),
               void (*leave)(void *context, Node *node), void *context) {
    for (Node *node = root ? root->first_child : NULL; node;) {
        bool is_entered = enter(context, node);
        if (is_entered && node->first_child) {
            node = node->first_child;
            continue;
        }
        for (;; node = node->parent, is_entered = true) {
            if (is_entered && leave) {
                leave(context, node);
            }
            if (node->next || node->parent == root) {
                break;
            }
        }
        node = node->next;
    }
}

static bool add_plain_text(void *context, Node *node) {
    Buffer *out = context;
    const bool describes_image =
        (node->kind == NODE_RAW || node->kind == NODE_RAW_URL) && node->parent->kind == NODE_IMAGE;
    if (node->kind == NODE_TEXT || node->kind == NODE_CODE || describes_image) {
        buffer_add(out, node->text);
    } else if (node->kind == NODE_SOFT_BREAK || node->kind == NODE_LINE_BREAK) {
        buffer_add_char(out, ' ');
    } else if (node->kind == NODE_MATH) {
        buffer_add(out, node->math.tex);
    } else if (node->kind == NODE_RESULT) {
        rich_write_unicode(node->result.value, out);
    } else if (node->kind == NODE_REFERENCE) {
        buffer_add(out, node->reference.label->text);
    }
    return true;
}

const char *node_plain_text(Arena *arena, const Node *node) {
    Buffer text = {0};
    node_walk(node, add_plain_text, NULL, &text);
    return g_strdelimit(buffer_into_arena(&text, arena), "\r\n", ' ');
}
