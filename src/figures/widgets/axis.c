#include "figures/widgets/axis.h"

#include "scene/points.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_TICKS = 12, MOST_PLAIN_ZEROS = 5, MOST_HALVINGS = 62 };
#define CLOSEST_ACROSS 42.0
#define CLOSEST_UP 34.0
#define BLANK_PITCH 25.0
#define ROUNDING_SLACK 1e-9

// digit × 10^power, or 2^power when it halves. Labels come from these, and so are exact.
typedef struct {
    int64_t digit;
    int power;
    bool halves;
} Step;

static double step_size(Step step) {
    return step.halves ? ldexp(1, step.power) : (double)step.digit * pow(10, step.power);
}

static Step next_step(Step step) {
    if (step.halves) {
        return (Step){1, step.power + 1, step.power + 1 < 0};
    }
    if (step.digit == 5) {
        return (Step){1, step.power + 1, false};
    }
    return (Step){step.digit == 1 ? 2 : 5, step.power, false};
}

static Step finest_step(AxisPlan plan) {
    double size = (plan.high - plan.low) / MOST_TICKS;
    if (size >= 1 || plan.steps == STEPS_DECIMAL) {
        return (Step){1, (int)floor(log10(size)), false};
    }
    if (plan.steps == STEPS_WHOLE) {
        return (Step){1, 0, false};
    }
    // Eighths of the range are fine enough, and keep the fractions simple.
    int power = (int)fmax(ceil(log2((plan.high - plan.low) / 6)), -MOST_HALVINGS);
    return power < 0 ? (Step){1, power, true} : (Step){1, 0, false};
}

// digits × 10^power, written out.
static const Rich *decimal_text(const Figure *figure, int64_t digits, int power) {
    for (; power < 0 && digits % 10 == 0; power++) {
        digits /= 10;
    }
    if (power >= 0) {
        return rich_integer(figure->arena, digits * (int64_t)llround(pow(10, power)));
    }
    int64_t unit = llround(pow(10, -power));
    return rich_printf(figure->arena, "%s%" PRId64 "%s%0*" PRId64, digits < 0 ? "−" : "",
                       imaxabs(digits) / unit, words_text(figure->words, "decimal|."), -power,
                       imaxabs(digits) % unit);
}

static const Rich *tick_text(const Figure *figure, Step step, int64_t multiple) {
    Arena *arena = figure->arena;
    Dyadic fraction;
    if (step.halves && dyadic_make(multiple, -step.power, &fraction)) {
        return typeset_dyadic(arena, fraction);
    }
    int64_t digits = multiple * step.digit;
    if (digits == 0) {
        return rich_integer(arena, 0);
    }
    int places = (int)floor(log10(fabs((double)digits)));
    if (abs(step.power) <= MOST_PLAIN_ZEROS && places + step.power < 18) {
        return decimal_text(figure, digits, step.power);
    }
    return RICH_JOIN(arena, decimal_text(figure, digits, -places), rich_text(arena, "×10"),
                     rich_wrap(arena, RICH_SUPERSCRIPT, rich_integer(arena, step.power + places)));
}

static Axis axis_with_step(const Figure *figure, AxisPlan plan, Step step) {
    double size = step_size(step);
    double low = plan.low / size;
    double high = plan.high / size;
    int64_t first =
        (int64_t)(plan.ends_on_ticks ? floor(low + ROUNDING_SLACK) : ceil(low - ROUNDING_SLACK));
    int64_t last =
        (int64_t)(plan.ends_on_ticks ? ceil(high - ROUNDING_SLACK) : floor(high + ROUNDING_SLACK));
    Axis axis = {.plan = plan};
    if (plan.ends_on_ticks) {
        axis.plan.low = (double)first * size;
        axis.plan.high = (double)last * size;
    }
    for (int64_t multiple = first; multiple <= last; multiple++) {
        const Box *label = box_text(figure->layout, tick_text(figure, step, multiple), STYLE_SMALL);
        axis.widest_label = fmax(axis.widest_label, label->width);
        ARENA_PUSH(figure->arena, &axis.ticks, (Tick){(double)multiple * size, label});
    }
    return axis;
}

Axis axis_make(const Figure *figure, AxisPlan plan) {
    double span = plan.high - plan.low;
    double closest = plan.is_vertical ? CLOSEST_UP : CLOSEST_ACROSS;
    for (Step step = finest_step(plan);; step = next_step(step)) {
        double size = step_size(step);
        if (size < span && size / span * plan.length < closest) {
            continue;
        }
        Axis axis = axis_with_step(figure, plan, step);
        double pitch = size / (axis.plan.high - axis.plan.low) * plan.length;
        if (plan.is_vertical || pitch >= axis.widest_label + GAP_MEDIUM || size >= span) {
            return axis;
        }
    }
}

Axis axis_blank(const Figure *figure, double length, bool is_vertical) {
    const size_t steps = (size_t)fmax(1, length / BLANK_PITCH);
    Axis axis = {.plan = {.high = (double)steps,
                          .length = (double)steps * BLANK_PITCH,
                          .is_vertical = is_vertical},
                 .widest_label = SIZE_SMALL};
    const Box *room = box_space(figure->layout, SIZE_SMALL, SIZE_SMALL);
    for (size_t i = 0; i <= steps; i++) {
        ARENA_PUSH(figure->arena, &axis.ticks, (Tick){(double)i, room});
    }
    return axis;
}

double axis_offset(const Axis *axis, double value) {
    return (value - axis->plan.low) / (axis->plan.high - axis->plan.low) * axis->plan.length;
}

void axis_draw(Canvas *canvas, const Axis *axis, Point origin) {
    bool up = axis->plan.is_vertical;
    Point along = up ? (Point){0, -1} : (Point){1, 0};
    Point out = up ? (Point){-1, 0} : (Point){0, 1};

    canvas_line(canvas, origin, point_along(origin, along, axis->plan.length), PEN_AXIS);
    double reach = TICK_LENGTH + (up ? GAP_TIGHT : GAP_TIGHT / 2);
    for (size_t i = 0; i < axis->ticks.count; i++) {
        Point at = point_along(origin, along, axis_offset(axis, axis->ticks.items[i].value));
        canvas_line(canvas, at, point_along(at, out, TICK_LENGTH), PEN_AXIS);
        canvas_place(canvas, axis->ticks.items[i].label, point_along(at, out, reach),
                     up ? ANCHOR_RIGHT : ANCHOR_TOP);
    }
}

typedef struct {
    double total;
    size_t count;
} Pool;

// Less the room that earlier spots take, the places must merely not decrease. The nearest such
// places, in least squares, come from pooling adjacent violators.
bool spots_spread(Arena *arena, LabelSpot *spots, size_t count, double gap, double low,
                  double high) {
    double *lead = ARENA_ARRAY(arena, double, count);
    Pool *pools = ARENA_ARRAY(arena, Pool, count);
    size_t pool_count = 0;
    double taken = 0;
    for (size_t i = 0; i < count; i++) {
        lead[i] = taken + spots[i].width / 2;
        taken += spots[i].width + (i + 1 < count ? gap : 0);
        Pool pool = {spots[i].centre - lead[i], 1};
        while (pool_count > 0 && pools[pool_count - 1].total * (double)pool.count >
                                     pool.total * (double)pools[pool_count - 1].count) {
            pool_count--;
            pool.total += pools[pool_count].total;
            pool.count += pools[pool_count].count;
        }
        pools[pool_count++] = pool;
    }
    if (taken > high - low) {
        return false;
    }
    for (size_t pool = 0, i = 0; pool < pool_count; pool++) {
        double start = fmax(low, fmin(high - taken, pools[pool].total / (double)pools[pool].count));
        for (size_t end = i + pools[pool].count; i < end; i++) {
            spots[i].centre = start + lead[i];
        }
    }
    return true;
}
