// Forms that need not be canonical, and the steps by which the books make them so.
// Failure is as in game.h.
#pragma once

#include "theory/game.h"

// Each player's options, in any order and perhaps repeated. Grow them with ARENA_PUSH.
typedef struct {
    GameList options[2];
} Form;

Game form_value(Engine *engine, const Form *form);

typedef enum {
    FLAW_REPEATED,   // an earlier option is equal to it
    FLAW_DOMINATED,  // its player strictly prefers another option
    FLAW_REVERSIBLE, // the opponent has a reply that is as good for them as the whole game
} FlawKind;

// An option that a step takes away.
typedef struct {
    Player player;
    size_t option;         // its index
    size_t kept;           // if repeated or dominated: the index of an option that stays for it
    Game reply;            // if reversible: what it reverses through
    GameList replacements; // likewise: the player's options from there, which take its place
} Flaw;

// One step deletes every repeat, or deletes every dominated option, or bypasses all the reversible
// options of one player.
typedef struct {
    Form before;
    FlawKind kind;
    VECTOR(Flaw) flaws; // at least one; Left's first, and in the order of the options
} FormStep;

typedef struct {
    VECTOR(FormStep) steps;
    Form canonical; // the options stay in the order that the steps leave them in
} Simplification;

// The result lives in the arena, and borrows the form's options.
bool form_simplify(Engine *engine, Arena *arena, const Form *form, Simplification *simplification);
