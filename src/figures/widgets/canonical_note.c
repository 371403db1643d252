#include "figures/widgets/canonical_note.h"

#include <string.h>

enum { MOST_SPELLED_OPTIONS = 8, LONGEST_FORM = 60 };

// The value in braces, or by its name if it has many options. NULL after reporting an error.
static const Rich *canonical_form(Figure *figure, const SumPart *part) {
    const Position position = position_of_part(&part->part);
    VECTOR(const Rich *) options = {0};
    size_t lefts = 0;
    size_t count = 0;
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        PositionMoves moves = {0};
        if (!position_count_moves(figure->solver, position, player, MOST_SPELLED_OPTIONS, &count) ||
            (count <= MOST_SPELLED_OPTIONS &&
             !position_moves(figure->solver, figure->arena, position, player, &moves))) {
            figure_fail(figure, part->span);
            return NULL;
        }
        for (size_t i = 0; i < moves.count; i++) {
            const Rich *option =
                typeset_game(&figure->typesetter, moves.items[i].results->value, part->span);
            if (!option) {
                return NULL;
            }
            ARENA_PUSH(figure->arena, &options, option);
        }
        lefts = player == PLAYER_LEFT ? options.count : lefts;
    }
    const Rich *form = rich_form(figure->arena, options.items, lefts, options.count);
    return count <= MOST_SPELLED_OPTIONS && rich_length(form) <= LONGEST_FORM
               ? form
               : typeset_game(&figure->typesetter, part->part.value, part->span);
}

bool canonical_note(Figure *figure, const Sum *sum, bool is_question, const Box **note) {
    const Rich *sentence = NULL;
    for (size_t i = 0; i < sum->parts.count; i++) {
        const SumPart *part = &sum->parts.items[i];
        if (part->part.ruleset || !strchr(rich_plain(figure->arena, part->written), '|')) {
            continue;
        }
        const Rich *form = NULL;
        if (!is_question) {
            form = canonical_form(figure, part);
            const Rich *value =
                form ? typeset_game(&figure->typesetter, part->part.value, part->span) : NULL;
            if (!value) {
                return false;
            }
            if (rich_reads_same(figure, part->written, form) ||
                rich_reads_same(figure, part->written, value)) {
                continue;
            }
        }
        sentence = sentence || !form
                       ? words_say(figure->words, "A value has the options of its canonical form.")
                       : words_say(figure->words,
                                   "The options of {1} are taken from its canonical form, {2}.",
                                   part->written, form);
    }
    *note = wide_text_box(figure, sentence, STYLE_MUTED);
    return true;
}
