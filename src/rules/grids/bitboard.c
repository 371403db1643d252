// Each move's result is split into connected regions, and each region is looked up in whichever
// of its reflections is least. Transposing a region negates its value.
#include "rules/grids/bitboard.h"

enum {
    WORD_BITS = 64,
    SQUARE_STRIDE = 8,
    MOST_MOVES = 64,  // for one player
    MOST_REGIONS = 6, // that touch one domino
};

typedef struct {
    Engine *engine;
    PairTable *known;
    unsigned stride;
    unsigned stride_bits;  // its logarithm
    uint64_t first_column; // as a mask
    uint64_t last_column;
} Search;

// A region in its standard place and orientation.
typedef struct {
    uint64_t squares;
    bool transposed;
} Shape;

void bitboard_cache_finish(BitboardCache *cache) {
    for (size_t layout = 0; layout < BITBOARD_LAYOUTS; layout++) {
        pair_table_finish(&cache->regions[layout]);
    }
}

unsigned bitboard_stride(size_t rows, size_t columns) {
    for (unsigned stride = SQUARE_STRIDE; stride >= 2; stride /= 2) {
        if (columns <= stride && rows <= WORD_BITS / stride) {
            return stride;
        }
    }
    return 0;
}

// Exchanges the bits in `mask` with those `distance` above them.
static inline uint64_t swap_bits(uint64_t word, uint64_t mask, unsigned distance) {
    const uint64_t difference = (word ^ word >> distance) & mask;
    return word ^ difference ^ difference << distance;
}

static const uint64_t ODD_BITS = UINT64_C(0x5555555555555555);
static const uint64_t ODD_PAIRS = UINT64_C(0x3333333333333333);
static const uint64_t ODD_NIBBLES = UINT64_C(0x0f0f0f0f0f0f0f0f);

static inline uint64_t reverse_columns(uint64_t squares, unsigned stride) {
    squares = swap_bits(squares, ODD_BITS, 1);
    squares = stride > 2 ? swap_bits(squares, ODD_PAIRS, 2) : squares;
    return stride > 4 ? swap_bits(squares, ODD_NIBBLES, 4) : squares;
}

static inline uint64_t reverse_rows(uint64_t squares, unsigned stride) {
    squares = __builtin_bswap64(squares);
    squares = stride <= 4 ? swap_bits(squares, ODD_NIBBLES, 4) : squares;
    return stride <= 2 ? swap_bits(squares, ODD_PAIRS, 2) : squares;
}

static inline uint64_t transpose(uint64_t squares) {
    squares = swap_bits(squares, UINT64_C(0x00aa00aa00aa00aa), 7);
    squares = swap_bits(squares, UINT64_C(0x0000cccc0000cccc), 14);
    return swap_bits(squares, UINT64_C(0x00000000f0f0f0f0), 28);
}

static inline uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

// The region lies in the top-left corner.
static inline uint64_t least_reflection(uint64_t squares, unsigned rows, unsigned columns,
                                        unsigned stride) {
    const uint64_t mirrored = reverse_columns(squares, stride) >> (stride - columns);
    const unsigned spare = WORD_BITS - rows * stride;
    return least(least(squares, mirrored),
                 least(reverse_rows(squares, stride), reverse_rows(mirrored, stride)) >> spare);
}

static inline Shape shape_of(const Search *search, uint64_t region) {
    const unsigned stride = search->stride;
    uint64_t used = region | region >> 32;
    used |= used >> 16;
    used |= used >> 8;
    used |= stride <= 4 ? used >> 4 : 0;
    used |= stride <= 2 ? used >> 2 : 0;
    used &= (UINT64_C(1) << stride) - 1;
    const unsigned left = (unsigned)__builtin_ctzll(used);
    const unsigned columns = WORD_BITS - (unsigned)__builtin_clzll(used) - left;
    region >>= ((unsigned)__builtin_ctzll(region) & -stride) + left;
    const unsigned rows = ((63 - (unsigned)__builtin_clzll(region)) >> search->stride_bits) + 1;
    if (stride != SQUARE_STRIDE || rows > columns) {
        return (Shape){least_reflection(region, rows, columns, stride), false};
    }
    const uint64_t turned = least_reflection(transpose(region), columns, rows, SQUARE_STRIDE);
    const uint64_t upright =
        rows == columns ? least_reflection(region, rows, columns, SQUARE_STRIDE) : UINT64_MAX;
    return (Shape){least(turned, upright), turned < upright};
}

static inline uint64_t neighbours(const Search *search, uint64_t squares) {
    return (squares & ~search->last_column) << 1 | (squares & ~search->first_column) >> 1 |
           squares << search->stride | squares >> search->stride;
}

// The region of `squares` that holds the first of them.
static inline uint64_t first_region(const Search *search, uint64_t squares) {
    uint64_t region = squares & -squares;
    for (uint64_t before = 0; region != before && region != squares;) {
        before = region;
        region |= neighbours(search, region) & squares;
    }
    return region;
}

// What one player's moves leave. All the shapes are listed before any is looked up, so that the
// table's memory is fetched for many at once.
typedef struct {
    Shape shapes[MOST_MOVES * MOST_REGIONS];
    uint16_t ends[MOST_MOVES]; // of each move's shapes
    size_t move_count;
} Results;

static void list_results(const Search *search, uint64_t squares, Player player, Results *results) {
    const unsigned reach = player == PLAYER_LEFT ? search->stride : 1;
    const uint64_t starts = player == PLAYER_LEFT ? squares : squares & ~search->last_column;
    uint16_t shape_count = 0;
    results->move_count = 0;
    for (uint64_t moves = starts & squares >> reach; moves != 0; moves &= moves - 1) {
        const uint64_t start = moves & -moves;
        uint64_t rest = squares ^ start ^ start << reach;
        rest &= neighbours(search, rest);
        while (rest != 0) {
            const uint64_t region = first_region(search, rest);
            const Shape shape = shape_of(search, region);
            pair_table_prefetch(search->known, shape.squares);
            results->shapes[shape_count++] = shape;
            rest ^= region;
        }
        results->ends[results->move_count++] = shape_count;
    }
}

static Game solve_region(const Search *search, uint64_t squares);

// The table holds a value in the low half of a word, and its negative in the high half.
static inline Game shape_value(const Search *search, Shape shape) {
    uint64_t values;
    if (!pair_table_find(search->known, shape.squares, &values)) {
        const Game value = solve_region(search, shape.squares);
        values = (uint64_t)game_negate(search->engine, value) << 32 | value;
        pair_table_store(search->known, engine_budget(search->engine), shape.squares, values);
    }
    return (Game)(shape.transposed ? values >> 32 : values);
}

static Game solve_region(const Search *search, uint64_t squares) {
    if (!budget_descend(engine_budget(search->engine))) {
        return GAME_NONE;
    }
    Results results[2];
    list_results(search, squares, PLAYER_LEFT, &results[PLAYER_LEFT]);
    list_results(search, squares, PLAYER_RIGHT, &results[PLAYER_RIGHT]);
    Game options[2][MOST_MOVES];
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        size_t next = 0;
        for (size_t move = 0; move < results[player].move_count; move++) {
            Game sum = GAME_ZERO;
            for (; next < results[player].ends[move]; next++) {
                const Game value = shape_value(search, results[player].shapes[next]);
                sum = sum == GAME_ZERO ? value : game_add(search->engine, sum, value);
            }
            if (sum == GAME_NONE) {
                return GAME_NONE;
            }
            options[player][move] = sum;
        }
    }
    return game_from_options(search->engine, options[PLAYER_LEFT], results[PLAYER_LEFT].move_count,
                             options[PLAYER_RIGHT], results[PLAYER_RIGHT].move_count);
}

Game bitboard_value(BitboardCache *cache, Engine *engine, uint64_t squares, unsigned stride) {
    const unsigned stride_bits = (unsigned)__builtin_ctz(stride);
    const uint64_t first_column = UINT64_MAX / ((UINT64_C(1) << stride) - 1);
    const Search search = {.engine = engine,
                           .known = &cache->regions[stride_bits - 1],
                           .stride = stride,
                           .stride_bits = stride_bits,
                           .first_column = first_column,
                           .last_column = first_column << (stride - 1)};
    return shape_value(&search, shape_of(&search, squares));
}
