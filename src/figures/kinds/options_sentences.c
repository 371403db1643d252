#include "figures/kinds/options_sentences.h"

#include "theory/integers/mex.h"
#include "theory/integers/sorting.h"

enum { MOST_SPELLED_VALUES = 40 };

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

typedef VECTOR(const Rich *) ValueNames;

static void add_values(Arena *arena, OptionList options, ValueNames *values) {
    for (size_t i = 0; i < options.count; i++) {
        bool is_repeat = false;
        for (size_t j = 0; j < i; j++) {
            is_repeat |= options.items[j].facts.game == options.items[i].facts.game;
        }
        if (!is_repeat) {
            ARENA_PUSH(arena, values, options.items[i].facts.value);
        }
    }
}

const Rich *form_sentence(const Figure *figure, const OptionList *options, const Rich *value) {
    Arena *arena = figure->arena;
    if (options[PLAYER_LEFT].count + options[PLAYER_RIGHT].count > MOST_SPELLED_VALUES) {
        return NULL;
    }
    ValueNames values = {0};
    add_values(arena, options[PLAYER_LEFT], &values);
    const size_t lefts = values.count;
    add_values(arena, options[PLAYER_RIGHT], &values);
    const Rich *form = rich_form(arena, values.items, lefts, values.count);
    if (rich_length(form) > (size_t)4 * MOST_SPELLED_VALUES) {
        return NULL;
    }
    const bool is_canonical = rich_reads_same(figure, form, value);
    return words_say(figure->words, "The value is {1}.",
                     is_canonical ? value : rich_equation(figure, form, value));
}
