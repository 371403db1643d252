// Finds the positions that a game's parts can come to.
#include "figures/playable/playable.h"

#include "base/limits.h"

// Past the limit, positions are only counted, up to this many.
enum { MOST_COUNTED = 100000, MOST_MOVES = 200000 };

void indices_write(Indices indices, Buffer *out) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < indices.count; i++) {
        buffer_printf(out, "%s%u", i > 0 ? "," : "", (unsigned)indices.items[i]);
    }
    buffer_add_char(out, ']');
}

bool playable_refuse(const Playable *playable, size_t count, bool is_exact) {
    return diagnostics_error(playable->figure->diagnostics, playable->span,
                             "this game has %s%s positions, and a playable one may have at most %s",
                             is_exact ? "" : "more than ", WITH_COMMAS(count),
                             WITH_COMMAS(LIMIT_PLAYABLE_POSITIONS));
}

void playable_finish(Playable *playable) {
    key_table_finish(&playable->keys);
    playable->keys = (KeyTable){0};
}

// The same state is another node if its picture has been followed to another place.
static uint32_t add_node(Playable *playable, Part part, const Picture *picture) {
    Arena *arena = playable->figure->arena;
    Buffer key = {0};
    buffer_add_bytes(&key, &part.ruleset, sizeof(const Ruleset *));
    if (part.ruleset) {
        buffer_add_bytes(&key, part.state.words, part.state.count * sizeof(int64_t));
    } else {
        buffer_add_bytes(&key, &part.value, sizeof part.value);
    }
    if (picture && picture->kind == PICTURE_HACKENBUSH && picture->hackenbush.gone) {
        buffer_add_bytes(&key, &picture->hackenbush.edges, sizeof(const Edge *));
        buffer_add_bytes(&key, picture->hackenbush.gone, picture->hackenbush.edge_count);
    }
    const uint32_t number = key_table_add(&playable->keys, key.data, key.length, NULL);
    buffer_finish(&key);
    if (number == playable->nodes.count) {
        part.state = part.ruleset ? state_copy(arena, part.state) : part.state;
        ARENA_PUSH(arena, &playable->nodes,
                   (PlayableNode){part, picture ? *picture : (Picture){.kind = PICTURE_KIND_COUNT},
                                  .is_impartial = part.ruleset && part.ruleset->impartial});
    }
    return number;
}

// A ruleset may list only one of two moves that mirror each other, and a reader may point at
// either.
static PlayableMove mirrored(Arena *arena, const Picture *picture, PlayableMove move) {
    Take *take = arena_copy(arena, move.mark.takes, 1, sizeof(Take));
    take->above = picture->heaps.sizes[take->heap] - take->count - take->above;
    move.mark.takes = take;
    const Indices results = move.results;
    move.results = (Indices){0};
    for (size_t i = results.count; i-- > 0;) {
        ARENA_PUSH(arena, &move.results, results.items[i]);
    }
    return move;
}

static bool has_mirror(const Picture *picture, const Mark *mark) {
    return mark->has_mirror && mark->kind == MARK_TOKENS && mark->count == 1 &&
           picture->heaps.are_pins &&
           2 * mark->takes->above + mark->takes->count != picture->heaps.sizes[mark->takes->heap];
}

static bool add_moves(Playable *playable, size_t index, Player player) {
    Figure *figure = playable->figure;
    Arena *arena = figure->arena;
    const PlayableNode node = playable->nodes.items[index];
    const Position position = position_of_part(&node.part);
    const PictureMethods *methods = picture_methods(&node.picture);
    PositionMoves moves;
    if (!position_moves(figure->solver, arena, position, player, &moves) ||
        !moves_find_marks(figure, position, player, &moves)) {
        return false;
    }
    for (const PositionMove *move = moves.items; move < moves.items + moves.count; move++) {
        const bool follows =
            methods->follow && move->result_count == 1 && move->mark.kind != MARK_NONE;
        const Picture followed =
            follows ? methods->follow(arena, &node.picture, &move->mark) : (Picture){0};
        PlayableMove kept = {.mark = move->mark};
        for (size_t i = 0; i < move->result_count; i++) {
            ARENA_PUSH(arena, &kept.results,
                       add_node(playable, move->results[i], follows ? &followed : NULL));
        }
        ARENA_PUSH(arena, &playable->nodes.items[index].moves[player], kept);
        if (has_mirror(&node.picture, &kept.mark)) {
            ARENA_PUSH(arena, &playable->nodes.items[index].moves[player],
                       mirrored(arena, &node.picture, kept));
        }
    }
    return true;
}

static bool count_positions(Playable *playable, size_t first) {
    Figure *figure = playable->figure;
    Arena scratch = {0};
    bool is_done = true;
    for (size_t i = first;
         is_done && i < playable->nodes.count && playable->nodes.count <= MOST_COUNTED; i++) {
        const PlayableNode node = playable->nodes.items[i];
        const ArenaMark mark = arena_mark(&scratch);
        for (Player player = PLAYER_LEFT;
             is_done && player <= (node.is_impartial ? PLAYER_LEFT : PLAYER_RIGHT); player++) {
            PositionMoves moves = {0};
            is_done = position_moves(figure->solver, &scratch, position_of_part(&node.part), player,
                                     &moves);
            for (size_t j = 0; is_done && j < moves.count; j++) {
                for (size_t k = 0; k < moves.items[j].result_count; k++) {
                    add_node(playable, moves.items[j].results[k], NULL);
                }
            }
        }
        arena_release(&scratch, mark);
    }
    arena_finish(&scratch);
    const bool is_exact = is_done && playable->nodes.count <= MOST_COUNTED;
    return playable_refuse(playable, is_exact || !is_done ? playable->nodes.count : MOST_COUNTED,
                           is_exact);
}

// It stops early past the limit, with `*done` at the first node that has no moves yet.
static bool explore_from(Playable *playable, Position start, size_t *done) {
    Figure *figure = playable->figure;
    playable_finish(playable);
    playable->nodes.count = playable->start.count = 0;
    for (size_t i = 0; i < start.count; i++) {
        ARENA_PUSH(figure->arena, &playable->start, add_node(playable, start.parts[i], NULL));
    }
    size_t move_count = 0;
    for (*done = 0;
         *done < playable->nodes.count && playable->nodes.count <= LIMIT_PLAYABLE_POSITIONS;
         ++*done) {
        PlayableNode *node = &playable->nodes.items[*done];
        const bool is_impartial = node->is_impartial;
        if ((node->picture.kind == PICTURE_KIND_COUNT &&
             !picture_or_name(figure, node->part, &node->picture)) ||
            !add_moves(playable, *done, PLAYER_LEFT) ||
            (!is_impartial && !add_moves(playable, *done, PLAYER_RIGHT))) {
            return false;
        }
        node = &playable->nodes.items[*done];
        move_count += node->moves[PLAYER_LEFT].count + node->moves[PLAYER_RIGHT].count;
        if (move_count > MOST_MOVES) {
            return diagnostics_error(figure->diagnostics, playable->span,
                                     "a playable game may have at most %s moves in all",
                                     WITH_COMMAS(MOST_MOVES));
        }
    }
    return true;
}

static bool split_into_regions(Figure *figure, Position *position) {
    VECTOR(Part) parts = {0};
    for (size_t i = 0; i < position->count; i++) {
        Position regions;
        if (!part_regions(figure->solver, figure->arena, position->parts[i], &regions)) {
            return false;
        }
        for (size_t j = 0; j < regions.count; j++) {
            ARENA_PUSH(figure->arena, &parts, regions.parts[j]);
        }
    }
    *position = (Position){parts.items, parts.count, position->misere};
    return true;
}

// Heaps of Nim look best side by side, but as a sum they have far fewer positions.
bool playable_explore(Playable *playable, const Sum *sum) {
    Position regions = sum->position;
    size_t done = 0;
    playable->is_misere = regions.misere;
    playable->is_impartial = position_is_impartial(playable->figure->solver, regions);
    if (!explore_from(playable, regions, &done)) {
        return false;
    }
    if (playable->nodes.count > LIMIT_PLAYABLE_POSITIONS && !regions.misere &&
        !(split_into_regions(playable->figure, &regions) &&
          (regions.count <= sum->position.count || explore_from(playable, regions, &done)))) {
        return false;
    }
    return playable->nodes.count <= LIMIT_PLAYABLE_POSITIONS || count_positions(playable, done);
}
