#include "rules/family.h"

#include "rules/heaps/heaps.h"
#include "rules/spelling.h"

#include <inttypes.h>
#include <string.h>

const Rich *family_name(Arena *arena, Family family) {
    return family.misere ? spell_misere(arena, family.ruleset->title) : family.ruleset->title;
}

// Green Hackenbush shares its name with the partizan game, and either may have been made first. Of
// an author's rulesets that are alike in both, the one defined first comes first.
int family_order(Family first, Family second) {
    first.ruleset = first.ruleset->same_as ? first.ruleset->same_as : first.ruleset;
    second.ruleset = second.ruleset->same_as ? second.ruleset->same_as : second.ruleset;
    if (first.ruleset == second.ruleset) {
        return (int)first.misere - (int)second.misere;
    }
    Buffer titles[2] = {{0}};
    rich_write_plain(first.ruleset->title, &titles[0]);
    rich_write_plain(second.ruleset->title, &titles[1]);
    const int by_title = strcmp(buffer_text(&titles[0]), buffer_text(&titles[1]));
    buffer_finish(&titles[0]);
    buffer_finish(&titles[1]);
    if (by_title != 0) {
        return by_title;
    }
    if (first.ruleset->impartial != second.ruleset->impartial) {
        return first.ruleset->impartial ? -1 : 1;
    }
    return first.ruleset->number < second.ruleset->number ? -1 : 1;
}

// Fails with the family's name, then the complaint.
static bool fail_about(Solver *solver, Family family, const char *complaint) {
    Arena arena = {0};
    FAIL_INPUT(solver_failure(solver), "%.200s %s", rich_plain(&arena, family_name(&arena, family)),
               complaint);
    arena_finish(&arena);
    return false;
}

static bool apply(Solver *solver, Arena *arena, Family family, StateData data, Position *position) {
    Part *part = ARENA_NEW(arena, Part);
    part->ruleset = family.ruleset;
    *position = (Position){part, 1, family.misere};
    return family.ruleset->methods->from_data(family.ruleset, solver, arena, data, &part->state);
}

static bool check_takes_heaps(Solver *solver, Family family) {
    return family.ruleset->takes_heaps || fail_about(solver, family, "is not played on a heap");
}

static bool check_takes_partitions(Solver *solver, Family family) {
    return family.ruleset->takes_partitions ||
           fail_about(solver, family, "is not played on a partition");
}

bool family_apply_heap(Solver *solver, Arena *arena, Family family, int64_t heap,
                       Position *position) {
    return check_takes_heaps(solver, family) && heap_check(solver_failure(solver), heap) &&
           apply(solver, arena, family, (StateData){.kind = DATA_NUMBER, .number = heap}, position);
}

bool family_apply_partition(Solver *solver, Arena *arena, Family family, Partition shape,
                            Position *position) {
    return check_takes_partitions(solver, family) &&
           apply(solver, arena, family, (StateData){.kind = DATA_PARTITION, .partition = shape},
                 position);
}

static Play play_of(Family family) {
    return family.misere ? PLAY_MISERE : PLAY_NORMAL;
}

static bool count_by_search(Solver *solver, Family family, int64_t size, int64_t *count) {
    PartitionWalk walk = partition_walk_start(size);
    Arena arena = {0};
    Partition shape = {0};
    bool going = true;
    *count = 0;
    while (going && partition_walk_next(&walk, &shape)) {
        const ArenaMark mark = arena_mark(&arena);
        Position position = {0};
        Outcome outcome = OUTCOME_N;
        going = budget_poll(solver_budget(solver)) &&
                family_apply_partition(solver, &arena, family, shape, &position) &&
                position_outcome(solver, position, &outcome);
        *count += outcome == OUTCOME_P;
        arena_release(&arena, mark);
    }
    arena_finish(&arena);
    partition_walk_finish(&walk);
    return going;
}

bool family_census(Solver *solver, Family family, int64_t size, int64_t *count) {
    if (!check_takes_partitions(solver, family)) {
        return false;
    }
    if (size < 0 || size > LARGEST_CENSUS) {
        return failure_record(solver_failure(solver), size < 0 ? FAILURE_INPUT : FAILURE_LIMIT,
                              "a census needs a size from 0 to %d, but this is %" PRId64,
                              LARGEST_CENSUS, size);
    }
    const Ruleset *ruleset = family.ruleset;
    const Shortcut shortcut =
        ruleset->methods->census
            ? ruleset->methods->census(ruleset, solver, size, play_of(family), count)
            : SHORTCUT_DECLINED;
    return shortcut == SHORTCUT_DECLINED ? count_by_search(solver, family, size, count)
                                         : shortcut == SHORTCUT_FOUND;
}

bool family_period(Solver *solver, Family family, SequenceKind kind, Period *period) {
    const Ruleset *ruleset = family.ruleset;
    if (!check_takes_heaps(solver, family)) {
        return false;
    }
    if (kind == SEQUENCE_GRUNDY && !ruleset->impartial) {
        return fail_about(solver, family,
                          "is partizan, so it has no nim-values; "
                          "use outcome_period or outcome_preperiod");
    }
    if (!ruleset->methods->period) {
        return fail_about(solver, family,
                          "has no period that sprig can prove; it proves them for subtraction "
                          "and octal games");
    }
    const PeriodQuestion question = {kind, play_of(family), .brief = false};
    return ruleset->methods->period(ruleset, solver, question, period) == SHORTCUT_FOUND;
}

Shortcut family_try_period(Solver *solver, Family family, SequenceKind kind, Period *period) {
    const Ruleset *ruleset = family.ruleset;
    if (!ruleset->methods->period || (kind == SEQUENCE_GRUNDY && !ruleset->impartial)) {
        return SHORTCUT_DECLINED;
    }
    const PeriodQuestion question = {kind, play_of(family), .brief = true};
    return ruleset->methods->period(ruleset, solver, question, period);
}
