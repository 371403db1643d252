#include "theory/interval.h"

#include "theory/engine.h"

// The end that a cut makes of an interval above it, if `inward` is 1, or below it, if it is -1.
static bool end_at_cut(Engine *engine, Cut cut, int inward, IntervalEnd *end) {
    const Fixed stop = cut_stop(cut);
    const bool holds_stop = cut == (inward > 0 ? cut_below(stop) : cut_above(stop));
    end->kind = holds_stop ? END_CLOSED : END_OPEN;
    return engine_export(engine, stop, &end->at);
}

// A Left option is ≥ the numbers below its Right cut, so the highest such cut is the bound.
static bool fitting_end(Engine *engine, GameList options, Player player, IntervalEnd *end) {
    *end = (IntervalEnd){.kind = END_INFINITE};
    Cut best = 0;
    for (size_t i = 0; i < options.count; i++) {
        const Cut cut = engine_node(engine, options.items[i])->cuts[player_opponent(player)];
        if (i == 0 || (player == PLAYER_LEFT ? cut > best : cut < best)) {
            best = cut;
        }
    }
    return options.count == 0 || end_at_cut(engine, best, player_sign(player), end);
}

bool form_fitting_interval(Engine *engine, const Form *form, Interval *interval) {
    return fitting_end(engine, form->options[PLAYER_LEFT], PLAYER_LEFT, &interval->low) &&
           fitting_end(engine, form->options[PLAYER_RIGHT], PLAYER_RIGHT, &interval->high);
}

bool game_confusion_interval(Engine *engine, Game game, Interval *interval) {
    if (game == GAME_NONE) {
        return false;
    }
    const Cut *cuts = engine_node(engine, game)->cuts;
    return end_at_cut(engine, cuts[PLAYER_RIGHT], 1, &interval->low) &&
           end_at_cut(engine, cuts[PLAYER_LEFT], -1, &interval->high);
}
