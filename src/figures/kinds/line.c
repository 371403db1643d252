#include "figures/widgets/common.h"

static bool run(Figure *figure) {
    return figure_show(figure, box_space(figure->layout, 10, 10), rich_text(figure->arena, "line"));
}

const FigureKind line_kind = {.name = "line",
                              .role = BLOCK_FIGURE,
                              .summary = "a game, move by move",
                              .items = "games",
                              .example = "0\n",
                              .run = run};
