#include "figures/kinds/options_sentences.h"

#include "theory/integers/mex.h"
#include "theory/integers/sorting.h"

enum { MOST_SPELLED_VALUES = 40 };

// "2 or 3", for those of the moves that remove a row; likewise for columns. NULL for none.
static const Rich *lines_removed(const Figure *figure, const Option *option, MarkKind kind) {
    Arena *arena = figure->arena;
    VECTOR(const Rich *) numbers = {0};
    for (size_t i = 0; i < option->moves.count; i++) {
        const Mark *mark = &option->moves.items[i]->mark;
        if (mark->kind == kind && option->moves.items[i]->part == option->moves.items[0]->part) {
            ARENA_PUSH(arena, &numbers, rich_integer(arena, (int64_t)mark->index + 1));
        }
    }
    if (numbers.count <= 1) {
        return numbers.count == 1 ? numbers.items[0] : NULL;
    }
    const Rich *last = numbers.items[--numbers.count];
    // Rows that leave the same diagram are of one length, and so come together.
    if (numbers.count > 3) {
        numbers.items[2] = rich_text(arena, "…");
        numbers.count = 3;
    }
    return words_say(figure->words, "{1} or {2}",
                     rich_join(arena, numbers.items, numbers.count, rich_text(arena, ", ")), last);
}

static const Rich *lines_text(Words words, const Rich *rows, const Rich *columns) {
    if (rows && columns) {
        return words_say(words, "remove row {1} or column {2}", rows, columns);
    }
    return rows ? words_say(words, "remove row {1}", rows)
                : words_say(words, "remove column {1}", columns);
}

static const Rich *tokens_text(Words words, const Mark *mark) {
    const uint64_t first = (uint64_t)mark->takes[0].count;
    for (size_t i = 1; i < mark->count; i++) {
        if ((uint64_t)mark->takes[i].count != first) {
            return words_count(words, mark->count, "take from {n} heap", "take from {n} heaps");
        }
    }
    return mark->count == 1
               ? words_count(words, first, "take {n} token", "take {n} tokens")
               : words_count(words, first, "take {n} token from each", "take {n} tokens from each");
}

const Rich *option_removal(const Figure *figure, const Option *option, const Picture *picture) {
    const PositionMove *first = option->moves.items[0];
    const Mark *mark = &first->mark;
    const Rich *rows = lines_removed(figure, option, MARK_ROW);
    const Rich *columns = lines_removed(figure, option, MARK_COLUMN);
    if (rows || columns) {
        return lines_text(figure->words, rows, columns);
    }
    if (mark->kind == MARK_CELLS && picture->kind == PICTURE_CELLS) {
        return words_count(figure->words, mark->count, "remove {n} cell", "remove {n} cells");
    }
    return mark->kind == MARK_TOKENS && mark->count > 0 ? tokens_text(figure->words, mark) : NULL;
}

// The distinct values in order, with the middle of a long run left out.
static const Rich *grundy_set(Arena *arena, int64_t *values, size_t count) {
    integers_sort(values, count);
    size_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        if (distinct == 0 || values[i] != values[distinct - 1]) {
            values[distinct++] = values[i];
        }
    }
    VECTOR(const Rich *) items = {0};
    for (size_t i = 0; i < distinct; i++) {
        size_t last = i;
        while (last + 1 < distinct && values[last + 1] == values[last] + 1) {
            last++;
        }
        ARENA_PUSH(arena, &items, rich_integer(arena, values[i]));
        if (last - i > 9) {
            ARENA_PUSH(arena, &items, rich_integer(arena, values[i + 1]));
            ARENA_PUSH(arena, &items, rich_text(arena, "…"));
            i = last - 1;
        }
    }
    return RICH_JOIN(arena, rich_text(arena, "mex{"),
                     rich_join(arena, items.items, items.count, rich_text(arena, ", ")),
                     rich_text(arena, "}"));
}

const Rich *mex_sentence(const Figure *figure, OptionList options, bool misere) {
    if (misere && options.count == 0) {
        return words_say(figure->words, "With no move to make, the misère Grundy value is 1.");
    }
    int64_t *values = ARENA_ARRAY(figure->arena, int64_t, options.count);
    for (size_t i = 0; i < options.count; i++) {
        values[i] = options.items[i].grundy;
    }
    const Rich *mex = rich_integer(figure->arena, mex_of(values, options.count));
    const Rich *equation =
        rich_equation(figure, grundy_set(figure->arena, values, options.count), mex);
    return misere ? words_say(figure->words, "The misère Grundy value is {1}.", equation)
                  : words_say(figure->words, "The Grundy value is {1}.", equation);
}

static const Rich *value_list(Arena *arena, OptionList options) {
    VECTOR(const Rich *) values = {0};
    for (size_t i = 0; i < options.count; i++) {
        bool is_repeat = false;
        for (size_t j = 0; j < i; j++) {
            is_repeat |= options.items[j].facts.game == options.items[i].facts.game;
        }
        if (!is_repeat) {
            ARENA_PUSH(arena, &values, options.items[i].facts.value);
        }
    }
    return rich_join(arena, values.items, values.count, rich_symbol(arena, ",\u2009", ",", ","));
}

const Rich *form_sentence(const Figure *figure, const OptionList *options, const Rich *value) {
    Arena *arena = figure->arena;
    if (options[PLAYER_LEFT].count + options[PLAYER_RIGHT].count > MOST_SPELLED_VALUES) {
        return NULL;
    }
    const Rich *form =
        RICH_JOIN(arena, rich_text(arena, "{"), value_list(arena, options[PLAYER_LEFT]),
                  rich_symbol(arena, "\u2009∣\u2009", "|", "\\mid "),
                  value_list(arena, options[PLAYER_RIGHT]), rich_text(arena, "}"));
    if (rich_length(form) > (size_t)4 * MOST_SPELLED_VALUES) {
        return NULL;
    }
    const bool is_canonical = rich_reads_same(figure, form, value);
    return words_say(figure->words, "The value is {1}.",
                     is_canonical ? value : rich_equation(figure, form, value));
}
