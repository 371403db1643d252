// Hackenbush: Left cuts a blue or green edge and Right a red or green one, and whatever is no
// longer connected to the ground falls. Graphs that are all green have an impartial ruleset.
#include "rules/graphs/hackenbush.h"

#include "base/limits.h"
#include "rules/solver/solver.h"
#include "rules/spelling.h"
#include "theory/integers/sorting.h"

#include <string.h>

void hackenbush_sort(int64_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Edge edge = edge_of_word(words[i]);
        if (edge.from > edge.to) {
            words[i] = edge_word((Edge){edge.to, edge.from, edge.colour});
        }
    }
    integers_sort(words, count);
}

static size_t find_root(size_t *parents, size_t vertex) {
    while (parents[vertex] != vertex) {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    return vertex;
}

// Union-find in which a parent is never the larger, so one pass upwards turns parents into ranks.
void hackenbush_rank_vertices(State graph, size_t cut, size_t *ranks, size_t vertex_count) {
    size_t *parents = ranks;
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        parents[vertex] = vertex;
    }
    for (size_t i = 0; i < graph.count; i++) {
        if (i != cut) {
            const size_t first = find_root(parents, edge_of_word(graph.words[i]).from);
            const size_t second = find_root(parents, edge_of_word(graph.words[i]).to);
            parents[first > second ? first : second] = first > second ? second : first;
        }
    }
    size_t standing = 1;
    for (size_t vertex = 1; vertex < vertex_count; vertex++) {
        const bool stands = parents[vertex] != vertex && ranks[parents[vertex]] != SIZE_MAX;
        ranks[vertex] = stands ? standing++ : SIZE_MAX;
    }
}

// Room for working out what one cut leaves.
typedef struct {
    size_t *ranks;
    size_t *fallen;
    int64_t *words;
} Scratch;

static State cut_edge(State graph, size_t cut, const Scratch *scratch, Mark *mark) {
    hackenbush_rank_vertices(graph, cut, scratch->ranks, graph.count + 1);
    *mark = (Mark){.kind = MARK_EDGE, .index = cut, .fallen = scratch->fallen};
    size_t count = 0;
    for (size_t i = 0; i < graph.count; i++) {
        const Edge edge = edge_of_word(graph.words[i]);
        if (i == cut) {
            continue;
        }
        if (scratch->ranks[edge.from] == SIZE_MAX) {
            scratch->fallen[mark->count++] = i;
        } else {
            scratch->words[count++] =
                edge_word((Edge){scratch->ranks[edge.from], scratch->ranks[edge.to], edge.colour});
        }
    }
    return (State){scratch->words, count};
}

static bool hackenbush_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                             MoveVisitor visit, void *context) {
    (void)ruleset;
    const EdgeColour forbidden = player == PLAYER_LEFT ? EDGE_RED : EDGE_BLUE;
    const Scratch scratch = {memory_new(state.count + 1, sizeof(size_t)),
                             memory_new(state.count + 1, sizeof(size_t)),
                             memory_new(state.count + 1, sizeof(int64_t))};
    bool going = true;
    for (size_t cut = 0; going && cut < state.count; cut++) {
        if (edge_of_word(state.words[cut]).colour != forbidden) {
            Mark mark;
            const State result = cut_edge(state, cut, &scratch, &mark);
            const Move move = {&result, 1, mark};
            going = budget_spend(solver_budget(solver), state.count) && visit(context, &move);
        }
    }
    free(scratch.ranks);
    free(scratch.fallen);
    free(scratch.words);
    return going;
}

static StateData hackenbush_to_data(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    return (StateData){.kind = DATA_TEXT, .text = hackenbush_write(arena, state)};
}

static const Rich *hackenbush_name(const Ruleset *ruleset, Arena *arena, State state) {
    if (state.count == 0 || !hackenbush_is_string(state)) {
        return text_name(ruleset, arena, state);
    }
    const Rich *word = rich_text(arena, hackenbush_write(arena, state));
    return spell_call(arena, ruleset->title, &word, 1);
}

static bool hackenbush_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                               Picture *picture) {
    (void)ruleset, (void)solver;
    Edge *edges = ARENA_ARRAY(arena, Edge, state.count);
    size_t last = 0;
    for (size_t i = 0; i < state.count; i++) {
        edges[i] = edge_of_word(state.words[i]);
        last = edges[i].from > last ? edges[i].from : last;
        last = edges[i].to > last ? edges[i].to : last;
    }
    *picture = (Picture){.kind = PICTURE_HACKENBUSH, .hackenbush = {edges, state.count, last + 1}};
    return true;
}

static State hackenbush_normalise(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    int64_t *words = arena_copy(arena, state.words, state.count, sizeof(int64_t));
    hackenbush_sort(words, state.count);
    return (State){words, state.count};
}

static bool hackenbush_negate(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                              Part *negative) {
    static const EdgeColour opposites[] = {
        [EDGE_BLUE] = EDGE_RED, [EDGE_RED] = EDGE_BLUE, [EDGE_GREEN] = EDGE_GREEN};
    (void)solver;
    int64_t *words = ARENA_ARRAY(arena, int64_t, state.count);
    for (size_t i = 0; i < state.count; i++) {
        const Edge edge = edge_of_word(state.words[i]);
        words[i] = edge_word((Edge){edge.from, edge.to, opposites[edge.colour]});
    }
    *negative = (Part){.ruleset = ruleset, .state = {words, state.count}};
    return true;
}

// Edges are in one region when a path that avoids the ground joins them. Regions come in the order
// of their first edges, and each keeps the order of its edges and of its vertices.
static bool hackenbush_regions(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                               StateList *regions) {
    (void)ruleset;
    const size_t room = state.count + 1;
    if (!budget_reserve(solver_budget(solver), room, 3 * sizeof(size_t) + sizeof(State)) ||
        !budget_spend(solver_budget(solver), room)) {
        return false;
    }
    size_t *parents = memory_new(3 * room, sizeof(size_t));
    size_t *ranks = parents + room;
    size_t *tallies = ranks + room; // by root: first its vertices so far, then its region from 1
    for (size_t vertex = 0; vertex < room; vertex++) {
        parents[vertex] = vertex;
    }
    for (size_t i = 0; i < state.count; i++) {
        const Edge edge = edge_of_word(state.words[i]);
        if (edge.from && edge.to) {
            const size_t root = find_root(parents, edge.from);
            parents[root] = find_root(parents, edge.to);
        }
    }
    for (size_t vertex = 1; vertex < room; vertex++) {
        ranks[vertex] = ++tallies[find_root(parents, vertex)];
    }
    memset(tallies, 0, room * sizeof(size_t));
    VECTOR(int64_t) *words = memory_new(room, sizeof(*words));
    size_t count = 0;
    for (size_t i = 0; i < state.count; i++) {
        const Edge edge = edge_of_word(state.words[i]);
        const size_t root = find_root(parents, edge.from ? edge.from : edge.to);
        // Each loop on the ground is a region of its own.
        tallies[root] = root && tallies[root] ? tallies[root] : ++count;
        ARENA_PUSH(arena, &words[tallies[root] - 1],
                   edge_word((Edge){ranks[edge.from], ranks[edge.to], edge.colour}));
    }
    for (size_t i = 0; i < count; i++) {
        ARENA_PUSH(arena, regions, (State){words[i].items, words[i].count});
    }
    free(words);
    free(parents);
    return true;
}

static Shortcut green_grundy(const Ruleset *ruleset, Solver *solver, State state, Play play,
                             int64_t *grundy) {
    if (play == PLAY_MISERE) {
        return SHORTCUT_DECLINED;
    }
    Game value = GAME_NONE;
    const Shortcut result = hackenbush_value(ruleset, solver, state, &value);
    if (result == SHORTCUT_FOUND) {
        game_as_nimber(solver_engine(solver), value, grundy);
    }
    return result;
}

static const Ruleset *hackenbush_ruleset(const Ruleset *ruleset, Solver *solver, State state);

static bool hackenbush_is_empty(const Ruleset *ruleset, State state) {
    (void)ruleset;
    return state.count == 0;
}

static const RulesetMethods MIXED_METHODS = {
    .moves = hackenbush_moves,
    .name = hackenbush_name,
    .picture = hackenbush_picture,
    .to_data = hackenbush_to_data,
    .normalise = hackenbush_normalise,
    .regions = hackenbush_regions,
    .negate = hackenbush_negate,
    .narrow = hackenbush_ruleset,
    .value = hackenbush_value,
    .is_empty = hackenbush_is_empty,
};

static const RulesetMethods GREEN_METHODS = {
    .moves = hackenbush_moves,
    .name = hackenbush_name,
    .picture = hackenbush_picture,
    .to_data = hackenbush_to_data,
    .normalise = hackenbush_normalise,
    .regions = hackenbush_regions,
    .grundy = green_grundy,
    .is_empty = hackenbush_is_empty,
};

static const Ruleset *hackenbush_ruleset(const Ruleset *ruleset, Solver *solver, State state) {
    (void)ruleset;
    bool is_green = true;
    for (size_t i = 0; is_green && i < state.count; i++) {
        is_green = edge_of_word(state.words[i]).colour == EDGE_GREEN;
    }
    const Ruleset fitting = {.methods = is_green ? &GREEN_METHODS : &MIXED_METHODS,
                             .impartial = is_green,
                             .never_splits = true};
    return solver_named_ruleset(solver, fitting, "hackenbush", 0);
}

bool hackenbush_from_text(Solver *solver, Arena *arena, const char *text, size_t length, Part *part,
                          TextFault *fault) {
    const TextReader reader = {solver_budget(solver), text, length, fault};
    State graph;
    if (!hackenbush_read(&reader, arena, &graph)) {
        return false;
    }
    if (graph.count > LIMIT_ITEMS) {
        *fault = (TextFault){0, length};
        return FAIL_LIMIT(reader.budget->failure, "a graph is limited to %s edges",
                          WITH_COMMAS(LIMIT_ITEMS));
    }
    *part = (Part){.ruleset = hackenbush_ruleset(NULL, solver, graph), .state = graph};
    return true;
}
