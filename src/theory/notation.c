#include "theory/notation.h"

#include "theory/engine.h"

static Game only_option(Engine *engine, Game game, Player player) {
    if (engine_node(engine, game)->kind != STORED_FORM ||
        engine_option_count(engine, game, player) != 1) {
        return GAME_NONE;
    }
    return engine_option(engine, game, player, 0);
}

// For Left, whether the game is {x | {x | x - G}} with G above some positive number.
static bool recognise_tiny(Engine *engine, Game game, Player player, Notation *notation) {
    const Player opponent = player_opponent(player);
    const Game number = only_option(engine, game, player);
    const Game threat = only_option(engine, game, opponent);
    if (number == GAME_NONE || threat == GAME_NONE || !game_is_number(engine, number) ||
        only_option(engine, threat, player) != number) {
        return false;
    }
    const Game loss = only_option(engine, threat, opponent);
    if (loss == GAME_NONE ||
        fixed_compare(node_stop(engine_node(engine, number), player),
                      node_stop(engine_node(engine, loss), player)) != player_sign(player)) {
        return false;
    }
    const Game argument = player == PLAYER_LEFT ? game_subtract(engine, number, loss)
                                                : game_subtract(engine, loss, number);
    *notation = (Notation){player == PLAYER_LEFT ? NOTATION_TINY : NOTATION_MINY,
                           game_stop(engine, number, player), argument};
    return true;
}

static Notation notation_of(Engine *engine, Game game) {
    const EngineNode *node = engine_node(engine, game);
    if (node->kind != STORED_FORM) {
        return (Notation){.kind = NOTATION_NUMBER_UP_STAR};
    }
    if (node->cuts[PLAYER_LEFT] == -node->cuts[PLAYER_RIGHT] &&
        engine_negate(engine, game) == game) {
        return (Notation){.kind = NOTATION_SWITCH};
    }
    Notation tiny;
    if (recognise_tiny(engine, game, PLAYER_LEFT, &tiny) ||
        recognise_tiny(engine, game, PLAYER_RIGHT, &tiny)) {
        return tiny;
    }
    return (Notation){.kind = NOTATION_BRACES};
}

bool game_notation(Engine *engine, Game game, Notation *notation) {
    if (game == GAME_NONE) {
        return false;
    }
    *notation = notation_of(engine, game);
    return !engine_failed(engine);
}

static uint64_t add_sizes(uint64_t first, uint64_t second) {
    return first > UINT64_MAX - second ? UINT64_MAX : first + second;
}

static uint64_t written_size(Engine *engine, Game game) {
    uint64_t size;
    if (engine_node(engine, game)->kind != STORED_FORM) {
        return 1;
    }
    if (engine_recall(engine, MEMO_WRITTEN_SIZE, game, 0, &size)) {
        return size;
    }
    const Notation notation = notation_of(engine, game);
    if (!engine_descend(engine)) {
        return 0;
    }
    if (notation.kind == NOTATION_TINY || notation.kind == NOTATION_MINY) {
        size = add_sizes(1, written_size(engine, notation.argument));
    } else {
        size = 1;
        const Player last = notation.kind == NOTATION_SWITCH ? PLAYER_LEFT : PLAYER_RIGHT;
        for (Player player = PLAYER_LEFT; player <= last; player++) {
            Game option;
            for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
                size = add_sizes(size, written_size(engine, option));
            }
        }
    }
    return engine_remember(engine, MEMO_WRITTEN_SIZE, game, 0, size);
}

bool game_written_size(Engine *engine, Game game, uint64_t *size) {
    if (game == GAME_NONE) {
        return false;
    }
    *size = written_size(engine, game);
    return !engine_failed(engine);
}
