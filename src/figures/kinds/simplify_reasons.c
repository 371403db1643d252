#include "figures/kinds/simplify_reasons.h"

#include "figures/widgets/form_box.h"

enum { MOST_RUNS_DRAWN = 3 };

#define ARROW_LENGTH 36.0

typedef VECTOR(const Rich *) Names;

const Rich *subject_typeset(const Subject *subject, Game game) {
    Figure *figure = subject->figure;
    return figure_spend(figure, 1, subject->span)
               ? figure_spend_text(figure, typeset_game(&figure->typesetter, game, subject->span),
                                   subject->span)
               : NULL;
}

static bool add_name(const Subject *subject, Game game, Names *names) {
    const Rich *name = subject_typeset(subject, game);
    ARENA_PUSH(subject->figure->arena, names, name);
    return name != NULL;
}

static bool repetition_reason(const Subject *subject, const FormStep *step, Player player,
                              Reasons *reasons) {
    static const char *const sentences[] = {WORDS_LATER("Left needs {1} only once."),
                                            WORDS_LATER("Right needs {1} only once.")};
    const Figure *figure = subject->figure;
    const GameList options = step->before.options[player];
    bool *is_named = ARENA_ARRAY(figure->arena, bool, options.count);
    Names names = {0};
    for (size_t i = 0; i < step->flaws.count; i++) {
        const Flaw *flaw = &step->flaws.items[i];
        if (flaw->player == player && !is_named[flaw->kept]) {
            is_named[flaw->kept] = true;
            if (!add_name(subject, options.items[flaw->kept], &names)) {
                return false;
            }
        }
    }
    if (names.count > 0) {
        const Rich *list = words_list(figure->words, names.items, names.count);
        ARENA_PUSH(figure->arena, reasons,
                   (Reason){.sentence = words_say(figure->words, sentences[player], list)});
    }
    return true;
}

// One sentence for each option that dominates others.
static bool domination_reasons(const Subject *subject, const FormStep *step, Player player,
                               Reasons *reasons) {
    static const char *const sentences[] = {
        WORDS_LATER("Left’s option {1} dominates {2}, since {1} is greater."),
        WORDS_LATER("Right’s option {1} dominates {2}, since {1} is less.")};
    const Figure *figure = subject->figure;
    const GameList options = step->before.options[player];
    Names *deleted = ARENA_ARRAY(figure->arena, Names, options.count);
    for (size_t i = 0; i < step->flaws.count; i++) {
        const Flaw *flaw = &step->flaws.items[i];
        if (flaw->player == player &&
            !add_name(subject, options.items[flaw->option], &deleted[flaw->kept])) {
            return false;
        }
    }
    for (size_t i = 0; i < options.count; i++) {
        if (deleted[i].count == 0) {
            continue;
        }
        const Rich *kept = subject_typeset(subject, options.items[i]);
        if (!kept) {
            return false;
        }
        const Rich *list = words_list(figure->words, deleted[i].items, deleted[i].count);
        ARENA_PUSH(figure->arena, reasons,
                   (Reason){.sentence = words_say(figure->words, sentences[player], kept, list)});
    }
    return true;
}

// Solid for Left and dashed for Right, as in a game tree.
static const Box *move_arrow(const Figure *figure, Player player) {
    const Pen pen = {.stroke = player_ink(player),
                     .pattern = player == PLAYER_LEFT ? LINE_SOLID : LINE_DASHED};
    Canvas *canvas = canvas_new(figure->layout);
    canvas_arrow(canvas, (Point){0, 0}, (Point){ARROW_LENGTH, 0}, pen);
    canvas_place(canvas,
                 box_text(figure->layout, player_name(figure, player),
                          (TextStyle){.size = SIZE_TINY, .ink = pen.stroke}),
                 (Point){ARROW_LENGTH / 2 - 2, -2}, ANCHOR_BOTTOM);
    return canvas_finish_on(canvas, TEXT_AXIS * SIZE_TEXT);
}

// From the game to the option, to the reply, and on to the replacements if there are any.
static const Box *run_box(const Subject *subject, Player player, Names run) {
    const Figure *figure = subject->figure;
    BoxList boxes = {0};
    ARENA_PUSH(figure->arena, &boxes, box_text(figure->layout, subject->name, STYLE_BODY));
    for (size_t i = 0; i < run.count; i++) {
        const OptionMark mark = i == 0 ? OPTION_RINGED : i == 1 ? OPTION_PLAIN : OPTION_SHADED;
        ARENA_PUSH(figure->arena, &boxes,
                   i <= 2 ? move_arrow(figure, i == 1 ? player_opponent(player) : player) : NULL);
        ARENA_PUSH(figure->arena, &boxes,
                   option_marked(figure, box_text(figure->layout, run.items[i], STYLE_BODY), player,
                                 mark));
    }
    return layout_row(figure->layout, boxes, 1.5 * GAP_TIGHT, ALIGN_BASELINE);
}

static bool reversal_reason(const Subject *subject, const FormStep *step, const Flaw *flaw,
                            Reasons *reasons) {
    static const char *const sentences[][2] = {
        {WORDS_LATER("Left’s option {1} reverses through {2}, since {3}. Left has no option "
                     "from there, so nothing takes its place."),
         WORDS_LATER("Right’s option {1} reverses through {2}, since {3}. Right has no option "
                     "from there, so nothing takes its place.")},
        {WORDS_LATER("Left’s option {1} reverses through {2}, since {3}. It gives way to what "
                     "Left can reach from there: {4}."),
         WORDS_LATER("Right’s option {1} reverses through {2}, since {3}. It gives way to what "
                     "Right can reach from there: {4}.")},
    };
    const Figure *figure = subject->figure;
    Names run = {0};
    bool ok = add_name(subject, step->before.options[flaw->player].items[flaw->option], &run) &&
              add_name(subject, flaw->reply, &run);
    for (size_t i = 0; ok && i < flaw->replacements.count; i++) {
        ok = add_name(subject, flaw->replacements.items[i], &run);
    }
    if (!ok) {
        return false;
    }
    const Rich *sign = typeset_operator(figure->arena, flaw->player == PLAYER_LEFT ? "<=" : ">=");
    const Rich *test = rich_wrap(figure->arena, RICH_MATH,
                                 RICH_JOIN(figure->arena, run.items[1], sign, subject->name));
    const Rich *list =
        run.count > 2 ? words_list(figure->words, run.items + 2, run.count - 2) : NULL;
    const Reason reason = {
        words_say(figure->words, sentences[list != NULL][flaw->player], run.items[0], run.items[1],
                  test, list),
        step->flaws.count <= MOST_RUNS_DRAWN ? run_box(subject, flaw->player, run) : NULL};
    ARENA_PUSH(figure->arena, reasons, reason);
    return true;
}

bool step_reasons(const Subject *subject, const FormStep *step, Reasons *reasons) {
    if (step->kind == FLAW_REPEATED) {
        return repetition_reason(subject, step, PLAYER_LEFT, reasons) &&
               repetition_reason(subject, step, PLAYER_RIGHT, reasons);
    }
    if (step->kind == FLAW_DOMINATED) {
        return domination_reasons(subject, step, PLAYER_LEFT, reasons) &&
               domination_reasons(subject, step, PLAYER_RIGHT, reasons);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < step->flaws.count; i++) {
        ok = reversal_reason(subject, step, &step->flaws.items[i], reasons);
    }
    return ok;
}
