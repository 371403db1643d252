// Lists the moves of a sum, each with its mark and the position that it leaves.
#include "base/limits.h"
#include "rules/position.h"

// A longer list is counted before it is stored, so that one past the limit is refused quickly.
enum { MOST_MOVES_UNCOUNTED = 20000 };

typedef struct {
    Solver *solver;
    Arena *arena;
    Position position;
    size_t part; // the one being moved in
    VECTOR(PositionMove) moves;
    size_t room; // for moves, before they must be counted
    bool out_of_room;
} Collector;

static Mark copy_mark(Arena *arena, Mark mark) {
    if (mark.kind == MARK_CELLS) {
        mark.cells = arena_copy(arena, mark.cells, mark.count, sizeof(*mark.cells));
    } else if (mark.kind == MARK_EDGE) {
        mark.fallen = arena_copy(arena, mark.fallen, mark.count, sizeof(*mark.fallen));
    } else if (mark.kind == MARK_TOKENS) {
        mark.takes = arena_copy(arena, mark.takes, mark.count, sizeof(*mark.takes));
    }
    return mark;
}

// Adds a move, and gives the gap in its sum where the results go; NULL if it cannot.
static Part *add_move(Collector *collector, Mark mark, size_t result_count) {
    const Position before = collector->position;
    const size_t count = before.count - 1 + result_count;
    Budget *budget = solver_budget(collector->solver);
    collector->out_of_room = collector->moves.count == collector->room;
    if (collector->out_of_room || !budget_spend(budget, 1 + count + mark.count)) {
        return NULL;
    }
    Part *parts = ARENA_ARRAY(collector->arena, Part, count);
    for (size_t i = 0; i < before.count; i++) {
        if (i != collector->part) {
            parts[i < collector->part ? i : i + result_count - 1] = before.parts[i];
        }
    }
    VECTOR_PUSH(&collector->moves, (PositionMove){
                                       .part = collector->part,
                                       .mark = copy_mark(collector->arena, mark),
                                       .results = parts + collector->part,
                                       .result_count = result_count,
                                       .after = {parts, count, before.misere},
                                   });
    return parts + collector->part;
}

static bool collect_move(void *context, const Move *move) {
    Collector *collector = context;
    const Ruleset *ruleset = collector->position.parts[collector->part].ruleset;
    Part *results = add_move(collector, move->mark, move->result_count);
    for (size_t i = 0; results && i < move->result_count; i++) {
        results[i].ruleset =
            ruleset->methods->narrow
                ? ruleset->methods->narrow(ruleset, collector->solver, move->results[i])
                : ruleset;
        results[i].state = state_copy(collector->arena, move->results[i]);
        if (!budget_spend(solver_budget(collector->solver), move->results[i].count)) {
            return false;
        }
    }
    return results != NULL;
}

static bool collect_options(Collector *collector, Game value, Player player) {
    GameList options = {0};
    bool going = game_options(solver_engine(collector->solver), value, player, &options);
    for (size_t i = 0; going && i < options.count; i++) {
        Part *result = add_move(collector, (Mark){.kind = MARK_NONE}, 1);
        going = result != NULL;
        if (going) {
            *result = part_of_value(options.items[i]);
        }
    }
    free(options.items);
    return going;
}

static bool collect_all(Collector *collector, Player player) {
    bool going = true;
    collector->moves.count = 0;
    for (collector->part = 0; going && collector->part < collector->position.count;
         collector->part++) {
        const Part part = collector->position.parts[collector->part];
        going = part.ruleset
                    ? part.ruleset->methods->moves(part.ruleset, collector->solver, part.state,
                                                   player, collect_move, collector)
                    : collect_options(collector, part.value, player);
    }
    return going;
}

static bool fail_too_many(Budget *budget) {
    return budget_fail(budget, "this position has too many moves to list; the limit is %d",
                       LIMIT_ITEMS);
}

typedef struct {
    Budget *budget;
    size_t count;
} Counter;

static bool count_move(void *context, const Move *move) {
    Counter *counter = context;
    return ++counter->count > LIMIT_ITEMS ? fail_too_many(counter->budget)
                                          : budget_spend(counter->budget, 1 + move->mark.count);
}

static bool check_move_count(Solver *solver, Position position, Player player) {
    Counter counter = {solver_budget(solver), 0};
    for (size_t i = 0; i < position.count; i++) {
        const Part part = position.parts[i];
        if (part.ruleset && !part.ruleset->methods->moves(part.ruleset, solver, part.state, player,
                                                          count_move, &counter)) {
            return false;
        }
    }
    return budget_reserve(counter.budget, counter.count,
                          2 * sizeof(PositionMove) + position.count * sizeof(Part));
}

bool position_moves(Solver *solver, Arena *arena, Position position, Player player,
                    PositionMoves *moves) {
    Collector collector = {
        .solver = solver, .arena = arena, .position = position, .room = MOST_MOVES_UNCOUNTED};
    bool listed = collect_all(&collector, player);
    if (collector.out_of_room && check_move_count(solver, position, player)) {
        collector.room = LIMIT_ITEMS;
        listed = collect_all(&collector, player) ||
                 (collector.out_of_room && fail_too_many(solver_budget(solver)));
    }
    const size_t count = listed ? collector.moves.count : 0;
    *moves = (PositionMoves){arena_copy(arena, collector.moves.items, count, sizeof(PositionMove)),
                             count};
    free(collector.moves.items);
    return listed;
}

bool part_moves(Solver *solver, Arena *arena, Part part, Player player, PositionMoves *moves) {
    return position_moves(solver, arena, position_of_part(&part), player, moves);
}

bool position_move_wins(Solver *solver, const PositionMove *move, Player player, bool *wins) {
    Outcome after = OUTCOME_N;
    const bool solved = solver_outcome(solver, move->after, &after);
    *wins = solved && outcome_wins_moving_second(after, player);
    return solved;
}
