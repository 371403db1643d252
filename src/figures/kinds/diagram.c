#include "figures/widgets/common.h"

static bool run(Figure *figure) {
    return figure_show(figure, box_space(figure->layout, 10, 10),
                       rich_text(figure->arena, "diagram"));
}

const FigureKind diagram_kind = {.name = "diagram",
                                 .role = BLOCK_FIGURE,
                                 .summary = "a graph",
                                 .items = "games",
                                 .example = "0\n",
                                 .run = run};
