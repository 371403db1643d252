#include "figures/widgets/sum_line.h"

#include "figures/widgets/lookalikes.h"
#include "figures/widgets/question.h"

#include <math.h>
#include <string.h>

enum { LONGEST_PLACE = 30, MOST_PLACES = 12 };

#define PART_CAPTION_WIDTH 120.0
#define SIZE_TOTAL (SIZE_TITLE * 1.4)
#define TOTAL_WIDTH(figure) ((figure)->layout->width - 70)

// A part's value is left out where it would only repeat what is written above it.
static bool find_part_value(Figure *figure, const SumLine *line, size_t index, const Rich **value) {
    const SumPart *part = &line->sum->parts.items[index];
    Facts facts;
    if (!line->facts || !line->facts->value || line->sum->parts.count == 1) {
        return true;
    }
    if (!facts_find(figure, position_of_part(&part->part), part->span, &facts)) {
        return false;
    }
    if (line->drawings.items[index].placement != PLACED_AS_TEXT ||
        !rich_reads_same(figure, part->written, facts.value)) {
        *value = facts.value;
    }
    return true;
}

static const Rich *part_caption(const Figure *figure, const SumLine *line,
                                const Lookalikes *lookalikes, size_t index) {
    const SumPart *part = &line->sum->parts.items[index];
    const Rich *label =
        !part->label && lookalikes_include(figure, lookalikes, position_of_part(&part->part))
            ? sum_part_name(figure, part)
            : part->label;
    if (!line->numbers_parts) {
        return label;
    }
    const Rich *number = rich_integer(figure->arena, (int64_t)index + 1);
    return label ? words_say(figure->words, "part {1}: {2}", number, label)
                 : words_say(figure->words, "part {1}", number);
}

// Ties a value to the name above it. With an equals sign it would seem to continue the sum.
static const Box *underbrace_box(const LayoutContext *layout, double width) {
    Canvas *canvas = canvas_new(layout);
    canvas_brace(canvas, (Point){fmax(width, GAP_MEDIUM), 0}, (Point){0, 0}, 1.5 * GAP_TIGHT,
                 (Pen){.stroke = INK_MUTED});
    return canvas_finish(canvas);
}

// A value, a blank or NULL for each part. NULL on failure.
static const Box **part_value_boxes(Figure *figure, const SumLine *line, BoxList pictures) {
    const Sum *sum = line->sum;
    const Box **values = ARENA_ARRAY(figure->arena, const Box *, pictures.count);
    bool has_braces = false;
    for (size_t i = 0; i < pictures.count; i++) {
        const Rich *value = NULL;
        if (!find_part_value(figure, line, i, &value)) {
            return NULL;
        }
        values[i] =
            text_box(figure, value, STYLE_BODY, fmax(PART_CAPTION_WIDTH, pictures.items[i]->width));
        if (line->has_blanks && pictures.count > 1 && !sum->position.misere &&
            (sum->parts.items[i].part.ruleset ||
             strchr(rich_plain(figure->arena, sum->parts.items[i].written), '|'))) {
            values[i] = blank_box(figure, BLANK_WIDTH);
        }
        has_braces |= values[i] && line->drawings.items[i].placement == PLACED_AS_TEXT;
    }
    for (size_t i = 0; has_braces && i < pictures.count; i++) {
        if (values[i]) {
            values[i] = STACK(figure, GAP_TIGHT / 2,
                              underbrace_box(figure->layout, pictures.items[i]->width), values[i]);
        }
    }
    return values;
}

// The aligned pictures, each over its value and caption.
static bool caption_parts(Figure *figure, const SumLine *line, BoxList *boxes) {
    const LayoutContext *layout = figure->layout;
    const Box **values = part_value_boxes(figure, line, *boxes);
    if (!values) {
        return false;
    }
    Lookalikes lookalikes = {0};
    lookalikes_add(figure, &lookalikes, line->sum->position);
    double height = 0;
    for (size_t i = 0; i < boxes->count; i++) {
        height = fmax(height, values[i] ? values[i]->height : 0);
    }
    for (size_t i = 0; i < boxes->count; i++) {
        const Box *picture = boxes->items[i];
        const Box *value = values[i] ? values[i] : box_space(layout, 0, 0);
        const Box *caption = text_box(figure, part_caption(figure, line, &lookalikes, i),
                                      STYLE_MUTED, fmax(PART_CAPTION_WIDTH, picture->width));
        const Box *part = STACK(
            figure, GAP_TIGHT, picture,
            height > 0 ? layout_frame(layout, value, 0, height, ANCHOR_CENTER) : NULL, caption);
        if (line->washes && line->washes[i] != INK_NONE) {
            part = layout_backed(layout, highlight_box(figure, part, false),
                                 (Pen){.fill = line->washes[i]});
        }
        boxes->items[i] = part;
    }
    return true;
}

static const Box *equals_box(const Figure *figure) {
    return box_text(figure->layout, rich_text(figure->arena, "="), (TextStyle){.size = SIZE_TITLE});
}

// The outcome goes under the total where the pictures leave room, and otherwise beside it.
static const Box *total_box(const Figure *figure, const SumLine *line) {
    const LayoutContext *layout = figure->layout;
    const Sum *sum = line->sum;
    if (!line->facts) {
        const bool has_blank = line->has_blanks && !sum->position.misere;
        return has_blank
                   ? layout_row(layout, BOXES(equals_box(figure), blank_box(figure, BLANK_WIDTH)),
                                GAP_SMALL, ALIGN_BASELINE)
                   : NULL;
    }
    const Box *outcome = outcome_box(figure, line->facts->outcome);
    const bool is_drawn = drawings_have_picture(line->drawings);
    if (!line->facts->value ||
        (sum->parts.count == 1 && !is_drawn &&
         rich_reads_same(figure, sum->parts.items[0].written, line->facts->value))) {
        return layout_row(layout, BOXES(box_space(layout, 0, 0), outcome), GAP_MEDIUM,
                          ALIGN_BASELINE);
    }
    const bool is_large =
        is_drawn && line->size == PICTURE_NORMAL && rich_length(line->facts->value) < 30;
    const TextStyle style = {.size = is_large ? SIZE_TOTAL : SIZE_TITLE};
    const Box *value = text_box_left(figure, line->facts->value, style, TOTAL_WIDTH(figure));
    const Box *total = is_drawn || value->width > TOTAL_WIDTH(figure) / 2
                           ? layout_column(layout, BOXES(value, outcome), GAP_TIGHT, ALIGN_START)
                           : layout_row(layout, BOXES(value, outcome), GAP_LARGE, ALIGN_BASELINE);
    return layout_row(layout, BOXES(equals_box(figure), total),
                      is_large ? GAP_MEDIUM : 1.5 * GAP_TIGHT, ALIGN_BASELINE);
}

// The whole, and then an equals sign before its regions: beside it if there is room.
static const Box *split_box(const Figure *figure, const SumLine *line, const Box *whole,
                            const Box *regions) {
    const LayoutContext *layout = figure->layout;
    const Box *label =
        text_box(figure, line->whole_label, STYLE_MUTED, fmax(PART_CAPTION_WIDTH, whole->width));
    const Box *rest =
        layout_row(layout, BOXES(equals_box(figure), regions), GAP_MEDIUM, ALIGN_BASELINE);
    return layout_flow(layout, BOXES(STACK(figure, GAP_TIGHT, whole, label), rest),
                       (Flow){.gap = GAP_MEDIUM,
                              .line_gap = GAP_MEDIUM,
                              .align = ALIGN_BASELINE,
                              .line_align = ALIGN_CENTER});
}

const Box *sum_line_box(Figure *figure, const SumLine *line) {
    Drawings drawings = {0};
    for (size_t i = 0; i < line->drawings.count; i++) {
        ARENA_PUSH(figure->arena, &drawings, line->drawings.items[i]);
    }
    // Aligned with a tall board, the regions would be parted from their values.
    const bool shares_ground = line->whole.box && line->whole.placement == PLACED_ON_GROUND;
    if (shares_ground) {
        ARENA_PUSH(figure->arena, &drawings, line->whole);
    }
    BoxList boxes = drawings_align(figure->layout, drawings);
    const Box *whole = shares_ground ? boxes.items[--boxes.count] : line->whole.box;
    if (!caption_parts(figure, line, &boxes)) {
        return NULL;
    }
    const double room =
        figure->layout->width - (whole ? equals_box(figure)->width + GAP_MEDIUM : 0);
    const Box *equation = boxes_add_up(figure, boxes, total_box(figure, line), line->size, room);
    equation = whole ? split_box(figure, line, whole, equation) : equation;
    const Box *outcome =
        line->has_blanks ? named_blank_box(figure, words_say(figure->words, "outcome")) : NULL;
    return STACK(figure, GAP_SMALL, equation, outcome, misere_note(figure, line->sum->position));
}

static const Rich *place_name(const Figure *figure, const SumPart *part) {
    return part->label ? part->label : sum_part_name(figure, part);
}

bool sum_needs_numbers(const Figure *figure, const Sum *sum, const Picture *pictures) {
    KeyTable names = {0};
    bool is_plain = true;
    for (size_t i = 0; i < sum->parts.count && is_plain; i++) {
        const SumPart *part = &sum->parts.items[i];
        const char *name = rich_unicode(figure->arena, place_name(figure, part));
        key_table_add(&names, name, strlen(name), &is_plain);
        is_plain &= part->label || (pictures[i].kind == PICTURE_NONE &&
                                    rich_length(place_name(figure, part)) <= LONGEST_PLACE);
    }
    key_table_finish(&names);
    return !is_plain && sum->parts.count > 1;
}

static const Rich *stuck_sentence(const Figure *figure, const Player *player, bool misere) {
    static const char *const sentences[][2] = {
        {WORDS_LATER("Left has no move, and so loses."),
         WORDS_LATER("Left has no move, and so wins.")},
        {WORDS_LATER("Right has no move, and so loses."),
         WORDS_LATER("Right has no move, and so wins.")},
        {WORDS_LATER("There is no move, so the player to move loses."),
         WORDS_LATER("There is no move, so the player to move wins.")},
    };
    return words_say(figure->words, sentences[player ? *player : 2][misere]);
}

static const Rich *count_sentence(const Figure *figure, const Player *player, size_t wins,
                                  size_t moves) {
    static const char *const none[] = {WORDS_LATER("Left has no winning move."),
                                       WORDS_LATER("Right has no winning move."),
                                       WORDS_LATER("There is no winning move.")};
    const Words words = figure->words;
    const Rich *total = rich_integer(figure->arena, (int64_t)moves);
    if (wins == 0) {
        return words_say(words, none[player ? *player : 2]);
    }
    if (!player) {
        return words_count(words, wins, "There is {n} winning move out of {1}.",
                           "There are {n} winning moves out of {1}.", total);
    }
    if (*player == PLAYER_LEFT) {
        return words_count(words, wins, "Left has {n} winning move out of {1}.",
                           "Left has {n} winning moves out of {1}.", total);
    }
    return words_count(words, wins, "Right has {n} winning move out of {1}.",
                       "Right has {n} winning moves out of {1}.", total);
}

static const Rich *place_sentence(const Figure *figure, const SumLine *line, size_t wins,
                                  const Rich *const *places, size_t place_count) {
    const Words words = figure->words;
    if (place_count > MOST_PLACES) {
        return words_count(words, place_count, "They are in {n} part.", "They are in {n} parts.");
    }
    const Rich *list = words_list(words, places, place_count);
    if (!line->numbers_parts) {
        return wins == 1 ? words_say(words, "It is in {1}.", list)
                         : words_say(words, "They are in {1}.", list);
    }
    if (place_count > 1) {
        return words_say(words, "They are in parts {1}.", list);
    }
    return wins == 1 ? words_say(words, "It is in part {1}.", list)
                     : words_say(words, "They are in part {1}.", list);
}

const Rich *winning_summary(const Figure *figure, const SumLine *line, const Player *player,
                            PositionMoves moves, const bool *wins) {
    if (moves.count == 0) {
        return stuck_sentence(figure, player, line->sum->position.misere);
    }
    VECTOR(const Rich *) places = {0};
    size_t win_count = 0;
    size_t last_part = SIZE_MAX;
    bool has_mirrors = false;
    for (size_t i = 0; i < moves.count; i++) {
        const size_t part = moves.items[i].part;
        has_mirrors |= moves.items[i].mark.has_mirror;
        win_count += wins[i];
        if (wins[i] && part != last_part) {
            last_part = part;
            ARENA_PUSH(figure->arena, &places,
                       line->numbers_parts ? rich_integer(figure->arena, (int64_t)part + 1)
                                           : place_name(figure, &line->sum->parts.items[part]));
        }
    }
    const Rich *sentences[3] = {count_sentence(figure, player, win_count, moves.count)};
    size_t count = 1;
    if (win_count > 0 && line->sum->parts.count > 1) {
        sentences[count++] = place_sentence(figure, line, win_count, places.items, places.count);
    }
    if (has_mirrors) {
        sentences[count++] = words_say(figure->words, "A move and its mirror image count as one.");
    }
    return rich_join(figure->arena, sentences, count, rich_text(figure->arena, " "));
}

const bool *moves_winning(Figure *figure, PositionMoves moves, Player player, Span span) {
    bool *wins = ARENA_ARRAY(figure->arena, bool, moves.count);
    for (size_t i = 0; i < moves.count; i++) {
        if (!position_move_wins(figure->solver, &moves.items[i], player, &wins[i])) {
            figure_fail(figure, span);
            return NULL;
        }
    }
    return wins;
}
