// The interface behind which every game stands, built in or defined by an author.
#pragma once

#include "base/rich.h"
#include "rules/picture.h"
#include "theory/game.h"

// A position of one ruleset, in whatever words that ruleset chooses. It borrows them.
// Equal words mean the same position.
typedef struct {
    const int64_t *words;
    size_t count;
} State;

// A move leaves the sum of its results: one state usually, several when the position splits.
typedef struct {
    const State *results;
    size_t result_count;
    Mark mark;
} Move;

// The move is valid only during the call. Returning false stops the walk.
typedef bool (*MoveVisitor)(void *context, const Move *move);

typedef struct Ruleset Ruleset;
typedef struct Solver Solver;

// A shortcut may decline a state, and then the solver searches its moves.
typedef enum { SHORTCUT_FOUND, SHORTCUT_DECLINED, SHORTCUT_FAILED } Shortcut;

// A function that fails records why in the solver's budget.
typedef struct {
    // Visits every move, in a fixed order. False if it failed or the visitor stopped it.
    bool (*moves)(const Ruleset *ruleset, Solver *solver, State state, Player player,
                  MoveVisitor visit, void *context);
    // The position as an author writes it: its plain form reads back.
    const Rich *(*name)(const Ruleset *ruleset, Arena *arena, State state);
    bool (*picture)(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                    Picture *picture);
    // Optional: the value in normal play, by a method faster than search.
    Shortcut (*value)(const Ruleset *ruleset, Solver *solver, State state, Game *value);
} RulesetMethods;

// The solver owns every ruleset and interns them, so equal rulesets are the same pointer.
struct Ruleset {
    const RulesetMethods *methods;
    void *context;     // parameters and caches, which the ruleset's own file defines
    const Rich *title; // as an author writes it, such as subtraction({2, 5})
    bool impartial;
};

// One part of a sum: a state of a ruleset or, when `ruleset` is NULL, a plain value.
typedef struct {
    const Ruleset *ruleset;
    State state;
    Game value;
} Part;

// A sum that keeps its parts, which it borrows.
typedef struct {
    const Part *parts;
    size_t count;
    bool misere;
} Position;
