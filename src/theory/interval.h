// The stretches of the number line that belong to a game. Failure is as in game.h.
#pragma once

#include "theory/form.h"

typedef enum { END_INFINITE, END_OPEN, END_CLOSED } EndKind;

typedef struct {
    EndKind kind;
    Dyadic at; // unless it is infinite
} IntervalEnd;

typedef struct {
    IntervalEnd low;
    IntervalEnd high;
} Interval;

// The numbers x for which no Left option is ≥ x and no Right option is ≤ x. The form is a number
// exactly when there are some, and then it is the simplest of them.
bool form_fitting_interval(Engine *engine, const Form *form, Interval *interval);
// The numbers that are confused with the game. Its ends are the stops, even if it is empty.
bool game_confusion_interval(Engine *engine, Game game, Interval *interval);
