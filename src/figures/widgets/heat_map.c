#include "figures/widgets/heat_map.h"

#include "figures/widgets/common.h"

#include <math.h>

#define RAMP_STEP_WIDTH 18.0
#define RAMP_HEIGHT 13.0
#define WIDEST_END 200.0

typedef struct {
    Figure *figure;
    HeatCell *const *cells;
    size_t count;
    const HeatCell *kinds[RAMP_COUNT]; // the different results in order, if they are this few
    size_t kind_count;                 // 0 if there are more
    Legend legend;
} HeatMap;

static int cell_order(const HeatMap *map, const HeatCell *first, const HeatCell *second) {
    return value_order(map->figure->interpreter, first->value, second->value);
}

static void find_kinds(HeatMap *map) {
    for (size_t i = 0; i < map->count; i++) {
        const HeatCell *cell = map->cells[i];
        size_t at = 0;
        while (at < map->kind_count && cell_order(map, map->kinds[at], cell) < 0) {
            at++;
        }
        if (at < map->kind_count && cell_order(map, map->kinds[at], cell) == 0) {
            continue;
        }
        if (map->kind_count == RAMP_COUNT) {
            map->kind_count = 0;
            return;
        }
        for (size_t j = map->kind_count++; j > at; j--) {
            map->kinds[j] = map->kinds[j - 1];
        }
        map->kinds[at] = cell;
    }
}

static void add_key(HeatMap *map, Ink fill, const Rich *text) {
    const Figure *figure = map->figure;
    ARENA_PUSH(figure->arena, &map->legend,
               (LegendEntry){legend_swatch(figure, (Pen){.fill = fill}), text});
}

static void add_kind_keys(HeatMap *map) {
    for (size_t i = 0; i < map->kind_count; i++) {
        add_key(map, map->kinds[i]->fill, map->kinds[i]->text);
    }
}

// The size of a number, or else of a nimber; false if the value is not one.
static bool find_size(const Figure *figure, Value value, bool of_nimber, double *size) {
    int64_t star = 0;
    if (value.kind == VALUE_NUMBER) {
        *size = number_as_double(value.number);
        return of_nimber ? number_sign(value.number) == 0 : isfinite(2 * *size);
    }
    bool is_nimber =
        of_nimber && value.kind == VALUE_GAME && game_as_nimber(figure->engine, value.game, &star);
    *size = (double)star;
    return is_nimber;
}

static double *find_sizes(const HeatMap *map, bool of_nimbers) {
    double *sizes = ARENA_ARRAY(map->figure->arena, double, map->count);
    for (size_t i = 0; i < map->count; i++) {
        if (!find_size(map->figure, map->cells[i]->value, of_nimbers, &sizes[i])) {
            return NULL;
        }
    }
    return sizes;
}

static const Box *ramp_box(const Figure *figure, const HeatCell *least, const HeatCell *most) {
    Canvas *canvas = canvas_new(figure->layout);
    for (size_t i = 0; i < RAMP_COUNT; i++) {
        canvas_rect(canvas, (Rect){(double)i * RAMP_STEP_WIDTH, 0, RAMP_STEP_WIDTH, RAMP_HEIGHT}, 0,
                    (Pen){.fill = (Ink)(INK_RAMP + i)});
    }
    return layout_row(figure->layout,
                      BOXES(text_box(figure, least->text, STYLE_SMALL, WIDEST_END),
                            canvas_finish(canvas),
                            text_box(figure, most->text, STYLE_SMALL, WIDEST_END)),
                      GAP_SMALL, ALIGN_CENTER);
}

// Among nim-values zero is the one that matters, so it takes the colour of a P-position.
static bool stresses_zero(const HeatMap *map, const double *sizes) {
    bool has_positive = false;
    for (size_t i = 0; i < map->count; i++) {
        if (sizes[i] < 0 || sizes[i] != floor(sizes[i])) {
            return false;
        }
        has_positive = has_positive || sizes[i] > 0;
    }
    return has_positive && map->figure->layout->theme != THEME_PRINT;
}

// Results that have a key each go by rank, so that no two share a step of the ramp.
static const double *rank_cells(const HeatMap *map) {
    double *ranks = ARENA_ARRAY(map->figure->arena, double, map->count);
    for (size_t i = 0; i < map->count; i++) {
        for (size_t kind = 0; kind < map->kind_count; kind++) {
            ranks[i] += cell_order(map, map->kinds[kind], map->cells[i]) < 0;
        }
    }
    return ranks;
}

// Returns the ramp, unless the sizes are few enough to have a key each.
static const Box *colour_by_size(HeatMap *map, const double *sizes) {
    bool is_stressed = stresses_zero(map, sizes);
    size_t least = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < map->count; i++) {
        if (!is_stressed || sizes[i] > 0) {
            least = least == SIZE_MAX || sizes[i] < sizes[least] ? i : least;
        }
        most = sizes[i] > sizes[most] ? i : most;
    }
    least = least == SIZE_MAX ? most : least;
    const double *levels = map->kind_count > 0 ? rank_cells(map) : sizes;
    double span = levels[most] - levels[least];
    // Two or three small nim-values should not take the whole ramp.
    span = is_stressed ? fmax(span, 3) : span;
    for (size_t i = 0; i < map->count; i++) {
        HeatCell *cell = map->cells[i];
        if (sizes[i] >= sizes[least]) {
            cell->fill = ink_ramp(span > 0 ? (levels[i] - levels[least]) / span : 0);
            continue;
        }
        cell->fill = outcome_tint(OUTCOME_P);
        if (map->kind_count == 0 && map->legend.count == 0) {
            add_key(map, cell->fill, cell->text);
        }
    }
    add_kind_keys(map);
    return map->kind_count > 0 ? NULL : ramp_box(map->figure, map->cells[least], map->cells[most]);
}

static bool has_outcomes(const HeatMap *map) {
    for (size_t i = 0; i < map->count; i++) {
        Value value = map->cells[i]->value;
        if (value.kind != VALUE_OUTCOME && !value_is_playable(value)) {
            return false;
        }
    }
    return true;
}

static bool find_outcome(const Figure *figure, Value value, Outcome *outcome) {
    if (value.kind == VALUE_GAME) {
        return game_outcome(figure->engine, value.game, outcome);
    }
    if (value.kind == VALUE_OUTCOME) {
        *outcome = value.outcome;
    } else if (number_sign(value.number) == 0) {
        *outcome = OUTCOME_P;
    } else {
        *outcome = number_sign(value.number) > 0 ? OUTCOME_L : OUTCOME_R;
    }
    return true;
}

static bool colour_by_outcome(HeatMap *map) {
    bool occurs[OUTCOME_P + 1] = {false};
    for (size_t i = 0; i < map->count; i++) {
        Outcome outcome = OUTCOME_P;
        if (!find_outcome(map->figure, map->cells[i]->value, &outcome)) {
            return false;
        }
        map->cells[i]->fill = outcome_tint(outcome);
        occurs[outcome] = true;
    }
    for (Outcome outcome = OUTCOME_L; outcome <= OUTCOME_P; outcome++) {
        if (occurs[outcome]) {
            add_key(map, outcome_tint(outcome), outcome_phrase(map->figure, outcome));
        }
    }
    return true;
}

static void colour_by_kind(HeatMap *map) {
    if (map->kind_count > SERIES_COUNT) {
        map->kind_count = 0;
    }
    const bool is_test = map->kind_count > 0 && map->kinds[0]->value.kind == VALUE_TRUTH &&
                         map->kinds[map->kind_count - 1]->value.kind == VALUE_TRUTH;
    for (size_t i = 0; i < map->count; i++) {
        HeatCell *cell = map->cells[i];
        cell->fill = INK_WASH;
        for (size_t kind = 0; kind < map->kind_count; kind++) {
            if (cell_order(map, cell, map->kinds[kind]) == 0) {
                cell->fill = ink_series_tint(kind);
            }
        }
        if (is_test) {
            cell->fill = cell->value.truth ? ink_series_tint(0) : INK_WASH;
        }
    }
    add_kind_keys(map);
}

bool heat_map_colour(Figure *figure, HeatCell *const *cells, size_t count, const Box **legend) {
    HeatMap map = {.figure = figure, .cells = cells, .count = count};
    *legend = NULL;
    if (count == 0) {
        return true;
    }
    find_kinds(&map);
    const double *sizes = find_sizes(&map, false);
    sizes = sizes ? sizes : find_sizes(&map, true);
    const Box *ramp = NULL;
    if (sizes) {
        ramp = colour_by_size(&map, sizes);
    } else if (!has_outcomes(&map)) {
        colour_by_kind(&map);
    } else if (!colour_by_outcome(&map)) {
        return false;
    }
    const Box *keys = legend_box(figure, &map.legend);
    *legend = ramp ? layout_row(figure->layout, BOXES(keys, ramp), GAP_LARGE, ALIGN_CENTER) : keys;
    return true;
}
