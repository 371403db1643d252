// The built-in rulesets on heaps and partitions; those on boards are in boards/.
//
// The solver owns each ruleset, and family.h applies one to a heap or a partition. A function
// that fails records why in the solver's budget, and gives NULL or false.
#pragma once

#include "rules/family.h"

const Ruleset *lctr_ruleset(Solver *solver);
const Ruleset *crim_ruleset(Solver *solver);
const Ruleset *corners_ruleset(Solver *solver);
const Ruleset *chomp_ruleset(Solver *solver);

// As a family it takes one heap.
const Ruleset *nim_ruleset(Solver *solver);
// One part that holds all the heaps, in the order given.
bool nim_part(Solver *solver, Arena *arena, const int64_t *heaps, size_t count, Part *part);
bool wythoff_part(Solver *solver, Arena *arena, int64_t first, int64_t second, Part *part);

// In any order, and perhaps with repeats.
typedef struct {
    const int64_t *items;
    size_t count;
} SubtractionSet;

// Give the same set twice for the impartial game. Fails unless every move is positive.
const Ruleset *subtraction_ruleset(Solver *solver, SubtractionSet left, SubtractionSet right);

// For a bad code, `bad_offset` gets the byte offset of the character at fault.
const Ruleset *octal_ruleset(Solver *solver, const char *code, size_t *bad_offset);
const Ruleset *kayles_ruleset(Solver *solver);
