// A position for the reader to play. Where that cannot be done, it is just the picture.
#include "figures/playable/playable.h"
#include "figures/widgets/position_boxes.h"

// By the names that game.js has for them.
static const char *const sentences[][2] = {
    {"undo", WORDS_LATER("Undo")},
    {"restart", WORDS_LATER("Restart")},
    {"hint", WORDS_LATER("Hint")},
    {"youStart", WORDS_LATER("You start")},
    {"sprigStarts", WORDS_LATER("The computer starts")},
    {"whoStarts", WORDS_LATER("Who starts")},
    {"moves", WORDS_LATER("Your moves")},
    {"left", WORDS_LATER("You are Left.")},
    {"right", WORDS_LATER("You are Right.")},
    {"misere", WORDS_LATER("Whoever moves last loses.")},
    {"yourMove", WORDS_LATER("Your move.")},
    {"thinking", WORDS_LATER("The computer is moving…")},
    {"moved", WORDS_LATER("The computer's move: {1}.")},
    {"to", WORDS_LATER("to {1}")},
    {"choose", WORDS_LATER("Choose one of these moves.")},
    {"tapAgain", WORDS_LATER("Tap again to make this move.")},
    {"youAreStuck", WORDS_LATER("You have no move.")},
    {"sprigIsStuck", WORDS_LATER("The computer has no move.")},
    {"youWin", WORDS_LATER("You win!")},
    {"youLose", WORDS_LATER("You lose.")},
    {"grundyWon",
     WORDS_LATER("You can win: the Grundy value is {1}, and each marked move makes it 0.")},
    {"grundyLost",
     WORDS_LATER("You cannot force a win: the Grundy value is 0, and every move changes that.")},
    {"value", WORDS_LATER("The value is {1}.")},
    {"won", WORDS_LATER("You can win: after a marked move, the computer has no winning reply.")},
    {"lost",
     WORDS_LATER("You cannot force a win: the computer has a winning reply to every move.")},
};

static void write_words(const Figure *figure, Buffer *out) {
    buffer_add(out, "\"words\":{");
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        buffer_printf(out, "%s\"%s\":", i > 0 ? "," : "", sentences[i][0]);
        buffer_add_json(out,
                        rich_unicode(figure->arena, words_say(figure->words, sentences[i][1],
                                                              rich_text(figure->arena, "{1}"))));
    }
    buffer_add_char(out, '}');
}

// Heaps or diagrams of two rulesets can look alike, and yet be different games.
static bool needs_names(const Sum *sum) {
    const Ruleset *first = NULL;
    bool differ = false;
    for (size_t i = 0; i < sum->parts.count; i++) {
        const Ruleset *own = sum->parts.items[i].part.ruleset;
        first = first ? first : own;
        differ |= own && own != first;
    }
    return differ;
}

static bool write_game(Figure *figure, const Sum *sum) {
    Playable playable = {figure, .span = sum->parts.items[0].span};
    Buffer json = {0};
    buffer_printf(&json, "{\"you\":%u,\"hasHints\":%s,", block_choice(figure->block, "you"),
                  block_switch(figure->block, "hints", true) ? "true" : "false");
    buffer_add(&json, needs_names(sum) ? "\"hasNames\":true," : "");
    write_words(figure, &json);
    buffer_add(&json, ",\n");
    bool is_done = playable_explore(&playable, sum) && playable_write_verdicts(&playable, &json);
    buffer_add(&json, ",\"start\":");
    indices_write(playable.start, &json);
    buffer_add_char(&json, ',');
    is_done = is_done && playable_write_nodes(&playable, &json);
    buffer_add_char(&json, '}');
    figure->result->game = buffer_into_arena(&json, figure->arena);
    playable_finish(&playable);
    return is_done;
}

static bool run(Figure *figure) {
    Sum sum = {0};
    if (!figure_read_sum(figure, &sum) || !write_game(figure, &sum)) {
        return false;
    }
    const Box *picture = sum_box(figure, &sum, PICTURE_NORMAL, figure->layout->width);
    const Rich *name = typeset_position(&figure->typesetter, sum.position, sum.parts.items[0].span);
    if (!picture || !name) {
        return false;
    }
    const Box *names = needs_names(&sum) ? text_box(figure, sum_written(figure, &sum), STYLE_BODY,
                                                    figure->layout->width)
                                         : NULL;
    figure_describe(figure, words_say(figure->words, "It shows {1}.", name));
    return figure_show(figure,
                       layout_column(figure->layout,
                                     BOXES(picture, names, misere_note(figure, sum.position)),
                                     GAP_SMALL, ALIGN_CENTER),
                       words_say(figure->words, "A position to play"));
}

static const KindOption options[] = {
    {"you", OPTION_CHOICE, CHOICES({"left", PLAYER_LEFT}, {"right", PLAYER_RIGHT}),
     "the reader's side"},
    {"hints", OPTION_SWITCH, {"yes|no"}, "no takes away the button for hints"},
};

const FigureKind game_kind = {
    .name = "game",
    .role = BLOCK_FIGURE,
    .summary = "a position that the reader plays against a perfect opponent",
    .items = "a sum",
    .example = "crim[5,4^2,1^3]\n",
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run,
};
