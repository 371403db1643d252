// The direct rules for Hackenbush, applied in one depth-first walk from the ground:
//   - branches that meet only at one vertex add;
//   - a branch that stands on a single edge is the ordinal sum of that edge and the rest;
//   - in a green branch the vertices of a cycle may be fused, so its edges count as loops.
// What is left, a branch of mixed colours that starts with a cycle, goes back to the solver.
#include "rules/graphs/hackenbush.h"
#include "rules/solver/solver.h"
#include "theory/transform.h"

#define NONE UINT32_MAX

// Each edge has two ends, 2·edge and 2·edge + 1. A vertex's branch is all that the walk reached
// through it.
typedef struct {
    uint32_t next_end;   // the first of those at this vertex that the walk has not tried
    uint32_t entry;      // the edge by which it was reached
    uint32_t first_edge; // its branch is walked[first_edge] up to walked[end_edge]
    uint32_t end_edge;
    uint32_t rank;        // in the order reached; NONE before then
    uint32_t lowest_rank; // that an edge from its branch reaches
    uint32_t nim_value;   // of what stands on it, were all that green
    bool is_green;        // its whole branch is
    bool is_trunk;        // only edges that are on no cycle lead to it
    Game load;            // the value of what stands on it, if it is trunk
} Vertex;

typedef struct {
    const Ruleset *ruleset;
    Solver *solver;
    State graph;
    Vertex *vertices;
    uint32_t *following_ends; // the next end at the same vertex
    uint32_t *walked;         // edges, in the order walked
    uint32_t *reached;        // vertices, by rank
    uint32_t walked_count;
    uint32_t reached_count;
} Walk;

static Edge edge_at(const Walk *walk, uint32_t edge) {
    return edge_of_word(walk->graph.words[edge]);
}

static Vertex *other_end(const Walk *walk, uint32_t edge, const Vertex *vertex) {
    const Edge ends = edge_at(walk, edge);
    return &walk->vertices[ends.from + ends.to - (size_t)(vertex - walk->vertices)];
}

static void link_ends(Walk *walk) {
    for (size_t vertex = 0; vertex <= walk->graph.count; vertex++) {
        walk->vertices[vertex] = (Vertex){.next_end = NONE, .rank = NONE, .is_green = true};
    }
    for (uint32_t end = 2 * (uint32_t)walk->graph.count; end-- > 0;) {
        const Edge edge = edge_at(walk, end / 2);
        // A loop is listed once.
        if (edge.from != edge.to || end % 2 == 0) {
            Vertex *vertex = &walk->vertices[end % 2 ? edge.to : edge.from];
            walk->following_ends[end] = vertex->next_end;
            vertex->next_end = end;
        }
    }
}

static void note_edge(Walk *walk, Vertex *vertex, uint32_t edge) {
    walk->walked[walk->walked_count++] = edge;
    vertex->is_green = vertex->is_green && edge_at(walk, edge).colour == EDGE_GREEN;
}

static void reach(Walk *walk, Vertex *vertex, uint32_t entry) {
    vertex->entry = entry;
    vertex->first_edge = walk->walked_count;
    vertex->rank = vertex->lowest_rank = walk->reached_count;
    walk->reached[walk->reached_count++] = (uint32_t)(vertex - walk->vertices);
}

static bool stands_on_one_edge(const Vertex *vertex) {
    return vertex->lowest_rank == vertex->rank;
}

static uint32_t branch_nim_value(const Vertex *vertex) {
    return stands_on_one_edge(vertex) ? vertex->nim_value + 1 : vertex->nim_value ^ 1;
}

static void lower(Vertex *vertex, uint32_t rank) {
    vertex->lowest_rank = rank < vertex->lowest_rank ? rank : vertex->lowest_rank;
}

// Tries the vertex's next edge, and gives the vertex at which the walk then stands.
static Vertex *step_up(Walk *walk, Vertex *vertex) {
    const uint32_t edge = vertex->next_end / 2;
    vertex->next_end = walk->following_ends[vertex->next_end];
    Vertex *other = other_end(walk, edge, vertex);
    if (other->rank == NONE) {
        reach(walk, other, edge);
        note_edge(walk, other, edge);
        return other;
    }
    if (edge != vertex->entry && other->rank <= vertex->rank) {
        note_edge(walk, vertex, edge);
        vertex->nim_value ^= 1;
        lower(vertex, other->rank);
    }
    return vertex;
}

static Vertex *step_down(const Walk *walk, Vertex *vertex) {
    Vertex *parent = other_end(walk, vertex->entry, vertex);
    vertex->end_edge = walk->walked_count;
    parent->nim_value ^= branch_nim_value(vertex);
    parent->is_green = parent->is_green && vertex->is_green;
    lower(parent, vertex->lowest_rank);
    return parent;
}

static void walk_graph(Walk *walk) {
    link_ends(walk);
    Vertex *ground = &walk->vertices[0];
    reach(walk, ground, NONE);
    for (Vertex *vertex = ground; vertex != ground || vertex->next_end != NONE;) {
        vertex = vertex->next_end != NONE ? step_up(walk, vertex) : step_down(walk, vertex);
    }
    ground->is_trunk = true;
    for (uint32_t rank = 1; rank < walk->reached_count; rank++) {
        Vertex *vertex = &walk->vertices[walk->reached[rank]];
        vertex->is_trunk =
            stands_on_one_edge(vertex) && other_end(walk, vertex->entry, vertex)->is_trunk;
    }
}

static Game edge_value(const Walk *walk, uint32_t edge) {
    Engine *engine = solver_engine(walk->solver);
    const EdgeColour colour = edge_at(walk, edge).colour;
    return colour == EDGE_GREEN ? game_from_nimber(engine, 1)
                                : game_from_integer(engine, colour == EDGE_BLUE ? 1 : -1);
}

// A vertex's number when the branch of `top` is planted on the ground by itself.
static size_t replanted(const Walk *walk, const Vertex *top, size_t vertex) {
    const uint32_t rank = walk->vertices[vertex].rank;
    return rank < top->rank ? 0 : rank - top->rank + 1;
}

static Game search_branch(const Walk *walk, const Vertex *top) {
    const size_t count = top->end_edge - top->first_edge;
    int64_t *words = memory_new(count, sizeof(int64_t));
    for (size_t i = 0; i < count; i++) {
        const Edge edge = edge_at(walk, walk->walked[top->first_edge + i]);
        words[i] = edge_word(
            (Edge){replanted(walk, top, edge.from), replanted(walk, top, edge.to), edge.colour});
    }
    hackenbush_sort(words, count);
    Game value = GAME_NONE;
    const Part part = {.ruleset = walk->ruleset, .state = {words, count}};
    const bool solved = solver_value(walk->solver, part, &value);
    free(words);
    return solved ? value : GAME_NONE;
}

// The vertex's parent is trunk.
static Game branch_value(const Walk *walk, const Vertex *vertex) {
    Engine *engine = solver_engine(walk->solver);
    if (vertex->is_green) {
        return game_from_nimber(engine, branch_nim_value(vertex));
    }
    return vertex->is_trunk
               ? game_ordinal_sum(engine, edge_value(walk, vertex->entry), vertex->load)
               : search_branch(walk, vertex);
}

static Shortcut add_up_branches(const Walk *walk, Game *value) {
    Engine *engine = solver_engine(walk->solver);
    for (uint32_t edge = 0; edge < walk->graph.count; edge++) {
        Vertex *vertex = &walk->vertices[edge_at(walk, edge).from];
        if (vertex->is_trunk && other_end(walk, edge, vertex) == vertex) {
            vertex->load = game_add(engine, vertex->load, edge_value(walk, edge));
        }
    }
    for (uint32_t rank = walk->reached_count - 1; rank > 0; rank--) {
        const Vertex *vertex = &walk->vertices[walk->reached[rank]];
        Vertex *parent = other_end(walk, vertex->entry, vertex);
        const bool is_whole = vertex->end_edge - vertex->first_edge == walk->graph.count;
        if (is_whole && !vertex->is_trunk && !vertex->is_green) {
            return SHORTCUT_DECLINED;
        }
        // A green branch is valued as a whole, so nothing inside it need be.
        if (parent->is_trunk && (!parent->is_green || parent->rank == 0)) {
            parent->load = game_add(engine, parent->load, branch_value(walk, vertex));
            if (parent->load == GAME_NONE) {
                return SHORTCUT_FAILED;
            }
        }
    }
    *value = walk->vertices[0].load;
    return *value == GAME_NONE ? SHORTCUT_FAILED : SHORTCUT_FOUND;
}

Shortcut hackenbush_value(const Ruleset *ruleset, Solver *solver, State graph, Game *value) {
    const size_t room = graph.count + 1;
    if (!budget_descend(solver_budget(solver)) ||
        !budget_reserve(solver_budget(solver), room, sizeof(Vertex) + 4 * sizeof(uint32_t))) {
        return SHORTCUT_FAILED;
    }
    uint32_t *numbers = memory_new(4 * room, sizeof(uint32_t));
    Walk walk = {.ruleset = ruleset,
                 .solver = solver,
                 .graph = graph,
                 .vertices = memory_new(room, sizeof(Vertex)),
                 .walked = numbers,
                 .reached = numbers + room,
                 .following_ends = numbers + 2 * room};
    walk_graph(&walk);
    const Shortcut result = add_up_branches(&walk, value);
    free(walk.vertices);
    free(numbers);
    return result;
}
