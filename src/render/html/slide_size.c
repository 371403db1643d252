// Estimates whether a slide fits, with no browser to ask. The sizes are those of slides.css.
#include "render/html/html.h"

#include <glib.h>
#include <math.h>

#define LINE_HEIGHT 38.0
#define CHARACTER_WIDTH 12.0
#define BLOCK_GAP 16.0
#define IMAGE_HEIGHT 300.0 // a guess, as the author's images are not read
#define SMALLEST_FIGURE_ZOOM 0.8

typedef struct {
    Arena *arena;
    double zoom;
    bool is_too_wide;
} Estimate;

static double block_height(Estimate *estimate, const Node *node, double width);

static bool add_extra_lines(void *height, Node *node) {
    const char *tex = node->kind == NODE_MATH && node->math.is_display ? node->math.tex : NULL;
    for (const char *row = tex; row; row = strstr(row + 1, "\\\\")) {
        *(double *)height += 1.3 * LINE_HEIGHT;
    }
    *(double *)height += node->kind == NODE_IMAGE        ? IMAGE_HEIGHT
                         : node->kind == NODE_LINE_BREAK ? LINE_HEIGHT
                                                         : 0;
    return true;
}

static double text_height(const Estimate *estimate, const Node *phrase, double width) {
    double height = 0;
    node_walk(phrase, add_extra_lines, NULL, &height);
    const double length = (double)g_utf8_strlen(node_unicode_text(estimate->arena, phrase), -1);
    return height + ceil(length * CHARACTER_WIDTH / width) * LINE_HEIGHT;
}

static double table_height(const ResultTable *table) {
    double height = 0;
    for (size_t i = 0; i < table->sections.count; i++) {
        const TableSection section = table->sections.items[i];
        double own = BLOCK_GAP;
        for (size_t row = 0; row < section.rows; row++) {
            double tallest = LINE_HEIGHT;
            for (size_t column = 0; column < section.columns; column++) {
                const TableCell *cell = &section.cells[row * section.columns + column];
                double stacked = 0;
                for (size_t j = 0; j < cell->entries.count; j++) {
                    const Scene *picture = cell->entries.items[j].picture;
                    stacked += 0.85 * LINE_HEIGHT +
                               (picture ? picture->root->height * SLIDE_FIGURE_ZOOM : 0);
                }
                tallest = MAX(tallest, stacked);
            }
            own += tallest;
        }
        height = table->is_folded ? MAX(height, own) : height + own;
    }
    return height;
}

static double sprig_height(Estimate *estimate, const SprigBlock *sprig, double width) {
    const Result *result = &sprig->result;
    const double words = text_height(estimate, sprig->caption.phrase, width) +
                         text_height(estimate, sprig->statement.phrase, width);
    if (result->kind != RESULT_SCENE) {
        return words + (result->kind == RESULT_TABLE   ? table_height(&result->table)
                        : result->kind == RESULT_CLAIM ? LINE_HEIGHT
                                                       : 0);
    }
    const Scene *scene = result->scene;
    const double zoom = MIN(SLIDE_FIGURE_ZOOM * scene->scale, width / scene->root->width);
    estimate->is_too_wide |= zoom * estimate->zoom < SMALLEST_FIGURE_ZOOM * MIN(scene->scale, 1);
    return words + scene->root->height * zoom + (result->game ? 3 * LINE_HEIGHT : 0);
}

static double children_height(Estimate *estimate, const Node *parent, double width) {
    const bool is_environment = parent->kind == NODE_ENVIRONMENT;
    const size_t columns = is_environment ? node_column_count(parent) : 1;
    double height = 0;
    double row = 0;
    size_t count = 0;
    for (const Node *child = parent->first_child; child; child = child->next) {
        const double own = block_height(estimate, child,
                                        width * (is_environment ? node_share_of_width(child) : 1));
        row = MAX(row, own);
        if (child->kind == NODE_PHRASE || ++count % columns == 0 || !child->next) {
            height += row;
            row = 0;
        }
    }
    return height;
}

static double block_height(Estimate *estimate, const Node *node, double width) {
    if (node->kind == NODE_PARAGRAPH || node->kind == NODE_HEADING || node->kind == NODE_PHRASE) {
        return text_height(estimate, node, width) +
               (node->kind == NODE_PARAGRAPH && node->is_tight ? 0 : BLOCK_GAP);
    }
    if (node->kind == NODE_SPRIG_BLOCK) {
        return sprig_height(estimate, node->sprig, width);
    }
    if (node->kind == NODE_CODE_BLOCK) {
        double height = BLOCK_GAP;
        for (const char *end = node->code_block.text; (end = strchr(end, '\n')); end++) {
            height += 0.75 * LINE_HEIGHT;
        }
        return height;
    }
    return node->kind == NODE_ROW            ? LINE_HEIGHT
           : node->kind == NODE_IMAGE_FIGURE ? IMAGE_HEIGHT
           : node_is_notes(node)             ? 0
                                             : children_height(estimate, node, width);
}

bool slide_fits(Arena *arena, const Node *first, const Node *last, double zoom) {
    Estimate estimate = {arena, .zoom = zoom};
    double height = 0;
    for (const Node *node = first; node != last->next; node = node->next) {
        height += node == first && node->kind == NODE_HEADING
                      ? 0
                      : block_height(&estimate, node, SLIDE_WIDTH / zoom);
    }
    return height * zoom <= SLIDE_HEIGHT && !estimate.is_too_wide;
}
