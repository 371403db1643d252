#include "figures/widgets/common.h"
#include "manual/extensions.h"

static bool run(Figure *figure) {
    Entries entries = {0};
    if (!figure_read_entries(figure, &entries)) {
        return false;
    }
    BoxList lines = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const Entry entry = entries.items[i];
        Game game = GAME_NONE;
        int64_t day = 0;
        if (!value_to_game(figure->interpreter, entry.value, entry.span, &game)) {
            return false;
        }
        if (!game_birthday(figure->engine, game, &day)) {
            return figure_fail(figure, entry.span);
        }
        const Rich *sentence = words_say(figure->words, "{1} is born on day {2}.", entry.written,
                                         rich_integer(figure->arena, day));
        figure_describe(figure, sentence);
        ARENA_PUSH(figure->arena, &lines,
                   text_box(figure, sentence, STYLE_BODY, figure->layout->width));
    }
    return figure_show(figure, layout_column(figure->layout, lines, GAP_SMALL, ALIGN_START),
                       words_say(figure->words, "Birthdays"));
}

const FigureKind birthdays_kind = {
    .name = "birthdays",
    .role = BLOCK_FIGURE,
    .summary = "the day on which each game is born",
    .items = "games",
    .example = "^*\n1/4\n",
    .run = run,
};
