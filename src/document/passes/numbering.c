// Numbers blocks, environments, sections and footnotes. What is in solutions is counted apart, so
// that every other number is the same in both editions.
#include "document/passes/passes.h"

enum { HEADING_LEVELS = 6 };

typedef struct {
    Document *document;
    LabelTable *table;
    int64_t counts[2][CATEGORY_COUNT]; // outside solutions, and inside
    size_t section_counts[HEADING_LEVELS];
    int section_levels[HEADING_LEVELS]; // of the sections that the latest heading is in
    size_t section_depth;
    Nodes marks[2];            // of footnotes, outside solutions and inside, as they are reached
    bool in_solution_footnote; // the marks being reached are in a footnote that only solutions cite
} Numbering;

static const Rich *number_text(const Document *document, int64_t number, bool in_solution) {
    const Rich *digits = rich_integer(document->arena, number);
    return in_solution ? words_say(document->words, "in-solution|S{1}", digits) : digits;
}

static void declare(Numbering *numbering, const Node *node, Label *label) {
    label->in_solution = node->in_solution;
    label->stem = numbering->document->stem;
    if (label->id) {
        label_table_add(numbering->table, label, numbering->document->diagnostics);
    }
}

static void set_number(const Document *document, Label *label, Category category,
                       const Rich *number) {
    label->number = rich_unicode(document->arena, number);
    label->text = rich_unicode(document->arena,
                               words_say(document->words, categories[category].sentence, number));
}

static void count(Numbering *numbering, Label *label, Category category) {
    const int64_t next = ++numbering->counts[label->in_solution][category];
    set_number(numbering->document, label, category,
               number_text(numbering->document, next, label->in_solution));
}

static Category block_category(const SprigBlock *sprig) {
    const Category named = category_of_id(sprig->label.id_span);
    if (sprig->block->role == BLOCK_CLAIM) {
        return CATEGORY_CLAIM;
    }
    if (named == CATEGORY_FIGURE || named == CATEGORY_TABLE) {
        return named;
    }
    return sprig->block->role == BLOCK_TABLE ? CATEGORY_TABLE : CATEGORY_FIGURE;
}

static void number_block(Numbering *numbering, const Node *node) {
    SprigBlock *sprig = node->sprig;
    const Block *block = sprig->block;
    declare(numbering, node, &sprig->label);
    if (!node->margin || block->role == BLOCK_DEFINITIONS ||
        (!sprig->label.id && sprig->caption.lines.count == 0)) {
        return;
    }
    if (block->has_errors || (block_switch(block, "number", true) &&
                              (block->role != BLOCK_CLAIM || block_switch(block, "show", true)))) {
        count(numbering, &sprig->label, block_category(sprig));
    }
}

static void number_environment(Numbering *numbering, const Node *node) {
    Environment *environment = node->environment;
    const Category category = environment->category;
    declare(numbering, node, &environment->label);
    if (category >= CATEGORY_PROOF) {
        environment->label.text =
            words_text(numbering->document->words, categories[category].sentence);
        return;
    }
    if (environment->restarts) {
        numbering->counts[node->in_solution][category] = (int64_t)environment->number - 1;
    }
    count(numbering, &environment->label, category);
}

// A section's depth is the number of open sections above it, so skipped levels leave no zeros.
static void number_section(Numbering *numbering, Node *node) {
    Document *document = numbering->document;
    Heading *heading = node->heading;
    size_t depth = 0;
    while (depth < numbering->section_depth && numbering->section_levels[depth] < heading->level) {
        depth++;
    }
    numbering->section_counts[depth] =
        depth < numbering->section_depth ? numbering->section_counts[depth] + 1 : 1;
    numbering->section_levels[depth] = heading->level;
    numbering->section_depth = depth + 1;
    heading->depth = depth;
    Buffer number = {0};
    for (size_t i = 0; i <= depth; i++) {
        buffer_printf(&number, "%s%zu", i > 0 ? "." : "", numbering->section_counts[i]);
    }
    set_number(document, &heading->label, CATEGORY_SECTION,
               rich_text(document->arena, buffer_into_arena(&number, document->arena)));
    ARENA_PUSH(document->arena, &document->sections, node);
}

static void number_node(void *context, Node *node) {
    Numbering *numbering = context;
    if (node->kind == NODE_SPRIG_BLOCK) {
        number_block(numbering, node);
    } else if (node->kind == NODE_ENVIRONMENT) {
        number_environment(numbering, node);
    } else if (node->kind == NODE_HEADING) {
        declare(numbering, node, &node->heading->label);
        if (node->heading->is_section) {
            number_section(numbering, node);
        }
    }
}

// A first-level heading that opens the document is its title, unless others like it follow.
static void find_title(Document *document) {
    Node *first = document->root->first_child;
    if (!first || first->kind != NODE_HEADING || first->heading->level != 1 ||
        first->heading->label.id || document->front.title || !first->heading->opens_body) {
        return;
    }
    for (const Node *node = first->next; node; node = node->next) {
        if (node->kind == NODE_HEADING && node->heading->level == 1) {
            return;
        }
    }
    first->heading->is_section = false;
    document->title_heading = first;
}

static bool reach_mark(void *context, Node *node) {
    Numbering *numbering = context;
    if (node->kind == NODE_FOOTNOTE_MARK) {
        ARENA_PUSH(numbering->document->arena,
                   &numbering->marks[node->in_solution || numbering->in_solution_footnote], node);
    }
    return node->kind != NODE_FOOTNOTES;
}

// Reading numbered the footnotes as GitHub does, which takes no account of solutions.
static void renumber_footnotes(Numbering *numbering, Node *footnotes) {
    const Document *document = numbering->document;
    for (Node *footnote = footnotes->first_child; footnote; footnote = footnote->next) {
        footnote->footnote.number = NULL;
    }
    node_walk(document->root, reach_mark, NULL, numbering);
    footnotes->first_child = footnotes->last_child = NULL;
    for (size_t in_solution = 0; in_solution < 2; in_solution++) {
        numbering->in_solution_footnote = in_solution;
        int64_t number = 0;
        for (size_t i = 0; i < numbering->marks[in_solution].count; i++) {
            Node *footnote = numbering->marks[in_solution].items[i]->mark.footnote;
            if (!footnote->footnote.number) {
                footnote->footnote.number =
                    rich_unicode(document->arena, number_text(document, ++number, in_solution));
                footnote->in_solution = in_solution;
                node_walk(node_append(footnotes, footnote), reach_mark, NULL, numbering);
            }
        }
    }
}

void document_number(Document *document, LabelTable *table) {
    Numbering numbering = {.document = document, .table = table};
    find_title(document);
    document_visit(document, number_node, &numbering);
    Node *last = document->root->last_child;
    if (document->has_solutions && last && last->kind == NODE_FOOTNOTES) {
        renumber_footnotes(&numbering, last);
    }
}
