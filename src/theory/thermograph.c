// A player's scaffold is the best, at each temperature t, of the opponent's walls in the player's
// options, taxed by t. The walls follow the two scaffolds until they meet, and then the mast.
#include "theory/thermograph.h"

#include "theory/profile.h"

typedef VECTOR(Segment) Segments;

static Fixed reach_at(Segment segment, Fixed temperature) {
    return segment.falls ? segment.reach - (temperature - segment.temperature) : segment.reach;
}

static void extend(Segments *path, Segment segment) {
    if (path->count == 0 || path->items[path->count - 1].falls != segment.falls) {
        VECTOR_PUSH(path, segment);
    }
}

// Walks two trajectories together, through the stretches on which both are straight.
typedef struct {
    Trajectory rest[2];
    Segment pieces[2]; // both start where the stretch does
    bool is_last;
    Fixed length; // unless it is the last
} Stretch;

static void stretch_measure(Stretch *stretch, Fixed start) {
    stretch->is_last = true;
    for (size_t side = 0; side < 2; side++) {
        const Segment *segments = stretch->rest[side].segments;
        stretch->pieces[side] = (Segment){start, reach_at(segments[0], start), segments[0].falls};
        if (stretch->rest[side].count > 1 &&
            (stretch->is_last || segments[1].temperature - start < stretch->length)) {
            stretch->is_last = false;
            stretch->length = segments[1].temperature - start;
        }
    }
}

static Stretch stretch_first(Trajectory first, Trajectory second) {
    Stretch stretch = {.rest = {first, second}};
    stretch_measure(&stretch, -FIXED_ONE);
    return stretch;
}

static void stretch_advance(Stretch *stretch) {
    const Fixed end = stretch->pieces[0].temperature + stretch->length;
    for (size_t side = 0; side < 2; side++) {
        Trajectory *rest = &stretch->rest[side];
        if (rest->count > 1 && rest->segments[1].temperature == end) {
            *rest = (Trajectory){rest->segments + 1, rest->count - 1};
        }
    }
    stretch_measure(stretch, end);
}

static Trajectory trajectory_of(const Segments *path) {
    return (Trajectory){path->items, path->count};
}

static Segments upper_envelope(Trajectory first, Trajectory second) {
    Segments envelope = {0};
    for (Stretch stretch = stretch_first(first, second);; stretch_advance(&stretch)) {
        const Segment *pieces = stretch.pieces;
        const bool first_leads = pieces[0].reach > pieces[1].reach ||
                                 (pieces[0].reach == pieces[1].reach && !pieces[0].falls);
        const Segment upper = pieces[first_leads ? 0 : 1];
        const Segment lower = pieces[first_leads ? 1 : 0];
        extend(&envelope, upper);
        const Fixed lead = upper.reach - lower.reach;
        if (upper.falls && !lower.falls && (stretch.is_last || lead < stretch.length)) {
            extend(&envelope, (Segment){upper.temperature + lead, lower.reach, false});
        }
        if (stretch.is_last) {
            return envelope;
        }
    }
}

static void raise_scaffold(Segments *scaffold, Trajectory reply_wall) {
    Segments taxed = {0};
    size_t i = 0;
    do {
        const Segment segment = reply_wall.segments[i];
        extend(&taxed, (Segment){segment.temperature, -segment.reach - segment.temperature,
                                 !segment.falls});
    } while (++i < reply_wall.count);
    if (!scaffold->items) {
        *scaffold = taxed;
        return;
    }
    const Segments envelope = upper_envelope(trajectory_of(scaffold), trajectory_of(&taxed));
    free(taxed.items);
    free(scaffold->items);
    *scaffold = envelope;
}

// Finds the foot of the mast; false if it needs more bits. Both scaffolds fall in the end.
static bool find_meeting(const Segments scaffolds[2], Profile *profile) {
    Stretch stretch = stretch_first(trajectory_of(&scaffolds[PLAYER_LEFT]),
                                    trajectory_of(&scaffolds[PLAYER_RIGHT]));
    for (;; stretch_advance(&stretch)) {
        const Segment left = stretch.pieces[PLAYER_LEFT];
        const Segment right = stretch.pieces[PLAYER_RIGHT];
        const Fixed gap = left.reach + right.reach;
        const int speed = left.falls + right.falls;
        if (speed > 0 && (stretch.is_last || gap <= speed * stretch.length)) {
            profile->temperature = left.temperature + gap / speed;
            profile->mean = reach_at(left, profile->temperature);
            return gap % speed == 0;
        }
    }
}

static Trajectory keep_wall(Engine *engine, const Segments *scaffold, Segment mast) {
    size_t count = 0;
    while (count < scaffold->count && scaffold->items[count].temperature < mast.temperature) {
        count++;
    }
    Segment *segments = ARENA_ARRAY(&engine->arena, Segment, count + 1);
    for (size_t i = 0; i < count; i++) {
        segments[i] = scaffold->items[i];
    }
    segments[count] = mast;
    return (Trajectory){segments, count + 1};
}

static bool build_scaffolds(Engine *engine, Game game, Segments scaffolds[2]) {
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        Game option;
        for (size_t i = 0; engine_next_option(engine, game, player, i, &option); i++) {
            const Profile *profile = engine_profile(engine, option);
            if (!profile) {
                return false;
            }
            raise_scaffold(&scaffolds[player], profile->walls[player_opponent(player)]);
        }
    }
    return !engine_failed(engine) && scaffolds[PLAYER_LEFT].count > 0 &&
           scaffolds[PLAYER_RIGHT].count > 0;
}

static const Profile *build_profile(Engine *engine, Game game) {
    const EngineNode *node = engine_node(engine, game);
    Profile profile = {.temperature = -FIXED_ONE, .mean = node_stop(node, PLAYER_LEFT)};
    Segments scaffolds[2] = {{0}, {0}};
    const bool is_integer = node->kind == STORED_NUMBER && profile.mean % FIXED_ONE == 0;
    const bool found =
        is_integer ||
        (build_scaffolds(engine, game, scaffolds) &&
         (find_meeting(scaffolds, &profile) || dyadic_fail_too_large(engine->failure)));
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        if (found) {
            const Segment mast = {profile.temperature, player_sign(player) * profile.mean, false};
            profile.walls[player] = keep_wall(engine, &scaffolds[player], mast);
        }
        free(scaffolds[player].items);
    }
    return found ? arena_copy(&engine->arena, &profile, 1, sizeof profile) : NULL;
}

// The options of leaves show that arrows after the third and stars after ∗2 move no wall.
static Game with_few_arrows_and_stars(Engine *engine, Game game) {
    enum { MOST_ARROWS = 3, MOST_STAR = 2 };
    const EngineNode *node = engine_node(engine, game);
    if (node->kind != STORED_LEAF) {
        return game;
    }
    Leaf leaf = node_leaf(node);
    if (llabs(leaf.ups) > MOST_ARROWS) {
        leaf.ups = leaf.ups > 0 ? MOST_ARROWS : -MOST_ARROWS;
    }
    leaf.star = leaf.star > MOST_STAR ? MOST_STAR : leaf.star;
    return engine_leaf(engine, leaf);
}

const Profile *engine_profile(Engine *engine, Game game) {
    game = with_few_arrows_and_stars(engine, game);
    if (!engine_descend(engine)) {
        return NULL;
    }
    uint64_t index;
    if (engine_recall(engine, MEMO_THERMOGRAPH, game, 0, &index)) {
        return engine->profiles.items[index];
    }
    const Profile *profile = build_profile(engine, game);
    if (profile) {
        engine_remember(engine, MEMO_THERMOGRAPH, game, 0, engine->profiles.count);
        VECTOR_PUSH(&engine->profiles, profile);
    }
    return engine_failed(engine) ? NULL : profile;
}

static const Profile *checked_profile(Engine *engine, Game game) {
    return game == GAME_NONE ? NULL : engine_profile(engine, game);
}

bool game_temperature(Engine *engine, Game game, Dyadic *temperature) {
    const Profile *profile = checked_profile(engine, game);
    return profile && engine_export(engine, profile->temperature, temperature);
}

bool game_mean(Engine *engine, Game game, Dyadic *mean) {
    const Profile *profile = checked_profile(engine, game);
    return profile && engine_export(engine, profile->mean, mean);
}

bool game_thermograph(Engine *engine, Arena *arena, Game game, Thermograph *thermograph) {
    const Profile *profile = checked_profile(engine, game);
    if (!profile) {
        return false;
    }
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Trajectory wall = profile->walls[player];
        WallPoint *points = ARENA_ARRAY(arena, WallPoint, wall.count);
        for (size_t i = 0; i < wall.count; i++) {
            const Segment segment = wall.segments[i];
            if (!engine_export(engine, segment.temperature, &points[i].temperature) ||
                !engine_export(engine, player_sign(player) * segment.reach, &points[i].value)) {
                return false;
            }
        }
        thermograph->walls[player] = (Wall){points, wall.count};
    }
    return engine_export(engine, profile->temperature, &thermograph->temperature) &&
           engine_export(engine, profile->mean, &thermograph->mean);
}
