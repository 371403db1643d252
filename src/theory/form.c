// Unlike canonical.c, this takes no shortcut, since each step is to be shown. No step changes the
// value, so a reply is compared with the value that the engine has found already.
#include "theory/form.h"

#include "theory/engine.h"

Game form_value(Engine *engine, const Form *form) {
    const GameList left = form->options[PLAYER_LEFT];
    const GameList right = form->options[PLAYER_RIGHT];
    return game_from_options(engine, left.items, left.count, right.items, right.count);
}

static void find_repeated(Engine *engine, Arena *arena, FormStep *step, Player player) {
    const GameList options = step->before.options[player];
    for (size_t i = 0; i < options.count && budget_spend(engine->budget, i); i++) {
        size_t first = 0;
        while (options.items[first] != options.items[i]) {
            first++;
        }
        if (first < i) {
            ARENA_PUSH(arena, &step->flaws, (Flaw){.player = player, .option = i, .kept = first});
        }
    }
}

// There are no repeats. One pass finds an option that nothing dominates, since whatever dominates
// the best so far also dominates all that it replaced.
static void find_dominated(Engine *engine, Arena *arena, FormStep *step, Player player) {
    const GameList options = step->before.options[player];
    for (size_t i = 0; i < options.count && budget_spend(engine->budget, options.count); i++) {
        size_t best = i;
        for (size_t other = 0; other < options.count; other++) {
            if (engine_prefers(engine, player, options.items[other], options.items[best])) {
                best = other;
            }
        }
        if (best != i) {
            ARENA_PUSH(arena, &step->flaws, (Flaw){.player = player, .option = i, .kept = best});
        }
    }
}

// GAME_NONE if the option is not reversible.
static Game reversing_reply(Engine *engine, Game value, Player player, Game option) {
    const Player opponent = player_opponent(player);
    Game reply = GAME_NONE;
    for (size_t i = 0;
         budget_spend(engine->budget, 1) && engine_next_option(engine, option, opponent, i, &reply);
         i++) {
        if (engine_prefers(engine, opponent, reply, value)) {
            return reply;
        }
    }
    return GAME_NONE;
}

static void find_reversible(Engine *engine, Arena *arena, FormStep *step, Player player,
                            Game value) {
    const GameList options = step->before.options[player];
    for (size_t i = 0; i < options.count && !engine_failed(engine); i++) {
        Flaw flaw = {.player = player,
                     .option = i,
                     .reply = reversing_reply(engine, value, player, options.items[i])};
        if (flaw.reply == GAME_NONE) {
            continue;
        }
        Game next = GAME_NONE;
        while (budget_spend(engine->budget, 1) &&
               engine_next_option(engine, flaw.reply, player, flaw.replacements.count, &next)) {
            ARENA_PUSH(arena, &flaw.replacements, next);
        }
        ARENA_PUSH(arena, &step->flaws, flaw);
    }
}

// It has no flaws if the form is canonical.
static FormStep next_step(Engine *engine, Arena *arena, Form form, Game value) {
    FormStep step = {.before = form, .kind = FLAW_REPEATED};
    find_repeated(engine, arena, &step, PLAYER_LEFT);
    find_repeated(engine, arena, &step, PLAYER_RIGHT);
    if (step.flaws.count == 0) {
        step.kind = FLAW_DOMINATED;
        find_dominated(engine, arena, &step, PLAYER_LEFT);
        find_dominated(engine, arena, &step, PLAYER_RIGHT);
    }
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT && step.flaws.count == 0; player++) {
        step.kind = FLAW_REVERSIBLE;
        find_reversible(engine, arena, &step, player, value);
    }
    return step;
}

static Form form_after(Arena *arena, const FormStep *step) {
    Form after = {0};
    size_t next = 0;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const GameList options = step->before.options[player];
        for (size_t i = 0; i < options.count; i++) {
            const Flaw *flaw = next < step->flaws.count ? &step->flaws.items[next] : NULL;
            if (!flaw || flaw->player != player || flaw->option != i) {
                ARENA_PUSH(arena, &after.options[player], options.items[i]);
                continue;
            }
            next++;
            for (size_t j = 0; j < flaw->replacements.count; j++) {
                ARENA_PUSH(arena, &after.options[player], flaw->replacements.items[j]);
            }
        }
    }
    return after;
}

bool form_simplify(Engine *engine, Arena *arena, const Form *form, Simplification *simplification) {
    *simplification = (Simplification){.canonical = *form};
    const Game value = form_value(engine, form);
    while (value != GAME_NONE && !engine_failed(engine)) {
        const FormStep step = next_step(engine, arena, simplification->canonical, value);
        if (step.flaws.count == 0) {
            return !engine_failed(engine);
        }
        ARENA_PUSH(arena, &simplification->steps, step);
        simplification->canonical = form_after(arena, &step);
    }
    return false;
}
