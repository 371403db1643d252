// The one search that serves every ruleset. It keeps its own stack, remembers what it has solved,
// and may be entered again from a ruleset's methods. Most callers want position.h.
//
// A function that fails records why in solver_failure.
#pragma once

#include "rules/ruleset.h"

// The solver borrows the engine, and through it the budget and its Failure.
Solver *solver_new(Engine *engine);
void solver_free(Solver *solver);
Engine *solver_engine(const Solver *solver);
Budget *solver_budget(const Solver *solver);
Failure *solver_failure(const Solver *solver);
// Lives as long as the solver: the place for a ruleset's title and context.
Arena *solver_arena(Solver *solver);

// Typesets a plain value for the name of a position; NULL on failure. The language supplies it.
typedef const Rich *(*ValuePrinter)(void *context, Arena *arena, Game value);
void solver_set_value_printer(Solver *solver, ValuePrinter print, void *context);

// A ruleset is known by its methods and a key, which holds its parameters and may be empty.
// NULL if none has been added yet.
const Ruleset *solver_find_ruleset(Solver *solver, const RulesetMethods *methods, const void *key,
                                   size_t key_length);
// Copies the ruleset and the key, which must be new.
const Ruleset *solver_add_ruleset(Solver *solver, Ruleset ruleset, const void *key,
                                  size_t key_length);

// A ruleset with no parameters. The first call copies it, and gives it its title and a context
// of `context_size` zeroed bytes.
const Ruleset *solver_named_ruleset(Solver *solver, Ruleset ruleset, const char *title,
                                    size_t context_size);

// The value of one part in normal play.
bool solver_value(Solver *solver, Part part, Game *value);
// The position must be impartial.
bool solver_grundy(Solver *solver, Position position, int64_t *grundy);
