// A number line for the tree of numbers to stand on. Its numbers are in order but not to scale:
// each unit beyond −1 and 1 is half as long as the one before, so that the tree spreads evenly,
// and numbers that would touch are moved apart.
#pragma once

#include "figures/widgets/common.h"
#include "theory/interval.h"

typedef VECTOR(Number) Numbers;

typedef struct {
    const Figure *figure;
    int days;
    Numbers places; // in order, with no repeats
    double *xs;     // of each
    double width;   // the line runs from 0 to this
} NumberLine;

// The numbers born by that day, in order.
Numbers numbers_born_by(Arena *arena, int days);

// It has a place for each number born by `days`, and for each of the others, which it borrows.
NumberLine number_line_new(const Figure *figure, int days, Numbers others, double most_width);
// The number must have a place.
double number_line_x(const NumberLine *line, Number number);

// Each of its numbers must have a place.
typedef struct {
    const Interval *interval; // may be NULL
    Numbers pointed;
} LineMarks;

bool interval_holds(const Interval *interval, Number number);
// The interval's finite ends.
void interval_add_ends(Arena *arena, const Interval *interval, Numbers *ends);

// Draws the line at height `y`, with its integers and marks named beneath as far as there is room.
void number_line_draw(const NumberLine *line, Canvas *canvas, double y, LineMarks marks);
