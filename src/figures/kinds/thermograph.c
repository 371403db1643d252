// `thermograph`: the walls and mast of one game, or of several overlaid above a table of facts.
#include "figures/block/given.h"
#include "figures/widgets/common.h"
#include "figures/widgets/series.h"
#include "figures/widgets/thermograph_blank.h"
#include "figures/widgets/thermograph_plot.h"

#include <glib.h>

#define LABEL_WIDTH 110.0
#define FACT_WIDTH 76.0
#define NARROWEST_GAME 80.0

typedef struct {
    const Entry *entry;
    Position position;
    Game value;
} ChartGame;

typedef struct {
    ChartGame *games;
    size_t count;
    Outlines outlines; // one for each game, then the options
} Chart;

static bool add_outline(Figure *figure, Chart *chart, Game game, Span span, Outline outline) {
    if (!game_thermograph(figure->engine, figure->arena, game, &outline.graph)) {
        figure_fail(figure, span);
        return false;
    }
    outline.stops[PLAYER_LEFT] = game_stop(figure->engine, game, PLAYER_LEFT);
    outline.stops[PLAYER_RIGHT] = game_stop(figure->engine, game, PLAYER_RIGHT);
    ARENA_PUSH(figure->arena, &chart->outlines, outline);
    return figure_spend(figure, outline.graph.walls[0].count + outline.graph.walls[1].count, span);
}

static bool read_games(Figure *figure, Chart *chart) {
    Entries entries = {0};
    if (!figure_read_entries(figure, &entries)) {
        return false;
    }
    chart->count = entries.count;
    chart->outlines.items = ARENA_ARRAY(figure->arena, Outline, entries.count);
    chart->outlines.capacity = entries.count;
    chart->games = ARENA_ARRAY(figure->arena, ChartGame, entries.count);
    bool ok = true;
    for (size_t i = 0; i < entries.count && figure_can_go_on(figure); i++) {
        const Entry *entry = &entries.items[i];
        ChartGame *shown = &chart->games[i];
        shown->entry = entry;
        if (entry->value.kind == VALUE_POSITION) {
            shown->position = *entry->value.position;
        }
        ok = value_to_game(figure->interpreter, entry->value, entry->span, &shown->value) &&
             add_outline(figure, chart, shown->value, entry->span, (Outline){0}) && ok;
    }
    return ok && figure_can_go_on(figure);
}

static Pen player_pen(const Figure *figure, Player player, double width) {
    bool is_dashed = figure->layout->theme == THEME_PRINT && player == PLAYER_RIGHT;
    return (Pen){.stroke = player_ink(player),
                 .width = width,
                 .pattern = is_dashed ? LINE_DASHED : LINE_SOLID};
}

// A game's Left wall comes from the Right walls of its Left options, so those are the ones
// stressed.
static bool add_options(Figure *figure, Chart *chart, size_t index, Player player) {
    Span span = chart->games[index].entry->span;
    GameList options = {0};
    bool ok = game_options(figure->engine, chart->games[index].value, player, &options) ||
              figure_fail(figure, span);
    Pen pen = player_pen(figure, player, LINE_THIN);
    if (chart->count > 1) {
        pen = chart->outlines.items[index].mast;
        pen.width = LINE_HAIR;
    }
    Outline outline = {.walls = {pen, pen}, .mast = pen, .is_option = true};
    outline.walls[player].pattern = LINE_DOTTED;
    for (size_t i = 0; ok && i < options.count; i++) {
        if (chart->count == 1 && !typeset_shortens(&figure->typesetter, options.items[i])) {
            outline.tag = typeset_game(&figure->typesetter, options.items[i], span);
            ok = outline.tag != NULL;
        }
        ok = ok && add_outline(figure, chart, options.items[i], span, outline);
        outline.tag = NULL;
    }
    free(options.items);
    return ok;
}

static const Rich *shown_name(const ChartGame *shown) {
    return shown->entry->label ? shown->entry->label : shown->entry->written;
}

static void style_single(const Figure *figure, Outline *outline) {
    outline->walls[PLAYER_LEFT] = player_pen(figure, PLAYER_LEFT, LINE_BOLD);
    outline->walls[PLAYER_RIGHT] = player_pen(figure, PLAYER_RIGHT, LINE_BOLD);
    outline->mast = (Pen){.stroke = INK_TEXT, .width = LINE_BOLD};
    outline->tag =
        words_say(figure->words, "mean {1}", typeset_dyadic(figure->arena, outline->graph.mean));
}

static bool share_a_line(const Outline *first, const Outline *second) {
    return dyadic_compare(first->graph.mean, second->graph.mean) == 0 ||
           dyadic_compare(first->stops[PLAYER_LEFT], second->stops[PLAYER_LEFT]) == 0 ||
           dyadic_compare(first->stops[PLAYER_RIGHT], second->stops[PLAYER_RIGHT]) == 0;
}

// Where masts or walls coincide, a solid line would hide the one beneath it.
static bool needs_patterns(const Figure *figure, const Chart *chart) {
    if (figure->layout->theme == THEME_PRINT || chart->count > SERIES_COUNT) {
        return true;
    }
    for (size_t i = 0; i < chart->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (share_a_line(&chart->outlines.items[i], &chart->outlines.items[j])) {
                return true;
            }
        }
    }
    return false;
}

// Returns whether the games are numbered, their names being too long to stand side by side.
static bool style_overlay(const Figure *figure, Chart *chart) {
    enum { LONGEST_TAG = 40 };
    bool is_patterned = needs_patterns(figure, chart);
    bool is_numbered = false;
    for (size_t i = 0; i < chart->count; i++) {
        Outline *outline = &chart->outlines.items[i];
        outline->mast = series_pen(figure->layout, i, is_patterned);
        outline->walls[PLAYER_LEFT] = outline->walls[PLAYER_RIGHT] = outline->mast;
        outline->tag = shown_name(&chart->games[i]);
        is_numbered = is_numbered || rich_length(outline->tag) > LONGEST_TAG;
    }
    is_numbered = is_numbered || !thermograph_tags_fit(figure, &chart->outlines);
    for (size_t i = 0; i < chart->count && is_numbered; i++) {
        chart->outlines.items[i].tag = rich_printf(figure->arena, "(%zu)", i + 1);
    }
    return is_numbered && thermograph_tags_fit(figure, &chart->outlines);
}

// A name from `let` that is longer than a letter is the author's own, and not for the reader.
static bool is_private_name(const Figure *figure, const Rich *written) {
    const char *plain = rich_plain(figure->arena, written);
    size_t length = 0;
    while (g_ascii_isalnum(plain[length]) || plain[length] == '_') {
        length++;
    }
    return g_ascii_isalpha(plain[0]) && length > 2 && plain[length] == '\0';
}

static const Box *single_key(Figure *figure, const ChartGame *shown) {
    const Entry *entry = shown->entry;
    const Rich *value = typeset_game(&figure->typesetter, shown->value, entry->span);
    if (!value) {
        return NULL;
    }
    const Rich *written = is_private_name(figure, entry->written) ? value : entry->written;
    if (!entry->label && shown->position.count == 0 && rich_reads_same(figure, written, value)) {
        return wide_text_box(figure, words_say(figure->words, "Thermograph of {1}", value),
                             STYLE_BODY);
    }
    const Box *game = valued_position_box(figure, shown->position, written, shown->value,
                                          entry->span, figure->layout->width);
    Flow flow = {.gap = GAP_MEDIUM, .align = ALIGN_CENTER, .line_align = ALIGN_CENTER};
    return game ? layout_flow(figure->layout,
                              BOXES(wide_text_box(figure, entry->label, STYLE_BODY), game), flow)
                : NULL;
}

enum { COLUMN_KEY, COLUMN_LABEL, COLUMN_GAME, COLUMN_FACTS, COLUMN_COUNT = COLUMN_FACTS + 4 };

typedef struct {
    const Box *cells[COLUMN_COUNT];
} FactsRow;

// The first row has the headings. The games' own column is left to fill.
static FactsRow *facts_rows(const Figure *figure, const Chart *chart, bool is_numbered) {
    static const char *const headings[] = {WORDS_LATER("Left stop"), WORDS_LATER("Right stop"),
                                           WORDS_LATER("Mean"), WORDS_LATER("Temperature")};
    const LayoutContext *layout = figure->layout;
    FactsRow *rows = ARENA_ARRAY(figure->arena, FactsRow, chart->count + 1);
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        rows[0].cells[COLUMN_FACTS + i] =
            text_box(figure, words_say(figure->words, headings[i]), STYLE_MUTED,
                     i < 2 ? narrowed(layout, FACT_WIDTH) : FACT_WIDTH);
    }
    for (size_t i = 0; i < chart->count; i++) {
        const Outline *outline = &chart->outlines.items[i];
        const Box **cells = rows[i + 1].cells;
        const Box *number = is_numbered ? box_text(layout, outline->tag, STYLE_SMALL) : NULL;
        cells[COLUMN_KEY] = layout_row(layout, BOXES(number, legend_line(figure, outline->mast)),
                                       GAP_TIGHT, ALIGN_CENTER);
        cells[COLUMN_LABEL] =
            text_box_left(figure, chart->games[i].entry->label, STYLE_BODY, LABEL_WIDTH);
        Dyadic facts[] = {outline->stops[PLAYER_LEFT], outline->stops[PLAYER_RIGHT],
                          outline->graph.mean, outline->graph.temperature};
        for (size_t j = 0; j < COUNT_OF(facts); j++) {
            cells[COLUMN_FACTS + j] =
                text_box(figure, typeset_dyadic(figure->arena, facts[j]), STYLE_BODY, FACT_WIDTH);
        }
    }
    return rows;
}

static const Box *rows_box(const Figure *figure, FactsRow *rows, size_t count) {
    static const Align columns[COLUMN_COUNT] = {ALIGN_END,    ALIGN_START,  ALIGN_START,
                                                ALIGN_CENTER, ALIGN_CENTER, ALIGN_CENTER,
                                                ALIGN_CENTER};
    LayoutTable table = ruled_table(figure, columns);
    table.column_gap = narrowed(figure->layout, GAP_SMALL + GAP_TIGHT);
    for (size_t i = 0; i < count; i++) {
        ruled_row(figure, &table, (BoxList){rows[i].cells, COLUMN_COUNT, 0});
    }
    return layout_table(figure->layout, &table);
}

static double room_for_games(const Figure *figure, FactsRow *rows, size_t count) {
    return figure->layout->width - GAP_MEDIUM - rows_box(figure, rows, count)->width;
}

static const Box *facts_table(Figure *figure, const Chart *chart, bool is_numbered) {
    FactsRow *rows = facts_rows(figure, chart, is_numbered);
    double room = room_for_games(figure, rows, chart->count + 1);
    // In a narrow column a label goes above its game.
    const bool stacks = room < NARROWEST_GAME;
    for (size_t i = 0; stacks && i < chart->count; i++) {
        rows[i + 1].cells[COLUMN_LABEL] = NULL;
    }
    room = room_for_games(figure, rows, chart->count + 1);
    for (size_t i = 0; i < chart->count; i++) {
        const ChartGame *shown = &chart->games[i];
        const Entry *entry = shown->entry;
        const Rich *written =
            entry->label && is_private_name(figure, entry->written) ? NULL : entry->written;
        const Box *game =
            valued_position_box(figure, shown->position, written, shown->value, entry->span, room);
        if (!game) {
            return NULL;
        }
        rows[i + 1].cells[COLUMN_GAME] =
            stacks
                ? layout_column(figure->layout,
                                BOXES(text_box_left(figure, entry->label, STYLE_SMALL, room), game),
                                0, ALIGN_START)
                : game;
    }
    return rows_box(figure, rows, chart->count + 1);
}

static const Rich *facts_sentence(const Figure *figure, const Chart *chart, size_t index) {
    Arena *arena = figure->arena;
    const Outline *outline = &chart->outlines.items[index];
    return words_say(
        figure->words, "{1} has Left stop {2}, Right stop {3}, mean {4} and temperature {5}.",
        chart->games[index].entry->written, typeset_dyadic(arena, outline->stops[PLAYER_LEFT]),
        typeset_dyadic(arena, outline->stops[PLAYER_RIGHT]),
        typeset_dyadic(arena, outline->graph.mean),
        typeset_dyadic(arena, outline->graph.temperature));
}

static const Box *options_legend(const Figure *figure, const Chart *chart) {
    if (chart->outlines.count == chart->count) {
        return NULL;
    }
    Legend legend = {0};
    if (chart->count > 1) {
        ARENA_PUSH(figure->arena, &legend,
                   (LegendEntry){legend_line(figure, (Pen){.stroke = INK_TEXT, .width = LINE_HAIR}),
                                 words_say(figure->words, "canonical options")});
    } else {
        ARENA_PUSH(figure->arena, &legend,
                   (LegendEntry){legend_line(figure, player_pen(figure, PLAYER_LEFT, LINE_THIN)),
                                 words_say(figure->words, "Left’s canonical options")});
        ARENA_PUSH(figure->arena, &legend,
                   (LegendEntry){legend_line(figure, player_pen(figure, PLAYER_RIGHT, LINE_THIN)),
                                 words_say(figure->words, "Right’s canonical options")});
    }
    return legend_box(figure, &legend);
}

static bool run_thermograph(Figure *figure) {
    if (given_answers(figure) == ANSWER_HIDDEN) {
        return thermograph_show_blank(figure);
    }
    Chart chart = {0};
    if (!read_games(figure, &chart)) {
        return false;
    }
    bool is_single = chart.count == 1;
    const Box *key = NULL;
    if (is_single) {
        style_single(figure, &chart.outlines.items[0]);
        key = single_key(figure, &chart.games[0]);
    } else {
        key = facts_table(figure, &chart, style_overlay(figure, &chart));
    }
    bool shows_options = block_switch(figure->block, "options", false);
    for (size_t i = 0; key && i < chart.count; i++) {
        figure_describe(figure, facts_sentence(figure, &chart, i));
        if (shows_options && (!add_options(figure, &chart, i, PLAYER_LEFT) ||
                              !add_options(figure, &chart, i, PLAYER_RIGHT))) {
            return false;
        }
    }
    if (!key) {
        return false;
    }
    const Box *body = STACK(figure, GAP_MEDIUM, thermograph_plot(figure, &chart.outlines),
                            options_legend(figure, &chart), key);
    return figure_show(
        figure, body,
        is_single ? words_say(figure->words, "Thermograph of {1}", shown_name(&chart.games[0]))
                  : words_say(figure->words, "Thermographs"));
}

static const KindOption options[] = {
    {"options", OPTION_SWITCH, {"no|yes"}, "adds the walls of each game's options"},
    GIVEN_ZERO_OPTION,
};

const FigureKind thermograph_kind = {
    .name = "thermograph",
    .summary = "the walls and mast of a game, or of several overlaid",
    .items = "games",
    .options = options,
    .option_count = COUNT_OF(options),
    .example = "options: yes\n"
               "{{8|4}|{0|-2}}\n",
    .run = run_thermograph,
};
