#include "figures/kinds/game_graph.h"

#include "figures/block/facts.h"

static size_t add_node(GameGraph *game, Position position, size_t depth) {
    bool is_new = true;
    const size_t number = game->merges
                              ? position_number(game->figure, &game->known, position, &is_new)
                              : game->nodes.count;
    if (is_new) {
        ARENA_PUSH(game->figure->arena, &game->nodes,
                   (GameNode){.position = position, .depth = depth});
    }
    return number;
}

// The node's edges start at `first`. One that both players have is drawn once, and goes neither
// way.
static void add_edge(GameGraph *game, size_t first, LayerEdge edge) {
    for (size_t i = first; game->merges && i < game->edges.count; i++) {
        LayerEdge *known = &game->edges.items[i];
        if (known->to == edge.to) {
            known->lean = known->lean == edge.lean ? edge.lean : LEAN_NONE;
            return;
        }
    }
    ARENA_PUSH(game->figure->arena, &game->edges, edge);
}

static bool is_empty_heap(const Picture *picture) {
    return picture->kind == PICTURE_HEAPS && picture->heaps.count == 1 &&
           picture->heaps.sizes[0] == 0;
}

// Otherwise a heap that split and was used up would keep 0 + 4 from merging with 4.
static bool drop_empty_heaps(const GameGraph *game, Position *position) {
    Figure *figure = game->figure;
    VECTOR(Part) kept = {0};
    for (size_t i = 0; i < position->count; i++) {
        Picture picture = {0};
        const bool may_go = kept.count > 0 || i + 1 < position->count;
        if (may_go && !part_picture(figure->solver, figure->arena, position->parts[i], &picture)) {
            return figure_fail(figure, game->span);
        }
        if (!is_empty_heap(&picture)) {
            ARENA_PUSH(figure->arena, &kept, position->parts[i]);
        }
    }
    *position = (Position){kept.items, kept.count, position->misere};
    return true;
}

static bool expand(GameGraph *game, size_t index) {
    const GameNode node = game->nodes.items[index];
    if (node.depth == (size_t)game->depth) {
        return position_has_move(game->figure, node.position, game->span,
                                 &game->nodes.items[index].is_cut_off);
    }
    const size_t first = game->edges.count;
    const unsigned last = game->has_one_player ? PLAYER_LEFT : PLAYER_RIGHT;
    for (unsigned player = PLAYER_LEFT; player <= last; player++) {
        const Lean side = player == PLAYER_LEFT ? LEAN_LEFT : LEAN_RIGHT;
        PositionMoves moves;
        if (!moves_find(game->figure, node.position, (Player)player, game->span, &moves)) {
            return false;
        }
        for (size_t i = 0; i < moves.count; i++) {
            Position after = moves.items[i].after;
            if (!drop_empty_heaps(game, &after)) {
                return false;
            }
            const size_t child = add_node(game, after, node.depth + 1);
            add_edge(game, first,
                     (LayerEdge){.from = index,
                                 .to = child,
                                 .lean = game->has_one_player ? LEAN_NONE : side});
        }
    }
    return true;
}

bool game_graph_explore(GameGraph *game, Position root) {
    game->has_one_player = position_has_one_player(root);
    add_node(game, root, 0);
    bool ok = true;
    for (size_t i = 0; ok && i < game->nodes.count; i++) {
        ok = expand(game, i);
    }
    key_table_finish(&game->known);
    for (size_t i = 0; ok && !game->is_question && i < game->nodes.count; i++) {
        GameNode *node = &game->nodes.items[i];
        ok = position_outcome(game->figure->solver, node->position, &node->outcome) ||
             figure_fail(game->figure, game->span);
    }
    return ok;
}
