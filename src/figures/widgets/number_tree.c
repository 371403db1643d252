#include "figures/widgets/number_tree.h"

#include <math.h>

#define LEAST_ROW_HEIGHT 20.0
#define ROW_GAP 19.0
#define DOT_RADIUS 1.7
#define RING_PADDING 3.0

typedef struct {
    Number number;
    double x;
    int day;       // one more than the line's days for any that is born later
    size_t parent; // its own index for 0
    bool is_ringed;
    bool is_shaded;
    bool is_on_path;
    const Box *label; // NULL for a dot
    Rect room;
} TreeNode;

typedef struct {
    const NumberLine *line;
    const Figure *figure;
    VECTOR(TreeNode) nodes; // those born by the line's days in order, and then the later ones
    size_t root;
} Tree;

static const Box *day_heading(const Figure *figure) {
    return box_text(figure->layout, words_say(figure->words, "day"), STYLE_MUTED);
}

static const Box *later_heading(const Figure *figure) {
    return box_text(figure->layout, words_say(figure->words, "day|later"), STYLE_MUTED);
}

double number_tree_margin(const Figure *figure) {
    return fmax(day_heading(figure)->width, later_heading(figure)->width) + GAP_TIGHT;
}

// In order and counted from 1, the nodes of a full binary tree have their heights as their
// trailing zero bits.
static void plant(Tree *tree) {
    const int days = tree->line->days;
    const Numbers born = numbers_born_by(tree->figure->arena, days);
    tree->root = born.count / 2;
    tree->nodes.items = ARENA_ARRAY(tree->figure->arena, TreeNode, born.count);
    tree->nodes.count = tree->nodes.capacity = born.count;
    for (size_t rank = 1; rank <= born.count; rank++) {
        const int height = __builtin_ctzll(rank);
        const size_t reach = (size_t)1 << height;
        const size_t parent = height == days ? rank : (rank - reach) | 2 * reach;
        tree->nodes.items[rank - 1] =
            (TreeNode){.number = born.items[rank - 1], .day = days - height, .parent = parent - 1};
    }
}

static void ring(Tree *tree, Number number) {
    size_t index = tree->root;
    for (size_t reach = (tree->root + 1) / 2;; reach /= 2) {
        TreeNode *node = &tree->nodes.items[index];
        const int order = number_compare(number, node->number);
        node->is_on_path = true;
        if (order == 0) {
            node->is_ringed = true;
            return;
        }
        if (reach == 0) {
            break;
        }
        index = order < 0 ? index - reach : index + reach;
    }
    ARENA_PUSH(tree->figure->arena, &tree->nodes,
               (TreeNode){.number = number,
                          .day = tree->line->days + 1,
                          .parent = index,
                          .is_ringed = true,
                          .is_on_path = true});
}

// Labels the day's nodes at that size, or makes them dots at size 0. False if they do not fit.
static bool label_row(Tree *tree, int day, double size, bool has_shade) {
    const Figure *figure = tree->figure;
    double taken = -GAP_TIGHT;
    for (TreeNode *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
        if (node->day != day) {
            continue;
        }
        const bool is_faint = has_shade && !node->is_shaded && !node->is_on_path;
        node->label =
            size == 0 ? NULL
                      : box_text(figure->layout, typeset_number(figure->arena, node->number),
                                 (TextStyle){.size = size, .ink = is_faint ? INK_MUTED : INK_TEXT});
        const double padding = node->is_ringed || node->is_shaded ? RING_PADDING : 0;
        const double height =
            node->label ? node->label->height + 1.5 * padding : 2 * DOT_RADIUS + padding;
        const double width =
            node->label ? fmax(node->label->width + 2 * padding, padding > 0 ? 1.3 * size : 0)
                        : height;
        node->room = (Rect){node->x - width / 2, -height / 2, width, height};
        if (node->label && (node->room.x < taken || node->room.x + width > tree->line->width + 1)) {
            return false;
        }
        taken = node->room.x + width + (size > SIZE_TINY ? GAP_TIGHT : 0.5);
    }
    return true;
}

// Gives the foot of the row.
static double place_row(Tree *tree, Canvas *canvas, int day, double top, bool has_shade) {
    const Figure *figure = tree->figure;
    const double sizes[] = {SIZE_TEXT, SIZE_SMALL, SIZE_TINY, 0};
    for (size_t i = 0; !label_row(tree, day, sizes[i], has_shade);) {
        i++;
    }
    double height = LEAST_ROW_HEIGHT;
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        height = node->day == day ? fmax(height, node->room.height) : height;
    }
    for (size_t i = 0; i < tree->nodes.count; i++) {
        tree->nodes.items[i].room.y += tree->nodes.items[i].day == day ? top + height / 2 : 0;
    }
    const double margin = number_tree_margin(figure);
    const Point at = {-(margin + GAP_TIGHT) / 2, top + height / 2};
    const Rect heading =
        canvas_place(canvas,
                     day > tree->line->days
                         ? later_heading(figure)
                         : box_text(figure->layout, rich_integer(figure->arena, day), STYLE_MUTED),
                     at, ANCHOR_CENTER);
    if (day == 0) {
        canvas_place(canvas, day_heading(figure), (Point){at.x, heading.y - 2}, ANCHOR_BOTTOM);
    }
    canvas_include(canvas, (Rect){-margin, top, 0, 0});
    return top + height;
}

static Point centre_of(const TreeNode *node) {
    return (Point){node->x, node->room.y + node->room.height / 2};
}

// Where the line to the other node leaves this one's label.
static Point edge_end(const TreeNode *node, const TreeNode *other) {
    const Point from = centre_of(node);
    const Point way = {other->x - from.x, centre_of(other).y - from.y};
    const double clearance = node->is_ringed || node->is_shaded ? 0.5 : 2.5;
    const double share = node->label ? fmin((node->room.width / 2 + clearance) / fabs(way.x),
                                            (node->room.height / 2 + 0.5) / fabs(way.y))
                                     : 0;
    return (Point){from.x + share * way.x, from.y + share * way.y};
}

static void draw_edge(const Tree *tree, Canvas *canvas, const TreeNode *node) {
    const TreeNode *parent = &tree->nodes.items[node->parent];
    if (parent != node) {
        canvas_line(canvas, edge_end(parent, node), edge_end(node, parent),
                    (Pen){.stroke = node->is_on_path ? INK_TEXT : INK_RULE,
                          .width = node->is_on_path ? LINE_BOLD : LINE_THIN,
                          .pattern = node->day > tree->line->days ? LINE_DASHED : LINE_SOLID});
    }
}

static void draw_node(Canvas *canvas, const TreeNode *node) {
    if (node->is_ringed || node->is_shaded) {
        canvas_rect(canvas, node->room,
                    fmin(GAP_SMALL, fmin(node->room.width, node->room.height) / 2),
                    (Pen){.fill = node->is_shaded ? INK_NEUTRAL_TINT : INK_WASH,
                          .stroke = node->is_ringed ? INK_TEXT : INK_NEUTRAL,
                          .width = node->is_ringed ? LINE_BOLD : LINE_HAIR});
    }
    if (node->label) {
        canvas_place(canvas, node->label, centre_of(node), ANCHOR_CENTER);
    } else {
        canvas_circle(canvas, centre_of(node), DOT_RADIUS,
                      (Pen){.fill = node->is_on_path ? INK_TEXT : INK_MUTED});
    }
}

// From a node down to the line, broken where a label is in the way.
static void draw_guide(const Tree *tree, Canvas *canvas, const TreeNode *node, double foot) {
    const Pen pen = {.stroke = INK_MUTED, .pattern = LINE_DOTTED};
    double y = node->room.y + node->room.height + 2;
    for (int day = node->day + 1; day <= tree->line->days + 1; day++) {
        for (size_t i = 0; i < tree->nodes.count; i++) {
            const Rect room = tree->nodes.items[i].room;
            if (tree->nodes.items[i].day == day && room.x < node->x &&
                node->x < room.x + room.width && y < room.y) {
                canvas_line(canvas, (Point){node->x, y}, (Point){node->x, room.y - 1}, pen);
                y = room.y + room.height + 1;
            }
        }
    }
    canvas_line(canvas, (Point){node->x, y}, (Point){node->x, foot}, pen);
}

static bool is_among(Numbers numbers, Number number) {
    for (size_t i = 0; i < numbers.count; i++) {
        if (number_compare(numbers.items[i], number) == 0) {
            return true;
        }
    }
    return false;
}

const Box *number_tree_box(const NumberLine *line, LineMarks marks) {
    Tree tree = {.line = line, .figure = line->figure};
    plant(&tree);
    for (size_t i = 0; i < line->places.count; i++) {
        if (is_among(marks.pointed, line->places.items[i])) {
            ring(&tree, line->places.items[i]);
        }
    }
    int last_day = 0;
    bool has_shade = false;
    for (TreeNode *node = tree.nodes.items; node < tree.nodes.items + tree.nodes.count; node++) {
        node->x = number_line_x(line, node->number);
        node->is_shaded = marks.interval && interval_holds(marks.interval, node->number);
        has_shade |= node->is_shaded;
        last_day = node->day > last_day ? node->day : last_day;
    }
    Canvas *canvas = canvas_new(tree.figure->layout);
    double y = 0;
    for (int day = 0; day <= last_day; day++) {
        y = place_row(&tree, canvas, day, y, has_shade) + ROW_GAP;
    }
    y += GAP_SMALL;
    Numbers ends = {0};
    if (marks.interval) {
        interval_add_ends(tree.figure->arena, marks.interval, &ends);
    }
    for (const TreeNode *node = tree.nodes.items; node < tree.nodes.items + tree.nodes.count;
         node++) {
        draw_edge(&tree, canvas, node);
        if (node->is_ringed || is_among(ends, node->number)) {
            draw_guide(&tree, canvas, node, y);
        }
    }
    for (size_t i = 0; i < tree.nodes.count; i++) {
        draw_node(canvas, &tree.nodes.items[i]);
    }
    number_line_draw(line, canvas, y, marks);
    return canvas_finish(canvas);
}
