#include "figures/widgets/heat_map.h"

#include "figures/widgets/common.h"

#include <math.h>

#define RAMP_STEP_WIDTH 18.0
#define RAMP_HEIGHT 13.0
#define WIDEST_END 200.0

typedef struct {
    Figure *figure;
    Shade *const *shades;
    size_t count;
    const Shade *kinds[RAMP_COUNT]; // the different results in order, if they are this few
    size_t kind_count;              // 0 if there are more
    Legend legend;
} Shading;

static int shade_order(const Shading *shading, const Shade *first, const Shade *second) {
    return value_order(shading->figure->interpreter, first->value, second->value);
}

static void find_kinds(Shading *shading) {
    for (size_t i = 0; i < shading->count; i++) {
        const Shade *shade = shading->shades[i];
        size_t at = 0;
        while (at < shading->kind_count && shade_order(shading, shading->kinds[at], shade) < 0) {
            at++;
        }
        if (at < shading->kind_count && shade_order(shading, shading->kinds[at], shade) == 0) {
            continue;
        }
        if (shading->kind_count == RAMP_COUNT) {
            shading->kind_count = 0;
            return;
        }
        for (size_t j = shading->kind_count++; j > at; j--) {
            shading->kinds[j] = shading->kinds[j - 1];
        }
        shading->kinds[at] = shade;
    }
}

static void add_key(Shading *shading, Ink fill, const Rich *text) {
    const Figure *figure = shading->figure;
    ARENA_PUSH(figure->arena, &shading->legend,
               (LegendEntry){legend_swatch(figure, (Pen){.fill = fill}), text});
}

static void add_kind_keys(Shading *shading) {
    for (size_t i = 0; i < shading->kind_count; i++) {
        add_key(shading, shading->kinds[i]->fill, shading->kinds[i]->text);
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

static double *find_sizes(const Shading *shading, bool of_nimbers) {
    double *sizes = ARENA_ARRAY(shading->figure->arena, double, shading->count);
    for (size_t i = 0; i < shading->count; i++) {
        if (!find_size(shading->figure, shading->shades[i]->value, of_nimbers, &sizes[i])) {
            return NULL;
        }
    }
    return sizes;
}

static const Box *ramp_box(const Figure *figure, const Shade *least, const Shade *most) {
    Canvas *canvas = canvas_new(figure->stage);
    for (size_t i = 0; i < RAMP_COUNT; i++) {
        canvas_rect(canvas, (Rect){(double)i * RAMP_STEP_WIDTH, 0, RAMP_STEP_WIDTH, RAMP_HEIGHT}, 0,
                    (Pen){.fill = (Ink)(INK_RAMP + i)});
    }
    return layout_row(figure->stage,
                      BOXES(text_box(figure, least->text, STYLE_SMALL, WIDEST_END),
                            canvas_finish(canvas),
                            text_box(figure, most->text, STYLE_SMALL, WIDEST_END)),
                      GAP_SMALL, ALIGN_CENTER);
}

// Among nim-values zero is the one that matters, so it takes the colour of a P-position.
static bool stresses_zero(const Shading *shading, const double *sizes) {
    bool has_positive = false;
    for (size_t i = 0; i < shading->count; i++) {
        if (sizes[i] < 0 || sizes[i] != floor(sizes[i])) {
            return false;
        }
        has_positive = has_positive || sizes[i] > 0;
    }
    return has_positive && shading->figure->stage->theme != THEME_PRINT;
}

// Returns the ramp, unless the sizes are few enough to have a key each.
static const Box *shade_by_size(Shading *shading, const double *sizes) {
    bool is_stressed = stresses_zero(shading, sizes);
    size_t least = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < shading->count; i++) {
        if (!is_stressed || sizes[i] > 0) {
            least = least == SIZE_MAX || sizes[i] < sizes[least] ? i : least;
        }
        most = sizes[i] > sizes[most] ? i : most;
    }
    least = least == SIZE_MAX ? most : least;
    double span = sizes[most] - sizes[least];
    // Two or three small nim-values should not take the whole ramp.
    span = is_stressed ? fmax(span, 3) : span;
    for (size_t i = 0; i < shading->count; i++) {
        Shade *shade = shading->shades[i];
        if (sizes[i] >= sizes[least]) {
            shade->fill = ink_ramp(span > 0 ? (sizes[i] - sizes[least]) / span : 0);
            continue;
        }
        shade->fill = outcome_tint(OUTCOME_P);
        if (shading->kind_count == 0 && shading->legend.count == 0) {
            add_key(shading, shade->fill, shade->text);
        }
    }
    add_kind_keys(shading);
    return shading->kind_count > 0
               ? NULL
               : ramp_box(shading->figure, shading->shades[least], shading->shades[most]);
}

static bool has_outcomes(const Shading *shading) {
    for (size_t i = 0; i < shading->count; i++) {
        Value value = shading->shades[i]->value;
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

static bool shade_by_outcome(Shading *shading) {
    bool occurs[OUTCOME_P + 1] = {false};
    for (size_t i = 0; i < shading->count; i++) {
        Outcome outcome = OUTCOME_P;
        if (!find_outcome(shading->figure, shading->shades[i]->value, &outcome)) {
            return false;
        }
        shading->shades[i]->fill = outcome_tint(outcome);
        occurs[outcome] = true;
    }
    for (Outcome outcome = OUTCOME_L; outcome <= OUTCOME_P; outcome++) {
        if (occurs[outcome]) {
            add_key(shading, outcome_tint(outcome), outcome_phrase(shading->figure, outcome));
        }
    }
    return true;
}

static void shade_by_kind(Shading *shading) {
    if (shading->kind_count > SERIES_COUNT) {
        shading->kind_count = 0;
    }
    for (size_t i = 0; i < shading->count; i++) {
        Shade *shade = shading->shades[i];
        shade->fill = INK_WASH;
        for (size_t kind = 0; kind < shading->kind_count; kind++) {
            if (shade_order(shading, shade, shading->kinds[kind]) == 0) {
                shade->fill = ink_series_tint(kind);
            }
        }
        if (shade->value.kind == VALUE_TRUTH) {
            shade->fill = shade->value.truth ? INK_ACCENT_TINT : INK_WASH;
        }
    }
    add_kind_keys(shading);
}

bool shades_choose(Figure *figure, Shade *const *shades, size_t count, const Box **legend) {
    Shading shading = {.figure = figure, .shades = shades, .count = count};
    *legend = NULL;
    if (count == 0) {
        return true;
    }
    find_kinds(&shading);
    const double *sizes = find_sizes(&shading, false);
    sizes = sizes ? sizes : find_sizes(&shading, true);
    const Box *ramp = NULL;
    if (sizes) {
        ramp = shade_by_size(&shading, sizes);
    } else if (!has_outcomes(&shading)) {
        shade_by_kind(&shading);
    } else if (!shade_by_outcome(&shading)) {
        return false;
    }
    const Box *keys = legend_box(figure, &shading.legend, CONTENT_WIDTH);
    *legend = ramp ? layout_row(figure->stage, BOXES(keys, ramp), GAP_LARGE, ALIGN_CENTER) : keys;
    return true;
}
