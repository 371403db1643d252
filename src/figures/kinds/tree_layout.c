#include "figures/kinds/tree_layout.h"

#include "figures/block/given.h"
#include "figures/widgets/layers/node_boxes.h"
#include "figures/widgets/position_boxes.h"
#include "rules/typed_form.h"

#include <math.h>

enum { FEW_NODES = 30, FEW_LAYERS = 8, MOST_NODES_FITTED = 250 };
enum { MOST_CROSSINGS = 1500 };

#define ROOMY_WIDTH(figure) ((figure)->layout->width - 40)
#define FULL_WIDTH(figure) ((figure)->layout->width - GAP_TIGHT)
#define MOST_STRETCH 1.45
#define DOT_RADIUS 3.5

// The first position with its heaps in the graph's order, and its plain values as typed.
static const Box *root_picture(Tree *tree) {
    Figure *figure = tree->figure;
    const Position root = tree->game.nodes.items[0].position;
    Sum sum = {.position = root};
    for (size_t i = 0; i < root.count; i++) {
        SumPart part = tree->sum.parts.items[i];
        part.part = root.parts[i];
        ARENA_PUSH(figure->arena, &sum.parts, part);
    }
    return sum_box(figure, &sum, tree->density.size, NODE_WIDTH);
}

// A plain value in which nobody has moved stays as typed, since its canonical form may be an
// answer. Plain parts keep their order as play goes on.
static const Box *posed_picture(Tree *tree, Position position) {
    Figure *figure = tree->figure;
    const Sum *root = &tree->sum;
    size_t next = 0;
    Picture *pictures = ARENA_ARRAY(figure->arena, Picture, position.count);
    for (size_t i = 0; i < position.count; i++) {
        const Part part = position.parts[i];
        while (next < root->parts.count && root->parts.items[next].part.ruleset) {
            next++;
        }
        const size_t origin = part.ruleset ? root->parts.count : next++;
        if (origin < root->parts.count && root->parts.items[origin].part.value == part.value) {
            pictures[i].name = root->parts.items[origin].written;
        } else if (!picture_or_name(figure, part, &pictures[i])) {
            return NULL;
        }
    }
    return marked_sum_draw(figure, pictures, position.count, NULL, tree->density.size, NODE_WIDTH)
        .box;
}

// In a question, the values below the root would be answers, so they are dots.
static const Box *node_picture(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const Position position = tree->game.nodes.items[index].position;
    if (tree->names_nodes) {
        return text_box(figure, typeset_position(&figure->typesetter, position, tree->span),
                        STYLE_BODY, NODE_WIDTH);
    }
    if (index == 0) {
        return root_picture(tree);
    }
    if (tree->is_question && position.count == 1 && !position.parts[0].ruleset) {
        Canvas *canvas = canvas_new(figure->layout);
        canvas_circle(canvas, (Point){0, 0}, DOT_RADIUS, (Pen){.fill = INK_TEXT});
        return canvas_finish(canvas);
    }
    return tree->is_question || given_answers(figure) == ANSWER_REVEALED
               ? posed_picture(tree, position)
               : position_box(figure, position, tree->density.size, NODE_WIDTH);
}

// Edges meet the middle of the picture, wherever its outcome stands.
static bool draw_node(Tree *tree, size_t index) {
    Figure *figure = tree->figure;
    const Box *picture = node_picture(tree, index);
    if (!picture) {
        return false;
    }
    if (tree->framing >= (tree->density.has_badges_below ? FRAME_IN_CROWD : FRAME_ALWAYS)) {
        picture = framed_box(figure, picture, PICTURE_SMALL);
    }
    const Box *badge = tree->badges.boxes[index];
    const bool is_below = tree->density.has_badges_below;
    const Box *box =
        is_below ? STACK(figure, 2, picture, badge)
                 : layout_row(figure->layout, BOXES(picture, badge), 1.5 * GAP_TIGHT, ALIGN_CENTER);
    ARENA_PUSH(figure->arena, &tree->boxes, box);
    const double left = (is_below ? box : picture)->width / 2;
    ARENA_PUSH(figure->arena, &tree->graph.nodes,
               (LayerNode){.left = left, .right = box->width - left, .height = box->height});
    return true;
}

static bool choose_frames(Tree *tree) {
    const Picture *pictures = sum_pictures(tree->figure, &tree->sum);
    for (size_t i = 0; pictures && i < tree->sum.parts.count; i++) {
        const Framing framing = picture_methods(&pictures[i])->framing;
        tree->has_board |= pictures[i].kind == PICTURE_GRID || pictures[i].kind == PICTURE_BOARD ||
                           pictures[i].kind == PICTURE_STRIP;
        tree->framing = framing > tree->framing ? framing : tree->framing;
    }
    return pictures != NULL;
}

// An author's states may be heaps at first and then go negative. Then all are named alike.
static bool choose_names(Tree *tree) {
    Figure *figure = tree->figure;
    for (size_t i = 0; i < tree->game.nodes.count && !tree->names_nodes; i++) {
        const Position position = tree->game.nodes.items[i].position;
        Picture picture;
        // Naming every node would show the values of the plain parts beside a posed form.
        if (position.count != 1 || !position.parts[0].ruleset ||
            (figure_keeps_forms(figure) && part_is_typed_form(position.parts[0]))) {
            continue;
        }
        if (!part_picture(figure->solver, figure->arena, position.parts[0], &picture)) {
            return figure_fail(figure, tree->span);
        }
        tree->names_nodes = picture.kind == PICTURE_NONE;
    }
    return true;
}

static bool arrange(Tree *tree, Density density) {
    Figure *figure = tree->figure;
    tree->density = density;
    tree->graph.room = density.is_fitted ? FULL_WIDTH(tree->figure) : 0;
    tree->graph.nodes.count = 0;
    tree->boxes.count = 0;
    for (size_t i = 0; i < tree->game.nodes.count; i++) {
        if (!draw_node(tree, i)) {
            return false;
        }
    }
    return figure_spend(figure, layers_assign(&tree->graph, figure->arena), tree->span) &&
           layers_arrange(&tree->graph, figure->arena, figure->budget);
}

// The tree is as airy as the column allows, and only at its densest may a layer be split.
static bool choose_density(Tree *tree) {
    static const Density densities[] = {
        {.size = PICTURE_MEDIUM},
        {.size = PICTURE_SMALL},
        {.size = PICTURE_SMALL, .is_fitted = true},
        {.size = PICTURE_SMALL, .is_fitted = true, .has_badges_below = true},
        {.size = PICTURE_TINY, .is_fitted = true, .has_badges_below = true},
    };

    const size_t things = tree->figure->things;
    size_t natural_layers = 0;
    for (size_t i = tree->game.nodes.count <= FEW_NODES ? 0 : 1; i < COUNT_OF(densities); i++) {
        tree->figure->things = things;
        if (!arrange(tree, densities[i])) {
            return false;
        }
        const size_t layers = tree->graph.layer_count;
        const double width = layers_width(&tree->graph);
        natural_layers = densities[i].is_fitted ? natural_layers : layers;
        const bool fits = densities[i].size == PICTURE_MEDIUM
                              ? width <= ROOMY_WIDTH(tree->figure) && layers <= FEW_LAYERS
                              : width <= FULL_WIDTH(tree->figure) + 1 && layers == natural_layers;
        if (fits || tree->game.nodes.count > MOST_NODES_FITTED) {
            break;
        }
    }
    return true;
}

bool tree_lay_out(Tree *tree) {
    static const Lean leans[] = {
        [ONLY_LEFT] = LEAN_LEFT, [ONLY_RIGHT] = LEAN_RIGHT, [BOTH_PLAYERS] = LEAN_NONE};
    for (size_t i = 0; i < tree->game.edges.count; i++) {
        const GameEdge edge = tree->game.edges.items[i];
        ARENA_PUSH(tree->figure->arena, &tree->graph.edges,
                   (LayerEdge){.from = edge.from, .to = edge.to, .lean = leans[edge.players]});
    }
    if (!choose_frames(tree) || !choose_names(tree) || !choose_density(tree)) {
        return false;
    }
    const double stretch =
        fmax(1, fmin(MOST_STRETCH, ROOMY_WIDTH(tree->figure) / layers_width(&tree->graph)));
    for (size_t i = 0; i < tree->graph.nodes.count; i++) {
        tree->graph.nodes.items[i].x *= stretch;
    }
    tree->routes = routes_new(tree->figure->layout, &tree->graph);
    return true;
}

void tree_warn_if_tangled(const Tree *tree) {
    const Figure *figure = tree->figure;
    const bool is_vast = tree->game.nodes.count > MOST_NODES_FITTED &&
                         layers_width(&tree->graph) > 2 * DEFAULT_COLUMN_WIDTH;
    if (tree->graph.crossings > MOST_CROSSINGS || is_vast) {
        diagnostics_warning(figure->diagnostics, tree->span,
                            "this tree of %zu positions and %zu moves is too tangled to read",
                            tree->game.nodes.count, tree->game.edges.count);
        diagnostics_hint(figure->diagnostics,
                         "draw less of it with 'depth: 2', 'merge: symmetric' or 'strategy: yes'");
    }
}
