#include "figures/widgets/common.h"

static bool run(Figure *figure) {
    return figure_show(figure, box_space(figure->layout, 10, 10),
                       rich_text(figure->arena, "simplify"));
}

const FigureKind simplify_kind = {.name = "simplify",
                                  .role = BLOCK_FIGURE,
                                  .summary = "a form simplified",
                                  .items = "games",
                                  .example = "0\n",
                                  .run = run};
