#include "figures/block/facts.h"

#include "base/limits.h"
#include "figures/pictures/changes.h"

bool facts_find(Figure *figure, Position position, Span span, Facts *facts) {
    *facts = (Facts){.game = GAME_NONE};
    if (position.misere) {
        return position_outcome(figure->solver, position, &facts->outcome) ||
               figure_fail(figure, span);
    }
    if (!position_value(figure->solver, position, &facts->game) ||
        !game_outcome(figure->engine, facts->game, &facts->outcome)) {
        return figure_fail(figure, span);
    }
    facts->value = typeset_game(&figure->typesetter, facts->game, span);
    return facts->value != NULL;
}

void facts_describe(Figure *figure, const Rich *name, const Facts *facts) {
    if (facts && facts->value && !rich_reads_same(figure, name, facts->value)) {
        figure_describe(figure,
                        words_say(figure->words, "The value of {1} is {2}.", name, facts->value));
    } else {
        figure_describe(figure, words_say(figure->words, "The position is {1}.", name));
    }
    if (facts) {
        figure_describe(figure, outcome_sentence(figure, facts->outcome));
    }
}

static bool read_only_item(Figure *figure, const CaseItem *item, void *context) {
    Sum *sum = context;
    if (sum->parts.count > 0) {
        diagnostics_error(figure->diagnostics, item->span, "'%s' shows only one position",
                          figure->block->kind->name);
        diagnostics_hint(figure->diagnostics, "join parts with +, or give each a block of its own");
        return false;
    }
    return figure_read_item_sum(figure, item, sum) &&
           (sum->parts.count > 0 ||
            diagnostics_error(figure->diagnostics, item->span,
                              "this is empty, so there is nothing to draw"));
}

bool figure_read_one_sum(Figure *figure, Sum *sum) {
    return figure_each_item(figure, read_only_item, sum);
}

const Rich *sum_part_name(const Figure *figure, const SumPart *part) {
    return part->part.ruleset ? part_name(figure->solver, figure->arena, part->part)
                              : part->written;
}

const Rich *sum_name(const Figure *figure, const Sum *sum) {
    Sum named = {0};
    for (size_t i = 0; i < sum->parts.count; i++) {
        SumPart part = sum->parts.items[i];
        part.written = sum_part_name(figure, &part);
        ARENA_PUSH(figure->arena, &named.parts, part);
    }
    const Rich *written = sum_written(figure, &named);
    if (!sum->position.misere) {
        return written;
    }
    return RICH_JOIN(figure->arena, rich_text(figure->arena, "misere("), written,
                     rich_text(figure->arena, ")"));
}

bool position_has_one_player(Position position) {
    for (size_t i = 0; i < position.count; i++) {
        if (!position.parts[i].ruleset || !position.parts[i].ruleset->impartial) {
            return false;
        }
    }
    return true;
}

unsigned players_chosen(const Figure *figure, unsigned fallback) {
    const Span player = block_option(figure->block, "player");
    if (!player.text) {
        return fallback;
    }
    if (span_equals_ignoring_case(player, "both")) {
        return BOTH_PLAYERS;
    }
    return span_equals_ignoring_case(player, "left") ? ONLY_LEFT : BOTH_PLAYERS & ~ONLY_LEFT;
}

// A move takes at least this many things to draw.
enum { THINGS_IN_MOVE = 2, MOST_MOVES = LIMIT_THINGS_DRAWN / THINGS_IN_MOVE };

static bool count_move(void *context, const Move *move) {
    (void)move;
    size_t *count = context;
    return ++*count <= MOST_MOVES;
}

static bool spend_on_moves(Figure *figure, Position position, Player player, Span span) {
    size_t count = 0;
    for (size_t i = 0; i < position.count && count <= MOST_MOVES; i++) {
        const Part part = position.parts[i];
        int64_t star = 0;
        if (!part.ruleset) {
            count += game_as_nimber(figure->engine, part.value, &star) ? (size_t)star : 1;
        } else if (!part.ruleset->methods->moves(part.ruleset, figure->solver, part.state, player,
                                                 count_move, &count) &&
                   count <= MOST_MOVES) {
            return figure_fail(figure, span);
        }
    }
    return figure_spend(figure, THINGS_IN_MOVE * count, span);
}

bool moves_find(Figure *figure, Position position, Player player, Span span, PositionMoves *moves) {
    if (!spend_on_moves(figure, position, player, span)) {
        return false;
    }
    if (!position_moves(figure->solver, figure->arena, position, player, moves)) {
        return figure_fail(figure, span);
    }
    PositionMove *marked = arena_copy(figure->arena, moves->items, moves->count, sizeof *marked);
    moves->items = marked;
    size_t first = 0;
    for (size_t end = 1; end <= moves->count; end++) {
        if (end == moves->count || marked[end].part != marked[first].part) {
            if (!moves_find_marks(&figure->easel, position.parts[marked[first].part],
                                  marked + first, end - first)) {
                return figure_fail(figure, span);
            }
            first = end;
        }
    }
    return true;
}

static bool note_move(void *context, const Move *move) {
    (void)move;
    *(bool *)context = true;
    return false;
}

bool position_has_move(Figure *figure, Position position, Span span, bool *has_move) {
    *has_move = false;
    for (size_t i = 0; i < position.count; i++) {
        const Part part = position.parts[i];
        *has_move |= !part.ruleset && part.value != GAME_ZERO;
        for (unsigned player = PLAYER_LEFT; part.ruleset && player <= PLAYER_RIGHT; player++) {
            if (!*has_move &&
                !part.ruleset->methods->moves(part.ruleset, figure->solver, part.state,
                                              (Player)player, note_move, has_move) &&
                !*has_move) {
                return figure_fail(figure, span);
            }
        }
    }
    return true;
}

size_t position_number(Figure *figure, KeyTable *known, Position position, bool *is_new) {
    const ArenaMark mark = arena_mark(figure->arena);
    const Position normal = position_normalise(figure->solver, figure->arena, position);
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
    arena_release(figure->arena, mark);
    return number;
}
