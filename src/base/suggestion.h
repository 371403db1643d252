// Finds the known word nearest to a mistyped one. It borrows every string.
#pragma once

#include "base/diagnostics.h"

typedef struct {
    const char *typed;
    size_t length;
    const char *best; // NULL until a near enough word is offered
    size_t best_distance;
} Suggestion;

Suggestion suggestion_for(const char *typed, size_t length);
void suggestion_offer(Suggestion *suggestion, const char *known);
// Hints "did you mean …?" on the latest diagnostic; false if nothing was near.
bool suggestion_hint(const Suggestion *suggestion, Diagnostics *diagnostics);
