// Take-and-break games. Digit k of the code says what may be left of a heap after taking k from
// it: nothing if it includes 1, one heap if it includes 2, and two heaps if it includes 4.
#include "rules/games.h"
#include "rules/heaps/heap_sequence.h"
#include "rules/heaps/heaps.h"
#include "rules/heaps/sparse_space.h"
#include "rules/spelling.h"

#include <string.h>

enum { BRIEF_TERMS = 4000 };

#define KAYLES_CODE "0.77"

typedef struct {
    SparseSpace space;
    HeapSequence sequence;
    const Rich *function;
    const Rich *code; // NULL for a game that has a name of its own
    bool is_kayles;
} Octal;

static bool visit_splits(const Octal *game, int64_t taken, int64_t rest, MoveVisitor visit,
                         void *context) {
    for (int64_t smaller = 1; smaller <= rest / 2; smaller++) {
        const int64_t larger = rest - smaller;
        const State results[] = {{&larger, 1}, {&smaller, 1}};
        const Take take = {.count = taken, .above = smaller};
        const Move move = {results,
                           2,
                           {.kind = MARK_TOKENS,
                            .has_mirror = game->is_kayles && smaller < larger,
                            .count = 1,
                            .takes = &take}};
        if (!visit(context, &move)) {
            return false;
        }
    }
    return true;
}

static bool octal_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                        MoveVisitor visit, void *context) {
    (void)solver, (void)player;
    const Octal *game = ruleset->context;
    const OctalCode code = game->space.code;
    bool going = true;
    for (int64_t taken = 0; going && (size_t)taken < code.count && taken <= state.words[0];
         taken++) {
        const int64_t rest = state.words[0] - taken;
        if (code.digits[taken] & (rest == 0 ? LEAVES_NOTHING : LEAVES_ONE_HEAP)) {
            const Mark mark = {.kind = MARK_TOKENS,
                               .has_mirror = game->is_kayles && rest > 0,
                               .count = 1,
                               .takes = &(Take){.count = taken}};
            going = visit(context, &(Move){&(State){&rest, 1}, 1, mark});
        }
        if (going && code.digits[taken] & LEAVES_TWO_HEAPS) {
            going = visit_splits(game, taken, rest, visit, context);
        }
    }
    return going;
}

static const Rich *octal_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Octal *game = ruleset->context;
    const Rich *arguments[] = {game->code, rich_integer(arena, state.words[0])};
    return game->code ? spell_call(arena, game->function, arguments, 2)
                      : spell_call(arena, game->function, arguments + 1, 1);
}

static bool octal_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                          Picture *picture) {
    const bool ok = heaps_picture(ruleset, solver, arena, state, picture);
    picture->heaps.are_pins = ((const Octal *)ruleset->context)->is_kayles;
    return ok;
}

static bool extend(HeapSequence *sequence, Budget *budget, size_t count) {
    Octal *game = sequence->context;
    return sparse_space_extend(&game->space, budget, sequence->terms.items, &sequence->terms.count,
                               count);
}

static Shortcut octal_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                             int64_t *grundy) {
    if (play == PLAY_MISERE) {
        return SHORTCUT_DECLINED;
    }
    Octal *game = ruleset->context;
    uint32_t term = 0;
    const bool found =
        heap_sequence_term(&game->sequence, solver_budget(solver), state.words[0], &term);
    *grundy = term;
    return found ? SHORTCUT_FOUND : SHORTCUT_FAILED;
}

static Shortcut octal_period(const Ruleset *ruleset, Solver *solver, PeriodQuestion question,
                             Period *period) {
    Octal *game = ruleset->context;
    Budget *budget = solver_budget(solver);
    if (question.play == PLAY_MISERE) {
        if (question.brief) {
            return SHORTCUT_DECLINED;
        }
        FAIL_INPUT(budget->failure, "no period can be proved for an octal game in misère play, "
                                    "where the Guy-Smith theorem does not hold");
        return SHORTCUT_FAILED;
    }
    const Shortcut result = heap_sequence_period(&game->sequence, budget,
                                                 question.brief ? BRIEF_TERMS : SIZE_MAX, period);
    if (result == SHORTCUT_FOUND && question.kind == SEQUENCE_OUTCOMES) {
        *period = period_of_zeros(game->sequence.terms.items, *period);
    }
    return result;
}

static void octal_release(void *context) {
    Octal *game = context;
    sparse_space_finish(&game->space);
    heap_sequence_finish(&game->sequence);
}

static const RulesetMethods OCTAL_METHODS = {
    .picture = octal_picture,
    .to_data = heaps_to_data,
    .from_data = heaps_from_data,
    .moves = octal_moves,
    .name = octal_name,
    .grundy = octal_grundy,
    .period = octal_period,
    .release = octal_release,
};

// The code is in its usual spelling: a digit, a point, and digits that do not end in a needless 0.
static const Ruleset *intern(Solver *solver, const char *code, const char *own_name) {
    const char *key = own_name ? own_name : code;
    const Ruleset *known = solver_find_ruleset(solver, &OCTAL_METHODS, key, strlen(key));
    if (known) {
        return known;
    }
    Arena *arena = solver_arena(solver);
    const size_t count = strlen(code) - 1;
    uint8_t *digits = ARENA_ARRAY(arena, uint8_t, count);
    bool splits = false;
    for (size_t i = 0; i < count; i++) {
        digits[i] = (uint8_t)(code[i == 0 ? 0 : i + 1] - '0');
        splits = splits || digits[i] & LEAVES_TWO_HEAPS;
    }
    Octal *game = ARENA_NEW(arena, Octal);
    game->space.code = (OctalCode){digits, count};
    game->sequence = (HeapSequence){.extend = extend,
                                    .context = game,
                                    .proof = {PROOF_GUY_SMITH, (int64_t)count - 1},
                                    .scale = 1};
    game->function = rich_text(arena, own_name ? own_name : "octal");
    game->code = own_name ? NULL : rich_printf(arena, "\"%s\"", code);
    game->is_kayles = strcmp(code, KAYLES_CODE) == 0;
    const Ruleset octal = {
        .methods = &OCTAL_METHODS,
        .context = game,
        .title = own_name ? game->function : spell_call(arena, game->function, &game->code, 1),
        .impartial = true,
        .takes_heaps = true,
        .never_splits = !splits,
        .same_as = game->is_kayles && !own_name ? kayles_ruleset(solver) : NULL,
    };
    return solver_add_ruleset(solver, octal, key, strlen(key));
}

const Ruleset *kayles_ruleset(Solver *solver) {
    return intern(solver, KAYLES_CODE, "kayles");
}

// NULL for a good code. Otherwise the complaint, with `*offset` at the fault.
static const char *find_fault(const char *code, size_t *offset) {
    *offset = code[0] == '0' || code[0] == '4';
    if (code[*offset] != '.') {
        return "an octal code starts with \"0.\", or with \"4.\" if a heap may be split without "
               "taking from it";
    }
    const size_t digit_count = strspn(code + *offset + 1, "01234567");
    *offset += 1 + digit_count;
    if (code[*offset] != '\0') {
        return "the digits of an octal code run from 0 to 7";
    }
    return digit_count == 0 && code[0] != '4' ? "an octal code needs a digit after the point"
                                              : NULL;
}

const Ruleset *octal_ruleset(Solver *solver, const char *code, size_t *bad_offset) {
    const char *fault = find_fault(code, bad_offset);
    if (fault) {
        FAIL_INPUT(solver_failure(solver), "%s", fault);
        return NULL;
    }
    Buffer usual = {0};
    buffer_printf(&usual, "%s%s0", code[0] == '.' ? "0" : "", code);
    size_t length = usual.length;
    while (length > strlen("0.0") && usual.data[length - 1] == '0') {
        length--;
    }
    buffer_truncate(&usual, length);
    const Ruleset *ruleset = intern(solver, buffer_text(&usual), NULL);
    buffer_finish(&usual);
    return ruleset;
}
