#include "scene/clusters.h"

#include <glib.h>
#include <math.h>
#include <string.h>

// In ems.
static const double MATH_AXIS = 0.253; // the height of a minus sign
static const double X_HEIGHT = 0.45;
static const double CAPITAL_HEIGHT = 0.68;
static const double CLEARANCE = 0.1; // between a rule and what is above or below it
static const double FRACTION_MARGIN = 0.08;
static const double RULE_OVERHANG = 0.04;
static const double ACCENT_GAP = 0.06;
static const double ITALIC_SLANT = 0.27; // across, for each unit upwards

static void add_ink(Cluster *cluster, Rect ink, Point at) {
    if (ink.width > 0) {
        ink.x += at.x;
        ink.y += at.y;
        cluster->ink = cluster->ink.width > 0 ? rect_union(cluster->ink, ink) : ink;
    }
}

void cluster_add(const LayoutContext *layout, Cluster *cluster, const Cluster *part, Point at) {
    for (size_t index = 0; index < part->elements.count; index++) {
        Element element = part->elements.items[index];
        element.at = (Point){element.at.x + at.x, element.at.y + at.y};
        ARENA_PUSH(layout->arena, &cluster->elements, element);
    }
    add_ink(cluster, part->ink, at);
    cluster->is_stacked |= part->is_stacked;
}

void cluster_add_run(const LayoutContext *layout, Cluster *cluster, TextRun run, Point at) {
    const double scale = run.size / UNITS_PER_EM;
    const Rect ink = run.shaped->ink;
    ARENA_PUSH(layout->arena, &cluster->elements,
               (Element){.kind = ELEMENT_TEXT, .at = at, .text = run});
    add_ink(cluster, (Rect){ink.x * scale, ink.y * scale, ink.width * scale, ink.height * scale},
            at);
}

static double rule_width(TextStyle style) {
    return fmax((style.bold ? 0.07 : 0.052) * style.size, LINE_HAIR);
}

static void add_stroke(const LayoutContext *layout, Cluster *cluster, const Point *points,
                       size_t count, Pen pen) {
    Path path = {0};
    for (size_t index = 0; index < count; index++) {
        (index ? path_line : path_move)(layout, &path, points[index]);
    }
    ARENA_PUSH(layout->arena, &cluster->elements,
               (Element){.kind = ELEMENT_SHAPE, .shape = {path, .pen = pen}});
    Rect ink = path_bounds(path);
    ink.height += pen.width;
    add_ink(cluster, ink, (Point){0, -pen.width / 2});
}

static void add_rule(const LayoutContext *layout, Cluster *cluster, double from, double to,
                     double y, TextStyle style) {
    add_stroke(layout, cluster, (Point[]){{from, y}, {to, y}}, 2,
               (Pen){.stroke = style.ink, .width = rule_width(style), .sharp = true});
}

Cluster cluster_fraction(const LayoutContext *layout, const Cluster *above, const Cluster *below,
                         TextStyle style) {
    const double em = style.size;
    const double axis = -MATH_AXIS * em;
    const double gap = rule_width(style) / 2 + CLEARANCE * em;
    // The ink of digits differs a little, and their baselines should not.
    const double depth = above->ink.y + above->ink.height;
    const double height = fmax(-below->ink.y, 0.69 * fraction_part_size(em));
    Cluster fraction = {.width = fmax(above->width, below->width) +
                                 2 * (FRACTION_MARGIN + RULE_OVERHANG) * em,
                        .is_stacked = true};
    cluster_add(layout, &fraction, above,
                (Point){(fraction.width - above->width) / 2,
                        axis - gap - (depth > CLEARANCE * em / 2 ? depth : 0)});
    add_rule(layout, &fraction, FRACTION_MARGIN * em, fraction.width - FRACTION_MARGIN * em, axis,
             style);
    cluster_add(layout, &fraction, below,
                (Point){(fraction.width - below->width) / 2, axis + gap + height});
    return fraction;
}

double fraction_part_size(double size) {
    return fmax(0.76 * size, SIZE_TINY);
}

Cluster cluster_root(const LayoutContext *layout, const Cluster *radicand, TextStyle style) {
    const double em = style.size;
    const double top = fmin(radicand->ink.y, -CAPITAL_HEIGHT * em) - 1.4 * CLEARANCE * em;
    const double bottom = fmax(radicand->ink.y + radicand->ink.height, 0) + CLEARANCE * em;
    const Point shoulder = {0.17 * em, bottom - 0.48 * em};
    const Point foot = {0.35 * em, bottom};
    Cluster root = {.width = radicand->width + 0.8 * em};
    const Point outline[] = {{0.06 * em, shoulder.y + 0.08 * em},
                             shoulder,
                             foot,
                             {0.64 * em, top},
                             {root.width - 0.05 * em, top}};
    Pen pen = {.stroke = style.ink, .width = rule_width(style)};
    add_stroke(layout, &root, outline, COUNT_OF(outline), pen);
    pen.width *= 1.7;
    add_stroke(layout, &root, (Point[]){shoulder, {foot.x - 0.03 * em, foot.y - 0.07 * em}}, 2,
               pen);
    cluster_add(layout, &root, radicand, (Point){0.7 * em, 0});
    return root;
}

// The font's arrow would have to be set below the smallest size.
static void add_arrow(const LayoutContext *layout, Cluster *cluster, Point foot, TextStyle style) {
    const double barb = 0.09 * style.size;
    const Point tip = {foot.x + 0.22 * style.size, foot.y - barb};
    add_rule(layout, cluster, foot.x - 0.2 * style.size, tip.x, tip.y, style);
    add_stroke(layout, cluster,
               (Point[]){{tip.x - 1.3 * barb, tip.y - barb}, tip, {tip.x - 1.3 * barb, foot.y}}, 3,
               (Pen){.stroke = style.ink, .width = 0.8 * rule_width(style)});
}

Cluster cluster_accent(const LayoutContext *layout, const Cluster *base, const TexAccent *accent,
                       TextStyle style) {
    const double em = style.size;
    const Rect ink = base->ink;
    Cluster accented = {.width = base->width};
    cluster_add(layout, &accented, base, (Point){0});
    const double top = fmin(ink.y, -X_HEIGHT * em);
    const double lean = style.italic ? -top / 2 * ITALIC_SLANT : 0;
    const Point foot = {(ink.width > 0 ? ink.x + ink.width / 2 : base->width / 2) + lean,
                        top - ACCENT_GAP * em};
    if (!*accent->mark) {
        add_rule(layout, &accented, lean / 2, base->width + lean / 2, top - 1.2 * CLEARANCE * em,
                 style);
    } else if (strcmp(accent->mark, "→") == 0) {
        add_arrow(layout, &accented, foot, style);
    } else {
        const Face face = fonts_face_with(layout->fonts, style.bold ? FACE_BOLD : FACE_REGULAR,
                                          g_utf8_get_char(accent->mark));
        const Shaped *mark = fonts_shape(layout->fonts, face, accent->mark, strlen(accent->mark));
        const double scale = em / UNITS_PER_EM;
        cluster_add_run(layout, &accented, (TextRun){mark, em, style.ink},
                        (Point){foot.x - (mark->ink.x + mark->ink.width / 2) * scale,
                                foot.y - (mark->ink.y + mark->ink.height) * scale});
    }
    return accented;
}
