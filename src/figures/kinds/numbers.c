#include "figures/widgets/common.h"

static bool run(Figure *figure) {
    return figure_show(figure, box_space(figure->layout, 10, 10),
                       rich_text(figure->arena, "numbers"));
}

const FigureKind numbers_kind = {.name = "numbers",
                                 .role = BLOCK_FIGURE,
                                 .summary = "numbers by birthday",
                                 .items = "games",
                                 .example = "0\n",
                                 .run = run};
