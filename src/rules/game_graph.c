#include "rules/game_graph.h"

bool position_has_one_player(Position position) {
    for (size_t i = 0; i < position.count; i++) {
        if (!position.parts[i].ruleset || !position.parts[i].ruleset->impartial) {
            return false;
        }
    }
    return true;
}

typedef struct {
    size_t count;
    size_t most;
} MoveCount;

static bool count_move(void *context, const Move *move) {
    (void)move;
    MoveCount *moves = context;
    return ++moves->count <= moves->most;
}

bool position_count_moves(Solver *solver, Position position, Player player, size_t most,
                          size_t *count) {
    MoveCount moves = {*count, most};
    for (size_t i = 0; i < position.count && moves.count <= most; i++) {
        const Part part = position.parts[i];
        int64_t star = 0;
        if (!part.ruleset) {
            moves.count +=
                game_as_nimber(solver_engine(solver), part.value, &star) ? (size_t)star : 1;
        } else if (!part.ruleset->methods->moves(part.ruleset, solver, part.state, player,
                                                 count_move, &moves) &&
                   moves.count <= most) {
            return false;
        }
    }
    *count = moves.count;
    return true;
}

size_t position_number(Solver *solver, Arena *scratch, KeyTable *known, Position position,
                       bool *is_new) {
    const ArenaMark mark = arena_mark(scratch);
    const Position normal = position_normalise(solver, scratch, position);
    Buffer key = {0};
    for (size_t i = 0; i < normal.count; i++) {
        const Part part = normal.parts[i];
        const uint64_t head[] = {part.ruleset ? part.ruleset->number + (uint64_t)1 : 0,
                                 part.ruleset ? part.state.count : part.value};
        buffer_add_bytes(&key, head, sizeof head);
        if (part.ruleset && part.state.count > 0) {
            buffer_add_bytes(&key, part.state.words, part.state.count * sizeof(int64_t));
        }
    }
    const size_t number = key_table_add(known, buffer_text(&key), key.length, is_new);
    buffer_finish(&key);
    arena_release(scratch, mark);
    return number;
}

static size_t add_node(GameGraph *graph, KeyTable *known, Position position, size_t depth) {
    bool is_new = true;
    const size_t number =
        graph->merges ? position_number(graph->solver, graph->arena, known, position, &is_new)
                      : graph->nodes.count;
    if (is_new) {
        ARENA_PUSH(graph->arena, &graph->nodes, (GameNode){.position = position, .depth = depth});
    }
    return number;
}

// The edges of the node that it leaves start at `first`.
static void add_edge(GameGraph *graph, size_t first, GameEdge edge) {
    for (size_t i = first; graph->merges && i < graph->edges.count; i++) {
        if (graph->edges.items[i].to == edge.to) {
            graph->edges.items[i].players |= edge.players;
            return;
        }
    }
    ARENA_PUSH(graph->arena, &graph->edges, edge);
}

// Otherwise a heap that split and was used up would keep 0 + 4 from merging with 4.
static bool drop_empty_heaps(const GameGraph *graph, Position *position) {
    VECTOR(Part) kept = {0};
    for (size_t i = 0; i < position->count; i++) {
        Picture picture = {0};
        const bool may_go = kept.count > 0 || i + 1 < position->count;
        if (may_go && !part_picture(graph->solver, graph->arena, position->parts[i], &picture)) {
            return false;
        }
        if (picture.kind != PICTURE_HEAPS || picture.heaps.count != 1 ||
            picture.heaps.sizes[0] != 0) {
            ARENA_PUSH(graph->arena, &kept, position->parts[i]);
        }
    }
    *position = (Position){kept.items, kept.count, position->misere};
    return true;
}

static bool cut_off(Solver *solver, GameNode *node) {
    size_t count = 0;
    const bool ok = position_count_moves(solver, node->position, PLAYER_LEFT, 0, &count) &&
                    position_count_moves(solver, node->position, PLAYER_RIGHT, 0, &count);
    node->is_cut_off = count > 0;
    return ok;
}

static bool expand(GameGraph *graph, KeyTable *known, size_t index) {
    const GameNode node = graph->nodes.items[index];
    const size_t first = graph->edges.count;
    const Player last = graph->has_one_player ? PLAYER_LEFT : PLAYER_RIGHT;
    for (Player player = PLAYER_LEFT; player <= last; player++) {
        PositionMoves moves = {0};
        if (!position_count_moves(graph->solver, node.position, player, graph->most_moves,
                                  &graph->move_count) ||
            (graph->move_count <= graph->most_moves &&
             !position_moves(graph->solver, graph->arena, node.position, player, &moves))) {
            return false;
        }
        for (size_t i = 0; i < moves.count; i++) {
            Position after = moves.items[i].after;
            if (!drop_empty_heaps(graph, &after)) {
                return false;
            }
            add_edge(graph, first,
                     (GameEdge){index, add_node(graph, known, after, node.depth + 1),
                                graph->has_one_player ? BOTH_PLAYERS : 1U << player});
        }
    }
    return true;
}

bool game_graph_explore(GameGraph *graph, Position root) {
    KeyTable known = {0};
    graph->has_one_player = position_has_one_player(root);
    add_node(graph, &known, root, 0);
    bool ok = true;
    for (size_t i = 0; ok && i < graph->nodes.count && graph->move_count <= graph->most_moves;
         i++) {
        GameNode *node = &graph->nodes.items[i];
        ok = node->depth == graph->depth ? cut_off(graph->solver, node) : expand(graph, &known, i);
    }
    key_table_finish(&known);
    const bool solves = graph->finds_outcomes && graph->move_count <= graph->most_moves;
    for (size_t i = 0; ok && solves && i < graph->nodes.count; i++) {
        GameNode *node = &graph->nodes.items[i];
        ok = position_outcome(graph->solver, node->position, &node->outcome);
    }
    return ok;
}
