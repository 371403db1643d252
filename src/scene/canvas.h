// Free drawing. A canvas has whatever origin suits the caller, and becomes a box that exactly
// holds what was drawn. Later things cover earlier ones.
#pragma once

#include "scene/box.h"

typedef enum {
    LINE_SOLID,
    LINE_DASHED,
    LINE_DOTTED,
    LINE_DASH_DOT,
    LINE_DOUBLED,
} LinePattern;

// INK_NONE leaves out the fill or the stroke. Lines have round ends and joins unless `sharp`.
typedef struct {
    Ink fill;
    Ink stroke;
    double width; // 0 is LINE_THIN
    LinePattern pattern;
    bool sharp;
} Pen;

typedef enum { STEP_MOVE, STEP_LINE, STEP_CURVE, STEP_CLOSE } StepKind;

typedef struct {
    StepKind kind;
    Point points[3]; // a curve's two controls and its end; otherwise only the first is used
} PathStep;

// All zeros is an empty path.
typedef VECTOR(PathStep) Path;

void path_move(const LayoutContext *layout, Path *path, Point to);
void path_line(const LayoutContext *layout, Path *path, Point to);
void path_curve(const LayoutContext *layout, Path *path, Point first, Point second, Point to);
void path_close(const LayoutContext *layout, Path *path);
// Its arms reach `reach` along each axis.
void path_cross(const LayoutContext *layout, Path *path, Point centre, double reach);
// All zeros for an empty path.
Rect path_bounds(Path path);

// The point of a box that is put at a given place.
typedef struct {
    Align x;
    Align y;
} Anchor;

#define ANCHOR_TOP_LEFT ((Anchor){ALIGN_START, ALIGN_START})
#define ANCHOR_TOP ((Anchor){ALIGN_CENTER, ALIGN_START})
#define ANCHOR_LEFT ((Anchor){ALIGN_START, ALIGN_CENTER})
#define ANCHOR_CENTER ((Anchor){ALIGN_CENTER, ALIGN_CENTER})
#define ANCHOR_RIGHT ((Anchor){ALIGN_END, ALIGN_CENTER})
#define ANCHOR_BOTTOM ((Anchor){ALIGN_CENTER, ALIGN_END})

// Names a part of a picture that a reader can point at.
typedef struct {
    int64_t group;
    int64_t index;
} Spot;

typedef struct Canvas Canvas;

Canvas *canvas_new(const LayoutContext *layout);
// The canvas keeps the path's steps.
void canvas_path(Canvas *canvas, Path path, Pen pen);
void canvas_line(Canvas *canvas, Point from, Point to, Pen pen);
void canvas_polyline(Canvas *canvas, const Point *points, size_t count, Pen pen);
void canvas_polygon(Canvas *canvas, const Point *points, size_t count, Pen pen);
void canvas_rect(Canvas *canvas, Rect rect, double corner_radius, Pen pen);
void canvas_circle(Canvas *canvas, Point centre, double radius, Pen pen);
// A filled head whose tip is at `tip`, pointing away from `from`.
void canvas_arrowhead(Canvas *canvas, Point from, Point tip, Pen pen);
void canvas_arrow(Canvas *canvas, Point from, Point tip, Pen pen);
// A curly brace that points `depth` to the left of the way from `from` to `to`. Returns its tip.
Point canvas_brace(Canvas *canvas, Point from, Point to, double depth, Pen pen);
// Returns the room that the box takes.
Rect canvas_place(Canvas *canvas, const Box *box, Point at, Anchor anchor);
// These are not drawn and take no room. They do nothing unless the layout has spots.
void canvas_spot(Canvas *canvas, Spot spot, Path outline);
void canvas_spot_rect(Canvas *canvas, Spot spot, Rect rect);
// Makes the canvas hold `rect` even if nothing is drawn there.
void canvas_include(Canvas *canvas, Rect rect);
Rect canvas_bounds(const Canvas *canvas);

// The baseline is such that text beside the box is centred on it.
const Box *canvas_finish(Canvas *canvas);
// The baseline is at the canvas's `y`, such as a ground line.
const Box *canvas_finish_on(Canvas *canvas, double y);

// Where canvas_place would put the box, for trying a label in several places.
Rect box_rect(const Box *box, Point at, Anchor anchor);
// Whether they come closer than `gap`.
bool rects_overlap(Rect first, Rect second, double gap);
Rect rect_union(Rect first, Rect second);
