// Games as the definitions give them, to check the engine against. A plain game is a form: its
// options are kept as they were given, and nothing is known about numbers, ups or stars.
#pragma once

#include "base/key_table.h"
#include "support/support.h"
#include "theory/game.h"

typedef uint32_t Plain;
typedef VECTOR(Plain) Plains;

typedef struct {
    const Plain *items;
    size_t count;
} PlainOptions;

typedef struct {
    KeyTable keys;
    VECTOR(int64_t) values;
} PlainMemo;

// Everything that a test needs: the engine, the plain games and seeded randomness.
typedef struct {
    Budget budget;
    Failure failure;
    Engine *engine;
    Arena arena;
    Random random;
    KeyTable forms;
    PlainMemo memo;
} EngineFixture;

EngineFixture *engine_fixture_new(uint64_t seed);
void engine_fixture_free(EngineFixture *fixture);

// The operations whose results are remembered.
typedef enum {
    PLAIN_AT_MOST,
    PLAIN_NEGATE,
    PLAIN_ADD,
    PLAIN_CANONICAL,
    PLAIN_VALUE,
    PLAIN_EXPAND,
    PLAIN_BIRTHDAY,
    PLAIN_STOP,
    PLAIN_SCAFFOLD,
    PLAIN_COOL,
    PLAIN_MISERE,
} PlainOperation;

typedef struct {
    int64_t operation;
    int64_t first;
    int64_t second;
} PlainQuestion;

bool plain_recall(const EngineFixture *fixture, PlainQuestion question, int64_t *answer);
int64_t plain_remember(EngineFixture *fixture, PlainQuestion question, int64_t answer);

// Takes over both vectors.
Plain plain_form(EngineFixture *fixture, Plains sides[2]);
PlainOptions plain_options(const EngineFixture *fixture, Plain game, Player player);
// numerator / 2^exponent.
Plain plain_number(EngineFixture *fixture, int64_t numerator, int exponent);
Plain plain_negate(EngineFixture *fixture, Plain game);
Plain plain_add(EngineFixture *fixture, Plain first, Plain second);
bool plain_at_most(EngineFixture *fixture, Plain first, Plain second);
bool plain_equal(EngineFixture *fixture, Plain first, Plain second);
Relation plain_compare(EngineFixture *fixture, Plain first, Plain second);
Plain plain_canonical(EngineFixture *fixture, Plain game);
// Of the form as it stands.
int64_t plain_birthday(EngineFixture *fixture, Plain game);

// Plain numbers are counted in units of 1/PLAIN_ONE.
enum { PLAIN_BITS = 24, PLAIN_ONE = 1 << PLAIN_BITS };
int64_t plain_units(Dyadic number);
// These two need a canonical form.
bool plain_is_number(EngineFixture *fixture, Plain game);
int64_t plain_stop(EngineFixture *fixture, Plain game, Player player);

// The engine's value for a plain game, and the plain form of what the engine calls canonical.
Game plain_value(EngineFixture *fixture, Plain game);
Plain plain_expand(EngineFixture *fixture, Game game);

typedef enum { FLAVOUR_ANY, FLAVOUR_ALL_SMALL, FLAVOUR_HOT } Flavour;
Plain plain_random(EngineFixture *fixture, Flavour flavour, int depth);
Game random_game(EngineFixture *fixture, Flavour flavour, int depth);

// Short ways to write games in tests.
Game number(EngineFixture *fixture, int64_t numerator, int exponent);
Game leaf(EngineFixture *fixture, int64_t integer, int64_t ups, int64_t star);
Game braces(EngineFixture *fixture, Game left, Game right);
Relation relation(EngineFixture *fixture, Game first, Game second);
// Checks that the work failed for this reason, and clears the failure.
void expect_failure(EngineFixture *fixture, const char *reason);
