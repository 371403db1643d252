// The steps of a simplification and the intervals of a game, against the plain definitions.
#include "support/plain_games.h"
#include "theory/interval.h"

enum { TRIALS = 300 };

static Form random_options(EngineFixture *fixture, int trial) {
    Form form = {0};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (int64_t count = random_between(&fixture->random, 0, 4); count > 0; count--) {
            const int depth = (int)random_between(&fixture->random, 0, 3);
            const Game option = random_game(fixture, (Flavour)(trial % 3), depth);
            ARENA_PUSH(&fixture->arena, &form.options[player], option);
        }
    }
    return form;
}

static Plain plain_of(EngineFixture *fixture, const Form *form) {
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (size_t i = 0; i < form->options[player].count; i++) {
            const Plain option = plain_expand(fixture, form->options[player].items[i]);
            VECTOR_PUSH(&sides[player], option);
        }
    }
    return plain_form(fixture, sides);
}

static bool has_option(const EngineFixture *fixture, Plain game, Player player, Plain option) {
    const PlainOptions options = plain_options(fixture, game, player);
    for (size_t i = 0; i < options.count; i++) {
        if (options.items[i] == option) {
            return true;
        }
    }
    return false;
}

static bool prefers(EngineFixture *fixture, Player player, Plain first, Plain second) {
    return player == PLAYER_LEFT ? plain_at_most(fixture, second, first)
                                 : plain_at_most(fixture, first, second);
}

static void check_flaw(EngineFixture *fixture, const FormStep *step, Flaw flaw, Plain after) {
    const Game *options = step->before.options[flaw.player].items;
    const Plain option = plain_expand(fixture, options[flaw.option]);
    if (step->kind != FLAW_REVERSIBLE) {
        const Plain kept = plain_expand(fixture, options[flaw.kept]);
        cr_assert(flaw.kept != flaw.option && prefers(fixture, flaw.player, kept, option));
        cr_assert_eq(plain_equal(fixture, kept, option), step->kind == FLAW_REPEATED);
        cr_assert(has_option(fixture, after, flaw.player, kept));
        return;
    }
    const Player opponent = player_opponent(flaw.player);
    const Plain reply = plain_expand(fixture, flaw.reply);
    cr_assert(has_option(fixture, option, opponent, reply));
    cr_assert(prefers(fixture, opponent, reply, plain_of(fixture, &step->before)));
    cr_assert_eq(flaw.replacements.count, plain_options(fixture, reply, flaw.player).count);
    for (size_t i = 0; i < flaw.replacements.count; i++) {
        const Plain replacement = plain_expand(fixture, flaw.replacements.items[i]);
        cr_assert(has_option(fixture, reply, flaw.player, replacement));
        cr_assert(has_option(fixture, after, flaw.player, replacement));
    }
}

Test(form, each_step_keeps_the_value_and_the_last_is_canonical) {
    EngineFixture *fixture = engine_fixture_new(12);
    size_t seen[FLAW_REVERSIBLE + 1] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Form form = random_options(fixture, trial);
        const Plain start = plain_of(fixture, &form);
        Simplification result;
        cr_assert(form_simplify(fixture->engine, &fixture->arena, &form, &result));
        for (size_t i = 0; i < result.steps.count; i++) {
            const FormStep *step = &result.steps.items[i];
            const Plain after =
                plain_of(fixture, i + 1 < result.steps.count ? &step[1].before : &result.canonical);
            cr_assert(plain_equal(fixture, start, after), "trial %d, step %zu", trial, i);
            for (size_t j = 0; j < step->flaws.count; j++) {
                check_flaw(fixture, step, step->flaws.items[j], after);
            }
            seen[step->kind]++;
        }
        const Plain canonical = plain_canonical(fixture, start);
        cr_assert_eq(plain_of(fixture, &result.canonical), canonical, "trial %d", trial);
        for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
            cr_assert_eq(result.canonical.options[player].count,
                         plain_options(fixture, canonical, player).count);
        }
    }
    cr_expect(seen[FLAW_REPEATED] > 20 && seen[FLAW_DOMINATED] > 20 && seen[FLAW_REVERSIBLE] > 20);
    engine_fixture_free(fixture);
}

static bool holds(Interval interval, int64_t units) {
    const int64_t low = plain_units(interval.low.at) + (interval.low.kind == END_OPEN);
    const int64_t high = plain_units(interval.high.at) - (interval.high.kind == END_OPEN);
    return (interval.low.kind == END_INFINITE || low <= units) &&
           (interval.high.kind == END_INFINITE || units <= high);
}

static bool fits(EngineFixture *fixture, Plain game, Plain candidate) {
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (size_t i = 0; i < plain_options(fixture, game, player).count; i++) {
            if (prefers(fixture, player, plain_options(fixture, game, player).items[i],
                        candidate)) {
                return false;
            }
        }
    }
    return true;
}

Test(form, intervals_hold_the_numbers_that_their_definitions_name) {
    EngineFixture *fixture = engine_fixture_new(13);
    for (int trial = 0; trial < TRIALS; trial++) {
        const Form form = random_options(fixture, trial);
        const Plain plain = plain_of(fixture, &form);
        Interval fitting;
        Interval confusion;
        cr_assert(form_fitting_interval(fixture->engine, &form, &fitting));
        cr_assert(game_confusion_interval(fixture->engine, form_value(fixture->engine, &form),
                                          &confusion));
        for (int64_t eighths = -40; eighths <= 40; eighths++) {
            const Plain candidate = plain_number(fixture, eighths, 3);
            const int64_t units = eighths * (PLAIN_ONE / 8);
            cr_assert_eq(holds(fitting, units), fits(fixture, plain, candidate), "trial %d", trial);
            cr_assert_eq(holds(confusion, units),
                         plain_compare(fixture, plain, candidate) == RELATION_CONFUSED, "trial %d",
                         trial);
        }
    }
    engine_fixture_free(fixture);
}
