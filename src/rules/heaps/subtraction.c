// Subtraction games: take from the heap a number in the mover's set.
//
// Each heap's result follows from those of the heaps one move below it, so the results repeat as
// soon as a window as long as the largest move does. If every move is a multiple of g, the heap n
// plays as the heap ⌊n/g⌋ does with the moves divided by g.
#include "base/limits.h"
#include "rules/games.h"
#include "rules/heaps/heap_sequence.h"
#include "rules/heaps/heaps.h"
#include "rules/spelling.h"
#include "theory/integers/mex.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_RUN_IN_FULL = 9, SMALL_KEY_WORDS = 64, BRIEF_STEPS = 4000000 };

typedef struct {
    Integers sets[2]; // by player, ascending, divided by `scale`
    int64_t scale;
    const Rich *arguments;
    HeapSequence sequences[2][2]; // by kind and play
    MexSet seen;
} Subtraction;

static bool subtraction_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                              MoveVisitor visit, void *context) {
    (void)solver;
    const Subtraction *game = ruleset->context;
    const Integers set = game->sets[player];
    bool going = true;
    for (size_t i = 0; going && i < set.count && set.items[i] * game->scale <= state.words[0];
         i++) {
        const Take take = {.count = set.items[i] * game->scale};
        const int64_t left = state.words[0] - take.count;
        going = heaps_visit((State){&left, 1}, &take, 1, visit, context);
    }
    return going;
}

static const Rich *subtraction_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Subtraction *game = ruleset->context;
    const Rich *arguments[] = {game->arguments, rich_integer(arena, state.words[0])};
    return spell_call(arena, rich_text(arena, "subtraction"), arguments, COUNT_OF(arguments));
}

static bool subtraction_negate(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                               Part *negative) {
    const Subtraction *game = ruleset->context;
    Integers sets[2];
    for (size_t player = 0; player < COUNT_OF(sets); player++) {
        int64_t *moves = ARENA_ARRAY(arena, int64_t, game->sets[player].count);
        for (size_t i = 0; i < game->sets[player].count; i++) {
            moves[i] = game->sets[player].items[i] * game->scale;
        }
        sets[player] = (Integers){moves, game->sets[player].count};
    }
    *negative =
        (Part){.ruleset = subtraction_ruleset(solver, sets[PLAYER_RIGHT], sets[PLAYER_LEFT]),
               .state = state};
    return negative->ruleset != NULL;
}

static bool is_misere(const HeapSequence *sequence, SequenceKind kind) {
    const Subtraction *game = sequence->context;
    return sequence == &game->sequences[kind][PLAY_MISERE];
}

static bool extend_grundy(HeapSequence *sequence, Budget *budget, size_t count) {
    Subtraction *game = sequence->context;
    const Integers set = game->sets[PLAYER_LEFT];
    const uint32_t terminal = is_misere(sequence, SEQUENCE_GRUNDY);
    uint32_t *terms = sequence->terms.items;
    for (size_t heap = sequence->terms.count; heap < count; heap = ++sequence->terms.count) {
        size_t moves = 0;
        mex_set_start(&game->seen, set.count + 2);
        for (; moves < set.count && (size_t)set.items[moves] <= heap; moves++) {
            mex_set_add(&game->seen, terms[heap - (size_t)set.items[moves]]);
        }
        terms[heap] = moves == 0 ? terminal : (uint32_t)mex_set_least_absent(&game->seen);
        if (!budget_spend(budget, 1 + moves / 8)) {
            return false;
        }
    }
    return true;
}

static bool wins_moving_first(const HeapSequence *sequence, size_t heap, Player player) {
    const Subtraction *game = sequence->context;
    const Integers set = game->sets[player];
    size_t move = 0;
    for (; move < set.count && (size_t)set.items[move] <= heap; move++) {
        const Outcome after = (Outcome)sequence->terms.items[heap - (size_t)set.items[move]];
        if (outcome_wins_moving_second(after, player)) {
            return true;
        }
    }
    return move == 0 && is_misere(sequence, SEQUENCE_OUTCOMES);
}

static bool extend_outcomes(HeapSequence *sequence, Budget *budget, size_t count) {
    const Subtraction *game = sequence->context;
    const size_t steps = 1 + (game->sets[PLAYER_LEFT].count + game->sets[PLAYER_RIGHT].count) / 8;
    for (size_t heap = sequence->terms.count; heap < count; heap = ++sequence->terms.count) {
        sequence->terms.items[heap] =
            outcome_from_wins(wins_moving_first(sequence, heap, PLAYER_LEFT),
                              wins_moving_first(sequence, heap, PLAYER_RIGHT));
        if (!budget_spend(budget, steps)) {
            return false;
        }
    }
    return true;
}

static Shortcut subtraction_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                                   int64_t *grundy) {
    Subtraction *game = ruleset->context;
    uint32_t term = 0;
    const bool found = heap_sequence_term(&game->sequences[SEQUENCE_GRUNDY][play],
                                          solver_budget(solver), state.words[0], &term);
    *grundy = term;
    return found ? SHORTCUT_FOUND : SHORTCUT_FAILED;
}

static Shortcut subtraction_outcome(const Ruleset *ruleset, Solver *solver, State state, Play play,
                                    Outcome *outcome) {
    Subtraction *game = ruleset->context;
    uint32_t term = 0;
    const bool found = heap_sequence_term(&game->sequences[SEQUENCE_OUTCOMES][play],
                                          solver_budget(solver), state.words[0], &term);
    *outcome = (Outcome)term;
    return found ? SHORTCUT_FOUND : SHORTCUT_FAILED;
}

static Shortcut subtraction_period(const Ruleset *ruleset, Solver *solver, PeriodQuestion question,
                                   Period *period) {
    Subtraction *game = ruleset->context;
    const size_t steps_for_term =
        8 + game->sets[PLAYER_LEFT].count + game->sets[PLAYER_RIGHT].count;
    return heap_sequence_period(&game->sequences[question.kind][question.play],
                                solver_budget(solver),
                                question.brief ? BRIEF_STEPS / steps_for_term : SIZE_MAX, period);
}

static void subtraction_release(void *context) {
    Subtraction *game = context;
    for (Play play = PLAY_NORMAL; play <= PLAY_MISERE; play++) {
        heap_sequence_finish(&game->sequences[SEQUENCE_GRUNDY][play]);
        heap_sequence_finish(&game->sequences[SEQUENCE_OUTCOMES][play]);
    }
    mex_set_finish(&game->seen);
}

static const RulesetMethods SUBTRACTION_METHODS = {
    HEAP_METHODS,
    .moves = subtraction_moves,
    .name = subtraction_name,
    .negate = subtraction_negate,
    .grundy = subtraction_grundy,
    .outcome = subtraction_outcome,
    .period = subtraction_period,
    .release = subtraction_release,
};

static const Rich *spell_set(Arena *arena, Integers set) {
    Buffer text = {0};
    for (size_t first = 0; first < set.count;) {
        size_t end = first + 1;
        while (end < set.count && set.items[end] == set.items[end - 1] + 1) {
            end++;
        }
        buffer_printf(&text, "%s%" PRId64, first > 0 ? ", " : "", set.items[first]);
        if (end - first > LONGEST_RUN_IN_FULL) {
            buffer_printf(&text, "..%" PRId64, set.items[end - 1]);
            first = end;
        } else {
            first++;
        }
    }
    return RICH_JOIN(arena, rich_symbol(arena, "{", "{", "\\{"),
                     spell_mark(arena, buffer_into_arena(&text, arena)),
                     rich_symbol(arena, "}", "}", "\\}"));
}

static int64_t common_divisor(int64_t divisor, Integers set) {
    for (size_t i = 0; i < set.count; i++) {
        for (int64_t other = set.items[i]; other != 0;) {
            const int64_t remainder = divisor % other;
            divisor = other;
            other = remainder;
        }
    }
    return divisor;
}

// Keeps the sets divided by their common divisor, and gives the largest move that is left.
static int64_t store_sets(Subtraction *game, Arena *arena, const Integers sets[2]) {
    const int64_t divisor = common_divisor(common_divisor(0, sets[0]), sets[1]);
    game->scale = divisor > 0 ? divisor : 1;
    int64_t largest = 1;
    for (size_t player = 0; player < COUNT_OF(game->sets); player++) {
        int64_t *moves = ARENA_ARRAY(arena, int64_t, sets[player].count);
        for (size_t i = 0; i < sets[player].count; i++) {
            moves[i] = sets[player].items[i] / game->scale;
            largest = moves[i] > largest ? moves[i] : largest;
        }
        game->sets[player] = (Integers){moves, sets[player].count};
    }
    return largest;
}

static Ruleset make_ruleset(Arena *arena, const Integers sets[2]) {
    const bool impartial =
        sets[0].count == sets[1].count &&
        memcmp(sets[0].items, sets[1].items, sets[0].count * sizeof(int64_t)) == 0;
    Subtraction *game = ARENA_NEW(arena, Subtraction);
    const PeriodProof proof = {PROOF_WINDOW, store_sets(game, arena, sets)};
    for (Play play = PLAY_NORMAL; play <= PLAY_MISERE; play++) {
        HeapSequence sequence = {
            .extend = extend_grundy, .context = game, .proof = proof, .scale = game->scale};
        game->sequences[SEQUENCE_GRUNDY][play] = sequence;
        sequence.extend = extend_outcomes;
        game->sequences[SEQUENCE_OUTCOMES][play] = sequence;
    }
    game->arguments = impartial ? spell_set(arena, sets[0])
                                : RICH_JOIN(arena, spell_set(arena, sets[0]),
                                            spell_mark(arena, ", "), spell_set(arena, sets[1]));
    return (Ruleset){
        .methods = &SUBTRACTION_METHODS,
        .context = game,
        .title = spell_call(arena, rich_text(arena, "subtraction"), &game->arguments, 1),
        .impartial = impartial,
        .takes_heaps = true,
        .never_splits = true,
    };
}

static bool check_set(Budget *budget, Integers set) {
    for (size_t i = 0; i < set.count; i++) {
        if (set.items[i] <= 0) {
            return FAIL_INPUT(budget->failure,
                              "a subtraction set cannot hold %" PRId64
                              ": every move must take at least one token",
                              set.items[i]);
        }
        if (set.items[i] >= INT64_C(1) << LIMIT_GAME_BITS) {
            return FAIL_LIMIT(budget->failure, "a move must fit in %d bits", LIMIT_GAME_BITS);
        }
    }
    return budget_spend(budget, set.count);
}

// Copies the set to `room`, ascending and without repeats.
static Integers sort_set(Integers set, int64_t *room) {
    for (size_t i = 0; i < set.count; i++) {
        room[i] = set.items[i];
    }
    return (Integers){room, integers_sort_distinct(room, set.count)};
}

const Ruleset *subtraction_ruleset(Solver *solver, Integers left, Integers right) {
    if (!check_set(solver_budget(solver), left) || !check_set(solver_budget(solver), right)) {
        return NULL;
    }
    // The key is the size of Left's set, then both sets.
    int64_t small_key[SMALL_KEY_WORDS];
    const size_t most_words = 1 + left.count + right.count;
    int64_t *key = most_words <= SMALL_KEY_WORDS ? small_key : memory_new(most_words, sizeof(*key));
    left = sort_set(left, key + 1);
    right = sort_set(right, key + 1 + left.count);
    key[0] = (int64_t)left.count;
    const size_t key_length = (1 + left.count + right.count) * sizeof(*key);
    const Ruleset *ruleset = solver_find_ruleset(solver, &SUBTRACTION_METHODS, key, key_length);
    if (!ruleset) {
        const Integers sets[] = {left, right};
        ruleset =
            solver_add_ruleset(solver, make_ruleset(solver_arena(solver), sets), key, key_length);
    }
    if (key != small_key) {
        free(key);
    }
    return ruleset;
}
