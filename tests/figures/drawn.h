// The lines of text and the strokes of a figure, where they are drawn.
#pragma once

#include "fixture.h"
#include "scene/element.h"
#include "scene/points.h"

typedef struct {
    const char *plain;
    Rect rect;
    double size;
} DrawnText;

typedef VECTOR(Point) Stroke;

typedef struct {
    VECTOR(DrawnText) texts;
    VECTOR(Stroke) strokes; // in the muted ink, as the links of a network are
} Drawn;

static inline void note_text(void *context, const Box *line, Frame frame) {
    ARENA_PUSH(&runner->arena, &((Drawn *)context)->texts,
               (DrawnText){rich_plain(&runner->arena, line->line->whole),
                           {frame.origin.x, frame.origin.y, line->width, line->height},
                           line->line->style.size});
}

static inline void note_stroke(void *context, const Shape *shape, Frame frame) {
    Stroke stroke = {0};
    for (size_t i = 0; i < shape->path.count; i++) {
        ARENA_PUSH(&runner->arena, &stroke, frame_apply(frame, shape->path.items[i].points[0]));
    }
    if (shape->pen.stroke == INK_MUTED) {
        ARENA_PUSH(&runner->arena, &((Drawn *)context)->strokes, stroke);
    }
}

static inline Drawn drawn_of(const char *kind, const char *body) {
    Drawn drawn = {0};
    box_paint(runner_run(runner, kind, body).scene->root,
              (Painter){.line = note_text, .shape = note_stroke, .context = &drawn});
    return drawn;
}

static inline double distance_to(Rect rect, Point point) {
    return hypot(fmax(0, fmax(rect.x - point.x, point.x - rect.x - rect.width)),
                 fmax(0, fmax(rect.y - point.y, point.y - rect.y - rect.height)));
}

// The node, which is set in body text, that is nearest to the point.
static inline const DrawnText *node_at(const Drawn *drawn, Point point) {
    const DrawnText *nearest = NULL;
    for (size_t i = 0; i < drawn->texts.count; i++) {
        const DrawnText *text = &drawn->texts.items[i];
        if (text->size == SIZE_TEXT &&
            (!nearest || distance_to(text->rect, point) < distance_to(nearest->rect, point))) {
            nearest = text;
        }
    }
    cr_assert(nearest);
    return nearest;
}

// How many strokes run from the first node to the second.
static inline size_t strokes_between(const Drawn *drawn, const char *from, const char *to) {
    size_t count = 0;
    for (size_t i = 0; i < drawn->strokes.count; i++) {
        const Stroke stroke = drawn->strokes.items[i];
        count += strcmp(node_at(drawn, stroke.items[0])->plain, from) == 0 &&
                 strcmp(node_at(drawn, stroke.items[stroke.count - 1])->plain, to) == 0;
    }
    return count;
}

static inline void expect_strokes_miss_texts(const Drawn *drawn, const char *body) {
    for (size_t i = 0; i < drawn->strokes.count; i++) {
        const Stroke stroke = drawn->strokes.items[i];
        double least = INFINITY;
        for (size_t j = 1; j < stroke.count; j++) {
            const Point from = stroke.items[j - 1];
            const int steps = 1 + (int)point_length(point_subtract(stroke.items[j], from)) / 2;
            for (size_t k = 0; k < drawn->texts.count * (size_t)steps; k++) {
                const Point point =
                    point_between(from, stroke.items[j], (double)(k % (size_t)steps) / steps);
                least = fmin(least, distance_to(drawn->texts.items[k / (size_t)steps].rect, point));
            }
        }
        cr_assert_gt(least, 1, "a line touches a text in:\n%s", body);
    }
}
