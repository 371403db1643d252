// `play`: how a sum is played out under each rule, side by side.
#include "figures/widgets/common.h"
#include "theory/score.h"
#include "theory/thermograph.h"

#include <math.h>

enum { RULE_COUNT = PLAY_SENTESTRAT + 1 };
#define PART_WIDTH 200.0
#define SIDE_WIDTH 76.0
#define WIDEST_COLUMN 280.0

typedef struct {
    Sum sum;
    const Game *values;
    Game total;
    PlayRule rules[RULE_COUNT];
    PlayLine lines[RULE_COUNT];
    size_t rule_count;
    double column_width;
} PlayedSum;

static const Rich *rule_name(const Figure *figure, PlayRule rule) {
    static const char *const names[] = {
        [PLAY_BEST] = WORDS_LATER("Best play"),
        [PLAY_HOTTEST] = WORDS_LATER("Hottest part"),
        [PLAY_SENTESTRAT] = WORDS_LATER("Sentestrat"),
    };
    return words_say(figure->words, names[rule]);
}

static void read_rules(const Figure *figure, PlayedSum *played) {
    Span value = block_option(figure->block, "rules");
    unsigned seen = 0;
    Span word;
    while (value.text && option_next_word(&value, &word)) {
        unsigned rule = block_word_choice(figure->block, "rules", word);
        if (!(seen & 1U << rule)) {
            played->rules[played->rule_count++] = (PlayRule)rule;
        }
        seen |= 1U << rule;
    }
    for (; seen == 0 && played->rule_count < RULE_COUNT; played->rule_count++) {
        played->rules[played->rule_count] = (PlayRule)played->rule_count;
    }
}

// Parts are lettered as a spreadsheet's columns are.
static const Rich *part_letter(Arena *arena, size_t index) {
    char letters[16] = {0};
    size_t start = sizeof letters - 1;
    for (size_t rest = index + 1; rest > 0; rest = (rest - 1) / 26) {
        letters[--start] = (char)('A' + (rest - 1) % 26);
    }
    return rich_variable(arena, letters + start);
}

static const Rich *temperature_phrase(const Figure *figure, Dyadic temperature) {
    return temperature.numerator < 0 ? words_say(figure->words, "settled")
                                     : words_say(figure->words, "temperature {1}",
                                                 typeset_dyadic(figure->arena, temperature));
}

static const Box *part_heading(Figure *figure, const PlayedSum *played, size_t index) {
    const SumPart *part = &played->sum.parts.items[index];
    const Box *game = valued_position_box(figure, position_of_part(&part->part), part->written,
                                          played->values[index], part->span, PART_WIDTH);
    if (!game) {
        return NULL;
    }
    const Box *letter = box_text(
        figure->layout, rich_equation(figure, part_letter(figure->arena, index), NULL), STYLE_BODY);
    bool is_text = part->part.ruleset == NULL;
    return layout_row(figure->layout, BOXES(letter, game), 0,
                      is_text ? ALIGN_BASELINE : ALIGN_CENTER);
}

// The headings take one height, so that the temperatures beneath them line up.
static const Box *parts_box(Figure *figure, const PlayedSum *played) {
    BoxList cards = {0};
    double height = 0;
    for (size_t i = 0; i < played->sum.parts.count; i++) {
        const Box *heading = part_heading(figure, played, i);
        if (!heading) {
            return NULL;
        }
        height = fmax(height, heading->height);
        ARENA_PUSH(figure->arena, &cards, heading);
    }
    for (size_t i = 0; i < cards.count; i++) {
        Dyadic temperature;
        if (!game_temperature(figure->engine, played->values[i], &temperature)) {
            return NULL;
        }
        cards.items[i] = STACK(
            figure, 0, layout_frame(figure->layout, cards.items[i], 0, height, ANCHOR_CENTER),
            text_box(figure, temperature_phrase(figure, temperature), STYLE_MUTED, PART_WIDTH),
            text_box(figure, played->sum.parts.items[i].label, STYLE_SMALL, PART_WIDTH));
    }
    return layout_flow(figure->layout, cards,
                       (Flow){.gap = GAP_LARGE + GAP_SMALL,
                              .line_gap = GAP_MEDIUM,
                              .align = ALIGN_START,
                              .line_align = ALIGN_CENTER});
}

// Whether Left's move lowers the score that perfect play would reach from here.
static bool is_mistake(Figure *figure, const PlayedSum *played, const PlayStep *step,
                       bool *mistake) {
    Engine *engine = figure->engine;
    Game others = GAME_ZERO;
    for (size_t i = 0; i < played->sum.parts.count; i++) {
        others = i == step->part ? others : game_add(engine, others, step->parts[i]);
    }
    Game before = game_add(engine, others, step->before);
    Game after = game_add(engine, others, step->after);
    if (before == GAME_NONE || after == GAME_NONE) {
        return false;
    }
    *mistake = dyadic_compare(game_stop(engine, after, PLAYER_RIGHT),
                              game_stop(engine, before, PLAYER_LEFT)) < 0;
    return true;
}

static const Box *step_box(Figure *figure, const PlayedSum *played, const PlayStep *step,
                           bool loses) {
    Arena *arena = figure->arena;
    Words words = figure->words;
    const Rich *after =
        typeset_game(&figure->typesetter, step->after, played->sum.parts.items[step->part].span);
    bool mistake = false;
    if (!after ||
        (loses && step->player == PLAYER_LEFT && !is_mistake(figure, played, step, &mistake))) {
        return NULL;
    }
    const Rich *move = RICH_JOIN(arena, part_letter(arena, step->part),
                                 rich_symbol(arena, " → ", " -> ", "\\to "), after);
    const Rich *temperature = typeset_dyadic(arena, step->temperature_before);
    const Rich *remark = step->is_answer
                             ? words_say(words, "answers at temperature {1}", temperature)
                             : words_say(words, "at temperature {1}", temperature);
    const Box *blame = NULL;
    if (mistake) {
        blame = box_text(figure->layout, words_say(words, "a mistake"),
                         (TextStyle){.size = SIZE_SMALL, .ink = INK_ACCENT, .bold = true});
    }
    return layout_column(figure->layout,
                         BOXES(text_box_left(figure, move, STYLE_BODY, played->column_width),
                               text_box_left(figure, remark, STYLE_MUTED, played->column_width),
                               blame),
                         0, ALIGN_START);
}

static bool falls_short(const Figure *figure, const PlayedSum *played, size_t column) {
    return dyadic_compare(played->lines[column].score,
                          game_stop(figure->engine, played->total, PLAYER_LEFT)) < 0;
}

static bool add_steps(Figure *figure, const PlayedSum *played, LayoutTable *table) {
    size_t longest = 0;
    for (size_t i = 0; i < played->rule_count; i++) {
        longest = played->lines[i].step_count > longest ? played->lines[i].step_count : longest;
    }
    for (size_t turn = 0; turn < longest; turn++) {
        Player player = turn % 2 == 0 ? PLAYER_LEFT : PLAYER_RIGHT;
        const Box *cells[RULE_COUNT + 1] = {box_text(figure->layout, player_name(figure, player),
                                                     (TextStyle){.ink = player_ink(player)})};
        for (size_t i = 0; i < played->rule_count; i++) {
            if (turn < played->lines[i].step_count) {
                cells[i + 1] = step_box(figure, played, &played->lines[i].steps[turn],
                                        falls_short(figure, played, i));
                if (!cells[i + 1]) {
                    return false;
                }
            }
        }
        ruled_row(figure, table, (BoxList){cells, played->rule_count + 1, 0});
    }
    return true;
}

static bool add_scores(Figure *figure, const PlayedSum *played, LayoutTable *table) {
    Words words = figure->words;
    const Box *scores[RULE_COUNT + 1] = {
        text_box_left(figure, words_say(words, "Score"), STYLE_BODY, SIDE_WIDTH)};
    const Box *losses[RULE_COUNT + 1] = {
        text_box_left(figure, words_say(words, "Loss"), STYLE_BODY, SIDE_WIDTH)};
    Dyadic best = game_stop(figure->engine, played->total, PLAYER_LEFT);
    for (size_t i = 0; i < played->rule_count; i++) {
        Dyadic loss;
        if (!dyadic_subtract(best, played->lines[i].score, &loss)) {
            return dyadic_fail(figure->budget);
        }
        const Rich *score = typeset_dyadic(figure->arena, played->lines[i].score);
        const Rich *lost = typeset_dyadic(figure->arena, loss);
        bool loses = falls_short(figure, played, i);
        scores[i + 1] =
            text_box_left(figure, score, (TextStyle){.bold = true}, played->column_width);
        losses[i + 1] = text_box_left(
            figure, lost, (TextStyle){.ink = loses ? INK_ACCENT : INK_MUTED, .bold = loses},
            played->column_width);
        figure_describe(figure, words_say(words, "{1}: the score is {2} and the loss is {3}.",
                                          rule_name(figure, played->rules[i]), score, lost));
    }
    ruled_row(figure, table, (BoxList){scores, played->rule_count + 1, 0})->rule_above =
        RULE_STRONG;
    ruled_row(figure, table, (BoxList){losses, played->rule_count + 1, 0});
    return true;
}

static const Box *lines_box(Figure *figure, const PlayedSum *played) {
    static const Align columns[RULE_COUNT + 1] = {ALIGN_START};
    LayoutTable table = ruled_table(figure, columns);
    table.align = ALIGN_BASELINE;
    // Spare room would all go into the one gap, and part the moves from their players.
    table.min_width = played->rule_count > 1 ? table.min_width : 0;
    const Box *headings[RULE_COUNT + 1] = {NULL};
    for (size_t i = 0; i < played->rule_count; i++) {
        headings[i + 1] = text_box_left(figure, rule_name(figure, played->rules[i]), STYLE_MUTED,
                                        played->column_width);
    }
    ruled_row(figure, &table, (BoxList){headings, played->rule_count + 1, 0});
    return add_steps(figure, played, &table) && add_scores(figure, played, &table)
               ? layout_table(figure->layout, &table)
               : NULL;
}

static bool run_play(Figure *figure) {
    PlayedSum played = {0};
    if (!figure_read_sum(figure, &played.sum)) {
        return false;
    }
    played.values = figure_sum_values(figure, &played.sum, &played.total);
    if (!played.values) {
        return false;
    }
    read_rules(figure, &played);
    for (size_t i = 0; i < played.rule_count; i++) {
        if (!play_line(figure->engine, figure->arena, played.values, played.sum.parts.count,
                       played.rules[i], &played.lines[i]) ||
            !figure_spend(figure, played.lines[i].step_count, figure->block->span)) {
            return false;
        }
    }
    double share = (figure->layout->width - narrowed(figure->layout, SIDE_WIDTH) - 2 * GAP_TIGHT) /
                   (double)played.rule_count;
    played.column_width =
        fmin(WIDEST_COLUMN, share - narrowed(figure->layout, GAP_LARGE) - GAP_TIGHT);
    figure_describe(
        figure, words_say(figure->words, "Left starts in {1}.", sum_written(figure, &played.sum)));
    const Box *parts = parts_box(figure, &played);
    const Box *lines = parts ? lines_box(figure, &played) : NULL;
    return lines && figure_show(figure, STACK(figure, GAP_MEDIUM, parts, lines),
                                words_say(figure->words, "Playing a sum by rule"));
}

static const KindOption options[] = {
    {"rules", OPTION_CHOICES,
     CHOICES({"best", PLAY_BEST}, {"hottest", PLAY_HOTTEST}, {"sentestrat", PLAY_SENTESTRAT}),
     "the rules to show; all by default"},
};

const FigureKind play_kind = {
    .name = "play",
    .summary = "the line of play in a sum under each rule, with scores and losses",
    .items = "a sum",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "rules: best, hottest\n"
               "{1|{0|-9}}\n"
               "{{12|{7|-2}}|{5|-2}}\n",
    .run = run_play,
};
