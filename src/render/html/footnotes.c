#include "render/html/footnotes.h"

#include "render/text.h"

typedef struct {
    cmark_node *node;
    const char *number;               // NULL until it is reached
    VECTOR(const FootnoteUse *) uses; // inside it
} Footnote;

typedef struct {
    Build *build;
    cmark_node *root;
    VECTOR(Footnote *) by_old_number;
    VECTOR(const FootnoteUse *) pending[2]; // outside solutions, and inside
} Renumbering;

static void give_number(Renumbering *renumbering, Footnote *footnote, int64_t count,
                        bool in_solution) {
    Build *build = renumbering->build;
    footnote->number = rich_unicode(build->arena, number_label(build, count, in_solution));
    cmark_node_append_child(renumbering->root, footnote->node);
    if (in_solution) {
        cmark_node *mark = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
        cmark_node_set_on_enter(mark, arena_printf(build->arena,
                                                   "<span class=\"solution-note\">%s</span>",
                                                   footnote->number));
        cmark_node_prepend_child(footnote->node, mark);
    }
    for (size_t i = 0; i < footnote->uses.count; i++) {
        const FootnoteUse *use = footnote->uses.items[i];
        ARENA_PUSH(build->arena, &renumbering->pending[in_solution || use->in_solution], use);
    }
}

static void number_pending(Renumbering *renumbering, bool in_solution) {
    int64_t count = 0;
    for (size_t i = 0; i < renumbering->pending[in_solution].count; i++) {
        cmark_node *use = renumbering->pending[in_solution].items[i]->node;
        size_t index = strtoul(cmark_node_get_literal(use), NULL, 10) - 1;
        if (index >= renumbering->by_old_number.count) {
            continue;
        }
        Footnote *footnote = renumbering->by_old_number.items[index];
        if (!footnote->number) {
            give_number(renumbering, footnote, ++count, in_solution);
        }
        cmark_node_set_literal(use, footnote->number);
    }
}

void footnotes_renumber(Build *build, cmark_node *root, const FootnoteUse *uses, size_t count) {
    Renumbering renumbering = {.build = build, .root = root};
    for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION) {
            Footnote *footnote = ARENA_NEW(build->arena, Footnote);
            footnote->node = node;
            cmark_node_set_user_data(node, footnote);
            ARENA_PUSH(build->arena, &renumbering.by_old_number, footnote);
        }
    }
    for (size_t i = 0; i < count; i++) {
        Footnote *owner = cmark_node_get_user_data(uses[i].footnote);
        if (owner) {
            ARENA_PUSH(build->arena, &owner->uses, &uses[i]);
        } else {
            ARENA_PUSH(build->arena, &renumbering.pending[uses[i].in_solution], &uses[i]);
        }
    }
    number_pending(&renumbering, false);
    number_pending(&renumbering, true);
    for (size_t i = 0; i < renumbering.by_old_number.count; i++) {
        if (!renumbering.by_old_number.items[i]->number) {
            cmark_node_free(renumbering.by_old_number.items[i]->node);
        }
    }
}
