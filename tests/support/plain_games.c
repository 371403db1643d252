#include "support/plain_games.h"

EngineFixture *engine_fixture_new(uint64_t seed) {
    EngineFixture *fixture = memory_new(1, sizeof(EngineFixture));
    budget_init(&fixture->budget, (BudgetLimits){.max_seconds = 300, .max_bytes = (size_t)1 << 31},
                &fixture->failure);
    fixture->engine = engine_new(&fixture->budget);
    fixture->random.state = seed;
    return fixture;
}

void engine_fixture_free(EngineFixture *fixture) {
    cr_expect_null(failure_message(&fixture->failure), "%s", fixture->failure.message);
    engine_free(fixture->engine);
    arena_finish(&fixture->arena);
    key_table_finish(&fixture->forms);
    key_table_finish(&fixture->memo.keys);
    free(fixture->memo.values.items);
    free(fixture);
}

bool plain_recall(const EngineFixture *fixture, PlainQuestion question, int64_t *answer) {
    const uint32_t index = key_table_find(&fixture->memo.keys, &question, sizeof question);
    *answer = index == KEY_ABSENT ? 0 : fixture->memo.values.items[index];
    return index != KEY_ABSENT;
}

int64_t plain_remember(EngineFixture *fixture, PlainQuestion question, int64_t answer) {
    bool is_new;
    key_table_add(&fixture->memo.keys, &question, sizeof question, &is_new);
    if (is_new) {
        VECTOR_PUSH(&fixture->memo.values, answer);
    }
    return answer;
}

static int order_ids(const void *first, const void *second) {
    return (*(const Plain *)first > *(const Plain *)second) -
           (*(const Plain *)first < *(const Plain *)second);
}

// A form's key is the number of Left's options, and then all the options.
Plain plain_form(EngineFixture *fixture, Plains sides[2]) {
    Plains key = {0};
    VECTOR_PUSH(&key, 0);
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Plains side = sides[player];
        if (side.count > 0) {
            qsort(side.items, side.count, sizeof(Plain), order_ids);
        }
        for (size_t i = 0; i < side.count; i++) {
            if (i == 0 || side.items[i] != side.items[i - 1]) {
                VECTOR_PUSH(&key, side.items[i]);
                key.items[0] += player == PLAYER_LEFT;
            }
        }
        free(side.items);
    }
    const Plain game = key_table_add(&fixture->forms, key.items, key.count * sizeof(Plain), NULL);
    free(key.items);
    return game;
}

PlainOptions plain_options(const EngineFixture *fixture, Plain game, Player player) {
    const Key key = fixture->forms.keys.items[game];
    const Plain *words = key.bytes;
    if (player == PLAYER_LEFT) {
        return (PlainOptions){words + 1, words[0]};
    }
    return (PlainOptions){words + 1 + words[0], key.length / sizeof(Plain) - 1 - words[0]};
}

Plain plain_number(EngineFixture *fixture, int64_t numerator, int exponent) {
    if (exponent > 0 && numerator % 2 == 0) {
        return plain_number(fixture, numerator / 2, exponent - 1);
    }
    Plains sides[2] = {{0}, {0}};
    if (exponent > 0 || numerator > 0) {
        VECTOR_PUSH(&sides[PLAYER_LEFT], plain_number(fixture, numerator - 1, exponent));
    }
    if (exponent > 0 || numerator < 0) {
        VECTOR_PUSH(&sides[PLAYER_RIGHT], plain_number(fixture, numerator + 1, exponent));
    }
    return plain_form(fixture, sides);
}

Plain plain_negate(EngineFixture *fixture, Plain game) {
    const PlainQuestion question = {PLAIN_NEGATE, game, 0};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return (Plain)known;
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions options = plain_options(fixture, game, player_opponent(player));
        for (size_t i = 0; i < options.count; i++) {
            VECTOR_PUSH(&sides[player], plain_negate(fixture, options.items[i]));
        }
    }
    return (Plain)plain_remember(fixture, question, plain_form(fixture, sides));
}

// The sum's options are simplified, only so that the forms stay small.
Plain plain_add(EngineFixture *fixture, Plain first, Plain second) {
    const PlainQuestion question = {PLAIN_ADD, first, second};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return (Plain)known;
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions in_first = plain_options(fixture, first, player);
        const PlainOptions in_second = plain_options(fixture, second, player);
        for (size_t i = 0; i < in_first.count; i++) {
            VECTOR_PUSH(&sides[player], plain_add(fixture, in_first.items[i], second));
        }
        for (size_t i = 0; i < in_second.count; i++) {
            VECTOR_PUSH(&sides[player], plain_add(fixture, first, in_second.items[i]));
        }
    }
    return (Plain)plain_remember(fixture, question,
                                 plain_canonical(fixture, plain_form(fixture, sides)));
}

bool plain_at_most(EngineFixture *fixture, Plain first, Plain second) {
    const PlainQuestion question = {PLAIN_AT_MOST, first, second};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return known;
    }
    const PlainOptions lefts = plain_options(fixture, first, PLAYER_LEFT);
    const PlainOptions rights = plain_options(fixture, second, PLAYER_RIGHT);
    bool holds = true;
    for (size_t i = 0; holds && i < lefts.count; i++) {
        holds = !plain_at_most(fixture, second, lefts.items[i]);
    }
    for (size_t i = 0; holds && i < rights.count; i++) {
        holds = !plain_at_most(fixture, rights.items[i], first);
    }
    return plain_remember(fixture, question, holds);
}

bool plain_equal(EngineFixture *fixture, Plain first, Plain second) {
    return plain_at_most(fixture, first, second) && plain_at_most(fixture, second, first);
}

Relation plain_compare(EngineFixture *fixture, Plain first, Plain second) {
    if (plain_at_most(fixture, first, second)) {
        return plain_at_most(fixture, second, first) ? RELATION_EQUAL : RELATION_LESS;
    }
    return plain_at_most(fixture, second, first) ? RELATION_GREATER : RELATION_CONFUSED;
}

static bool prefers(EngineFixture *fixture, Player player, Plain first, Plain second) {
    return player == PLAYER_LEFT ? plain_at_most(fixture, second, first)
                                 : plain_at_most(fixture, first, second);
}

static void add_bypassed(EngineFixture *fixture, Plain game, Player player, Plain option,
                         Plains *side) {
    const PlainOptions replies = plain_options(fixture, option, player_opponent(player));
    for (size_t i = 0; i < replies.count; i++) {
        if (prefers(fixture, player, game, replies.items[i])) {
            const PlainOptions next = plain_options(fixture, replies.items[i], player);
            for (size_t j = 0; j < next.count; j++) {
                add_bypassed(fixture, game, player, next.items[j], side);
            }
            return;
        }
    }
    VECTOR_PUSH(side, option);
}

static Plains undominated(EngineFixture *fixture, Player player, Plains all) {
    Plains side = {0};
    for (size_t i = 0; i < all.count; i++) {
        bool dominated = false;
        for (size_t j = 0; j < all.count && !dominated; j++) {
            dominated = all.items[i] != all.items[j] &&
                        prefers(fixture, player, all.items[j], all.items[i]);
        }
        if (!dominated) {
            VECTOR_PUSH(&side, all.items[i]);
        }
    }
    free(all.items);
    return side;
}

Plain plain_canonical(EngineFixture *fixture, Plain game) {
    const PlainQuestion question = {PLAIN_CANONICAL, game, 0};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return (Plain)known;
    }
    Plains sides[2];
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions options = plain_options(fixture, game, player);
        Plains all = {0};
        for (size_t i = 0; i < options.count; i++) {
            add_bypassed(fixture, game, player, plain_canonical(fixture, options.items[i]), &all);
        }
        sides[player] = undominated(fixture, player, all);
    }
    return (Plain)plain_remember(fixture, question, plain_form(fixture, sides));
}

int64_t plain_birthday(EngineFixture *fixture, Plain game) {
    const PlainQuestion question = {PLAIN_BIRTHDAY, game, 0};
    int64_t birthday;
    if (plain_recall(fixture, question, &birthday)) {
        return birthday;
    }
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions options = plain_options(fixture, game, player);
        for (size_t i = 0; i < options.count; i++) {
            const int64_t day = plain_birthday(fixture, options.items[i]) + 1;
            birthday = day > birthday ? day : birthday;
        }
    }
    return plain_remember(fixture, question, birthday);
}

int64_t plain_units(Dyadic number) {
    cr_assert(number.exponent <= PLAIN_BITS);
    return number.numerator * (PLAIN_ONE >> number.exponent);
}

// A canonical form is a number when every move makes things worse for the mover.
bool plain_is_number(EngineFixture *fixture, Plain game) {
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions options = plain_options(fixture, game, player);
        for (size_t i = 0; i < options.count; i++) {
            if (!prefers(fixture, player, game, options.items[i])) {
                return false;
            }
        }
    }
    return true;
}

static int64_t number_units(EngineFixture *fixture, Plain game) {
    const PlainOptions left = plain_options(fixture, game, PLAYER_LEFT);
    const PlainOptions right = plain_options(fixture, game, PLAYER_RIGHT);
    const int64_t below = left.count ? plain_stop(fixture, left.items[0], PLAYER_LEFT) : 0;
    const int64_t above = right.count ? plain_stop(fixture, right.items[0], PLAYER_LEFT) : 0;
    if (left.count && right.count) {
        return (below + above) / 2;
    }
    return below + above + PLAIN_ONE * ((int64_t)left.count - (int64_t)right.count);
}

int64_t plain_stop(EngineFixture *fixture, Plain game, Player player) {
    const PlainQuestion question = {PLAIN_STOP, game, player};
    int64_t best;
    if (plain_recall(fixture, question, &best)) {
        return best;
    }
    if (plain_is_number(fixture, game)) {
        return plain_remember(fixture, question, number_units(fixture, game));
    }
    const PlainOptions options = plain_options(fixture, game, player);
    for (size_t i = 0; i < options.count; i++) {
        const int64_t stop = plain_stop(fixture, options.items[i], player_opponent(player));
        if (i == 0 || (player == PLAYER_LEFT ? stop > best : stop < best)) {
            best = stop;
        }
    }
    return plain_remember(fixture, question, best);
}

Game plain_value(EngineFixture *fixture, Plain game) {
    const PlainQuestion question = {PLAIN_VALUE, game, 0};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return (Game)known;
    }
    GameList sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions options = plain_options(fixture, game, player);
        for (size_t i = 0; i < options.count; i++) {
            VECTOR_PUSH(&sides[player], plain_value(fixture, options.items[i]));
        }
    }
    const Game value = game_from_options(fixture->engine, sides[0].items, sides[0].count,
                                         sides[1].items, sides[1].count);
    free(sides[0].items);
    free(sides[1].items);
    return (Game)plain_remember(fixture, question, value);
}

Plain plain_expand(EngineFixture *fixture, Game game) {
    const PlainQuestion question = {PLAIN_EXPAND, game, 0};
    int64_t known;
    if (plain_recall(fixture, question, &known)) {
        return (Plain)known;
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        GameList options = {0};
        if (!game_options(fixture->engine, game, player, &options)) {
            cr_assert_fail("%s", fixture->failure.message);
        }
        for (size_t i = 0; i < options.count; i++) {
            VECTOR_PUSH(&sides[player], plain_expand(fixture, options.items[i]));
        }
        free(options.items);
    }
    return (Plain)plain_remember(fixture, question, plain_form(fixture, sides));
}

static Plain random_end(EngineFixture *fixture, Flavour flavour, int64_t centre) {
    Random *random = &fixture->random;
    if (flavour == FLAVOUR_HOT) {
        return plain_number(fixture, centre, random_between(random, 0, 3) == 0 ? 2 : 1);
    }
    const int64_t integer = flavour == FLAVOUR_ANY ? random_between(random, -2, 2) / 2 : 0;
    const int64_t ups = random_between(random, -5, 5) / 2 * random_between(random, 0, 1);
    const int64_t star = random_between(random, 0, 3) * random_between(random, 0, 1);
    return plain_expand(fixture, leaf(fixture, integer, ups, star));
}

// In a hot game each move tends to shift the centre the mover's way.
static Plain random_form(EngineFixture *fixture, Flavour flavour, int depth, int64_t centre) {
    Random *random = &fixture->random;
    if (depth == 0) {
        return random_end(fixture, flavour, centre);
    }
    Plains sides[2] = {{0}, {0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const int64_t count = random_between(random, flavour == FLAVOUR_ANY ? 1 : 2, 6) / 2;
        for (int64_t i = 0; i < count; i++) {
            const int64_t gain = random_between(random, 0, 4) * (player == PLAYER_LEFT ? 1 : -1);
            const int lower = random_between(random, 0, 2) == 0 ? 0 : depth - 1;
            VECTOR_PUSH(&sides[player], random_form(fixture, flavour, lower, centre + gain));
        }
    }
    return plain_form(fixture, sides);
}

Plain plain_random(EngineFixture *fixture, Flavour flavour, int depth) {
    return random_form(fixture, flavour, depth, 0);
}

Game random_game(EngineFixture *fixture, Flavour flavour, int depth) {
    return plain_value(fixture, plain_random(fixture, flavour, depth));
}

Game number(EngineFixture *fixture, int64_t numerator, int exponent) {
    return game_from_number(fixture->engine, (Dyadic){numerator, exponent});
}

Game leaf(EngineFixture *fixture, int64_t integer, int64_t ups, int64_t star) {
    return game_from_number_up_star(fixture->engine, (NumberUpStar){{integer, 0}, ups, star});
}

Game braces(EngineFixture *fixture, Game left, Game right) {
    return game_from_options(fixture->engine, &left, 1, &right, 1);
}

Relation relation(EngineFixture *fixture, Game first, Game second) {
    Relation result = RELATION_CONFUSED;
    if (!game_compare(fixture->engine, first, second, &result)) {
        cr_assert_fail("%s", fixture->failure.message);
    }
    return result;
}

void expect_failure(EngineFixture *fixture, const char *reason) {
    cr_assert_not_null(failure_message(&fixture->failure), "expected a failure: %s", reason);
    EXPECT_CONTAINS(failure_message(&fixture->failure), reason);
    failure_clear(&fixture->failure);
}
