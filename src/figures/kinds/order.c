#include "figures/widgets/common.h"

static bool run(Figure *figure) {
    return figure_show(figure, box_space(figure->layout, 10, 10),
                       rich_text(figure->arena, "order"));
}

const FigureKind order_kind = {.name = "order",
                               .role = BLOCK_FIGURE,
                               .summary = "a Hasse diagram",
                               .items = "games",
                               .example = "0\n",
                               .run = run};
