// Operators that rebuild a canonical form from the images of its options.
#include "base/key_table.h"
#include "theory/transform.h"

typedef struct {
    Engine *engine;
    Game unit;            // what the integer 1 becomes; GAME_NONE if integers are rebuilt too
    GameList shifts;      // each is added to each of Left's options, and taken from Right's
    const GameList *kept; // options that every image has, by Player; may be NULL
    KeyTable done;
    GameList images; // beside `done`
} Rebuilder;

static Game rebuild(Rebuilder *rebuilder, Game game);

static bool add_images(Rebuilder *rebuilder, Game game, Player player, GameList *images) {
    Engine *engine = rebuilder->engine;
    GameList options = {0};
    bool going = game_options(engine, game, player, &options);
    for (size_t i = 0; going && i < options.count * rebuilder->shifts.count; i++) {
        const Game image = rebuild(rebuilder, options.items[i % options.count]);
        const Game shifted = (player == PLAYER_LEFT ? game_add : game_subtract)(
            engine, image, rebuilder->shifts.items[i / options.count]);
        VECTOR_PUSH(images, shifted);
        going = shifted != GAME_NONE;
    }
    for (size_t i = 0; rebuilder->kept && i < rebuilder->kept[player].count; i++) {
        VECTOR_PUSH(images, rebuilder->kept[player].items[i]);
    }
    free(options.items);
    return going;
}

static Game rebuild(Rebuilder *rebuilder, Game game) {
    Engine *engine = rebuilder->engine;
    Dyadic number;
    if (rebuilder->unit != GAME_NONE && game_as_number(engine, game, &number) &&
        number.exponent == 0) {
        return game_multiply(engine, number.numerator, rebuilder->unit);
    }
    const uint32_t known = key_table_find(&rebuilder->done, &game, sizeof game);
    if (known < rebuilder->images.count) {
        return rebuilder->images.items[known];
    }
    GameList sides[2] = {{0}};
    const bool has_options = budget_descend(engine_budget(engine)) &&
                             add_images(rebuilder, game, PLAYER_LEFT, &sides[0]) &&
                             add_images(rebuilder, game, PLAYER_RIGHT, &sides[1]);
    const Game image = has_options ? game_from_options(engine, sides[0].items, sides[0].count,
                                                       sides[1].items, sides[1].count)
                                   : GAME_NONE;
    free(sides[0].items);
    free(sides[1].items);
    key_table_add(&rebuilder->done, &game, sizeof game, NULL);
    VECTOR_PUSH(&rebuilder->images, image);
    return image;
}

static Game run(Rebuilder rebuilder, Game game) {
    const Game image = game == GAME_NONE ? GAME_NONE : rebuild(&rebuilder, game);
    key_table_finish(&rebuilder.done);
    free(rebuilder.images.items);
    return image;
}

Game game_overheat(Engine *engine, Game game, Game unit, Game bonus) {
    return unit == GAME_NONE ? GAME_NONE
                             : run((Rebuilder){engine, unit, .shifts = {&bonus, 1, 1}}, game);
}

Game game_ordinal_sum_on_form(Engine *engine, const GameList base[2], Game branch) {
    Game zero = GAME_ZERO;
    return run((Rebuilder){engine, GAME_NONE, {&zero, 1, 1}, .kept = base}, branch);
}

bool game_incentives(Engine *engine, Game game, Player player, GameList *incentives) {
    size_t next = incentives->count;
    bool going = game_options(engine, game, player, incentives);
    for (; going && next < incentives->count; next++) {
        Game *option = &incentives->items[next];
        *option = player == PLAYER_LEFT ? game_subtract(engine, *option, game)
                                        : game_subtract(engine, game, *option);
        going = *option != GAME_NONE;
    }
    return going;
}

Game game_norton(Engine *engine, Game game, Game unit) {
    Relation sign = RELATION_EQUAL;
    GameList shifts = {0};
    const bool is_ready = game_compare(engine, unit, GAME_ZERO, &sign) &&
                          (sign == RELATION_GREATER ||
                           FAIL_INPUT(engine_budget(engine)->failure,
                                      "the unit of a Norton product must be greater than 0")) &&
                          game_incentives(engine, unit, PLAYER_LEFT, &shifts) &&
                          game_incentives(engine, unit, PLAYER_RIGHT, &shifts);
    for (size_t i = 0; is_ready && i < shifts.count; i++) {
        shifts.items[i] = game_add(engine, unit, shifts.items[i]);
    }
    const Game product =
        is_ready ? run((Rebuilder){engine, unit, .shifts = shifts}, game) : GAME_NONE;
    free(shifts.items);
    return product;
}
