// Pictures with captions beneath, set out in rows whose pictures and captions line up.
#pragma once

#include "figures/pictures/pictures.h"
#include "figures/widgets/common.h"

#define CAPTION_WIDTH 196.0 // unless the picture is wider

typedef struct {
    Drawing drawing;
    BoxList captions;
    bool is_lit;
} Card;

typedef VECTOR(Card) Cards;

// Both do nothing with NULL, or with a text that is empty.
void card_add_box(const Figure *figure, Card *card, const Box *caption);
void card_add_text(const Figure *figure, Card *card, const Rich *caption, TextStyle style);

// They wrap to fit the column, with at most `columns` in a row unless that is 0.
const Box *cards_box(const Figure *figure, Cards cards, size_t columns);
