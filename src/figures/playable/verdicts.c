// What the page needs to tell who wins, without knowing any rules. In normal play each node has a
// value: those of an impartial game add by exclusive or, and others by a table. In misère play
// values say nothing, so each sum that can arise is listed.
#include "figures/playable/playable.h"

#include "base/limits.h"

enum { MOST_SUMS = 50000, LONGEST_VALUE = 60 };

typedef struct {
    Playable *playable;
    Figure *figure;
    KeyTable values;  // by Game
    KeyTable pairs;   // of values whose sum has been written
    Indices *reached; // for each node, the values of all that it can come to; empty until needed
    Buffer *out;
} Adder;

static uint32_t value_index(Adder *adder, Game game) {
    return key_table_add(&adder->values, &game, sizeof game, NULL);
}

static Game value_at(const Adder *adder, size_t index) {
    return *(const Game *)adder->values.keys.items[index].bytes;
}

static void add_once(Arena *arena, KeyTable *seen, Indices *indices, uint32_t index) {
    if (key_table_add(seen, &index, sizeof index, NULL) == indices->count) {
        ARENA_PUSH(arena, indices, index);
    }
}

static bool add_pair(Adder *adder, uint32_t first, uint32_t second, uint32_t *total) {
    const Part parts[] = {part_of_value(value_at(adder, first)),
                          part_of_value(value_at(adder, second))};
    Game sum;
    if (!position_value(adder->figure->solver, (Position){parts, .count = 2}, &sum)) {
        return false;
    }
    *total = value_index(adder, sum);
    bool is_new = false;
    const uint32_t number =
        key_table_add(&adder->pairs, (uint32_t[]){first, second}, 2 * sizeof first, &is_new);
    if (is_new) {
        buffer_printf(adder->out, "%s\"%u,%u\":%u", number > 0 ? "," : "", (unsigned)first,
                      (unsigned)second, (unsigned)*total);
    }
    return number < MOST_SUMS || playable_refuse(adder->playable, MOST_SUMS, false);
}

static bool reach(Adder *adder, uint32_t node);

// The values that a row of nodes can come to, added from the left as the page adds them.
static bool reach_row(Adder *adder, Indices nodes, Indices *totals) {
    Arena *arena = adder->figure->arena;
    *totals = (Indices){0};
    bool is_done = true;
    for (size_t i = 0; is_done && i < nodes.count; i++) {
        is_done = reach(adder, nodes.items[i]);
        const Indices next = adder->reached[nodes.items[i]];
        const Indices before = *totals;
        *totals = i == 0 ? next : (Indices){0};
        KeyTable seen = {0};
        for (size_t j = 0; is_done && j < before.count * next.count; j++) {
            uint32_t total = 0;
            is_done =
                add_pair(adder, before.items[j / next.count], next.items[j % next.count], &total);
            add_once(arena, &seen, totals, total);
        }
        key_table_finish(&seen);
    }
    if (nodes.count == 0) {
        ARENA_PUSH(arena, totals, 0);
    }
    return is_done;
}

static bool reach(Adder *adder, uint32_t node) {
    const PlayableNode *own = &adder->playable->nodes.items[node];
    if (adder->reached[node].count > 0) {
        return true;
    }
    Indices values = {0};
    KeyTable seen = {0};
    bool is_done = budget_descend(adder->figure->budget);
    add_once(adder->figure->arena, &seen, &values, own->value);
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        for (size_t i = 0; is_done && i < own->moves[player].count; i++) {
            Indices totals;
            is_done = reach_row(adder, own->moves[player].items[i].results, &totals);
            for (size_t j = 0; j < totals.count; j++) {
                add_once(adder->figure->arena, &seen, &values, totals.items[j]);
            }
        }
    }
    key_table_finish(&seen);
    adder->reached[node] = values;
    return is_done;
}

static bool write_values(Adder *adder) {
    Figure *figure = adder->figure;
    buffer_add(adder->out, "},\"values\":[");
    for (size_t i = 0; i < adder->values.keys.count; i++) {
        const Part part = part_of_value(value_at(adder, i));
        const Rich *name = typeset_game(&figure->typesetter, part.value, adder->playable->span);
        Outcome outcome;
        if (!name || !position_outcome(figure->solver, position_of_part(&part), &outcome)) {
            return false;
        }
        buffer_printf(adder->out, "%s[\"%c\",", i > 0 ? "," : "", "LRNP"[outcome]);
        buffer_add_json(adder->out,
                        rich_length(name) > LONGEST_VALUE ? "" : rich_unicode(figure->arena, name));
        buffer_add_char(adder->out, ']');
    }
    buffer_add_char(adder->out, ']');
    return true;
}

// The first value is 0, which is that of a part that has gone.
static bool write_partizan(Playable *playable, Buffer *out) {
    Figure *figure = playable->figure;
    Adder adder = {playable, figure,
                   .reached = ARENA_ARRAY(figure->arena, Indices, playable->nodes.count),
                   .out = out};
    Game value;
    bool is_done = position_value(figure->solver, (Position){0}, &value);
    value_index(&adder, value);
    for (size_t i = 0; is_done && i < playable->nodes.count; i++) {
        PlayableNode *node = &playable->nodes.items[i];
        is_done = position_value(figure->solver, position_of_part(&node->part), &value);
        node->value = is_done ? value_index(&adder, value) : 0;
    }
    buffer_add(out, "\"sums\":{");
    Indices totals;
    is_done = is_done && reach_row(&adder, playable->start, &totals) && write_values(&adder);
    key_table_finish(&adder.values);
    key_table_finish(&adder.pairs);
    return is_done;
}

static bool find_grundy_values(Playable *playable) {
    for (size_t i = 0; i < playable->nodes.count; i++) {
        PlayableNode *node = &playable->nodes.items[i];
        int64_t grundy = 0;
        if (!position_grundy(playable->figure->solver, position_of_part(&node->part), &grundy)) {
            return false;
        }
        node->value = (uint32_t)grundy;
    }
    return true;
}

static int compare_indices(const void *first, const void *second) {
    return (*(const uint32_t *)first > *(const uint32_t *)second) -
           (*(const uint32_t *)first < *(const uint32_t *)second);
}

// Adds the row, with the node at `moved` replaced by the results.
static void add_row(KeyTable *rows, Indices row, size_t moved, Indices results) {
    uint32_t *nodes = memory_new(row.count + results.count + 1, sizeof *nodes);
    size_t count = 0;
    for (size_t i = 0; i < row.count + results.count; i++) {
        if (i != moved) {
            nodes[count++] = i < row.count ? row.items[i] : results.items[i - row.count];
        }
    }
    qsort(nodes, count, sizeof *nodes, compare_indices);
    key_table_add(rows, nodes, count * sizeof *nodes, NULL);
    free(nodes);
}

static Indices row_at(const KeyTable *rows, size_t index) {
    return (Indices){(uint32_t *)rows->keys.items[index].bytes,
                     rows->keys.items[index].length / sizeof(uint32_t), 0};
}

static bool write_misere(const Playable *playable, Buffer *out) {
    Figure *figure = playable->figure;
    KeyTable rows = {0};
    add_row(&rows, playable->start, SIZE_MAX, (Indices){0});
    for (size_t i = 0; i < rows.keys.count && rows.keys.count <= MOST_SUMS; i++) {
        const Indices row = row_at(&rows, i);
        for (size_t j = 0; j < 2 * row.count; j++) {
            const PlayableNode *node = &playable->nodes.items[row.items[j / 2]];
            for (size_t k = 0; k < node->moves[j % 2].count; k++) {
                add_row(&rows, row, j / 2, node->moves[j % 2].items[k].results);
            }
        }
    }
    const size_t count = rows.keys.count;
    bool is_done =
        count <= LIMIT_PLAYABLE_POSITIONS ||
        playable_refuse(playable, count > MOST_SUMS ? MOST_SUMS : count, count <= MOST_SUMS);
    buffer_add(out, "\"outcomes\":{");
    for (size_t i = 0; is_done && i < count; i++) {
        const Indices row = row_at(&rows, i);
        Part *parts = ARENA_ARRAY(figure->arena, Part, row.count);
        for (size_t j = 0; j < row.count; j++) {
            parts[j] = playable->nodes.items[row.items[j]].part;
        }
        Outcome outcome = OUTCOME_P;
        is_done = position_outcome(figure->solver, (Position){parts, row.count, true}, &outcome);
        buffer_add(out, i > 0 ? ",\"" : "\"");
        indices_write(row, out);
        buffer_printf(out, "\":\"%c\"", "LRNP"[outcome]);
    }
    buffer_add_char(out, '}');
    key_table_finish(&rows);
    return is_done;
}

bool playable_write_verdicts(Playable *playable, Buffer *out) {
    buffer_printf(out, "\"isImpartial\":%s%s", playable->is_impartial ? "true" : "false",
                  playable->is_impartial && !playable->is_misere ? "" : ",");
    return playable->is_misere      ? write_misere(playable, out)
           : playable->is_impartial ? find_grundy_values(playable)
                                    : write_partizan(playable, out);
}
