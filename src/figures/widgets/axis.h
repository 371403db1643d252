// Axes with round ticks whose labels never touch, and room-making for other labels along a line.
#pragma once

#include "figures/block/kind.h"

#define TICK_LENGTH 4.0
#define PEN_AXIS ((Pen){.stroke = INK_MUTED, .width = LINE_THIN})
#define PEN_GRID ((Pen){.stroke = INK_RULE, .width = LINE_HAIR})

// How ticks go on below 1; above it they are 1, 2 or 5 times a power of ten.
typedef enum { STEPS_WHOLE, STEPS_HALVING, STEPS_DECIMAL } AxisSteps;

typedef struct {
    double low;
    double high; // greater than `low`, by at least a part in 10^12
    double length;
    AxisSteps steps;
    bool is_vertical;
    bool ends_on_ticks; // the range grows to the next ticks
} AxisPlan;

typedef struct {
    double value;
    const Box *label;
} Tick;

typedef struct {
    AxisPlan plan;
    VECTOR(Tick) ticks;
    double widest_label;
} Axis;

Axis axis_make(const Figure *figure, AxisPlan plan);
// With even ticks and no numbers, for a student to choose the scale.
Axis axis_blank(const Figure *figure, double length, bool is_vertical);
// How far along the axis the value lies.
double axis_offset(const Axis *axis, double value);
// The line, running right or up from `origin`, with ticks and labels below it or to its left.
void axis_draw(Canvas *canvas, const Axis *axis, Point origin);

typedef struct {
    double centre;
    double width;
} LabelSpot;

// Moves spots, sorted by centre, as little as will keep them `gap` apart and between `low` and
// `high`. False, moving nothing, if they cannot all fit.
bool spots_spread(Arena *arena, LabelSpot *spots, size_t count, double gap, double low,
                  double high);
