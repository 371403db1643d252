#include "figures/widgets/common.h"

static bool run(Figure *figure) {
    return figure_show(figure, box_space(figure->layout, 10, 10),
                       rich_text(figure->arena, "nimsum"));
}

const FigureKind nimsum_kind = {.name = "nimsum",
                                .role = BLOCK_FIGURE,
                                .summary = "a nim-sum",
                                .items = "games",
                                .example = "0\n",
                                .run = run};
