#include "lang/eval/author_ruleset.h"

#include "lang/print/printer.h"
#include "lang/print/value_text.h"
#include "rules/spelling.h"

typedef struct {
    Interpreter *interpreter;
    const char *name;
    Bindings parameters;
    const Expression *moves[2]; // by Player
} AuthorRules;

// Why the value cannot be a state of these rules, or NULL.
static const char *find_fault(const AuthorRules *rules, Value state) {
    const size_t count = rules->parameters.count;
    if (count > 1 && (state.kind != VALUE_LIST || state.list.count != count)) {
        return arena_printf(rules->interpreter->scratch, "a state of %s is a list of %zu",
                            rules->name, count);
    }
    return author_state_fault(rules->interpreter->scratch, state);
}

static const Rich *author_name(const Ruleset *ruleset, Arena *arena, State state) {
    const Value value = author_state_decode(arena, state);
    const Rich *written = typeset_state(arena, value);
    const bool has_brackets =
        value.kind == VALUE_PARTITION || (value.kind == VALUE_LIST && value.list.count > 1);
    return has_brackets ? RICH_JOIN(arena, ruleset->title, written)
                        : spell_call(arena, ruleset->title, &written, 1);
}

static bool check_move(const AuthorRules *rules, Span span, Value before, Value after) {
    // Taking from a heap with no guard is a common slip, which would otherwise fill the memory.
    enum { DEEPEST_FALL = 10000 };
    Interpreter *interpreter = rules->interpreter;
    const char *fault = find_fault(rules, after);
    const int64_t depth = fault ? 0 : author_state_depth(after);
    if (!fault && (depth <= DEEPEST_FALL || depth <= author_state_depth(before))) {
        return true;
    }
    return FAIL(interpreter, span, "%s has a move from %s to %s, %s", rules->name,
                value_excerpt(interpreter, interpreter->scratch, before),
                value_excerpt(interpreter, interpreter->scratch, after),
                fault ? "which is not a state" : "so play seems to fall without end") ||
           HINT(interpreter, "%s",
                fault ? fault : "stop it at zero with a test, as in 'if k <= n'");
}

// The states one move away, each checked.
static bool find_options(const AuthorRules *rules, Value state, Player player, Values *options) {
    Interpreter *interpreter = rules->interpreter;
    const Expression *moves = rules->moves[player];
    const Values given = rules->parameters.count == 1 ? (Values){&state, 1} : state.list;
    Value *arguments = arena_copy(interpreter->scratch, given.items, given.count, sizeof(Value));
    Value found;
    if (!body_evaluate(interpreter, rules->parameters, arguments, moves, &found)) {
        return false;
    }
    if (!value_is_collection(found)) {
        value_mismatch(interpreter, found, moves->span, "the set of states one move away");
        return HINT(interpreter, "put a single move in braces");
    }
    for (size_t index = 0; index < found.list.count; index++) {
        if (!check_move(rules, moves->span, state, found.list.items[index])) {
            return false;
        }
    }
    *options = found.list;
    return true;
}

// The moves have no marks: figures work those out from the states.
static bool author_moves(const Ruleset *ruleset, Solver *solver, State state, Player player,
                         MoveVisitor visit, void *context) {
    (void)solver;
    const AuthorRules *rules = ruleset->context;
    Interpreter *interpreter = rules->interpreter;
    Arena *outer = interpreter->scratch;
    Arena arena = {0};
    // The visitor may move the solver's words.
    state.words = arena_copy(&arena, state.words, state.count, sizeof(int64_t));
    const Value before = author_state_decode(&arena, state);
    Values options = {0};
    interpreter->scratch = &arena;
    bool going = find_options(rules, before, player, &options) ||
                 failure_record(interpreter->failure, FAILURE_REPORTED,
                                "the moves of a ruleset could not be found");
    interpreter->scratch = outer;
    const ArenaMark mark = arena_mark(&arena);
    for (size_t index = 0; going && index < options.count; index++) {
        const State after = author_state_encode(&arena, options.items[index]);
        going = visit(context, &(Move){.results = &after, .result_count = 1});
        arena_release(&arena, mark);
    }
    arena_finish(&arena);
    return going;
}

static bool author_picture(const Ruleset *ruleset, Solver *solver, Arena *arena, State state,
                           Picture *picture) {
    (void)ruleset, (void)solver;
    *picture = author_state_picture(arena, author_state_decode(arena, state));
    return true;
}

static StateData author_to_data(const Ruleset *ruleset, Arena *arena, State state) {
    (void)ruleset;
    const Value value = author_state_decode(arena, state);
    const Picture picture = author_state_picture(arena, value);
    if (value.kind == VALUE_NUMBER && picture.kind == PICTURE_HEAPS) {
        return (StateData){.kind = DATA_NUMBER, .number = value.number.numerator};
    }
    if (picture.kind == PICTURE_CELLS) {
        return (StateData){.kind = DATA_PARTITION, .partition = picture.cells.shape};
    }
    if (picture.kind == PICTURE_HEAPS) {
        return (StateData){.kind = DATA_LIST, .list = {picture.heaps.sizes, picture.heaps.count}};
    }
    return (StateData){.kind = DATA_TEXT, .text = rich_plain(arena, typeset_state(arena, value))};
}

static bool author_from_data(const Ruleset *ruleset, Solver *solver, Arena *arena, StateData data,
                             State *state) {
    (void)ruleset, (void)solver;
    *state =
        author_state_encode(arena, data.kind == DATA_NUMBER ? value_from_integer(data.number)
                                                            : value_from_partition(data.partition));
    return true;
}

static const RulesetMethods author_methods = {
    .moves = author_moves,
    .name = author_name,
    .picture = author_picture,
    .to_data = author_to_data,
    .from_data = author_from_data,
};

const Ruleset *author_ruleset_new(Interpreter *interpreter, const char *name, Bindings parameters,
                                  const Expression *left, const Expression *right) {
    AuthorRules *rules = ARENA_NEW(&interpreter->lasting, AuthorRules);
    *rules = (AuthorRules){interpreter, name, parameters, {left, right}};
    const Ruleset ruleset = {
        .methods = &author_methods,
        .context = rules,
        .title = typeset_function_name(solver_arena(interpreter->solver), name),
        .impartial = left == right,
        .takes_heaps = parameters.count == 1,
        .takes_partitions = parameters.count == 1,
        .never_splits = true,
    };
    const uintptr_t key = (uintptr_t)rules;
    return solver_add_ruleset(interpreter->solver, ruleset, &key, sizeof key);
}

bool ruleset_is_authors(const Ruleset *ruleset) {
    return ruleset->methods == &author_methods;
}

bool author_ruleset_apply(Interpreter *interpreter, Family family, Value state, Span span,
                          Position *position) {
    const char *fault = find_fault(family.ruleset->context, state);
    if (fault) {
        return FAIL(interpreter, span, "%s is not a state: %s",
                    value_excerpt(interpreter, interpreter->scratch, state), fault);
    }
    Part *part = ARENA_NEW(interpreter->scratch, Part);
    part->ruleset = family.ruleset;
    part->state = author_state_encode(interpreter->scratch, state);
    *position = (Position){part, 1, family.misere};
    return true;
}
