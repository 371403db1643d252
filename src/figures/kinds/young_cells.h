// What is written in the cells of a Young diagram: `cells`, `label` and the entries of a tableau.
// It also tests each cell for `where`. A function that fails has reported why.
#pragma once

#include "figures/kinds/young_shape.h"

typedef enum { CONTENTS_NONE, CONTENTS_HOOKS, CONTENTS_GRUNDY, CONTENTS_OUTCOME } Contents;

// Refuses options that cannot go together.
bool cells_check_options(Figure *figure);

// A list of lists that are not themselves tableaux.
bool value_is_tableau(Value value);
// Sets the shape and its texts. The rows hold only the cells outside `inner`, which is set already.
bool tableau_read(Figure *figure, Values rows, Shape *shape);
// The texts of its conjugate.
const Rich **tableau_transpose(const Figure *figure, const Shape *tableau, Partition conjugate);
// Evaluates `label` and `where` in each cell, during the case of the block's loop.
bool cells_evaluate(Figure *figure, Shape *shape);

// Sets the diagram's contents and a cell size to suit them, if the cells hold anything.
bool cells_fill(Figure *figure, const Shape *shape, Diagram *diagram);
// Lists the texts row by row.
void cells_describe(Figure *figure, const Shape *shape);
// Says what `cells` wrote.
void cells_describe_contents(Figure *figure);
