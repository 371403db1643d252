// What stands on a square or a vertex.
#pragma once

#include "figures/pictures/picture_kinds.h"

// A piece about to be placed is drawn this much smaller, as it is not yet part of the position.
#define PIECE_TO_COME 0.55

// `side` is that of the square that it fits in.
void piece_draw(const LayoutContext *layout, Canvas *canvas, GridPiece piece, Point centre,
                double side);
// Left's pieces are solid and Right's hollow, and a neutral one is tinted, so they differ without
// colour.
Pen piece_pen(GridPiece piece);
// For what is written on it.
Ink piece_ink(GridPiece piece);
// The sign that a move takes it away.
void piece_cross_out(const LayoutContext *layout, Canvas *canvas, Point centre, double reach);
