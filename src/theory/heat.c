// Cooling and heating.
#include "theory/profile.h"
#include "theory/transform.h"

typedef Game (*Operator)(Engine *engine, Game game, Game amount);

// {f(L) + shift | f(R) - shift}, where f is the operator at this amount.
static Game shift_options(Engine *engine, Game game, Operator operate, Game amount, Game shift) {
    Gathering gathering;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        gathering_begin(engine, &gathering, player);
        const Game own_shift = player == PLAYER_LEFT ? shift : engine_negate(engine, shift);
        Game option;
        for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
            engine_push(engine, engine_add(engine, operate(engine, option, amount), own_shift));
        }
    }
    return gathering_simplify(engine, gathering);
}

static Game cool(Engine *engine, Game game, Game tax) {
    const Profile *profile = engine_profile(engine, game);
    if (!profile) {
        return GAME_ZERO;
    }
    if (node_stop(engine_node(engine, tax), PLAYER_LEFT) > profile->temperature) {
        return engine_number(engine, profile->mean);
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_COOL, game, tax, &known)) {
        return (Game)known;
    }
    const Game cooled = shift_options(engine, game, cool, tax, engine_negate(engine, tax));
    return (Game)engine_remember(engine, MEMO_COOL, game, tax, cooled);
}

static Game heat(Engine *engine, Game game, Game bonus) {
    if (game_is_number(engine, game) || !engine_descend(engine)) {
        return game;
    }
    uint64_t known;
    if (engine_recall(engine, MEMO_HEAT, game, bonus, &known)) {
        return (Game)known;
    }
    const Game heated = shift_options(engine, game, heat, bonus, bonus);
    return (Game)engine_remember(engine, MEMO_HEAT, game, bonus, heated);
}

Game game_cool(Engine *engine, Game game, Dyadic tax) {
    if (dyadic_compare(tax, dyadic_integer(-1)) <= 0) {
        FAIL_INPUT(engine->failure, "a game can be cooled only by a number greater than -1");
        return GAME_NONE;
    }
    if (game == GAME_NONE || tax.numerator == 0) {
        return game;
    }
    return engine_result(engine, cool(engine, game, engine_number(engine, fixed_from_dyadic(tax))));
}

Game game_heat(Engine *engine, Game game, Game bonus) {
    if (game == GAME_NONE || bonus == GAME_NONE) {
        return GAME_NONE;
    }
    return bonus == GAME_ZERO ? game : engine_result(engine, heat(engine, game, bonus));
}
